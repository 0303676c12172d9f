#include "kms/output.h"

#include <stdlib.h>
#include <sys/param.h>
#include <xf86drm.h>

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

static void
set_plane(const struct output *output, drmModeAtomicReq *request)
{
	const struct object *plane = &output->route.plane;
	const struct path *path = &output->path;

	object_set(plane, request, PROPERTY_CRTC_ID, output->route.crtc.id);
	object_set(plane, request, PROPERTY_FB_ID, output->buffers[output->front].framebuffer);
	object_set(plane, request, PROPERTY_SRC_X, 0);
	object_set(plane, request, PROPERTY_SRC_Y, 0);
	object_set(plane, request, PROPERTY_SRC_W, FIXED_16(path->buffer.display_width));
	object_set(plane, request, PROPERTY_SRC_H, FIXED_16(path->buffer.display_height));
	object_set(plane, request, PROPERTY_CRTC_X, path->x);
	object_set(plane, request, PROPERTY_CRTC_Y, path->y);
	object_set(plane, request, PROPERTY_CRTC_W, path->width);
	object_set(plane, request, PROPERTY_CRTC_H, path->height);
	/* The console turns the plane itself for a panel that is upside down. */
	object_set(plane, request, PROPERTY_ROTATION, DRM_MODE_ROTATE_0);
	object_set(plane, request, PROPERTY_SCALING_FILTER,
		   path->scaling == DISPLAY_SCALING_PLANE ? FILTER_NEAREST : FILTER_DEFAULT);
}

static bool
commit_modeset(const struct output *output, drmModeAtomicReq *blank, uint32_t flags)
{
	drmModeAtomicReq *request = drmModeAtomicDuplicate(blank);

	set_connector(&output->route, request);
	object_set(&output->route.crtc, request, PROPERTY_MODE_ID, output->mode_blob);
	object_set(&output->route.crtc, request, PROPERTY_ACTIVE, 1);
	set_plane(output, request);

	const int result = drmModeAtomicCommit(output->fd, request,
					       flags | DRM_MODE_ATOMIC_ALLOW_MODESET, nullptr);

	drmModeAtomicFree(request);
	return result == 0;
}

static void
destroy_buffers(struct output *output)
{
	scaler_destroy(output->scaler);
	for (int32_t i = 0; i < SCALER_BUFFERS; i++)
		buffer_destroy(&output->buffers[i], output->fd);
}

struct attempt {
	const struct display_options *options;
	enum output_use use;
	drmModeAtomicReq *blank;
};

static bool
try_path(struct output *output, const struct attempt *attempt, enum display_scaling scaling)
{
	const bool scanlines = attempt->options->scanlines;
	const struct geometry *share = &output->path.buffer;
	const enum scale_format format = output->route.format;

	if (!path_plan(&output->path, scaling, &output->geometry, scanlines) ||
	    (scaling == DISPLAY_SCALING_PLANE && !output->route.plane.offers_nearest))
		return false;
	output->scaler = scaler_create(share, format, scanlines);
	if (output->scaler && buffer_create(&output->buffers[0], output->fd, share, format) &&
	    commit_modeset(output, attempt->blank, DRM_MODE_ATOMIC_TEST_ONLY) &&
	    buffer_create(&output->buffers[1], output->fd, share, format) &&
	    (attempt->use == OUTPUT_TEST_ONLY || commit_modeset(output, attempt->blank, 0)))
		return true;
	destroy_buffers(output);
	return false;
}

static bool
try_mode(struct output *output, const struct attempt *attempt, const drmModeModeInfo *mode,
	 int32_t rotation)
{
	const enum display_scaling first = MAX(attempt->options->scaling, DISPLAY_SCALING_PLANE);

	output->mode = *mode;
	if (!geometry_fit(&output->geometry, mode->hdisplay, mode->vdisplay, rotation,
			  attempt->options->aspect) ||
	    drmModeCreatePropertyBlob(output->fd, mode, sizeof(*mode), &output->mode_blob) != 0)
		return false;
	for (enum display_scaling scaling = first; scaling <= DISPLAY_SCALING_CPU; scaling++) {
		if (try_path(output, attempt, scaling))
			return true;
	}
	drmModeDestroyPropertyBlob(output->fd, output->mode_blob);
	return false;
}

static void
start_timing(struct output *output)
{
	drmEventContext discard = { .version = 2 };
	uint64_t sequence, scan_ns;

	/* The modeset waited for any earlier flip, whose event is not for this output. */
	drmHandleEvent(output->fd, &discard);
	output->timing.ready = true;
	if (drmCrtcGetSequence(output->fd, output->route.crtc.id, &sequence, &scan_ns) != 0)
		return;
	output->timing.period_ns = mode_period_ns(&output->mode);
	output->timing.blanking_ns = mode_blanking_ns(&output->mode);
	output->timing.scan_ns = (int64_t)scan_ns;
}

struct output *
output_create(const struct card *card, const struct screen *screen,
	      const struct display_options *options, enum output_use use)
{
	const struct attempt attempt = { options, use, drmModeAtomicAlloc() };
	struct output *output = calloc(1, sizeof(*output));
	bool accepted = false;

	if (output && attempt.blank && route_find(&output->route, card, screen)) {
		output->fd = card->fd;
		card_blank(card, attempt.blank);
		for (int32_t i = 0; !accepted && i < screen->mode_count; i++)
			accepted = try_mode(output, &attempt, &screen->modes[i], screen->rotation);
	}
	drmModeAtomicFree(attempt.blank);
	if (!accepted) {
		free(output);
		return nullptr;
	}
	start_timing(output);
	output->may_race = options->early_flip && use == OUTPUT_SHOW &&
			   output->timing.period_ns > 0 &&
			   buffer_is_scanned_directly(&output->buffers[1], output->fd);
	return output;
}

void
output_destroy(struct output *output)
{
	if (!output)
		return;
	destroy_buffers(output);
	drmModeDestroyPropertyBlob(output->fd, output->mode_blob);
	free(output);
}

void
output_switch_off(const struct output *output)
{
	drmModeAtomicReq *request = drmModeAtomicAlloc();

	object_set(&output->route.crtc, request, PROPERTY_ACTIVE, 0);
	drmModeAtomicCommit(output->fd, request, DRM_MODE_ATOMIC_ALLOW_MODESET, nullptr);
	drmModeAtomicFree(request);
}
