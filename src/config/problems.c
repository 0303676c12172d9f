#include "config/problems.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/fault.h"
#include "base/maths.h"
#include "base/text.h"

#define COMPARED 48

void
problems_add(struct problems *problems, const char *file, int32_t line, const char *format, ...)
{
	char cause[PROBLEM_SIZE / 2] = FAULT("there are more problems from here on");
	va_list values;

	if (problems->count == PROBLEMS_MAX)
		return;
	va_start(values, format);
	if (problems->count < PROBLEMS_MAX - 1)
		vsnprintf(cause, sizeof(cause), format, values);
	va_end(values);
	text_mend(cause);
	snprintf(problems->lines[problems->count++], PROBLEM_SIZE, "%.360s:%d: %s", file, line,
		 cause);
}

/* Edits between the two, where swapping neighbours is one edit. */
static int32_t
edit_distance(const char *a, const char *b)
{
	const int32_t rows = (int32_t)strnlen(a, COMPARED), columns = (int32_t)strnlen(b, COMPARED);
	int32_t cost[COMPARED + 1][COMPARED + 1] = {};

	for (int32_t i = 0; i <= rows; i++) {
		for (int32_t j = 0; j <= columns; j++) {
			if (i == 0 || j == 0) {
				cost[i][j] = i + j;
				continue;
			}
			cost[i][j] = int_min(int_min(cost[i - 1][j], cost[i][j - 1]) + 1,
					     cost[i - 1][j - 1] + (a[i - 1] != b[j - 1]));
			if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
				cost[i][j] = int_min(cost[i][j], cost[i - 2][j - 2] + 1);
		}
	}
	return cost[rows][columns];
}

/*
 * A name is close if at most a third of it differs. One with a word added or left out, as "attract"
 * for "attract_after", is close too, and counts as two edits.
 */
void
suggestion_try(struct suggestion *suggestion, const char *name)
{
	const char *typed = suggestion->typed;
	const int32_t typed_length = (int32_t)strlen(typed), length = (int32_t)strlen(name);
	const bool is_part =
		int_min(typed_length, length) > 3 && (strstr(name, typed) || strstr(typed, name));
	const int32_t edits = edit_distance(typed, name);
	const int32_t distance = is_part ? int_min(edits, 2) : edits;

	if ((!is_part && edits > int_max(typed_length, length) / 3) ||
	    (suggestion->name[0] && distance >= suggestion->distance))
		return;
	suggestion->distance = distance;
	snprintf(suggestion->name, sizeof(suggestion->name), "%s", name);
}
