/* The tiles' textures, painted by code, each in several sizes so that far tiles do not shimmer. */
#include "games/tunnel/art.h"

#define LAST (TEXTURE_SIDE - 1)
#define MIDDLE (TEXTURE_SIDE / 2)

struct texel {
	int32_t shade, glow;
};

#define TEXEL(shade, glow) ((struct texel){ (shade), (glow) })

/* Distance shortens a tile faster than it narrows it. */
static const struct rect levels[TEXTURE_LEVELS] = {
	{ 0, 0, 64, 64 },  { 0, 64, 64, 32 }, { 0, 96, 32, 16 },
	{ 0, 112, 32, 8 }, { 0, 120, 16, 4 }, { 0, 124, 8, 2 },
};

static int32_t
from_middle(int32_t position)
{
	return position < MIDDLE ? MIDDLE - 1 - position : position - MIDDLE;
}

static int32_t
grain(int32_t x, int32_t y, int32_t cell)
{
	return picture_noise(x, y, cell, TEXTURE_SIDE, cell) - 128;
}

/* A line of light with a soft edge, `distance` away. */
static int32_t
lamp(int32_t distance)
{
	return int_clamp(4 - int_abs(distance), 0, 3);
}

static struct texel
hull(int32_t x, int32_t y)
{
	const int32_t across = from_middle(x), along = from_middle(y);

	if (int_abs(across - 23) + int_abs(along - 23) < 4)
		return TEXEL(int_abs(across - 23) + int_abs(along - 23) < 2 ? 15 : 4, 0);
	if (across < 6 && along < 18)
		return TEXEL(across == 5 || along == 17 ? 2 : 5, along < 16 ? lamp(across) : 0);
	if (across > 10 && across < 22 && along < 14)
		return TEXEL(y % 7 < 2 ? 4 : y % 7 == 2 ? 12 : 9, 0);
	return TEXEL(9 + (y < 14) + (int32_t)(picture_hash(x, y / 16, 1) % 4 == 0), 0);
}

static struct texel
circuit(int32_t x, int32_t y)
{
	const int32_t across = from_middle(x), along = from_middle(y);
	const int32_t square = int_max(across, along), pin = int_min(across, along);
	const int32_t pad = int_abs(across - 21) + int_abs(along - 21);

	if (square < 11)
		return TEXEL(square > 8 ? 12 : 4, square < 7 ? lamp(square - 1) : 0);
	if (pin < 9 && pin % 6 < 2)
		return TEXEL(12, square < 15 ? 0 : 2);
	if (pad < 6)
		return TEXEL(pad < 3 ? 3 : 13, pad > 2);
	return TEXEL(across == along || (pin < 9 && pin % 6 == 2) ? 5 : 8, 0);
}

static struct texel
masonry(int32_t x, int32_t y)
{
	const int32_t course = y / 21, shifted = x + course % 2 * 16;
	const int32_t gem = from_middle(x) + from_middle(y);

	if (gem < 11)
		return TEXEL(gem > 8 ? 14 : 3, gem < 7 ? lamp(gem - 2) : 0);
	if (y % 21 < 2 || shifted % 32 < 2)
		return TEXEL(4, 0);
	return TEXEL(9 + (int32_t)(picture_hash(shifted / 32, course, 3) % 3) +
			     grain(x, y, 4) / 70 + (y % 21 < 4 || shifted % 32 < 4 ? 2 : 0),
		     0);
}

static struct texel
neon(int32_t x, int32_t y)
{
	const int32_t diamond = from_middle(x) + from_middle(y);

	if (diamond < 21)
		return TEXEL(7 + (x < MIDDLE) * 2 + (y < MIDDLE) * 3, 0);
	return TEXEL(diamond < 30 ? 5 : 8 + diamond / 4 % 2 * 2, lamp(diamond - 25));
}

static struct texel
solar(int32_t x, int32_t y)
{
	const int32_t across = from_middle(x), along = from_middle(y);

	if (across > 19)
		return TEXEL(6, lamp(across - 24));
	if (across % 10 == 9 || along % 14 == 0)
		return TEXEL(4, 0);
	return TEXEL(8 + (x + y) % 48 / 12 + (across % 10 == 0), 0);
}

static struct texel
candy(int32_t x, int32_t y)
{
	const int32_t round = vector_length(2 * x - LAST, 2 * y - LAST) / 2;

	if (round < 11)
		return TEXEL(round > 8 ? 5 : 12, round > 8 ? 0 : lamp(round / 2));
	return TEXEL((x + y) / 11 % 2 ? 13 : (x + y) % 11 < 2 ? 8 : 10, 0);
}

static struct texel
ice(int32_t x, int32_t y)
{
	const int32_t across = from_middle(x), along = from_middle(y);
	const int32_t reach = int_max(across, along), streak = (x + 2 * y) % 46;
	const bool arm = int_min(across, along) == 0 || (across == along && reach < 11) ||
			 (across + along == 12 && int_min(across, along) < 4);

	if (arm && reach < 17)
		return TEXEL(15, 0);
	return TEXEL(10 + reach / 8 + grain(x, y, 16) / 60 + (streak < 7 || streak == 11 ? 2 : 0),
		     reach > 25 ? 2 : 0);
}

static struct texel
moon(int32_t x, int32_t y)
{
	static const struct rect craters[] = {
		{ 22, 24, 13, 0 }, { 46, 44, 8, 0 }, { 46, 15, 5, 0 }, { 17, 49, 5, 0 }
	};

	if (from_middle(x) > 24 && from_middle(y) < 8)
		return TEXEL(3, from_middle(y) < 6 ? 3 : 1);
	for (int32_t i = 0; i < COUNT_OF(craters); i++) {
		const int32_t right = x - craters[i].x, far = y - craters[i].y,
			      size = craters[i].width;
		const int32_t square = right * right + far * far, light = (right + far) * 2 / size;

		if (square < (size + 2) * (size + 2))
			return TEXEL(square < size * size ? 8 + light : 12 - light, 0);
	}
	return TEXEL(11 + grain(x, y, 4) / 70, 0);
}

static struct texel
grate(int32_t x, int32_t y)
{
	const int32_t slot = (x + 13) % 14;

	if (from_middle(x) > 20 || from_middle(y) > 23)
		return TEXEL(y % 12 / 3 == 2 && from_middle(x) / 3 == 8 ? 14 : 8, 0);
	if (slot < 6)
		return TEXEL(slot == 5 ? 2 : 8, slot == 5 ? 0 : 3 - from_middle(y) / 9);
	return TEXEL(slot < 8 ? 11 : 7, 0);
}

static struct texel
prism(int32_t x, int32_t y)
{
	const int32_t across = from_middle(x), along = from_middle(y);
	const int32_t facet = across > along ? (x < MIDDLE ? 11 : 7) : (y < MIDDLE ? 13 : 9);

	return TEXEL(facet - int_max(across, along) / 10,
		     int_max(lamp(int_max(across, along) - 25) - 1,
			     across + along < 18 ? lamp(across * along / 4) : 0));
}

/* The cracks are where two shards' middles are equally near. */
static struct texel
cracked(int32_t x, int32_t y)
{
	static const struct point shards[] = { { 10, 12 }, { 38, 8 },  { 57, 26 }, { 29, 31 },
					       { 6, 44 },  { 27, 58 }, { 52, 53 } };
	const int32_t wobble = grain(x, y, 8) / 36;
	int32_t nearest = INT16_MAX, second = INT16_MAX, shard = 0;

	for (int32_t i = 0; i < COUNT_OF(shards); i++) {
		const int32_t right = x + wobble - shards[i].x, far = y - wobble - shards[i].y;
		const int32_t square = right * right + far * far;

		second = int_min(second, int_max(square, nearest));
		shard = square < nearest ? i : shard;
		nearest = int_min(nearest, square);
	}
	if (second - nearest < 130)
		return TEXEL(0, second - nearest < 50 ? 3 : 0);
	return TEXEL(7 + shard % 3 + (second - nearest < 230 ? 3 : 0), 0);
}

static struct texel
chevrons(int32_t x, int32_t y)
{
	const int32_t band = (y + from_middle(x)) % 32;

	return from_middle(x) > 25 ? TEXEL(10, 0) : TEXEL(2, band < 16 ? 3 : band < 19);
}

static struct texel
bullseye(int32_t x, int32_t y)
{
	const int32_t round = vector_length(2 * x - LAST, 2 * y - LAST) / 2;

	return round > 27 ? TEXEL(9, 0) : TEXEL(round % 10 < 7 ? 8 : 2, round % 10 < 6 ? 3 : 0);
}

static struct texel
chequers(int32_t x, int32_t y)
{
	return TEXEL((x / MIDDLE + y / MIDDLE) % 2 ? 13 : 7, 0);
}

/* Every tile has a dark seam and a bevel that is lit from the near left. */
static uint8_t
bevelled(struct texel texel, int32_t x, int32_t y)
{
	const int32_t lit = int_min(x, y), unlit = LAST - int_max(x, y);

	if (int_min(lit, unlit) == 0)
		texel = TEXEL(3, 0);
	else if (int_min(lit, unlit) < 3)
		texel = TEXEL(texel.shade + (lit < unlit ? 4 : -3), 0);
	return (uint8_t)(texel.glow * TEXEL_SHADES + int_clamp(texel.shade, 0, TEXEL_SHADES - 1));
}

static uint8_t
mean(const uint8_t *texels, struct rect area)
{
	const uint32_t count = (uint32_t)(area.width * area.height);
	uint32_t shade = count / 2, glow = count / 2;

	for (int32_t y = area.y; y < area.y + area.height; y++) {
		for (int32_t x = area.x; x < area.x + area.width; x++) {
			shade += texels[y * TEXTURE_SIDE + x] % TEXEL_SHADES;
			glow += texels[y * TEXTURE_SIDE + x] / TEXEL_SHADES;
		}
	}
	return (uint8_t)(glow / count * TEXEL_SHADES + shade / count);
}

static void
paint(const struct canvas *canvas, int32_t surface)
{
	static struct texel (*const patterns[SURFACES])(int32_t, int32_t) = {
		hull, circuit, masonry, neon,    solar,    candy,    ice,
		moon, grate,   prism,   cracked, chevrons, bullseye, chequers,
	};
	uint8_t *texels = (uint8_t *)canvas->pixels;

	for (int32_t y = 0; y < TEXTURE_SIDE; y++) {
		for (int32_t x = 0; x < TEXTURE_SIDE; x++)
			texels[y * TEXTURE_SIDE + x] = bevelled(patterns[surface](x, y), x, y);
	}
	for (int32_t i = 1; i < TEXTURE_LEVELS; i++) {
		const int32_t wide = TEXTURE_SIDE / levels[i].width,
			      high = TEXTURE_SIDE / levels[i].height;

		for (int32_t y = 0; y < levels[i].height; y++) {
			for (int32_t x = 0; x < levels[i].width; x++)
				texels[(levels[i].y + y) * TEXTURE_SIDE + x] =
					mean(texels, RECT(x * wide, y * high, wide, high));
		}
	}
}

struct tunnel_texture
tunnel_texture(int32_t surface, int32_t level)
{
	/* Each of its pixels holds four texels. */
	static const struct picture sizes = { TEXTURE_SIDE / 4, 2 * TEXTURE_SIDE, paint };

	return (struct tunnel_texture){ (const uint8_t *)canvas_at(picture_get(&sizes, surface), 0,
								   levels[level].y),
					levels[level].width, levels[level].height };
}
