#include "gfx/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "gfx/font.h"

#define MAX_PRINTED 512
#define THREE_BYTE_LEAD 0xe0
#define ELLIPSIS ".."

static void (*line_watcher)(const struct text_line *line);

void
text_watch(void (*watcher)(const struct text_line *line))
{
	line_watcher = watcher;
}

static int32_t
run_width(const char *text, const char *end, enum text_font font)
{
	int32_t width = 0;

	while (text < end)
		width += font_next_glyph(&text, font).advance;
	return width > 0 ? width - 1 : 0;
}

int32_t
text_width(const char *text, enum text_font font)
{
	return run_width(text, text + strlen(text), font);
}

void
text_read_ahead(const char *text)
{
	while (*text) {
		if (*text > 0)
			text++;
		else
			font_next_glyph(&text, FONT_THIN);
	}
}

/* The end of the longest start of `text` that is at most `width` wide. */
static const char *
fitting_end(const char *text, enum text_font font, int32_t width)
{
	for (const char *next = text; *text && *text != '\n'; text = next) {
		width -= font_next_glyph(&next, font).advance;
		if (width < -1)
			break;
	}
	return text;
}

/* Bit 0 of `bits` is the pixel at `right`, and higher bits lie to its left. */
static void
draw_bits(const struct canvas *canvas, int32_t right, int32_t y, uint32_t bits, uint32_t colour,
	  bool inside)
{
	if (inside) {
		uint32_t *last = canvas_at(canvas, right, y);

		for (; bits; bits &= bits - 1)
			last[-__builtin_ctz(bits)] = colour;
		return;
	}
	for (; bits; bits &= bits - 1)
		canvas_pixel(canvas, right - __builtin_ctz(bits), y, colour);
}

static void
draw_glyph(const struct canvas *canvas, int32_t x, int32_t y, const struct glyph *glyph,
	   const struct text_style *style, const uint32_t *colours)
{
	const struct rect cell =
		RECT(x - 1, y - GLYPH_TOP + glyph->first - 1, 18, glyph->end - glyph->first + 2);
	const struct rect seen = rect_intersection(cell, canvas->bounds);
	const bool inside = seen.width == cell.width && seen.height == cell.height;
	uint32_t above = 0, here = 0;

	for (int32_t row = glyph->first - 1; seen.width > 0 && row <= glyph->end; row++) {
		const uint32_t below =
			row + 1 < GLYPH_ROWS ? (uint32_t)glyph->rows[row + 1] << 1 : 0;
		const uint32_t near = above | here | below;
		const uint32_t ink = style->outline ? near | near << 1 | near >> 1
				     : style->plain ? 0
						    : above | above >> 1;

		if (ink & ~here)
			draw_bits(canvas, x + 16, y + row - GLYPH_TOP, ink & ~here, COLOUR_INK,
				  inside);
		if (here)
			draw_bits(canvas, x + 16, y + row - GLYPH_TOP, here, colours[row], inside);
		above = here;
		here = below;
	}
}

void
text_tell_watcher(const struct canvas *canvas, struct rect place, const char *text, const char *end,
		  bool shortened)
{
	const struct rect seen = rect_intersection(place, canvas->bounds);

	if (line_watcher && text < end)
		line_watcher(&(struct text_line){ text, (int32_t)(end - text), place,
						  shortened || seen.width != place.width ||
							  seen.height != place.height });
}

static int32_t
draw_run(const struct canvas *canvas, int32_t x, int32_t y, const struct text_style *style,
	 const char *text, const char *end, bool shortened)
{
	static const int8_t bold_shades[GLYPH_ROWS] = { 4, 4, 4, 4, 5, 4, 4, 3,
							3, 3, 2, 2, 2, 2, 2, 2 };
	static const int8_t thin_shades[GLYPH_ROWS] = { 4, 4, 4, 4, 4, 4, 4, 4,
							4, 3, 3, 3, 3, 3, 3, 3 };
	const int8_t *shades = style->font == FONT_BOLD ? bold_shades : thin_shades;
	const int32_t lift = style->ramp == RAMP_STEEL; /* so that unstyled text reads as white */
	uint32_t colours[GLYPH_ROWS];

	if (line_watcher)
		text_tell_watcher(canvas,
				  RECT(x, y, run_width(text, end, style->font), TEXT_HEIGHT), text,
				  end, shortened);
	for (int32_t row = 0; row < GLYPH_ROWS; row++)
		colours[row] = style->colour ? style->colour
					     : palette_shade(style->ramp, shades[row] + lift);
	while (text < end) {
		const struct glyph glyph = font_next_glyph(&text, style->font);

		draw_glyph(canvas, x, y, &glyph, style, colours);
		x += glyph.advance;
	}
	return x;
}

static int32_t
aligned(int32_t x, int32_t width, enum text_align align)
{
	return x - width * (int32_t)align / 2;
}

void
text_draw(const struct canvas *canvas, int32_t x, int32_t y, struct text_style style,
	  const char *text)
{
	const char *end = text + strlen(text), *tail = "";

	if (style.max_width > 0 && run_width(text, end, style.font) > style.max_width) {
		style.font = FONT_THIN;
		if (run_width(text, end, style.font) > style.max_width) {
			tail = ELLIPSIS;
			end = fitting_end(text, style.font,
					  style.max_width - text_width(tail, style.font) - 1);
		}
	}
	if (style.align != ALIGN_LEFT)
		x = aligned(x, run_width(text, end, style.font) + text_width(tail, style.font),
			    style.align);
	x = draw_run(canvas, x, y, &style, text, end, *tail);
	if (*tail)
		draw_run(canvas, x, y, &style, tail, tail + strlen(tail), false);
}

void
text_print(const struct canvas *canvas, int32_t x, int32_t y, struct text_style style,
	   const char *format, ...)
{
	char text[MAX_PRINTED];
	va_list values;

	va_start(values, format);
	vsnprintf(text, sizeof(text), format, values);
	va_end(values);
	text_draw(canvas, x, y, style, text);
}

static const char *
line_end(const char *text, const struct text_style *style)
{
	const char *end =
		fitting_end(text, style->font, style->max_width > 0 ? style->max_width : INT32_MAX);

	if (*end == '\0' || *end == '\n')
		return end;
	for (const char *space = end; space > text; space--) {
		if (*space == ' ')
			return space;
	}
	if (end == text)
		font_next_glyph(&end, style->font);
	return end;
}

static bool
is_tall(const char *text, const char *end)
{
	for (; text < end; text++) {
		/* All that is shorter in UTF-8 and in common use is in the cabinet's own fonts. */
		if ((uint8_t)*text >= THREE_BYTE_LEAD &&
		    font_next_glyph(&(const char *){ text }, FONT_BOLD).tall)
			return true;
	}
	return false;
}

bool
text_is_tall(const char *text)
{
	return is_tall(text, text + strlen(text));
}

int32_t
text_wrap(const struct canvas *canvas, int32_t x, int32_t y, struct text_style style,
	  const char *text)
{
	int32_t lines = 0;

	for (; *text; lines++) {
		const char *end = line_end(text, &style);
		const bool tall = is_tall(text, end);

		if (canvas)
			draw_run(canvas, aligned(x, run_width(text, end, style.font), style.align),
				 y + lines * TEXT_LINE + tall * TEXT_LINE / 2, &style, text, end,
				 false);
		lines += tall;
		text = end + (*end == ' ' || *end == '\n');
	}
	return lines;
}
