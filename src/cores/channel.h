/*
 * One libretro core as the cabinet knows it: what it wants run, and what has come of it. It is
 * plain data. The cabinet writes the first half, and cores/process.h the report.
 */
#pragma once

#include "audio/frame.h"
#include "base/picture_view.h"
#include "cores/core_info.h"
#include "input/controls.h"

#define CORE_TEXT_SIZE 256
#define CORE_CHOICES_SIZE 4096
/* Frames that may wait for a busy core. Later ones are dropped. */
#define CORE_QUEUED_FRAMES 3
#define CORE_MAX_SIDE 2048
#define CORE_MAX_PIXELS (1920 * 1080)
#define CORE_MAX_OPTIONS 256

/* This and the next have no padding, so that they can be compared as bytes. */
struct core_order {
	char core[CORE_PATH_SIZE], file[CORE_PATH_SIZE], firmware[CORE_PATH_SIZE];
	char choices[CORE_CHOICES_SIZE]; /* of options: KEY=VALUE, and the last for a key holds */
	char section[CORE_NAME_SIZE];    /* its saves go by this and by the game's path */
	int32_t folder_length; /* of the part of `file` that they ignore; 0 for a lone game */
	int32_t controller;    /* enum program_controller */
	int32_t run_ahead;
	int32_t saves; /* without this, no save is read or written */
};

/* One frame's controls. */
struct core_input {
	uint16_t buttons[CONTROL_SEATS]; /* a bit for each enum control_button */
	int16_t axes[CONTROL_SEATS][CONTROL_AXES];
	int16_t motion[CONTROL_SEATS][2];
	int16_t pointer[2]; /* within +-CONTROL_AXIS_MAX, across the picture before it is turned */
	int16_t pointing;
};

enum core_command : int32_t {
	CORE_NO_COMMAND,
	CORE_SAVE,
	CORE_LOAD,
	CORE_RESTART,
	CORE_NEXT_DISC,
};

struct core_request {
	enum core_command command; /* obeyed ahead of the frames */
	int32_t frame_count;
	struct core_input frames[CORE_QUEUED_FRAMES];
	bool resumes; /* the game starts where it was left, and keeps its place when it ends */
};

struct core_option {
	char key[64], label[64], standard[64];
	char values[2048]; /* with | between them */
};

struct core_options {
	int32_t count;
	struct core_option list[CORE_MAX_OPTIONS];
};

enum core_state {
	CORE_LOADING,
	CORE_READY,
	CORE_FINISHED, /* by its own wish */
	CORE_FAILED,
};

struct core_report {
	enum core_state state;
	char cause[CORE_TEXT_SIZE];
	bool described, arcade; /* from its info file, which is read first */
	const struct core_options *options;

	struct picture_view picture; /* with no pixels until it has drawn */
	struct audio_pcm sound;      /* since the last tick */
	int64_t period_ns;
	int64_t frames, work_ns; /* so far; the latter is processor time inside the core */

	bool can_save, has_saved, runs_ahead;
	int32_t disc, discs;
	uint32_t commands_done;
	bool command_failed; /* the last one */
	bool battery_failed; /* the last attempt to write it */
	uint32_t messages;
	char message[CORE_TEXT_SIZE]; /* the latest */
};

struct core_channel {
	bool wanted;
	uint32_t serial; /* a new one starts the core afresh */
	struct core_order order;
	uint32_t choices_revision;   /* a new one passes the order's choices to the running core */
	struct core_request request; /* emptied once it has been sent */

	struct core_report report;
};

static inline void
core_channel_open(struct core_channel *channel, const struct core_order *order)
{
	*channel = (struct core_channel){ .wanted = true,
					  .serial = channel->serial + 1,
					  .order = *order };
}

static inline bool
core_channel_has_room(const struct core_channel *channel)
{
	return channel->report.state == CORE_READY &&
	       channel->request.frame_count < CORE_QUEUED_FRAMES;
}

/* Asks for one frame, and returns its controls, which are all at rest. There must be room. */
static inline struct core_input *
core_channel_add_frame(struct core_channel *channel)
{
	struct core_input *input = &channel->request.frames[channel->request.frame_count++];

	*input = (struct core_input){};
	return input;
}
