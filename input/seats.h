/*
 * Which seat each stick (or, in a second set, each spinner) has. Devices are seated in the order
 * of their ports, whatever order they appear in, and a device that leaves gets its seat back. One
 * that is in use moves only for a twin on an earlier port, or for the seat's owner.
 */
#pragma once

#include "input/input.h"

struct input_seat_claim {
	struct control_device device;
	int32_t rank; /* lower ranks are seated first */
	int32_t seat; /* from 0; past the last seat when all are taken */
	bool known, present, pinned, settled;
};

struct input_seats {
	struct input_seat_claim claims[INPUT_DEVICES_MAX];
};

/* `pinned_seat` is the config's choice, or -1. At most INPUT_DEVICES_MAX may be present. */
struct input_seat_claim *input_seats_arrive(struct input_seats *seats,
					    const struct control_device *device, int32_t rank,
					    int32_t pinned_seat);
void input_seats_leave(struct input_seats *seats, struct input_seat_claim *claim);

/* By port, then name, then unit; 0 for the same device. */
int input_device_compare(const struct control_device *a, const struct control_device *b);
