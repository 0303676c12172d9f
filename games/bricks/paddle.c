/* A seat's paddle: steering by any control, its powers, and its wreck after a miss. */
#include "games/bricks/bricks.h"

#define STICK_SPEED FIXED_RATIO(9, 2)
#define STICK_RUN_UP 5 /* ticks to full speed, so that a tap nudges */
/* Less than half a paddle, so that a ball is pushed by the side that it met. */
#define TOP_SPEED FIXED(11)
#define WIDE_GAIN FIXED(9)
#define SCORCH_LOSS FIXED(5)
#define PARTNER_SPACING 45
#define BREATHER_TICKS SECONDS(5)
#define WELCOME_TICKS (GAME_GRACE_TICKS + SECONDS(5)) /* for which a credit's paddle is wide */
#define EXIT_BONUS 3000

static int32_t
wanted_half_width(const struct game_setup *setup, const struct bricks_paddle *paddle)
{
	static const int32_t plain[] = { FIXED(21), FIXED(18), FIXED(16) };

	return plain[setup->options[OPTION_DIFFICULTY]] + (paddle->wide_ticks ? WIDE_GAIN : 0) -
	       (paddle->scorched_ticks ? SCORCH_LOSS : 0);
}

void
bricks_paddle_launch(const struct bricks_play *play, int32_t seat)
{
	struct bricks_state *state = play->state;
	struct bricks_paddle *paddle = &state->paddles[seat];
	const int32_t aside = core_player_count(&state->core) > 1 ? PARTNER_SPACING : 0;
	const int32_t x = FIXED(BRICKS_MIDDLE + (seat == 0 ? -aside : aside));

	*paddle = (struct bricks_paddle){ .x = x,
					  .target_x = x,
					  .lives_earned = paddle->lives_earned };
	paddle->half_width = wanted_half_width(play->setup, paddle);
	bricks_balls_remove(state, seat);
	if (state->phase == STAGE_PLAYING)
		bricks_ball_serve(state, seat);
	bricks_burst(state, BURST_RING, x, FIXED(BRICKS_PADDLE_Y), palette_seat_ramp(seat), 22);
}

void
bricks_paddle_welcome(const struct bricks_play *play, int32_t seat)
{
	struct bricks_paddle *paddle = &play->state->paddles[seat];

	paddle->lives_earned = 0;
	bricks_paddle_launch(play, seat);
}

int32_t
bricks_paddle_at(const struct bricks_state *state, int32_t x, int32_t y, int32_t radius)
{
	int32_t found = -1, nearest = INT32_MAX;

	if (y + radius <= FIXED(BRICKS_PADDLE_TOP) || y - radius >= FIXED(BRICKS_PADDLE_BOTTOM))
		return -1;
	for (int32_t seat = 0; seat < BRICKS_SEATS; seat++) {
		const int32_t distance = int_abs(x - state->paddles[seat].x);

		if (bricks_paddle_in_play(state, seat) && distance < nearest &&
		    distance < state->paddles[seat].half_width + radius) {
			found = seat;
			nearest = distance;
		}
	}
	return found;
}

void
bricks_paddle_wreck(const struct bricks_play *play, int32_t seat)
{
	struct bricks_state *state = play->state;
	struct bricks_paddle *paddle = &state->paddles[seat];

	paddle->wreck_ticks = BRICKS_WRECK_TICKS;
	state->core.seats[seat].bar = 0;
	bricks_burst(state, BURST_EXPLOSION, paddle->x, FIXED(BRICKS_PADDLE_Y), RAMP_ORANGE, 24);
	bricks_burst(state, BURST_DEBRIS, paddle->x, FIXED(BRICKS_PADDLE_Y),
		     palette_seat_ramp(seat), 30);
	effects_shake(&state->core.effects, 5);
	effects_hit_stop(&state->core.effects, 5);
	bricks_sound(play, BRICKS_SOUND_WRECK, paddle->x, 0);
}

static void
tick_wreck(const struct bricks_play *play, int32_t seat)
{
	struct bricks_state *state = play->state;

	if (--state->paddles[seat].wreck_ticks > 0 || !core_lose_life(&state->core, seat))
		return;
	bricks_paddle_launch(play, seat);
	state->slow_ticks = (uint16_t)int_max(state->slow_ticks, BREATHER_TICKS);
	bricks_sound(play, BRICKS_SOUND_READY, state->paddles[seat].x, 0);
}

static int32_t
stick_step(struct bricks_paddle *paddle, const struct game_input *input)
{
	const int32_t push = input_x(input), way = int_sign(push);
	const int32_t run = paddle->run * way > 0 ? paddle->run + way : way;

	paddle->run = (int8_t)int_clamp(run, -STICK_RUN_UP, STICK_RUN_UP);
	return STICK_SPEED * push / STICK_MAX * int_abs(paddle->run) / STICK_RUN_UP;
}

/* Every control moves the target, so a spinner's counts are not lost to the paddle's top speed. */
static void
steer(struct bricks_paddle *paddle, const struct game_input *input)
{
	const int32_t left = FIXED(BRICKS_LEFT) + paddle->half_width;
	const int32_t right = FIXED(BRICKS_RIGHT) - paddle->half_width;
	int32_t target = paddle->target_x + stick_step(paddle, input) +
			 FIXED(int_clamp(input->motion_x, -GAME_FIELD, GAME_FIELD));

	if (input->buttons & BUTTON_POINTER)
		target = FIXED(int_clamp(input->pointer_x, 0, GAME_FIELD));
	paddle->target_x = int_clamp(target, left, right);
	paddle->x = int_clamp(int_approach(paddle->x, paddle->target_x, TOP_SPEED), left, right);
}

static void
use_tool(const struct bricks_play *play, int32_t seat, const struct game_input *input)
{
	struct bricks_paddle *paddle = &play->state->paddles[seat];
	const uint16_t fire = BUTTON_A | BUTTON_B;
	const bool touched = input->buttons & BUTTON_POINTER;
	const bool pressed = play->state->core.seats[seat].pressed & fire;

	if (paddle->tool == CAPSULE_LASER && (pressed || touched || input->buttons & fire))
		bricks_laser_fire(play, seat);
	if (pressed || (paddle->touched && !touched))
		bricks_balls_release(play->state, seat);
	if (bricks_ball_waits(play->state, seat) &&
	    play->state->core.seats[seat].used & BUTTON_DIRECTIONS)
		core_remind(&play->state->core, seat, BRICKS_PROMPT_SERVE);
	else if (paddle->tool == CAPSULE_LASER && paddle->reload_ticks == 0 &&
		 !(play->state->core.seats[seat].used & fire))
		core_remind(&play->state->core, seat, BRICKS_PROMPT_FIRE);
	paddle->touched = touched;
}

static void
wear_off(struct bricks_paddle *paddle)
{
	COUNT_DOWN(paddle->wide_ticks);
	COUNT_DOWN(paddle->tool_ticks);
	COUNT_DOWN(paddle->scorched_ticks);
	COUNT_DOWN(paddle->reload_ticks);
	COUNT_DOWN(paddle->recoil_ticks);
	if (paddle->tool_ticks == 0)
		paddle->tool = CAPSULE_NONE;
}

static bool
leaves_by_exit(const struct bricks_play *play, struct bricks_paddle *paddle)
{
	struct bricks_state *state = play->state;

	if (!state->exit_open || paddle->x + paddle->half_width < FIXED(BRICKS_RIGHT))
		return false;
	if (state->phase == STAGE_PLAYING)
		bricks_stage_win(play, BRICKS_SAY_SHORT_CUT, EXIT_BONUS);
	paddle->x += FIXED_ONE;
	return true;
}

void
bricks_paddle_tick(const struct bricks_play *play, int32_t seat, const struct game_input *input)
{
	struct bricks_paddle *paddle = &play->state->paddles[seat];

	if (paddle->wreck_ticks > 0) {
		tick_wreck(play, seat);
		return;
	}
	if (leaves_by_exit(play, paddle))
		return;
	wear_off(paddle);
	paddle->wide_ticks = (uint16_t)int_clamp(WELCOME_TICKS - play->state->core.seats[seat].age,
						 paddle->wide_ticks, BRICKS_WIDE_TICKS);
	paddle->half_width =
		int_approach(paddle->half_width, wanted_half_width(play->setup, paddle), FIXED_ONE);
	steer(paddle, input);
	if (play->state->phase == STAGE_PLAYING)
		use_tool(play, seat, input);

	const int32_t power = paddle->tool_ticks ? paddle->tool_ticks : paddle->wide_ticks;

	play->state->core.seats[seat].bar = (uint8_t)(power * UINT8_MAX / BRICKS_WIDE_TICKS);
}
