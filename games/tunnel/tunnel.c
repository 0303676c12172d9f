#include "games/tunnel/tunnel.h"

#include "games/tunnel/art.h"

enum {
	GAUGE_CELLS,
	GAUGE_GOAL,
};

static void
start(const struct game_setup *setup, void *state)
{
	struct sound_events unheard = {};

	tunnel_run_begin_stage(&(struct tunnel_play){ setup, state, &unheard });
}

/* Three controls jump, and the prompt shows only one of them. */
static bool
has_yet_to_jump(const struct game_seat *seat)
{
	return !(seat->used & TUNNEL_JUMP_BUTTONS) && seat->age > SECONDS(6) &&
	       seat->age < GAME_GRACE_TICKS;
}

static void
tick(const struct game_setup *setup, void *memory, const struct game_input *inputs,
     struct sound_events *sounds)
{
	struct tunnel_state *state = memory;
	const struct tunnel_play play = { setup, state, sounds };

	if (core_entered(&state->core, 0)) {
		state->cells = state->streak = 0;
		tunnel_run_begin_stage(&play);
	}
	if (!core_playing(&state->core, 0) || state->core.phase == GAME_FINISHED)
		return;
	if (has_yet_to_jump(&state->core.seats[0]))
		core_remind(&state->core, 0, TUNNEL_PROMPT_JUMP);
	tunnel_run_tick(&play, &inputs[0]);
	state->core.gauges[GAUGE_CELLS] = state->cells;
	state->core.gauges[GAUGE_GOAL] =
		int_clamp(fixed_floor(state->runner.z) * 255 / (state->course.length - 1), 0, 255);
}

static const char *
stage_name([[maybe_unused]] const struct game_setup *setup, int32_t level)
{
	return tunnel_stage(level)->name;
}

static const char *
stage_advice([[maybe_unused]] const struct game_setup *setup, int32_t level)
{
	return tunnel_stage(level)->advice;
}

static const struct phrase_wording phrases[] = {
	[TUNNEL_SAY_STAGE] = { .name = stage_name },
	[TUNNEL_SAY_ADVICE] = { .name = stage_advice },
	[TUNNEL_SAY_LAP] = { .format = WORDS("Lap %d of %d") },
	[TUNNEL_SAY_WORTH] = { .format = WORDS("CELLS x%d") },
	[TUNNEL_SAY_CHECKPOINT] = { .format = WORDS("CHECKPOINT") },
	[TUNNEL_SAY_EXTRA_LIFE] = { .format = WORDS("EXTRA LIFE") },
	[TUNNEL_SAY_STAGE_CLEAR] = { .format = WORDS("STAGE CLEAR") },
	[TUNNEL_SAY_LAP_CLEAR] = { .format = WORDS("LAP CLEAR!") },
	[TUNNEL_SAY_HOME] = { .format = WORDS("HOME AT LAST") },
	[TUNNEL_SAY_LIVES_BONUS] = { .format = WORDS_PLURAL("%d life to spare",
							    "%d lives to spare") },
	[TUNNEL_SAY_NO_FALLS] = { .format = WORDS("No falls: double bonus") },
	[TUNNEL_SAY_BONUS] = { .format = WORDS("+%d") },
};

const struct game tunnel_game = {
	.name = "tunnel",
	.title = WORDS("Tunnel"),
	.goal = WORDS("Turn the tunnel and jump the holes to reach the far end."),
	.rules_version = 3,
	.scoring_version = 3,
	.max_players = 1,
	.continues = true,
	.takes_turns = true,
	.fills_canvas = true,
	.desk_keys = true,
	.ramp = RAMP_PURPLE,
	.options = { GAME_OPTION_DIFFICULTY, GAME_OPTION_LIVES(3) },
	.hints = {
		{ BUTTON_LEFT | BUTTON_RIGHT, WORDS("Turn the tunnel"), WORDS("Arrows turn the tunnel") },
		{ BUTTON_A, WORDS("Jump"), WORDS("JUMP clears the holes") },
	},
	.prompts = {
		[TUNNEL_PROMPT_JUMP] = { BUTTON_A, 0, WORDS("Jump"), WORDS("JUMP clears the holes") },
		[TUNNEL_PROMPT_TURN] = { BUTTON_LEFT | BUTTON_RIGHT, 3, WORDS("Turn the tunnel"), WORDS("Arrows turn the tunnel") },
	},
	.marks = { 10000, 60000, 110000, 250000, 600000 },
	.demos = { { 5, 1 }, { 10, 1 }, { 6, 1 } },
	.busiest_level = 1,
	.tricks = { { "hop", tunnel_trick_hop }, { "spiral", tunnel_trick_spiral } },
	.touch = {
		{ TOUCH_BUTTON_LEFT, BUTTON_LEFT, WORDS("LEFT") },
		{ TOUCH_BUTTON_LEFT, BUTTON_RIGHT, WORDS("RIGHT") },
		{ TOUCH_BUTTON_RIGHT, BUTTON_A, WORDS("JUMP") },
	},
	.phrases = phrases,
	.level_label = WORDS("STAGE"),
	.life_icon = &tunnel_life_icon,
	.gauges = { [GAUGE_CELLS] = { WORDS("CELLS"), GAUGE_NUMBER }, [GAUGE_GOAL] = { WORDS("GOAL"), GAUGE_BAR } },
	.sounds = tunnel_sounds,
	.sound_count = TUNNEL_SOUNDS,
	.tunes = tunnel_tunes,
	.tune_count = TUNNEL_TUNES,
	.state_size = sizeof(struct tunnel_state),
	.bot_memory_size = sizeof(struct tunnel_bot),
	.start = start,
	.tick = tick,
	.draw = tunnel_draw,
	.draw_with_ghost = tunnel_draw_with_ghost,
	.bot = tunnel_bot,
	.logo = tunnel_draw_logo,
};
