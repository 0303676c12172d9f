#include "kms/mode_request.h"

#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/fault.h"
#include "kms/mode.h"
#include "kms/options.h"

#define BLANKS " \t"
#define MIN_HERTZ 20
#define MAX_HERTZ 500
#define MAX_MEGAHERTZ 2000

static const char unreadable[] =
	FAULT("expected auto, a size such as 1280x720 or 1280x720@50, or a modeline such as "
	      "13.5 720 739 801 858 240 244 247 262 -hsync -vsync");

static const struct {
	const char *word;
	uint32_t flag;
} modeline_flags[] = {
	{ "+hsync", DRM_MODE_FLAG_PHSYNC },      { "-hsync", DRM_MODE_FLAG_NHSYNC },
	{ "+vsync", DRM_MODE_FLAG_PVSYNC },      { "-vsync", DRM_MODE_FLAG_NVSYNC },
	{ "+csync", DRM_MODE_FLAG_PCSYNC },      { "-csync", DRM_MODE_FLAG_NCSYNC },
	{ "composite", DRM_MODE_FLAG_CSYNC },    { "interlace", DRM_MODE_FLAG_INTERLACE },
	{ "doublescan", DRM_MODE_FLAG_DBLSCAN },
};

/* Each take_ function passes over what it recognises, and the blanks after it. */
static bool
take_word(const char **text, const char *word)
{
	if (strncasecmp(*text, word, strlen(word)) != 0)
		return false;
	*text += strlen(word);
	*text += strspn(*text, BLANKS);
	return true;
}

static bool
take_count(const char **text, uint16_t *count)
{
	char *end;
	const unsigned long value = strtoul(*text, &end, 10);

	if (!isdigit((unsigned char)**text) || value > UINT16_MAX)
		return false;
	*count = (uint16_t)value;
	*text = end + strspn(end, BLANKS);
	return true;
}

static bool
take_decimal(const char **text, double *value)
{
	char *end;

	if (!isdigit((unsigned char)**text))
		return false;
	*value = strtod(*text, &end);
	*text = end + strspn(end, BLANKS);
	return true;
}

static bool
take_flag(const char **text, uint32_t *flags)
{
	for (size_t i = 0; i < sizeof(modeline_flags) / sizeof(modeline_flags[0]); i++) {
		if (take_word(text, modeline_flags[i].word)) {
			*flags |= modeline_flags[i].flag;
			return true;
		}
	}
	return false;
}

static bool
read_size(struct mode_request *request, const char *text)
{
	*request = (struct mode_request){ .kind = MODE_REQUEST_SIZE, .hertz = MODE_IDEAL_HERTZ };
	if (!take_count(&text, &request->mode.hdisplay) || !take_word(&text, "x") ||
	    !take_count(&text, &request->mode.vdisplay))
		return false;
	if (take_word(&text, "i"))
		request->mode.flags = DRM_MODE_FLAG_INTERLACE;
	else
		take_word(&text, "p");
	if (take_word(&text, "@") && !take_decimal(&text, &request->hertz))
		return false;
	take_word(&text, "hz");
	return *text == '\0';
}

/* Takes the line as cvt and switchres print it, or its numbers alone. */
static bool
read_modeline(struct mode_request *request, const char *text)
{
	drmModeModeInfo *mode = &request->mode;
	uint16_t *const counts[] = {
		&mode->hdisplay, &mode->hsync_start, &mode->hsync_end, &mode->htotal,
		&mode->vdisplay, &mode->vsync_start, &mode->vsync_end, &mode->vtotal,
	};
	double megahertz;

	*request = (struct mode_request){ .kind = MODE_REQUEST_TIMINGS };
	take_word(&text, "modeline");
	if (take_word(&text, "\"")) {
		text += strcspn(text, "\"");
		take_word(&text, "\"");
	}
	if (!take_decimal(&text, &megahertz) || megahertz > MAX_MEGAHERTZ)
		return false;
	for (size_t i = 0; i < sizeof(counts) / sizeof(counts[0]); i++) {
		if (!take_count(&text, counts[i]))
			return false;
	}
	while (take_flag(&text, &mode->flags))
		continue;
	mode->clock = (uint32_t)lround(megahertz * 1000);
	mode->type = DRM_MODE_TYPE_USERDEF;
	snprintf(mode->name, sizeof(mode->name), "%ux%u", mode->hdisplay, mode->vdisplay);
	request->hertz = mode_hertz(mode);
	return *text == '\0';
}

static bool
timings_rise(const drmModeModeInfo *mode)
{
	return mode->hdisplay <= mode->hsync_start && mode->hsync_start <= mode->hsync_end &&
	       mode->hsync_end <= mode->htotal && mode->vdisplay <= mode->vsync_start &&
	       mode->vsync_start <= mode->vsync_end && mode->vsync_end <= mode->vtotal;
}

const char *
mode_request_parse(struct mode_request *request, const char *text)
{
	struct mode_request read;

	*request = (struct mode_request){ .kind = MODE_REQUEST_AUTO };
	text += strspn(text, BLANKS);
	if (*text == '\0' || strcasecmp(text, "auto") == 0)
		return nullptr;
	if (!read_size(&read, text) && !read_modeline(&read, text))
		return unreadable;
	if (!mode_holds_canvas(&read.mode))
		return FAULT("the size must be at least 320x240, and at most 16384 on a side");
	if (read.kind == MODE_REQUEST_TIMINGS && !timings_rise(&read.mode))
		return FAULT("a modeline's numbers must rise: size, sync start, sync end, total");
	if (read.hertz < MIN_HERTZ || read.hertz > MAX_HERTZ)
		return FAULT(
			"the refresh rate must be from 20 to 500 Hz (a modeline's clock is in MHz)");
	*request = read;
	return nullptr;
}

const char *
display_mode_problem(const char *text)
{
	struct mode_request request;

	return mode_request_parse(&request, text);
}
