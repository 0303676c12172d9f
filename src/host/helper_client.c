#include "host/helper_client.h"

#include <stdlib.h>
#include <time.h>

#include "base/job.h"
#include "host/snapshot.h"

constexpr int32_t SURVEY_TICKS = 30;

struct helper_client {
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
carry_out(const struct helper_client *client)
{
	const struct helper_port *port = &client->port;
	const struct helper_request *request = &port->request;

	switch (request->task) {
	case HELPER_EXPORT:
		if (port->export_size > sizeof(port->export))
			return helper_reply(HELPER_REFUSED, "the export is too long");
		return backups_export(&client->site, request, port->export, port->export_size);
	case HELPER_BACK_UP:
		return backups_make(&client->site, request, client->snapshot);
	case HELPER_RESTORE:
		return backups_begin_restore(&client->site, request, client->snapshot);
	case HELPER_SET_CLOCK:
	case HELPER_SET_ZONE:
		return backups_ask(&client->site, request);
	default:
		return helper_reply(HELPER_REFUSED, "that is not the cabinet's to ask");
	}
}

static void
run(struct worker *worker, void *context)
{
	struct helper_client *client = context;

	client->site.worker = worker;
	if (client->has_request) {
		client->reply = carry_out(client);
		if (client->reply.result != HELPER_DONE)
			fprintf(stderr, "flipcade: %s\n", client->reply.cause);
		/* Rereads /etc/localtime. */
		if (client->site.has_unit)
			tzset();
	}
	backups_survey(&client->survey);
}

struct helper_client *
helper_client_create(const struct backup_site *site)
{
	struct helper_client *client = calloc(1, sizeof(*client));

	if (!client)
		abort();
	client->site = *site;
	client->snapshot = calloc(1, sizeof(*client->snapshot));
	if (!client->snapshot || !job_open(&client->job, "helper", run, client))
		abort();
	return client;
}

void
helper_client_destroy(struct helper_client *client)
{
	job_close(&client->job);
	free(client->snapshot);
	free(client);
}

struct helper_port *
helper_client_port(struct helper_client *client)
{
	return &client->port;
}

static void
answer(struct helper_client *client, int64_t unix_seconds)
{
	struct helper_port *port = &client->port;
	const struct helper_request *request = &port->request;

	port->busy = false;
	port->result = client->reply.result;
	if (port->result != HELPER_DONE)
		return;
	port->restored |= request->task == HELPER_RESTORE;
	if (client->site.has_unit)
		return;
	if (request->task == HELPER_SET_CLOCK)
		client->clock_offset += request->number - unix_seconds;
	if (request->task == HELPER_SET_ZONE && setenv("TZ", request->name, true) == 0)
		tzset();
}

void
helper_client_tick(struct helper_client *client, const struct store *store, int64_t unix_seconds)
{
	struct helper_port *port = &client->port;

	if (job_collect(&client->job)) {
		port->survey = client->survey;
		if (client->has_request)
			answer(client, unix_seconds);
	}
	if (client->ticks_to_survey > 0)
		client->ticks_to_survey--;
	if (job_is_idle(&client->job) &&
	    (port->busy || (port->wants_survey && client->ticks_to_survey == 0))) {
		client->has_request = port->busy;
		client->ticks_to_survey = SURVEY_TICKS;
		if (port->busy)
			snapshot_take(store, client->snapshot);
		job_begin(&client->job);
	}
	port->wants_survey = false;
}

int64_t
helper_client_clock_offset(const struct helper_client *client)
{
	return client->clock_offset;
}

void
helper_client_wait(const struct helper_client *client)
{
	job_wait(&client->job);
}
