#include "link/rollback.h"

#include <string.h>

#define SOUND_MEMORY_TICKS 30

void
rollback_start(struct rollback *rollback, const struct game *game, const struct game_setup *setup,
	       uint32_t own_seats)
{
	memset(rollback, 0, sizeof(*rollback));
	rollback->own_seats = own_seats;
	match_start(&rollback->confirmed, game, setup, BOT_NOVICE);
	match_copy(&rollback->shown, &rollback->confirmed);
}

static struct rollback_guess *
guess_at(struct rollback *rollback, int32_t tick)
{
	return &rollback->guesses[tick % ROLLBACK_MAX_AHEAD];
}

static void
play_new_sounds(struct rollback *rollback, const struct sound_events *sounds)
{
	for (int32_t i = 0; i < sounds->count; i++) {
		struct rollback_played *played = &rollback->played[sounds->events[i].sound];

		if (played->count > 0 && rollback->shown_ticks <= played->until_tick)
			played->count--;
		else if (rollback->sounds.count < GAME_MAX_SOUNDS)
			rollback->sounds.events[rollback->sounds.count++] = sounds->events[i];
	}
}

static void
remember_played(struct rollback *rollback, const struct sound_events *sounds)
{
	for (int32_t i = 0; i < sounds->count; i++) {
		struct rollback_played *played = &rollback->played[sounds->events[i].sound];

		played->count = rollback->shown_ticks <= played->until_tick ? played->count + 1 : 1;
		played->until_tick = rollback->shown_ticks + SOUND_MEMORY_TICKS;
	}
}

static void
undo_guesses(struct rollback *rollback)
{
	if (rollback->wrong)
		return;
	rollback->wrong = true;
	for (int32_t tick = rollback->confirmed_ticks; tick < rollback->shown_ticks; tick++)
		remember_played(rollback, &guess_at(rollback, tick)->sounds);
}

void
rollback_confirm(struct rollback *rollback, struct game_input inputs[GAME_SEATS],
		 struct sound_events *sounds)
{
	const struct game_input *guessed = rollback_inputs(rollback, rollback->confirmed_ticks);

	if (rollback_ahead(rollback) == 0 || memcmp(inputs, guessed, sizeof(rollback->latest)) != 0)
		undo_guesses(rollback);
	memcpy(rollback->latest, inputs, sizeof(rollback->latest));
	match_ask_bots(&rollback->confirmed, inputs);
	match_tick(&rollback->confirmed, inputs, sounds);
	if (rollback->wrong)
		play_new_sounds(rollback, sounds);
	if (rollback_ahead(rollback) == 0)
		rollback->shown_ticks++;
	rollback->confirmed_ticks++;
}

/* The others are taken to hold what they held; a spinner or a mouse is taken to have stopped. */
static void
show_guess(struct rollback *rollback, struct rollback_guess *guess)
{
	struct game_input inputs[GAME_SEATS];

	for (int32_t seat = 0; seat < GAME_SEATS; seat++) {
		if (rollback->own_seats >> seat & 1)
			continue;
		guess->inputs[seat] = rollback->latest[seat];
		guess->inputs[seat].motion_x = guess->inputs[seat].motion_y = 0;
	}
	memcpy(inputs, guess->inputs, sizeof(inputs));
	match_ask_bots(&rollback->shown, inputs);
	match_tick(&rollback->shown, inputs, &guess->sounds);
	play_new_sounds(rollback, &guess->sounds);
}

void
rollback_repair(struct rollback *rollback)
{
	if (!rollback->wrong)
		return;
	rollback->wrong = false;
	match_copy(&rollback->shown, &rollback->confirmed);
	for (int32_t tick = rollback->confirmed_ticks; tick < rollback->shown_ticks; tick++)
		show_guess(rollback, guess_at(rollback, tick));
}

void
rollback_advance(struct rollback *rollback, const struct game_input own[GAME_SEATS])
{
	rollback_repair(rollback);

	struct rollback_guess *guess = guess_at(rollback, rollback->shown_ticks++);

	memcpy(guess->inputs, own, sizeof(guess->inputs));
	show_guess(rollback, guess);
}

void
rollback_drop_guesses(struct rollback *rollback)
{
	undo_guesses(rollback);
	rollback->shown_ticks = rollback->confirmed_ticks;
	rollback_repair(rollback);
}
