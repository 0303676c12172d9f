#include "cabinet/service/entrance.h"

#include "base/words.h"
#include "cabinet/service/paint.h"
#include "config/config.h"

#define OFFER_TICKS SECONDS(60)
#define OFFER_DROP 40 /* clear of the name and of any notice */
#define OFFER_WIDTH 232
#define OFFER_HEIGHT 29
#define HOLD_TICKS SECONDS(3)
#define GESTURE_GAP SECONDS(2)
#define LONGEST_LOCK SECONDS(600)
#define MOST_DOUBLINGS 10
/* Up, up, down, down, left, right, left, right, as enum control_button + 1. */
#define GESTURE 0x11223434u
#define CORNER_SHARE 6 /* of the width and of the height */

static void
start_lock(struct service *service)
{
	const int64_t wrong = store_mark(service->context->store, MARK_WRONG_PINS);

	service->entrance.lock_ticks = wrong == 0               ? 0
				       : wrong < MOST_DOUBLINGS ? SECONDS(1) << wrong
								: LONGEST_LOCK;
}

void
entrance_judge(struct service *service, bool right)
{
	struct store *store = service->context->store;

	store_set_mark(store, MARK_WRONG_PINS, right ? 0 : store_mark(store, MARK_WRONG_PINS) + 1);
	start_lock(service);
}

void
entrance_count_down(struct service *service)
{
	struct entrance *entrance = &service->entrance;

	if (!entrance->lock_started)
		start_lock(service);
	entrance->lock_started = true;
	entrance->lock_ticks -= entrance->lock_ticks > 0;
}

void
entrance_shut(struct service *service)
{
	struct entrance *entrance = &service->entrance;

	*entrance = (struct entrance){ .lock_started = entrance->lock_started,
				       .offer_decided = true,
				       .lock_ticks = entrance->lock_ticks };
}

static bool
offer_is_due(const struct context *context)
{
	return context->settings->cabinet.offer_setup ||
	       (!context->desktop && !context->isolated && config_is_empty(context->config) &&
		store_status(context->store) == STORE_OK && !store_has_history(context->store) &&
		!store_mark(context->store, MARK_SETUP_OFFERED));
}

static struct rect
offer_rect(const struct context *context)
{
	return ui_centred(RECT(context->safe.x, context->safe.y + OFFER_DROP, context->safe.width,
			       OFFER_HEIGHT),
			  OFFER_WIDTH, OFFER_HEIGHT);
}

static bool
finger_in(const struct service *service, struct rect rect)
{
	const struct finger *finger = page_finger(service);

	return finger && rect_contains(rect, finger->x, finger->y);
}

/* The minute starts once there is a picture, in case the TV comes on late. */
static void
decide_offer(struct service *service)
{
	const struct context *context = service->context;

	if (service->entrance.offer_decided || context->health.no_picture)
		return;
	service->entrance.offer_decided = true;
	if (offer_is_due(context))
		service->entrance.offer_ticks = OFFER_TICKS;
	/* A cabinet that had no need of the offer must not get it by losing its config. */
	if (!context->desktop)
		store_set_mark(context->store, MARK_SETUP_OFFERED, 1);
}

static bool
offer_taken(struct service *service)
{
	struct panel *panel = &service->context->panel;
	const struct rect reach = rect_inset(offer_rect(service->context), -8, -8);

	if (service->entrance.offer_ticks == 0)
		return false;
	/* A touch that was too short must not start the game behind the offer. */
	if (panel_tapped(panel, reach))
		panel_swallow(panel);
	return page_count_hold(&service->entrance.offer_hold,
			       page_held(service, CONTROL_DOWN) || finger_in(service, reach)) >=
	       HOLD_TICKS;
}

static bool
gesture_made(struct service *service)
{
	struct entrance *entrance = &service->entrance;
	const struct context *context = service->context;
	const struct rect corner = RECT(0, 0, context->bounds.width / CORNER_SHARE,
					context->bounds.height / CORNER_SHARE);

	if (entrance->gesture_ticks == 0)
		entrance->pushes = 0;
	entrance->gesture_ticks -= entrance->gesture_ticks > 0;
	for (int32_t control = 0; control < CONTROL_SEATS * CONTROL_BUTTONS; control++) {
		const enum control_button way = control_button((enum control)control);

		if (way <= CONTROL_RIGHT &&
		    panel_pressed(&context->panel, control / CONTROL_BUTTONS, way)) {
			entrance->pushes = entrance->pushes << 4 | (uint32_t)(way + 1);
			entrance->gesture_ticks = GESTURE_GAP;
		}
	}
	return entrance->pushes == GESTURE ||
	       page_count_hold(&entrance->corner_hold, finger_in(service, corner)) >= HOLD_TICKS;
}

static bool
has_pin(const struct context *context)
{
	return context->settings->cabinet.service_pin[0] != '\0';
}

void
entrance_open_by_switch(struct service *service)
{
	service->depth = 0;
	if (service->context->service_unwired && has_pin(service->context)) {
		page_open(service, &pin_page, ENTRANCE_TO_MENU);
	} else {
		entrance_judge(service, true);
		page_open(service, &home_page, 0);
	}
}

void
entrance_watch(struct service *service)
{
	struct context *context = service->context;

	entrance_count_down(service);
	service->entrance.offer_ticks -= service->entrance.offer_ticks > 0;
	decide_offer(service);
	if (context->sitting.active && !context->settings->cabinet.offer_setup)
		service->entrance.offer_ticks = 0;
	if (!context_is_at_rest(context))
		return;
	if (offer_taken(service)) {
		if (has_pin(context))
			page_open(service, &pin_page, ENTRANCE_TO_SETUP);
		else
			page_open(service, &setup_page, 0);
		screen_interrupt(context, has_pin(context) ? SCREEN_SERVICE : SCREEN_SETUP);
	} else if ((has_pin(context) || context->settings->cabinet.collector_pin[0]) &&
		   gesture_made(service)) {
		page_open(service, &pin_page, ENTRANCE_TO_MENU);
		screen_interrupt(context, SCREEN_SERVICE);
	}
}

void
entrance_draw(const struct service *service, const struct canvas *canvas)
{
	if (service->entrance.offer_ticks <= 0 || !context_is_at_rest(service->context))
		return;

	const struct rect rect = offer_rect(service->context);
	const int32_t middle = rect.x + rect.width / 2, hold = service->entrance.offer_hold;

	shape_plate(canvas, rect, RAMP_PURPLE, 1);
	text_print(canvas, middle, rect.y + 5,
		   STYLE(.align = ALIGN_CENTRE, .ramp = RAMP_YELLOW, .max_width = rect.width - 8),
		   words("SET UP THIS CABINET? %2d"),
		   (service->entrance.offer_ticks + GAME_HZ - 1) / GAME_HZ);
	if (hold > 0)
		paint_bar(canvas, RECT(middle - 60, rect.y + 17, 120, 6), hold, HOLD_TICKS);
	else
		text_draw(canvas, middle, rect.y + 16,
			  STYLE(.font = FONT_THIN, .align = ALIGN_CENTRE, .colour = COLOUR_WHITE,
				.max_width = rect.width - 8),
			  words("Hold the stick down, or a finger here"));
}
