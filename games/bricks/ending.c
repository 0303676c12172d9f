/* The game is won: bricks build a cup, and each life that is left turns into points. */
#include "games/bricks/art.h"

#include <string.h>

#define CUP_COLUMNS 11
#define CUP_ROW 5
#define CUP_LEFT ((BRICKS_COLUMNS - 2 * CUP_COLUMNS) / 2)
#define CUP_PLACES (COUNT_OF(cup) * CUP_COLUMNS)
#define LIVES_FROM SECONDS(4)
#define LIFE_TICKS 30
#define LIFE_BONUS 5000
#define FIREWORK_TICKS 20

/* clang-format off */
static const char *const cup[] = {
	"..3333333..",
	"yyywyyyyoyy",
	"y.ywyryyo.y",
	"y.ywrrryo.y",
	".yyyyryyoy.",
	"...yyyyo...",
	"....yyo....",
	".....3.....",
	".....y.....",
	"....yyo....",
	"...33333...",
	"..eeebeee..",
};
/* clang-format on */

void
bricks_ending_start(const struct bricks_play *play)
{
	struct bricks_state *state = play->state;

	bricks_stage_end(state, STAGE_ENDING);
	state->grid = (struct bricks_grid){};
	state->core.tune = BRICKS_TUNE_ENDING;
	for (int32_t seat = 0; seat < BRICKS_SEATS; seat++)
		state->core.seats[seat].won =
			core_playing(&state->core, seat) && !core_in_grace(&state->core, seat);
}

/* From the foot up. */
static void
build_cup(const struct bricks_play *play, int32_t step)
{
	const int32_t row = COUNT_OF(cup) - 1 - step / CUP_COLUMNS, column = step % CUP_COLUMNS;

	bricks_level_put(
		&play->state->grid,
		(struct bricks_place){ (int16_t)(CUP_LEFT + 2 * column), (int16_t)(CUP_ROW + row) },
		cup[row][column]);
	if (column == 0)
		bricks_sound(play, BRICKS_SOUND_BREAK, FIXED(BRICKS_MIDDLE),
			     2 * step / CUP_COLUMNS);
}

static void
pay_for_life(const struct bricks_play *play, int32_t nth)
{
	struct bricks_state *state = play->state;

	for (int32_t seat = 0; seat < BRICKS_SEATS; seat++) {
		if (!state->core.seats[seat].won || nth >= state->core.seats[seat].lives)
			continue;
		bricks_award(state, seat, LIFE_BONUS, state->paddles[seat].x,
			     FIXED(BRICKS_PADDLE_TOP - 10));
		bricks_sound(play, BRICKS_SOUND_POWER, state->paddles[seat].x, nth);
	}
}

/* Someone who paid too late to have a part in this game gets a new one. */
static void
close_game(const struct bricks_play *play)
{
	struct bricks_state *state = play->state;
	bool latecomer = false;

	for (int32_t seat = 0; seat < BRICKS_SEATS; seat++)
		latecomer |= core_playing(&state->core, seat) && !state->core.seats[seat].won;
	if (!latecomer) {
		state->core.phase = GAME_FINISHED;
		return;
	}
	for (int32_t seat = 0; seat < BRICKS_SEATS; seat++) {
		if (state->core.seats[seat].won)
			state->core.seats[seat].phase = SEAT_OUT;
	}
	memset(state->played, 0, sizeof(state->played));
	state->core.level = 1;
	bricks_stage_start(play);
}

void
bricks_ending_tick(const struct bricks_play *play)
{
	struct bricks_state *state = play->state;
	const int32_t age = (int32_t)state->phase_ticks;

	if (age <= CUP_PLACES)
		build_cup(play, age - 1);
	if (age >= LIVES_FROM && age % LIFE_TICKS == 0)
		pay_for_life(play, (age - LIVES_FROM) / LIFE_TICKS);
	if (age > CUP_PLACES && age % FIREWORK_TICKS == 0) {
		const int32_t x = random_between(&state->core.random, 40, GAME_FIELD - 40);
		const int32_t y = random_between(&state->core.random, 40, 150);

		effects_burst(&state->core.effects, BURST_STARS, x, y,
			      RAMP_RED + age / FIREWORK_TICKS % RAMP_PINK, 30);
	}
	if (age == BRICKS_ENDING_TICKS)
		close_game(play);
}

void
bricks_draw_ending(const struct bricks_state *state, const struct canvas *canvas)
{
	if (state->phase != STAGE_ENDING || state->phase_ticks < CUP_PLACES)
		return;
	title_draw(canvas, BRICKS_MIDDLE, 24 + fixed_wave(state->core.ticks, 90, 2),
		   TITLE(.scale = 2, .align = ALIGN_CENTRE, .top = RAMP_YELLOW,
			 .bottom = RAMP_ORANGE, .side = RAMP_RED, .depth = 3, .max_width = 200),
		   words("ALL CLEAR!"));
	text_wrap(
		canvas, BRICKS_MIDDLE, 150,
		STYLE(.align = ALIGN_CENTRE, .ramp = RAMP_TEAL, .outline = true, .max_width = 190),
		words("The last wall is down. The station is free!"));
}
