/*
 * The screen, the controls and the speaker, set up from the settings and kept in step with one
 * another. Each has a thread of its own, so only open and close wait.
 */
#pragma once

#include "audio/playback.h"
#include "input/input.h"
#include "kms/display.h"
#include "kms/placement.h"

struct cabinet_health;
struct cpu_speed;
struct settings;

enum hardware_use {
	HARDWARE_PLAYING,
	HARDWARE_ASLEEP, /* the display off, the sound card closed and the processor free to slow */
	HARDWARE_LENT,   /* the screen and the sound card are another program's */
};

struct hardware_wishes {
	enum hardware_use use;
	const struct picture_view *picture; /* the one on the screen, which touch follows */
	bool sources, desk_keys, ungrabbed, sells_coin_keys; /* as in struct input_mode */
};

struct hardware {
	struct display *display;
	struct input *input;
	struct audio_playback *audio;
	const struct display_state *display_state; /* as of the last hardware_poll() */

	struct cpu_speed *cpu_speed;
	struct control_view touch_view;
	uint32_t modesets;
	struct input_options input_options;
	struct display_info logged; /* the display thread's own */
};

struct display_options hardware_display_options(const struct settings *settings);
/* What maps a touch on the display back to the picture. */
struct control_view hardware_touch_view(const struct placement *placement);

/* Starts from zeros. Missing devices are no failure. Returns false with errno set. */
bool hardware_open(struct hardware *hardware, const struct settings *settings);
/* Also after a failed open. */
void hardware_close(struct hardware *hardware);

void hardware_configure(struct hardware *hardware, const struct settings *settings);
/* At the start of each frame. */
void hardware_poll(struct hardware *hardware, int64_t now_ns);
/* Costs nothing while the wishes stay the same. */
void hardware_wish(struct hardware *hardware, struct hardware_wishes wishes);
/* After HARDWARE_LENT, true once a program can open the screen and the sound card. */
bool hardware_is_lent(struct hardware *hardware);

/* The connector that shows the picture, or "asleep", "lent", "busy" or "none". */
const char *hardware_display_name(const struct hardware *hardware);
/* The ALSA device that plays, or "none". */
const char *hardware_sound_name(struct hardware *hardware);
/* Fills in the devices' part. */
void hardware_describe(struct hardware *hardware, struct cabinet_health *health);
