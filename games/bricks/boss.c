/* The Kiln King: he sways behind a guard of bricks and spits embers that shrink a paddle. */
#include "games/bricks/bricks.h"

#define FIRST_HEALTH 8
#define HEALTH_PER_TIER 4
#define HIT_POINTS 300
#define HURT_TICKS 24 /* he takes no damage meanwhile, and so never flashes too fast */
#define SWAY_REACH 58
#define SWAY_SPEED 110
#define GUARD_ROW 14
#define EMBER_SPEED FIXED_RATIO(3, 2)
#define EMBER_SPREAD DEGREES(22)
#define EMBER_RADIUS FIXED(3)
#define SCORCH_TICKS SECONDS(5)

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

static void
lay_guard(struct bricks_grid *grid, int32_t tier)
{
	static const int16_t columns[] = { 2, 12, 22 };

	for (int32_t i = 0; i < COUNT_OF(columns); i++) {
		for (int32_t brick = 0; brick < 3; brick++) {
			const struct bricks_place place = { (int16_t)(columns[i] + 2 * brick),
							    (int16_t)(GUARD_ROW + i % 2) };
			const enum bricks_cell_kind armour = tier > 2 ? CELL_GOLD : CELL_SILVER;

			bricks_grid_put(grid, place, brick == 1 ? CELL_GIFT : armour,
					brick == 1 ? RAMP_TEAL
					: tier > 2 ? RAMP_YELLOW
						   : RAMP_STEEL,
					2);
		}
	}
}

void
bricks_boss_start(const struct bricks_play *play)
{
	struct bricks_state *state = play->state;
	const int32_t tier = bricks_stage_tier(state->core.level);
	const int16_t health = (int16_t)(FIRST_HEALTH + HEALTH_PER_TIER * tier);

	state->boss = (struct bricks_boss){ .x = FIXED(BRICKS_MIDDLE),
					    .health = health,
					    .full_health = health,
					    .spit_ticks = spit_pause(play) };
	state->grid = (struct bricks_grid){};
	lay_guard(&state->grid, tier);
	state->core.tune = BRICKS_TUNE_BOSS;
	bricks_sound(play, BRICKS_SOUND_ROAR, state->boss.x, -3);
}

bool
bricks_boss_meets(const struct bricks_boss *boss, int32_t x, int32_t y, int32_t radius)
{
	return boss->health > 0 && int_abs(x - boss->x) < FIXED(BRICKS_BOSS_HALF_WIDTH) + radius &&
	       int_abs(y - FIXED(BRICKS_BOSS_Y)) < FIXED(BRICKS_BOSS_HALF_HEIGHT) + radius;
}

void
bricks_boss_hit(const struct bricks_play *play, int32_t seat)
{
	struct bricks_state *state = play->state;
	struct bricks_boss *boss = &state->boss;

	if (boss->hurt_ticks > 0) {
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

	moved.sway = (moved.sway + (enraged(&moved) ? 2 : 1) * SWAY_SPEED) % ANGLE_TURN;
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
add_ember(struct bricks_boss *boss, int32_t y, int32_t angle)
{
	for (int32_t i = 0; i < BRICKS_MAX_EMBERS; i++) {
		if (boss->embers[i].speed_y == 0) {
			boss->embers[i] =
				(struct bricks_ember){ boss->x, y,
						       fixed_mul(fixed_cos(angle), EMBER_SPEED),
						       fixed_mul(fixed_sin(angle), EMBER_SPEED) };
			return;
		}
	}
}

static void
spit(const struct bricks_play *play)
{
	struct bricks_state *state = play->state;
	struct bricks_boss *boss = &state->boss;
	const int32_t choice = random_below(&state->core.random, BRICKS_SEATS);
	const int32_t seat = core_playing(&state->core, choice) ? choice : !choice;
	const int32_t y = FIXED(BRICKS_BOSS_Y + 18), fan = enraged(boss);
	const int32_t angle =
		vector_angle(state->paddles[seat].x - boss->x, FIXED(BRICKS_PADDLE_Y) - y);

	for (int32_t i = -fan; i <= fan; i++)
		add_ember(boss, y, angle + i * EMBER_SPREAD);
	boss->spit_ticks = spit_pause(play);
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
