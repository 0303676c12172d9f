/* A title as a logo. Lettering is costly, so the last few are kept. */
#include <ctype.h>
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
#define HEADLINE_LEAST 4 /* letters: "The" is no headline */
#define KEPT_TITLES 8
#define MARGIN 4 /* for outlines, accents and the extrusion */
#define MAX_WIDTH 240
#define MAX_HEIGHT 96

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
	lines->starts[0] = lines->text;
	lines->count = 1;
	for (char *at = lines->text, *next; *at; at = next) {
		next = at + (text_letter_at(at, 1) - at);
		*at = (char)toupper((unsigned char)*at);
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
draw_large(const struct canvas *canvas, struct rect area, const char *title, enum ramp ramp,
	   int32_t scale)
{
	const int32_t pitch = 9 * scale;
	struct lines lines;

	if (!break_lines(&lines, title, (area.width - 2 * scale) / (8 * scale),
			 int_min(area.height / pitch, MAX_LINES)))
		return false;
	for (int32_t i = 0; i < lines.count; i++)
		title_draw(canvas, ui_middle_x(area),
			   area.y + (area.height - lines.count * pitch) / 2 + i * pitch + scale / 2,
			   TITLE(.scale = scale, .align = ALIGN_CENTRE, .top = RAMP_STEEL,
				 .bottom = ramp, .side = ramp, .depth = scale, .slant = 1),
			   lines.starts[i]);
	return true;
}

/* Thin if need be, and cut short after the last line that there is room for. */
static void
draw_small(const struct canvas *canvas, struct rect area, const char *text)
{
	struct text_style style =
		STYLE(.align = ALIGN_CENTRE, .outline = true, .max_width = area.width);
	const int32_t room = area.height / TEXT_LINE;

	if (text_wrap(nullptr, 0, 0, style, text) > room)
		style.font = FONT_THIN;

	const int32_t lines = int_min(text_wrap(nullptr, 0, 0, style, text), room);
	const int32_t top = area.y + (area.height - lines * TEXT_LINE) / 2;
	const struct canvas clipped = canvas_clipped(
		canvas, RECT(area.x - 1, top, area.width + 2, lines * TEXT_LINE + 1));

	text_wrap(&clipped, ui_middle_x(area), top + 2, style, text);
}

/* The first words large, and the rest small beneath them. */
static bool
draw_headline(const struct canvas *canvas, struct rect area, char *title, enum ramp ramp)
{
	const struct text_style thin = STYLE(.font = FONT_THIN, .max_width = area.width);
	const int32_t room = (area.height - HEADLINE_HEIGHT) / TEXT_LINE;

	for (char *space = strchr(title, '\0'); (space = memrchr(title, ' ', space - title));) {
		const int32_t lines = text_wrap(nullptr, 0, 0, thin, space + 1);
		struct rect block =
			ui_centred(area, area.width, HEADLINE_HEIGHT + lines * TEXT_LINE);

		if (lines > room || space - title < HEADLINE_LEAST)
			return false;
		*space = '\0';

		const bool fits =
			draw_large(canvas, RECT(block.x, block.y, block.width, HEADLINE_HEIGHT),
				   title, ramp, 2);

		*space = ' ';
		if (fits) {
			block.y += HEADLINE_HEIGHT;
			block.height -= HEADLINE_HEIGHT;
			draw_small(canvas, block, space + 1);
			return true;
		}
	}
	return false;
}

static void
draw_name(const struct canvas *canvas, struct rect area, char *name, enum ramp ramp)
{
	for (int32_t scale = LARGEST_SCALE; scale > 1; scale--) {
		if (draw_large(canvas, area, name, ramp, scale))
			return;
	}
	if (!draw_headline(canvas, area, name, ramp))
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
