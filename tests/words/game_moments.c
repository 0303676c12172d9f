/* Moments that the bots do not come to in a short game. Each is set in the game's state. */
#include <string.h>

#include "games/bricks/bricks.h"
#include "games/bugs/bugs.h"
#include "games/maze/maze.h"
#include "games/racer/racer.h"
#include "tests/words/gallery.h"

static struct match *
start(const char *game, const char *config)
{
	struct match *match;

	open_cabinet("[cabinet]\ngames = %s\n%s", game, config);
	tap(CONTROL_P1_START);
	watch_until(SCREEN_PLAY);
	match = &context->sitting.match;
	match->state.core.effects = (struct effects){};
	return match;
}

/* Returns the state of a ghost that is level with the player. */
static void *
add_ghost(void)
{
	struct ghost_run *run = &context->ghosts.runs[0];

	run->haunted = true;
	run->ghost = context->sitting.match;
	return &run->ghost.state;
}

static void
show_banner(struct phrase title, struct phrase detail)
{
	struct effects *effects = &context->sitting.match.state.core.effects;

	effects_banner(effects, SECONDS(2), title, detail);
	effects->banner_age = SECONDS(1);
	look();
	*effects = (struct effects){};
}

static void
show_popup(int32_t x, int32_t y, struct phrase phrase)
{
	struct effects *effects = &context->sitting.match.state.core.effects;

	effects_popup(effects, x, y, RAMP_TEAL, phrase);
	look_still(nullptr);
	*effects = (struct effects){};
}

/* Levels come in a random order, and one of the operator's may have no name. */
static void
show_bricks(void)
{
	struct match *match = start("bricks", "");
	struct bricks_state *bricks = (void *)&match->state;
	struct bricks_level *levels = writable(match->setup.levels);

	bricks->phase = STAGE_PLAYING;
	bricks->phase_ticks = 30;
	for (int32_t i = 0; i < match->setup.level_count; i++) {
		bricks->level_index = i;
		look();
	}
	levels[bricks->level_index].name[0] = '\0';
	look_still(nullptr);
	bricks->phase = STAGE_ENDING;
	bricks->phase_ticks = BRICKS_ENDING_TICKS - 1;
	look();
}

static void
show_bugs(void)
{
	struct match *match = start("bugs", "[game.bugs]\ncolonies = 2\n");
	struct bugs_state *bugs = (void *)&match->state;
	const struct bugs_point *nests = bugs_level(&match->setup, bugs)->nests;

	bugs->phase = ROUND_SUDDEN_DEATH;
	show_banner(PHRASE(BUGS_SAY_SUDDEN_DEATH), PHRASE(BUGS_SAY_SPRAY));
	for (int32_t seat = 0; seat < GAME_SEATS; seat++) {
		show_banner(PHRASE(BUGS_SAY_WINNER, seat), NO_PHRASE);
		show_banner(PHRASE(BUGS_SAY_TEAM_WINS, seat % 2), NO_PHRASE);
		show_popup(fixed_round(nests[seat].x), fixed_round(nests[seat].y),
			   PHRASE(BUGS_SAY_NEXT_ROUND));
	}
	bugs->phase = ROUND_PARADE;
	bugs->phase_ticks = SECONDS(1);
	look();
}

static void
show_maze(void)
{
	struct match *match = start("maze", "");
	struct maze_state *maze = (void *)&match->state;
	struct maze_level *level = writable(maze_level_of(&match->setup, maze));

	strcpy(level->name, "UNCHARTED");
	watch(SECONDS(4));
	show_popup(GAME_FIELD / 2, GAME_FIELD / 2, PHRASE(MAZE_SAY_FIND_KEYS));
	show_popup(GAME_FIELD / 2, GAME_FIELD / 2,
		   PHRASE(MAZE_SAY_TIME_GAINED, MAZE_CLOCK_GAIN / GAME_HZ));

	struct maze_state *ghost = add_ghost();

	maze->phase = MAZE_WARPING;
	maze->phase_ticks = MAZE_MEDAL_TICKS;
	look();
	ghost->phase = MAZE_WARPING;
	ghost->times[maze_time_slot(maze->core.level)] = SECONDS(100);
	look();
}

static void
show_racer(void)
{
	struct racer *racer = (void *)&start("racer", "")->state, *ghost = add_ghost();

	for (int32_t way = -1; way <= 1; way += 2) {
		ghost->travelled = racer->travelled + way * 20000 * SUB;
		look();
	}
	context->ghosts.runs[0].haunted = false;
	racer->ending_ticks = SECONDS(3);
	racer->core.gauges[0] = 4;
	look();
}

void
show_game_moments(void)
{
	show_bricks();
	show_bugs();
	show_maze();
	show_racer();
}
