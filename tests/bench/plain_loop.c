/*
 * Usage: plain_loop --timing FILE
 * The peer for lag: the same cabinet, devices and log, in the usual loop that reads input, ticks
 * and draws as soon as the last flip is done.
 */
#include <stdio.h>

#include "cabinet/cabinet.h"
#include "base/clock.h"
#include "host/hardware.h"
#include "host/machine.h"
#include "host/signals.h"
#include "host/timing_log.h"

#define POLL_NS (200 * NS_PER_US)

static struct hardware hardware;

static struct frame_times
run_frame(struct machine *machine, int64_t now_ns)
{
	const struct geometry *geometry = &hardware.display_state->info.geometry;
	struct cabinet *cabinet = machine_cabinet(machine);
	struct frame_times times = { .start_ns = now_ns,
				     .last_flip_ns = hardware.display_state->timing.scan_ns,
				     .ticks = 1 };
	struct control_event event;

	cabinet_resize(cabinet, geometry->canvas_width, geometry->canvas_height);
	while (input_next(hardware.input, &event)) {
		cabinet_control(cabinet, &event);
		if (times.input_ns == 0)
			times.input_ns = (int64_t)event.time_us * NS_PER_US;
	}
	machine_tick(machine, (uint64_t)(now_ns / NS_PER_US), time(nullptr));
	audio_playback_push(hardware.audio, &cabinet_output(cabinet)->audio);
	times.ticked_ns = clock_now_ns();

	const struct picture_view *picture = cabinet_draw(cabinet);

	times.drawn_ns = clock_now_ns();
	times.committed_ns = display_present(hardware.display, picture).committed_ns;
	times.written_ns = clock_now_ns();
	return times;
}

int
main(int argc, char **argv)
{
	const int signals = signals_open();
	struct machine *machine = machine_open(&(struct machine_options){ .seed = clock_seed() });
	struct timing_log *log = argc == 3 ? timing_log_open(argv[2]) : nullptr;
	int64_t wake_ns = 0;

	if (signals < 0 || !machine || !log || !hardware_open(&hardware, machine_settings(machine)))
		return 1;
	while (signals_sleep(signals, wake_ns) != SIGNAL_QUIT) {
		const int64_t now_ns = clock_now_ns();

		hardware_poll(&hardware, now_ns);
		wake_ns = now_ns + POLL_NS;
		if (hardware.display_state->timing.ready) {
			const struct frame_times times = run_frame(machine, now_ns);

			timing_log_add(log, &times);
			wake_ns = times.last_flip_ns + hardware.display_state->timing.period_ns;
		}
	}
	hardware_close(&hardware);
	machine_close(machine);
	return !timing_log_close(log, stderr);
}
