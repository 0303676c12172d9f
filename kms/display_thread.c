#include "kms/display_thread.h"

#include <xf86drm.h>

#include "kms/dri.h"
#include "kms/info.h"

#define RETRY_MS 250
#define LOOK_MS 1000
#define REFUSED_RETRY_MS 5000
/* One stall may be the TV's doing. A second is blamed on the scaling path. */
#define STALLS_PER_PATH 2

struct display_thread {
	const struct display_channel *channel;
	struct worker *worker;
	bool stopping;
	struct display_request request; /* the one being obeyed */
	struct display_info info, told;
	bool scanout_is_lent;
	uint32_t recalls;

	struct card *card;
	struct monitor monitor;
	struct scanout *scanout; /* kept while there is no picture, so that nothing flickers */
	enum display_scaling first_path; /* cheaper ones have failed on this screen */
	int32_t stalls;
};

/* `fd` may be -1. */
static void
sleep_unless_stopping(struct display_thread *thread, int fd, int timeout_ms)
{
	thread->stopping = thread->stopping || !worker_sleep(thread->worker, &fd, 1, timeout_ms);
}

static const struct display_request *
latest_request(const struct display_thread *thread)
{
	return mailbox_latest(thread->channel->requests);
}

static bool
has_new_request(const struct display_thread *thread)
{
	return latest_request(thread)->serial != thread->request.serial;
}

/* With any status but DISPLAY_SHOWING, this returns once the frame thread has left the scanout. */
static void
reply(struct display_thread *thread)
{
	const bool showing = thread->info.status == DISPLAY_SHOWING;
	const bool recalling = thread->scanout_is_lent && !showing;

	thread->recalls += recalling;
	thread->scanout_is_lent = showing;
	mailbox_put(thread->channel->replies,
		    &(struct display_reply){ thread->request.serial, thread->recalls, thread->info,
					     showing ? thread->scanout : nullptr });
	while (recalling && !thread->stopping &&
	       latest_request(thread)->recalls_seen != thread->recalls)
		sleep_unless_stopping(thread, -1, WORKER_FOREVER);
}

static void
tell_listener(struct display_thread *thread)
{
	const struct display_info *info = &thread->info, *told = &thread->told;

	if (info->status == DISPLAY_CHANGING ||
	    (info->status == told->status && info->modesets == told->modesets &&
	     strcmp(info->problem, told->problem) == 0))
		return;
	thread->told = *info;
	if (thread->channel->listener)
		thread->channel->listener(thread->channel->context, info);
}

/* This takes the scanout back from the frame thread. */
static void
set_status(struct display_thread *thread, enum display_status status)
{
	info_set_status(&thread->info, status, &thread->request.options);
	reply(thread);
	tell_listener(thread);
}

static void
forget_faults(struct display_thread *thread)
{
	thread->first_path = thread->request.options.scaling;
	thread->stalls = 0;
}

static void
drop_card(struct display_thread *thread)
{
	if (!thread->card)
		return;
	set_status(thread, DISPLAY_CHANGING);
	card_restore_console(thread->card);
	scanout_destroy(thread->scanout);
	card_close(thread->card);
	thread->scanout = nullptr;
	thread->card = nullptr;
}

static void
light_monitor(struct display_thread *thread)
{
	struct display_options options = thread->request.options;

	set_status(thread, DISPLAY_CHANGING);
	card_save_console(thread->card);
	options.scaling = thread->first_path;

	struct scanout *scanout =
		scanout_create(thread->card, &thread->monitor, &options, SCANOUT_SHOW);

	if (!scanout) {
		set_status(thread, DISPLAY_REFUSED);
		return;
	}
	scanout_destroy(thread->scanout);
	thread->scanout = scanout;
	thread->info.modesets++;
	info_set_showing(&thread->info, thread->card, &thread->monitor, scanout, &options);
	reply(thread);
	tell_listener(thread);
}

static bool
picture_is_working(const struct display_thread *thread)
{
	return thread->info.status == DISPLAY_SHOWING &&
	       monitor_is_working(thread->card, &thread->monitor, &thread->request.options);
}

static void
show_best_monitor(struct display_thread *thread, bool probe)
{
	struct monitor_search search = {
		.options = &thread->request.options,
		.probe = probe,
		.held = thread->card,
	};

	monitor_search(&search);
	if (!search.held_is_present || (search.card && search.card != thread->card))
		drop_card(thread);
	if (!search.card) {
		set_status(thread, search.failure);
		return;
	}

	const bool same = search.card == thread->card &&
			  memcmp(&search.monitor, &thread->monitor, sizeof(search.monitor)) == 0;

	if (same && picture_is_working(thread))
		return;
	if (!same)
		forget_faults(thread);
	thread->card = search.card;
	thread->monitor = search.monitor;
	if (card_claim(thread->card)) {
		light_monitor(thread);
		return;
	}
	/* Without root, only opening the card anew can make us its master. */
	drop_card(thread);
	set_status(thread, DISPLAY_BUSY);
}

static void
obey(struct display_thread *thread, bool probe)
{
	switch (thread->request.wish) {
	case DISPLAY_WISH_SHOW:
		show_best_monitor(thread, probe);
		break;
	case DISPLAY_WISH_SLEEP:
		if (thread->scanout && card_claim(thread->card))
			scanout_switch_off(thread->scanout);
		set_status(thread, DISPLAY_ASLEEP);
		break;
	case DISPLAY_WISH_RELEASE:
		/* The card stays open, so our last frame shows until the program's first. */
		if (thread->card)
			drmDropMaster(thread->card->fd);
		set_status(thread, DISPLAY_RELEASED);
		break;
	}
}

/* Returns false if there is nothing new to try, so that the next attempt should wait a little. */
static bool
treat_fault(struct display_thread *thread, enum flip_fault fault)
{
	if (fault == FLIP_LOST_CARD || !thread->scanout)
		return true;
	/* Only a full modeset restarts a stuck CRTC. */
	scanout_switch_off(thread->scanout);
	if (fault == FLIP_STALLED && ++thread->stalls < STALLS_PER_PATH)
		return true;
	thread->stalls = 0;
	if (thread->scanout->path.scaling == DISPLAY_SCALING_CPU)
		return false;
	thread->first_path = thread->scanout->path.scaling + 1;
	return true;
}

static void
take_request(struct display_thread *thread)
{
	const struct display_request before = thread->request;
	const struct display_request *request = &thread->request;

	thread->request = *latest_request(thread);
	/* The frame thread left the scanout when it made the request. */
	thread->scanout_is_lent = false;
	set_status(thread, DISPLAY_CHANGING);

	const bool at_once =
		request->faults == before.faults || treat_fault(thread, request->fault);

	if (!display_options_equal(&request->options, &before.options))
		forget_faults(thread);
	/* At start the console has just probed, and a second probe would delay the picture. */
	if (at_once)
		obey(thread, before.serial != 0);
}

static int
patience_ms(enum display_status status)
{
	switch (status) {
	case DISPLAY_ASLEEP:
	case DISPLAY_RELEASED:
		return WORKER_FOREVER;
	case DISPLAY_CHANGING:
	case DISPLAY_BUSY:
		return RETRY_MS;
	case DISPLAY_REFUSED:
		return REFUSED_RETRY_MS;
	default:
		return LOOK_MS;
	}
}

void
display_thread_run(struct worker *worker, void *channel)
{
	struct display_thread thread = { .channel = channel, .worker = worker };
	struct dri_watch *watch = dri_watch_open();

	while (!thread.stopping) {
		const bool hotplug = dri_watch_drain(watch);

		if (has_new_request(&thread))
			take_request(&thread);
		else if (patience_ms(thread.info.status) != WORKER_FOREVER &&
			 (hotplug || !picture_is_working(&thread)))
			obey(&thread, true);
		sleep_unless_stopping(&thread, dri_watch_fd(watch),
				      has_new_request(&thread) ? 0
							       : patience_ms(thread.info.status));
	}
	drop_card(&thread);
	dri_watch_close(watch);
}
