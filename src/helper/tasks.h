/* The helper's tasks. Each is given a sound request. */
#pragma once

#include "helper/helper.h"

struct task {
	const struct helper_places *places;
	const struct helper_request *request;
	int data, stick; /* open folders; the stick is -1 for a task that takes none */
};

/* A folder that is writable from writable_begin() to writable_end(). */
struct writable {
	int folder;
	const char *remounted; /* or nullptr */
	unsigned long flags;
};

/* Returns false with errno set. */
bool writable_begin(struct writable *writable, const struct helper_places *places, const char *path,
		    bool is_stick);
/* Waits until all is on the disk. Returns `reply`, unless that was good and this has failed. */
struct helper_reply writable_end(struct writable *writable, struct helper_reply reply);

struct helper_reply task_export(const struct task *task);
struct helper_reply task_prepare(const struct task *task);
struct helper_reply task_back_up(const struct task *task);
struct helper_reply task_restore(const struct task *task);
struct helper_reply task_add_games(const struct task *task);
struct helper_reply task_finish(const struct task *task);
struct helper_reply task_set_clock(const struct task *task);
struct helper_reply task_set_zone(const struct task *task);

/* In the data folder, and in a backup. */
#define SAVES_FOLDER "saves"
