#include "kms/scale_rows.h"

#include <string.h>

#include "kms/scale_quad.h"

static inline bool
cell_differs(const uint32_t *a, const uint32_t *b)
{
	quad difference = {};
	uint64_t halves[2];

	for (int32_t x = 0; x < SCALE_ROWS_CELL; x += LANES)
		difference |= load(a + x) ^ load(b + x);
	memcpy(halves, &difference, sizeof(halves));
	return halves[0] | halves[1];
}

cell_set
scale_rows_remember(uint32_t *restrict before, const uint32_t *restrict row, int32_t count)
{
	cell_set cells = 0, cell = 1;

	for (; count >= SCALE_ROWS_CELL; count -= SCALE_ROWS_CELL, cell <<= 1) {
		if (cell_differs(before, row)) {
			for (int32_t x = 0; x < SCALE_ROWS_CELL; x += LANES)
				store(before + x, load(row + x));
			cells |= cell;
		}
		before += SCALE_ROWS_CELL;
		row += SCALE_ROWS_CELL;
	}
	if (memcmp(before, row, count * sizeof(*row)) == 0)
		return cells;
	memcpy(before, row, count * sizeof(*row));
	return cells | cell;
}

/* With a constant factor, each store is one shuffle of the same four pixels. */
[[gnu::always_inline]] static inline void
widen_by(uint32_t *restrict out, const uint32_t *restrict in, int32_t count, int32_t factor)
{
	for (int32_t x = 0; x < count; x += LANES, out += factor * LANES) {
		const quad pixels = load(in + x);

#pragma GCC unroll 6
		for (int32_t i = 0; i < factor * LANES; i += LANES)
			store(out + i,
			      (quad){ pixels[i / factor], pixels[(i + 1) / factor],
				      pixels[(i + 2) / factor], pixels[(i + 3) / factor] });
	}
}

/* A pixel's last store overlaps the one before, unless the factor is a multiple of the lanes. */
static void
widen_by_more(uint32_t *restrict out, const uint32_t *restrict in, int32_t count, int32_t factor)
{
	for (int32_t x = 0; x < count; x++, out += factor) {
		const quad pixel = { in[x], in[x], in[x], in[x] };

		for (int32_t i = 0; i < factor - LANES; i += LANES)
			store(out + i, pixel);
		store(out + factor - LANES, pixel);
	}
}

void
scale_rows_widen(uint32_t *restrict out, const uint32_t *restrict in, int32_t count, int32_t factor)
{
	const int32_t whole = count - count % LANES;

	if (factor == 1)
		memcpy(out, in, whole * sizeof(*in));
	else if (factor == 2)
		widen_by(out, in, whole, 2);
	else if (factor == 3)
		widen_by(out, in, whole, 3);
	else if (factor == 4)
		widen_by(out, in, whole, 4);
	else if (factor == 5)
		widen_by(out, in, whole, 5);
	else if (factor == 6)
		widen_by(out, in, whole, 6);
	else
		widen_by_more(out, in, whole, factor);
	for (int32_t x = whole; x < count; x++) {
		for (int32_t i = 0; i < factor; i++)
			out[x * factor + i] = in[x];
	}
}

void
scale_rows_reverse(uint32_t *restrict out, const uint32_t *restrict in, int32_t count)
{
	for (int32_t x = 0; x < count; x++)
		out[x] = in[count - 1 - x];
}

void
scale_rows_dim(uint32_t *restrict out, const uint32_t *restrict in, int32_t count)
{
	for (int32_t x = 0; x < count; x++)
		out[x] = in[x] >> 1 & 0x7f7f7f;
}

void
scale_rows_pack_565(uint16_t *restrict out, const uint32_t *restrict in, int32_t count)
{
	for (int32_t x = 0; x < count; x++)
		out[x] = (uint16_t)((in[x] >> 8 & 0xf800) | (in[x] >> 5 & 0x07e0) |
				    (in[x] >> 3 & 0x001f));
}

static inline void
transpose_block(uint32_t *out, ptrdiff_t out_stride, const uint32_t *in, ptrdiff_t in_stride)
{
	const quad a = load(in), b = load(in + in_stride);
	const quad c = load(in + 2 * in_stride), d = load(in + 3 * in_stride);
	const quad ab_low = __builtin_shufflevector(a, b, 0, 4, 1, 5);
	const quad ab_high = __builtin_shufflevector(a, b, 2, 6, 3, 7);
	const quad cd_low = __builtin_shufflevector(c, d, 0, 4, 1, 5);
	const quad cd_high = __builtin_shufflevector(c, d, 2, 6, 3, 7);

	store(out, __builtin_shufflevector(ab_low, cd_low, 0, 1, 4, 5));
	store(out + out_stride, __builtin_shufflevector(ab_low, cd_low, 2, 3, 6, 7));
	store(out + 2 * out_stride, __builtin_shufflevector(ab_high, cd_high, 0, 1, 4, 5));
	store(out + 3 * out_stride, __builtin_shufflevector(ab_high, cd_high, 2, 3, 6, 7));
}

void
scale_rows_transpose(uint32_t *restrict out, ptrdiff_t out_stride, const uint32_t *restrict in,
		     ptrdiff_t in_stride, int32_t rows, int32_t columns)
{
	const int32_t block_rows = rows - rows % LANES, block_columns = columns - columns % LANES;

	for (int32_t x = 0; x < block_columns; x += LANES) {
		for (int32_t y = 0; y < block_rows; y += LANES)
			transpose_block(out + y * out_stride + x, out_stride,
					in + x * in_stride + y, in_stride);
	}
	for (int32_t y = 0; y < rows; y++) {
		for (int32_t x = y < block_rows ? block_columns : 0; x < columns; x++)
			out[y * out_stride + x] = in[x * in_stride + y];
	}
}
