/*
 * The inside of the cabinet, for its screens. A screen is one constant table, listed in cabinet.c,
 * with state of its own that the cabinet sets aside at the start. One screen is on show at a time.
 */
#pragma once

#include "audio/frame.h"
#include "base/fixed.h"
#include "cabinet/cabinet.h"
#include "cabinet/money/credits.h"
#include "cabinet/playable/program.h"
#include "cabinet/playable/sitting.h"
#include "cabinet/selector/catalogue.h"
#include "cabinet/ui/panel.h"
#include "cabinet/ui/sounds.h"
#include "config/settings.h"
#include "play/level_set.h"
#include "store/store.h"

enum screen_id {
	SCREEN_SELECTOR,
	SCREEN_ATTRACT,
	SCREEN_HOWTO,
	SCREEN_PLAY,
	SCREEN_PAUSE,
	SCREEN_CONTINUE,
	SCREEN_GAMEOVER,
	SCREEN_INITIALS,
	SCREEN_SCORES,
	SCREEN_SERVICE,
	SCREEN_SETUP,
	SCREEN_LOBBY,
	SCREEN_PROGRAM,
	SCREEN_COUNT,
};

/* Only `name`, `tick` and `draw` are required. The state starts as zero and is never cleared. */
struct screen {
	const char *name; /* as `status` prints it */
	size_t state_size;
	void (*enter)(struct cabinet *cabinet, void *state);
	/* Each raw event while on show, before the tick that follows it. */
	void (*event)(struct cabinet *cabinet, void *state, const struct control_event *event);
	void (*tick)(struct cabinet *cabinet, void *state);
	void (*draw)(const struct cabinet *cabinet, const void *state, const struct canvas *canvas);
	/* While another screen is on show: before its tick, and over its picture. */
	void (*watch)(struct cabinet *cabinet, void *state);
	void (*overlay)(const struct cabinet *cabinet, const void *state,
			const struct canvas *canvas);
};

extern const struct screen selector_screen, attract_screen, howto_screen, play_screen, pause_screen,
	continue_screen, gameover_screen, initials_screen, scores_screen, service_screen,
	setup_screen, lobby_screen, program_screen;

struct cabinet {
	/* The machine's; it keeps them current. */
	const struct settings *settings;
	const struct config *config;
	struct store *store;
	const struct level_set *levels; /* one for each game in the registry */
	struct link_client *link;       /* or nullptr */
	bool desktop, isolated;         /* the latter: the store is a throwaway */

	struct credits *credits;
	struct cabinet_health health;
	char notices[NOTICE_COUNT][160];
	struct panel panel;
	struct catalogue catalogue;
	struct sitting sitting;
	struct program_port programs;
	struct match demo; /* played by bots, for the selector and attract mode */

	struct rect bounds, safe; /* the canvas, and the part of it inside the overscan */
	uint32_t random;
	uint64_t now_us;
	int64_t unix_seconds;
	uint32_t ticks;       /* wraps: for animation */
	int32_t screen_ticks; /* since this screen came on show; this and the next stop rising */
	int32_t idle_ticks;   /* since a person last did anything */
	bool coin_arrived;    /* on this tick */
	bool service_pressed; /* on this tick; it has opened the service menu, unless that was open
			       */

	enum screen_id screen, interrupted;
	int32_t interrupted_ticks;
	void *states[SCREEN_COUNT];

	struct audio_frame audio; /* emptied before each tick: a screen sets its tune every time */
	enum cabinet_request request;
	const char *page, *row; /* of the service menu, for the status; or nullptr */
	bool wants_sources;     /* the mapping wizard wants CONTROL_EVENT_SOURCE */
	bool asleep;
	bool service_waiting, active;
};

struct cabinet_parts {
	const struct settings *settings;
	struct store *store;
	const struct level_set *levels;
	struct link_client *link;
	bool desktop, isolated;
	uint32_t seed;
};

/* For the machine. Returns nullptr if there is no memory. */
struct cabinet *cabinet_create(const struct cabinet_parts *parts);
void cabinet_destroy(struct cabinet *cabinet);
void cabinet_tick(struct cabinet *cabinet, uint64_t now_us, int64_t unix_seconds);
/* Call it when the settings or the levels have changed. Levels may not while sitting.active. */
void cabinet_refresh(struct cabinet *cabinet, const struct config *config);

/* Both swallow this tick's input and call the screen's `enter`. */
void screen_show(struct cabinet *cabinet, enum screen_id screen);
/* The screen now on show stands still until screen_resume(), whatever is shown in between. */
void screen_interrupt(struct cabinet *cabinet, enum screen_id screen);
/* Back to the interrupted screen if a player was using it, or else to the selector. */
void screen_resume(struct cabinet *cabinet);

void cabinet_sound(struct cabinet *cabinet, enum cabinet_sound sound);
/* True once nobody has done anything for `seconds`, unless that is 0. */
bool cabinet_idle_for(const struct cabinet *cabinet, int32_t seconds);
/* With the operator's options and levels, and a fresh seed. */
struct game_setup cabinet_game_setup(struct cabinet *cabinet, const struct game *game,
				     uint32_t seats);
/* The top of the all-time table, or nullptr. */
const struct score *cabinet_best_score(const struct cabinet *cabinet, const char *game);
/* Keeps bots playing `game` in cabinet->demo, for one more tick. */
void cabinet_run_demo(struct cabinet *cabinet, const struct game *game, bool heard);
