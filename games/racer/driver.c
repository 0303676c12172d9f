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
	};
}

/* What the player asks for, from whichever control is in use. */
struct wish {
	int32_t x, y; /* -STICK_MAX to STICK_MAX */
	bool throttle, boost;
};

static struct wish
read_wish(const struct racer_driver *driver, const struct game_input *input)
{
	struct wish wish = {
		.x = input_x(input) + input->motion_x * 48,
		.y = input_y(input) + input->motion_y * 48,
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
	if (countering && ++driver->grip >= GRIP_TO_SAVE) {
		driver->mode = RACER_DRIVING;
		core_score(&racer->core, seat, SAVE_POINTS);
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

/* The tyres follow half of a bend by themselves. Of two drivers, the faster moves up the field. */
static void
move(const struct racer *racer, struct racer_driver *driver, struct wish wish)
{
	const int32_t bend = racer_road_beside(racer, driver->y).centre -
			     racer_road_beside(racer, driver->y + racer->speed).centre;
	const int32_t shift = driver->mode == RACER_WRECKED ? 0 : wish.y * SHIFT_SPEED / STICK_MAX;

	driver->x += driver->sideways + bend / 2;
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

	driver->fuel = int_max(0, before - (driver->boosting ? burn * 3 / 2 : burn));
	if (driver->fuel < RACER_LOW_FUEL &&
	    driver->fuel / RACER_FUEL_SECOND != before / RACER_FUEL_SECOND)
		sound_play(sounds, RACER_SOUND_LOW_FUEL);
	if (driver->fuel == 0 && before > 0) {
		effects_popup(&racer->core.effects, driver->x / SUB, driver->y / SUB - 24, RAMP_RED,
			      PHRASE(RACER_SAY_NO_FUEL));
		sound_play(sounds, RACER_SOUND_EMPTY);
	}
	if (driver->fuel == 0 && driver->speed == 0 &&
	    (driver->mode != RACER_WRECKED || driver->mode_ticks == RACER_WRECK_TICKS))
		racer->core.seats[seat].phase = SEAT_OUT;
}

static void
score_distance(struct racer *racer, int32_t seat)
{
	struct racer_driver *driver = &racer->drivers[seat];

	driver->unscored += driver->boosting ? 2 * driver->speed : driver->speed;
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

	COUNT_DOWN(driver->shield);
	if (driver->chain_ticks > 0 && --driver->chain_ticks == 0)
		driver->chain = 0;
}
