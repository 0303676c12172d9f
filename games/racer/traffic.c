/*
 * Traffic is fair by construction. Each car takes the lanes it will ever use, for its own length,
 * and none may take the open lane. When the open lane moves, the old one stays empty for long
 * enough to change over at full boost.
 *
 * It is sent a whole pixel at a time from its own generator, so that a seed gives every driver the
 * same cars in the same order.
 */
#include "games/racer/racer.h"

#include "base/fixed.h"
#include "base/random.h"
#include "games/kit/core.h"

#define ENTRY_Y (-RACER_OVERHANG * SUB)
#define EXIT_Y ((GAME_FIELD + RACER_OVERHANG + RACER_LORRY_LENGTH / 2) * SUB)
#define GRID_LANE 2 /* the rivals', which leaves a lone driver a clear start */
#define HEADWAY 18
#define LANE_CHANGE_LENGTH 130
#define LANE_PLAY 36 /* how far off its lane's centre a car may sit */
#define CROWDING 110 /* how far an inner lane's car may sit towards the centre line */
#define STRADDLE_PERCENT 30
#define LINE_SPACING 8 /* pixels between points of the racing line */
#define LINE_SLOPE 5   /* road units a pixel: a lane within LANE_CHANGE_LENGTH */
#define TRAFFIC_PER_STAGE (RACER_STAGE_LENGTH / 2)
#define CAN_SPACING 1500
#define WEAVE_TICKS 150
#define BLOCKER_SIGHT 170
#define BLOCKER_TOO_LATE 100
#define BLOCKER_SIGNAL_TICKS 8
#define BLOCKER_SWERVE 20

/* The mean distance from one car to the next: on normal, 1.8 cars a second at full throttle. */
static const int32_t spacings[] = { 104, 82, 66 };

int32_t
racer_car_length(const struct racer_car *car)
{
	return (car->kind == RACER_LORRY ? RACER_LORRY_LENGTH : RACER_CAR_LENGTH) * SUB;
}

void
racer_traffic_start(const struct game_setup *setup, struct racer *racer)
{
	racer->course = random_seeded(~setup->seed);
	racer->passed = (racer->core.level - 1) * TRAFFIC_PER_STAGE * SUB;
	racer->way = GRID_LANE;
	racer->next_can = CAN_SPACING * SUB / 2;
	racer->line_across = racer_lane_centre(racer->way);
	for (int32_t i = 0; i < RACER_LINE_POINTS; i++)
		racer->line[i] = (int16_t)racer->line_across;
}

int32_t
racer_line_at(const struct racer *racer, int32_t y)
{
	const int32_t step = LINE_SPACING * SUB;
	const int32_t along =
		int_wrap(racer->passed - int_max(y - ENTRY_Y, step), RACER_LINE_POINTS * step);
	const int32_t from = racer->line[along / step];
	const int32_t to = racer->line[(along / step + 1) % RACER_LINE_POINTS];

	return from + (to - from) * (along % step) / step;
}

static bool
lane_has_room(const struct racer *racer, int32_t lane)
{
	return lane >= 0 && lane < RACER_LANES && lane != racer->way && racer->taken[lane] == 0;
}

/* No line between lanes is safe to drive along: steady cars straddle it or crowd it. */
static int32_t
play_in_lane(struct racer *racer, enum racer_kind kind, int32_t home_lane, int32_t away_lane)
{
	const int32_t play = random_between(&racer->course, -LANE_PLAY, LANE_PLAY);

	if (kind == RACER_CAN)
		return 0;
	if (kind != RACER_STEADY)
		return play;
	if (home_lane != away_lane)
		return play + (away_lane - home_lane) * RACER_LANE_UNITS / 2;
	if (home_lane + racer->way == RACER_LANES - 1 && int_abs(home_lane - racer->way) == 1 &&
	    racer->line_across == racer_lane_centre(racer->way) && play > 0)
		return (racer->way - home_lane) * CROWDING;
	return play;
}

static void
add_car(struct racer *racer, enum racer_kind kind, int32_t home_lane, int32_t away_lane)
{
	const int32_t play = play_in_lane(racer, kind, home_lane, away_lane);
	struct racer_car car = {
		.kind = (uint8_t)kind,
		.paint = (uint8_t)random_below(&racer->course, 256),
		.home = (int16_t)(racer_lane_centre(home_lane) + play),
		.away = (int16_t)(racer_lane_centre(away_lane) + play),
	};

	car.across = car.home;
	if (kind == RACER_STEADY)
		car.away = car.home;
	car.y = ENTRY_Y - racer_car_length(&car) / 2;
	racer->taken[home_lane] = racer->taken[away_lane] = racer_car_length(&car) + HEADWAY * SUB;
	for (int32_t i = 0; i < RACER_MAX_CARS; i++) {
		if (racer->cars[i].kind == RACER_NONE) {
			racer->cars[i] = car;
			return;
		}
	}
}

static enum racer_kind
pick_kind(struct racer *racer)
{
	const int32_t reached = racer->passed / SUB / TRAFFIC_PER_STAGE;
	const struct racer_stage *stage = &racer_stages[reached % RACER_STAGES];
	const int32_t roll =
		random_below(&racer->course, 100 - int_min(reached / RACER_STAGES, RACER_LAPS) * 8);

	if (roll < stage->lorries)
		return RACER_LORRY;
	if (roll < stage->lorries + stage->blockers)
		return RACER_BLOCKER;
	if (roll < stage->lorries + stage->blockers + stage->weavers)
		return RACER_WEAVER;
	return RACER_STEADY;
}

static bool
try_car(struct racer *racer, enum racer_kind kind, bool straddles)
{
	const int32_t first = random_below(&racer->course, RACER_LANES);
	const int32_t side = random_percent(&racer->course, 50) ? 1 : -1;
	const bool roams = kind == RACER_BLOCKER || kind == RACER_WEAVER || straddles;

	for (int32_t i = 0; i < RACER_LANES; i++) {
		const int32_t home = (first + i) % RACER_LANES, away = roams ? home + side : home;

		if (lane_has_room(racer, home) && lane_has_room(racer, away)) {
			add_car(racer, kind, home, away);
			return true;
		}
	}
	return false;
}

static void
send_car(const struct game_setup *setup, struct racer *racer)
{
	const int32_t spacing = spacings[setup->options[OPTION_DIFFICULTY]] * SUB;
	const enum racer_kind kind = pick_kind(racer);
	const bool straddles =
		kind == RACER_STEADY && random_percent(&racer->course, STRADDLE_PERCENT);

	if (try_car(racer, kind, straddles) || try_car(racer, RACER_STEADY, false))
		racer->next_car += random_between(&racer->course, spacing / 5, spacing * 9 / 5);
}

static void
move_way(struct racer *racer)
{
	const int32_t lane = racer->way + (random_percent(&racer->course, 50) ? 1 : -1);

	if (!lane_has_room(racer, lane))
		return;
	racer->taken[racer->way] = LANE_CHANGE_LENGTH * SUB;
	racer->way = lane;
	racer->next_turn = random_between(&racer->course, LANE_CHANGE_LENGTH, 300) * SUB;
}

/* Oil lies on the lines between lanes, so the middle of the open lane is always clean. */
static void
spill_oil(struct racer *racer)
{
	const struct racer_stage *stage =
		&racer_stages[racer_stage_at(racer_place(racer, ENTRY_Y))];
	const int32_t line = random_between(&racer->course, -1, 1);
	struct racer_slick *slick = &racer->slicks[racer->slicks[0].active ? 1 : 0];

	racer->next_slick = random_between(&racer->course, 250, 450) * SUB;
	if (random_percent(&racer->course, stage->slicks) && !slick->active)
		*slick = (struct racer_slick){ ENTRY_Y - 16 * SUB,
					       (int16_t)(line * RACER_LANE_UNITS), true };
}

static void
send_traffic(const struct game_setup *setup, struct racer *racer)
{
	for (int32_t lane = 0; lane < RACER_LANES; lane++)
		racer->taken[lane] = int_max(0, racer->taken[lane] - SUB);
	racer->next_car -= SUB;
	racer->next_turn -= SUB;
	racer->next_can -= SUB;
	racer->next_slick -= SUB;
	racer->line_across =
		int_approach(racer->line_across, racer_lane_centre(racer->way), LINE_SLOPE);
	if (racer->passed / SUB % LINE_SPACING == 0)
		racer->line[racer->passed / SUB / LINE_SPACING % RACER_LINE_POINTS] =
			(int16_t)racer->line_across;

	if (racer->next_turn <= 0)
		move_way(racer);
	if (racer->next_car <= 0)
		send_car(setup, racer);
	if (racer->next_can <= 0) {
		add_car(racer, RACER_CAN, racer->way, racer->way);
		racer->next_can += CAN_SPACING * SUB;
	}
	if (racer->next_slick <= 0)
		spill_oil(racer);
}

static bool
blocker_sees_driver(const struct racer *racer, const struct racer_car *car)
{
	for (int32_t seat = 0; seat < RACER_SEATS; seat++) {
		const struct racer_driver *driver = &racer->drivers[seat];
		const int32_t gap = (driver->y - car->y) / SUB;

		if (!core_playing(&racer->core, seat) || gap > BLOCKER_SIGHT ||
		    gap < BLOCKER_TOO_LATE)
			continue;
		const int32_t across =
			racer_road_across(racer_road_beside(racer, driver->y), driver->x);
		if (int_abs(across - car->away) < int_abs(across - car->home))
			return true;
	}
	return false;
}

static void
steer_car(const struct racer *racer, struct racer_car *car, struct sound_events *sounds)
{
	int32_t across = car->across;

	if (car->kind == RACER_WEAVER) {
		car->clock = (uint8_t)((car->clock + 1) % WEAVE_TICKS);
		const int32_t swing = FIXED_ONE - fixed_cos(car->clock * ANGLE_TURN / WEAVE_TICKS);
		across = car->home + fixed_mul(car->away - car->home, swing / 2);
	} else if (car->kind == RACER_BLOCKER && car->clock >= BLOCKER_SIGNAL_TICKS) {
		across = int_approach(across, car->away, racer_paced(racer, BLOCKER_SWERVE));
	} else if (car->kind == RACER_BLOCKER && (car->clock || blocker_sees_driver(racer, car))) {
		if (car->clock++ == 0)
			sound_play(sounds, RACER_SOUND_HORN);
	}
	car->drift = (int16_t)(across - car->across);
	car->across = (int16_t)across;
}

static void
pass_traffic(const struct game_setup *setup, struct racer *racer, int32_t distance)
{
	while (distance > 0) {
		const int32_t step = int_min(distance, SUB - racer->passed % SUB);

		for (int32_t i = 0; i < RACER_MAX_CARS; i++)
			if (racer->cars[i].kind != RACER_NONE)
				racer->cars[i].y += step;
		distance -= step;
		racer->passed += step;
		if (racer->passed % SUB == 0)
			send_traffic(setup, racer);
	}
}

void
racer_traffic_tick(const struct game_setup *setup, struct racer *racer, struct sound_events *sounds)
{
	/* Traffic slows for a crash rather than drive off into the distance. */
	pass_traffic(setup, racer, racer->speed - racer_paced(racer, RACER_TRAFFIC_SPEED));
	for (int32_t i = 0; i < RACER_MAX_CARS; i++) {
		struct racer_car *car = &racer->cars[i];

		if (car->kind == RACER_NONE)
			continue;
		if (racer->speed > 0)
			steer_car(racer, car, sounds);
		if (car->y > EXIT_Y)
			*car = (struct racer_car){};
	}
	for (int32_t i = 0; i < RACER_MAX_SLICKS; i++) {
		struct racer_slick *slick = &racer->slicks[i];

		if (slick->active)
			slick->y += racer->speed;
		if (slick->y > EXIT_Y)
			*slick = (struct racer_slick){};
	}
}
