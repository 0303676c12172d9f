#include "library/index.h"

#include <sqlite3.h>
#include <string.h>
#include <unistd.h>

#include "library/scan.h"
#include "store/checksum.h"

/* Each load is checked against its digest, so the file needs no journal. */
#define SET_UP                                                                                     \
	"PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -256;"           \
	"CREATE TABLE IF NOT EXISTS folders (id INTEGER PRIMARY KEY, source INTEGER, place TEXT,"  \
	" digest INTEGER, gamelist TEXT);"                                                         \
	"CREATE TABLE IF NOT EXISTS games (folder INTEGER, number INTEGER, file TEXT, title TEXT," \
	" named_picture TEXT, found_picture TEXT, description INTEGER, year INTEGER,"              \
	" players INTEGER, flags INTEGER, PRIMARY KEY (folder, number)) WITHOUT ROWID"
/* The last scan of the same place, and those of sticks that are long gone. */
#define OUTDATED                                                                                   \
	"(SELECT id FROM folders WHERE place = %Q OR id NOT IN"                                    \
	" (SELECT id FROM folders ORDER BY id DESC LIMIT 300))"

static int64_t
source_key(const struct source *source)
{
	return (int64_t)checksum_add(CHECKSUM_START, source, sizeof(*source));
}

static sqlite3_stmt *
prepare(sqlite3 *connection, const char *sql)
{
	sqlite3_stmt *statement = nullptr;

	sqlite3_prepare_v2(connection, sql, -1, &statement, nullptr);
	return statement;
}

static const char *
text_at(sqlite3_stmt *row, int column)
{
	return (const char *)sqlite3_column_text(row, column);
}

static void
read_game(struct listing *listing, sqlite3_stmt *row, const char *last[ITEM_PICTURES])
{
	struct item *item = listing_add(listing, text_at(row, 0));

	item->title = listing_keep(listing, text_at(row, 1));
	for (int which = 0; which < ITEM_PICTURES; which++) {
		const char *picture = text_at(row, 2 + which);

		if (picture && !(last[which] && strcmp(last[which], picture) == 0))
			last[which] = listing_keep(listing, picture);
		item->pictures[which] = picture ? last[which] : nullptr;
	}
	item->description = (uint32_t)sqlite3_column_int64(row, 4);
	item->year = (int16_t)(sqlite3_column_int(row, 5) & INT16_MAX);
	item->players = (uint8_t)sqlite3_column_int(row, 6);
	item->flags = (uint8_t)sqlite3_column_int(row, 7);
}

static struct listing *
read_folder(sqlite3 *connection, sqlite3_stmt *folder, const struct source *source)
{
	struct listing *listing = listing_create(source);
	const char *last[ITEM_PICTURES] = {};
	sqlite3_stmt *games =
		prepare(connection,
			"SELECT file, title, named_picture, found_picture, description, year,"
			" players, flags FROM games WHERE folder = ? ORDER BY number");

	sqlite3_bind_int64(games, 1, sqlite3_column_int64(folder, 0));
	while (listing->count < LISTING_MAX_GAMES && sqlite3_step(games) == SQLITE_ROW &&
	       text_at(games, 0))
		read_game(listing, games, last);
	sqlite3_finalize(games);
	scan_path(listing->gamelist, "%s", text_at(folder, 2) ? text_at(folder, 2) : "");
	listing->from_index = true;
	listing_finish(listing);
	if (listing->digest == (uint64_t)sqlite3_column_int64(folder, 1))
		return listing;
	listing_free(listing);
	return nullptr;
}

struct listing *
index_load(const char *data_folder, const struct source *source)
{
	struct listing *listing = nullptr;
	sqlite3 *connection = nullptr;
	char path[WALK_PATH_SIZE];

	if (data_folder && scan_path(path, "%s/library.db", data_folder) &&
	    sqlite3_open_v2(path, &connection, SQLITE_OPEN_READONLY, nullptr) == SQLITE_OK) {
		sqlite3_exec(connection, "PRAGMA cache_size = -256", nullptr, nullptr, nullptr);

		sqlite3_stmt *folder = prepare(
			connection, "SELECT id, digest, gamelist FROM folders WHERE source = ?");

		sqlite3_bind_int64(folder, 1, source_key(source));
		if (sqlite3_step(folder) == SQLITE_ROW)
			listing = read_folder(connection, folder, source);
		sqlite3_finalize(folder);
	}
	sqlite3_close(connection);
	return listing;
}

static bool
write_games(sqlite3 *connection, const struct listing *listing)
{
	sqlite3_stmt *insert =
		prepare(connection, "INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)");
	bool good =
		sqlite3_bind_int64(insert, 1, sqlite3_last_insert_rowid(connection)) == SQLITE_OK;

	for (int32_t i = 0; good && i < listing->count; i++) {
		const struct item *item = &listing->items[i];
		const char *const texts[] = { item->file, item->title, item->pictures[0],
					      item->pictures[1] };
		const int64_t numbers[] = { item->description, item->year, item->players,
					    item->flags };

		sqlite3_bind_int(insert, 2, i);
		for (int column = 0; column < 4; column++) {
			sqlite3_bind_text(insert, 3 + column, texts[column], -1, SQLITE_STATIC);
			sqlite3_bind_int64(insert, 7 + column, numbers[column]);
		}
		sqlite3_step(insert);
		good = sqlite3_reset(insert) == SQLITE_OK;
	}
	sqlite3_finalize(insert);
	return good;
}

static bool
write_folder(const char *path, const struct listing *listing)
{
	const struct source *source = &listing->source;
	sqlite3 *connection = nullptr;
	char place[WALK_PATH_SIZE];

	scan_path(place, "%s %s", source->program, source->folder);

	char *sql =
		sqlite3_mprintf(SET_UP "; BEGIN; DELETE FROM games WHERE folder IN " OUTDATED
				       "; DELETE FROM folders WHERE id IN " OUTDATED
				       "; INSERT INTO folders VALUES (NULL, %lld, %Q, %lld, %Q)",
				place, place, (long long)source_key(source), place,
				(long long)listing->digest, listing->gamelist);
	const bool good =
		sql && sqlite3_open(path, &connection) == SQLITE_OK &&
		sqlite3_exec(connection, sql, nullptr, nullptr, nullptr) == SQLITE_OK &&
		write_games(connection, listing) &&
		sqlite3_exec(connection, "COMMIT", nullptr, nullptr, nullptr) == SQLITE_OK;

	sqlite3_free(sql);
	sqlite3_close(connection);
	if (!good)
		unlink(path);
	return good;
}

void
index_save(const char *data_folder, const struct listing *listing)
{
	char path[WALK_PATH_SIZE];

	/* The second try starts from nothing, in case the file was damaged. */
	if (data_folder && scan_path(path, "%s/library.db", data_folder) &&
	    !write_folder(path, listing))
		write_folder(path, listing);
}
