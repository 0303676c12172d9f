#include "kms/race.h"

/* Several times what vc4 reads ahead, and so much that a 480x270 buffer never races. */
#define HEAD_START_PIXELS (96 * 1024)
/* The share of the scan's time that the rest may need, if every pixel of it has changed. */
#define PACE_PERCENT 80

bool
race_may_start(const struct race *race, int32_t rows_done, int32_t pixels_written,
	       int64_t elapsed_ns)
{
	const struct geometry *buffer = race->buffer;
	const int64_t pixels_left = (int64_t)(buffer->rows - rows_done) * buffer->factor_y *
				    buffer->columns * buffer->factor_x;

	return pixels_written >= HEAD_START_PIXELS && pixels_left >= HEAD_START_PIXELS &&
	       elapsed_ns / 1000 * pixels_left / pixels_written * 1000 <
		       race_scan_time(race, buffer->rows) * PACE_PERCENT / 100;
}

int64_t
race_scan_time(const struct race *race, int32_t row)
{
	const struct geometry *display = race->display;

	return (race->timing->period_ns - race->timing->blanking_ns) *
	       (display->offset_y + row * display->factor_y) / display->display_height;
}
