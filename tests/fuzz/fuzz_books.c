/*
 * A backup's database may hold anything, since whoever edits it can clear its checksum. The input
 * is lines that edit the books of tests/data/2.0.0, then an empty line, then presses of buttons.
 * What the store accepts is restored, exported, and shown by a cabinet that is wired to nothing.
 */
#include "tests/fuzz/scratch.h"

#include <string.h>

#include "cabinet/cabinet.h"
#include "cabinet/helper_port.h"
#include "cabinet/program_port.h"
#include "cabinet/venue_port.h"
#include "cli/command.h"
#include "config/config.h"
#include "host/snapshot.h"
#include "play/level_set.h"
#include "store/migrations.h"
#include "store/rows.h"

#define RELEASED "tests/data/2.0.0"
constexpr int32_t MOST_EDITS = 40;
constexpr int32_t MOST_PRESSES = 40;
constexpr int64_t NOW = 1800000000;

static sqlite3 *books;
static struct store_state released, edited;
static struct config *config;
static struct level_set levels[REGISTRY_MAX_GAMES];

static void
load(void)
{
	struct database file;

	database_init(&file, RELEASED "/data", DATABASE_FILE);
	file.exclusive = true;
	REQUIRE(database_read(&file, &released) == DATABASE_OK);
	database_close(&file);
	REQUIRE(sqlite3_open(":memory:", &books) == SQLITE_OK &&
		migrations_apply(books) == SQLITE_OK &&
		rows_write(books, ROWS_ALL, &released, nullptr) == SQLITE_OK);
	config = config_load(&(struct config_source){ .file = RELEASED "/flipcade.ini" }, nullptr);
	for (int32_t game = 0; game < registry_count(); game++)
		level_set_load(&levels[game], registry_game(game), nullptr, nullptr, nullptr);
	REQUIRE(freopen("/dev/null", "w", stdout));
}

/* "TABLE COLUMN ROW VALUE". Row 0 is every row, and a value of 2^N is that power less one. */
static void
edit(const char *line)
{
	char table[32], column[32], value[256] = "", row;

	if (sscanf(line, "%31[a-z_] %31[a-z0-9_] %c %255[^\n]", table, column, &row, value) < 3)
		return;

	char *sql = sqlite3_mprintf(
		"UPDATE OR IGNORE %s SET %s = iif(%Q GLOB '2^*', (1 << substr(%Q, 3)) - 1, %Q)"
		" WHERE %d IN (0, (SELECT count(*) FROM %s AS t WHERE t.slot <= %s.slot))",
		table, column, value, value, value, row & 7, table, table);

	sqlite3_exec(books, sql, nullptr, nullptr, nullptr);
	sqlite3_free(sql);
}

/* Moves `*text` on to the presses. */
static bool
read_edited(char **text)
{
	sqlite3_exec(books, "BEGIN", nullptr, nullptr, nullptr);
	for (int32_t count = 0; *text && **text != '\n' && count < MOST_EDITS; count++)
		edit(strsep(text, "\n"));
	memset(&edited, 0, sizeof(edited));

	const bool accepted = rows_read(books, ROWS_ALL, &edited) == SQLITE_OK;

	sqlite3_exec(books, "ROLLBACK", nullptr, nullptr, nullptr);
	return accepted;
}

static void
export(void)
{
	struct cli_arguments arguments = { .config = RELEASED "/flipcade.ini", .data = scratch };
	struct database file;

	scratch_make();
	database_init(&file, scratch, DATABASE_FILE);
	REQUIRE(snapshot_write(&file, &edited) == DATABASE_OK);
	database_close(&file);
	for (; arguments.format <= CLI_FORMAT_JSON; arguments.format++)
		REQUIRE(scores_command.run(&arguments) == CLI_OK &&
			audits_command.run(&arguments) == CLI_OK);
	scratch_remove();
}

struct bench {
	struct store *store;
	struct cabinet *cabinet;
	uint64_t ticks;
};

static void
wait_ticks(struct bench *bench, int32_t count)
{
	for (int32_t i = 0; i < count; i++) {
		cabinet_tick(bench->cabinet, ++bench->ticks * 1000000 / GAME_HZ, NOW);
		store_tick(bench->store);
	}
}

/* A capital is also drawn, and a full stop lets five seconds pass. */
static void
press(struct bench *bench, char letter)
{
	static const char letters[] = "udlrasmc";
	static const enum control controls[] = {
		CONTROL_P1_UP, CONTROL_P1_DOWN,  CONTROL_P1_LEFT, CONTROL_P1_RIGHT,
		CONTROL_P1_A,  CONTROL_P1_START, CONTROL_SERVICE, CONTROL_COIN1,
	};
	const char *known = strchr(letters, letter | 0x20);

	for (int32_t down = 1; known && down >= 0; down--) {
		cabinet_control(bench->cabinet,
				&(struct control_event){
					.kind = CONTROL_EVENT_BUTTON,
					.time_us = bench->ticks * 1000000 / GAME_HZ,
					.button = { controls[known - letters], down, false } });
		wait_ticks(bench, 2);
	}
	if (letter == '.')
		wait_ticks(bench, SECONDS(5));
	if (letter == '.' || (known && letter < 'a'))
		cabinet_draw(bench->cabinet);
}

static void
show(struct store *store, const char *presses)
{
	static struct settings settings;
	static struct program_port programs;
	static struct helper_port helper;
	static struct venue_port venue;
	struct bench bench = { .store = store, .ticks = GAME_HZ };

	memset(&programs, 0, sizeof(programs));
	helper.busy = false;
	store_set_time(store, NOW);
	config_resolve(config, store, &settings);
	bench.cabinet = cabinet_create(
		&(struct cabinet_parts){ &settings, store, levels, .programs = &programs,
					 .helper = &helper, .venue = &venue });
	cabinet_refresh(bench.cabinet, config);
	cabinet_resize(bench.cabinet, 320, 240);
	wait_ticks(&bench, 1);
	for (int32_t i = 0; i < MOST_PRESSES && presses[i]; i++)
		press(&bench, presses[i]);
	REQUIRE(cabinet_status(bench.cabinet).credits >= 0);
	cabinet_destroy(bench.cabinet);
}

int
LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	char *text = strndup((const char *)data, size), *presses = text, error[128];

	if (!books)
		load();
	if (read_edited(&presses) && presses) {
		struct store *store = store_open(nullptr, STORE_WRITE, error, sizeof(error));

		if (strchr(presses, 'x'))
			export();
		/* As the cabinet's own data, or else as a backup that is restored to a new card. */
		if (strchr(presses, 'o'))
			store->state = edited;
		else
			snapshot_restore(store, &edited);
		show(store, presses);
		store_close(store);
	}
	free(text);
	return 0;
}
