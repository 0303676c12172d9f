#include "kms/scale_blend.h"

#include <string.h>
#include <sys/param.h>

#include "kms/scale_rows.h"

#define WHOLE 256

/* For pixel `index` of `length`, over which `count` of the picture's are spread. */
static struct scale_cover
find_cover(int32_t index, int32_t length, int32_t count)
{
	const int32_t first = index * count / length;
	const int32_t inside_first = (first + 1) * length - index * count;

	if (inside_first >= count)
		return (struct scale_cover){ (uint16_t)first, 0 };
	/* A shrunken picture can have more than two pixels here. Only the first two count. */
	return (struct scale_cover){ (uint16_t)(first + 1),
				     (uint16_t)(inside_first * WHOLE /
						MIN(count, inside_first + length)) };
}

void
scale_blend_plan(struct scale_blend *blend, const struct placement *placement, bool scanlines)
{
	blend->placement = *placement;
	blend->scanlines = scanlines && placement->height >= 2 * placement->rows;
	for (int32_t x = 0; x < placement->width; x++)
		blend->columns[x] = find_cover(x, placement->width, placement->columns);
}

static inline uint32_t
mix(uint32_t a, uint32_t share_a, uint32_t b, uint32_t share_b)
{
	const uint32_t red_blue = (a & 0xff00ff) * share_a + (b & 0xff00ff) * share_b;
	const uint32_t green = (a & 0xff00) * share_a + (b & 0xff00) * share_b;

	return ((red_blue & 0xff00ff00) | (green & 0xff0000)) >> 8;
}

void
scale_blend_take_row(struct scale_blend *blend, const uint32_t *pixels, int32_t row)
{
	const int32_t width = blend->placement.width, columns = blend->placement.columns;
	uint32_t *out = blend->stretched[row % 2];

	blend->row = row;
	if (row == 0)
		blend->lines_done = 0;
	if (width % columns == 0) {
		scale_rows_widen(out, pixels, columns, width / columns);
		return;
	}
	for (int32_t x = 0; x < width; x++) {
		const struct scale_cover cover = blend->columns[x];

		out[x] = cover.before ? mix(pixels[cover.last - 1], cover.before,
					    pixels[cover.last], WHOLE - cover.before)
				      : pixels[cover.last];
	}
}

static struct scale_cover
next_cover(const struct scale_blend *blend)
{
	return find_cover(blend->lines_done, blend->placement.height, blend->placement.rows);
}

bool
scale_blend_has_line(const struct scale_blend *blend)
{
	return blend->lines_done < blend->placement.height && next_cover(blend).last == blend->row;
}

/* The brightness that the next line loses, in 256ths: the last third of each row is halved. */
static uint32_t
scanline_loss(const struct scale_blend *blend)
{
	/* In these units a row is 3 * height long, and a line 3 * rows. */
	const int32_t height = blend->placement.height, line = 3 * blend->placement.rows;
	const int32_t top = blend->lines_done * line % (3 * height);
	const int32_t dark = MIN(top + line, 3 * height) - MAX(top, 2 * height);

	return blend->scanlines && dark > 0 ? dark * (WHOLE / 2) / line : 0;
}

void
scale_blend_write_line(struct scale_blend *blend, uint32_t *restrict line)
{
	const uint32_t *row = blend->stretched[blend->row % 2];
	const uint32_t *above = blend->stretched[(blend->row + 1) % 2];
	const uint32_t before = next_cover(blend).before, loss = scanline_loss(blend);
	/* A line that lies across two rows meets the dark part of the upper one only. */
	const uint32_t share_above = before ? before - loss : 0;
	const uint32_t share = WHOLE - loss - share_above;
	const int32_t width = blend->placement.width;

	blend->lines_done++;
	if (share == WHOLE) {
		memcpy(line, row, width * sizeof(*line));
		return;
	}
	for (int32_t x = 0; x < width; x++)
		line[x] = mix(above[x], share_above, row[x], share);
}
