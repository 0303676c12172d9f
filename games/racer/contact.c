/* What happens when a driver touches, or nearly touches, something on the road. */
#include "games/racer/racer.h"

#include "base/fixed.h"
#include "games/kit/core.h"

#define GLANCE_DEPTH (6 * SUB)
#define NEAR_MISS_GAP (10 * SUB)
#define CAN_REACH (16 * SUB)
#define NEAR_MISS_POINTS 100
#define CAN_POINTS 500
#define BUMP_TICKS 30
#define MOST_SHOVE (4 * SUB) /* more than a driver can steer against */
#define TAIL_DEPTH (8 * SUB)
#define LONGEST_CHAIN 8
#define CHAIN_TICKS SECONDS(3)

void
racer_crash(struct racer *racer, int32_t seat, struct sound_events *sounds)
{
	struct racer_driver *driver = &racer->drivers[seat];
	struct effects *effects = &racer->core.effects;
	const int32_t x = driver->x / SUB, y = driver->y / SUB;

	driver->mode = RACER_WRECKED;
	driver->mode_ticks = driver->chain = driver->boosting = 0;
	if (!core_forgive(&racer->core, seat)) {
		driver->fuel = int_max(0, driver->fuel - RACER_CRASH_SECONDS * RACER_FUEL_SECOND);
		effects_popup(effects, x, y - 30, RAMP_RED,
			      PHRASE(RACER_SAY_FUEL_LOST, RACER_CRASH_SECONDS));
	}
	if (core_player_count(&racer->core) == 1)
		driver->speed = int_min(driver->speed, racer_paced(racer, RACER_TRAFFIC_SPEED));
	effects_burst(effects, BURST_EXPLOSION, x, y - 8, RAMP_ORANGE, 34);
	effects_burst(effects, BURST_DEBRIS, x, y, palette_seat_ramp(seat), 40);
	effects_shake(effects, 6);
	effects_hit_stop(effects, 5);
	sound_play_at(sounds, RACER_SOUND_CRASH, x, 0);
}

static void
start_skid(struct racer_driver *driver, int32_t side, struct sound_events *sounds)
{
	if (driver->mode != RACER_DRIVING)
		return;
	driver->mode = RACER_SKIDDING;
	driver->mode_ticks = driver->grip = 0;
	driver->skid_side = (int8_t)side;
	driver->spin_x = 0;
	sound_play_at(sounds, RACER_SOUND_SKID, driver->x / SUB, 0);
}

static void
knock(struct racer *racer, int32_t x, int32_t y, struct sound_events *sounds)
{
	effects_burst(&racer->core.effects, BURST_SPARKS, x / SUB, y / SUB, RAMP_YELLOW, 18);
	effects_shake(&racer->core.effects, 2);
	sound_play_at(sounds, RACER_SOUND_BUMP, x / SUB, 0);
}

static void
take_can(const struct game_setup *setup, struct racer *racer, int32_t seat, struct racer_car *can,
	 struct sound_events *sounds)
{
	const struct racer_driver *driver = &racer->drivers[seat];
	const int32_t x = driver->x / SUB, y = can->y / SUB;

	*can = (struct racer_car){};
	/* The fuel is shared and the points are not, so two players last as long as one. */
	for (int32_t other = 0; other < RACER_SEATS; other++)
		if (core_playing(&racer->core, other))
			racer_driver_refuel(setup, &racer->drivers[other], RACER_CAN_SECONDS);
	core_score(&racer->core, seat, CAN_POINTS);
	effects_burst(&racer->core.effects, BURST_STARS, x, y, RAMP_GREEN, 26);
	effects_popup(&racer->core.effects, x, y - 8, RAMP_GREEN,
		      PHRASE(RACER_SAY_FUEL_GAINED, RACER_CAN_SECONDS));
	sound_play_at(sounds, RACER_SOUND_FUEL, x, 0);
}

static void
score_near_miss(struct racer *racer, int32_t seat, struct sound_events *sounds)
{
	struct racer_driver *driver = &racer->drivers[seat];

	driver->chain = (uint8_t)int_min(driver->chain + 1, LONGEST_CHAIN);
	driver->chain_ticks = CHAIN_TICKS;

	const int32_t points = NEAR_MISS_POINTS * driver->chain * (driver->boosting ? 2 : 1);
	core_score(&racer->core, seat, points);
	effects_popup(&racer->core.effects, driver->x / SUB,
		      int_min(driver->y / SUB + 38, GAME_FIELD - 4), RAMP_YELLOW,
		      PHRASE(RACER_SAY_NEAR_MISS, points));
	sound_play_at(sounds, RACER_SOUND_NEAR_MISS, driver->x / SUB, driver->chain);
}

/* Measured across the road, so that a bend brings nothing closer. */
static int32_t
offset_from(const struct racer *racer, const struct racer_driver *driver, int32_t across)
{
	return driver->x - racer_road_x(racer_road_beside(racer, driver->y), across);
}

static void
meet_car(const struct game_setup *setup, struct racer *racer, int32_t seat, struct racer_car *car,
	 struct sound_events *sounds)
{
	struct racer_driver *driver = &racer->drivers[seat];

	if (int_abs(car->y - driver->y) >= (racer_car_length(car) + RACER_CAR_LENGTH * SUB) / 2)
		return;

	const int32_t offset = offset_from(racer, driver, car->across);
	const int32_t depth = RACER_CAR_WIDTH * SUB - int_abs(offset), side = offset < 0 ? -1 : 1;
	const bool fresh = !(car->settled >> seat & 1);

	if (car->kind == RACER_CAN) {
		if (int_abs(offset) < CAN_REACH)
			take_can(setup, racer, seat, car, sounds);
	} else if (driver->shield > 0) {
		/* A driver's shield lasts for as long as it overlaps a car. */
		driver->shield = (uint8_t)int_max(driver->shield, depth > 0 ? 2 : 0);
	} else if (depth > GLANCE_DEPTH || (depth > 0 && car->kind == RACER_LORRY)) {
		driver->sideways = side * SUB;
		racer_crash(racer, seat, sounds);
	} else if (depth > 0) {
		car->settled |= (uint8_t)(1 << seat);
		driver->x += side * (depth + 2 * SUB);
		knock(racer, driver->x - offset / 2, (driver->y + car->y) / 2, sounds);
		start_skid(driver, side, sounds);
	} else if (fresh && -depth < NEAR_MISS_GAP && car->y > driver->y &&
		   driver->swerve_ticks > 0) {
		car->settled |= (uint8_t)(1 << seat);
		score_near_miss(racer, seat, sounds);
	}
}

static void
meet_slick(const struct racer *racer, struct racer_driver *driver, const struct racer_slick *slick,
	   struct sound_events *sounds)
{
	if (!slick->active || driver->shield > 0 ||
	    int_abs(slick->y - driver->y) >= RACER_SLICK_REACH * SUB)
		return;

	const int32_t offset = offset_from(racer, driver, slick->across);
	if (int_abs(offset) < RACER_SLICK_REACH * SUB)
		start_skid(driver, offset < 0 ? -1 : 1, sounds);
}

/* A rival is no danger in itself: its tail holds a driver up, and its side shoves. */
static void
meet_rival(struct racer *racer, struct racer_driver *driver, int32_t rival,
	   struct sound_events *sounds)
{
	const int32_t y = racer->rivals[rival], behind = driver->y - y;

	if (driver->shield > 0 || int_abs(behind) >= RACER_CAR_LENGTH * SUB)
		return;

	const int32_t offset = offset_from(racer, driver, racer_line_at(racer, y));
	if (int_abs(offset) >= RACER_CAR_WIDTH * SUB)
		return;
	if (behind > RACER_CAR_LENGTH * SUB - TAIL_DEPTH)
		driver->speed = int_min(driver->speed, racer_rival_speed(racer, rival));
	else
		driver->x += (offset < 0 ? -1 : 1) *
			     int_min(RACER_CAR_WIDTH * SUB - int_abs(offset), MOST_SHOVE);
	if (driver->bump_ticks == 0)
		knock(racer, driver->x - offset / 2, driver->y - behind / 2, sounds);
	driver->bump_ticks = BUMP_TICKS;
}

static bool
on_the_road(const struct racer *racer, int32_t seat)
{
	return core_playing(&racer->core, seat) && racer->drivers[seat].mode != RACER_WRECKED;
}

/* The two drivers shove each other aside, and come to no harm by it. */
static void
jostle(struct racer *racer, struct sound_events *sounds)
{
	struct racer_driver *one = &racer->drivers[0], *two = &racer->drivers[1];
	const int32_t depth = RACER_CAR_WIDTH * SUB - int_abs(one->x - two->x);
	const int32_t side = one->x <= two->x ? -1 : 1;

	if (depth <= 0 || int_abs(one->y - two->y) >= RACER_CAR_LENGTH * SUB || one->shield ||
	    two->shield)
		return;
	if ((two->sideways - one->sideways) * side > SUB)
		knock(racer, (one->x + two->x) / 2, (one->y + two->y) / 2, sounds);
	one->sideways = side * 2 * SUB;
	two->sideways = -side * 2 * SUB;
}

void
racer_contact_tick(const struct game_setup *setup, struct racer *racer, struct sound_events *sounds)
{
	if (on_the_road(racer, 0) && on_the_road(racer, 1))
		jostle(racer, sounds);
	for (int32_t seat = 0; seat < RACER_SEATS; seat++) {
		for (int32_t i = 0; i < RACER_MAX_CARS; i++)
			if (racer->cars[i].kind != RACER_NONE && on_the_road(racer, seat))
				meet_car(setup, racer, seat, &racer->cars[i], sounds);
		for (int32_t i = 0; i < RACER_RIVALS && on_the_road(racer, seat); i++)
			meet_rival(racer, &racer->drivers[seat], i, sounds);
		for (int32_t i = 0; i < RACER_MAX_SLICKS && on_the_road(racer, seat); i++)
			meet_slick(racer, &racer->drivers[seat], &racer->slicks[i], sounds);
	}
}
