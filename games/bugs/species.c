/* The four colonies in clay, facing right: stag beetle, ladybird, mantis and bee. */
#include "games/bugs/art.h"

#define BLACK .ramp = RAMP_STEEL, .tone = -2

void
bugs_model_eyes(struct clay *clay, float x, float y, float z, float size)
{
	clay_add(clay, LUMP(x, y, z, size, size, .ramp = RAMP_STEEL, .tone = 3, .paired = true));
	clay_add(clay, LUMP(x + size * 0.25f, y - 0.2f, z, size * 0.52f, size * 0.52f,
			    .ramp = RAMP_STEEL, .tone = -6, .finish = CLAY_PAINT, .paired = true));
}

static void
model_beetle(struct clay *clay, float gape)
{
	clay_add(clay, LUMP(-3.6, 0, 1, 6.6, 6, .ramp = RAMP_BLUE, .finish = CLAY_GLOSSY));
	clay_add(clay,
		 LUMP(-5, 0, 1, 5.5, 0.6, .ramp = RAMP_BLUE, .tone = -2, .finish = CLAY_PAINT));
	clay_add(clay, LUMP(3, 0, 2, 3.8, 5.6, .ramp = RAMP_BLUE));
	clay_add(clay, LUMP(8, 4.4f + gape / 2, 0, 3, 1.5, .turn = 18 + gape * 10,
			    .ramp = RAMP_BLUE, .paired = true));
	clay_add(clay, LUMP(11, 3.6f + gape * 1.2f, 0, 2.4, 1.2, .turn = -52 + gape * 16,
			    .ramp = RAMP_BLUE, .tone = 1, .paired = true));
	bugs_model_eyes(clay, 3.2f, 2.6f, 5, 2.6f);
}

static void
model_ladybird(struct clay *clay, float gape)
{
	static const struct point spots[] = { { 0, 4 }, { -5, 3 } };

	clay_add(clay, LUMP(-1.8, 0, 1, 7.4, 7.2, .ramp = RAMP_RED, .finish = CLAY_GLOSSY));
	clay_add(clay, LUMP(-2, 0, 1, 8, 0.55f + gape / 2, .ramp = RAMP_RED, .tone = -3,
			    .finish = CLAY_PAINT));
	for (int32_t i = 0; i < COUNT_OF(spots); i++)
		clay_add(clay,
			 LUMP(spots[i].x - 0.3, spots[i].y + 0.3, 1.5, 1.6, 1.6, .ramp = RAMP_STEEL,
			      .tone = -3, .finish = CLAY_PAINT, .paired = true));
	clay_add(clay, LUMP(5.6, 0, 2, 3.4, 4.4, BLACK, .finish = CLAY_GLOSSY));
	clay_add(clay,
		 LUMP(9.8, 2.6f + gape, 3, 1.2, 1.2, .ramp = RAMP_RED, .tone = 1, .paired = true));
	bugs_model_eyes(clay, 5.8f, 2.6f, 4.5f, 2.6f);
}

static void
model_mantis(struct clay *clay, float gape)
{
	clay_add(clay, LUMP(-5.4, 0, 1, 6.6, 3.8, .ramp = RAMP_TEAL, .finish = CLAY_GLOSSY));
	for (int32_t band = 0; band < 3; band++)
		clay_add(clay, LUMP(-3.4 - 2.8 * band, 0, 1, 0.6, 6, .ramp = RAMP_TEAL, .tone = -1,
				    .finish = CLAY_PAINT));
	clay_add(clay, LUMP(0.6, 5, 0, 3.6, 1.2, .turn = 78, .ramp = RAMP_TEAL, .tone = -1,
			    .paired = true));
	clay_add(clay, LUMP(5.4f + gape / 2, 7.8f + gape / 2, 1, 4.6, 1.5, .turn = -14 + gape * 12,
			    .ramp = RAMP_TEAL, .tone = 1, .paired = true));
	clay_add(clay, LUMP(5.4, 0, 3, 4.4, 2.8, .ramp = RAMP_TEAL));
	clay_add(clay, LUMP(2.6, 0, 3, 2.8, 5, .ramp = RAMP_TEAL));
	bugs_model_eyes(clay, 3.8f, 2.6f, 5, 2.6f);
}

static void
model_bee(struct clay *clay, float gape)
{
	clay_add(clay, LUMP(-10, 0, 1, 2.4, 1, .ramp = RAMP_STEEL, .tone = 2));
	clay_add(clay,
		 LUMP(-3.2, 0, 1, 6.4, 5.4, .ramp = RAMP_YELLOW, .tone = 0, .finish = CLAY_GLOSSY));
	for (int32_t stripe = 0; stripe < 2; stripe++)
		clay_add(clay, LUMP(-2.2 - 4.2 * stripe, 0, 1, 1.1, 9, .ramp = RAMP_EARTH,
				    .tone = -2, .finish = CLAY_PAINT));
	clay_add(clay, LUMP(-0.6f + gape / 2, 6.6, 5, 3.8, 2.1, .turn = 118 - gape * 12,
			    .ramp = RAMP_BLUE, .tone = 2, .finish = CLAY_FLAT, .paired = true));
	clay_add(clay, LUMP(4.6, 0, 2, 3.9, 4.4, .ramp = RAMP_YELLOW));
	clay_add(clay, LUMP(9.4, 2.4f + gape, 3, 1.2, 1.2, .ramp = RAMP_ORANGE, .paired = true));
	bugs_model_eyes(clay, 5.2f, 2.6f, 4.5f, 2.6f);
}

void
bugs_model_bug(struct clay *clay, int32_t seat, bool biting)
{
	static void (*const models[GAME_SEATS])(
		struct clay *, float) = { model_beetle, model_ladybird, model_mantis, model_bee };

	models[seat](clay, biting ? 1.6f : 0);
}
