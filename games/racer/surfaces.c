/* The textures of the ground, pixel by pixel. Each joins up with itself. */
#include "games/racer/ground.h"

#include "base/fixed.h"

#define TILE 64
#define WIDE (2 * TILE)
#define STRIPE_WIDTH 4
#define MOST_BANDS (WIDE / RACER_BAND)
#define FACINGS (2 * RACER_STAGES)

/* From -128 to 127. A macro, so that the sizes stay constants. */
#define NOISE(at, cell, period) (picture_noise((at).out, (at).row, (cell), (period), (cell)) - 128)

struct spot {
	int32_t out, row;
	struct racer_verge verge;
};

/* From -128 to 127, and the same over a block of pixels. */
static inline int32_t
grain(struct spot at, int32_t width, int32_t height)
{
	return (int32_t)(picture_hash(at.out / width, at.row / height, height) & 255) - 128;
}

static inline uint32_t
tone(struct spot at, enum ramp ramp, int32_t level)
{
	return racer_tone(ramp, level, at.out, at.row);
}

static uint32_t
tarmac(struct spot at)
{
	static const uint32_t colours[RACER_STAGES] = { 0x4a5070, 0x524a58, 0x52404e,
							0x3a3660, 0x46588c, 0x24243e };
	const uint32_t hash = picture_hash(at.out, at.row, 2);
	const int32_t wear = int_abs((at.out + 7) % 16 - 8);
	const bool joint = at.verge.scene == RACER_BRIDGE && at.row < 2;

	if (hash % 16 == 0)
		return colours[at.verge.scene] + 0x0a0a08;
	return colour_mix(colours[at.verge.scene], COLOUR_INK,
			  joint ? 80 : wear * 3 + (int32_t)(hash >> 28));
}

static uint32_t
kerb(struct spot at)
{
	static const enum ramp stripes[] = { RAMP_RED,    RAMP_GREEN, RAMP_YELLOW,
					     RAMP_ORANGE, RAMP_BLUE,  RAMP_PINK };
	static const int32_t rail[] = { -1, 4, 2, 0 };
	const enum racer_scene scene = at.verge.scene;
	const enum ramp ramp = scene == RACER_CITY   ? RAMP_TEAL
			       : scene == RACER_VALE ? RAMP_EARTH
						     : RAMP_STEEL;
	const int32_t shade = (at.out == 0) * -1 + (at.row % 16 == 15) * -1;

	if (at.out >= STRIPE_WIDTH)
		return palette_shade(ramp, rail[at.out - STRIPE_WIDTH] - (at.row < 3) * 2);
	if (at.row < 16)
		return palette_shade(stripes[scene], 2 + shade);
	return palette_grey((scene == RACER_CITY || scene == RACER_CANYON ? 2 : 6) + shade);
}

static uint32_t
sandy(struct spot at, int32_t level)
{
	const int32_t grit = grain(at, 1, 1);

	return colour_mix(tone(at, RAMP_EARTH, level + grit / 5 - (grit > 120) * 160),
			  palette_shade(RAMP_YELLOW, 4), 70);
}

static uint32_t
promenade(struct spot at)
{
	const bool joint = (at.row + at.out / 6 * 4) % 8 == 0 || at.out % 6 == 5;

	return sandy(at, at.out < 2 ? 560 : joint ? 720 : 900);
}

static uint32_t
sand(struct spot at)
{
	return sandy(at, 980);
}

static uint32_t
lawn(struct spot at)
{
	const int32_t lush = NOISE(at, 16, TILE), blade = grain(at, 1, 2);

	if (lush > 50 && blade > 112 && at.row % 2)
		return palette_shade(blade % 2 ? RAMP_YELLOW : RAMP_PINK, 4);
	return tone(at, RAMP_GREEN, 490 + lush / 2 + blade / 116 * 130);
}

static uint32_t
meadow(struct spot at)
{
	return colour_mix(lawn(at), palette_shade(RAMP_YELLOW, 2), 60);
}

static int32_t
glimmer(struct spot at)
{
	const struct spot stretched = { at.out, 2 * at.row, at.verge };
	const int32_t swell = NOISE(stretched, 8, TILE);

	return swell > 84 ? 260 : swell / 2;
}

static uint32_t
sea(struct spot at)
{
	return tone(at, RAMP_BLUE, 420 + glimmer(at));
}

/* Wet sand, then water that deepens into the sea. */
static uint32_t
shallows(struct spot at)
{
	const int32_t depth = at.out - RACER_WET_SAND;

	if (depth < 0)
		return sandy(at, 690 - depth * 22);

	const int32_t level = 900 - depth * 480 / (TILE - RACER_WET_SAND) + glimmer(at);
	const bool deep = picture_dither(at.out, at.row, (depth - 20) * 20) > 0;
	return deep ? tone(at, RAMP_BLUE, level) : tone(at, RAMP_TEAL, level - 60);
}

static uint32_t
leaves(struct spot at, int32_t across)
{
	if (across + grain(at, 2, 2) / 90 >= 6)
		return palette_shade(RAMP_GREEN, 0);
	return tone(at, RAMP_GREEN, 470 - across * 55 + grain(at, 2, 1));
}

static uint32_t
hedge(struct spot at)
{
	return leaves(at, at.verge.side > 0 ? at.out : 7 - at.out);
}

static uint32_t
headland(struct spot at)
{
	return leaves(at, at.row);
}

/* Crops are toned down, to keep the eye on the road. Their rows run with it, or they would strobe.
 */
static uint32_t
crop(struct spot at, enum ramp ramp, int32_t level)
{
	return colour_mix(tone(at, ramp, level + grain(at, 1, 2) / 2), palette_shade(RAMP_EARTH, 2),
			  70);
}

static uint32_t
wheat(struct spot at)
{
	return crop(at, RAMP_YELLOW, at.out % 4 == 0 ? 340 : 560);
}

static uint32_t
furrows(struct spot at)
{
	return crop(at, RAMP_EARTH, 160 + at.out % 4 * 90);
}

static uint32_t
lavender(struct spot at)
{
	return at.out % 8 < 2 ? crop(at, RAMP_GREEN, 200)
			      : crop(at, RAMP_PURPLE, 900 + grain(at, 2, 2) - at.out % 8 * 70);
}

static uint32_t
pumpkins(struct spot at)
{
	const struct spot plant = { at.out, (at.row + at.out / 8 * 5) % 32, at.verge };
	const int32_t u = at.out % 8 - 4, v = plant.row % 8 - 4;

	if (u * u + v * v < 7)
		return crop(at, grain(plant, 8, 8) > 40 ? RAMP_ORANGE : RAMP_GREEN,
			    560 - (u * at.verge.side + v) * 70);
	return crop(at, RAMP_EARTH, u * u + v * v < 13 && v > 0 ? 100 : 330);
}

static uint32_t
pasture(struct spot at)
{
	return crop(at, RAMP_GREEN, at.out / 16 % 2 ? 600 : 490);
}

static uint32_t
dust(struct spot at, int32_t level)
{
	return colour_mix(sandy(at, level), palette_shade(RAMP_ORANGE, 2), 100);
}

static uint32_t
desert(struct spot at)
{
	const int32_t dune = NOISE(at, 32, TILE);
	const bool ripple = (at.row + at.out / 4 + dune / 8 + TILE) % 8 == 0 && dune > -30;

	return dust(at, 750 + dune / 2 - ripple * 170);
}

static uint32_t
plateau(struct spot at)
{
	const int32_t slab = NOISE(at, 16, TILE);

	return colour_mix(dust(at, int_abs(slab) < 4 ? 380 : 620 + slab / 2),
			  palette_shade(RAMP_RED, 2), 44);
}

static uint32_t
cliff_foot(struct spot at)
{
	return dust(at, 300 - at.out * 10 + (at.out > 5 && grain(at, 2, 2) > 80) * 220);
}

/* Ledges of stone, each broken into blocks, from `level` at the first to darker or lighter. */
static uint32_t
strata(struct spot at, int32_t level, int32_t step)
{
	const int32_t out = at.out + picture_noise(at.out / 8, at.row, 4, TILE, 9) / 64;
	const int32_t ledge = out / 6, along = (at.row + ledge * 11 + out / 2) % TILE;
	const int32_t block = (int32_t)(picture_hash(ledge, along / 8, 9) % 128);
	const bool crack = out % 6 == 0 || (along % 8 == 0 && block > 84);

	return colour_mix(tone(at, RAMP_ORANGE,
			       level + ledge * step + block + (out % 6 == 5) * 90 - crack * 220),
			  palette_shade(RAMP_RED, 0), 60);
}

/* Climbs to a sunlit rim; the one on the left faces away from the sun. */
static uint32_t
cliff(struct spot at)
{
	return at.out >= 24 ? dust(at, 1100) : strata(at, at.verge.side < 0 ? 60 : 240, 100);
}

static uint32_t
gorge(struct spot at)
{
	return at.out < 2 ? dust(at, 1100) : strata(at, 260, -100);
}

static uint32_t
rapids(struct spot at)
{
	const int32_t across = at.out - 18;

	if (int_abs(across) + grain(at, 8, 2) / 80 > 13)
		return tone(at, RAMP_GREEN, 180 + grain(at, 2, 1) + across * 5);
	return tone(at, RAMP_TEAL, 420 + across * 10 + (grain(at, 2, 4) > 108) * 330);
}

static uint32_t
deck(struct spot at)
{
	const int32_t out = at.out + RACER_KERB_WIDTH, truss = int_abs(at.row - 8) + 12;

	if (out < 12)
		return tone(at, RAMP_STEEL, at.row == 0 ? 300 : 560);
	if (out == 12 || out >= RACER_DECK_WIDTH - 2 || int_abs(truss - out) < 2)
		return palette_shade(RAMP_RED,
				     out == RACER_DECK_WIDTH - 1 ? 0 : 1 + (truss != out));
	return palette_shade(RAMP_PURPLE, 0);
}

static uint32_t
snowbank(struct spot at)
{
	return tone(at, RAMP_BLUE, 1200 - int_abs(at.out - 4) * 50 + grain(at, 2, 4) / 2);
}

static uint32_t
snow(struct spot at)
{
	const struct spot lit = { at.out + 3, at.row + 4, at.verge };
	const int32_t slope = NOISE(lit, 32, WIDE) - NOISE(at, 32, WIDE);

	return tone(at, RAMP_BLUE, 1150 + slope * 5 + (grain(at, 1, 1) > 123) * 200);
}

static uint32_t
frozen(struct spot at, int32_t level)
{
	return colour_mix(tone(at, RAMP_TEAL, level), palette_shade(RAMP_BLUE, 3), 130);
}

static uint32_t
lakeside(struct spot at)
{
	return frozen(at, 200 + at.out * 80 + grain(at, 1, 2));
}

static uint32_t
ice(struct spot at)
{
	const int32_t cloud = NOISE(at, 32, WIDE), slant = (at.out + at.row) % WIDE;
	const bool sheen = slant < 9 || slant == 13;

	return frozen(at, 740 + cloud + (int_abs(cloud) < 2) * 400 + sheen * 130);
}

static uint32_t
at_night(struct spot at, int32_t level)
{
	return colour_mix(tone(at, RAMP_STEEL, level), palette_shade(RAMP_PURPLE, 0), 140);
}

/* A side street, then a car park for a tower to stand on. */
static uint32_t
streets(struct spot at)
{
	if (at.row < 26)
		return at_night(at,
				at.row == 13 && at.out % 16 < 8 ? 600 : 40 + grain(at, 1, 1) / 4);
	return at_night(at, at.row == 26 || at.row == WIDE - 1   ? 400
			    : at.row % 8 == 0 || at.out % 8 == 0 ? 110
								 : 220);
}

static uint32_t
pavement(struct spot at)
{
	const int32_t along = (at.row + 32) % WIDE - 64;
	const int32_t light = int_max(0, 900 - at.out * at.out - along * along);
	const bool zebra = at.out >= 18 && at.row < 26 && at.row % 4 > 1;
	const uint32_t ground = zebra ? at_night(at, 700)
				: at.out >= 18
					? streets(at)
					: at_night(at, at.row % 8 && at.out % 8 != 1 ? 300 : 130);

	return colour_mix(ground, palette_shade(RAMP_YELLOW, 3),
			  picture_dither(at.out, at.row, light) * 26);
}

static void paint_band(const struct canvas *canvas, int32_t variant);

enum sharing {
	OPEN,      /* one texture for everywhere */
	SIDED,     /* one for each side of the road */
	PER_STAGE, /* and for each stage */
};

/* A texture narrower than its picture is repeated, which makes for fewer and longer copies. */
#define SURFACE(colour, width, rows, picture_width, sharing)                                       \
	{                                                                                          \
		(colour), (width), (rows), (sharing),                                              \
		{                                                                                  \
			(picture_width), RACER_BAND, paint_band                                    \
		}                                                                                  \
	}

static const struct surface {
	uint32_t (*colour)(struct spot at);
	int32_t width, rows;
	enum sharing sharing;
	struct picture picture;
} surfaces[RACER_SURFACE_COUNT] = {
	[RACER_TARMAC] = SURFACE(tarmac, TILE, TILE, RACER_TARMAC_WIDTH, PER_STAGE),
	[RACER_KERB] = SURFACE(kerb, RACER_KERB_WIDTH, 32, RACER_KERB_WIDTH, PER_STAGE),
	[RACER_PROMENADE] = SURFACE(promenade, 12, 16, 12, SIDED),
	[RACER_LAWN] = SURFACE(lawn, TILE, TILE, WIDE, OPEN),
	[RACER_SAND] = SURFACE(sand, TILE, 32, WIDE, OPEN),
	[RACER_SHALLOWS] = SURFACE(shallows, TILE, 32, TILE, SIDED),
	[RACER_SEA] = SURFACE(sea, TILE, 32, WIDE, OPEN),
	[RACER_MEADOW] = SURFACE(meadow, TILE, TILE, WIDE, OPEN),
	[RACER_HEDGE] = SURFACE(hedge, 8, 32, 8, SIDED),
	[RACER_HEADLAND] = SURFACE(headland, TILE, RACER_BAND, WIDE, OPEN),
	[RACER_WHEAT] = SURFACE(wheat, 32, 32, 96, SIDED),
	[RACER_FURROWS] = SURFACE(furrows, 32, 16, 96, SIDED),
	[RACER_LAVENDER] = SURFACE(lavender, 32, 32, 96, SIDED),
	[RACER_PUMPKINS] = SURFACE(pumpkins, 48, 32, 96, SIDED),
	[RACER_PASTURE] = SURFACE(pasture, 32, 16, 96, SIDED),
	[RACER_DESERT] = SURFACE(desert, TILE, TILE, WIDE, OPEN),
	[RACER_PLATEAU] = SURFACE(plateau, TILE, TILE, WIDE, OPEN),
	[RACER_CLIFF_FOOT] = SURFACE(cliff_foot, 24, 32, 24, SIDED),
	[RACER_CLIFF] = SURFACE(cliff, 32, TILE, 32, SIDED),
	[RACER_GORGE] = SURFACE(gorge, 32, TILE, 32, SIDED),
	[RACER_RAPIDS] = SURFACE(rapids, 48, TILE, 48, SIDED),
	[RACER_DECK] = SURFACE(deck, RACER_DECK_WIDTH - RACER_KERB_WIDTH, 16,
			       RACER_DECK_WIDTH - RACER_KERB_WIDTH, SIDED),
	[RACER_SNOWBANK] = SURFACE(snowbank, 16, 32, 16, SIDED),
	[RACER_SNOW] = SURFACE(snow, WIDE, WIDE, WIDE, OPEN),
	[RACER_LAKESIDE] = SURFACE(lakeside, 8, 16, 8, SIDED),
	[RACER_ICE] = SURFACE(ice, WIDE, WIDE, WIDE, OPEN),
	[RACER_PAVEMENT] = SURFACE(pavement, 32, WIDE, 32, SIDED),
	[RACER_STREETS] = SURFACE(streets, 16, WIDE, WIDE, OPEN),
};

static void
paint_band(const struct canvas *canvas, int32_t variant)
{
	const struct surface *surface = &surfaces[variant / FACINGS / MOST_BANDS];
	const struct racer_verge verge = { (enum racer_scene)(variant % FACINGS / 2),
					   variant % 2 ? -1 : 1 };
	const int32_t first = variant / FACINGS % MOST_BANDS * RACER_BAND, width = surface->width;

	for (int32_t y = 0; y < RACER_BAND; y++) {
		uint32_t *pixels = canvas_at(canvas, 0, y);

		for (int32_t out = 0; out < width; out++)
			pixels[verge.side > 0 ? out : width - 1 - out] =
				surface->colour((struct spot){ out, first + y, verge });
		for (int32_t x = width; x < canvas->bounds.width; x += width)
			racer_copy_span(canvas, x, y, pixels, width);
	}
}

const struct canvas *
racer_surface_band(enum racer_surface surface, struct racer_verge verge, int32_t row)
{
	const struct surface *entry = &surfaces[surface];
	const int32_t band = (row & (entry->rows - 1)) / RACER_BAND;
	const int32_t facing = (entry->sharing == PER_STAGE ? 2 * (int32_t)verge.scene : 0) +
			       (entry->sharing != OPEN && verge.side < 0);

	return picture_get(&entry->picture,
			   ((int32_t)surface * MOST_BANDS + band) * FACINGS + facing);
}

int32_t
racer_surface_rows(enum racer_surface surface)
{
	return surfaces[surface].rows;
}

bool
racer_surface_is_open(enum racer_surface surface)
{
	return surfaces[surface].sharing == OPEN;
}
