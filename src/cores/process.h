/*
 * The cabinet's side of a core's process. It keeps one channel's wishes, and fills in its report.
 * Starting and ending are done on a thread of its own.
 */
#pragma once

#include "cores/channel.h"

struct core_process;

enum core_wait {
	CORE_NOT_AWAITED,
	CORE_CAME,
	CORE_LATE,
};

/*
 * With `home` nullptr, cores run in flipcade-core.service. Otherwise they are children, and save
 * under that folder. It and the channel must stay in place. Returns nullptr with errno set.
 */
struct core_process *core_process_create(struct core_channel *channel, const char *home);
/* Waits for the core to save and end. Takes nullptr. */
void core_process_destroy(struct core_process *process);

/* Before and after each tick. */
void core_process_deliver(struct core_process *process);
void core_process_clear_sound(struct core_process *process);
/* Starts or ends the core, or sends it the channel's request. It does not wait. */
void core_process_obey(struct core_process *process);
/* Sleeps until the frames asked for have come, or the deadline, if they are usually quick. */
enum core_wait core_process_await(struct core_process *process, int64_t deadline_ns);
/* For a virtual clock: waits for whatever is starting, running or ending. */
void core_process_drain(struct core_process *process);
