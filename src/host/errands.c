#include "host/errands.h"

#include <stdlib.h>
#include <time.h>

#include "base/job.h"
#include "host/snapshot.h"

constexpr int32_t SURVEY_TICKS = 30;

struct errands {
	struct helper_port port;
	struct job job;
	int32_t ticks_to_survey;
	int64_t clock_offset;

	/* The job's, while it runs. */
	struct backup_site site;
	bool has_request;
	struct helper_reply reply;
	struct stick_survey survey;
	struct store_state *snapshot;
};

static struct helper_reply
carry_out(const struct errands *errands)
{
	const struct helper_port *port = &errands->port;
	const struct helper_request *request = &port->request;

	switch (request->task) {
	case HELPER_EXPORT:
		if (port->export_size > sizeof(port->export))
			return helper_reply(HELPER_REFUSED, "the export is too long");
		return backups_export(&errands->site, request, port->export, port->export_size);
	case HELPER_BACK_UP:
		return backups_make(&errands->site, request, errands->snapshot);
	case HELPER_RESTORE:
		return backups_begin_restore(&errands->site, request, errands->snapshot);
	case HELPER_SET_CLOCK:
	case HELPER_SET_ZONE:
		return backups_ask(&errands->site, request);
	default:
		return helper_reply(HELPER_REFUSED, "that is not the cabinet's to ask");
	}
}

static void
run(struct worker *worker, void *context)
{
	struct errands *errands = context;

	errands->site.worker = worker;
	if (errands->has_request) {
		errands->reply = carry_out(errands);
		if (errands->reply.result != HELPER_DONE)
			fprintf(stderr, "flipcade: %s\n", errands->reply.cause);
		/* Rereads /etc/localtime. */
		if (errands->site.has_unit)
			tzset();
	}
	backups_survey(&errands->survey);
}

struct errands *
errands_create(const struct backup_site *site)
{
	struct errands *errands = calloc(1, sizeof(*errands));

	if (!errands)
		abort();
	errands->site = *site;
	errands->snapshot = calloc(1, sizeof(*errands->snapshot));
	if (!errands->snapshot || !job_open(&errands->job, "errands", run, errands))
		abort();
	return errands;
}

void
errands_destroy(struct errands *errands)
{
	job_close(&errands->job);
	free(errands->snapshot);
	free(errands);
}

struct helper_port *
errands_port(struct errands *errands)
{
	return &errands->port;
}

static void
answer(struct errands *errands, int64_t unix_seconds)
{
	struct helper_port *port = &errands->port;
	const struct helper_request *request = &port->request;

	port->busy = false;
	port->result = errands->reply.result;
	if (port->result != HELPER_DONE)
		return;
	port->restored |= request->task == HELPER_RESTORE;
	if (errands->site.has_unit)
		return;
	if (request->task == HELPER_SET_CLOCK)
		errands->clock_offset += request->number - unix_seconds;
	if (request->task == HELPER_SET_ZONE && setenv("TZ", request->name, true) == 0)
		tzset();
}

void
errands_tick(struct errands *errands, const struct store *store, int64_t unix_seconds)
{
	struct helper_port *port = &errands->port;

	if (job_collect(&errands->job)) {
		port->survey = errands->survey;
		if (errands->has_request)
			answer(errands, unix_seconds);
	}
	if (errands->ticks_to_survey > 0)
		errands->ticks_to_survey--;
	if (job_is_idle(&errands->job) &&
	    (port->busy || (port->wants_survey && errands->ticks_to_survey == 0))) {
		errands->has_request = port->busy;
		errands->ticks_to_survey = SURVEY_TICKS;
		if (port->busy)
			snapshot_take(store, errands->snapshot);
		job_begin(&errands->job);
	}
	port->wants_survey = false;
}

int64_t
errands_clock_offset(const struct errands *errands)
{
	return errands->clock_offset;
}

void
errands_wait(const struct errands *errands)
{
	job_wait(&errands->job);
}
