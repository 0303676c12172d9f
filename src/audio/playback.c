#include "audio/playback.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "audio/speaker.h"
#include "base/clock.h"
#include "base/mailbox.h"
#include "base/worker.h"

#define PRIORITY 20

/* Requests are numbered, so that an answer to an earlier release is not taken for this one's. */
struct request {
	uint32_t number;
	struct speaker_wishes wishes;
};

struct report {
	uint32_t request_number;
	struct audio_status status;
};

struct audio_playback {
	struct mailbox *requests, *reports;
	struct audio_feed *feed;
	struct worker *worker;

	struct request request; /* the caller's */
	struct speaker speaker; /* the thread's */
};

static void
serve(struct worker *worker, void *context)
{
	struct audio_playback *playback = context;
	struct speaker *speaker = &playback->speaker;
	uint32_t answered = 0;
	int wait_ms;

	/* Where this is not allowed, the queue grows to suit. */
	pthread_setschedparam(pthread_self(), SCHED_FIFO,
			      &(struct sched_param){ .sched_priority = PRIORITY });
	do {
		if (mailbox_collect(playback->requests)) {
			const struct request *request = mailbox_value(playback->requests);

			speaker_wish(speaker, &request->wishes);
			answered = request->number;
		}
		wait_ms = speaker_step(speaker, clock_now_us() / 1000);
		mailbox_put(playback->reports, &(struct report){ answered, speaker->status });
	} while (worker_sleep(worker, nullptr, 0, wait_ms));
	speaker_close(speaker);
}

static void
send_wishes(struct audio_playback *playback)
{
	playback->request.number++;
	mailbox_put(playback->requests, &playback->request);
	worker_wake(playback->worker);
}

struct audio_playback *
audio_playback_create(const char *device)
{
	struct audio_playback *playback = calloc(1, sizeof(*playback));

	if (!playback)
		return nullptr;
	snprintf(playback->request.wishes.device, AUDIO_NAME_SIZE, "%s", device);
	playback->speaker.wishes = playback->request.wishes;
	playback->requests = mailbox_create(sizeof(struct request));
	playback->reports = mailbox_create(sizeof(struct report));
	playback->speaker.feed = playback->feed = audio_feed_create();
	if (playback->requests && playback->reports && playback->feed)
		playback->worker = worker_start("sound", serve, playback);
	if (!playback->worker) {
		audio_playback_destroy(playback);
		return nullptr;
	}
	return playback;
}

void
audio_playback_destroy(struct audio_playback *playback)
{
	if (!playback)
		return;
	worker_stop(playback->worker);
	audio_feed_destroy(playback->feed);
	mailbox_destroy(playback->reports);
	mailbox_destroy(playback->requests);
	free(playback);
}

void
audio_playback_push(struct audio_playback *playback, const struct audio_frame *frame)
{
	audio_feed_push(playback->feed, frame);
}

void
audio_playback_set_device(struct audio_playback *playback, const char *device)
{
	if (strcmp(playback->request.wishes.device, device) == 0)
		return;
	snprintf(playback->request.wishes.device, AUDIO_NAME_SIZE, "%s", device);
	send_wishes(playback);
}

void
audio_playback_display_changed(struct audio_playback *playback, const char *connector)
{
	struct speaker_wishes *wishes = &playback->request.wishes;

	snprintf(wishes->connector, sizeof(wishes->connector), "%s", connector ? connector : "");
	wishes->modesets++;
	send_wishes(playback);
}

void
audio_playback_set_released(struct audio_playback *playback, bool released)
{
	if (playback->request.wishes.released == released)
		return;
	playback->request.wishes.released = released;
	send_wishes(playback);
}

const struct audio_status *
audio_playback_status(struct audio_playback *playback)
{
	struct report *report = mailbox_latest(playback->reports);

	if (report->request_number != playback->request.number &&
	    report->status.state == AUDIO_RELEASED)
		report->status.state = AUDIO_SEARCHING;
	return &report->status;
}
