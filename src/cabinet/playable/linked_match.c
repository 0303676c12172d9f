/* The players see the match that is run ahead; scores and payments follow the confirmed one. */
#include <stdio.h>

#include "base/words.h"
#include "cabinet/playable/local_match.h"
#include "cabinet/screen.h"
#include "link/client.h"
#include "play/match_audio.h"

/* Gives the players here the seats that the relay has given them. */
static void
start(struct context *context)
{
	struct sitting *sitting = &context->sitting;
	const struct rollback *rollback = &context->link->lockstep.rollback;
	const int32_t touch_seat = sitting->touch_seat;
	struct sitting_seat before[GAME_SEATS];
	uint32_t free_seats = rollback->own_seats;

	for (int32_t seat = 0; seat < GAME_SEATS; seat++) {
		before[seat] = sitting->seats[seat];
		sitting->seats[seat] = (struct sitting_seat){ .player = SITTING_NOBODY };
	}
	for (int32_t old = 0; old < GAME_SEATS; old++) {
		if (before[old].player == SITTING_NOBODY)
			continue;
		/* Another cabinet may have taken the last seat as this player paid for it. */
		if (free_seats == 0) {
			credits_refund(context->credits, before[old].payment);
			continue;
		}

		const int32_t seat = __builtin_ctz(free_seats);

		free_seats &= free_seats - 1;
		sitting->seats[seat] = before[old];
		if (old == touch_seat || seat == __builtin_ctz(rollback->own_seats))
			sitting->touch_seat = seat;
	}
	sitting->linked_seats = rollback->own_seats;
	sitting->shown = &rollback->shown;
}

#define HAS_LEFT WORDS("%s has left: the computer plays on")

static void
announce_losses(struct context *context)
{
	const struct link_client *link = context->link;
	const struct game_core *core = &link->lockstep.rollback.confirmed.state.core;
	const uint32_t lost = link->lockstep.gone & ~context->sitting.lost_seats;
	char message[192];

	context->sitting.lost_seats |= lost;
	for (int32_t party = 0; party < link->lobby.party_count; party++) {
		const uint32_t seats = link_lobby_seats(&link->lobby, party) & lost;

		if (seats == 0 || core->seats[__builtin_ctz(seats)].phase != SEAT_PLAYING)
			continue;
		if (link->lockstep.state == LOCKSTEP_ALONE) {
			context_announce(context,
					 WORDS("The link is lost: the computer plays the others"));
			continue;
		}
		snprintf(message, sizeof(message), HAS_LEFT, link->lobby.parties[party].cabinet);
		context_announce(context, message);
		snprintf(message, sizeof(message), words(HAS_LEFT),
			 link->lobby.parties[party].cabinet);
		context_translate_notice(context, NOTICE_LINK, message);
	}
}

static bool
anyone_in_play(const struct sitting *sitting)
{
	for (int32_t seat = 0; seat < GAME_SEATS; seat++)
		if (sitting->seats[seat].in_play)
			return true;
	return false;
}

/* The other cabinets cannot wait, so it goes on behind a menu, without the players' input. */
static enum play_state
tick(struct context *context)
{
	struct sitting *sitting = &context->sitting;
	const struct lockstep *lockstep = &context->link->lockstep;
	const bool on_show = context->screen == SCREEN_PLAY;
	struct game_input inputs[GAME_SEATS] = {};
	struct sound_events sounds;

	if (!sitting->shown)
		return sitting->ending ? local_match.tick(context) : PLAY_OVER;
	if (on_show)
		local_match_inputs(context, inputs);
	link_client_play(context->link, inputs, &sounds);
	if (on_show)
		match_audio(sitting->shown, &sounds, &context->output.audio);
	match_copy(&sitting->match, &lockstep->rollback.confirmed);

	const enum play_state state = local_match_follow_turns(context);

	announce_losses(context);
	if (!lockstep_over(lockstep) && anyone_in_play(sitting))
		return lockstep->rollback.shown_ticks > 0 ? state : PLAY_STARTING;
	sitting->shown = nullptr;
	if (lockstep->state != LOCKSTEP_DIVERGED)
		return PLAY_OVER;
	context_announce(context, WORDS("The cabinets fell out of step, so the match is over"));
	return PLAY_BROKEN;
}

static enum play_state
end(struct context *context)
{
	context->sitting.shown = nullptr;
	return PLAY_OVER;
}

const struct playable linked_match = {
	.pauses = true,
	.start = start,
	.tick = tick,
	.draw = local_match_draw,
	.period_ns = playable_cabinet_period,
	.seat_is_open = playable_no_open_seat,
	.end = end,
};
