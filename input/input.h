/*
 * The input thread. It finds, grabs and reads every device, and queues control events for one
 * other thread. Only input_stop() and input_survey() ever wait.
 */
#pragma once

#include "input/mapping.h"

enum {
	INPUT_DEVICES_MAX = 64
};

struct input;

/* What the cabinet changes as it runs. */
struct input_mode {
	struct control_view view;
	bool raw;       /* also send CONTROL_EVENT_SOURCE */
	bool desk_keys; /* W, A, S, D and space on a desk keyboard are player 1's stick and A */
	bool suspended; /* let go of the grabs for another program; events still come. See relay.h
			 */
	bool sells_coin_keys; /* so that program must get none from the devices themselves */
};

struct input_presence {
	bool scanned; /* the devices present at the start have been opened */
	bool coin, service, touch, keyboard, spinner, trackball;
	int32_t sticks;  /* sticks and pads */
	int32_t devices; /* all that are being read */
	int32_t remotes; /* those of them that are HDMI-CEC, and there even with no TV */
	int32_t busy;    /* grabbed by another program, so silent */
	int32_t denied;  /* could not be opened */
};

/* Returns at once: the thread opens the devices. nullptr, with errno, on failure. */
struct input *input_start(const struct input_options *options);
void input_stop(struct input *input);

/* Takes the next event, if there is one. */
bool input_next(struct input *input, struct control_event *event);

/* Readable when events or a new presence wait, until input_next() has returned false. */
int input_wake_fd(const struct input *input);

void input_set_options(struct input *input, const struct input_options *options);

/* Costs nothing if the mode is unchanged, so it can be called every frame. */
void input_set_mode(struct input *input, struct input_mode mode);

/* Shakes the seat's pads for a fifth of a second, if they have motors. A strength of 0 does
 * nothing. */
void input_rumble(struct input *input, int32_t seat, uint8_t strength);

/* As of the last time that input_next() returned false. */
struct input_presence input_presence(const struct input *input);

struct input_report {
	struct control_device device;
	char node[32];    /* /dev/input/event3 */
	const char *kind; /* "gamepad", "touch screen", ..., or why it is not used */
	bool used;        /* false for a TV remote too, which may not exist */
	bool coin, service;
	bool usb_pointer; /* subject to usbhid.mousepoll */
	int32_t seat;     /* from 0, as it would be after a reboot; -1 if it has none of its own */
	int error;        /* errno from opening the node, or 0 */
};

/* Lists the devices without disturbing a running cabinet. Returns the count, or -errno. */
int32_t input_survey(const struct input_options *options,
		     struct input_report reports[INPUT_DEVICES_MAX]);
