/*
 * The cabinet as its host sees it: controls go in, and one record comes out each tick.
 * It knows no Linux, and nothing here blocks or allocates once it has been created.
 */
#pragma once

#include <stdint.h>

#include "audio/frame.h"
#include "base/picture_view.h"
#include "cabinet/self_test.h"
#include "games/game.h"
#include "input/controls.h"

#define CABINET_PERIOD_NS (INT64_C(1000000000) / GAME_HZ)

struct cabinet;
struct config;

/* Small messages on screen, one for each subject. */
enum cabinet_notice {
	NOTICE_CONFIG,
	NOTICE_LEVELS,
	NOTICE_STORE,
	NOTICE_RESTORE,
	NOTICE_COINS,
	NOTICE_POWER,
	NOTICE_LINK,
	NOTICE_CLOCK,
	NOTICE_COUNT,
};

enum cabinet_request {
	REQUEST_NONE,
	REQUEST_RESTART, /* exit, for the service to start again */
	REQUEST_REBOOT,
	REQUEST_POWER_OFF,
};

/* The text is good until the next tick. */
struct cabinet_status {
	const char *screen;
	const char *game, *title; /* selected or running */
	int32_t credits, level;
	uint32_t scores[4], lives[4];
	bool playing[4];
	const char *notice;     /* the first on screen, or "" */
	const char *page, *row; /* in the service menu or set-up; else "" */
};

/* All that the host acts on, as of the last tick. */
struct cabinet_output {
	struct picture_view picture; /* filled in by cabinet_draw() */
	int64_t period_ns;           /* until the next tick */
	struct audio_frame audio;
	enum cabinet_request request;
	uint32_t lines;                /* a bit for each enum output_id that is on */
	uint32_t meter_pulses;         /* asked for since the start */
	uint8_t rumble[CONTROL_SEATS]; /* the strength of one that starts on this tick */
	bool asleep;                   /* the display should be off; any control wakes it */
	bool lends_hardware;           /* a program should have the screen and the sound card */
	bool lends_controls;           /* and reads the real controls itself */
	bool sells_coin_keys;          /* to such a program, which must get no others */
	bool wants_sources;            /* the mapping wizard wants CONTROL_EVENT_SOURCE */
	bool wants_desk_keys;          /* W, A, S, D and space are player 1's stick and button A */
};

/* The machine's, which keeps them current and in place. */
struct cabinet_parts {
	const struct settings *settings;
	struct store *store;
	const struct level_set *levels;
	struct link_client *link;
	struct program_port *programs;
	struct helper_port *helper;
	struct venue_port *venue;
	bool desktop, isolated;
	uint32_t seed;
};

/* Returns nullptr if there is no memory. */
struct cabinet *cabinet_create(const struct cabinet_parts *parts);
void cabinet_destroy(struct cabinet *cabinet);
/* Call it when the settings or the levels have changed. */
void cabinet_refresh(struct cabinet *cabinet, const struct config *config);
/* Call it when the port has a new library. */
void cabinet_relist(struct cabinet *cabinet);
/* Gives every game this seed in place of the day's. */
void cabinet_fix_course(struct cabinet *cabinet, uint32_t seed);
/* While this is true, the levels may not change. */
bool cabinet_is_in_use(const struct cabinet *cabinet);

/* Whether the event should shut the cabinet down. In coin mode a desk keyboard's key does not. */
bool cabinet_is_power_press(const struct cabinet *cabinet, const struct control_event *event);
void cabinet_control(struct cabinet *cabinet, const struct control_event *event);
void cabinet_tick(struct cabinet *cabinet, uint64_t now_us, int64_t unix_seconds);
/* Sets the size of the cabinet's own canvas, which is 480x270 until the first call. */
void cabinet_resize(struct cabinet *cabinet, int32_t width, int32_t height);
/* Draws the output's picture, and returns it. */
const struct picture_view *cabinet_draw(struct cabinet *cabinet);

/* The record stays at this address. */
const struct cabinet_output *cabinet_output(const struct cabinet *cabinet);
struct cabinet_status cabinet_status(const struct cabinet *cabinet);

/* The host has now sent this many of the pulses that the output asks for. */
void cabinet_set_meter(struct cabinet *cabinet, uint32_t pulses);
/* The host adds each drawn frame to it, and may ask for a test. */
struct self_test *cabinet_self_test(struct cabinet *cabinet);
void cabinet_set_health(struct cabinet *cabinet, const struct cabinet_health *health);
/* The text is English, marked with WORDS() or FAULT(). nullptr clears the notice. */
void cabinet_set_notice(struct cabinet *cabinet, enum cabinet_notice notice, const char *text);
