/* The squares, the gems and the waves, and the table that makes them a game. */
#include "games/box/box.h"

#define SHIELD_TICKS 150
#define WRECK_TICKS 70
#define GEM_REACH 12
#define HAZARD_REACH 8 /* less than it looks, in the player's favour */
#define SMASH_REACH 14
#define GEM_POINTS 50
#define SMASH_POINTS 100
#define WAVE_POINTS 500
#define WAVES_A_LIFE 4
#define CAGED_TIMES 3
#define LIFE_POINTS 25000
#define ENDING_TICKS SECONDS(9)
#define PROMPT_DASH 1

static bool
is_crowded(const struct box_gem *gems, int32_t x, int32_t y)
{
	for (int32_t i = 0; i < BOX_GEMS; i++) {
		if (box_near(x, y, gems[i].x, gems[i].y, 32))
			return true;
	}
	return false;
}

static void
place_gem(struct box_state *state, struct box_gem *gem)
{
	int32_t x, y;

	do {
		x = box_random_place(&state->gem_random);
		y = box_random_place(&state->gem_random);
	} while (is_crowded(state->gems, x, y));
	*gem = (struct box_gem){ x, y, 0 };
}

/* One player starts at the centre; several stand side by side round it. */
static void
place_player(struct box_state *state, int32_t seat)
{
	const int32_t aside = core_player_count(&state->core) > 1 ? FIXED(18) : 0;

	state->players[seat] = (struct box_player){
		.x = FIXED(GAME_FIELD / 2) + (seat % 2 ? aside : -aside),
		.y = FIXED(GAME_FIELD / 2) + (seat / 2 ? aside : -aside),
		.shield = SHIELD_TICKS,
	};
}

/* A wave's chance comes from the seed and its number, whatever happened in the one before. */
static void
begin_wave(const struct game_setup *setup, struct box_state *state)
{
	const int32_t wave = state->core.level, news = box_new_hazard(wave);

	state->core.random = random_seeded(setup->seed + (uint32_t)wave * 0x10000);
	state->gem_random = random_seeded(state->core.random);
	state->core.tune = (wave - 1) / WAVES_A_LIFE % 2 ? BOX_TUNE_CHASE : BOX_TUNE_NIGHT;
	state->gems_to_go =
		int_min(8 + 2 * state->core.level, 24) + 8 * (core_player_count(&state->core) - 1);
	state->wave_ticks = 0;
	state->next_hazard = BOX_CALM_TICKS;
	effects_banner(&state->core.effects, news ? 130 : 80, PHRASE(BOX_SAY_WAVE, wave),
		       news ? PHRASE(BOX_SAY_MINE + news - BOX_MINE) : NO_PHRASE);
}

static void
begin_ending(struct box_state *state)
{
	for (int32_t seat = 0; seat < GAME_SEATS; seat++)
		core_score(&state->core, seat, LIFE_POINTS * state->core.seats[seat].lives);
	state->ending = ENDING_TICKS;
	state->core.tune = BOX_TUNE_VICTORY;
	effects_banner(&state->core.effects, ENDING_TICKS, PHRASE(BOX_SAY_ALL_CLEAR),
		       PHRASE(BOX_SAY_LIFE_BONUS, LIFE_POINTS));
}

/* Fireworks. Whoever has only just paid gets the last wave again, and the others with them. */
static void
tick_ending(const struct game_setup *setup, struct box_state *state, struct sound_events *sounds)
{
	struct game_core *core = &state->core;

	if (--state->ending % 12 == 0) {
		const int32_t x = fixed_round(box_random_place(&core->random));
		const int32_t y = fixed_round(box_random_place(&core->random));

		effects_burst(&core->effects, BURST_STARS, x, y, palette_seat_ramp(x % GAME_SEATS),
			      44);
		effects_burst(&core->effects, BURST_EXPLOSION, x, y,
			      palette_seat_ramp(x % GAME_SEATS), 30);
		sound_play_at(sounds, BOX_SOUND_DASH, x, -12);
	}
	if (state->ending > 0)
		return;
	for (int32_t seat = 0; seat < GAME_SEATS; seat++) {
		if (core_playing(core, seat) && core_in_grace(core, seat)) {
			begin_wave(setup, state);
			return;
		}
	}
	for (int32_t seat = 0; seat < GAME_SEATS; seat++)
		core->seats[seat].won = core_playing(core, seat);
	core->phase = GAME_FINISHED;
}

static void
win_wave(const struct game_setup *setup, struct box_state *state, struct sound_events *sounds)
{
	const bool life = state->core.level % WAVES_A_LIFE == 0;

	for (int32_t i = 0; i < BOX_HAZARDS; i++)
		box_hazard_burst(state, &state->hazards[i]);
	for (int32_t seat = 0; seat < GAME_SEATS; seat++) {
		core_score(&state->core, seat, WAVE_POINTS * state->core.level);
		if (life)
			core_gain_life(&state->core, seat);
	}
	sound_play(sounds, life ? BOX_SOUND_LIFE : BOX_SOUND_WAVE);
	effects_shake(&state->core.effects, 3);
	state->gems_to_go = 0;
	if (state->core.level == BOX_WAVES) {
		begin_ending(state);
		return;
	}
	state->core.level++;
	begin_wave(setup, state);
}

static void
move(struct box_player *player, const struct game_input *input, bool dash,
     struct sound_events *sounds)
{
	const int32_t x = input_x(input), y = input_y(input);

	if (x || y)
		player->facing = vector_angle(x, y);
	if (dash && player->recharge == 0) {
		player->dash = BOX_DASH_TICKS;
		player->recharge = BOX_RECHARGE_TICKS;
		sound_play_at(sounds, BOX_SOUND_DASH, fixed_round(player->x), 0);
	}

	const int32_t speed = player->dash > 0 ? BOX_DASH_SPEED : x || y ? BOX_SPEED : 0;

	player->x = box_confine(player->x + fixed_mul(fixed_cos(player->facing), speed));
	player->y = box_confine(player->y + fixed_mul(fixed_sin(player->facing), speed));
}

static void
score_at(struct box_state *state, int32_t seat, int32_t points, enum ramp ramp)
{
	const struct box_player *player = &state->players[seat];

	core_score(&state->core, seat, points);
	/* With several players, a number for every plain gem would hide the swarm. */
	if (ramp == RAMP_TEAL && core_player_count(&state->core) > 1)
		return;
	effects_popup(&state->core.effects, fixed_round(player->x), fixed_round(player->y) - 12,
		      ramp, PHRASE(PHRASE_NUMBER, points));
}

static void
collect(struct box_state *state, int32_t seat, struct box_gem *gem, struct sound_events *sounds)
{
	static const int8_t scale[BOX_MAX_CHAIN] = { 0, 3, 5, 7, 10, 12, 15, 17, 19 };
	struct box_player *player = &state->players[seat];
	const bool caged = gem == &state->gems[BOX_CAGED_GEM];

	if (!box_near(player->x, player->y, gem->x, gem->y, caged ? SMASH_REACH : GEM_REACH))
		return;
	if (caged && player->dash == 0) {
		if (player->recharge == 0)
			core_remind(&state->core, seat, PROMPT_DASH);
		return;
	}
	player->chain = int_min(player->chain + 1, BOX_MAX_CHAIN);
	player->chain_time = BOX_CHAIN_TICKS;
	score_at(state, seat, GEM_POINTS * player->chain * (caged ? CAGED_TIMES : 1),
		 caged ? RAMP_YELLOW : RAMP_TEAL);
	effects_burst(&state->core.effects, BURST_STARS, fixed_round(gem->x), fixed_round(gem->y),
		      caged ? RAMP_YELLOW : RAMP_TEAL, caged ? 30 : 18);
	sound_play_at(sounds, BOX_SOUND_GEM, fixed_round(gem->x), scale[player->chain - 1]);
	place_gem(state, gem);
	state->gems_to_go--;
}

static void
meet(struct box_state *state, int32_t seat, struct box_hazard *hazard, struct sound_events *sounds)
{
	struct box_player *player = &state->players[seat];
	struct effects *effects = &state->core.effects;
	const int32_t x = fixed_round(player->x), y = fixed_round(player->y);

	if (!box_is_real(hazard) || box_hazard_gap(hazard, 0, player->x, player->y) >=
					    (player->dash > 0 ? SMASH_REACH : HAZARD_REACH))
		return;
	if (player->dash > 0) {
		box_hazard_burst(state, hazard);
		if (state->wave_ticks < BOX_HURRY_TICKS) {
			score_at(state, seat, SMASH_POINTS * int_max(player->chain, 1),
				 RAMP_ORANGE);
			player->chain_time = BOX_CHAIN_TICKS;
			player->recharge = int_min(player->recharge, player->dash);
		}
		player->shield = int_max(player->shield, player->dash + 6);
		effects_hit_stop(effects, 3);
		effects_shake(effects, 2);
		sound_play_at(sounds, BOX_SOUND_SMASH, x, 0);
	} else if (player->shield == 0 && player->wrecked == 0) {
		box_hazard_burst(state, hazard);
		player->wrecked = WRECK_TICKS;
		player->chain = 0;
		effects_burst(effects, BURST_EXPLOSION, x, y, palette_seat_ramp(seat), 30);
		effects_burst(effects, BURST_DEBRIS, x, y, RAMP_STEEL, 40);
		effects_hit_stop(effects, 8);
		effects_shake(effects, 5);
		sound_play_at(sounds, BOX_SOUND_HIT, x, 0);
	}
}

/* Returns true on the tick that the timer runs out. */
static bool
count_down(int32_t *ticks)
{
	return *ticks > 0 && --*ticks == 0;
}

static void
tick_player(struct box_state *state, int32_t seat, const struct game_input *input,
	    struct sound_events *sounds)
{
	struct box_player *player = &state->players[seat];

	if (player->wrecked > 0) {
		if (count_down(&player->wrecked) && core_mistake(&state->core, seat))
			place_player(state, seat);
		return;
	}
	count_down(&player->dash);
	count_down(&player->shield);
	if (count_down(&player->recharge))
		sound_play(sounds, BOX_SOUND_READY);
	if (count_down(&player->chain_time))
		player->chain = 0;
	move(player, input, state->core.seats[seat].pressed & (BUTTON_A | BUTTON_B), sounds);
	for (int32_t i = 0; i < BOX_GEMS && state->ending == 0; i++)
		collect(state, seat, &state->gems[i], sounds);
	for (int32_t i = 0; i < BOX_HAZARDS; i++)
		meet(state, seat, &state->hazards[i], sounds);
	state->core.seats[seat].bar = (uint8_t)(255 - 255 * player->recharge / BOX_RECHARGE_TICKS);
}

static void
start(const struct game_setup *setup, void *memory)
{
	struct box_state *state = memory;

	state->core.level = (uint16_t)int_min(state->core.level, BOX_WAVES);
	begin_wave(setup, state);
	for (int32_t seat = 0; seat < GAME_SEATS; seat++)
		place_player(state, seat);
	for (int32_t i = 0; i < BOX_GEMS; i++) {
		state->gems[i].x = state->gems[i].y = FIXED(GAME_FIELD / 2);
		place_gem(state, &state->gems[i]);
	}
}

static void
tick(const struct game_setup *setup, void *memory, const struct game_input *inputs,
     struct sound_events *sounds)
{
	struct box_state *state = memory;

	if (state->core.phase != GAME_PLAYING)
		return;
	for (int32_t seat = 0; seat < GAME_SEATS; seat++) {
		if (core_entered(&state->core, seat)) {
			place_player(state, seat);
			state->wave_ticks = int_min(state->wave_ticks, BOX_HURRY_TICKS);
		}
		if (core_playing(&state->core, seat))
			tick_player(state, seat, &inputs[seat], sounds);
	}
	for (int32_t i = 0; i < BOX_GEMS; i++)
		state->gems[i].age = int_min(state->gems[i].age + 1, SECONDS(1));
	if (state->ending > 0)
		tick_ending(setup, state, sounds);
	else if (state->gems_to_go <= 0)
		win_wave(setup, state, sounds);
	else
		box_hazards_tick(setup, state, sounds);
	state->core.gauges[0] = state->gems_to_go;
}

static const struct phrase_wording phrases[] = {
	[BOX_SAY_WAVE] = { .format = WORDS("WAVE %d") },
	[BOX_SAY_HURRY] = { .format = WORDS("HURRY!") },
	[BOX_SAY_ALL_CLEAR] = { .format = WORDS("ALL CLEAR!") },
	[BOX_SAY_LIFE_BONUS] = { .format = WORDS("%d for each life") },
	[BOX_SAY_MINE] = { .format = WORDS("Dash to free gold gems") },
	[BOX_SAY_DART] = { .format = WORDS("Step out of lit lanes") },
	[BOX_SAY_BEAM] = { .format = WORDS("Dash through the beam") },
	[BOX_SAY_SEEKER] = { .format = WORDS("Seekers follow you") },
	[BOX_SAY_BOMB] = { .format = WORDS("Smash bombs in time") },
};

const struct game box_game = {
	.name = "box",
	.title = WORDS("Box"),
	.goal = WORDS("Grab gems in quick chains and keep clear of the swarm."),
	.rules_version = 2,
	.scoring_version = 2,
	.max_players = GAME_SEATS,
	.joins_mid_game = true,
	.continues = true,
	.links = true,
	.ramp = RAMP_TEAL,
	.options = { GAME_OPTION_DIFFICULTY, GAME_OPTION_LIVES(3) },
	.hints = {
		{ BUTTON_DIRECTIONS, WORDS("Move"), WORDS("Drag on the left to move") },
		{ BUTTON_A, WORDS("Dash and smash"), WORDS("Tap on the right to dash") },
	},
	.prompts = {
		{ BUTTON_DIRECTIONS, 3, WORDS("Move"), WORDS("Drag on the left to move") },
		[PROMPT_DASH] = { BUTTON_A | BUTTON_B, 8, WORDS("Dash and smash"), WORDS("Tap on the right to dash") },
	},
	.marks = { 30000, 130000, 250000, 450000, 900000 },
	.demos = { { 21, 4 }, { 14, 2 }, { 28, 3 } },
	.busiest_level = 33,
	.tricks = { { "corner", box_trick_corner }, { "nodash", box_trick_no_dash } },
	.touch = { { .kind = TOUCH_STICK }, { TOUCH_BUTTON_RIGHT, BUTTON_A, WORDS("DASH") } },
	.phrases = phrases,
	.level_label = WORDS("WAVE"),
	.bar_label = WORDS("DASH"),
	.life_icon = &box_life_icon,
	.gauges = { { WORDS("GEMS"), GAUGE_NUMBER } },
	.sounds = box_sounds,
	.sound_count = BOX_SOUNDS,
	.tunes = box_tunes,
	.tune_count = COUNT_OF(box_tunes),
	.state_size = sizeof(struct box_state),
	.bot_memory_size = sizeof(struct box_bot),
	.start = start,
	.tick = tick,
	.draw = box_draw,
	.bot = box_bot,
	.logo = box_logo,
};
