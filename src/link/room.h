/*
 * One match in the relay, which knows nothing of the game. It waits for cabinets, then gathers
 * their inputs into numbered turns at 60 a second on its own clock. A turn waits a little for a
 * late input and then repeats that cabinet's last, so nobody can hold up the rest.
 */
#pragma once

#include "link/message.h"

#define ROOM_HISTORY 256
#define ROOM_CHECKS (ROOM_HISTORY / LINK_CHECK_TICKS + 1)

enum room_state {
	ROOM_EMPTY,
	ROOM_WAITING,
	ROOM_PLAYING,
};

struct guest;

struct member {
	struct guest *guest; /* nullptr once it has left a match in play */
	struct link_join join;
	uint32_t seats;
	bool dropped, has_offset;
	int32_t next_input, next_turn;
	int64_t offset_us;
	int64_t timely_us; /* the last time that one of its inputs came before its turn */
};

struct room {
	enum room_state state;
	struct member members[GAME_SEATS];
	int32_t member_count;
	int64_t opened_us, closes_us, first_turn_us, sent_us;
	uint32_t seed;
	int32_t next_turn;
	bool diverged;
	struct {
		int32_t tick;
		uint64_t hash;
	} checks[ROOM_CHECKS];
	struct link_turn
		turns[ROOM_HISTORY]; /* a ring of past turns, then of inputs for future ones */
};

void room_open(struct room *room, int64_t now_us);
int32_t room_free_seats(const struct room *room);
/* Adds the guest, or changes its party if there are seats for that. */
void room_join(struct room *room, struct guest *guest, const struct link_join *join);
void room_leave(struct room *room, const struct guest *guest);
/* Starts the match if it is time. `others_about` is whether any cabinet could still join. */
void room_wait(struct room *room, bool others_about, int64_t now_us);
uint32_t room_ms_left(const struct room *room, int64_t now_us);
void room_describe(struct room *room, const struct guest *guest, int64_t now_us,
		   struct link_lobby *lobby);

void room_take_inputs(struct room *room, const struct guest *guest, const struct message *message,
		      int64_t now_us);
/* Makes the turns that are due. Returns whether it is time to send to the members. */
bool room_play(struct room *room, int64_t now_us);
/* When room_play() next has work, unless inputs come first. */
int64_t room_next_us(const struct room *room);
void room_write_turns(const struct room *room, const struct member *member,
		      struct message *message);
