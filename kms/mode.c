#include "kms/mode.h"

#include <math.h>
#include <stdlib.h>
#include <sys/param.h>

#include "kms/geometry.h"

#define FULL_HD_LONG_SIDE 1920
#define FULL_HD_SHORT_SIDE 1080
#define MAX_STANDARD_TV_LINES 576
#define MIN_SMOOTH_HERTZ 49
#define HERTZ_TOLERANCE 1.0
/* Arcade tubes scan at 15 or 25 kHz, and the slowest computer mode at 31. */
constexpr int32_t LEAST_COMPUTER_LINE_KHZ = 30;
constexpr int32_t LINE_RATE_SLACK_PERCENT = 10;

/* In order of weight; more is better. */
enum merit {
	MERIT_REQUESTED,
	MERIT_ON_KERNEL_COMMAND_LINE,
	MERIT_WITHIN_FULL_HD,
	MERIT_STEADY,
	MERIT_WHOLE_FIELDS,
	MERIT_NATIVE_SIZE,
	MERIT_RIGHT_RATE,
	MERIT_NATIVE_SHAPE,
	MERIT_SIZE,
	MERIT_PROGRESSIVE,
	MERIT_NEAR_RATE,
	MERIT_LISTED_EARLY,
	MERIT_COUNT,
};

struct merits {
	int64_t of[MERIT_COUNT];
};

static bool
is_interlaced(const drmModeModeInfo *mode)
{
	return mode->flags & DRM_MODE_FLAG_INTERLACE;
}

static bool
same_size(const drmModeModeInfo *a, const drmModeModeInfo *b)
{
	return a->hdisplay == b->hdisplay && a->vdisplay == b->vdisplay;
}

static bool
same_shape(const drmModeModeInfo *a, const drmModeModeInfo *b)
{
	const int64_t first = (int64_t)a->hdisplay * b->vdisplay;

	return llabs(first - (int64_t)b->hdisplay * a->vdisplay) * 50 <= first;
}

double
mode_hertz(const drmModeModeInfo *mode)
{
	const double scans = mode->flags & DRM_MODE_FLAG_DBLSCAN ? 2 : 1;
	const double dots = scans * mode->htotal * mode->vtotal;

	return dots > 0 ? mode->clock * 1000.0 * (is_interlaced(mode) ? 2 : 1) / dots : 0;
}

int64_t
mode_period_ns(const drmModeModeInfo *mode)
{
	const double hertz = mode_hertz(mode);

	return hertz > 0 ? llround(1e9 / hertz) : 0;
}

int64_t
mode_blanking_ns(const drmModeModeInfo *mode)
{
	return mode_period_ns(mode) * (mode->vtotal - mode->vdisplay) / MAX(mode->vtotal, 1);
}

bool
mode_holds_canvas(const drmModeModeInfo *mode)
{
	struct geometry geometry;

	return geometry_fit(&geometry, mode->hdisplay, mode->vdisplay, 0, GEOMETRY_ASPECT_AUTO);
}

static bool
has_requested_size(const drmModeModeInfo *mode, const struct mode_request *request)
{
	return request->kind == MODE_REQUEST_SIZE && same_size(mode, &request->mode) &&
	       (is_interlaced(mode) || !is_interlaced(&request->mode));
}

bool
mode_meets(const drmModeModeInfo *mode, const struct mode_request *request)
{
	if (request->kind == MODE_REQUEST_TIMINGS)
		return same_size(mode, &request->mode) && mode->clock == request->mode.clock;
	if (request->kind == MODE_REQUEST_SIZE)
		return has_requested_size(mode, request) &&
		       (request->hertz == MODE_IDEAL_HERTZ ||
			fabs(mode_hertz(mode) - request->hertz) < HERTZ_TOLERANCE);
	return true;
}

static struct merits
judge(const drmModeModeInfo *mode, int32_t index, const drmModeModeInfo *native,
      const struct mode_request *request)
{
	const bool requested = has_requested_size(mode, request);
	const bool within = MAX(mode->hdisplay, mode->vdisplay) <= FULL_HD_LONG_SIDE &&
			    MIN(mode->hdisplay, mode->vdisplay) <= FULL_HD_SHORT_SIDE;
	const bool flickers = is_interlaced(mode) && mode->vdisplay > MAX_STANDARD_TV_LINES;
	const double hertz = mode_hertz(mode);
	const double error = fabs(hertz - (requested ? request->hertz : MODE_IDEAL_HERTZ));
	const int64_t area = (int64_t)mode->hdisplay * mode->vdisplay;

	return (struct merits){ {
		[MERIT_REQUESTED] = requested + (requested && error < HERTZ_TOLERANCE),
		[MERIT_ON_KERNEL_COMMAND_LINE] = (mode->type & DRM_MODE_TYPE_USERDEF) != 0,
		[MERIT_WITHIN_FULL_HD] = within,
		[MERIT_STEADY] = !flickers && hertz >= MIN_SMOOTH_HERTZ,
		/* A Pi 5's composite prefers 704x432i, too low to double a canvas of 240 rows. */
		[MERIT_WHOLE_FIELDS] =
			!is_interlaced(mode) || mode->vdisplay >= 2 * GEOMETRY_MIN_SHORT_SIDE,
		[MERIT_NATIVE_SIZE] = same_size(mode, native),
		[MERIT_RIGHT_RATE] = error < HERTZ_TOLERANCE,
		[MERIT_NATIVE_SHAPE] = same_shape(mode, native),
		[MERIT_SIZE] = within ? area : -area,
		[MERIT_PROGRESSIVE] = !is_interlaced(mode),
		[MERIT_NEAR_RATE] = -llround(error * 1000),
		[MERIT_LISTED_EARLY] = -index,
	} };
}

static bool
is_better(const struct merits *a, const struct merits *b)
{
	for (int32_t i = 0; i < MERIT_COUNT; i++) {
		if (a->of[i] != b->of[i])
			return a->of[i] > b->of[i];
	}
	return false;
}

/* A faster scan can damage a fixed-frequency tube, whatever the adapter in front of it lists. */
static bool
is_safe(const drmModeModeInfo *mode, const struct mode_request *request)
{
	const drmModeModeInfo *asked = &request->mode;

	return request->kind != MODE_REQUEST_TIMINGS ||
	       asked->clock >= (uint32_t)(LEAST_COMPUTER_LINE_KHZ * asked->htotal) ||
	       (int64_t)mode->clock * asked->htotal * 100 <=
		       (int64_t)asked->clock * mode->htotal * (100 + LINE_RATE_SLACK_PERCENT);
}

/* Finds the best mode that is worse than `*limit`, and lowers the limit to it. */
static const drmModeModeInfo *
next_best(const drmModeModeInfo *modes, int32_t count, const struct mode_request *request,
	  struct merits *limit)
{
	const drmModeModeInfo *best = nullptr;
	struct merits best_merits = { { -1 } };

	for (int32_t i = 0; i < count; i++) {
		/* The kernel lists the preferred mode first. */
		const struct merits merits = judge(&modes[i], i, &modes[0], request);

		if (mode_holds_canvas(&modes[i]) && is_safe(&modes[i], request) &&
		    is_better(limit, &merits) && is_better(&merits, &best_merits)) {
			best = &modes[i];
			best_merits = merits;
		}
	}
	*limit = best_merits;
	return best;
}

int32_t
mode_rank(drmModeModeInfo *ranked, int32_t room, const drmModeModeInfo *modes, int32_t count,
	  const struct mode_request *request)
{
	struct merits limit = { { INT64_MAX } };
	const drmModeModeInfo *mode;
	int32_t found = 0;

	if (request->kind == MODE_REQUEST_TIMINGS)
		ranked[found++] = request->mode;
	while (found < room && (mode = next_best(modes, count, request, &limit)))
		ranked[found++] = *mode;
	return found;
}
