#include "cabinet/lobby/lobby.h"

#include <string.h>

#include "base/words.h"

#define LEAD_IN_MS 2000
#define LONE_PATIENCE_TICKS SECONDS(2) /* for a relay that does not answer */
#define PATIENCE_TICKS SECONDS(3)      /* time for a LAN to choose another relay */
#define LONGEST_WAIT_TICKS SECONDS(45) /* with an `autoplay --linked` that wants more cabinets */
#define REFUSAL_TICKS SECONDS(8)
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
lobby_is_wanted(const struct context *context)
{
	const struct sitting *sitting = &context->sitting;

	return context->link && context->link->stage != LINK_OFF && sitting->game->links &&
	       !context->panel.one_switch.started_game &&
	       players_here(sitting) < sitting->game->max_players;
}

static void
lobby_enter(struct context *context, void *state)
{
	const struct game *game = context->sitting.game;

	*(struct lobby *)state = (struct lobby){ .stage = LINK_JOINING };
	context_announce(context, nullptr);
	link_client_join(context->link, &(struct link_offer){
						.game = game,
						.setup = context_game_setup(context, game, 0),
						.cabinet = context->settings->cabinet.name,
						.players = players_here(&context->sitting),
						.lead_in_ms = LEAD_IN_MS,
					});
}

static void
play_alone(struct context *context)
{
	link_client_leave(context->link);
	sitting_start(context, &local_match);
	screen_show(context, SCREEN_PLAY);
}

static void
give_up(struct context *context)
{
	link_client_leave(context->link);
	context_sound(context, CABINET_SOUND_BACK);
	sitting_close(context);
}

static bool
chosen(const struct context *context, enum lobby_button button)
{
	const struct panel *panel = &context->panel;
	const bool seated = sitting_seat_of(&context->sitting, panel->menu.seat) != SITTING_NOBODY;

	return panel_tapped(panel, lobby_button(context, button)) ||
	       (seated && (button == LOBBY_GO ? panel->menu.confirm : panel->menu.cancel));
}

static void
admit_players(struct context *context, const struct lobby *lobby)
{
	struct link_client *link = context->link;
	const struct link_party *ours = &link->lobby.parties[link->lobby.own_party];
	const int32_t elsewhere = link_lobby_players(&link->lobby) - ours->players;

	for (int32_t player = 0; player < CONTROL_SEATS; player++)
		if (panel_pressed(&context->panel, player, CONTROL_START) &&
		    sitting_seat_of(&context->sitting, player) == SITTING_NOBODY &&
		    elsewhere + players_here(&context->sitting) <
			    context->sitting.game->max_players &&
		    sitting_buy_in(context, player))
			link_client_change_party(link, players_here(&context->sitting),
						 lobby->ready);
}

static void
count_down(struct context *context, struct lobby *lobby)
{
	const struct link_lobby *room = &context->link->lobby;
	const int32_t seconds = int_min((int32_t)(room->ms_left / 1000) + 1, 99);

	if (seconds != lobby->seconds_left && seconds <= BEEP_SECONDS)
		context_sound(context, CABINET_SOUND_COUNTDOWN);
	if (room->party_count > 1 && !lobby->had_company)
		context_sound(context, CABINET_SOUND_CREDIT);
	lobby->seconds_left = seconds;
	lobby->had_company = room->party_count > 1;
}

static void
wait_for_relay(struct context *context, const struct lobby *lobby)
{
	if (!lobby->had_company && lobby->stage_ticks >= LONE_PATIENCE_TICKS) {
		play_alone(context);
		context_announce(context, WORDS("The link does not answer, so you play alone"));
	} else if (lobby->stage_ticks >= PATIENCE_TICKS) {
		give_up(context);
		context_announce(context, WORDS("The link was lost before the game began"));
	}
}

static void
wait_for_players(struct context *context, struct lobby *lobby)
{
	if (chosen(context, LOBBY_GO) && !lobby->ready) {
		lobby->ready = true;
		link_client_change_party(context->link, players_here(&context->sitting), true);
		context_sound(context, CABINET_SOUND_CHOOSE);
	}
	admit_players(context, lobby);
	if (chosen(context, LOBBY_LEAVE) ||
	    (lobby->stage == LINK_WAITING && context->screen_ticks >= LONGEST_WAIT_TICKS))
		give_up(context);
	else if (lobby->stage == LINK_WAITING)
		count_down(context, lobby);
	else
		wait_for_relay(context, lobby);
}

static void
offer_to_play_alone(struct context *context, const struct lobby *lobby)
{
	if (lobby->stage_ticks == 0)
		context_sound(context, CABINET_SOUND_DENIED);
	if (chosen(context, LOBBY_GO)) {
		play_alone(context);
	} else if (chosen(context, LOBBY_LEAVE) || lobby->stage_ticks >= REFUSAL_TICKS) {
		give_up(context);
		context_announce(context, context->link->refusal);
		context_translate_notice(context, NOTICE_LINK, context->link->translated_refusal);
	}
}

static void
lead_in(struct context *context)
{
	if (!context->sitting.linked_seats) {
		sitting_start(context, &linked_match);
		context_sound(context, CABINET_SOUND_START);
	}
	if (sitting_tick(context) != PLAY_STARTING)
		screen_show(context, SCREEN_PLAY);
}

static void
lobby_tick(struct context *context, void *state)
{
	struct lobby *lobby = state;
	const enum link_stage stage =
		context->sitting.linked_seats ? LINK_PLAYING : context->link->stage;

	lobby->stage_ticks = stage == lobby->stage ? lobby->stage_ticks + 1 : 0;
	lobby->stage = stage;
	if (stage == LINK_JOINING || stage == LINK_WAITING) {
		context->output.audio.tune = &cabinet_scores_tune;
		wait_for_players(context, lobby);
	} else if (stage == LINK_REFUSED) {
		offer_to_play_alone(context, lobby);
	} else if (stage == LINK_PLAYING) {
		lead_in(context);
	} else if (stage == LINK_BROWSING) {
		/* The service menu has been open. */
		screen_show(context, SCREEN_LOBBY);
	} else {
		play_alone(context);
	}
}

int32_t
lobby_invitation(const struct context *context)
{
	const bool at_rest =
		context->screen == SCREEN_SELECTOR || context->screen == SCREEN_ATTRACT;

	if (!context->link || !context->link->notice.game[0] || !at_rest)
		return -1;
	for (int32_t offset = 0; offset < context->catalogue.count; offset++) {
		const struct game *game = catalogue_entry(&context->catalogue, offset).game;

		if (game && strcmp(game->name, context->link->notice.game) == 0)
			return offset;
	}
	return -1;
}

static void
watch_for_invitations(struct context *context, struct lobby *lobby)
{
	const int32_t offset = context->output.asleep ? -1 : lobby_invitation(context);

	if (offset >= 0 && !lobby->invited && context_idle_for(context, UNWATCHED_SECONDS)) {
		catalogue_move(&context->catalogue, offset);
		screen_show(context, SCREEN_SELECTOR);
	}
	lobby->invited = offset >= 0;
}

/* The other cabinets cannot wait, so a linked match goes on behind a menu. */
static void
lobby_watch(struct context *context, void *state)
{
	struct lobby *lobby = state;
	const struct sitting *sitting = &context->sitting;

	if (!context->link)
		return;
	watch_for_invitations(context, lobby);
	context->link->occupied = context->output.asleep || (sitting->active && sitting->playable);
	if (!sitting->shown && link_client_engaged(context->link))
		link_client_leave(context->link);
	if (sitting->shown && context->screen != SCREEN_PLAY)
		sitting_tick(context);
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
