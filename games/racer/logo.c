/* The name at speed, on a chequered flag, with a car that has just burst past it. */
#include "games/racer/art.h"

#include "base/fixed.h"
#include "gfx/text.h"

static void
paint_flag(const struct canvas *canvas)
{
	for (int32_t x = 0; x < 40; x++) {
		const int32_t top = 6 + fixed_wave((uint32_t)x, 30, 3),
			      fold = fixed_wave((uint32_t)x + 8, 30, 1);

		canvas_fill(canvas, RECT(x + 2, top - 1, 1, 22), palette_grey(3));
		for (int32_t y = 0; y < 20; y++)
			canvas_pixel(canvas, x + 2, top + y,
				     palette_grey((x / 5 + y / 5) % 2 ? 6 + fold : 1 + fold));
	}
	canvas_fill(canvas, RECT(0, 2, 2, 37), palette_shade(RAMP_YELLOW, 3));
}

void
racer_logo(const struct canvas *canvas)
{
	static const enum ramp streaks[] = { RAMP_RED, RAMP_ORANGE, RAMP_YELLOW };

	paint_flag(canvas);
	for (int32_t i = 0; i < COUNT_OF(streaks); i++) {
		canvas_fill(canvas, RECT(14 + i * 14, 29 + i * 3, 100 - i * 14, 3),
			    palette_shade(streaks[i], 2));
		canvas_fill(canvas, RECT(6 + i * 14, 29 + i * 3, 5, 2),
			    palette_shade(streaks[i], 3));
	}
	title_draw(canvas, 76, 3,
		   TITLE(.scale = 3, .align = ALIGN_CENTRE, .top = RAMP_YELLOW, .bottom = RAMP_RED,
			 .side = RAMP_PURPLE, .depth = 3, .slant = 2),
		   "RACER");
	sprite_draw_turned(canvas, &racer_driver_sprite, 126, 30, DEGREES(90), 220,
			   LOOK(.ramp = RAMP_BLUE));
}
