/* The same cabinet in a desktop window, by way of SDL. */
#pragma once

#include <stdint.h>

struct window_options {
	const char *config, *data; /* paths from the command line, or nullptr */
	int32_t width, height;
};

/* Runs until the window is closed. Returns false after printing why it could not. */
bool window_run(const struct window_options *options);
