#include "input/input.h"

#include <errno.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/eventfd.h>
#include <unistd.h>

#include "base/mailbox.h"
#include "base/ring.h"
#include "base/worker.h"
#include "input/hub.h"

enum {
	QUEUE_EVENTS = 2048,
	FULL_QUEUE_WAIT_MS = 4,
};

struct input {
	struct worker *worker;
	struct worker *self; /* the thread's own copy, which is set before `worker` may be */
	struct input_hub *hub;
	struct ring *events;
	int wake_fd;
	struct mailbox *options, *modes, *presences;
	struct input_mode mode;                 /* as last sent */
	_Atomic uint8_t rumbles[CONTROL_SEATS]; /* asked for, and not yet played */
	bool unannounced; /* the thread has queued something since it last woke the reader */
};

/* An edge is never dropped: while the queue is full, the kernel's buffers hold what follows. */
static void
queue_event(void *data, const struct control_event *event)
{
	struct input *input = data;

	input->unannounced = true;
	if (ring_push(input->events, event) || !input->self)
		return;
	eventfd_write(input->wake_fd, 1);
	while (worker_sleep(input->self, nullptr, 0, FULL_QUEUE_WAIT_MS) &&
	       !ring_push(input->events, event))
		continue;
	/* That sleep may have used up the wake-up for new options or a new mode. */
	worker_wake(input->self);
}

static void
apply_changes(struct input *input)
{
	if (mailbox_collect(input->options))
		input_hub_set_options(input->hub, mailbox_value(input->options));
	if (mailbox_collect(input->modes))
		input_hub_set_mode(input->hub, *(struct input_mode *)mailbox_value(input->modes));
	for (int32_t seat = 0; seat < CONTROL_SEATS; seat++) {
		const uint8_t strength = atomic_exchange(&input->rumbles[seat], 0);

		if (strength > 0)
			input_hub_rumble(input->hub, seat, strength);
	}
}

static void
announce(struct input *input)
{
	if (input_hub_take_presence(input->hub, mailbox_draft(input->presences))) {
		mailbox_post(input->presences);
		input->unannounced = true;
	}
	if (input->unannounced)
		eventfd_write(input->wake_fd, 1);
	input->unannounced = false;
}

static void
run_thread(struct worker *worker, void *data)
{
	struct input *input = data;
	int fd = input_hub_fd(input->hub);

	input->self = worker;
	input_hub_scan(input->hub);
	do {
		apply_changes(input);
		input_hub_dispatch(input->hub);
		announce(input);
	} while (worker_sleep(worker, &fd, 1, input_hub_timeout_ms(input->hub)));
	input->self = nullptr;
}

void
input_stop(struct input *input)
{
	if (!input)
		return;
	worker_stop(input->worker);
	input_hub_destroy(input->hub);
	ring_destroy(input->events);
	mailbox_destroy(input->options);
	mailbox_destroy(input->modes);
	mailbox_destroy(input->presences);
	close(input->wake_fd);
	free(input);
}

struct input *
input_start(const struct input_options *options)
{
	struct input *input = calloc(1, sizeof(*input));
	int error;

	if (!input)
		return nullptr;
	input->options = mailbox_create(sizeof(struct input_options));
	input->modes = mailbox_create(sizeof(struct input_mode));
	input->presences = mailbox_create(sizeof(struct input_presence));
	input->wake_fd = eventfd(0, EFD_NONBLOCK | EFD_CLOEXEC);
	input->events = ring_create(QUEUE_EVENTS, sizeof(struct control_event));
	if (input->wake_fd >= 0 && input->events && input->options && input->modes &&
	    input->presences)
		input->hub = input_hub_create(options, queue_event, input);
	if (input->hub)
		input->worker = worker_start("input", run_thread, input);
	if (input->worker)
		return input;
	error = errno;
	input_stop(input);
	errno = error;
	return nullptr;
}

bool
input_next(struct input *input, struct control_event *event)
{
	eventfd_t count;

	if (ring_pop(input->events, event))
		return true;
	/* Look again after clearing the wake-up, or what came between would wait for the next. */
	eventfd_read(input->wake_fd, &count);
	mailbox_collect(input->presences);
	return ring_pop(input->events, event);
}

int
input_wake_fd(const struct input *input)
{
	return input->wake_fd;
}

void
input_set_options(struct input *input, const struct input_options *options)
{
	mailbox_put(input->options, options);
	worker_wake(input->worker);
}

void
input_set_mode(struct input *input, struct input_mode mode)
{
	if (memcmp(&mode.view, &input->mode.view, sizeof(mode.view)) == 0 &&
	    mode.raw == input->mode.raw && mode.desk_keys == input->mode.desk_keys &&
	    mode.suspended == input->mode.suspended &&
	    mode.sells_coin_keys == input->mode.sells_coin_keys)
		return;
	input->mode = mode;
	mailbox_put(input->modes, &mode);
	worker_wake(input->worker);
}

void
input_rumble(struct input *input, int32_t seat, uint8_t strength)
{
	if (strength == 0)
		return;
	input->rumbles[seat] = strength;
	worker_wake(input->worker);
}

struct input_presence
input_presence(const struct input *input)
{
	return *(struct input_presence *)mailbox_value(input->presences);
}
