/*
 * The USB sticks that are mounted now. systemd/mount-stick has each mounted read-only, in a folder
 * that is named after its file system's serial number. If $FLIPCADE_STICKS names a folder, each
 * folder inside that one stands for a stick instead.
 */
#pragma once

#include <stdint.h>

constexpr int32_t STICKS_MAX = 8;

struct stick {
	char path[256];  /* as games see it, with its backups covered */
	char whole[256]; /* as only the cabinet and its helper can */
	char id[64];     /* the same in any port and after any boot, until it is formatted */
	char label[64];  /* UTF-8; the id if it has none */
};

/* Fills in up to `room` sticks, in order of id, and returns their count. It may wait for a disk. */
int32_t sticks_list(struct stick *sticks, int32_t room);
