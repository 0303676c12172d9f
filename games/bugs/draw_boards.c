/* What is written up for all to read: the berries that each side has, and the briefing. */
#include "games/bugs/art.h"

#define BOARD_HEIGHT 14
#define SLOT_PITCH 10
#define CARD_WIDTH 196
#define ROW_PITCH 17
#define CHOICE_HEIGHT 44

static bool
side_in_round(const struct bugs_state *state, int32_t side)
{
	return bugs_side(state, side) == side && state->colonies[side].in_round;
}

/* A team's plate has both its colours. A side that is out turns grey. */
static void
draw_side(const struct canvas *canvas, const struct bugs_state *state, int32_t side,
	  struct rect rect)
{
	const bool left = bugs_sides_left(state) >> side & 1;
	const int32_t middle = rect.x + rect.width / 2, slots = bugs_berries_to_win(state);

	shape_plate(canvas, rect, left ? palette_seat_ramp(side) : RAMP_STEEL, left ? 2 : 0);
	if (state->match.teams && left) {
		const struct canvas half =
			canvas_clipped(canvas, RECT(middle, rect.y, rect.width, rect.height));

		shape_plate(&half, rect, palette_seat_ramp(side + 2), 2);
	}
	canvas_fill(canvas,
		    RECT(middle - slots * SLOT_PITCH / 2 - 2, rect.y + 2, slots * SLOT_PITCH + 5,
			 BOARD_HEIGHT - 4),
		    COLOUR_INK);
	for (int32_t slot = 0; slot < slots; slot++) {
		const int32_t x = middle + (slot - slots / 2) * SLOT_PITCH,
			      y = rect.y + BOARD_HEIGHT / 2;

		if (slot < state->berries[side])
			sprite_draw(canvas, &bugs_small_berry, x, y, LOOK(.frame = 0));
		else
			shape_ring(canvas, x, y, 3, 1, palette_grey(3), OPAQUE);
	}
}

void
bugs_draw_scoreboard(const struct canvas *canvas, const struct bugs_state *state)
{
	int32_t sides = 0, x = BUGS_LEFT;

	for (int32_t side = 0; side < GAME_SEATS; side++)
		sides += side_in_round(state, side);
	for (int32_t side = 0; side < GAME_SEATS; side++) {
		if (!side_in_round(state, side))
			continue;
		draw_side(canvas, state, side,
			  RECT(x, int_max(canvas->bounds.y, -4), BUGS_SPAN / sides, BOARD_HEIGHT));
		x += BUGS_SPAN / sides;
	}
}

/* The colonies as balls: all apart, or in their pairs. */
static void
draw_choice(const struct canvas *canvas, struct rect rect, bool teams, bool chosen)
{
	static const int32_t offsets[2][GAME_SEATS] = { { -27, -9, 9, 27 }, { -22, 13, -13, 22 } };
	const int32_t middle = rect.x + rect.width / 2;

	shape_plate(canvas, rect, chosen ? RAMP_TEAL : RAMP_STEEL, chosen ? 1 : 0);
	if (chosen)
		shape_frame(canvas, rect_inset(rect, -1, -1), COLOUR_WHITE);
	for (int32_t seat = 0; seat < GAME_SEATS; seat++)
		shape_ball(canvas, middle + offsets[teams][seat], rect.y + 10, 4,
			   palette_seat_ramp(seat));
	text_draw(canvas, middle, rect.y + 19,
		  STYLE(.font = FONT_THIN, .align = ALIGN_CENTRE, .max_width = rect.width - 4,
			.colour = chosen ? COLOUR_WHITE : palette_grey(4)),
		  teams ? words("2 AGAINST 2") : words("FREE FOR ALL"));
}

static void
draw_choices(const struct canvas *canvas, const struct bugs_state *state, int32_t y)
{
	const int32_t nudge = fixed_wave(state->core.ticks, 40, 1);

	for (int32_t teams = 0; teams < 2; teams++) {
		const int32_t way = teams ? 1 : -1, tip = BUGS_MIDDLE_X + way * (93 + nudge);
		const struct point arrow[] = { { tip, y + 15 },
					       { tip - way * 6, y + 9 },
					       { tip - way * 6, y + 21 } };

		draw_choice(canvas, RECT(BUGS_MIDDLE_X - 84 + teams * 86, y, 82, 31), teams,
			    teams == state->match.teams);
		shape_polygon(canvas, arrow, COUNT_OF(arrow), palette_shade(RAMP_YELLOW, 3),
			      OPAQUE);
	}
}

void
bugs_draw_briefing(const struct canvas *canvas, const struct game_setup *setup,
		   const struct bugs_state *state)
{
	const bool choice = bugs_offers_teams(setup, state);
	const int32_t height = 144 + choice * CHOICE_HEIGHT;
	const struct rect card = RECT(BUGS_MIDDLE_X - CARD_WIDTH / 2, BUGS_MIDDLE_Y - height / 2,
				      CARD_WIDTH, height);
	const int32_t x = card.x + 42, room = CARD_WIDTH - 48;

	shape_plate(canvas, card, RAMP_GREEN, 1);
	canvas_fill(canvas, rect_inset(card, 3, 3),
		    colour_mix(palette_shade(RAMP_GREEN, 0), COLOUR_INK, 150));
	bugs_draw_berry_at(
		canvas,
		(struct point){ card.x + 22, card.y + 22 + fixed_wave(state->core.ticks, 60, 1) });
	text_print(canvas, x, card.y + 12, STYLE(.ramp = RAMP_YELLOW, .max_width = room),
		   words("CARRY %d HOME"), bugs_berries_to_win(state));
	text_draw(canvas, x, card.y + 24,
		  STYLE(.font = FONT_THIN, .colour = COLOUR_WHITE, .max_width = room),
		  words("Each berry makes a giant"));
	canvas_fill(canvas, RECT(card.x + 8, card.y + 41, CARD_WIDTH - 16, 1),
		    palette_shade(RAMP_GREEN, 1));
	for (enum bugs_food_kind kind = FOOD_CAKE; kind < FOOD_KINDS; kind++) {
		const int32_t y = card.y + 54 + (int32_t)(kind - FOOD_CAKE) * ROW_PITCH;

		bugs_draw_food_at(canvas, kind, (struct point){ card.x + 22, y });
		text_draw(canvas, x, y - 3,
			  STYLE(.font = FONT_THIN, .colour = COLOUR_WHITE, .max_width = room),
			  bugs_food_lesson(kind));
	}
	if (choice)
		draw_choices(canvas, state, card.y + 140);
	canvas_fill(canvas,
		    RECT(card.x + 8, card.y + height - 9,
			 (CARD_WIDTH - 16) * (BUGS_BRIEFING_TICKS - state->phase_ticks) /
				 BUGS_BRIEFING_TICKS,
			 2),
		    palette_shade(RAMP_YELLOW, 3));
}
