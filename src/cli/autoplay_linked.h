/* `flipcade autoplay --linked N`: bots play as one of N linked cabinets, in real time. */
#pragma once

#include "cli/headless.h"

/* `headless` must be open, and is closed on return. */
enum cli_status autoplay_linked(struct headless *headless, const struct game *game,
				enum bot_skill skill);
