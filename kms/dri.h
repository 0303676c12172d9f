/*
 * The device files under /dev/dri, and udev's news of them. This is all that kms/ asks of the
 * system outside libdrm.
 */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "kms/options.h"

#define DRI_MAX_CARDS 16

struct dri_list {
	int32_t count;
	char paths[DRI_MAX_CARDS][DISPLAY_NAME_SIZE];
};

void dri_list(struct dri_list *list);
/* Non-blocking. Returns -1, with errno, on failure. */
int dri_open(const char *path);
void dri_close(int fd);
/* Returns nullptr on failure. */
void *dri_map(int fd, uint64_t offset, size_t size);
void dri_unmap(void *memory, size_t size);

struct dri_watch;

/* Returns nullptr where udev cannot be heard; the other calls accept that. */
struct dri_watch *dri_watch_open(void);
void dri_watch_close(struct dri_watch *watch);
/* Readable when a card or a connector has changed, or -1. */
int dri_watch_fd(struct dri_watch *watch);
/* Returns whether anything has changed since the last call. */
bool dri_watch_drain(struct dri_watch *watch);
