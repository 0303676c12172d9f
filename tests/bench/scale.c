/*
 * Enlarges 480x270 to 1080p with our scaler, libyuv, pixman and SDL2, in ordinary memory. Every row
 * changes in every frame unless the line says otherwise. The contestants take turns, and each
 * figure is a median.
 */
#define SDL_MAIN_HANDLED
#include <SDL.h>
#include <libyuv/scale_argb.h>
#include <pixman.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>
#include <time.h>

#include "games/kit/random.h"
#include "kms/scale.h"

enum {
	WIDTH = 480,
	HEIGHT = 270,
	FACTOR = 4,
	ROUNDS = 301,
	FEW_ROWS = HEIGHT / 10
};
enum {
	SCREEN_WIDTH = WIDTH * FACTOR,
	SCREEN_HEIGHT = HEIGHT * FACTOR,
	PITCH = SCREEN_WIDTH * 4
};

static uint32_t canvas[WIDTH * HEIGHT];
static _Alignas(4096) uint32_t screen[SCREEN_WIDTH * SCREEN_HEIGHT];
static pixman_image_t *pixman_canvas, *pixman_screen;
static SDL_Surface *sdl_canvas, *sdl_screen;

struct contestant {
	const char *name;
	void (*library)(void); /* NULL for our scaler */
	int32_t rotation, unchanged_rows;
	bool scanlines;
	struct geometry geometry;
	struct scaler *scaler;
	double microseconds[ROUNDS];
};

static void
run_libyuv(void)
{
	ARGBScale((uint8_t *)canvas, WIDTH * 4, WIDTH, HEIGHT, (uint8_t *)screen, PITCH,
		  SCREEN_WIDTH, SCREEN_HEIGHT, kFilterNone);
}

static void
run_pixman(void)
{
	pixman_image_composite32(PIXMAN_OP_SRC, pixman_canvas, NULL, pixman_screen, 0, 0, 0, 0, 0,
				 0, SCREEN_WIDTH, SCREEN_HEIGHT);
}

static void
run_sdl(void)
{
	SDL_SoftStretch(sdl_canvas, NULL, sdl_screen, NULL);
}

static void
run_memset(void)
{
	memset(screen, (int)(canvas[0] & 0xff), sizeof(screen));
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
	{ .name = "ours, a tenth of the rows changed", .unchanged_rows = HEIGHT - FEW_ROWS },
};

#define CONTESTANTS (sizeof(contestants) / sizeof(contestants[0]))

static void
set_up(void)
{
	const pixman_fixed_t step = pixman_fixed_1 / FACTOR;
	pixman_transform_t shrink;

	pixman_canvas = pixman_image_create_bits(PIXMAN_x8r8g8b8, WIDTH, HEIGHT, canvas, WIDTH * 4);
	pixman_screen = pixman_image_create_bits(PIXMAN_x8r8g8b8, SCREEN_WIDTH, SCREEN_HEIGHT,
						 screen, PITCH);
	pixman_transform_init_scale(&shrink, step, step);
	pixman_image_set_transform(pixman_canvas, &shrink);
	pixman_image_set_filter(pixman_canvas, PIXMAN_FILTER_NEAREST, NULL, 0);
	sdl_canvas = SDL_CreateRGBSurfaceFrom(canvas, WIDTH, HEIGHT, 32, WIDTH * 4, 0, 0, 0, 0);
	sdl_screen = SDL_CreateRGBSurfaceFrom(screen, SCREEN_WIDTH, SCREEN_HEIGHT, 32, PITCH, 0, 0,
					      0, 0);
	for (struct contestant *each = contestants; each < contestants + CONTESTANTS; each++) {
		geometry_fit(&each->geometry, SCREEN_WIDTH, SCREEN_HEIGHT, each->rotation,
			     GEOMETRY_ASPECT_AUTO);
		each->scaler = scaler_create(&each->geometry, SCALE_XRGB8888, each->scanlines);
	}
}

static double
now_us(void)
{
	struct timespec now;

	clock_gettime(CLOCK_MONOTONIC, &now);
	return (double)now.tv_sec * 1e6 + (double)now.tv_nsec / 1e3;
}

static double
time_frame(const struct contestant *contestant, uint32_t *random)
{
	const uint32_t change = random_next(random);

	for (uint32_t i = 0; i < WIDTH * HEIGHT; i++)
		canvas[i] = (i + (i < WIDTH * (uint32_t)contestant->unchanged_rows ? 0 : change));

	struct scale_job job = { .canvas = canvas,
				 .stride = contestant->geometry.canvas_width,
				 .pixels = (uint8_t *)screen,
				 .pitch = PITCH };
	const double start = now_us();

	if (contestant->library)
		contestant->library();
	while (!contestant->library && scaler_step(contestant->scaler, &job)) {
	}
	return now_us() - start;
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

int
main(void)
{
	uint32_t random = random_seeded(1);

	set_up();
	for (int32_t round = 0; round < ROUNDS; round++) {
		for (size_t i = 0; i < CONTESTANTS; i++)
			contestants[i].microseconds[round] = time_frame(&contestants[i], &random);
	}

	const double fastest =
		MIN(median(&contestants[0]), MIN(median(&contestants[1]), median(&contestants[2])));

	printf("480x270 to 1920x1080, all rows changed       us  times the fastest library's speed\n");
	for (struct contestant *each = contestants; each < contestants + CONTESTANTS; each++)
		printf("%-40s %6.0f  %.2f\n", each->name, median(each), fastest / median(each));
	return 0;
}
