/* Enemies that touch stop and trade blows until one falls. */
#include "games/bugs/bugs.h"

#define LEAST_DAMAGE 20
#define MOST_DAMAGE 30
#define STRIKE_TICKS 105
#define STRIKE_SPREAD 10
#define FIRST_STRIKE_TICKS 24
#define SURPRISE_TICKS 60
#define BEHIND DEGREES(110)
#define REACH FIXED(13)
#define KILL_XP 10
#define KILL_POINTS 200
#define WIPE_OUT_POINTS 500

int32_t
bugs_roll_damage(struct bugs_state *state, const struct bugs_bug *bug)
{
	return (random_between(&state->core.random, LEAST_DAMAGE, MOST_DAMAGE) + bug->bonus) *
	       (bug->giant ? 2 : 1);
}

static void
wind_up(struct bugs_state *state, struct bugs_bug *bug, int32_t ticks)
{
	bug->timer = (int16_t)(ticks +
			       random_between(&state->core.random, -STRIKE_SPREAD, STRIKE_SPREAD));
}

void
bugs_engage(const struct bugs_play *play, int32_t index, int32_t foe)
{
	struct bugs_state *state = play->state;
	struct bugs_bug *bug = &state->bugs[index];

	if (bug->mode == BUG_FIGHTING)
		return;
	bug->mode = BUG_FIGHTING;
	bug->foe = (int8_t)foe;
	bug->heading = bugs_bearing(bug->at, state->bugs[foe].at);

	const bool surprised = int_abs(angle_difference(bug->heading, bug->angle)) > BEHIND;

	wind_up(state, bug, FIRST_STRIKE_TICKS + (surprised ? SURPRISE_TICKS : 0));
	bugs_sound(play, BUGS_SOUND_CLASH, bug->at, 0);
}

/* Whoever fought, chased or aimed at the dead bug lets go, since its place will be used again. */
static void
forget(struct bugs_state *state, int32_t dead)
{
	if (state->berry.carrier == dead)
		state->berry.carrier = BUGS_NOBODY;
	for (int32_t i = 0; i < BUGS_MAX; i++) {
		if (bugs_alive(&state->bugs[i]) && state->bugs[i].foe == dead)
			bugs_wander(&state->bugs[i]);
	}
	for (int32_t i = 0; i < BUGS_MAX_SHOTS; i++) {
		struct bugs_shot *shot = &state->shots[i];

		if (shot->kind != FOOD_NONE && shot->thrower == dead)
			shot->thrower = BUGS_NOBODY;
		if (shot->kind != FOOD_NONE && shot->target == dead)
			shot->target = BUGS_NOBODY;
	}
}

static void
fall(const struct bugs_play *play, int32_t victim)
{
	struct bugs_state *state = play->state;
	struct bugs_bug *bug = &state->bugs[victim];
	const enum ramp ramp = palette_seat_ramp(bugs_seat_of(victim));

	bug->mode = BUG_DYING;
	bug->hp = 0;
	bug->timer = BUGS_DEATH_TICKS;
	forget(state, victim);
	bugs_burst(state, BURST_DEBRIS, bug->at, ramp, 18);
	bugs_sound(play, BUGS_SOUND_SQUASH, bug->at, bug->giant ? -12 : 0);
	if (--state->colonies[bugs_seat_of(victim)].count > 0)
		return;
	bugs_round_wipe_out(state, bugs_seat_of(victim));
	effects_popup(&state->core.effects, fixed_round(bug->at.x), fixed_round(bug->at.y), ramp,
		      PHRASE(BUGS_SAY_WIPED_OUT));
	bugs_burst(state, BURST_EXPLOSION, bug->at, ramp, 30);
	bugs_sound(play, BUGS_SOUND_WIPED_OUT, bug->at, 0);
	effects_shake(&state->core.effects, 4);
	effects_hit_stop(&state->core.effects, 8);
}

/* The last side is beyond harm, so a round always has a winner. */
void
bugs_hurt(const struct bugs_play *play, int32_t victim, int32_t damage, int32_t seat,
	  int32_t attacker)
{
	struct bugs_state *state = play->state;
	struct bugs_bug *bug = &state->bugs[victim];

	if (!bugs_alive(bug) || state->phase == ROUND_WON || !bugs_several(bugs_sides_left(state)))
		return;
	bug->hp = (int16_t)(bug->hp - damage);
	bug->hurt_ticks = BUGS_HURT_TICKS;
	if (bug->hp > 0)
		return;
	fall(play, victim);
	if (seat == BUGS_NOBODY)
		return;
	core_score(&state->core, seat,
		   state->colonies[bugs_seat_of(victim)].count == 0 ? WIPE_OUT_POINTS
								    : KILL_POINTS);
	if (attacker != BUGS_NOBODY)
		bugs_gain_xp(play, attacker, KILL_XP);
}

void
bugs_fight_tick(const struct bugs_play *play, int32_t index)
{
	struct bugs_state *state = play->state;
	struct bugs_bug *bug = &state->bugs[index];
	const struct bugs_bug *foe = &state->bugs[bug->foe];

	if (!bugs_within(bug->at, foe->at, bugs_radius(bug) + bugs_radius(foe) + REACH)) {
		bugs_wander(bug);
		return;
	}
	bug->heading = bugs_bearing(bug->at, foe->at);
	if (bug->slow_ticks % 2 == 1 || --bug->timer > 0)
		return;
	wind_up(state, bug, STRIKE_TICKS);
	bug->bite_ticks = BUGS_BITE_TICKS;
	bugs_burst(state, BURST_SPARKS, bugs_ahead(bug->at, bug->heading, bugs_radius(bug)),
		   RAMP_YELLOW, bug->giant ? 20 : 11);
	bugs_sound(play, BUGS_SOUND_BITE, bug->at, bug->giant ? -9 : bugs_seat_of(index) * 2);
	if (bug->giant)
		effects_shake(&state->core.effects, 1);
	bugs_hurt(play, bug->foe, bugs_roll_damage(state, bug), bugs_seat_of(index), index);
}
