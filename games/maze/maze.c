#include "games/maze/maze.h"

static const char *
level_name(const struct game_setup *setup, int32_t number)
{
	return maze_level_numbered(setup, number)->name;
}

static struct level_time
finished_level(const struct game_setup *setup, const void *state)
{
	const struct maze_state *maze = state;

	return maze->phase == MAZE_WARPING
		       ? (struct level_time){ maze_level_of(setup, maze), maze->level_ticks }
		       : (struct level_time){};
}

static const struct phrase_wording phrases[] = {
	[MAZE_SAY_LEVEL] = { .name = level_name },
	[MAZE_SAY_ALLOWANCE] = { .format = WORDS_PLURAL("Time +%d second", "Time +%d seconds") },
	[MAZE_SAY_TIME_GAINED] = { .format = WORDS_PLURAL("+%d SECOND", "+%d SECONDS") },
	[MAZE_SAY_TIME_LOST] = { .format = WORDS_PLURAL("-%d SECOND", "-%d SECONDS") },
	[MAZE_SAY_RED_KEY] = { .format = WORDS("RED KEY") },
	[MAZE_SAY_BLUE_KEY] = { .format = WORDS("BLUE KEY") },
	[MAZE_SAY_GREEN_KEY] = { .format = WORDS("GREEN KEY") },
	[MAZE_SAY_FIND_KEYS] = { .format = WORDS("FIND THE KEYS") },
	[MAZE_SAY_PORTAL_OPEN] = { .format = WORDS("The portal is open!") },
	[MAZE_SAY_ESCAPED] = { .format = WORDS("ESCAPED!") },
	[MAZE_SAY_PERFECT] = { .format = WORDS("PERFECT!") },
	[MAZE_SAY_COINS] = { .format = WORDS_PLURAL("%2$d of %1$d coin, bonus %3$d",
						    "%2$d of %1$d coins, bonus %3$d") },
	[MAZE_SAY_TIME_UP] = { .format = WORDS("TIME UP") },
	[MAZE_SAY_WRAITH] = { .format = WORDS("THE WRAITH") },
	[MAZE_SAY_FACE_IT] = { .format = WORDS("Outrun it, or face it") },
	[MAZE_SAY_FREE] = { .format = WORDS("FREE AT LAST") },
	[MAZE_SAY_LEVELS_RUN] = { .format = WORDS_PLURAL("You escaped %d maze",
							 "You escaped %d mazes") },
};

const struct game maze_game = {
	.name = "maze",
	.title = WORDS("Maze"),
	.goal = WORDS("Follow the arrow to the keys and the portal before time runs out."),
	.rules_version = 3,
	.scoring_version = 3,
	.max_players = 1,
	.continues = true,
	.takes_turns = true,
	.fills_canvas = true,
	.desk_keys = true,
	.ramp = RAMP_TEAL,
	.options = { GAME_OPTION_DIFFICULTY,
		     { "time", WORDS("Spare seconds at the start of a credit"), 0, 300, 30,
		       nullptr } },
	.levels = &maze_level_format,
	.hints = { { BUTTON_UP | BUTTON_DOWN | BUTTON_LEFT | BUTTON_RIGHT, WORDS("Walk and turn"),
		     WORDS("Stick walks and turns") },
		   { BUTTON_A, WORDS("Jump"), WORDS("Tap JUMP to cross gaps") },
		   { BUTTON_B, WORDS("Hold to sidestep"), WORDS("Drag to look around") } },
	.prompts = {
		[MAZE_PROMPT_WALK] = { BUTTON_UP, 3, WORDS("Walk"), WORDS("Push the stick up to walk") },
		[MAZE_PROMPT_TURN] = { BUTTON_LEFT | BUTTON_RIGHT, 6, WORDS("Turn"), WORDS("Push it sideways to turn") },
		[MAZE_PROMPT_JUMP] = { BUTTON_A, 0, WORDS("Jump"), WORDS("Tap JUMP to cross gaps") },
	},
	.marks = { 10000, 30000, 50000, 110000, 220000 },
	.demos = { { 4, 1 }, { 6, 1 }, { 3, 1 } },
	.busiest_level = 1,
	.tricks = { { "charge", maze_trick_charge }, { "wall", maze_trick_wall } },
	.touch = { { TOUCH_STICK, 0, nullptr },
		   { TOUCH_BUTTON_RIGHT, BUTTON_A, WORDS("JUMP") },
		   { TOUCH_LOOK, 0, nullptr } },
	.phrases = phrases,
	.level_label = WORDS("LEVEL"),
	.gauges = { [MAZE_GAUGE_TIME] = { WORDS("TIME"), GAUGE_CLOCK },
		    [MAZE_GAUGE_COINS] = { WORDS("COINS"), GAUGE_NUMBER } },
	.sounds = maze_sounds,
	.sound_count = MAZE_SOUND_COUNT,
	.tunes = maze_tunes,
	.tune_count = MAZE_TUNE_COUNT,
	.state_size = sizeof(struct maze_state),
	.bot_memory_size = sizeof(struct maze_bot_memory),
	.start = maze_start,
	.tick = maze_tick,
	.draw = maze_draw,
	.draw_with_ghost = maze_draw_with_ghost,
	.finished_level = finished_level,
	.bot = maze_bot,
	.logo = maze_logo,
};
