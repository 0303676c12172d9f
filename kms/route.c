#include "kms/route.h"

#include <drm_fourcc.h>

static int32_t
choose_crtc(const struct card *card, const drmModeRes *resources, const struct object *connector)
{
	drmModeConnector *details = drmModeGetConnectorCurrent(card->fd, connector->id);
	const uint32_t possible = details ? drmModeConnectorGetPossibleCrtcs(card->fd, details) : 0;
	int32_t chosen = -1;

	drmModeFreeConnector(details);
	for (int32_t i = 0; i < resources->count_crtcs; i++) {
		if (possible & 1u << i &&
		    (chosen < 0 || resources->crtcs[i] == connector->values[PROPERTY_CRTC_ID]))
			chosen = i;
	}
	return chosen;
}

static bool
has_format(const drmModePlane *plane, uint32_t format)
{
	for (uint32_t i = 0; i < plane->count_formats; i++) {
		if (plane->formats[i] == format)
			return true;
	}
	return false;
}

static bool
take_plane(struct route *route, const struct card *card, const drmModePlane *plane, bool on_spi)
{
	/* SPI drivers take XRGB8888 too, but only by converting every frame. */
	const bool full = has_format(plane, DRM_FORMAT_XRGB8888);
	const bool packed = has_format(plane, DRM_FORMAT_RGB565);

	route->plane = object_read(card->fd, plane->plane_id);
	route->format = packed && (on_spi || !full) ? SCALE_RGB565 : SCALE_XRGB8888;
	return (full || packed) && route->plane.values[PROPERTY_TYPE] == DRM_PLANE_TYPE_PRIMARY;
}

static bool
find_plane(struct route *route, const struct card *card, int32_t crtc_index, bool on_spi)
{
	drmModePlaneRes *planes = drmModeGetPlaneResources(card->fd);
	bool found = false;

	for (uint32_t i = 0; planes && !found && i < planes->count_planes; i++) {
		drmModePlane *plane = drmModeGetPlane(card->fd, planes->planes[i]);

		found = plane && plane->possible_crtcs & 1u << crtc_index &&
			take_plane(route, card, plane, on_spi);
		drmModeFreePlane(plane);
	}
	drmModeFreePlaneResources(planes);
	return found;
}

bool
route_find(struct route *route, const struct card *card, const struct monitor *monitor)
{
	drmModeRes *resources = drmModeGetResources(card->fd);

	route->connector = object_read(card->fd, monitor->connector_id);

	const int32_t index = resources ? choose_crtc(card, resources, &route->connector) : -1;

	if (index >= 0)
		route->crtc = object_read(card->fd, resources->crtcs[index]);
	drmModeFreeResources(resources);
	return index >= 0 &&
	       find_plane(route, card, index, monitor->connector_type == DRM_MODE_CONNECTOR_SPI);
}
