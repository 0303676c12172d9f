/* What Bugs' drawing files call in each other. Positions here are whole pixels. */
#pragma once

#include "games/bugs/bugs.h"
#include "games/bugs/clay.h"
#include "gfx/picture.h"
#include "gfx/shape.h"
#include "gfx/text.h"

#define BUGS_ARENA RECT(BUGS_LEFT, BUGS_TOP, BUGS_SPAN, BUGS_SPAN)

enum bugs_prop {
	PROP_LEAVES,
	PROP_GRASS,
	PROP_FLOWER,
	PROP_CABBAGE,
	PROP_BERRIES,
	PROP_MUSHROOM,
	PROP_STONES,
	PROP_LILY,
	PROP_STAR,
	PROP_SHELL,
	PROP_MAPLE,
	PROP_FIR,
	PROP_POT,
	PROP_MELON,
	PROP_CRYSTAL,
};

struct bugs_prop_look {
	enum bugs_prop prop;
	enum ramp ramp;
};

enum bugs_texture {
	TEXTURE_SOIL,
	TEXTURE_GINGHAM,
	TEXTURE_PLANKS,
	TEXTURE_SAND,
	TEXTURE_BARK,
	TEXTURE_FLAGS,
	TEXTURE_SNOW,
	TEXTURE_MOSS,
	TEXTURE_LAWN,
	TEXTURE_WATER,
	TEXTURE_LITTER,
	TEXTURE_THICKET,
};

extern const struct picture bugs_texture_picture;
extern const struct sprite bugs_crown, bugs_small_berry, bugs_life_icon;

static inline struct point
bugs_pixel(struct bugs_point at)
{
	return (struct point){ fixed_round(at.x), fixed_round(at.y) };
}

static inline struct point
bugs_offset(struct point from, int32_t angle, int32_t pixels)
{
	return (struct point){ from.x + fixed_round(fixed_cos(angle) * pixels),
			       from.y + fixed_round(fixed_sin(angle) * pixels) };
}

void bugs_draw(const struct game_setup *setup, const void *memory, const struct canvas *canvas);
void bugs_draw_logo(const struct canvas *canvas);

/* Asks for a map's pictures, for picture_paint_ahead(). */
void bugs_ask_scenery(const void *level);
/* Everything that lies under the bugs. */
void bugs_draw_scenery(const struct canvas *canvas, const struct bugs_state *state,
		       const struct bugs_level *level);
void bugs_draw_wall(const struct canvas *canvas, enum bugs_theme theme, bool small,
		    struct point at);
void bugs_draw_block(const struct canvas *canvas, enum bugs_theme theme, int32_t bumps_left,
		     struct point at);
/* `size` is 0 or 1. */
void bugs_draw_prop(const struct canvas *canvas, struct bugs_prop_look look, int32_t size,
		    struct point at);

void bugs_model_eyes(struct clay *clay, float x, float y, float z, float size);
void bugs_model_bug(struct clay *clay, int32_t seat, bool biting);
void bugs_draw_bug(const struct canvas *canvas, const struct bugs_state *state, int32_t index);
void bugs_draw_health(const struct canvas *canvas, const struct bugs_state *state, int32_t index);

/* On the floor: where the berry will land or is going, and the berries in the nests. */
void bugs_draw_berry_marks(const struct canvas *canvas, const struct bugs_state *state,
			   const struct bugs_level *level);
void bugs_draw_berry(const struct canvas *canvas, const struct bugs_state *state);
void bugs_draw_berry_at(const struct canvas *canvas, struct point at);
void bugs_draw_trophy(const struct canvas *canvas, int32_t ticks);
void bugs_draw_scoreboard(const struct canvas *canvas, const struct bugs_state *state);
void bugs_draw_briefing(const struct canvas *canvas, const struct game_setup *setup,
			const struct bugs_state *state);

/* What a food does, in a few words of the cabinet's language. */
const char *bugs_food_lesson(enum bugs_food_kind kind);
void bugs_draw_food_at(const struct canvas *canvas, enum bugs_food_kind kind, struct point at);
void bugs_draw_food(const struct canvas *canvas, const struct bugs_food *food);
void bugs_draw_shot(const struct canvas *canvas, const struct bugs_state *state,
		    const struct bugs_shot *shot);
void bugs_draw_cursor(const struct canvas *canvas, const struct bugs_state *state, int32_t seat);
void bugs_draw_route(const struct canvas *canvas, const struct bugs_state *state, int32_t seat);
