#include "input/input.h"

#include <errno.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/eventfd.h>
#include <unistd.h>

#include "base/ring.h"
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
	pthread_t thread;
	struct input_hub *hub;
	struct ring *events;
	int wake_fd, order_fd;
	atomic_bool stopping;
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

static void
announce(struct input *input)
{
	input->unannounced = false;
	eventfd_write(input->wake_fd, 1);
}

/* An edge is never dropped: while the queue is full, the kernel's buffers hold what follows. */
static void
queue_event(void *data, const struct control_event *event)
{
	struct input *input = data;

	while (!ring_push(input->events, event) && !atomic_load(&input->stopping)) {
		announce(input);
		poll(NULL, 0, FULL_QUEUE_WAIT_MS);
	}
	input->unannounced = true;
}

static void
take_orders(struct input *input)
{
	eventfd_t count;

	eventfd_read(input->order_fd, &count);
	if (mailbox_collect(&input->options_box))
		input_hub_set_options(input->hub, &input->options[input->options_box.reading]);
	if (mailbox_collect(&input->mode_box))
		input_hub_set_mode(input->hub, input->modes[input->mode_box.reading]);
}

static void *
run_thread(void *data)
{
	struct input *input = data;

	pthread_setname_np(pthread_self(), "input");
	input_hub_scan(input->hub);
	for (take_orders(input); !atomic_load(&input->stopping); take_orders(input)) {
		if (input_hub_take_presence(input->hub,
					    &input->presences[input->presence_box.writing])) {
			mailbox_post(&input->presence_box);
			input->unannounced = true;
		}
		if (input->unannounced)
			announce(input);
		input_hub_wait(input->hub, input->order_fd);
	}
	return NULL;
}

/* Signals are the caller's business, so the thread starts with all of them blocked. */
static int
start_thread(struct input *input)
{
	sigset_t all, before;
	int error;

	sigfillset(&all);
	pthread_sigmask(SIG_SETMASK, &all, &before);
	error = pthread_create(&input->thread, NULL, run_thread, input);
	pthread_sigmask(SIG_SETMASK, &before, NULL);
	return error;
}

static void
free_input(struct input *input)
{
	input_hub_destroy(input->hub);
	ring_destroy(input->events);
	close(input->wake_fd);
	close(input->order_fd);
	free(input);
}

struct input *
input_start(const struct input_options *options)
{
	struct input *input = calloc(1, sizeof(*input));
	int error;

	if (!input)
		return NULL;
	mailbox_init(&input->options_box);
	mailbox_init(&input->mode_box);
	mailbox_init(&input->presence_box);
	input->wake_fd = eventfd(0, EFD_NONBLOCK | EFD_CLOEXEC);
	input->order_fd = eventfd(0, EFD_NONBLOCK | EFD_CLOEXEC);
	input->events = ring_create(QUEUE_EVENTS, sizeof(struct control_event));
	if (input->wake_fd >= 0 && input->order_fd >= 0 && input->events)
		input->hub = input_hub_create(options, queue_event, input);
	error = input->hub ? start_thread(input) : errno;
	if (input->hub && !error)
		return input;
	free_input(input);
	errno = error;
	return NULL;
}

void
input_stop(struct input *input)
{
	if (!input)
		return;
	atomic_store(&input->stopping, true);
	eventfd_write(input->order_fd, 1);
	pthread_join(input->thread, NULL);
	free_input(input);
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
	eventfd_write(input->order_fd, 1);
}

void
input_set_mode(struct input *input, struct input_mode mode)
{
	if (mode.rotation == input->mode.rotation && mode.raw == input->mode.raw &&
	    mode.desk_keys == input->mode.desk_keys)
		return;
	input->mode = input->modes[input->mode_box.writing] = mode;
	mailbox_post(&input->mode_box);
	eventfd_write(input->order_fd, 1);
}

struct input_presence
input_presence(const struct input *input)
{
	return input->presences[input->presence_box.reading];
}
