#include "link/discovery.h"

#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>
#include <time.h>
#include <unistd.h>

#define ASK_US LINK_MS(1000)
#define EAGER_ASK_US LINK_MS(200)
#define EAGER_US LINK_MS(2000)
#define FORGET_US LINK_MS(3500)
#define MAX_PACKETS_AT_ONCE 64
#define RANK_RANDOM_BITS 16

/*
 * Both packets say everything in their labels: `cabinet_id` is the question, and an answer has the
 * relay's rank as its `relay_id` and its port as its `count`.
 */
static void
send_label(int fd, const struct link_key *key, const struct seal_label *label,
	   const struct sockaddr_in *to)
{
	struct packet packet;

	seal(&packet, key, label, &(struct message){ .kind = MESSAGE_BROWSE });
	sendto(fd, packet.bytes, packet.size, 0, (const struct sockaddr *)to, sizeof(*to));
}

/* Returns false when nothing more has come, or too much that is not ours. */
static bool
receive_label(int fd, const struct link_key *key, enum seal_sender sender, struct seal_label *label,
	      struct sockaddr_in *from)
{
	struct packet packet;
	struct message message;

	for (int32_t i = 0; i < MAX_PACKETS_AT_ONCE; i++) {
		socklen_t from_size = sizeof(*from);
		const ssize_t size = recvfrom(fd, packet.bytes, sizeof(packet.bytes), 0,
					      (struct sockaddr *)from, &from_size);

		if (size < 0)
			return false;
		packet.size = (size_t)size;
		if (seal_open(&packet, key, sender, label, &message))
			return true;
	}
	return false;
}

static int
open_socket(int option, uint16_t port)
{
	const struct sockaddr_in any = { .sin_family = AF_INET, .sin_port = htons(port) };
	const int fd = socket(AF_INET, SOCK_DGRAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0), on = 1;

	if (fd < 0 || (setsockopt(fd, SOL_SOCKET, option, &on, sizeof(on)) == 0 &&
		       bind(fd, (const struct sockaddr *)&any, sizeof(any)) == 0))
		return fd;
	close(fd);
	return -1;
}

bool
seeker_open(struct seeker *seeker, const struct link_key *key, uint16_t link_port, int64_t now_us)
{
	*seeker = (struct seeker){ .fd = open_socket(SO_BROADCAST, 0),
				   .key = *key,
				   .port = (uint16_t)(link_port + 1),
				   .started_us = now_us };
	return seeker->fd >= 0;
}

/* Each interface is asked by its own address, since a LAN of two cabinets has no default route. */
static void
ask(struct seeker *seeker)
{
	const struct seal_label label = { .cabinet_id = seal_random_id(), .sender = SEAL_SEEKER };
	struct sockaddr_in to = { .sin_family = AF_INET, .sin_port = htons(seeker->port) };
	struct ifaddrs *interfaces;

	seeker->question = label.cabinet_id;
	if (getifaddrs(&interfaces) < 0)
		return;
	for (const struct ifaddrs *each = interfaces; each; each = each->ifa_next) {
		const struct sockaddr_in *address = (const void *)each->ifa_addr;
		const struct sockaddr_in *mask = (const void *)each->ifa_netmask;

		if (!address || !mask || address->sin_family != AF_INET ||
		    !(each->ifa_flags & (IFF_BROADCAST | IFF_LOOPBACK)))
			continue;
		to.sin_addr.s_addr = address->sin_addr.s_addr | ~mask->sin_addr.s_addr;
		send_label(seeker->fd, &seeker->key, &label, &to);
	}
	freeifaddrs(interfaces);
}

/* A relay may answer from several addresses; the first is kept for as long as it answers. */
static void
take_answer(struct seeker *seeker, const struct seal_label *label, uint32_t host, int64_t now_us)
{
	if (label->cabinet_id != seeker->question)
		return;
	if (seeker->rank == 0 || label->relay_id < seeker->rank) {
		seeker->rank = label->relay_id;
		seeker->relay = (struct wire_address){ host, (uint16_t)label->count };
	}
	if (label->relay_id == seeker->rank && host == seeker->relay.host)
		seeker->heard_us = now_us;
}

bool
seeker_step(struct seeker *seeker, int64_t now_us)
{
	struct sockaddr_in from = {};
	struct seal_label label;

	for (int32_t i = 0; i < MAX_PACKETS_AT_ONCE &&
			    receive_label(seeker->fd, &seeker->key, SEAL_FOUND, &label, &from);
	     i++)
		take_answer(seeker, &label, from.sin_addr.s_addr, now_us);
	if (now_us - seeker->heard_us > FORGET_US)
		seeker->rank = 0;

	/* Ask often while an answer is overdue, so that a few lost packets lose no relay. */
	const bool eager =
		now_us - seeker->started_us < EAGER_US || now_us - seeker->heard_us > ASK_US;

	if (now_us - seeker->asked_us >= (eager ? EAGER_ASK_US : ASK_US)) {
		ask(seeker);
		seeker->asked_us = now_us;
	}
	return seeker->rank != 0;
}

/* Clocks need not be right: any order will do, so long as every seeker sees the same. */
static uint64_t
make_rank(bool runs_alone)
{
	struct timespec now;

	clock_gettime(CLOCK_REALTIME, &now);

	const uint64_t ms = (uint64_t)now.tv_sec * 1000 + (uint64_t)now.tv_nsec / 1000000;

	return (uint64_t)!runs_alone << 63 | (ms + 1) << RANK_RANDOM_BITS |
	       seal_random_id() % (1 << RANK_RANDOM_BITS);
}

bool
answerer_open(struct answerer *answerer, const struct link_key *key, uint16_t link_port,
	      uint16_t relay_port, bool runs_alone)
{
	*answerer = (struct answerer){ open_socket(SO_REUSEADDR, (uint16_t)(link_port + 1)), *key,
				       make_rank(runs_alone), relay_port };
	return answerer->fd >= 0;
}

void
answerer_step(struct answerer *answerer)
{
	struct sockaddr_in from;
	struct seal_label label;

	for (int32_t i = 0; i < MAX_PACKETS_AT_ONCE &&
			    receive_label(answerer->fd, &answerer->key, SEAL_SEEKER, &label, &from);
	     i++)
		send_label(answerer->fd, &answerer->key,
			   &(struct seal_label){ label.cabinet_id, answerer->rank,
						 answerer->relay_port, SEAL_FOUND },
			   &from);
}
