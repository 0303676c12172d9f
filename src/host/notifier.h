/*
 * Tells systemd how the cabinet is, from a thread of its own. The watchdog is fed only while the
 * frame thread keeps reporting, so a hang there gets the cabinet restarted.
 */
#pragma once

#define NOTIFIER_STATUS_SIZE 256

enum notifier_phase {
	NOTIFIER_STARTING,
	NOTIFIER_READY,
	NOTIFIER_RELOADING,
};

struct notifier;

/* Whether systemd started this process as the service. */
bool notifier_is_wanted(void);

/* Returns nullptr with errno set. */
struct notifier *notifier_start(void);
/* Takes nullptr too. */
void notifier_stop(struct notifier *notifier);

/* Once a frame. It never waits. */
void notifier_report(struct notifier *notifier, enum notifier_phase phase, const char *status);
