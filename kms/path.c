#include "kms/path.h"

#include <sys/param.h>

#include "kms/display.h"

#define MAX_MIXED_FACTOR 3

/* Before a soft filter the CPU at least doubles, which keeps the blur to the pixels' edges. */
static int32_t
cpu_share(enum display_scaling scaling, int32_t pixels, int32_t length)
{
	const int32_t factor = howmany(length, pixels);

	if (scaling == DISPLAY_SCALING_PLANE)
		return pixels;
	return factor <= 2 ? length : pixels * MIN((factor + 1) / 2, MAX_MIXED_FACTOR);
}

bool
path_plan(struct path *path, enum display_scaling scaling, const struct placement *placement,
	  bool scanlines)
{
	struct placement *share = &path->in_buffer;

	if (scaling == DISPLAY_SCALING_CPU) {
		*path = (struct path){ scaling,
				       *placement,
				       0,
				       0,
				       placement->display_width,
				       placement->display_height };
		return true;
	}
	/* Nearest neighbour would make some pixels wider than others. */
	if (!placement_has_whole_factors(placement))
		scaling = DISPLAY_SCALING_MIXED;
	*path = (struct path){ scaling,      *placement,       placement->x,
			       placement->y, placement->width, placement->height };
	share->x = share->y = 0;
	share->width = cpu_share(scaling, share->columns, share->width);
	/* Scanlines are single lines of the display, so the CPU must draw them all. */
	if (!scanlines)
		share->height = cpu_share(scaling, share->rows, share->height);
	share->display_width = share->width;
	share->display_height = share->height;
	return share->width != path->width || share->height != path->height;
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
