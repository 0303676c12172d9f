/* What is wrong with a config, and the name that a mistyped one was most likely meant to be. */
#pragma once

#include "config/table.h"

#define PROBLEMS_MAX 50
#define PROBLEM_SIZE 768

struct problems {
	int32_t count;
	char lines[PROBLEMS_MAX][PROBLEM_SIZE];
};

/* Start it as { .typed = NAME }, then try each valid name. `name` stays empty if none is close. */
struct suggestion {
	const char *typed;
	char name[SETTING_KEY_SIZE];
	int32_t distance;
};

[[gnu::format(printf, 4, 5)]] void problems_add(struct problems *problems, const char *file,
						int32_t line, const char *format, ...);
void suggestion_try(struct suggestion *suggestion, const char *name);
