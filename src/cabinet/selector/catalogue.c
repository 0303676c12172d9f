#include "cabinet/selector/catalogue.h"

#include <string.h>

#include "base/maths.h"
#include "base/text.h"
#include "base/words.h"
#include "config/game_list.h"

/* One folder with no more than this needs no other ways into it. */
#define FEW_GAMES 20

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
program_entry(const struct offer *offer, const struct settings *settings, int32_t index)
{
	const struct program_settings *program = &settings->programs[index];
	const int32_t system =
		offer->library ? plan_find_system(&offer->library->outline, program->name) : -1;
	const bool needs_file = strstr(program->command, "{file}") ||
				strstr(program->command, "{name}") ||
				(program->core[0] && !program->file[0]);
	const bool may_get_folder = (!offer->library || needs_file) && system_find(program->name);
	const bool is_folder =
		program->folder[0] || program->automatic || system >= 0 || may_get_folder;

	return (struct catalogue_entry){ is_folder ? ENTRY_FOLDER : ENTRY_PROGRAM,
					 program->name,
					 program->title,
					 ramp_at(index),
					 .program = program,
					 .system = system,
					 .count = system < 0 ? 0 : offer->systems[system].offered };
}

/* Until the first scan, a folder that the config names holds its place. */
static void
add_entry(struct catalogue *catalogue, struct catalogue_entry entry)
{
	if (entry.kind != ENTRY_FOLDER || entry.count > 0 || !catalogue->offer.library)
		catalogue->entries[catalogue->count++] = entry;
}

static struct catalogue_entry
configured_entry(const struct catalogue *catalogue, const struct settings *settings,
		 struct settings_entry entry)
{
	return entry.is_program ? program_entry(&catalogue->offer, settings, entry.index)
				: game_entry(registry_game(entry.index));
}

/* Fills in the shelf's best, and returns how many there are. */
static int32_t
rank(struct catalogue *catalogue, const struct store *store, enum shelf shelf)
{
	const struct title_audit *title;
	int32_t *games = catalogue->ranked[shelf], count = 0;
	struct merit {
		int64_t plays, last_play;
	} merits[CATALOGUE_MAX_RANKED];

	for (int32_t i = 0; (title = store_title(store, i)); i++) {
		const int32_t game = library_find(catalogue->offer.library, title->id);
		const struct merit merit = { shelf == SHELF_RECENT
						     ? 0
						     : title_audit_count(title, AUDIT_LIFETIME,
									 AUDIT_PLAYS),
					     title->last_play };
		int32_t place = count;

		if (game == LOOKUP_NONE || !(catalogue->offer.flags[game] & OFFERED))
			continue;
		while (place > 0 && (merit.plays != merits[place - 1].plays
					     ? merit.plays > merits[place - 1].plays
					     : merit.last_play > merits[place - 1].last_play))
			place--;
		if (place == CATALOGUE_MAX_RANKED)
			continue;
		count = int_min(count + 1, CATALOGUE_MAX_RANKED);
		memmove(&games[place + 1], &games[place], (count - 1 - place) * sizeof(*games));
		memmove(&merits[place + 1], &merits[place], (count - 1 - place) * sizeof(*merits));
		games[place] = game;
		merits[place] = merit;
	}
	return count;
}

/* They go before the first folder. */
static void
add_shelves(struct catalogue *catalogue, const struct store *store)
{
	static const struct catalogue_entry shelves[SHELF_COUNT] = {
		[SHELF_FAVOURITES] = { ENTRY_FOLDER, "(favourites)", WORDS("Favourites"),
				       RAMP_PINK },
		[SHELF_RECENT] = { ENTRY_FOLDER, "(recent)", WORDS("Recent"), RAMP_TEAL },
		[SHELF_MOST_PLAYED] = { ENTRY_FOLDER, UNTRANSLATED("(most played)"),
					WORDS("Most played"), RAMP_ORANGE },
	};
	struct catalogue_entry *place = catalogue->entries;

	while (place->kind != ENTRY_FOLDER)
		place++;
	for (enum shelf shelf = SHELF_FAVOURITES; shelf < SHELF_COUNT; shelf++) {
		const int32_t count = shelf == SHELF_FAVOURITES ? catalogue->offer.favourites
								: rank(catalogue, store, shelf);

		if (count == 0)
			continue;
		memmove(place + 1, place,
			(size_t)(catalogue->entries + catalogue->count++ - place) * sizeof(*place));
		*place = shelves[shelf];
		place->shelf = shelf;
		place++->count = count;
	}
}

static void
remember_selection(struct catalogue *catalogue)
{
	const struct catalogue_entry card = catalogue_card(catalogue, 0);

	text_copy(catalogue->selected_name, sizeof(catalogue->selected_name),
		  catalogue_entry(catalogue, 0).name);
	if (card.item)
		catalogue->selected_id = card.item->id;
}

static void
add_if_offered(struct catalogue *catalogue, const struct settings *settings,
	       const struct store *store, struct settings_entry entry)
{
	if (offer_has_entry(settings, store, entry))
		add_entry(catalogue, configured_entry(catalogue, settings, entry));
}

/* What the config lists comes first, in its order, and then what the menu has added. */
static void
add_offered(struct catalogue *catalogue, const struct settings *settings, const struct store *store)
{
	const int32_t games = registry_count();

	for (int32_t i = 0; i < settings->entry_count; i++)
		add_if_offered(catalogue, settings, store, settings->entries[i]);
	for (int32_t i = 0; i < games + settings->program_count; i++) {
		const struct settings_entry entry = { i >= games,
						      (int16_t)(i < games ? i : i - games) };

		if (!game_list_has(settings, entry))
			add_if_offered(catalogue, settings, store, entry);
	}
}

/* Returns whether a folder is all that is on offer. */
static bool
list_entries(struct catalogue *catalogue, const struct settings *settings,
	     const struct store *store)
{
	catalogue->count = 0;
	add_offered(catalogue, settings, store);
	for (int32_t i = 0; catalogue->offer.count > 0 && !settings->cabinet.games[0] &&
			    i < settings->system_count;
	     i++)
		add_entry(catalogue,
			  program_entry(&catalogue->offer, settings, settings->program_count + i));
	if (catalogue->count == 0)
		catalogue->entries[catalogue->count++] =
			settings->entry_count > 0
				? configured_entry(catalogue, settings, settings->entries[0])
				: game_entry(registry_game(0));

	const bool lone = catalogue->count == 1 && catalogue->entries[0].count > 0;

	if (catalogue->offer.count > (lone ? FEW_GAMES : 0))
		add_shelves(catalogue, store);
	return lone;
}

void
catalogue_build(struct catalogue *catalogue, const struct settings *settings,
		const struct library *library, const struct store *store)
{
	const int32_t was_inside = catalogue->inside;
	const bool was_open = catalogue->open,
		   was_at_way_out = was_open && was_inside == catalogue_entry(catalogue, 0).count;
	bool found = false;

	offer_build(&catalogue->offer, settings, library, store);

	const bool lone = list_entries(catalogue, settings, store);
	const bool opens_itself = lone && (catalogue->count == 1 || !catalogue->has_opened_itself);

	catalogue->selected = opens_itself ? catalogue->count - 1 : 0;
	catalogue->has_opened_itself |= lone;
	for (int32_t i = 0; i < catalogue->count; i++) {
		if (strcmp(catalogue->entries[i].name, catalogue->selected_name) == 0) {
			catalogue->selected = i;
			found = true;
		}
	}
	catalogue->open = false;
	if (((was_open && found) || opens_itself) && catalogue_open(catalogue) && was_open &&
	    found) {
		const int32_t count = catalogue_entry(catalogue, 0).count;

		/* A game that has gone gives its place to the next. */
		if (was_at_way_out && catalogue_can_close(catalogue))
			catalogue->inside = count;
		else if (catalogue_card(catalogue, 0).item->id != catalogue->selected_id)
			catalogue->inside = int_min(was_inside, count - 1);
	}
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

bool
catalogue_can_close(const struct catalogue *catalogue)
{
	return catalogue->open && catalogue->count > 1;
}

bool
catalogue_has_letters(const struct catalogue *catalogue)
{
	return catalogue->open && catalogue_entry(catalogue, 0).shelf < SHELF_RECENT;
}

int32_t
catalogue_card_count(const struct catalogue *catalogue)
{
	return catalogue->open
		       ? catalogue_entry(catalogue, 0).count + catalogue_can_close(catalogue)
		       : catalogue->count;
}

struct catalogue_entry
catalogue_card(const struct catalogue *catalogue, int32_t offset)
{
	if (!catalogue->open)
		return catalogue_entry(catalogue, offset);

	const int32_t index = int_wrap(catalogue->inside + offset, catalogue_card_count(catalogue));
	struct catalogue_entry card = catalogue_entry(catalogue, 0);

	if (index == card.count) {
		card.kind = ENTRY_WAY_OUT;
		card.title = WORDS("Back");
		card.ramp = RAMP_STEEL;
		return card;
	}
	card.kind = ENTRY_FILE;
	card.item = &catalogue->offer.library->games[catalogue->cards[index]];
	card.program = catalogue->offer.systems[card.item->system].program;
	card.name = card.program->name;
	card.title = card.item->title;
	card.ramp = ramp_at(card.item->letter);
	return card;
}

struct catalogue_entry
catalogue_pick(const struct catalogue *catalogue, int32_t offset, uint32_t pick)
{
	struct catalogue_entry card = catalogue_entry(catalogue, offset);
	const struct offer *offer = &catalogue->offer;

	if (card.kind != ENTRY_FOLDER || !card.program || card.count == 0)
		return card;
	pick %= (uint32_t)card.count;
	for (int32_t i = offer->systems[card.system].first; i < offer->library->count; i++) {
		const struct library_game *game = &offer->library->games[i];

		if (game->system == card.system && offer->flags[i] & OFFERED && pick-- == 0) {
			card.kind = ENTRY_FILE;
			card.item = game;
			card.title = game->title;
			break;
		}
	}
	return card;
}

void
catalogue_turn(struct catalogue *catalogue, int32_t offset)
{
	int32_t *selected = catalogue->open ? &catalogue->inside : &catalogue->selected;

	*selected = int_wrap(*selected + offset, catalogue_card_count(catalogue));
	remember_selection(catalogue);
}

int32_t
catalogue_file(const struct catalogue *catalogue, const struct catalogue_entry *card,
	       char path[WALK_PATH_SIZE])
{
	const struct offer *offer = &catalogue->offer;
	const struct library_game *game = card->item;

	path[0] = '\0';
	if (!game && card->program && card->count > 0)
		game = &offer->library->games[offer->systems[card->system].first];
	if (!game)
		return 0;
	library_path(offer->library, game, path);
	return (int32_t)strlen(offer->library->listings[game->listing]->source.folder);
}

bool
catalogue_is_favourite(const struct catalogue *catalogue, const struct catalogue_entry *card)
{
	return card->item && catalogue->offer.flags[card->item - catalogue->offer.library->games] &
				     TITLE_FAVOURITE;
}

static void
deal_in_order(struct catalogue *catalogue, const struct catalogue_entry *folder)
{
	const struct library *library = catalogue->offer.library;
	const uint8_t needed = OFFERED | (folder->shelf == SHELF_FAVOURITES ? TITLE_FAVOURITE : 0);
	int32_t *starts = catalogue->letter_starts, count = 0;

	memset(starts, 0, sizeof(catalogue->letter_starts));
	for (int32_t i = 0; i < library->count; i++) {
		const struct library_game *game = &library->games[i];

		if ((catalogue->offer.flags[i] & needed) != needed ||
		    (folder->shelf == SHELF_SYSTEM && game->system != folder->system))
			continue;
		catalogue->cards[count++] = i;
		starts[game->letter + 1]++;
	}
	for (int32_t letter = 0; letter < NAMING_LETTER_COUNT; letter++)
		starts[letter + 1] += starts[letter];
}

bool
catalogue_open(struct catalogue *catalogue)
{
	const struct catalogue_entry folder = catalogue_entry(catalogue, 0);

	catalogue->open = folder.count > 0;
	catalogue->inside = 0;
	if (!catalogue->open)
		return false;
	if (catalogue_has_letters(catalogue))
		deal_in_order(catalogue, &folder);
	else
		memcpy(catalogue->cards, catalogue->ranked[folder.shelf],
		       sizeof(*catalogue->ranked));

	const int32_t last = library_find(catalogue->offer.library, catalogue->selected_id);

	for (int32_t i = 0; i < folder.count; i++) {
		if (catalogue->cards[i] == last)
			catalogue->inside = i;
	}
	return true;
}

int32_t
catalogue_to_next_letter(const struct catalogue *catalogue, int32_t way)
{
	const int32_t inside = catalogue->inside, count = catalogue_entry(catalogue, 0).count;

	if (way > 0 && inside == count)
		return 1;

	const int32_t game = catalogue->cards[int_wrap(inside - (way < 0), count)];
	const int32_t letter = catalogue->offer.library->games[game].letter;
	const int32_t target = catalogue->letter_starts[letter + (way > 0)] % count;

	return int_wrap((target - inside) * way, catalogue_card_count(catalogue)) * way;
}

/* There is no room for two whole alphabets, so with a second only the letters in use are shown. */
int32_t
catalogue_rail(const struct catalogue *catalogue, uint8_t letters[NAMING_LETTER_COUNT])
{
	const int32_t *starts = catalogue->letter_starts;
	const bool all_latin = starts[NAMING_LATIN_COUNT] == starts[NAMING_LETTER_COUNT];
	int32_t count = 0;

	for (int32_t letter = 0; letter < NAMING_LETTER_COUNT; letter++) {
		if (all_latin ? letter < NAMING_LATIN_COUNT : starts[letter + 1] > starts[letter])
			letters[count++] = (uint8_t)letter;
	}
	return count;
}

int32_t
catalogue_to_letter(const struct catalogue *catalogue, int32_t letter)
{
	return int_min(catalogue->letter_starts[letter], catalogue_entry(catalogue, 0).count - 1) -
	       catalogue->inside;
}
