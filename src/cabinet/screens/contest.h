/* Attract mode's page for the operator's contest: before it, while it runs and after it. */
#pragma once

#include "cabinet/screen.h"

/* Whether that page is due after this game's demo. */
bool contest_is_advertised(const struct context *context, const struct game *game);
void contest_draw(const struct context *context, const struct game *game,
		  const struct canvas *canvas);
