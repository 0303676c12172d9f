#include "audio/output.h"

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

struct audio_output {
	struct mailbox *requests, *reports;
	struct audio_feed *feed;
	struct worker *worker;

	struct request request; /* the caller's */
	struct speaker speaker; /* the thread's */
};

static void
serve(struct worker *worker, void *context)
{
	struct audio_output *output = context;
	struct speaker *speaker = &output->speaker;
	uint32_t answered = 0;
	int wait_ms;

	/* Where this is not allowed, the queue grows to suit. */
	pthread_setschedparam(pthread_self(), SCHED_FIFO,
			      &(struct sched_param){ .sched_priority = PRIORITY });
	do {
		if (mailbox_collect(output->requests)) {
			const struct request *request = mailbox_value(output->requests);

			speaker_wish(speaker, &request->wishes);
			answered = request->number;
		}
		wait_ms = speaker_step(speaker, clock_now_us() / 1000);
		mailbox_put(output->reports, &(struct report){ answered, speaker->status });
	} while (worker_sleep(worker, nullptr, 0, wait_ms));
	speaker_close(speaker);
}

static void
send_wishes(struct audio_output *output)
{
	output->request.number++;
	mailbox_put(output->requests, &output->request);
	worker_wake(output->worker);
}

struct audio_output *
audio_output_create(const char *device)
{
	struct audio_output *output = calloc(1, sizeof(*output));

	if (!output)
		return nullptr;
	snprintf(output->request.wishes.device, AUDIO_NAME_SIZE, "%s", device);
	output->speaker.wishes = output->request.wishes;
	output->requests = mailbox_create(sizeof(struct request));
	output->reports = mailbox_create(sizeof(struct report));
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
	mailbox_destroy(output->reports);
	mailbox_destroy(output->requests);
	free(output);
}

void
audio_output_play(struct audio_output *output, const struct audio_frame *frame)
{
	audio_feed_push(output->feed, frame);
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
	struct report *report = mailbox_latest(output->reports);

	if (report->request_number != output->request.number &&
	    report->status.state == AUDIO_RELEASED)
		report->status.state = AUDIO_SEARCHING;
	return &report->status;
}
