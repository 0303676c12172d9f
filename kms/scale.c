#include "kms/scale.h"

#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

#include "kms/scale_rows.h"

#define CACHE_LINE 64
/* Rows turned at once: a cache line of each canvas row. */
#define STRIP_ROWS 16

struct scaler {
	struct geometry geometry;
	enum scale_format format;
	int32_t dark_rows; /* of each factor_y */
	size_t pixel_bytes;
	uint32_t *shown; /* the turned canvas that the buffer holds */
	uint32_t *line;
	uint16_t *packed_line;
	uint32_t dimmed[GEOMETRY_MAX_CANVAS_SIDE];
	uint32_t strip[STRIP_ROWS * GEOMETRY_MAX_CANVAS_SIDE];
};

struct scaler *
scaler_create(const struct geometry *geometry, enum scale_format format, bool scanlines)
{
	const size_t width = (size_t)geometry->columns * geometry->factor_x + SCALE_ROWS_SLACK;
	struct scaler *scaler = calloc(1, sizeof(*scaler));

	if (!scaler)
		return NULL;
	scaler->geometry = *geometry;
	scaler->format = format;
	scaler->pixel_bytes = format == SCALE_RGB565 ? sizeof(uint16_t) : sizeof(uint32_t);
	scaler->dark_rows = scanlines ? (geometry->factor_y + 1) / 3 : 0;
	scaler->shown = calloc((size_t)geometry->columns * geometry->rows, sizeof(uint32_t));
	scaler->line = aligned_alloc(CACHE_LINE, roundup(width * sizeof(uint32_t), CACHE_LINE));
	scaler->packed_line = calloc(width, sizeof(uint16_t));
	if (!scaler->shown || !scaler->line || !scaler->packed_line) {
		scaler_destroy(scaler);
		return NULL;
	}
	return scaler;
}

void
scaler_destroy(struct scaler *scaler)
{
	if (!scaler)
		return;
	free(scaler->packed_line);
	free(scaler->line);
	free(scaler->shown);
	free(scaler);
}

/* Widens a row once, in the cache, and copies it out `count` times. */
static void
write_lines(struct scaler *scaler, uint8_t *out, size_t pitch, const uint32_t *row, int32_t count)
{
	const struct geometry *geometry = &scaler->geometry;
	const int32_t width = geometry->columns * geometry->factor_x;
	const void *line = row;

	if (geometry->factor_x > 1) {
		scale_rows_widen(scaler->line, row, geometry->columns, geometry->factor_x);
		line = scaler->line;
	}
	if (scaler->format == SCALE_RGB565) {
		scale_rows_pack_565(scaler->packed_line, line, width);
		line = scaler->packed_line;
	}
	for (int32_t i = 0; i < count; i++)
		memcpy(out + i * pitch, line, width * scaler->pixel_bytes);
}

static bool
update_row(struct scaler *scaler, uint8_t *buffer, size_t pitch, const uint32_t *row, int32_t y)
{
	const struct geometry *geometry = &scaler->geometry;
	const size_t row_bytes = geometry->columns * sizeof(uint32_t);
	const int32_t bright_rows = geometry->factor_y - scaler->dark_rows;
	uint32_t *shown = scaler->shown + (ptrdiff_t)y * geometry->columns;
	uint8_t *out = buffer + (geometry->offset_y + y * geometry->factor_y) * pitch +
		       geometry->offset_x * scaler->pixel_bytes;

	if (memcmp(shown, row, row_bytes) == 0)
		return false;
	memcpy(shown, row, row_bytes);
	write_lines(scaler, out, pitch, row, bright_rows);
	if (scaler->dark_rows > 0) {
		scale_rows_dim(scaler->dimmed, row, geometry->columns);
		write_lines(scaler, out + bright_rows * pitch, pitch, scaler->dimmed,
			    scaler->dark_rows);
	}
	return true;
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

int32_t
scaler_run(struct scaler *scaler, uint8_t *buffer, size_t pitch, const uint32_t *canvas,
	   int32_t stride)
{
	int32_t changed = 0;

	for (int32_t top = 0; top < scaler->geometry.rows; top += STRIP_ROWS) {
		const int32_t count = MIN(STRIP_ROWS, scaler->geometry.rows - top);
		const struct rows rows = turn_rows(scaler, canvas, stride, top, count);

		for (int32_t i = 0; i < count; i++)
			changed += update_row(scaler, buffer, pitch, rows.first + i * rows.stride,
					      top + i);
	}
	return changed;
}
