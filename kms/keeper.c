#include "kms/keeper.h"

#include <poll.h>
#include <sys/eventfd.h>
#include <xf86drm.h>

#include "kms/info.h"
#include "kms/node.h"

#define RETRY_MS 250
#define LOOK_MS 1000
#define REFUSED_RETRY_MS 5000
#define NEVER (-1)
/* One stall may be the TV's doing. A second is blamed on the scaling path. */
#define STALLS_PER_PATH 2

struct keeper {
	struct handover *handover;
	display_listener *listener;
	void *context;
	struct orders orders;
	struct display_info info, told;

	struct card *card;
	struct screen screen;
	struct output *output; /* kept while there is no picture, so that nothing flickers */
	enum display_scaling first_path; /* cheaper ones have failed on this screen */
	int32_t stalls;
};

static void
hand_over(struct keeper *keeper)
{
	struct handover *handover = keeper->handover;

	pthread_mutex_lock(&handover->lock);
	handover->info = keeper->info;
	handover->output = keeper->info.status == DISPLAY_SHOWING ? keeper->output : nullptr;
	handover->obeyed_serial = keeper->orders.serial;
	handover->fault = FLIP_FINE;
	pthread_mutex_unlock(&handover->lock);
}

static void
tell_listener(struct keeper *keeper)
{
	const struct display_info *info = &keeper->info, *told = &keeper->told;

	if (info->status == DISPLAY_CHANGING ||
	    (info->status == told->status && info->modesets == told->modesets &&
	     strcmp(info->problem, told->problem) == 0))
		return;
	keeper->told = *info;
	if (keeper->listener)
		keeper->listener(keeper->context, info);
}

/* This takes the output back from the frame thread. */
static void
set_status(struct keeper *keeper, enum display_status status)
{
	info_set_status(&keeper->info, status, &keeper->orders.options);
	hand_over(keeper);
	tell_listener(keeper);
}

static void
forget_faults(struct keeper *keeper)
{
	keeper->first_path = keeper->orders.options.scaling;
	keeper->stalls = 0;
}

static void
drop_card(struct keeper *keeper)
{
	if (!keeper->card)
		return;
	set_status(keeper, DISPLAY_CHANGING);
	card_restore_console(keeper->card);
	output_destroy(keeper->output);
	card_close(keeper->card);
	keeper->output = nullptr;
	keeper->card = nullptr;
}

static void
light_screen(struct keeper *keeper)
{
	struct display_options options = keeper->orders.options;

	set_status(keeper, DISPLAY_CHANGING);
	card_save_console(keeper->card);
	options.scaling = keeper->first_path;

	struct output *output = output_create(keeper->card, &keeper->screen, &options, OUTPUT_SHOW);

	if (!output) {
		set_status(keeper, DISPLAY_REFUSED);
		return;
	}
	output_destroy(keeper->output);
	keeper->output = output;
	keeper->info.modesets++;
	info_set_showing(&keeper->info, keeper->card, &keeper->screen, output, &options);
	hand_over(keeper);
	tell_listener(keeper);
}

static bool
picture_is_sound(const struct keeper *keeper)
{
	return keeper->info.status == DISPLAY_SHOWING &&
	       screen_is_sound(keeper->card, &keeper->screen, &keeper->orders.options);
}

static void
show_best_screen(struct keeper *keeper, bool probe)
{
	struct screen_search search = {
		.options = &keeper->orders.options,
		.probe = probe,
		.held = keeper->card,
	};

	screen_search(&search);
	if (!search.held_is_present || (search.card && search.card != keeper->card))
		drop_card(keeper);
	if (!search.card) {
		set_status(keeper, search.failure);
		return;
	}

	const bool same = search.card == keeper->card &&
			  memcmp(&search.screen, &keeper->screen, sizeof(search.screen)) == 0;

	if (same && picture_is_sound(keeper))
		return;
	if (!same)
		forget_faults(keeper);
	keeper->card = search.card;
	keeper->screen = search.screen;
	if (card_claim(keeper->card)) {
		light_screen(keeper);
		return;
	}
	/* Without root, only opening the card anew can make us its master. */
	drop_card(keeper);
	set_status(keeper, DISPLAY_BUSY);
}

static void
obey(struct keeper *keeper, bool probe)
{
	switch (keeper->orders.wish) {
	case DISPLAY_WISH_SHOW:
		show_best_screen(keeper, probe);
		break;
	case DISPLAY_WISH_SLEEP:
		if (keeper->output && card_claim(keeper->card))
			output_switch_off(keeper->output);
		set_status(keeper, DISPLAY_ASLEEP);
		break;
	case DISPLAY_WISH_RELEASE:
		/* The card stays open, so our last frame shows until the program's first. */
		if (keeper->card)
			drmDropMaster(keeper->card->fd);
		set_status(keeper, DISPLAY_RELEASED);
		break;
	}
}

/* Returns false if there is nothing new to try, so that the next attempt should wait a little. */
static bool
treat_fault(struct keeper *keeper, enum flip_fault fault)
{
	if (fault == FLIP_LOST_CARD || !keeper->output)
		return true;
	/* Only a full modeset restarts a stuck CRTC. */
	output_switch_off(keeper->output);
	if (fault == FLIP_STALLED && ++keeper->stalls < STALLS_PER_PATH)
		return true;
	keeper->stalls = 0;
	if (keeper->output->path.scaling == DISPLAY_SCALING_CPU)
		return false;
	keeper->first_path = keeper->output->path.scaling + 1;
	return true;
}

static void
answer_bell(struct keeper *keeper)
{
	struct handover *handover = keeper->handover;
	eventfd_t rings;

	eventfd_read(handover->bell, &rings);
	pthread_mutex_lock(&handover->lock);
	const struct orders orders = handover->orders;
	const enum flip_fault fault = handover->fault;
	pthread_mutex_unlock(&handover->lock);

	if (orders.serial == keeper->orders.serial && fault == FLIP_FINE)
		return;

	const bool new_options = !display_options_equal(&orders.options, &keeper->orders.options);
	const bool first = keeper->orders.serial == 0;

	keeper->orders = orders;
	set_status(keeper, DISPLAY_CHANGING);
	if (orders.closing)
		return;

	const bool at_once = fault == FLIP_FINE || treat_fault(keeper, fault);

	if (new_options)
		forget_faults(keeper);
	/* At start the console has just probed, and reading an EDID again would delay the picture.
	 */
	if (at_once)
		obey(keeper, !first);
}

static int
patience_ms(enum display_status status)
{
	switch (status) {
	case DISPLAY_ASLEEP:
	case DISPLAY_RELEASED:
		return NEVER;
	case DISPLAY_CHANGING:
	case DISPLAY_BUSY:
		return RETRY_MS;
	case DISPLAY_REFUSED:
		return REFUSED_RETRY_MS;
	default:
		return LOOK_MS;
	}
}

static void
wait_and_act(struct keeper *keeper, struct node_watch *watch)
{
	struct pollfd bell_and_udev[] = {
		{ .fd = keeper->handover->bell, .events = POLLIN },
		{ .fd = node_watch_fd(watch), .events = POLLIN },
	};
	const int patience = patience_ms(keeper->info.status);
	const int woken = poll(bell_and_udev, 2, patience);

	if (bell_and_udev[0].revents) {
		answer_bell(keeper);
	} else if (bell_and_udev[1].revents) {
		node_watch_drain(watch);
		if (patience != NEVER)
			obey(keeper, true);
	} else if (woken == 0 && !picture_is_sound(keeper)) {
		obey(keeper, true);
	}
}

void
keeper_run(struct handover *handover, display_listener *listener, void *context)
{
	struct keeper keeper = { .handover = handover, .listener = listener, .context = context };
	struct node_watch *watch = node_watch_open();

	while (!keeper.orders.closing)
		wait_and_act(&keeper, watch);
	drop_card(&keeper);
	node_watch_close(watch);
}
