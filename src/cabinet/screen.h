/*
 * The inside of the cabinet, for its screens. A screen is one constant table, listed in cabinet.c,
 * with state of its own that the cabinet sets aside at the start. One screen is on show at a time.
 */
#pragma once

#include "base/fault.h"
#include "base/fixed.h"
#include "cabinet/cabinet.h"
#include "cabinet/helper_port.h"
#include "cabinet/money/credits.h"
#include "cabinet/money/hours.h"
#include "cabinet/playable/ghosts.h"
#include "cabinet/playable/sitting.h"
#include "cabinet/playable/turns.h"
#include "cabinet/program_port.h"
#include "cabinet/selector/catalogue.h"
#include "cabinet/ui/panel.h"
#include "cabinet/ui/sounds.h"
#include "cabinet/venue_port.h"
#include "cabinet/wired.h"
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
	SCREEN_REMATCH,
	SCREEN_SERVICE,
	SCREEN_SETUP,
	SCREEN_LOBBY,
	SCREEN_PROGRAM,
	SCREEN_CORE,
	SCREEN_CORE_PAUSE,
	SCREEN_CORE_CONTINUE,
	SCREEN_CLOSED,
	SCREEN_TEACH,
	SCREEN_COUNT,
};

/* Only `name`, `tick` and `draw` are required. The state starts as zero and is never cleared. */
struct screen {
	const char *name; /* as `status` prints it */
	size_t state_size;
	bool shares_last_state; /* with the screen listed before it */
	void (*enter)(struct context *context, void *state);
	/* Each raw event while on show, before the tick that follows it. */
	void (*event)(struct context *context, void *state, const struct control_event *event);
	void (*tick)(struct context *context, void *state);
	void (*draw)(const struct context *context, const void *state, const struct canvas *canvas);
	/* Gives a picture to show in place of the canvas, or returns false. */
	bool (*own_picture)(const struct context *context, const void *state,
			    struct picture_view *picture);
	void (*describe)(const void *state, struct cabinet_status *status);
	/* While another screen is on show: each raw event, before its tick, and over its picture.
	 */
	void (*overhear)(struct context *context, void *state, const struct control_event *event);
	void (*watch)(struct context *context, void *state);
	void (*overlay)(const struct context *context, const void *state,
			const struct canvas *canvas);
};

extern const struct screen selector_screen, attract_screen, howto_screen, play_screen, pause_screen,
	continue_screen, gameover_screen, initials_screen, scores_screen, rematch_screen,
	service_screen, setup_screen, lobby_screen, program_screen, teach_screen, core_screen,
	core_pause_screen, core_continue_screen, closed_screen;

/* What the screens share. */
struct context {
	/* The machine's; it keeps them current. */
	const struct settings *settings;
	const struct config *config;
	struct store *store;
	const struct level_set *levels; /* one for each game in the registry */
	struct link_client *link;       /* or nullptr */
	struct program_port *programs;
	struct helper_port *helper;
	struct venue_port *venue;
	bool desktop, isolated; /* the latter: the store is a throwaway */

	struct credits *credits;
	struct hours hours;
	struct wired wired;
	struct cabinet_health health;
	struct self_test self_test;
	char notices[NOTICE_COUNT][320], translated_notices[NOTICE_COUNT][FAULT_WORDS_SIZE];
	struct panel panel;
	struct catalogue catalogue;
	struct sitting sitting;
	struct turns turns;
	struct ghosts ghosts;
	bool faces_far;    /* the picture, on a cocktail table */
	struct match demo; /* played by bots, for the selector and attract mode */
	uint8_t next_demos[REGISTRY_MAX_GAMES];

	struct rect bounds, safe; /* the canvas, and the part of it inside the overscan */
	uint32_t random;
	bool fixed_course; /* `seed` stands in for the day's */
	uint32_t seed;
	uint64_t now_us;
	int64_t unix_seconds;
	uint32_t ticks;       /* wraps: for animation */
	int32_t screen_ticks; /* since this screen came on show; this and the next stop rising */
	int32_t idle_ticks;   /* since a person last did anything */
	bool visited;         /* a person has done something since the start */
	bool coin_arrived;    /* on this tick */
	bool service_pressed; /* on this tick, on a screen that takes the press itself */
	bool service_unwired; /* the last press was a key that anyone could have plugged in */

	enum screen_id screen;
	struct cabinet_output output; /* its sound is emptied before each tick */
};

/* For tests and benchmarks, which reach behind the screens. */
struct context *cabinet_context(struct cabinet *cabinet);

/* Both swallow this tick's input and call the screen's `enter`. */
void screen_show(struct context *context, enum screen_id screen);
/* The screen now on show stands still until screen_resume(), whatever is shown in between. */
void screen_interrupt(struct context *context, enum screen_id screen);
/* Back to the interrupted screen if a player was using it, or else to the selector. */
void screen_resume(struct context *context);

/* Whether a coin would be counted, and could buy something. */
static inline bool
context_takes_coins(const struct context *context)
{
	return context->health.has_coin_control && !credits_price_unknown(context->credits) &&
	       !context->hours.tariff.closed;
}

/* Whether the cabinet is waiting for somebody to come. */
static inline bool
context_is_at_rest(const struct context *context)
{
	return context->screen == SCREEN_SELECTOR || context->screen == SCREEN_ATTRACT ||
	       context->screen == SCREEN_CLOSED;
}

void context_sound(struct context *context, enum cabinet_sound sound);
/* The text is English, marked with WORDS(). nullptr clears the notice. */
void context_set_notice(struct context *context, enum cabinet_notice notice, const char *text);
/* Follows the setting of a notice that has values in it, with what the screen shows for it. */
void context_translate_notice(struct context *context, enum cabinet_notice notice,
			      const char *text);
/* Shows a message for a few seconds, whatever the screen. nullptr takes it away. */
void context_announce(struct context *context, const char *message);
/* True once nobody has done anything for `seconds`, unless that is 0. */
bool context_idle_for(const struct context *context, int32_t seconds);
/* With the operator's options and levels, and the day's seed. */
struct game_setup context_game_setup(const struct context *context, const struct game *game,
				     uint32_t seats);
/* The top of the all-time table, or nullptr. */
const struct score *context_best_score(const struct context *context, const char *game);
/* Keeps bots playing `game` in context->demo, for one more tick. */
void context_run_demo(struct context *context, const struct game *game, bool heard);
