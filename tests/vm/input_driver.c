/*
 * Prints controls as `flipcade inputs` does, and takes orders on standard input as the cabinet
 * would give them: `suspend yes|no`, `stall yes|no`, or a [controls] key and its value.
 */
#include <poll.h>
#include <stdio.h>
#include <string.h>

#include "input/input.h"

static bool stalled;

static bool
obey(struct input *input, struct input_options *options)
{
	char line[INPUT_TEXT_MAX], error[INPUT_TEXT_MAX], *value;
	const char *key = fgets(line, sizeof(line), stdin) ? strtok_r(line, " ", &value) : nullptr;

	if (!key)
		return false;
	value[strcspn(value, "\n")] = '\0';
	if (strcmp(key, "suspend") == 0) {
		input_set_mode(input, (struct input_mode){ .suspended = value[0] == 'y' });
	} else if (strcmp(key, "stall") == 0) {
		stalled = value[0] == 'y';
		fputs(stalled ? "stalled\n" : "", stdout);
	} else {
		input_options_init(options);
		if (!input_options_parse(options, key, value, error, sizeof(error)))
			return false;
		input_set_options(input, options);
	}
	return true;
}

static void
print_events(struct input *input)
{
	struct control_event event;
	char line[CONTROL_TEXT_MAX];

	while (input_next(input, &event)) {
		if (control_event_describe(&event, line))
			puts(line);
	}
	fprintf(stderr, "reading %d\n", input_presence(input).devices);
}

int
main(void)
{
	static struct input_options options;
	struct input *input;

	setvbuf(stdin, nullptr, _IONBF, 0);
	input_options_init(&options);
	input = input_start(&options);
	while (input) {
		struct pollfd ready[] = { { 0, POLLIN, 0 }, { input_wake_fd(input), POLLIN, 0 } };

		poll(ready, stalled ? 1 : 2, -1);
		if (ready[0].revents && !obey(input, &options))
			break;
		if (ready[1].revents)
			print_events(input);
		fflush(stdout);
	}
	input_stop(input);
	return 1;
}
