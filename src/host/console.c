#include "host/console.h"

#include <linux/kd.h>
#include <linux/vt.h>
#include <signal.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <sys/sysmacros.h>
#include <termios.h>
#include <unistd.h>

#include "base/maths.h"

#define CONSOLE STDIN_FILENO
#define LOGIN_CONSOLE 1

/* Global, for the signal handler. */
static struct {
	bool taken, switched;
	int key_mode;
} console;

static void
restore_modes(void)
{
	tcflush(CONSOLE, TCIFLUSH);
	ioctl(CONSOLE, KDSKBMODE, console.key_mode);
	ioctl(CONSOLE, KDSETMODE, KD_TEXT);
}

static void
restore_and_die(int number)
{
	restore_modes();
	raise(number);
}

static void
restore_on_crash(void)
{
	static const int fatal[] = { SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGQUIT, SIGSEGV };
	const struct sigaction action = { .sa_handler = restore_and_die, .sa_flags = SA_RESETHAND };

	for (int32_t i = 0; i < COUNT_OF(fatal); i++)
		sigaction(fatal[i], &action, nullptr);
	/* Stopped, it would hold the screen and the keyboard with nobody reading them. */
	signal(SIGTSTP, SIG_IGN);
}

void
console_take(bool service)
{
	struct stat terminal;

	if (ioctl(CONSOLE, KDGKBMODE, &console.key_mode) < 0 || fstat(CONSOLE, &terminal) < 0)
		return;
	/* A cabinet that was killed leaves the keys off, which is no mode to go back to. */
	if (console.key_mode == K_OFF)
		console.key_mode = K_UNICODE;
	console.taken = ioctl(CONSOLE, KDSETMODE, KD_GRAPHICS) == 0;
	if (service)
		console.switched = ioctl(CONSOLE, VT_ACTIVATE, minor(terminal.st_rdev)) == 0;
	else if (console.taken)
		restore_on_crash();
}

void
console_mute_keys(void)
{
	if (console.taken)
		ioctl(CONSOLE, KDSKBMODE, K_OFF);
}

void
console_give_back(void)
{
	if (console.taken)
		restore_modes();
	if (console.switched)
		ioctl(CONSOLE, VT_ACTIVATE, LOGIN_CONSOLE);
	console.taken = console.switched = false;
}
