/*
 * The bots and the CPU colonies share one mind, which works the cursor through the same inputs
 * as a player. They differ only in temperament.
 */
#include "games/bugs/bugs.h"

#define ON_TARGET FIXED(12)
#define BRAKING FIXED(26)
#define NUDGE_TICKS 8
#define SETTLE_TICKS 5
#define BERTH FIXED(32)
#define GANG 2 /* the most that it sends after one enemy */
#define HOME_RANGE FIXED(64)
#define RANGE_A_BUG FIXED(14)
#define HOARD_TICKS SECONDS(20)
#define TRUCE_TICKS SECONDS(15)
#define LOOK_AGAIN_TICKS 8
#define HEAD_START 30 /* pixels added to every job, so that worth counts as well as nearness */

struct temperament {
	int32_t pause;  /* ticks between orders, about */
	int32_t whim;   /* percent by which it misjudges a job */
	int32_t wobble; /* pixels by which it misses */
	/* It plays by touch, minds where its rivals are, and fattens up before it attacks. */
	bool expert;
};

static const struct temperament novice = { 66, 80, 10, false }, expert = { 6, 0, 0, true };

/* The CPU is slow in the first round. Later rounds move it from the first of these to the second.
 */
static const struct {
	int32_t first, second, last;
} cpu_pauses[] = {
	[DIFFICULTY_EASY] = { 220, 130, 70 },
	[DIFFICULTY_NORMAL] = { 85, 62, 40 },
	[DIFFICULTY_HARD] = { 50, 30, 10 },
};

struct mind {
	const struct bugs_state *state;
	const struct bugs_level *level;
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
		    (!bugs_rivals(mind->state, bugs_seat_of(i), mind->seat) ||
		     (mind->temperament->expert &&
		      bugs_square_distance(bug->at, at) < bugs_square_distance(runner->at, at))))
			return true;
	}
	return false;
}

static int32_t
food_worth(const struct mind *mind, const struct bugs_bug *bug, const struct bugs_food *food)
{
	/* An expert knows that weapons decide a round. */
	static const int32_t worths[FOOD_KINDS][2] = {
		[FOOD_CAKE] = { 100, 100 },    [FOOD_APPLE] = { 35, 50 },
		[FOOD_PEPPER] = { 55, 200 },   [FOOD_ACORN] = { 250, 600 },
		[FOOD_TOADSTOOL] = { 40, 40 },
	};
	const int32_t worth = worths[food->kind][mind->temperament->expert];

	if (is_claimed(mind, bug, food->at))
		return 0;
	if (food->kind == FOOD_APPLE && bug->hp < bugs_full_hp(bug) * 2 / 3)
		return 4 * worth;
	if (food->kind == FOOD_CAKE && !bug->giant)
		return worth + 3 * bug->xp;
	return worth;
}

static int32_t
fighting_strength(const struct bugs_bug *bug)
{
	return bug->hp * (25 + bug->bonus) * (1 + bug->giant);
}

static bool
in_truce(const struct bugs_state *state)
{
	return state->phase == ROUND_FIGHT && state->phase_ticks < TRUCE_TICKS &&
	       state->berry.wait > 0;
}

static int32_t
rivals_strength(const struct mind *mind)
{
	int32_t strength = 0;

	for (int32_t seat = 0; seat < GAME_SEATS; seat++)
		strength += bugs_rivals(mind->state, seat, mind->seat)
				    ? mind->state->colonies[seat].strength
				    : 0;
	return strength;
}

static int32_t
gang_on(const struct bugs_state *state, int32_t enemy)
{
	int32_t gang = 0;

	for (int32_t i = 0; i < BUGS_MAX; i++)
		gang += bugs_alive(&state->bugs[i]) && state->bugs[i].foe == enemy;
	return gang;
}

static int32_t
attack_worth(const struct mind *mind, const struct bugs_bug *bug, int32_t index)
{
	const struct bugs_state *state = mind->state;
	const struct bugs_bug *enemy = &state->bugs[index];

	if (gang_on(state, index) >= GANG + enemy->giant)
		return 0;
	if (index == state->berry.carrier)
		return (mind->temperament->expert ? 600 : 200) *
		       (1 + state->berries[bugs_side(state, bugs_seat_of(index))]);
	if (enemy->mode == BUG_FIGHTING &&
	    !bugs_rivals(state, bugs_seat_of(enemy->foe), mind->seat))
		return enemy->foe == state->berry.carrier ? 400 : 150;
	if (state->berries[bugs_side(state, bugs_seat_of(index))] > 0 &&
	    state->colonies[bugs_seat_of(index)].count < state->colonies[mind->seat].count)
		return 160;
	if (in_truce(state) || (mind->temperament->expert && state->phase == ROUND_FIGHT &&
				state->phase_ticks < HOARD_TICKS))
		return 0;
	if (state->colonies[mind->seat].strength > rivals_strength(mind))
		return 300;
	if (state->colonies[mind->seat].count >= BUGS_CAP / 2)
		return fighting_strength(bug) >= fighting_strength(enemy) ? 90 : 40;
	return fighting_strength(bug) > fighting_strength(enemy) * 2 ? 50 : 0;
}

/* Whether the way to `at` leads past an enemy that the bug would rather not meet. */
static bool
is_risky(const struct mind *mind, const struct bugs_bug *bug, struct bugs_point at, int32_t quarry)
{
	const struct bugs_point halfway = { (bug->at.x + at.x) / 2, (bug->at.y + at.y) / 2 };

	for (int32_t i = 0; i < BUGS_MAX; i++) {
		const struct bugs_bug *enemy = &mind->state->bugs[i];

		if (bugs_alive(enemy) && bugs_rivals(mind->state, bugs_seat_of(i), mind->seat) &&
		    i != quarry && fighting_strength(enemy) * 3 / 2 > fighting_strength(bug) &&
		    (bugs_within(enemy->at, at, BERTH) || bugs_within(enemy->at, halfway, BERTH)))
			return true;
	}
	return false;
}

/* A young colony feeds near its nest. */
static bool
strays(const struct mind *mind, struct bugs_point at)
{
	return in_truce(mind->state) &&
	       !bugs_within(mind->level->nests[mind->seat], at,
			    HOME_RANGE + mind->state->colonies[mind->seat].count * RANGE_A_BUG);
}

static void
weigh(struct mind *mind, const struct bugs_bug *bug, struct bugs_point at, int32_t worth,
      int32_t quarry)
{
	if (worth == 0 || bug->mode == BUG_RUNNING || strays(mind, at))
		return;

	if ((mind->temperament->expert || in_truce(mind->state)) && is_risky(mind, bug, at, quarry))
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
weigh_berry(struct mind *mind)
{
	const struct bugs_state *state = mind->state;
	const struct bugs_point at = state->berry.at;
	const struct bugs_bug *bug = &state->bugs[bugs_nearest_free(state, mind->seat, at)];

	if (bugs_berry_lies_free(state) && !is_claimed(mind, bug, at))
		weigh(mind, bug, at,
		      (mind->temperament->expert ? 400 : 100) * state->colonies[mind->seat].count,
		      BUGS_NOBODY);
}

static void
choose(struct mind *mind)
{
	const struct bugs_state *state = mind->state;
	const int32_t wobble = FIXED(mind->temperament->wobble);
	const int32_t free = bugs_nearest_free(state, mind->seat, BUGS_MIDDLE);

	mind->plan->wait = LOOK_AGAIN_TICKS;
	if (free == BUGS_NOBODY || free == state->berry.carrier)
		return;
	weigh_berry(mind);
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

		if (!bugs_alive(enemy) || !bugs_rivals(state, bugs_seat_of(index), mind->seat))
			continue;

		const struct bugs_bug *bug =
			&state->bugs[bugs_nearest_free(state, mind->seat, enemy->at)];

		weigh(mind, bug, enemy->at, attack_worth(mind, bug, index), index);
	}
	if (!mind->plan->aiming)
		return;
	mind->plan->aim.x += random_between(mind->random, -wobble, wobble);
	mind->plan->aim.y += random_between(mind->random, -wobble, wobble);
	mind->plan->aim = bugs_inside(mind->plan->aim, BUGS_RADIUS);
}

static struct game_input
touch(struct bugs_point at)
{
	return (struct game_input){ .buttons = BUTTON_POINTER,
				    .pointer_x = (int16_t)fixed_round(at.x),
				    .pointer_y = (int16_t)fixed_round(at.y) };
}

/* As a person does, it lets go of the stick a little short, and looks before it pushes again. */
static struct game_input
push_stick(struct bugs_plan *plan, struct bugs_point cursor)
{
	if (bugs_within(cursor, plan->aim, BRAKING)) {
		plan->aiming = (uint8_t)(plan->aiming % NUDGE_TICKS + 1);
		plan->wait = plan->aiming == 2 ? SETTLE_TICKS : 0;
	}
	return (struct game_input){ .buttons =
					    input_towards(plan->aim.x - cursor.x,
							  plan->aim.y - cursor.y, ON_TARGET / 2) };
}

static struct game_input
work_cursor(struct mind *mind)
{
	struct bugs_plan *plan = mind->plan;
	const struct bugs_point cursor = mind->state->colonies[mind->seat].cursor;
	const int32_t pause = mind->temperament->pause;

	if (plan->quarry != BUGS_NOBODY && bugs_alive(&mind->state->bugs[plan->quarry]))
		plan->aim = mind->state->bugs[plan->quarry].at;
	if (plan->wait > 0) {
		plan->wait--;
		return (struct game_input){};
	}
	if (!mind->temperament->expert && !bugs_within(cursor, plan->aim, ON_TARGET))
		return push_stick(plan, cursor);
	plan->aiming = 0;
	plan->wait = (int16_t)random_between(mind->random, pause / 2, pause * 3 / 2);
	return mind->temperament->expert ? touch(plan->aim)
					 : (struct game_input){ .buttons = BUTTON_A };
}

static struct game_input
think(struct mind mind)
{
	if (mind.state->phase <= ROUND_READY || mind.state->phase >= ROUND_WON)
		*mind.plan = (struct bugs_plan){ .wait = (int16_t)(mind.temperament->pause / 4) };
	else if (mind.plan->aiming)
		return work_cursor(&mind);
	else if (--mind.plan->wait <= 0)
		choose(&mind);
	return (struct game_input){};
}

struct game_input
bugs_bot(const struct game_setup *setup, const void *state, int32_t seat, void *memory)
{
	struct bugs_bot *bot = memory;

	return think((struct mind){ state, bugs_level(setup, state),
				    bot->core.skill == BOT_EXPERT ? &expert : &novice, &bot->plan,
				    &bot->core.random, seat, 0 });
}

/* Keeps a finger on the berry, and never feeds the colony. */
struct game_input
bugs_trick_berry([[maybe_unused]] const struct game_setup *setup, const void *memory, int32_t seat,
		 [[maybe_unused]] void *bot_memory)
{
	const struct bugs_state *state = memory;
	const bool carries =
		state->berry.carrier != BUGS_NOBODY && bugs_seat_of(state->berry.carrier) == seat;

	return carries ? (struct game_input){} : touch(state->berry.at);
}

/* Leaves the cursor in the middle with the button held, for the snap to do the work. */
struct game_input
bugs_trick_middle([[maybe_unused]] const struct game_setup *setup,
		  [[maybe_unused]] const void *memory, [[maybe_unused]] int32_t seat,
		  [[maybe_unused]] void *bot_memory)
{
	return touch(BUGS_MIDDLE);
}

static struct temperament
cpu_temperament(const struct game_setup *setup, int32_t round)
{
	const int32_t difficulty = setup->options[OPTION_DIFFICULTY];
	const int32_t second = cpu_pauses[difficulty].second, last = cpu_pauses[difficulty].last;
	const int32_t pause =
		round == 1 ? cpu_pauses[difficulty].first
			   : second + (last - second) * (int_min(round, bugs_rounds(setup)) - 1) /
					      (bugs_rounds(setup) - 1);

	return (struct temperament){ .pause = pause,
				     .whim = int_min(pause, novice.whim),
				     .wobble = int_min(pause / 8, novice.wobble) };
}

struct game_input
bugs_cpu(const struct bugs_play *play, int32_t seat)
{
	struct bugs_state *state = play->state;
	const struct temperament temperament = cpu_temperament(play->setup, state->core.level);

	return think((struct mind){ state, bugs_level(play->setup, state), &temperament,
				    &state->colonies[seat].plan, &state->core.random, seat, 0 });
}
