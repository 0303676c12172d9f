#include "gfx/unifont.h"

#include <fcntl.h>
#include <pthread.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

/* Lines such as 4E2D:0100...0100, in order: a letter, and 16 rows of two or four digits. */
#define UNIFONT_FILE "/usr/share/unifont/unifont.hex"
#define CODE_DIGITS 4

static const char *file_start, *file_end;

static void
map_file(void)
{
	const int file = open(UNIFONT_FILE, O_RDONLY | O_CLOEXEC);

	if (file < 0)
		return;

	const size_t size = (size_t)lseek(file, 0, SEEK_END);
	char *mapped = mmap(nullptr, size, PROT_READ, MAP_PRIVATE, file, 0);

	close(file);
	if (mapped == MAP_FAILED)
		return;
	madvise(mapped, size, MADV_RANDOM);
	file_start = mapped;
	file_end = mapped + size;
}

static int32_t
hexadecimal(const char *text, int32_t digits)
{
	int32_t number = 0;

	for (int32_t i = 0; i < digits; i++)
		number = number * 16 + (text[i] & 15) + (text[i] > '9' ? 9 : 0);
	return number;
}

static bool
read_glyph(const char *rows, ptrdiff_t length, struct glyph *glyph)
{
	const int32_t digits = (int32_t)length / GLYPH_ROWS;

	if (digits != 2 && digits != 4)
		return false;
	*glyph = (struct glyph){ .end = GLYPH_ROWS,
				 .advance = (uint8_t)(4 * digits + 1),
				 .tall = true };
	for (int32_t row = 0; row < GLYPH_ROWS; row++)
		glyph->rows[row] =
			(uint16_t)(hexadecimal(rows + row * digits, digits) << (16 - 4 * digits));
	return true;
}

bool
unifont_glyph(int32_t letter, struct glyph *glyph)
{
	static pthread_once_t once = PTHREAD_ONCE_INIT;

	pthread_once(&once, map_file);
	for (const char *low = file_start, *high = file_end; low != high;) {
		const char *line = low + (high - low) / 2;

		while (line > low && line[-1] != '\n')
			line--;

		const char *end = memchr(line, '\n', (size_t)(high - line));

		if (!end || end - line <= CODE_DIGITS)
			return false;

		const int32_t code = hexadecimal(line, CODE_DIGITS);

		if (code == letter)
			return read_glyph(line + CODE_DIGITS + 1, end - line - CODE_DIGITS - 1,
					  glyph);
		if (code < letter)
			low = end + 1;
		else
			high = line;
	}
	return false;
}
