/* Finds a number by the hash of a name, in constant time and twelve bytes for each. */
#pragma once

#include <stddef.h>
#include <stdint.h>

constexpr int32_t LOOKUP_NONE = -1;

struct lookup {
	struct lookup_slot *slots;
	uint32_t slot_count;
	int32_t room;
};

struct lookup lookup_create(int32_t room);
void lookup_free(struct lookup *lookup);
/* Returns the hash's value, which is the first that it was given. A full table takes no more. */
int32_t lookup_add(struct lookup *lookup, uint64_t hash, int32_t value);
int32_t lookup_find(const struct lookup *lookup, uint64_t hash);

/* Zeroed. The library's limits bound what it asks for, so running out of memory ends the program.
 */
void *lookup_allocate(size_t count, size_t size);
