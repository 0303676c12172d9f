#include "config/problems.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/utf8.h"

#define COMPARED 48

void
problems_add(struct problems *problems, const char *file, int32_t line, const char *format, ...)
{
	char cause[PROBLEM_SIZE / 2] = "there are more problems from here on";
	va_list values;

	if (problems->count == PROBLEMS_MAX)
		return;
	va_start(values, format);
	if (problems->count < PROBLEMS_MAX - 1)
		vsnprintf(cause, sizeof(cause), format, values);
	va_end(values);
	utf8_mend(cause);
	snprintf(problems->lines[problems->count++], PROBLEM_SIZE, "%.360s:%d: %s", file, line,
		 cause);
}

static int32_t
least(int32_t a, int32_t b)
{
	return a < b ? a : b;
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
			cost[i][j] = least(least(cost[i - 1][j], cost[i][j - 1]) + 1,
					   cost[i - 1][j - 1] + (a[i - 1] != b[j - 1]));
			if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
				cost[i][j] = least(cost[i][j], cost[i - 2][j - 2] + 1);
		}
	}
	return cost[rows][columns];
}

/* A name with a word added or left out, as "attract" for "attract_after", counts as two edits. */
void
nearest_offer(struct nearest *nearest, const char *name)
{
	int32_t distance = edit_distance(nearest->typed, name);

	if (strlen(nearest->typed) > 2 &&
	    (strstr(name, nearest->typed) || strstr(nearest->typed, name)))
		distance = least(distance, 2);
	if (nearest->name[0] && distance >= nearest->distance)
		return;
	nearest->distance = distance;
	snprintf(nearest->name, sizeof(nearest->name), "%s", name);
}
