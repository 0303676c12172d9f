/* A frame, from far to near. */
#include <math.h>

#include "games/tunnel/art.h"
#include "gfx/text.h"
#include "gfx/picture.h"

#define IRIS_TICKS 16
#define PROMPT_ROWS 7
#define READY_TICKS 50
#define FLARE_ROWS 12
#define CALLED_STAGES 2
#define CALL_Y (TUNNEL_RUNNER_Y + 5) /* under his feet, where it hides nothing that is to come */

/* Ticks from the cut between a fall and the next try, or IRIS_TICKS if none is near. */
static int32_t
iris_opening(const struct tunnel_state *state)
{
	const struct tunnel_runner *runner = &state->runner;

	if (!core_playing(&state->core, 0))
		return IRIS_TICKS;
	if (runner->phase == RUNNER_FALLING &&
	    (state->core.seats[0].lives > 1 || core_in_grace(&state->core, 0)))
		return runner->phase_ticks;
	if (runner->phase == RUNNER_ARRIVING && state->falls > 0)
		return TUNNEL_RETURN_TICKS - runner->phase_ticks;
	return IRIS_TICKS;
}

static void
draw_iris(const struct canvas *canvas, int32_t opening)
{
	const int32_t whole =
		vector_length(canvas->bounds.width / 2, canvas->bounds.height / 2 + 80) + 8;

	shape_ring(canvas, TUNNEL_RUNNER_X, TUNNEL_RUNNER_Y - 24, whole,
		   whole - whole * opening * opening / (IRIS_TICKS * IRIS_TICKS), COLOUR_INK,
		   OPAQUE);
}

/* Ticks to the next takeoff on the route, if the runner is near it; else more than READY_TICKS. */
static int32_t
ticks_to_takeoff(const struct game_setup *setup, const struct tunnel_state *state)
{
	const struct tunnel_runner *runner = &state->runner;
	const int32_t first = fixed_floor(runner->z);

	for (int32_t number = first; number < first + PROMPT_ROWS; number++) {
		const struct tunnel_row *row = tunnel_row(&state->course, number);

		if (row->takeoff &&
		    int_abs(tunnel_offset(tunnel_route_x(row), runner->x)) < FIXED(4))
			return (tunnel_takeoff_z(&state->course, number) - runner->z) /
			       tunnel_runner_speed(setup, state);
	}
	return READY_TICKS + 1;
}

/* The first stages say when a jump is coming, early enough for a person to react. */
static void
draw_prompt(const struct canvas *canvas, const struct game_setup *setup,
	    const struct tunnel_state *state)
{
	if (state->core.level > CALLED_STAGES || state->runner.phase != RUNNER_RUNNING ||
	    state->runner.air_left)
		return;

	const int32_t ticks = ticks_to_takeoff(setup, state);
	const bool now = ticks <= TUNNEL_REACTION_TICKS;

	if (ticks <= READY_TICKS)
		title_draw(canvas, TUNNEL_RUNNER_X, CALL_Y,
			   TITLE(.scale = 2, .align = ALIGN_CENTRE,
				 .top = now ? RAMP_YELLOW : RAMP_STEEL,
				 .bottom = now ? RAMP_ORANGE : RAMP_STEEL, .side = RAMP_PURPLE,
				 .depth = 2),
			   now ? words("JUMP!") : words("READY"));
}

/* What a cell is worth stays beside the runner, where a fall is seen to take it away. */
static void
draw_worth(const struct canvas *canvas, const struct tunnel_state *state)
{
	if (tunnel_cell_worth(state) > 1 && state->runner.phase == RUNNER_RUNNING)
		text_print(canvas, TUNNEL_RUNNER_X + 26, TUNNEL_RUNNER_Y - 4,
			   STYLE(.ramp = RAMP_YELLOW, .outline = true), "x%d",
			   tunnel_cell_worth(state));
}

static void
ask_stage(const void *subject)
{
	const int32_t stage = (int32_t)((const struct tunnel_stage *)subject - tunnel_stage(1));

	tunnel_texture(stage, 0);
	tunnel_ask_sky(stage);
	for (int32_t i = 0; i < 3 * POSE_TUMBLE; i++)
		tunnel_fox(i / 3, i % 3 - 1);
	for (int32_t i = 0; i < FOX_TUMBLES; i++)
		tunnel_fox(POSE_TUMBLE, i * (FOX_ROLLS / FOX_TUMBLES));
	for (int32_t surface = TUNNEL_STAGES; surface < SURFACES; surface++)
		tunnel_texture(surface, 0);
}

void
tunnel_draw_with_ghost(const struct game_setup *setup, const void *memory, const void *ghost,
		       const struct canvas *canvas)
{
	const struct tunnel_state *state = memory;
	const struct tunnel_view view = tunnel_view(state);
	const int32_t nearest = (int32_t)floorf(view.z), runner_row = fixed_floor(state->runner.z);
	const int32_t opening = iris_opening(state), ghost_row = tunnel_ghost_row(&view, ghost);

	tunnel_draw_sky(canvas, &view);
	for (int32_t row = nearest + (int32_t)TUNNEL_FAR; row >= nearest; row--) {
		tunnel_draw_tiles(canvas, &view, row);
		if (row == nearest + FLARE_ROWS && state->runner.phase != RUNNER_HOME)
			tunnel_draw_flare(canvas, &view);
		tunnel_draw_fittings(canvas, &view, row);
		if (row == ghost_row)
			tunnel_draw_ghost(canvas, &view, ghost);
		/* Falling, he drops behind the rows that he has crossed. */
		if (row == (state->runner.phase == RUNNER_FALLING ? runner_row - 1 : nearest))
			tunnel_draw_runner(canvas, &view);
	}
	tunnel_draw_motes(canvas, &view);
	draw_worth(canvas, state);
	draw_prompt(canvas, setup, state);
	if (opening < IRIS_TICKS)
		draw_iris(canvas, opening);
	/* While the runner leaves a stage, the pictures to paint are the next one's. */
	picture_paint_ahead(ask_stage,
			    tunnel_stage(view.stage + 1 + (state->runner.phase == RUNNER_LEAVING)));
}

void
tunnel_draw(const struct game_setup *setup, const void *memory, const struct canvas *canvas)
{
	tunnel_draw_with_ghost(setup, memory, nullptr, canvas);
}
