#include <string.h>

#include "base/random.h"
#include "kms/mode_request.h"
#include "kms/options.h"
#include "kms/scale.h"
#include "kms/scale_rows.h"
#include "tests/unit/testing.h"

#define PITCH_SLACK 5
#define COUNT(array) (sizeof(array) / sizeof((array)[0]))

TEST(the_canvas_takes_the_shape_of_the_display)
{
	static const struct {
		int32_t width, height, rotation, canvas_width, canvas_height, factor_x, factor_y;
	} cases[] = {
		{ 1920, 1080, 0, 480, 270, 4, 4 }, { 1280, 720, 0, 426, 240, 3, 3 },
		{ 1024, 768, 0, 341, 256, 3, 3 },  { 1280, 1024, 0, 320, 256, 4, 4 },
		{ 800, 480, 180, 400, 240, 2, 2 }, { 720, 1280, 0, 240, 426, 3, 3 },
		{ 720, 1280, 90, 426, 240, 3, 3 }, { 480, 272, 0, 480, 272, 1, 1 },
		{ 720, 240, 0, 360, 240, 2, 1 },   { 2560, 240, 270, 240, 320, 8, 1 },
		{ 1920, 480, 0, 640, 240, 2, 2 },
	};
	struct geometry fit;

	for (size_t i = 0; i < COUNT(cases); i++) {
		assert_true(geometry_fit(&fit, cases[i].width, cases[i].height, cases[i].rotation,
					 GEOMETRY_ASPECT_AUTO));
		assert_int_equal(fit.canvas_width, cases[i].canvas_width);
		assert_int_equal(fit.canvas_height, cases[i].canvas_height);
		assert_int_equal(fit.factor_x, cases[i].factor_x);
		assert_int_equal(fit.factor_y, cases[i].factor_y);
	}
	assert_true(geometry_fit(&fit, 1440, 480, 0, (struct geometry_aspect){ 4, 3 }));
	assert_int_equal(fit.canvas_width, 360);
	assert_false(geometry_fit(&fit, 319, 240, 0, GEOMETRY_ASPECT_AUTO));
	assert_false(geometry_fit(&fit, 320, 239, 0, GEOMETRY_ASPECT_AUTO));
}

TEST(modes_are_read_as_people_type_them)
{
	static const char *const good[] = {
		"", "AUTO", "1280x720", "1280 X 720 @ 59.94 Hz", "720x480i", "1920x1080p@50",
	};
	static const char *const bad[] = {
		"720p",
		"1280x",
		"160x120",
		"99999x720",
		"1280x720@0",
		"1280x720 please",
		"6.7 320 344 376 426 240 244 247",
		"6.7 320 300 376 426 240 244 247 262",
		"6700000 320 344 376 426 240 244 247 262",
		"6.7 320 344 376 426 240 244 247 262 sync",
	};
	struct mode_request request;

	for (size_t i = 0; i < COUNT(good); i++)
		assert_null(display_mode_problem(good[i]));
	for (size_t i = 0; i < COUNT(bad); i++)
		assert_non_null(display_mode_problem(bad[i]));
	assert_null(mode_request_parse(
		&request,
		"Modeline \"320x240 15k\" 6.7 320 344 376 426 240 244 247 262 -HSync +vsync"));
	assert_int_equal(request.mode.clock, 6700);
	assert_int_equal(request.mode.vtotal, 262);
	assert_int_equal(request.mode.flags, DRM_MODE_FLAG_NHSYNC | DRM_MODE_FLAG_PVSYNC);
}

struct scene {
	struct geometry fit;
	enum scale_format format;
	bool scanlines;
	int32_t stride;
	uint32_t *canvas;
	struct scaler *scaler;
	uint8_t *buffers[SCALER_BUFFERS];
};

static uint32_t
expected_pixel(const struct scene *scene, int32_t x, int32_t y)
{
	const struct geometry *fit = &scene->fit;
	int32_t column = (x - fit->offset_x) / fit->factor_x, columns = fit->columns;
	int32_t row = (y - fit->offset_y) / fit->factor_y, rows = fit->rows;

	if (x < fit->offset_x || y < fit->offset_y || column >= columns || row >= rows)
		return 0;
	for (int32_t angle = 0; angle < fit->rotation; angle += 90) {
		const int32_t old_column = column, old_columns = columns;

		column = row;
		row = columns - 1 - old_column;
		columns = rows;
		rows = old_columns;
	}

	const int32_t lines_left = fit->factor_y - (y - fit->offset_y) % fit->factor_y;
	const int32_t dim = scene->scanlines && lines_left <= (fit->factor_y + 1) / 3;
	const uint32_t pixel = scene->canvas[row * scene->stride + column];
	const uint32_t red = (pixel >> 16 & 255) >> dim, green = (pixel >> 8 & 255) >> dim;
	const uint32_t blue = (pixel & 255) >> dim;

	return scene->format == SCALE_RGB565 ? red / 8 << 11 | green / 4 << 5 | blue / 8
					     : red << 16 | green << 8 | blue;
}

static size_t
pixel_bytes(const struct scene *scene)
{
	return scene->format == SCALE_RGB565 ? 2 : 4;
}

/* Returns how many pixels it took to make the buffer right. */
static int32_t
show(const struct scene *scene, int32_t buffer)
{
	const int32_t width = scene->fit.display_width + PITCH_SLACK;
	const struct picture_view picture = { .pixels = scene->canvas,
					      .width = scene->fit.canvas_width,
					      .height = scene->fit.canvas_height,
					      .stride = scene->stride };
	const struct placement placement = placement_of_canvas(&scene->fit);
	struct scale_job job = { .picture = &picture,
				 .placement = &placement,
				 .buffer = buffer,
				 .pixels = scene->buffers[buffer],
				 .pitch = width * pixel_bytes(scene) };
	int32_t wrong = 0;

	while (scaler_step(scene->scaler, &job)) {
	}
	for (int32_t i = 0; i < width * scene->fit.display_height; i++) {
		uint32_t pixel = 0;

		memcpy(&pixel, job.pixels + i * pixel_bytes(scene), pixel_bytes(scene));
		wrong += pixel != expected_pixel(scene, i % width, i / width);
	}
	assert_int_equal(wrong, 0);
	return job.pixels_written;
}

static void
check_scaler(struct scene *scene, uint32_t *random)
{
	const int32_t pixels = scene->stride * scene->fit.canvas_height;
	const int32_t area = scene->fit.factor_x * scene->fit.factor_y;

	scene->scaler = scaler_create(scene->format, scene->scanlines);
	for (int32_t i = 0; i < SCALER_BUFFERS; i++)
		scene->buffers[i] = calloc((size_t)scene->fit.display_height *
						   (scene->fit.display_width + PITCH_SLACK),
					   pixel_bytes(scene));
	scene->canvas = calloc(pixels, sizeof(uint32_t));
	for (int32_t i = 0; i < pixels; i++)
		scene->canvas[i] = (random_next(random) & 0xffffff) | 1;
	assert_int_equal(show(scene, 0), scene->fit.rows * scene->fit.columns * area);
	show(scene, 1);

	/* A buffer must also catch up with what changed while the other was written. */
	for (int32_t i = 0; i < pixels / 40; i++)
		scene->canvas[random_below(random, pixels)] ^= 0xffffff;
	show(scene, 0);
	scene->canvas[scene->stride * 100 + scene->fit.canvas_width - 1] ^= 0xffffff;
	show(scene, 1);
	assert_in_range(show(scene, 0), area, SCALE_ROWS_CELL * area);

	free(scene->canvas);
	for (int32_t i = 0; i < SCALER_BUFFERS; i++)
		free(scene->buffers[i]);
	scaler_destroy(scene->scaler);
}

TEST(the_scaler_matches_a_pixel_by_pixel_model_and_skips_what_is_unchanged)
{
	uint32_t random = random_seeded(1);

	for (int32_t i = 0; i < testing_count(12, 240); i++) {
		const int32_t factor = 1 + i % 11 % 7;
		const int32_t width = factor * 320 + random_below(&random, 200);
		const int32_t height = (i % 7 == 6 ? 1 : factor) * 240 + random_below(&random, 40);
		struct scene scene = { .format = i % 3 == 2 ? SCALE_RGB565 : SCALE_XRGB8888 };

		scene.scanlines = random_percent(&random, 50);
		assert_true(
			geometry_fit(&scene.fit, width, height, i % 4 * 90, GEOMETRY_ASPECT_AUTO));
		scene.stride = scene.fit.canvas_width + i % 3;
		check_scaler(&scene, &random);
	}
}

int
main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(the_canvas_takes_the_shape_of_the_display),
		cmocka_unit_test(modes_are_read_as_people_type_them),
		cmocka_unit_test(
			the_scaler_matches_a_pixel_by_pixel_model_and_skips_what_is_unchanged),
	};

	return cmocka_run_group_tests(tests, nullptr, nullptr);
}
