/* Finds the best way from every cell to each goal, by searching outwards from the goal. */
#include "games/maze/level.h"

#include <string.h>

/* Centimetres. */
#define JUMP_RISE 100
#define SPRING_RISE 400

#define WALK_COST 4
#define COIN_SAVING 2
#define JUMP_COST 14
#define FERRY_COST 10 /* for each cell, with its share of the wait */
#define SHUNNED_COST (MAZE_CELLS * JUMP_COST)
#define POST_COST (2 * SHUNNED_COST)
#define NO_WAY 0

struct search {
	struct maze_level *level;
	int32_t goal, head, tail;
	bool daring; /* it finds the quick way */
	uint32_t costs[MAZE_CELLS];
	int16_t queue[MAZE_CELLS];
	bool queued[MAZE_CELLS];
};

struct direction {
	int32_t east, south;
};

/* Keys are fetched in order, so the way to a goal may pass the gates of those before it. */
static bool
can_travel(const struct maze_cell *cell, struct direction way, int32_t goal)
{
	if (maze_cell_is_ramp(cell))
		return (cell->ground == GROUND_RAMP_ACROSS) == (way.east != 0);
	if (cell->thing == THING_FERRY_ACROSS || cell->thing == THING_FERRY_ALONG)
		return (cell->thing == THING_FERRY_ACROSS) == (way.east != 0);
	return cell->ground == GROUND_FLOOR && cell->thing != THING_HOT &&
	       cell->thing != THING_TREE && cell->thing != THING_TORCH &&
	       maze_key_of(cell->thing, THING_GATE) < goal;
}

static int32_t
rise_between(const struct maze_cell *from, const struct maze_cell *to, struct direction way)
{
	const bool forwards = way.east + way.south > 0;
	const int32_t entry = to->heights[maze_cell_is_ramp(to) && !forwards];

	return entry - from->heights[!maze_cell_is_ramp(from) || forwards];
}

static int32_t
highest_rise(const struct maze_cell *from, int32_t otherwise)
{
	return from->thing == THING_SPRING ? SPRING_RISE : otherwise;
}

static int32_t
step_cost(const struct maze_cell *from, const struct maze_cell *to, struct direction way)
{
	const int32_t rise = rise_between(from, to, way);

	if (rise > highest_rise(from, JUMP_RISE))
		return NO_WAY;
	if (rise != 0 && from->thing != THING_LIFT)
		return JUMP_COST;
	return WALK_COST - (to->thing == THING_COIN ? COIN_SAVING : 0);
}

static int32_t
leap_cost(const struct maze_cell *from, const struct maze_cell *over, const struct maze_cell *to,
	  struct direction way)
{
	const bool clear = over->ground == GROUND_NONE ||
			   (over->thing == THING_HOT && over->heights[0] <= from->heights[0]);

	if (!clear || from->mover != MAZE_NONE || to->mover != MAZE_NONE ||
	    maze_cell_is_ramp(from) || rise_between(from, to, way) > highest_rise(from, 0))
		return NO_WAY;
	return JUMP_COST;
}

static void
enqueue(struct search *search, int32_t cell)
{
	if (!search->queued[cell])
		search->queue[search->tail++ % MAZE_CELLS] = (int16_t)cell;
	search->queued[cell] = true;
}

static int16_t *
next_of(const struct search *search, int32_t cell)
{
	struct maze_cell *from = &search->level->cells[cell];

	return &(search->daring ? from->quick : from->next)[search->goal];
}

/* The safe way takes a beam only where there is no other. */
static int32_t
weighed(const struct search *search, const struct maze_cell *to, int32_t cost)
{
	if (to->thing == THING_BEAM)
		return search->daring ? WALK_COST - COIN_SAVING : SHUNNED_COST;
	return search->daring && maze_cell_is_platform(to) ? FERRY_COST : cost;
}

/* Going in or out by the side of an arch means squeezing past its post. */
static int32_t
post_cost(struct maze_level *level, int32_t from, int32_t to)
{
	const bool east_west = from / MAZE_MAP_SIDE == to / MAZE_MAP_SIDE;

	return maze_post_blocks(level, from, east_west) || maze_post_blocks(level, to, east_west)
		       ? POST_COST
		       : 0;
}

static void
keep_if_cheaper(struct search *search, int32_t from, int32_t to, int32_t cost)
{
	const uint32_t total =
		search->costs[to] + (uint32_t)(weighed(search, &search->level->cells[to], cost) +
					       post_cost(search->level, from, to));

	if (cost == NO_WAY || total >= search->costs[from])
		return;
	search->costs[from] = total;
	*next_of(search, from) = (int16_t)to;
	enqueue(search, from);
}

static void
arrive_by(struct search *search, int32_t cell, struct direction way)
{
	const int32_t near = maze_cell_beside(cell, -way.east, -way.south);
	const int32_t far = maze_cell_beside(near, -way.east, -way.south);
	const struct maze_cell *to = maze_cell(search->level, cell),
			       *beside = maze_cell(search->level, near),
			       *beyond = maze_cell(search->level, far);

	if (!can_travel(to, way, search->goal))
		return;
	if (can_travel(beside, way, search->goal))
		keep_if_cheaper(search, near, cell, step_cost(beside, to, way));
	else if (can_travel(beyond, way, search->goal))
		keep_if_cheaper(search, far, cell, leap_cost(beyond, beside, to, way));
}

static void
find_ways_to(struct maze_level *level, int32_t goal, bool daring)
{
	static const struct direction ways[] = { { 0, -1 }, { 1, 0 }, { 0, 1 }, { -1, 0 } };
	struct search search = { .level = level, .goal = goal, .daring = daring };
	const int32_t end = level->goals[goal];

	memset(search.costs, 0xff, sizeof(search.costs));
	search.costs[end] = 0;
	*next_of(&search, end) = (int16_t)end;
	enqueue(&search, end);
	while (search.head < search.tail) {
		const int32_t cell = search.queue[search.head++ % MAZE_CELLS];

		search.queued[cell] = false;
		for (int32_t i = 0; i < COUNT_OF(ways); i++)
			arrive_by(&search, cell, ways[i]);
	}
}

bool
maze_find_ways(struct level_reader *reader, struct maze_level *level)
{
	int32_t from = level->start;

	for (int32_t goal = 0; goal < MAZE_GOALS; goal++) {
		const int32_t to = level->goals[goal];

		if (to == MAZE_NONE)
			continue;
		find_ways_to(level, goal, false);
		find_ways_to(level, goal, true);
		/* Someone who is already on a beam is shown the way on. */
		for (struct maze_cell *cell = level->cells; cell < level->cells + MAZE_CELLS;
		     cell++)
			if (cell->thing == THING_BEAM)
				cell->next[goal] = cell->quick[goal];
		if (level->cells[from].next[goal] == MAZE_NONE)
			return level_fail(reader, "the map has no way from '%c' to '%c'",
					  level->cells[from].thing, level->cells[to].thing);
		from = to;
	}
	return true;
}

enum maze_step
maze_step_between(const struct maze_level *level, int32_t from, int32_t to)
{
	const struct direction way = { to % MAZE_MAP_SIDE - from % MAZE_MAP_SIDE,
				       to / MAZE_MAP_SIDE - from / MAZE_MAP_SIDE };

	if (int_abs(way.east + way.south) > 1)
		return STEP_LEAP;
	return from != to && rise_between(&level->cells[from], &level->cells[to], way) > 0
		       ? STEP_CLIMB
		       : STEP_WALK;
}
