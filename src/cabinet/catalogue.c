#include "cabinet/catalogue.h"

#include "games/kit/fixed.h"

static void
add(struct catalogue *catalogue, const struct game *game, const struct game *selected)
{
	if (game == selected)
		catalogue->selected = catalogue->count;
	catalogue->games[catalogue->count++] = game;
}

void
catalogue_build(struct catalogue *catalogue, const struct settings *settings)
{
	const struct game *selected = catalogue->games[catalogue->selected];

	*catalogue = (struct catalogue){ 0 };
	for (int32_t i = 0; i < settings->entry_count; i++) {
		if (!settings->entries[i].is_program)
			add(catalogue, registry_game(settings->entries[i].index), selected);
	}
	if (catalogue->count == 0)
		add(catalogue, registry_game(0), selected);
}

struct catalogue_entry
catalogue_entry(const struct catalogue *catalogue, int32_t offset)
{
	const struct game *game =
		catalogue->games[int_wrap(catalogue->selected + offset, catalogue->count)];

	return (struct catalogue_entry){ game->name, game->title, game->ramp, game };
}

void
catalogue_move(struct catalogue *catalogue, int32_t offset)
{
	catalogue->selected = int_wrap(catalogue->selected + offset, catalogue->count);
}
