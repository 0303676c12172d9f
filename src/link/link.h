/*
 * A link client on the real network and the real clock. Until the settings have a key it has no
 * thread and no socket.
 */
#pragma once

#include "config/settings.h"
#include "link/client.h"

struct link;

/* The recording of a match that diverges goes in `folder`, which may be nullptr. */
struct link *link_create(const char *folder);
void link_destroy(struct link *link);

struct link_client *link_client(struct link *link);
/* Once a frame, before the client is used. It follows any change in the settings. */
void link_tick(struct link *link, const struct link_settings *settings);
/* For a caller with no display to pace it: in a lobby or a match, sleeps until the next tick. */
void link_keep_time(struct link *link);
