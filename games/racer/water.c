/* The sea at sunset, and what floats on it. Far below the bridge, they scroll at half speed. */
#include "games/racer/ground.h"

#include "base/fixed.h"

#define WATER_WIDTH 512
#define WATER_ROWS 64
#define SUN_X 170
#define BRIDGE_SHADOW_WIDTH 20

/* Each variant is one row. */
static void
paint_water(const struct canvas *canvas, int32_t row)
{
	for (int32_t x = 0; x < WATER_WIDTH; x++) {
		const int32_t sun = int_max(0, 200 - int_abs(x - SUN_X));
		const int32_t swell = picture_noise(x, row * 8, 16, WATER_WIDTH, 1);
		const int32_t heat = swell + sun * sun / 480;
		const uint32_t sky =
			colour_mix(racer_tone(RAMP_BLUE, 150 + swell, x, row),
				   racer_tone(RAMP_PINK, 220 + swell, x, row), 40 + sun * 5 / 8);

		*canvas_at(canvas, x, 0) =
			heat > 295   ? palette_shade(RAMP_YELLOW, 3)
			: heat > 255 ? palette_shade(RAMP_ORANGE, 3)
			: heat > 220 ? colour_mix(sky, palette_shade(RAMP_ORANGE, 4), 70)
				     : sky;
	}
}

static const struct picture water = { WATER_WIDTH, 1, paint_water };

void
racer_draw_water(const struct racer_view *view)
{
	const struct canvas rows = racer_scene_rows(view, RACER_BRIDGE);

	for (int32_t y = rows.bounds.y; y < rows.bounds.y + rows.bounds.height; y++) {
		const int32_t row = int_wrap(y - (view->top >> 1), WATER_ROWS);
		const uint32_t *pixels = picture_get(&water, row)->pixels;

		for (int32_t x =
			     fixed_wave(view->ticks + (uint32_t)row * 6, 96, 3) - 150 - WATER_WIDTH;
		     x < rows.bounds.x + rows.bounds.width; x += WATER_WIDTH)
			racer_copy_span(&rows, x, y, pixels, WATER_WIDTH);
	}
	racer_draw_props(&(struct racer_view){ &rows, view->top >> 1, view->ticks }, RACER_BRIDGE);
	for (int32_t y = rows.bounds.y; y < rows.bounds.y + rows.bounds.height; y += RACER_BAND)
		canvas_darken(&rows,
			      RECT(racer_edge(view->top - y, 1), y,
				   RACER_DECK_WIDTH + BRIDGE_SHADOW_WIDTH, RACER_BAND),
			      1);
}

void
racer_ask_water(void)
{
	picture_ask(&water, 0, WATER_ROWS);
}
