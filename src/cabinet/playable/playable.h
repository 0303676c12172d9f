/*
 * A playable is whatever a credit buys: a local match, a linked match, a core or a program. Each
 * is one table of calls. The sitting calls them, and it alone deals with money, time and leaving.
 */
#pragma once

#include <stdint.h>

struct canvas;
struct context;

enum play_state {
	PLAY_STARTING,
	PLAY_RUNNING,
	PLAY_OVER,   /* every turn has ended, though a continue may bring one back */
	PLAY_BROKEN, /* a fault ended it */
	PLAY_FAILED, /* it never got going */
};

struct playable {
	bool pauses;
	/* Start and back are the game's own buttons, so only holding them reaches the cabinet. */
	bool keeps_start;

	void (*start)(struct context *context);
	enum play_state (*tick)(struct context *context);
	void (*draw)(const struct context *context, const struct canvas *canvas);
	/* From one tick to the next. */
	int64_t (*period_ns)(const struct context *context);
	/* Whether the seat could be joined or continued now, credit aside. */
	bool (*seat_is_open)(const struct context *context, int32_t seat);
	/* Asks it to stop. It is ticked until it says that it has. */
	enum play_state (*end)(struct context *context);

	/* Optional. Each may show a screen that holds it still, in place of ending it. */
	bool (*show_menu)(struct context *context);
	bool (*offer_time)(struct context *context);
};

extern const struct playable local_match, linked_match, launched_program, core_game;

/* Entries for a playable that runs at the cabinet's own rate, and for one that nobody can join. */
int64_t playable_cabinet_period(const struct context *context);
bool playable_no_open_seat(const struct context *context, int32_t seat);
