#include <string.h>
#include <time.h>

#include "base/text.h"
#include "config/sections/keys.h"
#include "store/store.h"

void
contest_apply(const struct contest_settings *contest, struct store *store)
{
	struct contests contests = { .weekly = contest->weekly, .monthly = contest->monthly };
	const int32_t game = registry_find(contest->game);

	text_copy(contests.name, sizeof(contests.name), contest->name);
	text_copy(contests.game, sizeof(contests.game), game >= 0 ? registry_game(game)->name : "");
	text_copy(contests.first_day, sizeof(contests.first_day), contest->from);
	text_copy(contests.last_day, sizeof(contests.last_day), contest->to);
	store_set_contests(store, &contests);
}

static bool
check_date(const char *, const char *value, char *error)
{
	struct tm date = {};
	char again[SETTINGS_NAME_SIZE] = "";

	if (strptime(value, "%Y-%m-%d", &date) && timegm(&date) > 0)
		strftime(again, sizeof(again), "%Y-%m-%d", &date);
	return strcmp(again, value) == 0 ||
	       key_refuse(error, "takes a date with the year first, as in 2027-03-05");
}

static bool
check_game(const char *, const char *value, char *error)
{
	return !value[0] || registry_find(value) >= 0 ||
	       key_refuse(error, "takes the name of a built-in game, such as bricks");
}

/* clang-format off */
#define SECTION struct contest_settings
static const struct setting keys[] = {
	{ SWITCH("weekly", weekly, false), .label = "Weekly tables",
	  .help = "Whether each game has a score table for the week, from Monday" },
	{ SWITCH("monthly", monthly, false), .label = "Monthly tables",
	  .help = "Whether each game has a score table for the month" },
	{ TEXT(name), .label = "Contest name",
	  .help = "The name of a contest that attract mode advertises. It needs both dates" },
	{ TOKENS(game, nullptr), .check = check_game, .label = "Contest game",
	  .help = "Its game, such as bricks. With none, each game has a winner" },
	{ TOKENS(from, nullptr), .check = check_date, .label = "First day",
	  .help = "The contest's first day, as in 2027-03-05" },
	{ TOKENS(to, nullptr), .check = check_date, .label = "Last day",
	  .help = "The contest's last day, which counts until midnight" },
};
/* clang-format on */

const struct key_list contest_keys = {
	.name = "contest",
	.help = "Weekly and monthly tables, and a contest between two dates",
	.offset = offsetof(struct settings, contest),
	.settings = keys,
	.count = COUNT_OF(keys),
};
