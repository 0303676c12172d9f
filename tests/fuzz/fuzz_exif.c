/* Any Exif segment is read within its bounds, and one with no heading turns nothing. */
#include "tests/fuzz/fuzz.h"

#include <string.h>

#include "library/exif.h"

int
LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	const struct exif_turn turn = exif_turn(data, size);

	if (turn.mirror_x || turn.mirror_y || turn.swap)
		REQUIRE(size > 6 && memcmp(data, "Exif", 4) == 0);
	return 0;
}
