#include "cores/child/frontend.h"

#include <dlfcn.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/maths.h"

#define USUAL_FPS 60

struct frontend frontend;

void
frontend_give_up(const char *format, ...)
{
	va_list values;

	va_start(values, format);
	vsnprintf(frontend.shared->cause, sizeof(frontend.shared->cause), format, values);
	va_end(values);
	_exit(EXIT_FAILURE);
}

/* Repeats the top bits in the low ones, so that white stays white. */
static inline uint32_t
widen(uint32_t value, uint32_t bits)
{
	value &= (1u << bits) - 1;
	return value << (8 - bits) | value >> (2 * bits - 8);
}

static inline void
convert_16_bit_row(uint32_t *restrict to, const uint16_t *restrict from, size_t width,
		   uint32_t green_bits)
{
	for (size_t x = 0; x < width; x++)
		to[x] = widen(from[x] >> (5 + green_bits), 5) << 16 |
			widen(from[x] >> 5, green_bits) << 8 | widen(from[x], 5);
}

static void
convert_row(uint32_t *restrict to, const void *restrict from, size_t width)
{
	if (frontend.format == RETRO_PIXEL_FORMAT_RGB565) {
		convert_16_bit_row(to, from, width, 6);
	} else if (frontend.format == RETRO_PIXEL_FORMAT_0RGB1555) {
		convert_16_bit_row(to, from, width, 5);
	} else {
		memcpy(to, from, width * sizeof(*to));
	}
}

/* With no pixels, the last picture stands. */
static void
take_picture(const void *pixels, unsigned width, unsigned height, size_t pitch)
{
	if (!pixels || pixels == RETRO_HW_FRAME_BUFFER_VALID || width == 0 || height == 0 ||
	    !frontend.picture)
		return;
	if (width > CORE_MAX_SIDE || height > CORE_MAX_SIDE || width * height > CORE_MAX_PIXELS)
		frontend_give_up("its picture of %ux%u is larger than 1920x1080", width, height);

	const int64_t start_ns = clock_thread_ns();

	for (size_t y = 0; y < height; y++)
		convert_row(frontend.picture + y * width, (const uint8_t *)pixels + y * pitch,
			    width);
	frontend.shared->reply.width = frontend.width = (int32_t)width;
	frontend.shared->reply.height = frontend.height = (int32_t)height;
	frontend.pictures_drawn++;
	frontend.own_work_ns += clock_thread_ns() - start_ns;
}

static size_t
take_samples(const int16_t *samples, size_t frames)
{
	struct shared *shared = frontend.shared;
	const size_t used = shared->reply.sound_frames, room = SHARED_SOUND_FRAMES - used;
	const size_t taken = frontend.ahead ? 0 : frames < room ? frames : room;

	if (taken > 0)
		memcpy(shared->sound + used * AUDIO_CHANNELS, samples,
		       taken * AUDIO_CHANNELS * sizeof(*samples));
	shared->reply.sound_frames += (int32_t)taken;
	return frames;
}

static void
take_sample(int16_t left, int16_t right)
{
	take_samples((const int16_t[]){ left, right }, 1);
}

/* A frame's controls come with its request. */
static void
poll_nothing(void)
{
}

static void *
find_call(void *library, const char *name)
{
	void *call = dlsym(library, name);

	if (!call)
		frontend_give_up("%s is no libretro core: it lacks %s", frontend.core_path, name);
	return call;
}

void
frontend_open(void)
{
	void *library = dlopen(frontend.core_path, RTLD_LAZY | RTLD_LOCAL);

	if (!library)
		frontend_give_up("cannot load %s", dlerror());
#define FIND_CALL(name) frontend.name = find_call(library, "retro_" #name);
	FRONTEND_CALLS(FIND_CALL)
	if (frontend.api_version() != RETRO_API_VERSION)
		frontend_give_up("the core is for version %u of libretro", frontend.api_version());
	frontend.set_environment(environment_answer);
	frontend.set_video_refresh(take_picture);
	frontend.set_audio_sample(take_sample);
	frontend.set_audio_sample_batch(take_samples);
	frontend.set_input_poll(poll_nothing);
	frontend.set_input_state(pads_state);
	frontend.init();
}

void
frontend_run_frame(void)
{
	if (frontend.frame_time.callback)
		frontend.frame_time.callback(frontend.frame_time.reference);
	frontend.run();
}

/* Arcade cores give the shape after the turn; others give that of their own, wide, picture. */
static double
shape_before_turning(void)
{
	const struct retro_game_geometry *geometry = &frontend.av.geometry;
	const double given = geometry->aspect_ratio;

	if (!(given > 0))
		return (double)geometry->base_width / fmax(geometry->base_height, 1);
	if (frontend.rotation % 2 == 0 || (given > 1 && frontend.width > frontend.height))
		return given;
	return 1 / given;
}

static int32_t
to_whole(double value)
{
	return (int32_t)lround(fmin(fmax(value, 0), INT32_MAX));
}

void
frontend_describe(void)
{
	struct shared_reply *reply = &frontend.shared->reply;
	const double fps = frontend.av.timing.fps;

	reply->aspect = to_whole(shape_before_turning() * SHARED_ASPECT_UNIT);
	reply->quarter_turns = -(int32_t)(frontend.rotation % 4);
	reply->period_ns = to_whole(NS_PER_SECOND / (fps > 0 ? fps : USUAL_FPS));
	reply->sound_rate = to_whole(frontend.av.timing.sample_rate);
}
