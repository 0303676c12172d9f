/*
 * Facts about a mode, and the choice among a screen's modes: by default the one that `video=` gave
 * the kernel, else the native size if that is at most 1080p, else the largest that is, as near
 * 60 Hz as it comes.
 */
#pragma once

#include <stdint.h>
#include <xf86drmMode.h>

#include "kms/mode_request.h"

#define MODE_IDEAL_HERTZ 60

/* Fields a second, for an interlaced mode. */
double mode_hertz(const drmModeModeInfo *mode);
int64_t mode_period_ns(const drmModeModeInfo *mode);
int64_t mode_blanking_ns(const drmModeModeInfo *mode);
bool mode_holds_canvas(const drmModeModeInfo *mode);
bool mode_meets(const drmModeModeInfo *mode, const struct mode_request *request);

/* Fills `ranked` with up to `room` modes worth trying, best first, and returns how many. */
int32_t mode_rank(drmModeModeInfo *ranked, int32_t room, const drmModeModeInfo *modes,
		  int32_t count, const struct mode_request *request);
