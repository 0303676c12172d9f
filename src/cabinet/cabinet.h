/*
 * The cabinet as its host sees it: controls go in, and a picture, sounds and requests come out.
 * It knows no Linux, and nothing here blocks or allocates once it has been created.
 */
#pragma once

#include <stdint.h>

#include "gfx/canvas.h"
#include "input/controls.h"

struct audio_frame;
struct cabinet;
struct control_event;

/* Small messages on screen, one for each subject. */
enum cabinet_notice {
	NOTICE_CONFIG,
	NOTICE_LEVELS,
	NOTICE_STORE,
	NOTICE_COINS,
	NOTICE_POWER,
	NOTICE_LINK,
	NOTICE_COUNT,
};

enum cabinet_request {
	REQUEST_NONE,
	REQUEST_RESTART, /* exit, for the service to start again */
	REQUEST_REBOOT,
	REQUEST_POWER_OFF,
};

/* What the host knows of the hardware, for the coin warning and the service menu's health page. */
struct cabinet_health {
	bool has_coin_control, has_touch, no_picture;
	int32_t input_devices;
	struct control_view view;
	char display[64], scaling[64], sound[64];
	int32_t temperature_millicelsius; /* 0 if unknown */
	bool under_voltage;
	uint64_t frames, missed_flips, underruns, free_disk_bytes, uptime_seconds;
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

void cabinet_control(struct cabinet *cabinet, const struct control_event *event);
/* Until the first call, it lays itself out for 480x270. */
void cabinet_resize(struct cabinet *cabinet, int32_t width, int32_t height);
/* The canvas has the size last given to cabinet_resize(). */
void cabinet_draw(const struct cabinet *cabinet, const struct canvas *canvas);

/* What the last tick wants heard. */
const struct audio_frame *cabinet_audio(const struct cabinet *cabinet);
/* Returns each request once. */
enum cabinet_request cabinet_take_request(struct cabinet *cabinet);
/* True while the display should be off; any control wakes it. */
bool cabinet_asleep(const struct cabinet *cabinet);
/* True while the running game wants W, A, S, D and space as player 1's stick and button A. */
bool cabinet_wants_desk_keys(const struct cabinet *cabinet);
/* True while the mapping wizard wants CONTROL_EVENT_SOURCE. */
bool cabinet_wants_sources(const struct cabinet *cabinet);
/* True while a program should have the screen and the sound card. */
bool cabinet_lends_hardware(const struct cabinet *cabinet);
/* True while that program reads the real controls itself. */
bool cabinet_lends_controls(const struct cabinet *cabinet);
struct cabinet_status cabinet_status(const struct cabinet *cabinet);

void cabinet_set_health(struct cabinet *cabinet, const struct cabinet_health *health);
/* nullptr clears the notice. */
void cabinet_set_notice(struct cabinet *cabinet, enum cabinet_notice notice, const char *text);
