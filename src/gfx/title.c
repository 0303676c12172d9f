/* Large lettering: the bold font enlarged with its steps smoothed, then extruded and bevelled. */
#include <string.h>

#include "base/text.h"
#include "gfx/font.h"
#include "gfx/text.h"

#define MAX_SCALE 4
#define MAX_DEPTH 6
#define MAX_SLANT 3
#define MARGIN 2 /* rows and columns kept free round a letter, for its outline */
#define ABOVE 3  /* of the font's rows lie above the capitals */
#define ROWS (ABOVE + TEXT_HEIGHT + 2)
#define MAX_ROWS (ROWS * MAX_SCALE + MAX_DEPTH + 2 * MARGIN)
#define LEFT_ROOM (MARGIN + 4) /* descenders lean to the left */

/* One bit a pixel, with bit 0 leftmost. */
struct letter {
	uint64_t rows[MAX_ROWS];
};

/* The pixels of `row` whose corner on the `near` side and the left lies on a diagonal step. */
static uint32_t
steps(uint32_t row, uint32_t near, uint32_t far, bool left)
{
	const uint32_t side = left ? row >> 1 : row << 1, other_side = left ? row << 1 : row >> 1;
	const uint32_t along = left ? near << 1 : near >> 1, beyond = left ? far >> 1 : far << 1;
	const uint32_t corner = (near ^ row) & (side ^ row) & ~(far ^ row) & ~(other_side ^ row);

	/* A square corner, such as an E's, stays square. */
	return corner & ((along ^ near) | (beyond ^ near)) & 0xff;
}

/* Makes each pixel of `row` the bits of `cell`, `scale` apart. */
static uint64_t
spread(uint32_t row, uint64_t cell, int32_t scale)
{
	uint64_t bits = 0;

	for (; row; row &= row - 1)
		bits |= cell << ((7 - __builtin_ctz(row)) * scale);
	return bits;
}

/* The triangles that smooth the steps, `inset` rows in from the `near` side. */
static uint64_t
smoothing(uint32_t row, uint32_t near, uint32_t far, int32_t inset, int32_t scale)
{
	const int32_t width = scale / 2 + (scale == 3) - inset;

	if (width <= 0 || width > MAX_SCALE)
		return 0;

	const uint64_t corner = (1u << width) - 1;

	return spread(steps(row, near, far, true), corner, scale) |
	       spread(steps(row, near, far, false), corner << (scale - width), scale);
}

static int32_t
lean(int32_t y, const struct title_style *style)
{
	return LEFT_ROOM + ((ABOVE + TEXT_HEIGHT) * style->scale - 1 - y) * style->slant / 8;
}

/* Unifont's 16 pixels fill the same cell as the bold font's 8. */
static void
shape_tall_letter(struct letter *letter, const struct glyph *glyph, const struct title_style *style)
{
	const int32_t side = 8 * style->scale, top = ABOVE * style->scale - style->scale / 2;
	const int32_t indent = (GLYPH_ROWS + 1 - glyph->advance) / 2;

	for (int32_t y = 0; y < side; y++) {
		const uint32_t row = glyph->rows[y * GLYPH_ROWS / side] >> indent;
		uint64_t bits = 0;

		for (int32_t x = 0; x < side; x++)
			bits |= (uint64_t)(row >> (15 - x * GLYPH_ROWS / side) & 1) << x;
		letter->rows[MARGIN + top + y] = bits << lean(top + y, style);
	}
}

static void
shape_letter(struct letter *letter, const struct glyph *glyph, const struct title_style *style)
{
	const int32_t scale = style->scale;

	memset(letter, 0, sizeof(*letter));
	if (glyph->tall) {
		shape_tall_letter(letter, glyph, style);
		return;
	}
	for (int32_t row = 0; row < ROWS; row++) {
		const uint16_t *rows = &glyph->rows[GLYPH_TOP - ABOVE + row];
		const uint32_t here = rows[0] >> 8, above = rows[-1] >> 8, below = rows[1] >> 8;
		const uint64_t blocks = spread(here, (1u << scale) - 1, scale);

		for (int32_t part = 0, y = row * scale; here && part < scale; part++, y++) {
			const uint64_t bits =
				blocks ^ (smoothing(here, above, below, part, scale) |
					  smoothing(here, below, above, scale - 1 - part, scale));

			letter->rows[MARGIN + y] = bits << lean(y, style);
		}
	}
}

static void
draw_row(const struct canvas *canvas, int32_t x, int32_t y, uint64_t bits, uint32_t colour)
{
	const struct rect bounds = canvas->bounds;

	if (y < bounds.y || y >= bounds.y + bounds.height)
		return;

	uint32_t *row = canvas_at(canvas, bounds.x, y);

	for (; bits; bits &= bits - 1) {
		const uint32_t column = (uint32_t)(x - bounds.x + __builtin_ctzll(bits));

		if (column < (uint32_t)bounds.width)
			row[column] = colour;
	}
}

static uint64_t
fattened(const struct letter *letter, int32_t row)
{
	const uint64_t here = letter->rows[row];

	return letter->rows[row - 1] | letter->rows[row + 1] | here | here << 1 | here >> 1;
}

static void
draw_body(const struct canvas *canvas, int32_t x, int32_t y, const struct letter *face,
	  const struct title_style *style)
{
	struct letter body = *face;

	int32_t first = MARGIN;
	const int32_t end = MARGIN + ROWS * style->scale + style->depth;

	while (first < end && !face->rows[first])
		first++;
	for (int32_t row = first; row < end; row++) {
		for (int32_t depth = 1; depth <= style->depth && depth <= row; depth++)
			body.rows[row] |= face->rows[row - depth] << (depth / 2);
	}
	for (int32_t row = first - 1; row <= end; row++) {
		const uint64_t side = body.rows[row] & ~face->rows[row];
		const uint64_t lit = side & body.rows[row + 1];

		draw_row(canvas, x, y + row, fattened(&body, row) & ~body.rows[row], COLOUR_INK);
		draw_row(canvas, x, y + row, lit, palette_shade(style->side, 1));
		draw_row(canvas, x, y + row, side & ~lit, palette_shade(style->side, 0));
	}
}

static void
draw_face(const struct canvas *canvas, int32_t x, int32_t y, const struct letter *face,
	  const struct title_style *style)
{
	/* In half shades: a bright sky down to the horizon, then ground that lightens again. */
	static const int8_t bands[14] = { 8, 8, 8, 7, 6, 6, 5, 4, 4, 4, 5, 6, 6, 7 };

	for (int32_t row = MARGIN; row < MAX_ROWS - MARGIN; row++) {
		const uint64_t here = face->rows[row];

		if (!here)
			continue;

		const int32_t place = (row - MARGIN - ABOVE * style->scale) * 2 / style->scale;
		const int32_t band = place < 0 ? 0 : place > 13 ? 13 : place;
		const enum ramp ramp = band < 7 ? style->top : style->bottom;
		const int32_t shade = bands[band] / 2;
		const uint32_t colour =
			colour_mix(palette_shade(ramp, shade), palette_shade(ramp, shade + 1),
				   bands[band] % 2 * OPAQUE / 2);
		const uint64_t light = here & ~face->rows[row - 1];
		const uint64_t rim = style->scale > 2 ? here & ~(here << 1) & ~light : 0;

		draw_row(canvas, x, y + row, here & ~light & ~rim, colour);
		draw_row(canvas, x, y + row, rim, palette_shade(ramp, 4));
		draw_row(canvas, x, y + row, light,
			 band < 7 ? COLOUR_WHITE : palette_shade(ramp, 4));
	}
}

static int32_t
limited(int32_t value, int32_t low, int32_t high)
{
	return value < low ? low : value > high ? high : value;
}

void
title_draw(const struct canvas *canvas, int32_t x, int32_t y, struct title_style style,
	   const char *text)
{
	const int32_t width = *text ? 8 * text_letter_count(text) - 1 : 0;

	style.scale = limited(style.scale, 1, MAX_SCALE);
	style.depth = limited(style.depth, 0, MAX_DEPTH);
	style.slant = limited(style.slant, 0, MAX_SLANT);
	while (style.max_width > 0 && style.scale > 1 &&
	       (width + style.slant) * style.scale > style.max_width)
		style.scale--;
	if (style.scale == 1) {
		text_draw(canvas, x, y + TEXT_HEIGHT / 2,
			  STYLE(.align = style.align, .ramp = style.top, .outline = true,
				.max_width = style.max_width),
			  text);
		return;
	}
	x -= (width + style.slant) * style.scale * (int32_t)style.align / 2;
	text_tell_watcher(canvas, RECT(x, y, width * style.scale, TEXT_HEIGHT * style.scale), text,
			  text + strlen(text), false);
	x -= LEFT_ROOM;
	y -= ABOVE * style.scale + MARGIN;

	/* Each face goes on after the next letter's body, whose outline may reach under it. */
	struct letter letters[2];
	const int32_t advance = 8 * style.scale;
	int32_t count = 0;

	for (; *text; count++) {
		const struct glyph glyph = font_next_glyph(&text, FONT_BOLD);

		shape_letter(&letters[count % 2], &glyph, &style);
		draw_body(canvas, x + count * advance, y, &letters[count % 2], &style);
		if (count > 0)
			draw_face(canvas, x + (count - 1) * advance, y, &letters[(count - 1) % 2],
				  &style);
	}
	if (count > 0)
		draw_face(canvas, x + (count - 1) * advance, y, &letters[(count - 1) % 2], &style);
}
