#include "link/client.h"

#include <stdio.h>

#include "base/text.h"
#include "base/words.h"
#include "link/terms.h"

#define BROWSE_US LINK_MS(300)
#define ASK_US LINK_MS(100)
#define SILENCE_US LINK_MS(2500)

bool
link_client_in_step(const struct link_client *client)
{
	return client->stage == LINK_PLAYING && client->lockstep.state == LOCKSTEP_LINKED &&
	       !lockstep_over(&client->lockstep);
}

static bool
in_lobby(const struct link_client *client)
{
	return client->stage == LINK_JOINING || client->stage == LINK_WAITING;
}

static void
send_message(struct link_client *client, struct message *message)
{
	/* Outside a lobby or a match the ticket is 0, which leaves whatever room we were in. */
	message->ticket = message->kind == MESSAGE_BROWSE ? 0 : client->ticket;
	if (client->session.send)
		session_send(&client->session, message);
}

void
link_client_say_goodbye(struct link_client *client)
{
	if (session_open(&client->session))
		send_message(client, &(struct message){ .kind = MESSAGE_GOODBYE });
}

void
link_client_reconnect(struct link_client *client)
{
	if (client->stage == LINK_WAITING)
		client->stage = LINK_JOINING;
	if (client->stage == LINK_PLAYING)
		lockstep_go_alone(&client->lockstep);
	client->notice = (struct link_notice){};
	client->send_us = 0;
	session_restart(&client->session);
}

void
link_client_set_key(struct link_client *client, const struct link_key *key, packet_fn *send,
		    void *context)
{
	client->session = (struct session){ .send = key ? send : nullptr, .context = context };
	if (key)
		client->session.key = *key;
	link_client_reconnect(client);
	if (!link_client_engaged(client))
		link_client_leave(client);
}

void
link_client_leave(struct link_client *client)
{
	client->stage = client->session.send ? LINK_BROWSING : LINK_OFF;
	client->notice = (struct link_notice){};
	client->send_us = 0;
}

void
link_client_join(struct link_client *client, const struct link_offer *offer)
{
	client->stage = LINK_JOINING;
	client->ticket++;
	client->game = offer->game;
	client->setup = offer->setup;
	client->join = (struct link_join){ .terms = terms_of(offer->game, &offer->setup),
					   .least_cabinets = (uint16_t)offer->least_cabinets,
					   .lead_in_ms = (uint32_t)offer->lead_in_ms };
	text_copy(client->join.party.cabinet, LINK_NAME_SIZE, offer->cabinet);
	link_client_change_party(client, offer->players, offer->ready);
	client->lobby = (struct link_lobby){ .parties = { client->join.party }, .party_count = 1 };
}

void
link_client_change_party(struct link_client *client, int32_t players, bool ready)
{
	client->join.party.players = (uint8_t)players;
	client->join.party.ready = ready;
	client->send_us = 0;
}

static void
start_match(struct link_client *client)
{
	const struct link_lobby *lobby = &client->lobby;

	client->stage = LINK_PLAYING;
	client->setup.seed = lobby->seed;
	client->setup.seats = (1U << link_lobby_players(lobby)) - 1;
	lockstep_start(&client->lockstep, client->game, &client->setup,
		       link_lobby_seats(lobby, lobby->own_party));
	client->lockstep.on_tick = client->watcher.on_tick;
	client->lockstep.context = client->watcher.context;
	if (client->watcher.on_start)
		client->watcher.on_start(client->watcher.context,
					 &client->lockstep.rollback.confirmed);
}

static void
take_lobby(struct link_client *client, const struct link_lobby *lobby)
{
	if (link_lobby_players(lobby) > client->game->max_players ||
	    lobby->parties[lobby->own_party].players > client->join.party.players)
		return;
	client->lobby = *lobby;
	if (!lobby->started)
		client->stage = LINK_WAITING;
	else if (lobby->party_count == 1)
		client->stage = LINK_UNJOINED;
	else
		start_match(client);
}

static void
take_answer(struct link_client *client, const struct message *message)
{
	if (message->kind == MESSAGE_LOBBY) {
		take_lobby(client, &message->lobby);
	} else if (message->kind == MESSAGE_DIFFERS) {
		client->stage = LINK_REFUSED;
		IN_ENGLISH(terms_explain(client->refusal, sizeof(client->refusal), client->game,
					 &client->join.terms, &message->join));
		terms_explain(client->translated_refusal, sizeof(client->translated_refusal),
			      client->game, &client->join.terms, &message->join);
	} else if (message->kind == MESSAGE_FULL) {
		client->stage = LINK_REFUSED;
		text_copy(client->refusal, sizeof(client->refusal), WORDS("The relay is full"));
		text_copy(client->translated_refusal, sizeof(client->translated_refusal),
			  words(client->refusal));
	}
}

static void
take_turns(struct link_client *client, const struct message *message)
{
	lockstep_take_turns(&client->lockstep, message);
	if (client->lockstep.state == LOCKSTEP_DIVERGED && client->watcher.on_divergence)
		client->watcher.on_divergence(client->watcher.context,
					      &client->lockstep.rollback.confirmed);
}

void
link_client_receive(struct link_client *client, const struct packet *packet, int64_t now_us)
{
	const bool was_open = session_open(&client->session);
	struct message message;

	if (!client->session.send || !session_receive(&client->session, packet, now_us, &message))
		return;
	if (!was_open && session_open(&client->session))
		client->send_us = 0;
	if (message.kind == MESSAGE_NOTICE)
		client->notice = message.notice;
	else if (was_open && message.ticket != client->ticket)
		return;
	else if (in_lobby(client))
		take_answer(client, &message);
	else if (message.kind == MESSAGE_TURNS && link_client_in_step(client))
		take_turns(client, &message);
}

static void
send_inputs(struct link_client *client)
{
	struct message message;

	lockstep_write_inputs(&client->lockstep, client->now_us, &message);
	send_message(client, &message);
	client->send_us = client->now_us + ASK_US;
}

void
link_client_step(struct link_client *client, int64_t now_us)
{
	client->now_us = now_us;
	if (session_open(&client->session) && now_us - client->session.heard_us > SILENCE_US)
		link_client_reconnect(client);
	if (now_us < client->send_us)
		return;
	if (link_client_in_step(client)) {
		send_inputs(client);
	} else if (in_lobby(client)) {
		send_message(client,
			     &(struct message){ .kind = MESSAGE_JOIN, .join = client->join });
		client->send_us = now_us + ASK_US;
	} else {
		send_message(client, &(struct message){ .kind = MESSAGE_BROWSE,
							.occupied = client->occupied });
		client->send_us = now_us + BROWSE_US;
	}
}

void
link_client_play(struct link_client *client, const struct game_input inputs[GAME_SEATS],
		 struct sound_events *sounds)
{
	struct rollback *rollback = &client->lockstep.rollback;

	lockstep_play(&client->lockstep, inputs, client->now_us);
	*sounds = rollback->sounds;
	rollback->sounds.count = 0;
	if (link_client_in_step(client))
		send_inputs(client);
}
