/* `flipcade autoplay --linked N`: bots play as one of N linked cabinets, in real time. */
#pragma once

#include "cli/showing.h"

/* Takes an open showing, and closes it. */
enum cli_status autoplay_linked(struct showing *showing, const struct game *game);
