/* A run from gate to gate: arriving, scoring rows and cells, falling, and the next stage. */
#include "games/tunnel/tunnel.h"

#define WARP_GAIN FIXED_RATIO(1, 260) /* rows a tick, each tick, in flight */
#define CELL_REACH FIXED_RATIO(4, 5)
#define CELL_LOW 24 /* pixels: the runner passes over cells on the floor from this height */
#define CHAIN_TICKS 45
#define ASIDE_Y 32 /* for pop-ups: clear of the far end, where the player is looking */

static void
arrive(const struct tunnel_play *play, int32_t ticks)
{
	struct tunnel_state *state = play->state;

	state->runner = (struct tunnel_runner){
		.x = tunnel_route_x(&state->course.rows[state->gate_row]),
		.phase = RUNNER_ARRIVING,
		.phase_ticks = (uint8_t)ticks,
	};
	for (int32_t row = 0; row < state->course.length; row++)
		state->course.rows[row].trodden = 0;
	sound_play(play->sounds, TUNNEL_SOUND_ARRIVE);
}

/* Slows to running speed just as the runner touches down. */
static void
place_arrival(const struct tunnel_play *play)
{
	struct tunnel_state *state = play->state;
	const int32_t ticks = state->runner.phase_ticks;

	state->runner.z = FIXED(state->gate_row) + FIXED_ONE / 2 -
			  ticks * tunnel_speed(play->setup, state->core.level, state->gate_row) -
			  ticks * ticks * WARP_GAIN / 2;
}

void
tunnel_run_begin_stage(const struct tunnel_play *play)
{
	struct tunnel_state *state = play->state;
	struct game_core *core = &state->core;
	const struct tunnel_stage *stage = tunnel_stage(core->level);

	tunnel_course_build(&state->course, play->setup, core->level);
	state->gate_row = state->furthest_row = state->falls = 0;
	if (core->tune != stage->tune)
		state->tune_began = core->ticks;
	core->tune = (uint8_t)stage->tune;
	arrive(play, TUNNEL_ARRIVE_TICKS);
	place_arrival(play);
	if (core->level > TUNNEL_STAGES)
		effects_banner(&core->effects, TUNNEL_ARRIVE_TICKS,
			       PHRASE(TUNNEL_SAY_STAGE, core->level),
			       PHRASE(TUNNEL_SAY_LAP, 1 + (core->level - 1) / TUNNEL_STAGES,
				      TUNNEL_LAST_LEVEL / TUNNEL_STAGES));
	else
		effects_banner(&core->effects, TUNNEL_ARRIVE_TICKS,
			       PHRASE(TUNNEL_SAY_STAGE, core->level),
			       PHRASE(TUNNEL_SAY_ADVICE, core->level));
}

static void
score_cell(const struct tunnel_play *play)
{
	struct tunnel_state *state = play->state;
	const int32_t worth = tunnel_cell_worth(state);

	core_score(&state->core, 0, worth * TUNNEL_CELL_POINTS);
	state->streak++;
	if (tunnel_cell_worth(state) == worth)
		return;
	effects_popup(&state->core.effects, TUNNEL_RUNNER_X - 64, TUNNEL_RUNNER_Y - 40, RAMP_ORANGE,
		      PHRASE(TUNNEL_SAY_WORTH, worth + 1));
	sound_play_at(play->sounds, TUNNEL_SOUND_WORTH, TUNNEL_RUNNER_X, 2 * worth);
}

static void
take_cell(const struct tunnel_play *play, int32_t height)
{
	static const int32_t scale[] = { 0, 2, 4, 7, 9, 12 };
	struct tunnel_state *state = play->state;
	struct game_core *core = &state->core;
	const int32_t y = TUNNEL_RUNNER_Y - 30 - height;

	state->cell_chain = core->ticks - state->cell_taken_at < CHAIN_TICKS
				    ? (state->cell_chain + 1) % COUNT_OF(scale)
				    : 0;
	state->cell_taken_at = core->ticks;
	score_cell(play);
	effects_burst(&core->effects, BURST_STARS, TUNNEL_RUNNER_X, y, RAMP_YELLOW, 26);
	sound_play_at(play->sounds, TUNNEL_SOUND_CELL, TUNNEL_RUNNER_X, scale[state->cell_chain]);
	if (++state->cells < TUNNEL_CELLS_FOR_LIFE)
		return;
	state->cells = 0;
	core_gain_life(core, 0);
	effects_popup(&core->effects, TUNNEL_RUNNER_X, ASIDE_Y, RAMP_GREEN,
		      PHRASE(TUNNEL_SAY_EXTRA_LIFE));
	sound_play(play->sounds, TUNNEL_SOUND_LIFE);
}

static void
reach_for_cells(const struct tunnel_play *play, struct tunnel_row *row)
{
	const struct tunnel_runner *runner = &play->state->runner;
	const int32_t height = tunnel_runner_height(runner);

	if (row->cells_aloft ? !runner->air_left : height >= CELL_LOW)
		return;
	for (int32_t side = -1; side <= 1; side++) {
		const int32_t lane = tunnel_lane(fixed_floor(runner->x) + side);

		if ((row->cells >> lane & 1) &&
		    int_abs(tunnel_offset(FIXED(lane) + FIXED_ONE / 2, runner->x)) < CELL_REACH) {
			row->cells &= (uint16_t)~(1 << lane);
			take_cell(play, height);
		}
	}
}

static void
win_stage(const struct tunnel_play *play)
{
	struct tunnel_state *state = play->state;
	struct game_core *core = &state->core;
	const int32_t shares = int_min(core->level, TUNNEL_STAGES) * (state->falls ? 1 : 2);

	core_score(core, 0, shares * TUNNEL_STAGE_POINTS);
	effects_banner(&core->effects, TUNNEL_LEAVE_TICKS - 4,
		       core->level % TUNNEL_STAGES == 0 ? PHRASE(TUNNEL_SAY_LAP_CLEAR)
							: PHRASE(TUNNEL_SAY_STAGE_CLEAR),
		       state->falls ? NO_PHRASE : PHRASE(TUNNEL_SAY_NO_FALLS));
	effects_popup(&core->effects, TUNNEL_RUNNER_X + 56, TUNNEL_RUNNER_Y - 50, RAMP_YELLOW,
		      PHRASE(TUNNEL_SAY_BONUS, shares * TUNNEL_STAGE_POINTS));
	sound_play(play->sounds, TUNNEL_SOUND_CLEAR);
	state->runner.phase = RUNNER_LEAVING;
	state->runner.phase_ticks = TUNNEL_LEAVE_TICKS;
}

/* Rows score once, however often a fall makes the runner cross them. */
static void
make_progress(const struct tunnel_play *play)
{
	struct tunnel_state *state = play->state;
	const int32_t last = state->course.length - 1;
	const int32_t row = int_min(fixed_floor(state->runner.z), last);

	if (state->course.rows[row].cells)
		reach_for_cells(play, &state->course.rows[row]);
	if (row > state->furthest_row) {
		core_score(&state->core, 0, (row - state->furthest_row) * TUNNEL_ROW_POINTS);
		state->furthest_row = row;
	}
	if (state->course.rows[row].gate && row > state->gate_row) {
		state->gate_row = row;
		sound_play(play->sounds, TUNNEL_SOUND_GATE);
		if (row < last - 2 * TUNNEL_SOLID_ROWS)
			effects_popup(&state->core.effects, TUNNEL_RUNNER_X, ASIDE_Y, RAMP_TEAL,
				      PHRASE(TUNNEL_SAY_CHECKPOINT));
	}
	if (row == last && !state->runner.air_left)
		win_stage(play);
}

static void
tick_falling(const struct tunnel_play *play)
{
	struct tunnel_state *state = play->state;
	struct tunnel_runner *runner = &state->runner;

	runner->turning = runner->turning * 3 / 4;
	runner->rush = (uint8_t)(runner->rush * 7 / 8);
	if (--runner->phase_ticks > 0)
		return;
	state->falls++;
	state->streak = 0;
	if (!core_mistake(&state->core, 0))
		return;
	arrive(play, TUNNEL_RETURN_TICKS);
	place_arrival(play);
	if (!core_in_grace(&state->core, 0))
		core_end_turn(&state->core);
}

static void
tick_leaving(const struct tunnel_play *play)
{
	struct tunnel_state *state = play->state;
	struct tunnel_runner *runner = &state->runner;

	runner->turning = runner->turning * 7 / 8;
	runner->z += tunnel_runner_speed(play->setup, state) +
		     (TUNNEL_LEAVE_TICKS - runner->phase_ticks) * WARP_GAIN;
	if (--runner->phase_ticks > 0)
		return;
	if (state->core.level >= TUNNEL_LAST_LEVEL) {
		tunnel_ending_begin(play);
		return;
	}
	state->core.level++;
	tunnel_run_begin_stage(play);
}

void
tunnel_run_tick(const struct tunnel_play *play, const struct game_input *input)
{
	struct tunnel_state *state = play->state;
	struct tunnel_runner *runner = &state->runner;

	switch (runner->phase) {
	case RUNNER_ARRIVING:
		if (--runner->phase_ticks == 0) {
			runner->phase = RUNNER_RUNNING;
			state->landed_at = state->core.ticks;
		}
		place_arrival(play);
		break;
	case RUNNER_RUNNING:
		tunnel_runner_tick(play, input);
		if (runner->phase == RUNNER_RUNNING)
			make_progress(play);
		break;
	case RUNNER_FALLING:
		tick_falling(play);
		break;
	case RUNNER_HOME:
		tunnel_ending_tick(play);
		break;
	default:
		tick_leaving(play);
	}
}
