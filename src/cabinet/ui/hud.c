#include "cabinet/ui/hud.h"

#include <stdio.h>

#include "base/maths.h"
#include "cabinet/ui/ui.h"
#include "base/words.h"

#define GAP 3
#define NARROWEST 36
#define WIDEST 100
#define READOUT_HEIGHT 23
#define HEADING_HEIGHT 10
#define MAX_PLATES (GAME_SEATS + GAME_MAX_GAUGES + 3)
#define NO_SEAT (-1)
#define LOW_BAR 56
#define LOW_CLOCK SECONDS(10)

/* A seat, or a labelled readout. */
struct plate {
	int32_t seat;
	const char *label;
	enum gauge_kind kind;
	int32_t value;
	struct rect rect;
};

struct plates {
	struct plate all[MAX_PLATES];
	int32_t count, seat_count;
};

static void
add_readout(struct plates *plates, const char *label, enum gauge_kind kind, int32_t value)
{
	if (label)
		plates->all[plates->count++] = (struct plate){ NO_SEAT, words(label), kind, value,
							       RECT(0, 0, 0, READOUT_HEIGHT) };
}

static void
list_plates(struct plates *plates, const struct hud *hud, const struct match *match)
{
	const struct game *game = match->game;
	const struct game_core *core = &match->state.core;
	uint32_t best = hud->best;

	plates->count = 0;
	for (int32_t seat = 0; seat < game->max_players; seat++) {
		if (core->seats[seat].phase == SEAT_EMPTY && !core->seats[seat].cpu &&
		    !(hud->open_seats >> seat & 1))
			continue;
		plates->all[plates->count++] =
			(struct plate){ .seat = seat,
					.rect = RECT(0, 0, 0, game->bar_label ? 36 : 27) };
		if (core->seats[seat].phase != SEAT_EMPTY && core->seats[seat].score > best)
			best = core->seats[seat].score;
	}
	plates->seat_count = plates->count;
	for (int32_t i = 0; i < GAME_MAX_GAUGES; i++)
		add_readout(plates, game->gauges[i].label, game->gauges[i].kind, core->gauges[i]);
	add_readout(plates, game->level_label, GAUGE_NUMBER, core->level);
	add_readout(plates, game->fills_canvas ? nullptr : "BEST", GAUGE_NUMBER, (int32_t)best);
	add_readout(plates, hud->show_credits ? "CREDIT" : nullptr, GAUGE_NUMBER, hud->credits);
}

/* Odd seats on the left and even on the right; each readout goes to the shorter column. */
static void
lay_out_columns(struct plates *plates, const struct hud *hud, struct rect field)
{
	const int32_t room = field.x - hud->safe.x,
		      width = int_clamp(room - (room > 60 ? 14 : 3), NARROWEST, WIDEST);
	const int32_t inset = int_max((room - width) / 2, 1),
		      top = int_max(hud->safe.y + GAP + 1, field.y - 8);
	const int32_t lefts[2] = { hud->safe.x + inset,
				   hud->safe.x + hud->safe.width - inset - width };
	int32_t tops[2] = { top, hud->keep_corner ? int_max(top, hud->safe.y + HUD_CORNER) : top };

	for (int32_t i = 0; i < plates->count; i++) {
		struct plate *plate = &plates->all[i];
		const int32_t side = plate->seat == NO_SEAT ? tops[1] < tops[0] + READOUT_HEIGHT / 2
							    : plate->seat % 2;

		plate->rect = RECT(lefts[side], tops[side], width, plate->rect.height);
		tops[side] += plate->rect.height + GAP;
	}
}

/* Returns the y below the row. */
static int32_t
lay_out_row(struct plate *plates, int32_t count, struct rect area, int32_t widest)
{
	int32_t bottom = area.y;

	for (int32_t i = 0; i < count; i++) {
		const int32_t pitch = int_min(area.width / count, widest + GAP);

		plates[i].rect = RECT(area.x + (area.width - pitch * count + GAP) / 2 + i * pitch,
				      area.y, pitch - GAP, plates[i].rect.height);
		bottom = ui_bottom(plates[i].rect) + GAP - 1;
	}
	return bottom;
}

static void
lay_out_rows(struct plates *plates, const struct hud *hud, struct rect field)
{
	const struct rect safe = hud->safe;
	const int32_t both = plates->all[0].rect.height + READOUT_HEIGHT + GAP,
		      room = field.y - safe.y;
	struct rect area =
		RECT(safe.x + 1, safe.y + int_max((room - both) / 2, 2), safe.width - 2, 0);

	if (hud->keep_corner && area.y < safe.y + HUD_CORNER)
		area.width -= HUD_CORNER;
	area.y = lay_out_row(plates->all, plates->seat_count, area, 116);
	if (area.y + READOUT_HEIGHT > field.y)
		area = RECT(safe.x + 1,
			    int_min(ui_bottom(field) + GAP, ui_bottom(safe) - READOUT_HEIGHT),
			    safe.width - 2, 0);
	lay_out_row(plates->all + plates->seat_count, plates->count - plates->seat_count, area, 76);
}

/* The seats in the top left corner and the readouts in the top right. */
static void
lay_out_overlay(struct plates *plates, const struct hud *hud)
{
	const struct rect safe = rect_inset(hud->safe, 2, GAP);
	const int32_t readouts = plates->count - plates->seat_count,
		      seats_width = plates->seat_count * (safe.width > 300 ? 84 : 64);
	const int32_t right = safe.x + safe.width - (hud->keep_corner ? HUD_CORNER : 0);
	const int32_t width = int_min(right - safe.x - seats_width, readouts * 52);

	lay_out_row(plates->all, plates->seat_count, RECT(safe.x, safe.y, seats_width, 0), WIDEST);
	lay_out_row(plates->all + plates->seat_count, readouts,
		    RECT(right - width, safe.y, width, 0), WIDEST);
}

static void
draw_glass(const struct canvas *canvas, struct rect rect, enum ramp ramp)
{
	const struct rect face = rect_inset(rect, 1, 1);

	canvas_darken(canvas,
		      RECT(face.x + 1, face.y + HEADING_HEIGHT, face.width - 2,
			   face.height - HEADING_HEIGHT - 1),
		      2);
	canvas_gradient(canvas, RECT(face.x, face.y, face.width, HEADING_HEIGHT),
			palette_shade(ramp, 1), palette_shade(ramp, 0));
	shape_frame(canvas, face, palette_shade(ramp, 1));
	canvas_fill(canvas, RECT(face.x + 1, face.y, face.width - 2, 1), palette_shade(ramp, 3));
	canvas_fill(canvas, RECT(face.x, rect.y, face.width, 1), COLOUR_INK);
	canvas_fill(canvas, RECT(face.x, ui_bottom(face), face.width, 1), COLOUR_INK);
	canvas_fill(canvas, RECT(rect.x, face.y, 1, face.height), COLOUR_INK);
	canvas_fill(canvas, RECT(face.x + face.width, face.y, 1, face.height), COLOUR_INK);
}

static void
draw_bar(const struct canvas *canvas, struct rect rect, int32_t value, enum ramp ramp)
{
	const struct rect inside = rect_inset(rect, 1, 1);
	const int32_t filled = (int_clamp(value, 0, 255) * inside.width + 254) / 255;

	canvas_fill(canvas, rect, COLOUR_INK);
	canvas_fill(canvas, inside, palette_grey(2));
	canvas_gradient(canvas, RECT(inside.x, inside.y, filled, inside.height),
			palette_shade(ramp, 3), palette_shade(ramp, 1));
	canvas_fill(canvas, RECT(inside.x, inside.y, filled, 1), palette_shade(ramp, 4));
	for (int32_t x = 5; x < inside.width - 1; x += 6)
		canvas_darken(canvas, RECT(inside.x + x, inside.y, 1, inside.height), 1);
}

/* A number is never cut short: it turns thin, and then leans out of its plate. */
static void
draw_figure(const struct canvas *canvas, const struct hud *hud, struct rect rect, int32_t y,
	    enum ramp ramp, const char *text)
{
	const bool fits = text_width(text, FONT_BOLD) <= rect.width - 7;

	text_draw(canvas,
		  int_max(rect.x + rect.width - (fits ? 4 : 3),
			  hud->safe.x + text_width(text, FONT_THIN)),
		  y,
		  STYLE(.font = fits ? FONT_BOLD : FONT_THIN, .align = ALIGN_RIGHT, .ramp = ramp),
		  text);
}

static void
draw_lives(const struct canvas *canvas, const struct sprite *icon, struct rect rect, int32_t lives,
	   enum ramp ramp)
{
	const int32_t right = rect.x + rect.width - 3, pitch = icon->width + 1;
	const bool each = lives * pitch <= rect.width - 22;

	if (!each)
		text_print(canvas, right, rect.y + 3,
			   STYLE(.font = FONT_THIN, .align = ALIGN_RIGHT), "%d", lives);
	for (int32_t i = 0; i < (each ? lives : 1); i++)
		sprite_draw(canvas, icon,
			    right - (each ? 0 : 5) - (icon->width + 1) / 2 - i * pitch, rect.y + 7,
			    LOOK(.ramp = ramp));
}

static void
draw_invitation(const struct canvas *canvas, const struct hud *hud, struct rect rect, int32_t y,
		bool continues, uint32_t ticks)
{
	const bool narrow = rect.width < 62;
	const char *action = hud->can_pay ? (narrow ? "START" : "PRESS START")
					  : (narrow ? "COIN" : "INSERT COIN");
	const char *offer =
		continues ? (narrow ? "AGAIN?" : "CONTINUE?") : (narrow ? "JOIN" : "JOIN IN");

	text_draw(canvas, ui_middle_x(rect), y,
		  STYLE(.font = FONT_THIN, .align = ALIGN_CENTRE, .ramp = RAMP_YELLOW),
		  ticks / GAME_HZ % 2 ? offer : action);
}

static void
draw_seat(const struct canvas *canvas, const struct hud *hud, const struct match *match,
	  const struct plate *plate)
{
	const struct game *game = match->game;
	const struct game_seat *seat = &match->state.core.seats[plate->seat];
	const struct rect rect = plate->rect;
	const enum ramp ramp = palette_seat_ramp(plate->seat);
	const bool open = hud->open_seats >> plate->seat & 1,
		   cpu = seat->phase == SEAT_EMPTY && seat->cpu,
		   own = hud->own_seats >> plate->seat & 1;
	const uint32_t ticks = match->state.core.ticks;
	char text[16];

	draw_glass(canvas, rect, seat->phase == SEAT_PLAYING || cpu ? ramp : RAMP_STEEL);
	text_print(canvas, rect.x + 3, rect.y + 3,
		   STYLE(.font = rect.width < 48 ? FONT_THIN : FONT_BOLD),
		   cpu   ? "CPU%d"
		   : own ? "YOU"
			 : "%dP",
		   plate->seat + 1);
	if (game->life_icon && seat->phase == SEAT_PLAYING)
		draw_lives(canvas, game->life_icon, rect, seat->lives, ramp);
	snprintf(text, sizeof(text), "%u", seat->score);
	if (open &&
	    (seat->phase == SEAT_EMPTY ? !cpu || ticks / SECONDS(2) % 2 : ticks / SECONDS(2) % 2))
		draw_invitation(canvas, hud, rect, rect.y + 15, seat->phase == SEAT_OUT, ticks);
	else if (!cpu || seat->score > 0)
		draw_figure(canvas, hud, rect, rect.y + 15, RAMP_STEEL, text);
	if (!game->bar_label || (seat->phase == SEAT_EMPTY && !cpu))
		return;

	const int32_t label_width =
		rect.width >= 76 ? text_width(words(game->bar_label), FONT_THIN) + 3 : 0;

	if (label_width > 0)
		text_draw(canvas, rect.x + 4, rect.y + 25, STYLE(.font = FONT_THIN, .ramp = ramp),
			  words(game->bar_label));
	draw_bar(canvas,
		 RECT(rect.x + 3 + label_width, rect.y + 25, rect.width - 6 - label_width, 7),
		 seat->bar, seat->bar < LOW_BAR && ui_blink(ticks) ? RAMP_ORANGE : ramp);
}

static void
draw_readout(const struct canvas *canvas, const struct hud *hud, const struct match *match,
	     const struct plate *plate)
{
	const struct rect rect = plate->rect;
	const int32_t seconds = (int_max(plate->value, 0) + GAME_HZ - 1) / GAME_HZ;
	const bool urgent = plate->kind == GAUGE_CLOCK && plate->value < LOW_CLOCK &&
			    ui_blink(match->state.core.ticks);
	char text[16];

	draw_glass(canvas, rect, match->game->ramp);
	text_draw(canvas, rect.x + 4, rect.y + 3, STYLE(.font = FONT_THIN), plate->label);
	if (plate->kind == GAUGE_BAR) {
		draw_bar(canvas, RECT(rect.x + 3, rect.y + 13, rect.width - 6, 7), plate->value,
			 RAMP_YELLOW);
		return;
	}
	if (plate->kind == GAUGE_CLOCK)
		snprintf(text, sizeof(text), "%d:%02d", seconds / 60, seconds % 60);
	else
		snprintf(text, sizeof(text), "%d", plate->value);
	draw_figure(canvas, hud, rect, rect.y + 13, urgent ? RAMP_RED : RAMP_YELLOW, text);
}

void
hud_draw(const struct hud *hud, const struct match *match, const struct canvas *canvas)
{
	const struct rect field = match_field(canvas->bounds);
	struct plates plates = {};

	list_plates(&plates, hud, match);
	if (match->game->fills_canvas)
		lay_out_overlay(&plates, hud);
	else if (canvas->bounds.width >= canvas->bounds.height)
		lay_out_columns(&plates, hud, field);
	else
		lay_out_rows(&plates, hud, field);
	for (int32_t i = 0; i < plates.count; i++) {
		if (plates.all[i].seat == NO_SEAT)
			draw_readout(canvas, hud, match, &plates.all[i]);
		else
			draw_seat(canvas, hud, match, &plates.all[i]);
	}
}
