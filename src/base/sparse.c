#include "base/sparse.h"

#include <string.h>
#include <sys/param.h>

#define BLOCK 1024

void
sparse_copy(void *to, const void *from, size_t size)
{
	for (size_t done = 0; done < size; done += BLOCK) {
		char *block = (char *)to + done;
		const char *wanted = (const char *)from + done;

		if (memcmp(block, wanted, MIN(BLOCK, size - done)) != 0)
			memcpy(block, wanted, MIN(BLOCK, size - done));
	}
}

void
sparse_clear(void *to, size_t size)
{
	static const char zeros[BLOCK];

	for (size_t done = 0; done < size; done += BLOCK)
		sparse_copy((char *)to + done, zeros, MIN(BLOCK, size - done));
}
