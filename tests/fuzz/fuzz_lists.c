/* Any bytes as a gamelist, a romlist or MAME's titles, and whatever titles come of them. */
#include "tests/fuzz/fuzz.h"

#include <string.h>

#include "base/text.h"
#include "library/list_file.h"

static bool
check_record(void *, const struct list_record *record)
{
	char key[NAMING_KEY_SIZE], title[NAMING_TITLE_SIZE];
	const size_t bare = naming_bare_length(record->title);

	REQUIRE(record->path[0] && text_is_utf8(record->title) && !strchr(record->title, '\n'));
	REQUIRE(text_is_utf8(record->description) && bare <= strlen(record->title));
	REQUIRE(record->players >= 0 && record->year >= 0);
	naming_tags_are_clutter(record->title + bare);
	naming_sort_key(key, record->title, bare);
	REQUIRE(key[0] >= 1 && key[0] <= NAMING_LETTER_COUNT);
	naming_title_of_file(title, record->path);
	REQUIRE(text_is_utf8(title));
	return true;
}

static void
check_fault(void *, int32_t line, const char *cause)
{
	REQUIRE(line >= 1 && cause && cause[0]);
}

int
LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	FILE *file = fmemopen(nullptr, size + 1, "w+");

	fwrite(data, 1, size, file);
	rewind(file);
	file = list_file_decoded(file);
	list_file_read(file, &(struct list_reader){ nullptr, check_record, check_fault });
	fclose(file);
	return 0;
}
