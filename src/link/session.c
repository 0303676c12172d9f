#include "link/session.h"

void
session_restart(struct session *session)
{
	session->label =
		(struct seal_label){ .cabinet_id = seal_random_id(), .sender = SEAL_CABINET };
	session->heard_count = 0;
}

void
session_send(struct session *session, const struct message *message)
{
	struct packet packet;

	session->label.count++;
	seal(&packet, &session->key, &session->label, message);
	session->send(session->context, 0, &packet);
}

bool
session_receive(struct session *session, const struct packet *packet, int64_t now_us,
		struct message *message)
{
	struct seal_label label;

	if (!seal_open(packet, &session->key, SEAL_RELAY, &label, message) ||
	    label.cabinet_id != session->label.cabinet_id || label.count <= session->heard_count ||
	    (session_open(session) && label.relay_id != session->label.relay_id))
		return false;
	if (!session_open(session) && message->kind == MESSAGE_FULL)
		return true;
	session->label.relay_id = label.relay_id;
	session->heard_count = label.count;
	session->heard_us = now_us;
	return true;
}
