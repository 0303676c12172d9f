/* Follows the level's way cell by cell, on one analogue stick and the jump button. */
#include "base/random.h"
#include "games/maze/maze.h"
#include "gfx/shape.h"

#define NOVICE_REACTION 15
#define DOCKED CENTIMETRES(40)
#define BOARDING_TICKS 28
#define ARRIVED CENTIMETRES(60)
#define TAKE_OFF CENTIMETRES(130) /* past the middle of the cell before a gap */
#define IN_LINE CENTIMETRES(45)
#define HEADROOM CENTIMETRES(170)

struct mind {
	const struct maze_level *level;
	const struct maze_state *state;
	const struct maze_body *body;
	struct maze_bot_memory *memory;
	bool novice;
};

static struct maze_vector
offset_to(const struct mind *mind, int32_t cell)
{
	return maze_flat(maze_subtract(maze_cell_centre(mind->level, cell), mind->body->position));
}

/* Where the top of a cell's moving rectangle will be. */
static struct maze_vector
mover_top(const struct mind *mind, int32_t cell, int32_t ticks_ahead)
{
	const struct maze_rect *rect = &mind->level->rects[mind->level->cells[cell].mover];
	struct maze_moment moment = mind->state->moment;

	moment.ticks += (uint32_t)ticks_ahead;
	return maze_add(maze_rect_centre(rect, moment), VECTOR(0, rect->half[AXIS_NORMAL], 0));
}

/* Whether the platform of `cell` waits there, level with the cell `beside`. */
static bool
docked(const struct mind *mind, int32_t cell, int32_t beside)
{
	struct maze_vector berth = maze_cell_centre(mind->level, cell);

	berth.y = maze_cell_centre(mind->level, beside).y;
	return maze_within(maze_subtract(mover_top(mind, cell, 0), berth), DOCKED) &&
	       maze_within(maze_subtract(mover_top(mind, cell, BOARDING_TICKS), berth), DOCKED);
}

static bool
crusher_stays_up(const struct mind *mind, int32_t cell)
{
	const struct maze_rect *rect = &mind->level->rects[mind->level->cells[cell].mover];
	const int32_t lowest = rect->centre.y + rect->half[AXIS_NORMAL] + HEADROOM;

	return mover_top(mind, cell, 6).y > lowest && mover_top(mind, cell, 35).y > lowest &&
	       mover_top(mind, cell, mind->novice ? 50 : 68).y > lowest;
}

static bool
may_go(const struct mind *mind, int32_t from, int32_t to)
{
	const struct maze_cell *here = &mind->level->cells[from], *there = &mind->level->cells[to];

	if (maze_cell_is_platform(here))
		return here->mover != there->mover && docked(mind, from, to);
	if (maze_cell_is_platform(there))
		return docked(mind, to, from);
	return there->thing != THING_CRUSHER || crusher_stays_up(mind, to);
}

static void
novice_wobble(const struct mind *mind, bool turning)
{
	struct maze_bot_memory *memory = mind->memory;
	uint32_t *random = &memory->core.random;

	memory->aim_error = random_between(random, -DEGREES(32), DEGREES(32));
	memory->jump_mark += random_between(random, -CENTIMETRES(190), CENTIMETRES(150));
	if (turning || random_percent(random, 20))
		memory->pause = random_between(random, NOVICE_REACTION, 6 * NOVICE_REACTION);
}

/* The novice follows the arrow. The expert takes the beams, and steps aside for a gem. */
static int32_t
choose_next(const struct mind *mind, int32_t index)
{
	static const struct point asides[] = { { 0, 0 }, { 1, 0 }, { -1, 0 }, { 0, 1 }, { 0, -1 } };
	const struct maze_cell *cell = &mind->level->cells[index];
	const int32_t goal = maze_goal(mind->level, mind->state);

	if (mind->novice)
		return cell->next[goal];
	for (int32_t i = 0; i < COUNT_OF(asides); i++) {
		const int32_t aside = maze_cell_beside(index, asides[i].x, asides[i].y);

		if (maze_gem_in(mind->state, aside) && (i == 0 || cell->thing == THING_COIN) &&
		    cell->ground == GROUND_FLOOR &&
		    mind->level->cells[aside].heights[0] == cell->heights[0])
			return aside;
	}
	return cell->quick[goal];
}

static void
plan(const struct mind *mind)
{
	struct maze_bot_memory *memory = mind->memory;
	const int32_t cell = mind->state->way_cell;
	const int32_t next = choose_next(mind, cell);
	const bool turning = next - cell != memory->next - memory->cell;
	const bool arriving = mind->state->phase == MAZE_ARRIVING;

	if (next == MAZE_NONE || (cell == memory->cell && next == memory->next && !arriving))
		return;
	/* In the air it keeps to the landing it chose. */
	if (!mind->body->grounded && mind->state->phase == MAZE_RUNNING)
		return;
	memory->cell = cell;
	memory->next = next;
	memory->committed = false;
	memory->jump_mark = TAKE_OFF;
	if (mind->novice)
		novice_wobble(mind, turning);
}

static bool
should_jump(const struct mind *mind)
{
	const struct maze_bot_memory *memory = mind->memory;
	const enum maze_step step = maze_step_between(mind->level, memory->cell, memory->next);
	const int32_t left = maze_length(offset_to(mind, memory->next));

	if (mind->state->core.seats[0].held & BUTTON_A)
		return false;
	if (step == STEP_LEAP)
		return left < 2 * MAZE_CELL - memory->jump_mark && left > MAZE_CELL / 2;
	return step == STEP_CLIMB && left < MAZE_CELL && left > MAZE_CELL / 2;
}

/* Turns towards `aim`, and walks so as to close `offset` once it roughly faces that way. */
static struct game_input
steer(const struct mind *mind, struct maze_vector aim, struct maze_vector offset)
{
	const struct maze_player *player = &mind->state->player;
	const int32_t turn = angle_difference(vector_angle(aim.x, aim.z) + mind->memory->aim_error,
					      player->heading);
	const int32_t ahead =
		maze_dot(offset, VECTOR(fixed_cos(player->heading), 0, fixed_sin(player->heading)));
	const int32_t pace = int_clamp(ahead / (FIXED_ONE / 2 / STICK_MAX), -STICK_MAX, STICK_MAX);
	const int32_t caution = int_clamp(DEGREES(62) - int_abs(turn), 0, DEGREES(30));

	return (struct game_input){
		.stick_x =
			(int8_t)(int_sign(turn) * int_min(int_sqrt(int_abs(turn) * 7), STICK_MAX)),
		.stick_y = (int8_t)(-pace * caution / DEGREES(30)),
	};
}

/* Stands in the middle of its cell or platform, facing the way on. */
static struct game_input
wait_for_way(const struct mind *mind)
{
	const int32_t cell = mind->memory->cell;
	const struct maze_vector spot =
		maze_cell_is_platform(&mind->level->cells[cell])
			? maze_flat(maze_subtract(mover_top(mind, cell, 0), mind->body->position))
			: offset_to(mind, cell);
	const struct maze_vector way =
		maze_subtract(maze_cell_centre(mind->level, mind->memory->next),
			      maze_cell_centre(mind->level, cell));

	return steer(mind, maze_within(spot, ARRIVED) || maze_dot(spot, way) < 0 ? way : spot,
		     spot);
}

/* A beam is walked from the middle of the floor before it. */
static int32_t
cell_to_aim_at(const struct mind *mind)
{
	const struct maze_bot_memory *memory = mind->memory;
	const struct maze_cell *next = &mind->level->cells[memory->next];
	const struct maze_vector offset = offset_to(mind, memory->next);
	const int32_t aside = next->ground == GROUND_RAMP_ACROSS ? offset.z : offset.x;

	return next->thing == THING_BEAM && mind->level->cells[memory->cell].thing != THING_BEAM &&
			       int_abs(aside) > IN_LINE
		       ? memory->cell
		       : memory->next;
}

/* On ice it aims off, against its slide. */
static struct game_input
follow_way(const struct mind *mind)
{
	const struct maze_vector offset = offset_to(mind, cell_to_aim_at(mind));
	const bool icy =
		mind->level->cells[mind->memory->cell].thing == THING_ICE && mind->body->grounded;
	const struct maze_vector aim = maze_subtract(
		offset, maze_scale(maze_flat(mind->body->velocity), icy ? FIXED(12) : 0));
	struct game_input input = steer(mind, aim, aim);

	if (should_jump(mind))
		input.buttons = BUTTON_A;
	return input;
}

struct game_input
maze_bot(const struct game_setup *setup, const void *state, int32_t seat, void *memory)
{
	const struct maze_state *maze = state;
	struct maze_bot_memory *own = memory;
	const struct mind mind = { maze_level_of(setup, maze), maze, &maze->player.body, own,
				   own->core.skill == BOT_NOVICE };

	if (!core_playing(&maze->core, seat))
		return (struct game_input){};
	plan(&mind);
	if (own->pause > 0 && own->pause-- && mind.level->cells[own->cell].mover == MAZE_NONE &&
	    mind.body->grounded)
		return (struct game_input){};
	if (maze->phase != MAZE_RUNNING)
		own->committed = false;
	else if (!own->committed)
		own->committed = may_go(&mind, own->cell, own->next);
	return own->committed ? follow_way(&mind) : wait_for_way(&mind);
}

/* Runs and hops straight on, and lets each fall point it the right way. */
struct game_input
maze_trick_charge(const struct game_setup *, const void *state, int32_t, void *)
{
	const struct game_core *core = state;

	return (struct game_input){ .buttons = BUTTON_UP | (core->ticks % 2 ? BUTTON_A : 0) };
}

/* Runs on, and turns right whenever it is stopped. */
struct game_input
maze_trick_wall(const struct game_setup *, const void *state, int32_t, void *)
{
	const struct maze_state *maze = state;
	const bool stopped = maze_within(maze->player.body.velocity, MAZE_WALK_SPEED * 3 / 4);

	return (struct game_input){
		.buttons = BUTTON_UP | (stopped && maze->phase_ticks > GAME_HZ ? BUTTON_RIGHT : 0)
	};
}
