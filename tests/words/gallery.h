/*
 * The gallery puts the cabinet on every screen that it can, reaching behind the screens where that
 * is shorter. Each picture with new text in it is reported in every language, for tools/misfits.
 */
#pragma once

#include "cabinet/screen.h"

extern struct context *context;

/* Starts a new cabinet. Its link and its root helper are stand-ins, which answer nothing. */
[[gnu::format(printf, 1, 2)]] void open_cabinet(const char *config, ...);
void pass(int32_t ticks);
void hold(enum control control, bool down);
void tap(enum control control);
/* A key of no known use, on a device that a player may teach or on another. */
void hold_key(int32_t key, bool teachable, bool down);
void strike_key(int32_t key, bool teachable);
/* At hundredths of the picture. */
void touch(int32_t x, int32_t y);
struct cabinet_status status(void);

/* For a scene to change what the cabinet itself only reads. */
static inline void *
writable(const void *pointer)
{
	return (union {
		       const void *given;
		       void *open;
	       }){ pointer }
		.open;
}

/* Reports the picture, if it has any text that no earlier one had. */
void look(void);
/* The same, but `prepare` first puts text into the cabinet in each language. */
void look_with(void (*prepare)(void));
/* Reports the picture whether or not it is new, and with no tick to undo what a scene has set. */
void look_still(void (*prepare)(void));
/* The same, and the picture must hold the whole of this fault's translation. */
void look_for_fault(const char *english, void (*prepare)(void));
/* Lets time pass, and looks now and then. */
void watch(int32_t ticks);
/* The same until the screen is on show. */
void watch_until(enum screen_id screen);

/* Holds the config's folders of games, and the core that they run in. */
extern const char *gallery_folder, *gallery_core;

void show_menus(void);
void show_menu_moments(void);
void show_games(void);
void show_game_moments(void);
void show_faults(void);
void show_screens(void);
