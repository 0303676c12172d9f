/* The name built in rainbow brickwork, over a paddle whose ball streaks up past the last letter. */
#include "games/bricks/art.h"

#define BLOCK_WIDTH 3
#define COURSE 4
#define COURSES 7
#define BLOCKS 43
#define LEFT 1
#define TOP 1
#define DEPTH 3
#define BALL_X 137
#define BALL_Y 11
#define PADDLE_X 72
#define PADDLE_Y 34

/* clang-format off */
static const char *const letters[COURSES] = {
	"######..######..###..######.###.###..######",
	"###.###.###.###.###.###.###.###.###.###....",
	"###.###.###.###.###.###.....######..######.",
	"######..######..###.###.....#####....######",
	"###.###.###.###.###.###.###.######......###",
	"###.###.###.###.###.###.###.###.###.###.###",
	"######..###.###.###..#####..###.###..#####.",
};
/* clang-format on */

static const enum ramp course_ramps[COURSES] = { RAMP_RED,  RAMP_ORANGE, RAMP_YELLOW, RAMP_GREEN,
						 RAMP_TEAL, RAMP_BLUE,   RAMP_PURPLE };

static bool
solid(int32_t x, int32_t y)
{
	return x >= 0 && x < BLOCKS * BLOCK_WIDTH && y >= 0 && y < COURSES * COURSE &&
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
draw_block(const struct canvas *canvas, enum layer layer, int32_t left, int32_t top)
{
	const struct rect block = RECT(left, top, BLOCK_WIDTH, COURSE);

	if (layer == LAYER_RIM) {
		canvas_fill(canvas, RECT(left - 1, top - 1, BLOCK_WIDTH + 4, COURSE + DEPTH + 2),
			    COLOUR_INK);
	} else if (layer == LAYER_SIDE) {
		for (int32_t y = top; y < top + COURSE; y++)
			canvas_gradient(canvas, RECT(left + 1, y + 1, BLOCK_WIDTH + 1, DEPTH),
					palette_shade(RAMP_BLUE, 1), palette_shade(RAMP_BLUE, 0));
	} else if (layer == LAYER_OUTLINE) {
		canvas_fill(canvas, rect_inset(block, -1, -1), COLOUR_INK);
	} else {
		for (int32_t y = top; y < top + COURSE; y++)
			for (int32_t x = left; x < left + BLOCK_WIDTH; x++)
				canvas_pixel(canvas, x, y, face_colour(x, y));
	}
}

static void
draw_layer(const struct canvas *canvas, enum layer layer)
{
	for (int32_t y = 0; y < COURSES * COURSE; y += COURSE)
		for (int32_t x = 0; x < BLOCKS * BLOCK_WIDTH; x += BLOCK_WIDTH)
			if (solid(x, y))
				draw_block(canvas, layer, x, y);
}

/* A curve from the paddle to the ball that swells as it goes. */
static void
draw_streak(const struct canvas *canvas, int32_t thinning, uint32_t colour)
{
	for (int32_t angle = 0; angle < DEGREES(90); angle += DEGREES(1)) {
		const int32_t start = PADDLE_X + 28, radius = angle / DEGREES(24) + 1 - thinning;

		if (radius >= 0)
			shape_disc(canvas, start + fixed_round(fixed_sin(angle) * (BALL_X - start)),
				   BALL_Y + fixed_round(fixed_cos(angle) * (PADDLE_Y + 2 - BALL_Y)),
				   radius, colour);
	}
}

void
bricks_draw_logo(const struct canvas *canvas)
{
	static const struct point chips[] = { { 132, 0 }, { 139, 1 }, { 138, 31 }, { 131, 36 } };
	const struct canvas lettering = canvas_moved(canvas, LEFT, TOP);
	const struct canvas paddle = canvas_moved(canvas, PADDLE_X, PADDLE_Y);

	for (enum layer layer = LAYER_RIM; layer <= LAYER_FACE; layer++)
		draw_layer(&lettering, layer);
	draw_streak(canvas, 0, palette_shade(RAMP_BLUE, 2));
	draw_streak(canvas, 1, palette_shade(RAMP_BLUE, 4));
	draw_streak(canvas, 3, COLOUR_WHITE);
	for (int32_t i = 0; i < 3; i++)
		bricks_draw_bar(canvas, 6 + i * 13, PADDLE_Y + 1, 9 + i,
				i == 2 ? "EDC"
				: i    ? "DCB"
				       : "CBA",
				RAMP_BLUE);
	bricks_draw_hull(&paddle, 26, 0, RAMP_BLUE);
	for (int32_t i = 0; i < COUNT_OF(chips); i++) {
		canvas_fill(canvas, RECT(chips[i].x, chips[i].y, 5, 4), COLOUR_INK);
		bricks_draw_bar(canvas, chips[i].x + 1, chips[i].y + 1, 3, "XW", course_ramps[i]);
	}
	shape_disc(canvas, BALL_X, BALL_Y, 6, COLOUR_INK);
	for (int32_t i = 0; i < 3; i++)
		shape_disc(canvas, BALL_X - (i + 1) / 2, BALL_Y - (i + 1) / 2, 5 - i,
			   palette_shade(RAMP_BLUE, 3 + i));
}
