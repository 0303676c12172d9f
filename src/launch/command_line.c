#include "launch/command_line.h"

#include <stdio.h>
#include <string.h>

#include "base/fault.h"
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

static const struct {
	const char *mark, *ours;
} foreign_marks[] = {
	{ "%ROM%", "{file}" },
	{ "%ROM_RAW%", "{file}" },
	{ "%ROMRAW%", "{file}" },
	{ "%BASENAME%", "{name}" },
	{ "%GAMEDIR%", "{folder}" },
	{ "[romfilename]", "{file}" },
	{ "[rompath]/[name][romext]", "{file}" },
	{ "[name]", "{name}" },
	{ "[rompath]", "{folder}" },
	{ "{file.path}", "{file}" },
	{ "{file.uri}", "{file}" },
	{ "{file.basename}", "{name}" },
	{ "{file.dir}", "{folder}" },
	{ "%ITEM_FILEPATH%", "{file}" },
	{ "%ITEM_NAME%", "{name}" },
	{ "%ITEM_DIRECTORY%", "{folder}" },
};

static const char *
refuse_foreign_mark(int32_t index)
{
	static thread_local char fault[96];

	snprintf(fault, sizeof(fault), FAULT("%s is another front end's placeholder; write %s"),
		 foreign_marks[index].mark, foreign_marks[index].ours);
	return fault;
}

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
	char degrees[12];

	if (strncmp(text, "{rotate}", strlen("{rotate}")) == 0) {
		append(builder, degrees, (size_t)sprintf(degrees, "%d", builder->line->rotation));
		return strlen("{rotate}");
	}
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

static void
add_mame_rotation(struct builder *builder)
{
	static const char *const options[][3] = {
		{}, { "-ror" }, { "-flipx", "-flipy" }, { "-rol" }
	};
	const char *const *option = options[builder->line->rotation / 90 % 4];

	while (*option)
		add_word(builder, *option++, "");
}

const char *
command_line_build(struct command_line *line, const struct launch *launch)
{
	const struct program_settings *program = &launch->program;
	const char *file = launch->file;
	struct builder builder = { .line = line };
	char command[SETTINGS_TEXT_SIZE], word[SETTINGS_TEXT_SIZE];

	memset(line, 0, sizeof(*line));
	line->rotation = launch->cabinet.rotation;
	line->volume = launch->cabinet.volume;
	for (int32_t i = 0; i < COUNT_OF(foreign_marks); i++) {
		if (strcasestr(program->command, foreign_marks[i].mark))
			return refuse_foreign_mark(i);
	}
	memcpy(line->directory, program->directory, sizeof(line->directory));
	memcpy(command, program->command, sizeof(command));
	for (char *rest = quoting_trim(command); *rest;) {
		rest = quoting_next_word(rest, word);
		if (!rest)
			return FAULT("a quote in the command is not closed at the end of a word");
		if (strcmp(word, "{mame_rotate}") == 0)
			add_mame_rotation(&builder);
		else
			add_word(&builder, word, file);
	}
	if (line->count == 0)
		return FAULT("it has no command");
	if (file[0] && !builder.names_file)
		add_word(&builder, "{file}", file);
	return builder.too_long ? FAULT("the command is longer than 8191 bytes") : nullptr;
}

const char *
command_line_program(const struct command_line *line)
{
	const char *word = line->words;

	if (strcmp(basename(word), "env") != 0)
		return word;
	for (int32_t i = 1; i < line->count; i++) {
		word = strchr(word, '\0') + 1;
		if (word[0] == '-' || strncmp(word, "PATH=", strlen("PATH=")) == 0)
			break;
		if (!strchr(word, '='))
			return word;
	}
	return line->words;
}

bool
command_line_is_whole(const struct command_line *line)
{
	int32_t ends = 0;

	for (size_t i = 0; i < sizeof(line->words); i++)
		ends += line->words[i] == '\0';
	return line->count > 0 && line->count <= COMMAND_LINE_MAX_WORDS && line->count <= ends &&
	       line->sound[sizeof(line->sound) - 1] == '\0' &&
	       line->directory[sizeof(line->directory) - 1] == '\0';
}
