/*
 * The device nodes under /dev/dri, and udev's news of them. This is all that kms/ asks of the
 * system outside libdrm.
 */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "kms/options.h"

#define NODE_MAX_CARDS 16

struct node_list {
	int32_t count;
	char paths[NODE_MAX_CARDS][DISPLAY_NAME_SIZE];
};

void node_list(struct node_list *list);
/* Non-blocking. Returns -1, with errno, on failure. */
int node_open(const char *path);
void node_close(int fd);
/* Returns nullptr on failure. */
void *node_map(int fd, uint64_t offset, size_t size);
void node_unmap(void *memory, size_t size);

struct node_watch;

/* Returns nullptr where udev cannot be heard; the other calls accept that. */
struct node_watch *node_watch_open(void);
void node_watch_close(struct node_watch *watch);
/* Readable when a card or a connector has changed, or -1. */
int node_watch_fd(struct node_watch *watch);
void node_watch_drain(struct node_watch *watch);
