#include "host/loop.h"

#include <err.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/text.h"
#include "base/words.h"
#include "cabinet/cabinet.h"
#include "host/console.h"
#include "host/hardware.h"
#include "host/live_status.h"
#include "host/machine.h"
#include "host/notifier.h"
#include "host/pacer.h"
#include "host/priority.h"
#include "host/sensors.h"
#include "host/signals.h"
#include "host/timing_log.h"
#include "host/wiring.h"
#include "store/store.h"

#define HEALTH_INTERVAL_NS (NS_PER_SECOND / 4)
/* systemd is told that the cabinet is ready once its devices are open, or after this long. */
#define READY_PATIENCE_NS (5 * NS_PER_SECOND)
#define POWER_WARNING_NS (60 * NS_PER_SECOND)
#define RUNNING (-1)

struct loop {
	bool service;
	int exit_status;
	int signals;
	struct machine *machine;
	struct cabinet *cabinet;
	const struct cabinet_output *output;
	struct hardware hardware;
	struct pacer pacer;
	struct priority priority;
	struct sensors *sensors;
	struct wiring *wiring;
	struct status_server *status;
	struct notifier *notifier;   /* the service's alone */
	struct timing_log *timing;   /* with --timing alone */
	struct self_test *self_test; /* as in struct loop_options */

	char board[128];
	bool ready, keys_muted;
	int64_t started_ns, health_due_ns, power_warning_ends_ns;
};

static void
obey(struct loop *loop, enum cabinet_request request)
{
	static const int statuses[] = {
		[REQUEST_RESTART] = LOOP_EXIT_RESTART,
		[REQUEST_REBOOT] = LOOP_EXIT_REBOOT,
		[REQUEST_POWER_OFF] = LOOP_EXIT_POWER_OFF,
	};

	if (request != REQUEST_NONE)
		loop->exit_status = loop->service ? statuses[request] : EXIT_SUCCESS;
}

/* Returns the time of the oldest event, or 0. */
static int64_t
take_input(struct loop *loop)
{
	struct control_event event;
	int64_t oldest_ns = 0;

	while (input_next(loop->hardware.input, &event)) {
		if (cabinet_is_power_press(loop->cabinet, &event))
			obey(loop, REQUEST_POWER_OFF);
		else if (event.kind != CONTROL_EVENT_QUIT)
			cabinet_control(loop->cabinet, &event);
		else if (!loop->service)
			loop->exit_status = EXIT_SUCCESS;
		if (oldest_ns == 0)
			oldest_ns = (int64_t)event.time_us * NS_PER_US;
	}
	return oldest_ns;
}

/* Ticks that keep step with the display run a little fast or slow, and a core's sound with them. */
static void
play_sound(struct loop *loop)
{
	struct audio_frame frame = loop->output->audio;

	frame.pcm.rate =
		(int32_t)(frame.pcm.rate * loop->pacer.period_ns / pacer_tick_ns(&loop->pacer));
	audio_playback_push(loop->hardware.audio, &frame);
}

static void
tick(struct loop *loop, int64_t now_ns)
{
	machine_set_lent(loop->machine,
			 loop->output->lends_hardware && hardware_is_lent(&loop->hardware));
	if (machine_tick(loop->machine, (uint64_t)(now_ns / NS_PER_US), time(nullptr)))
		hardware_configure(&loop->hardware, machine_settings(loop->machine));
	play_sound(loop);
	for (int32_t seat = 0; seat < CONTROL_SEATS; seat++) {
		if (loop->output->rumble[seat])
			input_rumble(loop->hardware.input, seat, loop->output->rumble[seat]);
	}
	obey(loop, loop->output->request);
}

static void
await_core(struct loop *loop)
{
	const enum core_wait wait =
		machine_await_picture(loop->machine, pacer_draw_by(&loop->pacer));

	if (wait != CORE_NOT_AWAITED)
		pacer_waited(&loop->pacer, wait == CORE_LATE, clock_now_ns());
}

static void
run_frame(struct loop *loop)
{
	struct frame_times times = { .start_ns = clock_now_ns() };
	struct display_commit commit = {};

	hardware_poll(&loop->hardware, times.start_ns);

	const struct display_state *display = loop->hardware.display_state;
	const struct pacer_frame frame =
		pacer_begin(&loop->pacer, &display->timing, times.start_ns);

	cabinet_resize(loop->cabinet, display->info.geometry.canvas_width,
		       display->info.geometry.canvas_height);
	times.flipping = display->info.status == DISPLAY_SHOWING && !display->timing.ready;
	times.last_flip_ns = display->timing.scan_ns;
	times.missed_flips = loop->pacer.missed_flips;
	times.ticks = frame.ticks;
	if (frame.ticks > 0)
		times.input_ns = take_input(loop);
	for (int32_t i = 0; i < frame.ticks; i++)
		tick(loop, times.start_ns);
	if (frame.draw)
		await_core(loop);
	times.ticked_ns = clock_now_ns();
	if (frame.draw) {
		const struct picture_view *picture = cabinet_draw(loop->cabinet);

		times.drawn_ns = clock_now_ns();
		commit = display_present(loop->hardware.display, picture);
		times.committed_ns = commit.committed_ns;
		times.written_ns = clock_now_ns();
	}
	if (times.committed_ns) {
		self_test_add_frame(cabinet_self_test(loop->cabinet),
				    &(struct drawn_frame){ .start_ns = times.start_ns,
							   .written_ns = times.written_ns,
							   .last_flip_ns = times.last_flip_ns });
	}
	loop->pacer.period_ns = loop->output->period_ns;
	loop->pacer.dozing = loop->output->asleep;
	pacer_end(&loop->pacer, commit, clock_now_ns());
	if (loop->timing)
		timing_log_add(loop->timing, &times);
}

static struct hardware_wishes
wishes(const struct loop *loop)
{
	return (struct hardware_wishes){
		.use = loop->output->lends_hardware ? HARDWARE_LENT
		       : loop->output->asleep       ? HARDWARE_ASLEEP
						    : HARDWARE_PLAYING,
		.picture = &loop->output->picture,
		.ungrabbed = loop->output->lends_controls,
		.sells_coin_keys = loop->output->sells_coin_keys,
		.sources = loop->output->wants_sources,
		.desk_keys = loop->output->wants_desk_keys,
	};
}

static void
update_health(struct loop *loop, int64_t now_ns)
{
	const struct sensor_readings readings = sensors_latest(loop->sensors);
	struct cabinet_health health = {
		.temperature_millicelsius = readings.temperature_millicelsius,
		.free_disk_bytes = readings.free_disk_bytes,
		.failed_outputs = wiring_status(loop->wiring).failed,
		.time_unknown = readings.time_unknown,
		.frames = loop->pacer.flips,
		.missed_flips = loop->pacer.missed_flips,
		.uptime_seconds = (uint64_t)((now_ns - loop->started_ns) / NS_PER_SECOND),
	};

	if (readings.under_voltage)
		loop->power_warning_ends_ns = now_ns + POWER_WARNING_NS;
	health.under_voltage = now_ns < loop->power_warning_ends_ns;
	text_copy(health.board, sizeof(health.board), loop->board);
	hardware_describe(&loop->hardware, &health);
	cabinet_set_health(loop->cabinet, &health);
	cabinet_set_notice(loop->cabinet, NOTICE_POWER,
			   health.under_voltage ? WORDS("Low voltage: check the power supply")
						: nullptr);

	const struct cabinet_status status = cabinet_status(loop->cabinet);

	status_server_set(loop->status, &status, &health, cabinet_self_test(loop->cabinet),
			  machine_settings(loop->machine)->mqtt.broker[0]);
	loop->health_due_ns = now_ns + HEALTH_INTERVAL_NS;
}

static enum notifier_phase
phase(struct loop *loop, int64_t now_ns)
{
	const bool settled = input_presence(loop->hardware.input).scanned &&
			     loop->hardware.display_state->info.status != DISPLAY_CHANGING;

	loop->ready |= settled || now_ns - loop->started_ns > READY_PATIENCE_NS;
	if (!loop->ready)
		return NOTIFIER_STARTING;
	return machine_reloading(loop->machine) ? NOTIFIER_RELOADING : NOTIFIER_READY;
}

static void
report(struct loop *loop, int64_t now_ns)
{
	const struct cabinet_status status = cabinet_status(loop->cabinet);
	char line[NOTIFIER_STATUS_SIZE];

	snprintf(line, sizeof(line),
		 "screen=%s game=%.40s credits=%" PRId32 " display=%s controls=%" PRId32
		 " sound=%.64s",
		 status.screen, status.game, status.credits, hardware_display_name(&loop->hardware),
		 input_presence(loop->hardware.input).devices,
		 hardware_sound_name(&loop->hardware));
	notifier_report(loop->notifier, phase(loop, now_ns), line);
}

/* What can wait until the flip is on its way. */
static void
keep_house(struct loop *loop)
{
	const int64_t now_ns = clock_now_ns();

	machine_tend_previews(loop->machine);
	hardware_wish(&loop->hardware, wishes(loop));
	wiring_set(loop->wiring, &machine_settings(loop->machine)->outputs, loop->output->lines,
		   loop->output->meter_pulses);
	cabinet_set_meter(loop->cabinet, wiring_status(loop->wiring).meter_pulses);
	if (now_ns >= loop->health_due_ns) {
		update_health(loop, now_ns);
		priority_review(&loop->priority, now_ns);
	}
	if (loop->notifier)
		report(loop, now_ns);
	if (loop->self_test && self_test_is_over(cabinet_self_test(loop->cabinet))) {
		*loop->self_test = *cabinet_self_test(loop->cabinet);
		loop->exit_status = EXIT_SUCCESS;
	}
	if (!loop->keys_muted && (loop->service || loop->output->lends_hardware ||
				  input_presence(loop->hardware.input).keyboard)) {
		console_mute_keys();
		loop->keys_muted = true;
	}
}

static void
reload(struct loop *loop)
{
	machine_reload(loop->machine);
	/* systemd resets the console before it runs ExecReload. */
	if (loop->service) {
		console_take(true);
		console_mute_keys();
	}
}

static void
run_frames(struct loop *loop)
{
	priority_claim(&loop->priority, clock_now_ns());
	loop->started_ns = clock_now_ns();
	pacer_init(&loop->pacer, loop->started_ns);
	hardware_poll(&loop->hardware, loop->started_ns);
	update_health(loop, loop->started_ns);
	while (loop->exit_status == RUNNING) {
		switch (signals_sleep(loop->signals, loop->pacer.wake_ns)) {
		case SIGNAL_NONE:
			run_frame(loop);
			keep_house(loop);
			break;
		case SIGNAL_RELOAD:
			reload(loop);
			break;
		case SIGNAL_SELF_TEST:
			self_test_request(cabinet_self_test(loop->cabinet));
			break;
		case SIGNAL_QUIT:
			loop->exit_status = EXIT_SUCCESS;
			break;
		}
	}
}

static int
fail(const char *action, const char *object)
{
	warn("cannot %s%s", action, object);
	return EXIT_FAILURE;
}

static bool
start_threads(struct loop *loop, const char *data)
{
	char folder[STORE_PATH_SIZE];

	store_folder(folder, data, STORE_WRITE);
	return hardware_open(&loop->hardware, machine_settings(loop->machine)) &&
	       (loop->sensors = sensors_start(folder)) && (loop->wiring = wiring_start()) &&
	       (loop->status = status_server_start(folder)) &&
	       (!loop->service || (loop->notifier = notifier_start()));
}

static int
run_machine(struct loop *loop, const struct loop_options *options)
{
	loop->cabinet = machine_cabinet(loop->machine);
	loop->output = cabinet_output(loop->cabinet);
	loop->self_test = options->self_test;
	if (loop->self_test)
		self_test_request(cabinet_self_test(loop->cabinet));
	sensors_name_board(loop->board, sizeof(loop->board));
	if (options->timing && !(loop->timing = timing_log_open(options->timing)))
		return fail("write ", options->timing);
	if (!loop->service)
		fputs("flipcade: press Ctrl+C to quit\n", stderr);
	console_take(loop->service);
	if (start_threads(loop, options->data))
		run_frames(loop);
	else
		loop->exit_status = fail("start", "");
	notifier_stop(loop->notifier);
	sensors_stop(loop->sensors);
	wiring_stop(loop->wiring);
	status_server_stop(loop->status);
	hardware_close(&loop->hardware);
	/* A player who restarts or powers off is not shown a login prompt on the way. */
	if (loop->exit_status < LOOP_EXIT_RESTART)
		console_give_back();
	if (loop->timing && !timing_log_close(loop->timing, stderr))
		return fail("write ", options->timing);
	return loop->exit_status;
}

int
loop_run(const struct loop_options *options)
{
	static struct loop loop;
	const struct machine_options machine_options = {
		.config = options->config,
		.data = options->data,
		.launch_place = notifier_is_wanted() ? LAUNCH_IN_UNIT : LAUNCH_AS_CHILD,
		.seed = clock_seed(),
	};
	int status = EXIT_FAILURE;

	/* Huge pages would fill in buffers that are mostly untouched, and double the memory held.
	 */
	prctl(PR_SET_THP_DISABLE, 1, 0, 0, 0);
	loop.service = notifier_is_wanted();
	loop.exit_status = RUNNING;
	loop.signals = signals_open();
	if (loop.signals < 0)
		return fail("start", "");
	loop.machine = machine_open(&machine_options);
	if (loop.machine) {
		status = run_machine(&loop, options);
		machine_close(loop.machine);
	}
	close(loop.signals);
	return status;
}
