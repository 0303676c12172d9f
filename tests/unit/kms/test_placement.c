#include <math.h>
#include <string.h>

#include "base/maths.h"
#include "base/random.h"
#include "kms/scale.h"
#include "tests/unit/testing.h"

#define MAX_SIDE 700

static uint32_t source[MAX_SIDE * MAX_SIDE], screen[MAX_SIDE * MAX_SIDE];

TEST(a_picture_is_as_large_as_its_shape_allows)
{
	static const struct {
		int32_t display_width, display_height, rotation;
		struct picture_view picture;
		int32_t width, height;
	} cases[] = {
		{ 1920, 1080, 0, { nullptr, 256, 240, 0, 4, 3, 0 }, 1440, 1080 },
		{ 1920, 1080, 0, { nullptr, 160, 144, 0, 0, 0, 0 }, 1200, 1080 },
		/* A vertical game, on a flat screen, a turned one and a portrait panel. */
		{ 1920, 1080, 0, { nullptr, 288, 224, 0, 4, 3, 90 }, 810, 1080 },
		{ 1024, 768, 90, { nullptr, 288, 224, 0, 4, 3, 270 }, 1024, 768 },
		{ 720, 1280, 0, { nullptr, 288, 224, 0, 4, 3, 90 }, 720, 960 },
		/* Tubes, whose pixels are not square. */
		{ 720, 240, 0, { nullptr, 256, 224, 0, 4, 3, 0 }, 672, 224 },
		{ 720, 480, 0, { nullptr, 320, 240, 0, 0, 0, 0 }, 720, 480 },
		{ 320, 240, 0, { nullptr, 640, 480, 0, 4, 3, 0 }, 320, 240 },
		/* The canvas keeps its whole factor, whichever way up. */
		{ 1280, 720, 0, { nullptr, 426, 240, 0, 0, 0, 180 }, 1278, 720 },
		{ 1280, 720, 0, { nullptr, 1, 1, 0, INT32_MAX, 1, 0 }, 1280, 1 },
	};
	struct geometry geometry;
	struct placement placement;

	for (int32_t i = 0; i < COUNT_OF(cases); i++) {
		geometry_fit(&geometry, cases[i].display_width, cases[i].display_height,
			     cases[i].rotation, GEOMETRY_ASPECT_AUTO);
		assert_true(placement_fit(&placement, &geometry, &cases[i].picture));
		assert_int_equal(placement.width, cases[i].width);
		assert_int_equal(placement.height, cases[i].height);
		assert_int_equal(placement.x, (cases[i].display_width - cases[i].width) / 2);
	}
	assert_false(placement_fit(&placement, &geometry, &(struct picture_view){}));
	assert_false(placement_fit(
		&placement, &geometry,
		&(struct picture_view){ .width = PLACEMENT_MAX_SIDE + 1, .height = 1 }));
}

TEST(a_screenshot_is_upright_however_the_screen_is_mounted)
{
	const struct picture_view canvas = { nullptr, 270, 480, 0, 0, 0, 180 };
	const struct picture_view vertical = { nullptr, 288, 224, 0, 4, 3, 90 };
	const struct placement as_it_is = { 180, 270, 480, 0, 0, 270, 480, 270, 480 };
	const struct placement fitted = { 90, 224, 288, 0, 240, 1080, 1440, 1080, 1920 };
	struct geometry geometry;
	struct placement placement;

	geometry_fit(&geometry, 1920, 1080, 270, GEOMETRY_ASPECT_AUTO);
	assert_true(placement_for_screenshot(&placement, &geometry, &canvas));
	assert_memory_equal(&placement, &as_it_is, sizeof(placement));
	assert_true(placement_for_screenshot(&placement, &geometry, &vertical));
	assert_memory_equal(&placement, &fitted, sizeof(placement));
}

static uint32_t
turned_pixel(const struct picture_view *picture, int32_t rotation, int32_t column, int32_t row)
{
	const int32_t right = picture->width - 1, bottom = picture->height - 1;
	const int32_t xs[] = { column, row, right - column, right - row };
	const int32_t ys[] = { row, bottom - column, bottom - row, column };

	return picture->pixels[ys[rotation / 90] * picture->stride + xs[rotation / 90]];
}

static double
overlap(int32_t pixel, double from, double to)
{
	return (fmin(pixel + 1, to) - fmax(pixel, from)) / (to - from);
}

/* The mean of one channel over the part of the picture that a pixel of the display covers. */
static double
covered_mean(const struct picture_view *picture, const struct placement *placement, int32_t x,
	     int32_t y, int32_t shift)
{
	const double left = (double)x * placement->columns / placement->width;
	const double right = (x + 1.0) * placement->columns / placement->width;
	const double top = (double)y * placement->rows / placement->height;
	const double bottom = (y + 1.0) * placement->rows / placement->height;
	double sum = 0;

	for (int32_t row = (int32_t)top; row < bottom; row++) {
		for (int32_t column = (int32_t)left; column < right; column++)
			sum += overlap(row, top, bottom) * overlap(column, left, right) *
			       (turned_pixel(picture, placement->rotation, column, row) >> shift &
				255);
	}
	return sum;
}

static void
check_screen(const struct picture_view *picture, const struct placement *placement, int32_t shift)
{
	const bool enlarged =
		placement->width >= placement->columns && placement->height >= placement->rows;
	int32_t wrong = 0;

	for (int32_t i = 0; i < placement->display_width * placement->display_height; i++) {
		const int32_t x = i % placement->display_width - placement->x;
		const int32_t y = i / placement->display_width - placement->y;

		if (x < 0 || y < 0 || x >= placement->width || y >= placement->height)
			wrong += screen[i] != 0;
		else if (enlarged)
			wrong += fabs((screen[i] >> shift & 255) -
				      covered_mean(picture, placement, x, y, shift)) > 4;
		else
			wrong += (screen[i] & 0x80) == 0;
	}
	assert_int_equal(wrong, 0);
}

/* One scaler and one buffer serve throughout, so nothing may be left of the picture before. */
TEST(any_picture_matches_the_mean_of_what_each_pixel_covers)
{
	struct scaler *scaler = scaler_create(SCALE_XRGB8888, false);
	uint32_t random = random_seeded(1);

	for (int32_t i = 0; i < COUNT_OF(source); i++)
		source[i] = (random_next(&random) & 0xffffff) | 0xc0;
	for (int32_t i = 0; i < testing_count(24, 600); i++) {
		const int32_t most = i % 4 == 3 ? MAX_SIDE : 200;
		struct picture_view picture = { .pixels = source, .stride = MAX_SIDE };
		struct geometry geometry;
		struct placement placement;

		geometry_fit(&geometry, 320 + random_below(&random, 380), 320,
			     random_below(&random, 4) * 90, GEOMETRY_ASPECT_AUTO);
		picture.width =
			i % 5 == 0 ? geometry.canvas_width : 1 + random_below(&random, most);
		picture.height =
			i % 5 == 0 ? geometry.canvas_height : 1 + random_below(&random, most);
		picture.aspect_width = i % 5;
		picture.aspect_height = 3;
		picture.turn = random_below(&random, 4) * 90;
		assert_true(placement_fit(&placement, &geometry, &picture));
		scaler_draw(scaler, &picture, &placement, screen);
		check_screen(&picture, &placement, i % 3 * 8);
	}
	scaler_destroy(scaler);
}

TEST(scanlines_come_once_a_row_and_take_a_sixth_of_the_light)
{
	const struct picture_view picture = { source, 160, 144, 160, 0, 0, 0 };
	struct scaler *scaler = scaler_create(SCALE_XRGB8888, true);
	struct geometry geometry;
	struct placement placement;
	int32_t dips = 0, light = 0, previous = 255;

	memset(source, 0xff, sizeof(source));
	geometry_fit(&geometry, 700, 690, 0, GEOMETRY_ASPECT_AUTO);
	assert_true(placement_fit(&placement, &geometry, &picture));
	assert_false(placement_has_whole_factors(&placement));
	scaler_draw(scaler, &picture, &placement, screen);
	for (int32_t y = 0; y < placement.height; y++) {
		const int32_t level = (int32_t)(screen[(placement.y + y) * 700 + 350] & 255);

		dips += level < 255 && previous == 255;
		light += previous = level;
	}
	assert_int_equal(dips, 144);
	assert_in_range(light / placement.height, 255 * 5 / 6 - 1, 255 * 5 / 6 + 1);
	scaler_destroy(scaler);
}

int
main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_picture_is_as_large_as_its_shape_allows),
		cmocka_unit_test(a_screenshot_is_upright_however_the_screen_is_mounted),
		cmocka_unit_test(any_picture_matches_the_mean_of_what_each_pixel_covers),
		cmocka_unit_test(scanlines_come_once_a_row_and_take_a_sixth_of_the_light),
	};

	return cmocka_run_group_tests(tests, nullptr, nullptr);
}
