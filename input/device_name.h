/* How the config names a device: `[NAME] [port=PORT] [unit=N]`. */
#pragma once

#include "input/mapping.h"

/* Copies a kernel string, as single-spaced words with nothing that a config line would split on. */
void input_name_clean(char *clean, size_t size, const char *text);

/* Cuts up `text`. Returns nullptr, or what is wrong with it. */
const char *input_device_parse(struct control_device *pattern, char *text);

/* The most exact of the rules from `first` to `last` that matches the device, or nullptr. */
const struct input_device_rule *input_device_rule(const struct input_options *options,
						  const struct control_device *device,
						  enum input_rule first, enum input_rule last);

/* The most exact binding of a source on the device, or nullptr. Motion is found either way round.
 */
const struct input_binding *input_binding_find(const struct input_options *options,
					       const struct control_device *device,
					       struct control_source source);
