#include "cabinet/screens/outcome.h"

#include <stdio.h>

#include "base/words.h"
#include "cabinet/screen.h"
#include "gfx/text.h"

static uint32_t
top_scorers(const struct outcome *outcome)
{
	uint32_t top = 0, seats = 0;

	for (int32_t seat = 0; seat < GAME_SEATS; seat++) {
		if (!(outcome->rivals >> seat & 1) || outcome->points[seat] < top)
			continue;
		seats = (outcome->points[seat] == top ? seats : 0) | 1u << seat;
		top = outcome->points[seat];
	}
	return seats;
}

struct outcome
outcome_of(const struct context *context)
{
	const struct sitting *sitting = &context->sitting;
	const bool linked = sitting->linked_seats != 0;
	struct outcome outcome = {};
	bool cpu_played = false;

	for (int32_t seat = 0; seat < GAME_SEATS; seat++) {
		const struct game_seat *played = turns_seat(context, seat);
		const bool here = sitting->seats[seat].player != SITTING_NOBODY;

		cpu_played |= played->cpu;
		if (!here && (!linked || played->phase == SEAT_EMPTY))
			continue;
		outcome.rivals |= 1u << seat;
		outcome.winners |= (uint32_t)(played->won != 0) << seat;
		outcome.points[seat] = here ? sitting->seats[seat].best : played->score;
	}
	if (__builtin_popcount(outcome.rivals) == 1)
		return outcome;
	/* The other cabinets may still be playing. */
	if (linked && sitting->match.state.core.phase == GAME_PLAYING)
		outcome.winners = 0;
	/* Where the CPU has a side of its own and no player's has won, the CPU has. */
	else if (outcome.winners == 0 ? !cpu_played : outcome.winners == outcome.rivals)
		outcome.winners = top_scorers(&outcome);
	/* A bot has played those seats since their cabinets left. */
	outcome.winners &= ~sitting->lost_seats;
	return outcome;
}

bool
outcome_is_contest(const struct outcome *outcome)
{
	return __builtin_popcount(outcome->rivals) > 1 && outcome->winners != 0;
}

void
outcome_draw_heading(const struct outcome *outcome, const struct canvas *canvas, int32_t x,
		     int32_t y, int32_t scale, int32_t max_width)
{
	const uint32_t winners = outcome->winners;
	const int32_t count = __builtin_popcount(winners), first = __builtin_ffs((int)winners);
	enum ramp ramp = RAMP_ORANGE;
	char text[64];

	if (count == 0) {
		snprintf(text, sizeof(text), "%s", words("GAME OVER"));
		ramp = RAMP_RED;
	} else if (!outcome_is_contest(outcome)) {
		snprintf(text, sizeof(text), "%s", words("YOU WIN!"));
	} else if (count == 1) {
		snprintf(text, sizeof(text), words("%dP WINS!"), first);
		ramp = palette_seat_ramp(first - 1);
	} else if (count == 2 && winners != outcome->rivals) {
		snprintf(text, sizeof(text), words("%dP+%dP WIN!"), first,
			 __builtin_ffs((int)(winners & (winners - 1))));
	} else {
		snprintf(text, sizeof(text), "%s", words("A DRAW!"));
	}
	title_draw(canvas, x, y,
		   TITLE(.scale = scale, .align = ALIGN_CENTRE,
			 .top = count == 0 ? RAMP_ORANGE : RAMP_YELLOW, .bottom = ramp,
			 .side = ramp, .depth = scale, .slant = 1, .max_width = max_width),
		   text);
}
