/*
 * A cabinet's side of the link: it hears of waiting games, joins a lobby and plays the match. It
 * has no socket or clock of its own, and never waits or allocates. Its fields are public.
 */
#pragma once

#include "link/lockstep.h"
#include "link/session.h"

enum link_stage {
	LINK_OFF, /* there is no key */
	LINK_BROWSING,
	LINK_JOINING, /* the relay has yet to answer */
	LINK_WAITING,
	LINK_REFUSED,  /* `refusal` says why */
	LINK_UNJOINED, /* the lobby closed with no other cabinet in it */
	LINK_PLAYING,
};

struct link_offer {
	const struct game *game;
	struct game_setup setup; /* the relay gives the seed and the seats */
	const char *cabinet;
	int32_t players;
	int32_t least_cabinets, lead_in_ms;
	bool ready;
};

/* For whoever keeps a recording. Any of the functions may be nullptr. */
struct link_watcher {
	void (*on_start)(void *context, const struct match *match);
	lockstep_tick_fn *on_tick;
	void (*on_divergence)(void *context, const struct match *match);
	void *context;
};

struct link_client {
	bool occupied; /* the caller sets it while nobody here could join a game */
	enum link_stage stage;
	struct link_notice notice;
	struct link_lobby lobby;
	char refusal[160], translated_refusal[320];
	struct lockstep lockstep;

	struct session session;
	struct link_watcher watcher;
	const struct game *game;
	struct game_setup setup;
	struct link_join join;
	uint32_t ticket;
	int64_t now_us, send_us;
};

/* For a client that is zeroed or in use; a match in play goes on alone. nullptr turns it off. */
void link_client_set_key(struct link_client *client, const struct link_key *key, packet_fn *send,
			 void *context);
/* Each frame: receive what has come, then step, and then play if there is a match. */
void link_client_receive(struct link_client *client, const struct packet *packet, int64_t now_us);
void link_client_step(struct link_client *client, int64_t now_us);
/* The packets now go to another relay. */
void link_client_reconnect(struct link_client *client);
void link_client_say_goodbye(struct link_client *client);

void link_client_join(struct link_client *client, const struct link_offer *offer);
/* In the lobby. More players get seats only if there are some left. */
void link_client_change_party(struct link_client *client, int32_t players, bool ready);
/* `inputs` is by seat, and only our own are read. `sounds` gets what is newly to be heard. */
void link_client_play(struct link_client *client, const struct game_input inputs[GAME_SEATS],
		      struct sound_events *sounds);
/* Leaves the lobby or the match. */
void link_client_leave(struct link_client *client);

/* True from joining until leaving, whatever came of it. */
static inline bool
link_client_engaged(const struct link_client *client)
{
	return client->stage != LINK_OFF && client->stage != LINK_BROWSING;
}

/* True while it is in a match that needs this relay. */
bool link_client_in_step(const struct link_client *client);
