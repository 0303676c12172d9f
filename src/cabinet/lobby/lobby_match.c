/* The players see the match that is run ahead; scores and payments follow the confirmed one. */
#include <stdio.h>

#include "cabinet/lobby/lobby.h"
#include "play/match_audio.h"

void
lobby_take_seats(struct cabinet *cabinet, struct lobby *lobby)
{
	struct sitting *sitting = &cabinet->sitting;
	const struct rollback *rollback = &cabinet->link->lockstep.rollback;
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
			credits_refund(cabinet->credits, before[old].payment);
			continue;
		}

		const int32_t seat = __builtin_ctz(free_seats);

		free_seats &= free_seats - 1;
		sitting->seats[seat] = before[old];
		sitting->seats[seat].in_play = true;
		if (old == touch_seat || seat == __builtin_ctz(rollback->own_seats))
			sitting->touch_seat = seat;
	}
	sitting->started = true;
	sitting->linked_seats = rollback->own_seats;
	sitting->shown = &rollback->shown;
	lobby->gone = 0;
}

static void
announce_losses(struct cabinet *cabinet, struct lobby *lobby)
{
	const struct link_client *link = cabinet->link;
	const struct game_core *core = &link->lockstep.rollback.confirmed.state.core;
	const uint32_t lost = link->lockstep.gone & ~lobby->gone;
	char message[96];

	lobby->gone |= lost;
	for (int32_t party = 0; party < link->lobby.party_count; party++) {
		const uint32_t seats = link_lobby_seats(&link->lobby, party) & lost;

		if (seats == 0 || core->seats[__builtin_ctz(seats)].phase != SEAT_PLAYING)
			continue;
		snprintf(message, sizeof(message), "%s has left: the computer plays on",
			 link->lobby.parties[party].cabinet);
		lobby_announce(cabinet, link->lockstep.state == LOCKSTEP_ALONE
						? "The link is lost: the computer plays the others"
						: message);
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

/* It is the machine's fault, so whoever was still playing has their credit back. */
static void
call_off(struct cabinet *cabinet)
{
	for (int32_t seat = 0; seat < GAME_SEATS; seat++)
		credits_refund(cabinet->credits, seat);
	lobby_announce(cabinet, "The cabinets fell out of step, so the match is over");
}

bool
lobby_tick_match(struct cabinet *cabinet)
{
	struct sitting *sitting = &cabinet->sitting;
	const struct lockstep *lockstep = &cabinet->link->lockstep;
	const bool on_show = cabinet->screen == SCREEN_PLAY;
	struct game_input inputs[GAME_SEATS] = {};
	struct sound_events sounds;

	if (!sitting->shown)
		return false;
	if (on_show)
		sitting_inputs(cabinet, inputs);
	link_client_play(cabinet->link, inputs, &sounds);
	if (on_show)
		match_audio(sitting->shown, &sounds, &cabinet->audio);
	match_copy(&sitting->match, &lockstep->rollback.confirmed);
	sitting_account(cabinet, &sitting->match);
	announce_losses(cabinet, cabinet->states[SCREEN_LOBBY]);
	if (lockstep->state == LOCKSTEP_DIVERGED)
		call_off(cabinet);
	if (lockstep_over(lockstep) || !anyone_in_play(sitting))
		sitting->shown = nullptr;
	return sitting->shown != nullptr;
}
