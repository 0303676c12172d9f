/* Where the props stand: in belts that run beside the road, at places picked by a hash. */
#include "games/racer/art.h"

#include "games/kit/fixed.h"

#define LEFT 1
#define RIGHT 2
#define BOTH (LEFT | RIGHT)
#define PROP_REACH 72 /* half the tallest prop */
#define MILL_FRAMES 6

struct choice {
	uint8_t prop, first, variants;
};

struct belt {
	uint8_t scene, sides;
	int16_t out, scatter; /* from the road's edge */
	int16_t spacing;      /* a power of two, so that the lap joins up */
	uint8_t percent;
	struct choice choices[4];
};

/* clang-format off */
#define PALMS { RACER_PALM, 0, 4 }
#define BUSHES { RACER_BUSH, 0, 3 }
#define GREEN_TREES { RACER_TREE, 0, 2 }
#define AUTUMN_TREES { RACER_TREE, 2, 3 }
#define PINES { RACER_PINE, 0, 3 }
#define CACTI { RACER_CACTUS, 0, 2 }
#define ROCKS { RACER_ROCK, 0, 2 }
#define MESAS { RACER_MESA, 0, 2 }
#define YACHTS { RACER_YACHT, 0, 3 }
#define TRINKET(kind) { RACER_TRINKET, (kind), 1 }

static const struct belt belts[] = {
	{ RACER_COAST, LEFT, 90, 110, 128, 70, { YACHTS, YACHTS, TRINKET(RACER_BUOY) } },
	{ RACER_COAST, LEFT, 22, 10, 64, 65, { { RACER_PARASOL, 0, 3 }, { RACER_PARASOL, 0, 3 }, PALMS } },
	{ RACER_COAST, RIGHT, 210, 70, 32, 80, { GREEN_TREES, PALMS } },
	{ RACER_COAST, RIGHT, 140, 50, 32, 80, { GREEN_TREES, PALMS, BUSHES } },
	{ RACER_COAST, RIGHT, 88, 16, 64, 90, { { RACER_HOUSE, RACER_VILLA, 2 }, { RACER_HOUSE, RACER_VILLA, 2 }, BUSHES } },
	{ RACER_COAST, RIGHT, 37, 5, 64, 95, { PALMS, PALMS, BUSHES, { RACER_SIGN, 0, 2 } } },

	{ RACER_VALE, BOTH, 140, 130, 64, 60, { AUTUMN_TREES, TRINKET(RACER_HAY), TRINKET(RACER_COW) } },
	{ RACER_VALE, BOTH, 86, 24, 256, 85, { { RACER_MILL, 0, 1 }, { RACER_HOUSE, RACER_BARN, 2 } } },
	{ RACER_VALE, BOTH, 20, 6, 64, 55, { TRINKET(RACER_COW), TRINKET(RACER_HAY), BUSHES } },
	{ RACER_VALE, BOTH, 36, 8, 64, 65, { AUTUMN_TREES, AUTUMN_TREES, BUSHES } },
	{ RACER_VALE, BOTH, 34, 2, 1024, 80, { { RACER_SIGN, 1, 2 } } },

	{ RACER_CANYON, BOTH, 230, 50, 128, 85, { MESAS, CACTI } },
	{ RACER_CANYON, LEFT, 110, 90, 64, 60, { CACTI, ROCKS, TRINKET(RACER_SKULL) } },
	{ RACER_CANYON, LEFT, 128, 50, 128, 85, { MESAS } },
	{ RACER_CANYON, RIGHT, 110, 20, 128, 60, { ROCKS } },
	{ RACER_CANYON, BOTH, 24, 18, 64, 85, { CACTI, CACTI, ROCKS, TRINKET(RACER_SKULL) } },
	{ RACER_CANYON, BOTH, 34, 2, 1024, 80, { { RACER_SIGN, 3, 2 } } },

	{ RACER_BRIDGE, BOTH, 140, 90, 128, 65, { { RACER_ISLAND, 0, 2 }, YACHTS, TRINKET(RACER_BUOY) } },
	{ RACER_BRIDGE, BOTH, 62, 22, 256, 90, { { RACER_SHIP, 0, 2 }, { RACER_SHIP, 0, 2 }, YACHTS } },

	{ RACER_PASS, BOTH, 205, 80, 32, 90, { PINES } },
	{ RACER_PASS, LEFT, 125, 70, 16, 80, { PINES } },
	{ RACER_PASS, LEFT, 80, 16, 64, 85, { { RACER_HOUSE, RACER_CHALET, 1 }, PINES, { RACER_ROCK, 2, 2 } } },
	{ RACER_PASS, BOTH, 30, 22, 32, 70, { PINES, PINES, { RACER_ROCK, 2, 2 }, PINES } },
	{ RACER_PASS, BOTH, 22, 4, 256, 60, { TRINKET(RACER_SNOWMAN) } },
	{ RACER_PASS, RIGHT, 36, 2, 1024, 80, { { RACER_SIGN, 5, 1 } } },
};
/* clang-format on */

static void
draw_prop(const struct racer_view *view, const struct belt *belt, uint32_t hash, int32_t x,
	  int32_t y)
{
	uint32_t count = 1;

	while (count < COUNT_OF(belt->choices) && belt->choices[count].variants)
		count++;

	const struct choice *choice = &belt->choices[(hash >> 20) % count];
	const struct picture *picture = &racer_props[choice->prop];
	const uint32_t variant = choice->prop == RACER_MILL
					 ? view->ticks / 5 % MILL_FRAMES
					 : choice->first + (hash >> 26) % choice->variants;

	if (rect_contains(rect_inset(view->canvas->bounds, -picture->width / 2 - 1,
				     -picture->height / 2 - 1),
			  x, y))
		racer_stamp(view->canvas, picture_get(picture, (int32_t)variant), x, y);
}

/* What floats is far below the bridge, and scrolls at half speed like the water. */
static void
draw_belt(const struct racer_view *view, const struct belt *belt, int32_t side)
{
	const struct rect bounds = view->canvas->bounds;
	const bool afloat = belt->scene == RACER_BRIDGE;
	const int32_t top = afloat ? view->top >> 1 : view->top;
	const int32_t nearest = top - bounds.y - bounds.height - PROP_REACH;

	for (int32_t slot = (top - bounds.y + PROP_REACH + belt->spacing / 4) & -belt->spacing;
	     slot >= nearest; slot -= belt->spacing) {
		const uint32_t hash = picture_hash(int_wrap(slot, RACER_LAP_LENGTH), side,
						   (int32_t)(belt - belts));
		const int32_t place = slot - (int32_t)(hash % (uint32_t)(belt->spacing / 4));
		const int32_t out = belt->out + (int32_t)(hash >> 12) % belt->scatter;
		const int32_t edge = afloat ? GAME_FIELD / 2 + side * 72 : racer_edge(place, side);

		if ((hash >> 5) % 100 < belt->percent)
			draw_prop(view, belt, hash, edge + side * out + 3, top - place);
	}
}

struct canvas
racer_scene_rows(const struct racer_view *view, enum racer_scene scene)
{
	const struct rect bounds = view->canvas->bounds;
	const int32_t past_start =
		int_wrap(view->top - (int32_t)scene * RACER_STAGE_LENGTH + RACER_STAGE_LENGTH,
			 RACER_LAP_LENGTH) -
		RACER_STAGE_LENGTH;
	const int32_t start_y = int_min(past_start, 2 * RACER_STAGE_LENGTH);

	if (view->top < RACER_STAGE_LENGTH / 2)
		return canvas_clipped(view->canvas,
				      scene == RACER_COAST ? bounds : RECT(0, 0, 0, 0));
	return canvas_clipped(view->canvas, RECT(bounds.x, start_y - RACER_STAGE_LENGTH + 1,
						 bounds.width, RACER_STAGE_LENGTH));
}

void
racer_draw_scenery(const struct racer_view *view)
{
	for (int32_t i = 0; i < COUNT_OF(belts); i++) {
		const struct canvas rows = racer_scene_rows(view, belts[i].scene);
		const struct racer_view part = { &rows, view->top, view->ticks };

		if (rows.bounds.height <= 0)
			continue;
		if (belts[i].sides & LEFT)
			draw_belt(&part, &belts[i], -1);
		if (belts[i].sides & RIGHT)
			draw_belt(&part, &belts[i], 1);
	}
}
