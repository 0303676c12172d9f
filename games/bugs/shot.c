/* Thrown acorns and toadstools. They fly over walls and follow their target. */
#include "games/bugs/bugs.h"

#define SPEED FIXED(3)
#define ACORN_TIMES 3
#define SLOW_TICKS SECONDS(6)

static int32_t
nearest_enemy(const struct bugs_state *state, int32_t seat, struct bugs_point at)
{
	int32_t nearest = BUGS_NOBODY;
	int64_t least = INT64_MAX;

	for (int32_t turn = 0; turn < BUGS_MAX; turn++) {
		const int32_t index = bugs_in_turn(state, turn);
		const int64_t distance = bugs_square_distance(state->bugs[index].at, at);

		if (bugs_alive(&state->bugs[index]) &&
		    bugs_rivals(state, bugs_seat_of(index), seat) && distance < least) {
			least = distance;
			nearest = index;
		}
	}
	return nearest;
}

void
bugs_throw(const struct bugs_play *play, int32_t thrower, enum bugs_food_kind kind)
{
	struct bugs_state *state = play->state;
	const struct bugs_bug *bug = &state->bugs[thrower];
	const int32_t seat = bugs_seat_of(thrower), damage = bugs_roll_damage(state, bug);

	for (int32_t i = 0; i < BUGS_MAX_SHOTS; i++) {
		if (state->shots[i].kind != FOOD_NONE)
			continue;
		state->shots[i] = (struct bugs_shot){
			.at = bug->at,
			.damage = (int16_t)(kind == FOOD_ACORN ? damage * ACORN_TIMES : damage / 2),
			.thrower = (int8_t)thrower,
			.target = (int8_t)nearest_enemy(state, seat, bug->at),
			.kind = (uint8_t)kind,
			.seat = (uint8_t)seat,
		};
		return;
	}
}

static void
land(const struct bugs_play *play, struct bugs_shot shot)
{
	struct bugs_state *state = play->state;

	if (shot.kind == FOOD_ACORN) {
		bugs_burst(state, BURST_EXPLOSION, shot.at, RAMP_ORANGE, 14);
		bugs_sound(play, BUGS_SOUND_BONK, shot.at, 0);
		effects_shake(&state->core.effects, 1);
	} else {
		state->bugs[shot.target].slow_ticks = SLOW_TICKS;
		bugs_burst(state, BURST_SMOKE, shot.at, RAMP_PURPLE, 18);
		bugs_sound(play, BUGS_SOUND_POISON, shot.at, 0);
	}
	bugs_hurt(play, shot.target, shot.damage, shot.seat, shot.thrower);
}

/* Returns whether it is still in the air. */
static bool
fly(const struct bugs_play *play, struct bugs_shot *shot)
{
	if (shot->target == BUGS_NOBODY) {
		bugs_burst(play->state, BURST_SMOKE, shot->at, RAMP_STEEL, 8);
		return false;
	}

	const struct bugs_bug *target = &play->state->bugs[shot->target];

	shot->age++;
	shot->at = bugs_ahead(shot->at, bugs_bearing(shot->at, target->at), SPEED);
	if (!bugs_within(shot->at, target->at, bugs_radius(target)))
		return true;
	land(play, *shot);
	return false;
}

void
bugs_shots_tick(const struct bugs_play *play)
{
	for (int32_t i = 0; i < BUGS_MAX_SHOTS; i++) {
		struct bugs_shot *shot = &play->state->shots[i];

		if (shot->kind != FOOD_NONE && !fly(play, shot))
			*shot = (struct bugs_shot){};
	}
}
