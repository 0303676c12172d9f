/* The night city behind the menus: stars, two skylines and a lit floor that rolls forwards. */
#include "base/fixed.h"
#include "cabinet/ui/ui.h"
#include "gfx/picture.h"

#define SKYLINE_WIDTH 256
#define SKYLINE_HEIGHT 64
#define NEAR_SKYLINE_HEIGHT 42
#define GLOW_HEIGHT 90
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
paint_towers(const struct canvas *canvas, enum ramp ramp, bool near)
{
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

static uint32_t
dusk(enum ramp ramp)
{
	return colour_mix(palette_shade(ramp, 0), palette_shade(RAMP_PURPLE, 0), 150);
}

static void
paint_far_city(const struct canvas *canvas, int32_t ramp)
{
	const struct canvas skyline = canvas_moved(canvas, 0, GLOW_HEIGHT - SKYLINE_HEIGHT);

	canvas_gradient(canvas, canvas->bounds, dusk(ramp),
			colour_mix(palette_shade(ramp, 1), palette_shade(ramp, 2), 90));
	paint_towers(&skyline, ramp, false);
}

static void
paint_near_city(const struct canvas *canvas, int32_t ramp)
{
	const struct canvas skyline = canvas_moved(canvas, 0, NEAR_SKYLINE_HEIGHT - SKYLINE_HEIGHT);

	paint_towers(&skyline, ramp, true);
}

static void
draw_sky(const struct canvas *canvas, struct rect sky, enum ramp ramp, uint32_t ticks)
{
	static const struct picture far = { SKYLINE_WIDTH, GLOW_HEIGHT, paint_far_city };
	static const struct picture near = { SKYLINE_WIDTH, NEAR_SKYLINE_HEIGHT, paint_near_city };
	const int32_t far_top = ui_bottom(sky) - far.height,
		      near_top = ui_bottom(sky) - near.height;

	canvas_gradient(canvas, RECT(sky.x, sky.y, sky.width, far_top - sky.y), COLOUR_INK,
			dusk(ramp));
	canvas_tile(canvas, RECT(sky.x, far_top, sky.width, far.height), picture_get(&far, ramp),
		    -(int32_t)(ticks / 10 % SKYLINE_WIDTH), far_top);
	canvas_tile_stamped(canvas, RECT(sky.x, near_top, sky.width, near.height),
			    picture_get(&near, ramp), -(int32_t)(ticks / 4 % SKYLINE_WIDTH),
			    near_top);
	for (int32_t star = 0; star < STARS; star++) {
		const uint32_t chance = picture_hash(star, 0, 3);

		canvas_pixel(canvas, sky.x + (int32_t)(chance % 1024) * sky.width / 1024,
			     sky.y + (int32_t)(chance >> 22) * (sky.height - SKYLINE_HEIGHT) / 1024,
			     palette_grey(4 + fixed_wave(ticks + (chance >> 12), 120 + star, 2)));
	}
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
