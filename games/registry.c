#include "games/registry.h"

#include <strings.h>

#define GAME(name) extern const struct game name##_game;
#include "games/registry.def"
#undef GAME

static const struct game *const games[] = {
#define GAME(name) &name##_game,
#include "games/registry.def"
#undef GAME

};

static_assert(COUNT_OF(games) <= REGISTRY_MAX_GAMES, "raise REGISTRY_MAX_GAMES");

int32_t
registry_count(void)
{
	return COUNT_OF(games);
}

const struct game *
registry_game(int32_t index)
{
	return games[index];
}

int32_t
registry_find(const char *name)
{
	for (int32_t i = 0; i < registry_count(); i++) {
		if (strcasecmp(games[i]->name, name) == 0)
			return i;
	}
	return -1;
}
