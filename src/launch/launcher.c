#include "launch/launcher.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "audio/choice.h"
#include "base/clock.h"
#include "base/job.h"
#include "base/ring.h"
#include "launch/child.h"
#include "launch/unit.h"
#include "launch/virtual_controls.h"

#define QUEUED_CONTROLS 64
/* Of the quit key and the signal, the likelier comes first, and the other this much later. */
#define SIGNAL_AFTER_KEY_US 3000000
#define KEY_AFTER_SIGNAL_US 500000
/* The key is held for a program that polls slowly, and pressed again for one that is still loading.
 */
#define QUIT_KEY_DOWN_US 1300000
#define QUIT_KEY_PERIOD_US 1500000

struct launcher {
	enum launch_place place;
	struct job job;
	struct ring *queue; /* of struct launch_controls; a mailbox would lose a quick tap */
	atomic_bool allowed, ending, running;
	struct launch_controls queued; /* the last one pushed; only the frame thread uses it */

	/* Only the job uses the rest while it runs. */
	struct launch launch;
	struct launch_report report;
	struct command_line line;
	struct virtual_controls controls;
	struct child child;
	struct unit unit;
	uint64_t ending_us; /* when it was first asked to end, or 0 */
};

/* The output that the cabinet plays on, which it has let go of by now. */
static void
choose_sound(struct command_line *line, const struct launch_cabinet *cabinet)
{
	struct choices choices;

	choices_list(&choices, cabinet->sound_device, cabinet->connector);
	for (const struct choice *choice = choices.list; choice < choices.list + choices.count;
	     choice++) {
		if (choice_probe(choice) != 0)
			continue;
		snprintf(line->sound, sizeof(line->sound), "%s%s",
			 choice->is_card ? "sysdefault:CARD=" : "", choice->name);
		return;
	}
}

static struct launch_report
start_program(struct launcher *launcher)
{
	if (launcher->place != LAUNCH_ON_DESKTOP)
		choose_sound(&launcher->line, &launcher->launch.cabinet);
	if (launcher->place == LAUNCH_IN_UNIT)
		return unit_start(&launcher->unit, &launcher->line,
				  launcher->launch.program.input == PROGRAM_INPUT_RAW);
	return child_start(&launcher->child, &launcher->line);
}

/* Works the quit key. Returns true once the signal is due. */
static bool
ask_to_end(struct launcher *launcher)
{
	const struct virtual_controls *controls = &launcher->controls;
	const bool key_first = controls->keys.quit_is_sure && controls->devices[VIRTUAL_KEYBOARD];
	const uint64_t key_after_us = key_first ? 0 : KEY_AFTER_SIGNAL_US;

	if (!launcher->ending_us)
		launcher->ending_us = clock_now_us();

	const uint64_t waited_us = clock_now_us() - launcher->ending_us;

	if (waited_us >= key_after_us)
		virtual_set_quit_key(controls, (waited_us - key_after_us) % QUIT_KEY_PERIOD_US <
						       QUIT_KEY_DOWN_US);
	return !key_first || waited_us >= SIGNAL_AFTER_KEY_US;
}

static struct launch_report
poll_program(struct launcher *launcher)
{
	const bool signals = launcher->ending && ask_to_end(launcher);

	if (launcher->place == LAUNCH_IN_UNIT) {
		if (signals)
			unit_end(&launcher->unit);
		return unit_poll(&launcher->unit);
	}
	if (signals)
		child_end(&launcher->child);
	return child_poll(&launcher->child);
}

static void
sleep_and_pass_controls(struct launcher *launcher, struct worker *worker)
{
	struct launch_controls held;

	if (!worker_sleep(worker, nullptr, 0, CHILD_POLL_MS)) {
		launcher->ending = true;
		usleep(CHILD_POLL_MS * 1000);
	}
	while (ring_pop(launcher->queue, &held))
		virtual_set(&launcher->controls, &held);
}

static struct launch_report
run_program(struct launcher *launcher, struct worker *worker)
{
	while (!launcher->allowed && !launcher->ending)
		sleep_and_pass_controls(launcher, worker);
	if (launcher->ending)
		return launch_failure("it was ended before it started");

	struct launch_report report = start_program(launcher);

	while (!launch_is_over(report.state)) {
		launcher->running = report.state == LAUNCH_RUNNING;
		sleep_and_pass_controls(launcher, worker);
		report = poll_program(launcher);
	}
	/* How it takes the quit key is no fault of its game. */
	if (launcher->ending_us && launcher->running)
		report = (struct launch_report){ .state = LAUNCH_FINISHED };
	return report;
}

static struct launch_report
prepare_and_run(struct launcher *launcher, struct worker *worker)
{
	const struct launch *launch = &launcher->launch;
	const char *fault = command_line_build(&launcher->line, launch);

	if (!fault)
		fault = launch_keys_read(&launcher->controls.keys, &launch->program);
	if (fault)
		return launch_failure("%s", fault);

	const int error = launcher->place == LAUNCH_ON_DESKTOP
				  ? 0
				  : virtual_open(&launcher->controls, launch);

	if (error)
		return launch_failure("cannot make its controls with /dev/uinput: %s",
				      strerror(error));
	return run_program(launcher, worker);
}

static void
run_launch(struct worker *worker, void *context)
{
	struct launcher *launcher = context;
	const char *name = launcher->launch.program.name;
	struct launch_controls stale;

	while (ring_pop(launcher->queue, &stale))
		continue;
	fprintf(stderr, "flipcade: program.%s: starting %s\n", name, launcher->launch.title);
	launcher->report = prepare_and_run(launcher, worker);
	virtual_close(&launcher->controls);
	if (launcher->report.state != LAUNCH_FINISHED)
		fprintf(stderr, "flipcade: program.%s: %s\n", name, launcher->report.cause);
}

struct launcher *
launcher_create(enum launch_place place)
{
	struct launcher *launcher = calloc(1, sizeof(*launcher));

	if (!launcher)
		return nullptr;
	launcher->place = place;
	launcher->queue = ring_create(QUEUED_CONTROLS, sizeof(struct launch_controls));
	if (launcher->queue && job_open(&launcher->job, "launcher", run_launch, launcher))
		return launcher;
	launcher_destroy(launcher);
	return nullptr;
}

void
launcher_destroy(struct launcher *launcher)
{
	if (!launcher)
		return;
	job_close(&launcher->job);
	ring_destroy(launcher->queue);
	free(launcher);
}

void
launcher_prepare(struct launcher *launcher, const struct launch *launch)
{
	launcher->launch = *launch;
	launcher->ending_us = 0;
	launcher->queued = (struct launch_controls){};
	launcher->allowed = launcher->ending = launcher->running = false;
	job_begin(&launcher->job);
}

static void
raise_flag(struct launcher *launcher, atomic_bool *flag)
{
	if (!atomic_exchange(flag, true))
		worker_wake(launcher->job.worker);
}

void
launcher_allow(struct launcher *launcher)
{
	raise_flag(launcher, &launcher->allowed);
}

void
launcher_end(struct launcher *launcher)
{
	raise_flag(launcher, &launcher->ending);
}

void
launcher_set_controls(struct launcher *launcher, const struct launch_controls *held)
{
	static const struct launch_point still[CONTROL_SEATS];
	const bool moves = memcmp(held->motion, still, sizeof(still)) != 0;

	if ((!moves && memcmp(held, &launcher->queued, sizeof(*held)) == 0) ||
	    !ring_push(launcher->queue, held))
		return;
	launcher->queued = *held;
	worker_wake(launcher->job.worker);
}

struct launch_report
launcher_report(struct launcher *launcher)
{
	job_collect(&launcher->job);
	if (job_is_idle(&launcher->job))
		return launcher->report;
	return (struct launch_report){ .state = launcher->running ? LAUNCH_RUNNING
								  : LAUNCH_STARTING };
}
