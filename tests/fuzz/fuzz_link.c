/* No packet opens without the key, and any message that decodes survives being sent on. */
#include "tests/fuzz/fuzz.h"

#include <string.h>

#include "link/seal.h"

static void
open_forgery(const uint8_t *data, size_t size)
{
	static const struct link_key key = { .sealing = { 1 } };
	static struct packet packet;
	static struct message message;
	struct seal_label label;

	packet.size = size < sizeof(packet.bytes) ? size : sizeof(packet.bytes);
	memcpy(packet.bytes, data, packet.size);
	REQUIRE(!seal_open(&packet, &key, SEAL_CABINET, &label, &message));
}

int
LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	static struct message message, again;
	uint8_t bytes[MESSAGE_MAX_SIZE];

	open_forgery(data, size);
	if (!message_decode(&message, data, size))
		return 0;
	REQUIRE(message.tick_count >= 0 && message.tick_count <= MESSAGE_MAX_TURNS);
	if (message.kind == MESSAGE_LOBBY)
		REQUIRE(link_lobby_players(&message.lobby) <= GAME_SEATS);
	REQUIRE(message_decode(&again, bytes, message_encode(&message, bytes)));
	REQUIRE(again.kind == message.kind && again.ticket == message.ticket &&
		again.tick_count <= message.tick_count);
	REQUIRE(memcmp(again.ticks, message.ticks,
		       (size_t)again.tick_count * sizeof(again.ticks[0])) == 0);
	return 0;
}
