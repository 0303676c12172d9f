/* The name built in rainbow brickwork, with a ball smashing out through its last letter. */
#include "games/bricks/art.h"

#define BLOCK_WIDTH 3
#define COURSE 4
#define COURSES 7
#define LEFT 3
#define TOP 3
#define DEPTH 4
#define BALL_X 133
#define BALL_Y 9

/* clang-format off */
static const char *const letters[COURSES] = {
	"######..######..####..#####.##...##..#####",
	"##...##.##...##..##..###.##.##..###.###...",
	"##...##.##...##..##..##.....##.###..###...",
	"######..######...##..##.....#####....####.",
	"##...##.##.###...##..##.....##.###.....###",
	"##...##.##..###..##..###.##.##..###....###",
	"######..##...##.####..#####.##...##.#####.",
};
/* clang-format on */

static const enum ramp course_ramps[COURSES] = { RAMP_RED,  RAMP_ORANGE, RAMP_YELLOW, RAMP_GREEN,
						 RAMP_TEAL, RAMP_BLUE,   RAMP_PURPLE };

static bool
solid(int32_t x, int32_t y)
{
	return x >= 0 && x < 42 * BLOCK_WIDTH && y >= 0 && y < COURSES * COURSE &&
	       letters[y / COURSE][x / BLOCK_WIDTH] == '#';
}

static uint32_t
face_colour(int32_t x, int32_t y)
{
	static const int32_t shades[COURSE] = { 3, 2, 2, 1 };
	const int32_t course = y / COURSE;
	int32_t shade = shades[y % COURSE];

	if (!solid(x, y - 1) || !solid(x - 1, y))
		shade = 4;
	else if (!solid(x + 1, y) || (x + course % 2 * 4) % 9 == 8)
		shade = 1;
	return palette_shade(course_ramps[course], shade);
}

enum layer {
	LAYER_RIM,
	LAYER_SIDE,
	LAYER_OUTLINE,
	LAYER_FACE,
};

static void
draw_layer(const struct canvas *canvas, enum layer layer)
{
	for (int32_t y = 0; y < COURSES * COURSE; y++) {
		for (int32_t x = 0; x < GAME_LOGO_WIDTH; x++) {
			if (!solid(x, y))
				continue;
			if (layer == LAYER_RIM)
				canvas_fill(canvas, RECT(x - 1, y - 1, 5, DEPTH + 3), COLOUR_INK);
			else if (layer == LAYER_SIDE)
				canvas_gradient(canvas, RECT(x + 1, y + 1, 2, DEPTH),
						palette_grey(5), palette_grey(3));
			else if (layer == LAYER_OUTLINE)
				canvas_fill(canvas, RECT(x - 1, y - 1, 3, 3), COLOUR_INK);
			else
				canvas_pixel(canvas, x, y, face_colour(x, y));
		}
	}
}

void
bricks_draw_logo(const struct canvas *canvas)
{
	static const struct point streak[] = { { 100, 39 },
					       { BALL_X - 4, BALL_Y - 3 },
					       { BALL_X + 4, BALL_Y + 4 } };
	static const struct point core[] = { { 110, 30 },
					     { BALL_X - 2, BALL_Y - 1 },
					     { BALL_X + 2, BALL_Y + 2 } };
	static const struct point chips[] = { { 122, 0 }, { 138, 19 }, { 134, 27 }, { 139, 0 } };
	const struct canvas lettering = canvas_moved(canvas, LEFT, TOP);

	shape_polygon(canvas, streak, COUNT_OF(streak), palette_shade(RAMP_BLUE, 3), OPAQUE);
	shape_polygon(canvas, core, COUNT_OF(core), COLOUR_WHITE, OPAQUE);
	for (enum layer layer = LAYER_RIM; layer <= LAYER_FACE; layer++)
		draw_layer(&lettering, layer);
	for (int32_t i = 0; i < COUNT_OF(chips); i++) {
		canvas_fill(canvas, RECT(chips[i].x, chips[i].y, 5, 4), COLOUR_INK);
		bricks_draw_bar(canvas, chips[i].x + 1, chips[i].y + 1, 3, "XW", course_ramps[i]);
	}
	shape_ball(canvas, BALL_X, BALL_Y, 7, RAMP_STEEL);
	shape_disc(canvas, BALL_X - 2, BALL_Y - 2, 2, COLOUR_WHITE);
}
