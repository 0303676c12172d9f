#include "host/pacer.h"

#include <stdlib.h>
#include <sys/param.h>

#define MICROSECONDS(count) (INT64_C(1000) * (count))

#define MIN_MARGIN_NS MICROSECONDS(400)
#define FIRST_MARGIN_NS MICROSECONDS(4000)
#define WIDENING_NS MICROSECONDS(1000)
#define LEARNING_STEP_NS MICROSECONDS(250)
/* Time for the news of one flip to arrive before the next frame starts. */
#define FLIP_NEWS_NS MICROSECONDS(300)
/* In flips: how slowly a margin narrows, and how slowly what a driver needs is forgotten. */
#define NARROWING_FLIPS 64
#define FORGETTING_FLIPS 8192
#define FLIPS_PER_SPAN 32
#define MAX_STRAY_FLIPS 8
#define DOZING_TICKS 6

static int64_t
divide_rounding(int64_t value, int64_t divisor)
{
	return (value + (value < 0 ? -divisor : divisor) / 2) / divisor;
}

static bool
follows_display(const struct pacer *pacer)
{
	return pacer->display.period_ns > 0 && pacer->stray_flips < MAX_STRAY_FLIPS;
}

static bool
ticks_with_display(const struct pacer *pacer)
{
	return follows_display(pacer) &&
	       llabs(pacer->display.period_ns - PACER_TICK_NS) * 100 <= pacer->display.period_ns;
}

static int64_t
nearest_scan(const struct display_timing *display, int64_t time_ns)
{
	const int64_t scans = divide_rounding(time_ns - display->scan_ns, display->period_ns);

	return display->scan_ns + scans * display->period_ns;
}

/* The scan that would show a commit made at `time_ns`. */
static int64_t
reachable_scan(const struct display_timing *display, int64_t time_ns)
{
	return nearest_scan(display, time_ns + display->blanking_ns + display->period_ns / 2);
}

/* The second highest peak of the last few seconds, so that one hiccup costs no lasting lag. */
static int64_t
expected_work(const struct pacer *pacer)
{
	int64_t highest = 0, second = 0;

	for (int32_t i = 0; i < PACER_WORK_SPANS; i++) {
		second = MAX(second, MIN(highest, pacer->peak_work_ns[i]));
		highest = MAX(highest, pacer->peak_work_ns[i]);
	}
	return MAX(second, pacer->latest_work_ns);
}

static void
record_work(struct pacer *pacer, int64_t work_ns)
{
	int64_t *peak = &pacer->peak_work_ns[pacer->flips / FLIPS_PER_SPAN % PACER_WORK_SPANS];

	*peak = pacer->flips % FLIPS_PER_SPAN == 0 ? work_ns : MAX(*peak, work_ns);
	pacer->latest_work_ns = work_ns;
}

static void
narrow_margin(struct pacer *pacer)
{
	pacer->least_margin_ns -= (pacer->least_margin_ns - MIN_MARGIN_NS) / FORGETTING_FLIPS;
	pacer->margin_ns -= (pacer->margin_ns - pacer->least_margin_ns) / NARROWING_FLIPS;
}

static void
count_miss(struct pacer *pacer)
{
	const int64_t period = pacer->display.period_ns;
	const int64_t spare =
		pacer->committed_for_ns - pacer->display.blanking_ns - pacer->committed_ns;

	if (pacer->miss_counted)
		return;
	pacer->miss_counted = true;
	pacer->missed_flips++;

	/* Committed in time and late all the same: this driver needs more notice. */
	if (spare > 0)
		pacer->least_margin_ns = MIN(pacer->least_margin_ns + LEARNING_STEP_NS, period / 4);
	pacer->margin_ns = MIN(pacer->margin_ns + MAX(-spare, 0) + WIDENING_NS, period);
}

/* Flips that keep completing off the beat come from a card whose vblank is not what it says. */
static void
check_beat(struct pacer *pacer, int64_t scan_ns)
{
	const int64_t error = llabs(scan_ns - nearest_scan(&pacer->display, scan_ns));

	if (error * 50 > pacer->display.period_ns)
		pacer->stray_flips++;
	else if (pacer->stray_flips > 0)
		pacer->stray_flips--;
}

static void
judge_flip(struct pacer *pacer, const struct display_timing *display)
{
	const bool late = display->scan_ns > pacer->committed_for_ns + display->period_ns / 2;

	if (!display->ready || late)
		count_miss(pacer);
	else
		narrow_margin(pacer);
	if (display->ready)
		check_beat(pacer, display->scan_ns);
}

static void
observe_display(struct pacer *pacer, const struct display_timing *display)
{
	if (display->period_ns != pacer->display.period_ns) {
		pacer->stray_flips = 0;
		pacer->in_flight = false;
	}
	if (pacer->in_flight && follows_display(pacer))
		judge_flip(pacer, display);
	pacer->in_flight = pacer->in_flight && !display->ready;
	pacer->display = *display;
}

static int32_t
take_ticks(struct pacer *pacer)
{
	const bool in_step = ticks_with_display(pacer);
	const int64_t tick_ns = in_step ? pacer->display.period_ns : PACER_TICK_NS;
	const int64_t owed = divide_rounding(pacer->target_ns - pacer->ticked_until_ns, tick_ns);

	if (owed <= 0)
		return 0;
	pacer->ticked_until_ns =
		in_step ? pacer->target_ns : pacer->ticked_until_ns + owed * tick_ns;
	return (int32_t)MIN(owed, PACER_MAX_TICKS);
}

static void
plan_by_display(struct pacer *pacer, int64_t now_ns)
{
	const struct display_timing *display = &pacer->display;
	const int64_t longest_lead = display->period_ns - display->blanking_ns - FLIP_NEWS_NS;
	const int64_t lead = MIN(expected_work(pacer) + pacer->margin_ns, longest_lead);

	pacer->target_ns =
		MAX(pacer->target_ns, reachable_scan(display, now_ns)) + display->period_ns;
	pacer->wake_ns = pacer->target_ns - display->blanking_ns - lead;
}

void
pacer_init(struct pacer *pacer, int64_t now_ns)
{
	*pacer = (struct pacer){
		.wake_ns = now_ns,
		.target_ns = now_ns,
		.ticked_until_ns = now_ns - PACER_TICK_NS,
		.margin_ns = FIRST_MARGIN_NS,
		.least_margin_ns = MIN_MARGIN_NS,
	};
}

struct pacer_frame
pacer_begin(struct pacer *pacer, const struct display_timing *display, int64_t now_ns)
{
	const bool followed = follows_display(pacer);

	observe_display(pacer, display);
	if (!follows_display(pacer))
		pacer->target_ns = now_ns;
	else if (followed && now_ns < pacer->target_ns + display->period_ns)
		pacer->target_ns = nearest_scan(display, pacer->target_ns);
	else
		pacer->target_ns = reachable_scan(display, now_ns);

	const int32_t ticks = take_ticks(pacer);

	return (struct pacer_frame){ .ticks = ticks, .draw = ticks > 0 && display->ready };
}

static void
record_commit(struct pacer *pacer, struct display_commit commit)
{
	/* Counted from the planned wake, since a late wake uses up the same time. */
	record_work(pacer, commit.committed_ns - pacer->wake_ns);
	pacer->flips++;
	pacer->committed_ns = commit.committed_ns;
	pacer->committed_for_ns = pacer->target_ns;
	pacer->in_flight = true;
	pacer->miss_counted = false;
	if (follows_display(pacer) && commit.whole_from_ns > pacer->target_ns)
		count_miss(pacer);
}

void
pacer_end(struct pacer *pacer, struct display_commit commit, int64_t now_ns)
{
	if (commit.committed_ns)
		record_commit(pacer, commit);
	if (follows_display(pacer))
		plan_by_display(pacer, commit.committed_ns ? commit.committed_ns : now_ns);
	else
		pacer->wake_ns =
			pacer->ticked_until_ns + PACER_TICK_NS * (pacer->dozing ? DOZING_TICKS : 1);
}
