#include "library/lookup.h"

#include <stdlib.h>

/* Other bits of the hash choose the slot, so `check` wrongly matches once in 2^32. */
struct lookup_slot {
	uint32_t check;
	int32_t value_after; /* the value plus one; 0 in an empty slot */
};

void *
lookup_allocate(size_t count, size_t size)
{
	void *memory = calloc(count > 0 ? count : 1, size);

	if (!memory)
		abort();
	return memory;
}

struct lookup
lookup_create(int32_t room)
{
	const uint32_t count = (uint32_t)room + (uint32_t)room / 2 + 1;

	return (struct lookup){ lookup_allocate(count, sizeof(struct lookup_slot)), count, room };
}

void
lookup_free(struct lookup *lookup)
{
	free(lookup->slots);
	*lookup = (struct lookup){};
}

static struct lookup_slot *
slot_for(const struct lookup *lookup, uint64_t hash)
{
	const uint64_t mixed = (hash ^ hash >> 29) * UINT64_C(0x9e3779b97f4a7c15) >> 32;
	uint32_t index = (uint32_t)(mixed * lookup->slot_count >> 32);

	while (lookup->slots[index].value_after && lookup->slots[index].check != (uint32_t)hash)
		index = index + 1 < lookup->slot_count ? index + 1 : 0;
	return &lookup->slots[index];
}

int32_t
lookup_add(struct lookup *lookup, uint64_t hash, int32_t value)
{
	struct lookup_slot *slot = slot_for(lookup, hash);

	if (slot->value_after)
		return slot->value_after - 1;
	if (lookup->room > 0) {
		lookup->room--;
		*slot = (struct lookup_slot){ (uint32_t)hash, value + 1 };
	}
	return value;
}

int32_t
lookup_find(const struct lookup *lookup, uint64_t hash)
{
	return slot_for(lookup, hash)->value_after - 1;
}
