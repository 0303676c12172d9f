#include "host/service_state.h"

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <systemd/sd-bus.h>
#include <systemd/sd-daemon.h>

#include "host/sensors.h"

#define SYSTEMD "org.freedesktop.systemd1"
#define UNIT_PATH "/org/freedesktop/systemd1/unit/flipcade_2eservice"

static void
read_property(sd_bus *bus, const char *interface, const char *name, char *text, size_t size)
{
	char *value = nullptr;

	if (sd_bus_get_property_string(bus, SYSTEMD, UNIT_PATH, interface, name, nullptr, &value) >=
	    0)
		snprintf(text, size, "%s", value);
	free(value);
}

/* Every command's process is called flipcade, but only a running cabinet has a sensors thread. */
static pid_t
find_cabinet_process(void)
{
	glob_t names;
	pid_t found = 0;

	if (glob("/proc/[0-9]*/task/*/comm", GLOB_NOSORT, nullptr, &names) != 0)
		return 0;
	for (size_t i = 0; i < names.gl_pathc && !found; i++) {
		char name[32];

		if (sensors_read_line(names.gl_pathv[i], name, sizeof(name)) &&
		    strcmp(name, SENSORS_THREAD_NAME) == 0)
			found = (pid_t)strtol(names.gl_pathv[i] + strlen("/proc/"), nullptr, 10);
	}
	globfree(&names);
	return found;
}

struct service_state
service_state_read(void)
{
	struct service_state state = { .pid = find_cabinet_process() };
	sd_bus *bus = nullptr;

	if (sd_booted() <= 0 || sd_bus_open_system(&bus) < 0)
		return state;
	read_property(bus, SYSTEMD ".Unit", "ActiveState", state.active, sizeof(state.active));
	read_property(bus, SYSTEMD ".Unit", "UnitFileState", state.enabled, sizeof(state.enabled));
	if (strcmp(state.active, "active") == 0)
		read_property(bus, SYSTEMD ".Service", "StatusText", state.status,
			      sizeof(state.status));
	sd_bus_flush_close_unref(bus);
	return state;
}
