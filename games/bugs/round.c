/* A round from its first egg to its winner, the clock and sudden death, and the ladder of rounds.
 */
#include "games/bugs/bugs.h"

#include <string.h>

#define WON_TICKS SECONDS(4)
#define COUNTDOWN SECONDS(10)
#define SPRAY_REACH FIXED(160)
#define SPRAY_EVERY 30
#define SPRAY_DAMAGE 12
#define LATE_BROOD 3
#define LEAD_MARGIN 25
#define BAR_FLOOR 40
#define WIN_POINTS 2000
#define SURVIVOR_POINTS 250
#define SECOND_POINTS 20

/* The operator's maps come first. */
const struct bugs_level *
bugs_level_numbered(const struct game_setup *setup, int32_t number)
{
	return (const struct bugs_level *)setup->levels +
	       (setup->built_in_level_count + number - 1) % setup->level_count;
}

const struct bugs_level *
bugs_level(const struct game_setup *setup, const struct bugs_state *state)
{
	return bugs_level_numbered(setup, state->core.level);
}

int32_t
bugs_colonies_alive(const struct bugs_state *state)
{
	int32_t alive = 0;

	for (int32_t seat = 0; seat < GAME_SEATS; seat++)
		alive += state->colonies[seat].count > 0;
	return alive;
}

int32_t
bugs_spray_radius(const struct bugs_state *state)
{
	return SPRAY_REACH / BUGS_SPRAY_TICKS * int_max(BUGS_SPRAY_TICKS - state->phase_ticks, 0);
}

static void
enter(struct bugs_state *state, enum bugs_phase phase)
{
	state->phase = phase;
	state->phase_ticks = 0;
}

static void
found_colony(const struct bugs_play *play, int32_t seat, int32_t brood)
{
	struct bugs_state *state = play->state;
	struct bugs_colony *colony = &state->colonies[seat];
	const struct bugs_point nest = bugs_level(play->setup, state)->nests[seat];

	*colony = (struct bugs_colony){ .cursor = nest, .count = colony->count, .in_round = 1 };
	while (colony->count < brood && bugs_hatch(state, seat, nest))
		continue;
}

/* The CPU takes the nest across from the first player's before those beside it. */
static void
found_colonies(const struct bugs_play *play)
{
	static const int32_t offsets[GAME_SEATS] = { 0, 3, 1, 2 };
	const struct bugs_state *state = play->state;
	int32_t first = 0;

	for (int32_t seat = GAME_SEATS - 1; seat >= 0; seat--) {
		if (core_playing(&state->core, seat)) {
			found_colony(play, seat, 1);
			first = seat;
		}
	}
	for (int32_t i = 0; i < GAME_SEATS; i++) {
		if (bugs_colonies_alive(state) < play->setup->options[BUGS_OPTION_COLONIES])
			found_colony(play, first ^ offsets[i], 1);
	}
}

/* The lead changes hands only by a margin, so that the crown does not flicker. */
static void
take_census(struct bugs_state *state)
{
	int32_t best = 0;

	for (int32_t seat = 0; seat < GAME_SEATS; seat++) {
		struct bugs_colony *colony = &state->colonies[seat];
		struct game_seat *shown = &state->core.seats[seat];
		int32_t strength = 0;

		for (int32_t i = seat * BUGS_CAP; i < (seat + 1) * BUGS_CAP; i++)
			strength += state->bugs[i].hp;
		colony->strength = (int16_t)strength;
		shown->bar = (uint8_t)int_min(strength ? BAR_FLOOR + strength * (255 - BAR_FLOOR) /
									     (BUGS_CAP * BUGS_HP)
						       : 0,
					      255);
		shown->cpu = shown->phase == SEAT_EMPTY && (shown->cpu || colony->in_round);
		if (strength > state->colonies[best].strength)
			best = seat;
	}

	const int32_t held =
		state->leader == BUGS_NOBODY ? BUGS_HP : state->colonies[state->leader].strength;

	if (held == 0 || state->colonies[best].strength > held + LEAD_MARGIN ||
	    bugs_colonies_alive(state) == 1)
		state->leader = best;
}

void
bugs_round_start(const struct bugs_play *play)
{
	struct bugs_state *state = play->state;
	const struct bugs_level *level = bugs_level(play->setup, state);

	*state = (struct bugs_state){ .core = state->core, .leader = BUGS_NOBODY };
	memcpy(state->cells, level->cells, sizeof(state->cells));
	for (int32_t seat = 0; seat < GAME_SEATS; seat++)
		state->core.seats[seat].cpu = 0;
	found_colonies(play);
	for (int32_t i = 0; i < level->cake_count; i++)
		bugs_food_put(state, FOOD_CAKE, level->cakes[i]);
	take_census(state);
	state->core.gauges[0] = SECONDS(play->setup->options[BUGS_OPTION_TIME]);
	state->core.tune = BUGS_TUNE_MARCH;
	effects_banner(&state->core.effects, BUGS_READY_TICKS - GAME_HZ,
		       PHRASE(BUGS_SAY_ROUND, state->core.level),
		       PHRASE(BUGS_SAY_MAP, state->core.level));
}

/* A newcomer takes over the seat's colony, made up to a few bugs, or waits for the next round. */
void
bugs_round_welcome(const struct bugs_play *play, int32_t seat)
{
	struct bugs_state *state = play->state;

	if (state->phase == ROUND_WON ||
	    (state->phase == ROUND_SUDDEN_DEATH && state->colonies[seat].count == 0)) {
		state->colonies[seat].in_round = 0;
		bugs_popup(state, seat, bugs_level(play->setup, state)->nests[seat],
			   PHRASE(BUGS_SAY_NEXT_ROUND));
		return;
	}
	found_colony(play, seat, state->phase == ROUND_READY ? 1 : LATE_BROOD);
	bugs_burst(state, BURST_RING, state->colonies[seat].cursor, palette_seat_ramp(seat), 40);
	bugs_sound(play, BUGS_SOUND_HATCH, state->colonies[seat].cursor, 0);
}

static void
retire_if_gone(struct bugs_state *state, int32_t seat)
{
	if (!state->colonies[seat].in_round || state->colonies[seat].count > 0)
		return;
	for (int32_t i = seat * BUGS_CAP; i < (seat + 1) * BUGS_CAP; i++) {
		if (state->bugs[i].mode != BUG_NONE)
			return;
	}
	state->colonies[seat].in_round = 0;
	if (core_playing(&state->core, seat))
		state->core.seats[seat].phase = SEAT_OUT;
}

static void
declare_winner(const struct bugs_play *play)
{
	struct bugs_state *state = play->state;
	struct game_core *core = &state->core;
	const int32_t seat = state->leader;
	const int32_t bonus = WIN_POINTS * core->level +
			      SURVIVOR_POINTS * state->colonies[seat].count +
			      SECOND_POINTS * (core->gauges[0] / GAME_HZ);

	enter(state, ROUND_WON);
	core_score(core, seat, bonus);
	effects_banner(&core->effects, WON_TICKS - 20, PHRASE(BUGS_SAY_WINNER, seat),
		       core_playing(core, seat) ? PHRASE(BUGS_SAY_BONUS, seat + 1, bonus)
						: NO_PHRASE);
	core->tune = BUGS_TUNE_NONE;
	bugs_sound(play, BUGS_SOUND_WIN, BUGS_MIDDLE, 0);
}

static void
tick_ready(const struct bugs_play *play)
{
	struct bugs_state *state = play->state;

	if (state->phase_ticks == 1)
		bugs_sound(play, BUGS_SOUND_READY, BUGS_MIDDLE, 0);
	if (state->phase_ticks < BUGS_READY_TICKS)
		return;
	enter(state, ROUND_FIGHT);
	effects_popup(&state->core.effects, BUGS_MIDDLE_X, BUGS_MIDDLE_Y, RAMP_YELLOW,
		      PHRASE(BUGS_SAY_GO));
	bugs_sound(play, BUGS_SOUND_GO, BUGS_MIDDLE, 0);
}

static void
tick_clock(const struct bugs_play *play)
{
	struct game_core *core = &play->state->core;
	const int32_t left = --core->gauges[0];

	if (left > 0) {
		if (left <= COUNTDOWN && left % GAME_HZ == 0)
			bugs_sound(play, BUGS_SOUND_CLOCK, BUGS_MIDDLE, 0);
		return;
	}
	enter(play->state, ROUND_SUDDEN_DEATH);
	core->tune = BUGS_TUNE_SUDDEN_DEATH;
	effects_banner(&core->effects, SECONDS(2), PHRASE(BUGS_SAY_SUDDEN_DEATH),
		       PHRASE(BUGS_SAY_SPRAY));
	bugs_sound(play, BUGS_SOUND_SPRAY, BUGS_MIDDLE, 0);
}

static void
tick_spray(const struct bugs_play *play)
{
	const struct bugs_state *state = play->state;

	if (state->phase_ticks % SPRAY_EVERY != 0)
		return;
	for (int32_t turn = 0; turn < BUGS_MAX; turn++) {
		const int32_t index = bugs_in_turn(state, turn);

		if (!bugs_within(state->bugs[index].at, BUGS_MIDDLE, bugs_spray_radius(state)))
			bugs_hurt(play, index, SPRAY_DAMAGE, BUGS_NOBODY, BUGS_NOBODY);
	}
}

static void
tick_won(const struct bugs_play *play)
{
	struct bugs_state *state = play->state;
	const struct bugs_bug *dancer =
		&state->bugs[state->leader * BUGS_CAP + state->phase_ticks / 6 % BUGS_CAP];

	if (state->phase_ticks % 6 == 0 && bugs_alive(dancer))
		bugs_burst(state, BURST_STARS, dancer->at, palette_seat_ramp(state->leader), 22);
	if (state->phase_ticks < WON_TICKS)
		return;

	/* If the CPU won, only a newcomer is left, who gets the same round. */
	const bool climbs = core_playing(&state->core, state->leader);

	if (!climbs || state->core.level < bugs_rounds(play->setup)) {
		state->core.level = (uint16_t)(state->core.level + climbs);
		bugs_round_start(play);
		return;
	}
	state->core.phase = GAME_FINISHED;
	effects_banner(&state->core.effects, SECONDS(6), PHRASE(BUGS_SAY_CHAMPION),
		       PHRASE(BUGS_SAY_GARDEN));
}

void
bugs_round_tick(const struct bugs_play *play)
{
	struct bugs_state *state = play->state;

	state->phase_ticks++;
	if (state->phase == ROUND_READY)
		tick_ready(play);
	else if (state->phase == ROUND_FIGHT)
		tick_clock(play);
	else if (state->phase == ROUND_SUDDEN_DEATH)
		tick_spray(play);
	else
		tick_won(play);
	take_census(state);
	for (int32_t seat = 0; seat < GAME_SEATS; seat++)
		retire_if_gone(state, seat);
	if (state->phase != ROUND_WON && bugs_colonies_alive(state) == 1)
		declare_winner(play);
}
