/* The plane and the CRTC that carry a picture to a connector. */
#pragma once

#include "kms/card.h"
#include "kms/object.h"
#include "kms/scale.h"
#include "kms/monitor.h"

struct route {
	struct object connector, crtc, plane;
	enum scale_format format;
};

/* Keeps the CRTC that the connector has now, which spares a modeset. */
bool route_find(struct route *route, const struct card *card, const struct monitor *monitor);
