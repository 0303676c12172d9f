/*
 * Usage: scale WIDTH HEIGHT
 * Enlarges a display's canvas with our scaler, libyuv, pixman and SDL2, in ordinary memory. Every
 * pixel changes in every frame unless the line says otherwise. The contestants take turns, each in
 * the buffer that has gone unused for longest, and each figure is a median of the thread's time.
 */
#define SDL_MAIN_HANDLED
#include <SDL.h>
#include <libyuv/scale_argb.h>
#include <pixman.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

#include "base/clock.h"
#include "base/random.h"
#include "kms/scale.h"

#define ROUNDS 301
#define MAX_SCREEN_PIXELS (3840 * 2160)
#define POOL_PIXELS (128 * 1024 * 1024) /* several times any cache */

static int32_t width, height, factor, screen_width, screen_height, pitch;
static uint32_t canvas[GEOMETRY_MAX_CANVAS_SIDE * GEOMETRY_MAX_CANVAS_SIDE];
static alignas(4096) uint32_t pool[POOL_PIXELS];
static uint32_t *screen = pool;
static pixman_image_t *pixman_canvas, *pixman_screen;
static SDL_Surface *sdl_canvas, *sdl_screen;

struct contestant {
	const char *name;
	void (*library)(void); /* nullptr for our scaler */
	int32_t rotation;
	bool scanlines, mostly_still, console;
	struct geometry geometry;
	struct scaler *scaler;
	double microseconds[ROUNDS];
};

static void
run_libyuv(void)
{
	ARGBScale((uint8_t *)canvas, width * 4, width, height, (uint8_t *)screen, pitch,
		  screen_width, screen_height, kFilterNone);
}

static void
run_pixman(void)
{
	pixman_image_composite32(PIXMAN_OP_SRC, pixman_canvas, nullptr, pixman_screen, 0, 0, 0, 0,
				 0, 0, screen_width, screen_height);
}

static void
run_sdl(void)
{
	SDL_SoftStretch(sdl_canvas, nullptr, sdl_screen, nullptr);
}

static void
run_memset(void)
{
	memset(screen, (int)(canvas[0] & 0xff), (size_t)pitch * screen_height);
}

static struct contestant contestants[] = {
	{ .name = "libyuv", .library = run_libyuv },
	{ .name = "pixman", .library = run_pixman },
	{ .name = "SDL2", .library = run_sdl },
	{ .name = "memset (the floor)", .library = run_memset },
	{ .name = "ours" },
	{ .name = "ours, rotated 90", .rotation = 90 },
	{ .name = "ours, rotated 180", .rotation = 180 },
	{ .name = "ours, rotated 270", .rotation = 270 },
	{ .name = "ours, scanlines", .scanlines = true },
	{ .name = "ours, 256x224 fitted at 4:3", .console = true },
	{ .name = "ours, a tenth of the rows changed", .mostly_still = true },
};

#define CONTESTANTS (sizeof(contestants) / sizeof(contestants[0]))

static void
set_up(void)
{
	const pixman_fixed_t step = pixman_fixed_1 / factor;
	pixman_transform_t shrink;

	pixman_canvas = pixman_image_create_bits(PIXMAN_x8r8g8b8, width, height, canvas, width * 4);
	pixman_transform_init_scale(&shrink, step, step);
	pixman_image_set_transform(pixman_canvas, &shrink);
	pixman_image_set_filter(pixman_canvas, PIXMAN_FILTER_NEAREST, nullptr, 0);
	sdl_canvas = SDL_CreateRGBSurfaceFrom(canvas, width, height, 32, width * 4, 0, 0, 0, 0);
	memset(pool, 1, sizeof(pool));
	for (struct contestant *each = contestants; each < contestants + CONTESTANTS; each++) {
		geometry_fit(&each->geometry, screen_width, screen_height, each->rotation,
			     GEOMETRY_ASPECT_AUTO);
		each->scaler = scaler_create(SCALE_XRGB8888, each->scanlines);
	}
}

static void
take_next_screen(void)
{
	const ptrdiff_t pixels = (ptrdiff_t)pitch / 4 * screen_height;

	screen = screen - pool + 2 * pixels <= POOL_PIXELS ? screen + pixels : pool;
	if (pixman_screen)
		pixman_image_unref(pixman_screen);
	SDL_FreeSurface(sdl_screen);
	pixman_screen = pixman_image_create_bits(PIXMAN_x8r8g8b8, screen_width, screen_height,
						 screen, pitch);
	sdl_screen = SDL_CreateRGBSurfaceFrom(screen, screen_width, screen_height, 32, pitch, 0, 0,
					      0, 0);
}

static double
time_frame(const struct contestant *contestant, uint32_t *random)
{
	const uint32_t change = random_next(random);
	const uint32_t pixels = width * height,
		       still = contestant->mostly_still ? pixels / 10 * 9 : 0;

	take_next_screen();
	for (uint32_t i = 0; i < pixels; i++)
		canvas[i] = i + (i < still ? 0 : change);

	const struct geometry *geometry = &contestant->geometry;
	const struct picture_view own = { canvas,
					  geometry->canvas_width,
					  geometry->canvas_height,
					  geometry->canvas_width,
					  0,
					  0,
					  0 };
	const struct picture_view console = { canvas, 256, 224, 256, 4, 3, 0 };
	struct placement placement;
	struct scale_job job = { .picture = contestant->console ? &console : &own,
				 .placement = &placement,
				 .pixels = (uint8_t *)screen,
				 .pitch = pitch };

	placement_fit(&placement, geometry, job.picture);

	const int64_t began_ns = clock_thread_ns();

	if (contestant->library)
		contestant->library();
	while (!contestant->library && scaler_step(contestant->scaler, &job)) {
	}
	return (double)(clock_thread_ns() - began_ns) / NS_PER_US;
}

static int
compare_times(const void *a, const void *b)
{
	return (*(const double *)a > *(const double *)b) -
	       (*(const double *)a < *(const double *)b);
}

static double
median(struct contestant *contestant)
{
	qsort(contestant->microseconds, ROUNDS, sizeof(double), compare_times);
	return contestant->microseconds[ROUNDS / 2];
}

static bool
take_size(const char *across, const char *down)
{
	struct geometry fit;

	if (!geometry_fit(&fit, (int32_t)strtol(across, nullptr, 10),
			  (int32_t)strtol(down, nullptr, 10), 0, GEOMETRY_ASPECT_AUTO))
		return false;
	width = fit.canvas_width;
	height = fit.canvas_height;
	factor = fit.factor_x;
	screen_width = width * factor;
	screen_height = height * factor;
	pitch = roundup(screen_width * 4, 64);
	return pitch / 4 * screen_height <= MAX_SCREEN_PIXELS;
}

int
main(int argc, char **argv)
{
	uint32_t random = random_seeded(1);

	if (argc != 3 || !take_size(argv[1], argv[2]))
		return 2;
	set_up();
	for (int32_t round = 0; round < ROUNDS; round++) {
		for (size_t i = 0; i < CONTESTANTS; i++)
			contestants[i].microseconds[round] = time_frame(&contestants[i], &random);
	}

	const double fastest =
		MIN(median(&contestants[0]), MIN(median(&contestants[1]), median(&contestants[2])));

	printf("%dx%d by %d%32s  times the fastest library's speed\n", width, height, factor, "us");
	for (struct contestant *each = contestants; each < contestants + CONTESTANTS; each++)
		printf("%-40s %6.0f  %.2f\n", each->name, median(each), fastest / median(each));
	return 0;
}
