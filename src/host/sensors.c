#include "host/sensors.h"

#include <glob.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/statvfs.h>

#include "base/mailbox.h"
#include "base/worker.h"

/* The Pi's driver holds an under-voltage alarm for two seconds. */
#define INTERVAL_MS 2000
#define TEMPERATURE "/sys/class/thermal/thermal_zone0/temp"
#define UNDER_VOLTAGE "/sys/bus/platform/devices/raspberrypi-hwmon/hwmon/hwmon*/in0_lcrit_alarm"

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

static int32_t
read_number(const char *pattern)
{
	char line[32];

	return sensors_read_line(pattern, line, sizeof(line)) ? (int32_t)strtol(line, nullptr, 10)
							      : 0;
}

struct sensor_readings
sensors_read(const char *folder)
{
	struct statvfs disk;

	return (struct sensor_readings){
		.temperature_millicelsius = read_number(TEMPERATURE),
		.under_voltage = read_number(UNDER_VOLTAGE) != 0,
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
	if (sensors->readings)
		sensors->worker = worker_start(SENSORS_THREAD_NAME, take_readings, sensors);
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
