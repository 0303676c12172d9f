#include "kms/placement.h"

#include <math.h>
#include <sys/param.h>

#include "base/maths.h"

/* Below this factor, blended lines would be a large part of the picture. */
#define MIN_BLENDED_FACTOR 3
/* How much of its size a picture must keep when it is made smaller to avoid them. */
#define MIN_KEPT_PERCENT 90

struct placement
placement_of_canvas(const struct geometry *geometry)
{
	return (struct placement){
		.rotation = geometry->rotation,
		.columns = geometry->columns,
		.rows = geometry->rows,
		.x = geometry->offset_x,
		.y = geometry->offset_y,
		.width = geometry->columns * geometry->factor_x,
		.height = geometry->rows * geometry->factor_y,
		.display_width = geometry->display_width,
		.display_height = geometry->display_height,
	};
}

static bool
has_own_aspect(const struct picture_view *picture)
{
	return picture->aspect_width > 0 && picture->aspect_height > 0;
}

static bool
is_canvas(const struct placement *placement, const struct geometry *geometry,
	  const struct picture_view *picture)
{
	return !has_own_aspect(picture) && placement->columns == geometry->columns &&
	       placement->rows == geometry->rows;
}

/* The turned picture's width over its height, in the display's pixels, which may not be square. */
static double
shape_on_display(const struct geometry *geometry, const struct picture_view *picture, bool sideways)
{
	const double shape = has_own_aspect(picture)
				     ? (double)picture->aspect_width / picture->aspect_height
				     : (double)picture->width / picture->height;
	const double pixel_shape = (double)geometry->aspect.width * geometry->display_height /
				   ((double)geometry->aspect.height * geometry->display_width);

	return (sideways ? 1 / shape : shape) / pixel_shape;
}

static void
fill_display(struct placement *placement, double shape)
{
	double height = fmin(placement->display_height, placement->display_width / shape);
	const int32_t factor = (int32_t)lround(height) / placement->rows;

	/* So 224 rows on a tube of 240 lines get a line each. */
	if (factor < MIN_BLENDED_FACTOR &&
	    factor * placement->rows * 100 >= height * MIN_KEPT_PERCENT)
		height = factor * placement->rows;
	placement->width = MAX((int32_t)lround(fmin(height * shape, placement->display_width)), 1);
	placement->height = MAX((int32_t)lround(height), 1);
	placement->x = (placement->display_width - placement->width) / 2;
	placement->y = (placement->display_height - placement->height) / 2;
}

bool
placement_fit(struct placement *placement, const struct geometry *geometry,
	      const struct picture_view *picture)
{
	const int32_t rotation = int_wrap(geometry->rotation / 90 + picture->turn / 90, 4) * 90;
	const bool sideways = rotation % 180 != 0;

	if (MIN(picture->width, picture->height) < 1 ||
	    MAX(picture->width, picture->height) > PLACEMENT_MAX_SIDE || geometry->rows == 0)
		return false;
	*placement = placement_of_canvas(geometry);
	placement->rotation = rotation;
	placement->columns = sideways ? picture->height : picture->width;
	placement->rows = sideways ? picture->width : picture->height;
	if (!is_canvas(placement, geometry, picture))
		fill_display(placement, shape_on_display(geometry, picture, sideways));
	return true;
}

bool
placement_for_screenshot(struct placement *placement, const struct geometry *geometry,
			 const struct picture_view *picture)
{
	struct placement fit;

	if (!placement_fit(&fit, geometry, picture))
		return false;
	if (is_canvas(&fit, geometry, picture)) {
		fit.x = fit.y = 0;
		fit.width = fit.display_width = fit.columns;
		fit.height = fit.display_height = fit.rows;
	}
	fit.rotation = int_wrap(fit.rotation - geometry->rotation, 360);
	*placement = geometry->rotation % 180 == 0 ? fit : (struct placement){ fit.rotation,
									       fit.rows,
									       fit.columns,
									       fit.y,
									       fit.x,
									       fit.height,
									       fit.width,
									       fit.display_height,
									       fit.display_width };
	return true;
}

bool
placement_has_whole_factors(const struct placement *placement)
{
	return placement->width % placement->columns == 0 &&
	       placement->height % placement->rows == 0;
}
