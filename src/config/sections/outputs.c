#include <string.h>
#include <strings.h>

#include "base/text.h"
#include "config/sections/keys.h"

constexpr int64_t LAST_GPIO = 511;

bool
output_line_parse(struct output_line *line, const char *text)
{
	const bool gpio = strncasecmp(text, "gpio", strlen("gpio")) == 0;
	char name[OUTPUT_TEXT_SIZE], rest[16] = "", more[2] = "";
	int64_t number = -1;

	*line = (struct output_line){ .gpio = -1 };
	if ((!gpio && strncasecmp(text, "led ", strlen("led ")) != 0) ||
	    sscanf(text + strlen("gpio"), "%79s %15s %1s", name, rest, more) < 1 || more[0] ||
	    (rest[0] && strcasecmp(rest, "inverted") != 0) ||
	    (gpio ? !text_to_integer(name, 0, LAST_GPIO, &number)
		  : strchr(name, '/') || name[0] == '.'))
		return false;
	line->gpio = (int32_t)number;
	line->inverted = rest[0] != '\0';
	text_copy(line->led, sizeof(line->led), gpio ? "" : name);
	return true;
}

static bool
check_line(const char *, const char *value, char *error)
{
	return !value[0] || output_line_parse(&(struct output_line){}, value) ||
	       key_refuse(
		       error,
		       "takes gpio and its number, or led and its name, and perhaps inverted, as in gpio 17");
}

/* clang-format off */
#define SECTION struct output_settings
#define LINE(key, id) .name = (key), FIELD(lines[id]), .type = SETTING_TOKENS, .check = check_line
#define LAMP(n) \
	{ LINE("start" #n, OUTPUT_START1 + (n) - 1), .label = "Start lamp " #n, \
	  .help = "The line of a lamp that blinks when this player's start would begin a game" }
static const struct setting keys[] = {
	{ LINE("meter", OUTPUT_METER), .label = "Coin meter",
	  .help = "The line of a mechanical coin meter, as in gpio 17 or led NAME" },
	{ NUMBER("meter_units", meter_units, 1, 10000, 1), .label = "Units a count",
	  .help = "The units that go in for each count of the meter" },
	{ NUMBER("meter_pulse", meter_pulse_ms, 20, 500, 50), .step = 10, .unit = "ms",
	  .label = "Meter pulse", .help = "Milliseconds for each pulse of the meter, and for the gap after it" },
	{ LINE("lockout", OUTPUT_LOCKOUT), .label = "Coin lockout",
	  .help = "The line that is on while coins should be refused. Add inverted if it should be off then" },
	LAMP(1), LAMP(2), LAMP(3), LAMP(4),
	{ SWITCH("rumble", rumble, false), .label = "Rumble",
	  .help = "Whether pads that can rumble do so at a hit or a lost life" },
};
/* clang-format on */

const struct key_list outputs_keys = {
	.name = "outputs",
	.help = "A coin meter, a coin lockout, start lamps and rumble",
	.offset = offsetof(struct settings, outputs),
	.settings = keys,
	.count = COUNT_OF(keys),
};
