#include <errno.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>

#include "cli/command.h"
#include "config/settings.h"
#include "host/input_options.h"
#include "input/input.h"

/* A turning spinner names itself over and over, so a repeat is left out. */
static void
print_source(const struct control_event *event, char last[INPUT_TEXT_MAX])
{
	char text[INPUT_TEXT_MAX];

	input_binding_format(event->source.source, &event->source.device, text);
	if (event->source.down && strcmp(text, last) != 0)
		fprintf(stderr, "# %s\n", text);
	if (event->source.down)
		memcpy(last, text, INPUT_TEXT_MAX);
}

static void
print_event(const struct control_event *event, char last_source[INPUT_TEXT_MAX])
{
	char line[CONTROL_TEXT_MAX];

	if (event->kind == CONTROL_EVENT_SOURCE)
		print_source(event, last_source);
	if (control_event_describe(event, line))
		puts(line);
}

static enum cli_status
report_devices(struct input_presence found)
{
	if (found.busy > 0 && found.busy == found.devices)
		return cli_error(CLI_FAILED,
				 "the running cabinet (or another program) has the controls; "
				 "stop it with `sudo systemctl stop flipcade`, "
				 "or use the switch test in its service menu");
	if (found.denied > 0 && found.devices == 0)
		return cli_error(CLI_FAILED,
				 "no permission to read the controls; "
				 "run `sudo adduser $USER input` and log in again");
	if (found.busy > 0)
		cli_error(CLI_OK, "the running cabinet (or another program) has %d of the devices",
			  found.busy);
	return cli_error(CLI_OK, "reading %d device%s; Ctrl+C quits", found.devices - found.busy,
			 found.devices - found.busy == 1 ? "" : "s");
}

static enum cli_status
watch(struct input *input)
{
	struct pollfd wake = { input_wake_fd(input), POLLIN, 0 };
	struct input_presence reported = {};
	char last_source[INPUT_TEXT_MAX] = "";

	while (poll(&wake, 1, -1) >= 0 || errno == EINTR) {
		struct control_event event;
		struct input_presence found;

		while (input_next(input, &event)) {
			if (event.kind == CONTROL_EVENT_QUIT)
				return CLI_OK;
			print_event(&event, last_source);
			if (fflush(stdout) != 0)
				return cli_error(CLI_FAILED, "cannot write: %s", strerror(errno));
		}
		found = input_presence(input);
		if (found.scanned == reported.scanned && found.devices == reported.devices &&
		    found.busy == reported.busy)
			continue;
		if (report_devices(found) != CLI_OK)
			return CLI_FAILED;
		reported = found;
	}
	return cli_error(CLI_FAILED, "cannot wait for the controls: %s", strerror(errno));
}

static enum cli_status
run(const struct cli_arguments *arguments)
{
	static struct settings settings;
	static struct input_options options;
	struct input_mode mode = { .raw = true };
	struct input *input;
	enum cli_status status;

	cli_read_settings(arguments, &settings);
	input_options_from_settings(&options, &settings);
	if (settings.display.rotate != SETTINGS_ROTATE_AUTO)
		mode.view.rotation = settings.display.rotate;
	input = input_start(&options);
	if (!input)
		return cli_error(CLI_FAILED, "cannot watch for controls: %s", strerror(errno));
	input_set_mode(input, mode);
	status = watch(input);
	input_stop(input);
	return status;
}

const struct command inputs_command = {
	.name = "inputs",
	.summary = "Print the controls as they change",
	.details =
		"Prints a line for each change, such as `p1.left down`, `coin1 up` or `p1.spin -3`.\n"
		"Standard error names each key or axis as the config would, even an unmapped one.",
	.run = run,
};
