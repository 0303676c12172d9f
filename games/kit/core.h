/* The rules that all games share: seats, lives, scores, sounds and reading a stick. */
#pragma once

#include "base/words.h"
#include "games/game.h"

void core_start(const struct game *game, const struct game_setup *setup, void *state);

/*
 * One tick of any game. Before game->tick it counts the tick, ages the effects, notes each seat's
 * buttons and acts on the flags: a seat that joins or continues is playing, with no score and full
 * lives, and has its bit in `entered`. Afterwards, a game with no seat playing is over.
 */
void core_tick(const struct game *game, const struct game_setup *setup, void *state,
	       const struct game_input *inputs, struct sound_events *sounds);

static inline bool
core_playing(const struct game_core *core, int32_t seat)
{
	return core->seats[seat].phase == SEAT_PLAYING;
}
static inline bool
core_entered(const struct game_core *core, int32_t seat)
{
	return (core->entered >> seat) & 1;
}
int32_t core_player_count(const struct game_core *core);

/* Stops at GAME_MAX_SCORE. A seat that is out scores nothing. */
void core_score(struct game_core *core, int32_t seat, int32_t points);
/* Takes a life; with the last one the seat is out. Returns whether it still plays. */
bool core_lose_life(struct game_core *core, int32_t seat);
/* Whether the seat's credit is still too young to end. */
static inline bool
core_in_grace(const struct game_core *core, int32_t seat)
{
	return core->seats[seat].age < GAME_GRACE_TICKS;
}
/* Returns whether a mistake is free, as it is in the grace. If so, the HUD says it. */
bool core_forgive(struct game_core *core, int32_t seat);
/* Takes a life unless the mistake is free. Returns whether the seat still plays. */
bool core_mistake(struct game_core *core, int32_t seat);
void core_gain_life(struct game_core *core, int32_t seat);

/* Shows one of the game's prompts for a moment, used or not. Call it on each tick of need. */
void core_remind(struct game_core *core, int32_t seat, int32_t prompt);
/* What the seat should be told now, or nullptr. */
const struct game_prompt *core_prompt(const struct game *game, const struct game_core *core,
				      int32_t index);

/* Lets the next player have a go. The game must be safe to walk up to, as after a lost life. */
static inline void
core_end_turn(struct game_core *core)
{
	core->turns++;
}

void sound_play(struct sound_events *sounds, int32_t sound);
/* Panned by `x` in the field, and transposed. */
void sound_play_at(struct sound_events *sounds, int32_t sound, int32_t x, int32_t semitones);

/* From -STICK_MAX to STICK_MAX: the analogue stick if it is pushed, else the direction buttons. */
int32_t input_x(const struct game_input *input);
int32_t input_y(const struct game_input *input);
/* For bots: the direction buttons for an offset, ignoring up to `slack` on each axis. */
uint16_t input_towards(int32_t x, int32_t y, int32_t slack);
