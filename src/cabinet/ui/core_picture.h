/* A core's picture, which may have any size, shape and turn, beside the cabinet's own drawing. */
#pragma once

#include "base/picture_view.h"
#include "gfx/canvas.h"

#define CORE_PICTURE_STRIP_HEIGHT 56

/* Where it lies, upright and in its own shape, when it is as large as fits in `area`. */
struct rect core_picture_fit(const struct picture_view *picture, struct rect area);
/* Draws it there, with black round it. */
void core_picture_draw(const struct canvas *canvas, const struct picture_view *picture,
		       struct rect area);

/* Moves the picture to pixels of the cabinet's own, which last until the next call. */
void core_picture_detach(struct picture_view *picture);
/* A clear canvas as wide as the upright picture, in pixels large enough to read. There is one. */
struct canvas core_picture_strip(const struct picture_view *picture, int32_t height);
/* Lays that over the head or the foot of the detached picture. */
void core_picture_stamp(const struct picture_view *picture, const struct canvas *strip,
			bool at_foot);
