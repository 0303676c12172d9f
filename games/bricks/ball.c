/*
 * A ball is a small square that moves in steps of under a pixel. It takes a step only into free
 * space, so it can pass through nothing.
 */
#include "games/bricks/bricks.h"

#define UP DEGREES(270)
#define HALF_TURN DEGREES(180)
/* From the horizontal. The sine of 20 degrees is 0.34 and the cosine of 78 is 0.208. */
#define FLATTEST DEGREES(20)
#define STEEPEST DEGREES(78)
#define WIDEST_AIM DEGREES(62)
#define JITTER DEGREES(2)
#define SPLIT_ANGLE DEGREES(28)
#define SERVE_GRIP FIXED(5)
#define CATCH_TICKS SECONDS(2)
#define RECALL_TICKS SECONDS(15)
#define RECOIL_TICKS 8
#define DRIFTER_REACH 9

/* The speed climbs quickly over the first points and then slowly to its cap. */
#define EARLY_POINTS 9000
#define EARLY_GAIN FIXED_RATIO(9, 10)
#define LATE_POINTS_PER_PIXEL 80000
#define SLOW_FADE_TICKS SECONDS(4)

static const int32_t first_speeds[] = { FIXED_RATIO(16, 10), FIXED_RATIO(19, 10),
					FIXED_RATIO(23, 10) };
static const int32_t top_speeds[] = { FIXED_RATIO(33, 10), FIXED(4), FIXED_RATIO(47, 10) };

int32_t
bricks_ball_speed(const struct game_setup *setup, const struct bricks_state *state)
{
	const int32_t difficulty = setup->options[OPTION_DIFFICULTY];
	int32_t score = 0;

	for (int32_t seat = 0; seat < BRICKS_SEATS; seat++) {
		if (core_playing(&state->core, seat))
			score = int_max(score, (int32_t)state->core.seats[seat].score);
	}

	const int32_t early = int_min(score, EARLY_POINTS);
	const int32_t speed = int_min(first_speeds[difficulty] + early * EARLY_GAIN / EARLY_POINTS +
					      FIXED_RATIO(score - early, LATE_POINTS_PER_PIXEL),
				      top_speeds[difficulty]);

	return speed - speed / 3 * int_min(state->slow_ticks, SLOW_FADE_TICKS) / SLOW_FADE_TICKS;
}

/* Adds `twist` to the angle's slope and limits it, keeping its quadrant. */
static int32_t
angle_off_axes(int32_t angle, int32_t twist)
{
	const int32_t signed_angle = angle_difference(angle, 0), size = int_abs(signed_angle);
	const bool leftwards = size > HALF_TURN / 2;
	const int32_t slope =
		int_clamp((leftwards ? HALF_TURN - size : size) + twist, FLATTEST, STEEPEST);
	const int32_t turned = leftwards ? HALF_TURN - slope : slope;

	return signed_angle < 0 ? ANGLE_TURN - turned : turned;
}

int32_t
bricks_ball_aim(const struct bricks_paddle *paddle, int32_t offset)
{
	const int32_t reach = paddle->half_width + BRICKS_BALL_RADIUS;
	const int32_t least = HALF_TURN / 2 - STEEPEST;
	const int32_t lean = least + fixed_mul(fixed_div(int_min(int_abs(offset), reach), reach),
					       WIDEST_AIM - least);

	return offset < 0 ? UP - lean : UP + lean;
}

void
bricks_ball_turn(struct bricks_state *state, struct bricks_ball *ball, int32_t angle)
{
	ball->angle = angle_off_axes(angle, random_between(&state->core.random, -JITTER, JITTER));
}

static struct bricks_ball *
spare_ball(struct bricks_state *state, int32_t owner)
{
	const int32_t share = BRICKS_MAX_BALLS / BRICKS_SEATS;

	for (int32_t i = owner * share; i < (owner + 1) * share; i++) {
		if (state->balls[i].phase == BALL_NONE)
			return &state->balls[i];
	}
	return nullptr;
}

static void
ride_paddle(const struct bricks_state *state, struct bricks_ball *ball)
{
	ball->x = int_clamp(state->paddles[ball->striker].x + ball->grip,
			    FIXED(BRICKS_LEFT) + BRICKS_BALL_RADIUS,
			    FIXED(BRICKS_RIGHT) - BRICKS_BALL_RADIUS);
	ball->y = BRICKS_BALL_REST_Y;
	for (int32_t i = 0; i < BRICKS_TRAIL; i++)
		ball->trail[i] = (struct bricks_point){ ball->x, ball->y };
}

static void
hold(struct bricks_state *state, struct bricks_ball *ball, int32_t grip, int32_t ticks)
{
	ball->phase = BALL_HELD;
	ball->grip = grip;
	ball->held_ticks = (uint16_t)ticks;
	ball->idle_ticks = 0;
	ride_paddle(state, ball);
}

void
bricks_ball_serve(struct bricks_state *state, int32_t seat)
{
	struct bricks_ball *ball = spare_ball(state, seat);
	const int32_t grip = random_percent(&state->core.random, 50) ? SERVE_GRIP : -SERVE_GRIP;

	*ball = (struct bricks_ball){ .owner = (uint8_t)seat, .striker = (uint8_t)seat };
	hold(state, ball, grip,
	     core_in_grace(&state->core, seat) ? BRICKS_FIRST_SERVE_TICKS : BRICKS_SERVE_TICKS);
	ball->locked_ticks = BRICKS_SERVE_TICKS;
}

static bool
held_by(const struct bricks_ball *ball, int32_t seat)
{
	return ball->phase == BALL_HELD && ball->striker == seat;
}

bool
bricks_ball_waits(const struct bricks_state *state, int32_t seat)
{
	for (int32_t i = 0; i < BRICKS_MAX_BALLS; i++) {
		if (held_by(&state->balls[i], seat) && state->balls[i].locked_ticks == 0)
			return true;
	}
	return false;
}

void
bricks_balls_release(struct bricks_state *state, int32_t seat)
{
	for (int32_t i = 0; i < BRICKS_MAX_BALLS; i++) {
		if (held_by(&state->balls[i], seat))
			state->balls[i].held_ticks = (uint16_t)state->balls[i].locked_ticks;
	}
}

static void
copy_ball(struct bricks_state *state, const struct bricks_ball *ball, int32_t angle)
{
	struct bricks_ball *copy = spare_ball(state, ball->owner);

	if (!copy)
		return;
	*copy = *ball;
	copy->phase = BALL_FLYING;
	copy->locked_ticks = 0;
	bricks_ball_turn(state, copy, angle);
}

void
bricks_balls_split(struct bricks_state *state, int32_t seat)
{
	for (int32_t i = 0; i < BRICKS_MAX_BALLS; i++) {
		const struct bricks_ball *ball = &state->balls[i];

		if (ball->phase == BALL_NONE || ball->owner != seat)
			continue;
		copy_ball(state, ball, UP - SPLIT_ANGLE);
		copy_ball(state, ball, UP + SPLIT_ANGLE);
		bricks_burst(state, BURST_RING, ball->x, ball->y, RAMP_TEAL, 14);
		return;
	}
}

void
bricks_balls_remove(struct bricks_state *state, int32_t seat)
{
	for (int32_t i = 0; i < BRICKS_MAX_BALLS; i++) {
		if (state->balls[i].owner == seat)
			state->balls[i].phase = BALL_NONE;
	}
}

/* Whether the ball would meet something at (x, y), which it then hits. */
static bool
strike(const struct bricks_play *play, struct bricks_ball *ball, int32_t x, int32_t y)
{
	struct bricks_state *state = play->state;
	struct bricks_place place;

	if (bricks_boss_meets(&state->boss, x, y, BRICKS_BALL_RADIUS)) {
		bricks_burst(state, BURST_DEBRIS, x, y, RAMP_RED, 18);
		bricks_boss_hit(play, ball->striker);
		ball->idle_ticks = 0;
		return true;
	}
	if (!bricks_grid_meets(&state->grid, x, y, BRICKS_BALL_RADIUS, &place))
		return false;
	if (place.row < 0) {
		bricks_burst(state, BURST_SPARKS, x, y, RAMP_TEAL, 6);
		bricks_sound(play, BRICKS_SOUND_WALL, x, 0);
	} else if (bricks_grid_hit(play, place, ball->striker, ball->chain)) {
		ball->chain = (uint8_t)int_min(ball->chain + 1, UINT8_MAX - 1);
		ball->idle_ticks = 0;
	}
	return true;
}

/* A face blocks one axis, an inner corner each of them, and an outer corner only both at once. */
static bool
step(const struct bricks_play *play, struct bricks_ball *ball, struct bricks_point stride)
{
	const int32_t x = ball->x + stride.x, y = ball->y + stride.y;
	bool turn_x = strike(play, ball, x, ball->y);
	bool turn_y = strike(play, ball, ball->x, y);

	if (!turn_x && !turn_y) {
		if (!strike(play, ball, x, y)) {
			ball->x = x;
			ball->y = y;
			return true;
		}
		turn_x = turn_y = true;
	}

	const int32_t angle = turn_x ? HALF_TURN - ball->angle : ball->angle;

	bricks_ball_turn(play->state, ball, turn_y ? -angle : angle);
	return false;
}

static void
bounce_off_paddle(const struct bricks_play *play, struct bricks_ball *ball, int32_t seat)
{
	struct bricks_state *state = play->state;
	struct bricks_paddle *paddle = &state->paddles[seat];
	const int32_t offset = ball->x - paddle->x;

	ball->striker = (uint8_t)seat;
	ball->chain = 0;
	ball->idle_ticks = 0;
	ball->y = BRICKS_BALL_REST_Y;
	paddle->recoil_ticks = RECOIL_TICKS;
	if (paddle->tool == CAPSULE_CATCH) {
		hold(state, ball, offset, CATCH_TICKS);
		bricks_sound(play, BRICKS_SOUND_CATCH, ball->x, 0);
		return;
	}
	bricks_ball_turn(state, ball, bricks_ball_aim(paddle, offset));
	bricks_burst(state, BURST_SPARKS, ball->x, ball->y, palette_seat_ramp(seat), 9);
	bricks_sound(play, BRICKS_SOUND_PADDLE, ball->x, 0);
}

/* A ball that is pinned against the wall stops the paddle. */
static void
push_aside(const struct bricks_play *play, struct bricks_ball *ball, struct bricks_paddle *paddle)
{
	const int32_t side = ball->x < paddle->x ? -1 : 1;
	const int32_t clearance = side * (paddle->half_width + BRICKS_BALL_RADIUS);

	ball->x = int_clamp(paddle->x + clearance, FIXED(BRICKS_LEFT) + BRICKS_BALL_RADIUS,
			    FIXED(BRICKS_RIGHT) - BRICKS_BALL_RADIUS);
	paddle->x = ball->x - clearance;
	if (fixed_cos(ball->angle) * side < 0) {
		bricks_ball_turn(play->state, ball, HALF_TURN - ball->angle);
		bricks_sound(play, BRICKS_SOUND_PADDLE, ball->x, -5);
	}
}

static void
meet_paddles(const struct bricks_play *play, struct bricks_ball *ball)
{
	const int32_t seat = bricks_paddle_at(play->state, ball->x, ball->y, BRICKS_BALL_RADIUS);

	if (seat < 0)
		return;
	if (ball->y < FIXED(BRICKS_PADDLE_TOP + 2))
		bounce_off_paddle(play, ball, seat);
	else
		push_aside(play, ball, &play->state->paddles[seat]);
}

static void
fly(const struct bricks_play *play, struct bricks_ball *ball)
{
	struct bricks_state *state = play->state;
	const int32_t steps = fixed_floor(state->speed) + 1, length = state->speed / steps;

	for (int32_t i = BRICKS_TRAIL - 1; i > 0; i--)
		ball->trail[i] = ball->trail[i - 1];
	ball->trail[0] = (struct bricks_point){ ball->x, ball->y };
	for (int32_t i = 0; i < steps && ball->phase == BALL_FLYING; i++) {
		if (step(play, ball,
			 (struct bricks_point){ fixed_mul(fixed_cos(ball->angle), length),
						fixed_mul(fixed_sin(ball->angle), length) }))
			meet_paddles(play, ball);
	}
	if (ball->phase == BALL_FLYING && ball->y < BRICKS_BALL_REST_Y &&
	    bricks_drifter_hit(play, ball->x, ball->y, DRIFTER_REACH, ball->striker))
		bricks_ball_turn(state, ball,
				 UP + random_between(&state->core.random, -WIDEST_AIM, WIDEST_AIM));
}

static void
lose(const struct bricks_play *play, struct bricks_ball *ball)
{
	ball->phase = BALL_NONE;
	bricks_burst(play->state, BURST_SPARKS, ball->x, FIXED(GAME_FIELD - 2), RAMP_RED, 16);
	bricks_sound(play, BRICKS_SOUND_DROP, ball->x, 0);
	for (int32_t i = 0; i < BRICKS_MAX_BALLS; i++) {
		const struct bricks_ball *other = &play->state->balls[i];

		if (other->phase != BALL_NONE && other->owner == ball->owner)
			return;
	}
	if (core_forgive(&play->state->core, ball->owner))
		bricks_ball_serve(play->state, ball->owner);
	else
		bricks_paddle_wreck(play, ball->owner);
}

/* Brings home a ball that rattles among walls. */
static void
recall(const struct bricks_play *play, struct bricks_ball *ball)
{
	bricks_burst(play->state, BURST_RING, ball->x, ball->y, RAMP_TEAL, 14);
	ball->striker = ball->owner;
	hold(play->state, ball, SERVE_GRIP, BRICKS_SERVE_TICKS);
	bricks_sound(play, BRICKS_SOUND_CATCH, ball->x, 0);
}

static void
tick_held(const struct bricks_play *play, struct bricks_ball *ball)
{
	struct bricks_state *state = play->state;

	ride_paddle(state, ball);
	COUNT_DOWN(ball->locked_ticks);
	if (ball->held_ticks > 1 && bricks_paddle_in_play(state, ball->striker)) {
		ball->held_ticks--;
		return;
	}
	ball->phase = BALL_FLYING;
	bricks_ball_turn(state, ball, bricks_ball_aim(&state->paddles[ball->striker], ball->grip));
	bricks_sound(play, BRICKS_SOUND_SERVE, ball->x, 0);
}

void
bricks_balls_tick(const struct bricks_play *play)
{
	struct bricks_state *state = play->state;

	COUNT_DOWN(state->slow_ticks);
	state->speed = bricks_ball_speed(play->setup, state);
	for (int32_t i = 0; i < BRICKS_MAX_BALLS; i++) {
		struct bricks_ball *ball = &state->balls[i];

		if (ball->phase == BALL_NONE)
			continue;
		if (ball->phase == BALL_HELD)
			tick_held(play, ball);
		else if (ball->y > FIXED(GAME_FIELD))
			lose(play, ball);
		else if (++ball->idle_ticks > RECALL_TICKS)
			recall(play, ball);
		else
			fly(play, ball);
	}
}
