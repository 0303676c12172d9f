#include "library/exif.h"

#include <string.h>

#include "base/maths.h"

constexpr uint32_t ORIENTATION_TAG = 0x112;
constexpr size_t ENTRY_SIZE = 12;

struct tiff {
	const uint8_t *bytes;
	size_t size;
};

/* Gives 0 past the end. */
static uint32_t
number_at(struct tiff tiff, uint64_t at, size_t length)
{
	uint32_t number = 0;

	for (size_t i = 0; at + length <= tiff.size && i < length; i++)
		number = number << 8 | tiff.bytes[at + (tiff.bytes[0] == 'M' ? i : length - 1 - i)];
	return number;
}

struct exif_turn
exif_turn(const uint8_t *segment, size_t size)
{
	static const char heading[] = "Exif\0";
	static const struct exif_turn turns[] = {
		[2] = { .mirror_x = true },
		[3] = { .mirror_x = true, .mirror_y = true },
		[4] = { .mirror_y = true },
		[5] = { .swap = true },
		[6] = { .mirror_y = true, .swap = true },
		[7] = { .mirror_x = true, .mirror_y = true, .swap = true },
		[8] = { .mirror_x = true, .swap = true },
	};

	if (size < sizeof(heading) || memcmp(segment, heading, sizeof(heading)) != 0)
		return (struct exif_turn){};

	const struct tiff tiff = { segment + sizeof(heading), size - sizeof(heading) };
	const uint64_t directory = number_at(tiff, 4, 4);

	for (uint32_t i = 0; i < number_at(tiff, directory, 2); i++) {
		const uint64_t entry = directory + 2 + (uint64_t)i * ENTRY_SIZE;
		const int32_t value = (int32_t)number_at(tiff, entry + 8, 2);

		if (number_at(tiff, entry, 2) == ORIENTATION_TAG && value < COUNT_OF(turns))
			return turns[value];
	}
	return (struct exif_turn){};
}
