/* Running, turning and jumping, and what each kind of tile does to the runner. */
#include "games/tunnel/tunnel.h"

#define FASTEST_SPIN (FIXED_ONE / 2) /* lanes a tick: no hole is skipped */
#define JUMP_WISH_TICKS 6
#define FRAME_TICKS 4
#define STRIDE_TICKS (FRAME_TICKS * TUNNEL_RUN_FRAMES / 2)
#define CRACK_EVERY 7
#define RUSH_STEP 12
#define FLYING_HEIGHT 44

int32_t
tunnel_runner_speed(const struct game_setup *setup, const struct tunnel_state *state)
{
	const int32_t speed = tunnel_speed(setup, state->core.level, fixed_floor(state->runner.z));

	return state->runner.boost_left ? tunnel_boosted(speed) : speed;
}

int32_t
tunnel_runner_height(const struct tunnel_runner *runner)
{
	const int32_t ticks = runner->air_ticks, left = runner->air_left;

	if (runner->phase == RUNNER_HOME)
		return FLYING_HEIGHT;
	if (runner->phase == RUNNER_ARRIVING || runner->phase == RUNNER_LEAVING) {
		const int32_t from_floor = runner->phase == RUNNER_ARRIVING
						   ? runner->phase_ticks
						   : TUNNEL_LEAVE_TICKS - runner->phase_ticks;
		const int32_t low = int_max(0, FLYING_HEIGHT - from_floor);

		return FLYING_HEIGHT - low * low / FLYING_HEIGHT;
	}
	/* A jump's height in pixels equals its length in ticks. */
	return left ? 4 * left * (ticks - left) / ticks : 0;
}

enum tunnel_pose
tunnel_runner_pose(const struct tunnel_state *state)
{
	const struct tunnel_runner *runner = &state->runner;

	if (runner->phase == RUNNER_FALLING)
		return POSE_TUMBLE;
	if (runner->phase != RUNNER_RUNNING)
		return runner->phase == RUNNER_ARRIVING && runner->phase_ticks < STRIDE_TICKS
			       ? POSE_DROP
			       : POSE_FLY;
	if (runner->air_left)
		return runner->air_left > runner->air_ticks / 3 ? POSE_JUMP : POSE_DROP;
	return (state->core.ticks - state->landed_at) / FRAME_TICKS % TUNNEL_RUN_FRAMES;
}

static enum tunnel_tile
tile_underfoot(const struct tunnel_play *play, int32_t ticks_ahead)
{
	const struct tunnel_state *state = play->state;
	const int32_t z = state->runner.z + ticks_ahead * tunnel_runner_speed(play->setup, state);
	const struct tunnel_runner *runner = &state->runner;
	const uint8_t *heel = tunnel_row(&state->course, fixed_floor(z - TUNNEL_FOOT_HEEL))->tiles;
	const uint8_t *toe = tunnel_row(&state->course, fixed_floor(z + TUNNEL_FOOT_TOE))->tiles;
	const int32_t left = tunnel_lane(fixed_floor(runner->x - TUNNEL_FOOT_SIDE));
	const int32_t right = tunnel_lane(fixed_floor(runner->x + TUNNEL_FOOT_SIDE));

	return int_max(int_max(heel[left], heel[right]), int_max(toe[left], toe[right]));
}

static void
burst_at_feet(struct tunnel_state *state, enum burst_kind kind, enum ramp ramp, int32_t radius)
{
	effects_burst(&state->core.effects, kind, TUNNEL_RUNNER_X, TUNNEL_RUNNER_Y, ramp, radius);
}

static void
take_off(const struct tunnel_play *play, int32_t ticks, enum tunnel_sound sound)
{
	struct tunnel_runner *runner = &play->state->runner;

	runner->air_ticks = runner->air_left = (uint8_t)ticks;
	runner->jump_wish = 0;
	runner->strain = 0;
	runner->past_edge = 0;
	sound_play(play->sounds, sound);
}

static void
fall(const struct tunnel_play *play)
{
	struct tunnel_state *state = play->state;

	state->runner.phase = RUNNER_FALLING;
	state->runner.phase_ticks = TUNNEL_FALL_TICKS;
	state->runner.boost_left = 0;
	effects_shake(&state->core.effects, 4);
	effects_hit_stop(&state->core.effects, 5);
	sound_play(play->sounds, TUNNEL_SOUND_FALL);
}

static void
feel_tile(const struct tunnel_play *play, enum tunnel_tile tile)
{
	struct tunnel_state *state = play->state;
	struct tunnel_runner *runner = &state->runner;

	runner->strain = tile == TILE_CRUMBLING ? runner->strain + 1 : 0;
	if (runner->strain % CRACK_EVERY == 1) {
		burst_at_feet(state, BURST_DEBRIS, RAMP_STEEL, 22);
		effects_shake(&state->core.effects, 1);
		sound_play_at(play->sounds, TUNNEL_SOUND_CRACK, TUNNEL_RUNNER_X,
			      runner->strain / 4);
	}
	if (tile == TILE_BOOST) {
		if (runner->boost_left < TUNNEL_BOOST_TICKS - 1) {
			burst_at_feet(state, BURST_SPARKS, RAMP_YELLOW, 40);
			sound_play(play->sounds, TUNNEL_SOUND_BOOST);
		}
		runner->boost_left = TUNNEL_BOOST_TICKS;
	}
}

/*
 * Just past an edge he may still jump, or turn back onto a tile beside the hole. Running on to the
 * far side does not save him, and nor is there any grace for a landing in a hole.
 */
static bool
has_dropped(const struct tunnel_play *play, enum tunnel_tile tile, bool landing)
{
	struct tunnel_runner *runner = &play->state->runner;
	const int32_t past_edge = runner->past_edge;

	runner->past_edge = tile == TILE_HOLE ? past_edge + 1 : 0;
	if (tile == TILE_HOLE)
		return landing || runner->past_edge > TUNNEL_LATE_TICKS;
	return past_edge > 0 && tile_underfoot(play, -past_edge) == TILE_HOLE;
}

static void
stand(const struct tunnel_play *play, bool wants_jump, bool landing)
{
	struct tunnel_state *state = play->state;
	struct tunnel_runner *runner = &state->runner;
	const enum tunnel_tile tile = tile_underfoot(play, 0);
	const uint32_t ticks_down = state->core.ticks - state->landed_at;

	if (runner->boost_left)
		runner->boost_left--;
	feel_tile(play, tile);
	if (has_dropped(play, tile, landing) || runner->strain > TUNNEL_CRUMBLE_TICKS) {
		fall(play);
		return;
	}
	state->course.rows[fixed_floor(runner->z)].trodden |=
		(uint16_t)(1 << fixed_floor(runner->x));
	if (ticks_down % STRIDE_TICKS == 0)
		sound_play(play->sounds, ticks_down ? TUNNEL_SOUND_STEP : TUNNEL_SOUND_LAND);
	if (tile == TILE_SPRING) {
		burst_at_feet(state, BURST_RING, RAMP_GREEN, 30);
		take_off(play, TUNNEL_SPRING_TICKS, TUNNEL_SOUND_SPRING);
	} else if (wants_jump) {
		take_off(play, tunnel_stage(state->core.level)->jump_ticks, TUNNEL_SOUND_JUMP);
	}
}

/* A spinner turns the tunnel by its counts however fast they come, and more lazily on ice. */
static int32_t
follow_spinner(struct tunnel_runner *runner, int32_t counts, int32_t grip_ticks)
{
	runner->spin = int_clamp(runner->spin + counts * (FIXED_ONE / TUNNEL_SPIN_COUNTS),
				 -TUNNEL_ROUND / 2, TUNNEL_ROUND / 2);

	const int32_t step = int_clamp(2 * runner->spin / grip_ticks, -FASTEST_SPIN, FASTEST_SPIN);

	runner->spin -= step;
	return step;
}

/* Returns whether he comes down now. A jump that is just short hangs on until the far side. */
static bool
fly(const struct tunnel_play *play)
{
	struct tunnel_runner *runner = &play->state->runner;

	if (runner->air_left == 1 && tile_underfoot(play, 0) == TILE_HOLE &&
	    tile_underfoot(play, TUNNEL_SHORT_TICKS) != TILE_HOLE)
		return false;
	return runner->air_left && --runner->air_left == 0;
}

void
tunnel_runner_tick(const struct tunnel_play *play, const struct game_input *input)
{
	struct tunnel_state *state = play->state;
	struct tunnel_runner *runner = &state->runner;
	const int32_t grip_ticks = tunnel_stage(state->core.level)->grip_ticks;
	const int32_t spun = follow_spinner(runner, input->motion_x, grip_ticks);

	runner->turning =
		int_approach(runner->turning, input_x(input) * TUNNEL_TURN_SPEED / STICK_MAX,
			     TUNNEL_TURN_SPEED / grip_ticks);
	runner->x = (runner->x + runner->turning + spun) & (TUNNEL_ROUND - 1);
	runner->z += tunnel_runner_speed(play->setup, state);
	runner->rush = (uint8_t)int_approach(runner->rush, runner->boost_left ? 255 : 0, RUSH_STEP);
	if (runner->jump_wish)
		runner->jump_wish--;
	if (state->core.seats[0].pressed & TUNNEL_JUMP_BUTTONS)
		runner->jump_wish = JUMP_WISH_TICKS;

	const bool landing = fly(play);

	if (landing) {
		state->landed_at = state->core.ticks;
		/* A boost lasts one jump, so that the length of the next is never in doubt. */
		runner->boost_left = 0;
	}
	if (!runner->air_left && runner->z < FIXED(state->course.length))
		stand(play, runner->jump_wish || (input->buttons & TUNNEL_JUMP_BUTTONS), landing);
}
