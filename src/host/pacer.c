#include "host/pacer.h"

#include <stdlib.h>
#include <sys/param.h>

#define MICROSECONDS(count) (INT64_C(1000) * (count))

#define MIN_MARGIN_NS MICROSECONDS(400)
#define FIRST_MARGIN_NS MICROSECONDS(4000)
#define WIDENING_NS MICROSECONDS(1000)
#define WAIT_MARGIN_NS MICROSECONDS(100)
#define LEARNING_STEP_NS MICROSECONDS(250)
/* Time for the news of one flip to arrive before the next frame starts. */
#define FLIP_NEWS_NS MICROSECONDS(300)
/* In flips: how slowly a margin narrows, and how slowly what a driver needs is forgotten. */
#define NARROWING_FLIPS 64
#define FORGETTING_FLIPS 8192
/* A need that comes back is remembered twice as long each time: from 17 seconds to over an hour. */
#define MIN_HOLD_FLIPS 1024
#define MAX_HOLD_FLIPS (256 * MIN_HOLD_FLIPS)
/* The spans cover 13 seconds, in which the `ondemand` governor drops the clock twice. */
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
	return pacer->display.period_ns > 0 && !pacer->off_beat;
}

static bool
ticks_with_display(const struct pacer *pacer)
{
	return follows_display(pacer) &&
	       llabs(pacer->display.period_ns - pacer->period_ns) * 100 <= pacer->display.period_ns;
}

static int64_t
nearest_scan(const struct display_timing *display, int64_t time_ns)
{
	const int64_t scans = divide_rounding(time_ns - display->scan_ns, display->period_ns);

	return display->scan_ns + scans * display->period_ns;
}

/* The first scan that can show a commit made at `time_ns`. */
static int64_t
next_open_scan(const struct display_timing *display, int64_t time_ns)
{
	return nearest_scan(display, time_ns + display->blanking_ns + display->period_ns / 2);
}

/* The second highest peak of the last few seconds, so that one hiccup costs no lasting lag. */
static int64_t
expected(const struct pacer_peaks *peaks)
{
	int64_t highest = 0, second = 0;

	for (int32_t i = 0; i < PACER_WORK_SPANS; i++) {
		second = MAX(second, MIN(highest, peaks->spans_ns[i]));
		highest = MAX(highest, peaks->spans_ns[i]);
	}
	return MAX(second, peaks->latest_ns);
}

static void
record(struct pacer_peaks *peaks, uint64_t flips, int64_t taken_ns)
{
	int64_t *peak = &peaks->spans_ns[flips / FLIPS_PER_SPAN % PACER_WORK_SPANS];

	*peak = flips % FLIPS_PER_SPAN == 0 ? taken_ns : MAX(*peak, taken_ns);
	peaks->latest_ns = taken_ns;
}

static void
narrow_margin(struct pacer *pacer)
{
	const int64_t learnt_ns = pacer->least_margin_ns - MIN_MARGIN_NS;

	if (pacer->hold_flips_left > 0)
		pacer->hold_flips_left--;
	else if (learnt_ns > LEARNING_STEP_NS / 2)
		pacer->least_margin_ns -= learnt_ns / FORGETTING_FLIPS;
	else
		pacer->hold_flips = 0;
	pacer->margin_ns -= (pacer->margin_ns - pacer->least_margin_ns) / NARROWING_FLIPS;
}

static void
widen_margin(struct pacer *pacer, int64_t lateness_ns)
{
	pacer->margin_ns =
		MIN(pacer->margin_ns + lateness_ns + WIDENING_NS, pacer->display.period_ns);
}

static void
learn_from_miss(struct pacer *pacer)
{
	const int64_t spare_ns =
		pacer->committed_for_ns - pacer->display.blanking_ns - pacer->committed_ns;

	widen_margin(pacer, MAX(-spare_ns, 0));
	if (spare_ns <= 0)
		return;
	/* Committed in time and late all the same: this driver needs more notice. */
	pacer->least_margin_ns =
		MIN(pacer->least_margin_ns + LEARNING_STEP_NS, pacer->display.period_ns / 4);
	pacer->hold_flips = MIN(MAX(2 * pacer->hold_flips, MIN_HOLD_FLIPS), MAX_HOLD_FLIPS);
	pacer->hold_flips_left = pacer->hold_flips;
}

static void
count_miss(struct pacer *pacer)
{
	pacer->miss_counted = true;
	pacer->missed_flips++;
}

/*
 * Flips that keep completing off the beat come from a card whose vblank is not what it says, and
 * the loop then keeps its own time until they are back on it. A card that completes flips at once
 * would echo the loop's own beat, so only a flip that had to wait counts in its favour.
 */
static void
check_beat(struct pacer *pacer, int64_t scan_ns)
{
	const int64_t period_ns = pacer->display.period_ns;
	const int64_t error_ns = llabs(scan_ns - nearest_scan(&pacer->display, scan_ns));
	const bool waited = scan_ns - pacer->committed_ns > period_ns / 8;

	if (error_ns * 50 > period_ns)
		pacer->stray_flips = MIN(pacer->stray_flips + 1, MAX_STRAY_FLIPS);
	else if (pacer->stray_flips > 0 && (waited || !pacer->off_beat))
		pacer->stray_flips--;
	pacer->off_beat =
		pacer->off_beat ? pacer->stray_flips > 0 : pacer->stray_flips == MAX_STRAY_FLIPS;
}

static void
judge_flip(struct pacer *pacer, const struct display_timing *display)
{
	const bool late = !pacer->off_beat &&
			  display->scan_ns > pacer->committed_for_ns + display->period_ns / 2;

	if (display->ready && !late) {
		narrow_margin(pacer);
	} else if (!pacer->miss_counted) {
		count_miss(pacer);
		if (!pacer->off_beat)
			learn_from_miss(pacer);
	}
	if (display->ready)
		check_beat(pacer, display->scan_ns);
}

static void
observe_display(struct pacer *pacer, const struct display_timing *display)
{
	if (display->period_ns != pacer->display.period_ns) {
		pacer->stray_flips = 0;
		pacer->off_beat = false;
		pacer->in_flight = false;
	}
	if (pacer->in_flight && display->period_ns > 0)
		judge_flip(pacer, display);
	pacer->in_flight = pacer->in_flight && !display->ready;
	pacer->display = *display;
}

int64_t
pacer_tick_ns(const struct pacer *pacer)
{
	return ticks_with_display(pacer) ? pacer->display.period_ns : pacer->period_ns;
}

static int32_t
take_ticks(struct pacer *pacer)
{
	const int64_t tick_ns = pacer_tick_ns(pacer);
	const int64_t owed = divide_rounding(pacer->target_ns - pacer->ticked_until_ns, tick_ns);

	if (owed <= 0)
		return 0;
	pacer->ticked_until_ns = ticks_with_display(pacer)
					 ? pacer->target_ns
					 : pacer->ticked_until_ns + owed * tick_ns;
	return (int32_t)MIN(owed, PACER_MAX_TICKS);
}

static int64_t
own_lead(const struct pacer *pacer)
{
	return expected(&pacer->work) + pacer->margin_ns;
}

static int64_t
lead_for_core(const struct pacer *pacer)
{
	return pacer->wait.latest_ns > 0 ? expected(&pacer->wait) + WAIT_MARGIN_NS : 0;
}

static void
plan_by_display(struct pacer *pacer, int64_t now_ns)
{
	const struct display_timing *display = &pacer->display;
	const int64_t longest_lead = display->period_ns - display->blanking_ns - FLIP_NEWS_NS;
	const int64_t lead = MIN(own_lead(pacer) + lead_for_core(pacer), longest_lead);

	pacer->target_ns =
		MAX(pacer->target_ns, next_open_scan(display, now_ns)) + display->period_ns;
	pacer->wake_ns = pacer->target_ns - display->blanking_ns - lead;
}

void
pacer_init(struct pacer *pacer, int64_t now_ns)
{
	*pacer = (struct pacer){
		.wake_ns = now_ns,
		.target_ns = now_ns,
		.period_ns = PACER_TICK_NS,
		.ticked_until_ns = now_ns - PACER_TICK_NS,
		.margin_ns = FIRST_MARGIN_NS,
		.least_margin_ns = MIN_MARGIN_NS,
	};
}

struct pacer_frame
pacer_begin(struct pacer *pacer, const struct display_timing *display, int64_t now_ns)
{
	const bool followed = follows_display(pacer);

	pacer->waited_ns = pacer->wanted_ns = 0;
	observe_display(pacer, display);
	if (!follows_display(pacer))
		pacer->target_ns = now_ns;
	else if (followed && now_ns < pacer->target_ns + display->period_ns)
		pacer->target_ns = nearest_scan(display, pacer->target_ns);
	else
		pacer->target_ns = next_open_scan(display, now_ns);

	const int32_t ticks = take_ticks(pacer);

	return (struct pacer_frame){ .ticks = ticks, .draw = ticks > 0 && display->ready };
}

int64_t
pacer_draw_by(const struct pacer *pacer)
{
	if (!follows_display(pacer))
		return pacer->target_ns + pacer->period_ns / 2;
	return pacer->target_ns - pacer->display.blanking_ns - own_lead(pacer);
}

void
pacer_waited(struct pacer *pacer, bool in_vain, int64_t now_ns)
{
	/* Oversleeping counts as the thread's own work, as a late wake does. */
	pacer->waited_ns = MAX(MIN(now_ns, pacer_draw_by(pacer)) - pacer->wake_ns, 0);
	pacer->wanted_ns = now_ns - pacer->wake_ns + (in_vain ? WIDENING_NS : 0);
}

static void
record_commit(struct pacer *pacer, struct display_commit commit)
{
	/* Counted from the planned wake, since a late wake uses up the same time. */
	record(&pacer->work, pacer->flips, commit.committed_ns - pacer->wake_ns - pacer->waited_ns);
	record(&pacer->wait, pacer->flips, pacer->wanted_ns);
	pacer->flips++;
	pacer->committed_ns = commit.committed_ns;
	pacer->committed_for_ns = pacer->target_ns;
	pacer->in_flight = true;
	pacer->miss_counted = false;
	if (follows_display(pacer) && commit.whole_from_ns > pacer->target_ns) {
		count_miss(pacer);
		widen_margin(pacer, 0);
	}
}

void
pacer_end(struct pacer *pacer, struct display_commit commit, int64_t now_ns)
{
	if (commit.committed_ns)
		record_commit(pacer, commit);
	if (follows_display(pacer))
		plan_by_display(pacer, commit.committed_ns ? commit.committed_ns : now_ns);
	else
		pacer->wake_ns = pacer->ticked_until_ns +
				 pacer->period_ns * (pacer->dozing ? DOZING_TICKS : 1);
}
