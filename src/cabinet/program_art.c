#include "cabinet/program_art.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "cabinet/ui.h"
#include "games/kit/fixed.h"
#include "programs/launch.h"

#define MAX_LINES 4
#define LARGEST_SCALE 3
#define HEADLINE_HEIGHT 19
#define HEADLINE_LEAST 4 /* letters: "The" is no headline */
#define RAYS 12
#define RAY_TURN_TICKS 2400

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
	char *space = NULL;
	int32_t used = 0, since_space = 0;

	snprintf(lines->text, sizeof(lines->text), "%s", title);
	lines->starts[0] = lines->text;
	lines->count = 1;
	for (char *at = lines->text; *at; at++) {
		const bool starts_letter = (*at & 0xc0) != 0x80;

		*at = (char)toupper((unsigned char)*at);
		used += starts_letter;
		since_space = *at == ' ' ? 0 : since_space + starts_letter;
		space = *at == ' ' ? at : space;
		if (used <= letters)
			continue;
		if (!space || lines->count >= most)
			return false;
		*space = '\0';
		lines->starts[lines->count++] = space + 1;
		used = since_space;
		space = NULL;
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

	if (text_wrap(NULL, 0, 0, style, text) > room)
		style.font = FONT_THIN;

	const int32_t lines = int_min(text_wrap(NULL, 0, 0, style, text), room);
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
		const int32_t lines = text_wrap(NULL, 0, 0, thin, space + 1);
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

void
program_art_title(const struct canvas *canvas, struct rect area, const char *title, enum ramp ramp)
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

static void
draw_rays(const struct canvas *canvas, struct rect area, enum ramp ramp, uint32_t ticks)
{
	const struct point middle = { ui_middle_x(area), area.y + area.height / 2 };
	const uint32_t step = RAY_TURN_TICKS / (2 * RAYS), turned = ticks % RAY_TURN_TICKS;

	canvas_fill(canvas, area, colour_mix(palette_shade(ramp, 0), COLOUR_INK, 96));
	for (uint32_t ray = 0; ray < RAYS; ray++) {
		struct point corners[3] = { middle, middle, middle };

		for (uint32_t edge = 0; edge < 2; edge++) {
			const uint32_t phase = turned + (2 * ray + edge) * step;

			corners[1 + edge].x += fixed_wave(phase, RAY_TURN_TICKS, area.width);
			corners[1 + edge].y -=
				fixed_wave(phase + RAY_TURN_TICKS / 4, RAY_TURN_TICKS, area.width);
		}
		shape_polygon(canvas, corners, COUNT_OF(corners),
			      colour_mix(palette_shade(ramp, 0), palette_shade(ramp, 1), 64),
			      OPAQUE);
	}
}

static void
draw_connector(const struct canvas *canvas, struct rect body)
{
	const struct rect board = RECT(body.x + 14, ui_bottom(body) - 2, body.width - 28, 14);

	shape_plate(canvas, board, RAMP_GREEN, 0);
	for (int32_t x = board.x + 4 + (board.width - 5) % 6 / 2; x + 7 <= board.x + board.width;
	     x += 6) {
		canvas_fill(canvas, RECT(x, board.y + 4, 3, 8), palette_shade(RAMP_YELLOW, 1));
		canvas_fill(canvas, RECT(x, board.y + 4, 2, 7), palette_shade(RAMP_YELLOW, 3));
	}
}

static void
draw_cartridge(const struct canvas *canvas, struct rect body, const char *title, enum ramp ramp)
{
	const struct rect label = RECT(body.x + 7, body.y + 20, body.width - 14, body.height - 36);

	draw_connector(canvas, body);
	shape_plate(canvas, body, RAMP_STEEL, 1);
	for (int32_t y = body.y + 6; y < label.y - 3; y += 4) {
		canvas_fill(canvas, RECT(label.x, y, label.width, 1), palette_shade(RAMP_STEEL, 0));
		canvas_fill(canvas, RECT(label.x, y + 1, label.width, 1),
			    palette_shade(RAMP_STEEL, 2));
	}
	shape_frame(canvas, rect_inset(label, -1, -1), COLOUR_INK);
	canvas_gradient(canvas, label, COLOUR_INK, palette_shade(ramp, 1));
	for (int32_t stripe = 0; stripe < 3; stripe++)
		canvas_fill(canvas,
			    RECT(label.x, ui_bottom(label) - 12 + 4 * stripe, label.width, 3),
			    palette_shade(ramp, 2 + stripe));
	program_art_title(canvas,
			  RECT(label.x + 2, label.y + 2, label.width - 4, label.height - 16), title,
			  ramp);
	ui_arrow(canvas, ui_middle_x(body), ui_bottom(body) - 8, BUTTON_DOWN, RAMP_STEEL);
	shape_ball(canvas, body.x + 9, ui_bottom(body) - 8, 2, RAMP_STEEL);
	shape_ball(canvas, body.x + body.width - 10, ui_bottom(body) - 8, 2, RAMP_STEEL);
}

void
program_art_placeholder(const struct canvas *canvas, struct rect area, const char *title,
			enum ramp ramp, bool stacked, uint32_t ticks)
{
	const struct canvas inside = canvas_clipped(canvas, area);
	struct rect body = ui_centred(area, area.width * 3 / 4, area.height * 9 / 16);

	body.y += (stacked ? 2 : -6) + fixed_wave(ticks, 180, 2);
	draw_rays(&inside, area, ramp, ticks);
	for (int32_t behind = stacked ? 2 : 0; behind > 0; behind--)
		shape_plate(&inside,
			    RECT(body.x + 8 * behind, body.y - 7 * behind, body.width - 16 * behind,
				 12),
			    behind == 1 ? RAMP_STEEL : ramp, 1);
	draw_cartridge(&inside, body, title, ramp);
}
