#include "link/link.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/clock.h"
#include "link/network.h"
#include "link/recorder.h"

struct link {
	struct link_client client;
	struct link_settings settings;
	char *folder;
	struct network *network;
	struct recorder *recorder;
	int64_t tick_us;
};

struct link *
link_create(const char *folder)
{
	struct link *link = calloc(1, sizeof(*link));

	if (link && folder)
		link->folder = strdup(folder);
	return link;
}

void
link_destroy(struct link *link)
{
	if (!link)
		return;
	link_client_say_goodbye(&link->client);
	network_destroy(link->network);
	recorder_destroy(link->recorder);
	free(link->folder);
	free(link);
}

struct link_client *
link_client(struct link *link)
{
	return &link->client;
}

static bool
start_threads(struct link *link)
{
	if (!link->recorder && (link->recorder = recorder_create(link->folder)))
		link->client.watcher = recorder_watcher(link->recorder);
	if (link->recorder && !link->network)
		link->network = network_create();
	if (!link->network)
		fprintf(stderr, "flipcade: link: cannot start: %s\n", strerror(errno));
	return link->network != nullptr;
}

static bool
differ(const struct link_settings *a, const struct link_settings *b)
{
	if (!a->key[0] && !b->key[0])
		return false;
	return strcmp(a->key, b->key) != 0 || strcmp(a->relay, b->relay) != 0 || a->port != b->port;
}

static void
follow_settings(struct link *link, const struct link_settings *settings)
{
	struct link_key key;

	if (!differ(settings, &link->settings))
		return;
	if (start_threads(link))
		network_configure(link->network, settings);
	link->settings = *settings;
	link_key_derive(&key, settings->key);
	link_client_set_key(&link->client, link->network && settings->key[0] ? &key : nullptr,
			    network_send, link->network);
}

void
link_tick(struct link *link, const struct link_settings *settings)
{
	struct packet packet;

	follow_settings(link, settings);
	if (!link->network)
		return;

	const int64_t now_us = (int64_t)clock_now_us();

	while (network_receive(link->network, &packet)) {
		if (packet.size == 0)
			link_client_reconnect(&link->client);
		else
			link_client_receive(&link->client, &packet, now_us);
	}
	link_client_step(&link->client, now_us);
	network_hold(link->network, link_client_in_step(&link->client));
}

void
link_keep_time(struct link *link)
{
	const enum link_stage stage = link->client.stage;

	if (stage != LINK_JOINING && stage != LINK_WAITING && !link_client_in_step(&link->client))
		return;

	const int64_t now_us = (int64_t)clock_now_us();

	link->tick_us += LINK_TICK_US(1);
	if (link->tick_us > now_us)
		usleep((useconds_t)(link->tick_us - now_us));
	else
		link->tick_us = now_us;
}
