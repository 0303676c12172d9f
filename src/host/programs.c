#include "host/programs.h"

#include <stdlib.h>
#include <unistd.h>

#include "base/job.h"
#include "library/scanner.h"

#define REAL_TIME_TICKS SECONDS(2)

struct programs {
	struct scanner *scanner;
	struct launcher *launcher;
	bool refreshed, launched;
	int32_t launched_ticks; /* on a virtual clock, up to REAL_TIME_TICKS */

	struct job painter;
	struct artwork *shown, *spare; /* the latter is the job's */
	struct artwork artworks[2];
};

static void
paint([[maybe_unused]] struct worker *worker, void *context)
{
	const struct programs *programs = context;

	artwork_load(programs->spare);
}

struct programs *
programs_create(enum launch_place place, const char *data_folder)
{
	struct programs *programs = calloc(1, sizeof(*programs));

	if (!programs)
		return nullptr;
	programs->shown = &programs->artworks[0];
	programs->spare = &programs->artworks[1];
	programs->scanner = scanner_create(data_folder);
	programs->launcher = launcher_create(place);
	if (programs->scanner && programs->launcher &&
	    job_open(&programs->painter, "pictures", paint, programs))
		return programs;
	programs_destroy(programs);
	return nullptr;
}

void
programs_destroy(struct programs *programs)
{
	if (!programs)
		return;
	launcher_destroy(programs->launcher);
	job_close(&programs->painter);
	scanner_destroy(programs->scanner);
	free(programs);
}

void
programs_refresh(struct programs *programs)
{
	scanner_refresh(programs->scanner);
	programs->shown->order.width = 0;
	programs->refreshed = true;
}

bool
programs_deliver(struct programs *programs, struct program_port *port, struct settings *settings,
		 uint64_t now_us)
{
	const struct library *library =
		scanner_poll(programs->scanner, settings, &port->trust, now_us);

	if (library)
		port->library = library;
	if (port->library && (library || programs->refreshed))
		plan_give_runners(&port->library->outline, settings);
	programs->refreshed = false;
	if (job_collect(&programs->painter)) {
		struct artwork *fresh = programs->spare;

		programs->spare = programs->shown;
		port->artwork = programs->shown = fresh;
	}
	if (programs->launched) {
		port->report = launcher_report(programs->launcher);
		programs->launched = !launch_is_over(port->report.state);
	}
	return library != nullptr;
}

static void
order_picture(struct programs *programs, const struct artwork_order *order)
{
	if (!artwork_is_wanted(order) || artwork_answers(programs->shown, order) ||
	    !job_is_idle(&programs->painter))
		return;
	programs->spare->order = *order;
	job_begin(&programs->painter);
}

void
programs_obey(struct programs *programs, const struct program_port *port, bool lent)
{
	order_picture(programs, &port->wanted_artwork);
	if (port->wish == PROGRAM_WISH_NONE)
		return;
	if (!programs->launched) {
		launcher_prepare(programs->launcher, &port->launch);
		programs->launched = true;
		programs->launched_ticks = 0;
	}
	launcher_set_controls(programs->launcher, &port->controls);
	if (port->wish == PROGRAM_WISH_END)
		launcher_end(programs->launcher);
	else if (lent)
		launcher_allow(programs->launcher);
}

void
programs_keep_time(struct programs *programs, const struct program_port *port)
{
	scanner_wait(programs->scanner);
	job_wait(&programs->painter);
	if (!programs->launched)
		return;
	if (programs->launched_ticks < REAL_TIME_TICKS)
		programs->launched_ticks++;
	else if (port->wish != PROGRAM_WISH_END)
		return;
	usleep(1000000 / GAME_HZ);
}
