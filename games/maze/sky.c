#include "games/maze/art.h"
#include "gfx/shape.h"

#define PANORAMA_WIDTH 720
#define PANORAMA_HEIGHT 128
#define CLOUDS 9
#define STARS 220
#define SUN_HEADING DEGREES(120)
#define SUN_HEIGHT 70

const struct maze_mood maze_moods[SKY_COUNT] = {
	[SKY_MORNING] = { 0x1c58d8, 0x58a8ff, 0xcceaff, 0x3c8c88, 0xffffff, 0xfffcd0, 0xfffcf0,
			  0x8890c0, SKYLINE_HILLS, TREE_OAK, RAMP_GREEN, 64, 13, false },
	[SKY_DESERT] = { 0x1878b8, 0x70c8e0, 0xffe4b0, 0xc06840, 0xfff4e0, 0xffffe8, 0xfff8e0,
			 0xa484a0, SKYLINE_MESAS, TREE_PALM, RAMP_GREEN, 64, 17, false },
	[SKY_JUNGLE] = { 0x0e5860, 0x48a890, 0xb4e0a8, 0x186048, 0xd8f8d0, 0xf8ffc0, 0xf4ffe0,
			 0x689098, SKYLINE_HILLS, TREE_PALM, RAMP_GREEN, 48, 10, false },
	[SKY_SUNSET] = { 0x382080, 0xd84888, 0xffb070, 0x682868, 0xffc8a0, 0xfff0a0, 0xfff0dc,
			 0x9070b8, SKYLINE_SPIRES, TREE_OAK, RAMP_PINK, 64, 24, false },
	[SKY_SNOW] = { 0x283888, 0x6080d0, 0xa0bcf0, 0x5868b0, 0xf4f8ff, 0xffffff, 0xffffff,
		       0x8898d0, SKYLINE_PEAKS, TREE_PINE, RAMP_TEAL, 56, 9, false },
	[SKY_VOLCANO] = { 0x140818, 0x581428, 0xc84818, 0x200c1c, 0x8c3430, 0xffa050, 0xffe0c8,
			  0x804858, SKYLINE_PEAKS, TREE_CRYSTAL, RAMP_ORANGE, 60, 18, false },
	[SKY_NIGHT] = { 0x060820, 0x141c58, 0x34509c, 0x0c1038, 0x4858a0, 0xe8f0ff, 0xe0e8ff,
			0x6068a8, SKYLINE_SPIRES, TREE_PINE, RAMP_GREEN, 56, 16, true },
	[SKY_SPACE] = { 0x060414, 0x200c48, 0x7028a0, 0x180830, 0x8c3cb0, 0x60e8dc, 0xf8f0ff,
			0x6858a8, SKYLINE_PEAKS, TREE_CRYSTAL, RAMP_TEAL, 64, 27, true },
};

static int32_t
ridge_noise(int32_t x, int32_t cell, int32_t seed)
{
	return picture_noise(x, 0, cell, PANORAMA_WIDTH, seed);
}

/* In 256ths of the tallest. */
static int32_t
skyline_height(enum maze_skyline skyline, int32_t x, int32_t seed)
{
	const int32_t broad = ridge_noise(x, 60, seed), fine = ridge_noise(x, 10, seed + 1);
	const uint32_t plot = picture_hash(x / 12, 0, seed);

	switch (skyline) {
	case SKYLINE_HILLS:
		return 40 + broad * 2 / 3 + fine / 12;
	case SKYLINE_MESAS:
		return 30 + int_clamp((broad - 120) * 6, 0, 130) + fine / 14;
	case SKYLINE_PEAKS:
		return 256 - int_abs(broad - 128) * 3 / 2 - fine / 5;
	default:
		return 30 + broad / 3 +
		       (plot % 3 ? (int32_t)(plot % 40)
				 : 70 + (int32_t)(plot % 70) - int_abs(x % 12 - 6) * 9);
	}
}

static void
paint_ridge(const struct canvas *canvas, const struct maze_mood *mood, int32_t tallest,
	    int32_t strength, int32_t seed)
{
	int32_t heights[PANORAMA_WIDTH];
	bool rising[PANORAMA_WIDTH + PANORAMA_HEIGHT];
	uint32_t colours[2][PANORAMA_HEIGHT];

	for (int32_t x = 0; x < PANORAMA_WIDTH; x++)
		heights[x] = skyline_height(mood->skyline, x, seed) * tallest / 256;
	for (int32_t up = 0; up <= tallest; up++) {
		const int32_t clarity = int_min(up * 3 * strength / (2 * tallest), strength);

		colours[0][up] = colour_mix(mood->fog, mood->land, clarity);
		colours[1][up] =
			colour_mix(mood->fog, colour_mix(mood->land, mood->cloud, 80), clarity);
	}
	for (int32_t x = 0; x < COUNT_OF(rising); x++)
		rising[x] = heights[(x + 3) % PANORAMA_WIDTH] >
			    heights[(x + PANORAMA_WIDTH - 3) % PANORAMA_WIDTH];
	for (int32_t x = 0; x < PANORAMA_WIDTH; x++) {
		uint32_t *foot = canvas_at(canvas, x, PANORAMA_HEIGHT - 1);
		const ptrdiff_t stride = canvas->stride;

		/* The lit side of each summit widens as it goes down. */
		for (int32_t up = 0; up < heights[x]; up++)
			foot[-up * stride] =
				colours[rising[x + (uint32_t)(heights[x] - up) / 3]][up];
	}
}

static void
paint_cloud(const struct canvas *canvas, const struct maze_mood *mood, int32_t index)
{
	const uint32_t chance = picture_hash(index, 0, 31);
	const int32_t x = 50 + index * (PANORAMA_WIDTH - 100) / (CLOUDS - 1),
		      y = 26 + (int32_t)(chance % 52);
	const int32_t size = 17 - y / 8;
	const struct canvas above = canvas_clipped(canvas, RECT(0, 0, PANORAMA_WIDTH, y + 3));

	for (int32_t layer = 0; layer < 3; layer++)
		for (int32_t puff = -2; puff <= 2; puff++) {
			const int32_t radius = size - int_abs(puff) * size / 4 +
					       (int32_t)(chance >> (10 + 2 * puff) & 3) - layer * 2;

			shape_ellipse(&above, x + puff * size - layer, y - radius / 4 - layer * 2,
				      radius * 5 / 4, radius * 3 / 4,
				      colour_mix(mood->sky, mood->cloud, 130 + layer * 60), OPAQUE);
		}
}

static void
paint_stars(const struct canvas *canvas, const struct maze_mood *mood)
{
	for (int32_t i = 0; i < STARS; i++) {
		const uint32_t chance = picture_hash(i, 0, 32);
		const int32_t x = (int32_t)(chance % PANORAMA_WIDTH),
			      y = (int32_t)(chance >> 12) % (PANORAMA_HEIGHT - 24);
		const uint32_t colour = colour_mix(mood->sky, COLOUR_WHITE, 70 + i % 4 * 60);

		if (i % 16 == 3) {
			canvas_blend(canvas, RECT(x - 2, y, 5, 1), colour, 120);
			canvas_blend(canvas, RECT(x, y - 2, 1, 5), colour, 120);
		}
		canvas_pixel(canvas, x, y, colour);
	}
}

static void
paint_panorama(const struct canvas *canvas, int32_t sky)
{
	const struct maze_mood *mood = &maze_moods[sky];
	const int32_t middle = PANORAMA_HEIGHT * 9 / 16;

	canvas_gradient(canvas, RECT(0, 0, PANORAMA_WIDTH, middle),
			colour_mix(mood->sky, mood->zenith, 150), mood->sky);
	canvas_gradient(canvas, RECT(0, middle, PANORAMA_WIDTH, PANORAMA_HEIGHT - middle),
			mood->sky, mood->fog);
	if (mood->stars)
		paint_stars(canvas, mood);
	for (int32_t i = 0; i < CLOUDS; i += mood->stars ? 3 : 1)
		paint_cloud(canvas, mood, i);
	paint_ridge(canvas, mood, 46, 120, sky * 4);
	paint_ridge(canvas, mood, 26, 190, sky * 4 + 2);
}

const struct picture maze_panorama = { PANORAMA_WIDTH, PANORAMA_HEIGHT, paint_panorama };

static void
draw_sun(const struct canvas *canvas, const struct maze_mood *mood, int32_t x, int32_t y)
{
	const int32_t radius = mood->sun_radius;

	shape_ellipse(canvas, x, y, radius + 9, radius + 9, mood->sun, 36);
	shape_ellipse(canvas, x, y, radius + 4, radius + 4, mood->sun, 60);
	shape_disc(canvas, x, y, radius, mood->sun);
	for (int32_t i = 0; mood->stars && i < 4; i++)
		shape_ellipse(canvas, x + fixed_mul(fixed_cos(i * 19000), radius / 2),
			      y + fixed_mul(fixed_sin(i * 19000), radius / 2), radius / (3 + i),
			      radius / (3 + i), mood->sky, 60);
}

void
maze_draw_sky(const struct canvas *canvas, enum maze_sky sky, int32_t horizon, int32_t heading)
{
	const struct maze_mood *mood = &maze_moods[sky];
	const struct rect bounds = canvas->bounds;
	const int32_t top = horizon - PANORAMA_HEIGHT, middle = bounds.x + bounds.width / 2;
	const int32_t round = 2 * PANORAMA_WIDTH;

	canvas_fill(canvas,
		    RECT(bounds.x, bounds.y, bounds.width, top - PANORAMA_HEIGHT / 2 - bounds.y),
		    mood->zenith);
	canvas_gradient(
		canvas,
		RECT(bounds.x, top - PANORAMA_HEIGHT / 2, bounds.width, PANORAMA_HEIGHT / 2),
		mood->zenith, colour_mix(mood->sky, mood->zenith, 150));
	canvas_tile(canvas, RECT(bounds.x, top, bounds.width, PANORAMA_HEIGHT),
		    picture_get(&maze_panorama, (int32_t)sky),
		    middle - heading * round / ANGLE_TURN, top);
	canvas_fill(canvas,
		    RECT(bounds.x, horizon, bounds.width, bounds.y + bounds.height - horizon),
		    mood->fog);
	draw_sun(canvas, mood, middle + angle_difference(SUN_HEADING, heading) * round / ANGLE_TURN,
		 horizon - SUN_HEIGHT);
}
