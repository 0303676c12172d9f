#include "launch/child.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/fault.h"
#include "launch/line_ends.h"

#define KILL_AFTER_US (LAUNCH_SAVE_SECONDS * 1000000)
/* A process that is stuck in a driver outlives SIGKILL. */
#define GIVE_UP_AFTER_US (KILL_AFTER_US + 500000)
/* An emulator on a small board takes some seconds to find that a ROM is bad. */
#define FAILED_START_US (LAUNCH_START_SECONDS * INT64_C(1000000))
#define EXIT_CANNOT_RUN 127

/* What the child writes to its parent if it cannot become the program. */
struct exec_failure {
	bool at_directory;
	int error;
};

struct process {
	pid_t parent, group, session;
	uint64_t birth;
};

struct launch_report
launch_failure(const char *format, ...)
{
	struct launch_report report = { .state = LAUNCH_FAILED };
	va_list values;

	va_start(values, format);
	vsnprintf(report.cause, sizeof(report.cause), format, values);
	va_end(values);
	return report;
}

static bool
read_process(pid_t pid, struct process *process)
{
	enum {
		PARENT = 4,
		GROUP,
		SESSION,
		START_TIME = 22
	}; /* as proc(5) numbers them */
	char text[512];
	uint64_t fields[START_TIME + 1];

	snprintf(text, sizeof(text), "/proc/%d/stat", pid);

	const int fd = open(text, O_RDONLY | O_CLOEXEC);

	if (fd < 0)
		return false;

	const ssize_t length = read(fd, text, sizeof(text) - 1);

	close(fd);
	text[length > 0 ? length : 0] = '\0';

	char *at = strrchr(text, ')');

	if (!at)
		return false;
	at += strlen(") S");
	for (int32_t field = PARENT; field <= START_TIME; field++)
		fields[field] = strtoull(at, &at, 10);
	*process = (struct process){ (pid_t)fields[PARENT], (pid_t)fields[GROUP],
				     (pid_t)fields[SESSION], fields[START_TIME] };
	return true;
}

/* Runs between fork and exec, so it makes system calls alone. */
[[noreturn]] static void
become_program(char **words, char **variables, const char *directory, int report_fd)
{
	struct exec_failure failure = {};
	sigset_t none;

	setsid();
	prctl(PR_SET_PDEATHSIG, SIGKILL);
	prctl(PR_SET_THP_DISABLE, 0, 0, 0, 0);
	for (int number = 1; number < NSIG; number++)
		signal(number, SIG_DFL);
	sigemptyset(&none);
	sigprocmask(SIG_SETMASK, &none, nullptr);
	dup2(open("/dev/null", O_RDONLY | O_CLOEXEC), STDIN_FILENO);
	dup2(STDERR_FILENO, STDOUT_FILENO);
	close_range(STDERR_FILENO + 1, ~0u, CLOSE_RANGE_CLOEXEC);
	failure.at_directory = directory[0] && chdir(directory) < 0;
	if (!failure.at_directory)
		execvpe(words[0], words, variables);
	failure.error = errno;
	_exit(write(report_fd, &failure, sizeof(failure)) < 0 ? EXIT_FAILURE : EXIT_CANNOT_RUN);
}

static struct launch_report
await_exec(struct child *child, const struct command_line *line, int report_fd)
{
	struct exec_failure failure;
	struct process process;

	if (read(report_fd, &failure, sizeof(failure)) != sizeof(failure)) {
		child->birth = read_process(child->pid, &process) ? process.birth : UINT64_MAX;
		return (struct launch_report){ .state = LAUNCH_RUNNING };
	}
	waitpid(child->pid, nullptr, 0);
	return launch_failure(failure.at_directory ? FAULT("cannot enter %.160s: %s")
						   : FAULT("cannot run %.160s: %s"),
			      failure.at_directory ? line->directory : line->words,
			      strerror(failure.error));
}

static struct launch_report
spawn(struct child *child, struct command_line *line)
{
	char *words[COMMAND_LINE_MAX_WORDS + 1] = { line->words };
	int reports[2];

	for (int32_t i = 1; i < line->count; i++)
		words[i] = strchr(words[i - 1], '\0') + 1;
	if (pipe2(reports, O_CLOEXEC) < 0)
		return launch_failure("cannot make a pipe: %s", strerror(errno));
	/* Its orphans then become our children, where they can be found. */
	prctl(PR_SET_CHILD_SUBREAPER, 1);
	signal(SIGCHLD, SIG_DFL);
	child->game = child->pid = fork();
	if (child->pid == 0)
		become_program(words, child->environment.variables, line->directory, reports[1]);

	const int error = errno;

	close(reports[1]);

	const struct launch_report report =
		child->pid < 0 ? launch_failure("cannot start a process: %s", strerror(error))
			       : await_exec(child, line, reports[0]);

	close(reports[0]);
	return report;
}

struct launch_report
child_start(struct child *child, struct command_line *line)
{
	struct launch_report report = { .state = LAUNCH_FAILED };

	if (line_ends_are_wrong(line, report.cause, sizeof(report.cause)))
		return report;
	*child = (struct child){ .started_us = clock_now_us(), .outcome.state = LAUNCH_FINISHED };
	report = environment_open(&child->environment, line)
			 ? spawn(child, line)
			 : launch_failure("cannot set its volume: %s", strerror(errno));
	if (launch_is_over(report.state))
		environment_close(&child->environment);
	return report;
}

void
child_end(struct child *child)
{
	if (child->ending_us)
		return;
	child->ending_us = clock_now_us();
	kill(-child->pid, SIGTERM);
	kill(-child->pid, SIGCONT);
	if (!child->reaped && getpgid(child->game) != child->pid)
		kill(child->game, SIGTERM);
}

static struct launch_report
judge_exit(const struct child *child, int status)
{
	const uint64_t run_us = clock_now_us() - child->started_us;

	if (status == 0)
		return (struct launch_report){ .state = LAUNCH_FINISHED,
					       .seconds = (int32_t)(run_us / 1000000) };

	struct launch_report report =
		WIFSIGNALED(status)
			? launch_failure("it crashed: %s", strsignal(WTERMSIG(status)))
			: launch_failure("it stopped with error %d", WEXITSTATUS(status));

	if (run_us > FAILED_START_US)
		report.state = LAUNCH_CRASHED;
	return report;
}

/* A shell may have left us children of its own: those are older, or share our session. */
static bool
is_orphan(const struct child *child, pid_t pid, struct process *process)
{
	return pid > 0 && read_process(pid, process) && process->parent == getpid() &&
	       process->session != getsid(0) && process->birth >= child->birth;
}

/* Signals each orphan, and returns one of them, or 0. The next call finds their children. */
static pid_t
signal_orphans(const struct child *child, int number)
{
	siginfo_t any;
	struct process process;
	pid_t found = 0;

	if (waitid(P_ALL, 0, &any, WEXITED | WNOHANG | WNOWAIT) < 0)
		return 0;

	DIR *processes = opendir("/proc");

	if (!processes)
		return 0;
	for (const struct dirent *entry; (entry = readdir(processes));) {
		const pid_t pid = (pid_t)strtol(entry->d_name, nullptr, 10);

		if (!is_orphan(child, pid, &process))
			continue;
		found = pid;
		/* Its group has had SIGTERM; a second would cut short an emulator's saving. */
		if (number == SIGKILL || process.group != child->pid)
			kill(pid, number);
		if (number != 0)
			waitpid(pid, nullptr, WNOHANG);
	}
	closedir(processes);
	return found;
}

/*
 * What a wrapper leaves behind as it starts is the game, and is followed to its end. What a game
 * leaves behind after it has been played is only its helpers.
 */
static void
take_exit(struct child *child, int status)
{
	const bool wrapped =
		child->game != child->pid || clock_now_us() - child->started_us <= FAILED_START_US;

	if (!child->ending_us) {
		child->game = status == 0 && wrapped ? signal_orphans(child, 0) : 0;
		if (child->game)
			return;
		child->outcome = judge_exit(child, status);
	}
	child->reaped = true;
	child_end(child);
}

struct launch_report
child_poll(struct child *child)
{
	static const struct launch_report running = { .state = LAUNCH_RUNNING };
	int status;

	if (!child->reaped && waitpid(child->game, &status, WNOHANG) == child->game)
		take_exit(child, status);
	if (!child->ending_us)
		return running;

	const uint64_t waited_us = clock_now_us() - child->ending_us;
	const bool overdue = waited_us >= KILL_AFTER_US;

	if (overdue)
		kill(-child->pid, SIGKILL);
	if (overdue && !child->reaped)
		kill(child->game, SIGKILL);

	const bool gone = child->reaped && !signal_orphans(child, overdue ? SIGKILL : SIGTERM);

	if (!gone && waited_us < GIVE_UP_AFTER_US)
		return running;
	environment_close(&child->environment);
	return child->outcome;
}
