#include "kms/race.h"

#include <sys/param.h>

/* Several times what vc4 reads ahead, and so much that a 480x270 buffer never races. */
#define HEAD_START_PIXELS (96 * 1024)
/* The share of the scan's time that the rest may need, if every pixel of it has changed. */
#define PACE_PERCENT 80

/* How long a scan takes to reach this row of the turned picture. */
static int64_t
scan_time(const struct race *race, int32_t row)
{
	const struct placement *shown = race->on_display;

	return (race->timing->period_ns - race->timing->blanking_ns) *
	       (shown->y + row * shown->height / shown->rows) / shown->display_height;
}

static bool
may_commit_early(const struct race *race, int64_t elapsed_ns)
{
	const struct scale_job *job = race->job;
	const struct placement *written = job->placement;
	const int64_t pixels_left = (int64_t)written->width * written->height *
				    (written->rows - job->rows_done) / written->rows;

	return race->allowed && job->pixels_written >= HEAD_START_PIXELS &&
	       pixels_left >= HEAD_START_PIXELS &&
	       elapsed_ns / 1000 * pixels_left / job->pixels_written * 1000 <
		       scan_time(race, written->rows) * PACE_PERCENT / 100;
}

struct display_commit
race_write_and_commit(const struct race *race, const struct race_calls *calls, void *context)
{
	const struct scale_job *job = race->job;
	const int64_t began_ns = calls->now_ns(context);
	struct display_commit commit;

	do
		calls->write_rows(context);
	while (job->rows_done < job->placement->rows &&
	       !may_commit_early(race, calls->now_ns(context) - began_ns));
	calls->commit(context);
	commit.whole_from_ns = commit.committed_ns = calls->now_ns(context);
	while (job->rows_done < job->placement->rows) {
		const int64_t scanned_after_ns = scan_time(race, job->rows_done);

		calls->write_rows(context);

		const int64_t safe_start_ns = calls->now_ns(context) - scanned_after_ns;

		commit.whole_from_ns = MAX(commit.whole_from_ns, safe_start_ns);
	}
	return commit;
}
