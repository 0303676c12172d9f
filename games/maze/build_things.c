/* Builds what stands in a map's cells: platforms, gates, arches, crushers and things to pick up. */
#include "games/maze/world.h"

#define HALF_CELL (MAZE_CELL / 2)
#define DECK CENTIMETRES(20) /* half of a platform's thickness */
#define FERRY_TICKS_PER_CELL 40
#define LIFT_TICKS_PER_METRE 20
#define ARCH_HEIGHT CENTIMETRES(300)
#define POST CENTIMETRES(20)
#define CRUSHER_HALF CENTIMETRES(110)

struct site {
	struct level_reader *reader;
	struct maze_level *level;
	int32_t index;
	struct maze_cell *cell;
	struct maze_vector floor;
};

static struct maze_vector
above(const struct site *site, int32_t height)
{
	return maze_add(site->floor, VECTOR(0, height, 0));
}

static const struct maze_cell *
neighbour(const struct site *site, int32_t columns, int32_t rows)
{
	return maze_cell(site->level, maze_cell_beside(site->index, columns, rows));
}

static bool
add_box(const struct site *site, struct maze_vector centre, struct maze_vector half,
	int32_t side_look)
{
	const struct maze_rect rect = maze_box(centre, half, LOOK_FLOOR, side_look);

	return maze_add_rect(site->reader, site->level, &rect);
}

static bool
add_item(const struct site *site, int32_t thing, int32_t height)
{
	struct maze_level *level = site->level;

	if (level->item_count == MAZE_MAX_ITEMS)
		return level_fail(
			site->reader,
			"the map has more than %d coins, keys, clocks, trees, torches and towers",
			MAZE_MAX_ITEMS);
	level->items[level->item_count++] = (struct maze_item){ above(site, height), thing };
	level->coin_count += thing == THING_COIN;
	return true;
}

static bool
add_platform(const struct site *site, struct maze_vector travel, int32_t trip_ticks)
{
	struct maze_rect rect = maze_box(above(site, -DECK), VECTOR(HALF_CELL, DECK, HALF_CELL),
					 LOOK_PLATFORM, LOOK_WARNING);

	rect.movement = MOVES_TO_AND_FRO;
	rect.travel = travel;
	rect.period = (uint16_t)(2 * (MAZE_DOCK_TICKS + int_max(trip_ticks, FERRY_TICKS_PER_CELL)));
	site->cell->mover = (int16_t)site->level->rect_count;
	return maze_add_rect(site->reader, site->level, &rect);
}

static bool
same_ferry(const struct site *site, const struct maze_cell *other)
{
	return other->thing == site->cell->thing && other->heights[0] == site->cell->heights[0];
}

/* One platform serves a whole line of cells. */
static bool
add_ferry(const struct site *site, int32_t east, int32_t south)
{
	int32_t cells = 0;

	if (same_ferry(site, neighbour(site, -east, -south))) {
		site->cell->mover = neighbour(site, -east, -south)->mover;
		return true;
	}
	while (same_ferry(site, neighbour(site, east * (cells + 1), south * (cells + 1))))
		cells++;
	return add_platform(site, VECTOR(east * cells * MAZE_CELL, 0, south * cells * MAZE_CELL),
			    cells * FERRY_TICKS_PER_CELL);
}

/* It rises to the highest floor beside it. */
static bool
add_lift(const struct site *site)
{
	int16_t *stops = site->cell->heights;

	for (int32_t side = -1; side <= 1; side += 2)
		for (int32_t across = 0; across < 2; across++) {
			const struct maze_cell *next =
				neighbour(site, across * side, !across * side);

			if (next->ground == GROUND_FLOOR)
				stops[1] = (int16_t)int_max(stops[1], next->heights[0]);
		}
	return add_platform(site, VECTOR(0, CENTIMETRES(stops[1] - stops[0]), 0),
			    (stops[1] - stops[0]) * LIFT_TICKS_PER_METRE / 100);
}

static bool
add_crusher(const struct site *site)
{
	struct maze_rect rect =
		maze_box(above(site, CRUSHER_HALF),
			 VECTOR(CRUSHER_HALF, CRUSHER_HALF, CRUSHER_HALF), LOOK_HOT, LOOK_CRUSHER);

	rect.surface = SURFACE_HOT;
	rect.movement = MOVES_CRUSHING;
	rect.travel.y = FIXED(3);
	rect.period = MAZE_CRUSHER_TICKS;
	rect.phase = (uint16_t)((site->index % MAZE_MAP_SIDE + site->index / MAZE_MAP_SIDE) * 47);
	site->cell->mover = (int16_t)site->level->rect_count;
	return maze_add_rect(site->reader, site->level, &rect);
}

static int32_t
openings(const struct site *site, int32_t east, int32_t south)
{
	int32_t count = 0;

	for (int32_t side = -1; side <= 1; side += 2) {
		const struct maze_cell *next = neighbour(site, east * side, south * side);

		count += maze_cell_is_ramp(next) ||
			 (next->ground == GROUND_FLOOR && next->thing != THING_TORCH &&
			  next->thing != THING_TREE);
	}
	return count;
}

static bool
passed_eastwards(const struct site *site)
{
	return openings(site, 1, 0) > openings(site, 0, 1);
}

bool
maze_post_blocks(struct maze_level *level, int32_t cell, bool east_west)
{
	const struct site site = { .level = level, .index = cell, .cell = &level->cells[cell] };
	const int32_t thing = site.cell->thing;

	return (thing == THING_PORTAL || thing == THING_ARCH ||
		maze_key_of(thing, THING_GATE) != MAZE_NONE) &&
	       passed_eastwards(&site) != east_west;
}

/* `span` lies across the way through the cell and `depth` along it. */
static struct maze_vector
across_passage(const struct site *site, int32_t span, int32_t height, int32_t depth)
{
	return passed_eastwards(site) ? VECTOR(depth, height, span) : VECTOR(span, height, depth);
}

static bool
add_arch(const struct site *site)
{
	for (int32_t side = -1; side <= 1; side += 2)
		if (!add_box(site,
			     maze_add(site->floor,
				      across_passage(site, side * (HALF_CELL - POST / 2),
						     ARCH_HEIGHT / 2, 0)),
			     across_passage(site, POST, ARCH_HEIGHT / 2, POST * 3 / 2), LOOK_WALL))
			return false;
	return add_box(site, above(site, ARCH_HEIGHT + POST * 3 / 2),
		       across_passage(site, HALF_CELL + 2 * POST, POST * 3 / 2, 2 * POST),
		       LOOK_TRIM);
}

static bool
add_gate(const struct site *site, int32_t key)
{
	struct maze_rect rect =
		maze_box(above(site, ARCH_HEIGHT / 2),
			 across_passage(site, HALF_CELL - POST, ARCH_HEIGHT / 2, POST / 2),
			 LOOK_WARNING, LOOK_GATE + key);

	if (site->level->goals[key] == MAZE_NONE)
		return level_fail(site->reader, "gate '%c' has no key '%c'", THING_GATE + key,
				  THING_KEY + key);
	rect.movement = MOVES_WITH_KEY;
	rect.phase = (uint16_t)key;
	rect.travel.y = -ARCH_HEIGHT - POST;
	return maze_add_rect(site->reader, site->level, &rect) && add_arch(site);
}

static bool
add_tower_top(const struct site *site)
{
	const int32_t eaves = HALF_CELL + 2 * POST;

	return add_box(site, above(site, POST), VECTOR(eaves, 2 * POST, eaves), LOOK_TRIM) &&
	       add_item(site, GROUND_TOWER, 3 * POST);
}

static bool
add_thing(const struct site *site)
{
	const int32_t thing = site->cell->thing;

	if (site->cell->ground == GROUND_TOWER)
		return add_tower_top(site);
	if (maze_key_of(thing, THING_GATE) != MAZE_NONE)
		return add_gate(site, maze_key_of(thing, THING_GATE));
	if (maze_key_of(thing, THING_KEY) != MAZE_NONE || thing == THING_COIN ||
	    thing == THING_CLOCK)
		return add_item(site, thing, MAZE_RADIUS);
	switch (thing) {
	case THING_FERRY_ACROSS:
	case THING_FERRY_ALONG:
		return add_ferry(site, thing == THING_FERRY_ACROSS, thing == THING_FERRY_ALONG);
	case THING_LIFT:
		return add_lift(site);
	case THING_CRUSHER:
		return add_crusher(site);
	case THING_PORTAL:
		site->level->portal_heading = passed_eastwards(site) ? 0 : DEGREES(90);
		return add_arch(site);
	case THING_ARCH:
		return add_arch(site);
	case THING_TREE:
		return add_box(site, above(site, POST), VECTOR(4 * POST, POST, 4 * POST),
			       LOOK_TRIM) &&
		       add_item(site, thing, 2 * POST);
	case THING_TORCH:
		return add_box(site, above(site, 3 * POST),
			       VECTOR(POST * 3 / 2, 3 * POST, POST * 3 / 2), LOOK_WALL) &&
		       add_item(site, thing, 6 * POST);
	default:
		return true;
	}
}

bool
maze_build_things(struct level_reader *reader, struct maze_level *level)
{
	for (int32_t i = 0; i < MAZE_CELLS; i++)
		if (level->cells[i].ground != GROUND_NONE &&
		    !add_thing(&(struct site){ reader, level, i, &level->cells[i],
					       maze_cell_centre(level, i) }))
			return false;
	return true;
}
