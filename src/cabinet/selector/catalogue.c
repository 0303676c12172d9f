#include "cabinet/selector/catalogue.h"

#include <string.h>

#include "base/maths.h"

static enum ramp
ramp_at(int32_t index)
{
	static const enum ramp ramps[] = { RAMP_BLUE,   RAMP_RED,   RAMP_TEAL, RAMP_ORANGE,
					   RAMP_PURPLE, RAMP_GREEN, RAMP_PINK };

	return ramps[index % COUNT_OF(ramps)];
}

static struct catalogue_entry
game_entry(const struct game *game)
{
	return (struct catalogue_entry){ ENTRY_GAME, game->name, game->title, game->ramp,
					 .game = game };
}

static struct catalogue_entry
program_entry(const struct program_settings *program, int32_t index, const struct library *library)
{
	struct catalogue_entry entry = { program->folder[0] ? ENTRY_FOLDER : ENTRY_PROGRAM,
					 program->name, program->title, ramp_at(index),
					 .program = program };

	for (int32_t i = 0; library && entry.kind == ENTRY_FOLDER && i < library->count; i++) {
		if (strcmp(library->listings[i].program, program->name) == 0)
			entry.listing = &library->listings[i];
	}
	return entry;
}

static void
remember_selection(struct catalogue *catalogue)
{
	const struct catalogue_entry card = catalogue_card(catalogue, 0);

	snprintf(catalogue->selected_name, sizeof(catalogue->selected_name), "%s", card.name);
	if (card.item)
		snprintf(catalogue->selected_file, sizeof(catalogue->selected_file), "%s",
			 card.item->file);
}

void
catalogue_build(struct catalogue *catalogue, const struct settings *settings,
		const struct library *library)
{
	bool reopen = false;

	catalogue->count = int_max(settings->entry_count, 1);
	catalogue->selected = 0;
	catalogue->entries[0] = game_entry(registry_game(0));
	for (int32_t i = 0; i < settings->entry_count; i++) {
		const int32_t index = settings->entries[i].index;

		catalogue->entries[i] =
			settings->entries[i].is_program
				? program_entry(&settings->programs[index], index, library)
				: game_entry(registry_game(index));
		if (strcmp(catalogue->entries[i].name, catalogue->selected_name) == 0) {
			catalogue->selected = i;
			reopen = catalogue->open;
		}
	}
	catalogue->open = false;
	if (reopen || catalogue->count == 1)
		catalogue_open(catalogue);
	remember_selection(catalogue);
}

struct catalogue_entry
catalogue_entry(const struct catalogue *catalogue, int32_t offset)
{
	return catalogue->entries[int_wrap(catalogue->selected + offset, catalogue->count)];
}

void
catalogue_move(struct catalogue *catalogue, int32_t offset)
{
	catalogue->open &= !catalogue_can_close(catalogue);
	catalogue->selected = int_wrap(catalogue->selected + offset, catalogue->count);
	remember_selection(catalogue);
}

const struct listing *
catalogue_listing(const struct catalogue *catalogue)
{
	return catalogue->open ? catalogue->entries[catalogue->selected].listing : nullptr;
}

bool
catalogue_can_close(const struct catalogue *catalogue)
{
	return catalogue->open && catalogue->count > 1;
}

int32_t
catalogue_card_count(const struct catalogue *catalogue)
{
	return catalogue->open
		       ? catalogue_listing(catalogue)->count + catalogue_can_close(catalogue)
		       : catalogue->count;
}

struct catalogue_entry
catalogue_card(const struct catalogue *catalogue, int32_t offset)
{
	if (!catalogue->open)
		return catalogue_entry(catalogue, offset);

	const int32_t index = int_wrap(catalogue->inside + offset, catalogue_card_count(catalogue));
	struct catalogue_entry card = catalogue_entry(catalogue, 0);

	if (index == card.listing->count) {
		card.kind = ENTRY_WAY_OUT;
		card.title = "Back";
		card.ramp = RAMP_STEEL;
		return card;
	}
	card.kind = ENTRY_FILE;
	card.item = &card.listing->items[index];
	card.title = card.item->title;
	card.ramp = ramp_at(card.item->letter);
	return card;
}

void
catalogue_turn(struct catalogue *catalogue, int32_t offset)
{
	int32_t *selected = catalogue->open ? &catalogue->inside : &catalogue->selected;

	*selected = int_wrap(*selected + offset, catalogue_card_count(catalogue));
	remember_selection(catalogue);
}

bool
catalogue_open(struct catalogue *catalogue)
{
	const struct listing *listing = catalogue_entry(catalogue, 0).listing;

	catalogue->open = listing && listing->count > 0;
	catalogue->inside = 0;
	for (int32_t i = 0; listing && i < listing->count; i++) {
		if (strcmp(listing->items[i].file, catalogue->selected_file) == 0)
			catalogue->inside = i;
	}
	return catalogue->open;
}

int32_t
catalogue_to_next_letter(const struct catalogue *catalogue, int32_t way)
{
	const struct listing *listing = catalogue_listing(catalogue);
	const int32_t inside = catalogue->inside;

	if (way > 0 && inside == listing->count)
		return 1;

	const int32_t letter = listing->items[int_wrap(inside - (way < 0), listing->count)].letter;
	const int32_t target = listing->letter_starts[letter + (way > 0)] % listing->count;

	return int_wrap((target - inside) * way, catalogue_card_count(catalogue)) * way;
}

int32_t
catalogue_to_letter(const struct catalogue *catalogue, int32_t letter)
{
	const struct listing *listing = catalogue_listing(catalogue);

	return int_min(listing->letter_starts[letter], listing->count - 1) - catalogue->inside;
}
