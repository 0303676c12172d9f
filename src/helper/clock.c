/* Sets the clock and the time zone. Without privileges it only checks the request. */
#include <errno.h>
#include <fcntl.h>
#include <linux/rtc.h>
#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "helper/tasks.h"
#include "helper/tree.h"

#define ZONES "/usr/share/zoneinfo/"
#define ZONE_LINK "/etc/localtime"
#define ZONE_DRAFT "/etc/.localtime.new"
/* With no clock chip, a boot starts from this file's time. */
#define SAVED_CLOCK "/var/lib/systemd/timesync/clock"

static bool
set_clock_chip(time_t seconds)
{
	TREE_CLOSES const int chip = open("/dev/rtc0", O_RDONLY | O_CLOEXEC);
	struct tm utc;

	if (chip < 0)
		return errno == ENOENT;
	gmtime_r(&seconds, &utc);
	return ioctl(chip, RTC_SET_TIME,
		     &(struct rtc_time){ .tm_sec = utc.tm_sec,
					 .tm_min = utc.tm_min,
					 .tm_hour = utc.tm_hour,
					 .tm_mday = utc.tm_mday,
					 .tm_mon = utc.tm_mon,
					 .tm_year = utc.tm_year }) == 0;
}

struct helper_reply
task_set_clock(const struct task *task)
{
	const time_t seconds = (time_t)task->request->number;

	if (seconds != task->request->number)
		return helper_reply(HELPER_REFUSED, "this system's clock ends in 2038");
	if (!task->places->privileged)
		return (struct helper_reply){};
	if (clock_settime(CLOCK_REALTIME, &(struct timespec){ .tv_sec = seconds }) != 0)
		return helper_reply_errno("the clock");
	utimensat(AT_FDCWD, SAVED_CLOCK, nullptr, AT_SYMLINK_NOFOLLOW);

	TREE_CLOSES const int mark = open(HELPER_CLOCK_MARK, O_WRONLY | O_CREAT | O_CLOEXEC, 0644);

	if (mark < 0)
		return helper_reply_errno(HELPER_CLOCK_MARK);
	return set_clock_chip(seconds) ? (struct helper_reply){} : helper_reply_errno("/dev/rtc0");
}

static bool
is_zone(const char *path)
{
	TREE_CLOSES const int file = open(path, O_RDONLY | O_CLOEXEC);
	char magic[4];

	return file >= 0 && read(file, magic, sizeof(magic)) == sizeof(magic) &&
	       memcmp(magic, "TZif", sizeof(magic)) == 0;
}

struct helper_reply
task_set_zone(const struct task *task)
{
	char path[sizeof(ZONES) + HELPER_NAME_SIZE];
	struct writable etc;

	snprintf(path, sizeof(path), ZONES "%s", task->request->name);
	if (!is_zone(path))
		return helper_reply(HELPER_REFUSED, "there is no time zone %s",
				    task->request->name);
	if (!task->places->privileged)
		return (struct helper_reply){};
	unlink(ZONE_DRAFT);

	const bool good = writable_begin(&etc, task->places, "/etc", false) &&
			  symlink(path, ZONE_DRAFT) == 0 && rename(ZONE_DRAFT, ZONE_LINK) == 0;

	return writable_end(&etc, good ? (struct helper_reply){} : helper_reply_errno(ZONE_LINK));
}
