/*
 * A queue of fixed-size items from one thread to one other. Neither side ever waits, locks or
 * allocates, so the frame thread may be at either end.
 */
#pragma once

#include <stddef.h>

struct ring;

/* `capacity` is a power of two. Returns nullptr if there is no memory. */
struct ring *ring_create(size_t capacity, size_t item_size);
void ring_destroy(struct ring *ring);

/* Returns false, and drops the item, if the ring is full. */
bool ring_push(struct ring *ring, const void *item);
/* Returns false if the ring is empty. */
bool ring_pop(struct ring *ring, void *item);
