/*
 * The pulses that a mechanical coin meter is owed. What is owed is saved with the coin that earned
 * it, and each pulse is saved before the next is asked for, so a power cut repeats at most one.
 */
#pragma once

#include <stdint.h>

struct output_settings;
struct store;

struct meter {
	uint32_t asked, sent; /* pulses since the start */
	bool testing;         /* the pulse that has been asked for is owed to nobody */
	uint32_t ticket;
	int64_t owed_before, held_back; /* in units */
};

void meter_start(struct meter *meter, const struct store *store);
/* Call it in the tick in which the units are counted. */
void meter_owe(struct store *store, const struct output_settings *outputs, int64_t units);
/* `sent` is how many pulses the line has had since the start. */
void meter_tick(struct meter *meter, struct store *store, const struct output_settings *outputs,
		uint32_t sent);
/* Asks for one pulse that stands for no money, unless the meter is at work. */
void meter_test(struct meter *meter);
int64_t meter_pulses_owed(const struct store *store, const struct output_settings *outputs);
