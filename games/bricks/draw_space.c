/* What lies round the arena: a drifting nebula, a ringed planet and the station's girders. */
#include "games/bricks/art.h"

#define SKY 192
#define PLANET_RADIUS 44
#define GIRDER 16
#define PANEL_WIDTH 48
#define PANEL_HEIGHT 20
#define WING_WIDTH (4 * GIRDER)
#define WING_HEIGHT 44

/* clang-format off */
static SPRITE(girder, GIRDER, 14,
	"4444444444444444"
	"3333333533333335"
	"1111111111111111"
	"32............23"
	"132..........231"
	".132........231."
	"..132......231.."
	"...132....231..."
	"....132..231...."
	".....132231....."
	"......1331......"
	"4444444444444444"
	"2225222222252222"
	"0000000000000000");

static SPRITE(twinkle, 5, 5,
	"....." "....." "..E.." "....." "....."
	"....." "..C.." ".C7C." "..C.." "....."
	"..C.." "..E.." "CE7EC" "..E.." "..C.."
	"....." "..C.." ".C7C." "..C.." ".....");
/* clang-format on */

static void
paint_sky(const struct canvas *canvas, int32_t variant)
{
	static const uint32_t clouds[] = { COLOUR_INK, 0x100e2a, 0x16123c, 0x1e144c,
					   0x2c185c,   0x421c6c, 0x5c2478 };

	for (int32_t y = 0; y < SKY; y += 2) {
		for (int32_t x = 0; x < SKY; x += 2) {
			const int32_t density = picture_noise(x + y, y, 64, SKY, variant) * 5 +
						picture_noise(x + y, y, 16, SKY, 7) * 2 - 260;
			const int32_t level =
				int_clamp(density, 0, 256 * (COUNT_OF(clouds) - 1) - 1);
			uint32_t *top = canvas_at(canvas, x, y), *bottom = top + canvas->stride;

			top[0] = bottom[1] = clouds[(level + 128) / 256];
			top[1] = bottom[0] = clouds[level / 256];
		}
	}
	for (int32_t star = 0; star < 130; star++) {
		const uint32_t place = picture_hash(star, 0, 9);

		canvas_pixel(canvas, (int32_t)(place % SKY), (int32_t)(place / SKY % SKY),
			     palette_grey(2 + star % 5));
	}
}

static void
paint_ring(const struct canvas *canvas, bool in_front)
{
	for (int32_t x = -78; x <= 78; x++) {
		for (int32_t depth = in_front ? 0 : -18; depth < (in_front ? 18 : 0); depth++) {
			const int32_t reach = vector_length(x, depth * 9 / 2);

			if (reach > 54 && reach < 78 && reach / 3 != 22)
				canvas_pixel(
					canvas, x, depth - x / 4,
					palette_shade(RAMP_EARTH, (x < 30) + 1 + reach / 4 % 2));
		}
	}
}

/* Variant 0 is the planet and variant 1 its moon. */
static void
paint_globe(const struct canvas *canvas, int32_t moon)
{
	const struct canvas centred =
		canvas_moved(canvas, canvas->bounds.width / 2, canvas->bounds.height / 2);
	const int32_t radius = moon ? 14 : PLANET_RADIUS;

	if (!moon)
		paint_ring(&centred, false);
	for (int32_t y = -radius; y <= radius; y++) {
		for (int32_t x = -radius; x <= radius; x++) {
			const int32_t rest = radius * radius - x * x - y * y;

			if (rest <= 0)
				continue;

			const int32_t height = int_sqrt(rest);
			const int32_t marks =
				moon ? picture_noise(x + 32, y + 32, 4, 64, 2)
				     : picture_noise((x + 64) / 8, y + x / 4 - height / 5 + 96, 4,
						     256, 5);
			const int32_t light = (height * 2 - x * 2 - y * 2) * 200 / radius + marks;

			canvas_pixel(
				&centred, x, y,
				palette_shade(moon ? RAMP_STEEL : RAMP_TEAL,
					      picture_dither(x, y, int_max(light + 150, 0)) - 1));
		}
	}
	if (!moon)
		paint_ring(&centred, true);
}

/* Four bays of girder, with a solar panel tilted to the sun on a mast. */
static void
paint_wing(const struct canvas *canvas, int32_t variant)
{
	(void)variant;
	for (int32_t x = GIRDER / 2; x < WING_WIDTH; x += GIRDER)
		sprite_draw(canvas, &girder, x, WING_HEIGHT - 7, LOOK(.frame = 0));
	shape_plate(canvas, RECT(29, PANEL_HEIGHT - 2, 6, 12), RAMP_STEEL, 2);
	shape_plate(canvas, RECT(24, WING_HEIGHT - 17, 16, 17), RAMP_STEEL, 1);
	shape_ball(canvas, 32, WING_HEIGHT - 9, 3, RAMP_RED);
	for (int32_t y = 0; y <= PANEL_HEIGHT; y++) {
		for (int32_t x = 0; x <= PANEL_WIDTH; x++) {
			const bool rim = x % PANEL_WIDTH == 0 || y % PANEL_HEIGHT == 0;
			const int32_t glint = int_abs(x + y - 22) < 4;
			const int32_t shade =
				x % 6 == 0 || y % 5 == 0 ? 0 : 1 + glint + (y % 5 == 1);

			canvas_pixel(canvas, x + 13 - y / 2, y,
				     rim ? palette_shade(RAMP_YELLOW, x == 0 || y == 0 ? 2 : 1)
					 : palette_shade(RAMP_BLUE, shade));
		}
	}
}

static const struct picture sky_picture = { SKY, SKY, paint_sky };
static const struct picture planet_picture = { 160, 2 * PLANET_RADIUS + 2, paint_globe };
static const struct picture moon_picture = { 30, 30, paint_globe };
static const struct picture wing_picture = { WING_WIDTH, WING_HEIGHT, paint_wing };

static void
draw_twinkles(const struct canvas *canvas, struct rect bounds, uint32_t ticks)
{
	for (int32_t star = 0; star < 28; star++) {
		const uint32_t place = picture_hash(star, 1, 4);

		sprite_draw(
			canvas, &twinkle,
			bounds.x +
				(int32_t)(place % CANVAS_MAX_SIDE) * bounds.width / CANVAS_MAX_SIDE,
			bounds.y + (int32_t)(((place >> 12) + ticks / 5) % (uint32_t)bounds.height),
			LOOK(.frame = (int32_t)((ticks / 14 + (uint32_t)star) % 4)));
	}
}

static void
draw_region(const struct canvas *whole, struct rect region, uint32_t ticks)
{
	const struct canvas canvas = canvas_clipped(whole, region);
	const struct rect bounds = whole->bounds;
	const bool upright = bounds.height > bounds.width;
	const int32_t wing_x = upright ? BRICKS_MIDDLE - WING_WIDTH / 2 : int_max(region.x, 0);
	const int32_t wing_y = upright ? -WING_HEIGHT : GAME_FIELD - WING_HEIGHT;

	if (canvas.bounds.width <= 0 || canvas.bounds.height <= 0)
		return;
	canvas_tile(&canvas, region, picture_get(&sky_picture, 0), 0, (int32_t)(ticks / 12 % SKY));
	draw_twinkles(&canvas, bounds, ticks);
	picture_draw(&canvas, &planet_picture, 0, upright ? 150 : GAME_FIELD + 72,
		     upright ? GAME_FIELD + 76 : 150);
	picture_draw(&canvas, &moon_picture, 1, upright ? 40 : -70, upright ? -68 : 150);
	canvas_tile_stamped(&canvas, RECT(bounds.x, wing_y, bounds.width, WING_HEIGHT),
			    picture_get(&wing_picture, 0), wing_x, wing_y);
}

static void
ask_space(const void *sky)
{
	picture_get(sky, 0);
	picture_get(&planet_picture, 0);
}

void
bricks_draw_space(const struct canvas *canvas, uint32_t ticks)
{
	const int32_t far = CANVAS_MAX_SIDE;

	/* The selector's preview shows no space, but paints it for the game's first frame. */
	picture_paint_ahead(ask_space, &sky_picture);
	draw_region(canvas, RECT(-far, -far, far, 3 * far), ticks);
	draw_region(canvas, RECT(GAME_FIELD, -far, far, 3 * far), ticks);
	draw_region(canvas, RECT(0, -far, GAME_FIELD, far), ticks);
	draw_region(canvas, RECT(0, GAME_FIELD, GAME_FIELD, far), ticks);
}
