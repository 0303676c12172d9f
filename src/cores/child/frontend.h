/*
 * What libretro.h calls the frontend: the core's entry points, and all that it has told us. Its
 * callbacks carry no context, so there is one frontend to a process.
 */
#pragma once

#include <libretro-common/libretro.h>

#include "cores/shared.h"

/* clang-format off */
#define FRONTEND_CALLS(EACH) \
	EACH(api_version) EACH(init) EACH(deinit) EACH(get_system_info) EACH(get_system_av_info) \
	EACH(set_environment) EACH(set_video_refresh) EACH(set_audio_sample) \
	EACH(set_audio_sample_batch) EACH(set_input_poll) EACH(set_input_state) \
	EACH(set_controller_port_device) EACH(load_game) EACH(unload_game) EACH(reset) EACH(run) \
	EACH(serialize_size) EACH(serialize) EACH(unserialize) EACH(get_memory_data) \
	EACH(get_memory_size)
/* clang-format on */
#define FRONTEND_CALL(name) typeof(retro_##name) *(name);

struct frontend {
	FRONTEND_CALLS(FRONTEND_CALL)

	struct shared *shared;
	const struct core_order *order;
	const char *core_path;
	char firmware_folder[CORE_PATH_SIZE], save_folder[3 * CORE_PATH_SIZE];

	/* As the core has set them. */
	struct retro_system_av_info av;
	enum retro_pixel_format format;
	unsigned rotation; /* quarter turns anticlockwise */
	struct retro_disk_control_callback discs;
	struct retro_frame_time_callback frame_time;
	unsigned devices[CONTROL_SEATS]; /* to plug in; none where it has named no port */
	bool needs_no_game, wants_opengl, wants_to_end, partial_states;
	char last_error[CORE_TEXT_SIZE];

	/* For the frame being run. */
	struct core_input input;
	uint32_t *picture;
	bool ahead;       /* it will be taken back, so it is not heard */
	bool quick_state; /* a state is for running ahead, and not for the disk */
	uint32_t pictures_drawn;
	int32_t width, height; /* of the last one */
	int64_t own_work_ns;   /* spent in our callbacks */
};

extern struct frontend frontend;

/* Loads the core and starts it. */
void frontend_open(void);
/* Runs one frame, and adds its picture, sound and cost to the reply. */
void frontend_run_frame(void);
/* Puts the picture's shape and the rates in the reply. */
void frontend_describe(void);
/* Tells the cabinet why, and exits. */
[[noreturn, gnu::format(printf, 1, 2)]] void frontend_give_up(const char *format, ...);

/* Callbacks, from the files that are named for them. */
bool environment_answer(unsigned command, void *data);
int16_t pads_state(unsigned port, unsigned device, unsigned index, unsigned id);
