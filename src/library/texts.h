/* Many short texts, packed together and freed together. All zeros is an empty set. */
#pragma once

#include <stddef.h>

struct texts {
	struct texts_block *last;
	size_t used; /* of that block */
};

/* A copy that stays where it is. The text is at most a path's length. */
const char *texts_keep(struct texts *texts, const char *text);
void texts_free(struct texts *texts);
