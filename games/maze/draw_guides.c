#include "games/maze/view.h"
#include "gfx/shape.h"
#include "gfx/text.h"

#include <math.h>

#define POINTER_X (GAME_FIELD / 2)
#define POINTER_Y (GAME_FIELD - 32)
#define POINTER_DEPTH 4
#define HINTED_LEVELS 5
#define KEY_SPACING 16

static enum ramp
goal_ramp(int32_t goal)
{
	return goal == MAZE_PORTAL_GOAL ? RAMP_PURPLE : maze_key_ramp(goal);
}

/* A point of the arrow, which lies almost flat ahead of the player. */
static struct point
arrow_point(float turn, float right, float ahead)
{
	const float x = right * cosf(turn) + ahead * sinf(turn),
		    away = ahead * cosf(turn) - right * sinf(turn);
	const float scale = 1 / (1 + away / 90);

	return (struct point){ (int32_t)lroundf(x * scale),
			       (int32_t)lroundf(-away * scale * 0.7f) };
}

static void
draw_wing(const struct canvas *canvas, const struct point wing[3], int32_t x, int32_t y,
	  uint32_t colour)
{
	const struct canvas moved = canvas_moved(canvas, POINTER_X + x, POINTER_Y + y);

	shape_polygon(&moved, wing, 3, colour, OPAQUE);
}

static void
draw_pointer(const struct maze_view *view, enum ramp ramp)
{
	const float turn =
		(float)(maze_way_heading(view->level, view->state) - view->state->player.heading) *
		MAZE_RADIANS;
	const struct point tip = arrow_point(turn, 0, 22), notch = arrow_point(turn, 0, -5);
	const struct point wings[2][3] = { { tip, notch, arrow_point(turn, -13, -13) },
					   { tip, notch, arrow_point(turn, 13, -13) } };

	for (int32_t i = 0; i < 8; i++)
		draw_wing(view->canvas, wings[i % 2], i / 2 % 2 * 2 - 1, i < 4 ? -1 : POINTER_DEPTH,
			  COLOUR_INK);
	for (int32_t i = 2 * POINTER_DEPTH - 1; i >= 2; i--)
		draw_wing(view->canvas, wings[i % 2], 0, i / 2, palette_shade(ramp, 1));
	draw_wing(view->canvas, wings[0], 0, 0, palette_shade(ramp, 4));
	draw_wing(view->canvas, wings[1], 0, 0, palette_shade(ramp, 2));
}

/* Shows through walls. */
static void
draw_goal_mark(const struct maze_view *view, int32_t goal)
{
	struct vec3 place = maze_vec3(maze_cell_centre(view->level, view->level->goals[goal]));
	struct scene_spot spot;

	place.y += goal == MAZE_PORTAL_GOAL ? 4 : 2;
	if (!scene_may_see(view->scene, place, 0) || !scene_project(view->scene, place, &spot))
		return;
	const int32_t x = (int32_t)spot.x,
		      y = (int32_t)spot.y + fixed_wave(view->state->core.ticks, 50, 2);

	shape_polygon(view->canvas,
		      (struct point[]){ { x - 7, y - 10 }, { x + 7, y - 10 }, { x, y + 2 } }, 3,
		      COLOUR_INK, OPAQUE);
	shape_polygon(view->canvas,
		      (struct point[]){ { x - 5, y - 9 }, { x + 5, y - 9 }, { x, y } }, 3,
		      palette_shade(goal_ramp(goal), 2), OPAQUE);
	shape_polygon(view->canvas, (struct point[]){ { x - 5, y - 9 }, { x, y - 9 }, { x, y } }, 3,
		      palette_shade(goal_ramp(goal), 4), OPAQUE);
}

static void
draw_keys(const struct maze_view *view)
{
	int32_t x = POINTER_X + 36;

	for (int32_t key = 0; key < MAZE_KEYS; key++)
		if (view->state->keys >> key & 1) {
			picture_draw(view->canvas, &maze_key, (int32_t)maze_key_ramp(key), x,
				     POINTER_Y);
			x += KEY_SPACING;
		}
}

static bool
jump_is_next(const struct maze_view *view, int32_t goal)
{
	const int32_t cell = view->state->way_cell, next = view->level->cells[cell].next[goal];

	return view->state->core.level <= HINTED_LEVELS && next != MAZE_NONE &&
	       view->state->player.body.grounded &&
	       maze_step_between(view->level, cell, next) != STEP_WALK;
}

void
maze_draw_guides(const struct maze_view *view)
{
	const int32_t goal = maze_goal(view->level, view->state), clock = view->state->clock;

	draw_goal_mark(view, goal);
	draw_pointer(view, goal_ramp(goal));
	draw_keys(view);
	if (jump_is_next(view, goal))
		text_draw(view->canvas, POINTER_X, POINTER_Y - 28,
			  STYLE(.align = ALIGN_CENTRE, .ramp = RAMP_YELLOW, .outline = true),
			  words("JUMP!"));
	if (clock < SECONDS(9))
		title_draw(view->canvas, POINTER_X, 34 - int_max(clock % GAME_HZ - 52, 0),
			   TITLE(.scale = 3, .align = ALIGN_CENTRE, .top = RAMP_YELLOW,
				 .bottom = RAMP_RED, .side = RAMP_RED, .depth = 2),
			   (char[]){ (char)('0' + clock / GAME_HZ + 1), 0 });
}
