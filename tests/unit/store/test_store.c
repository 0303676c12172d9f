#include "tests/unit/store/scratch.h"

#include <signal.h>
#include <pthread.h>
#include <pwd.h>
#include <sqlite3.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "store/state.h"

#define DAY INT64_C(86400)
#define NOON (20000 * DAY + DAY / 2)
#define NOBODY 65534

static pthread_mutex_t disk = PTHREAD_MUTEX_INITIALIZER;
static _Atomic int32_t syncs;

/* SQLite's syncs come here, to be counted, and to wait while a test holds the disk. */
int
fdatasync(int fildes)
{
	pthread_mutex_lock(&disk);
	syncs++;
	pthread_mutex_unlock(&disk);
	return (int)syscall(SYS_fdatasync, fildes);
}

static void
hold_units(struct store *store, int64_t units)
{
	store_set_ledger(store, &(struct ledger){ .held.units = units });
}

static int64_t
units_on_disk(void)
{
	struct store *reader = scratch_store(STORE_READ);
	const int64_t units = store_ledger(reader)->held.units;

	store_close(reader);
	return units;
}

static int64_t
best_score(const struct store *store, enum store_table table)
{
	const struct score *scores;

	return store_scores(store, "box", table, &scores) > 0 ? scores[0].points : 0;
}

static void
leave_a_score_and_units(void)
{
	struct store *store = scratch_store(STORE_WRITE);

	store_add_score(store, "box", 500, 1, 1);
	hold_units(store, 3);
	store_close(store);
}

static void
run_sql(const char *sql)
{
	sqlite3 *connection;

	assert_int_equal(sqlite3_open(scratch_path("flipcade.db"), &connection), SQLITE_OK);
	assert_int_equal(sqlite3_exec(connection, sql, nullptr, nullptr, nullptr), SQLITE_OK);
	sqlite3_close(connection);
}

static size_t
read_file(const char *name, char *bytes, size_t size)
{
	const int fd = open(scratch_path(name), O_RDONLY | O_CLOEXEC);
	const ssize_t length = pread(fd, bytes, size, 0);

	assert_true(length >= 0);
	close(fd);
	return (size_t)length;
}

TEST(everything_comes_back_as_it_was_left)
{
	static struct store_state before;
	struct store *store = scratch_store(STORE_WRITE);

	store_drain(store);
	store_set_ledger(store, &(struct ledger){ { 1, 2, 3 },
						  4,
						  { 1, 1, 2 },
						  { 8, 9, 10, 11 },
						  { [3] = { "box", { 5, 6, 7 } } } });
	store_name_score(store, store_add_score(store, "box", 10, 2, 3), "';-");
	for (int32_t i = 0; i < AUDIT_COUNTERS; i++)
		store_count(store, "box", (enum audit_counter)i, i + 1);
	store_put_setting(store, &(struct menu_setting){ "a.b", "gone", 1 });
	store_put_setting(store, &(struct menu_setting){ "a.c", "\"kept\"", UINT32_MAX });
	store_drain(store);
	store_drop_setting(store, 0);
	store_set_mark(store, MARK_WRONG_PINS, 4);
	store_remember(store, "coins.mode", "coin");
	before = store->state;
	store_close(store);
	store = scratch_store(STORE_WRITE);
	before.stamp = store->state.stamp;
	assert_memory_equal(&store->state, &before, sizeof(before));
	assert_int_equal(store_status(store), STORE_OK);
	store_close(store);
}

TEST(a_second_writer_is_refused_and_a_reader_is_not)
{
	struct store *store = scratch_store(STORE_WRITE);
	char error[256];

	hold_units(store, 2);
	store_drain(store);
	assert_null(store_open(scratch, STORE_WRITE, error, sizeof(error)));
	assert_non_null(strstr(error, "in use by another flipcade"));
	assert_int_equal(units_on_disk(), 2);
	store_close(store);
}

TEST(a_ticket_waits_for_the_sync_but_not_for_a_stalled_disk)
{
	struct store *store = scratch_store(STORE_WRITE);

	store_drain(store);
	pthread_mutex_lock(&disk);
	hold_units(store, 1);

	const uint32_t ticket = store_ticket(store);

	store_tick(store);
	usleep(50000);

	const bool early = store_reached(store, ticket);

	for (int32_t tick = 0; tick < 400; tick++)
		store_tick(store);

	const bool stalled = store_reached(store, ticket) && store_status(store) == STORE_FAILING;

	pthread_mutex_unlock(&disk);
	store_drain(store);
	assert_false(early);
	assert_true(stalled);
	assert_null(store_notice(store));
	store_close(store);
}

TEST(each_change_is_synced_and_an_idle_day_writes_nothing)
{
	leave_a_score_and_units();

	struct store *store = scratch_store(STORE_WRITE);

	syncs = 0;
	for (int64_t second = 0; second < DAY; second++) {
		store_set_time(store, NOON + second);
		hold_units(store, 3);
		store_tick(store);
	}
	store_drain(store);
	assert_int_equal(syncs, 0);
	for (int32_t units = 4; units < 8; units++) {
		syncs = 0;
		hold_units(store, units);
		store_drain(store);
		assert_true(syncs > 0);
	}
	store_close(store);
}

TEST(top_tens_keep_the_best_and_the_earlier_of_equals)
{
	struct store *store = scratch_store(STORE_WRITE);

	store_set_time(store, NOON);
	for (uint32_t points = 100; points <= 1000; points += 100)
		store_add_score(store, "box", points, 1, 1);
	assert_int_equal(store_add_score(store, "box", 100, 1, 1), 0);
	assert_int_equal(store_add_score(store, "maze", 0, 1, 1), 0);
	assert_int_equal(store_score_place(store, "box", STORE_ALL_TIME,
					   store_add_score(store, "box", 1000, 1, 2)),
			 1);
	store_set_time(store, NOON + DAY);

	const int64_t modest = store_add_score(store, "box", 5, 1, 2);

	assert_int_equal(store_score_place(store, "box", STORE_TODAY, modest), 0);
	assert_int_equal(store_score_place(store, "box", STORE_ALL_TIME, modest), -1);
	assert_null(store_scored_game(store, 1));
	store_close(store);
}

TEST(a_jump_in_the_date_loses_nothing)
{
	static const int64_t jumps[] = { 0, -5, NOON + 4000 * DAY, INT64_MAX };
	struct store *store = scratch_store(STORE_WRITE);

	store_set_time(store, NOON);
	store_add_score(store, "box", 500, 1, 1);
	store_count(store, nullptr, AUDIT_COINS, 7);
	for (size_t i = 0; i < sizeof(jumps) / sizeof(*jumps); i++) {
		store_set_time(store, jumps[i]);
		store_add_score(store, "box", 100, 1, 1);
		store_count(store, nullptr, AUDIT_COINS, 1);
		assert_int_equal(best_score(store, STORE_TODAY), 100);
	}
	store_close(store);
	store = scratch_store(STORE_WRITE);
	store_set_time(store, NOON);
	store_count(store, nullptr, AUDIT_COINS, 1);
	assert_int_equal(store_status(store), STORE_OK);
	assert_int_equal(best_score(store, STORE_TODAY), 500);
	assert_int_equal(store_day_audit(store, 0)->counts[AUDIT_COINS], 8);
	assert_int_equal(store_audit(store, AUDIT_LIFETIME)->counts[AUDIT_COINS], 12);
	store_close(store);
}

static void
damage(int32_t kind)
{
	static char bytes[1 << 17];
	const size_t length = read_file("flipcade.db", bytes, sizeof(bytes));

	if (kind < 2)
		memset(bytes + kind * 8192, 'x', 8192);
	scratch_write("flipcade.db", bytes, kind == 2 ? length / 2 : kind == 3 ? 0 : length);
	if (kind >= 4)
		run_sql(kind == 4 ? "DROP TABLE scores" : "UPDATE ledger SET units = -1");
}

TEST(a_damaged_database_is_set_aside_and_the_rest_is_restored)
{
	for (int32_t kind = 0; kind < 6; kind++) {
		char name[64];

		leave_a_score_and_units();
		damage(kind);

		struct store *store = scratch_store(STORE_WRITE);

		store_drain(store);
		assert_int_equal(store_status(store), STORE_RESTORED);
		assert_non_null(store_notice(store));
		assert_int_equal(best_score(store, STORE_ALL_TIME), 500);
		assert_int_equal(units_on_disk(), 3);
		store_close(store);
		snprintf(name, sizeof(name), "flipcade.db.damaged-%d", kind + 1);
		assert_int_equal(access(scratch_path(name), F_OK), 0);
	}
}

TEST(a_database_deleted_in_use_is_written_again_from_memory)
{
	struct store *store = scratch_store(STORE_WRITE);

	for (int32_t units = 1; units <= 3; units++) {
		if (units == 3)
			unlink(scratch_path("flipcade.db"));
		hold_units(store, units);
		store_drain(store);
	}
	assert_int_equal(units_on_disk(), 3);
	store_close(store);
}

TEST(a_newer_database_is_left_untouched)
{
	static char before[1 << 17], after[1 << 17];
	char error[256];

	leave_a_score_and_units();
	run_sql("PRAGMA user_version = 999");

	const size_t length = read_file("flipcade.db", before, sizeof(before));
	struct store *store = scratch_store(STORE_WRITE);

	hold_units(store, 9);
	store_drain(store);
	assert_int_equal(store_status(store), STORE_TOO_NEW);
	assert_true(store_reached(store, store_ticket(store)));
	store_close(store);
	assert_int_equal(read_file("flipcade.db", after, sizeof(after)), length);
	assert_memory_equal(before, after, length);
	assert_null(store_open(scratch, STORE_READ, error, sizeof(error)));
	assert_non_null(strstr(error, "newer release"));
}

static void
fill_disk(bool full)
{
	struct rlimit limit;

	getrlimit(RLIMIT_FSIZE, &limit);
	limit.rlim_cur = full ? 0 : limit.rlim_max;
	signal(SIGXFSZ, SIG_IGN);
	assert_int_equal(setrlimit(RLIMIT_FSIZE, &limit), 0);
}

/* Root may write anywhere, so it becomes nobody for the while. */
static void
protect_disk(bool read_only)
{
	static const char *const files[] = { "flipcade.db", "flipcade.db-wal", "flipcade.db-shm" };

	if (getuid() == 0)
		assert_int_equal(seteuid(0), 0);
	for (size_t i = 0; i < sizeof(files) / sizeof(*files); i++)
		chmod(scratch_path(files[i]), read_only ? 0444 : 0644);
	chmod(scratch, read_only ? 0555 : 0755);
	if (getuid() == 0 && read_only)
		assert_int_equal(seteuid(NOBODY), 0);
}

static void
play_through_failure(void (*set_failing)(bool))
{
	leave_a_score_and_units();
	set_failing(true);

	struct store *store = scratch_store(STORE_WRITE);
	const bool known_at_once = !store_can_record(store);

	hold_units(store, store_ledger(store)->held.units + 2);
	store_drain(store);

	const bool noticed = store_status(store) == STORE_FAILING && store_notice(store);
	const bool shown = store_reached(store, store_ticket(store));

	set_failing(false);
	assert_true(known_at_once && noticed && shown);
	assert_int_equal(best_score(store, STORE_ALL_TIME), 500);
	store_count(store, nullptr, AUDIT_COINS, 1);
	store_drain(store);
	assert_int_equal(store_status(store), STORE_OK);
	assert_true(store_can_record(store));
	assert_int_equal(units_on_disk(), 5);
	store_close(store);
}

TEST(play_goes_on_with_a_full_disk_and_saving_resumes)
{
	play_through_failure(fill_disk);
}

TEST(play_goes_on_with_a_read_only_disk_and_saving_resumes)
{
	play_through_failure(protect_disk);
}

TEST(spending_is_recorded_when_the_database_has_no_room_for_it)
{
	leave_a_score_and_units();
	run_sql("CREATE TRIGGER no_room BEFORE INSERT ON ledger BEGIN SELECT RAISE(ABORT, 'full'); END");

	struct store *store = scratch_store(STORE_WRITE);

	hold_units(store, 1);
	store_drain(store);
	assert_false(store_can_record(store));
	store_close(store);
	assert_int_equal(units_on_disk(), 1);
}

TEST(a_start_that_could_not_save_is_not_later_taken_for_damage)
{
	leave_a_score_and_units();
	run_sql("CREATE TRIGGER no_room BEFORE INSERT ON stamp BEGIN SELECT RAISE(ABORT, 'full'); END");
	store_close(scratch_store(STORE_WRITE));
	run_sql("DROP TRIGGER no_room");

	struct store *store = scratch_store(STORE_WRITE);

	assert_null(store_notice(store));
	store_close(store);
}

TEST(a_hundred_thousand_plays_leave_a_small_database)
{
	static const char *const games[] = { "box", "a", "b", "c", "d", "e" };
	struct store *store = scratch_store(STORE_WRITE);
	const int32_t plays = testing_count(20000, 100000);
	struct stat status;

	for (int32_t play = 0; play < plays; play++) {
		store_set_time(store, NOON + play * (1000 * DAY / plays));
		store_count(store, games[play % 6], AUDIT_PLAYS, 1);
		store_add_score(store, games[play % 6], play == 0 ? 99999 : play * 7919u % 10007, 1,
				1);
		if (play % 2000 == 0)
			store_drain(store);
	}
	store_close(store);
	store = scratch_store(STORE_READ);
	assert_int_equal(store_audit(store, AUDIT_LIFETIME)->counts[AUDIT_PLAYS], plays);
	assert_int_equal(best_score(store, STORE_ALL_TIME), 99999);
	assert_non_null(store_day_audit(store, STORE_MAX_DAYS - 1));
	store_close(store);
	assert_int_equal(stat(scratch_path("flipcade.db"), &status), 0);
	assert_in_range(status.st_size, 1, 256 * 1024);
}

TEST(the_data_folder_does_not_depend_on_home_being_set)
{
	char folder[STORE_PATH_SIZE], expected[STORE_PATH_SIZE];

	unsetenv("XDG_STATE_HOME");
	unsetenv("HOME");
	store_folder(folder, nullptr, STORE_WRITE);
	snprintf(expected, sizeof(expected), "%s/.local/state/flipcade",
		 getpwuid(getuid())->pw_dir);
	assert_string_equal(folder, expected);
}

int
main(void)
{
	const struct CMUnitTest tests[] = {
		SCRATCH_TEST(everything_comes_back_as_it_was_left),
		SCRATCH_TEST(a_second_writer_is_refused_and_a_reader_is_not),
		SCRATCH_TEST(a_ticket_waits_for_the_sync_but_not_for_a_stalled_disk),
		SCRATCH_TEST(each_change_is_synced_and_an_idle_day_writes_nothing),
		SCRATCH_TEST(top_tens_keep_the_best_and_the_earlier_of_equals),
		SCRATCH_TEST(a_jump_in_the_date_loses_nothing),
		SCRATCH_TEST(a_damaged_database_is_set_aside_and_the_rest_is_restored),
		SCRATCH_TEST(a_database_deleted_in_use_is_written_again_from_memory),
		SCRATCH_TEST(a_newer_database_is_left_untouched),
		SCRATCH_TEST(play_goes_on_with_a_full_disk_and_saving_resumes),
		SCRATCH_TEST(play_goes_on_with_a_read_only_disk_and_saving_resumes),
		SCRATCH_TEST(spending_is_recorded_when_the_database_has_no_room_for_it),
		SCRATCH_TEST(a_start_that_could_not_save_is_not_later_taken_for_damage),
		SCRATCH_TEST(a_hundred_thousand_plays_leave_a_small_database),
		cmocka_unit_test(the_data_folder_does_not_depend_on_home_being_set),
	};

	return cmocka_run_group_tests(tests, nullptr, nullptr);
}
