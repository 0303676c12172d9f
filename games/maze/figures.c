/* The wraith, the leader's ghost, the gem and the medals. */
#include "games/maze/art.h"
#include "games/maze/maze.h"
#include "gfx/shape.h"

#define WRAITH_WIDTH 56
#define WRAITH_HEIGHT 60
#define MEDAL_RADIUS 17

/* clang-format off */
static SPRITE(runner, 13, 22,
	"....yyyyy...."
	"...yyyyyxx..."
	"...yyyyxxx..."
	".yyyyyxxxxww."
	"...wwwwwww..."
	"....xyyyx...."
	"....xxxxw...."
	"..yyyyxxxxw.."
	".yyxwwwwwxxw."
	".yx.wyyxw.xw."
	".yx.wyxxw.xw."
	".yy.wxxxw.xw."
	"....wwwww.xw."
	"....yyxxx.yx."
	"....vvvvv...."
	"...yyx.xxw..."
	"...yxx.xxw..."
	"...yxw.yyx..."
	"...yxw.www..."
	"...yxw......."
	"...yxw......."
	"..wwww.......");

SPRITE(maze_wraith_icon, 13, 12,
	"....JJJII...."
	"..JJJIIIIHH.."
	".JJI00000IHH."
	".JI0000000HG."
	"JI0no000on0HG"
	"JI00nn0nn00HG"
	"JI000000000HG"
	"JII0707070HHG"
	"JIIH00000HHGG"
	"IIHHHHHHHHGGG"
	"IH.HHG.HGG.GG"
	"I...G...G...G");

SPRITE(maze_medal_icon, 9, 13,
	"cc.....cc"
	".cc...cc."
	"..cb.bc.."
	"...bbb..."
	"..YYYXX.."
	".YYXXXWW."
	"YYXXYXXWV"
	"YXXYYXWWV"
	"YXXXYXWWV"
	"XXXXYXWWV"
	".XXXWWWV."
	"..WWWVV.."
	".........");
/* clang-format on */

enum ramp
maze_medal_ramp(int32_t medal)
{
	return medal == MEDAL_GOLD ? RAMP_YELLOW : medal == MEDAL_SILVER ? RAMP_STEEL : RAMP_EARTH;
}

static void
paint_runner(const struct canvas *canvas, int32_t frame)
{
	sprite_draw(canvas, &runner, 7, 12, LOOK(.flip_x = frame, .outline = true));
}

/* A hood that widens into a cloak, whose folds and ragged hem ripple with the frame. */
static void
paint_cloak(const struct canvas *canvas, int32_t frame)
{
	for (int32_t y = 1; y < WRAITH_HEIGHT; y++) {
		const int32_t half =
			y < 17 ? int_sqrt(17 * 17 - (17 - y) * (17 - y)) : 17 + (y - 17) / 6;
		const int32_t sway = fixed_wave((uint32_t)(y + 8 * frame), 32, y / 20);

		for (int32_t x = -half; x <= half; x++) {
			const int32_t hem = WRAITH_HEIGHT - 2 - int_abs(x) / 4 -
					    2 * int_abs(int_wrap(x + frame * 2, 10) - 5);
			const int32_t fold = y > 30 && int_wrap(x + frame * 2, 10) < 3;
			const int32_t shade =
				3 - (x + half) * 2 / (half + 4) + (y < 9 && x < 2) - fold;

			if (y <= hem)
				canvas_pixel(canvas, WRAITH_WIDTH / 2 + x + sway, y,
					     palette_shade(RAMP_PURPLE,
							   int_abs(x) == half || y >= hem - 1
								   ? 4
								   : shade));
		}
	}
}

static void
paint_hand(const struct canvas *canvas, int32_t x, int32_t y, int32_t finger)
{
	shape_ball(canvas, x, y, 4, RAMP_STEEL);
	for (int32_t i = -1; i <= 1; i++) {
		canvas_fill(canvas, RECT(x + 3 * i - 1, y - finger - 3 + i * i, 4, finger + 1),
			    COLOUR_INK);
		canvas_fill(canvas, RECT(x + 3 * i, y - finger - 2 + i * i, 2, finger + 1),
			    palette_grey(6));
	}
}

/* It glares and reaches out, or, in its last frame, hides its face. */
static void
paint_wraith(const struct canvas *canvas, int32_t frame)
{
	const int32_t x = WRAITH_WIDTH / 2;
	const bool hiding = frame == MAZE_WRAITH_FRAMES;

	paint_cloak(canvas, frame);
	shape_ellipse(canvas, x, 19, 13, 12, palette_shade(RAMP_PURPLE, 0), OPAQUE);
	shape_ellipse(canvas, x, 20, 11, 10, COLOUR_INK, OPAQUE);
	for (int32_t side = -1; side <= 1; side += 2) {
		shape_polygon(canvas,
			      (struct point[]){ { x + side * 10, 13 },
						{ x + side * 2, 19 },
						{ x + side * 8, 21 } },
			      3, palette_shade(RAMP_YELLOW, 3), OPAQUE);
		canvas_fill(canvas, RECT(x + side * 6 - 1, 17, 2, 2), palette_shade(RAMP_RED, 2));
		paint_hand(canvas, x + side * (hiding ? 6 : 22), hiding ? 27 : 33 + frame % 2,
			   hiding ? 6 : 5);
	}
	for (int32_t tooth = -6; tooth < 6 && !hiding; tooth += 3)
		canvas_fill(canvas, RECT(x + tooth, 24 + (int_abs(tooth + 1) < 3), 2, 3),
			    COLOUR_WHITE);
}

static void
paint_gem(const struct canvas *canvas, int32_t frame)
{
	static const int32_t girdle[] = { 1, 7, 13, 19, 25 }, crown[] = { 6, 10, 13, 16, 20 };

	shape_polygon(canvas,
		      (struct point[]){ { 5, 1 }, { 21, 1 }, { 27, 9 }, { 13, 26 }, { -1, 9 } }, 5,
		      palette_shade(RAMP_PINK, 0), OPAQUE);
	for (int32_t i = 0; i < 4; i++) {
		const int32_t shade = 3 - (i + frame) % 4;

		shape_polygon(canvas,
			      (struct point[]){ { crown[i], 2 },
						{ crown[i + 1], 2 },
						{ girdle[i + 1], 9 },
						{ girdle[i], 9 } },
			      4, palette_shade(RAMP_PINK, shade + 2), OPAQUE);
		shape_polygon(
			canvas,
			(struct point[]){ { girdle[i], 9 }, { girdle[i + 1], 9 }, { 13, 24 } }, 3,
			palette_shade(RAMP_PINK, int_max(shade, 1)), OPAQUE);
	}
}

static void
paint_medal(const struct canvas *canvas, int32_t medal)
{
	const enum ramp ramp = maze_medal_ramp(medal);
	const int32_t x = MEDAL_RADIUS + 1, y = MEDAL_RADIUS + 14;

	for (int32_t side = -1; side <= 1; side += 2)
		shape_polygon(canvas,
			      (struct point[]){ { x + side * 16, 0 },
						{ x + side * 5, 0 },
						{ x - side * 4, 18 },
						{ x + side * 6, 18 } },
			      4, palette_shade(RAMP_RED, side < 0 ? 1 : 2), OPAQUE);
	shape_ball(canvas, x, y, MEDAL_RADIUS, ramp);
	shape_disc(canvas, x, y, MEDAL_RADIUS - 4, palette_shade(ramp, 1));
	shape_disc(canvas, x + 1, y + 1, MEDAL_RADIUS - 5, palette_shade(ramp, 2));
	for (int32_t facet = 0; facet < 10; facet++) {
		const int32_t tip = facet / 2 * ANGLE_TURN / 5,
			      notch = tip + (facet % 2 ? 1 : -1) * ANGLE_TURN / 10;

		shape_polygon(canvas,
			      (struct point[]){ { x + 1, y + 1 },
						{ x + 1 + fixed_round(fixed_sin(tip) * 12),
						  y + 1 - fixed_round(fixed_cos(tip) * 12) },
						{ x + 1 + fixed_round(fixed_sin(notch) * 5),
						  y + 1 - fixed_round(fixed_cos(notch) * 5) } },
			      3, palette_shade(ramp, 4 - facet % 2), OPAQUE);
	}
}

const struct picture maze_wraith = { WRAITH_WIDTH, WRAITH_HEIGHT, paint_wraith };
const struct picture maze_runner = { 15, 24, paint_runner };
const struct picture maze_gem = { 27, 27, paint_gem };
const struct picture maze_medal = { 2 * MEDAL_RADIUS + 3, 2 * MEDAL_RADIUS + 16, paint_medal };
