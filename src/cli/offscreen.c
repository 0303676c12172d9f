#include "cli/offscreen.h"

#include <errno.h>
#include <png.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "kms/scale.h"

enum cli_status
offscreen_fit(struct geometry *geometry, const struct cli_arguments *arguments, int32_t rotation)
{
	if (geometry_fit(geometry, arguments->width, arguments->height, rotation > 0 ? rotation : 0,
			 GEOMETRY_ASPECT_AUTO))
		return CLI_OK;
	return cli_error(CLI_USAGE,
			 "a display of %dx%d is too small: Flipcade needs at least 320x240",
			 arguments->width, arguments->height);
}

enum cli_status
offscreen_open(struct canvas *canvas, const struct cli_arguments *arguments, int32_t rotation)
{
	static uint32_t pixels[CANVAS_MAX_SIDE * CANVAS_MAX_SIDE];
	struct geometry geometry;
	const enum cli_status status = offscreen_fit(&geometry, arguments, rotation);

	if (status == CLI_OK)
		*canvas = canvas_wrap(pixels, geometry.canvas_width, geometry.canvas_height);
	return status;
}

static const char *
write_png(const uint32_t *pixels, int32_t width, int32_t height, const char *path)
{
	const size_t count = (size_t)width * height;
	png_image image = { .version = PNG_IMAGE_VERSION,
			    .width = (png_uint_32)width,
			    .height = (png_uint_32)height,
			    .format = PNG_FORMAT_RGB,
			    .flags = PNG_IMAGE_FLAG_FAST };
	uint8_t *bytes = malloc(3 * count);
	FILE *file = bytes ? fopen(path, "wbe") : nullptr;

	for (size_t i = 0; file && i < count; i++) {
		bytes[3 * i] = (uint8_t)(pixels[i] >> 16);
		bytes[3 * i + 1] = (uint8_t)(pixels[i] >> 8);
		bytes[3 * i + 2] = (uint8_t)pixels[i];
	}

	const bool written = file && png_image_write_to_stdio(&image, file, 0, bytes, 0, nullptr);

	free(bytes);
	return file && fclose(file) == 0 && written ? nullptr : strerror(errno);
}

const char *
offscreen_save(const struct canvas *canvas, const char *path)
{
	return write_png(canvas->pixels, canvas->bounds.width, canvas->bounds.height, path);
}

const char *
offscreen_save_pixels(const struct picture_view *picture, const char *path)
{
	return write_png(picture->pixels, picture->width, picture->height, path);
}

const char *
offscreen_save_picture(const struct geometry *geometry, const struct picture_view *picture,
		       const char *path)
{
	struct placement placement;

	if (!placement_for_screenshot(&placement, geometry, picture))
		return "the picture is empty or too large";

	const int32_t width = placement.display_width, height = placement.display_height;
	struct scaler *scaler = scaler_create(SCALE_XRGB8888, false);
	uint32_t *pixels = calloc((size_t)width * height, sizeof(*pixels));
	const char *cause = strerror(ENOMEM);

	if (scaler && pixels) {
		scaler_draw(scaler, picture, &placement, pixels);
		cause = write_png(pixels, width, height, path);
	}
	free(pixels);
	scaler_destroy(scaler);
	return cause;
}
