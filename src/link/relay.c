#include "link/relay.h"

#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

#include "link/room.h"

#define SILENCE_US LINK_MS(4000)
#define SWEEP_US LINK_MS(100)
#define PLACE_MASK 0xffffU /* the low bits of a relay_id are the guest's place in the table */

enum guest_state {
	GUEST_ABSENT,
	GUEST_GREETED, /* not trusted until it uses its relay_id: a greeting can be replayed */
	GUEST_PRESENT,
};

struct guest {
	enum guest_state state;
	struct seal_label label;
	uint32_t address, heard_count, ticket;
	int64_t heard_us;
	struct room *room;
	bool may_join;
};

struct relay {
	struct link_key key;
	packet_fn *send;
	void *context;
	struct guest *guests;
	struct room *rooms;
	int32_t guest_count, room_count;
	int32_t rooms_used; /* later rooms have never been opened, so need no search */
	int64_t sweep_us;
};

struct relay *
relay_create(const struct link_key *key, int32_t max_matches, packet_fn *send, void *context)
{
	struct relay *relay = calloc(1, sizeof(*relay));

	if (!relay)
		return nullptr;
	*relay = (struct relay){ .key = *key,
				 .send = send,
				 .context = context,
				 .guest_count = max_matches * GAME_SEATS,
				 .room_count = max_matches };
	relay->guests = calloc((size_t)relay->guest_count, sizeof(*relay->guests));
	relay->rooms = calloc((size_t)relay->room_count, sizeof(*relay->rooms));
	if (!relay->guests || !relay->rooms) {
		relay_destroy(relay);
		return nullptr;
	}
	return relay;
}

void
relay_destroy(struct relay *relay)
{
	if (!relay)
		return;
	free(relay->guests);
	free(relay->rooms);
	free(relay);
}

static void
send_to(struct relay *relay, struct guest *guest, struct message *message)
{
	struct packet packet;

	guest->label.count++;
	message->ticket = guest->ticket;
	seal(&packet, &relay->key, &guest->label, message);
	relay->send(relay->context, guest->address, &packet);
}

static void
leave_room(struct guest *guest)
{
	if (guest->room)
		room_leave(guest->room, guest);
	guest->room = nullptr;
}

static void
remove_guest(struct guest *guest)
{
	leave_room(guest);
	guest->state = GUEST_ABSENT;
}

/* The cabinet's entry in the table, or else a free one, or else the oldest that is only greeted. */
static struct guest *
place_for(struct relay *relay, uint64_t cabinet_id)
{
	struct guest *best = nullptr;

	for (struct guest *guest = relay->guests; guest < relay->guests + relay->guest_count;
	     guest++) {
		if (guest->state != GUEST_ABSENT && guest->label.cabinet_id == cabinet_id)
			return guest;
		if (guest->state == GUEST_PRESENT)
			continue;
		if (!best || guest->state < best->state ||
		    (guest->state == best->state && guest->heard_us < best->heard_us))
			best = guest;
	}
	return best;
}

static void
greet(struct relay *relay, uint32_t address, uint64_t cabinet_id, int64_t now_us)
{
	struct guest *const place = place_for(relay, cabinet_id);
	struct guest turned_away = {}, *guest = place ? place : &turned_away;

	if (guest->state == GUEST_PRESENT)
		return;
	if (guest->state == GUEST_ABSENT || guest->label.cabinet_id != cabinet_id) {
		const uint64_t index = place ? (uint64_t)(place - relay->guests) : PLACE_MASK;
		const uint64_t relay_id = (seal_random_id() & ~(uint64_t)PLACE_MASK) | index;

		*guest = (struct guest){ .state = GUEST_GREETED,
					 .label = { cabinet_id, relay_id, 0, SEAL_RELAY },
					 .heard_us = now_us };
	}
	guest->address = address;
	send_to(relay, guest, &(struct message){ .kind = place ? MESSAGE_NOTICE : MESSAGE_FULL });
}

static void
send_notice(struct relay *relay, struct guest *guest, int64_t now_us)
{
	struct message message = { .kind = MESSAGE_NOTICE };
	const struct room *newest = nullptr;

	for (const struct room *room = relay->rooms; room < relay->rooms + relay->rooms_used;
	     room++)
		if (room->state == ROOM_WAITING && (!newest || room->opened_us > newest->opened_us))
			newest = room;
	if (newest) {
		memcpy(message.notice.game, newest->members[0].join.terms.game, LINK_NAME_SIZE);
		memcpy(message.notice.cabinet, newest->members[0].join.party.cabinet,
		       LINK_NAME_SIZE);
		message.notice.ms_left = room_ms_left(newest, now_us);
	}
	send_to(relay, guest, &message);
}

static bool
same_terms(const struct room *room, const struct link_join *join)
{
	return memcmp(&room->members[0].join.terms, &join->terms, sizeof(join->terms)) == 0;
}

/* A room waiting for this game, on the same terms if there is one. */
static struct room *
find_waiting(struct relay *relay, const struct link_join *join)
{
	struct room *found = nullptr;

	for (struct room *room = relay->rooms; room < relay->rooms + relay->rooms_used; room++) {
		if (room->state != ROOM_WAITING || room_free_seats(room) < join->party.players ||
		    strcmp(room->members[0].join.terms.game, join->terms.game) != 0)
			continue;
		if (same_terms(room, join))
			return room;
		found = room;
	}
	return found;
}

static struct room *
open_room(struct relay *relay, int64_t now_us)
{
	for (int32_t i = 0; i < relay->room_count; i++) {
		if (relay->rooms[i].state == ROOM_EMPTY) {
			relay->rooms_used = MAX(relay->rooms_used, i + 1);
			room_open(&relay->rooms[i], now_us);
			return &relay->rooms[i];
		}
	}
	return nullptr;
}

static bool
anyone_may_join(const struct relay *relay)
{
	for (int32_t i = 0; i < relay->guest_count; i++)
		if (relay->guests[i].state == GUEST_PRESENT && relay->guests[i].may_join)
			return true;
	return false;
}

static void
take_join(struct relay *relay, struct guest *guest, const struct link_join *join, int64_t now_us)
{
	struct room *room = guest->room ? guest->room : find_waiting(relay, join);
	struct message answer = { .kind = MESSAGE_FULL };

	if (room && !same_terms(room, join)) {
		answer.kind = MESSAGE_DIFFERS;
		answer.join = room->members[0].join;
	} else if (room || (room = open_room(relay, now_us))) {
		guest->room = room;
		room_join(room, guest, join);
		if (room->state == ROOM_WAITING)
			room_wait(room, anyone_may_join(relay), now_us);
		answer.kind = MESSAGE_LOBBY;
		room_describe(room, guest, now_us, &answer.lobby);
	}
	send_to(relay, guest, &answer);
}

static void
take_message(struct relay *relay, struct guest *guest, const struct message *message,
	     int64_t now_us)
{
	if (message->ticket != guest->ticket)
		leave_room(guest);
	guest->ticket = message->ticket;
	guest->may_join = message->kind == MESSAGE_BROWSE && !message->occupied;
	if (message->kind == MESSAGE_BROWSE)
		send_notice(relay, guest, now_us);
	else if (message->kind == MESSAGE_JOIN)
		take_join(relay, guest, &message->join, now_us);
	else if (message->kind == MESSAGE_INPUTS && guest->room)
		room_take_inputs(guest->room, guest, message, now_us);
	else if (message->kind == MESSAGE_GOODBYE)
		remove_guest(guest);
}

/* Only a packet newer than all before it counts, since each repeats what was not acknowledged. */
static struct guest *
sender_of(struct relay *relay, const struct seal_label *label)
{
	const uint64_t place = label->relay_id & PLACE_MASK;
	struct guest *guest =
		place < (uint64_t)relay->guest_count ? &relay->guests[place] : nullptr;

	if (!guest || guest->state == GUEST_ABSENT || guest->label.relay_id != label->relay_id ||
	    guest->label.cabinet_id != label->cabinet_id || label->count <= guest->heard_count)
		return nullptr;
	return guest;
}

void
relay_receive(struct relay *relay, uint32_t address, const struct packet *packet, int64_t now_us)
{
	struct seal_label label;
	struct message message;

	if (!seal_open(packet, &relay->key, SEAL_CABINET, &label, &message))
		return;

	struct guest *guest = sender_of(relay, &label);

	if (label.relay_id == 0) {
		greet(relay, address, label.cabinet_id, now_us);
	} else if (guest) {
		guest->state = GUEST_PRESENT;
		guest->address = address;
		guest->heard_count = label.count;
		guest->heard_us = now_us;
		take_message(relay, guest, &message, now_us);
	}
}

static void
send_turns(struct relay *relay, const struct room *room)
{
	struct message message;

	for (int32_t i = 0; i < room->member_count; i++) {
		if (room->members[i].guest) {
			room_write_turns(room, &room->members[i], &message);
			send_to(relay, room->members[i].guest, &message);
		}
	}
}

static void
remove_silent_guests(struct relay *relay, int64_t now_us)
{
	for (struct guest *guest = relay->guests; guest < relay->guests + relay->guest_count;
	     guest++)
		if (guest->state != GUEST_ABSENT && now_us - guest->heard_us > SILENCE_US)
			remove_guest(guest);
	relay->sweep_us = now_us + SWEEP_US;
}

int64_t
relay_step(struct relay *relay, int64_t now_us)
{
	if (now_us >= relay->sweep_us)
		remove_silent_guests(relay, now_us);

	int64_t next_us = relay->sweep_us;

	for (struct room *room = relay->rooms; room < relay->rooms + relay->rooms_used; room++) {
		if (room->state != ROOM_PLAYING)
			continue;
		if (room_play(room, now_us))
			send_turns(relay, room);
		next_us = MIN(next_us, room_next_us(room));
	}
	return next_us;
}

int32_t
relay_matches_in_play(const struct relay *relay)
{
	int32_t count = 0;

	for (int32_t i = 0; i < relay->rooms_used; i++)
		count += relay->rooms[i].state == ROOM_PLAYING;
	return count;
}
