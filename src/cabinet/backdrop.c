/* The night city behind the menus: stars, two skylines and a lit floor that rolls forwards. */
#include "cabinet/ui.h"
#include "games/kit/fixed.h"
#include "gfx/picture.h"

#define SKYLINE_WIDTH 256
#define SKYLINE_HEIGHT 64
#define STARS 60
#define FLOOR_LINES 9

static void
paint_windows(const struct canvas *canvas, struct rect tower, enum ramp ramp, bool near)
{
	for (int32_t y = tower.y + 3; y < SKYLINE_HEIGHT - 2; y += near ? 4 : 3) {
		for (int32_t x = tower.x + 2; x < tower.x + tower.width - 2; x += 3) {
			const uint32_t chance = picture_hash(x, y, near) % 16;

			if (chance < 3)
				canvas_fill(canvas, RECT(x, y, 1 + near, 1),
					    near && chance == 0
						    ? palette_shade(RAMP_YELLOW, 1)
						    : palette_shade(ramp, 1 + (chance == 1)));
		}
	}
}

static void
paint_skyline(const struct canvas *canvas, int32_t variant)
{
	const enum ramp ramp = (enum ramp)(variant / 2);
	const bool near = variant % 2;
	const uint32_t wall = colour_mix(palette_shade(ramp, 0), COLOUR_INK, near ? 200 : 40);

	for (int32_t x = 0; x < SKYLINE_WIDTH - 8;) {
		const uint32_t chance = picture_hash(x, near, 7);
		const int32_t width = int_min(9 + (int32_t)(chance % 13), SKYLINE_WIDTH - x);
		const int32_t height =
			near ? 10 + (int32_t)(chance >> 8 & 23) : 22 + (int32_t)(chance >> 8 & 31);
		const struct rect tower = RECT(x, SKYLINE_HEIGHT - height, width, height);

		canvas_fill(canvas, tower, wall);
		canvas_fill(canvas, RECT(x + 2, tower.y - 3, width / 2, 3), wall);
		canvas_fill(canvas, RECT(x + 3, tower.y - (int32_t)(chance >> 16 & 7) - 2, 1, 8),
			    wall);
		canvas_fill(canvas, RECT(x, tower.y, 1, height),
			    colour_mix(wall, palette_shade(ramp, 2), 50));
		paint_windows(canvas, tower, ramp, near);
		x += width + (int32_t)(chance >> 20 & 3);
	}
}

static void
draw_sky(const struct canvas *canvas, struct rect sky, enum ramp ramp, uint32_t ticks)
{
	static const struct picture skyline = { SKYLINE_WIDTH, SKYLINE_HEIGHT, paint_skyline };
	const int32_t glow = int_min(sky.height / 2, 90), top = ui_bottom(sky) - SKYLINE_HEIGHT;
	const uint32_t dusk =
		colour_mix(palette_shade(ramp, 0), palette_shade(RAMP_PURPLE, 0), 150);

	canvas_gradient(canvas, RECT(sky.x, sky.y, sky.width, sky.height - glow), COLOUR_INK, dusk);
	canvas_gradient(canvas, RECT(sky.x, ui_bottom(sky) - glow, sky.width, glow), dusk,
			colour_mix(palette_shade(ramp, 1), palette_shade(ramp, 2), 90));
	for (int32_t star = 0; star < STARS; star++) {
		const uint32_t chance = picture_hash(star, 0, 3);

		canvas_pixel(canvas, sky.x + (int32_t)(chance % 1024) * sky.width / 1024,
			     sky.y + (int32_t)(chance >> 22) * (sky.height - glow / 2) / 1024,
			     palette_grey(4 + fixed_wave(ticks + (chance >> 12), 120 + star, 2)));
	}
	for (int32_t near = 0; near < 2; near++)
		canvas_tile_stamped(
			canvas, RECT(sky.x, top + near * 22, sky.width, SKYLINE_HEIGHT - near * 22),
			picture_get(&skyline, (int32_t)ramp * 2 + near),
			-(int32_t)(ticks / (near ? 4 : 10) % SKYLINE_WIDTH), top);
}

static void
draw_floor(const struct canvas *canvas, struct rect floor, enum ramp ramp, uint32_t ticks)
{
	const int32_t middle = ui_middle_x(floor);

	canvas_gradient(canvas, floor, palette_shade(ramp, 0), COLOUR_INK);
	for (int32_t row = 1; row < floor.height; row++) {
		const int32_t pitch = 8 * 256 + row * 44 * 256 / floor.height;
		const uint32_t colour = colour_mix(palette_shade(ramp, 0), palette_shade(ramp, 1),
						   100 + row * 120 / floor.height);
		uint32_t *line = canvas_at(canvas, middle, floor.y + row);

		for (int32_t offset = pitch / 2; offset >> 8 < floor.width / 2 - 1;
		     offset += pitch) {
			const int32_t reach = int_min(offset / pitch * 44 / floor.height + 1,
						      floor.width / 2 - (offset >> 8));

			for (int32_t x = offset >> 8; x < (offset >> 8) + reach; x++)
				line[x] = line[-x] = colour;
		}
	}
	for (int32_t i = 0; i < FLOOR_LINES; i++) {
		const int32_t nearness =
			(i * 40 + (int32_t)(ticks % 40)) * 256 / (FLOOR_LINES * 40);

		canvas_fill(canvas,
			    RECT(floor.x, floor.y + nearness * nearness * floor.height / 65536,
				 floor.width, 1),
			    colour_mix(palette_shade(ramp, 0), palette_shade(ramp, 1),
				       100 + nearness / 2));
	}
	canvas_fill(canvas, RECT(floor.x, floor.y, floor.width, 1), palette_shade(ramp, 2));
}

void
ui_backdrop(const struct canvas *canvas, enum ramp ramp, uint32_t ticks)
{
	const struct rect bounds = canvas->bounds;
	const int32_t floor_height = bounds.height / 4;

	draw_sky(canvas, RECT(bounds.x, bounds.y, bounds.width, bounds.height - floor_height), ramp,
		 ticks);
	draw_floor(canvas,
		   RECT(bounds.x, ui_bottom(bounds) - floor_height, bounds.width, floor_height),
		   ramp, ticks);
}
