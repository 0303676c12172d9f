/* The bot cuts the road ahead into slices and finds the best run of lanes through them. */
#include "games/racer/racer.h"

#include "base/fixed.h"
#include "base/random.h"
#include "games/kit/core.h"

#define SLICE (12 * SUB)
#define SLICES 18
#define CHANGE_SLICES 3
#define CRASH_COST 1000
#define STRADDLE_UNITS 100 /* a car this near to a line closes both lanes */
#define CHANGE_COST 12
#define CAN_WORTH 90
#define RIVAL_COST 14
#define RIVAL_SIGHT (56 * SUB)
#define REACTION_TICKS 15
#define CRUISING_Y 204
#define SEAT_STAGGER 44 /* two bots run nose to tail rather than fight for a lane */
#define NOVICE_SIGHT (130 * SUB)

struct view {
	int32_t cost[SLICES + CHANGE_SLICES][RACER_LANES];
};

static void
mark(struct view *view, int32_t lane, int32_t gap, int32_t reach, int32_t cost)
{
	if (gap + reach < 0)
		return;
	for (int32_t slice = int_max(0, (gap - reach) / SLICE);
	     slice <= (gap + reach) / SLICE && slice < SLICES; slice++)
		view->cost[slice][lane] += cost;
}

/* An expert knows where each car may go; a novice sees only where it is. */
static void
look(const struct racer *racer, int32_t seat, bool expert, struct view *view)
{
	const struct racer_driver *driver = &racer->drivers[seat];
	const struct racer_driver *rival = &racer->drivers[1 - seat];

	for (int32_t i = 0; i < RACER_MAX_CARS; i++) {
		const struct racer_car *car = &racer->cars[i];
		const int32_t gap = driver->y - car->y;
		const int32_t reach = (racer_car_length(car) + RACER_CAR_LENGTH * SUB) / 2;

		if (car->kind == RACER_NONE || car->y < -reach || (!expert && gap > NOVICE_SIGHT))
			continue;
		if (car->kind == RACER_CAN) {
			mark(view, racer_lane_of(car->across), gap, SLICE, -CAN_WORTH);
		} else if (expert && car->home != car->away) {
			mark(view, racer_lane_of(car->home), gap, reach, CRASH_COST);
			mark(view, racer_lane_of(car->away), gap, reach, CRASH_COST);
		} else {
			mark(view, racer_lane_of(car->across - STRADDLE_UNITS), gap, reach,
			     CRASH_COST / 2);
			mark(view, racer_lane_of(car->across + STRADDLE_UNITS), gap, reach,
			     CRASH_COST / 2);
		}
	}
	for (int32_t i = 0; i < RACER_RIVALS; i++) {
		const int32_t gap = driver->y - racer->rivals[i];

		if (gap > -RACER_CAR_LENGTH * SUB && gap < RIVAL_SIGHT)
			mark(view, racer_lane_of(racer_line_at(racer, racer->rivals[i])), 0,
			     5 * SLICE, RIVAL_COST);
	}
	if (core_playing(&racer->core, 1 - seat) &&
	    int_abs(rival->y - driver->y) < RACER_CAR_LENGTH * SUB)
		mark(view,
		     racer_lane_of(racer_road_across(racer_road_beside(racer, rival->y), rival->x)),
		     0, SLICE, CAN_WORTH);
}

static int32_t
change_cost(const struct view *view, int32_t slice, int32_t from, int32_t to)
{
	int32_t cost = CHANGE_COST + slice; /* sooner is safer */

	for (int32_t i = slice; i < slice + CHANGE_SLICES; i++)
		cost += int_max(0, view->cost[i][from]) + view->cost[i][to];
	return cost;
}

static int32_t
best_lane(const struct view *view, int32_t current)
{
	int32_t best[SLICES + CHANGE_SLICES][RACER_LANES] = {};
	int32_t choice = current;

	for (int32_t slice = SLICES - 1; slice >= 0; slice--) {
		for (int32_t lane = 0; lane < RACER_LANES; lane++) {
			best[slice][lane] = view->cost[slice][lane] + best[slice + 1][lane];
			for (int32_t to = lane - 1; to <= lane + 1; to += 2) {
				if (to < 0 || to >= RACER_LANES)
					continue;
				const int32_t cost = change_cost(view, slice, lane, to) +
						     best[slice + CHANGE_SLICES][to];
				if (cost >= best[slice][lane])
					continue;
				best[slice][lane] = cost;
				if (slice == 0 && lane == current)
					choice = to;
			}
		}
	}
	return choice;
}

static void
choose_lane(const struct racer *racer, int32_t seat, struct racer_bot *bot)
{
	const struct racer_driver *driver = &racer->drivers[seat];
	const int32_t across = racer_road_across(racer_road_beside(racer, driver->y), driver->x);
	struct view view = {};

	look(racer, seat, bot->core.skill == BOT_EXPERT, &view);
	bot->lane = best_lane(&view, racer_lane_of(across));
}

/* A novice acts on an old choice, aims loosely, and now and then stops looking. */
static int32_t
novice_target(const struct racer *racer, struct racer_bot *bot)
{
	const uint32_t now = racer->core.ticks;

	if (now % 30 == 0) {
		bot->aim_error = random_between(&bot->core.random, -170, 170);
		bot->daydream = random_percent(&bot->core.random, 30);
	}
	bot->lanes[now % sizeof(bot->lanes)] =
		bot->daydream ? bot->lanes[(now - 1) % sizeof(bot->lanes)] : (uint8_t)bot->lane;
	return racer_lane_centre(bot->lanes[(now - REACTION_TICKS) % sizeof(bot->lanes)]) +
	       bot->aim_error;
}

struct game_input
racer_bot(const struct game_setup *setup, const void *state, int32_t seat, void *memory)
{
	const struct racer *racer = state;
	const struct racer_driver *driver = &racer->drivers[seat];
	const struct racer_road road = racer_road_beside(racer, driver->y - 12 * SUB);
	struct racer_bot *bot = memory;
	const bool expert = bot->core.skill == BOT_EXPERT;

	if (racer->core.ticks % 2 == 0)
		choose_lane(racer, seat, bot);

	const int32_t target = expert ? racer_lane_centre(bot->lane) : novice_target(racer, bot);
	int32_t error = (racer_road_x(road, target) - driver->x - 2 * driver->sideways) / SUB;
	const bool lifts_off = !expert && racer->core.ticks % SECONDS(6) >= SECONDS(4);
	struct game_input input = { .buttons = lifts_off ? 0 : BUTTON_A };

	if (driver->mode == RACER_SKIDDING)
		error = expert || driver->mode_ticks >= REACTION_TICKS ? -driver->skid_side * 16
								       : 0;
	if (!expert) {
		input.buttons |= input_towards(error, 0, 3);
		return input;
	}
	input.stick_x = (int8_t)int_clamp(error * 28, -STICK_MAX, STICK_MAX);
	input.buttons |= input_towards(0, CRUISING_Y - seat * SEAT_STAGGER - driver->y / SUB, 4);
	if (driver->fuel > racer_tank(setup) * 2 / 3 && racer->core.ticks % SECONDS(4) < SECONDS(2))
		input.buttons |= BUTTON_B;
	if (driver->fuel < RACER_LOW_FUEL)
		input.buttons &= (uint16_t)~BUTTON_A;
	return input;
}

static struct game_input
hold_course(const struct racer *racer, int32_t seat, int32_t across, uint16_t pedal)
{
	const struct racer_driver *driver = &racer->drivers[seat];
	const int32_t x = racer_road_x(racer_road_beside(racer, driver->y), across);
	const int32_t error = driver->mode == RACER_SKIDDING ? -driver->skid_side * 16 * SUB
							     : x - driver->x - 2 * driver->sideways;

	return (struct game_input){
		.buttons = pedal,
		.stick_x = (int8_t)int_clamp(error * 28 / SUB, -STICK_MAX, STICK_MAX),
	};
}

struct game_input
racer_centre_bot(const struct game_setup *, const void *state, int32_t seat, void *)
{
	return hold_course(state, seat, 0, BUTTON_A);
}

struct game_input
racer_boost_bot(const struct game_setup *, const void *state, int32_t seat, void *)
{
	return hold_course(state, seat, 0, BUTTON_B);
}

struct game_input
racer_barrier_bot(const struct game_setup *, const void *state, int32_t seat, void *)
{
	return hold_course(state, seat, RACER_EDGE_UNITS, BUTTON_A);
}
