/*
 * Answers the cabinet's helper port, on a thread of its own. Without the helper's unit, as in a
 * script or the window, a new clock or time zone holds only for this process.
 */
#pragma once

#include "host/backups.h"

struct helper_client;

struct helper_client *helper_client_create(const struct backup_site *site);
void helper_client_destroy(struct helper_client *client);

struct helper_port *helper_client_port(struct helper_client *client);
/* Call it after each cabinet tick. It never waits. */
void helper_client_tick(struct helper_client *client, const struct store *store,
			int64_t unix_seconds);
/* To add to the host's clock. */
int64_t helper_client_clock_offset(const struct helper_client *client);
/* For a virtual clock: waits for what has been asked. */
void helper_client_wait(const struct helper_client *client);
