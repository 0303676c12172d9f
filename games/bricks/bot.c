/*
 * The expert works a spinner and tries shots in its head to find one that reaches a brick. The
 * novice works a stick, acts on what it saw a quarter of a second ago and misjudges fast balls.
 */
#include "games/bricks/bricks.h"

#define EXPERT_SPEED 9 /* counts in a tick */
#define SHOTS_TRIED 12
#define SHOT_STEP 4 /* pixels */
#define SHOT_STEPS 130
#define REPLAN_DISTANCE FIXED(6)
#define SPARE_TICKS 14
#define NOVICE_ERROR 10 /* pixels, at most, for each pixel of the ball's speed */
#define NEVER INT32_MAX

struct landing {
	int32_t x, ticks;
	bool falling;
};

/* Allows for the side walls but not for bricks. */
static struct landing
foresee(const struct bricks_state *state, const struct bricks_ball *ball)
{
	const int32_t left = FIXED(BRICKS_LEFT) + BRICKS_BALL_RADIUS;
	const int32_t span = FIXED(BRICKS_RIGHT) - BRICKS_BALL_RADIUS - left;
	const int32_t sine = fixed_sin(ball->angle);
	const int32_t drop = int_max(BRICKS_BALL_REST_Y - ball->y, 0);

	if (sine <= 0)
		return (struct landing){ (ball->x + FIXED(BRICKS_MIDDLE)) / 2,
					 SECONDS(2) + drop / state->speed, false };

	const int32_t path = fixed_div(drop, sine);
	const int32_t unfolded =
		int_wrap(ball->x - left + fixed_mul(path, fixed_cos(ball->angle)), 2 * span);

	return (struct landing){ left + span - int_abs(unfolded - span), path / state->speed,
				 true };
}

/* In a two-player game, each bot follows only its own balls. */
static struct landing
next_landing(const struct bricks_state *state, int32_t seat)
{
	struct landing next = { state->paddles[seat].x, NEVER, false };

	for (int32_t i = 0; i < BRICKS_MAX_BALLS; i++) {
		const struct bricks_ball *ball = &state->balls[i];

		if (ball->phase != BALL_FLYING || ball->owner != seat ||
		    ball->y > FIXED(BRICKS_PADDLE_Y))
			continue;

		const struct landing landing = foresee(state, ball);

		if (landing.ticks < next.ticks)
			next = landing;
	}
	return next;
}

/* How many steps a shot takes to reach a brick or the boss. */
static int32_t
shot_length(const struct bricks_state *state, int32_t x, int32_t angle)
{
	struct bricks_point at = { x, BRICKS_BALL_REST_Y };
	struct bricks_point stride = { fixed_cos(angle) * SHOT_STEP, fixed_sin(angle) * SHOT_STEP };

	for (int32_t i = 0; i < SHOT_STEPS && at.y <= BRICKS_BALL_REST_Y; i++) {
		const struct bricks_point next = { at.x + stride.x, at.y + stride.y };
		struct bricks_place place;

		if (bricks_boss_meets(&state->boss, next.x, next.y, 0))
			return 0;
		if (!bricks_grid_meets(&state->grid, next.x, next.y, BRICKS_BALL_RADIUS, &place))
			at = next;
		else if (place.row >= 0 &&
			 bricks_is_brick(&state->grid.cells[place.row][place.column]))
			return i;
		else if (bricks_grid_meets(&state->grid, next.x, at.y, BRICKS_BALL_RADIUS, &place))
			stride.x = -stride.x;
		else
			stride.y = -stride.y;
	}
	return SHOT_STEPS;
}

static int32_t
best_offset(const struct bricks_state *state, const struct bricks_paddle *paddle, int32_t x,
	    uint32_t *random)
{
	const int32_t reach = paddle->half_width - FIXED(4);
	int32_t best = 0, shortest = NEVER;

	for (int32_t i = 0; i < SHOTS_TRIED; i++) {
		const int32_t offset = random_between(random, -reach, reach);

		if (int_abs(x - offset - FIXED(BRICKS_MIDDLE)) + paddle->half_width >
		    FIXED(BRICKS_RIGHT - BRICKS_MIDDLE))
			continue;

		const int32_t length = shot_length(state, x, bricks_ball_aim(paddle, offset));

		if (length < shortest) {
			shortest = length;
			best = offset;
		}
	}
	return best;
}

/* Goes for a capsule if there is time to fetch it and come back at `speed`. */
static int32_t
wanted_x(const struct bricks_state *state, struct landing landing, int32_t offset, int32_t speed)
{
	for (int32_t i = 0; i < BRICKS_MAX_CAPSULES; i++) {
		const struct bricks_capsule *capsule = &state->capsules[i];
		const int32_t fall = fixed_floor(FIXED(BRICKS_PADDLE_TOP - 6) - capsule->y);

		if (capsule->kind != CAPSULE_NONE && fall > -8 && fall < 50 &&
		    fall + int_abs(capsule->x - landing.x) / speed + SPARE_TICKS < landing.ticks)
			return capsule->x;
	}
	return landing.x - offset;
}

static int32_t
misjudgement(const struct bricks_state *state, uint32_t *random)
{
	const int32_t reach = state->speed * NOVICE_ERROR;
	const int32_t first = random_between(random, -reach, reach);

	return first + random_between(random, -reach, reach) / 2;
}

/* By feel, with a look at the paddle only when at rest, so that lag does not make it overshoot. */
static int16_t
spin_towards(const struct bricks_state *state, const struct bricks_paddle *paddle,
	     struct bricks_bot *bot, int32_t x)
{
	const int32_t goal = int_clamp(x, FIXED(BRICKS_LEFT) + paddle->half_width,
				       FIXED(BRICKS_RIGHT) - paddle->half_width);

	if (bot->hand == 0 || bot->still_ticks > BRICKS_REACTION_TICKS)
		bot->hand = paddle->target_x;
	bot->hand = int_clamp(bot->hand, FIXED(BRICKS_LEFT) + paddle->half_width,
			      FIXED(BRICKS_RIGHT) - paddle->half_width);

	const int32_t counts =
		state->core.effects.hit_stop > 0 || x == paddle->x
			? 0
			: int_clamp(fixed_round(goal - bot->hand), -EXPERT_SPEED, EXPERT_SPEED);

	bot->hand += FIXED(counts);
	bot->still_ticks = counts ? 0 : bot->still_ticks + 1;
	return (int16_t)counts;
}

struct game_input
bricks_bot(const struct game_setup *setup, const void *game_state, int32_t seat, void *memory)
{
	const struct bricks_state *state = game_state;
	struct bricks_bot *bot = memory;
	struct game_input input = {};

	(void)setup;
	if (seat >= BRICKS_SEATS || !bricks_paddle_in_play(state, seat)) {
		bot->hand = 0;
		return input;
	}

	const struct bricks_paddle *paddle = &state->paddles[seat];
	const struct landing landing = next_landing(state, seat);
	const bool expert = bot->core.skill == BOT_EXPERT;

	if (landing.ticks == NEVER)
		bot->offset = 0;
	if (!landing.falling) {
		bot->planned_for = 0;
	} else if (int_abs(landing.x - bot->planned_for) > REPLAN_DISTANCE) {
		bot->planned_for = landing.x;
		bot->offset = expert ? best_offset(state, paddle, landing.x, &bot->core.random)
				     : misjudgement(state, &bot->core.random);
	}
	if (state->core.ticks % (expert ? 8 : 32) == 0)
		input.buttons = BUTTON_A;
	if (expert) {
		input.motion_x =
			spin_towards(state, paddle, bot,
				     wanted_x(state, landing, bot->offset, FIXED(EXPERT_SPEED)));
		return input;
	}

	int32_t *wish = &bot->wishes[state->core.ticks % BRICKS_REACTION_TICKS];

	if (*wish != 0)
		input.buttons |= input_towards(fixed_round(*wish - paddle->x), 0, 3);
	*wish = wanted_x(state, landing, bot->offset, FIXED(4));
	return input;
}

static struct game_input
swing(const struct bricks_state *state, uint32_t period)
{
	const uint16_t way = state->core.ticks % period < period / 2 ? BUTTON_LEFT : BUTTON_RIGHT;

	return (struct game_input){ .buttons = state->core.ticks % 2 ? way : way | BUTTON_A };
}

struct game_input
bricks_sweep_bot(const struct game_setup *, const void *state, int32_t, void *)
{
	return swing(state, 80);
}

struct game_input
bricks_shiver_bot(const struct game_setup *, const void *state, int32_t, void *)
{
	return swing(state, 20);
}

struct game_input
bricks_chase_bot(const struct game_setup *, const void *game_state, int32_t seat, void *memory)
{
	const struct bricks_state *state = game_state;
	struct bricks_bot *bot = memory;
	int32_t *wish = &bot->wishes[state->core.ticks % BRICKS_REACTION_TICKS];
	const int32_t gap = *wish ? fixed_round(*wish - state->paddles[seat].x) : 0;
	const uint16_t fire = state->core.ticks % 32 == 0 ? BUTTON_A : 0;
	int32_t lowest = 0;

	*wish = 0;
	for (int32_t i = 0; i < BRICKS_MAX_BALLS; i++) {
		if (state->balls[i].phase == BALL_FLYING && state->balls[i].y > lowest) {
			lowest = state->balls[i].y;
			*wish = state->balls[i].x;
		}
	}
	return (struct game_input){ .buttons = input_towards(gap, 0, 3) | fire };
}
