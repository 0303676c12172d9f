#include "host/sensors.h"

#include <glob.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/statvfs.h>
#include <sys/utsname.h>
#include <time.h>
#include <unistd.h>

#include "base/mailbox.h"
#include "base/worker.h"
#include "helper/request.h"

/* The Pi's driver holds an under-voltage alarm for two seconds. */
#define INTERVAL_MS 2000
#define TEMPERATURE "/sys/class/thermal/thermal_zone0/temp"
#define UNDER_VOLTAGE "/sys/bus/platform/devices/raspberrypi-hwmon/hwmon/hwmon*/in0_lcrit_alarm"
#define NETWORK_TIME_MARK "/run/systemd/timesync/synchronized"
#define CLOCK_CHIP "/sys/class/rtc/rtc0/since_epoch"
constexpr int64_t CLOCK_CHIP_SLACK_SECONDS = 120;

struct sensors {
	struct worker *worker;
	struct mailbox *readings; /* of struct sensor_readings */
	char folder[PATH_MAX];
};

bool
sensors_read_line(const char *pattern, char *line, size_t size)
{
	glob_t found;
	FILE *file =
		glob(pattern, 0, nullptr, &found) == 0 ? fopen(found.gl_pathv[0], "re") : nullptr;

	globfree(&found);
	if (!file)
		return false;
	if (!fgets(line, (int)size, file))
		line[0] = '\0';
	line[strcspn(line, "\n")] = '\0';
	fclose(file);
	return true;
}

void
sensors_name_board(char *name, size_t size)
{
	char model[64] = "no Raspberry Pi";
	struct utsname system = {};

	sensors_read_line("/proc/device-tree/model", model, sizeof(model));
	uname(&system);
	snprintf(name, size, "%s, Linux %.40s %.12s", model, system.release, system.machine);
}

static int64_t
read_number(const char *pattern)
{
	char line[32];

	return sensors_read_line(pattern, line, sizeof(line)) ? strtoll(line, nullptr, 10) : 0;
}

/*
 * A clock chip counts only if the system follows it: one with no battery starts from zero, and the
 * system then takes the time of its last shutdown.
 */
static bool
knows_time(void)
{
	return access(NETWORK_TIME_MARK, F_OK) == 0 || access(HELPER_CLOCK_MARK, F_OK) == 0 ||
	       llabs(read_number(CLOCK_CHIP) - time(nullptr)) <= CLOCK_CHIP_SLACK_SECONDS;
}

struct sensor_readings
sensors_read(const char *folder)
{
	struct statvfs disk;

	return (struct sensor_readings){
		.temperature_millicelsius = (int32_t)read_number(TEMPERATURE),
		.under_voltage = read_number(UNDER_VOLTAGE) != 0,
		.time_unknown = !knows_time(),
		.free_disk_bytes = statvfs(folder, &disk) == 0 ? disk.f_bavail * disk.f_frsize : 0,
	};
}

static void
take_readings(struct worker *worker, void *context)
{
	struct sensors *sensors = context;

	do {
		const struct sensor_readings readings = sensors_read(sensors->folder);

		mailbox_put(sensors->readings, &readings);
		/* A restore may change /etc/localtime after the cabinet has started. */
		tzset();
	} while (worker_sleep(worker, nullptr, 0, INTERVAL_MS));
}

struct sensors *
sensors_start(const char *folder)
{
	struct sensors *sensors = calloc(1, sizeof(*sensors));

	if (!sensors)
		return nullptr;
	snprintf(sensors->folder, sizeof(sensors->folder), "%s", folder);
	sensors->readings = mailbox_create(sizeof(struct sensor_readings));
	if (sensors->readings) {
		/* Before the first tick, or a wrong clock could give a free hour for a moment. */
		mailbox_put(sensors->readings, &(struct sensor_readings){ .time_unknown = true });
		sensors->worker = worker_start(SENSORS_THREAD_NAME, take_readings, sensors);
	}
	if (sensors->worker)
		return sensors;
	sensors_stop(sensors);
	return nullptr;
}

void
sensors_stop(struct sensors *sensors)
{
	if (!sensors)
		return;
	worker_stop(sensors->worker);
	mailbox_destroy(sensors->readings);
	free(sensors);
}

struct sensor_readings
sensors_latest(struct sensors *sensors)
{
	return *(const struct sensor_readings *)mailbox_latest(sensors->readings);
}
