#include <errno.h>
#include <libgen.h>
#include <linux/magic.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/statfs.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include "audio/diagnosis.h"
#include "cli/command.h"
#include "config/config.h"
#include "host/hardware.h"
#include "host/input_options.h"
#include "host/priority.h"
#include "host/sensors.h"
#include "host/service_state.h"
#include "kms/report.h"
#include "store/store.h"

#define MEGABYTE UINT64_C(1000000)
#define LOW_DISK_BYTES (20 * MEGABYTE)
#define HOT_MILLICELSIUS 80000
#define SLOW_MOUSE_POLL_MS 8
#define MOUSE_POLL "/sys/module/usbhid/parameters/mousepoll"

struct doctor {
	int32_t problems;
	struct settings settings;
	struct service_state service;
	struct display_report display;
	struct input_options input_options;
	struct input_report devices[INPUT_DEVICES_MAX];
};

/* `cure` is nullptr where the message holds its own. */
[[gnu::format(printf, 3, 4)]] static void
problem(struct doctor *doctor, const char *cure, const char *format, ...)
{
	va_list values;

	doctor->problems++;
	va_start(values, format);
	fputs("  PROBLEM: ", stdout);
	vprintf(format, values);
	va_end(values);
	putchar('\n');
	if (cure)
		printf("  Cure: %s\n", cure);
}

static void
examine_priority(struct doctor *doctor, pid_t cabinet)
{
	const bool real_time = priority_has_real_time(cabinet);
	const bool locked = priority_has_locked_memory(cabinet);

	printf("  real-time priority: %s\n", real_time ? "granted" : "refused");
	printf("  locked memory: %s\n", locked ? "granted" : "refused");
	if (!real_time)
		problem(doctor, "run it as the service, which needs LimitRTPRIO=50",
			"other programs can make the picture stutter and the sound break up");
	if (!locked)
		problem(doctor, "run it as the service, which needs LimitMEMLOCK=infinity",
			"a frame can be held up while code is read from the card");
}

static void
examine_cabinet(struct doctor *doctor, const struct cli_arguments *arguments)
{
	const struct service_state *service = &doctor->service;
	struct config *config = config_peek(arguments->config, arguments->data, &doctor->settings);

	puts("Cabinet\n  flipcade " FLIPCADE_VERSION);
	doctor->service = service_state_read();
	printf("  %s\n", service->pid ? "running" : "not running");
	if (service->enabled[0])
		printf("  service: %s, %s at boot\n", service->active, service->enabled);
	if (service->status[0])
		printf("  %s\n", service->status);
	if (service->pid)
		examine_priority(doctor, service->pid);
	if (strcmp(service->active, "failed") == 0 || strcmp(service->active, "activating") == 0)
		problem(doctor, "`journalctl -u flipcade` says why", "the service has not started");
	for (int32_t i = 0; config_problem(config, i); i++)
		problem(doctor, "correct that, then `sudo systemctl reload flipcade`", "%s",
			config_problem(config, i));

	char money[CONFIG_MONEY_PROBLEM_SIZE];

	if (config_money_problem(&doctor->settings, money, sizeof(money)))
		problem(doctor, "correct that, then `sudo systemctl reload flipcade`", "%s", money);
	config_free(config);
}

static void
examine_display(struct doctor *doctor)
{
	const struct display_options options = hardware_display_options(&doctor->settings);
	const struct display_info *info = &doctor->display.info;

	puts("Display");
	display_report(&doctor->display, &options);
	for (int32_t i = 0; i < doctor->display.connector_count; i++) {
		const struct display_report_connector *connector = &doctor->display.connectors[i];

		printf("  %s of %s (%s): %s, %d modes\n", connector->name, connector->card,
		       connector->driver, connector->state, connector->modes);
	}
	if (info->connector[0])
		printf("  chosen: %s, %s, a %dx%d canvas turned %d degrees\n  scaling: %s, %dx%d\n",
		       info->connector, info->mode, info->geometry.canvas_width,
		       info->geometry.canvas_height, info->geometry.rotation,
		       display_scaling_name(info->scaling), info->geometry.factor_x,
		       info->geometry.factor_y);
	if (info->status == DISPLAY_BUSY && doctor->service.pid &&
	    !strstr(doctor->service.status, "display=busy"))
		puts("  the running cabinet holds it");
	else if (info->problem[0])
		problem(doctor, nullptr, "%s", info->problem);
}

static void
print_device(const struct input_report *device)
{
	printf("  %s: %s", device->node, device->device.name);
	if (device->device.port[0])
		printf(" on %s", device->device.port);
	printf(": %s", device->error ? strerror(device->error) : device->kind);
	if (device->seat >= 0)
		printf(", player %d", device->seat + 1);
	printf("%s%s\n", device->coin ? ", coins" : "", device->service ? ", service" : "");
}

/* The Pi's kernel holds -1 here, and then polls at 62.5 Hz whatever the device asks for. */
static bool
polls_mice_slowly(void)
{
	char line[32];

	return sensors_read_line(MOUSE_POLL, line, sizeof(line)) &&
	       strtoul(line, nullptr, 10) > SLOW_MOUSE_POLL_MS;
}

static void
examine_controls(struct doctor *doctor)
{
	bool used = false, denied = false, coin = false, usb_pointer = false;

	puts("Controls");
	input_options_from_settings(&doctor->input_options, &doctor->settings);

	const int32_t count = input_survey(&doctor->input_options, doctor->devices);

	for (int32_t i = 0; i < count; i++) {
		const struct input_report *device = &doctor->devices[i];

		print_device(device);
		used |= device->used;
		denied |= device->error == EACCES;
		coin |= device->coin;
		usb_pointer |= device->usb_pointer;
	}
	if (denied)
		problem(doctor, "`sudo usermod -aG input $USER`, then log in again",
			"this user may not read the controls");
	else if (!used)
		problem(doctor, "plug in a stick, a pad, a keyboard or a touch screen",
			"there are no controls");
	else if (!coin && doctor->settings.coins.mode == COINS_COIN)
		problem(doctor, "map coin1 in the service menu or under [controls]",
			"games cost credits, but no control takes a coin");
	if (usb_pointer && polls_mice_slowly())
		problem(doctor, "add usbhid.mousepoll=0 to the line in /boot/firmware/cmdline.txt",
			"spinners and trackballs are polled slowly, so they lag and jump");
}

static void
examine_sound(struct doctor *doctor)
{
	const char *connector = doctor->display.info.connector;
	struct audio_diagnosis diagnosis;

	puts("Sound");
	audio_diagnose(doctor->settings.audio.device, connector[0] ? connector : nullptr,
		       &diagnosis);
	for (int32_t i = 0; i < diagnosis.line_count; i++)
		printf("  %s\n", diagnosis.lines[i]);
	if (diagnosis.problem[0])
		problem(doctor, diagnosis.cure, "%s", diagnosis.problem);
}

static void
examine_disk(struct doctor *doctor, const char *folder, uint64_t free_bytes)
{
	struct statfs disk;

	if (statfs(folder, &disk) < 0)
		return;
	printf("  %llu MB free\n", (unsigned long long)(free_bytes / MEGABYTE));
	if (disk.f_type == OVERLAYFS_SUPER_MAGIC || disk.f_type == TMPFS_MAGIC)
		problem(doctor,
			"mount a partition of its own there; under a read-only root, "
			"also boot with overlayroot=tmpfs:recurse=0",
			"the data is on a volatile overlay: scores and credits vanish at reboot");
	else if (disk.f_type == MSDOS_SUPER_MAGIC)
		problem(doctor, "keep the data on an ext4 partition",
			"the data is on FAT, which a power cut can damage");
	else if (disk.f_flags & ST_RDONLY)
		problem(doctor,
			"remount it read-write; if it went read-only by itself, replace the card",
			"the disk is read-only, so nothing is saved");
	else if (free_bytes < LOW_DISK_BYTES)
		problem(doctor, "free some space, as with `sudo journalctl --vacuum-size=10M`",
			"the disk is nearly full");
}

static void
examine_store(struct doctor *doctor, const char *folder)
{
	char error[256];
	struct store *store = store_open(folder, STORE_READ, error, sizeof(error));

	if (!store) {
		problem(doctor, nullptr, "%s", error);
		return;
	}
	if (store_notice(store))
		problem(doctor, nullptr, "%s", store_notice(store));
	store_close(store);
}

static void
examine_board(struct doctor *doctor, const struct sensor_readings *readings)
{
	char model[128];

	sensors_name_board(model, sizeof(model));
	printf("Board\n  %s\n", model);
	if (readings->temperature_millicelsius)
		printf("  %d degrees Celsius\n", readings->temperature_millicelsius / 1000);
	if (readings->temperature_millicelsius >= HOT_MILLICELSIUS)
		problem(doctor, "fit a heat sink, or give the cabinet a vent",
			"the processor is hot enough to slow itself down");
	if (readings->under_voltage)
		problem(doctor, "use a 5.1 V supply of the board's rating and a short, thick cable",
			"under-voltage, which slows the processor and can damage the card");
}

static void
examine_storage_and_board(struct doctor *doctor, const char *data)
{
	char folder[STORE_PATH_SIZE];
	char *existing = folder;

	store_folder(folder, data, STORE_READ);
	printf("Storage\n  %s\n", folder);
	if (access(folder, R_OK) == 0)
		examine_store(doctor, folder);
	else if (errno == EACCES)
		puts("  it is private; `sudo flipcade doctor` also checks what is saved there");
	else
		puts("  nothing is saved there yet");
	while (access(existing, F_OK) != 0 && strcmp(existing, ".") != 0)
		existing = dirname(existing);

	const struct sensor_readings readings = sensors_read(existing);

	examine_disk(doctor, existing, readings.free_disk_bytes);
	examine_board(doctor, &readings);
}

static enum cli_status
run(const struct cli_arguments *arguments)
{
	static struct doctor doctor;

	examine_cabinet(&doctor, arguments);
	examine_display(&doctor);
	examine_controls(&doctor);
	examine_sound(&doctor);
	examine_storage_and_board(&doctor, arguments->data);
	if (doctor.problems == 0) {
		puts("\nNo problems found.");
		return CLI_OK;
	}
	printf("\n%d problem%s found.\n", doctor.problems, doctor.problems == 1 ? "" : "s");
	return CLI_FAILED;
}

const struct command doctor_command = {
	.name = "doctor",
	.summary =
		"Report the display, controls, sound and storage, with the cure for each problem",
	.details = "It works while the cabinet runs, and exits with 1 if it finds a problem.",
	.run = run,
};
