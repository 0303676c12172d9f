#include "input/source_name.h"

#include <ctype.h>
#include <libevdev/libevdev.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/fault.h"

static const struct {
	uint16_t type, count;
	const char *prefix; /* for the codes that the kernel does not name */
	const char *suffix;
} kinds[] = {
	[CONTROL_SOURCE_KEY] = { EV_KEY, KEY_CNT, "KEY_CODE", "" },
	[CONTROL_SOURCE_AXIS_MINUS] = { EV_ABS, ABS_CNT, "ABS_CODE", "-" },
	[CONTROL_SOURCE_AXIS_PLUS] = { EV_ABS, ABS_CNT, "ABS_CODE", "+" },
	[CONTROL_SOURCE_MOTION] = { EV_REL, REL_CNT, "REL_CODE", "" },
	[CONTROL_SOURCE_MOTION_REVERSED] = { EV_REL, REL_CNT, "REL_CODE", "-" },
};

static long
code_from_name(size_t kind, const char *name)
{
	size_t length = strlen(kinds[kind].prefix);
	char *end;
	long code;

	if (strncmp(name, kinds[kind].prefix, length) != 0 || !isdigit((unsigned char)name[length]))
		return libevdev_event_code_from_name(kinds[kind].type, name);
	code = strtol(name + length, &end, 10);
	return *end || code >= kinds[kind].count ? -1 : code;
}

const char *
input_source_parse(struct control_source *source, const char *text)
{
	char name[INPUT_SOURCE_NAME_MAX] = "";
	size_t length = strspn(text, "+-") ? 0 : strcspn(text, "+-");

	for (size_t i = 0; i < length && i + 1 < sizeof(name); i++)
		name[i] = (char)toupper((unsigned char)text[i]);
	for (size_t kind = 0; kind < sizeof(kinds) / sizeof(kinds[0]); kind++) {
		long code = code_from_name(kind, name);

		if (code >= 0 && strcmp(text + length, kinds[kind].suffix) == 0) {
			*source = (struct control_source){ (uint16_t)kind, (uint16_t)code };
			return nullptr;
		}
	}
	if (libevdev_event_code_from_name(EV_ABS, name) >= 0)
		return FAULT("an axis needs - or + after it, as in ABS_X-");
	return FAULT("no such key or axis; names are like KEY_5, BTN_THUMB, ABS_X- and REL_X");
}

void
input_source_format(struct control_source source, char text[INPUT_SOURCE_NAME_MAX])
{
	const char *name = libevdev_event_code_get_name(kinds[source.kind].type, source.code);

	if (name)
		snprintf(text, INPUT_SOURCE_NAME_MAX, "%s%s", name, kinds[source.kind].suffix);
	else
		snprintf(text, INPUT_SOURCE_NAME_MAX, "%s%d%s", kinds[source.kind].prefix,
			 source.code, kinds[source.kind].suffix);
}
