/*
 * The control panel, tick by tick. Events that arrive between ticks are latched here, so that no
 * tap is lost, and come out as a record for each seat, the fingers, and what a menu needs.
 */
#pragma once

#include "games/game.h"
#include "input/controls.h"

#define PANEL_BIT(button) (1u << (button))

struct panel_seat {
	uint16_t down, pressed;  /* PANEL_BIT()s, as of this tick */
	int32_t start_ticks;     /* how long start has been held */
	struct game_input input; /* without touch or flags */

	/* Gathered for the next tick. */
	uint16_t closed, unreported, later_directions;
	int32_t axes[CONTROL_AXES], motion_x, motion_y;
};

/* In canvas pixels. */
struct finger {
	bool down, began; /* a touch shorter than a tick is down for one */
	bool dragged;     /* it has moved too far to be a tap */
	int32_t x, y, first_x, first_y;
	int32_t moved_x, moved_y; /* since the last tick */

	bool touching, unreported;
	int32_t next_x, next_y;
};

/* Any seat's stick, spinner or buttons, and the fingers, as a menu wants them. */
struct menu_input {
	int32_t x, y;         /* -1, 0 or 1, repeating while held */
	int32_t held_ticks;   /* of that direction */
	bool confirm, cancel; /* A or start; B or back */
	bool any_button;
	int32_t seat; /* who did it */
	bool tapped;  /* a finger lifted where it came down */
	int32_t tap_x, tap_y;
	int32_t drag_x, drag_y;
};

/* What access/one_switch.h remembers of the switch. */
struct one_switch {
	bool started_game; /* it, and not start, chose or joined the game; so that does not link */
	bool offers_way_back; /* out of a long folder, in place of the card on show */
};

struct panel {
	struct panel_seat seats[CONTROL_SEATS];
	struct finger fingers[CONTROL_FINGERS];
	struct menu_input menu;
	struct one_switch one_switch;
	bool by_touch; /* the last thing that a person used was the touch screen */

	uint16_t repeating;
	int32_t repeating_seat, repeat_ticks, rolled_x, rolled_y;
};

void panel_take(struct panel *panel, const struct control_event *event, struct rect bounds);
void panel_tick(struct panel *panel);
/* Forgets this tick's presses and taps, and keeps the fingers now down from becoming taps. */
void panel_swallow(struct panel *panel);

static inline bool
panel_pressed(const struct panel *panel, int32_t seat, enum control_button button)
{
	return panel->seats[seat].pressed & PANEL_BIT(button);
}

static inline bool
panel_tapped(const struct panel *panel, struct rect rect)
{
	return panel->menu.tapped && rect_contains(rect, panel->menu.tap_x, panel->menu.tap_y);
}
