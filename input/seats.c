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
comes_before(const struct input_sitter *a, const struct input_sitter *b)
{
	if (a->rank != b->rank)
		return a->rank < b->rank;
	return input_device_compare(&a->device, &b->device) < 0;
}

static struct input_sitter *
occupant(struct input_seats *seats, int32_t seat)
{
	for (int32_t i = 0; i < INPUT_DEVICES_MAX; i++) {
		struct input_sitter *sitter = &seats->sitters[i];

		if (sitter->present && sitter->seat == seat)
			return sitter;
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
static struct input_sitter *
find_record(struct input_seats *seats, const struct control_device *device)
{
	struct input_sitter *spare = nullptr;

	for (int32_t i = 0; i < INPUT_DEVICES_MAX; i++) {
		struct input_sitter *sitter = &seats->sitters[i];

		if (sitter->known && input_device_compare(&sitter->device, device) == 0)
			return sitter;
		if (!sitter->present && (!spare || spare->known))
			spare = sitter;
	}
	if (spare)
		*spare = (struct input_sitter){ .device = *device, .seat = first_free_seat(seats) };
	return spare;
}

static bool
may_swap(const struct input_sitter *a, const struct input_sitter *b)
{
	bool twins = strcmp(a->device.name, b->device.name) == 0;

	return a->present && b->present && !a->pinned && !b->pinned &&
	       (twins || (!a->settled && !b->settled));
}

/* Each swap leaves fewer pairs out of order, so this ends. */
static void
sort_seats(struct input_seats *seats)
{
	for (bool swapped = true; swapped;) {
		swapped = false;
		for (int32_t i = 0; i < INPUT_DEVICES_MAX; i++) {
			struct input_sitter *a = &seats->sitters[i];

			for (int32_t j = 0; j < INPUT_DEVICES_MAX; j++) {
				struct input_sitter *b = &seats->sitters[j];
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

struct input_sitter *
input_seats_arrive(struct input_seats *seats, const struct control_device *device, int32_t rank,
		   int32_t pinned_seat)
{
	struct input_sitter *sitter = find_record(seats, device);
	struct input_sitter *other;

	sitter->rank = rank;
	sitter->pinned = pinned_seat >= 0;
	if (sitter->pinned)
		sitter->seat = pinned_seat;
	other = occupant(seats, sitter->seat);
	sitter->known = sitter->present = true;
	if (other && !other->pinned)
		other->seat = first_free_seat(seats);
	else if (other && !sitter->pinned)
		sitter->seat = first_free_seat(seats);
	sort_seats(seats);
	return sitter;
}

void
input_seats_leave(struct input_seats *seats, struct input_sitter *sitter)
{
	sitter->present = false;
	/* Those who stay must not move up into the empty seat when a stranger arrives. */
	for (int32_t i = 0; i < INPUT_DEVICES_MAX; i++)
		seats->sitters[i].settled |= seats->sitters[i].present;
}
