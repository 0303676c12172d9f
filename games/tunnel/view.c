/* Each stage's colours, and the camera that rolls the grid into a tunnel. */
#include <math.h>

#include "games/tunnel/art.h"

#define DISTANCE 4.0f
#define BOOSTED_DISTANCE 2.9f
#define ABOVE_AXIS 24.0f
#define FOLLOW_JUMP 0.3f
#define WAVE_ROWS 20.0f
#define HOME_STAGE 0 /* the ending has its sky and its planet */

/* clang-format off */
static const struct tunnel_look looks[TUNNEL_STAGES] = {
	{ RAMP_BLUE,   RAMP_PURPLE, RAMP_TEAL,   RAMP_TEAL,   RAMP_PURPLE, RAMP_PINK,   PLANET_CLOUDED, RAMP_BLUE,   -1, 3, false },
	{ RAMP_GREEN,  RAMP_TEAL,   RAMP_YELLOW, RAMP_GREEN,  RAMP_BLUE,   RAMP_PURPLE, PLANET_RINGED,  RAMP_ORANGE,  1, 5, false },
	{ RAMP_EARTH,  RAMP_ORANGE, RAMP_TEAL,   RAMP_YELLOW, RAMP_TEAL,   RAMP_BLUE,   PLANET_BANDED,  RAMP_TEAL,   -1, 4, false },
	{ RAMP_PURPLE, RAMP_PINK,   RAMP_TEAL,   RAMP_PINK,   RAMP_BLUE,   RAMP_TEAL,   PLANET_RINGED,  RAMP_GREEN,  -1, 9, false },
	{ RAMP_ORANGE, RAMP_RED,    RAMP_YELLOW, RAMP_YELLOW, RAMP_PURPLE, RAMP_RED,    PLANET_SUN,     RAMP_ORANGE,  1, 3, false },
	{ RAMP_PINK,   RAMP_RED,    RAMP_YELLOW, RAMP_YELLOW,   RAMP_TEAL,   RAMP_GREEN,  PLANET_BANDED,  RAMP_PURPLE,  1, 7, false },
	{ RAMP_TEAL,   RAMP_BLUE,   RAMP_TEAL,   RAMP_BLUE,   RAMP_BLUE,   RAMP_GREEN,  PLANET_RINGED,  RAMP_BLUE,   -1, 6, false },
	{ RAMP_STEEL,  RAMP_EARTH,  RAMP_ORANGE, RAMP_PURPLE, RAMP_BLUE,   RAMP_PINK,   PLANET_ROCKY,   RAMP_EARTH,   1, 4, false },
	{ RAMP_RED,    RAMP_ORANGE, RAMP_YELLOW, RAMP_ORANGE, RAMP_PURPLE, RAMP_RED,    PLANET_ROCKY,   RAMP_RED,    -1, 7, false },
	{ RAMP_PURPLE, RAMP_PINK,   RAMP_YELLOW, RAMP_PURPLE, RAMP_PURPLE, RAMP_ORANGE, PLANET_ECLIPSE, RAMP_ORANGE,  1, 9, true },
};
/* clang-format on */

const struct tunnel_look *
tunnel_look(int32_t stage)
{
	return &looks[stage];
}

static float
warp(const struct tunnel_state *state)
{
	const struct tunnel_runner *runner = &state->runner;

	if (runner->phase == RUNNER_LEAVING)
		return 1 - (float)runner->phase_ticks / TUNNEL_LEAVE_TICKS;
	if (runner->phase == RUNNER_HOME)
		return fmaxf(1 - (float)state->ending_ticks / TUNNEL_ARRIVE_TICKS, 0.3f);
	if (runner->phase == RUNNER_ARRIVING && state->falls == 0)
		return (float)runner->phase_ticks / TUNNEL_ARRIVE_TICKS;
	return 0;
}

/* The runner's place across the lanes is always straight down. */
static void
roll_up(struct tunnel_view *view, float x)
{
	const float reach = TUNNEL_RADIUS / cosf(TUNNEL_TAU / TUNNEL_LANES / 2);

	for (int32_t lane = 0; lane < TUNNEL_LANES; lane++) {
		const float angle = ((float)lane - x) * TUNNEL_TAU / TUNNEL_LANES;

		view->edges[lane] =
			(struct tunnel_spot){ reach * sinf(angle), reach * cosf(angle) };
	}
}

struct tunnel_view
tunnel_view(const struct tunnel_state *state)
{
	const struct tunnel_runner *runner = &state->runner;
	const int32_t stage =
		runner->phase == RUNNER_HOME ? HOME_STAGE : tunnel_stage_index(state->core.level);
	const float rush = (float)runner->rush / 255, z = (float)runner->z / FIXED_ONE;
	const float beat_ticks =
		(float)tunnel_tunes[state->core.tune - 1].step_ms * 4 * GAME_HZ / 1000;
	struct tunnel_view view = {
		.state = state,
		.look = &looks[stage],
		.stage = stage,
		.distance = DISTANCE + (BOOSTED_DISTANCE - DISTANCE) * rush * rush * (3 - 2 * rush),
		.axis_y = ABOVE_AXIS + FOLLOW_JUMP * (float)tunnel_runner_height(runner),
		.centre = { TUNNEL_RUNNER_X, TUNNEL_RUNNER_Y - TUNNEL_RADIUS - ABOVE_AXIS },
		.beats = (float)(state->core.ticks - state->tune_began) / beat_ticks,
		.warp = warp(state),
		.haze = colour_mix(palette_shade(looks[stage].haze, 2),
				   palette_shade(looks[stage].haze, 3), OPAQUE / 2),
	};
	const float winding = (float)view.look->bend * 0.07f * (1 - view.warp);

	view.z = z - view.distance;
	view.bend = (struct tunnel_spot){ winding * sinf(z * 0.061f),
					  winding * 0.4f * (sinf(z * 0.043f + 2) - 0.5f) };
	roll_up(&view, (float)runner->x / FIXED_ONE);
	return view;
}

int32_t
tunnel_view_haze(const struct tunnel_view *view, float z)
{
	const float depth = (z - view->distance - 1) / (TUNNEL_FAR - view->distance - 2);

	return int_clamp((int32_t)(depth * (1.5f - 0.5f * depth) * OPAQUE), 0, OPAQUE);
}

float
tunnel_view_pulse(const struct tunnel_view *view, float z)
{
	const float phase = view->beats - (z - view->distance) / WAVE_ROWS;
	const float wave = 0.5f + 0.5f * cosf(phase * TUNNEL_TAU);

	return wave * wave;
}
