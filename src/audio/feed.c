#include "audio/feed.h"

#include <stdlib.h>

#include "audio/mixer.h"
#include "audio/pcm.h"
#include "base/ring.h"

#define QUEUED_FRAMES 16

struct audio_feed {
	struct ring *frames;
	struct pcm_player *pcm;
	struct mixer *mixer;
};

struct audio_feed *
audio_feed_create(void)
{
	struct audio_feed *feed = calloc(1, sizeof(*feed));

	if (!feed)
		return nullptr;
	feed->frames = ring_create(QUEUED_FRAMES, sizeof(struct audio_frame));
	feed->pcm = pcm_create();
	feed->mixer = mixer_create(feed->pcm);
	if (!feed->frames || !feed->pcm || !feed->mixer) {
		audio_feed_destroy(feed);
		return nullptr;
	}
	return feed;
}

void
audio_feed_destroy(struct audio_feed *feed)
{
	if (!feed)
		return;
	ring_destroy(feed->frames);
	mixer_destroy(feed->mixer);
	pcm_destroy(feed->pcm);
	free(feed);
}

void
audio_feed_push(struct audio_feed *feed, const struct audio_frame *frame)
{
	/* The queue fills only while no card is open, when nothing would be heard anyway. */
	ring_push(feed->frames, frame);
	pcm_push(feed->pcm, &frame->pcm);
}

void
audio_feed_render(struct audio_feed *feed, int16_t *samples, int32_t frames)
{
	struct audio_frame frame;

	while (ring_pop(feed->frames, &frame))
		mixer_apply(feed->mixer, &frame);
	mixer_render(feed->mixer, samples, frames);
}

void
audio_feed_skip(struct audio_feed *feed)
{
	struct audio_frame frame;

	while (ring_pop(feed->frames, &frame))
		continue;
	mixer_hush(feed->mixer);
}
