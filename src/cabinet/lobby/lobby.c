#include "cabinet/lobby/lobby.h"

#include <string.h>

#define LEAD_IN_MS 2000
#define LONE_PATIENCE_TICKS SECONDS(2) /* for a relay that does not answer */
#define PATIENCE_TICKS SECONDS(3)      /* time for a LAN to choose another relay */
#define LONGEST_WAIT_TICKS SECONDS(45) /* with an `autoplay --linked` that wants more cabinets */
#define REFUSAL_TICKS SECONDS(8)
#define MESSAGE_TICKS SECONDS(6)
#define BEEP_SECONDS 3
#define UNWATCHED_SECONDS 5 /* a selector left this long turns to the game that is waiting */

static int32_t
players_here(const struct sitting *sitting)
{
	int32_t players = 0;

	for (int32_t seat = 0; seat < GAME_SEATS; seat++)
		players += sitting->seats[seat].player != SITTING_NOBODY;
	return players;
}

bool
lobby_is_wanted(const struct cabinet *cabinet)
{
	const struct sitting *sitting = &cabinet->sitting;

	return cabinet->link && cabinet->link->stage != LINK_OFF && sitting->game->links &&
	       players_here(sitting) < sitting->game->max_players;
}

void
lobby_announce(struct cabinet *cabinet, const char *message)
{
	struct lobby *lobby = cabinet->states[SCREEN_LOBBY];

	cabinet_set_notice(cabinet, NOTICE_LINK, message);
	lobby->message_ticks = message ? MESSAGE_TICKS : 0;
}

static void
lobby_enter(struct cabinet *cabinet, void *state)
{
	const struct game *game = cabinet->sitting.game;

	*(struct lobby *)state = (struct lobby){ .stage = LINK_JOINING };
	lobby_announce(cabinet, nullptr);
	link_client_join(cabinet->link, &(struct link_offer){
						.game = game,
						.setup = cabinet_game_setup(cabinet, game, 0),
						.cabinet = cabinet->settings->cabinet.name,
						.players = players_here(&cabinet->sitting),
						.lead_in_ms = LEAD_IN_MS,
					});
}

static void
play_alone(struct cabinet *cabinet)
{
	link_client_leave(cabinet->link);
	sitting_start(cabinet);
	screen_show(cabinet, SCREEN_PLAY);
}

static void
give_up(struct cabinet *cabinet)
{
	link_client_leave(cabinet->link);
	cabinet_sound(cabinet, CABINET_SOUND_BACK);
	sitting_close(cabinet);
}

static bool
chosen(const struct cabinet *cabinet, enum lobby_button button)
{
	const struct panel *panel = &cabinet->panel;
	const bool seated = sitting_seat_of(&cabinet->sitting, panel->menu.seat) != SITTING_NOBODY;

	return panel_tapped(panel, lobby_button(cabinet, button)) ||
	       (seated && (button == LOBBY_GO ? panel->menu.confirm : panel->menu.cancel));
}

static void
admit_players(struct cabinet *cabinet, const struct lobby *lobby)
{
	struct link_client *link = cabinet->link;
	const struct link_party *ours = &link->lobby.parties[link->lobby.own_party];
	const int32_t elsewhere = link_lobby_players(&link->lobby) - ours->players;

	for (int32_t player = 0; player < CONTROL_SEATS; player++)
		if (panel_pressed(&cabinet->panel, player, CONTROL_START) &&
		    sitting_seat_of(&cabinet->sitting, player) == SITTING_NOBODY &&
		    elsewhere + players_here(&cabinet->sitting) <
			    cabinet->sitting.game->max_players &&
		    sitting_buy_in(cabinet, player))
			link_client_change_party(link, players_here(&cabinet->sitting),
						 lobby->ready);
}

static void
count_down(struct cabinet *cabinet, struct lobby *lobby)
{
	const struct link_lobby *room = &cabinet->link->lobby;
	const int32_t seconds = int_min((int32_t)(room->ms_left / 1000) + 1, 99);

	if (seconds != lobby->seconds_left && seconds <= BEEP_SECONDS)
		cabinet_sound(cabinet, CABINET_SOUND_COUNTDOWN);
	if (room->party_count > 1 && !lobby->had_company)
		cabinet_sound(cabinet, CABINET_SOUND_CREDIT);
	lobby->seconds_left = seconds;
	lobby->had_company = room->party_count > 1;
}

static void
wait_for_relay(struct cabinet *cabinet, const struct lobby *lobby)
{
	if (!lobby->had_company && lobby->stage_ticks >= LONE_PATIENCE_TICKS) {
		play_alone(cabinet);
		lobby_announce(cabinet, "The link does not answer, so you play alone");
	} else if (lobby->stage_ticks >= PATIENCE_TICKS) {
		give_up(cabinet);
		lobby_announce(cabinet, "The link was lost before the game began");
	}
}

static void
wait_for_players(struct cabinet *cabinet, struct lobby *lobby)
{
	if (chosen(cabinet, LOBBY_GO) && !lobby->ready) {
		lobby->ready = true;
		link_client_change_party(cabinet->link, players_here(&cabinet->sitting), true);
		cabinet_sound(cabinet, CABINET_SOUND_CHOOSE);
	}
	admit_players(cabinet, lobby);
	if (chosen(cabinet, LOBBY_LEAVE) ||
	    (lobby->stage == LINK_WAITING && cabinet->screen_ticks >= LONGEST_WAIT_TICKS))
		give_up(cabinet);
	else if (lobby->stage == LINK_WAITING)
		count_down(cabinet, lobby);
	else
		wait_for_relay(cabinet, lobby);
}

static void
offer_to_play_alone(struct cabinet *cabinet, const struct lobby *lobby)
{
	if (lobby->stage_ticks == 0)
		cabinet_sound(cabinet, CABINET_SOUND_DENIED);
	if (chosen(cabinet, LOBBY_GO)) {
		play_alone(cabinet);
	} else if (chosen(cabinet, LOBBY_LEAVE) || lobby->stage_ticks >= REFUSAL_TICKS) {
		give_up(cabinet);
		lobby_announce(cabinet, cabinet->link->refusal);
	}
}

static void
lead_in(struct cabinet *cabinet, struct lobby *lobby)
{
	if (!cabinet->sitting.linked_seats) {
		lobby_take_seats(cabinet, lobby);
		cabinet_sound(cabinet, CABINET_SOUND_START);
	}
	if (!lobby_tick_match(cabinet) || cabinet->link->lockstep.rollback.shown_ticks > 0)
		screen_show(cabinet, SCREEN_PLAY);
}

static void
lobby_tick(struct cabinet *cabinet, void *state)
{
	struct lobby *lobby = state;
	const enum link_stage stage =
		cabinet->sitting.linked_seats ? LINK_PLAYING : cabinet->link->stage;

	lobby->stage_ticks = stage == lobby->stage ? lobby->stage_ticks + 1 : 0;
	lobby->stage = stage;
	if (stage == LINK_JOINING || stage == LINK_WAITING) {
		cabinet->audio.tune = &cabinet_scores_tune;
		wait_for_players(cabinet, lobby);
	} else if (stage == LINK_REFUSED) {
		offer_to_play_alone(cabinet, lobby);
	} else if (stage == LINK_PLAYING) {
		lead_in(cabinet, lobby);
	} else if (stage == LINK_BROWSING) {
		/* The service menu has been open. */
		screen_show(cabinet, SCREEN_LOBBY);
	} else {
		play_alone(cabinet);
	}
}

int32_t
lobby_invitation(const struct cabinet *cabinet)
{
	const bool at_rest =
		cabinet->screen == SCREEN_SELECTOR || cabinet->screen == SCREEN_ATTRACT;

	if (!cabinet->link || !cabinet->link->notice.game[0] || !at_rest)
		return -1;
	for (int32_t offset = 0; offset < cabinet->catalogue.count; offset++) {
		const struct game *game = catalogue_entry(&cabinet->catalogue, offset).game;

		if (game && strcmp(game->name, cabinet->link->notice.game) == 0)
			return offset;
	}
	return -1;
}

static void
watch_for_invitations(struct cabinet *cabinet, struct lobby *lobby)
{
	const int32_t offset = cabinet->asleep ? -1 : lobby_invitation(cabinet);

	if (offset >= 0 && !lobby->invited && cabinet_idle_for(cabinet, UNWATCHED_SECONDS)) {
		catalogue_move(&cabinet->catalogue, offset);
		screen_show(cabinet, SCREEN_SELECTOR);
	}
	lobby->invited = offset >= 0;
}

/* The other cabinets cannot wait, so a linked match goes on behind a menu. */
static void
lobby_watch(struct cabinet *cabinet, void *state)
{
	struct lobby *lobby = state;
	struct sitting *sitting = &cabinet->sitting;

	if (!cabinet->link)
		return;
	if (lobby->message_ticks > 0 && --lobby->message_ticks == 0)
		lobby_announce(cabinet, nullptr);
	watch_for_invitations(cabinet, lobby);
	cabinet->link->occupied = cabinet->asleep || cabinet->screen == SCREEN_PROGRAM ||
				  (sitting->active && sitting->started);
	if (!sitting->active || cabinet->screen == SCREEN_GAMEOVER)
		sitting->shown = nullptr;
	if (!sitting->shown && link_client_engaged(cabinet->link))
		link_client_leave(cabinet->link);
	if (sitting->shown && cabinet->screen != SCREEN_PLAY)
		lobby_tick_match(cabinet);
}

const struct screen lobby_screen = {
	.name = "lobby",
	.state_size = sizeof(struct lobby),
	.enter = lobby_enter,
	.tick = lobby_tick,
	.draw = lobby_draw,
	.watch = lobby_watch,
	.overlay = lobby_draw_invitation,
};
