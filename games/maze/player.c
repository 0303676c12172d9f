/* Turns the controls into looking, walking and jumping. */
#include "games/maze/maze.h"

#define GROUND_GRIP (MAZE_WALK_SPEED / 6)
#define AIR_GRIP (MAZE_WALK_SPEED / 10)
#define ICE_GRIP (MAZE_WALK_SPEED / 36)
#define TURN_EASE (MAZE_TURN_SPEED / 7) /* so that a tap on a digital stick is a small turn */
#define STRAIGHTEN_WITHIN DEGREES(22)
#define STRAIGHTEN_SPEED (DEGREES(36) / GAME_HZ)
#define STRAIGHT_AHEAD (STICK_MAX / 4)
#define JUMP_GRACE 9
#define JUMP_WISH 8
#define FREE_LOOK SECONDS(4)
#define DELIBERATE_SWEEP 16 /* counts: fewer are a brush against a trackball or the screen */
#define LEAN_TICKS 20
#define LEAN_PITCH DEGREES(-12)
#define EDGE_AHEAD FIXED(2)
#define CROUCH_TICKS 12
#define HARD_LANDING (MAZE_JUMP_SPEED / 2)
#define STRIDE_PER_METRE (ANGLE_TURN / 2)

/*
 * With a second stick, or a mouse beside keys, left and right are free to sidestep. An analogue
 * stick with no second one is a thumb on the screen, and turns whatever another finger has dragged.
 */
static bool
sidesteps(const struct maze_player *player, const struct game_input *input)
{
	return (input->buttons & BUTTON_B) ||
	       (player->free_look > 0 && (player->two_sticks || !input->stick_x));
}

static void
look_freely(struct maze_player *player, const struct game_input *input)
{
	const int32_t right =
		input->motion_x * MAZE_MOUSE_TURN + input->look_x * MAZE_TURN_SPEED / STICK_MAX;
	const int32_t down = input->motion_y * MAZE_MOUSE_TURN +
			     input->look_y * MAZE_TURN_SPEED / (2 * STICK_MAX);
	const bool second_stick = input->look_x || input->look_y;

	player->heading += right;
	player->pitch = int_clamp(player->pitch - down, -MAZE_MAX_PITCH, MAZE_MAX_PITCH);
	player->swept = (uint16_t)int_clamp(
		player->swept - 1 + 2 * (int_abs(input->motion_x) + int_abs(input->motion_y)), 0,
		2 * DELIBERATE_SWEEP);
	if (second_stick ||
	    ((right || down) && (player->free_look || player->swept == 2 * DELIBERATE_SWEEP))) {
		player->free_look = FREE_LOOK;
		player->two_sticks = second_stick;
	} else if (player->free_look > 0 && !(input_x(input) && sidesteps(player, input))) {
		player->free_look--;
	}
}

/* With a single stick, the view lines itself up with the paths and tilts down near a drop. */
static void
steer_view(struct maze_player *player, const struct game_input *input)
{
	const int32_t askew = angle_difference(0, player->heading * 4) / 4;
	const int32_t pitch = MAZE_REST_PITCH + LEAN_PITCH * player->lean / LEAN_TICKS;

	if (int_abs(input_x(input)) < STRAIGHT_AHEAD && input_y(input) < 0 &&
	    int_abs(askew) < STRAIGHTEN_WITHIN)
		player->heading += int_clamp(askew / 12 + int_sign(askew), -STRAIGHTEN_SPEED,
					     STRAIGHTEN_SPEED);
	player->pitch += (pitch - player->pitch) / 8;
}

/* Squared, so that a thumb that strays a little from straight ahead barely turns. */
static int32_t
turn_for(int32_t stick)
{
	return stick * int_abs(stick) * MAZE_TURN_SPEED / (STICK_MAX * STICK_MAX);
}

static void
look(struct maze_player *player, const struct game_input *input)
{
	look_freely(player, input);

	const int32_t turn = sidesteps(player, input) ? 0 : turn_for(input_x(input));

	player->turn_speed =
		int_approach(player->turn_speed, turn,
			     turn * player->turn_speed > 0 ? TURN_EASE : 2 * TURN_EASE);
	player->heading += player->turn_speed;
	if (!player->free_look)
		steer_view(player, input);
	player->heading = int_wrap(player->heading, ANGLE_TURN);
}

static struct maze_vector
capped_length(struct maze_vector vector, int32_t limit)
{
	return maze_within(vector, limit)
		       ? vector
		       : maze_scale(vector, fixed_div(limit, maze_length(vector)));
}

static enum maze_surface
underfoot(const struct maze_level *level, const struct maze_body *body)
{
	return body->grounded && body->ground != MAZE_NONE ? level->rects[body->ground].surface
							   : SURFACE_PLAIN;
}

static void
walk(struct maze_player *player, const struct maze_level *level, const struct game_input *input)
{
	struct maze_body *body = &player->body;
	const int32_t east = fixed_cos(player->heading), south = fixed_sin(player->heading);
	const int32_t ahead = -input_y(input) * MAZE_WALK_SPEED / STICK_MAX;
	const int32_t right =
		sidesteps(player, input) ? input_x(input) * MAZE_WALK_SPEED / STICK_MAX : 0;
	const struct maze_vector wish =
		capped_length(maze_add(maze_scale(VECTOR(east, 0, south), ahead),
				       maze_scale(VECTOR(-south, 0, east), right)),
			      MAZE_WALK_SPEED);
	const int32_t grip = !body->grounded                         ? AIR_GRIP
			     : underfoot(level, body) == SURFACE_ICE ? ICE_GRIP
								     : GROUND_GRIP;

	body->velocity =
		maze_add(body->velocity,
			 capped_length(maze_subtract(wish, maze_flat(body->velocity)), grip));
}

static void
launch(const struct maze_play *play, int32_t speed, enum maze_sound sound)
{
	struct maze_player *player = &play->state->player;

	player->body.velocity.y = speed;
	player->jump_grace = player->jump_wish = 0;
	sound_play(play->sounds, sound);
}

static void
jump(const struct maze_play *play)
{
	struct maze_player *player = &play->state->player;

	if (play->state->core.seats[0].pressed & BUTTON_A)
		player->jump_wish = JUMP_WISH;
	if (player->body.grounded)
		player->jump_grace = JUMP_GRACE;
	if (underfoot(play->level, &player->body) == SURFACE_SPRING)
		launch(play, MAZE_SPRING_SPEED, MAZE_SOUND_SPRING);
	else if (player->jump_wish && player->jump_grace)
		launch(play, MAZE_JUMP_SPEED, MAZE_SOUND_JUMP);
	player->jump_wish = (uint8_t)int_approach(player->jump_wish, 0, 1);
	player->jump_grace = (uint8_t)int_approach(player->jump_grace, 0, 1);
}

/* In the air, on a platform, or with a drop just ahead. */
static bool
footing_matters(const struct maze_play *play)
{
	const struct maze_player *player = &play->state->player;
	const struct maze_vector facing = { fixed_cos(player->heading), 0,
					    fixed_sin(player->heading) };
	const struct maze_cell *ahead = maze_cell(
		play->level,
		maze_cell_under(maze_add(player->body.position, maze_scale(facing, EDGE_AHEAD))));

	return !player->body.grounded || ahead->ground == GROUND_NONE ||
	       ahead->thing == THING_HOT || maze_cell_is_platform(ahead) ||
	       maze_cell_is_platform(
		       maze_cell(play->level, maze_cell_under(player->body.position)));
}

static void
feel_the_ground(const struct maze_play *play, int32_t fall_speed)
{
	struct maze_player *player = &play->state->player;
	const uint16_t stride = player->stride;

	player->crouch = (uint8_t)int_approach(player->crouch, 0, 1);
	player->lean =
		(uint8_t)int_approach(player->lean, footing_matters(play) ? LEAN_TICKS : 0, 1);
	if (!player->body.grounded)
		return;
	player->stride += (uint16_t)fixed_mul(maze_length(player->body.velocity), STRIDE_PER_METRE);
	if (fall_speed > HARD_LANDING) {
		player->crouch = CROUCH_TICKS;
		sound_play(play->sounds, MAZE_SOUND_LAND);
	} else if (player->stride < stride) {
		sound_play_at(play->sounds, MAZE_SOUND_STEP, GAME_FIELD / 2, player->stride % 4);
	}
}

void
maze_player_tick(const struct maze_play *play, const struct game_input *input)
{
	struct maze_player *player = &play->state->player;

	look(player, input);
	walk(player, play->level, input);
	jump(play);

	const int32_t fall_speed = -player->body.velocity.y;

	maze_body_move(&player->body, play->level, play->state->moment);
	feel_the_ground(play, fall_speed);
}
