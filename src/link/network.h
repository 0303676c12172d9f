/*
 * A cabinet's network thread. It carries packets between the frame thread's queues and the relay,
 * which is either named in the settings or sought on the LAN; in that case it runs a relay too.
 * Every call but create and destroy returns at once.
 */
#pragma once

#include "config/settings.h"
#include "link/seal.h"

struct network;

/* Returns nullptr with errno set. It opens no socket until it has settings with a key. */
struct network *network_create(void);
/* Sends what is queued. A relay that still has matches in play is first given a moment. */
void network_destroy(struct network *network);

void network_configure(struct network *network, const struct link_settings *settings);
/* While held, it stays with its relay even if a better one answers. */
void network_hold(struct network *network, bool held);

/* A packet_fn whose context is the network. */
void network_send(void *context, uint32_t address, const struct packet *packet);
/* An empty packet says that those after it are from another relay. */
bool network_receive(struct network *network, struct packet *packet);
