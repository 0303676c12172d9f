#include "cabinet/ui/hud.h"

#include <stdio.h>

#include "base/maths.h"
#include "cabinet/access/cocktail.h"
#include "cabinet/ui/ui.h"
#include "base/words.h"

#define GAP 3
#define NARROWEST 23
#define NARROW 36 /* below this, a plate has no room for margins */
#define WIDEST 100
#define READOUT_HEIGHT 23
#define SEAT_HEIGHT 27
#define BAR_SEAT_HEIGHT 36
#define HEADING_HEIGHT 10
#define MAX_PLATES (GAME_SEATS + GAME_MAX_GAUGES + 5)
#define NO_SEAT (-1)
#define DEMO_SEAT (-2)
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

static const struct game_seat *
seat_of(const struct hud *hud, const struct match *match, int32_t seat)
{
	return hud->turn_seats[seat] ? hud->turn_seats[seat] : &match->state.core.seats[seat];
}

/* Over a 3D game, those who wait for their turn have only a line each. */
static bool
has_plate(const struct hud *hud, const struct match *match, int32_t index)
{
	const struct game_seat *seat = seat_of(hud, match, index);

	if (match->game->fills_canvas && hud->turn_seats[index])
		return index == hud->turn;
	return seat->phase != SEAT_EMPTY || seat->cpu || (hud->open_seats >> index & 1);
}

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
	for (int32_t index = 0; index < GAME_SEATS; index++) {
		const struct game_seat *seat = seat_of(hud, match, index);

		if (!has_plate(hud, match, index))
			continue;
		plates->all[plates->count++] = (struct plate){
			.seat = index,
			.rect = RECT(0, 0, 0, game->bar_label ? BAR_SEAT_HEIGHT : SEAT_HEIGHT)
		};
		if (seat->phase != SEAT_EMPTY && seat->score > best)
			best = seat->score;
	}
	plates->seat_count = plates->count;
	for (int32_t i = 0; i < GAME_MAX_GAUGES; i++)
		add_readout(plates, game->gauges[i].label, game->gauges[i].kind, core->gauges[i]);
	add_readout(plates, game->level_label, GAUGE_NUMBER, core->level);
	if (hud->ticks_left > 0)
		add_readout(plates, WORDS("TURN"), GAUGE_CLOCK, hud->ticks_left);
	else if (!game->fills_canvas)
		add_readout(plates, hud->to_beat ? WORDS("BEAT") : WORDS("BEST"), GAUGE_NUMBER,
			    (int32_t)(hud->to_beat ? hud->to_beat : best));
	add_readout(plates, hud->show_credits ? WORDS("CREDIT") : nullptr, GAUGE_NUMBER,
		    hud->credits);
	if (hud->demo)
		plates->all[plates->count++] =
			(struct plate){ .seat = DEMO_SEAT, .rect = RECT(0, 0, 0, READOUT_HEIGHT) };
}

/* Odd seats on the left and even on the right; each readout goes to the shorter column. */
static void
lay_out_columns(struct plates *plates, const struct hud *hud, struct rect field)
{
	const int32_t room = field.x - hud->safe.x, width = int_clamp(room - (room > 60       ? 14
									      : room > NARROW ? 3
											      : 1),
								      NARROWEST, WIDEST);
	const int32_t inset = int_max((room - width) / 2, room > NARROW),
		      top = int_max(hud->safe.y + GAP + 1, field.y - 8);
	const int32_t lefts[2] = { hud->safe.x + inset,
				   hud->safe.x + hud->safe.width - inset - width };
	int32_t tops[2] = { top, hud->keep_corner ? int_max(top, hud->safe.y + HUD_CORNER) : top };

	for (int32_t i = 0; i < plates->count; i++) {
		struct plate *plate = &plates->all[i];
		const int32_t side =
			plate->seat < 0 ? tops[1] < tops[0] + READOUT_HEIGHT / 2 : plate->seat % 2;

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
flatten_seats(struct plates *plates)
{
	for (int32_t i = 0; i < plates->seat_count; i++)
		plates->all[i].rect.height = READOUT_HEIGHT;
}

static void
lay_out_rows_below(struct plates *plates, const struct hud *hud, struct rect field)
{
	const struct rect safe = hud->safe;
	const int32_t room = ui_bottom(safe) - ui_bottom(field);

	if (room < plates->all[0].rect.height + READOUT_HEIGHT + 2 * GAP)
		flatten_seats(plates);

	const int32_t both = plates->all[0].rect.height + READOUT_HEIGHT + GAP;
	struct rect area =
		RECT(safe.x + 1, ui_bottom(safe) - both, safe.width - 2 - hud->thumb_room, 0);

	area.y = lay_out_row(plates->all, plates->seat_count, area, 116);
	lay_out_row(plates->all + plates->seat_count, plates->count - plates->seat_count, area, 76);
}

static void
lay_out_rows(struct plates *plates, const struct hud *hud, struct rect field)
{
	const struct rect safe = hud->safe;

	if (field.y - safe.y < plates->all[0].rect.height + 2)
		flatten_seats(plates);

	const int32_t both = plates->all[0].rect.height + READOUT_HEIGHT + GAP,
		      room = field.y - safe.y;
	struct rect area = RECT(
		safe.x + 1, safe.y + int_max((room - both) / 2, room > READOUT_HEIGHT + 2 ? 2 : 0),
		safe.width - 2, 0);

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

/* A word that is too wide for its plate leans away from the screen's edge. */
static void
draw_word(const struct canvas *canvas, const struct hud *hud, int32_t x, int32_t y, enum ramp ramp,
	  const char *text)
{
	const int32_t last = hud->safe.x + hud->safe.width - text_width(text, FONT_THIN) - 1;

	text_draw(canvas, int_max(int_min(x, last), hud->safe.x), y,
		  STYLE(.font = FONT_THIN, .ramp = ramp), text);
}

/* A number is never cut short: it turns thin, and then leans out of its plate. */
static void
draw_figure(const struct canvas *canvas, const struct hud *hud, struct rect rect, int32_t y,
	    enum ramp ramp, const char *text)
{
	const bool fits = text_width(text, FONT_BOLD) <= rect.width - 7;

	text_draw(canvas,
		  int_max(rect.x + rect.width -
				  (fits                  ? 4
				   : rect.width < NARROW ? 2
							 : 3),
			  hud->safe.x + text_width(text, FONT_THIN)),
		  y,
		  STYLE(.font = fits ? FONT_BOLD : FONT_THIN, .align = ALIGN_RIGHT, .ramp = ramp),
		  text);
}

static void
draw_lives(const struct canvas *canvas, const struct sprite *icon, struct rect rect, int32_t lives,
	   enum ramp ramp)
{
	const int32_t right = rect.x + rect.width - (rect.width < NARROW ? 2 : 3),
		      pitch = icon->width + 1;
	const bool each = lives * pitch <= rect.width - 22;

	if (!each)
		text_print(canvas, right, rect.y + 3,
			   STYLE(.font = FONT_THIN, .align = ALIGN_RIGHT), "%d", lives);
	for (int32_t i = 0; i < (each ? lives : rect.width >= NARROW); i++)
		sprite_draw(canvas, icon,
			    right - (each ? 0 : 5) - (icon->width + 1) / 2 - i * pitch, rect.y + 7,
			    LOOK(.ramp = ramp));
}

static const char *
call_to_pay(const struct hud *hud, bool narrow)
{
	if (hud->can_pay)
		return narrow ? words("START") : words("PRESS START");
	return narrow ? words("COIN") : words("INSERT COIN");
}

static void
draw_seat_bar(const struct canvas *canvas, const struct match *match, const struct plate *plate,
	      uint8_t value)
{
	const struct rect rect = plate->rect;
	const char *label = words(match->game->bar_label);
	const enum ramp ramp = palette_seat_ramp(plate->seat);
	const enum ramp fill =
		value < LOW_BAR && ui_blink(match->state.core.ticks) ? RAMP_ORANGE : ramp;
	const int32_t label_width = rect.width >= 76 ? text_width(label, FONT_THIN) + 3 : 0;

	if (rect.height < BAR_SEAT_HEIGHT) {
		const bool in_heading = !match->game->life_icon && rect.width >= 76;

		draw_bar(canvas,
			 in_heading ? RECT(rect.x + 38, rect.y + 3, rect.width - 41, 7)
				    : RECT(rect.x, ui_bottom(rect) - 4, rect.width, 4),
			 value, fill);
		return;
	}
	if (label_width > 0)
		text_draw(canvas, rect.x + 4, rect.y + 25, STYLE(.font = FONT_THIN, .ramp = ramp),
			  label);
	draw_bar(canvas,
		 RECT(rect.x + 3 + label_width, rect.y + 25, rect.width - 6 - label_width, 7),
		 value, fill);
}

static void
draw_invitation(const struct canvas *canvas, const struct hud *hud, struct rect rect, int32_t y,
		bool continues, uint32_t ticks)
{
	const bool narrow = rect.width < 62;
	const char *offer = continues ? (narrow ? words("AGAIN?") : words("CONTINUE?"))
				      : (narrow ? words("JOIN") : words("JOIN IN"));
	const char *text = ticks / GAME_HZ % 2 ? offer : call_to_pay(hud, narrow);

	draw_word(canvas, hud, ui_middle_x(rect) - text_width(text, FONT_THIN) / 2, y, RAMP_YELLOW,
		  text);
}

static void
draw_seat(const struct canvas *canvas, const struct hud *hud, const struct match *match,
	  const struct plate *plate)
{
	const struct game *game = match->game;
	const struct game_seat *seat = seat_of(hud, match, plate->seat);
	const struct rect rect = plate->rect;
	const enum ramp ramp = palette_seat_ramp(plate->seat);
	const bool open = hud->open_seats >> plate->seat & 1,
		   cpu = seat->phase == SEAT_EMPTY && seat->cpu,
		   own = hud->own_seats >> plate->seat & 1;
	const uint32_t ticks = match->state.core.ticks;
	const int32_t y = rect.y + (rect.height < SEAT_HEIGHT ? 12 : 15);
	char text[16];

	draw_glass(canvas, rect, seat->phase == SEAT_PLAYING || cpu ? ramp : RAMP_STEEL);
	text_print(canvas, rect.x + (rect.width < NARROW ? 2 : 3), rect.y + 3,
		   STYLE(.font = rect.width < 48 ? FONT_THIN : FONT_BOLD),
		   cpu   ? words("CPU%d")
		   : own ? words("YOU")
			 : words("%dP"),
		   plate->seat + 1);
	if (game->life_icon && seat->phase == SEAT_PLAYING)
		draw_lives(canvas, game->life_icon, rect, seat->lives, ramp);
	snprintf(text, sizeof(text), "%u", seat->score);
	if (open &&
	    (seat->phase == SEAT_EMPTY ? !cpu || ticks / SECONDS(2) % 2 : ticks / SECONDS(2) % 2))
		draw_invitation(canvas, hud, rect, y, seat->phase == SEAT_OUT, ticks);
	else if (!cpu || seat->score > 0)
		draw_figure(canvas, hud, rect, y, RAMP_STEEL, text);
	if (game->bar_label && (seat->phase != SEAT_EMPTY || cpu))
		draw_seat_bar(canvas, match, plate, seat->bar);
}

static void
draw_opposite_seat(const struct canvas *canvas, const struct hud *hud, const struct match *match,
		   struct plate plate)
{
	plate.rect = cocktail_turn_rows(canvas, plate.rect);
	draw_seat(canvas, hud, match, &plate);
	cocktail_turn_rows(canvas, plate.rect);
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
	draw_word(canvas, hud, rect.x + (rect.width < NARROW ? 1 : 4), rect.y + 3, RAMP_STEEL,
		  words(plate->label));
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

static void
draw_demo_plate(const struct canvas *canvas, const struct hud *hud, const struct match *match,
		struct rect rect)
{
	const char *title = words(match->game->title);
	const char *call = hud->mute || match->state.core.ticks / GAME_HZ % 3 == 0
				   ? words("DEMO")
				   : call_to_pay(hud, rect.width < 62);
	const int32_t x = ui_middle_x(rect);

	draw_glass(canvas, rect, RAMP_PINK);
	draw_word(canvas, hud, x - text_width(title, FONT_THIN) / 2, rect.y + 3, RAMP_STEEL, title);
	draw_word(canvas, hud, x - text_width(call, FONT_THIN) / 2, rect.y + 13, RAMP_YELLOW, call);
}

/* Under the seat's plate in a 3D game: the score to beat, and those who wait for their turn. */
static void
draw_overlay_lines(const struct canvas *canvas, const struct hud *hud, const struct match *match,
		   struct rect plate)
{
	const int32_t x = plate.x + 2;
	int32_t y = ui_bottom(plate) + 2;
	struct text_style style = STYLE(.font = FONT_THIN, .ramp = RAMP_YELLOW, .outline = true);

	if (hud->to_beat) {
		text_print(canvas, x, y, style, words("BEAT %u"), hud->to_beat);
		y += TEXT_LINE;
	}
	for (int32_t index = 0; index < GAME_SEATS; index++) {
		const struct game_seat *seat = seat_of(hud, match, index);

		if (index == hud->turn || !hud->turn_seats[index] || seat->phase == SEAT_EMPTY)
			continue;
		style.ramp = palette_seat_ramp(index);
		if ((hud->open_seats >> index & 1) && match->state.core.ticks / SECONDS(2) % 2)
			text_print(canvas, x, y, style, words("%dP CONTINUE?"), index + 1);
		else
			text_print(canvas, x, y, style, words("%dP %u"), index + 1, seat->score);
		y += TEXT_LINE;
	}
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
	else if (match->game->looks_ahead)
		lay_out_rows_below(&plates, hud, field);
	else
		lay_out_rows(&plates, hud, field);
	for (int32_t i = 0; i < plates.count; i++) {
		if (plates.all[i].seat == NO_SEAT)
			draw_readout(canvas, hud, match, &plates.all[i]);
		else if (plates.all[i].seat == DEMO_SEAT)
			draw_demo_plate(canvas, hud, match, plates.all[i].rect);
		else if (hud->opposite_seats >> plates.all[i].seat & 1)
			draw_opposite_seat(canvas, hud, match, plates.all[i]);
		else
			draw_seat(canvas, hud, match, &plates.all[i]);
	}
	if (match->game->fills_canvas)
		draw_overlay_lines(canvas, hud, match, plates.all[0].rect);
}
