#include "games/bricks/bricks.h"

#include "games/bricks/art.h"

#define FIRST_EXTRA_LIFE 20000
#define EXTRA_LIFE_EVERY 60000

void
bricks_sound(const struct bricks_play *play, enum bricks_sound sound, int32_t x, int32_t semitones)
{
	struct bricks_state *state = play->state;
	const uint32_t bit = 1U << sound;

	if ((state->sounds_now | state->sounds_before) & bit)
		return;
	state->sounds_now |= bit;
	sound_play_at(play->sounds, sound, fixed_round(x), semitones);
}

void
bricks_burst(struct bricks_state *state, enum burst_kind kind, int32_t x, int32_t y, enum ramp ramp,
	     int32_t radius)
{
	effects_burst(&state->core.effects, kind, fixed_round(x), fixed_round(y), ramp, radius);
}

void
bricks_award(struct bricks_state *state, int32_t seat, int32_t points, int32_t x, int32_t y)
{
	core_score(&state->core, seat, points);
	effects_popup(&state->core.effects, fixed_round(x), fixed_round(y), RAMP_YELLOW,
		      PHRASE(PHRASE_NUMBER, points));
}

static void
give_earned_life(const struct bricks_play *play, int32_t seat)
{
	struct game_core *core = &play->state->core;
	struct bricks_paddle *paddle = &play->state->paddles[seat];

	if (core->seats[seat].score < FIRST_EXTRA_LIFE + paddle->lives_earned * EXTRA_LIFE_EVERY)
		return;
	paddle->lives_earned++;
	core_gain_life(core, seat);
	effects_popup(&core->effects, BRICKS_MIDDLE, BRICKS_PADDLE_TOP - 30,
		      palette_seat_ramp(seat), PHRASE(BRICKS_SAY_EXTRA_LIFE));
	bricks_sound(play, BRICKS_SOUND_LIFE, paddle->x, 0);
}

static void
tick_seat(const struct bricks_play *play, int32_t seat, const struct game_input *input)
{
	struct bricks_state *state = play->state;

	if (core_entered(&state->core, seat))
		bricks_paddle_welcome(play, seat);
	if (!core_playing(&state->core, seat)) {
		bricks_balls_remove(state, seat);
		return;
	}
	give_earned_life(play, seat);
	bricks_paddle_tick(play, seat, input);
}

static void
start(const struct game_setup *setup, void *state)
{
	struct sound_events unheard = {};
	const struct bricks_play play = { setup, state, &unheard };

	play.state->core.level = (uint16_t)int_min(play.state->core.level, BRICKS_LAST_STAGE);
	bricks_stage_start(&play);
	for (int32_t seat = 0; seat < BRICKS_SEATS; seat++) {
		if (core_playing(&play.state->core, seat))
			bricks_paddle_welcome(&play, seat);
	}
}

static void
tick(const struct game_setup *setup, void *memory, const struct game_input *inputs,
     struct sound_events *sounds)
{
	struct bricks_state *state = memory;
	const struct bricks_play play = { setup, state, sounds };

	state->sounds_before = state->sounds_now;
	state->sounds_now = 0;
	if (state->core.phase == GAME_FINISHED)
		return;
	for (int32_t seat = 0; seat < BRICKS_SEATS; seat++)
		tick_seat(&play, seat, &inputs[seat]);
	if (core_player_count(&state->core) > 0)
		bricks_stage_tick(&play);
}

static const char *
capsule_name([[maybe_unused]] const struct game_setup *setup, int32_t kind)
{
	return bricks_capsule_styles[kind].name;
}

static const struct phrase_wording phrases[] = {
	[BRICKS_SAY_CHAIN] = { .format = WORDS("CHAIN %d") },
	[BRICKS_SAY_CAPSULE] = { .name = capsule_name },
	[BRICKS_SAY_EXTRA_LIFE] = { .format = WORDS("EXTRA LIFE") },
	[BRICKS_SAY_CLEAR] = { .format = WORDS("CLEAR!") },
	[BRICKS_SAY_SHORT_CUT] = { .format = WORDS("SHORT CUT") },
	[BRICKS_SAY_VICTORY] = { .format = WORDS("VICTORY!") },
	[BRICKS_SAY_BONUS] = { .format = WORDS("BONUS %d") },
};

const struct game bricks_game = {
	.name = "bricks",
	.title = WORDS("Bricks"),
	.goal = WORDS("Keep the ball in play and smash every brick."),
	.rules_version = 2,
.scoring_version = 2,
	.max_players = BRICKS_SEATS,
	.joins_mid_game = true,
	.continues = true,
	.links = true,
	.ramp = RAMP_BLUE,
	.options = { GAME_OPTION_DIFFICULTY, GAME_OPTION_LIVES(3) },
	.levels = &bricks_level_format,
	.hints = {
		{ BUTTON_LEFT | BUTTON_RIGHT, WORDS("Move the paddle"), WORDS("Slide to move the paddle") },
		{ BUTTON_A, WORDS("Serve or fire"), WORDS("Lift to serve, hold to fire") },
	},
	.switch_drives = WORDS("Chase the ball"),
	.prompts = {
		[BRICKS_PROMPT_MOVE] = { BUTTON_LEFT | BUTTON_RIGHT, 2, WORDS("Move the paddle"), WORDS("Slide to move the paddle") },
		[BRICKS_PROMPT_SERVE] = { BUTTON_A, 0, WORDS("Serve"), WORDS("Lift your finger to serve") },
		[BRICKS_PROMPT_FIRE] = { BUTTON_A, 0, WORDS("Fire the laser"), WORDS("Keep a finger down to fire") },
	},
	.marks = { 6000, 11000, 25000, 70000, 200000 },
	.demos = { { 15, 2 }, { 12, 2 }, { 25, 2 } },
	.busiest_level = 25,
	.tricks = { { "sweep", bricks_sweep_bot }, { "shiver", bricks_shiver_bot }, { "chase", bricks_chase_bot } },
	.touch = { { .kind = TOUCH_POINTER } },
	.phrases = phrases,
	.level_label = WORDS("STAGE"),
	.bar_label = WORDS("POWER"),
	.life_icon = &bricks_life_icon,
	.gauges = { { WORDS("BRICKS"), GAUGE_NUMBER } },
	.sounds = bricks_sounds,
	.sound_count = BRICKS_SOUNDS,
	.tunes = bricks_tunes,
	.tune_count = COUNT_OF(bricks_tunes),
	.state_size = sizeof(struct bricks_state),
	.bot_memory_size = sizeof(struct bricks_bot),
	.start = start,
	.tick = tick,
	.draw = bricks_draw,
	.bot = bricks_bot,
	.logo = bricks_draw_logo,
};
