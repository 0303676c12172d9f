#include "config/reader.h"

#include <ctype.h>
#include <errno.h>
#include <ini.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/fault.h"
#include "base/maths.h"
#include "base/text.h"
#include "config/config.h"
#include "config/guard.h"
#include "config/quoting.h"
#include "config/value.h"

#define MAX_LINE 4096

enum place {
	BEFORE_SECTIONS,
	IN_SECTION,
	IN_MISSPELT_SECTION, /* `section` is the one that was probably meant */
	IN_UNKNOWN_SECTION,
};

struct reader {
	struct layer *layer;
	struct problems *problems;
	int32_t line;
	enum place place;
	struct section section;
};

/* The key that a stray line was probably meant to be. */
struct guess {
	enum {
		GUESS_NONE,
		GUESS_MISSPELT,
		GUESS_OUT_OF_PLACE
	} kind;
	bool certain; /* at most one letter is wrong */
	struct setting setting;
};

#define PROBLEM(reader, ...)                                                                       \
	problems_add((reader)->problems, (reader)->layer->path, (reader)->line, __VA_ARGS__)

/* Comments after a value depend on its type, so inih leaves them in. */
static void
set_up_inih(void)
{
	ini_allow_multiline = false;
	ini_allow_inline_comments = false;
	ini_max_line = MAX_LINE + 16;
}

static char *
tidy_name(char name[SETTING_KEY_SIZE], const char *written)
{
	snprintf(name, SETTING_KEY_SIZE, "%s", written);
	for (char *letter = name; *letter; letter++)
		*letter = (char)tolower((unsigned char)*letter);
	return quoting_trim(name);
}

static bool
has_room_for_problem(const struct reader *reader)
{
	return reader->problems->count < PROBLEMS_MAX;
}

static void
doubt_section(struct reader *reader)
{
	layer_doubt(reader->layer, reader->place == IN_SECTION ? reader->section.name : "",
		    reader->line);
}

static bool
find_in_any_section(const char *name, struct setting *setting)
{
	struct section section;

	for (int32_t i = 0; section_at(nullptr, i, &section); i++) {
		if (setting_find_in(&section, name, setting))
			return true;
	}
	return setting_find(name, setting);
}

static bool
knows_section(const struct reader *reader)
{
	return reader->place == IN_SECTION || reader->place == IN_MISSPELT_SECTION;
}

static struct guess
guess_key(const struct reader *reader, const char *name)
{
	struct suggestion meant = { .typed = name };
	struct guess guess = {};

	for (int32_t i = 0;
	     knows_section(reader) && setting_at(&reader->section, i, &guess.setting); i++)
		suggestion_try(&meant, guess.setting.name);
	guess.certain = meant.name[0] && meant.distance <= 1;
	if (!guess.certain && find_in_any_section(name, &guess.setting))
		guess.kind = GUESS_OUT_OF_PLACE;
	else if (meant.name[0] && setting_find_in(&reader->section, meant.name, &guess.setting))
		guess.kind = GUESS_MISSPELT;
	return guess;
}

/*
 * Notes what a line that sets nothing may have been meant to set. Under [coins] that is the price,
 * unless it is plainly something else. Guessing is slow, so it stops when the problems are many.
 */
static struct guess
doubt_key(struct reader *reader, const char *name)
{
	const struct guess guess =
		has_room_for_problem(reader) ? guess_key(reader, name) : (struct guess){};
	const struct setting *meant = &guess.setting;

	doubt_section(reader);
	if (guess.kind == GUESS_OUT_OF_PLACE && reader->place != IN_UNKNOWN_SECTION)
		layer_doubt(reader->layer, meant->section.name, reader->line);
	if (guess.kind != GUESS_NONE &&
	    (meant->guard == GUARD_PRICE || meant->guard == GUARD_COIN_VALUE))
		layer_note(reader->layer, meant->key, reader->line, ENTRY_BAD);
	if (!guess.certain && knows_section(reader) && reader->section.kind == SECTION_COINS)
		layer_note(reader->layer, GUARD_PRICE_KEY, reader->line, ENTRY_BAD);
	return guess;
}

/* The same for a line that is no key = value, going by its first word. */
static void
doubt_line(struct reader *reader, const char *line)
{
	char buffer[SETTING_KEY_SIZE];
	char *name = tidy_name(buffer, line);

	name[strcspn(name, " \t=")] = '\0';
	doubt_key(reader, name);
}

/* Returns the name of the section that was probably meant, or an empty one. */
static struct suggestion
enter_unknown_section(struct reader *reader, const char *name)
{
	struct suggestion meant = { .typed = name };
	const char *subject = strpbrk(name, ". ");
	char program[SETTING_KEY_SIZE];
	struct section section;

	for (int32_t i = 0; has_room_for_problem(reader) && section_at(nullptr, i, &section); i++)
		suggestion_try(&meant, section.name);
	snprintf(program, sizeof(program), "program.%s", subject ? subject + 1 : "NAME");
	if (strncmp(name, "game", 4) != 0)
		suggestion_try(&meant, program);
	reader->place =
		section_find(strstr(name, "coin") ? "coins" : meant.name, &reader->section) &&
				reader->section.kind != SECTION_PROGRAM
			? IN_MISSPELT_SECTION
			: IN_UNKNOWN_SECTION;
	doubt_section(reader);
	if (reader->place == IN_MISSPELT_SECTION)
		layer_doubt(reader->layer, reader->section.name, reader->line);
	return meant;
}

static void
report_unknown_section(struct reader *reader, const char *name, const char *meant)
{
	if (!meant[0])
		PROBLEM(reader, "unknown section [%s]", name);
	else if (strcmp(name, meant) != 0)
		PROBLEM(reader, "unknown section [%s]; did you mean [%s]?", name, meant);
	else
		PROBLEM(reader,
			"[%s]: a program's name is 1 to %d letters, digits, - or _, and is no built-in game's",
			name, SETTINGS_NAME_SIZE - 1);
}

static int
take_heading(void *context, const char *written, [[maybe_unused]] const char *name,
	     [[maybe_unused]] const char *value)
{
	struct reader *reader = context;
	char buffer[SETTING_KEY_SIZE];
	const char *heading = tidy_name(buffer, written);
	struct setting command;

	reader->place = IN_SECTION;
	if (!section_find(heading, &reader->section))
		report_unknown_section(reader, heading,
				       enter_unknown_section(reader, heading).name);
	else if (setting_find_in(&reader->section, "command", &command) &&
		 !system_find(section_subject(&reader->section)))
		layer_note(reader->layer, command.key, reader->line, ENTRY_REQUIRED);
	return 1;
}

/* inih tells of a section only along with a key, so it is given one. */
static void
read_heading(struct reader *reader, const char *line)
{
	const char *close = strchr(line, ']');
	char text[MAX_LINE + 8];

	snprintf(text, sizeof(text), "%s\nk=v", line);
	if (!close || ini_parse_string(text, take_heading, reader) != 0) {
		enter_unknown_section(reader, tidy_name(text, line + 1));
		PROBLEM(reader, "the section's name has no closing ]");
	} else if (!strchr("#;", close[1 + strspn(close + 1, " \t")])) {
		doubt_line(reader, close + 1);
		PROBLEM(reader,
			"only a # comment may follow a [section]; give each key its own line");
	}
}

static void
report_unknown_key(struct reader *reader, const char *name, struct guess guess)
{
	const struct setting *meant = &guess.setting;

	if (guess.kind == GUESS_OUT_OF_PLACE)
		PROBLEM(reader, "'%s' is out of place; write %s under [%s]", name, meant->name,
			meant->section.name);
	else if (guess.kind == GUESS_MISSPELT)
		PROBLEM(reader, "unknown key '%s' in [%s]; did you mean '%s'?", name,
			reader->section.name, meant->name);
	else if (reader->place == IN_SECTION)
		PROBLEM(reader, "unknown key '%s' in [%s]", name, reader->section.name);
	else
		PROBLEM(reader, "'%s' comes before any [section]", name);
}

/* Whether what follows a ; reads as more of the list, and not as a remark. */
static bool
comment_continues(const struct setting *setting, const char *written)
{
	const char *mark = written + strcspn(written, "#;");
	char rest[MAX_LINE], normal[SETTINGS_TEXT_SIZE], error[SETTING_ERROR_SIZE];

	if (*mark != ';')
		return false;
	snprintf(rest, sizeof(rest), "%s", mark + 1);
	return value_normalise(setting, quoting_extract(rest, setting->type), normal, error) &&
	       normal[0];
}

static bool
list_is_whole(const struct reader *reader, const struct setting *setting, const char *written,
	      char error[SETTING_ERROR_SIZE])
{
	const char *cause = nullptr;

	if (layer_find(reader->layer, setting->key) || layer_is_bad(reader->layer, setting->key))
		cause = FAULT("is given twice; write it all on one line, with commas between");
	else if (comment_continues(setting, written))
		cause = FAULT("a ; starts a comment; write a comma to go on, or a # for a comment");
	if (cause)
		snprintf(error, SETTING_ERROR_SIZE, "%s", cause);
	return !cause;
}

static void
take_value(struct reader *reader, const struct setting *setting, const char *written)
{
	char raw[MAX_LINE], normal[SETTINGS_TEXT_SIZE], error[SETTING_ERROR_SIZE];

	snprintf(raw, sizeof(raw), "%s", written);

	char *value = quoting_extract(raw, setting->type);
	const bool readable = text_is_utf8(value); /* if not, that has been reported */
	const bool good = readable && value_normalise(setting, value, normal, error) &&
			  (!setting->list || list_is_whole(reader, setting, written, error));

	if (readable && !good)
		PROBLEM(reader, "%s: %s", setting->key, error);
	layer_put(reader->layer, setting->key, good ? normal : nullptr, reader->line,
		  good ? ENTRY_READ : ENTRY_BAD);
}

/* Such a line lacks its =, and what passes for its key is part of a password. */
static bool
runs_into_secret(const char *name)
{
	char word[SETTING_KEY_SIZE];
	struct setting setting;

	snprintf(word, sizeof(word), "%.*s", (int)strcspn(name, " \t"), name);
	return strcmp(word, name) != 0 && find_in_any_section(word, &setting) && setting.secret;
}

static int
take_pair(void *context, [[maybe_unused]] const char *section, const char *written,
	  const char *value)
{
	struct reader *reader = context;
	char buffer[SETTING_KEY_SIZE];
	const char *name = tidy_name(buffer, written);
	struct setting setting;

	if (reader->place == IN_SECTION && setting_find_in(&reader->section, name, &setting)) {
		take_value(reader, &setting, value);
		return 1;
	}

	if (runs_into_secret(name))
		return 0;

	const struct guess guess = doubt_key(reader, name);

	/* Under a bad heading, the heading is the problem. */
	if (reader->place == IN_SECTION || reader->place == BEFORE_SECTIONS)
		report_unknown_key(reader, name, guess);
	return 1;
}

/* inih gets a line at a time, since it reports only the first bad line of what it is given. */
static void
read_line(struct reader *reader, char *line)
{
	text_clean(line);
	line = quoting_trim(line);

	reader->layer->blank &= line[0] == '\0';

	const bool fits = strlen(line) < MAX_LINE;

	if (fits && line[0] && !text_is_utf8(line))
		PROBLEM(reader,
			"this line is not UTF-8 text; save the file again with the encoding set to UTF-8");
	if (strchr("#;", line[0]))
		return;
	if (!fits) {
		doubt_line(reader, line);
		PROBLEM(reader, "this line is too long: the most is %d bytes", MAX_LINE - 1);
	} else if (line[0] == '[') {
		read_heading(reader, line);
	} else if (ini_parse_string(line, take_pair, reader) != 0) {
		doubt_line(reader, line);
		PROBLEM(reader, "expected key = value, a [section] or a # comment");
	}
}

static void
read_lines(struct reader *reader, char *text)
{
	reader->layer->blank = true;
	for (; *text; reader->line++) {
		char *end = text + strcspn(text, "\r\n");
		char *next = end + (end[0] == '\r' && end[1] == '\n' ? 2 : end[0] != '\0');

		*end = '\0';
		read_line(reader, text);
		text = next;
	}
}

/* Even a file that cannot be read may show that it was not meant to give free games. */
static void
give_up(struct reader *reader, char *text, size_t length)
{
	size_t kept = 0;

	for (size_t i = 0; i < length; i++) {
		if (text[i] != '\0')
			text[kept++] = text[i];
	}
	text[kept] = '\0';
	reader->layer->unreadable = true;
	if (strcasestr(text, "[coins]"))
		layer_note(reader->layer, GUARD_PRICE_KEY, reader->line, ENTRY_BAD);
}

static void
read_file(struct reader *reader, FILE *file, char *text)
{
	const size_t length = fread(text, 1, CONFIG_MAX_BYTES + 1, file);

	if (ferror(file)) {
		PROBLEM(reader, "cannot read the file: %s", strerror(errno));
	} else if (length > CONFIG_MAX_BYTES) {
		PROBLEM(reader, "the file is too large: the most is %d bytes (1 MiB)",
			CONFIG_MAX_BYTES);
	} else if (memchr(text, '\0', length)) {
		PROBLEM(reader,
			"this is not UTF-8 text; save the file again with the encoding set to UTF-8, not UTF-16 or \"Unicode\"");
	} else {
		read_lines(reader, text);
		return;
	}
	give_up(reader, text, length);
}

/* Editors add an ending of their own, which Windows and macOS then hide. */
static void
report_misnamed_files(const char *path, struct problems *problems)
{
	static const char *const endings[] = { ".txt", ".ini", ".rtf" };
	char misnamed[LAYER_PATH_SIZE + 8];

	for (int32_t i = 0; i < COUNT_OF(endings); i++) {
		snprintf(misnamed, sizeof(misnamed), "%s%s", path, endings[i]);
		if (access(misnamed, F_OK) == 0)
			problems_add(problems, misnamed, 1,
				     "this file is not read; take the last %s off its name",
				     endings[i]);
	}
}

void
reader_read(struct layer *layer, bool required, struct problems *problems)
{
	static pthread_once_t once = PTHREAD_ONCE_INIT;
	struct reader reader = { .layer = layer, .problems = problems, .line = 1 };

	report_misnamed_files(layer->path, problems);

	char *text = calloc(1, CONFIG_MAX_BYTES + 2);
	FILE *file = text ? fopen(layer->path, "re") : nullptr;

	if (file) {
		pthread_once(&once, set_up_inih);
		read_file(&reader, file, text);
		fclose(file);
	} else if (required || errno != ENOENT) {
		PROBLEM(&reader, "cannot open the file: %s", strerror(errno));
		layer->unreadable = true;
	}
	if (layer->unreadable)
		doubt_section(&reader);
	free(text);
}
