#include "cores/supervisor.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/clock.h"
#include "cores/child/runner.h"

struct descriptors {
	int memory, doorbell;
};

union attachment {
	struct cmsghdr header;
	char bytes[CMSG_SPACE(sizeof(struct descriptors))];
};

bool
supervisor_send(int connection, const struct core_brief *brief, int memory, int doorbell)
{
	struct core_brief copy = *brief;
	union attachment attachment = { { .cmsg_len = CMSG_LEN(sizeof(struct descriptors)),
					  .cmsg_level = SOL_SOCKET,
					  .cmsg_type = SCM_RIGHTS } };
	const struct msghdr message = { .msg_iov = &(struct iovec){ &copy, sizeof(copy) },
					.msg_iovlen = 1,
					.msg_control = &attachment,
					.msg_controllen = sizeof(attachment) };

	memcpy(attachment.bytes + CMSG_LEN(0), &(struct descriptors){ memory, doorbell },
	       sizeof(struct descriptors));
	return sendmsg(connection, &message, MSG_NOSIGNAL | MSG_DONTWAIT) >= 0;
}

static bool
receive(int connection, struct core_brief *brief, struct descriptors *descriptors)
{
	union attachment attachment = {};
	struct msghdr message = { .msg_iov = &(struct iovec){ brief, sizeof(*brief) },
				  .msg_iovlen = 1,
				  .msg_control = &attachment,
				  .msg_controllen = sizeof(attachment) };

	errno = EPROTO;
	if (recvmsg(connection, &message, MSG_TRUNC | MSG_CMSG_CLOEXEC) != sizeof(*brief) ||
	    attachment.header.cmsg_len != CMSG_LEN(sizeof(*descriptors)))
		return false;
	memcpy(descriptors, attachment.bytes + CMSG_LEN(0), sizeof(*descriptors));
	return true;
}

bool
supervisor_make_folder(char path[static CORE_PATH_SIZE])
{
	const char *temporary = getenv("TMPDIR");

	snprintf(path, CORE_PATH_SIZE, "%s/flipcade-core-XXXXXX", temporary ? temporary : "/tmp");
	return mkdtemp(path) != nullptr;
}

static int
remove_entry(const char *path, const struct stat *, int, struct FTW *)
{
	remove(path);
	return 0;
}

void
supervisor_remove_folder(const char *path)
{
	nftw(path, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

[[noreturn]] static void
become_core(const struct core_brief *brief, struct descriptors descriptors, const char *scratch)
{
	sigset_t none;

	setpgid(0, 0);
	prctl(PR_SET_PDEATHSIG, SIGKILL);
	prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
	prctl(PR_SET_NAME, "libretro-core");
	setrlimit(RLIMIT_CORE, &(struct rlimit){});
	for (int number = 1; number < NSIG; number++)
		signal(number, number == SIGXFSZ ? SIG_IGN : SIG_DFL);
	sigemptyset(&none);
	sigprocmask(SIG_SETMASK, &none, nullptr);
	dup2(open("/dev/null", O_RDONLY | O_CLOEXEC), STDIN_FILENO);
	dup2(STDERR_FILENO, STDOUT_FILENO);
	runner_run(brief, descriptors.memory, descriptors.doorbell, scratch);
}

static bool
has_exited(pid_t core, int signals)
{
	struct signalfd_siginfo news;
	siginfo_t status = {};

	while (read(signals, &news, sizeof(news)) > 0)
		continue;
	/* It is left unreaped, so that the number of its group stays its own. */
	return waitid(P_PID, core, &status, WEXITED | WNOHANG | WNOWAIT) < 0 || status.si_pid;
}

/* Returns once the core has exited, or must be killed. */
static void
watch(pid_t core, int connection, int signals)
{
	struct pollfd polled[] = { { .fd = signals, .events = POLLIN },
				   { .fd = connection, .events = POLLIN } };
	struct timespec left;
	int64_t deadline_ns = 0;
	char order;

	while (!has_exited(core, signals)) {
		left = clock_until(deadline_ns);
		if (ppoll(polled, deadline_ns ? 1 : 2, deadline_ns ? &left : nullptr, nullptr) == 0)
			return;
		if (deadline_ns || !polled[1].revents)
			continue;
		if (recv(connection, &order, 1, 0) > 0)
			return;
		deadline_ns = clock_now_ns() + SUPERVISOR_GRACE_MS * NS_PER_MS;
	}
}

/* The connection is standard input. */
static bool
supervise(void)
{
	static struct core_brief brief;
	struct descriptors descriptors;
	char scratch[CORE_PATH_SIZE];
	sigset_t blocked;
	int status = 0;

	/* At a shutdown the core gets SIGTERM too, and must be left to save. */
	sigfillset(&blocked);
	sigprocmask(SIG_SETMASK, &blocked, nullptr);
	signal(SIGCHLD, SIG_DFL);
	if (!receive(STDIN_FILENO, &brief, &descriptors) || !supervisor_make_folder(scratch))
		return false;

	const pid_t core = fork();

	if (core == 0)
		become_core(&brief, descriptors, scratch);
	close(descriptors.memory);
	close(descriptors.doorbell);
	if (core > 0) {
		watch(core, STDIN_FILENO, signalfd(-1, &blocked, SFD_NONBLOCK));
		kill(core, SIGKILL);
		kill(-core, SIGKILL);
		waitpid(core, &status, 0);
	}
	supervisor_remove_folder(scratch);
	if (core > 0)
		send(STDIN_FILENO, &status, sizeof(status), MSG_NOSIGNAL);
	return core > 0;
}

/* Forking spares each game the start of a unit, and the loading of our libraries. */
static bool
listen_for_ever(int listener)
{
	signal(SIGCHLD, SIG_IGN);
	for (int connection; (connection = accept(listener, nullptr, nullptr)) >= 0;) {
		if (fork() == 0) {
			dup2(connection, STDIN_FILENO);
			close(connection);
			_exit(supervise() ? EXIT_SUCCESS : EXIT_FAILURE);
		}
		close(connection);
	}
	return false;
}

bool
supervisor_serve(void)
{
	int listens = 0;

	/* So that `killall -HUP flipcade` reloads the cabinet without ending the game. */
	prctl(PR_SET_NAME, "run-core");
	if (getsockopt(STDIN_FILENO, SOL_SOCKET, SO_ACCEPTCONN, &listens,
		       &(socklen_t){ sizeof(listens) }) < 0)
		return false;
	return listens ? listen_for_ever(STDIN_FILENO) : supervise();
}
