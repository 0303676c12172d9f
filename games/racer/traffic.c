/*
 * Traffic is fair by construction. Each car takes the lanes it will ever use, for its own length,
 * and none may take the open lane. When the open lane moves, the old one stays empty for long
 * enough to change over at full boost.
 */
#include "games/racer/racer.h"

#include "base/fixed.h"
#include "base/random.h"
#include "games/kit/core.h"

#define ENTRY_Y (-RACER_OVERHANG * SUB)
#define EXIT_Y ((GAME_FIELD + RACER_OVERHANG + RACER_LORRY_LENGTH / 2) * SUB)
#define HEADWAY 18
#define LANE_CHANGE_LENGTH 130
#define LANE_PLAY 36 /* how far off its lane's centre a car may sit */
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
racer_traffic_start(struct racer *racer)
{
	racer->way = random_between(&racer->core.random, 1, 2);
	racer->next_can = CAN_SPACING * SUB / 2;
}

static bool
lane_has_room(const struct racer *racer, int32_t lane)
{
	return lane >= 0 && lane < RACER_LANES && lane != racer->way && racer->taken[lane] == 0;
}

static void
add_car(struct racer *racer, enum racer_kind kind, int32_t home_lane, int32_t away_lane)
{
	const int32_t play = random_between(&racer->core.random, -LANE_PLAY, LANE_PLAY);
	struct racer_car car = {
		.kind = (uint8_t)kind,
		.paint = (uint8_t)random_below(&racer->core.random, 256),
		.home = (int16_t)(racer_lane_centre(home_lane) + play),
		.away = (int16_t)(racer_lane_centre(away_lane) + play),
	};

	car.across = car.home;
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
	const struct racer_stage *stage = &racer_stages[(racer->core.level - 1) % RACER_STAGES];
	const int32_t roll =
		random_below(&racer->core.random, 100 - int_min(racer_lap(racer), 3) * 8);

	if (roll < stage->lorries)
		return RACER_LORRY;
	if (roll < stage->lorries + stage->blockers)
		return RACER_BLOCKER;
	if (roll < stage->lorries + stage->blockers + stage->weavers)
		return RACER_WEAVER;
	return RACER_STEADY;
}

static bool
try_car(struct racer *racer, enum racer_kind kind)
{
	const int32_t first = random_below(&racer->core.random, RACER_LANES);
	const int32_t side = random_percent(&racer->core.random, 50) ? 1 : -1;
	const bool roams = kind == RACER_BLOCKER || kind == RACER_WEAVER;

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

	if (try_car(racer, pick_kind(racer)) || try_car(racer, RACER_STEADY))
		racer->next_car +=
			random_between(&racer->core.random, spacing / 5, spacing * 9 / 5);
}

static void
move_way(struct racer *racer)
{
	const int32_t lane = racer->way + (random_percent(&racer->core.random, 50) ? 1 : -1);

	if (!lane_has_room(racer, lane))
		return;
	racer->taken[racer->way] = LANE_CHANGE_LENGTH * SUB;
	racer->way = lane;
	racer->next_turn = random_between(&racer->core.random, LANE_CHANGE_LENGTH, 300) * SUB;
}

/* Oil lies on the lines between lanes, so the middle of the open lane is always clean. */
static void
spill_oil(struct racer *racer)
{
	const struct racer_stage *stage =
		&racer_stages[racer_stage_at(racer_place(racer, ENTRY_Y))];
	const int32_t line = random_between(&racer->core.random, -1, 1);
	struct racer_slick *slick = &racer->slicks[racer->slicks[0].active ? 1 : 0];

	racer->next_slick = random_between(&racer->core.random, 250, 450) * SUB;
	if (!slick->active && random_percent(&racer->core.random, stage->slicks))
		*slick = (struct racer_slick){ ENTRY_Y - 16 * SUB,
					       (int16_t)(line * RACER_LANE_UNITS), true };
}

static void
send_traffic(const struct game_setup *setup, struct racer *racer, int32_t passed)
{
	for (int32_t lane = 0; lane < RACER_LANES; lane++)
		racer->taken[lane] = int_max(0, racer->taken[lane] - passed);
	racer->next_car -= passed;
	racer->next_turn -= passed;
	racer->next_can -= passed;
	racer->next_slick -= passed;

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

void
racer_traffic_tick(const struct game_setup *setup, struct racer *racer, struct sound_events *sounds)
{
	/* Traffic slows for a crash rather than drive off into the distance. */
	const int32_t passed = int_max(0, racer->speed - racer_paced(racer, RACER_TRAFFIC_SPEED));

	for (int32_t i = 0; i < RACER_MAX_CARS; i++) {
		struct racer_car *car = &racer->cars[i];

		if (car->kind == RACER_NONE)
			continue;
		car->y += passed;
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
	if (passed > 0)
		send_traffic(setup, racer, passed);
}
