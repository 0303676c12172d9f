#include "kms/scanout.h"

#include <stdlib.h>
#include <string.h>
#include <sys/param.h>
#include <xf86drm.h>

#include "base/maths.h"
#include "kms/mode.h"

#define FIXED_16(value) ((uint64_t)(value) << 16)

static void
set_connector(const struct route *route, drmModeAtomicReq *request)
{
	object_set(&route->connector, request, PROPERTY_CRTC_ID, route->crtc.id);
	object_set(&route->connector, request, PROPERTY_LINK_STATUS, DRM_MODE_LINK_STATUS_GOOD);
	/* Margins would rescale the plane, and blur it. */
	for (enum property side = PROPERTY_LEFT_MARGIN; side <= PROPERTY_BOTTOM_MARGIN; side++)
		object_set(&route->connector, request, side, 0);
}

struct plane_setting
scanout_plane_setting(const struct scanout *scanout, const struct path *path, int32_t buffer)
{
	const struct {
		enum property property;
		uint64_t value;
	} wanted[] = {
		{ PROPERTY_FB_ID, scanout->buffers[buffer].framebuffer },
		{ PROPERTY_SRC_W, FIXED_16(path->in_buffer.display_width) },
		{ PROPERTY_SRC_H, FIXED_16(path->in_buffer.display_height) },
		{ PROPERTY_CRTC_X, path->x },
		{ PROPERTY_CRTC_Y, path->y },
		{ PROPERTY_CRTC_W, path->width },
		{ PROPERTY_CRTC_H, path->height },
		{ PROPERTY_SCALING_FILTER,
		  path->scaling == DISPLAY_SCALING_PLANE ? FILTER_NEAREST : FILTER_DEFAULT },
	};
	struct plane_setting setting = {};

	for (int32_t i = 0; i < COUNT_OF(wanted); i++) {
		const uint32_t id = scanout->route.plane.property_ids[wanted[i].property];

		setting.property_ids[setting.count] = id;
		setting.values[setting.count] = wanted[i].value;
		setting.count += id != 0;
	}
	return setting;
}

static void
set_plane(const struct scanout *scanout, drmModeAtomicReq *request)
{
	const struct object *plane = &scanout->route.plane;
	const struct plane_setting setting =
		scanout_plane_setting(scanout, &scanout->path, scanout->front);

	object_set(plane, request, PROPERTY_CRTC_ID, scanout->route.crtc.id);
	object_set(plane, request, PROPERTY_SRC_X, 0);
	object_set(plane, request, PROPERTY_SRC_Y, 0);
	/* The console turns the plane itself for a panel that is upside down. */
	object_set(plane, request, PROPERTY_ROTATION, DRM_MODE_ROTATE_0);
	for (uint32_t i = 0; i < setting.count; i++)
		drmModeAtomicAddProperty(request, plane->id, setting.property_ids[i],
					 setting.values[i]);
}

static bool
commit_modeset(const struct scanout *scanout, drmModeAtomicReq *blank, uint32_t flags)
{
	drmModeAtomicReq *request = drmModeAtomicDuplicate(blank);

	set_connector(&scanout->route, request);
	object_set(&scanout->route.crtc, request, PROPERTY_MODE_ID, scanout->mode_blob);
	object_set(&scanout->route.crtc, request, PROPERTY_ACTIVE, 1);
	set_plane(scanout, request);

	const int result = drmModeAtomicCommit(scanout->fd, request,
					       flags | DRM_MODE_ATOMIC_ALLOW_MODESET, nullptr);

	drmModeAtomicFree(request);
	return result == 0;
}

static void
destroy_buffers(struct scanout *scanout)
{
	scaler_destroy(scanout->scaler);
	for (int32_t i = 0; i < SCALER_BUFFERS; i++)
		buffer_destroy(&scanout->buffers[i], scanout->fd);
}

struct attempt {
	const struct display_options *options;
	enum scanout_use use;
	drmModeAtomicReq *blank;
};

static bool
try_path(struct scanout *scanout, const struct attempt *attempt, enum display_scaling scaling)
{
	const struct geometry *geometry = &scanout->geometry;
	const struct placement canvas = placement_of_canvas(geometry);
	const enum scale_format format = scanout->route.format;

	if (!path_plan(&scanout->path, scaling, &canvas, scanout->scanlines) ||
	    (scaling == DISPLAY_SCALING_PLANE && !scanout->route.plane.offers_nearest))
		return false;
	scanout->scaler = scaler_create(format, scanout->scanlines);
	/* The buffers have the display's size on every path, so that any picture fits in them. */
	if (scanout->scaler && buffer_create(&scanout->buffers[0], scanout->fd, geometry, format) &&
	    commit_modeset(scanout, attempt->blank, DRM_MODE_ATOMIC_TEST_ONLY) &&
	    buffer_create(&scanout->buffers[1], scanout->fd, geometry, format) &&
	    (attempt->use == SCANOUT_TEST_ONLY || commit_modeset(scanout, attempt->blank, 0)))
		return true;
	destroy_buffers(scanout);
	return false;
}

static bool
try_mode(struct scanout *scanout, const struct attempt *attempt, const drmModeModeInfo *mode,
	 int32_t rotation)
{
	const enum display_scaling first = MAX(attempt->options->scaling, DISPLAY_SCALING_PLANE);

	scanout->mode = *mode;
	if (!geometry_fit(&scanout->geometry, mode->hdisplay, mode->vdisplay, rotation,
			  attempt->options->aspect) ||
	    drmModeCreatePropertyBlob(scanout->fd, mode, sizeof(*mode), &scanout->mode_blob) != 0)
		return false;
	for (enum display_scaling scaling = first; scaling <= DISPLAY_SCALING_CPU; scaling++) {
		if (try_path(scanout, attempt, scaling))
			return true;
	}
	drmModeDestroyPropertyBlob(scanout->fd, scanout->mode_blob);
	return false;
}

static void
start_timing(struct scanout *scanout, const struct card *card)
{
	drmEventContext discard = { .version = 2 };
	uint64_t sequence, scan_ns;

	/* The modeset waited for any earlier flip, whose event is not for this scanout. */
	drmHandleEvent(scanout->fd, &discard);
	scanout->timing.ready = true;
	if (drmCrtcGetSequence(scanout->fd, scanout->route.crtc.id, &sequence, &scan_ns) != 0)
		return;
	scanout->timing.period_ns = mode_period_ns(&scanout->mode);
	scanout->timing.blanking_ns = mode_blanking_ns(&scanout->mode);
	/* vc4 dates a field's scan by the blanking of a whole frame, which is twice a field's. */
	if (scanout->mode.flags & DRM_MODE_FLAG_INTERLACE && strcmp(card->driver, "vc4") == 0)
		scanout->stamp_error_ns = scanout->timing.blanking_ns;
	scanout->timing.scan_ns = (int64_t)scan_ns - scanout->stamp_error_ns;
}

struct scanout *
scanout_create(const struct card *card, const struct monitor *monitor,
	       const struct display_options *options, enum scanout_use use)
{
	const struct attempt attempt = { options, use, drmModeAtomicAlloc() };
	struct scanout *scanout = calloc(1, sizeof(*scanout));
	bool accepted = false;

	if (scanout && attempt.blank && route_find(&scanout->route, card, monitor)) {
		scanout->fd = card->fd;
		scanout->scanlines = options->scanlines;
		card_blank(card, attempt.blank);
		for (int32_t i = 0; !accepted && i < monitor->mode_count; i++)
			accepted =
				try_mode(scanout, &attempt, &monitor->modes[i], monitor->rotation);
	}
	drmModeAtomicFree(attempt.blank);
	if (!accepted) {
		free(scanout);
		return nullptr;
	}
	start_timing(scanout, card);
	scanout->may_race = options->early_flip && use == SCANOUT_SHOW &&
			    scanout->timing.period_ns > 0 &&
			    buffer_is_scanned_directly(&scanout->buffers[1], scanout->fd);
	return scanout;
}

void
scanout_destroy(struct scanout *scanout)
{
	if (!scanout)
		return;
	destroy_buffers(scanout);
	drmModeDestroyPropertyBlob(scanout->fd, scanout->mode_blob);
	free(scanout);
}

void
scanout_switch_off(const struct scanout *scanout)
{
	drmModeAtomicReq *request = drmModeAtomicAlloc();

	object_set(&scanout->route.crtc, request, PROPERTY_ACTIVE, 0);
	drmModeAtomicCommit(scanout->fd, request, DRM_MODE_ATOMIC_ALLOW_MODESET, nullptr);
	drmModeAtomicFree(request);
}
