/*
 * The bots and the CPU colonies share one mind, which works the cursor through the same inputs
 * as a player. They differ only in temperament.
 */
#include "games/bugs/bugs.h"

#define ON_TARGET FIXED(5)
#define BERTH FIXED(24)
#define ROLL 12 /* pixels a tick */
#define HOME_RANGE FIXED(64)
#define HOARD_TICKS SECONDS(65)
#define TRUCE_TICKS SECONDS(20)
#define LOOK_AGAIN_TICKS 8
#define HEAD_START 30 /* pixels added to every errand, so that worth counts as well as nearness */

struct temperament {
	int32_t pause;  /* ticks between orders, about */
	int32_t whim;   /* percent by which it misjudges an errand */
	int32_t wobble; /* pixels by which it misses */
	bool foresight; /* whether it minds where its rivals are */
	bool trackball; /* quicker than a stick */
	bool hoards;    /* fattens its colony for a while before it attacks */
};

static const struct temperament novice = { 75, 80, 10, false, false, false },
				expert = { 2, 0, 0, true, true, true };

/* Normal difficulty climbs from the second rung; hard starts two above. */
static const struct temperament ladder[BUGS_RUNGS + 3] = {
	{ 400, 95, 14, false, false, false }, { 210, 90, 12, false, false, false },
	{ 85, 70, 10, false, false, false },  { 80, 70, 10, false, false, false },
	{ 75, 60, 8, false, false, false },   { 70, 60, 8, false, false, false },
	{ 66, 50, 6, false, false, false },   { 62, 50, 6, false, false, false },
	{ 58, 40, 4, false, false, false },   { 45, 20, 2, true, false, false },
	{ 30, 10, 0, true, false, false },
};

struct mind {
	const struct bugs_state *state;
	const struct temperament *temperament;
	struct bugs_plan *plan;
	uint32_t *random;
	int32_t seat, best;
};

static bool
runs_to(const struct bugs_bug *bug, struct bugs_point at)
{
	return bug->mode == BUG_RUNNING && bugs_within(bug->goal, at, BUGS_RADIUS);
}

/* Whether a friend is on its way, or a rival who is seen to be nearer. */
static bool
is_claimed(const struct mind *mind, const struct bugs_bug *runner, struct bugs_point at)
{
	for (int32_t i = 0; i < BUGS_MAX; i++) {
		const struct bugs_bug *bug = &mind->state->bugs[i];

		if (runs_to(bug, at) &&
		    (bugs_seat_of(i) == mind->seat ||
		     (mind->temperament->foresight &&
		      bugs_square_distance(bug->at, at) < bugs_square_distance(runner->at, at))))
			return true;
	}
	return false;
}

static int32_t
food_worth(const struct mind *mind, const struct bugs_bug *bug, const struct bugs_food *food)
{
	static const int32_t worths[FOOD_KINDS] = { [FOOD_CAKE] = 100,
						    [FOOD_APPLE] = 35,
						    [FOOD_PEPPER] = 55,
						    [FOOD_ACORN] = 120,
						    [FOOD_TOADSTOOL] = 40 };

	if (is_claimed(mind, bug, food->at))
		return 0;
	if (food->kind == FOOD_APPLE && bug->hp < bugs_full_hp(bug) * 2 / 3)
		return 100;
	if (food->kind == FOOD_CAKE && mind->state->colonies[mind->seat].count == BUGS_CAP)
		return 45 + bug->xp % BUGS_GIANT_XP;
	return worths[food->kind];
}

static int32_t
might(const struct bugs_bug *bug)
{
	return bug->hp * (25 + bug->bonus) * (1 + bug->giant);
}

static bool
in_truce(const struct bugs_state *state)
{
	return state->phase == ROUND_FIGHT && state->phase_ticks < TRUCE_TICKS;
}

static int32_t
rivals_strength(const struct mind *mind)
{
	int32_t strength = 0;

	for (int32_t seat = 0; seat < GAME_SEATS; seat++)
		strength += seat == mind->seat ? 0 : mind->state->colonies[seat].strength;
	return strength;
}

static int32_t
attack_worth(const struct mind *mind, const struct bugs_bug *bug, const struct bugs_bug *enemy)
{
	const struct bugs_state *state = mind->state;

	if (enemy->mode == BUG_FIGHTING && bugs_seat_of(enemy->foe) == mind->seat)
		return 150;
	if (in_truce(state) || (mind->temperament->hoards && state->phase == ROUND_FIGHT &&
				state->phase_ticks < HOARD_TICKS))
		return 0;
	if (state->colonies[mind->seat].strength > 2 * rivals_strength(mind))
		return 160;
	if (state->colonies[mind->seat].count >= BUGS_CAP - 2)
		return might(bug) >= might(enemy) ? 60 : 25;
	return might(bug) > might(enemy) * 2 ? 50 : 0;
}

/* Whether the way to `at` leads past an enemy that the bug would rather not meet. */
static bool
is_risky(const struct mind *mind, const struct bugs_bug *bug, struct bugs_point at, int32_t quarry)
{
	const struct bugs_point halfway = { (bug->at.x + at.x) / 2, (bug->at.y + at.y) / 2 };

	for (int32_t i = 0; i < BUGS_MAX; i++) {
		const struct bugs_bug *enemy = &mind->state->bugs[i];

		if (bugs_alive(enemy) && bugs_seat_of(i) != mind->seat && i != quarry &&
		    enemy->mode != BUG_FIGHTING && might(enemy) * 3 / 2 > might(bug) &&
		    (bugs_within(enemy->at, at, BERTH) || bugs_within(enemy->at, halfway, BERTH)))
			return true;
	}
	return false;
}

static void
weigh(struct mind *mind, const struct bugs_bug *bug, struct bugs_point at, int32_t worth,
      int32_t quarry)
{
	if (worth == 0 || bug->mode == BUG_RUNNING ||
	    (mind->state->colonies[mind->seat].count == 1 && in_truce(mind->state) &&
	     !bugs_within(bug->at, at, HOME_RANGE)))
		return;

	if ((mind->temperament->foresight || in_truce(mind->state)) &&
	    is_risky(mind, bug, at, quarry))
		worth = in_truce(mind->state) ? 0 : worth / 4;

	const int32_t whim = mind->temperament->whim;
	const int32_t appeal = worth * random_between(mind->random, 100 - whim, 100 + whim) * 16 /
			       (fixed_round(bugs_distance(bug->at, at)) + HEAD_START);

	if (appeal <= mind->best)
		return;
	mind->best = appeal;
	*mind->plan = (struct bugs_plan){ .aim = at, .quarry = (int8_t)quarry, .aiming = 1 };
}

static void
choose(struct mind *mind)
{
	const struct bugs_state *state = mind->state;
	const int32_t wobble = FIXED(mind->temperament->wobble);

	mind->plan->wait = LOOK_AGAIN_TICKS;
	if (bugs_nearest_free(state, mind->seat, BUGS_MIDDLE) == BUGS_NOBODY)
		return;
	for (int32_t i = 0; i < BUGS_MAX_FOODS; i++) {
		const struct bugs_food *food = &state->foods[i];

		if (food->kind == FOOD_NONE)
			continue;

		const struct bugs_bug *bug =
			&state->bugs[bugs_nearest_free(state, mind->seat, food->at)];

		weigh(mind, bug, food->at, food_worth(mind, bug, food), BUGS_NOBODY);
	}
	for (int32_t turn = 0; turn < BUGS_MAX; turn++) {
		const int32_t index = bugs_in_turn(state, turn);
		const struct bugs_bug *enemy = &state->bugs[index];

		if (!bugs_alive(enemy) || bugs_seat_of(index) == mind->seat)
			continue;

		const struct bugs_bug *bug =
			&state->bugs[bugs_nearest_free(state, mind->seat, enemy->at)];

		weigh(mind, bug, enemy->at, attack_worth(mind, bug, enemy), index);
	}
	if (!mind->plan->aiming)
		return;
	mind->plan->aim.x += random_between(mind->random, -wobble, wobble);
	mind->plan->aim.y += random_between(mind->random, -wobble, wobble);
	mind->plan->aim = bugs_inside(mind->plan->aim, BUGS_RADIUS);
}

static struct game_input
move_cursor(const struct mind *mind, int32_t x, int32_t y)
{
	if (!mind->temperament->trackball)
		return (struct game_input){ .buttons = input_towards(x, y, ON_TARGET / 2) };
	return (struct game_input){ .motion_x = (int16_t)int_clamp(x / FIXED_ONE, -ROLL, ROLL),
				    .motion_y = (int16_t)int_clamp(y / FIXED_ONE, -ROLL, ROLL) };
}

static struct game_input
work_cursor(struct mind *mind)
{
	struct bugs_plan *plan = mind->plan;
	const struct bugs_point cursor = mind->state->colonies[mind->seat].cursor;
	const int32_t pause = mind->temperament->pause;

	if (plan->quarry != BUGS_NOBODY && bugs_alive(&mind->state->bugs[plan->quarry]))
		plan->aim = mind->state->bugs[plan->quarry].at;
	if (!bugs_within(cursor, plan->aim, ON_TARGET))
		return move_cursor(mind, plan->aim.x - cursor.x, plan->aim.y - cursor.y);
	plan->aiming = 0;
	plan->wait = (int16_t)random_between(mind->random, pause / 2, pause * 3 / 2);
	return (struct game_input){ .buttons = BUTTON_A };
}

static struct game_input
think(struct mind mind)
{
	if (mind.state->phase == ROUND_READY || mind.state->phase == ROUND_WON)
		*mind.plan = (struct bugs_plan){ .wait = (int16_t)(mind.temperament->pause / 4) };
	else if (mind.plan->aiming)
		return work_cursor(&mind);
	else if (--mind.plan->wait <= 0)
		choose(&mind);
	return (struct game_input){ 0 };
}

struct game_input
bugs_bot(__attribute__((unused)) const struct game_setup *setup, const void *state, int32_t seat,
	 void *memory)
{
	struct bugs_bot *bot = memory;

	return think((struct mind){ state, bot->core.skill == BOT_EXPERT ? &expert : &novice,
				    &bot->plan, &bot->core.random, seat, 0 });
}

struct game_input
bugs_cpu(const struct bugs_play *play, int32_t seat)
{
	static const int32_t first_rungs[] = {
		[DIFFICULTY_EASY] = 0, [DIFFICULTY_NORMAL] = 1, [DIFFICULTY_HARD] = 3
	};
	struct bugs_state *state = play->state;
	const int32_t rung = first_rungs[play->setup->options[OPTION_DIFFICULTY]] +
			     (state->core.level - 1) * BUGS_RUNGS / play->setup->level_count;

	return think((struct mind){ state, &ladder[rung], &state->colonies[seat].plan,
				    &state->core.random, seat, 0 });
}
