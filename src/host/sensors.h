/* What the board says of itself: heat, power, free disk and its clock. Reading them can be slow. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#define SENSORS_THREAD_NAME "cabinet-sensors"

struct sensor_readings {
	int32_t temperature_millicelsius; /* 0 if unknown */
	bool under_voltage;
	bool time_unknown;
	uint64_t free_disk_bytes;
};

/* Reads the first line of the first file that matches a glob. False if there is none. */
bool sensors_read_line(const char *pattern, char *line, size_t size);
/* The Pi's model, the kernel's release and the architecture. */
void sensors_name_board(char *name, size_t size);
/* `folder` names the disk. */
struct sensor_readings sensors_read(const char *folder);

struct sensors;

/* A thread that reads them every few seconds. Returns nullptr with errno set. */
struct sensors *sensors_start(const char *folder);
/* Takes nullptr too. */
void sensors_stop(struct sensors *sensors);
/* Never waits. */
struct sensor_readings sensors_latest(struct sensors *sensors);
