#include "library/texts.h"

#include <stdlib.h>
#include <string.h>

#include "library/lookup.h"

/* Large enough to be mapped, so that it takes no memory until used and goes back when freed. */
#define BLOCK_BYTES (256 << 10)

struct texts_block {
	struct texts_block *previous;
	char bytes[BLOCK_BYTES];
};

const char *
texts_keep(struct texts *texts, const char *text)
{
	const size_t length = strnlen(text, BLOCK_BYTES - 1);

	if (!texts->last || texts->used + length >= BLOCK_BYTES) {
		struct texts_block *block = lookup_allocate(1, sizeof(*block));

		block->previous = texts->last;
		*texts = (struct texts){ .last = block };
	}

	char *copy = texts->last->bytes + texts->used;

	texts->used += length + 1;
	return memcpy(copy, text, length);
}

void
texts_free(struct texts *texts)
{
	while (texts->last) {
		struct texts_block *block = texts->last;

		texts->last = block->previous;
		free(block);
	}
}
