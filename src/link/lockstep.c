#include "link/lockstep.h"

#include <string.h>
#include <sys/param.h>

#include "base/maths.h"

#define FULL_SPEED_AHEAD 24 /* ticks; further ahead the game runs at half speed */
#define MARGIN_US LINK_MS(8)
#define SLACK_US LINK_MS(13) /* over half a tick, so that a correction is not then undone */
#define OFFSET_SMOOTHING 32
#define MAX_OFFSET_STEP_US LINK_MS(60)

void
lockstep_start(struct lockstep *lockstep, const struct game *game, const struct game_setup *setup,
	       uint32_t own_seats)
{
	memset(lockstep, 0, sizeof(*lockstep));
	lockstep->tick_limit = LINK_MAX_TICK - 1;
	rollback_start(&lockstep->rollback, game, setup, own_seats);
}

bool
lockstep_over(const struct lockstep *lockstep)
{
	return lockstep->state == LOCKSTEP_DIVERGED ||
	       lockstep->rollback.confirmed.state.core.phase != GAME_PLAYING ||
	       lockstep->rollback.confirmed_ticks >= lockstep->tick_limit;
}

static void
confirm(struct lockstep *lockstep, struct game_input inputs[GAME_SEATS])
{
	struct rollback *rollback = &lockstep->rollback;
	struct sound_events sounds;

	rollback_confirm(rollback, inputs, &sounds);
	if (rollback->confirmed_ticks % LINK_CHECK_TICKS == 0) {
		lockstep->hash_tick = rollback->confirmed_ticks;
		lockstep->hash = match_hash(&rollback->confirmed);
	}
	if (lockstep->on_tick)
		lockstep->on_tick(lockstep->context, &rollback->confirmed, inputs, &sounds);
	if (lockstep_over(lockstep))
		rollback_drop_guesses(rollback);
}

/* Flags from the network are ignored, so that nobody can join or continue by sending one. */
static void
take_turn(struct lockstep *lockstep, const struct link_turn *turn)
{
	struct game_input inputs[GAME_SEATS];

	lockstep->gone = turn->gone;
	for (int32_t seat = 0; seat < GAME_SEATS; seat++) {
		inputs[seat] = turn->inputs[seat];
		inputs[seat].flags = 0;
		if (turn->gone >> seat & 1)
			inputs[seat] = (struct game_input){ .flags = INPUT_BOT };
	}
	confirm(lockstep, inputs);
}

void
lockstep_go_alone(struct lockstep *lockstep)
{
	struct rollback *rollback = &lockstep->rollback;
	struct game_input inputs[GAME_SEATS];

	if (lockstep->state != LOCKSTEP_LINKED || lockstep_over(lockstep))
		return;
	/* What the players have been shown stands, so that the picture does not jump. */
	rollback_repair(rollback);
	while (rollback_ahead(rollback) > 0) {
		memcpy(inputs, rollback_inputs(rollback, rollback->confirmed_ticks),
		       sizeof(inputs));
		confirm(lockstep, inputs);
	}
	lockstep->state = LOCKSTEP_ALONE;
	lockstep->gone = rollback->confirmed.setup.seats & ~rollback->own_seats;
}

/* The offset is smoothed, since one slow packet means little, but a big drop is taken at once. */
static void
follow_relay_time(struct lockstep *lockstep, int64_t offset_us)
{
	const int64_t error_us = offset_us - lockstep->offset_us;

	if (!lockstep->has_offset || error_us < -MAX_OFFSET_STEP_US)
		lockstep->offset_us = offset_us;
	else
		lockstep->offset_us += MIN(error_us, MAX_OFFSET_STEP_US) / OFFSET_SMOOTHING;
	lockstep->has_offset = true;
}

void
lockstep_take_turns(struct lockstep *lockstep, const struct message *message)
{
	if (lockstep->state != LOCKSTEP_LINKED || lockstep_over(lockstep))
		return;
	if (message->turns.has_offset)
		follow_relay_time(lockstep, message->turns.offset_us);
	lockstep->next_input = message->turns.next_input;
	for (int32_t i = 0; i < message->tick_count && !lockstep_over(lockstep); i++)
		if (message->first_tick + i == lockstep->rollback.confirmed_ticks)
			take_turn(lockstep, &message->ticks[i]);
	if (message->turns.verdict == VERDICT_DROPPED)
		lockstep_go_alone(lockstep);
	if (message->turns.verdict == VERDICT_DIVERGED) {
		lockstep->state = LOCKSTEP_DIVERGED;
		rollback_drop_guesses(&lockstep->rollback);
	}
}

/* Each input is timed to reach the relay just before its turn is due. */
static int32_t
ticks_due(struct lockstep *lockstep, int64_t now_us)
{
	const struct rollback *rollback = &lockstep->rollback;
	const int64_t late_us =
		now_us + lockstep->offset_us + MARGIN_US - LINK_TICK_US(rollback->shown_ticks);

	if (!lockstep->has_offset || late_us < -SLACK_US)
		return 0;
	if (rollback_ahead(rollback) >= FULL_SPEED_AHEAD) {
		lockstep->skipped_last = !lockstep->skipped_last;
		return !lockstep->skipped_last;
	}
	return late_us > SLACK_US ? 2 : 1;
}

static int16_t
add_motion(int16_t a, int16_t b)
{
	return (int16_t)int_clamp(a + b, INT16_MIN, INT16_MAX);
}

/* A tap or a spin in a frame with no tick goes into the next. */
static void
add_to_pending(struct lockstep *lockstep, const struct game_input own[GAME_SEATS])
{
	for (int32_t seat = 0; seat < GAME_SEATS; seat++) {
		struct game_input *pending = &lockstep->pending[seat];
		const struct game_input before =
			lockstep->rollback.shown_ticks > 0 ? *pending : (struct game_input){};
		const uint16_t spent = lockstep->rollback.shown.state.core.seats[seat].held;

		if (!(lockstep->rollback.own_seats >> seat & 1))
			continue;
		*pending = own[seat];
		pending->flags = 0;
		pending->buttons |= before.buttons & ~spent;
		pending->motion_x = add_motion(before.motion_x, pending->motion_x);
		pending->motion_y = add_motion(before.motion_y, pending->motion_y);
	}
}

static void
advance(struct lockstep *lockstep, int32_t ticks)
{
	for (int32_t i = 0; i < ticks; i++) {
		rollback_advance(&lockstep->rollback, lockstep->pending);
		for (int32_t seat = 0; seat < GAME_SEATS; seat++)
			lockstep->pending[seat].motion_x = lockstep->pending[seat].motion_y = 0;
	}
	if (ticks > 0)
		memset(lockstep->pending, 0, sizeof(lockstep->pending));
}

static void
play_alone(struct lockstep *lockstep)
{
	struct link_turn turn = { .gone = (uint16_t)lockstep->gone };

	memcpy(turn.inputs, lockstep->pending, sizeof(turn.inputs));
	memset(lockstep->pending, 0, sizeof(lockstep->pending));
	take_turn(lockstep, &turn);
}

void
lockstep_play(struct lockstep *lockstep, const struct game_input own[GAME_SEATS], int64_t now_us)
{
	if (rollback_ahead(&lockstep->rollback) == ROLLBACK_MAX_AHEAD)
		lockstep_go_alone(lockstep);
	if (lockstep_over(lockstep))
		return;
	add_to_pending(lockstep, own);
	if (lockstep->state == LOCKSTEP_ALONE)
		play_alone(lockstep);
	else
		advance(lockstep, ticks_due(lockstep, now_us));
	rollback_repair(&lockstep->rollback);
}

void
lockstep_write_inputs(const struct lockstep *lockstep, int64_t now_us, struct message *message)
{
	const struct rollback *rollback = &lockstep->rollback;

	message->kind = MESSAGE_INPUTS;
	message->inputs = (struct link_inputs){ now_us, lockstep->hash, lockstep->hash_tick,
						rollback->confirmed_ticks };
	message->first_tick = MAX(lockstep->next_input, rollback->confirmed_ticks);
	message->tick_count =
		int_clamp(rollback->shown_ticks - message->first_tick, 0, MESSAGE_MAX_TURNS);
	for (int32_t i = 0; i < message->tick_count; i++) {
		const struct game_input *inputs =
			rollback_inputs(rollback, message->first_tick + i);

		message->ticks[i] = (struct link_turn){};
		for (int32_t seat = 0; seat < GAME_SEATS; seat++)
			if (rollback->own_seats >> seat & 1)
				message->ticks[i].inputs[seat] = inputs[seat];
	}
}
