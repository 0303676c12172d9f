/* The swarm. Each hazard is announced where it will appear, and is harmless until then. */
#include "games/box/box.h"

#define SEEKERS_AFTER SECONDS(20) /* in any wave, so that standing still never pays */
#define TOP_LEVEL 99
#define RUSH_TICKS 12 /* between the hazards that open a wave */

static const struct pace {
	int32_t speed_percent, ticks_between;
} paces[] = {
	[DIFFICULTY_EASY] = { 75, 160 },
	[DIFFICULTY_NORMAL] = { 95, 110 },
	[DIFFICULTY_HARD] = { 125, 70 },
};

static int32_t
speed_of(const struct game_setup *setup, const struct box_state *state, int32_t hundredths)
{
	const int32_t percent = paces[setup->options[OPTION_DIFFICULTY]].speed_percent +
				3 * int_min(state->core.level, TOP_LEVEL);

	return FIXED_RATIO(hundredths * percent, 100 * 100);
}

static const struct box_player *
nearest_player(const struct box_state *state, int32_t x, int32_t y)
{
	const struct box_player *nearest = &state->players[0];
	int32_t least = INT32_MAX;

	for (int32_t seat = 0; seat < GAME_SEATS; seat++) {
		const struct box_player *player = &state->players[seat];
		const int32_t distance = int_abs(player->x - x) + int_abs(player->y - y);

		if (core_playing(&state->core, seat) && distance < least) {
			least = distance;
			nearest = player;
		}
	}
	return nearest;
}

static enum box_hazard_kind
choose_kind(struct box_state *state)
{
	const int32_t roll = random_below(&state->core.random, 10);

	if (roll < 2 && (state->core.level >= 3 || state->wave_ticks > SEEKERS_AFTER))
		return BOX_SEEKER;
	return roll >= 6 && state->core.level >= 2 ? BOX_DART : BOX_MINE;
}

/* A dart starts at a wall, in line with a player. */
static void
aim_dart(struct box_hazard *dart, const struct box_player *target, bool across, int32_t speed)
{
	const int32_t way = (across ? target->x : target->y) > FIXED(GAME_FIELD / 2) ? 1 : -1;
	const int32_t wall = box_confine(-way * FIXED(GAME_FIELD));

	dart->x = across ? wall : target->x;
	dart->y = across ? target->y : wall;
	dart->speed_x = across ? way * speed : 0;
	dart->speed_y = across ? 0 : way * speed;
}

static void
announce(const struct game_setup *setup, struct box_state *state, struct box_hazard *hazard)
{
	uint32_t *random = &state->core.random;

	*hazard = (struct box_hazard){ .kind = choose_kind(state), .warning = BOX_WARNING_TICKS };
	hazard->x = box_random_place(random);
	hazard->y = box_random_place(random);

	const int32_t quarter = random_below(random, 4);
	const int32_t angle =
		DEGREES(90) * quarter + random_between(random, DEGREES(25), DEGREES(65));

	if (hazard->kind == BOX_DART) {
		aim_dart(hazard, nearest_player(state, hazard->x, hazard->y), quarter % 2,
			 speed_of(setup, state, 260));
	} else if (hazard->kind == BOX_MINE) {
		hazard->speed_x = fixed_mul(fixed_cos(angle), speed_of(setup, state, 65));
		hazard->speed_y = fixed_mul(fixed_sin(angle), speed_of(setup, state, 65));
	}
}

static void
grow_swarm(const struct game_setup *setup, struct box_state *state, struct sound_events *sounds)
{
	if (core_player_count(&state->core) == 0 || --state->next_hazard > 0)
		return;
	const int32_t level = int_min(state->core.level, TOP_LEVEL);
	const int32_t usual =
		paces[setup->options[OPTION_DIFFICULTY]].ticks_between * 12 / (11 + level);

	state->next_hazard = state->wave_ticks < BOX_CALM_TICKS + level / 2 * RUSH_TICKS
				     ? int_min(RUSH_TICKS, usual)
				     : usual;
	for (int32_t i = 0; i < BOX_HAZARDS; i++) {
		if (state->hazards[i].kind == BOX_NO_HAZARD) {
			announce(setup, state, &state->hazards[i]);
			sound_play_at(sounds, BOX_SOUND_WARNING, fixed_round(state->hazards[i].x),
				      0);
			return;
		}
	}
}

static void
seek(struct box_hazard *seeker, const struct box_player *target, int32_t speed)
{
	const int32_t angle = vector_angle(target->x - seeker->x, target->y - seeker->y);

	seeker->speed_x =
		int_approach(seeker->speed_x, fixed_mul(fixed_cos(angle), speed), speed / 30);
	seeker->speed_y =
		int_approach(seeker->speed_y, fixed_mul(fixed_sin(angle), speed), speed / 30);
}

/* Moves along one axis. Returns true at a wall, having turned back. */
static bool
advance(int32_t *position, int32_t *speed)
{
	const int32_t wanted = *position + *speed;

	*position = box_confine(wanted);
	if (*position != wanted)
		*speed = -*speed;
	return *position != wanted;
}

void
box_hazard_burst(struct box_state *state, struct box_hazard *hazard)
{
	if (hazard->kind != BOX_NO_HAZARD && hazard->warning == 0)
		effects_burst(&state->core.effects, BURST_EXPLOSION, fixed_round(hazard->x),
			      fixed_round(hazard->y), RAMP_ORANGE, 14);
	*hazard = (struct box_hazard){ .kind = BOX_NO_HAZARD };
}

void
box_hazards_tick(const struct game_setup *setup, struct box_state *state,
		 struct sound_events *sounds)
{
	state->wave_ticks = int_min(state->wave_ticks + 1, SECONDS(3600));
	grow_swarm(setup, state, sounds);
	for (int32_t i = 0; i < BOX_HAZARDS; i++) {
		struct box_hazard *hazard = &state->hazards[i];

		if (hazard->warning > 0) {
			if (--hazard->warning == 0 && hazard->kind == BOX_DART)
				sound_play_at(sounds, BOX_SOUND_DART, fixed_round(hazard->x), 0);
		} else if (hazard->kind != BOX_NO_HAZARD) {
			if (hazard->kind == BOX_SEEKER)
				seek(hazard, nearest_player(state, hazard->x, hazard->y),
				     speed_of(setup, state, 55));

			const bool side = advance(&hazard->x, &hazard->speed_x);
			const bool end = advance(&hazard->y, &hazard->speed_y);

			if ((side || end) && hazard->kind == BOX_DART)
				box_hazard_burst(state, hazard);
		}
	}
}
