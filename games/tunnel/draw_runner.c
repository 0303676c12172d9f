/* The runner in the scene: his shadow, his jets, the dust of a landing, and his fall. */
#include "games/tunnel/art.h"

#define SQUASH_TICKS 6
#define DUST_TICKS 14
#define JET_HEIGHT 19
#define SINK 1 /* pixels for each tick past an edge */

static void
draw_fall(const struct canvas *canvas, const struct tunnel_runner *runner)
{
	const int32_t age = TUNNEL_FALL_TICKS - runner->phase_ticks;
	const int32_t side = FOX_SIDE * 20 / (20 + age) * int_min(runner->phase_ticks, 16) / 16;
	const int32_t y = TUNNEL_RUNNER_Y - 26 + 26 * age / (8 + age);

	if (side > 0)
		canvas_stamp_scaled(canvas,
				    tunnel_fox(POSE_TUMBLE, age / 3 * (FOX_ROLLS / FOX_TUMBLES)),
				    RECT(TUNNEL_RUNNER_X - side / 2, y - side / 2, side, side));
}

/* It shows where he will come down, so it lies only on a tile. */
static void
draw_shadow(const struct canvas *canvas, const struct tunnel_state *state, int32_t floor,
	    int32_t height)
{
	const struct tunnel_row *row = tunnel_row(&state->course, fixed_floor(state->runner.z));
	const int32_t radius = 15 - height / 9;

	if (row->tiles[fixed_floor(state->runner.x)] == TILE_HOLE)
		return;
	shape_ellipse(canvas, TUNNEL_RUNNER_X, floor, radius, radius / 3, COLOUR_INK, 100);
	shape_ellipse(canvas, TUNNEL_RUNNER_X, floor, radius - 4, radius / 3 - 1, COLOUR_INK, 120);
}

static void
draw_dust(const struct canvas *canvas, int32_t floor, int32_t age)
{
	for (int32_t i = 0; i < 6; i++) {
		const int32_t out = (8 + age * (2 + i / 2) / 2) * (i % 2 ? 1 : -1);

		shape_ellipse(canvas, TUNNEL_RUNNER_X + out, floor + age * (2 - i / 2) / 2,
			      2 + age / 4, 1 + age / 5, COLOUR_WHITE, (DUST_TICKS - age) * 12);
	}
}

/* The flames point at the camera, so they swell as they go. */
static void
draw_flames(const struct canvas *canvas, int32_t feet, int32_t length, int32_t roll, uint32_t ticks)
{
	shape_glow(canvas, TUNNEL_RUNNER_X, feet - JET_HEIGHT + length / 2, 8 + length / 2,
		   palette_shade(RAMP_TEAL, 3), 110);
	for (int32_t layer = 0; layer < 3; layer++) {
		for (int32_t side = -1; side <= 1; side += 2) {
			const int32_t flicker =
				(int32_t)(picture_hash(side, (int32_t)(ticks / 2), 0) % 4);
			const int32_t half = (length + flicker) * (4 - layer) / 8;

			shape_ellipse(canvas, TUNNEL_RUNNER_X + side * 4 - 2 * roll,
				      feet - JET_HEIGHT + half, 3 - layer, half,
				      layer ? palette_shade(RAMP_TEAL, 1 + 2 * layer)
					    : palette_shade(RAMP_BLUE, 2),
				      layer ? OPAQUE : 170);
		}
	}
}

static int32_t
flame_length(const struct tunnel_runner *runner, enum tunnel_pose pose)
{
	if (pose == POSE_FLY)
		return 26;
	return int_max(runner->rush / 10,
		       pose == POSE_JUMP ? 2 * runner->air_left - runner->air_ticks - 16 : 0) *
	       3 / 4;
}

void
tunnel_draw_runner(const struct canvas *canvas, const struct tunnel_view *view)
{
	const struct tunnel_state *state = view->state;
	const struct tunnel_runner *runner = &state->runner;
	const enum tunnel_pose pose = tunnel_runner_pose(state);

	if (pose == POSE_TUMBLE) {
		draw_fall(canvas, runner);
		return;
	}

	const int32_t floor = (int32_t)(view->centre.y + view->axis_y + TUNNEL_RADIUS);
	const int32_t height = tunnel_runner_height(runner),
		      feet = floor - height + SINK * runner->past_edge;
	const int32_t turning =
		int_clamp(runner->turning + runner->spin, -TUNNEL_TURN_SPEED, TUNNEL_TURN_SPEED);
	const int32_t roll = turning * 3 / (2 * TUNNEL_TURN_SPEED + 1);
	const uint32_t ticks_down = state->core.ticks - state->landed_at;
	const int32_t age =
		pose < POSE_JUMP && ticks_down < DUST_TICKS ? (int32_t)ticks_down : DUST_TICKS;
	const int32_t squash = 2 * int_max(SQUASH_TICKS - age, 0),
		      flame = flame_length(runner, pose);

	draw_shadow(canvas, state, floor, height);
	if (age < DUST_TICKS)
		draw_dust(canvas, floor, age);
	canvas_stamp_scaled(canvas, tunnel_fox(pose, roll),
			    RECT(TUNNEL_RUNNER_X - (FOX_SIDE + squash) / 2,
				 feet - FOX_FEET + squash, FOX_SIDE + squash, FOX_SIDE - squash));
	if (flame > 2)
		draw_flames(canvas, feet, flame, roll, state->core.ticks);
}
