#include "kms/flip.h"

#include <errno.h>
#include <sys/param.h>
#include <xf86drm.h>

#include "base/clock.h"
#include "kms/race.h"

#define STALL_NS NS_PER_SECOND

/* drmHandleEvent() hands back only what the flip carried, and an old flip can outlive its output.
 */
static thread_local struct output *collecting;

static void
note_flip([[maybe_unused]] int fd, [[maybe_unused]] unsigned int sequence, unsigned int seconds,
	  unsigned int microseconds, void *flipped)
{
	if (flipped != collecting)
		return;
	collecting->timing.scan_ns = (seconds * INT64_C(1000000) + microseconds) * 1000;
	collecting->in_flight = false;
}

enum flip_fault
flip_collect(struct output *output, int64_t now_ns)
{
	drmEventContext events = { .version = 2, .page_flip_handler = note_flip };

	collecting = output;
	if (output->in_flight)
		drmHandleEvent(output->fd, &events);
	output->timing.ready = !output->in_flight;

	if (!output->last_progress_ns || (!output->in_flight && !output->was_busy))
		output->last_progress_ns = now_ns;
	return now_ns - output->last_progress_ns > STALL_NS ? FLIP_STALLED : FLIP_FINE;
}

/* The bare ioctl, because drmModeAtomicCommit() allocates. Returns 0 or an errno. */
static int
commit_framebuffer(struct output *output, uint64_t framebuffer)
{
	const struct object *plane = &output->route.plane;
	const uint32_t one = 1;
	struct drm_mode_atomic commit = {
		.flags = DRM_MODE_ATOMIC_NONBLOCK | DRM_MODE_PAGE_FLIP_EVENT,
		.count_objs = 1,
		.objs_ptr = (uintptr_t)&plane->id,
		.count_props_ptr = (uintptr_t)&one,
		.props_ptr = (uintptr_t)&plane->property_ids[PROPERTY_FB_ID],
		.prop_values_ptr = (uintptr_t)&framebuffer,
		.user_data = (uintptr_t)output,
	};

	return drmIoctl(output->fd, DRM_IOCTL_MODE_ATOMIC, &commit) == 0 ? 0 : errno;
}

static void
write_before_commit(const struct output *output, const struct race *race, struct scale_job *job)
{
	const int64_t began_ns = clock_now_ns();

	while (scaler_step(output->scaler, job)) {
		if (output->may_race && race_may_start(race, job->rows_done, job->pixels_written,
						       clock_now_ns() - began_ns))
			return;
	}
}

/* Returns the earliest start of a scan that the writing stayed ahead of, or 0 with nothing left. */
static int64_t
write_after_commit(const struct output *output, const struct race *race, struct scale_job *job)
{
	int64_t whole_from_ns = 0;

	while (job->rows_done < race->buffer->rows) {
		const int64_t reached_ns = race_scan_time(race, job->rows_done);

		scaler_step(output->scaler, job);

		const int64_t start_ns = clock_now_ns() - reached_ns;

		whole_from_ns = MAX(whole_from_ns, start_ns);
	}
	return whole_from_ns;
}

enum flip_fault
flip_commit(struct output *output, const uint32_t *canvas, int32_t stride,
	    struct display_commit *commit)
{
	const int32_t back = (output->front + 1) % SCALER_BUFFERS;
	const struct buffer *buffer = &output->buffers[back];
	const struct race race = { &output->timing, &output->geometry, &output->path.buffer };
	struct scale_job job = { .canvas = canvas,
				 .stride = stride,
				 .buffer = back,
				 .pixels = buffer->pixels,
				 .pitch = buffer->pitch };

	write_before_commit(output, &race, &job);

	const int error = commit_framebuffer(output, buffer->framebuffer);
	const int64_t committed_ns = clock_now_ns();
	const int64_t whole_from_ns = write_after_commit(output, &race, &job);

	output->was_busy = error == EBUSY;
	switch (error) {
	case 0:
		*commit = (struct display_commit){ committed_ns, MAX(committed_ns, whole_from_ns) };
		output->front = back;
		output->in_flight = true;
		output->timing.ready = false;
		output->last_progress_ns = 0;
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
