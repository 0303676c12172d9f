#include "audio/output.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "audio/speaker.h"
#include "base/clock.h"
#include "base/ring.h"
#include "base/worker.h"

#define QUEUE_LENGTH 8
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

struct audio_output {
	struct ring *requests, *reports;
	struct audio_feed *feed;
	struct worker *worker;

	struct request request; /* these three are the caller's */
	bool unsent;
	struct report report;

	struct speaker speaker; /* the thread's */
};

static bool
same_status(const struct audio_status *a, const struct audio_status *b)
{
	return a->state == b->state && a->queued_ms == b->queued_ms &&
	       a->underruns == b->underruns && strcmp(a->device, b->device) == 0;
}

static void
serve(struct worker *worker, void *context)
{
	struct audio_output *output = context;
	struct speaker *speaker = &output->speaker;
	struct request request = {};
	struct report sent = {};
	int wait_ms;

	/* Where this is not allowed, the queue grows to suit. */
	pthread_setschedparam(pthread_self(), SCHED_FIFO,
			      &(struct sched_param){ .sched_priority = PRIORITY });
	do {
		while (ring_pop(output->requests, &request))
			speaker_wish(speaker, &request.wishes);
		wait_ms = speaker_step(speaker, clock_now_us() / 1000);

		const struct report report = { request.number, speaker->status };

		if (sent.request_number == request.number &&
		    same_status(&sent.status, &report.status))
			continue;
		if (ring_push(output->reports, &report))
			sent = report;
		else if (wait_ms == SPEAKER_IDLE)
			wait_ms = STREAM_FILL_MS;
	} while (worker_sleep(worker, nullptr, 0, wait_ms));
	speaker_close(speaker);
}

/* A request that finds the queue full is sent with a later call. */
static void
exchange(struct audio_output *output)
{
	if (output->unsent && ring_push(output->requests, &output->request)) {
		output->unsent = false;
		worker_wake(output->worker);
	}
	while (ring_pop(output->reports, &output->report))
		continue;
	if (output->report.request_number != output->request.number &&
	    output->report.status.state == AUDIO_RELEASED)
		output->report.status.state = AUDIO_SEARCHING;
}

static void
send_wishes(struct audio_output *output)
{
	output->request.number++;
	output->unsent = true;
	exchange(output);
}

struct audio_output *
audio_output_create(const char *device)
{
	struct audio_output *output = calloc(1, sizeof(*output));

	if (!output)
		return nullptr;
	snprintf(output->request.wishes.device, AUDIO_NAME_SIZE, "%s", device);
	output->speaker.wishes = output->request.wishes;
	output->requests = ring_create(QUEUE_LENGTH, sizeof(struct request));
	output->reports = ring_create(QUEUE_LENGTH, sizeof(struct report));
	output->speaker.feed = output->feed = audio_feed_create();
	if (output->requests && output->reports && output->feed)
		output->worker = worker_start("sound", serve, output);
	if (!output->worker) {
		audio_output_destroy(output);
		return nullptr;
	}
	return output;
}

void
audio_output_destroy(struct audio_output *output)
{
	if (!output)
		return;
	worker_stop(output->worker);
	audio_feed_destroy(output->feed);
	ring_destroy(output->reports);
	ring_destroy(output->requests);
	free(output);
}

void
audio_output_play(struct audio_output *output, const struct audio_frame *frame)
{
	audio_feed_push(output->feed, frame);
	exchange(output);
}

void
audio_output_set_device(struct audio_output *output, const char *device)
{
	if (strcmp(output->request.wishes.device, device) == 0)
		return;
	snprintf(output->request.wishes.device, AUDIO_NAME_SIZE, "%s", device);
	send_wishes(output);
}

void
audio_output_display_changed(struct audio_output *output, const char *connector)
{
	struct speaker_wishes *wishes = &output->request.wishes;

	snprintf(wishes->connector, sizeof(wishes->connector), "%s", connector ? connector : "");
	wishes->modesets++;
	send_wishes(output);
}

void
audio_output_set_released(struct audio_output *output, bool released)
{
	if (output->request.wishes.released == released)
		return;
	output->request.wishes.released = released;
	send_wishes(output);
}

const struct audio_status *
audio_output_status(struct audio_output *output)
{
	exchange(output);
	return &output->report.status;
}
