/* Which folders make up the library, and what runs the games in each. It lists no games. */
#pragma once

#include "base/sticks.h"
#include "library/listing.h"

#define PLAN_MAX_SOURCES 255

/* A program that has folders. */
struct plan_system {
	char name[SETTINGS_NAME_SIZE];
	/* For a program that names neither a command nor a core: one of these, or else `missing`.
	 */
	char core[SETTINGS_PATH_SIZE], mame[SETTINGS_PATH_SIZE];
	char firmware[SETTINGS_PATH_SIZE];
	bool missing;
};

struct plan_stick {
	int64_t id;
	char label[64];
};

/* The sticks that may be read. Nothing on any other is opened. */
struct plan_trust {
	bool all;
	int64_t sticks[STICKS_MAX];
};

/* All but the sources is compared as bytes. */
struct plan_outline {
	struct plan_system systems[SETTINGS_ALL_PROGRAMS];
	struct plan_stick sticks[STICKS_MAX];
	int32_t system_count, stick_count;
};

struct plan {
	struct plan_outline outline;
	struct source sources[PLAN_MAX_SOURCES];
	int32_t source_count;
};

/* Reads the disk. */
void plan_make(struct plan *plan, const struct settings *settings, const struct plan_trust *trust,
	       const struct scan_options *options);
/* Takes the next from a copy of `[library] folders`, which it changes. nullptr after the last. */
char *plan_next_folder(char **rest);
/* Gives each program that names no command, core or firmware what was found for it. */
void plan_give_runners(const struct plan_outline *outline, struct settings *settings);
/* The source for a section's own `folder`. */
void plan_section(struct source *source, const struct program_settings *program);
/* Its index, or -1. */
int32_t plan_find_system(const struct plan_outline *outline, const char *name);
bool plan_trusts(const struct plan_trust *trust, int64_t stick);
/* A number, never 0, by which the store knows a game, a system or a stick. It must never change. */
int64_t plan_id(const char *kind, const char *name);
