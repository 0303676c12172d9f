#include "input/seats.h"

#include <string.h>

int
input_device_compare(const struct control_device *a, const struct control_device *b)
{
	int order = strverscmp(a->port, b->port);

	if (order == 0)
		order = strverscmp(a->name, b->name);
	return order ? order : a->unit - b->unit;
}

static bool
comes_before(const struct input_seat_claim *a, const struct input_seat_claim *b)
{
	if (a->rank != b->rank)
		return a->rank < b->rank;
	return input_device_compare(&a->device, &b->device) < 0;
}

static struct input_seat_claim *
occupant(struct input_seats *seats, int32_t seat)
{
	for (int32_t i = 0; i < INPUT_DEVICES_MAX; i++) {
		struct input_seat_claim *claim = &seats->claims[i];

		if (claim->present && claim->seat == seat)
			return claim;
	}
	return nullptr;
}

static int32_t
first_free_seat(struct input_seats *seats)
{
	int32_t seat = 0;

	while (occupant(seats, seat))
		seat++;
	return seat;
}

/* The device's own record, or else a blank one, made from an absent device's if need be. */
static struct input_seat_claim *
find_record(struct input_seats *seats, const struct control_device *device)
{
	struct input_seat_claim *spare = nullptr;

	for (int32_t i = 0; i < INPUT_DEVICES_MAX; i++) {
		struct input_seat_claim *claim = &seats->claims[i];

		if (claim->known && input_device_compare(&claim->device, device) == 0)
			return claim;
		if (!claim->present && (!spare || spare->known))
			spare = claim;
	}
	if (spare)
		*spare = (struct input_seat_claim){ .device = *device,
						    .seat = first_free_seat(seats) };
	return spare;
}

static bool
may_swap(const struct input_seat_claim *a, const struct input_seat_claim *b)
{
	bool twins = strcmp(a->device.name, b->device.name) == 0;

	return a->present && b->present && !a->pinned && !b->pinned &&
	       (twins || (!a->settled && !b->settled));
}

/* Sorts by swapping seats. Each swap leaves fewer pairs out of order, so the loop ends. */
static void
sort_seats(struct input_seats *seats)
{
	for (bool swapped = true; swapped;) {
		swapped = false;
		for (int32_t i = 0; i < INPUT_DEVICES_MAX; i++) {
			struct input_seat_claim *a = &seats->claims[i];

			for (int32_t j = 0; j < INPUT_DEVICES_MAX; j++) {
				struct input_seat_claim *b = &seats->claims[j];
				int32_t seat = a->seat;

				if (seat <= b->seat || !may_swap(a, b) || !comes_before(a, b))
					continue;
				a->seat = b->seat;
				b->seat = seat;
				swapped = true;
			}
		}
	}
}

struct input_seat_claim *
input_seats_arrive(struct input_seats *seats, const struct control_device *device, int32_t rank,
		   int32_t pinned_seat)
{
	struct input_seat_claim *claim = find_record(seats, device);
	struct input_seat_claim *other;

	claim->rank = rank;
	claim->pinned = pinned_seat >= 0;
	if (claim->pinned)
		claim->seat = pinned_seat;
	other = occupant(seats, claim->seat);
	claim->known = claim->present = true;
	if (other && !other->pinned)
		other->seat = first_free_seat(seats);
	else if (other && !claim->pinned)
		claim->seat = first_free_seat(seats);
	sort_seats(seats);
	return claim;
}

void
input_seats_leave(struct input_seats *seats, struct input_seat_claim *claim)
{
	claim->present = false;
	/* The other devices keep their seats, even if a new one arrives while this one is away. */
	for (int32_t i = 0; i < INPUT_DEVICES_MAX; i++)
		seats->claims[i].settled |= seats->claims[i].present;
}
