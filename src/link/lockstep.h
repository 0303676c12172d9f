/*
 * A cabinet's side of a linked match: it takes the relay's turns, keeps the shown match at the
 * relay's pace, and says which inputs the relay still needs. Without the relay it plays on alone.
 */
#pragma once

#include "link/message.h"
#include "link/rollback.h"

enum lockstep_state {
	LOCKSTEP_LINKED,
	LOCKSTEP_ALONE, /* the relay has gone, or has dropped us: bots have the other seats */
	LOCKSTEP_DIVERGED,
};

/* Gets each confirmed tick, with the bots' moves filled in. */
typedef void lockstep_tick_fn(void *context, const struct match *match,
			      const struct game_input inputs[GAME_SEATS],
			      const struct sound_events *sounds);

struct lockstep {
	struct rollback rollback;
	enum lockstep_state state;
	int32_t tick_limit;
	uint32_t gone; /* a bit for each seat that a bot has taken */
	lockstep_tick_fn *on_tick;
	void *context;

	bool has_offset, skipped_last;
	int64_t offset_us;
	int32_t next_input, hash_tick;
	uint64_t hash;
	struct game_input pending[GAME_SEATS]; /* input not yet used by a tick */
};

void lockstep_start(struct lockstep *lockstep, const struct game *game,
		    const struct game_setup *setup, uint32_t own_seats);
void lockstep_take_turns(struct lockstep *lockstep, const struct message *message);
/* Once a frame, with inputs by seat. To keep pace it may tick 0 or 2 times instead of once. */
void lockstep_play(struct lockstep *lockstep, const struct game_input own[GAME_SEATS],
		   int64_t now_us);
void lockstep_write_inputs(const struct lockstep *lockstep, int64_t now_us,
			   struct message *message);
void lockstep_go_alone(struct lockstep *lockstep);

/* The confirmed game has ended, reached the tick limit or diverged; the shown one is the same. */
bool lockstep_over(const struct lockstep *lockstep);
