/*
 * The scaler's inner loops. They use the compiler's generic vectors or leave the work to its
 * vectoriser, so one source gives SSE2 and NEON.
 */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* Rows are compared in cells of this many pixels: a cache line. */
#define SCALE_ROWS_CELL 16
#define SCALE_ROWS_MAX_CELLS 62

/* A bit for each cell of a row, from the left. */
typedef uint64_t cell_set;

/* Copies `row` over `before`, and returns the cells that differed. */
cell_set scale_rows_remember(uint32_t *restrict before, const uint32_t *restrict row,
			     int32_t count);
void scale_rows_widen(uint32_t *restrict out, const uint32_t *restrict in, int32_t count,
		      int32_t factor);
void scale_rows_reverse(uint32_t *restrict out, const uint32_t *restrict in, int32_t count);
/* Half the brightness, for a scanline. */
void scale_rows_dim(uint32_t *restrict out, const uint32_t *restrict in, int32_t count);
void scale_rows_pack_565(uint16_t *restrict out, const uint32_t *restrict in, int32_t count);
/* Column y of `in` becomes row y of `out`, which has `rows` by `columns` pixels. */
void scale_rows_transpose(uint32_t *restrict out, ptrdiff_t out_stride, const uint32_t *restrict in,
			  ptrdiff_t in_stride, int32_t rows, int32_t columns);
