#include "games/bugs/bugs.h"

#include "games/bugs/art.h"

void
bugs_sound(const struct bugs_play *play, enum bugs_sound sound, struct bugs_point at,
	   int32_t semitones)
{
	const uint32_t bit = 1U << sound;

	if (play->state->sounds_now & bit)
		return;
	play->state->sounds_now |= bit;
	sound_play_at(play->sounds, sound, fixed_round(at.x), semitones);
}

void
bugs_burst(struct bugs_state *state, enum burst_kind kind, struct bugs_point at, enum ramp ramp,
	   int32_t radius)
{
	effects_burst(&state->core.effects, kind, fixed_round(at.x), fixed_round(at.y), ramp,
		      radius);
}

void
bugs_popup(struct bugs_state *state, int32_t seat, struct bugs_point at, struct phrase phrase)
{
	if (core_playing(&state->core, seat))
		effects_popup(&state->core.effects, fixed_round(at.x), fixed_round(at.y) - 12,
			      palette_seat_ramp(seat), phrase);
}

static void
start(const struct game_setup *setup, void *state)
{
	struct sound_events unheard = {};

	bugs_match_start(&(struct bugs_play){ setup, state, &unheard });
}

static void
take_orders(const struct bugs_play *play, int32_t seat, const struct game_input *input)
{
	const struct game_core *core = &play->state->core;

	if (play->state->colonies[seat].count == 0 &&
	    play->state->colonies[seat].rehatch_ticks == 0)
		return;
	if (core_playing(core, seat)) {
		bugs_cursor_tick(play, seat, input, core->seats[seat].pressed);
		return;
	}

	const struct game_input cpu = bugs_cpu(play, seat);

	bugs_cursor_tick(play, seat, &cpu, cpu.buttons);
}

/* A continue with nobody else in play starts the round afresh. */
static void
admit_players(const struct bugs_play *play)
{
	struct game_core *core = &play->state->core;
	bool interrupts = false;

	for (int32_t seat = 0; seat < GAME_SEATS; seat++) {
		interrupts |= core_playing(core, seat) && !core_entered(core, seat);
		if (core_entered(core, seat))
			core->seats[seat].lives = 1;
	}
	if (!interrupts) {
		play->state->match.versus = 0;
		bugs_round_start(play);
		return;
	}
	for (int32_t seat = 0; seat < GAME_SEATS; seat++) {
		if (core_entered(core, seat))
			bugs_round_welcome(play, seat);
	}
}

static void
tick(const struct game_setup *setup, void *memory, const struct game_input *inputs,
     struct sound_events *sounds)
{
	struct bugs_state *state = memory;
	const struct bugs_play play = { setup, state, sounds };

	state->sounds_now = 0;
	if (state->core.entered)
		admit_players(&play);
	if (state->core.phase != GAME_PLAYING)
		return;
	if (state->phase == ROUND_BRIEFING) {
		bugs_briefing_tick(&play, inputs);
		return;
	}
	if (state->phase == ROUND_PARADE) {
		bugs_parade_tick(&play);
		return;
	}
	state->first_seat = random_below(&state->core.random, GAME_SEATS);
	for (int32_t turn = 0; turn < GAME_SEATS; turn++) {
		const int32_t seat = (state->first_seat + turn) % GAME_SEATS;

		take_orders(&play, seat, &inputs[seat]);
	}
	for (int32_t turn = 0; turn < BUGS_MAX; turn++)
		bugs_bug_tick(&play, bugs_in_turn(state, turn));
	bugs_collide(&play);
	bugs_food_tick(&play);
	bugs_shots_tick(&play);
	bugs_berry_tick(&play);
	bugs_round_tick(&play);
}

static const char *
map_name(const struct game_setup *setup, int32_t round)
{
	return bugs_level_numbered(setup, round)->name;
}

static const char *
winner_phrase([[maybe_unused]] const struct game_setup *setup, int32_t seat)
{
	static const char *const phrases[GAME_SEATS] = { WORDS("BEETLES WIN"),
							 WORDS("LADYBIRDS WIN"),
							 WORDS("MANTISES WIN"), WORDS("BEES WIN") };

	return phrases[seat];
}

static const char *
team_phrase([[maybe_unused]] const struct game_setup *setup, int32_t side)
{
	return side == 0 ? WORDS("LEFT TEAM WINS") : WORDS("RIGHT TEAM WINS");
}

static const char *const team_choices[] = { WORDS("choose"), WORDS("never"), WORDS("always"),
					    nullptr };

static const struct phrase_wording phrases[] = {
	[BUGS_SAY_ROUND] = { .format = WORDS("ROUND %d") },
	[BUGS_SAY_MAP] = { .name = map_name },
	[BUGS_SAY_EXTRA_LIFE] = { .format = WORDS("EXTRA LIFE") },
	[BUGS_SAY_GO] = { .format = WORDS("GO!") },
	[BUGS_SAY_HEAL] = { .format = WORDS("HEAL") },
	[BUGS_SAY_TOUGH] = { .format = WORDS("TOUGH") },
	[BUGS_SAY_POWER] = { .format = WORDS("POWER") },
	[BUGS_SAY_NEW_BUG] = { .format = WORDS("+1 BUG") },
	[BUGS_SAY_GIANT] = { .format = WORDS("GIANT!") },
	[BUGS_SAY_WIPED_OUT] = { .format = WORDS("WIPED OUT!") },
	[BUGS_SAY_NEXT_ROUND] = { .format = WORDS("NEXT ROUND") },
	[BUGS_SAY_SUDDEN_DEATH] = { .format = WORDS("SUDDEN DEATH") },
	[BUGS_SAY_SPRAY] = { .format = WORDS("Bug spray! Run to the middle") },
	[BUGS_SAY_WINNER] = { .name = winner_phrase },
	[BUGS_SAY_TEAM_WINS] = { .name = team_phrase },
	[BUGS_SAY_BONUS] = { .format = WORDS("BONUS %d") },
	[BUGS_SAY_GRAB_IT] = { .format = WORDS("GRAB THE BERRY!") },
	[BUGS_SAY_BERRY_HOME] = { .format = WORDS("BERRY %d OF %d") },
	[BUGS_SAY_MATCH_POINT] = { .format = WORDS("ONE MORE TO WIN!") },
	[BUGS_SAY_CHAMPION] = { .format = WORDS("CHAMPION!") },
};

const struct game bugs_game = {
	.name = "bugs",
	.title = WORDS("Bugs"),
	.goal = WORDS("Eat cake to multiply, fight off rivals and carry the berries home."),
	.rules_version = 2,
	.scoring_version = 2,
	.max_players = GAME_SEATS,
	.joins_mid_game = true,
	.continues = true,
	.links = true,
	.ramp = RAMP_GREEN,
	.options = {
		GAME_OPTION_DIFFICULTY,
		{ "time", WORDS("Seconds in a round before sudden death"), 30, 600, 180, nullptr },
		{ "colonies", WORDS("The CPU takes empty seats until there are this many colonies"), 2, GAME_SEATS, GAME_SEATS, nullptr },
		{ "teams", WORDS("Two against two; with choose, two or more players are asked"), TEAMS_CHOOSE, TEAMS_ALWAYS, TEAMS_CHOOSE, team_choices },
	},
	.levels = &bugs_level_format,
	.hints = {
		{ BUTTON_DIRECTIONS, WORDS("Point at food or foe"), WORDS("Touch food to fetch it") },
		{ BUTTON_A, WORDS("Send a bug there"), WORDS("Touch an enemy to attack") },
	},
	.touch = { { .kind = TOUCH_POINTER } },
	.marks = { 5000, 10000, 30000, 80000, 200000 },
	.demos = { { 4, 4 }, { 8, 3 }, { 3, 4 } },
	.busiest_level = 7,
	.tricks = { { "berry", bugs_trick_berry }, { "middle", bugs_trick_middle } },
	.phrases = phrases,
	.level_label = WORDS("ROUND"),
	.bar_label = WORDS("COLONY"),
	.life_icon = &bugs_life_icon,
	.gauges = { { WORDS("TIME"), GAUGE_CLOCK } },
	.sounds = bugs_sounds,
	.sound_count = BUGS_SOUNDS,
	.tunes = bugs_tunes,
	.tune_count = COUNT_OF(bugs_tunes),
	.state_size = sizeof(struct bugs_state),
	.bot_memory_size = sizeof(struct bugs_bot),
	.start = start,
	.tick = tick,
	.draw = bugs_draw,
	.bot = bugs_bot,
	.logo = bugs_draw_logo,
};
