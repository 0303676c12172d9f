/* The `mode` option once read: automatic, a size with perhaps a refresh rate, or whole timings. */
#pragma once

#include <xf86drmMode.h>

enum mode_request_kind {
	MODE_REQUEST_AUTO,
	MODE_REQUEST_SIZE,
	MODE_REQUEST_TIMINGS,
};

struct mode_request {
	enum mode_request_kind kind;
	drmModeModeInfo mode; /* for a size, only hdisplay, vdisplay and the interlace flag */
	double hertz;
};

/* Returns what is wrong with the text, leaving the request automatic, or nullptr. */
const char *mode_request_parse(struct mode_request *request, const char *text);
