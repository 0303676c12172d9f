#include "games/racer/racer.h"

#include "base/fixed.h"
#include "games/kit/core.h"

#define START_Y 184
#define STEER_SPEED (SUB * 21 / 8)
#define STEER_GRIP (SUB * 5 / 8)
#define SHIFT_SPEED (SUB * 3 / 2)
#define SKID_SPEED (SUB * 5 / 8)
#define SCRAPE_SPEED (SUB * 13 / 4)
#define ACCELERATION 14
#define ROLLING_DRAG 8
#define WRECK_DRAG 36
#define GRIP_TO_SAVE 7
#define SAVE_POINTS 200
#define SHIELD_TICKS 90
#define PIXELS_PER_TEN_POINTS 64
#define SPIN_GAIN 16 /* of the stick's travel, for each pixel still to go */
#define MOST_SPIN (120 * SUB)
#define SWERVE_UNITS (RACER_LANE_UNITS * 3 / 5)
#define SWERVE_TICKS 100
#define DAWDLE_TICKS SECONDS(5)
#define REMINDER_TICKS SECONDS(2)
#define PARKED_TICKS 100
#define FINGER_GAP 36 /* the car rides above the finger, where it can be seen */

int32_t
racer_tank(const struct game_setup *setup)
{
	return setup->options[OPTION_LIVES] * RACER_FUEL_SECOND;
}

void
racer_driver_refuel(const struct game_setup *setup, struct racer_driver *driver, int32_t seconds)
{
	driver->fuel = int_min(driver->fuel + seconds * RACER_FUEL_SECOND, racer_tank(setup));
}

void
racer_driver_enter(const struct game_setup *setup, struct racer *racer, int32_t seat)
{
	const struct racer_road road = racer_road_beside(racer, START_Y * SUB);

	racer->drivers[seat] = (struct racer_driver){
		.x = racer_road_x(road, racer_lane_centre(1 + seat)),
		.y = START_Y * SUB,
		.speed = racer->speed,
		.fuel = racer_tank(setup),
		.shield = racer->countdown > 0 ? 0 : SHIELD_TICKS,
		.settled_across = racer_lane_centre(1 + seat),
	};
	racer->drivers[seat].place = racer->drivers[seat].best_place =
		(uint8_t)racer_place_in_race(racer, seat);
}

/* What the player asks for, from whichever control is in use. */
struct wish {
	int32_t x, y; /* -STICK_MAX to STICK_MAX */
	bool throttle, boost;
};

/* Counts are kept until the car has made them good, so a fast spin goes as far as a slow one. */
static int32_t
spin_push(int32_t *spin, int32_t counts)
{
	*spin = int_clamp(*spin + counts * SUB, -MOST_SPIN, MOST_SPIN);
	return *spin * SPIN_GAIN / SUB;
}

static void
spend_spin(int32_t *spin, int32_t moved)
{
	if (int_sign(moved) == int_sign(*spin))
		*spin = int_approach(*spin, 0, int_abs(moved));
}

static struct wish
read_wish(struct racer_driver *driver, const struct game_input *input)
{
	if (driver->mode == RACER_WRECKED)
		driver->spin_x = driver->spin_y = 0;

	struct wish wish = {
		.x = input_x(input) + spin_push(&driver->spin_x, input->motion_x),
		.y = input_y(input) + spin_push(&driver->spin_y, input->motion_y),
		.throttle = input->buttons & (BUTTON_A | BUTTON_POINTER),
		.boost = input->buttons & BUTTON_B,
	};

	if (input->buttons & BUTTON_POINTER) {
		wish.x = (input->pointer_x - driver->x / SUB) * 12;
		wish.y = (input->pointer_y - FINGER_GAP - driver->y / SUB) * 12;
	}
	wish.x = int_clamp(wish.x, -STICK_MAX, STICK_MAX);
	wish.y = int_clamp(wish.y, -STICK_MAX, STICK_MAX);
	return wish;
}

static void
set_speed(struct racer *racer, struct racer_driver *driver, struct wish wish,
	  struct sound_events *sounds)
{
	const bool boosting = wish.boost && driver->mode == RACER_DRIVING && driver->fuel > 0;
	const int32_t target = boosting        ? RACER_BOOST_SPEED
			       : wish.throttle ? RACER_THROTTLE_SPEED
					       : RACER_CRUISE_SPEED;

	if (boosting && !driver->boosting)
		sound_play_at(sounds, RACER_SOUND_BOOST, driver->x / SUB, 0);
	driver->boosting = boosting;
	driver->throttling = wish.throttle;
	if (driver->mode == RACER_WRECKED)
		driver->speed = int_approach(driver->speed, 0, WRECK_DRAG);
	else if (driver->fuel == 0)
		driver->speed = int_approach(driver->speed, 0, ROLLING_DRAG);
	else
		driver->speed = int_approach(driver->speed, racer_paced(racer, target),
					     boosting ? 2 * ACCELERATION : ACCELERATION);
}

static void
skid(struct racer *racer, int32_t seat, struct wish wish, struct sound_events *sounds)
{
	struct racer_driver *driver = &racer->drivers[seat];
	const bool countering = wish.x * driver->skid_side < -STICK_MAX / 3;

	driver->sideways = countering ? 0 : driver->skid_side * SKID_SPEED;
	spend_spin(&driver->spin_x, -driver->skid_side * SUB);
	if (countering && ++driver->grip >= GRIP_TO_SAVE) {
		driver->mode = RACER_DRIVING;
		core_score(&racer->core, seat, driver->swerve_ticks > 0 ? SAVE_POINTS : 0);
		effects_popup(&racer->core.effects, driver->x / SUB, driver->y / SUB - 24,
			      RAMP_TEAL, PHRASE(RACER_SAY_SAVED));
		sound_play_at(sounds, RACER_SOUND_SAVE, driver->x / SUB, 0);
	} else if (++driver->mode_ticks >= RACER_SKID_TICKS) {
		racer_crash(racer, seat, sounds);
	}
}

static void
lie_wrecked(struct racer_driver *driver)
{
	driver->sideways = int_approach(driver->sideways, 0, SUB / 16);
	if (driver->mode_ticks < RACER_WRECK_TICKS) {
		driver->mode_ticks++;
	} else if (driver->fuel > 0) {
		driver->mode = RACER_DRIVING;
		driver->shield = SHIELD_TICKS;
	}
}

static void
meet_barrier(struct racer *racer, int32_t seat, struct sound_events *sounds)
{
	struct racer_driver *driver = &racer->drivers[seat];
	const struct racer_road road = racer_road_beside(racer, driver->y);
	const int32_t room = road.half_width - RACER_CAR_WIDTH * SUB / 2;
	const int32_t side = int_sign(driver->x - road.centre);

	if (int_abs(driver->x - road.centre) <= room)
		return;
	driver->x = road.centre + side * room;
	spend_spin(&driver->spin_x, side * MOST_SPIN);
	if (driver->mode == RACER_SKIDDING && driver->skid_side == side && driver->sideways != 0) {
		racer_crash(racer, seat, sounds);
	} else if (driver->mode == RACER_DRIVING && driver->speed > RACER_TRAFFIC_SPEED) {
		driver->speed = int_approach(driver->speed, racer_paced(racer, SCRAPE_SPEED),
					     3 * ACCELERATION);
		if (racer->core.ticks % 6 != 0)
			return;
		effects_burst(&racer->core.effects, BURST_SPARKS, driver->x / SUB + side * 10,
			      driver->y / SUB - 8, RAMP_YELLOW, 14);
		sound_play_at(sounds, RACER_SOUND_SCRAPE, driver->x / SUB, 0);
	}
}

/* The eighths of a bend that the tyres follow by themselves. */
static int32_t
bend_grip(const struct racer_driver *driver)
{
	return driver->boosting ? 2 : driver->throttling ? 4 : 7;
}

/* Of two drivers, the faster moves up the field. */
static void
move(const struct racer *racer, struct racer_driver *driver, struct wish wish)
{
	const int32_t bend = racer_road_beside(racer, driver->y).centre -
			     racer_road_beside(racer, driver->y + racer->speed).centre;
	const int32_t shift = driver->mode == RACER_WRECKED ? 0 : wish.y * SHIFT_SPEED / STICK_MAX;

	spend_spin(&driver->spin_x, driver->sideways);
	spend_spin(&driver->spin_y, shift);
	driver->x += driver->sideways + bend * bend_grip(driver) / 8;
	driver->y = int_clamp(driver->y + shift + racer->speed - driver->speed, RACER_TOP_Y * SUB,
			      RACER_BOTTOM_Y * SUB);
}

static void
burn_fuel(const struct game_setup *setup, struct racer *racer, int32_t seat,
	  struct sound_events *sounds)
{
	struct racer_driver *driver = &racer->drivers[seat];
	const int32_t before = driver->fuel;
	const int32_t burn = 15 + setup->options[OPTION_DIFFICULTY] + 3 * racer_lap(racer);
	const int32_t eighths = driver->boosting ? 13 : driver->throttling ? 8 : 5;

	driver->fuel = int_max(core_in_grace(&racer->core, seat), before - burn * eighths / 8);
	if (driver->fuel < RACER_LOW_FUEL &&
	    driver->fuel / RACER_FUEL_SECOND != before / RACER_FUEL_SECOND)
		sound_play(sounds, RACER_SOUND_LOW_FUEL);
	if (driver->fuel == 0 && before > 0) {
		effects_popup(&racer->core.effects, driver->x / SUB, driver->y / SUB - 24, RAMP_RED,
			      PHRASE(RACER_SAY_NO_FUEL));
		sound_play(sounds, RACER_SOUND_EMPTY);
	}
}

static void
retire_if_dry(struct racer *racer, int32_t seat)
{
	struct racer_driver *driver = &racer->drivers[seat];

	if (driver->fuel > 0 || driver->speed > 0) {
		driver->parked_ticks = 0;
		return;
	}
	if (driver->parked_ticks == 0 && core_player_count(&racer->core) == 1)
		effects_banner(&racer->core.effects, PARKED_TICKS, PHRASE(RACER_SAY_NO_FUEL),
			       PHRASE(RACER_SAY_PLACE_OF, driver->place, racer_field_size(racer)));
	if (++driver->parked_ticks == PARKED_TICKS)
		racer->core.seats[seat].phase = SEAT_OUT;
}

static void
note_habits(struct racer *racer, int32_t seat)
{
	struct racer_driver *driver = &racer->drivers[seat];
	const int32_t across = racer_road_across(racer_road_beside(racer, driver->y), driver->x);
	const bool dawdling =
		!driver->throttling && !driver->boosting && driver->fuel > 3 * RACER_LOW_FUEL;

	COUNT_DOWN(driver->swerve_ticks);
	if (int_abs(across - driver->settled_across) > SWERVE_UNITS) {
		driver->settled_across = across;
		driver->swerve_ticks =
			driver->mode == RACER_DRIVING && !driver->shield ? SWERVE_TICKS : 0;
	}
	driver->dawdle_ticks =
		(uint16_t)(dawdling ? (driver->dawdle_ticks + 1) % (3 * DAWDLE_TICKS) : 0);
	if (driver->dawdle_ticks > DAWDLE_TICKS &&
	    driver->dawdle_ticks < DAWDLE_TICKS + REMINDER_TICKS &&
	    racer->core.seats[seat].used & BUTTON_DIRECTIONS)
		core_remind(&racer->core, seat, RACER_PROMPT_THROTTLE);
}

static void
score_distance(struct racer *racer, int32_t seat)
{
	struct racer_driver *driver = &racer->drivers[seat];

	driver->unscored += driver->speed;
	core_score(&racer->core, seat, driver->unscored / (PIXELS_PER_TEN_POINTS * SUB) * 10);
	driver->unscored %= PIXELS_PER_TEN_POINTS * SUB;
}

static void
lay_rubber(const struct racer *racer, struct racer_driver *driver)
{
	const bool launching = driver->speed < RACER_TRAFFIC_SPEED && driver->fuel > 0;

	for (int32_t i = RACER_TRAIL - 1; i > 0; i--) {
		driver->trail[i] = driver->trail[i - 1];
		driver->trail[i].y += racer->speed;
	}
	driver->trail[0] = (struct racer_mark){ driver->y, (int16_t)(driver->x / SUB),
						launching || driver->mode != RACER_DRIVING };
}

void
racer_driver_tick(const struct game_setup *setup, struct racer *racer, int32_t seat,
		  const struct game_input *input, struct sound_events *sounds)
{
	struct racer_driver *driver = &racer->drivers[seat];
	const struct wish wish = read_wish(driver, input);

	if (driver->mode == RACER_SKIDDING)
		skid(racer, seat, wish, sounds);
	else if (driver->mode == RACER_WRECKED)
		lie_wrecked(driver);
	else
		driver->sideways = int_approach(
			driver->sideways, racer_paced(racer, STEER_SPEED) * wish.x / STICK_MAX,
			racer_paced(racer, STEER_GRIP));
	move(racer, driver, wish);
	set_speed(racer, driver, wish, sounds);
	meet_barrier(racer, seat, sounds);
	lay_rubber(racer, driver);
	score_distance(racer, seat);
	burn_fuel(setup, racer, seat, sounds);
	note_habits(racer, seat);
	retire_if_dry(racer, seat);

	COUNT_DOWN(driver->bump_ticks);
	COUNT_DOWN(driver->shield);
	if (driver->chain_ticks > 0 && --driver->chain_ticks == 0)
		driver->chain = 0;
}
