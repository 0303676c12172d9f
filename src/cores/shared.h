/*
 * The memory that the cabinet shares with a core's process. The cabinet writes a request and rings
 * a doorbell; the core writes a reply and rings back. A core may write anything here at any time,
 * so the cabinet reads only through the functions below, which copy first and then check.
 */
#pragma once

#include "cores/channel.h"

#define SHARED_SOUND_FRAMES 32768
#define SHARED_ASPECT_UNIT 10000
#define SHARED_SHORTEST_PERIOD_NS 4000000
#define SHARED_LONGEST_PERIOD_NS 100000000

struct shared_reply {
	int32_t width, height; /* of a new picture, or 0 if the last one stands */
	int32_t aspect;        /* before it is turned, in SHARED_ASPECT_UNITs */
	int32_t quarter_turns; /* clockwise */
	int32_t period_ns, sound_rate, sound_frames;
	int32_t disc, discs;
	uint8_t can_save, has_saved, runs_ahead, command_failed, battery_failed, has_message;
	int64_t work_ns;
};

struct shared {
	/* From the cabinet. */
	struct core_request request;
	int32_t picture_to_draw;
	bool has_choices;
	char choices[CORE_CHOICES_SIZE];

	/* From the core. */
	struct shared_reply reply;
	char message[CORE_TEXT_SIZE];
	char cause[CORE_TEXT_SIZE]; /* why it gave up */
	struct core_options options;
	int16_t sound[SHARED_SOUND_FRAMES * AUDIO_CHANNELS];
	alignas(64) uint32_t pictures[2][CORE_MAX_PIXELS];
};

/*
 * Brings the report up to date, or returns false if the reply makes no sense. A new picture is in
 * pictures[drawn]. The sound goes on the end of the report's, in `sound`, as far as it has room.
 */
bool shared_read_reply(const struct shared *shared, int32_t drawn, struct core_report *report,
		       int16_t sound[static SHARED_SOUND_FRAMES * AUDIO_CHANNELS]);
void shared_read_options(const struct shared *shared, struct core_options *options);
void shared_read_cause(const struct shared *shared, char cause[static CORE_TEXT_SIZE]);
