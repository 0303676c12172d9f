#include "kms/path.h"

#include <sys/param.h>

#include "kms/display.h"

#define MAX_MIXED_FACTOR 3

/* Before a soft filter the CPU at least doubles, which keeps the blur to the pixels' edges. */
static int32_t
cpu_factor(enum display_scaling scaling, int32_t factor)
{
	if (scaling == DISPLAY_SCALING_PLANE)
		return 1;
	return factor <= 2 ? factor : MIN((factor + 1) / 2, MAX_MIXED_FACTOR);
}

bool
path_plan(struct path *path, enum display_scaling scaling, const struct geometry *geometry,
	  bool scanlines)
{
	struct geometry *buffer = &path->buffer;

	*path = (struct path){
		.scaling = scaling,
		.buffer = *geometry,
		.width = geometry->display_width,
		.height = geometry->display_height,
	};
	if (scaling == DISPLAY_SCALING_CPU)
		return true;

	buffer->factor_x = cpu_factor(scaling, geometry->factor_x);
	/* Scanlines are single lines of the display, so the CPU must draw them all. */
	if (!scanlines)
		buffer->factor_y = cpu_factor(scaling, geometry->factor_y);
	buffer->display_width = buffer->columns * buffer->factor_x;
	buffer->display_height = buffer->rows * buffer->factor_y;
	buffer->offset_x = buffer->offset_y = 0;
	path->x = geometry->offset_x;
	path->y = geometry->offset_y;
	path->width = geometry->columns * geometry->factor_x;
	path->height = geometry->rows * geometry->factor_y;
	return buffer->display_width != path->width || buffer->display_height != path->height;
}

const char *
display_scaling_name(enum display_scaling scaling)
{
	static const char *const names[] = {
		[DISPLAY_SCALING_AUTO] = "auto",
		[DISPLAY_SCALING_PLANE] = "plane",
		[DISPLAY_SCALING_MIXED] = "mixed",
		[DISPLAY_SCALING_CPU] = "cpu",
	};

	return names[scaling];
}
