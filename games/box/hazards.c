/* The swarm. Each hazard is announced where it will appear, and is harmless until then. */
#include "games/box/box.h"

#define RUSH_TICKS 12 /* between the hazards that open a wave */

static const struct pace {
	int32_t speed_percent, ticks_between;
} paces[] = {
	[DIFFICULTY_EASY] = { 75, 160 },
	[DIFFICULTY_NORMAL] = { 95, 110 },
	[DIFFICULTY_HARD] = { 125, 70 },
};

static const struct breed {
	int32_t first_wave, share, speed; /* hundredths of a pixel a tick */
} breeds[BOX_HAZARD_KINDS] = {
	[BOX_MINE] = { 1, 8, 65 },   [BOX_DART] = { 2, 6, 260 }, [BOX_BEAM] = { 4, 3, 70 },
	[BOX_SEEKER] = { 7, 4, 55 }, [BOX_BOMB] = { 10, 3, 0 },
};

enum box_hazard_kind
box_new_hazard(int32_t wave)
{
	enum box_hazard_kind kind = BOX_BOMB;

	while (kind != BOX_NO_HAZARD && breeds[kind].first_wave != wave)
		kind--;
	return kind;
}

/* A wave that drags on gets faster with every second, so that nobody can stay in it. */
static int32_t
speed_of(const struct game_setup *setup, const struct box_state *state, int32_t kind)
{
	const int32_t percent =
		paces[setup->options[OPTION_DIFFICULTY]].speed_percent + 3 * state->core.level +
		3 * int_clamp((state->wave_ticks - BOX_HURRY_TICKS) / GAME_HZ, 0, 200);

	return FIXED_RATIO(breeds[kind].speed, 100) * percent / 100;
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

/* A new kind opens its wave. There is one beam at a time, since the dash must recharge. */
static enum box_hazard_kind
choose_kind(struct box_state *state)
{
	enum box_hazard_kind chosen = box_new_hazard(state->core.level);
	bool beam = false;
	int32_t shares = 0;

	if (chosen != BOX_NO_HAZARD && state->wave_ticks <= BOX_CALM_TICKS)
		return chosen;
	for (int32_t i = 0; i < BOX_HAZARDS; i++)
		beam |= state->hazards[i].kind == BOX_BEAM;
	for (enum box_hazard_kind kind = BOX_MINE; kind < BOX_HAZARD_KINDS; kind++) {
		const bool due = state->core.level >= breeds[kind].first_wave ||
				 (kind == BOX_SEEKER && state->wave_ticks > BOX_HURRY_TICKS);

		if (!due || (kind == BOX_BEAM && beam))
			continue;
		shares += breeds[kind].share;
		if (random_below(&state->core.random, shares) < breeds[kind].share)
			chosen = kind;
	}
	return chosen;
}

/* A dart or a beam starts at the far wall, in line with a player. */
static void
aim(struct box_hazard *hazard, const struct box_player *target, bool across, int32_t speed)
{
	const int32_t way = (across ? target->x : target->y) > FIXED(GAME_FIELD / 2) ? 1 : -1;
	const int32_t wall = box_confine(-way * FIXED(GAME_FIELD));

	hazard->x = across ? wall : target->x;
	hazard->y = across ? target->y : wall;
	hazard->speed_x = across ? way * speed : 0;
	hazard->speed_y = across ? 0 : way * speed;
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

	if (hazard->kind == BOX_DART || hazard->kind == BOX_BEAM) {
		aim(hazard, nearest_player(state, hazard->x, hazard->y), quarter % 2,
		    speed_of(setup, state, hazard->kind));
	} else if (hazard->kind == BOX_MINE) {
		hazard->speed_x = fixed_mul(fixed_cos(angle), speed_of(setup, state, BOX_MINE));
		hazard->speed_y = fixed_mul(fixed_sin(angle), speed_of(setup, state, BOX_MINE));
	}
}

static struct box_hazard *
vacancy(struct box_state *state)
{
	for (int32_t i = 0; i < BOX_HAZARDS; i++) {
		if (state->hazards[i].kind == BOX_NO_HAZARD)
			return &state->hazards[i];
	}
	return nullptr;
}

static void
grow_swarm(const struct game_setup *setup, struct box_state *state, struct sound_events *sounds)
{
	if (core_player_count(&state->core) == 0 || --state->next_hazard > 0)
		return;
	const int32_t level = state->core.level;
	const int32_t usual = paces[setup->options[OPTION_DIFFICULTY]].ticks_between * 12 /
			      (11 + level) * 3 / (2 + core_player_count(&state->core));

	state->next_hazard = state->wave_ticks < BOX_CALM_TICKS + level / 2 * RUSH_TICKS
				     ? int_min(RUSH_TICKS, usual)
				     : usual;

	struct box_hazard *hazard = vacancy(state);

	if (hazard) {
		announce(setup, state, hazard);
		sound_play_at(sounds, BOX_SOUND_WARNING, fixed_round(hazard->x), 0);
	}
}

static void
explode(const struct game_setup *setup, struct box_state *state, struct box_hazard *bomb)
{
	const int32_t x = bomb->x, y = bomb->y, speed = speed_of(setup, state, BOX_DART) / 2;

	box_hazard_burst(state, bomb);
	for (int32_t angle = 0; angle < ANGLE_TURN && vacancy(state); angle += DEGREES(90))
		*vacancy(state) =
			(struct box_hazard){ .kind = BOX_DART,
					     .x = x,
					     .y = y,
					     .speed_x = fixed_mul(fixed_cos(angle), speed),
					     .speed_y = fixed_mul(fixed_sin(angle), speed) };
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

int32_t
box_hazard_gap(const struct box_hazard *hazard, int32_t ticks, int32_t x, int32_t y)
{
	const int32_t across = int_abs(box_confine(hazard->x + hazard->speed_x * ticks) - x),
		      down = int_abs(box_confine(hazard->y + hazard->speed_y * ticks) - y);

	if (hazard->kind == BOX_BEAM)
		return fixed_round(hazard->speed_x ? across : down);
	return fixed_round(int_max(across, down));
}

void
box_hazard_burst(struct box_state *state, struct box_hazard *hazard)
{
	if (box_is_real(hazard))
		effects_burst(&state->core.effects, BURST_EXPLOSION, fixed_round(hazard->x),
			      fixed_round(hazard->y), RAMP_ORANGE, 14);
	*hazard = (struct box_hazard){ .kind = BOX_NO_HAZARD };
}

void
box_hazards_tick(const struct game_setup *setup, struct box_state *state,
		 struct sound_events *sounds)
{
	state->wave_ticks = int_min(state->wave_ticks + 1, SECONDS(3600));
	if (state->wave_ticks == BOX_HURRY_TICKS)
		effects_banner(&state->core.effects, 60, PHRASE(BOX_SAY_HURRY), NO_PHRASE);
	grow_swarm(setup, state, sounds);
	for (int32_t i = 0; i < BOX_HAZARDS; i++) {
		struct box_hazard *hazard = &state->hazards[i];

		if (hazard->warning > 0) {
			if (--hazard->warning == 0 && hazard->kind == BOX_DART)
				sound_play_at(sounds, BOX_SOUND_DART, fixed_round(hazard->x), 0);
		} else if (hazard->kind == BOX_BOMB) {
			if (++hazard->age < BOX_FUSE_TICKS)
				continue;
			sound_play_at(sounds, BOX_SOUND_SMASH, fixed_round(hazard->x), -12);
			explode(setup, state, hazard);
		} else if (hazard->kind != BOX_NO_HAZARD) {
			if (hazard->kind == BOX_SEEKER)
				seek(hazard, nearest_player(state, hazard->x, hazard->y),
				     speed_of(setup, state, BOX_SEEKER));

			const bool side = advance(&hazard->x, &hazard->speed_x);
			const bool end = advance(&hazard->y, &hazard->speed_y);

			if ((side || end) && (hazard->kind == BOX_DART || hazard->kind == BOX_BEAM))
				box_hazard_burst(state, hazard);
		}
	}
}
