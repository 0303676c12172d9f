#include "cli/offscreen.h"

#include <errno.h>
#include <png.h>
#include <stdio.h>
#include <string.h>

#include "kms/geometry.h"

#define MAX_PIXELS (CANVAS_MAX_SIDE * CANVAS_MAX_SIDE)

enum cli_status
offscreen_open(struct canvas *canvas, const struct cli_arguments *arguments, int32_t rotation)
{
	static uint32_t pixels[MAX_PIXELS];
	struct geometry geometry;

	if (!geometry_fit(&geometry, arguments->width, arguments->height,
			  rotation > 0 ? rotation : 0, GEOMETRY_ASPECT_AUTO))
		return cli_error(CLI_USAGE,
				 "a display of %dx%d is too small: Flipcade needs at least 320x240",
				 arguments->width, arguments->height);
	*canvas = canvas_wrap(pixels, geometry.canvas_width, geometry.canvas_height);
	return CLI_OK;
}

const char *
offscreen_save(const struct canvas *canvas, const char *path)
{
	static uint8_t bytes[3 * MAX_PIXELS];
	png_image image = { .version = PNG_IMAGE_VERSION,
			    .width = (png_uint_32)canvas->bounds.width,
			    .height = (png_uint_32)canvas->bounds.height,
			    .format = PNG_FORMAT_RGB,
			    .flags = PNG_IMAGE_FLAG_FAST };
	FILE *file = fopen(path, "wbe");

	if (!file)
		return strerror(errno);
	for (size_t i = 0; i < (size_t)image.width * image.height; i++) {
		bytes[3 * i] = (uint8_t)(canvas->pixels[i] >> 16);
		bytes[3 * i + 1] = (uint8_t)(canvas->pixels[i] >> 8);
		bytes[3 * i + 2] = (uint8_t)canvas->pixels[i];
	}

	const bool written = png_image_write_to_stdio(&image, file, 0, bytes, 0, nullptr);

	return fclose(file) == 0 && written ? nullptr : strerror(errno);
}
