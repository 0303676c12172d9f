#include "games/maze/view.h"
#include "gfx/shape.h"
#include "gfx/text.h"

#include <math.h>

#define POINTER_X (GAME_FIELD / 2)
#define POINTER_Y (GAME_FIELD - 32)
#define POINTER_DEPTH 4
#define HINTED_LEVELS 5
#define NOTICE_Y 34
#define LOW_NOTICE_Y 150 /* while the HUD shows a prompt up there */
#define KEY_SPACING 16
#define MEDAL_X (POINTER_X - 48)
#define CLAW_PITCH 44
#define CLAW_ROWS 2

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
	int32_t x = POINTER_X + 48;

	for (int32_t key = 0; key < MAZE_KEYS; key++)
		if (view->state->keys >> key & 1) {
			picture_draw(view->canvas, &maze_key, (int32_t)maze_key_ramp(key), x,
				     POINTER_Y);
			x += KEY_SPACING;
		}
}

/* The best medal that is still in reach, and the seconds left for it. */
static void
draw_medal_clock(const struct maze_view *view)
{
	const int32_t ticks = view->state->level_ticks;
	const enum maze_medal medal = maze_medal_for(view->level, ticks);

	if (medal == MEDAL_NONE)
		return;
	sprite_draw(view->canvas, &maze_medal_icon, MEDAL_X, POINTER_Y,
		    LOOK(.ramp = maze_medal_ramp(medal), .outline = true));
	text_print(view->canvas, MEDAL_X - 8, POINTER_Y - 2,
		   STYLE(.align = ALIGN_RIGHT, .ramp = maze_medal_ramp(medal), .outline = true),
		   "%d", (maze_medal_ticks(view->level, medal) - ticks + GAME_HZ - 1) / GAME_HZ);
}

/* Out of sight, the wraith shows round the pointer, as on a radar. */
static void
draw_wraith_mark(const struct maze_view *view)
{
	const struct maze_state *state = view->state;
	const int32_t turn = maze_wraith_bearing(state) - state->player.heading;
	const int32_t distance = int_min(maze_wraith_distance(state), MAZE_WRAITH_RANGE);
	const int32_t reach = 14 + fixed_floor(distance * 3 / 2);
	const int32_t x = POINTER_X + fixed_mul(fixed_sin(turn), reach),
		      y = POINTER_Y - fixed_mul(fixed_cos(turn), reach * 7 / 10);

	if (distance < MAZE_WRAITH_NEAR)
		shape_glow(view->canvas, x, y, 22 - int_min(state->wraith.pulse, 16) / 2,
			   palette_shade(RAMP_RED, 2), OPAQUE);
	sprite_draw(view->canvas, &maze_wraith_icon, x, y, LOOK(.outline = true));
}

/* Its shadow claws in from the edges as it nears. */
static void
draw_claws(const struct maze_view *view, int32_t reach)
{
	const struct rect bounds = view->canvas->bounds;

	for (int32_t y = 0; y < bounds.height; y += CLAW_ROWS) {
		const int32_t tooth =
			int_abs((y + (int32_t)(view->state->core.ticks % CLAW_PITCH)) % CLAW_PITCH -
				CLAW_PITCH / 2);
		const int32_t width =
			reach * (tooth * tooth + 60) / (CLAW_PITCH * CLAW_PITCH / 4 + 60);

		for (int32_t side = 0; side < 2; side++)
			canvas_fill(view->canvas,
				    RECT(bounds.x + side * (bounds.width - width), bounds.y + y,
					 width, CLAW_ROWS),
				    palette_shade(RAMP_PURPLE, 0));
	}
}

static void
draw_wraith_warning(const struct maze_view *view)
{
	const struct maze_wraith *wraith = &view->state->wraith;

	if (wraith->sting) {
		draw_claws(view, 3 * wraith->sting);
	} else if (!wraith->rest && !wraith->faced) {
		const int32_t nearness = MAZE_WRAITH_NEAR - maze_wraith_distance(view->state);

		if (nearness > 0)
			draw_claws(view, fixed_floor(7 * nearness));
		draw_wraith_mark(view);
	}
}

static void
draw_notice(const struct maze_view *view)
{
	const struct maze_notice *notice = &view->state->notice;
	const struct phrase_text title = phrase_text(&maze_game, view->setup, notice->title),
				 detail = phrase_text(&maze_game, view->setup, notice->detail);
	const int32_t y = core_prompt(&maze_game, &view->state->core, 0) ? LOW_NOTICE_Y : NOTICE_Y;
	const int32_t width = 20 + int_max(text_width(title.letters, FONT_BOLD),
					   text_width(detail.letters, FONT_THIN));
	const struct rect plate = RECT(POINTER_X - width / 2, y - 5, width,
				       17 + (detail.letters[0] ? TEXT_LINE + 1 : 0));

	shape_plate(view->canvas, plate, RAMP_PURPLE, 0);
	text_draw(view->canvas, POINTER_X, y, STYLE(.align = ALIGN_CENTRE, .ramp = RAMP_YELLOW),
		  title.letters);
	text_draw(view->canvas, POINTER_X, y + TEXT_LINE + 1,
		  STYLE(.font = FONT_THIN, .align = ALIGN_CENTRE), detail.letters);
}

void
maze_draw_guides(const struct maze_view *view)
{
	const int32_t goal = maze_goal(view->level, view->state), clock = view->state->clock;

	draw_goal_mark(view, goal);
	draw_pointer(view, goal_ramp(goal));
	draw_keys(view);
	draw_medal_clock(view);
	draw_wraith_warning(view);
	if (view->state->core.level <= HINTED_LEVELS && maze_jump_is_next(view->level, view->state))
		text_draw(view->canvas, POINTER_X, POINTER_Y - 28,
			  STYLE(.align = ALIGN_CENTRE, .ramp = RAMP_YELLOW, .outline = true),
			  words("JUMP!"));
	if (clock < SECONDS(9))
		title_draw(view->canvas, POINTER_X, 34 - int_max(clock % GAME_HZ - 52, 0),
			   TITLE(.scale = 3, .align = ALIGN_CENTRE, .top = RAMP_YELLOW,
				 .bottom = RAMP_RED, .side = RAMP_RED, .depth = 2),
			   (char[]){ (char)('0' + clock / GAME_HZ + 1), 0 });
	else if (view->state->notice.ticks)
		draw_notice(view);
}
