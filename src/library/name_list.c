/* Lists of one game a line: `name "Title"` as MAME prints, and Attract-Mode's `name;Title;...`. */
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "config/quoting.h"
#include "library/list_file.h"

#define LINE_SIZE 4096

/* Attract-Mode's columns are fixed; its heading is only a comment. */
enum column {
	COLUMN_NAME,
	COLUMN_TITLE,
	COLUMN_YEAR = 4,
	COLUMN_PLAYERS = 7,
	COLUMNS_READ,
};

/* A field in quotes may hold semicolons, and quotes that are doubled or follow a backslash. */
static char *
cut_field(char **rest)
{
	char *from = *rest + strspn(*rest, " \t"), *field = from, *to = from;
	bool quoted = *from == '"';
	const char *close = quoted ? strstr(from + 1, "\";") : nullptr;

	quoted = quoted && (close || (from[1] && from[strlen(from) - 1] == '"'));
	for (from += quoted; *from && (quoted || *from != ';'); from++) {
		if (quoted && (*from == '"' || *from == '\\') && from[1] == '"')
			*to++ = *++from;
		else if (quoted && *from == '"' && (from[1] == ';' || !from[1]))
			quoted = false;
		else
			*to++ = *from;
	}
	*rest = from + (*from == ';');
	*to = '\0';
	return quoting_trim(field);
}

static void
read_columns(struct list_record *record, char *line)
{
	const char *fields[COLUMNS_READ];

	for (int32_t column = 0; column < COLUMNS_READ; column++)
		fields[column] = cut_field(&line);
	text_copy(record->path, NAMING_TITLE_SIZE, fields[COLUMN_NAME]);
	naming_tidy(record->title, sizeof(record->title), fields[COLUMN_TITLE]);
	record->year = list_file_year(fields[COLUMN_YEAR]);
	record->players = list_file_players(fields[COLUMN_PLAYERS]);
}

/* Takes `name Title` too. */
static void
read_name_and_title(struct list_record *record, char *line)
{
	char *title = line + strcspn(line, strpbrk(line, "\"\t") ? "\"\t" : " ");

	if (!*title)
		return;
	*title++ = '\0';
	title += strspn(title, " \t\"");
	if (*title && title[strlen(title) - 1] == '"')
		title[strlen(title) - 1] = '\0';
	naming_tidy(record->title, sizeof(record->title), title);
	text_copy(record->path, NAMING_TITLE_SIZE, record->title[0] ? quoting_trim(line) : "");
}

/* One semicolon after a space is more likely part of a title. */
static bool
has_columns(const char *line)
{
	const char *first = strchr(line, ';');

	return first && (line[0] == '"' || (line + strcspn(line, "\"\t") > first &&
					    (first[1] != ' ' || strchr(first + 1, ';') ||
					     line + strcspn(line, " ") > first)));
}

/* A spreadsheet may save the columns with tabs. A name and a title alone are left as they are. */
static void
make_tabs_semicolons(char *line)
{
	const char *title = line + strcspn(line, "\t");

	if (strchr(line, ';') || !strchr(title + strspn(title, "\t "), '\t'))
		return;
	for (char *tab = line; (tab = strchr(tab, '\t'));)
		*tab = ';';
}

void
name_list_read(FILE *stream, const struct list_reader *reader)
{
	char raw[LINE_SIZE], decoded[LINE_SIZE];

	for (bool going = true; going && list_file_line(stream, raw, sizeof(raw));) {
		if (!raw[0])
			continue;

		struct list_record record = {};

		naming_decode(decoded, sizeof(decoded), raw, NAMING_WINDOWS_ENCODING);
		text_clean(decoded);

		char *line = quoting_trim(decoded);

		make_tabs_semicolons(line);
		if (has_columns(line))
			read_columns(&record, line);
		else
			read_name_and_title(&record, line);
		going = !record.path[0] || reader->take(reader->context, &record);
	}
}
