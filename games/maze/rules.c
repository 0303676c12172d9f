/* The course of a credit: the clock, falls, the portal and the next level. */
#include "games/maze/maze.h"

#include <string.h>

#include "base/random.h"

#define PORTAL_REACH CENTIMETRES(125)
#define LOCKED_TICKS SECONDS(2)
#define EARSHOT FIXED(10)
#define LAP_CUT_PERCENT 5
#define LONGEST_ROUND SECONDS(10) /* about that of the slowest platform */

static const int32_t time_percent[] = { [DIFFICULTY_EASY] = 130,
					[DIFFICULTY_NORMAL] = 100,
					[DIFFICULTY_HARD] = 85 };

int32_t
maze_goal(const struct maze_level *level, const struct maze_state *state)
{
	int32_t goal = 0;

	while (goal < MAZE_PORTAL_GOAL &&
	       (level->goals[goal] == MAZE_NONE || (state->keys >> goal & 1)))
		goal++;
	return goal;
}

int32_t
maze_way_heading(const struct maze_level *level, const struct maze_state *state)
{
	const int32_t goal = maze_goal(level, state),
		      next = level->cells[state->way_cell].next[goal];
	const struct maze_vector way = maze_subtract(
		maze_cell_centre(level, next == MAZE_NONE ? level->goals[goal] : next),
		state->player.body.position);

	return vector_angle(way.x, way.z);
}

bool
maze_jump_is_next(const struct maze_level *level, const struct maze_state *state)
{
	const int32_t next = level->cells[state->way_cell].next[maze_goal(level, state)];

	return next != MAZE_NONE && state->player.body.grounded &&
	       maze_step_between(level, state->way_cell, next) != STEP_WALK;
}

int32_t
maze_medal_ticks(const struct maze_level *level, enum maze_medal medal)
{
	static const int32_t percent[MEDAL_KINDS] = { [MEDAL_BRONZE] = 190,
						      [MEDAL_SILVER] = 140,
						      [MEDAL_GOLD] = 100 };

	return SECONDS(level->gold_seconds * percent[medal] / 100);
}

enum maze_medal
maze_medal_for(const struct maze_level *level, int32_t ticks)
{
	enum maze_medal medal = MEDAL_GOLD;

	while (medal > MEDAL_NONE && ticks > maze_medal_ticks(level, medal))
		medal--;
	return medal;
}

static void
enter_phase(struct maze_state *state, enum maze_phase phase)
{
	state->phase = phase;
	state->phase_ticks = 0;
}

static void
place_player(struct maze_state *state, const struct maze_level *level)
{
	state->player = (struct maze_player){
		.body = { .position = maze_standing_in(level, state->safe_cell),
			  .ground = MAZE_NONE },
		.pitch = MAZE_REST_PITCH,
		.free_look = state->player.free_look,
		.two_sticks = state->player.two_sticks,
	};
	state->wraith.rest = MAZE_WRAITH_REST;
	state->wraith.sting = 0;
	state->way_cell = state->safe_cell;
	state->player.heading = maze_way_heading(level, state);
	enter_phase(state, MAZE_ARRIVING);
}

/* Each lap of the levels allows less. */
static int32_t
allowance(const struct game_setup *setup, const struct maze_state *state)
{
	const int32_t lap = int_min((state->core.level - 1) / setup->level_count, MAZE_LAPS - 1);
	const int32_t percent =
		time_percent[setup->options[OPTION_DIFFICULTY]] - lap * LAP_CUT_PERCENT;

	return SECONDS(maze_level_of(setup, state)->seconds * percent / 100);
}

static void
show_gauges(struct maze_state *state)
{
	state->core.gauges[MAZE_GAUGE_TIME] = state->clock;
	state->core.gauges[MAZE_GAUGE_COINS] = state->coins;
}

/* The seed decides where the gems lie, and where each platform is in its round. */
static void
begin_level(const struct game_setup *setup, struct maze_state *state)
{
	const struct maze_level *level = maze_level_of(setup, state);
	uint32_t random = random_seeded(random_seeded(setup->seed) + state->core.level);

	memset(state->taken, 0, sizeof(state->taken));
	state->moment =
		(struct maze_moment){ .ticks = (uint32_t)random_below(&random, LONGEST_ROUND) };
	maze_hide_gems(level, state, &random);
	state->keys = state->coins = state->chain_ticks = state->level_ticks = 0;
	state->clock = int_min(state->clock + allowance(setup, state), MAZE_MAX_CLOCK);
	state->safe_cell = level->start;
	state->core.tune =
		(uint8_t)(MAZE_TUNE_OPEN_AIR + (state->core.level - 1) % MAZE_TUNE_CHASE);
	place_player(state, level);
	if (state->core.level != setup->first_level)
		state->phase_ticks = -MAZE_LEAD_IN_TICKS;
	state->notice =
		(struct maze_notice){ PHRASE(MAZE_SAY_LEVEL, state->core.level),
				      PHRASE(MAZE_SAY_ALLOWANCE, allowance(setup, state) / GAME_HZ),
				      SECONDS(3) };
}

void
maze_start(const struct game_setup *setup, void *state)
{
	struct maze_state *maze = state;

	maze->clock = SECONDS(setup->options[OPTION_LIVES]);
	maze->credit_ticks = 0;
	memset(maze->medals, 0, sizeof(maze->medals));
	begin_level(setup, maze);
	maze->clock = int_max(maze->clock, GAME_GRACE_TICKS);
	show_gauges(maze);
}

static void
move_world(const struct maze_play *play)
{
	struct maze_moment *moment = &play->state->moment;

	moment->ticks++;
	for (int32_t key = 0; key < MAZE_KEYS; key++)
		if ((play->state->keys >> key & 1) && moment->gates[key] < MAZE_GATE_TICKS)
			moment->gates[key]++;
}

static void
hear_crushers(const struct maze_play *play)
{
	const struct maze_state *state = play->state;

	for (int32_t i = 0; i < play->level->rect_count; i++) {
		const struct maze_rect *rect = &play->level->rects[i];

		if (rect->movement == MOVES_CRUSHING &&
		    (state->moment.ticks + rect->phase) % rect->period == MAZE_CRUSHER_SLAM &&
		    maze_within(maze_subtract(rect->centre, state->player.body.position),
				EARSHOT)) {
			sound_play(play->sounds, MAZE_SOUND_CRUSHER);
			effects_shake(&play->state->core.effects, 2);
		}
	}
}

/* Only plain map floor is safe, and a level's own rectangles may cover that. */
static bool
is_safe(const struct maze_play *play, int32_t index)
{
	const struct maze_body *body = &play->state->player.body;
	const struct maze_cell *cell = maze_cell(play->level, index);
	const struct maze_vector spot = maze_standing_in(play->level, index);

	if (!body->grounded || cell->ground != GROUND_FLOOR || cell->mover != MAZE_NONE ||
	    cell->thing == THING_SPRING || maze_key_of(cell->thing, THING_GATE) != MAZE_NONE ||
	    int_abs(spot.y - body->position.y) > MAZE_SKIN)
		return false;
	return index == play->state->safe_cell ||
	       maze_room_at(play->level, spot, play->state->moment);
}

static void
note_progress(const struct maze_play *play)
{
	struct maze_state *state = play->state;
	const int32_t cell = maze_cell_under(state->player.body.position);

	if (maze_cell(play->level, cell)->next[maze_goal(play->level, state)] == MAZE_NONE)
		return;
	state->way_cell = cell;
	if (is_safe(play, cell))
		state->safe_cell = cell;
}

void
maze_charge_mistake(const struct maze_play *play)
{
	struct maze_state *state = play->state;

	state->chain_ticks = 0;
	if (core_forgive(&state->core, 0))
		return;
	state->clock = int_max(state->clock - MAZE_FALL_COST, 0);
	state->level_ticks += MAZE_FALL_COST;
	effects_popup(&state->core.effects, GAME_FIELD / 2, GAME_FIELD / 2, RAMP_RED,
		      PHRASE(MAZE_SAY_TIME_LOST, MAZE_FALL_COST / GAME_HZ));
}

static void
fall(const struct maze_play *play)
{
	struct maze_state *state = play->state;
	struct effects *effects = &state->core.effects;
	const bool hurt = state->player.body.hurt;

	maze_charge_mistake(play);
	effects_shake(effects, 5);
	effects_burst(effects, hurt ? BURST_SPARKS : BURST_DEBRIS, GAME_FIELD / 2,
		      GAME_FIELD * 2 / 3, hurt ? RAMP_ORANGE : play->level->looks[LOOK_SEA].accent,
		      90);
	sound_play(play->sounds, hurt ? MAZE_SOUND_HURT : MAZE_SOUND_SPLASH);
	enter_phase(state, MAZE_FALLING);
}

static void
warp(const struct maze_play *play)
{
	struct maze_state *state = play->state;
	const bool all_coins = state->coins > 0 && state->coins == play->level->coin_count;
	const enum maze_medal medal = maze_medal_for(play->level, state->level_ticks);
	const int32_t points = MAZE_PORTAL_POINTS + (int32_t)medal * MAZE_MEDAL_POINTS +
			       state->clock / GAME_HZ * MAZE_SECOND_POINTS +
			       (all_coins ? MAZE_ALL_COINS_POINTS : 0);

	core_score(&state->core, 0, points);
	state->medals[medal]++;
	state->times[maze_time_slot(state->core.level)] = state->level_ticks;
	effects_banner(&state->core.effects, MAZE_WARP_TICKS,
		       PHRASE(all_coins ? MAZE_SAY_PERFECT : MAZE_SAY_ESCAPED),
		       PHRASE(MAZE_SAY_COINS, play->level->coin_count, state->coins, points));
	sound_play(play->sounds, MAZE_SOUND_PORTAL);
	state->core.tune = 0;
	enter_phase(state, MAZE_WARPING);
}

static void
try_portal(const struct maze_play *play)
{
	struct maze_state *state = play->state;
	const struct maze_vector portal =
		maze_add(maze_cell_centre(play->level, play->level->goals[MAZE_PORTAL_GOAL]),
			 VECTOR(0, FIXED_ONE, 0));

	state->locked_ticks -= state->locked_ticks > 0;
	if (!maze_within(maze_subtract(portal, state->player.body.position), PORTAL_REACH))
		return;
	if (maze_goal(play->level, state) == MAZE_PORTAL_GOAL) {
		warp(play);
	} else if (!state->locked_ticks) {
		state->locked_ticks = LOCKED_TICKS;
		effects_popup(&state->core.effects, GAME_FIELD / 2, GAME_FIELD / 2, RAMP_RED,
			      PHRASE(MAZE_SAY_FIND_KEYS));
		sound_play(play->sounds, MAZE_SOUND_LOCKED);
	}
}

static void
teach_jumping(const struct maze_play *play)
{
	struct maze_state *state = play->state;

	if (!(state->core.seats[0].used & BUTTON_A) && maze_jump_is_next(play->level, state))
		core_remind(&state->core, 0, MAZE_PROMPT_JUMP);
}

static void
run(const struct maze_play *play, const struct game_input *input)
{
	struct maze_state *state = play->state;

	if (play->setup->no_losing)
		state->clock = int_max(state->clock, MAZE_HURRY + GAME_HZ);
	if (state->clock == 0) {
		effects_banner(&state->core.effects, MAZE_TIME_UP_TICKS, PHRASE(MAZE_SAY_TIME_UP),
			       NO_PHRASE);
		sound_play(play->sounds, MAZE_SOUND_TIME_UP);
		state->core.tune = 0;
		enter_phase(state, MAZE_TIME_UP);
		return;
	}
	if (--state->clock <= MAZE_HURRY && state->clock % GAME_HZ == 0)
		sound_play(play->sounds, MAZE_SOUND_HURRY);
	state->level_ticks++;
	maze_player_tick(play, input);
	maze_pick_up(play);
	hear_crushers(play);
	note_progress(play);
	teach_jumping(play);
	maze_wraith_tick(play);
	if (state->player.body.hurt || state->player.body.position.y < MAZE_SEA + MAZE_RADIUS / 2)
		fall(play);
	else
		try_portal(play);
}

static void
leave_level(const struct maze_play *play)
{
	struct maze_state *state = play->state;

	if (state->core.level >= MAZE_LAPS * play->setup->level_count ||
	    state->credit_ticks >= MAZE_LONGEST_CREDIT) {
		enter_phase(state, MAZE_ENDING);
		maze_ending_tick(play);
		return;
	}
	state->core.level++;
	begin_level(play->setup, state);
	core_end_turn(&state->core);
}

static void
advance(const struct maze_play *play, const struct game_input *input)
{
	struct maze_state *state = play->state;
	const int32_t ticks = ++state->phase_ticks;

	state->credit_ticks++;
	COUNT_DOWN(state->notice.ticks);
	if (state->phase == MAZE_RUNNING) {
		run(play, input);
	} else if (state->phase == MAZE_ARRIVING && ticks == 1) {
		sound_play(play->sounds, MAZE_SOUND_ARRIVE);
	} else if (state->phase == MAZE_ARRIVING && ticks >= MAZE_ARRIVE_TICKS) {
		enter_phase(state, MAZE_RUNNING);
	} else if (state->phase == MAZE_FALLING && ticks >= MAZE_FALL_TICKS) {
		place_player(state, play->level);
	} else if (state->phase == MAZE_WARPING && ticks >= MAZE_WARP_TICKS) {
		leave_level(play);
	} else if (state->phase == MAZE_WARPING && ticks == MAZE_MEDAL_TICKS) {
		if (maze_medal_for(play->level, state->level_ticks))
			sound_play(play->sounds, MAZE_SOUND_MEDAL);
	} else if (state->phase == MAZE_ENDING) {
		maze_ending_tick(play);
	} else if (state->phase == MAZE_TIME_UP && ticks >= MAZE_TIME_UP_TICKS) {
		state->core.seats[0].phase = SEAT_OUT;
	}
}

void
maze_tick(const struct game_setup *setup, void *state, const struct game_input *inputs,
	  struct sound_events *sounds)
{
	struct maze_state *maze = state;
	const struct maze_play play = { setup, maze_level_of(setup, maze), maze, sounds };

	if (core_entered(&maze->core, 0))
		maze_start(setup, maze);
	move_world(&play);
	if (core_playing(&maze->core, 0) && maze->core.phase != GAME_FINISHED)
		advance(&play, &inputs[0]);
	show_gauges(maze);
}
