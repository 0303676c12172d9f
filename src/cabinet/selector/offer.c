#include "cabinet/selector/offer.h"

#include <string.h>

#include "config/game_list.h"

static uint8_t
listed_flags(const struct library_game *game)
{
	return (game->flags & ITEM_FAVOURITE ? TITLE_FAVOURITE : 0) |
	       (game->flags & ITEM_HIDDEN ? TITLE_HIDDEN : 0);
}

static uint8_t
overruled(uint8_t flags, int64_t mark)
{
	const int32_t undone = (mark & TITLE_NOT_FAVOURITE ? TITLE_FAVOURITE : 0) |
			       (mark & TITLE_NOT_HIDDEN ? TITLE_HIDDEN : 0);

	return (uint8_t)((flags | mark) & ~undone &
			 (TITLE_FAVOURITE | TITLE_HIDDEN | TITLE_CHOSEN));
}

static void
judge_sticks(struct offer *offer, const struct settings *settings, const struct store *store)
{
	const struct library *library = offer->library;

	offer->trust = (struct plan_trust){ .all = settings->coins.mode == COINS_FREE &&
						   !settings->cabinet.service_pin[0] };
	for (int32_t i = 0; library && i < library->outline.stick_count; i++) {
		const int64_t id = library->outline.sticks[i].id;

		if (store_title_flags(store, id) & TITLE_ACCEPTED)
			offer->trust.sticks[i] = id;
	}
}

/* A program shares its mark with the library's system of that name. */
static int64_t
entry_id(const struct settings *settings, struct settings_entry entry)
{
	return plan_id(entry.is_program ? "(system)" : "(game)", game_list_name(settings, entry));
}

bool
offer_has_entry(const struct settings *settings, const struct store *store,
		struct settings_entry entry)
{
	const uint8_t flags = store_title_flags(store, entry_id(settings, entry));

	return !(flags & TITLE_HIDDEN) &&
	       ((flags & TITLE_CHOSEN) || game_list_has(settings, entry));
}

/* Only what differs from the config is stored, so a later change to the file still shows. */
bool
offer_set_entry(const struct settings *settings, struct store *store, struct settings_entry entry,
		bool offered)
{
	const int64_t id = entry_id(settings, entry);
	const int32_t others = store_title_flags(store, id) & ~(TITLE_HIDDEN | TITLE_CHOSEN);
	const int32_t mark = offered == game_list_has(settings, entry) ? 0
			     : offered                                 ? TITLE_CHOSEN
								       : TITLE_HIDDEN;

	return store_set_title_flags(store, id, (uint8_t)(others | mark));
}

/* Writing a system's name in the config accepts it too. */
static struct offer_system
judge_system(const char *name, const struct settings *settings, const struct store *store)
{
	const int32_t index = settings_find_program(settings, name);
	const int64_t id = plan_id("(system)", name);
	const uint8_t flags = store_title_flags(store, id);
	const bool offered = index >= 0 && ((flags & TITLE_CHOSEN) ||
					    settings_offers(settings, &settings->programs[index]));

	return (struct offer_system){
		.program = offered ? &settings->programs[index] : nullptr,
		.id = id,
		.waiting = settings->coins.mode != COINS_FREE && index >= settings->program_count &&
			   !settings->cabinet.games[0] &&
			   !(flags & (TITLE_ACCEPTED | TITLE_HIDDEN)),
		.hidden = flags & TITLE_HIDDEN,
	};
}

static void
take_marks(struct offer *offer, const struct store *store)
{
	const struct library *library = offer->library;
	const struct title_mark *marks = store_title_marks(store);

	for (int32_t i = 0; i < library->count; i++)
		offer->flags[i] = listed_flags(&library->games[i]);
	for (int32_t i = 0; library->count > 0 && i < STORE_MAX_TITLE_MARKS; i++) {
		const int32_t game = marks[i].id ? library_find(library, marks[i].id) : LOOKUP_NONE;

		if (game != LOOKUP_NONE)
			offer->flags[game] = overruled(offer->flags[game], marks[i].flags);
	}
}

static void
count_games(struct offer *offer, const struct settings *settings)
{
	const struct library *library = offer->library;
	const uint8_t needed = settings->library.offer == LIBRARY_OFFER_CHOSEN ? TITLE_CHOSEN : 0;
	bool trusted[PLAN_MAX_SOURCES];

	for (int32_t i = 0; i < library->listing_count; i++)
		trusted[i] =
			plan_trusts(&offer->trust, (int64_t)library->listings[i]->source.stick);
	for (int32_t i = 0; i < library->count; i++) {
		const struct library_game *game = &library->games[i];
		struct offer_system *system = &offer->systems[game->system];

		system->found++;
		if (!system->program || system->waiting || system->hidden ||
		    !trusted[game->listing] ||
		    (offer->flags[i] & (TITLE_HIDDEN | needed)) != needed)
			continue;
		offer->flags[i] |= OFFERED;
		if (system->offered++ == 0)
			system->first = i;
		offer->count++;
		offer->favourites += offer->flags[i] & TITLE_FAVOURITE;
	}
}

void
offer_build(struct offer *offer, const struct settings *settings, const struct library *library,
	    const struct store *store)
{
	offer->library = library;
	offer->count = offer->favourites = 0;
	judge_sticks(offer, settings, store);
	if (!library)
		return;
	for (int32_t i = 0; i < library->outline.system_count; i++)
		offer->systems[i] = judge_system(library->outline.systems[i].name, settings, store);
	take_marks(offer, store);
	count_games(offer, settings);
}

bool
offer_awaits_operator(const struct offer *offer)
{
	const struct library *library = offer->library;
	bool waiting = false;

	for (int32_t i = 0; library && i < library->outline.system_count; i++)
		waiting |= offer->systems[i].waiting && offer->systems[i].found > 0;
	for (int32_t i = 0; library && i < library->outline.stick_count; i++)
		waiting |= !plan_trusts(&offer->trust, library->outline.sticks[i].id);
	return waiting;
}

/* Only what differs from the lists is stored, so a later change to a list still shows. */
bool
offer_toggle(const struct offer *offer, struct store *store, int32_t game, uint8_t flag)
{
	const struct library_game *each = &offer->library->games[game];
	const uint8_t undo = flag == TITLE_FAVOURITE ? TITLE_NOT_FAVOURITE
			     : flag == TITLE_HIDDEN  ? TITLE_NOT_HIDDEN
						     : 0;
	const bool wanted = !(offer->flags[game] & flag), listed = listed_flags(each) & flag;
	const int32_t others = store_title_flags(store, each->id) & ~(flag | undo);

	return store_set_title_flags(store, each->id,
				     (uint8_t)(others | (wanted == listed ? 0
							 : wanted         ? flag
									  : undo)));
}
