#include "kms/object.h"

#include <string.h>

static const char *const property_names[PROPERTY_COUNT] = {
	[PROPERTY_CRTC_ID] = "CRTC_ID",
	[PROPERTY_FB_ID] = "FB_ID",
	[PROPERTY_SRC_X] = "SRC_X",
	[PROPERTY_SRC_Y] = "SRC_Y",
	[PROPERTY_SRC_W] = "SRC_W",
	[PROPERTY_SRC_H] = "SRC_H",
	[PROPERTY_CRTC_X] = "CRTC_X",
	[PROPERTY_CRTC_Y] = "CRTC_Y",
	[PROPERTY_CRTC_W] = "CRTC_W",
	[PROPERTY_CRTC_H] = "CRTC_H",
	[PROPERTY_ROTATION] = "rotation",
	[PROPERTY_SCALING_FILTER] = "SCALING_FILTER",
	[PROPERTY_LEFT_MARGIN] = "left margin",
	[PROPERTY_RIGHT_MARGIN] = "right margin",
	[PROPERTY_TOP_MARGIN] = "top margin",
	[PROPERTY_BOTTOM_MARGIN] = "bottom margin",
	[PROPERTY_ACTIVE] = "ACTIVE",
	[PROPERTY_MODE_ID] = "MODE_ID",
	[PROPERTY_GAMMA_LUT] = "GAMMA_LUT",
	[PROPERTY_CTM] = "CTM",
	[PROPERTY_LINK_STATUS] = "link-status",
	[PROPERTY_PANEL_ORIENTATION] = "panel orientation",
	[PROPERTY_TYPE] = "type",
};

static void
note_property(struct object *object, const drmModePropertyRes *property, uint64_t value)
{
	for (int32_t i = 0; i < PROPERTY_COUNT; i++) {
		if (strcmp(property->name, property_names[i]) == 0) {
			object->property_ids[i] = property->prop_id;
			object->values[i] = value;
		}
	}
	if (property->prop_id != object->property_ids[PROPERTY_SCALING_FILTER])
		return;
	for (int32_t i = 0; i < property->count_enums; i++)
		object->offers_nearest |= property->enums[i].value == FILTER_NEAREST;
}

struct object
object_read(int fd, uint32_t id)
{
	drmModeObjectProperties *list = drmModeObjectGetProperties(fd, id, DRM_MODE_OBJECT_ANY);
	struct object object = { .id = id };

	for (uint32_t i = 0; list && i < list->count_props; i++) {
		drmModePropertyRes *property = drmModeGetProperty(fd, list->props[i]);

		if (property)
			note_property(&object, property, list->prop_values[i]);
		drmModeFreeProperty(property);
	}
	drmModeFreeObjectProperties(list);
	return object;
}

void
object_set(const struct object *object, drmModeAtomicReq *request, enum property property,
	   uint64_t value)
{
	if (object->property_ids[property])
		drmModeAtomicAddProperty(request, object->id, object->property_ids[property],
					 value);
}
