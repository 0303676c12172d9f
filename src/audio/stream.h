/*
 * Keeps one open device fed. Its buffer is large but only the start is filled, so the amount
 * queued can grow after an underrun, and shrink again, without the gap that reopening makes.
 */
#pragma once

#include "audio/alsa.h"
#include "audio/feed.h"

#define STREAM_FILL_MS 3

enum stream_result {
	STREAM_FED,
	STREAM_UNDERRAN, /* and plays on */
	STREAM_STALLED,
	STREAM_LOST,
};

struct stream {
	struct alsa_pcm pcm;
	int32_t target; /* frames to keep queued */
	int32_t left;   /* frames queued after the last fill */
	uint64_t started_ms, moved_ms, changed_ms;
	int16_t samples[ALSA_BUFFER * AUDIO_CHANNELS];
};

void stream_start(struct stream *stream, const struct alsa_pcm *pcm, uint64_t now_ms);
/* Call it every STREAM_FILL_MS. */
enum stream_result stream_fill(struct stream *stream, struct audio_feed *feed, uint64_t now_ms);
/* False for a device that took its first samples and then stood still. */
bool stream_has_played(const struct stream *stream);
