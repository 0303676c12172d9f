#include "link/room.h"

#include <string.h>
#include <sys/param.h>

#include "link/seal.h"

#define COUNTDOWN_US LINK_MS(15000)
#define LONE_COUNTDOWN_US LINK_MS(3000)
#define GRACE_US LINK_MS(80)
#define DROP_US LINK_MS(3000)
#define RESEND_US LINK_MS(40)
#define MAX_EARLY 64 /* turns by which an input may come before its time */

void
room_open(struct room *room, int64_t now_us)
{
	memset(room, 0, sizeof(*room));
	room->state = ROOM_WAITING;
	room->opened_us = now_us;
	room->closes_us = now_us + LONE_COUNTDOWN_US;
}

static struct member *
find_member(struct room *room, const struct guest *guest)
{
	for (int32_t i = 0; i < room->member_count; i++)
		if (room->members[i].guest == guest)
			return &room->members[i];
	return nullptr;
}

int32_t
room_free_seats(const struct room *room)
{
	int32_t seats = (int32_t)room->members[0].join.terms.seats;

	for (int32_t i = 0; i < room->member_count; i++)
		seats -= room->members[i].join.party.players;
	return seats;
}

void
room_join(struct room *room, struct guest *guest, const struct link_join *join)
{
	struct member *member = find_member(room, guest);

	if (!member)
		room->members[room->member_count++] =
			(struct member){ .guest = guest, .join = *join };
	else if (room->state == ROOM_WAITING &&
		 join->party.players <= member->join.party.players + room_free_seats(room))
		member->join.party = join->party;
}

void
room_leave(struct room *room, const struct guest *guest)
{
	struct member *member = find_member(room, guest);
	bool anyone = false;

	member->guest = nullptr;
	member->dropped = true;
	if (room->state == ROOM_WAITING) {
		room->member_count--;
		memmove(member, member + 1,
			(size_t)(room->members + room->member_count - member) * sizeof(*member));
	}
	for (int32_t i = 0; i < room->member_count; i++)
		anyone |= room->members[i].guest != nullptr;
	if (!anyone)
		room->state = ROOM_EMPTY;
}

uint32_t
room_ms_left(const struct room *room, int64_t now_us)
{
	return (uint32_t)(MAX(room->closes_us - now_us, 0) / 1000);
}

void
room_describe(struct room *room, const struct guest *guest, int64_t now_us,
	      struct link_lobby *lobby)
{
	*lobby = (struct link_lobby){
		.party_count = (uint8_t)room->member_count,
		.own_party = (uint8_t)(find_member(room, guest) - room->members),
		.started = room->state == ROOM_PLAYING,
		.ms_left = room_ms_left(room, now_us),
		.seed = room->seed,
	};
	for (int32_t i = 0; i < room->member_count; i++)
		lobby->parties[i] = room->members[i].join.party;
}

static void
start(struct room *room, int64_t now_us)
{
	struct link_lobby lobby;
	uint32_t lead_in_ms = 0;

	room->state = ROOM_PLAYING;
	room->seed = (uint32_t)seal_random_id();
	room_describe(room, room->members[0].guest, now_us, &lobby);
	for (int32_t i = 0; i < room->member_count; i++)
		lead_in_ms = MAX(lead_in_ms, room->members[i].join.lead_in_ms);
	room->first_turn_us = now_us + LINK_MS(lead_in_ms);
	for (int32_t i = 0; i < room->member_count; i++) {
		room->members[i].seats = link_lobby_seats(&lobby, i);
		room->members[i].timely_us = room->first_turn_us;
	}
}

void
room_wait(struct room *room, bool others_about, int64_t now_us)
{
	bool all_ready = true;

	if (others_about || room->member_count > 1)
		room->closes_us = room->opened_us + COUNTDOWN_US;
	for (int32_t i = 0; i < room->member_count; i++) {
		if (room->member_count < room->members[i].join.least_cabinets &&
		    room_free_seats(room) > 0)
			return;
		all_ready &= room->members[i].join.party.ready != 0;
	}
	if (all_ready || room_free_seats(room) == 0 || now_us >= room->closes_us)
		start(room, now_us);
}

static struct link_turn *
turn_at(struct room *room, int32_t tick)
{
	return &room->turns[(uint32_t)tick % ROOM_HISTORY];
}

static void
copy_seats(struct link_turn *to, const struct link_turn *from, uint32_t seats)
{
	for (int32_t seat = 0; seat < GAME_SEATS; seat++)
		if (seats >> seat & 1)
			to->inputs[seat] = from->inputs[seat];
}

static void
compare_hash(struct room *room, int32_t tick, uint64_t hash)
{
	const int32_t slot = tick / LINK_CHECK_TICKS % ROOM_CHECKS;

	if (tick > room->checks[slot].tick) {
		room->checks[slot].tick = tick;
		room->checks[slot].hash = hash;
	} else if (tick > 0 && tick == room->checks[slot].tick && hash != room->checks[slot].hash) {
		room->diverged = true;
	}
}

void
room_take_inputs(struct room *room, const struct guest *guest, const struct message *message,
		 int64_t now_us)
{
	struct member *member = find_member(room, guest);
	const int32_t end =
		MIN(message->first_tick + message->tick_count, room->next_turn + MAX_EARLY);

	if (room->state != ROOM_PLAYING || member->dropped ||
	    message->first_tick > member->next_input || message->inputs.next_turn > room->next_turn)
		return;
	member->offset_us = now_us - room->first_turn_us - message->inputs.sent_us;
	member->has_offset = true;
	member->next_turn = MAX(member->next_turn, message->inputs.next_turn);
	compare_hash(room, message->inputs.hash_tick, message->inputs.hash);
	for (; member->next_input < end; member->next_input++) {
		copy_seats(turn_at(room, member->next_input),
			   &message->ticks[member->next_input - message->first_tick],
			   member->seats);
		member->timely_us = MAX(member->timely_us, now_us);
	}
}

static int64_t
next_turn_us(const struct room *room)
{
	const int64_t due_us = room->first_turn_us + LINK_TICK_US(room->next_turn);

	for (int32_t i = 0; i < room->member_count; i++)
		if (!room->members[i].dropped && room->members[i].next_input <= room->next_turn)
			return due_us + GRACE_US;
	return due_us;
}

static void
make_turn(struct room *room, int64_t now_us)
{
	const int32_t tick = room->next_turn++;
	struct link_turn *turn = turn_at(room, tick);

	turn->gone = 0;
	for (int32_t i = 0; i < room->member_count; i++) {
		struct member *member = &room->members[i];

		if (now_us - member->timely_us > DROP_US ||
		    tick - member->next_turn >= ROOM_HISTORY - MAX_EARLY - 1)
			member->dropped = true;
		if (member->dropped)
			turn->gone |= (uint16_t)member->seats;
		if (member->next_input <= tick) {
			copy_seats(turn, turn_at(room, tick - 1), member->seats);
			member->next_input = tick + 1;
		}
	}
}

int64_t
room_next_us(const struct room *room)
{
	const int64_t resend_us = room->sent_us + RESEND_US;

	return room->diverged ? resend_us : MIN(next_turn_us(room), resend_us);
}

bool
room_play(struct room *room, int64_t now_us)
{
	if (now_us < room_next_us(room))
		return false;
	while (!room->diverged && now_us >= next_turn_us(room))
		make_turn(room, now_us);
	room->sent_us = now_us;
	return true;
}

void
room_write_turns(const struct room *room, const struct member *member, struct message *message)
{
	message->kind = MESSAGE_TURNS;
	message->turns = (struct link_turns){
		.offset_us = member->offset_us,
		.has_offset = member->has_offset,
		.next_input = member->next_input,
		.verdict = member->dropped  ? VERDICT_DROPPED
			   : room->diverged ? VERDICT_DIVERGED
					    : VERDICT_NONE,
	};
	message->first_tick = member->next_turn;
	message->tick_count =
		member->dropped ? 0 : MIN(room->next_turn - member->next_turn, MESSAGE_MAX_TURNS);
	for (int32_t i = 0; i < message->tick_count; i++)
		message->ticks[i] = room->turns[(member->next_turn + i) % ROOM_HISTORY];
}
