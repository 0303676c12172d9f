#include "base/ring.h"

#include <assert.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

struct ring {
	atomic_size_t pushed, popped;
	size_t capacity, item_size;
	unsigned char items[];
};

struct ring *
ring_create(size_t capacity, size_t item_size)
{
	assert(capacity > 0 && (capacity & (capacity - 1)) == 0);

	struct ring *ring = calloc(1, sizeof(*ring) + capacity * item_size);

	if (ring) {
		/* Its pages are taken now, not one by one in play. */
		explicit_bzero(ring->items, capacity * item_size);
		ring->capacity = capacity;
		ring->item_size = item_size;
	}
	return ring;
}

void
ring_destroy(struct ring *ring)
{
	free(ring);
}

static void *
slot(struct ring *ring, size_t count)
{
	return ring->items + (count & (ring->capacity - 1)) * ring->item_size;
}

bool
ring_push(struct ring *ring, const void *item)
{
	const size_t pushed = atomic_load_explicit(&ring->pushed, memory_order_relaxed);

	if (pushed - atomic_load_explicit(&ring->popped, memory_order_acquire) == ring->capacity)
		return false;
	memcpy(slot(ring, pushed), item, ring->item_size);
	atomic_store_explicit(&ring->pushed, pushed + 1, memory_order_release);
	return true;
}

bool
ring_pop(struct ring *ring, void *item)
{
	const size_t popped = atomic_load_explicit(&ring->popped, memory_order_relaxed);

	if (popped == atomic_load_explicit(&ring->pushed, memory_order_acquire))
		return false;
	memcpy(item, slot(ring, popped), ring->item_size);
	atomic_store_explicit(&ring->popped, popped + 1, memory_order_release);
	return true;
}
