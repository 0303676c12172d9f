/* The longest faults, in every box that shows one. */
#include <err.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "config/config.h"
#include "config/problems.h"
#include "tests/words/menus.h"

#define PLACE "/boot/firmware/flipcade.ini:120: coins.units_per_credit: "

static char cause[SETTING_ERROR_SIZE], problem[sizeof(PLACE) + sizeof(cause)];

static void
word_notice(void)
{
	context_set_notice(context, NOTICE_CONFIG, problem);
	fault_words(problem, context->translated_notices[NOTICE_CONFIG]);
}

static void
show_as_notice(void)
{
	look_for_fault(problem, word_notice);
}

static void
show_in_health(void)
{
	text_copy(writable(config_problem(context->config, 0)), PROBLEM_SIZE, problem);
	point_at_row("Config file");
	look_for_fault(problem, word_page);
}

static void
show_over_keys(void)
{
	text_copy(menu_state->refusal, sizeof(menu_state->refusal), cause);
	look_for_fault(cause, word_page);
}

static void
show_in_core_options(void)
{
	struct core_report *report = &context->programs->cores.preview.report;

	report->state = CORE_FAILED;
	text_copy(report->cause, sizeof(report->cause), cause);
	look_for_fault(cause, word_page);
}

static void
show_as_apology(void)
{
	struct sitting_trouble *trouble = &context->sitting.trouble;

	*trouble = (struct sitting_trouble){ .refunded = true, .ticks_left = 1 };
	text_copy(trouble->cause, sizeof(trouble->cause), cause);
	look_for_fault(cause, nullptr);
}

static void
for_each_fault(void (*show)(void))
{
	char path[PATH_MAX];

	snprintf(path, sizeof(path), "%s/faults.txt", gallery_folder);

	FILE *file = fopen(path, "re");

	if (!file)
		err(EXIT_FAILURE, "%s", path);
	while (fgets(cause, sizeof(cause), file)) {
		cause[strcspn(cause, "\n")] = '\0';
		snprintf(problem, sizeof(problem), PLACE "%s", cause);
		show();
	}
	fclose(file);
}

void
show_faults(void)
{
	struct setting setting;

	open_cabinet("%s", "");
	for_each_fault(show_as_apology);
	open_cabinet("[cabinet]\nslip = 1\n");
	for_each_fault(show_as_notice);
	open_page(&health_page, 0);
	for_each_fault(show_in_health);
	if (!setting_find("coins.unit_value", &setting))
		errx(EXIT_FAILURE, "there is no setting to type");
	typing_begin(menu_state, &setting);
	open_page(&typing_page, 0);
	for_each_fault(show_over_keys);
	open_core_options();
	for_each_fault(show_in_core_options);
}
