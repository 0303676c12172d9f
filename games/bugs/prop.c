/* The plants, stones and shells round the arena, as large as a bug would find them. */
#include "games/bugs/art.h"

#define SMALL_SIDE 44
#define LARGE_SIDE 66
#define DIMMING 56

static void
add_leaves(struct clay *clay, enum ramp ramp, int32_t count, int32_t tone)
{
	clay_add_ring(clay,
		      LUMP(16, 0, 0, 12, 6.5, .ramp = ramp, .tone = tone, .finish = CLAY_FLAT),
		      count);
	clay_add_ring(clay,
		      LUMP(25, 0, 0, 5.5, 2.6, .ramp = ramp, .tone = tone, .finish = CLAY_FLAT),
		      count);
	clay_add_ring(clay,
		      LUMP(16, 0, 0, 12, 0.8, .ramp = ramp, .tone = tone - 1, .finish = CLAY_PAINT),
		      count);
}

static void
model_leaves(struct clay *clay, enum ramp ramp)
{
	add_leaves(clay, ramp, 7, -1);
	clay->turn += 26;
	clay_add_ring(clay, LUMP(10, 0, 4, 10, 4.6, .ramp = ramp, .finish = CLAY_FLAT), 5);
	clay_add_ring(clay, LUMP(9, 0, 4, 8, 0.7, .ramp = ramp, .tone = 1, .finish = CLAY_PAINT),
		      5);
}

static void
model_grass(struct clay *clay, enum ramp ramp)
{
	clay->y += 22 * clay->scale;
	for (int32_t blade = 0; blade < 11; blade++) {
		const int32_t length = 17 + blade * 7 % 9;

		clay->turn = (float)(-90 + (blade - 5) * 8);
		clay_add(clay, LUMP(length, (blade - 5) * 0.8, blade * 5 % 3 * 2, length - 1, 2.3,
				    .ramp = ramp, .tone = blade * 5 % 3 / 2));
	}
}

static void
model_flower(struct clay *clay, enum ramp ramp)
{
	add_leaves(clay, RAMP_GREEN, 3, -1);
	clay_add_ring(clay,
		      LUMP(14, 0, 3, 9, 4.4, .ramp = ramp, .tone = ramp == RAMP_STEEL,
			   .finish = CLAY_FLAT),
		      9);
	clay->turn += 20;
	clay_add_ring(clay,
		      LUMP(12, 0, 6, 9, 3.7, .ramp = ramp, .tone = 1 + (ramp == RAMP_STEEL),
			   .finish = CLAY_FLAT),
		      9);
	clay_add(clay,
		 LUMP(0, 0, 7, 6.5, 6.5, .ramp = ramp == RAMP_YELLOW ? RAMP_EARTH : RAMP_YELLOW,
		      .finish = CLAY_ROUGH));
}

static void
model_cabbage(struct clay *clay, enum ramp ramp)
{
	clay_add_ring(clay, LUMP(18, 0, 0, 11, 13, .ramp = ramp, .tone = -1, .finish = CLAY_FLAT),
		      6);
	clay_add_ring(clay, LUMP(20, 0, 0, 8, 0.8, .ramp = ramp, .finish = CLAY_PAINT), 6);
	clay->turn += 30;
	clay_add_ring(clay, LUMP(12, 0, 2, 7, 11, .ramp = ramp), 5);
	clay_add_ring(clay, LUMP(4, 1, 7, 6, 9, .ramp = ramp, .tone = 1), 3);
}

static void
model_berries(struct clay *clay, enum ramp ramp)
{
	add_leaves(clay, RAMP_GREEN, 5, -1);
	clay_add_ring(clay, LUMP(8, 0, 3, 7, 7, .ramp = ramp, .finish = CLAY_GLOSSY), 3);
}

static void
model_mushroom(struct clay *clay, enum ramp ramp)
{
	static const struct point spots[] = { { -11, -10 }, { 2, -16 },  { 12, -7 },
					      { -1, -4 },   { -16, -1 }, { 8, 3 } };

	clay->turn = 0;
	clay_add(clay, LUMP(0, 14, 0, 7, 14, .ramp = RAMP_EARTH, .tone = 2));
	clay_add(clay, LUMP(0, 0, 10, 23, 16, .ramp = ramp, .finish = CLAY_GLOSSY));
	for (int32_t i = 0; i < COUNT_OF(spots); i++)
		clay_add(clay, LUMP(spots[i].x, spots[i].y, 0, 4 - i % 2, 2.8, .ramp = ramp,
				    .tone = 3, .finish = CLAY_PAINT));
	clay_add(clay, LUMP(18, 23, 0, 3, 6, .ramp = RAMP_EARTH, .tone = 2));
	clay_add(clay, LUMP(18, 22, 9, 9, 6, .ramp = ramp, .finish = CLAY_GLOSSY));
}

static void
model_stones(struct clay *clay, enum ramp ramp)
{
	clay_add(clay, LUMP(-6, -4, 0, 19, 14, .ramp = ramp, .finish = CLAY_ROUGH));
	clay_add(clay,
		 LUMP(13, 9, 2, 11, 9, .turn = 40, .ramp = ramp, .tone = 1, .finish = CLAY_ROUGH));
	clay_add(clay, LUMP(-7, 17, 2, 7, 5, .ramp = ramp, .finish = CLAY_ROUGH));
}

static void
model_lily(struct clay *clay, enum ramp ramp)
{
	clay_add_ring(clay, LUMP(12, 0, 0, 16, 16, .ramp = RAMP_GREEN, .finish = CLAY_FLAT), 7);
	clay_add(clay, LUMP(0, 0, 1, 25, 25, .ramp = RAMP_GREEN, .finish = CLAY_FLAT));
	clay_add_ring(clay,
		      LUMP(13, 0, 1, 12, 0.7, .ramp = RAMP_GREEN, .tone = -1, .finish = CLAY_PAINT),
		      9);
	if (ramp == RAMP_GREEN)
		return;
	clay_add_ring(clay, LUMP(10, 0, 4, 9, 3.6, .ramp = ramp, .tone = 1), 8);
	clay->turn += 22;
	clay_add_ring(clay, LUMP(6, 0, 8, 6, 2.8, .ramp = ramp, .tone = 2), 6);
	clay_add(clay, LUMP(0, 0, 11, 3.4, 3.4, .ramp = RAMP_YELLOW));
}

static void
model_star(struct clay *clay, enum ramp ramp)
{
	clay_add_ring(clay, LUMP(9, 0, 0, 13, 6.5, .ramp = ramp), 5);
	clay_add_ring(clay, LUMP(19, 0, 0, 9, 3.4, .ramp = ramp), 5);
	for (int32_t i = 1; i < 5; i++)
		clay_add_ring(clay,
			      LUMP(i * 5.4, 0, 0, 1.3, 1.3, .ramp = ramp, .tone = 2,
				   .finish = CLAY_PAINT),
			      5);
}

static void
model_shell(struct clay *clay, enum ramp ramp)
{
	clay->y += 16 * clay->scale;
	for (int32_t rib = -4; rib <= 4; rib++) {
		clay->turn = (float)(-90 + rib * 12);
		clay_add(clay, LUMP(19 - rib * rib / 5.0, 0, 0, 17, 3.7, .ramp = ramp,
				    .tone = 1 + (rib & 1)));
	}
	clay->turn = 0;
	clay_add(clay, LUMP(0, 1, 1, 10, 4, .ramp = ramp, .tone = 1));
}

static void
model_maple(struct clay *clay, enum ramp ramp)
{
	clay_add(clay, LUMP(-16, 0, 0, 13, 1.3, .ramp = RAMP_EARTH));
	for (int32_t pass = 0; pass < 2; pass++) {
		clay->turn -= 115;
		for (int32_t lobe = -2; lobe <= 2; lobe++) {
			const int32_t length = 14 - lobe * lobe;

			clay->turn += lobe == -2 ? 23 : 46;
			clay_add(clay,
				 LUMP(length - 1, 0, 1, length - 3, pass ? 0.7 : 7, .ramp = ramp,
				      .tone = -pass, .finish = pass ? CLAY_PAINT : CLAY_FLAT));
			if (!pass)
				clay_add(clay, LUMP(2 * length - 5, 0, 1, 6, 2.6, .ramp = ramp,
						    .finish = CLAY_FLAT));
		}
		clay->turn -= 92;
	}
}

static void
model_fir(struct clay *clay, enum ramp ramp)
{
	for (int32_t tier = 0; tier < 3; tier++) {
		clay_add_ring(clay,
			      LUMP(18 - tier * 6, 0, tier * 4, 11 - tier, 3, .ramp = ramp,
				   .tone = tier / 2 - 1),
			      15 - tier * 3);
		clay->turn += 13;
	}
	clay_add_ring(clay, LUMP(4, 0, 12, 6, 4, .ramp = RAMP_STEEL, .tone = 2), 5);
}

static void
model_pot(struct clay *clay, enum ramp ramp)
{
	clay_add(clay,
		 LUMP(0, 0, -8, 24, 24, .ramp = RAMP_ORANGE, .tone = -1, .finish = CLAY_FLAT));
	clay_add(clay, LUMP(0, 0, 2, 26, 26, .ramp = RAMP_ORANGE, .finish = CLAY_FLAT));
	clay_add(clay, LUMP(0, 0, 2, 21, 21, .ramp = RAMP_EARTH, .tone = -2, .finish = CLAY_PAINT));
	clay_add_ring(clay, LUMP(13, 0, 5, 8, 4.6, .ramp = ramp), 8);
	clay->turn += 22;
	clay_add_ring(clay, LUMP(7, 0, 9, 6, 3.8, .ramp = ramp, .tone = 1), 6);
	clay_add(clay, LUMP(0, 0, 13, 3.5, 3.5, .ramp = RAMP_PINK, .tone = 1));
}

static void
model_melon(struct clay *clay, enum ramp ramp)
{
	const bool citrus = ramp != RAMP_RED;

	clay_add(clay, LUMP(0, 0, -7, 25, 25, .ramp = citrus ? ramp : RAMP_GREEN, .tone = -1,
			    .finish = CLAY_FLAT));
	clay_add(clay,
		 LUMP(0, 0, 2, 26, 26, .ramp = citrus ? ramp : RAMP_GREEN, .finish = CLAY_FLAT));
	clay_add(clay, LUMP(0, 0, 2, 23, 23, .ramp = RAMP_YELLOW, .tone = 2, .finish = CLAY_PAINT));
	clay_add(clay, LUMP(0, 0, 2, 20.5, 20.5, .ramp = ramp, .finish = CLAY_PAINT));
	clay_add_ring(clay,
		      LUMP(11, 0, 2, citrus ? 11 : 2.6, citrus ? 0.9 : 1.5, .ramp = RAMP_YELLOW,
			   .tone = citrus ? 2 : -5, .finish = CLAY_PAINT),
		      9);
}

static void
model_crystal(struct clay *clay, enum ramp ramp)
{
	clay_add_ring(clay, LUMP(13, 0, 0, 14, 1.9, .ramp = ramp, .tone = 2), 6);
	for (int32_t twig = 0; twig < 2; twig++)
		clay_add_ring(clay,
			      LUMP(14 + twig * 7, 3.4 - twig, 0, 5 - twig, 1.4, .turn = 50,
				   .ramp = ramp, .tone = 2, .paired = true),
			      6);
}

/* Dimmed, so that the arena stays the brightest thing, and given a shadow to stand on. */
static void
put_in_shade(const struct canvas *canvas)
{
	for (int32_t y = canvas->bounds.height - 1; y >= 0; y--) {
		for (int32_t x = 0; x < canvas->bounds.width; x++) {
			uint32_t *pixel = canvas_at(canvas, x, y);

			if (*pixel != COLOUR_CLEAR)
				*pixel = colour_mix(*pixel, palette_grey(1), DIMMING);
			else if (x >= 1 && y >= 3 &&
				 *canvas_at(canvas, x - 1, y - 3) != COLOUR_CLEAR && (x + y) % 2)
				*pixel = palette_grey(1);
		}
	}
}

static void
paint(const struct canvas *canvas, int32_t variant)
{
	static void (*const models[])(struct clay *, enum ramp) = {
		[PROP_LEAVES] = model_leaves,   [PROP_GRASS] = model_grass,
		[PROP_FLOWER] = model_flower,   [PROP_CABBAGE] = model_cabbage,
		[PROP_BERRIES] = model_berries, [PROP_MUSHROOM] = model_mushroom,
		[PROP_STONES] = model_stones,   [PROP_LILY] = model_lily,
		[PROP_STAR] = model_star,       [PROP_SHELL] = model_shell,
		[PROP_MAPLE] = model_maple,     [PROP_FIR] = model_fir,
		[PROP_POT] = model_pot,         [PROP_MELON] = model_melon,
		[PROP_CRYSTAL] = model_crystal,
	};
	struct clay clay;

	clay_begin(&clay, canvas);
	clay.scale = (float)canvas->bounds.width / LARGE_SIDE;
	clay.turn = (float)(picture_hash(variant, canvas->bounds.width, 0) % 360);
	models[variant / RAMP_COUNT](&clay, (enum ramp)(variant % RAMP_COUNT));
	clay_finish(&clay, palette_grey(1));
	put_in_shade(canvas);
}

void
bugs_draw_prop(const struct canvas *canvas, struct bugs_prop_look look, int32_t size,
	       struct point at)
{
	static const struct picture pictures[] = { { SMALL_SIDE, SMALL_SIDE, paint },
						   { LARGE_SIDE, LARGE_SIDE, paint } };

	picture_draw(canvas, &pictures[size], (int32_t)(look.prop * RAMP_COUNT + look.ramp), at.x,
		     at.y);
}
