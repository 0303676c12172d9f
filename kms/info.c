#include "kms/info.h"

#include <stdio.h>
#include <string.h>

#include "kms/mode.h"

static const char *
problem_of(enum display_status status)
{
	switch (status) {
	case DISPLAY_NO_CARD:
		return "no display card with atomic KMS: on a Raspberry Pi, put dtoverlay=vc4-kms-v3d in /boot/firmware/config.txt";
	case DISPLAY_NO_ACCESS:
		return "no permission to open /dev/dri/card*: add this user to the video group";
	case DISPLAY_NO_SCREEN:
		return "no screen is connected: check its cable and switch it on";
	case DISPLAY_BUSY:
		return "another program holds the screen: stop the desktop, or the cabinet that is already running";
	case DISPLAY_REFUSED:
		return "the screen has no mode of at least 320x240 that the card accepts: set [display] mode, or use another screen";
	default:
		return "";
	}
}

void
info_set_status(struct display_info *info, enum display_status status,
		const struct display_options *options)
{
	struct mode_request request;

	info->status = status;
	if (status == DISPLAY_NO_SCREEN && !monitor_is_wanted("", options))
		snprintf(
			info->problem, sizeof(info->problem),
			"no screen is connected to %s: check its cable, or change [display] connector",
			options->connector);
	else if (status == DISPLAY_REFUSED && !mode_request_parse(&request, options->mode) &&
		 request.kind == MODE_REQUEST_TIMINGS)
		snprintf(
			info->problem, sizeof(info->problem),
			"the card refuses the modeline, and no listed mode is safe in its place: correct [display] mode");
	else
		snprintf(info->problem, sizeof(info->problem), "%s", problem_of(status));
}

void
info_set_showing(struct display_info *info, const struct card *card, const struct monitor *monitor,
		 const struct scanout *scanout, const struct display_options *options)
{
	const drmModeModeInfo *mode = &scanout->mode;
	struct mode_request request;

	info_set_status(info, DISPLAY_SHOWING, options);
	memcpy(info->card, card->path, sizeof(info->card));
	memcpy(info->driver, card->driver, sizeof(info->driver));
	memcpy(info->connector, monitor->name, sizeof(info->connector));
	snprintf(info->mode, sizeof(info->mode), "%ux%u%s at %.2f Hz", mode->hdisplay,
		 mode->vdisplay, mode->flags & DRM_MODE_FLAG_INTERLACE ? "i" : "",
		 mode_hertz(mode));
	info->geometry = scanout->geometry;
	info->scaling = scanout->path.scaling;

	if (!monitor_is_wanted(monitor->name, options))
		snprintf(
			info->problem, sizeof(info->problem),
			"no card has a connector named %s, so %s is used: correct [display] connector",
			options->connector, monitor->name);
	else if (mode_request_parse(&request, options->mode) || !mode_meets(mode, &request))
		snprintf(
			info->problem, sizeof(info->problem),
			"%s does not take the mode asked for, so %s is used: correct [display] mode",
			monitor->name, info->mode);
}
