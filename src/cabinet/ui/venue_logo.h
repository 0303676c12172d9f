/* The venue's own logo, which stands in for the cabinet's name. */
#pragma once

#include "cabinet/venue_port.h"

/* As large as fits, in the middle of `area`. Returns false if the venue has none. */
bool venue_logo_draw(const struct venue_port *venue, const struct canvas *canvas, struct rect area);
