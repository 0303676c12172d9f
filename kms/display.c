#include "kms/display.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/eventfd.h>
#include <unistd.h>

#include "kms/keeper.h"

struct display {
	struct handover handover;
	pthread_t thread;
	display_listener *listener;
	void *context;

	/* The frame thread's own. */
	struct orders orders;
	struct display_state state;
};

static void *
run_keeper(void *data)
{
	struct display *display = data;

	pthread_setname_np(pthread_self(), "display");
	keeper_run(&display->handover, display->listener, display->context);
	return nullptr;
}

/* With every signal blocked, so that they all reach the main loop. */
static int
start_keeper(struct display *display)
{
	sigset_t all, before;

	sigfillset(&all);
	pthread_sigmask(SIG_SETMASK, &all, &before);

	const int error = pthread_create(&display->thread, nullptr, run_keeper, display);

	pthread_sigmask(SIG_SETMASK, &before, nullptr);
	return error;
}

struct display *
display_open(const struct display_options *options, display_listener *listener, void *context)
{
	struct display *display = calloc(1, sizeof(*display));

	if (!display)
		return nullptr;
	display->listener = listener;
	display->context = context;
	display->orders = (struct orders){ .serial = 1, .options = *options };
	display->handover = (struct handover){
		.lock = PTHREAD_MUTEX_INITIALIZER,
		.bell = eventfd(1, EFD_CLOEXEC | EFD_NONBLOCK),
		.orders = display->orders,
	};

	const int error = display->handover.bell < 0 ? errno : start_keeper(display);

	if (error) {
		close(display->handover.bell);
		free(display);
		errno = error;
		return nullptr;
	}
	return display;
}

/* Call with the lock held. */
static void
pass_orders(struct display *display)
{
	if (display->handover.orders.serial == display->orders.serial)
		return;
	display->handover.orders = display->orders;
	eventfd_write(display->handover.bell, 1);
}

void
display_close(struct display *display)
{
	if (!display)
		return;
	display->orders.closing = true;
	display->orders.serial++;
	pthread_mutex_lock(&display->handover.lock);
	pass_orders(display);
	pthread_mutex_unlock(&display->handover.lock);
	pthread_join(display->thread, nullptr);
	close(display->handover.bell);
	free(display);
}

void
display_set_options(struct display *display, const struct display_options *options)
{
	if (display_options_equal(&display->orders.options, options))
		return;
	display->orders.options = *options;
	display->orders.serial++;
}

void
display_set_wish(struct display *display, enum display_wish wish)
{
	if (display->orders.wish == wish)
		return;
	display->orders.wish = wish;
	display->orders.serial++;
}

static bool
is_settled(const struct display *display)
{
	return display->handover.obeyed_serial == display->orders.serial &&
	       display->handover.fault == FLIP_FINE;
}

static struct output *
usable_output(const struct display *display)
{
	return is_settled(display) ? display->handover.output : nullptr;
}

static void
report_fault(struct display *display, enum flip_fault fault)
{
	if (fault == FLIP_FINE)
		return;
	display->handover.fault = fault;
	eventfd_write(display->handover.bell, 1);
}

const struct display_state *
display_poll(struct display *display, int64_t now_ns)
{
	struct display_state *state = &display->state;

	if (pthread_mutex_trylock(&display->handover.lock) != 0) {
		state->info.status = DISPLAY_CHANGING;
		state->timing = (struct display_timing){};
		return state;
	}
	pass_orders(display);

	struct output *output = usable_output(display);

	if (output)
		report_fault(display, flip_collect(output, now_ns));
	state->info = display->handover.info;
	state->timing = output ? output->timing : (struct display_timing){};
	if (!is_settled(display))
		state->info.status = DISPLAY_CHANGING;
	pthread_mutex_unlock(&display->handover.lock);
	return state;
}

struct display_commit
display_present(struct display *display, const uint32_t *pixels, int32_t stride)
{
	struct display_commit commit = {};

	if (!display->state.timing.ready || pthread_mutex_trylock(&display->handover.lock) != 0)
		return commit;

	struct output *output = usable_output(display);

	/* After a modeset since the poll, the canvas may have the wrong size. */
	if (output && display->handover.info.modesets == display->state.info.modesets)
		report_fault(display, flip_commit(output, pixels, stride, &commit));
	display->state.timing.ready = false;
	pthread_mutex_unlock(&display->handover.lock);
	return commit;
}
