#include "kms/scale.h"

#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

#include "kms/scale_blend.h"
#include "kms/scale_rows.h"

static_assert(GEOMETRY_MAX_CANVAS_SIDE <= SCALE_ROWS_MAX_CELLS * SCALE_ROWS_CELL,
	      "a cell_set holds a row");

struct scaler {
	enum scale_format format;
	bool scanlines;
	struct placement placement;  /* of the last picture */
	bool placed[SCALER_BUFFERS]; /* the buffer holds a picture with that placement */
	bool blends;
	int32_t factor_x, factor_y;
	int32_t dark_rows; /* of each factor_y */
	/* For each row, the cells in which a buffer may differ from `latest`. */
	cell_set stale[GEOMETRY_MAX_CANVAS_SIDE][SCALER_BUFFERS];
	uint32_t dimmed[GEOMETRY_MAX_CANVAS_SIDE];

	/* These have room for the largest case, and only the pages that are used take memory. */
	uint32_t latest[GEOMETRY_MAX_CANVAS_SIDE * GEOMETRY_MAX_CANVAS_SIDE]; /* turned */
	uint32_t strip[SCALER_STEP_ROWS * PLACEMENT_MAX_SIDE];
	uint32_t unpacked[GEOMETRY_MAX_DISPLAY_SIDE]; /* a line on its way to RGB565 */
	struct scale_blend blend;
};

/* Columns of the turned picture. */
struct span {
	int32_t first, count;
};

struct spans {
	int32_t count;
	struct span each[SCALE_ROWS_MAX_CELLS / 2];
};

struct scaler *
scaler_create(enum scale_format format, bool scanlines)
{
	struct scaler *scaler = calloc(1, sizeof(*scaler));

	if (scaler) {
		scaler->format = format;
		scaler->scanlines = scanlines;
	}
	return scaler;
}

void
scaler_destroy(struct scaler *scaler)
{
	free(scaler);
}

static void
adopt_placement(struct scaler *scaler, const struct placement *placement)
{
	scaler->placement = *placement;
	memset(scaler->placed, 0, sizeof(scaler->placed));
	scaler->factor_x = placement->width / placement->columns;
	scaler->factor_y = placement->height / placement->rows;
	scaler->dark_rows = scaler->scanlines ? (scaler->factor_y + 1) / 3 : 0;
	scaler->blends = !placement_has_whole_factors(placement) ||
			 MAX(placement->columns, placement->rows) > GEOMETRY_MAX_CANVAS_SIDE;
	if (scaler->blends)
		scale_blend_plan(&scaler->blend, placement, scaler->scanlines);
}

static void
clear_border(const struct scaler *scaler, const struct scale_job *job)
{
	const struct placement *placement = &scaler->placement;
	const size_t bytes = scaler->format == SCALE_RGB565 ? 2 : 4;

	for (int32_t y = 0; y < placement->display_height; y++) {
		const bool beside = y >= placement->y && y < placement->y + placement->height;
		const int32_t right = placement->x + (beside ? placement->width : 0);
		uint8_t *line = job->pixels + y * job->pitch;

		memset(line, 0, placement->x * bytes);
		memset(line + right * bytes, 0, (placement->display_width - right) * bytes);
	}
}

static void
begin_job(struct scaler *scaler, const struct scale_job *job)
{
	if (memcmp(job->placement, &scaler->placement, sizeof(scaler->placement)) != 0)
		adopt_placement(scaler, job->placement);
	if (scaler->placed[job->buffer])
		return;
	scaler->placed[job->buffer] = true;
	clear_border(scaler, job);
	for (int32_t y = 0; !scaler->blends && y < job->placement->rows; y++)
		scaler->stale[y][job->buffer] =
			((cell_set)1 << howmany(job->placement->columns, SCALE_ROWS_CELL)) - 1;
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
	const int32_t factor = scaler->factor_x;
	const int32_t x = scaler->placement.x + span.first * factor;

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
			job->pixels_written += spans->each[i].count * scaler->factor_x;
		}
	}
}

static void
update_row(struct scaler *scaler, struct scale_job *job, const uint32_t *row, int32_t y)
{
	const struct placement *placement = &scaler->placement;
	const int32_t top = placement->y + y * scaler->factor_y;
	const int32_t bright_rows = scaler->factor_y - scaler->dark_rows;
	const cell_set changed = scale_rows_remember(scaler->latest + y * placement->columns, row,
						     placement->columns);
	struct spans spans;

	for (int32_t buffer = 0; buffer < SCALER_BUFFERS; buffer++)
		scaler->stale[y][buffer] |= changed;
	find_spans(&spans, scaler->stale[y][job->buffer], placement->columns);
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

static void
blend_row(struct scaler *scaler, struct scale_job *job, const uint32_t *row, int32_t y)
{
	const struct placement *placement = &scaler->placement;

	scale_blend_take_row(&scaler->blend, row, y);
	while (scale_blend_has_line(&scaler->blend)) {
		void *line = job->pixels + (placement->y + scaler->blend.lines_done) * job->pitch;
		const uint32_t *blended = scale_blend_next_line(&scaler->blend);

		if (scaler->format == SCALE_XRGB8888)
			memcpy((uint32_t *)line + placement->x, blended,
			       placement->width * sizeof(*blended));
		else
			scale_rows_pack_565((uint16_t *)line + placement->x, blended,
					    placement->width);
		job->pixels_written += placement->width;
	}
}

struct rows {
	const uint32_t *first;
	ptrdiff_t stride;
};

/* The display's rows from `top` on, in the picture itself or turned into the strip. */
static struct rows
turn_rows(struct scaler *scaler, const uint32_t *pixels, ptrdiff_t stride, int32_t top,
	  int32_t count)
{
	const int32_t columns = scaler->placement.columns, rows = scaler->placement.rows;
	uint32_t *strip = scaler->strip;

	switch (scaler->placement.rotation) {
	case 90:
		scale_rows_transpose(strip, columns, pixels + (columns - 1) * stride + top, -stride,
				     count, columns);
		return (struct rows){ strip, columns };
	case 180:
		for (int32_t i = 0; i < count; i++)
			scale_rows_reverse(strip + i * columns,
					   pixels + (rows - 1 - top - i) * stride, columns);
		return (struct rows){ strip, columns };
	case 270:
		scale_rows_transpose(strip, columns, pixels + rows - top - count, stride, count,
				     columns);
		return (struct rows){ strip + (count - 1) * columns, -columns };
	default:
		return (struct rows){ pixels + top * stride, stride };
	}
}

bool
scaler_step(struct scaler *scaler, struct scale_job *job)
{
	if (job->rows_done == 0)
		begin_job(scaler, job);

	const int32_t count = MIN(SCALER_STEP_ROWS, scaler->placement.rows - job->rows_done);
	const struct rows rows = turn_rows(scaler, job->picture->pixels, job->picture->stride,
					   job->rows_done, count);

	for (int32_t i = 0; i < count; i++) {
		if (scaler->blends)
			blend_row(scaler, job, rows.first + i * rows.stride, job->rows_done++);
		else
			update_row(scaler, job, rows.first + i * rows.stride, job->rows_done++);
	}
	return job->rows_done < scaler->placement.rows;
}

void
scaler_draw(struct scaler *scaler, const struct picture_view *picture,
	    const struct placement *placement, uint32_t *pixels)
{
	struct scale_job job = { .picture = picture,
				 .placement = placement,
				 .pitch = placement->display_width * sizeof(*pixels) };

	job.pixels = (uint8_t *)pixels;
	while (scaler_step(scaler, &job))
		continue;
}
