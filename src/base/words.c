#include "base/words.h"

const char *
words(const char *english)
{
	return english;
}

const char *
words_plural(const char *one, const char *many, int64_t count)
{
	return count == 1 ? one : many;
}

const char *
words_in(const char *context, const char *english)
{
	(void)context;
	return english;
}
