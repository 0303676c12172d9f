/* A player's cursor, and the dotted line from the bug that would answer it. */
#include "games/bugs/art.h"

#define DOT_GAP 7
#define PIN_REACH 16
#define FEW_BUGS 2
#define LESSON_ORDERS 3
#define LESSON_TICKS SECONDS(2)
#define REMINDER_TICKS SECONDS(6)

/* clang-format off */
static SPRITE(corner, 7, 7,
	".777777" "77XXXXW" "7XXWWWV" "7XW...." "7XW...." "7XW...." "7WV....");
static SPRITE(pin, 11, 14,
	"..7777777.." ".7XXXXXXX7." "7XWWWWWWWV7" "7XWWWWWWWV7" "7XWWWWWWWV7" "7XWWWWWWWV7" "7XWWWWWWWV7"
	"7XWWWWWWWV7" "7XWWWWWWWV7" ".7WWWWWWV7." "..7VWWWV7.." "...7VVV7..." "....7V7...." ".....7.....");
/* clang-format on */

static void
draw_dots(const struct canvas *canvas, struct bugs_point from, struct bugs_point to,
	  uint32_t colour, uint32_t ticks)
{
	const int32_t length = fixed_round(bugs_distance(from, to));

	for (int32_t along = 8 + (int32_t)(ticks / 3 % DOT_GAP); along < length - 7;
	     along += DOT_GAP) {
		const int32_t x = fixed_round(from.x + (to.x - from.x) / length * along),
			      y = fixed_round(from.y + (to.y - from.y) / length * along);

		canvas_fill(canvas, RECT(x - 1, y - 1, 3, 3), COLOUR_INK);
		canvas_fill(canvas, RECT(x - 1, y - 1, 2, 2), colour);
	}
}

/* The bug that would answer stands in a ring. */
void
bugs_draw_route(const struct canvas *canvas, const struct bugs_state *state, int32_t seat)
{
	const struct bugs_point cursor = state->colonies[seat].cursor;
	const int32_t next = bugs_nearest_free(state, seat, cursor);
	const enum ramp ramp = palette_seat_ramp(seat);

	for (int32_t i = seat * BUGS_CAP; i < (seat + 1) * BUGS_CAP; i++) {
		const struct bugs_bug *bug = &state->bugs[i];
		const struct point at = bugs_pixel(bug->at);

		if (bug->mode == BUG_RUNNING)
			draw_dots(canvas, bug->at, bug->goal, palette_shade(ramp, 3), 0);
		if (i != next)
			continue;
		shape_ring(canvas, at.x, at.y + 1, fixed_round(bugs_radius(bug)) + 6, 3,
			   palette_shade(ramp, 2), 220);
		shape_ring(canvas, at.x, at.y + 1, fixed_round(bugs_radius(bug)) + 5, 1,
			   COLOUR_WHITE, OPAQUE);
		draw_dots(canvas, bug->at, cursor, COLOUR_WHITE, state->core.ticks);
	}
}

static void
draw_label(const struct canvas *canvas, struct point at, enum ramp ramp, const char *text)
{
	const int32_t width = text_width(text, FONT_THIN) + 7;
	const int32_t x = int_clamp(at.x - width / 2, 0, GAME_FIELD - width),
		      y = at.y > GAME_FIELD - 40 ? at.y - 38
						 : at.y + (at.y < PIN_REACH + 8 ? 25 : 14);

	shape_plate(canvas, RECT(x, y, width, 13), ramp, 1);
	text_draw(canvas, x + 4, y + 3, STYLE(.font = FONT_THIN, .colour = COLOUR_WHITE), text);
}

/* What the food under the cursor does, until the colony has tasted it; else nullptr. */
static const char *
food_lesson(const struct bugs_state *state, int32_t seat)
{
	for (const struct bugs_food *food = state->foods; food < state->foods + BUGS_MAX_FOODS;
	     food++) {
		if (food->kind != FOOD_NONE && !(state->match.tasted[seat] >> food->kind & 1) &&
		    bugs_within(food->at, state->colonies[seat].cursor, BUGS_RADIUS))
			return bugs_food_lesson(food->kind);
	}
	return nullptr;
}

/* What to do next, for a player who is new or has stopped; else nullptr. */
static const char *
advice(const struct bugs_state *state, int32_t seat)
{
	const struct bugs_colony *colony = &state->colonies[seat];
	const bool learning = state->core.level == 1 && colony->orders < LESSON_ORDERS;

	if (colony->count == 0)
		return nullptr;
	if (colony->orders == 0 && (state->phase == ROUND_READY || colony->idle_ticks < SECONDS(1)))
		return words("YOU");
	if (state->berry.carrier != BUGS_NOBODY && bugs_seat_of(state->berry.carrier) == seat &&
	    colony->count <= FEW_BUGS)
		return words("MORE BUGS CARRY FASTER");
	if (colony->idle_ticks < (learning ? LESSON_TICKS : REMINDER_TICKS))
		return food_lesson(state, seat);
	if (!colony->snapped)
		return state->core.level == 1 ? words("POINT AT CAKE") : nullptr;
	return words("PRESS!");
}

/* The seat's number stands over the cursor, or hangs under it at the top of the arena. */
static void
draw_pin(const struct canvas *canvas, struct point at, int32_t seat)
{
	const bool under = at.y < PIN_REACH + 8;
	const int32_t y = at.y + (under ? PIN_REACH : -PIN_REACH);

	sprite_draw(canvas, &pin, at.x, y,
		    LOOK(.ramp = palette_seat_ramp(seat), .flip_y = under, .outline = true));
	text_print(canvas, at.x, y - (under ? 2 : 5),
		   STYLE(.font = FONT_THIN, .align = ALIGN_CENTRE, .colour = COLOUR_WHITE), "%d",
		   seat + 1);
}

static bool
is_on_a_fight(const struct bugs_state *state, struct bugs_point at)
{
	for (int32_t i = 0; i < BUGS_MAX; i++) {
		if (state->bugs[i].mode == BUG_FIGHTING &&
		    bugs_within(state->bugs[i].at, at, FIXED(PIN_REACH)))
			return true;
	}
	return false;
}

void
bugs_draw_cursor(const struct canvas *canvas, const struct bugs_state *state, int32_t seat)
{
	const struct bugs_colony *colony = &state->colonies[seat];
	const struct point at = bugs_pixel(colony->cursor);
	const enum ramp ramp = palette_seat_ramp(seat);
	const int32_t reach = colony->snapped ? 8 : 9 + fixed_wave(state->core.ticks, 40, 1);
	const char *text = advice(state, seat);

	if (colony->ping_ticks > 0)
		shape_ring(canvas, at.x, at.y, 4 + colony->ping_ticks, 2, palette_shade(ramp, 4),
			   220);
	for (int32_t i = 0; i < 4; i++)
		sprite_draw(canvas, &corner, at.x + (i & 1 ? reach : -reach),
			    at.y + (i & 2 ? reach : -reach),
			    LOOK(.ramp = ramp, .flip_x = i & 1, .flip_y = i & 2, .outline = true));
	if (!is_on_a_fight(state, colony->cursor))
		draw_pin(canvas, at, seat);
	if (text)
		draw_label(canvas, at, ramp, text);
}
