/* A fresh data folder for each test, and files and stores in it. */
#pragma once

#include <fcntl.h>
#include <ftw.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "store/store.h"
#include "tests/unit/testing.h"

#define SCRATCH_TEST(name) cmocka_unit_test_setup_teardown(name, scratch_make, scratch_remove)

static char scratch[64];

static inline int
scratch_make([[maybe_unused]] void **fixture)
{
	/* The odd characters mean something in a URI. */
	snprintf(scratch, sizeof(scratch), "/tmp/flipcade test?#%%-XXXXXX");
	return mkdtemp(scratch) ? 0 : -1;
}

static inline int
scratch_remove_one(const char *path, [[maybe_unused]] const struct stat *status,
		   [[maybe_unused]] int kind, [[maybe_unused]] struct FTW *walk)
{
	return remove(path);
}

static inline int
scratch_remove([[maybe_unused]] void **fixture)
{
	return nftw(scratch, scratch_remove_one, 8, FTW_DEPTH | FTW_PHYS);
}

/* Good until the next call. */
static inline const char *
scratch_path(const char *name)
{
	static char path[128];

	snprintf(path, sizeof(path), "%s/%s", scratch, name);
	return path;
}

static inline void
scratch_write(const char *name, const void *bytes, size_t size)
{
	const int fd = open(scratch_path(name), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0644);

	assert_int_equal(write(fd, bytes, size), size);
	assert_int_equal(close(fd), 0);
}

static inline struct store *
scratch_store(enum store_access wanted)
{
	char error[256] = "";
	struct store *store = store_open(scratch, wanted, error, sizeof(error));

	assert_string_equal(error, "");
	return store;
}
