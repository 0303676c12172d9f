/* The venue's logo and pictures. The cabinet asks for them here, and the machine reads them. */
#pragma once

#include "gfx/canvas.h"

constexpr int32_t VENUE_LOGO_WIDTH = 320;
constexpr int32_t VENUE_LOGO_HEIGHT = 80;

struct venue_port {
	/* From the cabinet: the next picture, within this size. The machine clears the wish. */
	bool wants_picture;
	int32_t width, height;

	/* From the machine. Each has no pixels while there is none. */
	struct canvas logo, picture;
	uint32_t logo_revision;
};
