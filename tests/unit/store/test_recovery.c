/* Old data, and data that a kill or a bad card has been through. */
#include "tests/unit/store/scratch.h"

#include <fcntl.h>
#include <sqlite3.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/maths.h"
#include "store/database.h"
#include "store/migrations.h"

#define RELEASED "tests/data/1.0.0/flipcade.db"

constexpr int KILLED = 9;

static _Atomic int32_t steps_to_live; /* 0 for ever */

static void
take_step(void)
{
	if (steps_to_live > 0 && --steps_to_live == 0)
		_exit(KILLED);
}

/* Each of the store's writes, syncs and renames is a step before which the process may die. */
ssize_t
pwrite64(int fd, const void *buf, size_t n, off64_t offset)
{
	take_step();
	return lseek64(fd, offset, SEEK_SET) < 0 ? -1 : write(fd, buf, n);
}

int
fdatasync([[maybe_unused]] int fildes)
{
	take_step();
	return 0;
}

int
fsync(int fd)
{
	return fdatasync(fd);
}

int
rename(const char *old, const char *new)
{
	take_step();
	return renameat(AT_FDCWD, old, AT_FDCWD, new);
}

struct file {
	uint8_t bytes[1 << 18];
	size_t size;
};

static void
load(struct file *file, const char *path)
{
	const int fd = open(path, O_RDONLY | O_CLOEXEC);
	const ssize_t size = pread(fd, file->bytes, sizeof(file->bytes), 0);

	assert_true(size > 0);
	file->size = (size_t)size;
	close(fd);
}

static void
copy_in(const char *path, const char *name)
{
	static struct file file;

	load(&file, path);
	scratch_write(name, file.bytes, file.size);
}

static void
empty_folder(void)
{
	assert_int_equal(scratch_remove(nullptr), 0);
	assert_int_equal(mkdir(scratch, 0700), 0);
}

static void
lose(const char *name)
{
	assert_int_equal(unlink(scratch_path(name)), 0);
}

/* Opens the store in a child process, and returns whether that was killed before it closed it. */
static bool
in_child(int32_t steps, void (*use)(struct store *))
{
	const pid_t child = fork();
	int status;

	if (child == 0) {
		char error[256];

		steps_to_live = steps;

		struct store *store = store_open(scratch, STORE_WRITE, error, sizeof(error));

		if (use)
			use(store);
		store_close(store);
		_exit(0);
	}
	assert_int_equal(waitpid(child, &status, 0), child);
	assert_true(WIFEXITED(status));
	assert_true(WEXITSTATUS(status) == 0 || WEXITSTATUS(status) == KILLED);
	return WEXITSTATUS(status) == KILLED;
}

static int64_t
best_score(const struct store *store, const char *game)
{
	const struct score *scores;

	return store_scores(store, game, STORE_ALL_TIME, &scores) > 0 ? scores[0].points : 0;
}

static void
assert_holds_the_released_data(const struct store *store)
{
	const struct score *scores;

	assert_int_equal(store_ledger(store)->held.units, 2);
	assert_int_equal(store_scores(store, "bricks", STORE_ALL_TIME, &scores), 1);
	assert_int_equal(scores[0].points, 150);
	assert_string_equal(scores[0].initials, "AAA");
	assert_int_equal(store_audit(store, AUDIT_LIFETIME)->counts[AUDIT_COINS], 3);
	assert_int_equal(store_game_audit(store, AUDIT_PERIOD, 0)->counts[AUDIT_SECONDS], 18);
	assert_string_equal(store_day_audit(store, 0)->name, "2027-01-02");
	assert_string_equal(store_setting(store, 0)->value, "75");
	assert_true(store_has_history(store));
}

static int32_t
version_on_disk(void)
{
	struct database database;
	sqlite3 *connection;
	int32_t version = 0;

	database_init(&database, scratch, DATABASE_FILE);
	assert_int_equal(sqlite3_open(database.path, &connection), SQLITE_OK);
	assert_int_equal(migrations_version(connection, &version), SQLITE_OK);
	sqlite3_close(connection);
	return version;
}

TEST(a_reader_sees_the_first_releases_data_and_leaves_it_unmigrated)
{
	copy_in(RELEASED, "flipcade.db");

	struct store *store = scratch_store(STORE_READ);

	assert_holds_the_released_data(store);
	store_close(store);
	assert_int_equal(version_on_disk(), 1);
}

TEST(a_migration_that_is_killed_at_any_step_loses_nothing)
{
	int32_t step = 0;

	for (bool killed = true; killed;) {
		empty_folder();
		copy_in(RELEASED, "flipcade.db");
		killed = in_child(++step, nullptr);

		struct store *store = scratch_store(STORE_WRITE);

		assert_holds_the_released_data(store);
		assert_int_equal(store_status(store), STORE_OK);
		store_close(store);
		assert_int_equal(version_on_disk(), migrations_latest());
	}
	assert_true(step > 20);
}

TEST(a_first_start_that_is_killed_at_any_step_leaves_a_new_cabinet)
{
	int32_t step = 0;

	for (bool killed = true; killed;) {
		empty_folder();
		killed = in_child(++step, nullptr);

		struct store *store = scratch_store(STORE_WRITE);

		assert_false(store_has_history(store));
		assert_null(store_notice(store));
		store_close(store);
	}
	assert_true(step > 20);
}

TEST(a_repair_that_is_killed_at_any_step_is_finished_by_the_next_start)
{
	int32_t step = 0;

	for (bool killed = true; killed;) {
		empty_folder();
		copy_in(RELEASED, "flipcade.db");
		in_child(0, nullptr);
		scratch_write("flipcade.db", "rubbish", 7);
		killed = in_child(++step, nullptr);

		struct store *store = scratch_store(STORE_WRITE);

		assert_holds_the_released_data(store);
		store_close(store);
	}
	assert_true(step > 20);
}

TEST(the_first_releases_folder_may_be_copied_over_a_new_one)
{
	for (int32_t start = 0; start < 3; start++)
		in_child(0, nullptr);
	copy_in(RELEASED, "flipcade.db");
	for (int32_t start = 0; start < 2; start++) {
		struct store *store = scratch_store(STORE_WRITE);

		assert_holds_the_released_data(store);
		assert_null(store_notice(store));
		store_close(store);
	}
}

static void
pay_and_score(struct store *store)
{
	store_set_ledger(store, &(struct ledger){ .held.units = 3 });
	store_add_score(store, "box", 500, 1, 1);
	store_put_setting(store, &(struct menu_setting){ "coins.mode", "coin", 0 });
	store_remember(store, "cabinet.service_pin", "8642");
}

static void
spend_score_and_lose_power(struct store *store)
{
	store_set_ledger(store, &(struct ledger){ .held.units = 1 });
	store_add_score(store, "box", 900, 1, 1);
	store_drain(store);
	_exit(KILLED);
}

/* Leaves 3 units and 500 points in the backup, and 1 unit and 900 points in the log. */
static void
leave_a_backup_behind_the_log(void)
{
	empty_folder();
	in_child(0, pay_and_score);
	in_child(0, spend_score_and_lose_power);
}

TEST(each_loss_is_named_and_credits_go_only_when_no_copy_knows_them)
{
	static const struct {
		const char *lost[5], *notice;
		int64_t units, points;
	} cases[] = {
		{ { "backup.db", "essentials-1" }, "", 1, 900 },
		{ { "essentials-1", "essentials-2" }, "", 1, 900 },
		{ { "flipcade.db-wal" }, "Data lost: recent scores, audits", 1, 500 },
		{ { "flipcade.db-wal", "essentials-1" },
		  "Data lost: recent scores, audits",
		  1,
		  500 },
		{ { "flipcade.db" }, "Data lost: recent scores, audits", 1, 500 },
		{ { "flipcade.db", "backup.db" }, "Data lost: scores, daily audits", 1, 0 },
		{ { "flipcade.db", "essentials-1", "essentials-2" },
		  "Data lost: credits, recent scores",
		  0,
		  500 },
	};

	for (int32_t i = 0; i < COUNT_OF(cases); i++) {
		leave_a_backup_behind_the_log();
		for (const char *const *name = cases[i].lost; *name; name++)
			lose(*name);
		for (int32_t start = 0; start < 2; start++) {
			struct store *store = scratch_store(STORE_WRITE);
			const char *notice = store_notice(store);

			assert_string_equal(notice ? notice : "", start ? "" : cases[i].notice);
			assert_int_equal(store_ledger(store)->held.units, cases[i].units);
			assert_int_equal(best_score(store, "box"), cases[i].points);
			assert_string_equal(store_setting(store, 0)->value, "coin");
			assert_string_equal(store_recall(store, "cabinet.service_pin"), "8642");
			assert_false(store_settings_lost(store));
			store_close(store);
		}
	}
}

TEST(a_folder_with_nothing_readable_is_not_taken_for_a_new_one)
{
	scratch_write("flipcade.db", "rubbish", 7);

	struct store *store = scratch_store(STORE_WRITE);

	assert_true(store_settings_lost(store) && store_has_history(store));
	assert_string_equal(store_notice(store), "Data lost: credits, scores, set-up");
	store_close(store);
}

TEST(a_database_older_than_the_backup_does_not_replace_it)
{
	static struct file old;

	in_child(0, nullptr);
	load(&old, scratch_path("flipcade.db"));
	in_child(0, pay_and_score);
	scratch_write("flipcade.db", old.bytes, old.size);
	in_child(0, nullptr);
	lose("flipcade.db");

	struct store *store = scratch_store(STORE_WRITE);

	assert_int_equal(best_score(store, "box"), 500);
	assert_string_equal(store_notice(store), "Damaged data restored in full");
	store_close(store);
}

/* SQLite's own check passes a flipped bit in a value. */
TEST(no_flipped_bit_in_a_database_changes_what_is_read)
{
	static struct store_state sound, read;
	static struct file file;
	const size_t stride = (size_t)testing_count(7, 1);
	struct database database;
	int32_t refused = 0;

	in_child(0, pay_and_score);
	database_init(&database, scratch, DATABASE_BACKUP_FILE);
	database.exclusive = true;
	load(&file, database.path);
	assert_int_equal(database_read(&database, &sound), DATABASE_OK);
	for (size_t at = 0; at < file.size; at += stride) {
		if (file.bytes[at] == 0)
			continue;
		file.bytes[at] ^= (uint8_t)(1u << at % 8);
		scratch_write("backup.db", file.bytes, file.size);
		file.bytes[at] ^= (uint8_t)(1u << at % 8);
		if (database_read(&database, &read) == DATABASE_OK)
			assert_memory_equal(&read, &sound, sizeof(read));
		else
			refused++;
	}
	assert_true(refused > 50);
}

TEST(a_remembered_value_is_written_only_when_it_changes)
{
	struct store *store = store_open(nullptr, STORE_WRITE, nullptr, 0);
	char key[16];

	for (int32_t i = 0; i <= STORE_MAX_REMEMBERED; i++) {
		snprintf(key, sizeof(key), "key%d", i);
		assert_int_equal(store_remember(store, key, key), i < STORE_MAX_REMEMBERED);
	}
	store_tick(store);

	const uint32_t ticket = store_ticket(store);

	store_remember(store, "key1", "key1");
	assert_int_equal(store_ticket(store), ticket);
	store_remember(store, "key0", nullptr);
	assert_null(store_recall(store, "key0"));
	assert_string_equal(store_recall(store, "key1"), "key1");
	assert_true(store_remember(store, key, ""));
	store_close(store);
}

int
main(void)
{
	const struct CMUnitTest tests[] = {
		SCRATCH_TEST(a_reader_sees_the_first_releases_data_and_leaves_it_unmigrated),
		SCRATCH_TEST(a_migration_that_is_killed_at_any_step_loses_nothing),
		SCRATCH_TEST(a_first_start_that_is_killed_at_any_step_leaves_a_new_cabinet),
		SCRATCH_TEST(a_repair_that_is_killed_at_any_step_is_finished_by_the_next_start),
		SCRATCH_TEST(the_first_releases_folder_may_be_copied_over_a_new_one),
		SCRATCH_TEST(each_loss_is_named_and_credits_go_only_when_no_copy_knows_them),
		SCRATCH_TEST(a_folder_with_nothing_readable_is_not_taken_for_a_new_one),
		SCRATCH_TEST(a_database_older_than_the_backup_does_not_replace_it),
		SCRATCH_TEST(no_flipped_bit_in_a_database_changes_what_is_read),
		cmocka_unit_test(a_remembered_value_is_written_only_when_it_changes),
	};

	return cmocka_run_group_tests(tests, nullptr, nullptr);
}
