/* Reads the venue's logo and pictures for the cabinet's port, on a thread of its own. */
#pragma once

#include "cabinet/venue_port.h"
#include "config/sections/venue.h"

struct venue;

struct venue *venue_create(void);
void venue_destroy(struct venue *venue);
struct venue_port *venue_port(struct venue *venue);

/* Before each tick; it never waits. After a `refresh` the logo is read again. */
void venue_tick(struct venue *venue, const struct venue_settings *settings, bool refresh);
/* For a virtual clock. */
void venue_wait(struct venue *venue);

/* Reads every picture, and names on standard error each that cannot be shown. True if none. */
bool venue_check(const struct venue_settings *settings);
