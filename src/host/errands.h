/*
 * Answers the cabinet's helper port, on a thread of its own. Without the helper's unit, as in a
 * script or the window, a new clock or time zone holds only for this process.
 */
#pragma once

#include "host/backups.h"

struct errands;

struct errands *errands_create(const struct backup_site *site);
void errands_destroy(struct errands *errands);

struct helper_port *errands_port(struct errands *errands);
/* Call it after each cabinet tick. It never waits. */
void errands_tick(struct errands *errands, const struct store *store, int64_t unix_seconds);
/* To add to the host's clock. */
int64_t errands_clock_offset(const struct errands *errands);
/* For a virtual clock: waits for what has been asked. */
void errands_wait(const struct errands *errands);
