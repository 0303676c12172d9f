#include "link/message.h"

#include <string.h>

#define WORD sizeof(uint16_t)
#define INPUT_WORDS (sizeof(struct game_input) / WORD)
#define MAX_TICK_SIZE (1 + GAME_SEATS * (1 + sizeof(struct game_input)))
#define MAX_TIME_US ((int64_t)1 << 56)

static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "fields travel as they lie in memory");
static_assert(INPUT_WORDS <= 8 && GAME_SEATS <= 4, "one byte marks what has changed");

static const size_t body_sizes[MESSAGE_KINDS] = {
	[MESSAGE_BROWSE] = sizeof(uint8_t),
	[MESSAGE_JOIN] = sizeof(struct link_join),
	[MESSAGE_INPUTS] = sizeof(struct link_inputs),
	[MESSAGE_NOTICE] = sizeof(struct link_notice),
	[MESSAGE_LOBBY] = sizeof(struct link_lobby),
	[MESSAGE_DIFFERS] = sizeof(struct link_join),
	[MESSAGE_TURNS] = sizeof(struct link_turns),
};

struct reader {
	const uint8_t *next;
	size_t left;
};

static bool
has_ticks(enum message_kind kind)
{
	return kind == MESSAGE_INPUTS || kind == MESSAGE_TURNS;
}

static uint8_t *
encode_input(uint8_t *out, const struct game_input *input, const struct game_input *before)
{
	uint8_t *changed = out++;

	*changed = 0;
	for (size_t i = 0; i < INPUT_WORDS; i++) {
		const uint8_t *word = (const uint8_t *)input + i * WORD;

		if (memcmp(word, (const uint8_t *)before + i * WORD, WORD) != 0) {
			*changed |= (uint8_t)(1 << i);
			out = mempcpy(out, word, WORD);
		}
	}
	return out;
}

/* A tick is sent as its difference from the one before: one byte if nobody moved. */
static uint8_t *
encode_tick(uint8_t *out, const struct link_turn *tick, const struct link_turn *before)
{
	uint8_t *marks = out++;

	*marks = (uint8_t)(tick->gone << GAME_SEATS);
	for (int32_t seat = 0; seat < GAME_SEATS; seat++) {
		if (memcmp(&tick->inputs[seat], &before->inputs[seat], sizeof(*tick->inputs)) !=
		    0) {
			*marks |= (uint8_t)(1 << seat);
			out = encode_input(out, &tick->inputs[seat], &before->inputs[seat]);
		}
	}
	return out;
}

size_t
message_encode(const struct message *message, uint8_t bytes[MESSAGE_MAX_SIZE])
{
	static const struct link_turn nothing;
	const uint8_t *const last_start = bytes + MESSAGE_MAX_SIZE - MAX_TICK_SIZE;
	uint8_t *out = bytes;

	*out++ = (uint8_t)message->kind;
	out = mempcpy(out, &message->ticket, sizeof(message->ticket));
	out = mempcpy(out, &message->join, body_sizes[message->kind]);
	if (!has_ticks(message->kind))
		return (size_t)(out - bytes);
	out = mempcpy(out, &message->first_tick, sizeof(message->first_tick));
	for (int32_t i = 0; i < message->tick_count && out <= last_start; i++)
		out = encode_tick(out, &message->ticks[i], i ? &message->ticks[i - 1] : &nothing);
	return (size_t)(out - bytes);
}

static bool
take(struct reader *reader, void *field, size_t size)
{
	if (reader->left < size)
		return false;
	memcpy(field, reader->next, size);
	reader->next += size;
	reader->left -= size;
	return true;
}

static bool
decode_input(struct reader *reader, struct game_input *input)
{
	uint8_t changed;

	if (!take(reader, &changed, 1))
		return false;
	for (size_t i = 0; i < INPUT_WORDS; i++)
		if ((changed >> i & 1) && !take(reader, (uint8_t *)input + i * WORD, WORD))
			return false;
	return true;
}

static bool
is_tick(int32_t tick)
{
	return tick >= 0 && tick < LINK_MAX_TICK;
}

static bool
decode_ticks(struct reader *reader, struct message *message)
{
	struct link_turn tick = {};
	uint8_t marks;

	if (!take(reader, &message->first_tick, sizeof(message->first_tick)))
		return false;
	while (message->tick_count < MESSAGE_MAX_TURNS && take(reader, &marks, 1)) {
		tick.gone = marks >> GAME_SEATS;
		for (int32_t seat = 0; seat < GAME_SEATS; seat++)
			if ((marks >> seat & 1) && !decode_input(reader, &tick.inputs[seat]))
				return false;
		message->ticks[message->tick_count++] = tick;
	}
	return is_tick(message->first_tick);
}

static bool
is_name(const char name[LINK_NAME_SIZE])
{
	return name[LINK_NAME_SIZE - 1] == '\0';
}

static bool
is_time(int64_t us)
{
	return us > -MAX_TIME_US && us < MAX_TIME_US;
}

static bool
is_party(const struct link_party *party)
{
	return is_name(party->cabinet) && party->players >= 1;
}

static bool
is_join(const struct link_join *join)
{
	return is_name(join->terms.game) && is_party(&join->party) &&
	       join->terms.seats <= GAME_SEATS && join->party.players <= join->terms.seats &&
	       join->least_cabinets <= GAME_SEATS && join->lead_in_ms <= LINK_MAX_LEAD_IN_MS;
}

static bool
is_lobby(const struct link_lobby *lobby)
{
	if (lobby->party_count > GAME_SEATS || lobby->own_party >= lobby->party_count)
		return false;
	for (int32_t i = 0; i < lobby->party_count; i++)
		if (!is_party(&lobby->parties[i]))
			return false;
	return link_lobby_players(lobby) <= GAME_SEATS;
}

static bool
body_is_sound(const struct message *message)
{
	switch (message->kind) {
	case MESSAGE_JOIN:
	case MESSAGE_DIFFERS:
		return is_join(&message->join);
	case MESSAGE_NOTICE:
		return is_name(message->notice.game) && is_name(message->notice.cabinet);
	case MESSAGE_LOBBY:
		return is_lobby(&message->lobby);
	case MESSAGE_INPUTS:
		return is_time(message->inputs.sent_us) && is_tick(message->inputs.hash_tick) &&
		       is_tick(message->inputs.next_turn);
	case MESSAGE_TURNS:
		return is_time(message->turns.offset_us) && is_tick(message->turns.next_input) &&
		       message->turns.verdict <= VERDICT_DIVERGED;
	default:
		return true;
	}
}

bool
message_decode(struct message *message, const uint8_t *bytes, size_t size)
{
	struct reader reader = { bytes, size };
	uint8_t kind;

	if (!take(&reader, &kind, 1) || kind >= MESSAGE_KINDS)
		return false;
	message->kind = kind;
	message->first_tick = message->tick_count = 0;
	return take(&reader, &message->ticket, sizeof(message->ticket)) &&
	       take(&reader, &message->join, body_sizes[kind]) && body_is_sound(message) &&
	       (!has_ticks(kind) || decode_ticks(&reader, message)) && reader.left == 0;
}

uint32_t
link_lobby_seats(const struct link_lobby *lobby, int32_t party)
{
	uint32_t seats = (1U << lobby->parties[party].players) - 1;

	for (int32_t i = 0; i < party; i++)
		seats <<= lobby->parties[i].players;
	return seats;
}

int32_t
link_lobby_players(const struct link_lobby *lobby)
{
	int32_t players = 0;

	for (int32_t i = 0; i < lobby->party_count; i++)
		players += lobby->parties[i].players;
	return players;
}
