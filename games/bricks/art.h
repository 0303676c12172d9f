/* How Bricks looks. Positions here are whole field pixels. */
#pragma once

#include "games/bricks/bricks.h"
#include "gfx/picture.h"
#include "gfx/shape.h"
#include "gfx/text.h"

/* Everything casts its shadow this far right and down. */
#define BRICKS_SHADOW 4

extern const struct sprite bricks_life_icon;

void bricks_draw(const struct game_setup *setup, const void *state, const struct canvas *canvas);
void bricks_draw_logo(const struct canvas *canvas);

/* The sky and the station, outside the arena. */
void bricks_draw_space(const struct canvas *canvas, uint32_t ticks);
void bricks_draw_floor(const struct bricks_state *state, const struct canvas *canvas);
void bricks_draw_frame(const struct bricks_state *state, const struct canvas *canvas);
void bricks_draw_grid(const struct bricks_state *state, const struct canvas *canvas);
void bricks_draw_paddle(const struct bricks_state *state, const struct canvas *canvas,
			int32_t seat);
void bricks_draw_balls(const struct bricks_state *state, const struct canvas *canvas);
void bricks_draw_capsules(const struct bricks_state *state, const struct canvas *canvas);
void bricks_draw_drifters(const struct bricks_state *state, const struct canvas *canvas);
void bricks_draw_boss(const struct bricks_state *state, bool steady, const struct canvas *canvas);
/* These three are centred on the origin. `roar` rises from 0 as an attack nears. */
void bricks_draw_queen(const struct bricks_state *state, const struct canvas *canvas, int32_t roar);
void bricks_draw_watcher(const struct bricks_state *state, const struct canvas *canvas,
			 int32_t roar);
void bricks_draw_grinder(const struct bricks_state *state, const struct canvas *canvas,
			 int32_t roar);
void bricks_draw_ending(const struct bricks_state *state, const struct canvas *canvas);

/* The hull of a paddle, centred on the origin. */
void bricks_draw_hull(const struct canvas *canvas, int32_t half_width, int32_t seat,
		      enum ramp ramp);
/* A row of pixels for each palette character in `shades`, from the top. */
void bricks_draw_bar(const struct canvas *canvas, int32_t x, int32_t y, int32_t width,
		     const char *shades, enum ramp ramp);
