/*
 * Usage: frame_parts FLIPCADE CONFIG
 * Runs what frames.c leaves out, for count_plugin.c: the scaler on each path, and the cabinet's
 * share of a frame of the one core in CONFIG. Prints a name for each report. The core runs in
 * FLIPCADE, the host's own build, so that none of its work is counted.
 */
#include <spawn.h>
#include <stdio.h>

#include "audio/mixer.h"
#include "audio/pcm.h"
#include "cabinet/screen.h"
#include "host/machine.h"
#include "kms/display.h"
#include "kms/path.h"
#include "kms/scale.h"
#include "tests/bench/count.h"

#define CORE_FRAMES 120
#define LONGEST_START SECONDS(60)

struct scaling {
	const char *name;
	int32_t display_width, display_height, rotation;
	int32_t console_width, console_height; /* or 0 for the canvas */
	bool scanlines;
};

static const struct scaling scalings[] = {
	{ "480x270 to 1920x1080", 1920, 1080, 0, 0, 0, false },
	{ "The same, rotated", 1920, 1080, 90, 0, 0, false },
	{ "The same, with scanlines", 1920, 1080, 0, 0, 0, true },
	{ "426x240 to 1280x720", 1280, 720, 0, 0, 0, false },
	{ "640x270 to 2560x1080", 2560, 1080, 0, 0, 0, false },
	{ "639x639, the largest canvas", 639, 639, 0, 0, 0, false },
	{ "A core's 256x224 to 1440x1080", 1920, 1080, 0, 256, 224, false },
	{ "A core's 256x224 to 960x720", 1280, 720, 0, 256, 224, false },
	{ "A core's 640x480 to 1440x1080", 1920, 1080, 0, 640, 480, false },
};

static const char *host_flipcade;

/* The linker sends the cabinet's calls here. */
/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
typeof(posix_spawn) __real_posix_spawn, __wrap_posix_spawn;

int
__wrap_posix_spawn(pid_t *child, [[maybe_unused]] const char *path,
		   const posix_spawn_file_actions_t *actions, const posix_spawnattr_t *attributes,
		   char *const words[], char *const environment[])
{
	return __real_posix_spawn(child, host_flipcade, actions, attributes, words, environment);
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

/* The second picture is counted, and differs from the first in every pixel. */
static void
count_scaler(const struct scaling *scaling, enum display_scaling way)
{
	static uint32_t pixels[GEOMETRY_MAX_CANVAS_SIDE * GEOMETRY_MAX_CANVAS_SIDE];
	static alignas(4096) uint32_t screen[2560 * 1080];
	struct picture_view picture = {
		pixels, scaling->console_width, scaling->console_height, 0, 4, 3, 0
	};
	struct geometry geometry;
	struct placement placement;
	struct path path;

	geometry_fit(&geometry, scaling->display_width, scaling->display_height, scaling->rotation,
		     GEOMETRY_ASPECT_AUTO);
	if (picture.width == 0)
		picture = (struct picture_view){
			pixels, geometry.canvas_width, geometry.canvas_height, 0, 0, 0, 0
		};
	picture.stride = picture.width;
	placement_fit(&placement, &geometry, &picture);
	if (!path_plan(&path, way, &placement, scaling->scanlines))
		path_plan(&path, DISPLAY_SCALING_CPU, &placement, scaling->scanlines);

	struct scaler *scaler = scaler_create(SCALE_XRGB8888, scaling->scanlines);

	for (uint32_t round = 0; round < 2; round++) {
		struct scale_job job = { .picture = &picture,
					 .placement = &path.in_buffer,
					 .pixels = (uint8_t *)screen,
					 .pitch =
						 sizeof(*screen) * (size_t)scaling->display_width };

		for (int32_t i = 0; i < picture.width * picture.height; i++)
			pixels[i] = ((uint32_t)i * 0x010305 + round) & 0xffffff;
		count_give_order(COUNT_FROM_HERE);
		while (scaler_step(scaler, &job)) {
		}
	}
	count_give_order(COUNT_REPORT);
	printf("%s\t%s\n", scaling->name, display_scaling_name(way));
	scaler_destroy(scaler);
}

static void
run_frame(struct machine *machine)
{
	static uint64_t now_us;

	machine_tick(machine, now_us += 1000000 / GAME_HZ, 0);
	machine_drain(machine);
	cabinet_draw(machine_cabinet(machine));
}

/* The sound's work has a thread of its own in the cabinet. The first frames fill its queue. */
static void
count_core_frames(struct machine *machine)
{
	static int16_t samples[AUDIO_RATE / GAME_HZ * AUDIO_CHANNELS];
	const struct audio_frame *audio = &cabinet_output(machine_cabinet(machine))->audio;
	struct pcm_player *pcm = pcm_create();
	struct mixer *mixer = mixer_create(pcm);

	for (int32_t i = 0; i < 2 * CORE_FRAMES; i++) {
		count_give_order(COUNT_FROM_HERE);
		run_frame(machine);
		pcm_push(pcm, &audio->pcm);
		count_give_order(COUNT_REPORT);
		mixer_apply(mixer, audio);
		mixer_render(mixer, samples, AUDIO_RATE / GAME_HZ);
		count_give_order(COUNT_REPORT);
		fputs(i < CORE_FRAMES ? "start\nstart\n" : "core\nsound\n", stdout);
	}
	mixer_destroy(mixer);
	pcm_destroy(pcm);
}

static bool
count_core(const char *config)
{
	struct machine *machine =
		machine_open(&(struct machine_options){ .config = config, .isolated = true });

	if (!machine)
		return false;

	struct cabinet *cabinet = machine_cabinet(machine);
	const struct context *context = cabinet_context(cabinet);

	for (int32_t i = 0; i < LONGEST_START && !context->sitting.active; i++) {
		cabinet_control(cabinet, &(struct control_event){
						 .button = { CONTROL_P1_A, i / 4 % 2, false } });
		run_frame(machine);
	}
	count_core_frames(machine);

	const bool played = context->screen == SCREEN_CORE && context->output.picture.width == 256;

	machine_close(machine);
	return played;
}

int
main(int argc, char **argv)
{
	if (argc != 3)
		return 2;
	host_flipcade = argv[1];
	for (int32_t i = 0; i < COUNT_OF(scalings); i++)
		for (enum display_scaling way = DISPLAY_SCALING_PLANE; way <= DISPLAY_SCALING_CPU;
		     way++)
			count_scaler(&scalings[i], way);
	return count_core(argv[2]) ? 0 : 1;
}
