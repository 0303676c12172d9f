#include "kms/display.h"

#include <stdlib.h>

#include "kms/display_thread.h"

struct display {
	struct display_channel channel;
	struct worker *worker;
	struct display_request request;
	struct display_state state;
};

struct display *
display_open(const struct display_options *options, display_listener *listener, void *context)
{
	struct display *display = calloc(1, sizeof(*display));

	if (!display)
		return nullptr;
	display->request = (struct display_request){ .serial = 1, .options = *options };
	display->channel = (struct display_channel){
		.requests = mailbox_create(sizeof(struct display_request)),
		.replies = mailbox_create(sizeof(struct display_reply)),
		.listener = listener,
		.context = context,
	};
	if (display->channel.requests && display->channel.replies) {
		mailbox_put(display->channel.requests, &display->request);
		display->worker = worker_start("display", display_thread_run, &display->channel);
	}
	if (display->worker)
		return display;
	display_close(display);
	return nullptr;
}

void
display_close(struct display *display)
{
	if (!display)
		return;
	worker_stop(display->worker);
	mailbox_destroy(display->channel.requests);
	mailbox_destroy(display->channel.replies);
	free(display);
}

static void
send_request(struct display *display)
{
	mailbox_put(display->channel.requests, &display->request);
	worker_wake(display->worker);
}

static void
request_change(struct display *display)
{
	display->request.serial++;
	send_request(display);
}

void
display_set_options(struct display *display, const struct display_options *options)
{
	if (display_options_equal(&display->request.options, options))
		return;
	display->request.options = *options;
	request_change(display);
}

void
display_set_wish(struct display *display, enum display_wish wish)
{
	if (display->request.wish == wish)
		return;
	display->request.wish = wish;
	request_change(display);
}

static void
report_fault(struct display *display, enum flip_fault fault)
{
	if (fault == FLIP_FINE)
		return;
	display->request.fault = fault;
	display->request.faults++;
	request_change(display);
}

static struct scanout *
lent_scanout(const struct display *display)
{
	const struct display_reply *reply = mailbox_value(display->channel.replies);

	return reply->serial == display->request.serial ? reply->scanout : nullptr;
}

const struct display_state *
display_poll(struct display *display, int64_t now_ns)
{
	const struct display_reply *reply = mailbox_latest(display->channel.replies);
	struct display_state *state = &display->state;

	if (reply->recalls != display->request.recalls_seen) {
		display->request.recalls_seen = reply->recalls;
		send_request(display);
	}
	if (lent_scanout(display))
		report_fault(display, flip_collect(reply->scanout, now_ns));
	state->timing = lent_scanout(display) ? reply->scanout->timing : (struct display_timing){};
	state->info = reply->info;
	if (reply->serial != display->request.serial)
		state->info.status = DISPLAY_CHANGING;
	return state;
}

struct display_commit
display_present(struct display *display, const struct picture_view *picture)
{
	struct scanout *scanout = lent_scanout(display);
	struct display_commit commit = {};

	if (scanout && display->state.timing.ready)
		report_fault(display, flip_commit(scanout, picture, &commit));
	display->state.timing.ready = false;
	return commit;
}
