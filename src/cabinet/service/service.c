/* The service menu and the first-start set-up as screens. They share one stack of pages. */
#include <string.h>

#include "cabinet/service/entrance.h"
#include "cabinet/service/paint.h"
#include "cabinet/service/self_test_page.h"
#include "config/config.h"

/* A menu left open is open to anyone. */
#define IDLE_SECONDS 180

/* What turned the page must not act on the next one too. */
static void
turn(struct service *service)
{
	service->turns++;
	service->menu.chosen = false;
	service->menu.steps = 0;
	service->context->idle_ticks = 0;
	panel_swallow(&service->context->panel);
	switches_forget_news(&service->switches);
}

void
page_open(struct service *service, const struct page *page, int32_t subject)
{
	if (service->depth == PAGE_DEPTH)
		return;
	service->visits[service->depth++] = (struct visit){ .page = page, .subject = subject };
	memset(&service->learning, 0, sizeof(service->learning));
	service->typed[0] = '\0';
	turn(service);
}

void
page_close(struct service *service)
{
	service->depth--;
	turn(service);
}

void
page_step(struct service *service, int32_t step)
{
	struct visit *visit = VISIT(service);

	*visit = (struct visit){ .page = visit->page, .subject = visit->subject, .step = step };
	turn(service);
}

void
page_sound(struct service *service, enum cabinet_sound sound)
{
	service->effect = (struct audio_effect){ .sound = &cabinet_sounds[sound] };
}

bool
page_set(struct service *service, const char *key, const char *value)
{
	const bool taken =
		config_override(service->context->config, service->context->store, key, value);

	if (!taken)
		page_sound(service, CABINET_SOUND_DENIED);
	return taken;
}

bool
page_in_setup(const struct service *service)
{
	for (int32_t i = 0; i < service->depth; i++) {
		if (service->visits[i].page == &setup_page)
			return true;
	}
	return false;
}

const struct finger *
page_finger(const struct service *service)
{
	const struct finger *fingers = service->context->panel.fingers;

	for (int32_t i = 0; i < CONTROL_FINGERS; i++) {
		if (fingers[i].down)
			return &fingers[i];
	}
	return nullptr;
}

int32_t
page_count_hold(int32_t *ticks, bool held)
{
	*ticks = held ? int_min(*ticks + 1, INT16_MAX) : 0;
	return *ticks;
}

bool
page_held(const struct service *service, enum control_button button)
{
	uint32_t down = 0;

	for (int32_t seat = 0; seat < CONTROL_SEATS; seat++)
		down |= service->context->panel.seats[seat].down;
	return down & PANEL_BIT(button);
}

/* A page that gives way to another leaves half a menu, so the new page runs at once. */
static void
run_pages(struct service *service)
{
	for (uint32_t turns = service->turns - 1; service->depth > 0 && turns != service->turns;) {
		turns = service->turns;
		service->context->output.audio.tune = nullptr;
		menu_begin(service);
		VISIT(service)->page->run(service);
	}
	if (service->depth > 0)
		menu_end(service);
}

static void
enter(struct context *context, void *state)
{
	struct service *service = state;

	service->context = context;
	memset(&service->switches, 0, sizeof(service->switches));
	context->output.wants_sources = true;
	page_sound(service, CABINET_SOUND_PAUSE);
	if (service->depth == 0)
		entrance_open_by_switch(service);
	entrance_shut(service);
	run_pages(service);
}

static void
take_event(struct context *, void *state, const struct control_event *event)
{
	switches_take(&((struct service *)state)->switches, event);
}

static void
navigate(struct service *service)
{
	const struct page *page = VISIT(service)->page;
	const bool service_pressed = service->context->service_pressed && !page->takes_service &&
				     !page_in_setup(service);

	if (service_pressed && page == &pin_page && !service->context->service_unwired) {
		entrance_open_by_switch(service);
	} else if (service_pressed || context_idle_for(service->context, IDLE_SECONDS)) {
		page_sound(service, CABINET_SOUND_BACK);
		service->depth = 0;
	} else {
		menu_navigate(service);
	}
}

static void
tick(struct context *context, void *state)
{
	struct service *service = state;

	page_count_hold(&VISIT(service)->ticks, true);
	entrance_count_down(service);
	navigate(service);
	run_pages(service);
	switches_end_tick(&service->switches);
	if (service->effect.sound)
		audio_frame_add(&context->output.audio, service->effect.sound, 0,
				service->effect.pan);
	service->effect.sound = nullptr;
	if (service->depth == 0)
		screen_resume(context);
}

static void
draw(const struct context *, const void *state, const struct canvas *canvas)
{
	const struct service *service = state;
	const struct page *page = VISIT(service)->page;
	const struct rect body = page->bare ? canvas->bounds : paint_frame(service, canvas);

	if (page->draw)
		page->draw(service, canvas, body);
}

static void
watch(struct context *context, void *state)
{
	struct service *service = state;

	service->context = context;
	if (context->screen == SCREEN_SETUP)
		return;
	service->depth = 0;
	self_test_page_watch(service);
	entrance_watch(service);
}

static void
overlay([[maybe_unused]] const struct context *context, const void *state,
	const struct canvas *canvas)
{
	entrance_draw(state, canvas);
}

static void
describe(const void *state, struct cabinet_status *status)
{
	const struct service *service = state;

	if (service->depth == 0)
		return;
	status->page = VISIT(service)->page->name;
	status->row = menu_selected(service);
}

const struct screen service_screen = {
	.name = "service",
	.state_size = sizeof(struct service),
	.enter = enter,
	.event = take_event,
	.tick = tick,
	.draw = draw,
	.describe = describe,
	.watch = watch,
	.overlay = overlay,
};

const struct screen setup_screen = {
	.name = "setup",
	.shares_last_state = true,
	.enter = enter,
	.event = take_event,
	.tick = tick,
	.draw = draw,
	.describe = describe,
};
