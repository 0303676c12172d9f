/*
 * What a cabinet and the relay say to each other. Each message states all that its sender wants
 * known, and is repeated until the answer shows it was heard, so any one may be lost.
 */
#pragma once

#include "games/game.h"

#define MESSAGE_MAX_SIZE 1100
#define MESSAGE_MAX_TURNS 32
#define LINK_NAME_SIZE 32
#define LINK_MAX_TICK (1 << 30)
#define LINK_CHECK_TICKS 30 /* between the states whose hashes are compared */
#define LINK_MAX_LEAD_IN_MS 5000
#define LINK_MS(ms) ((int64_t)(ms) * 1000)
#define LINK_TICK_US(tick) ((int64_t)(tick) * 1000000 / GAME_HZ)

enum message_kind {
	MESSAGE_BROWSE, /* these four are from a cabinet */
	MESSAGE_JOIN,
	MESSAGE_INPUTS,
	MESSAGE_GOODBYE,
	MESSAGE_NOTICE,
	MESSAGE_LOBBY,
	MESSAGE_DIFFERS,
	MESSAGE_FULL,
	MESSAGE_TURNS,
	MESSAGE_KINDS,
};

enum link_verdict {
	VERDICT_NONE,
	VERDICT_DROPPED, /* the cabinet was too late for too long, and bots have its seats */
	VERDICT_DIVERGED,
};

PLAIN_DATA_BEGIN
/* What must be equal on every cabinet in a match. The relay only compares it. */
struct link_terms {
	char game[LINK_NAME_SIZE];
	uint32_t rules_version, seats;
	int32_t options[GAME_MAX_OPTIONS];
	uint64_t levels_hash;
};

struct link_party {
	char cabinet[LINK_NAME_SIZE];
	uint8_t players;
	uint8_t ready; /* to start without waiting for more */
};

struct link_join {
	struct link_terms terms;
	struct link_party party;
	uint16_t least_cabinets; /* the match waits for this many, however long */
	uint32_t lead_in_ms;     /* from the start to the first turn */
};

/* A game that is waiting for players. */
struct link_notice {
	char game[LINK_NAME_SIZE], cabinet[LINK_NAME_SIZE]; /* empty if there is none */
	uint32_t ms_left;
};

/* Parties take seats in their order here. */
struct link_lobby {
	struct link_party parties[GAME_SEATS];
	uint8_t party_count, own_party;
	uint16_t started;
	uint32_t ms_left, seed;
};

struct link_inputs {
	int64_t sent_us; /* on the cabinet's clock */
	uint64_t hash;   /* of the confirmed state after `hash_tick` ticks, if that is not 0 */
	int32_t hash_tick, next_turn;
};

struct link_turns {
	/* Added to the cabinet's clock, it gives the match time at which its inputs arrive. */
	int64_t offset_us;
	int32_t next_input;
	uint16_t has_offset, verdict;
};

struct link_turn {
	struct game_input inputs[GAME_SEATS];
	uint16_t gone; /* a bit for each seat whose cabinet has left */
};
PLAIN_DATA_END

struct message {
	enum message_kind kind;
	uint32_t ticket; /* numbers the cabinet's joins; a new one leaves the last match */
	union {
		uint8_t occupied; /* in MESSAGE_BROWSE: no lobby need wait for this cabinet */
		struct link_join
			join; /* in MESSAGE_DIFFERS, that of the cabinet which is waiting */
		struct link_notice notice;
		struct link_lobby lobby;
		struct link_inputs inputs;
		struct link_turns turns;
	};
	int32_t first_tick, tick_count; /* for MESSAGE_INPUTS and MESSAGE_TURNS */
	struct link_turn ticks[MESSAGE_MAX_TURNS];
};

/* Returns the size. Ticks that do not fit are left for a later message. */
size_t message_encode(const struct message *message, uint8_t bytes[MESSAGE_MAX_SIZE]);
/* Takes any bytes. After true, every count is in range and every text ends. */
bool message_decode(struct message *message, const uint8_t *bytes, size_t size);

/* A bit for each seat of one party. */
uint32_t link_lobby_seats(const struct link_lobby *lobby, int32_t party);
int32_t link_lobby_players(const struct link_lobby *lobby);
