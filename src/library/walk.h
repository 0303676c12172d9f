/* Goes through a folder and those within it, only ever reading, and within fixed limits. */
#pragma once

#include <stdatomic.h>
#include <stdint.h>
#include <stdio.h>

#define WALK_MAX_DEPTH 8
#define WALK_MAX_ENTRIES 1000000
#define WALK_PATH_SIZE 1024

/* Each path is from the root. Names that start with a dot are passed over. */
struct walk {
	const char *root;
	bool follows_links;
	void *context;
	/* Whether to go into it. */
	bool (*folder)(void *context, const char *path);
	/* Whether to go on. */
	bool (*file)(void *context, const char *path);
	void (*left_out)(void *context, const char *path, const char *why);
	const atomic_bool *cancelled; /* or nullptr */
};

/* Returns nullptr, or why the root could not be read to its end. */
const char *walk_run(const struct walk *walk);
/* Opens an ordinary file of at most `max_bytes`, and never waits on a pipe. nullptr with errno. */
FILE *walk_open_file(const char *path, int64_t max_bytes);
/* A number that changes when the file or folder does, or what is mounted there. */
uint64_t walk_stamp(const char *path);
