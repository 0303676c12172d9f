/*
 * Drives the meter, the lockout and the lamps, on GPIO lines or the kernel's LEDs, from a thread of
 * its own. A line that cannot be opened is tried again, since its driver may load later.
 */
#pragma once

#include "config/sections/outputs.h"

struct wiring_status {
	uint32_t meter_pulses; /* sent since the start */
	uint32_t failed;       /* a bit for each enum output_id */
};

struct wiring;

/* Returns nullptr with errno set. */
struct wiring *wiring_start(void);
/* Finishes any pulse, and puts the lamps out and the lockout on. Takes nullptr. */
void wiring_stop(struct wiring *wiring);

/* Neither waits. `lines` has a bit for each output that is on; the meter follows the count. */
void wiring_set(struct wiring *wiring, const struct output_settings *settings, uint32_t lines,
		uint32_t meter_pulses);
struct wiring_status wiring_status(struct wiring *wiring);
