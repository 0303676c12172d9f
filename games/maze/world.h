/* The rectangles as solid, moving things, and the sphere that moves among them. */
#pragma once

#include "games/maze/level.h"

#define MAZE_RADIUS CENTIMETRES(75)
#define MAZE_SKIN CENTIMETRES(1) /* the most that the sphere is ever left inside anything */
#define MAZE_MAX_MOVER_SPEED CENTIMETRES(25)

/* Speeds are for one tick. */
#define MAZE_WALK_SPEED FIXED_RATIO(65, 600)
#define MAZE_GRAVITY FIXED_RATIO(19, 3600)
#define MAZE_JUMP_SPEED FIXED_RATIO(75, 600)
#define MAZE_SPRING_SPEED FIXED_RATIO(145, 600)
#define MAZE_FALL_SPEED CENTIMETRES(35)

PLAIN_DATA_BEGIN
/* All that says where the moving rectangles are. */
struct maze_moment {
	uint32_t ticks;
	uint8_t gates[MAZE_KEYS]; /* ticks for which each has been opening */
	uint8_t unused;
};

struct maze_body {
	struct maze_vector position, velocity;
	int16_t ground; /* the rectangle last stood on, which carries it; or MAZE_NONE */
	uint8_t grounded;
	uint8_t hurt; /* it touched something hot, or was crushed */
};
PLAIN_DATA_END

/* Level, with its width running east, until it is turned. */
struct maze_rect maze_box(struct maze_vector centre, struct maze_vector half, int32_t look,
			  int32_t side_look);
/* Rolls it about its height, pitches its north edge up, then turns it clockwise. */
void maze_rect_turn(struct maze_rect *rect, int32_t yaw, int32_t pitch, int32_t roll);
struct maze_vector maze_rect_centre(const struct maze_rect *rect, struct maze_moment moment);
/* From the rectangle's nearest point to `point`, in its own frame. */
struct maze_vector maze_rect_gap(const struct maze_rect *rect, struct maze_vector centre,
				 struct maze_vector point);
/* Lists the rectangles that a sphere at `position` could touch in one move. */
int32_t maze_rects_near(const struct maze_level *level, struct maze_vector position,
			int16_t indexes[MAZE_MAX_RECTS]);

/* Where the sphere is when it rests in the middle of a cell. */
static inline struct maze_vector
maze_standing_in(const struct maze_level *level, int32_t cell)
{
	return maze_add(maze_cell_centre(level, cell), VECTOR(0, MAZE_RADIUS, 0));
}

/* Whether the sphere fits at `position`. */
bool maze_room_at(const struct maze_level *level, struct maze_vector position,
		  struct maze_moment moment);
/* Moves it for the tick that ends at `moment`. Returns how many rectangle tests that took. */
int32_t maze_body_move(struct maze_body *body, const struct maze_level *level,
		       struct maze_moment moment);
