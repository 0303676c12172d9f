#include "audio/stream.h"

#include <errno.h>
#include <sys/param.h>

#define LEAST_QUEUED (AUDIO_RATE / 1000 * 15)
#define STALL_MS 700
#define CALM_MS (10 * 60 * 1000) /* this long with no underrun, and the queue shrinks */

/* Some devices tell their place only once a period, so less than two cannot be kept up. */
static void
set_target(struct stream *stream, int32_t frames, uint64_t now_ms)
{
	const int32_t least = MAX(LEAST_QUEUED, 2 * stream->pcm.period);

	stream->target = MIN(MAX(frames, least), stream->pcm.buffer);
	stream->changed_ms = now_ms;
}

void
stream_start(struct stream *stream, const struct alsa_pcm *pcm, uint64_t now_ms)
{
	stream->pcm = *pcm;
	stream->left = 0;
	stream->started_ms = stream->moved_ms = now_ms;
	set_target(stream, 0, now_ms);
}

/* Returns what is then queued, or an error. */
static int32_t
top_up(struct stream *stream, struct audio_feed *feed, int32_t queued)
{
	const int32_t frames = MIN(stream->target - queued, ALSA_BUFFER);

	if (queued < 0 || frames <= 0)
		return queued;
	audio_feed_render(feed, stream->samples, frames);

	const int32_t written = alsa_write(&stream->pcm, stream->samples, frames);

	return written < 0 ? written : queued + written;
}

static enum stream_result
recover(struct stream *stream, struct audio_feed *feed, uint64_t now_ms)
{
	set_target(stream, MIN(stream->target * 3 / 2, ALSA_BUFFER), now_ms);
	stream->moved_ms = now_ms;
	stream->left = top_up(stream, feed, alsa_restart(&stream->pcm));
	return stream->left < 0 ? STREAM_LOST : STREAM_UNDERRAN;
}

enum stream_result
stream_fill(struct stream *stream, struct audio_feed *feed, uint64_t now_ms)
{
	const int32_t queued = alsa_queued(&stream->pcm);

	if (queued != stream->left)
		stream->moved_ms = now_ms;
	if (now_ms - stream->changed_ms > CALM_MS)
		set_target(stream, stream->target * 2 / 3, now_ms);
	stream->left = top_up(stream, feed, queued);
	if (stream->left == -EPIPE)
		return recover(stream, feed, now_ms);
	if (stream->left < 0)
		return STREAM_LOST;
	return now_ms - stream->moved_ms > STALL_MS ? STREAM_STALLED : STREAM_FED;
}

bool
stream_has_played(const struct stream *stream)
{
	return stream->moved_ms - stream->started_ms > STALL_MS;
}
