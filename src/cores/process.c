#include "cores/process.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/job.h"
#include "base/text.h"
#include "cores/shared.h"
#include "cores/supervisor.h"

#define LOAD_PATIENCE_SECONDS 30
#define FRAME_PATIENCE_SECONDS 5
/* For a request that reads or writes a save. */
#define DISK_PATIENCE_SECONDS 15
#define POLL_MS 250
#define DRAIN_POLL_US 200
#define SMOOTHING_FRAMES 8

enum progress {
	PROGRESS_NONE,
	PROGRESS_DESCRIBED, /* the brief's info is filled in */
	PROGRESS_LOADED,    /* the frame thread may use the memory, the doorbell and the options */
};

enum ending {
	ENDING_NONE,
	ENDING_SAVE,
	ENDING_KILL,
};

struct core_process {
	struct core_channel *channel;
	const char *home;
	struct job job;
	_Atomic enum progress progress;
	_Atomic enum ending ending;
	const char *_Atomic fault; /* that the frame thread has found, or nullptr */

	/* The job's, until its progress says otherwise. */
	struct core_brief brief;
	struct shared *shared; /* always at one address, since a picture may point into it */
	int connection, doorbell;
	pid_t child;
	char cause[CORE_TEXT_SIZE];
	struct core_options options;

	/* The frame thread's. */
	uint32_t serial, choices_revision;
	bool played, silenced; /* it has been sent a request; it has shut its doorbell */
	int64_t reply_due_ns;  /* 0 unless a request is out */
	struct core_request asked;
	int64_t usual_work_ns;
	int32_t drawn, heard; /* which picture, and which of the sounds, is being filled */
	int16_t sounds[2][SHARED_SOUND_FRAMES * AUDIO_CHANNELS];
};

[[gnu::format(printf, 2, 3)]] static bool
give_up(struct core_process *process, const char *format, ...)
{
	va_list values;

	va_start(values, format);
	vsnprintf(process->cause, sizeof(process->cause), format, values);
	va_end(values);
	text_mend(process->cause);
	return false;
}

static void
close_descriptor(int *descriptor)
{
	if (*descriptor >= 0)
		close(*descriptor);
	*descriptor = -1;
}

/* Sealed, since reading a file that the core had shortened would end the cabinet. */
static int
map_memory(struct core_process *process)
{
	int memory = memfd_create("core", MFD_CLOEXEC | MFD_ALLOW_SEALING);
	void *mapped = MAP_FAILED;

	if (memory >= 0 && ftruncate(memory, sizeof(struct shared)) == 0 &&
	    fcntl(memory, F_ADD_SEALS, F_SEAL_SHRINK | F_SEAL_GROW | F_SEAL_SEAL) == 0)
		mapped = mmap(process->shared, sizeof(struct shared), PROT_READ | PROT_WRITE,
			      MAP_SHARED | (process->shared ? MAP_FIXED : 0), memory, 0);
	if (mapped == MAP_FAILED)
		close_descriptor(&memory);
	else
		process->shared = mapped;
	return memory;
}

static bool
reach_unit(struct core_process *process)
{
	const struct sockaddr_un address = { AF_UNIX, SUPERVISOR_SOCKET };

	process->connection = socket(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
	return (process->connection >= 0 &&
		connect(process->connection, (const struct sockaddr *)&address, sizeof(address)) ==
			0) ||
	       give_up(process, "cannot reach %s: %s", SUPERVISOR_SOCKET, strerror(errno));
}

static bool
start_child(struct core_process *process)
{
	char *const words[] = { (char[]){ "flipcade" }, (char[]){ "run-core" }, nullptr };
	posix_spawn_file_actions_t actions;
	posix_spawnattr_t attributes;
	int ends[2];

	if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends) < 0)
		return give_up(process, "cannot make a socket: %s", strerror(errno));
	process->connection = ends[0];
	posix_spawn_file_actions_init(&actions);
	posix_spawn_file_actions_adddup2(&actions, ends[1], STDIN_FILENO);
	posix_spawn_file_actions_addclosefrom_np(&actions, STDERR_FILENO + 1);
	posix_spawnattr_init(&attributes);
	posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);

	const int error = posix_spawn(&process->child, "/proc/self/exe", &actions, &attributes,
				      words, environ);

	posix_spawnattr_destroy(&attributes);
	posix_spawn_file_actions_destroy(&actions);
	close(ends[1]);
	return !error || give_up(process, "cannot start a process: %s", strerror(error));
}

static bool
send_brief(struct core_process *process)
{
	int ends[2] = { -1, -1 }, memory = map_memory(process);
	const bool sent = memory >= 0 &&
			  socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends) == 0 &&
			  supervisor_send(process->connection, &process->brief, memory, ends[1]);

	if (!sent)
		give_up(process, "cannot start the core: %s", strerror(errno));
	process->doorbell = ends[0];
	close_descriptor(&ends[1]);
	close_descriptor(&memory);
	return sent;
}

static bool
start(struct core_process *process)
{
	struct core_brief *brief = &process->brief;

	if (!core_info_find(&brief->info, brief->order.core))
		return give_up(process, "the core %s is not installed", brief->order.core);
	process->progress = PROGRESS_DESCRIBED;
	text_copy(brief->home, sizeof(brief->home),
		  process->home ? process->home : SUPERVISOR_HOME);
	return (process->home ? start_child(process) : reach_unit(process)) && send_brief(process);
}

static bool
is_readable(int descriptor, int timeout_ms)
{
	return poll(&(struct pollfd){ .fd = descriptor, .events = POLLIN }, 1, timeout_ms) > 0;
}

static void
await_load(struct core_process *process, struct worker *worker)
{
	const int64_t deadline_ns = clock_now_ns() + LOAD_PATIENCE_SECONDS * NS_PER_SECOND;
	char ring;

	while (!is_readable(process->doorbell, 0)) {
		if (clock_now_ns() > deadline_ns) {
			give_up(process, "it hung while loading");
			process->ending = ENDING_KILL;
		}
		if (process->ending || !worker_sleep(worker, &process->doorbell, 1, POLL_MS))
			return;
	}
	if (recv(process->doorbell, &ring, 1, MSG_DONTWAIT) <= 0)
		return;
	shared_read_options(process->shared, &process->options);
	process->progress = PROGRESS_LOADED;
}

static void
judge_exit(struct core_process *process)
{
	int status;

	if (!is_readable(process->connection, 2 * SUPERVISOR_GRACE_MS) ||
	    recv(process->connection, &status, sizeof(status), MSG_DONTWAIT) != sizeof(status)) {
		give_up(process, "its unit stopped, or did not start");
		return;
	}
	shared_read_cause(process->shared, process->cause);
	if (WIFSIGNALED(status))
		give_up(process, "it crashed: %s", strsignal(WTERMSIG(status)));
	else if (!process->cause[0] && (status != 0 || process->progress != PROGRESS_LOADED))
		give_up(process, "it stopped with error %d", WEXITSTATUS(status));
}

static void
see_through(struct core_process *process, struct worker *worker)
{
	await_load(process, worker);
	while (!process->ending && !is_readable(process->connection, 0) &&
	       worker_sleep(worker, &process->connection, 1, WORKER_FOREVER))
		continue;
	if (process->ending == ENDING_KILL) {
		send(process->connection, "", 1, MSG_NOSIGNAL | MSG_DONTWAIT);
		is_readable(process->connection, SUPERVISOR_GRACE_MS);
		return;
	}
	shutdown(process->doorbell, SHUT_WR);
	shutdown(process->connection, SHUT_WR);
	judge_exit(process);
}

static void
run_core(struct worker *worker, void *context)
{
	struct core_process *process = context;

	close_descriptor(&process->doorbell);
	process->cause[0] = '\0';
	process->child = 0;
	if (start(process))
		see_through(process, worker);
	close_descriptor(&process->connection);
	if (process->child > 0)
		waitpid(process->child, nullptr, 0);

	const char *cause = process->fault ? process->fault : process->cause;

	if (cause[0] && process->brief.order.saves)
		fprintf(stderr, "flipcade: %s: %s\n", process->brief.order.file, cause);
}

struct core_process *
core_process_create(struct core_channel *channel, const char *home)
{
	struct core_process *process = calloc(1, sizeof(*process));

	if (!process)
		return nullptr;
	process->channel = channel;
	process->home = home;
	process->connection = process->doorbell = -1;
	if (job_open(&process->job, "core", run_core, process))
		return process;
	free(process);
	return nullptr;
}

static void
end(struct core_process *process, enum ending ending)
{
	process->reply_due_ns = 0;
	if (job_is_idle(&process->job) || process->ending)
		return;
	process->ending = ending;
	worker_wake(process->job.worker);
}

/* A core that nobody has played has nothing to save, and must not write as it closes. */
static void
dismiss(struct core_process *process)
{
	end(process, process->played && process->brief.order.saves ? ENDING_SAVE : ENDING_KILL);
}

void
core_process_destroy(struct core_process *process)
{
	if (!process)
		return;
	dismiss(process);
	job_close(&process->job);
	close_descriptor(&process->doorbell);
	if (process->shared)
		munmap(process->shared, sizeof(*process->shared));
	free(process);
}

static bool
is_current(const struct core_process *process)
{
	return process->channel->wanted && process->serial == process->channel->serial &&
	       process->channel->report.state <= CORE_READY;
}

static void
fail(struct core_process *process, const char *cause)
{
	struct core_report *report = &process->channel->report;

	report->state = CORE_FAILED;
	text_copy(report->cause, sizeof(report->cause), cause);
	process->fault = cause;
	end(process, ENDING_KILL);
}

static void
take_reply(struct core_process *process)
{
	struct core_report *report = &process->channel->report;
	const int64_t work_before_ns = report->work_ns;

	process->reply_due_ns = 0;
	if (!shared_read_reply(process->shared, process->drawn, report,
			       process->sounds[process->heard])) {
		fail(process, "it sent a picture or a sound that makes no sense");
		return;
	}
	process->drawn = report->picture.pixels == process->shared->pictures[0];
	report->frames += process->asked.frame_count;
	report->commands_done += process->asked.command != CORE_NO_COMMAND;
	if (process->asked.frame_count > 0)
		process->usual_work_ns +=
			((report->work_ns - work_before_ns) / process->asked.frame_count -
			 process->usual_work_ns) /
			SMOOTHING_FRAMES;
}

/* A core that shuts its doorbell is probably dying, and the job will say of what. */
static void
check_doorbell(struct core_process *process)
{
	char ring;

	if (!process->reply_due_ns)
		return;

	const ssize_t size = recv(process->doorbell, &ring, 1, MSG_DONTWAIT);

	process->silenced = size == 0 || (size < 0 && errno != EAGAIN);
	if (size > 0)
		take_reply(process);
	else if (clock_now_ns() > process->reply_due_ns)
		fail(process, "it hung");
}

void
core_process_deliver(struct core_process *process)
{
	struct core_report *report = &process->channel->report;
	const bool over = job_collect(&process->job);
	const enum progress progress = process->progress;

	if (!is_current(process))
		return;
	report->described = progress >= PROGRESS_DESCRIBED;
	report->arcade = report->described && process->brief.info.arcade;
	if (over) {
		report->state = process->cause[0] ? CORE_FAILED : CORE_FINISHED;
		text_copy(report->cause, sizeof(report->cause), process->cause);
		process->reply_due_ns = 0;
	} else if (progress == PROGRESS_LOADED) {
		report->state = CORE_READY;
		report->options = &process->options;
		check_doorbell(process);
	}
}

static void
send_request(struct core_process *process)
{
	struct core_channel *channel = process->channel;
	struct core_request *request = &channel->request;
	struct shared *shared;

	if (process->reply_due_ns || channel->report.state != CORE_READY ||
	    (request->frame_count == 0 && request->command == CORE_NO_COMMAND))
		return;
	shared = process->shared;
	shared->request = process->asked = *request;
	shared->picture_to_draw = process->drawn;
	shared->has_choices = process->choices_revision != channel->choices_revision;
	if (process->choices_revision != channel->choices_revision)
		memcpy(shared->choices, channel->order.choices, sizeof(shared->choices));
	process->choices_revision = channel->choices_revision;
	process->reply_due_ns =
		clock_now_ns() + NS_PER_SECOND * (process->played && !request->command
							  ? FRAME_PATIENCE_SECONDS
							  : DISK_PATIENCE_SECONDS);
	process->played = true;
	request->frame_count = 0;
	request->command = CORE_NO_COMMAND;
	send(process->doorbell, "", 1, MSG_NOSIGNAL | MSG_DONTWAIT);
}

static void
begin(struct core_process *process)
{
	process->serial = process->channel->serial;
	process->choices_revision = process->channel->choices_revision;
	process->brief.order = process->channel->order;
	process->played = process->silenced = false;
	process->reply_due_ns = process->usual_work_ns = 0;
	process->progress = PROGRESS_NONE;
	process->ending = ENDING_NONE;
	process->fault = nullptr;
	job_begin(&process->job);
}

void
core_process_obey(struct core_process *process)
{
	if (is_current(process))
		send_request(process);
	else if (!job_is_idle(&process->job))
		dismiss(process);
	else if (process->channel->wanted && process->serial != process->channel->serial)
		begin(process);
}

/* The tick's sound is still to be played, so the next goes into the other buffer. */
void
core_process_clear_sound(struct core_process *process)
{
	process->channel->report.sound.frames = 0;
	process->heard = !process->heard;
}

static bool
is_answering(const struct core_process *process)
{
	return process->reply_due_ns && !process->silenced;
}

enum core_wait
core_process_await(struct core_process *process, int64_t deadline_ns)
{
	struct pollfd polled = { .events = POLLIN };

	if (!is_answering(process) ||
	    process->usual_work_ns > process->channel->report.period_ns / 2)
		return CORE_NOT_AWAITED;
	do {
		const struct timespec left = clock_until(deadline_ns);

		polled.fd = process->doorbell;
		ppoll(&polled, 1, &left, nullptr);
		check_doorbell(process);
		core_process_obey(process);
	} while (is_answering(process) && clock_now_ns() < deadline_ns);
	return is_answering(process) ? CORE_LATE : CORE_CAME;
}

static bool
is_settled(const struct core_process *process)
{
	if (!is_current(process))
		return job_is_idle(&process->job);
	return process->channel->report.state == CORE_READY && !process->reply_due_ns;
}

void
core_process_drain(struct core_process *process)
{
	for (;;) {
		if (is_answering(process))
			is_readable(process->doorbell, POLL_MS);
		core_process_deliver(process);
		core_process_obey(process);
		if (is_settled(process))
			return;
		if (!is_answering(process))
			usleep(DRAIN_POLL_US);
	}
}
