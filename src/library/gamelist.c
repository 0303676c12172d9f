/*
 * EmulationStation's gamelist.xml. The front ends that write it forgive much that XML does not: a
 * bare ampersand, two root elements, a stray byte. So each <game> is cut out and mended, and expat
 * reads it as a document of its own, which also keeps out every DTD and entity.
 */
#include <ctype.h>
#include <expat.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "base/word_list.h"
#include "library/list_file.h"
#include "library/lookup.h"

#define ENCODING_SIZE 32
#define PROLOG_SIZE 128
#define TAG_SIZE 8

enum field {
	FIELD_PATH,
	FIELD_NAME,
	FIELD_DESC,
	FIELD_IMAGE,
	FIELD_THUMBNAIL,
	FIELD_RELEASEDATE,
	FIELD_PLAYERS,
	FIELD_FAVORITE,
	FIELD_HIDDEN,
};

static const char field_names[] =
	"path name desc image thumbnail releasedate players favorite hidden";

struct gamelist {
	FILE *stream;
	const struct list_reader *reader;
	XML_Parser parser;
	char encoding[ENCODING_SIZE]; /* of text that is not UTF-8 */
	uint32_t offset;
	int32_t line;

	bool in_game;
	int32_t game_line;
	size_t raw_length;
	char raw[LIST_RECORD_SIZE], decoded[3 * LIST_RECORD_SIZE];

	struct list_record record;
	int32_t depth, field;
	size_t text_length;
	char text[LIST_DESCRIPTION_SIZE];
};

static void
start_element(void *context, const char *name, const char **)
{
	struct gamelist *list = context;

	if (++list->depth != 2)
		return;
	list->field = word_list_find(field_names, name);
	list->text_length = 0;
}

static void
add_text(void *context, const char *text, int length)
{
	struct gamelist *list = context;
	const size_t room = sizeof(list->text) - 1 - list->text_length;
	const size_t taken = (size_t)length < room ? (size_t)length : room;

	if (list->depth < 2 || list->field < 0)
		return;
	memcpy(list->text + list->text_length, text, taken);
	list->text_length += taken;
}

static void
copy_path(char path[WALK_PATH_SIZE], const char *text)
{
	stpcpy(path, text);
	for (char *slash = path; (slash = strchr(slash, '\\'));)
		*slash = '/';
}

static void
end_element(void *context, const char *)
{
	struct gamelist *list = context;
	struct list_record *record = &list->record;
	char *text = list->text;

	static_assert(sizeof(list->text) <= WALK_PATH_SIZE);
	if (list->depth-- != 2 || list->field < 0)
		return;
	while (list->text_length > 0 && isspace((unsigned char)text[list->text_length - 1]))
		list->text_length--;
	text[list->text_length] = '\0';
	text += strspn(text, " \t\r\n");
	switch ((enum field)list->field) {
	case FIELD_PATH:
		copy_path(record->path, text);
		break;
	case FIELD_NAME:
		naming_tidy(record->title, sizeof(record->title), text);
		break;
	case FIELD_DESC:
		/* A letter that was cut in two must not pass for another encoding. */
		stpcpy(record->description, text);
		text_mend(record->description);
		break;
	case FIELD_IMAGE:
	case FIELD_THUMBNAIL:
		if (text[0] && (list->field == FIELD_IMAGE || !record->picture[0]))
			copy_path(record->picture, text);
		break;
	case FIELD_RELEASEDATE:
		record->year = list_file_year(text);
		break;
	case FIELD_PLAYERS:
		record->players = list_file_players(text);
		break;
	case FIELD_FAVORITE:
		record->favourite = word_list_has("true 1 yes", text);
		break;
	case FIELD_HIDDEN:
		record->hidden = word_list_has("true 1 yes", text);
		break;
	}
}

static bool
starts_with(const char *text, const char *start)
{
	return strncmp(text, start, strlen(start)) == 0;
}

/* Whether the ampersand begins something that XML knows. */
static bool
is_reference(const char *text)
{
	if (text[1] == '#') {
		char *end;
		const bool hex = text[2] == 'x';
		const long letter = strtol(text + 2 + hex, &end, hex ? 16 : 10);

		return *end == ';' &&
		       (letter >= ' ' || letter == '\t' || letter == '\n' || letter == '\r');
	}
	return starts_with(text, "&amp;") || starts_with(text, "&lt;") ||
	       starts_with(text, "&gt;") || starts_with(text, "&quot;") ||
	       starts_with(text, "&apos;");
}

static bool
feed(struct gamelist *list, const char *text, size_t length)
{
	return XML_Parse(list->parser, text, (int)length, XML_FALSE) == XML_STATUS_OK;
}

/* Escapes each bare ampersand, in place of the scraper that should have. */
static bool
parse_mended(struct gamelist *list, const char *text)
{
	const char *from = text;
	bool good = true;

	for (const char *at = text; good && (at = strpbrk(at, "&[")); at++) {
		if (starts_with(at, "[CDATA[")) {
			at = strstr(at, "]]>");
			if (!at)
				break;
		} else if (*at == '&' && !is_reference(at)) {
			good = feed(list, from, (size_t)(at + 1 - from)) && feed(list, "amp;", 4);
			from = at + 1;
		}
	}
	return good && XML_Parse(list->parser, from, (int)strlen(from), XML_TRUE) == XML_STATUS_OK;
}

/* The newest expat prefers a 64-bit call, which Debian 12's lacks. An entry has 64 KiB at most. */
static int32_t
line_reached(XML_Parser parser)
{
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
	return (int32_t)XML_GetCurrentLineNumber(parser);
#pragma GCC diagnostic pop
}

/* Returns whether to go on. What was read before a fault in the entry is kept. */
static bool
finish_game(struct gamelist *list)
{
	const struct list_reader *reader = list->reader;

	list->in_game = false;
	list->raw[list->raw_length] = '\0';
	naming_decode(list->decoded, sizeof(list->decoded), list->raw, list->encoding);
	list->depth = 0;
	XML_ParserReset(list->parser, "UTF-8");
	XML_SetUserData(list->parser, list);
	XML_SetElementHandler(list->parser, start_element, end_element);
	XML_SetCharacterDataHandler(list->parser, add_text);
	if (!parse_mended(list, list->decoded))
		reader->complain(reader->context, list->game_line + line_reached(list->parser) - 1,
				 list->raw_length == LIST_RECORD_SIZE - 1
					 ? "the entry is longer than 64 KiB"
					 : XML_ErrorString(XML_GetErrorCode(list->parser)));
	return !list->record.path[0] || reader->take(reader->context, &list->record);
}

static void
keep(struct gamelist *list, int byte)
{
	if (list->in_game && list->raw_length < LIST_RECORD_SIZE - 1)
		list->raw[list->raw_length++] = (char)(byte < ' ' && byte != '\n' ? ' ' : byte);
}

static int
next_byte(struct gamelist *list)
{
	const int byte = getc_unlocked(list->stream);

	list->offset++;
	list->line += byte == '\n';
	return byte;
}

/* To the end of a comment or of character data, which two `mark`s and a > close. */
static void
pass_section(struct gamelist *list, int mark)
{
	for (int byte, marks = 0; (byte = next_byte(list)) != EOF;) {
		keep(list, byte);
		if (byte == '>' && marks >= 2)
			return;
		marks = byte == mark ? marks + 1 : 0;
	}
}

/* After a <. Reads enough of the tag to know it, and not the byte that ends its name. */
static void
read_tag(struct gamelist *list, char tag[TAG_SIZE])
{
	size_t length = 0;

	memset(tag, 0, TAG_SIZE);
	while (length < TAG_SIZE - 1 && strcmp(tag, "!--") != 0) {
		const int byte = getc_unlocked(list->stream);

		if (byte <= ' ' || byte == '>' || byte == '<') {
			ungetc(byte, list->stream);
			return;
		}
		list->offset++;
		tag[length++] = (char)byte;
	}
}

static void
begin_game(struct gamelist *list, uint32_t place)
{
	list->record = (struct list_record){ .has_extension = true, .place = place };
	list->in_game = true;
	list->game_line = list->line;
	list->raw_length = 0;
}

/* After a <. Returns whether to go on. */
static bool
take_tag(struct gamelist *list)
{
	const uint32_t place = list->offset;
	char tag[TAG_SIZE];

	read_tag(list, tag);
	if (strcmp(tag, "game") == 0) {
		if (list->in_game && !finish_game(list))
			return false;
		begin_game(list, place);
	}
	keep(list, '<');
	for (const char *at = tag; *at; at++)
		keep(list, (unsigned char)*at);
	if (strcmp(tag, "!--") == 0 || strcmp(tag, "![CDATA") == 0)
		pass_section(list, tag[1] == '-' ? '-' : ']');
	if (strcmp(tag, "/game") != 0 || !list->in_game)
		return true;
	keep(list, '>');
	return finish_game(list);
}

/* Editors often save in one encoding what declares another, so valid UTF-8 is always taken as such.
 */
static void
read_encoding(struct gamelist *list)
{
	char prolog[PROLOG_SIZE + 1];

	prolog[fread(prolog, 1, PROLOG_SIZE, list->stream)] = '\0';

	const char *declared = strstr(prolog, "encoding=");

	if (!declared ||
	    sscanf(declared, "encoding=%*1[\"']%31[A-Za-z0-9_-]", list->encoding) != 1 ||
	    strncasecmp(list->encoding, "utf", 3) == 0 ||
	    strcasecmp(list->encoding, "iso-8859-1") == 0)
		stpcpy(list->encoding, NAMING_WINDOWS_ENCODING);
}

/* A stream of UTF-16 can only go back to its start. */
static bool
go_to(struct gamelist *list, uint32_t offset)
{
	if (fseeko(list->stream, offset, SEEK_SET) == 0)
		list->offset = offset;
	else if (fseek(list->stream, 0, SEEK_SET) != 0)
		return false;
	while (list->offset < offset && next_byte(list) != EOF)
		continue;
	return true;
}

void
gamelist_read(FILE *stream, uint32_t from_place, const struct list_reader *reader)
{
	struct gamelist *list = lookup_allocate(1, sizeof(*list));

	list->stream = stream;
	list->reader = reader;
	list->line = 1;
	list->parser = XML_ParserCreate("UTF-8");
	read_encoding(list);

	/* A place is the offset after the <, so that 0 can stand for none. */
	bool going = list->parser && go_to(list, from_place - (from_place > 0));

	for (int byte; going && (byte = next_byte(list)) != EOF;) {
		if (byte == '<')
			going = take_tag(list);
		else
			keep(list, byte);
	}
	if (going && list->in_game)
		finish_game(list);
	XML_ParserFree(list->parser);
	free(list);
}
