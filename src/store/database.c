#include "store/database.h"

#include <errno.h>
#include <limits.h>
#include <sys/stat.h>
#include <unistd.h>

#include "store/disk.h"
#include "store/migrations.h"
#include "store/rows.h"

#define BUSY_TIMEOUT_MS 2000

void
database_init(struct database *database, const char *folder, const char *file)
{
	*database = (struct database){};
	snprintf(database->path, sizeof(database->path), "%s/%s", folder, file);
}

void
database_close(struct database *database)
{
	sqlite3_close(database->connection);
	database->connection = nullptr;
}

static enum database_result
close_with(struct database *database, enum database_result result, const char *cause)
{
	snprintf(database->cause, sizeof(database->cause), "%s", cause);
	database_close(database);
	return result;
}

static enum database_result
classify(struct database *database, int code)
{
	if (code == SQLITE_OK)
		return DATABASE_OK;

	const bool damaged =
		code == SQLITE_CORRUPT || code == SQLITE_NOTADB || code == SQLITE_ERROR;
	const int system = database->connection ? sqlite3_system_errno(database->connection) : 0;

	return close_with(database, damaged ? DATABASE_DAMAGED : DATABASE_FAILED,
			  code == SQLITE_CANTOPEN && system ? strerror(system)
							    : sqlite3_errstr(code));
}

static int
execute(const struct database *database, const char *sql)
{
	return sqlite3_exec(database->connection, sql, nullptr, nullptr, nullptr);
}

/* Always by URI, so that no character in a folder's name means anything to SQLite. */
static int
connect_to(struct database *database, const char *path, const char *parameters)
{
	sqlite3_str *builder = sqlite3_str_new(nullptr);

	sqlite3_str_appendall(builder, "file:");
	for (const char *letter = path; *letter; letter++)
		sqlite3_str_appendf(builder, "%%%02x", (unsigned char)*letter);
	sqlite3_str_appendf(builder, "?%s", parameters);

	char *uri = sqlite3_str_finish(builder);
	const int code = sqlite3_open_v2(
		uri, &database->connection,
		SQLITE_OPEN_URI | SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE, nullptr);

	sqlite3_free(uri);
	if (code == SQLITE_OK)
		sqlite3_busy_timeout(database->connection, BUSY_TIMEOUT_MS);
	return code;
}

static int
check_structure(const struct database *database)
{
	sqlite3_stmt *query;
	int code = sqlite3_prepare_v2(database->connection,
				      "SELECT 1 FROM pragma_quick_check WHERE quick_check = 'ok'",
				      -1, &query, nullptr);

	if (code != SQLITE_OK)
		return code;

	const bool sound = sqlite3_step(query) == SQLITE_ROW;

	code = sqlite3_finalize(query);
	return code == SQLITE_OK && !sound ? SQLITE_CORRUPT : code;
}

/* Swaps the connection for one to a migrated copy. */
static int
migrate_in_memory(struct database *database)
{
	sqlite3 *file = database->connection;
	int code = sqlite3_open(":memory:", &database->connection);
	sqlite3_backup *copy =
		code == SQLITE_OK ? sqlite3_backup_init(database->connection, "main", file, "main")
				  : nullptr;

	code = copy ? sqlite3_backup_step(copy, -1) : SQLITE_NOMEM;
	sqlite3_backup_finish(copy);
	sqlite3_close(file);
	return code == SQLITE_DONE ? migrations_apply(database->connection) : code;
}

static enum database_result
read_with(struct database *database, const char *parameters, struct store_state *state)
{
	int32_t version = 0;
	int code = connect_to(database, database->path, parameters);

	if (code == SQLITE_OK)
		code = execute(database, "BEGIN");
	if (code == SQLITE_OK)
		code = migrations_version(database->connection, &version);
	if (code == SQLITE_OK && version > migrations_latest())
		return close_with(database, DATABASE_TOO_NEW,
				  "it is from a newer release of Flipcade");
	if (code == SQLITE_OK)
		code = version > 0 ? check_structure(database) : SQLITE_CORRUPT;
	if (code == SQLITE_OK && version < migrations_latest())
		code = migrate_in_memory(database);
	if (code == SQLITE_OK)
		code = rows_read(database->connection, ROWS_ALL, state);
	if (code == SQLITE_OK && state->stamp.checksum != 0 &&
	    state->stamp.checksum != rows_checksum(state))
		return close_with(database, DATABASE_DAMAGED,
				  "its contents do not match their checksum");
	return classify(database, code);
}

static bool
has_log(const struct database *database)
{
	char path[PATH_MAX];
	struct stat status;

	snprintf(path, sizeof(path), "%s-wal", database->path);
	return stat(path, &status) == 0 && status.st_size > 0;
}

static enum database_result
read_file(struct database *database, struct store_state *state)
{
	struct stat status;

	if (stat(database->path, &status) != 0)
		return close_with(database, errno == ENOENT ? DATABASE_MISSING : DATABASE_FAILED,
				  strerror(errno));
	if (status.st_size == 0)
		return close_with(database, DATABASE_DAMAGED, "the file is empty");
	if (database->exclusive && !has_log(database))
		return read_with(database, "mode=ro&immutable=1", state);

	const enum database_result result = read_with(database, "mode=ro", state);

	if (result != DATABASE_FAILED)
		return result;
	/* Reading WAL takes an index file, which a full or read-only disk cannot give. */
	return read_with(database,
			 has_log(database) ? "mode=ro&readonly_shm=1" : "mode=ro&immutable=1",
			 state);
}

enum database_result
database_read(struct database *database, struct store_state *state)
{
	memset(state, 0, sizeof(*state));

	const enum database_result result = read_file(database, state);

	database_close(database);
	if (result != DATABASE_OK)
		memset(state, 0, sizeof(*state));
	return result;
}

static int
connect_for_writing(struct database *database)
{
	/* The log's files stay, so that a reader needs no right to make them. */
	int keep_log = 1;
	const int code = connect_to(database, database->path, "mode=rw");

	if (code != SQLITE_OK)
		return code;
	sqlite3_file_control(database->connection, "main", SQLITE_FCNTL_PERSIST_WAL, &keep_log);
	return execute(database,
		       "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
		       "PRAGMA wal_autocheckpoint = 200;"
		       "PRAGMA journal_size_limit = 1048576");
}

enum database_result
database_write(struct database *database, const struct store_state *state,
	       const struct store_state *saved)
{
	if (access(database->path, F_OK) != 0 && errno == ENOENT)
		return close_with(database, DATABASE_MISSING, strerror(errno));

	int code = database->connection ? SQLITE_OK : connect_for_writing(database);
	int32_t version = 0;

	if (code == SQLITE_OK)
		code = execute(database, "BEGIN IMMEDIATE");
	if (code == SQLITE_OK)
		code = migrations_version(database->connection, &version);
	if (code == SQLITE_OK)
		code = migrations_apply(database->connection);
	if (code == SQLITE_OK)
		code = rows_write(database->connection, ROWS_ALL, state, saved);
	if (code == SQLITE_OK)
		code = execute(database, "COMMIT");
	/* A migration leaves the log at once, so that losing the log never undoes it. */
	if (code == SQLITE_OK && version < migrations_latest())
		code = execute(database, "PRAGMA wal_checkpoint(TRUNCATE)");
	return classify(database, code);
}

static int
write_draft(struct database *database, const char *draft, const struct store_state *state)
{
	int code = connect_to(database, draft, "mode=rwc");

	if (code == SQLITE_OK)
		code = execute(database,
			       "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; BEGIN");
	if (code == SQLITE_OK)
		code = migrations_apply(database->connection);
	if (code == SQLITE_OK)
		code = rows_write(database->connection, ROWS_ALL, state, nullptr);
	if (code == SQLITE_OK)
		code = execute(database, "COMMIT; PRAGMA journal_mode = WAL");
	return code;
}

enum database_result
database_create(struct database *database, const struct store_state *state)
{
	char draft[PATH_MAX];

	snprintf(draft, sizeof(draft), "%s.new", database->path);
	unlink(draft);

	enum database_result result = classify(database, write_draft(database, draft, state));

	database_close(database);
	if (result == DATABASE_OK && !disk_put_in_place(draft, database->path))
		result = close_with(database, DATABASE_FAILED, strerror(errno));
	unlink(draft);
	return result;
}

enum database_result
database_set_aside(struct database *database)
{
	/* The main file goes first: without its log it could pass for an older, sound one. */
	static const char *const endings[] = { "", "-wal", "-shm" };
	char from[PATH_MAX], to[PATH_MAX];
	int32_t number = 0;

	do
		snprintf(to, sizeof(to), "%s.damaged-%d", database->path, ++number);
	while (access(to, F_OK) == 0);
	for (size_t i = 0; i < sizeof(endings) / sizeof(*endings); i++) {
		snprintf(from, sizeof(from), "%s%s", database->path, endings[i]);
		snprintf(to, sizeof(to), "%s.damaged-%d%s", database->path, number, endings[i]);
		if (rename(from, to) != 0 && errno != ENOENT)
			return close_with(database, DATABASE_FAILED, strerror(errno));
	}
	return DATABASE_OK;
}
