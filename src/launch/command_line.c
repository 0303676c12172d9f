#include "launch/command_line.h"

#include <stdio.h>
#include <string.h>

#include "config/quoting.h"

struct builder {
	struct command_line *line;
	size_t used;
	bool too_long, names_file;
};

struct placeholder {
	const char *mark, *text;
	size_t length;
	bool names_file;
};

size_t
command_line_stem_length(const char *name)
{
	const char *dot = strrchr(name, '.');

	return dot ? (size_t)(dot - name) : strlen(name);
}

static void
append(struct builder *builder, const char *text, size_t length)
{
	builder->too_long |= length >= COMMAND_LINE_SIZE - builder->used;
	if (builder->too_long)
		return;
	memcpy(builder->line->words + builder->used, text, length);
	builder->used += length;
}

/* Returns how much of `text` was a placeholder such as {file}. */
static size_t
fill_placeholder(struct builder *builder, const char *text, const char *file)
{
	const char *slash = strrchr(file, '/');

	if (!slash)
		return 0;

	const struct placeholder placeholders[] = {
		{ "{file}", file, strlen(file), true },
		{ "{name}", slash + 1, command_line_stem_length(slash + 1), true },
		{ "{folder}", file, (size_t)(slash - file), false },
	};

	for (const struct placeholder *each = placeholders;
	     each < placeholders + COUNT_OF(placeholders); each++) {
		if (strncmp(text, each->mark, strlen(each->mark)) == 0) {
			append(builder, each->text, each->length);
			builder->names_file |= each->names_file;
			return strlen(each->mark);
		}
	}
	return 0;
}

static void
add_word(struct builder *builder, const char *word, const char *file)
{
	while (*word) {
		const size_t filled = fill_placeholder(builder, word, file);

		if (filled == 0)
			append(builder, word++, 1);
		word += filled;
	}
	append(builder, "", 1);
	builder->line->count++;
}

const char *
command_line_build(struct command_line *line, const struct program_settings *program,
		   const char *file)
{
	struct builder builder = { .line = line };
	char command[SETTINGS_TEXT_SIZE], word[SETTINGS_TEXT_SIZE];

	memset(line, 0, sizeof(*line));
	memcpy(line->directory, program->directory, sizeof(line->directory));
	memcpy(command, program->command, sizeof(command));
	for (char *rest = quoting_trim(command); *rest;) {
		rest = quoting_next_word(rest, word);
		if (!rest)
			return "a quote in the command is not closed at the end of a word";
		add_word(&builder, word, file);
	}
	if (line->count == 0)
		return "it has no command";
	if (file[0] && !builder.names_file)
		add_word(&builder, "{file}", file);
	return builder.too_long ? "the command is longer than 8191 bytes" : nullptr;
}
