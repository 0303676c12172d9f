#include "config/reader.h"

#include <ctype.h>
#include <errno.h>
#include <iconv.h>
#include <ini.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#include "config/config.h"
#include "config/quoting.h"
#include "config/value.h"

#define MAX_LINE 4096
#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define NOT_UTF8 "is not UTF-8 text; save the file again with the encoding set to UTF-8"

enum place {
	BEFORE_SECTIONS,
	IN_SECTION,
	IN_UNKNOWN_SECTION,
};

struct reader {
	struct layer *layer;
	struct problems *problems;
	iconv_t utf8;
	int32_t line;
	enum place place;
	struct section section;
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

static bool
is_utf8(const struct reader *reader, char *text)
{
	wchar_t letters[MAX_LINE];
	char *out = (char *)letters;
	size_t left = strnlen(text, MAX_LINE), room = sizeof(letters);

	return iconv(reader->utf8, &text, &left, &out, &room) != (size_t)-1;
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

static void
lose_section(struct reader *reader, const char *written)
{
	reader->place = IN_UNKNOWN_SECTION;
	doubt_section(reader);
	if (strcasestr(written, "coin"))
		layer_doubt(reader->layer, "coins", reader->line);
}

static void
report_unknown_section(struct reader *reader, const char *name)
{
	struct nearest nearest = { .typed = name };
	const char *subject = strpbrk(name, ". ");
	char program[SETTING_KEY_SIZE];
	struct section section;

	for (int32_t i = 0; section_at(nullptr, i, &section); i++)
		nearest_offer(&nearest, section.name);
	snprintf(program, sizeof(program), "program.%s", subject ? subject + 1 : "NAME");
	if (strncmp(name, "game", 4) != 0)
		nearest_offer(&nearest, program);
	if (strcmp(nearest.name, "coins") == 0)
		layer_doubt(reader->layer, "coins", reader->line);
	if (strcmp(name, program) == 0)
		PROBLEM(reader,
			"[%s]: a program's name is 1 to %d letters, digits, - or _, and is no built-in game's",
			name, SETTINGS_NAME_SIZE - 1);
	else
		PROBLEM(reader, "unknown section [%s]; did you mean [%s]?", name, nearest.name);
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
	if (!section_find(heading, &reader->section)) {
		lose_section(reader, heading);
		if (has_room_for_problem(reader))
			report_unknown_section(reader, heading);
	} else if (setting_find_in(&reader->section, "command", &command)) {
		layer_want(reader->layer, command.key, reader->line);
	}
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
		lose_section(reader, line);
		PROBLEM(reader, "the section's name has no closing ]");
	} else if (!strchr("#;", close[1 + strspn(close + 1, " \t")])) {
		doubt_section(reader);
		PROBLEM(reader,
			"only a # comment may follow a [section]; give each key its own line");
	}
}

static bool
find_home(const char *name, struct setting *setting)
{
	struct section section;

	for (int32_t i = 0; section_at(nullptr, i, &section); i++) {
		if (setting_find_in(&section, name, setting))
			return true;
	}
	return setting_find(name, setting);
}

static void
report_unknown_key(struct reader *reader, const char *name)
{
	struct nearest nearest = { .typed = name };
	struct setting setting;

	for (int32_t i = 0;
	     reader->place == IN_SECTION && setting_at(&reader->section, i, &setting); i++)
		nearest_offer(&nearest, setting.name);
	if ((!nearest.name[0] || nearest.distance > 1) && find_home(name, &setting)) {
		layer_doubt(reader->layer, setting.section.name, reader->line);
		PROBLEM(reader, "'%s' is out of place; write %s under [%s]", name, setting.name,
			setting.section.name);
	} else if (nearest.name[0]) {
		PROBLEM(reader, "unknown key '%s' in [%s]; did you mean '%s'?", name,
			reader->section.name, nearest.name);
	} else {
		PROBLEM(reader, "'%s' comes before any [section]", name);
	}
}

static void
take_value(struct reader *reader, const struct setting *setting, const char *written)
{
	char raw[MAX_LINE], normal[SETTINGS_TEXT_SIZE], error[SETTING_ERROR_SIZE];

	snprintf(raw, sizeof(raw), "%s", written);

	char *value = quoting_extract(raw, setting->type);
	const bool readable = is_utf8(reader, value); /* if not, that has been reported */
	const bool good = readable && value_normalise(setting, value, normal, error);

	if (readable && !good)
		PROBLEM(reader, "%s: %s", setting->key, error);
	layer_put(reader->layer, setting->key, good ? normal : nullptr, reader->line,
		  good ? ENTRY_READ : ENTRY_BAD);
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
	doubt_section(reader);
	if (reader->place != IN_UNKNOWN_SECTION && has_room_for_problem(reader))
		report_unknown_key(reader, name);
	return 1;
}

/* Text pasted from a web page has no-break spaces. */
static void
plain_spaces(char *text)
{
	const char *from = text;

	while (*from) {
		const bool no_break = from[0] == '\xc2' && from[1] == '\xa0';

		*text++ = no_break ? ' ' : *from;
		from += no_break ? 2 : 1;
	}
	*text = '\0';
}

/* inih gets a line at a time, since it reports only the first bad line of what it is given. */
static void
read_line(struct reader *reader, char *line)
{
	if (strncmp(line, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0)
		line += strlen(BYTE_ORDER_MARK);
	plain_spaces(line);
	line = quoting_trim(line);

	const bool fits = strlen(line) < MAX_LINE;

	if (fits && line[0] && !is_utf8(reader, line))
		PROBLEM(reader, "this line " NOT_UTF8);
	if (strchr("#;", line[0]))
		return;
	if (!fits) {
		doubt_section(reader);
		PROBLEM(reader, "this line is too long: the most is %d bytes", MAX_LINE - 1);
	} else if (line[0] == '[') {
		read_heading(reader, line);
	} else if (ini_parse_string(line, take_pair, reader) != 0) {
		doubt_section(reader);
		PROBLEM(reader, "expected key = value, a [section] or a # comment");
	}
}

static void
read_lines(struct reader *reader, char *text)
{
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
	doubt_section(reader);
	if (strcasestr(text, "[coins]"))
		layer_doubt(reader->layer, "coins", reader->line);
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
		PROBLEM(reader, "this " NOT_UTF8 ", not UTF-16 or \"Unicode\"");
	} else {
		read_lines(reader, text);
		return;
	}
	give_up(reader, text, length);
}

void
reader_read(struct layer *layer, bool required, struct problems *problems)
{
	static pthread_once_t once = PTHREAD_ONCE_INIT;
	struct reader reader = { .layer = layer, .problems = problems, .line = 1 };
	char *text = calloc(1, CONFIG_MAX_BYTES + 2);
	FILE *file = text ? fopen(layer->path, "re") : nullptr;

	if (file) {
		pthread_once(&once, set_up_inih);
		reader.utf8 = iconv_open("WCHAR_T", "UTF-8");
		read_file(&reader, file, text);
		iconv_close(reader.utf8);
		fclose(file);
	} else if (required || errno != ENOENT) {
		PROBLEM(&reader, "cannot open the file: %s", strerror(errno));
		doubt_section(&reader);
	}
	free(text);
}
