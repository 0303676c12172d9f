/* Turns the [controls] settings into the plain options that input/ takes. */
#pragma once

#include "config/settings.h"
#include "input/mapping.h"

void input_options_from_settings(struct input_options *options, const struct settings *settings);
