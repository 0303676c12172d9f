#include <stdlib.h>

#include "base/random.h"
#include "base/words.h"
#include "cabinet/access/cocktail.h"
#include "cabinet/access/one_switch.h"
#include "cabinet/screen.h"
#include "cabinet/selector/selector.h"
#include "cabinet/ui/ui.h"

#define LONGEST_COUNT (INT32_MAX / 2)
#define ANNOUNCEMENT_TICKS SECONDS(6)
#define DESERTED_SECONDS 10

struct cabinet {
	struct context context;
	void *states[SCREEN_COUNT];
	enum screen_id interrupted;
	int32_t interrupted_ticks, announcement_ticks;
	bool service_waiting, power_waiting, active; /* since the last tick */
	uint32_t pixels[CANVAS_MAX_SIDE * CANVAS_MAX_SIDE];
};

static const struct screen *const screens[SCREEN_COUNT] = {
	[SCREEN_REMATCH] = &rematch_screen,
	[SCREEN_SELECTOR] = &selector_screen,
	[SCREEN_ATTRACT] = &attract_screen,
	[SCREEN_HOWTO] = &howto_screen,
	[SCREEN_PLAY] = &play_screen,
	[SCREEN_PAUSE] = &pause_screen,
	[SCREEN_CONTINUE] = &continue_screen,
	[SCREEN_GAMEOVER] = &gameover_screen,
	[SCREEN_INITIALS] = &initials_screen,
	[SCREEN_SCORES] = &scores_screen,
	[SCREEN_SERVICE] = &service_screen,
	[SCREEN_SETUP] = &setup_screen,
	[SCREEN_LOBBY] = &lobby_screen,
	[SCREEN_PROGRAM] = &program_screen,
	[SCREEN_TEACH] = &teach_screen,
	[SCREEN_CORE] = &core_screen,
	[SCREEN_CORE_PAUSE] = &core_pause_screen,
	[SCREEN_CORE_CONTINUE] = &core_continue_screen,
	[SCREEN_CLOSED] = &closed_screen,
};

static struct cabinet *
cabinet_of(struct context *context)
{
	static_assert(offsetof(struct cabinet, context) == 0);
	return (struct cabinet *)context;
}

struct context *
cabinet_context(struct cabinet *cabinet)
{
	return &cabinet->context;
}

struct cabinet *
cabinet_create(const struct cabinet_parts *parts)
{
	struct cabinet *cabinet = calloc(1, sizeof(*cabinet));

	if (!cabinet)
		return nullptr;

	struct context *context = &cabinet->context;

	context->settings = parts->settings;
	context->store = parts->store;
	context->levels = parts->levels;
	context->link = parts->link;
	context->programs = parts->programs;
	context->helper = parts->helper;
	context->venue = parts->venue;
	context->desktop = parts->desktop;
	context->isolated = parts->isolated;
	context->random = random_seeded(parts->seed);
	context->health.has_coin_control = true;
	context->output.period_ns = CABINET_PERIOD_NS;
	meter_start(&context->wired.meter, parts->store);
	context->credits = credits_create(parts->store, parts->settings);

	bool complete = context->credits != nullptr;

	for (int32_t id = 0; id < SCREEN_COUNT; id++) {
		if (screens[id]->shares_last_state)
			cabinet->states[id] = cabinet->states[id - 1];
		else if (screens[id]->state_size > 0)
			complete &= (cabinet->states[id] = calloc(1, screens[id]->state_size)) !=
				    nullptr;
	}
	if (!complete) {
		cabinet_destroy(cabinet);
		return nullptr;
	}
	for (int32_t i = 0; i < registry_count(); i++)
		store_retire_scores(parts->store, registry_game(i)->name,
				    registry_game(i)->scoring_version);
	cabinet_relist(cabinet);
	cabinet_resize(cabinet, 480, 270);
	screen_show(context, SCREEN_SELECTOR);
	return cabinet;
}

void
cabinet_destroy(struct cabinet *cabinet)
{
	sitting_audit_time(&cabinet->context);
	for (int32_t id = 0; id < SCREEN_COUNT; id++) {
		if (!screens[id]->shares_last_state)
			free(cabinet->states[id]);
	}
	if (cabinet->context.credits)
		credits_destroy(cabinet->context.credits);
	free(cabinet);
}

void
cabinet_resize(struct cabinet *cabinet, int32_t width, int32_t height)
{
	struct context *context = &cabinet->context;
	const int32_t overscan = context->settings->display.overscan;

	context->bounds = RECT(0, 0, width, height);
	context->safe =
		rect_inset(context->bounds, width * overscan / 100, height * overscan / 100);
}

void
cabinet_relist(struct cabinet *cabinet)
{
	selector_relist(&cabinet->context);
}

void
cabinet_refresh(struct cabinet *cabinet, const struct config *config)
{
	struct context *context = &cabinet->context;

	context->config = config;
	words_set_language((enum language)context->settings->cabinet.language);
	contest_apply(&context->settings->contest, context->store);
	hours_configure(&context->hours, &context->settings->schedule);
	context->demo.game = nullptr;
	cabinet_relist(cabinet);
	cabinet_resize(cabinet, context->bounds.width, context->bounds.height);
}

void
cabinet_fix_course(struct cabinet *cabinet, uint32_t seed)
{
	cabinet->context.fixed_course = true;
	cabinet->context.seed = seed;
}

bool
cabinet_is_in_use(const struct cabinet *cabinet)
{
	return cabinet->context.sitting.active;
}

void
screen_show(struct context *context, enum screen_id screen)
{
	context->screen = screen;
	context->screen_ticks = 0;
	panel_swallow(&context->panel);
	if (screens[screen]->enter)
		screens[screen]->enter(context, cabinet_of(context)->states[screen]);
}

void
screen_interrupt(struct context *context, enum screen_id screen)
{
	cabinet_of(context)->interrupted = context->screen;
	cabinet_of(context)->interrupted_ticks = context->screen_ticks;
	screen_show(context, screen);
}

void
screen_resume(struct context *context)
{
	context->output.wants_sources = false;
	context->idle_ticks = 0;
	if (!context->sitting.active) {
		screen_show(context, SCREEN_SELECTOR);
		return;
	}
	context->screen = cabinet_of(context)->interrupted;
	context->screen_ticks = cabinet_of(context)->interrupted_ticks;
	panel_swallow(&context->panel);
}

void
context_announce(struct context *context, const char *message)
{
	context_set_notice(context, NOTICE_LINK, message);
	cabinet_of(context)->announcement_ticks = message ? ANNOUNCEMENT_TICKS : 0;
}

bool
cabinet_is_power_press(const struct cabinet *cabinet, const struct control_event *event)
{
	return event->kind == CONTROL_EVENT_BUTTON && event->button.control == CONTROL_POWER &&
	       event->button.down && !event->button.synthetic &&
	       (!event->button.unwired || credits_free_play(cabinet->context.credits));
}

static void
take_cabinet_switch(struct cabinet *cabinet, const struct control_event *event)
{
	struct context *context = &cabinet->context;
	const enum control control = event->button.control;
	const bool pressed = event->button.down && !event->button.synthetic;

	if (control_is_coin(control) && event->button.synthetic)
		credits_coin_level(context->credits, control - CONTROL_COIN1, event->button.down,
				   event->time_us);
	else if (control_is_coin(control))
		credits_coin_edge(context->credits, control - CONTROL_COIN1, event->button.down,
				  event->time_us);
	cabinet->power_waiting |= cabinet_is_power_press(cabinet, event);
	if (control == CONTROL_SERVICE && pressed) {
		cabinet->service_waiting = true;
		context->service_unwired = event->button.unwired;
	}
}

void
cabinet_control(struct cabinet *cabinet, const struct control_event *event)
{
	struct context *context = &cabinet->context;
	const struct screen *screen = screens[context->screen];

	if (event->kind == CONTROL_EVENT_BUTTON)
		take_cabinet_switch(cabinet, event);
	cabinet->active |= control_event_is_activity(event);
	panel_take(&context->panel, event, context->bounds);
	if (screen->event)
		screen->event(context, cabinet->states[context->screen], event);
	for (int32_t id = 0; id < SCREEN_COUNT; id++) {
		if (screens[id] != screen && screens[id]->overhear)
			screens[id]->overhear(context, cabinet->states[id], event);
	}
}

static void
tick_hours(struct cabinet *cabinet)
{
	struct context *context = &cabinet->context;
	struct hours *hours = &context->hours;
	const bool was_closed = hours->tariff.closed;

	hours_tick(hours, !context->health.time_unknown, context->unix_seconds, context->now_us);
	credits_set_tariff(context->credits, hours->tariff);
	context->output.audio.volume =
		(uint8_t)int_min(context->output.audio.volume, hours->most_volume);
	context_set_notice(context, NOTICE_CLOCK,
			   hours->wants_time
				   ? WORDS("The time is not known, so the schedule is off")
				   : nullptr);
	/* Opening wakes the display. */
	cabinet->active |= was_closed && !hours->tariff.closed;
}

static void
tick_money(struct context *context)
{
	const int32_t before = credits_shown(context->credits);
	char text[sizeof(context->notices[0])];

	context->coin_arrived = credits_tick(context->credits, context->now_us);
	if (context->coin_arrived)
		context_sound(context, credits_shown(context->credits) > before
					       ? CABINET_SOUND_CREDIT
					       : CABINET_SOUND_COIN);
	context_set_notice(context, NOTICE_COINS,
			   IN_ENGLISH(credits_notice(context->credits, text, sizeof(text))));
	context_translate_notice(context, NOTICE_COINS,
				 credits_notice(context->credits, text, sizeof(text)));
}

static void
tick_idleness(struct cabinet *cabinet)
{
	struct context *context = &cabinet->context;

	context->idle_ticks = cabinet->active || context->coin_arrived
				      ? 0
				      : int_min(context->idle_ticks + 1, LONGEST_COUNT);
	context->visited |= context->idle_ticks == 0;
	cabinet->active = false;
	/* Nobody can see what the press that wakes the display would choose. */
	if (context->output.asleep)
		panel_swallow(&context->panel);
	context->output.asleep =
		context_is_at_rest(context) &&
		context_idle_for(context, context->settings->cabinet.display_off_after);
}

static void
tick_service_switch(struct cabinet *cabinet)
{
	struct context *context = &cabinet->context;
	const enum screen_id screen = context->screen;

	context->service_pressed = cabinet->service_waiting;
	cabinet->service_waiting = false;
	if (context->service_pressed && screen != SCREEN_SERVICE && screen != SCREEN_SETUP &&
	    screen != SCREEN_PROGRAM) {
		screen_interrupt(context, SCREEN_SERVICE);
		context->service_pressed = false;
	}
}

static bool
keeps_silent(const struct context *context)
{
	return context->settings->audio.attract_volume == 0 && context_is_at_rest(context) &&
	       (!context->visited || context_idle_for(context, DESERTED_SECONDS));
}

static void
finish_output(struct context *context)
{
	const struct sitting *sitting = &context->sitting;
	const struct program_port *port = context->programs;
	struct cabinet_output *output = &context->output;

	output->period_ns = sitting->active && sitting->playable
				    ? sitting->playable->period_ns(context)
				    : CABINET_PERIOD_NS;
	output->audio.music_cut = (uint8_t)(100 - context->settings->audio.music_volume);
	if (keeps_silent(context))
		output->audio.volume = 0;
	output->lends_hardware = port->lends;
	output->lends_controls = port->lends && port->launch.program.input == PROGRAM_INPUT_RAW;
	output->sells_coin_keys = port->wish != PROGRAM_WISH_NONE &&
				  port->launch.program.input == PROGRAM_INPUT_RAW &&
				  context->sitting.terms.sells_coin_keys &&
				  credits_price(context->credits, context->sitting.name) > 0;
	output->wants_desk_keys =
		(context->screen == SCREEN_HOWTO || context->screen == SCREEN_PLAY) &&
		sitting->game->desk_keys;
}

void
cabinet_tick(struct cabinet *cabinet, uint64_t now_us, int64_t unix_seconds)
{
	struct context *context = &cabinet->context;

	context->now_us = now_us;
	context->unix_seconds = unix_seconds;
	context->ticks++;
	context->screen_ticks = int_min(context->screen_ticks + 1, LONGEST_COUNT);
	context->output.audio =
		(struct audio_frame){ .volume = (uint8_t)context->settings->audio.volume };
	context->output.request = cabinet->power_waiting ? REQUEST_POWER_OFF : REQUEST_NONE;
	if (context->helper->restored && !cabinet->power_waiting && !context->sitting.active)
		context->output.request = REQUEST_RESTART;
	cabinet->power_waiting = false;
	if (cabinet->announcement_ticks > 0 && --cabinet->announcement_ticks == 0)
		context_announce(context, nullptr);
	panel_tick(&context->panel);
	tick_hours(cabinet);
	tick_money(context);
	tick_idleness(cabinet);
	tick_service_switch(cabinet);
	cocktail_tick(context);
	one_switch_work_menus(context);
	assist_choose_tables(context);
	for (int32_t id = 0; id < SCREEN_COUNT; id++) {
		if (id != (int32_t)context->screen && screens[id]->watch)
			screens[id]->watch(context, cabinet->states[id]);
	}
	if (!context->output.asleep)
		screens[context->screen]->tick(context, cabinet->states[context->screen]);
	wired_tick(context);
	finish_output(context);
}

static void
draw_overlays(const struct cabinet *cabinet, const struct canvas *canvas)
{
	const struct context *context = &cabinet->context;

	for (int32_t id = 0; id < SCREEN_COUNT; id++) {
		if (id != (int32_t)context->screen && screens[id]->overlay)
			screens[id]->overlay(context, cabinet->states[id], canvas);
	}
	if (context->screen != SCREEN_SERVICE && context->screen != SCREEN_SETUP)
		ui_notices(context, canvas, context->safe);
}

/* At rest, a notice or an invitation matters more than a sharp picture, and needs the canvas. */
static bool
needs_canvas(const struct cabinet *cabinet, const struct canvas *canvas)
{
	uint32_t common = COLOUR_CLEAR;

	if (!context_is_at_rest(&cabinet->context))
		return false;
	canvas_fill(canvas, canvas->bounds, COLOUR_CLEAR);
	draw_overlays(cabinet, canvas);
	for (int32_t i = 0; i < canvas->stride * canvas->bounds.height; i++)
		common &= canvas->pixels[i];
	return !common || cabinet->context.output.asleep;
}

const struct picture_view *
cabinet_draw(struct cabinet *cabinet)
{
	struct cabinet_output *output = &cabinet->context.output;
	const struct rect bounds = cabinet->context.bounds;
	const struct canvas canvas = canvas_wrap(cabinet->pixels, bounds.width, bounds.height);
	const struct screen *screen = screens[cabinet->context.screen];
	const void *state = cabinet->states[cabinet->context.screen];
	const int32_t turn = cocktail_turn(&cabinet->context);

	if (screen->own_picture &&
	    screen->own_picture(&cabinet->context, state, &output->picture) &&
	    !needs_canvas(cabinet, &canvas)) {
		output->picture.turn = (output->picture.turn + turn) % 360;
		return &output->picture;
	}
	if (output->asleep) {
		canvas_fill(&canvas, bounds, 0);
	} else {
		screen->draw(&cabinet->context, state, &canvas);
		draw_overlays(cabinet, &canvas);
	}
	output->picture = (struct picture_view){ .pixels = canvas.pixels,
						 .width = bounds.width,
						 .height = bounds.height,
						 .stride = canvas.stride,
						 .turn = turn };
	return &output->picture;
}

const struct cabinet_output *
cabinet_output(const struct cabinet *cabinet)
{
	return &cabinet->context.output;
}

struct cabinet_status
cabinet_status(const struct cabinet *cabinet)
{
	const struct context *context = &cabinet->context;
	const struct sitting *sitting = &context->sitting;
	const struct catalogue_entry entry = catalogue_card(&context->catalogue, 0);
	struct cabinet_status status = {
		.screen = screens[context->screen]->name,
		.game = sitting->active ? sitting->name : entry.name,
		.title = sitting->active ? sitting->title : entry.title,
		.credits = credits_shown(context->credits),
		.notice = sitting->trouble.ticks_left > 0 ? sitting->trouble.cause : "",
		.page = "",
		.row = "",
	};

	if (screens[context->screen]->describe)
		screens[context->screen]->describe(cabinet->states[context->screen], &status);
	for (int32_t notice = NOTICE_COUNT - 1; notice >= 0; notice--) {
		if (context->notices[notice][0])
			status.notice = context->notices[notice];
	}
	for (int32_t seat = 0;
	     sitting->active && sitting->game && sitting->playable && seat < GAME_SEATS; seat++) {
		const struct game_seat *played = turns_seat(context, seat);

		status.level = sitting->match.state.core.level;
		status.scores[seat] = played->score;
		status.lives[seat] = played->lives;
		status.playing[seat] = played->phase == SEAT_PLAYING;
	}
	return status;
}

void
cabinet_set_meter(struct cabinet *cabinet, uint32_t pulses)
{
	cabinet->context.wired.meter_sent = pulses;
}

struct self_test *
cabinet_self_test(struct cabinet *cabinet)
{
	return &cabinet->context.self_test;
}

void
cabinet_set_health(struct cabinet *cabinet, const struct cabinet_health *health)
{
	cabinet->context.health = *health;
}

void
cabinet_set_notice(struct cabinet *cabinet, enum cabinet_notice notice, const char *text)
{
	context_set_notice(&cabinet->context, notice, text);
	if (text && (notice == NOTICE_CONFIG || notice == NOTICE_LEVELS))
		fault_words(text, cabinet->context.translated_notices[notice]);
}
