/* The arena's floor: embossed plates in a pattern and colour that change with the stage. */
#include "games/bricks/art.h"

#define TILE_WIDTH 30
#define TILE_HEIGHT 48
#define FLOOR_WIDTH (BRICKS_RIGHT - BRICKS_LEFT)
#define FLOOR_HEIGHT (GAME_FIELD - BRICKS_TOP)
#define BOSS_THEME 5

/* Which plate covers a point, and how light that plate is there, from 0 to 255. */
struct plate {
	int32_t id, light;
};

struct theme {
	struct plate (*pattern)(int32_t x, int32_t y);
	enum ramp ramp;
};

/* The offset from the centre of the nearest hexagon, and that hexagon's number. */
static int32_t
nearest_hexagon(int32_t x, int32_t y, struct point *offset)
{
	int32_t nearest = INT32_MAX, id = 0;

	for (int32_t row = y / 24; row <= y / 24 + 1; row++) {
		const int32_t column = (x + 15 - row % 2 * 15) / 30;
		const struct point apart = { x - column * 30 - row % 2 * 15, y - row * 24 };
		const int32_t distance = apart.x * apart.x * 6 + apart.y * apart.y * 7;

		if (distance < nearest) {
			nearest = distance;
			id = row * 16 + column;
			*offset = apart;
		}
	}
	return id;
}

static struct plate
honeycomb(int32_t x, int32_t y)
{
	struct point at = {};
	const int32_t id = nearest_hexagon(x, y, &at);
	const bool inner = int_abs(at.x) < 8 && int_abs(at.x) * 4 + int_abs(at.y) * 7 < 60;

	return (struct plate){ id, inner ? 100 + (at.x + at.y) * 6 : 150 - (at.x + at.y) * 3 };
}

static struct plate
cubes(int32_t x, int32_t y)
{
	struct point at = {};
	const int32_t id = nearest_hexagon(x, y, &at);
	const int32_t face = at.y * 15 < -int_abs(at.x) * 8 ? 0 : at.x < 0 ? 1 : 2;

	return (struct plate){ id * 3 + face, 190 - face * 70 - at.y * 2 };
}

static struct plate
scales(int32_t x, int32_t y)
{
	for (int32_t row = y / 12 - 1;; row++) {
		const int32_t along = x + row % 2 * 15;
		const int32_t reach = vector_length(along % 30 * 4 - 58, (y - row * 12) * 4);

		if (reach < 64)
			return (struct plate){ row * 16 + along / 30,
					       reach * 3 - reach / 8 % 2 * 30 };
	}
}

static struct plate
panels(int32_t x, int32_t y)
{
	const int32_t along = x + y / 24 % 2 * 15, across = along % 30, down = y % 24;
	const bool vent = y / 24 % 2 && across > 7 && across < 22 && down > 5 && down < 18;
	const bool rivet = (across == 4 || across == 25) && (down == 4 || down == 19);

	return (struct plate){ y / 24 * 16 + along / 30, rivet  ? 255
							 : vent ? down % 3 * 80
								: 170 - down * 4 };
}

static struct plate
studs(int32_t x, int32_t y)
{
	const int32_t rising = x * 8 + y * 5, falling = x * 8 - y * 5 + 2400;
	const int32_t a = rising % 240 - 120, b = falling % 240 - 120;
	const int32_t facet = int_abs(a) > int_abs(b) ? (a < 0 ? 200 : 40) : (b < 0 ? 100 : 150);

	return (struct plate){ rising / 240 * 64 + falling / 240, facet };
}

static struct plate
firebrick(int32_t x, int32_t y)
{
	const int32_t along = x + y / 12 % 2 * 15;

	return (struct plate){ y / 12 * 16 + along / 30,
			       80 + (int32_t)(picture_hash(x / 2 % 15, y % 48, 1) % 60) };
}

static const struct theme themes[] = {
	{ honeycomb, RAMP_BLUE },
	{ scales, RAMP_TEAL },
	{ cubes, RAMP_PURPLE },
	{ panels, RAMP_GREEN },
	{ studs, RAMP_RED },
	[BOSS_THEME + BOSS_KING] = { firebrick, RAMP_PURPLE },
	[BOSS_THEME + BOSS_QUEEN] = { studs, RAMP_BLUE },
	[BOSS_THEME + BOSS_WATCHER] = { scales, RAMP_PURPLE },
	[BOSS_THEME + BOSS_GRINDER] = { panels, RAMP_RED },
};

static void
paint_tile(const struct canvas *canvas, int32_t variant)
{
	const struct theme *theme = &themes[variant];
	const uint32_t dark = colour_mix(COLOUR_INK, palette_shade(theme->ramp, 0), 170);
	const uint32_t bright =
		colour_mix(palette_shade(theme->ramp, 0), palette_shade(theme->ramp, 1),
			   theme->ramp == RAMP_RED ? 130 : 240);
	/* With a border of one pixel, for the neighbours. */
	struct plate plates[TILE_HEIGHT + 2][TILE_WIDTH + 2];

	for (int32_t y = 0; y < TILE_HEIGHT + 2; y++)
		for (int32_t x = 0; x < TILE_WIDTH + 2; x++)
			plates[y][x] = theme->pattern(TILE_WIDTH + x - 1, TILE_HEIGHT + y - 1);
	for (int32_t y = 1; y <= TILE_HEIGHT; y++) {
		for (int32_t x = 1; x <= TILE_WIDTH; x++) {
			const struct plate plate = plates[y][x];
			int32_t light = int_clamp(plate.light, 0, 255) / 32 * 26;

			if (plates[y][x + 1].id != plate.id || plates[y + 1][x].id != plate.id)
				light = 0;
			else if (plates[y - 1][x - 1].id != plate.id)
				light = int_min(light + 90, OPAQUE);
			*canvas_at(canvas, x - 1, y - 1) = colour_mix(dark, bright, light);
		}
	}
}

static const struct picture tile_picture = { TILE_WIDTH, TILE_HEIGHT, paint_tile };

/* It darkens towards the paddle, where the ball must stand out, and ends in the glow of the pit. */
static void
paint_floor(const struct canvas *canvas, int32_t variant)
{
	canvas_tile(canvas, canvas->bounds, picture_get(&tile_picture, variant), 0, 0);
	for (int32_t y = 60; y < FLOOR_HEIGHT; y++)
		canvas_blend(canvas, RECT(0, y, FLOOR_WIDTH, 1), COLOUR_INK, (y - 60) * 9 / 10);
	for (int32_t y = 0; y < 16; y++)
		canvas_blend(canvas, RECT(0, FLOOR_HEIGHT - 16 + y, FLOOR_WIDTH, 1),
			     palette_shade(RAMP_RED, 2), y * y / 2);
	canvas_darken(canvas, RECT(0, 0, FLOOR_WIDTH, BRICKS_SHADOW + 1), 1);
	canvas_darken(canvas, RECT(0, BRICKS_SHADOW + 1, BRICKS_SHADOW + 1, FLOOR_HEIGHT), 1);
}

static const struct picture floor_picture = { FLOOR_WIDTH, FLOOR_HEIGHT, paint_floor };

void
bricks_draw_floor(const struct bricks_state *state, const struct canvas *canvas)
{
	const int32_t theme = state->boss.full_health > 0
				      ? BOSS_THEME + state->boss.kind
				      : bricks_levels_before(state->core.level) % BOSS_THEME;

	canvas_copy(canvas, picture_get(&floor_picture, theme), BRICKS_LEFT, BRICKS_TOP);
}
