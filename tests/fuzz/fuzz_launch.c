/* Any command, file name and `keys`, a line for each, give words and keys that can be used. */
#include "tests/fuzz/fuzz.h"

#include <string.h>

#include "base/text.h"
#include "launch/command_line.h"
#include "launch/keys.h"

static void
take_line(char **rest, char *line, size_t size)
{
	text_copy(line, size, *rest ? strsep(rest, "\n") : "");
}

static void
check_words(const struct command_line *line)
{
	const char *word = line->words;

	REQUIRE(line->count > 0 && line->count <= COMMAND_LINE_MAX_WORDS);
	for (int32_t i = 0; i < line->count; i++) {
		word = memchr(word, '\0', (size_t)(line->words + sizeof(line->words) - word));
		REQUIRE(word);
		word++;
	}
	REQUIRE(command_line_program(line) < word);
}

static void
check_keys(const struct launch_keys *keys)
{
	REQUIRE(keys->quit <= LAUNCH_LAST_KEY);
	for (enum control control = CONTROL_P1_UP; control <= CONTROL_P4_H; control++) {
		const uint16_t *codes = keys->codes[control_seat(control)][control_button(control)];

		for (int32_t i = 0; i < LAUNCH_KEYS_A_BUTTON; i++)
			REQUIRE(codes[i] <= LAUNCH_LAST_KEY && codes[i] != KEY_SYSRQ);
	}
}

int
LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	static struct launch launch;
	static struct command_line line;
	struct launch_keys keys;
	char text[4096] = {}, *rest = text;

	memcpy(text, data, size < sizeof(text) ? size : sizeof(text) - 1);
	take_line(&rest, launch.program.command, sizeof(launch.program.command));
	take_line(&rest, launch.file, sizeof(launch.file));
	take_line(&rest, launch.program.keys, sizeof(launch.program.keys));
	launch.cabinet.rotation = (int32_t)(size % 4) * 90;
	if (!command_line_build(&line, &launch))
		check_words(&line);
	if (!launch_keys_read(&keys, &launch.program))
		check_keys(&keys);
	return 0;
}
