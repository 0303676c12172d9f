/* A connector, CRTC or plane, with those of its properties that we use. */
#pragma once

#include <stdint.h>
#include <xf86drmMode.h>

enum property {
	PROPERTY_CRTC_ID,
	PROPERTY_FB_ID,
	PROPERTY_SRC_X,
	PROPERTY_SRC_Y,
	PROPERTY_SRC_W,
	PROPERTY_SRC_H,
	PROPERTY_CRTC_X,
	PROPERTY_CRTC_Y,
	PROPERTY_CRTC_W,
	PROPERTY_CRTC_H,
	PROPERTY_ROTATION,
	PROPERTY_SCALING_FILTER,
	PROPERTY_LEFT_MARGIN,
	PROPERTY_RIGHT_MARGIN,
	PROPERTY_TOP_MARGIN,
	PROPERTY_BOTTOM_MARGIN,
	PROPERTY_ACTIVE,
	/* Those above can be put back by value; those below are blobs, or the kernel's to set. */
	PROPERTY_PLAIN_COUNT,
	PROPERTY_MODE_ID = PROPERTY_PLAIN_COUNT,
	PROPERTY_GAMMA_LUT,
	PROPERTY_CTM,
	PROPERTY_LINK_STATUS,
	PROPERTY_PANEL_ORIENTATION,
	PROPERTY_TYPE,
	PROPERTY_COUNT,
};

/* The values of SCALING_FILTER. */
enum object_filter {
	FILTER_DEFAULT,
	FILTER_NEAREST,
};

struct object {
	uint32_t id;
	uint32_t property_ids[PROPERTY_COUNT]; /* 0 where the object lacks the property */
	uint64_t values[PROPERTY_COUNT];       /* when it was read */
	bool offers_nearest;
};

/* An object that has gone reads as one with no properties. */
struct object object_read(int fd, uint32_t id);
/* Does nothing if the object lacks the property. In one request, the last value set counts. */
void object_set(const struct object *object, drmModeAtomicReq *request, enum property property,
		uint64_t value);
