/* The four bosses. Each sways behind a guard of bricks and spits embers that shrink a paddle. */
#include "games/bricks/bricks.h"

#define FIRST_HEALTH 8
#define HEALTH_PER_TIER 4
#define HIT_POINTS 300
#define HURT_TICKS 24 /* he takes no damage meanwhile, and so never flashes too fast */
#define SWAY_REACH 58
#define GUARD_ROW 13
#define GUARD_ROWS 3
#define GUARD_BRICKS (BRICKS_COLUMNS / 2)
#define SHUT_TICKS SECONDS(2)
#define ICICLE_COLUMNS 6
#define MENDS_TRIED 6
#define MENDING_TICKS SECONDS(90) /* so that drawing the fight out earns nothing */
#define CORNER_CUT FIXED(44)      /* the round bosses are octagons to the ball */
#define MOUTH_Y FIXED(BRICKS_BOSS_Y + 18)
#define EMBER_SPEED FIXED_RATIO(3, 2)
#define EMBER_SPREAD DEGREES(22)
#define EMBER_RADIUS FIXED(3)
#define SCORCH_TICKS SECONDS(5)

static const struct boss_style {
	const char *name;
	int32_t sway_speed;
	const char *guard[GUARD_ROWS]; /* a character for each brick, as in a level */
} styles[BOSS_KINDS] = {
	[BOSS_KING] = { WORDS("Kiln King"),
			110,
			{ "...............", ".2?2.......2?2.", "......2?2......" } },
	[BOSS_QUEEN] = { WORDS("Frost Queen"),
			 60,
			 { "tt...........tt", ".t2t?.....?t2t.", "....t2t?t2t...." } },
	[BOSS_WATCHER] = { WORDS("The Watcher"),
			   150,
			   { "3.?...3.3...?.3", ".x..3..?..3..x.", "..............." } },
	[BOSS_GRINDER] = { WORDS("The Grinder"),
			   190,
			   { "3x3..3x?x3..3x3", "?.............?", "...22.....22..." } },
};

const char *
bricks_boss_name(const struct bricks_boss *boss)
{
	return styles[boss->kind].name;
}

static bool
enraged(const struct bricks_boss *boss)
{
	return boss->health * 2 <= boss->full_health;
}

static uint16_t
spit_pause(const struct bricks_play *play)
{
	return (uint16_t)(SECONDS(4) - 30 * play->setup->options[OPTION_DIFFICULTY] -
			  15 * bricks_stage_tier(play->state->core.level));
}

static struct bricks_place
guard_place(int32_t index)
{
	return (struct bricks_place){ (int16_t)(index % GUARD_BRICKS * 2),
				      (int16_t)(GUARD_ROW + index / GUARD_BRICKS) };
}

static void
lay_guard_brick(struct bricks_state *state, int32_t index)
{
	const char *row = styles[state->boss.kind].guard[index / GUARD_BRICKS];

	bricks_level_put(&state->grid, guard_place(index), row[index % GUARD_BRICKS]);
}

void
bricks_boss_start(const struct bricks_play *play, enum bricks_boss_kind kind)
{
	struct bricks_state *state = play->state;
	const int32_t tier = bricks_stage_tier(state->core.level);
	const int16_t health = (int16_t)(FIRST_HEALTH + HEALTH_PER_TIER * tier);

	state->boss = (struct bricks_boss){ .x = FIXED(BRICKS_MIDDLE),
					    .kind = (uint16_t)kind,
					    .health = health,
					    .full_health = health,
					    .spit_ticks = spit_pause(play) };
	state->grid = (struct bricks_grid){};
	for (int32_t i = 0; i < GUARD_ROWS * GUARD_BRICKS; i++)
		lay_guard_brick(state, i);
	state->core.tune = BRICKS_TUNE_BOSS;
	bricks_sound(play, BRICKS_SOUND_ROAR, state->boss.x, -3);
}

bool
bricks_boss_meets(const struct bricks_boss *boss, int32_t x, int32_t y, int32_t radius)
{
	const int32_t across = int_abs(x - boss->x), down = int_abs(y - FIXED(BRICKS_BOSS_Y));

	return boss->health > 0 && across < FIXED(BRICKS_BOSS_HALF_WIDTH) + radius &&
	       down < FIXED(BRICKS_BOSS_HALF_HEIGHT) + radius &&
	       (boss->kind == BOSS_KING || across + down < CORNER_CUT + radius);
}

void
bricks_boss_hit(const struct bricks_play *play, int32_t seat)
{
	struct bricks_state *state = play->state;
	struct bricks_boss *boss = &state->boss;

	if (boss->hurt_ticks > 0 || boss->shut_ticks > 0) {
		bricks_sound(play, BRICKS_SOUND_CLANG, boss->x, -7);
		return;
	}
	boss->health--;
	boss->hurt_ticks = HURT_TICKS;
	bricks_award(state, seat, HIT_POINTS, boss->x,
		     FIXED(BRICKS_BOSS_Y + BRICKS_BOSS_HALF_HEIGHT + 12));
	effects_shake(&state->core.effects, 3);
	effects_hit_stop(&state->core.effects, 3);
	bricks_sound(play, BRICKS_SOUND_BOSS_HIT, boss->x, 0);
}

/* He waits for a ball that is in his way rather than swallow it. */
static void
sway(struct bricks_state *state)
{
	struct bricks_boss moved = state->boss;

	moved.sway = (moved.sway + (enraged(&moved) ? 2 : 1) * styles[moved.kind].sway_speed) %
		     ANGLE_TURN;
	moved.x = FIXED(BRICKS_MIDDLE) + fixed_sin(moved.sway) * SWAY_REACH;
	for (int32_t i = 0; i < BRICKS_MAX_BALLS; i++) {
		const struct bricks_ball *ball = &state->balls[i];

		if (ball->phase == BALL_FLYING &&
		    bricks_boss_meets(&moved, ball->x, ball->y, BRICKS_BALL_RADIUS))
			return;
	}
	state->boss = moved;
}

static void
add_ember(struct bricks_boss *boss, int32_t x, int32_t angle, int32_t speed)
{
	for (int32_t i = 0; i < BRICKS_MAX_EMBERS; i++) {
		if (boss->embers[i].speed_y == 0) {
			boss->embers[i] =
				(struct bricks_ember){ x, MOUTH_Y,
						       fixed_mul(fixed_cos(angle), speed),
						       fixed_mul(fixed_sin(angle), speed) };
			return;
		}
	}
}

/* At a paddle, with `fan` more on each side. */
static void
spit_at_paddle(struct bricks_state *state, int32_t fan, int32_t speed)
{
	struct bricks_boss *boss = &state->boss;
	const int32_t choice = random_below(&state->core.random, BRICKS_SEATS);
	const int32_t seat = core_playing(&state->core, choice) ? choice : !choice;
	const int32_t angle =
		vector_angle(state->paddles[seat].x - boss->x, FIXED(BRICKS_PADDLE_Y) - MOUTH_Y);

	for (int32_t i = -fan; i <= fan; i++)
		add_ember(boss, boss->x, angle + i * EMBER_SPREAD, speed);
}

/* A curtain across the field, with one gap that is wider than a paddle. */
static void
drop_icicles(struct bricks_state *state)
{
	const int32_t pitch = (BRICKS_RIGHT - BRICKS_LEFT) / ICICLE_COLUMNS;
	const int32_t gap = random_below(&state->core.random, ICICLE_COLUMNS - 1);

	for (int32_t i = 0; i < ICICLE_COLUMNS; i++) {
		const int32_t x = FIXED(BRICKS_LEFT + pitch / 2 + i * pitch);

		if (i == gap || (i == gap + 1 && !enraged(&state->boss)))
			continue;
		add_ember(&state->boss, x, DEGREES(90), EMBER_SPEED);
		bricks_burst(state, BURST_RING, x, MOUTH_Y, RAMP_TEAL, 10);
	}
}

static bool
ball_near(const struct bricks_state *state, struct bricks_place place)
{
	const int32_t x = FIXED(BRICKS_LEFT + (place.column + 1) * BRICKS_CELL);
	const int32_t y = FIXED(BRICKS_TOP + place.row * BRICKS_CELL);

	for (int32_t i = 0; i < BRICKS_MAX_BALLS; i++) {
		const struct bricks_ball *ball = &state->balls[i];

		if (ball->phase == BALL_FLYING &&
		    int_max(int_abs(ball->x - x), int_abs(ball->y - y)) < FIXED(2 * BRICKS_CELL))
			return true;
	}
	return false;
}

static void
mend_guard(struct bricks_state *state)
{
	for (int32_t i = 0; i < MENDS_TRIED && state->phase_ticks < MENDING_TICKS; i++) {
		const int32_t index = random_below(&state->core.random, GUARD_ROWS * GUARD_BRICKS);
		const struct bricks_place place = guard_place(index);
		const struct bricks_cell *cell = &state->grid.cells[place.row][place.column];

		if (cell->kind != CELL_EMPTY || ball_near(state, place))
			continue;
		lay_guard_brick(state, index);
		if (cell->kind != CELL_EMPTY) {
			const struct bricks_point centre = bricks_grid_centre(&state->grid, place);

			bricks_burst(state, BURST_RING, centre.x, centre.y, RAMP_YELLOW, 12);
		}
	}
}

static void
spit(const struct bricks_play *play)
{
	struct bricks_state *state = play->state;
	struct bricks_boss *boss = &state->boss;

	switch (boss->kind) {
	case BOSS_KING:
		spit_at_paddle(state, enraged(boss), EMBER_SPEED);
		break;
	case BOSS_QUEEN:
		drop_icicles(state);
		break;
	case BOSS_WATCHER:
		spit_at_paddle(state, 0, 2 * EMBER_SPEED);
		boss->shut_ticks = SHUT_TICKS;
		break;
	default:
		spit_at_paddle(state, 1 + enraged(boss), EMBER_SPEED * 4 / 3);
		mend_guard(state);
		break;
	}
	boss->spit_ticks = (uint16_t)(spit_pause(play) + boss->shut_ticks);
}

static void
tick_ember(const struct bricks_play *play, struct bricks_ember *ember)
{
	struct bricks_state *state = play->state;

	ember->x += ember->speed_x;
	ember->y += ember->speed_y;

	const int32_t seat = bricks_paddle_at(state, ember->x, ember->y, EMBER_RADIUS);

	if (seat >= 0) {
		state->paddles[seat].scorched_ticks = SCORCH_TICKS;
		effects_shake(&state->core.effects, 2);
		bricks_sound(play, BRICKS_SOUND_SCORCH, ember->x, 0);
	} else if (ember->y < FIXED(GAME_FIELD) && ember->x > FIXED(BRICKS_LEFT) &&
		   ember->x < FIXED(BRICKS_RIGHT)) {
		return;
	}
	ember->speed_y = 0;
	bricks_burst(state, BURST_EXPLOSION, ember->x, ember->y, RAMP_ORANGE, 9);
}

void
bricks_boss_tick(const struct bricks_play *play)
{
	struct bricks_boss *boss = &play->state->boss;

	COUNT_DOWN(boss->hurt_ticks);
	COUNT_DOWN(boss->shut_ticks);
	if (boss->kind == BOSS_WATCHER)
		bricks_drifters_tick(play);
	sway(play->state);
	if (--boss->spit_ticks == BRICKS_BOSS_ROAR_TICKS)
		bricks_sound(play, BRICKS_SOUND_ROAR, boss->x, 0);
	if (boss->spit_ticks == 0)
		spit(play);
	for (int32_t i = 0; i < BRICKS_MAX_EMBERS; i++) {
		if (boss->embers[i].speed_y != 0)
			tick_ember(play, &boss->embers[i]);
	}
}

void
bricks_boss_crumble(const struct bricks_play *play)
{
	struct bricks_state *state = play->state;

	if (state->phase_ticks % 9 != 0)
		return;

	const int32_t reach = FIXED(BRICKS_BOSS_HALF_WIDTH);
	const int32_t x = state->boss.x + random_between(&state->core.random, -reach, reach);
	const int32_t y = FIXED(BRICKS_BOSS_Y) + random_between(&state->core.random, -reach, reach);

	bricks_burst(state, BURST_EXPLOSION, x, y, RAMP_ORANGE, 20);
	bricks_burst(state, BURST_DEBRIS, x, y, RAMP_RED, 30);
	effects_shake(&state->core.effects, 4);
	bricks_sound(play, BRICKS_SOUND_BLAST, x, 0);
}
