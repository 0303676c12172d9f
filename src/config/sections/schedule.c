#include "base/fault.h"
#include "base/text.h"
#include "config/sections/keys.h"
#include "config/week.h"

static bool
check_week(const char *, const char *value, char *error)
{
	static const char *const cures[] = {
		[WEEK_UNREADABLE] = FAULT(
			"days and 24-hour times, as in Mon-Thu 16:00-23:00, Fri-Sat 16:00-02:00"),
		[WEEK_DAYS_LAST] = FAULT(
			"days before their times and a comma after, as in Mon 16:00-17:00, Sat"),
		[WEEK_AFTERNOON] = FAULT(
			"two digits for this hour, as in 14:00 for the afternoon or 02:00 for the night"),
	};
	const struct week_slip slip = week_parse(&(struct week){}, value);

	if (!slip.place)
		return true;
	snprintf(error, SETTING_ERROR_SIZE, FAULT("takes %s, and cannot read '%.40s'"),
		 cures[slip.kind], slip.place);
	text_mend(error);
	return false;
}

/* clang-format off */
#define SECTION struct schedule_settings
#define WEEK(field) TOKENS(field, nullptr), .check = check_week, .list = true
static const struct setting keys[] = {
	{ WEEK(open), .label = "Open",
	  .help = "Opening hours, as in Mon-Thu 16:00-23:00, Fri-Sat 16:00-02:00. Empty is always" },
	{ WEEK(quiet), .label = "Quiet hours",
	  .help = "When the volume is held down, written like the opening hours" },
	{ PERCENT(quiet_volume, 0, 100, 20, 5), .label = "Quiet volume",
	  .help = "The highest volume in quiet hours" },
	{ WEEK(free), .label = "Free hours",
	  .help = "When every game costs nothing. The cabinet stays in coin mode" },
	{ WEEK(special), .label = "Special hours",
	  .help = "When a credit has the special price" },
	{ NUMBER("special_units_per_credit", special_units_per_credit, 0, 10000, 0),
	  .zero = "usual", .label = "Special price", .guard = GUARD_PRICE,
	  .help = "The price of a credit in special hours, in units; 0 is the usual price" },
};
/* clang-format on */

const struct key_list schedule_keys = {
	.name = "schedule",
	.help = "Opening hours, quiet hours and timed prices",
	.offset = offsetof(struct settings, schedule),
	.settings = keys,
	.count = COUNT_OF(keys),
};
