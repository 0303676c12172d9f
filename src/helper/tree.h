/*
 * Copies and moves folders that somebody else controls. Every step is one name inside an open
 * folder, and only plain files and folders are opened, so no link or device can lead elsewhere.
 * What is made belongs to the owner of the folder that it is in. Each call sets errno when it
 * fails.
 */
#pragma once

#include <limits.h>
#include <stdint.h>
#include <sys/types.h>

constexpr int32_t TREE_MAX_DEPTH = 32;

/* These two are never copied. */
#define TREE_STAGED ".restoring"
#define TREE_KEPT ".before-restore-" /* and a number */

/* On the variable that holds a descriptor, or -1: closes it at the end of its block. */
#define TREE_CLOSES [[gnu::cleanup(tree_close)]]

struct tree_copy {
	bool to_stick;     /* a byte that FAT refuses in a name becomes %XX; else the reverse */
	bool only_missing; /* leaves what is there, and adds each file in one step */
	char failed[NAME_MAX + 1];
};

void tree_close(const int *fd);

/* Each returns a descriptor, or -1. */
int tree_open_folder(int parent, const char *name);
int tree_make_folder(int parent, const char *name); /* or opens the one that is there */
int tree_open_file(int parent, const char *name);
int tree_make_file(int parent, const char *name, mode_t mode); /* which must be new */

bool tree_has(int parent, const char *name);
bool tree_copy_file(int from, const char *name, int to, const char *new_name, mode_t mode);
/* Leaves out links and devices. */
bool tree_copy(int from, int to, struct tree_copy *copy);
/* Moves each file of `staged` into `live`, after moving any of that name to `kept`. Repeatable. */
bool tree_swap_in(int staged, int live, int kept);
/* True if it is gone, or was never there. */
bool tree_remove(int parent, const char *name);
