#include "input/touch.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/fault.h"

#define COEFFICIENT_MAX 100.0f
/* Twice the area, as a share of the screen's, that three calibration touches must span. */
#define SPAN_MIN 0.02

/* Where a point of the display lies on a picture that is turned clockwise. */
static struct input_point
unrotate(struct input_point point, int32_t rotation)
{
	for (int32_t turned = 0; turned < rotation; turned += 90)
		point = (struct input_point){ point.y, CONTROL_TOUCH_MAX - point.x };
	return point;
}

static int32_t
apply_row(const float row[3], struct input_point raw, int32_t border)
{
	float value = row[0] * (float)raw.x + row[1] * (float)raw.y + row[2] * CONTROL_TOUCH_MAX;

	value = (value - (float)border) * CONTROL_TOUCH_MAX /
		(float)(CONTROL_TOUCH_MAX - 2 * border);
	return (int32_t)lroundf(fminf(fmaxf(value, 0), CONTROL_TOUCH_MAX));
}

struct input_point
input_touch_place(const struct input_calibration *calibration, struct control_view view,
		  struct input_point raw)
{
	const float *matrix = calibration->matrix;

	return unrotate((struct input_point){ apply_row(matrix, raw, view.border_x),
					      apply_row(matrix + 3, raw, view.border_y) },
			view.rotation);
}

const char *
input_calibration_parse(struct input_calibration *calibration, const char *text)
{
	static const char expected[] =
		FAULT("expected six numbers from -100 to 100, such as 1 0 0 0 1 0");
	struct input_calibration read;
	float *matrix = read.matrix;

	for (int32_t i = 0; i < 6; i++) {
		char *end;

		matrix[i] = strtof(text, &end);
		if (end == text || !(fabsf(matrix[i]) <= COEFFICIENT_MAX))
			return expected;
		text = end + strspn(end, ", \t");
	}
	if (*text)
		return expected;
	if (fabsf(matrix[0] * matrix[4] - matrix[1] * matrix[3]) < SPAN_MIN)
		return FAULT("this would put every touch on one line");
	*calibration = read;
	return nullptr;
}

/* The determinant of the matrix whose three rows are (a[i], b[i], 1). */
static double
determinant(const double a[3], const double b[3])
{
	return (a[1] - a[0]) * (b[2] - b[0]) - (a[2] - a[0]) * (b[1] - b[0]);
}

/* Cramer's rule, for row[0] x + row[1] y + row[2] = wanted. */
static void
solve_row(const double x[3], const double y[3], const double wanted[3], double row[3])
{
	row[0] = determinant(wanted, y) / determinant(x, y);
	row[1] = determinant(x, wanted) / determinant(x, y);
	row[2] = wanted[0] - row[0] * x[0] - row[1] * y[0];
}

static double
share_of_display(int32_t along_picture, int32_t border)
{
	const double picture = CONTROL_TOUCH_MAX - 2 * border;

	return (border + along_picture * picture / CONTROL_TOUCH_MAX) / CONTROL_TOUCH_MAX;
}

bool
input_calibration_fit(const struct input_touch_sample samples[3], struct control_view view,
		      char text[INPUT_TEXT_MAX])
{
	double x[3], y[3], wanted_x[3], wanted_y[3], matrix[6];
	struct input_calibration checked;

	for (int32_t i = 0; i < 3; i++) {
		struct input_point target = { samples[i].x, samples[i].y };

		target = unrotate(target, (360 - view.rotation) % 360);
		x[i] = samples[i].raw_x / (double)CONTROL_TOUCH_MAX;
		y[i] = samples[i].raw_y / (double)CONTROL_TOUCH_MAX;
		wanted_x[i] = share_of_display(target.x, view.border_x);
		wanted_y[i] = share_of_display(target.y, view.border_y);
	}
	if (fabs(determinant(x, y)) < SPAN_MIN)
		return false;
	solve_row(x, y, wanted_x, matrix);
	solve_row(x, y, wanted_y, matrix + 3);
	snprintf(text, INPUT_TEXT_MAX, "%.4f %.4f %.4f %.4f %.4f %.4f", matrix[0], matrix[1],
		 matrix[2], matrix[3], matrix[4], matrix[5]);
	return !input_calibration_parse(&checked, text);
}
