#include <stdio.h>

#include "base/text.h"
#include "base/words.h"
#include "cabinet/lobby/lobby.h"
#include "cabinet/selector/selector.h"
#include "cabinet/ui/ui.h"

#define MAX_WIDTH 260
#define SEAT_PITCH 20
#define HEADING_HEIGHT 26
#define BUTTON_HEIGHT 22
#define BUTTON_GAP 6
#define MARGIN 9
#define LEAST_ROWS 3 /* a refusal needs this much room */
#define INVITATION_HEIGHT 28

static struct rect
card_of(const struct context *context)
{
	const int32_t rows = int_max(context->sitting.game->max_players, LEAST_ROWS);

	return ui_centred(context->safe, int_min(context->safe.width - 4, MAX_WIDTH),
			  2 * MARGIN + GAME_LOGO_HEIGHT + HEADING_HEIGHT + rows * SEAT_PITCH +
				  BUTTON_GAP + BUTTON_HEIGHT);
}

struct rect
lobby_button(const struct context *context, enum lobby_button button)
{
	const struct rect inside = rect_inset(card_of(context), MARGIN, MARGIN);
	const int32_t leave_width = inside.width * 2 / 5, y = ui_bottom(inside) - BUTTON_HEIGHT;

	if (button == LOBBY_LEAVE)
		return RECT(inside.x, y, leave_width - BUTTON_GAP, BUTTON_HEIGHT);
	return RECT(inside.x + leave_width, y, inside.width - leave_width, BUTTON_HEIGHT);
}

static void
draw_open_seat(const struct context *context, const struct canvas *canvas, struct rect row)
{
	shape_plate(canvas, row, RAMP_STEEL, 0);
	canvas_darken(canvas, rect_inset(row, 1, 1), 1);
	text_print(canvas, row.x + 40, row.y + 5,
		   STYLE(.font = FONT_THIN, .colour = palette_grey(4)), "%s%.*s",
		   words("Waiting for a player"), (int)(context->ticks / 20 % 4), "...");
}

static void
draw_taken_seat(const struct context *context, const struct canvas *canvas, struct rect row,
		int32_t seat, int32_t index)
{
	const struct link_lobby *room = &context->link->lobby;
	const struct link_party *party = &room->parties[index];
	const bool ours = index == room->own_party;
	const int32_t right = row.x + row.width - 6, y = row.y + 5;

	shape_plate(canvas, row, palette_seat_ramp(seat), ours ? 1 : 0);
	ui_person(canvas, row.x + 9, y + 3, palette_seat_ramp(seat));
	text_print(canvas, row.x + 17, y, STYLE(.ramp = RAMP_STEEL), words("%dP"), seat + 1);
	text_draw(canvas, row.x + 40, y,
		  STYLE(.ramp = ours ? RAMP_YELLOW : RAMP_STEEL, .max_width = row.width - 84),
		  ours ? words("YOU") : party->cabinet);
	if (ours)
		ui_arrow(canvas, row.x + 74 + fixed_wave(context->ticks, 40, 2), y + 3, BUTTON_LEFT,
			 RAMP_YELLOW);
	if (party->ready || room->started)
		text_draw(canvas, right, y,
			  STYLE(.font = FONT_THIN, .align = ALIGN_RIGHT, .outline = true),
			  words("READY"));
}

static void
draw_seats(const struct context *context, const struct canvas *canvas, struct rect area)
{
	const struct link_lobby *room = &context->link->lobby;
	const int32_t seats =
		room->started ? link_lobby_players(room) : context->sitting.game->max_players;
	const int32_t top = area.y + (area.height - seats * SEAT_PITCH) / 2;
	int32_t party = 0;

	for (int32_t seat = 0; seat < seats; seat++) {
		const struct rect row =
			RECT(area.x, top + seat * SEAT_PITCH, area.width, SEAT_PITCH - 2);

		if (party < room->party_count && !(link_lobby_seats(room, party) >> seat & 1))
			party++;
		if (party < room->party_count)
			draw_taken_seat(context, canvas, row, seat, party);
		else
			draw_open_seat(context, canvas, row);
	}
}

static void
draw_heading(const struct lobby *lobby, const struct canvas *canvas, struct rect area)
{
	char text[64];

	text_copy(text, sizeof(text), words("LINKING"));

	if (lobby->stage == LINK_WAITING)
		snprintf(text, sizeof(text), words("STARTS IN %d"), lobby->seconds_left);
	else if (lobby->stage == LINK_PLAYING)
		snprintf(text, sizeof(text), "%s", words("GET READY"));
	else if (lobby->stage == LINK_REFUSED)
		snprintf(text, sizeof(text), "%s", words("CANNOT LINK"));
	ui_heading(canvas, ui_middle_x(area), area.y + 4, 2, area.width, text);
}

static void
draw_refusal(const char *refusal, const struct canvas *canvas, struct rect area)
{
	const struct text_style style = STYLE(.align = ALIGN_CENTRE, .max_width = area.width - 8);
	const int32_t lines = text_wrap(nullptr, 0, 0, style, refusal);

	shape_plate(canvas, area, RAMP_RED, 0);
	text_wrap(canvas, ui_middle_x(area), area.y + (area.height - lines * TEXT_LINE + 3) / 2,
		  style, refusal);
}

static void
draw_buttons(const struct context *context, const struct lobby *lobby, const struct canvas *canvas)
{
	const bool keys = !context->panel.by_touch;
	const bool alone = lobby->stage == LINK_REFUSED || context->link->lobby.party_count == 1;
	char go[64], leave[64];

	snprintf(go, sizeof(go), "A:%s", alone ? words("PLAY ALONE") : words("READY"));
	snprintf(leave, sizeof(leave), "B:%s", words("LEAVE"));

	ui_button(canvas, lobby_button(context, LOBBY_LEAVE), keys ? leave : leave + 2, false);
	if (lobby->ready && lobby->stage != LINK_REFUSED)
		ui_button(canvas, lobby_button(context, LOBBY_GO), words("WAITING"), false);
	else
		ui_button(canvas, lobby_button(context, LOBBY_GO), keys ? go : go + 2, true);
}

static void
draw_own_seat(const struct context *context, const struct canvas *canvas, struct rect row)
{
	const uint32_t seats = context->link->lockstep.rollback.own_seats;
	const int32_t first = __builtin_ctz(seats), count = __builtin_popcount(seats);
	const enum ramp ramp = palette_seat_ramp(first);
	char text[48];

	if (count == 1)
		snprintf(text, sizeof(text), words("YOU ARE %dP"), first + 1);
	else
		snprintf(text, sizeof(text), words("YOU: %dP-%dP"), first + 1, first + count);
	title_draw(canvas, ui_middle_x(row), row.y + 2,
		   TITLE(.scale = 2, .align = ALIGN_CENTRE, .top = RAMP_STEEL, .bottom = ramp,
			 .side = ramp, .depth = 2, .slant = 1, .max_width = row.width),
		   text);
}

void
lobby_draw(const struct context *context, const void *state, const struct canvas *canvas)
{
	const struct lobby *lobby = state;
	const struct game *game = context->sitting.game;
	const struct rect card = card_of(context), inside = rect_inset(card, MARGIN, MARGIN);
	const int32_t heading_y = inside.y + GAME_LOGO_HEIGHT, seats_y = heading_y + HEADING_HEIGHT;
	const int32_t buttons_y = lobby_button(context, LOBBY_GO).y;
	const struct rect seats =
		RECT(inside.x, seats_y, inside.width, buttons_y - BUTTON_GAP - seats_y);

	ui_backdrop(canvas, game->ramp, context->ticks);
	ui_window(canvas, card, game->ramp);
	ui_logo_draw(canvas, game, ui_middle_x(card), inside.y, (uint32_t)context->screen_ticks);
	draw_heading(lobby, canvas, RECT(inside.x, heading_y, inside.width, HEADING_HEIGHT));
	if (lobby->stage == LINK_REFUSED)
		draw_refusal(context->link->translated_refusal, canvas, seats);
	else
		draw_seats(context, canvas, seats);
	if (lobby->stage == LINK_PLAYING)
		draw_own_seat(context, canvas,
			      RECT(inside.x, buttons_y, inside.width, BUTTON_HEIGHT));
	else
		draw_buttons(context, lobby, canvas);
}

void
lobby_draw_invitation(const struct context *context, [[maybe_unused]] const void *state,
		      const struct canvas *canvas)
{
	const int32_t offset = lobby_invitation(context);

	if (offset < 0)
		return;

	const struct link_notice *notice = &context->link->notice;
	const struct rect over = context->screen == SCREEN_SELECTOR
					 ? selector_lay_out(context).preview
					 : ui_centred(context->safe, GAME_FIELD, GAME_FIELD);
	const int32_t width = int_min(over.width - 8, 200);
	const struct rect plate =
		RECT(ui_middle_x(over) - width / 2,
		     over.y + (over.height - INVITATION_HEIGHT) * 2 / 3, width, INVITATION_HEIGHT);

	shape_plate(canvas, rect_inset(plate, -2, -2), RAMP_YELLOW,
		    ui_blink(context->ticks) ? 3 : 1);
	shape_plate(canvas, plate, RAMP_GREEN, 0);
	text_print(canvas, ui_middle_x(plate), plate.y + 5,
		   STYLE(.align = ALIGN_CENTRE, .ramp = RAMP_YELLOW, .max_width = width - 8),
		   words("%s starts in %u"),
		   words(catalogue_entry(&context->catalogue, offset).title),
		   notice->ms_left / 1000 + 1);
	text_print(canvas, ui_middle_x(plate), plate.y + 16,
		   STYLE(.font = FONT_THIN, .align = ALIGN_CENTRE, .max_width = width - 8),
		   words("Join %s now!"), notice->cabinet);
}
