#include "input/input.h"

#include <errno.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/eventfd.h>
#include <unistd.h>

#include "base/ring.h"
#include "base/worker.h"
#include "input/hub.h"

enum {
	QUEUE_EVENTS = 2048,
	FULL_QUEUE_WAIT_MS = 4,
	/* A mailbox's shared index also says whether its slot is unread. */
	SLOT_MASK = 3,
	SLOT_UNREAD = 4,
};

/* Passes the newest of some value between two threads: each holds a slot, and swaps with a third.
 */
struct mailbox {
	uint32_t writing, reading;
	_Atomic uint32_t shared;
};

struct input {
	struct worker *worker;
	struct worker *self; /* the thread's own copy, which is set before `worker` may be */
	struct input_hub *hub;
	struct ring *events;
	int wake_fd;
	struct mailbox options_box, mode_box, presence_box;
	struct input_options options[3];
	struct input_mode modes[3], mode;
	struct input_presence presences[3];
	bool unannounced; /* the thread has queued something since it last woke the reader */
};

static void
mailbox_init(struct mailbox *box)
{
	box->writing = 0;
	box->reading = 1;
	atomic_init(&box->shared, 2);
}

static void
mailbox_post(struct mailbox *box)
{
	box->writing = atomic_exchange(&box->shared, box->writing | SLOT_UNREAD) & SLOT_MASK;
}

static bool
mailbox_collect(struct mailbox *box)
{
	if (!(atomic_load(&box->shared) & SLOT_UNREAD))
		return false;
	box->reading = atomic_exchange(&box->shared, box->reading) & SLOT_MASK;
	return true;
}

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
	/* In case that sleep swallowed an order's wake-up. */
	worker_wake(input->self);
}

static void
take_orders(struct input *input)
{
	if (mailbox_collect(&input->options_box))
		input_hub_set_options(input->hub, &input->options[input->options_box.reading]);
	if (mailbox_collect(&input->mode_box))
		input_hub_set_mode(input->hub, input->modes[input->mode_box.reading]);
}

static void
announce(struct input *input)
{
	if (input_hub_take_presence(input->hub, &input->presences[input->presence_box.writing])) {
		mailbox_post(&input->presence_box);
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
		take_orders(input);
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
	mailbox_init(&input->options_box);
	mailbox_init(&input->mode_box);
	mailbox_init(&input->presence_box);
	input->wake_fd = eventfd(0, EFD_NONBLOCK | EFD_CLOEXEC);
	input->events = ring_create(QUEUE_EVENTS, sizeof(struct control_event));
	if (input->wake_fd >= 0 && input->events)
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
	mailbox_collect(&input->presence_box);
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
	input->options[input->options_box.writing] = *options;
	mailbox_post(&input->options_box);
	worker_wake(input->worker);
}

void
input_set_mode(struct input *input, struct input_mode mode)
{
	if (memcmp(&mode.view, &input->mode.view, sizeof(mode.view)) == 0 &&
	    mode.raw == input->mode.raw && mode.desk_keys == input->mode.desk_keys &&
	    mode.suspended == input->mode.suspended)
		return;
	input->mode = input->modes[input->mode_box.writing] = mode;
	mailbox_post(&input->mode_box);
	worker_wake(input->worker);
}

struct input_presence
input_presence(const struct input *input)
{
	return input->presences[input->presence_box.reading];
}
