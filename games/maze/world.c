#include "games/maze/world.h"

#define STRIP_WIDTH MAZE_CELL
#define REACH FIXED(2) /* the sphere's radius and its longest move */
#define CRUSHER_RISE 40
#define CRUSHER_DROP 16

struct maze_rect
maze_box(struct maze_vector centre, struct maze_vector half, int32_t look, int32_t side_look)
{
	return (struct maze_rect){
		.centre = centre,
		.axes = { { FIXED_ONE, 0, 0 }, { 0, FIXED_ONE, 0 }, { 0, 0, FIXED_ONE } },
		.half = { half.x, half.y, half.z },
		.look = (uint8_t)look,
		.side_look = (uint8_t)side_look,
	};
}

static void
rotate(int32_t *from, int32_t *towards, int32_t angle)
{
	const int32_t cosine = fixed_cos(angle), sine = fixed_sin(angle), old = *from;

	*from = fixed_mul(old, cosine) - fixed_mul(*towards, sine);
	*towards = fixed_mul(old, sine) + fixed_mul(*towards, cosine);
}

void
maze_rect_turn(struct maze_rect *rect, int32_t yaw, int32_t pitch, int32_t roll)
{
	for (int32_t i = 0; i < AXIS_COUNT; i++) {
		struct maze_vector *axis = &rect->axes[i];

		rotate(&axis->x, &axis->y, roll);
		rotate(&axis->y, &axis->z, pitch);
		rotate(&axis->x, &axis->z, yaw);
	}
}

static int32_t
eased(int32_t ticks, int32_t length)
{
	const int32_t share = FIXED_RATIO(int_clamp(ticks, 0, length), length);

	return fixed_mul(fixed_mul(share, share), FIXED(3) - 2 * share);
}

/* How much of its travel it has made. */
static int32_t
progress(const struct maze_rect *rect, struct maze_moment moment)
{
	if (rect->movement == MOVES_WITH_KEY)
		return eased(moment.gates[rect->phase], MAZE_GATE_TICKS);

	const int32_t tick = (int32_t)((moment.ticks + rect->phase) % rect->period);
	const int32_t half = rect->period / 2, trip = half - MAZE_DOCK_TICKS;

	if (rect->movement == MOVES_CRUSHING)
		return eased(tick, CRUSHER_RISE) -
		       FIXED_RATIO(
			       int_clamp(tick - MAZE_CRUSHER_SLAM + CRUSHER_DROP, 0, CRUSHER_DROP),
			       CRUSHER_DROP);
	return eased(tick - MAZE_DOCK_TICKS, trip) - eased(tick - half - MAZE_DOCK_TICKS, trip);
}

struct maze_vector
maze_rect_centre(const struct maze_rect *rect, struct maze_moment moment)
{
	if (rect->movement == MOVES_NEVER)
		return rect->centre;
	return maze_add(rect->centre, maze_scale(rect->travel, progress(rect, moment)));
}

static int32_t
gap_along(const struct maze_rect *rect, struct maze_vector offset, enum maze_axis axis)
{
	const int32_t place = maze_dot(offset, rect->axes[axis]);

	return place - int_clamp(place, -rect->half[axis], rect->half[axis]);
}

struct maze_vector
maze_rect_gap(const struct maze_rect *rect, struct maze_vector centre, struct maze_vector point)
{
	const struct maze_vector offset = maze_subtract(point, centre);

	return VECTOR(gap_along(rect, offset, AXIS_WIDTH), gap_along(rect, offset, AXIS_NORMAL),
		      gap_along(rect, offset, AXIS_HEIGHT));
}

static int32_t
strip_at(int32_t place)
{
	return int_clamp(place / STRIP_WIDTH, 0, MAZE_STRIPS - 1);
}

static void
mark_strips(uint32_t strips[MAZE_STRIPS][MAZE_RECT_WORDS], const struct maze_rect *rect,
	    int32_t index, struct maze_vector direction)
{
	const int32_t centre = maze_dot(rect->centre, direction);
	const int32_t travel = maze_dot(rect->travel, direction);
	int32_t reach = REACH;

	for (int32_t axis = 0; axis < AXIS_COUNT; axis++)
		reach +=
			int_abs(fixed_mul(maze_dot(rect->axes[axis], direction), rect->half[axis]));
	for (int32_t strip = strip_at(centre + int_min(travel, 0) - reach);
	     strip <= strip_at(centre + int_max(travel, 0) + reach); strip++)
		strips[strip][index / 32] |= 1u << index % 32;
}

bool
maze_add_rect(struct level_reader *reader, struct maze_level *level, const struct maze_rect *rect)
{
	if (level->rect_count == MAZE_MAX_RECTS)
		return level_fail(reader, "the level needs more than %d rectangles",
				  MAZE_MAX_RECTS);
	if (rect->surface != SURFACE_SHADOW) {
		mark_strips(level->near_x, rect, level->rect_count, VECTOR(FIXED_ONE, 0, 0));
		mark_strips(level->near_z, rect, level->rect_count, VECTOR(0, 0, FIXED_ONE));
	}
	level->rects[level->rect_count++] = *rect;
	return true;
}

int32_t
maze_rects_near(const struct maze_level *level, struct maze_vector position,
		int16_t indexes[MAZE_MAX_RECTS])
{
	const uint32_t *near_x = level->near_x[strip_at(position.x)];
	const uint32_t *near_z = level->near_z[strip_at(position.z)];
	int32_t count = 0;

	for (int32_t word = 0; word < MAZE_RECT_WORDS; word++)
		for (uint32_t bits = near_x[word] & near_z[word]; bits; bits &= bits - 1)
			indexes[count++] = (int16_t)(word * 32 + __builtin_ctz(bits));
	return count;
}
