/* Food drops at random, and works on whichever bug reaches it. */
#include "games/bugs/bugs.h"

#define MOUTHFUL FIXED(3)
#define SPACING FIXED(18)
#define JITTER FIXED(3)
#define PLENTY 9
#define DROP_EVERY 18
#define FEAST_TICKS SECONDS(30)
#define FAMINE_PACE 25
#define LONGEST_WAIT 45
#define CAKE_ONLY_TICKS SECONDS(15)
#define APPLE_HEAL 50
#define APPLE_EXTRA 15
#define PEPPER_DAMAGE 5
#define MAX_HP 500
#define MAX_BONUS 100
#define FOOD_POINTS 50

static const struct {
	int32_t percent, xp;
	enum bugs_sound sound;
	enum ramp ramp;
} menu[FOOD_KINDS] = {
	[FOOD_CAKE] = { 68, 5, BUGS_SOUND_CAKE, RAMP_PINK },
	[FOOD_APPLE] = { 12, 0, BUGS_SOUND_APPLE, RAMP_GREEN },
	[FOOD_PEPPER] = { 8, 0, BUGS_SOUND_PEPPER, RAMP_ORANGE },
	[FOOD_ACORN] = { 6, 2, BUGS_SOUND_THROW, RAMP_EARTH },
	[FOOD_TOADSTOOL] = { 6, 1, BUGS_SOUND_THROW, RAMP_PURPLE },
};

void
bugs_food_put(struct bugs_state *state, enum bugs_food_kind kind, struct bugs_point at)
{
	for (int32_t i = 0; i < BUGS_MAX_FOODS; i++) {
		if (state->foods[i].kind == FOOD_NONE) {
			state->foods[i] = (struct bugs_food){ at, (int16_t)kind, 0 };
			return;
		}
	}
}

static enum bugs_food_kind
choose_kind(struct bugs_state *state)
{
	enum bugs_food_kind kind = FOOD_CAKE;
	int32_t lot =
		state->phase_ticks < CAKE_ONLY_TICKS ? 0 : random_below(&state->food_random, 100);

	while (lot >= menu[kind].percent)
		lot -= menu[kind++].percent;
	return kind;
}

/* Gives up on a spot that is taken, and so tries again on the next tick. */
static void
drop(const struct bugs_play *play)
{
	struct bugs_state *state = play->state;
	const int32_t cell = random_below(&state->food_random, BUGS_SIDE * BUGS_SIDE);
	struct bugs_point at = bugs_cell_centre(cell % BUGS_SIDE, cell / BUGS_SIDE);
	int32_t lying = 0;

	if (state->cells[cell / BUGS_SIDE][cell % BUGS_SIDE])
		return;
	for (int32_t i = 0; i < BUGS_MAX_FOODS; i++) {
		if (state->foods[i].kind != FOOD_NONE &&
		    (++lying >= PLENTY || bugs_within(state->foods[i].at, at, SPACING)))
			return;
	}
	at.x += random_between(&state->food_random, -JITTER, JITTER);
	at.y += random_between(&state->food_random, -JITTER, JITTER);
	bugs_food_put(state, choose_kind(state), at);
	bugs_sound(play, BUGS_SOUND_DROP, at, 0);
	/* Food grows scarce after a while, so that colonies cannot replace their dead for ever. */
	state->food_wait =
		random_between(&state->food_random, DROP_EVERY / 2, DROP_EVERY * 3 / 2) +
		int_clamp((state->phase_ticks - FEAST_TICKS) / FAMINE_PACE, 0, LONGEST_WAIT);
}

static void
eat(const struct bugs_play *play, int32_t index, enum bugs_food_kind kind)
{
	struct bugs_state *state = play->state;
	struct bugs_bug *bug = &state->bugs[index];
	const int32_t seat = bugs_seat_of(index);

	bug->bite_ticks = BUGS_BITE_TICKS;
	state->match.tasted[seat] |= (uint8_t)(1 << kind);
	core_score(&state->core, seat, FOOD_POINTS);
	bugs_burst(state, BURST_STARS, bug->at, menu[kind].ramp, 14);
	bugs_sound(play, menu[kind].sound, bug->at, bug->xp % BUGS_MULTIPLY_XP / 5 * 2);
	if (kind == FOOD_APPLE && bug->hp < bugs_full_hp(bug)) {
		bug->hp = (int16_t)int_min(bug->hp + APPLE_HEAL, bugs_full_hp(bug));
		bugs_popup(state, seat, bug->at, PHRASE(BUGS_SAY_HEAL));
	} else if (kind == FOOD_APPLE) {
		bug->hp = (int16_t)int_min(bug->hp + APPLE_EXTRA, MAX_HP);
		bugs_popup(state, seat, bug->at, PHRASE(BUGS_SAY_TOUGH));
	} else if (kind == FOOD_PEPPER) {
		bug->bonus = (int16_t)int_min(bug->bonus + PEPPER_DAMAGE, MAX_BONUS);
		bugs_popup(state, seat, bug->at, PHRASE(BUGS_SAY_POWER));
	} else if (kind != FOOD_CAKE) {
		bugs_throw(play, index, kind);
	}
	bugs_gain_xp(play, index, menu[kind].xp);
}

static void
feed_first_bug_at(const struct bugs_play *play, struct bugs_food *food)
{
	for (int32_t turn = 0; turn < BUGS_MAX; turn++) {
		const int32_t index = bugs_in_turn(play->state, turn);
		const struct bugs_bug *bug = &play->state->bugs[index];

		if (bugs_alive(bug) &&
		    bugs_within(bug->at, food->at, bugs_radius(bug) + MOUTHFUL)) {
			eat(play, index, food->kind);
			*food = (struct bugs_food){};
			return;
		}
	}
}

void
bugs_food_tick(const struct bugs_play *play)
{
	struct bugs_state *state = play->state;

	for (int32_t i = 0; i < BUGS_MAX_FOODS; i++) {
		struct bugs_food *food = &state->foods[i];

		if (food->kind == FOOD_NONE)
			continue;
		if (++food->age >= BUGS_FOOD_TICKS)
			*food = (struct bugs_food){};
		else if (food->age >= BUGS_DROP_TICKS && state->phase != ROUND_READY)
			feed_first_bug_at(play, food);
	}
	if (state->phase == ROUND_FIGHT && --state->food_wait <= 0)
		drop(play);
}
