#include "helper/request.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"

constexpr int64_t YEAR_2020 = 1577836800;
constexpr int64_t YEAR_2100 = 4102444800;

struct helper_reply
helper_reply(enum helper_result result, const char *format, ...)
{
	struct helper_reply reply = { .result = result };
	va_list values;

	va_start(values, format);
	vsnprintf(reply.cause, sizeof(reply.cause), format, values);
	va_end(values);
	return reply;
}

struct helper_reply
helper_reply_errno(const char *name)
{
	return helper_reply(errno == ENOSPC || errno == EDQUOT ? HELPER_FULL
			    : errno == EROFS                   ? HELPER_READ_ONLY
							       : HELPER_FAILED,
			    "%.180s: %s", name, strerror(errno));
}

bool
helper_is_portable(char letter)
{
	return (uint8_t)letter >= ' ' && letter != '\x7f' && !strchr("\"*/:<>?\\|", letter);
}

void
helper_make_name(char name[HELPER_NAME_SIZE], const char *text)
{
	text_copy(name, HELPER_NAME_SIZE, text);
	text_mend_with(name, '_');
	for (char *at = name; *at; at++) {
		if (!helper_is_portable(*at) || ((at == name || !at[1]) && strchr(". ", *at)))
			*at = '_';
	}
}

static bool
is_plain_name(const char *name)
{
	char plain[HELPER_NAME_SIZE];

	helper_make_name(plain, name);
	return name[0] && strcmp(name, plain) == 0;
}

static bool
is_export_name(const char *name)
{
	const char *dot = strrchr(name, '.');

	return is_plain_name(name) && dot && (strcmp(dot, ".csv") == 0 || strcmp(dot, ".txt") == 0);
}

static bool
is_zone_name(const char *name)
{
	return name[0] >= 'A' && name[0] <= 'Z' &&
	       !name[strspn(name,
			    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789/_+-")];
}

bool
helper_request_is_sound(const struct helper_request *request)
{
	if (!memchr(request->stick, '\0', sizeof(request->stick)) ||
	    !memchr(request->name, '\0', sizeof(request->name)) ||
	    request->scope < BACKUP_SETTINGS || request->scope > BACKUP_WITH_GAMES)
		return false;
	switch (request->task) {
	case HELPER_EXPORT:
		return is_export_name(request->name);
	case HELPER_BACK_UP:
	case HELPER_RESTORE:
	case HELPER_ADD_GAMES:
		return is_plain_name(request->name);
	case HELPER_FINISH:
		return request->number > 0 && request->number <= INT32_MAX;
	case HELPER_SET_CLOCK:
		return request->number >= YEAR_2020 && request->number < YEAR_2100;
	case HELPER_SET_ZONE:
		return is_zone_name(request->name);
	case HELPER_PREPARE:
		return true;
	default:
		return false;
	}
}
