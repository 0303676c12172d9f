#include "tests/unit/host/simulated_loop.h"

#include <string.h>
#include <sys/param.h>

#include "base/random.h"
#include "kms/race.h"
#include "kms/scale.h"

#define SECOND_NS INT64_C(1000000000)
#define BIN_NS 50000
#define WAKE_JITTER_NS 150000
#define HICCUP_FRAMES 2000
#define SLOW_INTERVAL_NS (SECOND_NS * 53 / 10)

void
simulated_loop_init(struct simulated_loop *loop, double hertz)
{
	*loop = (struct simulated_loop){
		.period_ns = (int64_t)(1e9 / hertz),
		.blanking_ns = (int64_t)(1e9 / hertz * 45 / 1125),
		.work_ns = 1000000,
		.random = random_seeded(1),
		.now_ns = SECOND_NS,
		.read_ns = SECOND_NS,
	};
	pacer_init(&loop->pacer, loop->now_ns);
}

static struct display_timing
poll_display(struct simulated_loop *loop)
{
	const bool ready = loop->now_ns >= loop->flip_ns;

	if (ready)
		loop->shown_scan_ns = loop->scan_ns;
	if (ready && loop->stamp_jitter_ns)
		loop->shown_scan_ns += random_below(&loop->random, (int32_t)loop->stamp_jitter_ns);
	if (loop->card == SIMULATED_NO_PICTURE)
		return (struct display_timing){};
	if (loop->card == SIMULATED_NO_VBLANK)
		return (struct display_timing){ .scan_ns = loop->shown_scan_ns, .ready = ready };
	return (struct display_timing){ loop->period_ns, loop->blanking_ns, loop->shown_scan_ns,
					ready };
}

/* As on vc4: the flip happens when blanking starts, and is stamped with the next scan's start. */
static void
commit(void *context)
{
	struct simulated_loop *loop = context;
	const int64_t earliest = loop->now_ns + loop->notice_ns + loop->blanking_ns;
	const int64_t scan = roundup(earliest, loop->period_ns);

	loop->flips++;
	if (loop->card != SIMULATED_VBLANK) {
		loop->flip_ns = loop->scan_ns = loop->now_ns;
		return;
	}
	if (loop->scan_ns)
		loop->repeated_scans += (scan - loop->scan_ns) / loop->period_ns - 1;
	loop->scan_ns = scan;
	loop->flip_ns = scan - loop->blanking_ns;
}

static void
hiccup_sometimes(struct simulated_loop *loop, int32_t chances)
{
	if (random_below(&loop->random, HICCUP_FRAMES * chances) == 0)
		loop->now_ns += loop->hiccup_ns;
}

static void
write_rows(void *context)
{
	struct simulated_loop *loop = context;
	const struct placement *placement = loop->in_buffer;
	const int32_t rows = MIN(SCALER_STEP_ROWS, placement->rows - loop->job.rows_done);
	const int32_t pixels = placement->width * placement->height / placement->rows * rows;

	loop->job.rows_done += rows;
	loop->job.pixels_written += pixels;
	loop->now_ns += (int64_t)(4.0 * pixels / loop->bytes_per_ns);
	hiccup_sometimes(loop, 2 * howmany(placement->rows, SCALER_STEP_ROWS));
}

static int64_t
read_clock(void *loop)
{
	return ((const struct simulated_loop *)loop)->now_ns;
}

static struct display_commit
write_and_commit(struct simulated_loop *loop)
{
	static const struct race_calls calls = { write_rows, commit, read_clock };
	const struct display_timing timing = poll_display(loop);
	const struct race race = { !loop->plain, &timing, loop->on_display, &loop->job };

	if (!loop->in_buffer) {
		commit(loop);
		return (struct display_commit){ loop->now_ns, loop->now_ns };
	}
	loop->job = (struct scale_job){ .placement = loop->in_buffer };

	const struct display_commit result = race_write_and_commit(&race, &calls, loop);

	loop->torn_scans += result.whole_from_ns > loop->scan_ns;
	return result;
}

static void
await_core(struct simulated_loop *loop)
{
	const int64_t deadline_ns = MAX(pacer_draw_by(&loop->pacer), loop->now_ns);
	const int64_t done_ns = loop->now_ns + loop->core_ns +
				random_below(&loop->random, (int32_t)loop->core_jitter_ns + 1);

	loop->now_ns = MIN(done_ns, deadline_ns) + random_below(&loop->random, WAKE_JITTER_NS);
	loop->late_pictures += done_ns > loop->now_ns;
	pacer_waited(&loop->pacer, done_ns > loop->now_ns, loop->now_ns);
}

static struct display_commit
draw(struct simulated_loop *loop)
{
	const int64_t read_ns = loop->now_ns;

	if (loop->core_ns)
		await_core(loop);
	loop->now_ns += loop->work_ns + random_below(&loop->random, (int32_t)loop->jitter_ns + 1);
	hiccup_sometimes(loop, 2);
	if (loop->now_ns >= loop->slow_due_ns) {
		loop->slow_due_ns = loop->now_ns + SLOW_INTERVAL_NS;
		loop->now_ns += loop->slow_work_ns;
	}

	const struct display_commit result = write_and_commit(loop);

	for (int64_t input_ns = loop->read_ns + BIN_NS / 2; input_ns < read_ns; input_ns += BIN_NS)
		loop->lag_bins[MIN((loop->scan_ns - input_ns) / BIN_NS, SIMULATED_LAG_BINS - 1)]++;
	loop->read_ns = read_ns;
	return result;
}

static void
run_frame(struct simulated_loop *loop)
{
	const int64_t wake_ns = loop->plain ? loop->flip_ns : loop->pacer.wake_ns;

	loop->now_ns = MAX(loop->now_ns, wake_ns) + random_below(&loop->random, WAKE_JITTER_NS);
	loop->wakes++;
	if (loop->plain) {
		draw(loop);
		return;
	}

	const struct display_timing timing = poll_display(loop);
	const struct pacer_frame frame = pacer_begin(&loop->pacer, &timing, loop->now_ns);

	loop->ticks += frame.ticks;
	loop->uneven_frames += frame.ticks != 1;

	const struct display_commit result = frame.draw ? draw(loop) : (struct display_commit){};

	pacer_end(&loop->pacer, result, loop->now_ns);
}

void
simulated_loop_run(struct simulated_loop *loop, int32_t seconds)
{
	const int64_t end_ns = loop->now_ns + seconds * SECOND_NS;

	loop->wakes = loop->ticks = loop->uneven_frames = loop->flips = 0;
	loop->repeated_scans = loop->torn_scans = loop->late_pictures = 0;
	memset(loop->lag_bins, 0, sizeof(loop->lag_bins));
	while (loop->now_ns < end_ns)
		run_frame(loop);
}

static int64_t
count_inputs(const struct simulated_loop *loop)
{
	int64_t count = 0;

	for (int32_t bin = 0; bin < SIMULATED_LAG_BINS; bin++)
		count += loop->lag_bins[bin];
	return count;
}

double
simulated_loop_mean_lag_ms(const struct simulated_loop *loop)
{
	double sum = 0;

	for (int32_t bin = 0; bin < SIMULATED_LAG_BINS; bin++)
		sum += (bin + 0.5) * (double)loop->lag_bins[bin];
	return sum * BIN_NS / 1e6 / (double)count_inputs(loop);
}

double
simulated_loop_percentile_lag_ms(const struct simulated_loop *loop, int32_t percent)
{
	int64_t left = count_inputs(loop) * percent / 100;
	int32_t bin = 0;

	while (left > 0)
		left -= loop->lag_bins[bin++];
	return bin * (BIN_NS / 1e6);
}
