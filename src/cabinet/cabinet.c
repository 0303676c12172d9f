#include <stdio.h>
#include <stdlib.h>

#include "base/random.h"
#include "cabinet/screen.h"
#include "cabinet/ui/ui.h"
#include "play/match_audio.h"

#define LONGEST_COUNT (INT32_MAX / 2)
#define DEMO_TICKS SECONDS(90)

static const struct screen *const screens[SCREEN_COUNT] = {
	[SCREEN_SELECTOR] = &selector_screen, [SCREEN_ATTRACT] = &attract_screen,
	[SCREEN_HOWTO] = &howto_screen,       [SCREEN_PLAY] = &play_screen,
	[SCREEN_PAUSE] = &pause_screen,       [SCREEN_CONTINUE] = &continue_screen,
	[SCREEN_GAMEOVER] = &gameover_screen, [SCREEN_INITIALS] = &initials_screen,
	[SCREEN_SCORES] = &scores_screen,     [SCREEN_SERVICE] = &service_screen,
	[SCREEN_SETUP] = &setup_screen,       [SCREEN_LOBBY] = &lobby_screen,
	[SCREEN_PROGRAM] = &program_screen,
};

struct cabinet *
cabinet_create(const struct cabinet_parts *parts)
{
	struct cabinet *cabinet = calloc(1, sizeof(*cabinet));

	if (!cabinet)
		return nullptr;
	cabinet->settings = parts->settings;
	cabinet->store = parts->store;
	cabinet->levels = parts->levels;
	cabinet->link = parts->link;
	cabinet->desktop = parts->desktop;
	cabinet->isolated = parts->isolated;
	cabinet->random = random_seeded(parts->seed);
	cabinet->health.has_coin_control = true;
	cabinet->credits = credits_create(parts->store, parts->settings);

	bool complete = cabinet->credits != nullptr;

	for (int32_t id = 0; id < SCREEN_COUNT; id++) {
		if (screens[id]->state_size > 0 &&
		    !(cabinet->states[id] = calloc(1, screens[id]->state_size)))
			complete = false;
	}
	if (!complete) {
		cabinet_destroy(cabinet);
		return nullptr;
	}
	catalogue_build(&cabinet->catalogue, cabinet->settings, cabinet->programs.library);
	cabinet_resize(cabinet, 480, 270);
	screen_show(cabinet, SCREEN_SELECTOR);
	return cabinet;
}

void
cabinet_destroy(struct cabinet *cabinet)
{
	sitting_count_time(cabinet);
	for (int32_t id = 0; id < SCREEN_COUNT; id++)
		free(cabinet->states[id]);
	if (cabinet->credits)
		credits_destroy(cabinet->credits);
	free(cabinet);
}

void
cabinet_resize(struct cabinet *cabinet, int32_t width, int32_t height)
{
	const int32_t overscan = cabinet->settings->display.overscan;

	cabinet->bounds = RECT(0, 0, width, height);
	cabinet->safe =
		rect_inset(cabinet->bounds, width * overscan / 100, height * overscan / 100);
}

void
cabinet_refresh(struct cabinet *cabinet, const struct config *config)
{
	cabinet->config = config;
	cabinet->demo.game = nullptr;
	catalogue_build(&cabinet->catalogue, cabinet->settings, cabinet->programs.library);
	cabinet_resize(cabinet, cabinet->bounds.width, cabinet->bounds.height);
}

void
screen_show(struct cabinet *cabinet, enum screen_id screen)
{
	cabinet->screen = screen;
	cabinet->screen_ticks = 0;
	panel_swallow(&cabinet->panel);
	if (screens[screen]->enter)
		screens[screen]->enter(cabinet, cabinet->states[screen]);
}

void
screen_interrupt(struct cabinet *cabinet, enum screen_id screen)
{
	cabinet->interrupted = cabinet->screen;
	cabinet->interrupted_ticks = cabinet->screen_ticks;
	screen_show(cabinet, screen);
}

void
screen_resume(struct cabinet *cabinet)
{
	cabinet->wants_sources = false;
	cabinet->idle_ticks = 0;
	if (!cabinet->sitting.active) {
		screen_show(cabinet, SCREEN_SELECTOR);
		return;
	}
	cabinet->screen = cabinet->interrupted;
	cabinet->screen_ticks = cabinet->interrupted_ticks;
	panel_swallow(&cabinet->panel);
}

static void
take_cabinet_switch(struct cabinet *cabinet, const struct control_event *event)
{
	const enum control control = event->button.control;
	const bool pressed = event->button.down && !event->button.synthetic;

	if (control_is_coin(control) && event->button.synthetic)
		credits_coin_level(cabinet->credits, control - CONTROL_COIN1, event->button.down,
				   event->time_us);
	else if (control_is_coin(control))
		credits_coin_edge(cabinet->credits, control - CONTROL_COIN1, event->button.down,
				  event->time_us);
	else if (control == CONTROL_SERVICE && pressed)
		cabinet->service_waiting = true;
	else if (control == CONTROL_POWER && pressed)
		cabinet->request = REQUEST_POWER_OFF;
}

void
cabinet_control(struct cabinet *cabinet, const struct control_event *event)
{
	const struct screen *screen = screens[cabinet->screen];

	if (event->kind == CONTROL_EVENT_BUTTON)
		take_cabinet_switch(cabinet, event);
	cabinet->active |= control_event_is_activity(event);
	panel_take(&cabinet->panel, event, cabinet->bounds);
	if (screen->event)
		screen->event(cabinet, cabinet->states[cabinet->screen], event);
}

static void
tick_money(struct cabinet *cabinet)
{
	const int32_t before = credits_shown(cabinet->credits);
	char text[64];

	cabinet->coin_arrived = credits_tick(cabinet->credits, cabinet->now_us);
	if (cabinet->coin_arrived)
		cabinet_sound(cabinet, credits_shown(cabinet->credits) > before
					       ? CABINET_SOUND_CREDIT
					       : CABINET_SOUND_COIN);

	const int32_t stuck = credits_stuck_slot(cabinet->credits);

	if (stuck >= 0)
		snprintf(text, sizeof(text), "Coin switch %d is stuck", stuck + 1);
	cabinet_set_notice(cabinet, NOTICE_COINS, stuck >= 0 ? text : nullptr);
}

static void
tick_idleness(struct cabinet *cabinet)
{
	const bool at_rest =
		cabinet->screen == SCREEN_SELECTOR || cabinet->screen == SCREEN_ATTRACT;

	cabinet->idle_ticks = cabinet->active || cabinet->coin_arrived
				      ? 0
				      : int_min(cabinet->idle_ticks + 1, LONGEST_COUNT);
	cabinet->active = false;
	/* Nobody can see what the press that wakes the display would choose. */
	if (cabinet->asleep)
		panel_swallow(&cabinet->panel);
	cabinet->asleep =
		at_rest && cabinet_idle_for(cabinet, cabinet->settings->cabinet.display_off_after);
}

static void
tick_service_switch(struct cabinet *cabinet)
{
	const enum screen_id screen = cabinet->screen;

	cabinet->service_pressed = cabinet->service_waiting;
	cabinet->service_waiting = false;
	if (cabinet->service_pressed && screen != SCREEN_SERVICE && screen != SCREEN_SETUP &&
	    screen != SCREEN_PROGRAM) {
		screen_interrupt(cabinet, SCREEN_SERVICE);
		cabinet->service_pressed = false;
	}
}

void
cabinet_tick(struct cabinet *cabinet, uint64_t now_us, int64_t unix_seconds)
{
	cabinet->now_us = now_us;
	cabinet->unix_seconds = unix_seconds;
	cabinet->ticks++;
	cabinet->screen_ticks = int_min(cabinet->screen_ticks + 1, LONGEST_COUNT);
	cabinet->audio = (struct audio_frame){ .volume = (uint8_t)cabinet->settings->audio.volume };
	panel_tick(&cabinet->panel);
	tick_money(cabinet);
	tick_idleness(cabinet);
	tick_service_switch(cabinet);
	for (int32_t id = 0; id < SCREEN_COUNT; id++) {
		if (id != (int32_t)cabinet->screen && screens[id]->watch)
			screens[id]->watch(cabinet, cabinet->states[id]);
	}
	if (!cabinet->asleep)
		screens[cabinet->screen]->tick(cabinet, cabinet->states[cabinet->screen]);
}

void
cabinet_draw(const struct cabinet *cabinet, const struct canvas *canvas)
{
	if (cabinet->asleep) {
		canvas_fill(canvas, canvas->bounds, 0);
		return;
	}
	screens[cabinet->screen]->draw(cabinet, cabinet->states[cabinet->screen], canvas);
	for (int32_t id = 0; id < SCREEN_COUNT; id++) {
		if (id != (int32_t)cabinet->screen && screens[id]->overlay)
			screens[id]->overlay(cabinet, cabinet->states[id], canvas);
	}
	if (cabinet->screen != SCREEN_SERVICE && cabinet->screen != SCREEN_SETUP)
		ui_notices(cabinet, canvas);
}

void
cabinet_sound(struct cabinet *cabinet, enum cabinet_sound sound)
{
	audio_frame_add(&cabinet->audio, &cabinet_sounds[sound], 0, 0);
}

bool
cabinet_idle_for(const struct cabinet *cabinet, int32_t seconds)
{
	return seconds > 0 && cabinet->idle_ticks / GAME_HZ >= seconds;
}

struct game_setup
cabinet_game_setup(struct cabinet *cabinet, const struct game *game, uint32_t seats)
{
	const int32_t index = registry_find(game->name);
	struct game_setup setup = level_set_setup(&cabinet->levels[index], game,
						  random_next(&cabinet->random), seats);

	for (int32_t option = 0; option < GAME_MAX_OPTIONS; option++)
		setup.options[option] = cabinet->settings->games[index].options[option];
	return setup;
}

const struct score *
cabinet_best_score(const struct cabinet *cabinet, const char *game)
{
	const struct score *scores;

	return store_scores(cabinet->store, game, STORE_ALL_TIME, &scores) > 0 ? scores : nullptr;
}

void
cabinet_run_demo(struct cabinet *cabinet, const struct game *game, bool heard)
{
	struct match *demo = &cabinet->demo;
	struct sound_events sounds;

	if (demo->game != game || demo->state.core.phase != GAME_PLAYING ||
	    demo->state.core.ticks >= DEMO_TICKS) {
		const struct game_setup setup = cabinet_game_setup(cabinet, game, 1);

		match_start(demo, game, &setup, BOT_EXPERT);
	}
	match_tick_bots(demo, &sounds);
	if (heard)
		match_audio(demo, &sounds, &cabinet->audio);
}

const struct audio_frame *
cabinet_audio(const struct cabinet *cabinet)
{
	return &cabinet->audio;
}

enum cabinet_request
cabinet_take_request(struct cabinet *cabinet)
{
	const enum cabinet_request request = cabinet->request;

	cabinet->request = REQUEST_NONE;
	return request;
}

bool
cabinet_asleep(const struct cabinet *cabinet)
{
	return cabinet->asleep;
}

bool
cabinet_wants_desk_keys(const struct cabinet *cabinet)
{
	return (cabinet->screen == SCREEN_HOWTO || cabinet->screen == SCREEN_PLAY) &&
	       cabinet->sitting.game->desk_keys;
}

bool
cabinet_wants_sources(const struct cabinet *cabinet)
{
	return cabinet->wants_sources;
}

bool
cabinet_lends_hardware(const struct cabinet *cabinet)
{
	return cabinet->programs.lends;
}

bool
cabinet_lends_controls(const struct cabinet *cabinet)
{
	return cabinet->programs.lends &&
	       cabinet->programs.launch.program.input == PROGRAM_INPUT_RAW;
}

static struct catalogue_entry
entry_in_hand(const struct cabinet *cabinet)
{
	const struct game *game = cabinet->sitting.game;
	const struct launch *launch = &cabinet->programs.launch;

	if (cabinet->sitting.active)
		return (struct catalogue_entry){ .name = game->name, .title = game->title };
	if (cabinet->screen == SCREEN_PROGRAM)
		return (struct catalogue_entry){ .name = launch->program.name,
						 .title = launch->title };
	return catalogue_card(&cabinet->catalogue, 0);
}

struct cabinet_status
cabinet_status(const struct cabinet *cabinet)
{
	const struct sitting *sitting = &cabinet->sitting;
	const struct catalogue_entry entry = entry_in_hand(cabinet);
	struct cabinet_status status = {
		.screen = screens[cabinet->screen]->name,
		.game = entry.name,
		.title = entry.title,
		.credits = credits_shown(cabinet->credits),
		.notice = program_trouble(cabinet),
		.page = cabinet->page ? cabinet->page : "",
		.row = cabinet->row ? cabinet->row : "",
	};

	for (int32_t notice = NOTICE_COUNT - 1; notice >= 0; notice--) {
		if (cabinet->notices[notice][0])
			status.notice = cabinet->notices[notice];
	}
	for (int32_t seat = 0; sitting->active && sitting->started && seat < GAME_SEATS; seat++) {
		const struct game_core *core = &sitting->match.state.core;

		status.level = core->level;
		status.scores[seat] = core->seats[seat].score;
		status.lives[seat] = core->seats[seat].lives;
		status.playing[seat] = core->seats[seat].phase == SEAT_PLAYING;
	}
	return status;
}

void
cabinet_set_health(struct cabinet *cabinet, const struct cabinet_health *health)
{
	cabinet->health = *health;
}

void
cabinet_set_notice(struct cabinet *cabinet, enum cabinet_notice notice, const char *text)
{
	if (text)
		snprintf(cabinet->notices[notice], sizeof(cabinet->notices[notice]), "%s", text);
	else
		cabinet->notices[notice][0] = '\0';
}
