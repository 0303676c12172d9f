/* A title as a logo. Lettering is costly, so the last few are kept. */
#include <stdio.h>
#include <string.h>

#include "base/maths.h"
#include "cabinet/selector/program_art.h"
#include "cabinet/ui/ui.h"
#include "launch/launch.h"
#include "base/text.h"

#define MAX_LINES 4
#define LARGEST_SCALE 3
#define HEADLINE_HEIGHT 19
#define HEADLINE_LEAST 4    /* letters: "The" is no headline */
#define LONGEST_HEADLINE 40 /* bytes: none longer could fit */
#define KEPT_TITLES 8
#define MARGIN 4 /* for outlines, accents and the extrusion */
#define MAX_WIDTH 240
#define MAX_HEIGHT 96
#define MOST_SQUEEZE 150 /* the percentage of the room that lettering may be narrowed from */

struct kept_title {
	char text[LAUNCH_TEXT_SIZE];
	enum ramp ramp;
	uint64_t used;
	struct canvas canvas;
	uint32_t pixels[(MAX_WIDTH + 2 * MARGIN) * (MAX_HEIGHT + 2 * MARGIN)];
};

struct lines {
	char text[LAUNCH_TEXT_SIZE];
	const char *starts[MAX_LINES];
	int32_t count;
};

/* As in "Title (Europe) [rev 2]"; the end of the title if it has none. */
static const char *
find_notes(const char *title)
{
	const char *at = title;

	while (*at && !(at > title && at[-1] == ' ' && strchr("([", *at)))
		at++;
	return at;
}

/* Into capitals, at spaces alone. False if it takes more than `most` lines of `letters`. */
static bool
break_lines(struct lines *lines, const char *title, int32_t letters, int32_t most)
{
	char *space = nullptr;
	int32_t used = 0, since_space = 0;

	snprintf(lines->text, sizeof(lines->text), "%s", title);
	text_upper(lines->text);
	lines->starts[0] = lines->text;
	lines->count = 1;
	for (char *at = lines->text, *next; *at; at = next) {
		next = at + (text_letter_at(at, 1) - at);
		used++;
		since_space = *at == ' ' ? 0 : since_space + 1;
		space = *at == ' ' ? at : space;
		if (used <= letters)
			continue;
		if (!space || lines->count >= most)
			return false;
		*space = '\0';
		lines->starts[lines->count++] = space + 1;
		used = since_space;
		space = nullptr;
	}
	return most > 0;
}

static bool
fits_large(struct lines *lines, struct rect area, const char *title, int32_t scale)
{
	return break_lines(lines, title, (area.width - 2 * scale) / (8 * scale),
			   int_min(area.height / (9 * scale), MAX_LINES));
}

static bool
draw_large(const struct canvas *canvas, struct rect area, const char *title, enum ramp ramp,
	   int32_t scale)
{
	const int32_t pitch = 9 * scale;
	struct lines lines;

	if (!fits_large(&lines, area, title, scale))
		return false;
	/* Room for accents over the first line. */
	if (lines.count > 1 && (size_t)text_letter_count(lines.text) < strlen(lines.text))
		area.y += scale;
	for (int32_t i = 0; i < lines.count; i++)
		title_draw(canvas, ui_middle_x(area),
			   area.y + (area.height - lines.count * pitch) / 2 + i * pitch + scale / 2,
			   TITLE(.scale = scale, .align = ALIGN_CENTRE, .top = RAMP_STEEL,
				 .bottom = ramp, .side = ramp, .depth = scale, .slant = 1),
			   lines.starts[i]);
	return true;
}

/* Narrowed no more than it must be, as a long word would otherwise be small. */
static bool
draw_squeezed(const struct canvas *canvas, struct rect area, const char *title, enum ramp ramp)
{
	static uint32_t
		pixels[(MAX_WIDTH * MOST_SQUEEZE / 100 + 2 * MARGIN) * (MAX_HEIGHT + 2 * MARGIN)];
	struct rect wide = RECT(MARGIN, MARGIN, area.width, area.height);
	struct lines lines;

	while (!fits_large(&lines, wide, title, 2)) {
		wide.width += 4;
		if (wide.width > area.width * MOST_SQUEEZE / 100)
			return false;
	}
	if (wide.width == area.width)
		return draw_large(canvas, area, title, ramp, 2);

	const struct canvas scratch =
		canvas_wrap(pixels, wide.width + 2 * MARGIN, wide.height + 2 * MARGIN);

	canvas_fill(&scratch, scratch.bounds, COLOUR_CLEAR);
	draw_large(&scratch, wide, title, ramp, 2);
	canvas_stamp_scaled(canvas, &scratch, rect_inset(area, -MARGIN / 2, -MARGIN));
	return true;
}

/* As much of the text as takes `room` lines, with dots if that is not all. */
static const char *
shortened(char start[static LAUNCH_TEXT_SIZE + 2], const char *text, struct text_style style,
	  int32_t room)
{
	int32_t fits = 0, too_many = text_letter_count(text);

	if (text_wrap(nullptr, 0, 0, style, text) <= room)
		return text;
	for (;;) {
		const int32_t tried = (fits + too_many) / 2;

		snprintf(start, LAUNCH_TEXT_SIZE + 2, "%.*s..",
			 (int)(text_letter_at(text, tried) - text), text);
		if (tried == fits)
			return start;
		if (text_wrap(nullptr, 0, 0, style, start) <= room)
			fits = tried;
		else
			too_many = tried;
	}
}

/* Thin if need be, and cut short after the last line that there is room for. */
static void
draw_small(const struct canvas *canvas, struct rect area, const char *text)
{
	struct text_style style =
		STYLE(.align = ALIGN_CENTRE, .outline = true, .max_width = area.width);
	const int32_t room = area.height / TEXT_LINE;
	char start[LAUNCH_TEXT_SIZE + 2];

	if (text_wrap(nullptr, 0, 0, style, text) > room)
		style.font = FONT_THIN;
	text = shortened(start, text, style, room);

	const int32_t lines = text_wrap(nullptr, 0, 0, style, text);

	text_wrap(canvas, ui_middle_x(area), area.y + (area.height - lines * TEXT_LINE) / 2 + 2,
		  style, text);
}

/* What comes before `end` large, and `rest` small beneath it. */
static bool
draw_headline(const struct canvas *canvas, struct rect area, const char *title, const char *end,
	      const char *rest, enum ramp ramp)
{
	const struct text_style thin = STYLE(.font = FONT_THIN, .max_width = area.width);
	const int32_t lines = text_wrap(nullptr, 0, 0, thin, rest);
	const struct rect block = ui_centred(area, area.width, HEADLINE_HEIGHT + lines * TEXT_LINE);
	char headline[LAUNCH_TEXT_SIZE];

	snprintf(headline, sizeof(headline), "%.*s", (int)(end - title), title);
	if (HEADLINE_HEIGHT + lines * TEXT_LINE > area.height || end - title < HEADLINE_LEAST ||
	    !draw_squeezed(canvas, RECT(block.x, block.y, block.width, HEADLINE_HEIGHT), headline,
			   ramp))
		return false;
	draw_small(canvas, RECT(block.x, block.y + HEADLINE_HEIGHT, block.width, lines * TEXT_LINE),
		   rest);
	return true;
}

/* As in "Moon Base: The Return" and "Moon Base - The Return". */
static bool
draw_with_subtitle(const struct canvas *canvas, struct rect area, const char *title, enum ramp ramp)
{
	const char *colon = strstr(title, ": "), *dash = strstr(title, " - ");

	return (colon &&
		draw_headline(canvas, area, title, colon - (colon > title && colon[-1] == ' '),
			      colon + 2, ramp)) ||
	       (dash && draw_headline(canvas, area, title, dash, dash + 3, ramp));
}

static void
draw_name(const struct canvas *canvas, struct rect area, const char *name, enum ramp ramp)
{
	if (draw_large(canvas, area, name, ramp, LARGEST_SCALE))
		return;
	/* Chinese, Japanese and Korean lose strokes in any smaller lettering. */
	if (text_is_tall(name) && area.height >= 2 * TEXT_LINE) {
		draw_small(canvas, area, name);
		return;
	}
	if (draw_with_subtitle(canvas, area, name, ramp) || draw_squeezed(canvas, area, name, ramp))
		return;
	for (const char *space = strchr(name, '\0'); (space = memrchr(name, ' ', space - name));) {
		if (space - name <= LONGEST_HEADLINE &&
		    draw_headline(canvas, area, name, space, space + 1, ramp))
			return;
	}
	draw_small(canvas, area, name);
}

static void
paint(const struct canvas *canvas, struct rect area, const char *title, enum ramp ramp)
{
	const char *notes = find_notes(title);
	char name[LAUNCH_TEXT_SIZE];

	if (*notes && area.height >= 4 * TEXT_LINE) {
		area.height -= TEXT_LINE;
		text_draw(canvas, ui_middle_x(area), ui_bottom(area) + 1,
			  STYLE(.font = FONT_THIN, .align = ALIGN_CENTRE, .ramp = ramp,
				.max_width = area.width),
			  notes);
	}
	snprintf(name, sizeof(name), "%.*s", (int)(notes - title) - (*notes != '\0'), title);
	draw_name(canvas, area, name, ramp);
}

static const struct canvas *
painted(const char *title, enum ramp ramp, int32_t width, int32_t height)
{
	static struct kept_title kept[KEPT_TITLES];
	static uint64_t uses;
	struct kept_title *oldest = kept;

	for (struct kept_title *each = kept; each < kept + KEPT_TITLES; each++) {
		if (each->canvas.bounds.width == width && each->canvas.bounds.height == height &&
		    each->ramp == ramp && strcmp(each->text, title) == 0) {
			each->used = ++uses;
			return &each->canvas;
		}
		if (each->used < oldest->used)
			oldest = each;
	}
	snprintf(oldest->text, sizeof(oldest->text), "%s", title);
	oldest->ramp = ramp;
	oldest->used = ++uses;
	oldest->canvas = canvas_wrap(oldest->pixels, width, height);
	canvas_fill(&oldest->canvas, oldest->canvas.bounds, COLOUR_CLEAR);
	paint(&oldest->canvas, rect_inset(oldest->canvas.bounds, MARGIN, MARGIN), title, ramp);
	return &oldest->canvas;
}

void
program_art_title(const struct canvas *canvas, struct rect area, const char *title, enum ramp ramp)
{
	const struct rect place =
		rect_inset(ui_centred(area, MAX_WIDTH, MAX_HEIGHT), -MARGIN, -MARGIN);

	if (area.width > 0 && area.height > 0)
		canvas_stamp(canvas, painted(title, ramp, place.width, place.height), place.x,
			     place.y);
}
