#include "kms/scale_blend.h"

#include <string.h>
#include <sys/param.h>

#include "kms/scale_quad.h"
#include "kms/scale_rows.h"

#define WHOLE 256

static_assert(SCALE_BLEND_SLACK >= LANES);

/* Four pixels as pairs of channels, or a share for each pair. */
typedef uint16_t pairs __attribute__((vector_size(sizeof(quad))));

/* Where one of the picture's columns or rows begins on the display. */
struct edge {
	int32_t start;
	uint16_t before; /* the share that the column or row before it has there, in 256ths */
};

/* Several edges of a shrunken picture can lie in one pixel, and then the last one counts. */
static struct edge
find_edge(int32_t index, int32_t count, int32_t length)
{
	return (struct edge){ index * length / count,
			      (uint16_t)(index * length % count * WHOLE / count) };
}

void
scale_blend_plan(struct scale_blend *blend, const struct placement *placement, bool scanlines)
{
	const int32_t columns = placement->columns;

	blend->placement = *placement;
	blend->scanlines = scanlines && placement->height >= 2 * placement->rows;
	for (int32_t x = 0; x < roundup(columns, LANES); x++) {
		const struct edge edge = find_edge(MIN(x, columns), columns, placement->width);

		blend->starts[x] = (uint16_t)edge.start;
		blend->left_shares[x] = edge.before * 0x10001u;
	}
}

void
scale_blend_take_row(struct scale_blend *blend, const uint32_t *pixels, int32_t row)
{
	memcpy(blend->rows[row % 2] + SCALE_BLEND_SLACK, pixels,
	       blend->placement.columns * sizeof(*pixels));
	blend->row = row;
	blend->line_shares = (struct scale_shares){};
	if (row == 0)
		blend->lines_done = 0;
}

static struct edge
row_edge(const struct scale_blend *blend, int32_t row)
{
	return find_edge(row, blend->placement.rows, blend->placement.height);
}

bool
scale_blend_has_line(const struct scale_blend *blend)
{
	return blend->lines_done < row_edge(blend, blend->row + 1).start;
}

static inline quad
mix(quad a, pairs share_a, quad b, pairs share_b)
{
	const pairs low = ((pairs)a & 0xff) * share_a + ((pairs)b & 0xff) * share_b;
	const pairs high = ((pairs)a >> 8) * share_a + ((pairs)b >> 8) * share_b;

	return (quad)(low >> 8 | (high & 0xff00));
}

/* Rows are mixed before they are stretched, while they have fewer pixels. */
static const uint32_t *
mix_rows(struct scale_blend *blend, struct scale_shares shares)
{
	const uint32_t *own = blend->rows[blend->row % 2] + SCALE_BLEND_SLACK;
	const uint32_t *above = blend->rows[(blend->row + 1) % 2] + SCALE_BLEND_SLACK;
	const pairs share_above = (pairs){} + shares.above, share_own = (pairs){} + shares.own;
	const int32_t columns = blend->placement.columns;
	uint32_t *mixed = blend->mixed + SCALE_BLEND_SLACK;

	if (shares.own == WHOLE)
		return own;
	for (int32_t x = 0; x < columns; x += LANES)
		store(mixed + x, mix(load(above + x), share_above, load(own + x), share_own));
	return mixed;
}

/* `first` is the column's mixed edge and three of its own pixels. */
[[gnu::always_inline]] static inline void
put_column(uint32_t *out, quad first, int32_t quads)
{
	store(out, first);
	for (int32_t i = 1; i < quads; i++)
		store(out + i * LANES, __builtin_shufflevector(first, first, 1, 1, 1, 1));
}

/*
 * Each column is written `quads` vectors wide, and the next overwrites what is too much. So nothing
 * is gathered, and nothing branches.
 */
[[gnu::always_inline]] static inline void
stretch_by(struct scale_blend *blend, const uint32_t *row, int32_t quads)
{
	const ptrdiff_t columns = blend->placement.columns;

	for (ptrdiff_t x = 0; x < columns; x += LANES) {
		const uint16_t *starts = blend->starts + x;
		const pairs share = (pairs)load(blend->left_shares + x);
		const quad own = load(row + x);
		const quad edges = mix(load(row + x - 1), share, own, WHOLE - share);
		const quad low = __builtin_shufflevector(edges, own, 0, 4, 1, 5);
		const quad high = __builtin_shufflevector(edges, own, 2, 6, 3, 7);

		put_column(blend->line + starts[0], __builtin_shufflevector(low, low, 0, 1, 1, 1),
			   quads);
		put_column(blend->line + starts[1], __builtin_shufflevector(low, low, 2, 3, 3, 3),
			   quads);
		put_column(blend->line + starts[2], __builtin_shufflevector(high, high, 0, 1, 1, 1),
			   quads);
		put_column(blend->line + starts[3], __builtin_shufflevector(high, high, 2, 3, 3, 3),
			   quads);
	}
}

static void
stretch(struct scale_blend *blend, const uint32_t *row)
{
	const int32_t width = blend->placement.width, columns = blend->placement.columns;
	const int32_t quads = howmany(width, columns * LANES);

	if (width % columns == 0)
		scale_rows_widen(blend->line, row, columns, width / columns);
	else if (quads == 1)
		stretch_by(blend, row, 1);
	else if (quads == 2)
		stretch_by(blend, row, 2);
	else
		stretch_by(blend, row, quads);
}

/* The brightness that the next line loses, in 256ths: the last third of each row is halved. */
static int32_t
scanline_loss(const struct scale_blend *blend)
{
	/* In these units a row is 3 * height long, and a line 3 * rows. */
	const int32_t height = blend->placement.height, line = 3 * blend->placement.rows;
	const int32_t top = blend->lines_done * line % (3 * height);
	const int32_t dark = MIN(top + line, 3 * height) - MAX(top, 2 * height);

	return blend->scanlines && dark > 0 ? dark * (WHOLE / 2) / line : 0;
}

static struct scale_shares
next_shares(const struct scale_blend *blend)
{
	const struct edge edge = row_edge(blend, blend->row);
	const int32_t loss = scanline_loss(blend);
	/* A line that lies across two rows meets the dark part of the upper one only. */
	const int32_t above = blend->lines_done == edge.start ? MAX(edge.before - loss, 0) : 0;

	return (struct scale_shares){ (uint16_t)above, (uint16_t)(WHOLE - loss - above) };
}

const uint32_t *
scale_blend_next_line(struct scale_blend *blend)
{
	const struct scale_shares shares = next_shares(blend);

	if (shares.above != blend->line_shares.above || shares.own != blend->line_shares.own)
		stretch(blend, mix_rows(blend, shares));
	blend->line_shares = shares;
	blend->lines_done++;
	return blend->line;
}
