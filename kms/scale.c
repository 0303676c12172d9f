#include "kms/scale.h"

#include <stdlib.h>
#include <sys/param.h>

#include "kms/scale_rows.h"

static_assert(GEOMETRY_MAX_CANVAS_SIDE <= SCALE_ROWS_MAX_CELLS * SCALE_ROWS_CELL,
	      "a cell_set holds a row");

struct scaler {
	struct geometry geometry;
	enum scale_format format;
	int32_t dark_rows;  /* of each factor_y */
	uint32_t *latest;   /* the last canvas, turned */
	uint32_t *unpacked; /* a line on its way to RGB565 */
	/* For each row, the cells in which a buffer may differ from `latest`. */
	cell_set stale[GEOMETRY_MAX_CANVAS_SIDE][SCALER_BUFFERS];
	uint32_t dimmed[GEOMETRY_MAX_CANVAS_SIDE];
	uint32_t strip[SCALER_STEP_ROWS * GEOMETRY_MAX_CANVAS_SIDE];
};

/* Columns of the turned canvas. */
struct span {
	int32_t first, count;
};

struct spans {
	int32_t count;
	struct span each[SCALE_ROWS_MAX_CELLS / 2];
};

struct scaler *
scaler_create(const struct geometry *geometry, enum scale_format format, bool scanlines)
{
	struct scaler *scaler = calloc(1, sizeof(*scaler));

	if (!scaler)
		return nullptr;
	scaler->geometry = *geometry;
	scaler->format = format;
	scaler->dark_rows = scanlines ? (geometry->factor_y + 1) / 3 : 0;
	scaler->latest = calloc((size_t)geometry->columns * geometry->rows, sizeof(uint32_t));
	scaler->unpacked = calloc(geometry->display_width, sizeof(uint32_t));
	if (!scaler->latest || !scaler->unpacked) {
		scaler_destroy(scaler);
		return nullptr;
	}
	return scaler;
}

void
scaler_destroy(struct scaler *scaler)
{
	if (!scaler)
		return;
	free(scaler->unpacked);
	free(scaler->latest);
	free(scaler);
}

static void
find_spans(struct spans *spans, cell_set cells, int32_t columns)
{
	for (spans->count = 0; cells; spans->count++) {
		/* Adding the lowest bit carries through its run, and sets the bit after it. */
		const cell_set carried = cells + (cells & -cells);
		const int32_t first = __builtin_ctzll(cells) * SCALE_ROWS_CELL;
		const int32_t end = MIN(__builtin_ctzll(carried) * SCALE_ROWS_CELL, columns);

		spans->each[spans->count] = (struct span){ first, end - first };
		cells &= carried;
	}
}

static void
write_span(struct scaler *scaler, void *line, const uint32_t *row, struct span span)
{
	const int32_t factor = scaler->geometry.factor_x;
	const int32_t x = scaler->geometry.offset_x + span.first * factor;

	if (scaler->format == SCALE_XRGB8888) {
		scale_rows_widen((uint32_t *)line + x, row + span.first, span.count, factor);
		return;
	}
	scale_rows_widen(scaler->unpacked, row + span.first, span.count, factor);
	scale_rows_pack_565((uint16_t *)line + x, scaler->unpacked, span.count * factor);
}

/* Widening anew for each line is quicker than a copy: it hides behind the wait for memory. */
static void
write_lines(struct scaler *scaler, struct scale_job *job, const uint32_t *row,
	    const struct spans *spans, int32_t top, int32_t count)
{
	for (int32_t y = top; y < top + count; y++) {
		for (int32_t i = 0; i < spans->count; i++) {
			write_span(scaler, job->pixels + y * job->pitch, row, spans->each[i]);
			job->pixels_written += spans->each[i].count * scaler->geometry.factor_x;
		}
	}
}

static void
update_row(struct scaler *scaler, struct scale_job *job, const uint32_t *row, int32_t y)
{
	const struct geometry *geometry = &scaler->geometry;
	const int32_t top = geometry->offset_y + y * geometry->factor_y;
	const int32_t bright_rows = geometry->factor_y - scaler->dark_rows;
	const cell_set changed =
		scale_rows_remember(scaler->latest + y * geometry->columns, row, geometry->columns);
	struct spans spans;

	for (int32_t buffer = 0; buffer < SCALER_BUFFERS; buffer++)
		scaler->stale[y][buffer] |= changed;
	find_spans(&spans, scaler->stale[y][job->buffer], geometry->columns);
	scaler->stale[y][job->buffer] = 0;
	if (spans.count == 0)
		return;
	write_lines(scaler, job, row, &spans, top, bright_rows);
	if (scaler->dark_rows == 0)
		return;
	for (const struct span *span = spans.each; span < spans.each + spans.count; span++)
		scale_rows_dim(scaler->dimmed + span->first, row + span->first, span->count);
	write_lines(scaler, job, scaler->dimmed, &spans, top + bright_rows, scaler->dark_rows);
}

struct rows {
	const uint32_t *first;
	ptrdiff_t stride;
};

/* The display's rows from `top` on, in the canvas itself or turned into the strip. */
static struct rows
turn_rows(struct scaler *scaler, const uint32_t *canvas, ptrdiff_t stride, int32_t top,
	  int32_t count)
{
	const int32_t columns = scaler->geometry.columns, rows = scaler->geometry.rows;
	uint32_t *strip = scaler->strip;

	switch (scaler->geometry.rotation) {
	case 90:
		scale_rows_transpose(strip, columns, canvas + (columns - 1) * stride + top, -stride,
				     count, columns);
		return (struct rows){ strip, columns };
	case 180:
		for (int32_t i = 0; i < count; i++)
			scale_rows_reverse(strip + i * columns,
					   canvas + (rows - 1 - top - i) * stride, columns);
		return (struct rows){ strip, columns };
	case 270:
		scale_rows_transpose(strip, columns, canvas + rows - top - count, stride, count,
				     columns);
		return (struct rows){ strip + (count - 1) * columns, -columns };
	default:
		return (struct rows){ canvas + top * stride, stride };
	}
}

bool
scaler_step(struct scaler *scaler, struct scale_job *job)
{
	const int32_t count = MIN(SCALER_STEP_ROWS, scaler->geometry.rows - job->rows_done);
	const struct rows rows = turn_rows(scaler, job->canvas, job->stride, job->rows_done, count);

	for (int32_t i = 0; i < count; i++)
		update_row(scaler, job, rows.first + i * rows.stride, job->rows_done++);
	return job->rows_done < scaler->geometry.rows;
}
