#include "host/input_options.h"

#include <stdio.h>

void
input_options_from_settings(struct input_options *options, const struct settings *settings)
{
	const struct control_settings *controls = &settings->controls;
	char error[INPUT_TEXT_MAX];

	input_options_init(options);
	options->layout = (enum input_layout)controls->layout;
	options->coin_keys = controls->coin_keys;
	options->dead_zone = controls->dead_zone;
	options->spinner_sensitivity = controls->spinner_sensitivity;
	options->trackball_sensitivity = controls->trackball_sensitivity;
	options->spinner_invert = controls->spinner_invert;
	options->trackball_invert_x = controls->trackball_invert_x;
	options->trackball_invert_y = controls->trackball_invert_y;
	snprintf(options->gamepad_file, sizeof(options->gamepad_file), "%s",
		 controls->gamecontrollerdb);
	/* Each value has been checked alone. Only their total can still be too much. */
	for (int32_t i = 0; input_text_key(i); i++) {
		if (!input_options_parse(options, input_text_key(i), controls->texts[i], error,
					 sizeof(error)))
			fprintf(stderr, "flipcade: controls.%s: %s\n", input_text_key(i), error);
	}
}
