/* Works each wired output by hand. */
#include "base/words.h"
#include "cabinet/service/page.h"

/* Returns true if the row has just been chosen. */
static bool
output_row(struct service *service, enum output_id id, const char *label, const char *help)
{
	const struct context *context = service->context;
	const char *line = context->settings->outputs.lines[id];
	const bool chosen = menu_action(
		service, label, line[0] ? help : WORDS("Give it a line under Settings, Outputs"));

	if (!line[0]) {
		menu_value(service, "%s", words("not wired"));
	} else if (context->health.failed_outputs >> id & 1) {
		menu_value(service, words("%s: cannot be used"), line);
		menu_tone(service, TONE_ALARM);
	} else if (id == OUTPUT_METER) {
		menu_value(
			service, words("%s: %lld owed"), line,
			(long long)meter_pulses_owed(context->store, &context->settings->outputs));
	} else {
		menu_value(service,
			   VISIT(service)->step >> id & 1 ? words("%s: on") : words("%s: off"),
			   line);
	}
	return chosen && line[0];
}

/* The visit's step has a bit for each line that is on. */
static void
run_output_test(struct service *service)
{
	static const char *const labels[OUTPUT_COUNT] = {
		WORDS("Coin meter"),   WORDS("Coin lockout"), WORDS("Start lamp 1"),
		WORDS("Start lamp 2"), WORDS("Start lamp 3"), WORDS("Start lamp 4"),
	};
	struct wired *wired = &service->context->wired;

	if (output_row(service, OUTPUT_METER, labels[OUTPUT_METER],
		       WORDS("Adds one count to the meter, for no money")))
		meter_test(&wired->meter);
	for (enum output_id id = OUTPUT_LOCKOUT; id < OUTPUT_COUNT; id++) {
		if (output_row(service, id, labels[id],
			       WORDS("Turns it on or off, until you leave this page")))
			VISIT(service)->step ^= 1 << id;
	}
	if (menu_action(service, WORDS("Rumble"), WORDS("Shakes every pad that can")))
		wired->test_rumble = UINT8_MAX;
	wired->testing = true;
	wired->test_lines = (uint32_t)VISIT(service)->step;
}

const struct page output_test_page = { .name = "outputs",
				       .title = WORDS("Output test"),
				       .run = run_output_test };
