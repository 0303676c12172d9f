/* Where the props stand: in belts that run beside the road, at places picked by a hash. */
#include "games/racer/ground.h"

#include "base/fixed.h"

#define LEFT 1
#define RIGHT 2
#define BOTH (LEFT | RIGHT)
#define BY_LINE 4     /* placed from the natural line, not from the road's edge */
#define INSIDE 8      /* left out where the natural line leaves no room */
#define PROP_REACH 72 /* half the tallest prop */
#define FOOTING 12
#define MILL_FRAMES 6

struct choice {
	uint8_t prop, first, variants;
};

struct belt {
	uint8_t scene, where;
	int16_t out, scatter;
	int16_t spacing; /* a power of two, so that the lap joins up */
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
	{ RACER_COAST, LEFT | BY_LINE, 40, 120, 128, 80, { YACHTS, YACHTS, TRINKET(RACER_BUOY) } },
	{ RACER_COAST, LEFT | INSIDE, 48, 14, 64, 80, { { RACER_PARASOL, 0, 3 } } },
	{ RACER_COAST, LEFT | INSIDE, 20, 8, 64, 75, { { RACER_PARASOL, 0, 3 }, PALMS } },
	{ RACER_COAST, RIGHT, 210, 70, 64, 90, { GREEN_TREES, PALMS } },
	{ RACER_COAST, RIGHT, 136, 44, 32, 60, { GREEN_TREES, PALMS, BUSHES } },
	{ RACER_COAST, RIGHT, 72, 24, 64, 90, { { RACER_HOUSE, RACER_VILLA, 2 }, { RACER_HOUSE, RACER_VILLA, 2 }, BUSHES } },
	{ RACER_COAST, RIGHT, 32, 5, 64, 95, { PALMS, PALMS, BUSHES } },
	{ RACER_COAST, RIGHT, 32, 2, 1024, 90, { { RACER_SIGN, 0, 2 } } },

	{ RACER_VALE, BOTH | BY_LINE, 160, 6, 128, 60, { AUTUMN_TREES, GREEN_TREES } },
	{ RACER_VALE, BOTH | BY_LINE, 80, 6, 64, 40, { AUTUMN_TREES, BUSHES } },
	{ RACER_VALE, BOTH | BY_LINE, 100, 44, 128, 60, { TRINKET(RACER_HAY) } },
	{ RACER_VALE, BOTH | BY_LINE, 30, 20, 256, 85, { { RACER_MILL, 0, MILL_FRAMES }, { RACER_HOUSE, RACER_BARN, 2 } } },
	{ RACER_VALE, BOTH | INSIDE, 18, 16, 32, 55, { TRINKET(RACER_COW), TRINKET(RACER_COW), TRINKET(RACER_HAY), BUSHES } },
	{ RACER_VALE, BOTH | BY_LINE, 12, 4, 128, 70, { AUTUMN_TREES, AUTUMN_TREES, BUSHES } },
	{ RACER_VALE, RIGHT, 34, 2, 1024, 80, { { RACER_SIGN, 1, 2 } } },

	{ RACER_CANYON, LEFT | BY_LINE, 190, 50, 128, 85, { MESAS, CACTI } },
	{ RACER_CANYON, RIGHT | BY_LINE, 130, 60, 128, 85, { MESAS, CACTI } },
	{ RACER_CANYON, RIGHT | BY_LINE, 102, 20, 64, 60, { CACTI, ROCKS } },
	{ RACER_CANYON, LEFT | BY_LINE, 44, 54, 64, 70, { CACTI, ROCKS, CACTI, TRINKET(RACER_SKULL) } },
	{ RACER_CANYON, LEFT | BY_LINE, 66, 10, 256, 85, { MESAS } },
	{ RACER_CANYON, RIGHT | BY_LINE, 34, 16, 128, 60, { ROCKS } },
	{ RACER_CANYON, BOTH | INSIDE, 46, 20, 64, 70, { CACTI, ROCKS } },
	{ RACER_CANYON, BOTH | INSIDE, 20, 12, 64, 85, { CACTI, CACTI, ROCKS, TRINKET(RACER_SKULL) } },
	{ RACER_CANYON, LEFT | INSIDE, 34, 2, 512, 80, { { RACER_SIGN, 3, 2 } } },

	{ RACER_BRIDGE, BOTH, 110, 110, 128, 65, { { RACER_ISLAND, 0, 2 }, YACHTS, TRINKET(RACER_BUOY) } },
	{ RACER_BRIDGE, BOTH, 34, 22, 256, 90, { { RACER_SHIP, 0, 2 }, { RACER_SHIP, 0, 2 }, YACHTS } },

	{ RACER_PASS, LEFT, 205, 80, 64, 90, { PINES } },
	{ RACER_PASS, RIGHT | BY_LINE, 112, 90, 64, 90, { PINES } },
	{ RACER_PASS, LEFT, 125, 70, 32, 80, { PINES } },
	{ RACER_PASS, LEFT, 66, 24, 64, 85, { { RACER_HOUSE, RACER_CHALET, 1 }, PINES, { RACER_ROCK, 2, 2 } } },
	{ RACER_PASS, RIGHT | INSIDE, 60, 30, 64, 80, { PINES } },
	{ RACER_PASS, BOTH | INSIDE, 28, 18, 32, 50, { PINES, PINES, { RACER_ROCK, 2, 2 }, PINES } },
	{ RACER_PASS, BOTH, 20, 4, 256, 60, { TRINKET(RACER_SNOWMAN) } },
	{ RACER_PASS, LEFT, 34, 2, 1024, 80, { { RACER_SIGN, 5, 1 } } },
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

	if ((belt->scene == RACER_BRIDGE ||
	     !racer_crossing_near(view->top - y, picture->height / 2 - 4)) &&
	    rect_contains(rect_inset(view->canvas->bounds, -picture->width / 2 - 1,
				     -picture->height / 2 - 1),
			  x, y))
		racer_stamp(view->canvas, picture_get(picture, (int32_t)variant), x, y);
}

static void
draw_slot(const struct racer_view *view, const struct belt *belt, int32_t side, int32_t slot)
{
	const uint32_t hash =
		picture_hash(int_wrap(slot, RACER_LAP_LENGTH), side, (int32_t)(belt - belts));
	const int32_t place = slot - (int32_t)(hash % (uint32_t)(belt->spacing / 4));
	const int32_t out = belt->out + (int32_t)(hash >> 12) % belt->scatter;

	if ((hash >> 5) % 100 >= belt->percent)
		return;

	const int32_t line =
		belt->where & (BY_LINE | INSIDE)
			? racer_natural_line((struct racer_verge){ belt->scene, side }, place)
			: 0;
	const int32_t edge =
		belt->scene == RACER_BRIDGE ? GAME_FIELD / 2 + side * 72 : racer_edge(place, side);

	if (belt->where & INSIDE && line > 0 && out + FOOTING > line)
		return;
	draw_prop(view, belt, hash, edge + side * (out + (belt->where & BY_LINE ? line : 0)) + 3,
		  view->top - place);
}

static void
draw_belt(const struct racer_view *view, const struct belt *belt, int32_t side)
{
	const struct rect bounds = view->canvas->bounds;
	const int32_t top = view->top - bounds.y;

	for (int32_t slot = (top + PROP_REACH + belt->spacing / 4) & -belt->spacing;
	     slot >= top - bounds.height - PROP_REACH; slot -= belt->spacing)
		draw_slot(view, belt, side, slot);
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
racer_draw_props(const struct racer_view *view, enum racer_scene scene)
{
	for (int32_t i = 0; i < COUNT_OF(belts) && view->canvas->bounds.height > 0; i++) {
		if (belts[i].scene == scene && belts[i].where & LEFT)
			draw_belt(view, &belts[i], -1);
		if (belts[i].scene == scene && belts[i].where & RIGHT)
			draw_belt(view, &belts[i], 1);
	}
}

void
racer_draw_scenery(const struct racer_view *view)
{
	for (enum racer_scene scene = RACER_COAST; scene <= RACER_CITY; scene++) {
		const struct canvas rows = racer_scene_rows(view, scene);
		const struct racer_view part = { &rows, view->top, view->ticks };

		if (scene == RACER_CITY && rows.bounds.height > 0)
			racer_draw_city(&part);
		else if (scene != RACER_BRIDGE)
			racer_draw_props(&part, scene);
	}
}

void
racer_ask_scenery(enum racer_scene scene)
{
	for (const struct belt *belt = belts; belt < belts + COUNT_OF(belts); belt++)
		for (int32_t i = 0; belt->scene == scene && i < COUNT_OF(belt->choices); i++)
			picture_ask(&racer_props[belt->choices[i].prop], belt->choices[i].first,
				    belt->choices[i].variants);
}
