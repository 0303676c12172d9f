#include <sys/stat.h>

#include "helper/helper.h"
#include "helper/tree.h"
#include "host/helper_client.h"
#include "tests/unit/store/scratch.h"

#define STICK "sticks/A"
#define BACKUP STICK "/" BACKUPS_FOLDER "/b"

static char data[128];

static void
make_folder(const char *name)
{
	assert_int_equal(mkdir(scratch_path(name), 0755), 0);
}

static bool
exists(const char *name)
{
	return tree_has(AT_FDCWD, scratch_path(name));
}

static void
lay_out(void)
{
	make_folder("sticks");
	make_folder(STICK);
	make_folder("data");
	make_folder("data/" OUTGOING_FOLDER);
	make_folder("outside");
	scratch_write("outside/secret", "x", 1);
	scratch_write("data/" OUTGOING_FOLDER "/" OUTGOING_EXPORT_FILE, "a", 1);
	setenv("FLIPCADE_STICKS", scratch_path("sticks"), true);
	snprintf(data, sizeof(data), "%s", scratch_path("data"));
}

static enum helper_result
ask(enum helper_task task, const char *stick, const char *name)
{
	struct helper_request request = { .task = task };
	char games[128];

	snprintf(games, sizeof(games), "%s", scratch_path("games"));
	snprintf(request.stick, sizeof(request.stick), "%s", stick);
	snprintf(request.name, sizeof(request.name), "%s", name);
	return helper_carry_out(&(struct helper_places){ .data = data, .games = games }, &request)
		.result;
}

TEST(a_request_names_no_path)
{
	static const char *const names[] = { "",       "../a.csv", "/a.csv",     "a/b.csv",
					     ".a.csv", "a\\b.csv", "a\n.csv",    "\xff.csv",
					     "a.csv ", "a.exe",    "autorun.inf" };
	struct helper_request endless = { .task = HELPER_BACK_UP };

	lay_out();
	for (size_t i = 0; i < sizeof(names) / sizeof(*names); i++)
		assert_int_equal(ask(HELPER_EXPORT, "A", names[i]), HELPER_REFUSED);
	assert_int_equal(ask(HELPER_RESTORE, "A", ".."), HELPER_REFUSED);
	assert_int_equal(ask(HELPER_EXPORT, "../outside", "a.csv"), HELPER_NO_STICK);
	assert_int_equal(ask(HELPER_SET_ZONE, "", "Europe/../UTC"), HELPER_REFUSED);
	assert_int_equal(ask(HELPER_SET_ZONE, "", "Europe"), HELPER_REFUSED);
	assert_int_equal(ask(HELPER_SET_CLOCK, "", ""), HELPER_REFUSED);
	assert_int_equal(ask(HELPER_TASK_COUNT, "A", "a.csv"), HELPER_REFUSED);
	memset(endless.name, 'a', sizeof(endless.name));
	assert_false(helper_request_is_sound(&endless));
}

TEST(an_export_overwrites_nothing_and_follows_no_link)
{
	lay_out();
	assert_int_equal(symlink("../../outside", scratch_path(STICK "/" EXPORTS_FOLDER)), 0);
	assert_int_equal(ask(HELPER_EXPORT, "A", "a.csv"), HELPER_FAILED);
	assert_false(exists("outside/a.csv"));
	unlink(scratch_path(STICK "/" EXPORTS_FOLDER));
	assert_int_equal(ask(HELPER_EXPORT, "A", "a.csv"), HELPER_DONE);
	assert_int_equal(ask(HELPER_EXPORT, "A", "a.csv"), HELPER_DONE);
	assert_true(exists(STICK "/" EXPORTS_FOLDER "/a (2).csv"));

	const char *export = scratch_path("data/" OUTGOING_FOLDER "/" OUTGOING_EXPORT_FILE);

	unlink(export);
	assert_int_equal(symlink("../../outside/secret", export), 0);
	assert_int_equal(ask(HELPER_EXPORT, "A", "b.csv"), HELPER_FAILED);
	assert_false(exists(STICK "/" EXPORTS_FOLDER "/b.csv"));
}

TEST(only_plain_files_come_off_a_stick_and_none_leaves_its_folder)
{
	lay_out();
	make_folder(STICK "/" BACKUPS_FOLDER);
	make_folder(BACKUP);
	make_folder(BACKUP "/games");
	scratch_write(BACKUP "/games/a%3A.nes", "a", 1);
	assert_int_equal(symlink("../../../../../outside", scratch_path(BACKUP "/games/link")), 0);
	assert_int_equal(mkfifo(scratch_path(BACKUP "/games/pipe"), 0644), 0);
	assert_int_equal(ask(HELPER_ADD_GAMES, "A", "b"), HELPER_DONE);
	assert_true(exists("games/a:.nes"));
	assert_false(exists("games/link") || exists("games/pipe"));
	scratch_write(BACKUP "/games/..%2Fescaped", "a", 1);
	assert_int_equal(ask(HELPER_ADD_GAMES, "A", "b"), HELPER_FAILED);
	assert_false(exists("escaped"));
}

static enum helper_result
ask_port(struct helper_client *client, const struct helper_request *request)
{
	struct helper_port *port = helper_client_port(client);
	char error[64];
	struct store *store = store_open(nullptr, STORE_READ, error, sizeof(error));

	assert_true(helper_port_ask(port, request));
	assert_false(helper_port_ask(port, request));
	while (port->busy) {
		helper_client_tick(client, store, 1'800'000'000);
		helper_client_wait(client);
	}
	store_close(store);
	return port->result;
}

TEST(without_the_unit_the_port_exports_and_keeps_a_clock_of_its_own)
{
	lay_out();

	struct helper_client *client =
		helper_client_create(&(struct backup_site){ .source.folder = data });
	struct helper_port *port = helper_client_port(client);
	struct stat status;

	port->export_size = (size_t)snprintf(port->export, sizeof(port->export), "a,b\n");
	assert_int_equal(ask_port(client, &(struct helper_request){ .task = HELPER_EXPORT,
								    .stick = "A",
								    .name = "a.csv" }),
			 HELPER_DONE);
	assert_int_equal(stat(scratch_path(STICK "/" EXPORTS_FOLDER "/a.csv"), &status), 0);
	assert_int_equal(status.st_size, 4);
	assert_int_equal(ask_port(client, &(struct helper_request){ .task = HELPER_SET_CLOCK,
								    .number = 1'800'000'060 }),
			 HELPER_DONE);
	assert_int_equal(helper_client_clock_offset(client), 60);
	helper_client_destroy(client);
}

int
main(void)
{
	const struct CMUnitTest tests[] = {
		SCRATCH_TEST(a_request_names_no_path),
		SCRATCH_TEST(an_export_overwrites_nothing_and_follows_no_link),
		SCRATCH_TEST(only_plain_files_come_off_a_stick_and_none_leaves_its_folder),
		SCRATCH_TEST(without_the_unit_the_port_exports_and_keeps_a_clock_of_its_own),
	};

	return cmocka_run_group_tests(tests, nullptr, nullptr);
}
