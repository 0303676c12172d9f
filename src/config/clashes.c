#include "config/clashes.h"

#include <string.h>

#include "base/fault.h"
#include "config/settings.h"
#include "config/table.h"

static bool
shares_a_line(const struct output_settings *outputs, const char *key, const char *value)
{
	struct output_line line, other;
	struct setting setting;

	if (!setting_find(key, &setting) || setting.section.kind != SECTION_OUTPUTS ||
	    !output_line_parse(&line, value))
		return false;
	for (int32_t i = 0; i < OUTPUT_COUNT; i++) {
		if (outputs->lines[i] != (const char *)outputs + setting.offset &&
		    output_line_parse(&other, outputs->lines[i]) && other.gpio == line.gpio &&
		    strcmp(other.led, line.led) == 0)
			return true;
	}
	return false;
}

const char *
clash_of(const struct settings *settings, const char *key, const char *value)
{
	if (!value[0])
		return nullptr;
	if (strcmp(key, "cabinet.collector_pin") == 0 &&
	    strcmp(value, settings->cabinet.service_pin) == 0)
		return FAULT("must differ from the service PIN, or both open only Takings");
	if (strcmp(key, "cabinet.service_pin") == 0 &&
	    strcmp(value, settings->cabinet.collector_pin) == 0)
		return FAULT("must differ from the collector's PIN");
	if (strcmp(key, "contest.to") == 0 && strcmp(value, settings->contest.from) < 0)
		return FAULT("is before the contest's first day");
	if (shares_a_line(&settings->outputs, key, value))
		return FAULT("shares its line with another output");
	return nullptr;
}

const char *
clash_missing_key(const struct settings *settings)
{
	const struct contest_settings *contest = &settings->contest;

	if (settings->cabinet.collector_pin[0] && !settings->cabinet.service_pin[0])
		return FAULT(
			"cabinet.collector_pin needs a service_pin too, or a keyboard opens the whole menu");
	if (settings->schedule.special[0] && settings->schedule.special_units_per_credit == 0)
		return FAULT("schedule.special does nothing without a special_units_per_credit");
	if (contest->name[0] && !(contest->from[0] && contest->to[0]))
		return FAULT("contest.name does nothing without both dates, from and to");
	return nullptr;
}
