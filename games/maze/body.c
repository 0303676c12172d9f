#include "games/maze/world.h"

#define MAX_PUSHES 8
#define LONGEST_MOVE CENTIMETRES(110) /* too short to pass right through a rectangle */
#define SETTLED (MAZE_SKIN / 16)
#define WALKABLE FIXED_RATIO(795, 1000) /* the cosine of just over 37 degrees */
#define CLING CENTIMETRES(10)           /* keeps a walker on the ground going downhill */

struct move {
	const struct maze_level *level;
	struct maze_moment moment;
	int32_t tests, near_count;
	int16_t near[MAZE_MAX_RECTS];
};

struct contact {
	int32_t rect, depth;
	struct maze_vector normal;
};

static struct maze_vector
world_normal(const struct maze_rect *rect, struct maze_vector gap, int32_t distance)
{
	if (distance == 0)
		return rect->axes[AXIS_NORMAL];
	return maze_add(maze_add(maze_scale(rect->axes[AXIS_WIDTH], fixed_div(gap.x, distance)),
				 maze_scale(rect->axes[AXIS_NORMAL], fixed_div(gap.y, distance))),
			maze_scale(rect->axes[AXIS_HEIGHT], fixed_div(gap.z, distance)));
}

/* Dealing with the deepest first keeps the edges hidden in a seam from catching the sphere. */
static struct contact
deepest_contact(struct move *move, struct maze_vector position)
{
	struct contact contact = { .rect = MAZE_NONE };
	struct maze_vector nearest = { MAZE_RADIUS - SETTLED, 0, 0 };

	for (int32_t i = 0; i < move->near_count; i++) {
		const struct maze_rect *rect = &move->level->rects[move->near[i]];
		const struct maze_vector gap =
			maze_rect_gap(rect, maze_rect_centre(rect, move->moment), position);

		if (maze_wide_dot(gap, gap) < maze_wide_dot(nearest, nearest)) {
			nearest = gap;
			contact.rect = move->near[i];
		}
	}
	move->tests += move->near_count;
	if (contact.rect != MAZE_NONE) {
		const int32_t distance = maze_length(nearest);

		contact.depth = MAZE_RADIUS - distance;
		contact.normal = world_normal(&move->level->rects[contact.rect], nearest, distance);
	}
	return contact;
}

/* Ground pushes straight up, so that nothing slides on it; steeper slopes push level. */
static struct maze_vector
push_direction(struct maze_vector normal)
{
	if (normal.y >= WALKABLE)
		return VECTOR(0, FIXED_ONE, 0);
	if (normal.y <= 0)
		return normal;
	return maze_scale(maze_flat(normal),
			  fixed_div(FIXED_ONE, vector_length(normal.x, normal.z)));
}

static void
push_out(struct maze_body *body, const struct move *move, struct contact contact)
{
	const struct maze_vector direction = push_direction(contact.normal);
	const int32_t distance = fixed_div(contact.depth, maze_dot(direction, contact.normal));
	const int32_t closing = int_min(maze_dot(body->velocity, direction), 0);

	body->position = maze_add(body->position, maze_scale(direction, distance));
	body->velocity = maze_subtract(body->velocity, maze_scale(direction, closing));
	body->hurt |= move->level->rects[contact.rect].surface == SURFACE_HOT;
	if (contact.normal.y >= WALKABLE && body->velocity.y <= 0) {
		body->grounded = true;
		body->ground = (int16_t)contact.rect;
	}
}

/* Makes the step only if the sphere can be left clear of everything at its end. */
static bool
try_step(struct maze_body *body, struct move *move, struct maze_vector step)
{
	struct maze_body moved = *body;
	struct contact contact;

	moved.position = maze_add(body->position, step);
	moved.grounded = false;
	for (int32_t pushes = 0;; pushes++) {
		contact = deepest_contact(move, moved.position);
		if (contact.rect == MAZE_NONE || pushes == MAX_PUSHES)
			break;
		push_out(&moved, move, contact);
		if (!maze_within(maze_subtract(moved.position, body->position), LONGEST_MOVE))
			return false;
	}
	if (contact.depth > MAZE_SKIN)
		return false;
	*body = moved;
	return true;
}

static bool
try_clinging(struct maze_body *body, struct move *move, struct maze_vector step)
{
	struct maze_body moved = *body;

	step.y -= CLING;
	if (!body->grounded || body->velocity.y > 0 || !try_step(&moved, move, step) ||
	    !moved.grounded)
		return false;
	*body = moved;
	return true;
}

/* In a tight corner the step is tried in parts. A sphere wedged from below may jump. */
static void
squeeze(struct maze_body *body, struct move *move, struct maze_vector step)
{
	if (try_step(body, move, VECTOR(0, step.y, 0))) {
		body->velocity.x = body->velocity.z = 0;
		return;
	}
	if (!try_step(body, move, maze_flat(step)) && !try_step(body, move, VECTOR(0, 0, 0)))
		body->hurt = true;
	body->grounded = body->velocity.y <= 0;
	body->velocity.y = 0;
}

/* A platform keeps its hold through a jump, so that its rider comes down on it. */
static struct maze_vector
carried(const struct maze_body *body, const struct move *move)
{
	struct maze_moment before = move->moment;

	if (body->ground == MAZE_NONE)
		return VECTOR(0, 0, 0);
	before.ticks--;

	const struct maze_rect *rect = &move->level->rects[body->ground];
	const struct maze_vector shift =
		maze_subtract(maze_rect_centre(rect, move->moment), maze_rect_centre(rect, before));

	return body->grounded ? shift : maze_flat(shift);
}

static void
begin_move(struct move *move, const struct maze_level *level, struct maze_vector position,
	   struct maze_moment moment)
{
	move->level = level;
	move->moment = moment;
	move->tests = 0;
	move->near_count = maze_rects_near(level, position, move->near);
}

bool
maze_room_at(const struct maze_level *level, struct maze_vector position, struct maze_moment moment)
{
	struct move move;

	begin_move(&move, level, position, moment);
	return deepest_contact(&move, position).depth <= MAZE_SKIN;
}

int32_t
maze_body_move(struct maze_body *body, const struct maze_level *level, struct maze_moment moment)
{
	struct move move;

	begin_move(&move, level, body->position, moment);
	body->velocity.y = int_max(body->velocity.y - MAZE_GRAVITY, -MAZE_FALL_SPEED);

	const struct maze_vector step = maze_add(body->velocity, carried(body, &move));

	if (!try_clinging(body, &move, step) && !try_step(body, &move, step))
		squeeze(body, &move, step);
	return move.tests;
}
