#include "host/timing_log.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>

#include "base/ring.h"
#include "base/worker.h"
#include "base/clock.h"

#define QUEUED_FRAMES 2048
#define WRITE_INTERVAL_MS 250
#define BIN_NS (50 * NS_PER_US)
#define BINS 10000
#define HEADER                                                                                     \
	"frame,ticks,start_us,ticked_us,drawn_us,committed_us,flip_us,input_us,work_us,lag_us,"    \
	"missed_flips,written_us\n"

struct histogram {
	uint64_t count;
	int64_t total_ns;
	uint32_t bins[BINS];
};

struct timing_log {
	FILE *file;
	int error;
	struct worker *worker;
	struct ring *frames;
	uint64_t lost_frames;

	uint64_t rows;
	struct frame_times held;    /* the row that waits for its flip, if it has started */
	struct frame_times unshown; /* the ticks and input of later frames that drew nothing */
	struct histogram work, lag;
};

static void
histogram_add(struct histogram *histogram, int64_t ns)
{
	if (ns <= 0)
		return;
	histogram->count++;
	histogram->total_ns += ns;
	histogram->bins[ns / BIN_NS < BINS ? ns / BIN_NS : BINS - 1]++;
}

static void
histogram_print(const struct histogram *histogram, const char *name, FILE *file)
{
	int32_t bin = 0;

	if (histogram->count == 0)
		return;
	for (uint64_t below = 0; below * 100 < histogram->count * 99; bin++)
		below += histogram->bins[bin];
	fprintf(file, "%s: mean %.2f ms, 99th percentile %.2f ms, of %" PRIu64 "\n", name,
		(double)histogram->total_ns / (double)histogram->count / NS_PER_MS,
		(double)(bin * BIN_NS) / NS_PER_MS, histogram->count);
}

static void
write_time(FILE *file, int64_t ns)
{
	fputc(',', file);
	if (ns > 0)
		fprintf(file, "%" PRId64, ns / NS_PER_US);
}

static void
write_row(struct timing_log *log, const struct frame_times *frame, int64_t flip_ns)
{
	const int64_t work_ns = frame->committed_ns ? frame->committed_ns - frame->start_ns : 0;
	const int64_t lag_ns = flip_ns && frame->input_ns ? flip_ns - frame->input_ns : 0;

	fprintf(log->file, "%" PRIu64 ",%" PRId32, log->rows++, frame->ticks);
	write_time(log->file, frame->start_ns);
	write_time(log->file, frame->ticked_ns);
	write_time(log->file, frame->drawn_ns);
	write_time(log->file, frame->committed_ns);
	write_time(log->file, flip_ns);
	write_time(log->file, frame->input_ns);
	write_time(log->file, work_ns);
	write_time(log->file, lag_ns);
	fprintf(log->file, ",%" PRIu64, frame->missed_flips);
	write_time(log->file, frame->written_ns);
	fputc('\n', log->file);
	if (frame->committed_ns)
		histogram_add(&log->work, frame->written_ns - frame->start_ns);
	histogram_add(&log->lag, lag_ns);
}

static void
take_frame(struct timing_log *log, struct frame_times frame)
{
	frame.ticks += log->unshown.ticks;
	if (log->unshown.input_ns)
		frame.input_ns = log->unshown.input_ns;
	log->unshown = (struct frame_times){};
	if (frame.flipping && !frame.committed_ns) {
		log->unshown = frame;
		return;
	}
	if (log->held.start_ns) {
		const bool shown =
			log->held.committed_ns && frame.last_flip_ns > log->held.drawn_ns;

		write_row(log, &log->held, shown ? frame.last_flip_ns : 0);
	}
	log->held = frame;
}

static void
write_frames(struct worker *worker, void *context)
{
	struct timing_log *log = context;
	struct frame_times frame;

	for (bool more = true; more;) {
		more = worker_sleep(worker, nullptr, 0, WRITE_INTERVAL_MS);
		while (ring_pop(log->frames, &frame))
			take_frame(log, frame);
		if (fflush(log->file) != 0)
			log->error = errno;
	}
}

struct timing_log *
timing_log_open(const char *path)
{
	struct timing_log *log = calloc(1, sizeof(*log));

	if (!log)
		return nullptr;
	log->file = fopen(path, "we");
	if (!log->file)
		goto free_log;
	fputs(HEADER, log->file);
	log->frames = ring_create(QUEUED_FRAMES, sizeof(struct frame_times));
	if (log->frames)
		log->worker = worker_start("timing", write_frames, log);
	if (log->worker)
		return log;
	ring_destroy(log->frames);
	fclose(log->file);
free_log:
	free(log);
	return nullptr;
}

bool
timing_log_close(struct timing_log *log, FILE *summary)
{
	worker_stop(log->worker);
	if (log->held.start_ns)
		write_row(log, &log->held, 0);
	fprintf(summary, "%" PRIu64 " frames, %" PRIu64 " missed flips\n", log->rows,
		log->held.missed_flips);
	histogram_print(&log->work, "frame time", summary);
	histogram_print(&log->lag, "input to flip", summary);
	if (log->lost_frames)
		fprintf(summary, "%" PRIu64 " frames came faster than the disk took them\n",
			log->lost_frames);

	const int error = fclose(log->file) != 0 ? errno : log->error;

	ring_destroy(log->frames);
	free(log);
	errno = error;
	return error == 0;
}

void
timing_log_add(struct timing_log *log, const struct frame_times *frame)
{
	log->lost_frames += !ring_push(log->frames, frame);
}
