#include "kms/flip.h"

#include <errno.h>
#include <xf86drm.h>

#include "base/clock.h"
#include "kms/race.h"

#define STALL_NS NS_PER_SECOND

/* The scanout whose flip is awaited. An event may be left over from one that has been destroyed. */
static thread_local struct scanout *collecting;

static void
note_flip([[maybe_unused]] int fd, [[maybe_unused]] unsigned int sequence, unsigned int seconds,
	  unsigned int microseconds, void *flipped)
{
	if (flipped != collecting)
		return;
	collecting->timing.scan_ns = (seconds * INT64_C(1000000) + microseconds) * NS_PER_US -
				     collecting->stamp_error_ns;
	collecting->in_flight = false;
}

enum flip_fault
flip_collect(struct scanout *scanout, int64_t now_ns)
{
	drmEventContext events = { .version = 2, .page_flip_handler = note_flip };

	collecting = scanout;
	if (scanout->in_flight)
		drmHandleEvent(scanout->fd, &events);
	scanout->timing.ready = !scanout->in_flight;

	if (!scanout->last_progress_ns || (!scanout->in_flight && !scanout->was_busy))
		scanout->last_progress_ns = now_ns;
	return now_ns - scanout->last_progress_ns > STALL_NS ? FLIP_STALLED : FLIP_FINE;
}

/* One picture on its way to the screen. */
struct flip {
	struct scanout *scanout;
	struct path path;
	struct scale_job job;
	int error;
};

static void
write_rows(void *context)
{
	struct flip *flip = context;

	scaler_step(flip->scanout->scaler, &flip->job);
}

/* The bare ioctl, because drmModeAtomicCommit() allocates. */
static void
commit_buffer(void *context)
{
	struct flip *flip = context;
	const struct scanout *scanout = flip->scanout;
	const struct plane_setting setting =
		scanout_plane_setting(scanout, &flip->path, flip->job.buffer);
	struct drm_mode_atomic commit = {
		.flags = DRM_MODE_ATOMIC_NONBLOCK | DRM_MODE_PAGE_FLIP_EVENT,
		.count_objs = 1,
		.objs_ptr = (uintptr_t)&scanout->route.plane.id,
		.count_props_ptr = (uintptr_t)&setting.count,
		.props_ptr = (uintptr_t)setting.property_ids,
		.prop_values_ptr = (uintptr_t)setting.values,
		.user_data = (uintptr_t)scanout,
	};

	flip->error = drmIoctl(scanout->fd, DRM_IOCTL_MODE_ATOMIC, &commit) == 0 ? 0 : errno;
}

static int64_t
read_clock([[maybe_unused]] void *context)
{
	return clock_now_ns();
}

enum flip_fault
flip_commit(struct scanout *scanout, const struct picture_view *picture,
	    struct display_commit *commit)
{
	static const struct race_calls calls = { write_rows, commit_buffer, read_clock };
	const int32_t back = (scanout->front + 1) % SCALER_BUFFERS;
	struct placement placement;
	struct flip flip = {
		.scanout = scanout,
		.job = { .picture = picture,
			 .placement = &flip.path.in_buffer,
			 .buffer = back,
			 .pixels = scanout->buffers[back].pixels,
			 .pitch = scanout->buffers[back].pitch },
	};

	if (!placement_fit(&placement, &scanout->geometry, picture))
		return FLIP_FINE;
	path_plan(&flip.path, scanout->path.scaling, &placement, scanout->scanlines);

	const struct race race = { scanout->may_race, &scanout->timing, &placement, &flip.job };
	const struct display_commit times = race_write_and_commit(&race, &calls, &flip);

	scanout->was_busy = flip.error == EBUSY;
	switch (flip.error) {
	case 0:
		*commit = times;
		scanout->front = back;
		scanout->in_flight = true;
		scanout->timing.ready = false;
		scanout->last_progress_ns = 0;
		return FLIP_FINE;
	case EBUSY:
		return FLIP_FINE;
	case EACCES:
	case EPERM:
	case ENODEV:
		return FLIP_LOST_CARD;
	default:
		return FLIP_FAILED;
	}
}
