/* The textures, as a tone for each texel. */
#include "games/maze/art.h"
#include "gfx/texture.h"

#define LAST (TEXTURE_SIDE - 1)

struct stone {
	int32_t edge;  /* how far inside it, in texels */
	int32_t slope; /* positive on the side that faces the light */
	uint32_t chance;
};

static int32_t
plain(int32_t step)
{
	return int_clamp(step, 0, TEXTURE_STEPS - 1);
}

static int32_t
accent(int32_t step)
{
	return TEXTURE_STEPS + plain(step);
}

[[gnu::always_inline]] static inline int32_t
noise(int32_t x, int32_t y, int32_t cell, int32_t seed)
{
	return picture_noise(x, y, cell, TEXTURE_SIDE, seed);
}

/* Mostly 0, sometimes one either way. */
static int32_t
grain(int32_t x, int32_t y)
{
	const uint32_t chance = picture_hash(x, y, 1) % 10;

	return (chance == 0) - (chance == 1);
}

/* Light along a block's top and left, dark along its bottom and right. */
static int32_t
bevel(int32_t x, int32_t y, int32_t width, int32_t height)
{
	if (x == width - 1 || y == height - 1)
		return -6;
	if (x == 0 || y == 0)
		return 3;
	return x == width - 2 || y == height - 2 ? -2 : 0;
}

/* Scatters a stone in each square of a grid, and finds the one that holds a texel. */
[[gnu::always_inline]] static inline struct stone
stone_at(int32_t x, int32_t y, int32_t size, int32_t seed)
{
	const int32_t wrap = TEXTURE_SIDE / size - 1;
	const int32_t left = (x + size / 2) / size - 1, top = (y + size / 2) / size - 1;
	int32_t nearest = INT16_MAX, second = INT16_MAX;
	struct stone stone = {};

#pragma GCC unroll 4
	for (int32_t i = 0; i < 4; i++) {
		const int32_t column = left + i % 2, row = top + i / 2;
		const uint32_t chance = picture_hash(column & wrap, row & wrap, seed);
		const int32_t dx = column * size + size * (3 + (int32_t)(chance & 7) + 1) / 15 - x;
		const int32_t dy =
			row * size + size * (3 + (int32_t)(chance >> 3 & 7) + 1) / 15 - y;
		const int32_t distance = dx * dx + dy * dy;

		second = int_min(second, int_max(distance, nearest));
		if (distance < nearest)
			stone = (struct stone){ 0, (dx + 2 * dy) * 3 / size, chance >> 8 };
		nearest = int_min(nearest, distance);
	}
	stone.edge = (second - nearest) / size;
	return stone;
}

static int32_t
colour(int32_t x, int32_t y)
{
	(void)x, (void)y;
	return TEXTURE_STEPS / 2;
}

static int32_t
gradient(int32_t x, int32_t y)
{
	return int_min(picture_dither(x, y, y * 256 * TEXTURE_TONES / TEXTURE_SIDE),
		       TEXTURE_TONES - 1);
}

static int32_t
tiles(int32_t x, int32_t y)
{
	const int32_t diamond = int_abs(2 * (x % 32) - 30) + int_abs(2 * (y % 32) - 30);
	const int32_t step =
		9 + bevel(x % 32, y % 32, 32, 32) + noise(x, y, 8, 2) / 100 - 1 + grain(x, y);

	if ((x / 32 + y / 32) % 2)
		return plain(step + 1);
	if (diamond < 20)
		return accent(step + (diamond < 8 ? 3 : diamond >= 18 ? -3 : 0));
	return plain(step - 1 + (diamond == 20 ? 3 : 0));
}

static int32_t
cobbles(int32_t x, int32_t y)
{
	const struct stone stone = stone_at(x, y, 16, 3);
	const int32_t moss = noise(x, y, 16, 4);

	if (stone.edge < 1 + moss * moss / 6000)
		return moss > 90 ? accent(4 + moss / 64 + 2 * grain(x, y) + stone.edge / 3)
				 : plain(4);
	return plain(9 + (int32_t)(stone.chance % 3) + stone.slope / 2 + grain(x, y));
}

/* Drifts of snow, sand or turf. */
static int32_t
drifts(int32_t x, int32_t y)
{
	const int32_t ripple = (y * 4 + noise(x, y, 16, 23) / 3) % 64;

	if (ripple < 6 && noise(x, y, 8, 24) > 90)
		return accent(13 + ripple / 4);
	return plain(picture_dither(x, y, 12 * 256 + ripple * 10) + grain(x, y));
}

static int32_t
bricks(int32_t x, int32_t y)
{
	const int32_t row = y / 8, shifted = (x + row % 2 * 8) % TEXTURE_SIDE;
	const int32_t step = 8 + (int32_t)(picture_hash(shifted / 16, row, 5) % 4) +
			     bevel(shifted % 16, y % 8, 16, 8) * 2 / 3 + grain(x, y);

	return (shifted / 16 + row * row / 2) % 4 == 0 && row % 3 == 1 ? accent(step - 2)
								       : plain(step);
}

/* Big blocks, every other one carved with a mirrored sign. */
static int32_t
glyphs(int32_t x, int32_t y)
{
	const int32_t across = x % 32, down = y % 32, block = x / 32 + y / 32 * 2;
	const int32_t ring = int_max(int_abs(2 * across - 31), int_abs(2 * down - 31)) / 2;
	const int32_t step = 9 + noise(x, y, 8, 8) / 100 + grain(x, y);

	if (block == 1 || block == 2)
		return plain(step + bevel(across, down % 16, 32, 16));
	if (ring < 9 &&
	    picture_hash(int_abs(2 * across - 31) / 6, (down - 7) / 3, block + 11) % 5 < 3)
		return accent(10 - (down - 7) % 3);
	if (ring == 11)
		return plain(across + down < 31 ? 3 : 13);
	return plain(step + (ring < 11 ? -4 : bevel(across, down, 32, 32)));
}

static int32_t
rock(int32_t x, int32_t y)
{
	const struct stone stone = stone_at(x, y * 2 % TEXTURE_SIDE, 16, 9);
	const int32_t patch = noise(x, y, 16, 10);

	if (stone.edge < 2)
		return plain(3 + stone.edge * 2);
	return patch > 175 && stone.slope > 0 ? accent(7 + grain(x, y))
					      : plain(6 + patch / 80 + (int32_t)(stone.chance % 2) +
						      stone.slope + grain(x, y));
}

static int32_t
planks(int32_t x, int32_t y)
{
	const int32_t board = y / 8;

	if (x < 4 || x > LAST - 4)
		return accent(y % 8 == 3 && (x == 1 || x == LAST - 2)
				      ? 14
				      : 8 + bevel(x < 4 ? x : x - LAST + 3, 1, 4, 8));
	return plain(7 + (int32_t)(picture_hash(board, 0, 12) % 3) +
		     noise(x + board * 19, y * 8, 16, 13) / 80 + bevel(1, y % 8, 8, 8));
}

static int32_t
plates(int32_t x, int32_t y)
{
	const int32_t across = x % 32, down = y % 32;
	const int32_t margin = int_min(int_min(x, LAST - x), int_min(y, LAST - y));

	if (margin < 3)
		return accent(9 - margin * margin + (margin == 1) * 3);
	if (across % 20 / 2 == 3 && down % 20 / 2 == 3)
		return plain(down % 2 ? 4 : 14);
	return plain(8 + bevel(across, down, 32, 32) +
		     ((x + y) % 8 == 0 && (x - y + 64) % 8 < 3) * 3 + noise(x, y, 16, 14) / 128);
}

static int32_t
circuit(int32_t x, int32_t y)
{
	const int32_t dx = int_abs(2 * x - LAST) / 2, dy = int_abs(2 * y - LAST) / 2;
	const int32_t ring = int_max(int_max(dx, dy), (dx + dy) * 2 / 3);

	if (ring == 14 || ring == 15 || (ring > 15 && int_min(dx, dy) == 0) || ring < 3)
		return accent(ring == 14 || ring < 2 ? 13 : 10);
	if (ring == 13 || ring == 16 || (ring > 15 && int_min(dx, dy) == 1))
		return accent(3);
	return plain((ring < 13 ? 4 + y % 4 / 2 : 7 + bevel(x, y, TEXTURE_SIDE, TEXTURE_SIDE)) +
		     grain(x, y));
}

static int32_t
ice(int32_t x, int32_t y)
{
	const struct stone stone = stone_at(x, y, 32, 15);
	const int32_t glint = (x + y + (int32_t)(stone.chance % 32)) % 32;

	if (stone.edge < 2)
		return stone.edge ? accent(8) : plain(15);
	return glint < 4 && glint != 2 ? plain(15)
				       : accent(11 + stone.slope / 2 + (int32_t)(stone.chance % 3) +
						(grain(x, y) > 0));
}

static int32_t
stripes(int32_t x, int32_t y)
{
	return (x + y) % 32 < 16 ? accent(9 + grain(x, y)) : plain(1 + grain(x, y));
}

static int32_t
water(int32_t x, int32_t y)
{
	const int32_t swell = noise(x, y, 16, 16),
		      crest = int_abs(swell + noise(x, y, 8, 17) / 3 - 170);

	return crest < 7
		       ? accent(13 - crest / 2)
		       : plain(picture_dither(x, y, 8 * 256 + swell * 3 - int_min(crest, 40) * 10));
}

static int32_t
clouds(int32_t x, int32_t y)
{
	const int32_t depth = noise(x, y, 32, 18) * 2 + noise(x, y, 8, 19);

	return depth < 330 ? accent(picture_dither(x, y, 1400 + depth * 5))
			   : plain(picture_dither(x, y, 1500 + depth * 4));
}

static int32_t
lava(int32_t x, int32_t y)
{
	const struct stone stone = stone_at(x, y, 16, 20);
	const int32_t heat = noise(x, y, 32, 21) / 50 + 3 - stone.edge;

	return heat > 2 ? accent(6 + heat) : plain(int_max(8 + heat * 2 / 3, 2) + grain(x, y));
}

/* A band a quarter of the texture high. */
static int32_t
frieze(int32_t x, int32_t y)
{
	const int32_t down = y % 16, diamond = int_abs(2 * (x % 16) - 15) + int_abs(2 * down - 15);

	if (down < 3 || down > 12)
		return plain(down < 3 ? 14 - down : 10 - 3 * (down - 13));
	return diamond < 10 ? accent(down < 8 ? 11 : 8) : plain(down == 3 ? 4 : 7 + grain(x, y));
}

static int32_t
target(int32_t x, int32_t y)
{
	const int32_t radius = vector_length(2 * x - LAST, 2 * y - LAST) / 2;

	if (radius < 27)
		return accent(radius % 8 < 4 ? 14 - radius % 8 : 7);
	return radius < 30 ? plain(x + y < LAST ? 13 : 4) : stripes(x, y);
}

static int32_t
gate(int32_t x, int32_t y)
{
	const int32_t dx = int_abs(2 * x - LAST), dy = 2 * y - LAST, radius = vector_length(dx, dy);

	if (dx * dx + (dy + 6) * (dy + 6) < 9 * 9 || (dy > 0 && dy < 17 && dx < 3 + dy / 4))
		return plain(0);
	if (radius < 32)
		return radius > 27 ? plain(dy < 0 ? 15 : 9) : accent(11 - dy / 10);
	if (y % 48 / 4 == 1 || y % 48 / 4 == 2)
		return plain(x % 8 == 4 && y % 48 == 7 ? 15 : 9 + bevel(1, y % 48 - 4, 8, 8));
	return accent(6 + bevel(x % 8, 1, 8, 8) * 2 / 3 + grain(x, y));
}

/* A drop hammer: riveted iron with a furnace door. */
static int32_t
furnace(int32_t x, int32_t y)
{
	const int32_t radius = vector_length(2 * x - LAST, 2 * y - 50) / 2;

	if (y > 51)
		return stripes(x * 2, y * 2);
	if (radius < 17)
		return x % 8 == 3 || x % 8 == 4 ? plain(x % 2 * 2)
						: accent(y / 3 + 4 - radius / 3 + grain(x, y));
	if (radius < 21)
		return plain(radius == 17 || radius == 20 ? 0 : 13 - y / 6);
	if (x % 52 / 3 == 2 && y % 12 / 3 == 2)
		return plain(12 - y % 3 * 5);
	return plain(4 + bevel(x / 2, y / 2, 32, 26) + noise(x, y, 8, 22) / 90 + grain(x, y));
}

static int32_t
swirl(int32_t x, int32_t y)
{
	const int32_t radius = vector_length(2 * x - LAST, 2 * y - LAST);
	const int32_t band =
		vector_angle(2 * x - LAST, 2 * y - LAST) * 3 * TEXTURE_STEPS / ANGLE_TURN +
		int_sqrt(radius * 24);

	return band % TEXTURE_STEPS + (radius + grain(x, y) * 6 < 34 ? TEXTURE_STEPS : 0);
}

static const struct {
	int32_t (*tone)(int32_t x, int32_t y);
	float span;
	enum maze_glow glow;
} patterns[PATTERN_COUNT] = {
	[PATTERN_COLOUR] = { colour, 3 },
	[PATTERN_GRADIENT] = { gradient, 0 },
	[PATTERN_TILES] = { tiles, 1.5f },
	[PATTERN_COBBLES] = { cobbles, 2 },
	[PATTERN_BRICKS] = { bricks, 2 },
	[PATTERN_GLYPHS] = { glyphs, 2 },
	[PATTERN_ROCK] = { rock, 3 },
	[PATTERN_PLANKS] = { planks, 3 },
	[PATTERN_PLATES] = { plates, 1.5f },
	[PATTERN_CIRCUIT] = { circuit, 1.5f, GLOW_ACCENT },
	[PATTERN_ICE] = { ice, 3 },
	[PATTERN_STRIPES] = { stripes, 1.5f },
	[PATTERN_WATER] = { water, 8 },
	[PATTERN_CLOUDS] = { clouds, 16 },
	[PATTERN_LAVA] = { lava, 4, GLOW_ACCENT },
	[PATTERN_FRIEZE] = { frieze, 1.6f },
	[PATTERN_DRIFTS] = { drifts, 3 },
	[PATTERN_TARGET] = { target, 3, GLOW_ACCENT },
	[PATTERN_GATE] = { gate, 0, GLOW_ACCENT },
	[PATTERN_FURNACE] = { furnace, 0, GLOW_ACCENT },
	[PATTERN_SWIRL] = { swirl, 0, GLOW_FLOWING },
};

static void
paint_texture(const struct canvas *canvas, int32_t pattern)
{
	texture_paint(canvas, patterns[pattern].tone);
}

const struct canvas *
maze_texture(enum maze_pattern pattern)
{
	static const struct picture picture = { TEXTURE_SIDE, TEXTURE_SIDE, paint_texture };

	return picture_get(&picture, (int32_t)pattern);
}

float
maze_pattern_span(enum maze_pattern pattern)
{
	return patterns[pattern].span;
}

enum maze_glow
maze_pattern_glow(enum maze_pattern pattern)
{
	return patterns[pattern].glow;
}
