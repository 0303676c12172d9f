#include "games/bugs/bugs.h"

#include "games/bugs/art.h"

void
bugs_sound(const struct bugs_play *play, enum bugs_sound sound, struct bugs_point at,
	   int32_t semitones)
{
	const uint32_t bit = 1U << sound;

	if (play->state->sounds_now & bit)
		return;
	play->state->sounds_now |= bit;
	sound_play_at(play->sounds, sound, fixed_round(at.x), semitones);
}

void
bugs_burst(struct bugs_state *state, enum burst_kind kind, struct bugs_point at, enum ramp ramp,
	   int32_t radius)
{
	effects_burst(&state->core.effects, kind, fixed_round(at.x), fixed_round(at.y), ramp,
		      radius);
}

void
bugs_tell(struct bugs_state *state, int32_t seat, struct bugs_point at, const char *text)
{
	if (core_playing(&state->core, seat))
		effects_popup(&state->core.effects, fixed_round(at.x), fixed_round(at.y) - 12,
			      palette_seat_ramp(seat), "%s", text);
}

static void
start(const struct game_setup *setup, void *state)
{
	struct sound_events unheard = {};

	bugs_round_start(&(struct bugs_play){ setup, state, &unheard });
}

static void
take_orders(const struct bugs_play *play, int32_t seat, const struct game_input *input)
{
	const struct game_core *core = &play->state->core;

	if (play->state->colonies[seat].count == 0)
		return;
	if (core_playing(core, seat)) {
		bugs_cursor_tick(play, seat, input, core->seats[seat].pressed);
		return;
	}

	const struct game_input cpu = bugs_cpu(play, seat);

	bugs_cursor_tick(play, seat, &cpu, cpu.buttons);
}

/* A continue with nobody else in play starts the round afresh. */
static void
admit_players(const struct bugs_play *play)
{
	const struct game_core *core = &play->state->core;
	bool interrupts = false;

	for (int32_t seat = 0; seat < GAME_SEATS; seat++)
		interrupts |= core_playing(core, seat) && !core_entered(core, seat);
	if (!interrupts) {
		bugs_round_start(play);
		return;
	}
	for (int32_t seat = 0; seat < GAME_SEATS; seat++) {
		if (core_entered(core, seat))
			bugs_round_welcome(play, seat);
	}
}

static void
tick(const struct game_setup *setup, void *memory, const struct game_input *inputs,
     struct sound_events *sounds)
{
	struct bugs_state *state = memory;
	const struct bugs_play play = { setup, state, sounds };

	state->sounds_now = 0;
	if (state->core.entered)
		admit_players(&play);
	if (state->core.phase != GAME_PLAYING)
		return;
	state->first_seat = random_below(&state->core.random, GAME_SEATS);
	for (int32_t turn = 0; turn < GAME_SEATS; turn++) {
		const int32_t seat = (state->first_seat + turn) % GAME_SEATS;

		take_orders(&play, seat, &inputs[seat]);
	}
	for (int32_t turn = 0; turn < BUGS_MAX; turn++)
		bugs_bug_tick(&play, bugs_in_turn(state, turn));
	bugs_collide(&play);
	bugs_food_tick(&play);
	bugs_shots_tick(&play);
	bugs_round_tick(&play);
}

const struct game bugs_game = {
	.name = "bugs",
	.title = "Bugs",
	.goal = "Send bugs to cake to multiply, then wipe out the other colonies.",
	.rules_version = 1,
	.max_players = GAME_SEATS,
	.joins_mid_game = true,
	.continues = true,
	.links = true,
	.ramp = RAMP_GREEN,
	.options = {
		GAME_OPTION_DIFFICULTY,
		{ "time", "Seconds in a round before sudden death", 30, 600, 180, nullptr },
		{ "colonies", "The CPU takes empty seats until there are this many colonies", 2, GAME_SEATS, GAME_SEATS, nullptr },
	},
	.levels = &bugs_level_format,
	.hints = {
		{ BUTTON_UP | BUTTON_DOWN | BUTTON_LEFT | BUTTON_RIGHT, "Point at food or foe", "Touch food to fetch it" },
		{ BUTTON_A, "Send a bug there", "Touch an enemy to attack" },
	},
	.touch = { { .kind = TOUCH_POINTER } },
	.level_label = "ROUND",
	.bar_label = "COLONY",
	.gauges = { { "TIME", GAUGE_CLOCK } },
	.sounds = bugs_sounds,
	.sound_count = BUGS_SOUNDS,
	.tunes = bugs_tunes,
	.tune_count = COUNT_OF(bugs_tunes),
	.state_size = sizeof(struct bugs_state),
	.bot_memory_size = sizeof(struct bugs_bot),
	.start = start,
	.tick = tick,
	.draw = bugs_draw,
	.bot = bugs_bot,
	.logo = bugs_draw_logo,
};
