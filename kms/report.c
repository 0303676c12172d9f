#include "kms/report.h"

#include <xf86drm.h>

#include "kms/info.h"

static enum display_scaling
scaling_on_screen(const struct object *plane)
{
	const uint64_t *values = plane->values;

	if (values[PROPERTY_SRC_W] >> 16 == values[PROPERTY_CRTC_W] &&
	    values[PROPERTY_SRC_H] >> 16 == values[PROPERTY_CRTC_H])
		return DISPLAY_SCALING_CPU;
	return values[PROPERTY_SCALING_FILTER] == FILTER_NEAREST ? DISPLAY_SCALING_PLANE
								 : DISPLAY_SCALING_MIXED;
}

/* Only the master may make a test commit, so this reads what the master has set. */
static void
describe_busy(struct display_info *info, const struct monitor_search *search)
{
	struct scanout seen = { .mode = search->monitor.modes[0] };

	if (route_find(&seen.route, search->card, &search->monitor)) {
		drmModeCrtc *crtc = drmModeGetCrtc(search->card->fd, seen.route.crtc.id);

		if (crtc && crtc->mode_valid) {
			seen.mode = crtc->mode;
			seen.path.scaling = scaling_on_screen(&seen.route.plane);
		}
		drmModeFreeCrtc(crtc);
	}
	geometry_fit(&seen.geometry, seen.mode.hdisplay, seen.mode.vdisplay,
		     search->monitor.rotation, search->options->aspect);
	info_set_showing(info, search->card, &search->monitor, &seen, search->options);
	info_set_status(info, DISPLAY_BUSY, search->options);
}

static void
describe_free(struct display_info *info, const struct monitor_search *search)
{
	struct scanout *scanout =
		scanout_create(search->card, &search->monitor, search->options, SCANOUT_TEST_ONLY);

	if (scanout)
		info_set_showing(info, search->card, &search->monitor, scanout, search->options);
	else
		info_set_status(info, DISPLAY_REFUSED, search->options);
	scanout_destroy(scanout);
}

void
display_report(struct display_report *report, const struct display_options *options)
{
	struct monitor_search search = { .options = options, .report = report };

	*report = (struct display_report){};
	monitor_search(&search);
	if (!search.card)
		info_set_status(&report->info, search.failure, options);
	else if (drmIsMaster(search.card->fd))
		describe_free(&report->info, &search);
	else
		describe_busy(&report->info, &search);
	card_close(search.card);
}
