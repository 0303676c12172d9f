#include "cabinet/playable/core_preview.h"

#include <string.h>

/* Longer than the gap between two steps of a stick that is held. */
#define SETTLING_TICKS 15
#define FRAMES_BEFORE_STANDBY 10

void
core_preview_stop(struct context *context)
{
	struct core_port *port = &context->programs->cores;

	port->preview.wanted = false;
	port->game.wanted &= port->in_play;
	port->previewed.core[0] = '\0';
}

void
core_preview_sweep(struct context *context)
{
	struct core_port *port = &context->programs->cores;

	if (!port->asked)
		core_preview_stop(context);
	port->asked = false;
}

static void
keep_loaded(struct context *context, const struct core_order *order)
{
	struct core_port *port = &context->programs->cores;

	port->asked = true;
	if (memcmp(order, &port->previewed, sizeof(*order)) != 0) {
		core_preview_stop(context);
		memcpy(&port->previewed, order, sizeof(*order));
		port->previewed_ticks = 0;
	}
	if (port->previewed_ticks < SETTLING_TICKS && ++port->previewed_ticks == SETTLING_TICKS) {
		core_channel_open(&port->preview, order);
		port->preview.order.run_ahead = 0;
		port->owed_ns = 0;
	}
}

/* The cabinet keeps its own rate, so a tick may have no frame of the game's, or two. */
static void
ask_for_frames(struct core_port *port)
{
	const int64_t period_ns =
		port->preview.report.period_ns ? port->preview.report.period_ns : CABINET_PERIOD_NS;

	if (port->preview.report.state != CORE_READY)
		return;
	for (port->owed_ns += CABINET_PERIOD_NS; port->owed_ns > period_ns / 2;
	     port->owed_ns -= period_ns) {
		if (core_channel_has_room(&port->preview))
			core_channel_add_frame(&port->preview);
	}
}

void
core_preview_run(struct context *context, const struct catalogue_entry *card,
		 enum core_preview_use use)
{
	struct core_port *port = &context->programs->cores;
	struct core_order order;

	if (!core_is_behind(card) ||
	    (use == CORE_PREVIEW_SELECTED && !card->item && card->kind != ENTRY_PROGRAM))
		return;
	core_order_make(&order, context, card);
	if (use == CORE_PREVIEW_OPTIONS)
		memset(order.choices, 0, sizeof(order.choices));
	keep_loaded(context, &order);
	if (!port->preview.wanted || use == CORE_PREVIEW_OPTIONS)
		return;
	ask_for_frames(port);
	if (use == CORE_PREVIEW_DEMO) {
		context->output.audio.pcm = port->preview.report.sound;
	} else if (!port->game.wanted && port->preview.report.frames >= FRAMES_BEFORE_STANDBY) {
		order.saves = true;
		core_channel_open(&port->game, &order);
	}
}

const struct picture_view *
core_preview_picture(const struct context *context)
{
	const struct core_channel *preview = &context->programs->cores.preview;

	return context->programs->cores.asked && preview->wanted &&
			       preview->report.state == CORE_READY && preview->report.picture.pixels
		       ? &preview->report.picture
		       : nullptr;
}

bool
core_preview_has_stopped(const struct context *context)
{
	const struct core_channel *preview = &context->programs->cores.preview;

	return preview->wanted && preview->report.state > CORE_READY;
}
