/* The canvas of a command that runs with no display, and its pictures as PNG. */
#pragma once

#include "cli/command.h"
#include "gfx/canvas.h"

/* The one canvas, sized for the display in `arguments`. Prints why, if that is too small. */
enum cli_status offscreen_open(struct canvas *canvas, const struct cli_arguments *arguments,
			       int32_t rotation);
/* Returns nullptr, or why the file could not be written. */
const char *offscreen_save(const struct canvas *canvas, const char *path);
