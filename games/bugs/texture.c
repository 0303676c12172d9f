/* Seamless tiles for the floors and their surroundings. Floors are muted, so that bugs stand out.
 */
#include "games/bugs/art.h"

#define SIDE 112
#define SHADES 5
#define STRIPS 8
#define STRIP_HEIGHT (SIDE / STRIPS)
#define HALF (SIDE / 2)

typedef int32_t level_fn(int32_t x, int32_t y);

struct texture {
	level_fn *level; /* 256 to a shade */
	uint32_t dark, light;
	int32_t flecks, fleck_height;
};

[[gnu::always_inline]] static inline int32_t
noise(int32_t x, int32_t y, int32_t cell)
{
	return picture_noise(x, y, cell, SIDE, cell);
}

static int32_t
grit(int32_t x, int32_t y)
{
	return (int32_t)(picture_hash(x, y, 1) & 127);
}

static int32_t
soil(int32_t x, int32_t y)
{
	const int32_t lumps = noise(x, y, 14);

	return 330 + lumps + fixed_wave((uint32_t)(y + lumps / 48), 28, 110) + grit(x / 2, y);
}

static int32_t
gingham(int32_t x, int32_t y)
{
	const int32_t bands = x / 14 % 2 + y / 14 % 2;

	return 1000 - bands * 370 + (bands == 1 && (x + y) % 4 < 2 ? -150 : 0) + (x + y) % 2 * 40;
}

static int32_t
planks(int32_t x, int32_t y)
{
	const int32_t plank = y / 28, down = y % 28, along = (x + plank * 45) % SIDE;

	if (down == 27 || along == 0)
		return 0;
	if ((along == 5 || along == 6 || along == 105 || along == 106) && down % 14 / 2 == 3)
		return 60;
	if (down == 0 || down == 26)
		return down ? 300 : 950;
	return 430 + plank * 37 % 3 * 50 +
	       picture_noise(along, y * 14, 28, SIDE, plank + y / 8) * 3 / 2;
}

static int32_t
ripples(int32_t x, int32_t y)
{
	const int32_t phase = (y * 16 + noise(x, y, 28) + x * 4) % 224;

	return 560 + (phase < 24 ? 330 : phase < 64 ? -170 : phase) + grit(x, y) - 64;
}

static int32_t
bark(int32_t x, int32_t y)
{
	const int32_t grain = (x * 12 + picture_noise(x * 2, y, 56, SIDE, 3) * 3 / 2) % 168;

	return (grain < 20 ? 400 : 500 + grain * 3 / 2) + grit(x, y / 4);
}

static int32_t
flags(int32_t x, int32_t y)
{
	const int32_t row = y / 28, shifted = (x + row % 2 * 28) % SIDE, across = shifted % 56,
		      down = y % 28;

	if (across == 0 || down == 0 || (across % 54 == 1 && down % 26 == 1))
		return grit(x, y);
	if (across == 1 || down == 1)
		return 950;
	if (across == 55 || down == 27)
		return 300;
	return 380 + (int32_t)(picture_hash(shifted / 56, row, 2) % 220) + noise(x, y, 8) * 2 / 3 +
	       grit(x, y) / 2;
}

static int32_t
drifts(int32_t x, int32_t y)
{
	return 640 + (noise(x + 2, y + 4, 28) - noise(x, y, 28)) * 6 + grit(x, y) / 2;
}

static int32_t
clumps(int32_t x, int32_t y)
{
	return 130 + picture_noise(x, y, 14, HALF, 6) * 2 + grit(x / 2, y / 2) + grit(x, y);
}

static int32_t
water(int32_t x, int32_t y)
{
	const int32_t swell = picture_noise(x, y * 2, 14, HALF, 5), crest = int_abs(swell - 128);

	return crest < 5 ? 900 : crest < 14 ? 560 : 150 + swell;
}

static const struct texture textures[] = {
	[TEXTURE_SOIL] = { soil, 0x643c28, 0xb88850, 46, 1 },
	[TEXTURE_GINGHAM] = { gingham, 0xbca4ac, 0xecdccc, 0, 0 },
	[TEXTURE_PLANKS] = { planks, 0x4c3430, 0xb89c78, 0, 0 },
	[TEXTURE_SAND] = { ripples, 0xb08050, 0xecd09c, 24, 1 },
	[TEXTURE_BARK] = { bark, 0x80583c, 0xd0a878, 8, 1 },
	[TEXTURE_FLAGS] = { flags, 0x3c4858, 0xa8b0bc, 14, 1 },
	[TEXTURE_SNOW] = { drifts, 0x8898c8, 0xe8f0fc, 20, 1 },
	[TEXTURE_MOSS] = { clumps, 0x383c68, 0x7c88ac, 70, 2 },
	[TEXTURE_LAWN] = { clumps, 0x0e3830, 0x48a040, 520, 5 },
	[TEXTURE_WATER] = { water, 0x0c5078, 0x48c8d0, 0, 0 },
	[TEXTURE_LITTER] = { clumps, 0x28141c, 0x90441c, 260, 2 },
	[TEXTURE_THICKET] = { clumps, 0x0b0a1a, 0x1c4460, 420, 5 },
};

/* A pebble when it is low, and a blade of grass when it is tall. */
static void
paint_fleck(const struct canvas *canvas, const struct texture *texture, int32_t index)
{
	const uint32_t chance = picture_hash(index, texture->flecks, 9);
	const int32_t x = (int32_t)(chance % SIDE), y = (int32_t)(chance / SIDE % SIDE),
		      height = texture->fleck_height, lean = (int32_t)(chance >> 20) % 3 - 1;

	for (int32_t up = 0; up <= height; up++) {
		for (int32_t across = 0; across < (height == 1 ? 2 + lean % 2 * lean : 1); across++)
			canvas_pixel(
				canvas, int_wrap(x + across + lean * up * up / 12, SIDE),
				int_wrap(y - up, SIDE),
				colour_mix(texture->dark, texture->light, up * OPAQUE / height));
	}
}

/* A texture that props mostly hide has a smaller repeat, which is quicker to paint. */
static int32_t
period_of(int32_t texture)
{
	return texture >= TEXTURE_LAWN ? HALF : SIDE;
}

/* A whole texture would take several frames' time, so it is painted ahead in strips. */
static void
paint_strip(const struct canvas *canvas, int32_t variant)
{
	const struct texture *texture = &textures[variant / STRIPS];
	const int32_t period = period_of(variant / STRIPS), top = variant % STRIPS * STRIP_HEIGHT;
	const struct canvas repeat = canvas_clipped(canvas, RECT(0, 0, period, STRIP_HEIGHT));
	uint32_t shades[SHADES];

	for (int32_t i = 0; i < SHADES; i++)
		shades[i] = colour_mix(texture->dark, texture->light, i * OPAQUE / (SHADES - 1));
	for (int32_t y = 0; y < STRIP_HEIGHT; y++) {
		uint32_t *row = canvas_at(canvas, 0, y);

		for (int32_t x = 0; x < period; x++)
			row[x] = shades[int_clamp((texture->level(x, top + y) + 128) / 256, 0,
						  SHADES - 1)];
	}
	canvas_tile(canvas, RECT(period, 0, SIDE, STRIP_HEIGHT), &repeat, 0, 0);
}

static void
paint(const struct canvas *canvas, int32_t variant)
{
	static const struct picture strip = { SIDE, STRIP_HEIGHT, paint_strip };

	for (int32_t y = 0; y < SIDE; y += STRIP_HEIGHT)
		canvas_copy(canvas,
			    picture_get(&strip,
					variant * STRIPS + y % period_of(variant) / STRIP_HEIGHT),
			    0, y);
	for (int32_t i = 0; i < textures[variant].flecks; i++)
		paint_fleck(canvas, &textures[variant], i);
}

const struct picture bugs_texture_picture = { SIDE, SIDE, paint };
