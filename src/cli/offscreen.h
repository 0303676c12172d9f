/* The canvas of a command that runs with no display, and its pictures as PNG. */
#pragma once

#include "cli/command.h"
#include "gfx/canvas.h"
#include "kms/placement.h"

/* Lays out the display in `arguments`. Prints why, if that is too small. */
enum cli_status offscreen_fit(struct geometry *geometry, const struct cli_arguments *arguments,
			      int32_t rotation);

/* The one canvas, sized for the display in `arguments`. Fails as offscreen_fit() does. */
enum cli_status offscreen_open(struct canvas *canvas, const struct cli_arguments *arguments,
			       int32_t rotation);
/* Returns nullptr, or why the file could not be written. */
const char *offscreen_save(const struct canvas *canvas, const char *path);
/* The same for a picture's own pixels, which must have no gap between rows. */
const char *offscreen_save_pixels(const struct picture_view *picture, const char *path);
/*
 * The same for what the player sees. The cabinet's own canvas is saved pixel for pixel, and any
 * other picture as it is fitted to the whole display.
 */
const char *offscreen_save_picture(const struct geometry *geometry,
				   const struct picture_view *picture, const char *path);
