/*
 * The display's own thread, where everything that can block is done: probes, modesets, sleep and
 * handing over the card. It wakes for orders, faults and hotplugs, and now and then to look again.
 */
#pragma once

#include "kms/handover.h"

/* Returns once it is told to close, with the console restored. */
void keeper_run(struct handover *handover, display_listener *listener, void *context);
