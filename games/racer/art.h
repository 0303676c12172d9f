/* Racer's picture, from the ground up: terrain and road, props, cars, then what hangs overhead. */
#pragma once

#include "games/racer/racer.h"
#include "gfx/picture.h"

/* In a prop's picture, this value darkens the ground instead of covering it. */
#define RACER_SHADOW (COLOUR_CLEAR | 1)
#define RACER_DECK_WIDTH 22

enum racer_scene {
	RACER_COAST,
	RACER_VALE,
	RACER_CANYON,
	RACER_BRIDGE,
	RACER_PASS,
	RACER_CITY
};

enum racer_prop {
	RACER_PALM,
	RACER_TREE,
	RACER_BUSH,
	RACER_PINE,
	RACER_CACTUS,
	RACER_ROCK,
	RACER_MESA,
	RACER_ISLAND,
	RACER_HOUSE,
	RACER_MILL,
	RACER_SIGN,
	RACER_PARASOL,
	RACER_YACHT,
	RACER_SHIP,
	RACER_TRINKET,
	RACER_PROP_COUNT,
};

enum racer_house {
	RACER_VILLA,
	RACER_BARN = 2,
	RACER_CHALET = 4
};
enum racer_trinket {
	RACER_COW,
	RACER_HAY,
	RACER_SKULL,
	RACER_SNOWMAN,
	RACER_BUOY
};

/* What one frame shows. Row y of the canvas is at place `top - y`. */
struct racer_view {
	const struct canvas *canvas;
	int32_t top;
	uint32_t ticks;
};

extern const struct sprite racer_driver_sprite, racer_steady_sprite, racer_blocker_sprite,
	racer_weaver_sprite, racer_lorry_sprite, racer_rival_sprite, racer_can_sprite,
	racer_flame_sprite, racer_arrow_sprite, racer_trinket_sprite, racer_gull_sprite;
extern const struct picture racer_props[RACER_PROP_COUNT];

static inline bool
racer_in_sight(const struct canvas *canvas, int32_t y, int32_t reach)
{
	return y >= canvas->bounds.y - reach &&
	       y < canvas->bounds.y + canvas->bounds.height + reach;
}

/* `level` is in 256ths of a shade; the result is dithered between half shades. */
uint32_t racer_tone(enum ramp ramp, int32_t level, int32_t x, int32_t y);
/* A rounded mass lit from the top left, whose edge and face are as uneven as `rough`. */
void racer_lump(const struct canvas *canvas, struct rect rect, enum ramp ramp, int32_t level,
		int32_t rough);
/* Outlines what has been painted and casts its shadow, 3 or more long, down to the right. */
void racer_outline_and_shadow(const struct canvas *canvas, int32_t shadow_length);
/* Centred on (x, y), and minding RACER_SHADOW. */
void racer_stamp(const struct canvas *canvas, const struct canvas *source, int32_t x, int32_t y);
/* Each row lies `lean` 256ths of a pixel to the right of the one below. */
void racer_stamp_leaning(const struct canvas *canvas, const struct canvas *source, int32_t x,
			 int32_t y, int32_t lean);

void racer_paint_palm(const struct canvas *canvas, int32_t variant);
void racer_paint_tree(const struct canvas *canvas, int32_t variant);
void racer_paint_bush(const struct canvas *canvas, int32_t variant);
void racer_paint_pine(const struct canvas *canvas, int32_t variant);
void racer_paint_cactus(const struct canvas *canvas, int32_t variant);
void racer_paint_rock(const struct canvas *canvas, int32_t variant);
void racer_paint_mesa(const struct canvas *canvas, int32_t variant);
void racer_paint_island(const struct canvas *canvas, int32_t variant);

/* Places below zero lie behind the starting grid, on the coast. */
enum racer_scene racer_scene_at(int32_t place);
int32_t racer_edge(int32_t place, int32_t side);

/* The view clipped to one stage, whose ends lie hidden under the grandstands. */
struct canvas racer_scene_rows(const struct racer_view *view, enum racer_scene scene);

/* Whether a pier, river or railway lies within `reach` of the place. */
bool racer_crossing_near(int32_t place, int32_t reach);

/* These ask for a stage's pictures, for picture_paint_ahead(). */
void racer_ask_ground(enum racer_scene scene);
void racer_ask_scenery(enum racer_scene scene);
void racer_ask_crossings(void);
void racer_ask_markings(void);
void racer_ask_stands(void);
void racer_ask_water(void);
void racer_ask_city(void);

void racer_draw_water(const struct racer_view *view);
void racer_draw_ground(const struct racer_view *view);
void racer_draw_markings(const struct racer_view *view);
void racer_draw_crossing(const struct racer_view *view);
void racer_draw_props(const struct racer_view *view, enum racer_scene scene);
void racer_draw_scenery(const struct racer_view *view);
void racer_draw_city(const struct racer_view *view);
void racer_draw_start_lines(const struct racer_view *view);
void racer_draw_gantries(const struct racer_view *view, int32_t countdown, bool last_stage);
void racer_draw_overhead(const struct racer_view *view);
void racer_draw(const struct game_setup *setup, const void *state, const struct canvas *canvas);
void racer_draw_with_ghost(const struct game_setup *setup, const void *state, const void *ghost,
			   const struct canvas *canvas);
void racer_draw_podium(const struct racer *racer, const struct canvas *canvas);
void racer_logo(const struct canvas *canvas);
