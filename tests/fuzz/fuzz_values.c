/* Any bytes as each short value that a setting, a request to another unit or an export holds. */
#include "tests/fuzz/fuzz.h"

#include <string.h>
#include <sys/param.h>

#include "base/amount.h"
#include "base/text.h"
#include "cli/export.h"
#include "config/week.h"
#include "cores/choices.h"
#include "helper/request.h"
#include "launch/environment.h"

static void
read_hours(const char *text)
{
	struct week week;
	const struct week_slip slip = week_parse(&week, text);
	const int32_t next = week_next(&week, WEEK_MINUTES - 1);

	REQUIRE(next < 0 || week_has(&week, next));
	if (slip.place)
		REQUIRE(next < 0 && slip.place >= text && slip.place <= strchr(text, '\0'));
}

/* The first line is a unit's value and the second a bundle. */
static void
read_money(const char *text)
{
	const size_t first_line = strcspn(text, "\n");
	struct coin_settings coins = {};
	struct amount unit, again;
	char written[AMOUNT_TEXT_SIZE];

	snprintf(coins.unit_value, sizeof(coins.unit_value), "%.*s", (int)first_line, text);
	text_copy(coins.bundle, sizeof(coins.bundle), text + first_line + !!text[first_line]);

	const struct coin_bundle bundle = coin_bundle_of(&coins);

	REQUIRE(bundle.credits >= 0 && bundle.units >= 0 && !bundle.credits == !bundle.units);
	if (!amount_parse(&unit, coins.unit_value))
		return;
	REQUIRE(amount_parse(&again, amount_text(&unit, 1, written)));
	REQUIRE(amount_count_in(&unit, &again) == 1);
	amount_number(&unit, INT64_C(1) << 48, written);
	REQUIRE(!written[strspn(written, "0123456789.")]);
}

static void
read_output(const char *text)
{
	struct output_line line;

	if (output_line_parse(&line, text))
		REQUIRE(!strchr(line.led, '/') && (line.gpio < 0 || !line.led[0]));
}

static void
read_core_options(const char *text)
{
	struct choice choice;

	for (const char *before = text; choices_next(&text, &choice); before = text)
		REQUIRE(text > before);
}

/* As flipcade-program@.service takes it, up to the point of running it. */
static void
read_program_request(const uint8_t *data, size_t size)
{
	static struct command_line line;
	struct environment environment;

	memset(&line, size % 2 ? 'x' : 0, sizeof(line));
	memcpy(&line, data, MIN(size, sizeof(line)));
	if (!command_line_is_whole(&line))
		return;

	const char *word = line.words;

	for (int32_t i = 0; i < line.count; i++)
		word += strlen(word) + 1;
	REQUIRE(word <= line.words + sizeof(line.words));
	environment_open(&environment, &line);
	environment_close(&environment);
}

static void
read_helper_request(const uint8_t *data, size_t size, const char *text)
{
	struct helper_request request = {};

	memcpy(&request, data, MIN(size, sizeof(request)));
	if (helper_request_is_sound(&request) && request.task != HELPER_FINISH &&
	    request.task != HELPER_SET_CLOCK)
		REQUIRE(!strchr("./", request.name[0]) &&
			!strchr(request.name, request.task == HELPER_SET_ZONE ? '.' : '/'));
	request = (struct helper_request){ .task = HELPER_BACK_UP };
	helper_make_name(request.name, text);
	REQUIRE(!text[0] || helper_request_is_sound(&request));
}

/* `flipcade status` and the broker get their text by the same way. */
static void
export_text(const char *text)
{
	static char json[8192];
	FILE *out = fmemopen(json, sizeof(json), "w");

	export_json_write(out, text);
	fclose(out);
	REQUIRE(text_is_utf8(json) && strchr(json + 1, '"')[1] == '\0' && !strchr(json, '\n'));
}

int
LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	char *text = strndup((const char *)data, size);

	read_hours(text);
	read_money(text);
	read_output(text);
	read_core_options(text);
	read_program_request(data, size);
	read_helper_request(data, size, text);
	export_text(text);
	free(text);
	return 0;
}
