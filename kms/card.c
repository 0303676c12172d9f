#include "kms/card.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <xf86drm.h>

#include "kms/dri.h"
#include "kms/object.h"

struct card *
card_open(const char *path)
{
	const int fd = dri_open(path);

	if (fd < 0)
		return nullptr;

	const bool atomic = drmSetClientCap(fd, DRM_CLIENT_CAP_ATOMIC, 1) == 0;
	struct card *card = atomic ? calloc(1, sizeof(*card)) : nullptr;

	if (!card) {
		dri_close(fd);
		errno = ENOTSUP;
		return nullptr;
	}

	drmVersion *version = drmGetVersion(fd);

	card->fd = fd;
	snprintf(card->path, sizeof(card->path), "%s", path);
	snprintf(card->driver, sizeof(card->driver), "%s", version ? version->name : "unknown");
	drmFreeVersion(version);
	return card;
}

void
card_close(struct card *card)
{
	if (!card)
		return;
	drmModeAtomicFree(card->console);
	dri_close(card->fd);
	free(card);
}

bool
card_claim(struct card *card)
{
	return drmSetMaster(card->fd) == 0;
}

typedef void object_visitor(int fd, const struct object *object, drmModeAtomicReq *request);

static void
visit_ids(int fd, const uint32_t *ids, uint32_t count, object_visitor *visit,
	  drmModeAtomicReq *request)
{
	for (uint32_t i = 0; i < count; i++) {
		const struct object object = object_read(fd, ids[i]);

		visit(fd, &object, request);
	}
}

static void
visit_objects(int fd, object_visitor *visit, drmModeAtomicReq *request)
{
	drmModeRes *resources = drmModeGetResources(fd);
	drmModePlaneRes *planes = drmModeGetPlaneResources(fd);

	if (resources && planes) {
		visit_ids(fd, resources->connectors, resources->count_connectors, visit, request);
		visit_ids(fd, resources->crtcs, resources->count_crtcs, visit, request);
		visit_ids(fd, planes->planes, planes->count_planes, visit, request);
	}
	drmModeFreePlaneResources(planes);
	drmModeFreeResources(resources);
}

static void
blank_object([[maybe_unused]] int fd, const struct object *object, drmModeAtomicReq *request)
{
	static const enum property switches[] = {
		PROPERTY_CRTC_ID, PROPERTY_FB_ID,     PROPERTY_ACTIVE,
		PROPERTY_MODE_ID, PROPERTY_GAMMA_LUT, PROPERTY_CTM,
	};

	for (size_t i = 0; i < sizeof(switches) / sizeof(switches[0]); i++) {
		if (object->values[switches[i]])
			object_set(object, request, switches[i], 0);
	}
}

void
card_blank(const struct card *card, drmModeAtomicReq *request)
{
	visit_objects(card->fd, blank_object, request);
}

/* The kernel frees a mode's blob once it is replaced, so we keep a copy until the card closes. */
static uint32_t
copy_mode(int fd, uint32_t crtc_id)
{
	drmModeCrtc *crtc = drmModeGetCrtc(fd, crtc_id);
	uint32_t blob = 0;

	if (crtc && crtc->mode_valid)
		drmModeCreatePropertyBlob(fd, &crtc->mode, sizeof(crtc->mode), &blob);
	drmModeFreeCrtc(crtc);
	return blob;
}

static void
save_object(int fd, const struct object *object, drmModeAtomicReq *request)
{
	for (enum property property = 0; property < PROPERTY_PLAIN_COUNT; property++)
		object_set(object, request, property, object->values[property]);
	if (object->property_ids[PROPERTY_MODE_ID])
		object_set(object, request, PROPERTY_MODE_ID, copy_mode(fd, object->id));
}

void
card_save_console(struct card *card)
{
	if (card->console)
		return;
	card->console = drmModeAtomicAlloc();
	visit_objects(card->fd, save_object, card->console);
}

void
card_restore_console(struct card *card)
{
	/* Should this fail, the kernel brings its own console back when the card is closed. */
	if (card->console && card_claim(card))
		drmModeAtomicCommit(card->fd, card->console, DRM_MODE_ATOMIC_ALLOW_MODESET,
				    nullptr);
}
