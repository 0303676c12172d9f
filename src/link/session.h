/*
 * A cabinet's sealed conversation with the relay. Whatever is sent first serves as the greeting;
 * the answer brings the relay's half of the session's name.
 */
#pragma once

#include "link/seal.h"

struct session {
	struct link_key key;
	packet_fn *send;
	void *context;
	struct seal_label label;
	uint32_t heard_count;
	int64_t heard_us;
};

/* Starts a new session; `key`, `send` and `context` must be set. */
void session_restart(struct session *session);
void session_send(struct session *session, const struct message *message);
/* Returns false for all but a new message from the relay, in this session. */
bool session_receive(struct session *session, const struct packet *packet, int64_t now_us,
		     struct message *message);

static inline bool
session_open(const struct session *session)
{
	return session->label.relay_id != 0;
}
