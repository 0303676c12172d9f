/*
 * Which of the library's games are on offer: what its lists say, overruled by the operator's marks,
 * and only from the systems and sticks that may be used.
 */
#pragma once

#include "library/library.h"
#include "store/titles.h"

struct offer_system {
	const struct program_settings *program; /* nullptr if a reload has taken it away */
	int64_t id;
	bool waiting; /* for the operator to accept it */
	bool hidden;
	int32_t found, offered; /* games */
	int32_t first;          /* the first on offer */
};

struct offer {
	const struct library *library; /* nullptr until the first scan has finished */
	struct plan_trust trust;
	struct offer_system systems[SETTINGS_ALL_PROGRAMS];
	int32_t count, favourites; /* on offer */
	/* For each game: TITLE_FAVOURITE, TITLE_HIDDEN and TITLE_CHOSEN as they stand, and OFFERED.
	 */
	uint8_t flags[LIBRARY_MAX_GAMES];
};

constexpr uint8_t OFFERED = 1 << 7;

void offer_build(struct offer *offer, const struct settings *settings,
		 const struct library *library, const struct store *store);
/* Whether a built-in game or a program is on offer: as [cabinet] games says, unless overruled. */
bool offer_has_entry(const struct settings *settings, const struct store *store,
		     struct settings_entry entry);
/* Overrules it, as of the next build. Returns false if the store has no room. */
bool offer_set_entry(const struct settings *settings, struct store *store,
		     struct settings_entry entry, bool offered);
/* Whether a newly found system, or a stick, is waiting for the operator. */
bool offer_awaits_operator(const struct offer *offer);
/*
 * Turns TITLE_FAVOURITE, TITLE_HIDDEN or TITLE_CHOSEN over for a game, as of the next build.
 * Returns false if the store has no room.
 */
bool offer_toggle(const struct offer *offer, struct store *store, int32_t game, uint8_t flag);
