/* A round from its first egg to its winner: the colonies, the clock and sudden death. */
#include "games/bugs/bugs.h"

#include <string.h>

#define WON_TICKS SECONDS(4)
#define COUNTDOWN SECONDS(10)
#define SPRAY_REACH FIXED(160)
#define SPRAY_EVERY 30
#define FEAST_EVERY 12
#define SPRAY_DAMAGE 12
#define LATE_BROOD 3
#define SECOND_BROOD 2
#define CPU_REHATCHINGS 1
#define FIRST_BERRY_TICKS SECONDS(18)
#define LATER_BERRY_TICKS SECONDS(8)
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
	return bugs_level_numbered(setup, state->core.level + state->match.map_shift);
}

uint32_t
bugs_sides_left(const struct bugs_state *state)
{
	uint32_t sides = 0;

	for (int32_t seat = 0; seat < GAME_SEATS; seat++) {
		if (state->colonies[seat].count > 0 || state->colonies[seat].rehatch_ticks > 0)
			sides |= 1U << bugs_side(state, seat);
	}
	return sides;
}

uint32_t
bugs_sides_played(const struct bugs_state *state)
{
	uint32_t sides = 0;

	for (int32_t seat = 0; seat < GAME_SEATS; seat++)
		sides |= (uint32_t)core_playing(&state->core, seat) << bugs_side(state, seat);
	return sides;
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
hatch_brood(const struct bugs_play *play, int32_t seat, int32_t brood)
{
	struct bugs_state *state = play->state;
	struct bugs_colony *colony = &state->colonies[seat];

	colony->rehatch_ticks = 0;
	while (colony->count < brood)
		bugs_hatch(state, seat, bugs_level(play->setup, state)->nests[seat]);
}

static void
found_colony(const struct bugs_play *play, int32_t seat, int32_t brood)
{
	struct bugs_colony *colony = &play->state->colonies[seat];

	*colony = (struct bugs_colony){ .cursor = bugs_level(play->setup, play->state)->nests[seat],
					.count = colony->count,
					.in_round = 1 };
	hatch_brood(play, seat, brood);
}

static void
herald_brood(const struct bugs_play *play, int32_t seat)
{
	const struct bugs_point nest = bugs_level(play->setup, play->state)->nests[seat];

	bugs_burst(play->state, BURST_RING, nest, palette_seat_ramp(seat), 40);
	bugs_sound(play, BUGS_SOUND_HATCH, nest, 0);
}

/* The CPU takes the nest across from the first player's before those beside it. */
static void
found_colonies(const struct bugs_play *play)
{
	static const int32_t offsets[GAME_SEATS] = { 0, 3, 1, 2 };
	const struct bugs_state *state = play->state;
	int32_t first = 0,
		vacancies = (state->match.teams ? GAME_SEATS
						: play->setup->options[BUGS_OPTION_COLONIES]) -
			    core_player_count(&state->core);

	for (int32_t seat = GAME_SEATS - 1; seat >= 0; seat--) {
		if (core_playing(&state->core, seat)) {
			found_colony(play, seat, 1);
			first = seat;
		}
	}
	for (int32_t i = 0; i < GAME_SEATS; i++) {
		if (!core_playing(&state->core, first ^ offsets[i]) && vacancies-- > 0)
			found_colony(play, first ^ offsets[i], 1);
	}
}

static void
take_census(struct bugs_state *state)
{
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
	}
}

void
bugs_round_start(const struct bugs_play *play)
{
	struct bugs_state *state = play->state;
	const struct bugs_level *level = bugs_level(play->setup, state);

	*state = (struct bugs_state){ .core = state->core,
				      .match = state->match,
				      .phase = ROUND_READY,
				      .food_random = random_seeded(play->setup->seed +
								   state->core.level) };
	memcpy(state->cells, level->cells, sizeof(state->cells));
	for (int32_t seat = 0; seat < GAME_SEATS; seat++)
		state->core.seats[seat].cpu = 0;
	found_colonies(play);
	for (int32_t i = 0; i < level->cake_count; i++)
		bugs_food_put(state, FOOD_CAKE, level->cakes[i]);
	bugs_berry_announce(play, state->core.level == 1 ? FIRST_BERRY_TICKS : LATER_BERRY_TICKS);
	take_census(state);
	state->core.gauges[0] = SECONDS(play->setup->options[BUGS_OPTION_TIME]);
	state->core.tune = (state->core.level + state->match.map_shift) % 2 ? BUGS_TUNE_MARCH
									    : BUGS_TUNE_PROWL;
	effects_banner(&state->core.effects, BUGS_READY_TICKS - GAME_HZ,
		       PHRASE(BUGS_SAY_ROUND, state->core.level),
		       PHRASE(BUGS_SAY_MAP, state->core.level + state->match.map_shift));
}

/* A newcomer takes over the seat's colony, made up to a few bugs, or waits for the next round. */
void
bugs_round_welcome(const struct bugs_play *play, int32_t seat)
{
	struct bugs_state *state = play->state;

	state->match.tasted[seat] = 0;
	if (state->phase >= ROUND_WON ||
	    (state->phase == ROUND_SUDDEN_DEATH && state->colonies[seat].count == 0)) {
		bugs_popup(state, seat, bugs_level(play->setup, state)->nests[seat],
			   PHRASE(BUGS_SAY_NEXT_ROUND));
		return;
	}
	found_colony(play, seat, state->phase <= ROUND_READY ? 1 : LATE_BROOD);
	herald_brood(play, seat);
}

/* It costs the side a berry. While the clock runs, a player's colony always hatches again. */
void
bugs_round_wipe_out(struct bugs_state *state, int32_t seat)
{
	struct bugs_colony *colony = &state->colonies[seat];

	if (state->phase != ROUND_FIGHT)
		return;
	COUNT_DOWN(state->berries[bugs_side(state, seat)]);
	if (core_playing(&state->core, seat) || colony->rehatchings++ < CPU_REHATCHINGS)
		colony->rehatch_ticks = BUGS_REHATCH_TICKS;
}

static void
rehatch(const struct bugs_play *play, int32_t seat)
{
	struct bugs_colony *colony = &play->state->colonies[seat];

	if (colony->rehatch_ticks == 0 ||
	    (--colony->rehatch_ticks > 0 && play->state->core.gauges[0] > 0))
		return;
	hatch_brood(play, seat, SECOND_BROOD);
	herald_brood(play, seat);
}

/* Once no player's side is left, nobody waits for the CPU's colonies to fight it out. */
static int32_t
find_winner(const struct bugs_state *state)
{
	const uint32_t left = bugs_sides_left(state);
	int32_t strongest = __builtin_ctz(left);

	for (int32_t seat = 0; seat < GAME_SEATS; seat++) {
		if (state->berries[seat] >= bugs_berries_to_win(state))
			return seat;
		if (state->colonies[seat].strength > state->colonies[strongest].strength)
			strongest = seat;
	}
	return bugs_several(left) && (left & bugs_sides_played(state))
		       ? BUGS_NOBODY
		       : bugs_side(state, strongest);
}

static void
declare_winner(const struct bugs_play *play, int32_t side)
{
	struct bugs_state *state = play->state;
	struct game_core *core = &state->core;
	int32_t bonus = WIN_POINTS * core->level + SECOND_POINTS * (core->gauges[0] / GAME_HZ);

	enter(state, ROUND_WON);
	state->winner = side;
	state->berry.carrier = BUGS_NOBODY;
	for (int32_t i = 0; i < BUGS_MAX; i++) {
		if (!bugs_alive(&state->bugs[i]))
			continue;
		bugs_wander(&state->bugs[i]);
		bonus += bugs_rivals(state, bugs_seat_of(i), side) ? 0 : SURVIVOR_POINTS;
	}
	for (int32_t seat = 0; seat < GAME_SEATS; seat++)
		core_score(core, seat, bugs_rivals(state, seat, side) ? 0 : bonus);
	effects_banner(&core->effects, WON_TICKS - 20,
		       PHRASE(state->match.teams ? BUGS_SAY_TEAM_WINS : BUGS_SAY_WINNER, side),
		       bugs_sides_played(state) >> side & 1 ? PHRASE(BUGS_SAY_BONUS, bonus)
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

/* Each berry that a side has brought home makes a giant of one of its bugs, one at a time. */
static void
feast(const struct bugs_play *play)
{
	struct bugs_state *state = play->state;

	for (int32_t turn = 0; turn < BUGS_MAX; turn++) {
		const int32_t i = bugs_in_turn(state, turn);
		uint8_t *berries = &state->berries[bugs_side(state, bugs_seat_of(i))];

		if (*berries > 0 && bugs_alive(&state->bugs[i]) && !state->bugs[i].giant) {
			--*berries;
			bugs_gain_xp(play, i, BUGS_GIANT_XP);
			return;
		}
	}
}

static void
tick_clock(const struct bugs_play *play)
{
	struct game_core *core = &play->state->core;
	const int32_t left = --core->gauges[0];

	for (int32_t seat = 0; seat < GAME_SEATS; seat++)
		rehatch(play, seat);
	if (left > 0) {
		if (left <= COUNTDOWN && left % GAME_HZ == 0)
			bugs_sound(play, BUGS_SOUND_CLOCK, BUGS_MIDDLE, 0);
		return;
	}
	enter(play->state, ROUND_SUDDEN_DEATH);
	play->state->berry.carrier = BUGS_NOBODY;
	core->tune = BUGS_TUNE_SUDDEN_DEATH;
	effects_banner(&core->effects, SECONDS(2), PHRASE(BUGS_SAY_SUDDEN_DEATH),
		       PHRASE(BUGS_SAY_SPRAY));
	bugs_sound(play, BUGS_SOUND_SPRAY, BUGS_MIDDLE, 0);
}

static void
tick_spray(const struct bugs_play *play)
{
	const struct bugs_state *state = play->state;

	if (state->phase_ticks % FEAST_EVERY == 0)
		feast(play);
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
	const int32_t dancer = state->phase_ticks / 2 % BUGS_MAX, seat = bugs_seat_of(dancer);

	if (state->phase_ticks % 4 == 0 && bugs_alive(&state->bugs[dancer]) &&
	    !bugs_rivals(state, seat, state->winner))
		bugs_burst(state, BURST_STARS, state->bugs[dancer].at, palette_seat_ramp(seat), 22);
	if (state->phase_ticks >= WON_TICKS)
		bugs_match_go_on(play);
}

void
bugs_round_tick(const struct bugs_play *play)
{
	struct bugs_state *state = play->state;

	state->phase_ticks++;
	if (state->phase == ROUND_READY)
		tick_ready(play);
	else if (state->phase == ROUND_FIGHT && find_winner(state) == BUGS_NOBODY)
		tick_clock(play);
	else if (state->phase == ROUND_SUDDEN_DEATH)
		tick_spray(play);
	else if (state->phase == ROUND_WON)
		tick_won(play);
	take_census(state);
	if (state->phase < ROUND_WON && find_winner(state) != BUGS_NOBODY)
		declare_winner(play, find_winner(state));
}
