/* One bug's life: it hatches, wanders, runs where it is sent, multiplies and grows. */
#include "games/bugs/bugs.h"

#define WANDER_SPEED FIXED_RATIO(3, 10)
#define RUN_SPEED FIXED_RATIO(5, 4)
#define CARRY_SPEED_A_BUG FIXED_RATIO(7, 100)
#define WANDER_TURN DEGREES(5)
#define RUN_TURN DEGREES(22)
#define ARRIVAL FIXED(4)
#define LOOK_EVERY 4
#define REST_PERCENT 25
#define BIRTH_POINTS 100
#define GIANT_POINTS 500

void
bugs_wander(struct bugs_bug *bug)
{
	bug->mode = BUG_WANDERING;
	bug->foe = BUGS_NOBODY;
	bug->heading = bug->angle;
	bug->resting = 1;
	bug->timer = 20;
}

/* An egg may take the place of a bug that is still fading. */
struct bugs_bug *
bugs_hatch(struct bugs_state *state, int32_t seat, struct bugs_point at)
{
	struct bugs_bug *bug = nullptr;

	for (int32_t i = seat * BUGS_CAP; i < (seat + 1) * BUGS_CAP; i++) {
		if (state->bugs[i].mode < (bug ? bug->mode : BUG_WANDERING))
			bug = &state->bugs[i];
	}
	if (!bug)
		return nullptr;
	*bug = (struct bugs_bug){ .at = at,
				  .angle = bugs_bearing(at, BUGS_MIDDLE),
				  .hp = BUGS_HP,
				  .hatch_ticks = BUGS_HATCH_TICKS };
	bugs_wander(bug);
	state->colonies[seat].count++;
	return bug;
}

static void
multiply(const struct bugs_play *play, int32_t index)
{
	struct bugs_state *state = play->state;
	const struct bugs_bug *parent = &state->bugs[index];
	const int32_t seat = bugs_seat_of(index);
	const struct bugs_point behind = bugs_ahead(parent->at, parent->angle, -BUGS_RADIUS / 2);

	if (state->phase != ROUND_FIGHT || !bugs_hatch(state, seat, behind))
		return;
	core_score(&state->core, seat, BIRTH_POINTS);
	if (state->colonies[seat].count == 2)
		bugs_popup(state, seat, behind, PHRASE(BUGS_SAY_NEW_BUG));
	bugs_burst(state, BURST_RING, behind, palette_seat_ramp(seat), 18);
	bugs_sound(play, BUGS_SOUND_HATCH, behind, state->colonies[seat].count - 2);
}

static void
grow_giant(const struct bugs_play *play, int32_t index)
{
	struct bugs_state *state = play->state;
	struct bugs_bug *bug = &state->bugs[index];

	bug->giant = 1;
	bug->hp = (int16_t)int_max(bug->hp, BUGS_GIANT_HP);
	core_score(&state->core, bugs_seat_of(index), GIANT_POINTS);
	bugs_popup(state, bugs_seat_of(index), bug->at, PHRASE(BUGS_SAY_GIANT));
	bugs_burst(state, BURST_RING, bug->at, RAMP_YELLOW, 48);
	bugs_burst(state, BURST_STARS, bug->at, palette_seat_ramp(bugs_seat_of(index)), 32);
	bugs_sound(play, BUGS_SOUND_GIANT, bug->at, 0);
	effects_shake(&state->core.effects, 3);
	effects_hit_stop(&state->core.effects, 6);
}

void
bugs_gain_xp(const struct bugs_play *play, int32_t index, int32_t xp)
{
	struct bugs_bug *bug = &play->state->bugs[index];
	const int32_t broods = bug->xp / BUGS_MULTIPLY_XP;

	bug->xp = (uint16_t)int_min(bug->xp + xp, UINT16_MAX);
	if (bug->xp / BUGS_MULTIPLY_XP > broods)
		multiply(play, index);
	if (bug->xp >= BUGS_GIANT_XP && !bug->giant)
		grow_giant(play, index);
}

static void
turn(struct bugs_bug *bug, int32_t rate)
{
	bug->angle = (uint16_t)(bug->angle +
				int_clamp(angle_difference(bug->heading, bug->angle), -rate, rate));
}

static void
walk(struct bugs_bug *bug, int32_t speed)
{
	const int32_t step = bug->slow_ticks > 0 ? speed / 2 : speed;

	bug->at = bugs_ahead(bug->at, bug->angle, step);
	bug->stride = (uint16_t)(bug->stride + step / 256);
}

static void
choose_stroll(const struct bugs_play *play, struct bugs_bug *bug)
{
	struct bugs_state *state = play->state;
	const bool fleeing = state->phase == ROUND_SUDDEN_DEATH;

	bug->timer = (int16_t)random_between(&state->core.random, 30, fleeing ? 40 : 90);
	bug->resting = !fleeing && random_percent(&state->core.random, REST_PERCENT);
	if (fleeing)
		bug->heading = bugs_bearing(bug->at, bugs_waypoint(bugs_level(play->setup, state),
								   bug->at, BUGS_MIDDLE));
	else
		bug->heading = (uint16_t)(bug->heading + random_between(&state->core.random,
									-DEGREES(90), DEGREES(90)));
}

static void
tick_wandering(const struct bugs_play *play, struct bugs_bug *bug)
{
	if (--bug->timer <= 0)
		choose_stroll(play, bug);
	turn(bug, WANDER_TURN);
	if (!bug->resting)
		walk(bug, WANDER_SPEED);
}

/* A large colony's carrier is quicker, so it pays to feed before going for the berry. */
static int32_t
carry_speed(const struct bugs_state *state, int32_t seat)
{
	return CARRY_SPEED_A_BUG * state->colonies[seat].count;
}

static void
carry_home(const struct bugs_play *play, struct bugs_bug *bug, int32_t seat)
{
	const struct bugs_level *level = bugs_level(play->setup, play->state);

	bug->heading = bugs_bearing(bug->at, bugs_waypoint(level, bug->at, level->nests[seat]));
	turn(bug, RUN_TURN);
	walk(bug, carry_speed(play->state, seat));
}

static void
tick_running(const struct bugs_play *play, struct bugs_bug *bug, int32_t speed)
{
	if (bug->foe != BUGS_NOBODY)
		bug->goal = play->state->bugs[bug->foe].at;
	if (bug->timer % LOOK_EVERY == 0)
		bug->heading =
			bugs_bearing(bug->at, bugs_waypoint(bugs_level(play->setup, play->state),
							    bug->at, bug->goal));
	turn(bug, RUN_TURN);
	if (int_abs(angle_difference(bug->heading, bug->angle)) < DEGREES(45))
		walk(bug, speed);
	if (--bug->timer <= 0 || bugs_within(bug->at, bug->goal, ARRIVAL))
		bugs_wander(bug);
}

void
bugs_bug_tick(const struct bugs_play *play, int32_t index)
{
	struct bugs_bug *bug = &play->state->bugs[index];
	const bool carries = play->state->berry.carrier == index;

	if (bug->mode == BUG_NONE)
		return;
	COUNT_DOWN(bug->hurt_ticks);
	COUNT_DOWN(bug->bite_ticks);
	COUNT_DOWN(bug->bump_ticks);
	COUNT_DOWN(bug->slow_ticks);
	COUNT_DOWN(bug->hatch_ticks);
	if (bug->mode == BUG_DYING) {
		if (--bug->timer <= 0)
			*bug = (struct bugs_bug){};
	} else if (bug->mode == BUG_FIGHTING) {
		turn(bug, WANDER_TURN);
		bugs_fight_tick(play, index);
	} else if (bug->hatch_ticks > 0 || play->state->phase == ROUND_READY ||
		   play->state->phase == ROUND_WON) {
		return;
	} else if (bug->mode == BUG_RUNNING) {
		tick_running(play, bug,
			     carries ? carry_speed(play->state, bugs_seat_of(index)) : RUN_SPEED);
	} else if (carries) {
		carry_home(play, bug, bugs_seat_of(index));
	} else {
		tick_wandering(play, bug);
	}
}
