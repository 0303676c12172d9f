#include "host/wiring.h"

#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <linux/gpio.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/mailbox.h"
#include "base/worker.h"

constexpr int RETRY_MS = 1000;
/* On every Pi, the chip of the 40-pin header has such a label. Its number varies. */
#define HEADER_LABEL "pinctrl-"

struct wishes {
	struct output_settings settings;
	uint32_t lines, meter_pulses;
};

struct line {
	char text[OUTPUT_TEXT_SIZE];
	struct output_line wired;
	int fd; /* or -1 */
	bool on, complained;
	int64_t retry_ns;
};

struct wiring {
	struct worker *worker;
	struct mailbox *wishes, *statuses;
	struct wishes last_set;

	/* The thread's. */
	struct line lines[OUTPUT_COUNT];
};

/* The header's chip, or on another computer the first. Returns -1 with errno set. */
static int
open_chip(void)
{
	glob_t chips;
	int chosen = -1, cause = ENODEV;

	glob("/dev/gpiochip*", 0, nullptr, &chips);
	for (size_t i = 0; i < chips.gl_pathc; i++) {
		const int chip = open(chips.gl_pathv[i], O_RDWR | O_CLOEXEC);
		struct gpiochip_info info = {};

		if (chip < 0) {
			/* It may be the header's, and the same number on another chip is another
			 * wire. */
			cause = errno;
			if (chosen >= 0)
				close(chosen);
			chosen = -1;
			break;
		}
		ioctl(chip, GPIO_GET_CHIPINFO_IOCTL, &info);

		const bool is_header = strncmp(info.label, HEADER_LABEL, strlen(HEADER_LABEL)) == 0;

		if (is_header && chosen >= 0)
			close(chosen);
		if (is_header || chosen < 0)
			chosen = chip;
		else
			close(chip);
		if (is_header)
			break;
	}
	globfree(&chips);
	errno = cause;
	return chosen;
}

/* The line starts at its level, so that opening it gives the meter no pulse. */
static int
open_gpio(int32_t number, bool high)
{
	struct gpio_v2_line_request request = {
		.offsets = { (uint32_t)number },
		.consumer = "flipcade",
		.config = { .flags = GPIO_V2_LINE_FLAG_OUTPUT,
			    .num_attrs = 1,
			    .attrs = { { .attr = { .id = GPIO_V2_LINE_ATTR_ID_OUTPUT_VALUES,
						   .values = high },
					 .mask = 1 } } },
		.num_lines = 1,
	};
	const int chip = open_chip();

	if (chip < 0)
		return -1;

	const bool granted = ioctl(chip, GPIO_V2_GET_LINE_IOCTL, &request) == 0;
	const int cause = errno;

	close(chip);
	errno = cause;
	return granted ? request.fd : -1;
}

static void
close_line(struct line *line)
{
	if (line->fd >= 0)
		close(line->fd);
	line->fd = -1;
}

static void
fail_line(struct line *line)
{
	if (!line->complained)
		fprintf(stderr, "flipcade: cannot use %s as an output: %s\n", line->text,
			strerror(errno));
	line->complained = true;
	line->retry_ns = clock_now_ns() + RETRY_MS * NS_PER_MS;
	close_line(line);
}

/* Returns false if the line is not open, or has gone. */
static bool
write_line(struct line *line, bool on)
{
	const bool high = on != line->wired.inverted;
	/* The kernel holds a brightness to the LED's own highest. */
	const char *brightness = high ? "255\n" : "0\n";

	if (line->fd < 0)
		return false;
	line->on = on;
	if (line->wired.gpio >= 0
		    ? ioctl(line->fd, GPIO_V2_LINE_SET_VALUES_IOCTL,
			    &(struct gpio_v2_line_values){ .bits = high, .mask = 1 }) < 0
		    : pwrite(line->fd, brightness, strlen(brightness), 0) < 0)
		fail_line(line);
	return line->fd >= 0;
}

static void
open_line(struct line *line, bool on)
{
	char path[OUTPUT_TEXT_SIZE + 32];

	snprintf(path, sizeof(path), "/sys/class/leds/%s/brightness", line->wired.led);
	line->fd = line->wired.gpio >= 0 ? open_gpio(line->wired.gpio, on != line->wired.inverted)
					 : open(path, O_WRONLY | O_CLOEXEC);
	if (line->fd < 0)
		fail_line(line);
	else
		write_line(line, on);
}

/* Returns false if the line is wanted and cannot be used. */
static bool
follow(struct line *line, const char *text, bool on)
{
	if (strcmp(line->text, text) != 0) {
		write_line(line, false);
		close_line(line);
		*line = (struct line){ .fd = -1 };
		memcpy(line->text, text, sizeof(line->text));
		output_line_parse(&line->wired, text);
	}
	if (line->fd < 0 && text[0] && clock_now_ns() >= line->retry_ns)
		open_line(line, on);
	else if (line->on != on)
		write_line(line, on);
	return line->fd >= 0 || !text[0];
}

static void
drive(struct worker *worker, void *context)
{
	struct wiring *wiring = context;
	struct line *meter = &wiring->lines[OUTPUT_METER];
	struct wiring_status status = {};

	do {
		const struct wishes *wishes = mailbox_latest(wiring->wishes);
		const useconds_t pulse_us = (useconds_t)wishes->settings.meter_pulse_ms * 1000;

		status.failed = 0;
		for (int32_t id = 0; id < OUTPUT_COUNT; id++)
			status.failed |=
				(uint32_t)!follow(&wiring->lines[id], wishes->settings.lines[id],
						  wishes->lines >> id & 1)
				<< id;

		const bool pulses =
			status.meter_pulses != wishes->meter_pulses && write_line(meter, true);

		if (pulses) {
			usleep(pulse_us);
			write_line(meter, false);
			status.meter_pulses++;
		}
		mailbox_put(wiring->statuses, &status);
		if (pulses)
			usleep(pulse_us);
	} while (worker_sleep(worker, nullptr, 0, status.failed ? RETRY_MS : WORKER_FOREVER));
	for (int32_t id = 0; id < OUTPUT_COUNT; id++) {
		write_line(&wiring->lines[id], id == OUTPUT_LOCKOUT);
		close_line(&wiring->lines[id]);
	}
}

struct wiring *
wiring_start(void)
{
	struct wiring *wiring = calloc(1, sizeof(*wiring));

	if (!wiring)
		return nullptr;
	for (int32_t id = 0; id < OUTPUT_COUNT; id++)
		wiring->lines[id].fd = -1;
	wiring->wishes = mailbox_create(sizeof(struct wishes));
	wiring->statuses = mailbox_create(sizeof(struct wiring_status));
	if (wiring->wishes && wiring->statuses &&
	    (wiring->worker = worker_start("outputs", drive, wiring)))
		return wiring;
	wiring_stop(wiring);
	return nullptr;
}

void
wiring_stop(struct wiring *wiring)
{
	if (!wiring)
		return;
	worker_stop(wiring->worker);
	mailbox_destroy(wiring->wishes);
	mailbox_destroy(wiring->statuses);
	free(wiring);
}

void
wiring_set(struct wiring *wiring, const struct output_settings *settings, uint32_t lines,
	   uint32_t meter_pulses)
{
	struct wishes *last = &wiring->last_set;

	if (last->lines == lines && last->meter_pulses == meter_pulses &&
	    last->settings.meter_pulse_ms == settings->meter_pulse_ms &&
	    memcmp(last->settings.lines, settings->lines, sizeof(settings->lines)) == 0)
		return;
	*last = (struct wishes){ *settings, lines, meter_pulses };
	mailbox_put(wiring->wishes, last);
	worker_wake(wiring->worker);
}

struct wiring_status
wiring_status(struct wiring *wiring)
{
	return *(const struct wiring_status *)mailbox_latest(wiring->statuses);
}
