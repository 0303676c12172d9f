#include "host/notifier.h"

#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <systemd/sd-daemon.h>

#include "base/mailbox.h"
#include "base/worker.h"

#define FEED_INTERVAL_MS 2000

struct report {
	enum notifier_phase phase;
	char status[NOTIFIER_STATUS_SIZE];
};

struct notifier {
	struct worker *worker;
	struct mailbox *reports;
	struct report latest;
	atomic_bool alive;
};

bool
notifier_is_wanted(void)
{
	return getenv("NOTIFY_SOCKET") != nullptr;
}

static void
notify(struct worker *worker, void *context)
{
	static const char *const phases[] = {
		[NOTIFIER_STARTING] = "",
		[NOTIFIER_READY] = "READY=1\n",
		[NOTIFIER_RELOADING] = "RELOADING=1\n",
	};
	struct notifier *notifier = context;

	while (worker_sleep(worker, nullptr, 0, FEED_INTERVAL_MS)) {
		if (mailbox_collect(notifier->reports)) {
			const struct report *report = mailbox_value(notifier->reports);

			sd_notifyf(0, "%sSTATUS=%s", phases[report->phase], report->status);
		}
		if (atomic_exchange(&notifier->alive, false))
			sd_notify(0, "WATCHDOG=1");
	}
}

struct notifier *
notifier_start(void)
{
	struct notifier *notifier = calloc(1, sizeof(*notifier));

	if (!notifier)
		return nullptr;
	notifier->reports = mailbox_create(sizeof(struct report));
	if (notifier->reports)
		notifier->worker = worker_start("notifier", notify, notifier);
	if (notifier->worker)
		return notifier;
	notifier_stop(notifier);
	return nullptr;
}

void
notifier_stop(struct notifier *notifier)
{
	if (!notifier)
		return;
	worker_stop(notifier->worker);
	mailbox_destroy(notifier->reports);
	free(notifier);
}

void
notifier_report(struct notifier *notifier, enum notifier_phase phase, const char *status)
{
	struct report *latest = &notifier->latest;

	notifier->alive = true;
	if (phase == latest->phase && strcmp(status, latest->status) == 0)
		return;
	latest->phase = phase;
	snprintf(latest->status, sizeof(latest->status), "%s", status);
	mailbox_put(notifier->reports, latest);
	worker_wake(notifier->worker);
}
