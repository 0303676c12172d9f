/* A folder for the files that a fuzzer's parsers read, which is made afresh for each input. */
#pragma once

#include <stdio.h>

#include "cores/supervisor.h"
#include "tests/fuzz/fuzz.h"

static char scratch[CORE_PATH_SIZE];

static inline void
scratch_make(void)
{
	REQUIRE(supervisor_make_folder(scratch));
}

static inline void
scratch_remove(void)
{
	supervisor_remove_folder(scratch);
}

/* Good until the next call. */
static inline const char *
scratch_path(const char *name)
{
	static char path[2 * CORE_PATH_SIZE];

	snprintf(path, sizeof(path), "%s/%s", scratch, name);
	return path;
}

/* Returns the file's path, as scratch_path() does. */
static inline const char *
scratch_put(const char *name, const void *data, size_t size)
{
	FILE *file = fopen(scratch_path(name), "w");

	REQUIRE(file && fwrite(data, 1, size, file) == size && fclose(file) == 0);
	return scratch_path(name);
}
