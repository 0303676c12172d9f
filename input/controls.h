/*
 * The cabinet's controls, and the events that tell of them. Devices, the desktop window and
 * scripts all speak to the cabinet in these terms, so nothing here depends on Linux.
 */
#pragma once

#include <stdint.h>

enum {
	CONTROL_SEATS = 4,
	CONTROL_COIN_SLOTS = 4,
	CONTROL_FINGERS = 10,
	CONTROL_AXIS_MAX = 32767,
	CONTROL_TOUCH_MAX = 65535,
	CONTROL_TEXT_MAX = 48,
};

/* What each seat has. */
enum control_button {
	CONTROL_UP,
	CONTROL_DOWN,
	CONTROL_LEFT,
	CONTROL_RIGHT,
	CONTROL_A,
	CONTROL_B,
	CONTROL_C,
	CONTROL_D,
	CONTROL_START,
	CONTROL_BACK,
	/* Action buttons 5 to 8, which the built-in games do not use. */
	CONTROL_E,
	CONTROL_F,
	CONTROL_G,
	CONTROL_H,
	CONTROL_BUTTONS,
};

#define CONTROL_SEAT_(p)                                                                           \
	CONTROL_##p##_UP, CONTROL_##p##_DOWN, CONTROL_##p##_LEFT, CONTROL_##p##_RIGHT,             \
		CONTROL_##p##_A, CONTROL_##p##_B, CONTROL_##p##_C, CONTROL_##p##_D,                \
		CONTROL_##p##_START, CONTROL_##p##_BACK, CONTROL_##p##_E, CONTROL_##p##_F,         \
		CONTROL_##p##_G, CONTROL_##p##_H

/* CONTROL_P1_UP to CONTROL_P4_H are seat * CONTROL_BUTTONS + button, with seats from 0. */
enum control {
	CONTROL_NONE = -1,
	CONTROL_SEAT_(P1),
	CONTROL_SEAT_(P2),
	CONTROL_SEAT_(P3),
	CONTROL_SEAT_(P4),
	CONTROL_COIN1,
	CONTROL_COIN2,
	CONTROL_COIN3,
	CONTROL_COIN4,
	CONTROL_SERVICE,
	CONTROL_POWER,
	CONTROL_COUNT,
};

/* Right and down are positive. */
enum control_axis {
	CONTROL_AXIS_X,
	CONTROL_AXIS_Y,
	CONTROL_AXIS_LOOK_X,
	CONTROL_AXIS_LOOK_Y,
	CONTROL_AXES,
};

/* What tells a device from its twin, and stays the same over a reboot. */
struct control_device {
	char name[80];
	char port[48];
	int32_t unit; /* from 1, among the nodes with this name on this port */
};

enum control_source_kind {
	CONTROL_SOURCE_KEY,
	CONTROL_SOURCE_AXIS_MINUS,
	CONTROL_SOURCE_AXIS_PLUS,
	CONTROL_SOURCE_MOTION,
	CONTROL_SOURCE_MOTION_REVERSED,
};

/* A key, half an axis or a spinner on a device. input/mapping.h turns it into config text. */
struct control_source {
	uint16_t kind; /* enum control_source_kind */
	uint16_t code; /* the kernel's */
};

enum control_event_kind {
	CONTROL_EVENT_BUTTON,
	CONTROL_EVENT_AXIS, /* the first stick also gives direction buttons */
	CONTROL_EVENT_SPIN, /* motion.dx alone */
	CONTROL_EVENT_MOVE,
	CONTROL_EVENT_TOUCH_DOWN,
	CONTROL_EVENT_TOUCH_MOVE,
	CONTROL_EVENT_TOUCH_UP,
	CONTROL_EVENT_QUIT,   /* Ctrl+C on a desk keyboard */
	CONTROL_EVENT_SOURCE, /* in raw mode, ahead of whatever the source is mapped to */
};

/* How the picture lies on the glass. */
struct control_view {
	int32_t rotation; /* 0, 90, 180 or 270 clockwise */
	/* At each end of the display's own axes, where CONTROL_TOUCH_MAX is the whole axis. */
	int32_t border_x, border_y;
};

/* A button going down or up. */
struct control_edge {
	enum control control;
	bool down;
	/*
	 * Nobody moved the switch: it was found closed, or was unplugged or
	 * remapped. A coin slot takes the level and counts no pulse.
	 */
	bool synthetic;
	/*
	 * Set on a press that anyone could make by plugging in a keyboard: it is
	 * the key's default use, on a device that is neither GPIO nor an encoder.
	 */
	bool unwired;
};

struct control_event {
	enum control_event_kind kind;
	uint64_t time_us; /* CLOCK_MONOTONIC, stamped by the kernel */
	union {
		struct control_edge button;
		struct {
			int32_t seat;
			enum control_axis axis;
			int32_t value; /* within +-CONTROL_AXIS_MAX, after the dead zone */
		} axis;
		struct {
			int32_t seat, dx, dy;
		} motion;
		struct {
			int32_t finger;       /* below CONTROL_FINGERS */
			int32_t x, y;         /* 0..CONTROL_TOUCH_MAX across the picture */
			int32_t raw_x, raw_y; /* the same before calibration and rotation */
		} touch;
		struct {
			struct control_device device;
			struct control_source source;
			bool down; /* a spinner that has turned some way gives a down and an up */
			bool teachable; /* a stick or pad whose layout may be wrong */
			bool guessed;   /* and is no more than a guess */
			uint32_t model; /* its vendor, then its product */
		} source;
	};
};

static inline enum control
control_of(int32_t seat, enum control_button button)
{
	return (enum control)(seat * CONTROL_BUTTONS + (int32_t)button);
}

/* -1 for a control that belongs to no seat. */
static inline int32_t
control_seat(enum control control)
{
	return control >= CONTROL_P1_UP && control <= CONTROL_P4_H ? control / CONTROL_BUTTONS : -1;
}

/* Only for a control that belongs to a seat. */
static inline enum control_button
control_button(enum control control)
{
	return (enum control_button)(control % CONTROL_BUTTONS);
}

static inline bool
control_is_coin(enum control control)
{
	return control >= CONTROL_COIN1 && control <= CONTROL_COIN4;
}

/* "p1.left", "coin1", "service", "power". */
const char *control_name(enum control control);

/* In any letter case; CONTROL_NONE if there is no such control. */
enum control control_from_name(const char *name);

/* "x", "y", "look_x" or "look_y"; CONTROL_AXES if there is no such axis. */
enum control_axis control_axis_from_name(const char *name);

/* Whether a person surely caused it. Idle timers ask this, so a drifting stick cannot hold them. */
bool control_event_is_activity(const struct control_event *event);

/* Such as "p1.left down", "p1.spin -3" or "touch1 up 0.500 0.250". False for a source or a quit. */
bool control_event_describe(const struct control_event *event, char text[CONTROL_TEXT_MAX]);
