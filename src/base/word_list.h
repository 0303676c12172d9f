/* A short list of words, written as one string with a space between each. */
#pragma once

#include <string.h>

/* The word's place from 0, in any letter case; or -1. */
static inline int
word_list_find(const char *list, const char *word)
{
	const size_t length = strlen(word);

	for (int place = 0; *list; place++) {
		const size_t here = strcspn(list, " ");

		if (here == length && strncasecmp(list, word, length) == 0)
			return place;
		list += here + (list[here] == ' ');
	}
	return -1;
}

static inline bool
word_list_has(const char *list, const char *word)
{
	return word_list_find(list, word) >= 0;
}
