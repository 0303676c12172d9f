#include "host/signals.h"

#include <poll.h>
#include <signal.h>
#include <sys/signalfd.h>
#include <unistd.h>

#include "base/clock.h"

int
signals_open(void)
{
	sigset_t taken;

	/* A log that is piped to a reader who has left must not end the cabinet. */
	signal(SIGPIPE, SIG_IGN);
	sigemptyset(&taken);
	sigaddset(&taken, SIGHUP);
	sigaddset(&taken, SIGUSR1);
	sigaddset(&taken, SIGINT);
	sigaddset(&taken, SIGTERM);
	sigprocmask(SIG_BLOCK, &taken, nullptr);
	return signalfd(-1, &taken, SFD_CLOEXEC | SFD_NONBLOCK);
}

enum signal_wish
signals_sleep(int signals, int64_t wake_ns)
{
	const struct timespec left = clock_until(wake_ns);
	struct pollfd pending = { .fd = signals, .events = POLLIN };
	struct signalfd_siginfo info;

	if (ppoll(&pending, 1, &left, nullptr) <= 0 || read(signals, &info, sizeof(info)) < 0)
		return SIGNAL_NONE;
	if (info.ssi_signo == SIGUSR1)
		return SIGNAL_SELF_TEST;
	return info.ssi_signo == SIGHUP ? SIGNAL_RELOAD : SIGNAL_QUIT;
}
