#include "cabinet/ui/coaching.h"

#include "base/fixed.h"
#include "base/words.h"
#include "cabinet/ui/ui.h"
#include "games/kit/core.h"

#define PUSH_BUTTONS (BUTTON_A | BUTTON_B | BUTTON_C | BUTTON_D)
#define ICON_PITCH 24
/* Above a game's banners, and far from where any player starts. */
#define PROMPT_TOP 32
/* Clear of the road, in a game that looks ahead. */
#define LOW_PROMPT_TOP (GAME_FIELD - COACHING_ROW_HEIGHT - 6)
#define BELOW_FIELD (GAME_FIELD + 2)
#define ROOM_BELOW 112 /* for a prompt, a pardon and the HUD */
#define WIDEST (GAME_FIELD - 24)

static SPRITE(hand, 13, 16,
	      "...00........"
	      "..0760......."
	      "..0760......."
	      "..0760......."
	      "..076000....."
	      "..07607600..."
	      "..0760760700."
	      "0007777777070"
	      "0707777777760"
	      "0777777777760"
	      ".077777777650"
	      ".07777777665."
	      "..077777665.."
	      "...0666655..."
	      "...0CCCBB0..."
	      "...0000000...");

/* It leans through the directions that it stands for. */
static void
draw_stick(const struct canvas *canvas, int32_t x, int32_t y, uint16_t directions, uint32_t ticks)
{
	static const struct {
		uint16_t button;
		int32_t x, y;
	} ways[] = { { BUTTON_LEFT, -1, 0 },
		     { BUTTON_UP, 0, -1 },
		     { BUTTON_RIGHT, 1, 0 },
		     { BUTTON_DOWN, 0, 1 } };
	int32_t turn = (int32_t)(ticks / 24 % (uint32_t)__builtin_popcount(directions));
	struct point lean = { 0, 0 };

	shape_disc(canvas, x, y, 6, palette_grey(2));
	shape_disc(canvas, x, y, 3, COLOUR_INK);
	for (int32_t i = 0; i < COUNT_OF(ways); i++) {
		if (!(directions & ways[i].button))
			continue;
		if (turn == 0)
			lean = (struct point){ 2 * ways[i].x, 2 * ways[i].y };
		ui_arrow(canvas, x + ways[i].x * 11, y + ways[i].y * 9, ways[i].button,
			 turn-- == 0 ? RAMP_YELLOW : RAMP_STEEL);
	}
	shape_ball(canvas, x + lean.x, y + lean.y, 4, RAMP_RED);
}

static void
draw_push_button(const struct canvas *canvas, int32_t x, int32_t y, uint16_t button, uint32_t ticks)
{
	const enum ramp ramp = ui_button_ramp(button);
	const int32_t lift = ticks / 20 % 2 ? 0 : 2;
	const char name[] = { (char)('A' + __builtin_ctz(button / BUTTON_A)), '\0' };

	shape_ellipse(canvas, x, y + 2, 10, 7, palette_grey(2), OPAQUE);
	shape_ellipse(canvas, x, y + 1, 8, 6, palette_shade(ramp, 0), OPAQUE);
	shape_ellipse(canvas, x, y - lift, 8, 6, palette_shade(ramp, 3), OPAQUE);
	shape_ellipse(canvas, x, y - lift + 1, 7, 5, palette_shade(ramp, 2), OPAQUE);
	text_draw(canvas, x, y - lift - 3, STYLE(.align = ALIGN_CENTRE), name);
}

static int32_t
text_left(uint16_t buttons)
{
	return 35 + ((buttons & BUTTON_DIRECTIONS) && (buttons & PUSH_BUTTONS) ? ICON_PITCH : 0);
}

void
coaching_draw_line(const struct canvas *canvas, struct rect row, uint16_t buttons, const char *text,
		   uint32_t ticks)
{
	const uint16_t pushed = buttons & PUSH_BUTTONS;
	const int32_t y = row.y + row.height / 2, left = text_left(buttons);

	if (buttons == 0)
		sprite_draw(canvas, &hand, row.x + 16, y + fixed_wave(ticks, 40, 1),
			    LOOK(.frame = 0));
	if (buttons & BUTTON_DIRECTIONS)
		draw_stick(canvas, row.x + 16, y, buttons & BUTTON_DIRECTIONS, ticks);
	if (pushed)
		draw_push_button(canvas, row.x + left - 19, y, pushed & (uint16_t)-pushed, ticks);
	text_draw(canvas, row.x + left, y - 3, STYLE(.max_width = row.width - left - 2), text);
}

/* The game shows through it. */
static struct rect
draw_pane(const struct canvas *canvas, int32_t top, int32_t width, int32_t height, enum ramp ramp)
{
	const struct rect field = match_field(canvas->bounds);
	const int32_t shown = int_min(width, WIDEST);
	const struct rect pane = RECT(ui_middle_x(field) - shown / 2, field.y + top, shown, height);

	canvas_blend(canvas, pane, COLOUR_INK, 185);
	shape_frame(canvas, pane, palette_shade(ramp, 3));
	return pane;
}

/* In a game that looks ahead, that spares both the road and the car. */
static bool
goes_below_field(const struct game *game, const struct canvas *canvas)
{
	return game->looks_ahead &&
	       ui_bottom(canvas->bounds) - ui_bottom(match_field(canvas->bounds)) >= ROOM_BELOW;
}

static void
draw_prompt(const struct match *match, const struct game_prompt *prompt, enum ramp ramp,
	    bool by_touch, const struct canvas *canvas)
{
	const uint16_t buttons = by_touch ? 0 : prompt->buttons;
	const char *text = words(by_touch ? prompt->touch : prompt->action);
	const int32_t margins = text_left(buttons) + 12;
	const enum text_font font =
		margins + text_width(text, FONT_BOLD) <= WIDEST ? FONT_BOLD : FONT_THIN;
	const int32_t top = goes_below_field(match->game, canvas) ? BELOW_FIELD
			    : match->game->looks_ahead            ? LOW_PROMPT_TOP
								  : PROMPT_TOP;
	const struct rect pane = draw_pane(canvas, top, margins + text_width(text, font),
					   COACHING_ROW_HEIGHT + 4, ramp);

	coaching_draw_line(canvas, rect_inset(pane, 2, 2), buttons, text, match->state.core.ticks);
}

void
coaching_draw(const struct match *match, uint32_t seats, bool by_touch, const struct canvas *canvas)
{
	const struct game_core *core = &match->state.core;
	const char *pardon = words("THAT ONE WAS FREE");
	const int32_t first = goes_below_field(match->game, canvas) ? BELOW_FIELD : PROMPT_TOP;
	int32_t top = first;

	for (int32_t seat = 0; seat < GAME_SEATS && top == first; seat++) {
		const struct game_prompt *prompt = core_prompt(match->game, core, seat);

		if (!(seats >> seat & 1) || !prompt || !(by_touch ? prompt->touch : prompt->action))
			continue;
		draw_prompt(match, prompt, palette_seat_ramp(seat), by_touch, canvas);
		top += COACHING_ROW_HEIGHT + 6;
	}
	for (int32_t seat = 0; seat < GAME_SEATS; seat++) {
		if (!(seats >> seat & 1) || core->seats[seat].forgiven == 0)
			continue;

		const struct rect pane = draw_pane(canvas, top, text_width(pardon, FONT_BOLD) + 12,
						   15, palette_seat_ramp(seat));

		text_draw(canvas, ui_middle_x(pane), pane.y + 4,
			  STYLE(.align = ALIGN_CENTRE, .ramp = RAMP_GREEN,
				.max_width = pane.width - 6),
			  pardon);
		return;
	}
}
