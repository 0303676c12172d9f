#include "library/list_file.h"

#include <ctype.h>
#include <errno.h>
#include <iconv.h>
#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "library/lookup.h"

#define FIRST_YEAR 1950
#define LAST_YEAR 2100
#define MAX_PLAYERS 16
#define SNIFFED_BYTES 1024

struct utf16 {
	FILE *file;
	iconv_t converter;
	char bytes[4096];
	size_t count;
};

static ssize_t
read_utf16(void *cookie, char *buffer, size_t size)
{
	struct utf16 *utf16 = cookie;
	char *to = buffer;

	for (bool more = true; more && to == buffer;) {
		char *from = utf16->bytes;
		size_t left =
			utf16->count + fread(from + utf16->count, 1,
					     sizeof(utf16->bytes) - utf16->count, utf16->file);

		more = iconv(utf16->converter, &from, &left, &to, &size) == (size_t)-1 &&
		       errno == EILSEQ;
		/* Half of a pair is passed over. */
		utf16->count = left - (more ? 2 : 0);
		memmove(utf16->bytes, from + (more ? 2 : 0), utf16->count);
	}
	return to - buffer;
}

static int /* NOLINTNEXTLINE(readability-non-const-parameter): fopencookie() sets the type */
seek_utf16(void *cookie, off64_t *offset, int whence)
{
	struct utf16 *utf16 = cookie;

	if (*offset != 0 || whence != SEEK_SET)
		return -1;
	utf16->count = 0;
	return fseek(utf16->file, 0, SEEK_SET);
}

static int
close_utf16(void *cookie)
{
	struct utf16 *utf16 = cookie;

	iconv_close(utf16->converter);
	fclose(utf16->file);
	free(utf16);
	return 0;
}

FILE *
list_file_decoded(FILE *file)
{
	char mark[3] = {};

	if (!file)
		return nullptr;

	const bool marked = fread(mark, 1, 2, file) == 2;
	const bool little = strcmp(mark, "\xff\xfe") == 0, big = strcmp(mark, "\xfe\xff") == 0;

	if (fseek(file, 0, SEEK_SET) != 0 || !marked || !(little || big))
		return file;

	const iconv_t converter = iconv_open("UTF-8", little ? "UTF-16LE" : "UTF-16BE");

	if ((intptr_t)converter == -1)
		return file;

	struct utf16 *utf16 = lookup_allocate(1, sizeof(*utf16));

	*utf16 = (struct utf16){ .file = file, .converter = converter };
	return fopencookie(utf16, "r",
			   (cookie_io_functions_t){
				   .read = read_utf16, .seek = seek_utf16, .close = close_utf16 });
}

bool
list_file_line(FILE *stream, char *line, size_t size)
{
	size_t length = 0;
	int byte;

	while ((byte = getc_unlocked(stream)) != EOF && byte != '\n' && byte != '\r') {
		if (length < size - 1)
			line[length++] = (char)byte;
	}
	line[length] = '\0';
	return byte != EOF || length > 0;
}

void
list_file_read(FILE *stream, const struct list_reader *reader)
{
	char start[SNIFFED_BYTES + 1];

	start[fread(start, 1, SNIFFED_BYTES, stream)] = '\0';
	if (fseek(stream, 0, SEEK_SET) != 0)
		reader->complain(reader->context, 1, strerror(errno));
	else if (start[strspn(start, "\xef\xbb\xbf \t\r\n")] == '<')
		gamelist_read(stream, 0, reader);
	else
		name_list_read(stream, reader);
}

static bool
take_description(void *text, const struct list_record *record)
{
	naming_tidy(text, LIST_DESCRIPTION_SIZE, record->description);
	return false;
}

static void
ignore_fault(void *, int32_t, const char *)
{
}

void
list_file_describe(const char *path, uint32_t place, char text[LIST_DESCRIPTION_SIZE])
{
	FILE *stream = list_file_decoded(walk_open_file(path, LIST_MAX_BYTES));

	text[0] = '\0';
	if (!stream)
		return;
	gamelist_read(stream, place, &(struct list_reader){ text, take_description, ignore_fault });
	fclose(stream);
}

int32_t
list_file_year(const char *text)
{
	/* EmulationStation writes the start of Unix time for no date. */
	if (strncmp(text, "19700101T", strlen("19700101T")) == 0)
		return 0;
	for (size_t digits; *text; text += digits + (digits == 0)) {
		int32_t year = 0;

		digits = strspn(text, "0123456789");
		for (size_t i = 0; digits >= 4 && i < 4; i++)
			year = 10 * year + text[i] - '0';
		if (year >= FIRST_YEAR && year <= LAST_YEAR)
			return year;
	}
	return 0;
}

int32_t
list_file_players(const char *text)
{
	int32_t most = 0;

	for (int32_t number = 0; *text; text++) {
		number = isdigit((unsigned char)*text) ? int_min(10 * number + *text - '0', 99) : 0;
		most = int_max(most, number);
	}
	return int_min(most, MAX_PLAYERS);
}
