/*
 * Usage: fill_store FOLDER PLAYS
 * Makes the data of a cabinet that has had so many plays, 100 a day, of as many games and programs
 * as its audits hold.
 */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "games/registry.h"
#include "gfx/picture.h"
#include "store/store.h"

#define SECONDS_A_PLAY 864

static void
play(struct store *store, int32_t number)
{
	const uint32_t chance = picture_hash(number, 0, 0);
	const int32_t entry = (int32_t)(chance % STORE_MAX_AUDITED_GAMES);
	char name[STORE_NAME_SIZE];

	if (entry < registry_count()) {
		snprintf(name, sizeof(name), "%s", registry_game(entry)->name);
		store_name_score(store, store_add_score(store, name, chance >> 12, 1, 1), "ABC");
	} else {
		snprintf(name, sizeof(name), "program-%d", entry);
	}
	store_count(store, nullptr, AUDIT_COINS, 1);
	store_count(store, name, AUDIT_PLAYS, 1);
	store_count(store, name, AUDIT_SECONDS, chance % 300);
}

int
main(int argc, char **argv)
{
	char error[STORE_PATH_SIZE] = "usage: fill_store FOLDER PLAYS";
	struct store *store =
		argc == 3 ? store_open(argv[1], STORE_WRITE, error, sizeof(error)) : nullptr;
	const int64_t now = time(nullptr);

	if (!store) {
		fprintf(stderr, "%s\n", error);
		return 1;
	}
	for (int32_t left = (int32_t)strtol(argv[2], nullptr, 10); left > 0; left--) {
		store_set_time(store, now - (int64_t)left * SECONDS_A_PLAY);
		play(store, left);
	}
	store_close(store);
	return 0;
}
