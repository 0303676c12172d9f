/* The games that are built in, in the selector's default order. */
#pragma once

#include "games/game.h"

#define REGISTRY_MAX_GAMES 16

int32_t registry_count(void);
const struct game *registry_game(int32_t index);
/* In any letter case. Returns the index, or -1. */
int32_t registry_find(const char *name);
