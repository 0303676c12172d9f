#include "games/kit/core.h"

#include <string.h>

#include "base/fixed.h"
#include "base/random.h"

#define MAX_LIVES 9
#define FORGIVEN_TICKS SECONDS(2)
#define REMINDER_TICKS (GAME_HZ / 2)
#define PROMPT_TICKS SECONDS(20) /* someone who does without a control is then left in peace */

const char *const game_difficulty_names[] = { WORDS("easy"), WORDS("normal"), WORDS("hard"),
					      nullptr };

static void
seat_enter(const struct game_setup *setup, struct game_core *core, int32_t index)
{
	struct game_seat *seat = &core->seats[index];

	*seat = (struct game_seat){ .phase = SEAT_PLAYING,
				    .held = seat->held,
				    .lives = (uint8_t)int_clamp(setup->options[OPTION_LIVES], 1,
								MAX_LIVES) };
}

void
core_start(const struct game *game, const struct game_setup *setup, void *state)
{
	struct game_core *core = state;

	memset(state, 0, game->state_size);
	core->random = random_seeded(setup->seed);
	core->level = (uint16_t)int_max(setup->first_level, 1);
	core->tune = 1;
	for (int32_t seat = 0; seat < game->max_players; seat++) {
		if (setup->seats >> seat & 1)
			seat_enter(setup, core, seat);
	}
	game->start(setup, state);
}

static bool
may_enter(const struct game *game, const struct game_core *core, int32_t seat, uint16_t flags)
{
	if (core->phase == GAME_FINISHED || core_playing(core, seat))
		return false;
	if (core->seats[seat].phase == SEAT_OUT)
		return (flags & INPUT_CONTINUE) && game->continues;
	return (flags & INPUT_JOIN) && game->joins_mid_game && core->phase == GAME_PLAYING;
}

static uint16_t
controls_in_use(const struct game_input *input)
{
	const uint16_t touched = input->buttons & BUTTON_POINTER ? BUTTON_DIRECTIONS : 0;

	return input->buttons | touched |
	       input_towards(input->stick_x, input->stick_y, STICK_MAX / 4) |
	       input_towards(input->motion_x, input->motion_y, 0);
}

static void
age_seat(const struct game_setup *setup, struct game_seat *seat, const struct game_input *input)
{
	seat->used |= controls_in_use(input);
	seat->age = (uint16_t)int_min(seat->age + 1,
				      setup->no_losing ? GAME_GRACE_TICKS - 1 : UINT16_MAX);
	COUNT_DOWN(seat->forgiven);
	COUNT_DOWN(seat->reminder_ticks);
}

static void
take_input(const struct game *game, const struct game_setup *setup, struct game_core *core,
	   int32_t index, const struct game_input *input)
{
	struct game_seat *seat = &core->seats[index];

	seat->pressed |= input->buttons & ~seat->held;
	seat->held = input->buttons;
	age_seat(setup, seat, input);
	if (may_enter(game, core, index, input->flags)) {
		seat_enter(setup, core, index);
		core->entered |= (uint8_t)(1 << index);
		core->phase = GAME_PLAYING;
	} else if ((input->flags & INPUT_LEAVE) && core_playing(core, index)) {
		seat->phase = SEAT_OUT;
		seat->lives = 0;
		core->left |= (uint8_t)(1 << index);
	}
}

void
core_tick(const struct game *game, const struct game_setup *setup, void *state,
	  const struct game_input *inputs, struct sound_events *sounds)
{
	struct game_core *core = state;

	sounds->count = 0;
	core->ticks++;
	core->entered = 0;
	core->left = 0;
	effects_age(&core->effects);
	for (int32_t seat = 0; seat < game->max_players; seat++)
		take_input(game, setup, core, seat, &inputs[seat]);
	if (core->effects.hit_stop > 0 && !core->entered && !core->left) {
		core->effects.hit_stop--;
		return;
	}
	game->tick(setup, state, inputs, sounds);
	for (int32_t seat = 0; seat < GAME_SEATS; seat++)
		core->seats[seat].pressed = 0;
	if (core->phase == GAME_PLAYING && core_player_count(core) == 0)
		core->phase = GAME_OVER;
}

int32_t
core_player_count(const struct game_core *core)
{
	int32_t count = 0;

	for (int32_t seat = 0; seat < GAME_SEATS; seat++)
		count += core_playing(core, seat);
	return count;
}

void
core_score(struct game_core *core, int32_t seat, int32_t points)
{
	const int64_t score = (int64_t)core->seats[seat].score + points;

	if (core_playing(core, seat))
		core->seats[seat].score = score < 0                ? 0
					  : score > GAME_MAX_SCORE ? GAME_MAX_SCORE
								   : (uint32_t)score;
}

bool
core_lose_life(struct game_core *core, int32_t seat)
{
	if (core_playing(core, seat) &&
	    (core->seats[seat].lives == 0 || --core->seats[seat].lives == 0))
		core->seats[seat].phase = SEAT_OUT;
	return core_playing(core, seat);
}

bool
core_forgive(struct game_core *core, int32_t seat)
{
	if (!core_playing(core, seat) || !core_in_grace(core, seat))
		return false;
	core->seats[seat].forgiven = FORGIVEN_TICKS;
	return true;
}

bool
core_mistake(struct game_core *core, int32_t seat)
{
	return core_forgive(core, seat) || core_lose_life(core, seat);
}

void
core_remind(struct game_core *core, int32_t seat, int32_t prompt)
{
	core->seats[seat].reminder = (uint8_t)prompt;
	core->seats[seat].reminder_ticks = REMINDER_TICKS;
}

const struct game_prompt *
core_prompt(const struct game *game, const struct game_core *core, int32_t index)
{
	const struct game_seat *seat = &core->seats[index];

	if (!core_playing(core, index) || core->phase != GAME_PLAYING)
		return nullptr;
	if (seat->reminder_ticks > 0)
		return &game->prompts[seat->reminder];
	for (int32_t i = 0; i < GAME_MAX_PROMPTS; i++) {
		const struct game_prompt *prompt = &game->prompts[i];
		const int32_t overdue = seat->age - SECONDS(prompt->after_seconds);

		if (prompt->after_seconds > 0 && !(seat->used & prompt->buttons) && overdue >= 0 &&
		    overdue < PROMPT_TICKS)
			return prompt;
	}
	return nullptr;
}

void
core_gain_life(struct game_core *core, int32_t seat)
{
	if (core_playing(core, seat) && core->seats[seat].lives < MAX_LIVES)
		core->seats[seat].lives++;
}

void
sound_play_at(struct sound_events *sounds, int32_t sound, int32_t x, int32_t semitones)
{
	if (sounds->count == GAME_MAX_SOUNDS)
		return;
	sounds->events[sounds->count++] = (struct sound_event){
		.sound = (uint8_t)sound,
		.semitones = (int8_t)int_clamp(semitones, -48, 48),
		.pan = (int8_t)((int_clamp(x, 0, GAME_FIELD) - GAME_FIELD / 2) / 2),
	};
}

void
sound_play(struct sound_events *sounds, int32_t sound)
{
	sound_play_at(sounds, sound, GAME_FIELD / 2, 0);
}

static int32_t
axis(int32_t stick, uint16_t buttons, uint16_t less, uint16_t more)
{
	if (stick != 0)
		return int_max(stick, -STICK_MAX);
	return (((buttons & more) != 0) - ((buttons & less) != 0)) * STICK_MAX;
}

int32_t
input_x(const struct game_input *input)
{
	return axis(input->stick_x, input->buttons, BUTTON_LEFT, BUTTON_RIGHT);
}

int32_t
input_y(const struct game_input *input)
{
	return axis(input->stick_y, input->buttons, BUTTON_UP, BUTTON_DOWN);
}

uint16_t
input_towards(int32_t x, int32_t y, int32_t slack)
{
	return (uint16_t)((x < -slack ? BUTTON_LEFT : 0) | (x > slack ? BUTTON_RIGHT : 0) |
			  (y < -slack ? BUTTON_UP : 0) | (y > slack ? BUTTON_DOWN : 0));
}
