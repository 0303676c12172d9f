#include "games/racer/racer.h"

#include <string.h>

#include "base/fixed.h"
#include "games/kit/core.h"
#include "games/racer/art.h"

#define LINE_Y 160 /* where a checkpoint lies in the field as it counts */
#define CHECKPOINT_POINTS 1000
#define POINTS_PER_SPARE_SECOND 50
#define KMH_PER_PIXEL 52
#define POINTS_PER_CAR_BEHIND 100

static void
show_gauges(const struct game_setup *setup, struct racer *racer)
{
	struct game_core *core = &racer->core;
	const int32_t along = int_wrap(racer_place(racer, LINE_Y * SUB), RACER_STAGE_LENGTH);
	int32_t place = INT32_MAX;

	for (int32_t seat = 0; seat < RACER_SEATS; seat++) {
		core->seats[seat].bar =
			(uint8_t)(racer->drivers[seat].fuel * 255 / racer_tank(setup));
		if (core_playing(core, seat))
			place = int_min(place, racer->drivers[seat].place);
	}
	if (place != INT32_MAX)
		core->gauges[0] = place;
	core->gauges[1] = racer->speed * KMH_PER_PIXEL / SUB;
	core->gauges[2] = racer->ending_ticks ? 255 : along * 256 / RACER_STAGE_LENGTH;
	core->engine_hz =
		(uint16_t)(core_player_count(core) && !racer->ending_ticks ? 48 + racer->speed / 14
									   : 0);
}

static uint8_t
stage_tune(int32_t stage)
{
	return (uint8_t)(RACER_TUNE_DAY + stage / 2);
}

static void
start(const struct game_setup *setup, void *state)
{
	struct racer *racer = state;

	racer->core.level = (uint16_t)int_min(racer->core.level, RACER_LAST_STAGE);

	const int32_t stage = (racer->core.level - 1) % RACER_STAGES;

	racer->core.tune = stage_tune(stage);
	racer->distance = (stage * RACER_STAGE_LENGTH + LINE_Y) * SUB;
	if (setup->first_level == 0)
		racer->countdown = RACER_LIGHTS * RACER_LIGHT_TICKS;
	else
		racer->speed = RACER_CRUISE_SPEED;
	racer_traffic_start(setup, racer);
	racer_rivals_start(racer);
	for (int32_t seat = 0; seat < RACER_SEATS; seat++)
		if (core_playing(&racer->core, seat))
			racer_driver_enter(setup, racer, seat);
	show_gauges(setup, racer);
}

static void
count_down(struct racer *racer, struct sound_events *sounds)
{
	if (racer->countdown-- % RACER_LIGHT_TICKS == 0)
		sound_play(sounds, RACER_SOUND_READY);
	if (racer->countdown > 0)
		return;
	sound_play(sounds, RACER_SOUND_GO);
	effects_banner(&racer->core.effects, 80, PHRASE(RACER_SAY_GO),
		       PHRASE(RACER_SAY_STAGE_NAME, 0));
}

static void
pass_checkpoint(const struct game_setup *setup, struct racer *racer, struct sound_events *sounds)
{
	struct game_core *core = &racer->core;
	const int32_t stage = core->level % RACER_STAGES;

	if (core->level == RACER_LAST_STAGE) {
		racer_finish(racer, sounds);
		return;
	}
	core->level++;
	core->tune = stage_tune(stage);
	for (int32_t seat = 0; seat < RACER_SEATS; seat++) {
		struct racer_driver *driver = &racer->drivers[seat];
		const int32_t points =
			CHECKPOINT_POINTS +
			(racer_field_size(racer) - driver->place) * POINTS_PER_CAR_BEHIND +
			driver->fuel / RACER_FUEL_SECOND * POINTS_PER_SPARE_SECOND;

		if (!core_playing(core, seat))
			continue;
		core_score(core, seat, points);
		racer_driver_refuel(setup, driver, RACER_CHECKPOINT_SECONDS);
		/* The banner hides the road ahead. */
		driver->shield = SECONDS(2);
		effects_popup(&core->effects, driver->x / SUB, driver->y / SUB - 24, RAMP_YELLOW,
			      PHRASE(PHRASE_NUMBER, points));
	}
	if (stage == 0)
		effects_banner(&core->effects, 80,
			       racer_lap(racer) + 1 == RACER_LAPS
				       ? PHRASE(RACER_SAY_LAST_LAP)
				       : PHRASE(RACER_SAY_LAP, racer_lap(racer) + 1),
			       PHRASE(RACER_SAY_FASTER));
	else
		effects_banner(&core->effects, 80, PHRASE(RACER_SAY_STAGE, core->level),
			       PHRASE(RACER_SAY_STAGE_NAME, stage));
	sound_play(sounds, RACER_SOUND_CHECKPOINT);
}

/* The mean of the drivers' speeds; one who is in trouble does not hold the other back. */
static int32_t
scroll_speed(const struct racer *racer)
{
	int32_t sum = 0, count = 0, fastest = 0;

	for (int32_t seat = 0; seat < RACER_SEATS; seat++) {
		const int32_t speed = racer->drivers[seat].speed;

		if (!core_playing(&racer->core, seat))
			continue;
		fastest = int_max(fastest, speed);
		sum += int_max(speed, racer_paced(racer, RACER_CRUISE_SPEED));
		count++;
	}
	return count ? int_min(fastest, sum / count) : int_approach(racer->speed, 0, SUB / 8);
}

static void
scroll(const struct game_setup *setup, struct racer *racer, struct sound_events *sounds)
{
	const int32_t before = racer_place(racer, LINE_Y * SUB);

	racer->speed =
		racer->ending_ticks ? int_approach(racer->speed, 0, SUB / 16) : scroll_speed(racer);
	racer->travelled += racer->speed;
	racer->distance += racer->speed;

	const int32_t after = racer_place(racer, LINE_Y * SUB);
	effects_scroll(&racer->core.effects, 0, (after - before) / 2);
	if (racer_stage_at(after) != racer_stage_at(before))
		pass_checkpoint(setup, racer, sounds);
	racer->distance %= RACER_LAP_LENGTH * SUB;
}

/* Someone who paid too late to have a part in this race gets a new one. */
static void
close_race(const struct game_setup *setup, struct racer *racer)
{
	struct game_core core = racer->core;
	bool latecomer = false;

	for (int32_t seat = 0; seat < RACER_SEATS; seat++) {
		latecomer |= core_playing(&core, seat) && !core.seats[seat].won;
		if (core.seats[seat].won)
			core.seats[seat].phase = SEAT_OUT;
	}
	if (!latecomer) {
		racer->core.phase = GAME_FINISHED;
		return;
	}
	memset(racer, 0, sizeof(*racer));
	racer->core = core;
	racer->core.level = 1;
	start(setup, racer);
}

static void
tick(const struct game_setup *setup, void *state, const struct game_input *inputs,
     struct sound_events *sounds)
{
	struct racer *racer = state;

	if (racer->core.phase == GAME_FINISHED)
		return;
	for (int32_t seat = 0; seat < RACER_SEATS; seat++)
		if (core_entered(&racer->core, seat))
			racer_driver_enter(setup, racer, seat);
	if (racer->countdown > 0) {
		count_down(racer, sounds);
	} else if (racer->ending_ticks > 0) {
		scroll(setup, racer, sounds);
		racer_ending_tick(racer, sounds);
		if (racer->ending_ticks == RACER_ENDING_TICKS)
			close_race(setup, racer);
	} else {
		scroll(setup, racer, sounds);
		racer_traffic_tick(setup, racer, sounds);
		racer_rivals_tick(racer, sounds);
		for (int32_t seat = 0; seat < RACER_SEATS; seat++)
			if (core_playing(&racer->core, seat))
				racer_driver_tick(setup, racer, seat, &inputs[seat], sounds);
		racer_contact_tick(setup, racer, sounds);
	}
	show_gauges(setup, racer);
}

static const char *
stage_name([[maybe_unused]] const struct game_setup *setup, int32_t stage)
{
	return racer_stages[stage].name;
}

static const struct phrase_wording phrases[] = {
	[RACER_SAY_GO] = { .format = WORDS("GO!") },
	[RACER_SAY_STAGE] = { .format = WORDS("STAGE %d") },
	[RACER_SAY_STAGE_NAME] = { .name = stage_name },
	[RACER_SAY_LAP] = { .format = WORDS("LAP %d") },
	[RACER_SAY_FASTER] = { .format = WORDS("FASTER!") },
	[RACER_SAY_FUEL_LOST] = { .format = WORDS("FUEL -%d") },
	[RACER_SAY_FUEL_GAINED] = { .format = WORDS("FUEL +%d") },
	[RACER_SAY_NO_FUEL] = { .format = WORDS("NO FUEL") },
	[RACER_SAY_NEAR_MISS] = { .format = WORDS("CLOSE %d") },
	[RACER_SAY_SAVED] = { .format = WORDS("SAVED!") },
	[RACER_SAY_PLACE] = { .format = WORDS("PLACE %d") },
	[RACER_SAY_PLACE_OF] = { .format = WORDS("PLACE %d OF %d") },
	[RACER_SAY_LAST_LAP] = { .format = WORDS("LAST LAP") },
	[RACER_SAY_FINISH] = { .format = WORDS("FINISH!") },
};

const struct game racer_game = {
	.name = "racer",
	.title = WORDS("Racer"),
	.goal = WORDS("Pass your rivals, dodge the traffic and grab fuel to keep going."),
	.rules_version = 2,
	.scoring_version = 2,
	.max_players = RACER_SEATS,
	.joins_mid_game = true,
	.continues = true,
	.links = true,
	.looks_ahead = true,
	.ramp = RAMP_RED,
	.options = { GAME_OPTION_DIFFICULTY,
		     { "time", WORDS("Seconds of fuel in a full tank"), 30, 120, 60, nullptr } },
	.hints = { { BUTTON_UP | BUTTON_DOWN | BUTTON_LEFT | BUTTON_RIGHT, WORDS("Steer"),
		     WORDS("The car follows your finger") },
		   { BUTTON_A, WORDS("Faster, burns fuel"), WORDS("Lift your finger to save fuel") },
		   { BUTTON_B, WORDS("Boost"), WORDS("Hold BOOST for top speed") } },
	.prompts = {
		[RACER_PROMPT_STEER] = { BUTTON_LEFT | BUTTON_RIGHT, 3, WORDS("Steer"), WORDS("Slide a finger to steer") },
		[RACER_PROMPT_THROTTLE] = { BUTTON_A, 5, WORDS("Hold to overtake"), WORDS("Keep a finger down to overtake") },
		[RACER_PROMPT_BOOST] = { BUTTON_B, 20, WORDS("Hold to boost"), WORDS("Hold BOOST for top speed") },
	},
	.marks = { 12000, 20000, 36000, 80000, 160000 },
	.demos = { { 4, 2 }, { 6, 2 }, { 3, 2 } },
	.busiest_level = 2,
	.tricks = { { "centre", racer_centre_bot }, { "boost", racer_boost_bot }, { "barrier", racer_barrier_bot } },
	.touch = { { TOUCH_POINTER, 0, nullptr },
		   { TOUCH_BUTTON_RIGHT, BUTTON_B, WORDS("BOOST") } },
	.phrases = phrases,
	.level_label = WORDS("STAGE"),
	.bar_label = WORDS("FUEL"),
	.gauges = { { WORDS("PLACE"), GAUGE_NUMBER }, { WORDS("KM/H"), GAUGE_NUMBER }, { WORDS("GOAL"), GAUGE_BAR } },
	.sounds = racer_sounds,
	.sound_count = RACER_SOUND_COUNT,
	.tunes = racer_tunes,
	.tune_count = RACER_TUNE_COUNT,
	.state_size = sizeof(struct racer),
	.bot_memory_size = sizeof(struct racer_bot),
	.start = start,
	.tick = tick,
	.draw = racer_draw,
	.draw_with_ghost = racer_draw_with_ghost,
	.bot = racer_bot,
	.logo = racer_logo,
};
