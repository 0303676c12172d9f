/* The things that stand in the world and always face the eye, and the logo. */
#include "games/maze/art.h"
#include "games/maze/maze.h"
#include "gfx/shape.h"
#include "gfx/text.h"

#define COIN_SIDE 33
#define TREE_WIDTH 64
#define TREE_HEIGHT 80

static SPRITE(key, 13, 24,
	      "....YYYXX...."
	      "..YYXXXXWWW.."
	      ".YYXWVVVVWWV."
	      ".YXV.....XWV."
	      "YXV...7...XWV"
	      "YXV..7oo..XWV"
	      "YXV..ooml.XWV"
	      "XXV...ml..XWV"
	      ".XWV.....XWV."
	      ".XWWXXXXXWVV."
	      "..WWWWWWVVV.."
	      "....VVVVU...."
	      "....onmml...."
	      ".....YWV....."
	      "....onmml...."
	      ".....YWV....."
	      ".....YWV....."
	      ".....YWV....."
	      ".....YWXXXX.."
	      ".....YWWWVV.."
	      ".....YWV....."
	      ".....YWXXXXX."
	      ".....XWWWWVV."
	      ".....WVU.....");

static SPRITE(hourglass, 15, 20,
	      "oonnnnnnnmmmmll"
	      "mmmmmmmmllllllk"
	      ".n.yyyyyyyyx.l."
	      ".n.y7yyyyyyx.l."
	      ".n.y7xxxxxwx.l."
	      ".n.yxxxxwwwx.l."
	      ".n..yxxwwwx..l."
	      ".n...yxwwx...l."
	      ".n....ywx....l."
	      ".n.....x.....l."
	      ".n.....w.....l."
	      ".n....ywx....l."
	      ".n...yywyx...l."
	      ".n..y7ywyyx..l."
	      ".n.y7yyxyyyx.l."
	      ".n.yyyxxwyyx.l."
	      ".n.yxxxwwwvx.l."
	      ".n.xxwwwwvvv.l."
	      "oonnnnnnnmmmmll"
	      "mmmmmmmmllllllk");

static void
paint_coin_face(const struct canvas *canvas, int32_t x, int32_t width, int32_t light)
{
	const int32_t y = COIN_SIDE / 2, star = width * 7 / 14;

	shape_ellipse(canvas, x, y, width, 14, palette_shade(RAMP_YELLOW, 4), OPAQUE);
	shape_ellipse(canvas, x + (width > 4), y + 1, width - (width > 4), 13,
		      palette_shade(RAMP_YELLOW, light), OPAQUE);
	shape_ellipse(canvas, x, y, width * 11 / 14, 11, palette_shade(RAMP_YELLOW, 1), OPAQUE);
	shape_ellipse(canvas, x + (width > 6), y + 1, width * 10 / 14, 10,
		      palette_shade(RAMP_YELLOW, 2), OPAQUE);
	for (int32_t side = -1; side <= 1; side += 2)
		shape_polygon(
			canvas,
			(struct point[]){ { x + 1, y - 8 },
					  { x + 1 + side * star, y + 1 },
					  { x + 1, y + 9 } },
			3, side < 0 ? palette_shade(RAMP_YELLOW, 4) : palette_shade(RAMP_ORANGE, 2),
			OPAQUE);
}

static void
paint_coin(const struct canvas *canvas, int32_t frame)
{
	const int32_t angle = frame * ANGLE_TURN / 2 / MAZE_SPIN_FRAMES, middle = COIN_SIDE / 2;
	const int32_t width = int_max(int_abs(fixed_mul(fixed_cos(angle), 13)), 2);
	const int32_t rim = fixed_round(fixed_sin(angle) * 2), side = fixed_cos(angle) < 0 ? -1 : 1;

	for (int32_t i = -rim; i <= rim; i++)
		shape_ellipse(canvas, middle + i, middle, width + 1, 15,
			      palette_shade(RAMP_ORANGE, 0), OPAQUE);
	for (int32_t i = -rim; i <= rim; i++)
		shape_ellipse(canvas, middle + i, middle, width, 14, palette_shade(RAMP_YELLOW, 1),
			      OPAQUE);
	paint_coin_face(canvas, middle - side * rim, width, side > 0 ? 3 : 2);
}

static void
paint_key(const struct canvas *canvas, int32_t ramp)
{
	sprite_draw(canvas, &key, 7, 13, LOOK(.ramp = (enum ramp)ramp, .outline = true));
}

static void
paint_clock(const struct canvas *canvas, int32_t ramp)
{
	sprite_draw(canvas, &hourglass, 8, 11, LOOK(.ramp = (enum ramp)ramp, .outline = true));
}

static void
paint_flame(const struct canvas *canvas, int32_t frame)
{
	static const struct {
		enum ramp ramp;
		int32_t shade;
	} heats[] = { { RAMP_RED, 2 }, { RAMP_ORANGE, 2 }, { RAMP_YELLOW, 3 }, { RAMP_YELLOW, 4 } };

	for (int32_t heat = 0; heat < COUNT_OF(heats); heat++)
		for (int32_t up = 0; up < 24 - heat * 6; up++) {
			const int32_t sway =
				fixed_wave((uint32_t)(up + 24 - frame * 24 / MAZE_GLOW_FRAMES), 24,
					   up / 5 + 1);

			shape_disc(canvas, 12 + sway * (up > 3), 25 + heat - up,
				   (24 - heat * 6 - up) / 3,
				   palette_shade(heats[heat].ramp, heats[heat].shade));
		}
}

static void
paint_flag(const struct canvas *canvas, int32_t frame)
{
	for (int32_t x = 0; x < 19; x++) {
		const uint32_t phase = (uint32_t)(x + 16 - frame * 16 / MAZE_GLOW_FRAMES);
		const int32_t y = 5 + x / 4 + fixed_wave(phase, 16, 1 + x / 8), height = 12 - x / 2;

		canvas_fill(canvas, RECT(21 + x, y, 1, height),
			    palette_shade(RAMP_RED, phase % 16 < 8 ? 2 : 1));
		canvas_fill(canvas, RECT(21 + x, y + height / 2 - 1, 1, 2),
			    palette_shade(RAMP_YELLOW, phase % 16 < 8 ? 3 : 2));
	}
	canvas_fill(canvas, RECT(19, 3, 1, 37), palette_grey(5));
	canvas_fill(canvas, RECT(20, 3, 1, 37), palette_grey(2));
	shape_disc(canvas, 20, 2, 2, palette_shade(RAMP_YELLOW, 3));
}

static void
paint_trunk(const struct canvas *canvas, int32_t top, int32_t width)
{
	for (int32_t y = top; y < TREE_HEIGHT; y++) {
		const int32_t half = width + int_max(y - TREE_HEIGHT + 8, 0) / 2;

		for (int32_t x = -half - 1; x <= half + 1; x++)
			canvas_pixel(
				canvas, TREE_WIDTH / 2 + x, y,
				palette_shade(
					RAMP_EARTH,
					int_abs(x) > half
						? 0
						: 1 + (x < 0) +
							  (picture_hash(x, y / 3, 40) % 4 == 0)));
	}
}

static void
paint_oak(const struct canvas *canvas, enum ramp ramp)
{
	paint_trunk(canvas, 40, 3);
	for (int32_t shade = 0; shade < RAMP_SHADES; shade++)
		for (int32_t i = 0; i < 46 - shade * 7; i++) {
			const int32_t reach = int_sqrt(i * 11),
				      angle = i * 25033 + shade * 9000 * (shade > 1);

			shape_disc(canvas, 32 - shade + fixed_mul(fixed_cos(angle), reach),
				   30 - shade * 2 + fixed_mul(fixed_sin(angle), reach * 7 / 8),
				   (int32_t[]){ 8, 7, 5, 3, 1 }[shade], palette_shade(ramp, shade));
		}
}

static void
paint_palm(const struct canvas *canvas, enum ramp ramp)
{
	paint_trunk(canvas, 22, 2);
	for (int32_t shade = 0; shade < 4; shade++)
		for (int32_t frond = 0; frond < 8; frond++)
			for (int32_t step = 2; step < 29; step++) {
				const int32_t angle = DEGREES(160) + frond * DEGREES(220) / 7;
				const int32_t x = 32 + fixed_mul(fixed_cos(angle), step),
					      y = 22 + fixed_mul(fixed_sin(angle), step) +
						  step * step / 56;
				const int32_t hang =
					(int_min(step, 30 - step) / 2 + 2 + step % 2 * 2) *
					(4 - shade) / 4;

				canvas_fill(canvas,
					    RECT(x, y - (shade == 0), 2, hang + (shade == 0)),
					    palette_shade(ramp, shade));
			}
	shape_ball(canvas, 29, 27, 3, RAMP_EARTH);
	shape_ball(canvas, 35, 28, 3, RAMP_EARTH);
}

static void
paint_pine(const struct canvas *canvas, enum ramp ramp)
{
	paint_trunk(canvas, 60, 2);
	for (int32_t y = 2; y < 68; y++) {
		const int32_t within = (y - 2) % 14, half = y / 5 + within * (y + 30) / 90;

		for (int32_t x = -half; x <= half; x++) {
			const int32_t light = 500 - x * 260 / (half + 1) +
					      (within < 4 && y > 14 ? -330 : 0) +
					      (int32_t)(picture_hash(x, y / 2, 41) % 200);

			canvas_pixel(canvas, 32 + x, y + int_abs(x) % 3,
				     palette_shade(ramp, int_abs(x) == half
								 ? 0
								 : int_clamp(light / 256, 0, 4)));
		}
	}
}

static void
paint_crystal(const struct canvas *canvas, enum ramp ramp)
{
	static const struct point tips[] = {
		{ 14, 36 }, { 52, 30 }, { 31, 8 }, { 20, 56 }, { 45, 54 }
	};

	for (int32_t i = 0; i < COUNT_OF(tips); i++) {
		const struct point tip = tips[i];
		const int32_t foot = 32 + (tip.x - 32) / 3, half = 4 + (TREE_HEIGHT - tip.y) / 14;

		for (int32_t facet = 0; facet < 4; facet++) {
			const int32_t left =
				(int32_t[]){ -half - 1, -half, -half / 3, half / 2 }[facet];
			const int32_t right = facet ? half : half + 1;

			shape_polygon(canvas,
				      (struct point[]){ { tip.x, tip.y - 2 * !facet },
							{ tip.x + right, tip.y + 11 },
							{ foot + right * 2 / 3, TREE_HEIGHT },
							{ foot + left * 2 / 3, TREE_HEIGHT },
							{ tip.x + left, tip.y + 11 } },
				      5, palette_shade(ramp, facet ? 5 - facet : 0), OPAQUE);
		}
	}
}

static void
paint_tree(const struct canvas *canvas, int32_t sky)
{
	static void (*const painters[])(const struct canvas *, enum ramp) = {
		[TREE_OAK] = paint_oak,
		[TREE_PALM] = paint_palm,
		[TREE_PINE] = paint_pine,
		[TREE_CRYSTAL] = paint_crystal,
	};

	painters[maze_moods[sky].tree](canvas, maze_moods[sky].tree_ramp);
}

const struct picture maze_coin = { COIN_SIDE, COIN_SIDE, paint_coin };
const struct picture maze_key = { 15, 26, paint_key };
const struct picture maze_clock = { 17, 22, paint_clock };
const struct picture maze_flame = { 24, 34, paint_flame };
const struct picture maze_flag = { 40, 40, paint_flag };
const struct picture maze_tree = { TREE_WIDTH, TREE_HEIGHT, paint_tree };

/* A ring of stones with the portal's whirl in it. */
static void
paint_emblem(const struct canvas *canvas, int32_t x, int32_t y)
{
	shape_disc(canvas, x, y, 19, COLOUR_INK);
	shape_disc(canvas, x, y, 18, palette_grey(2));
	for (int32_t stone = 0; stone < 12; stone++) {
		const int32_t angle = stone * ANGLE_TURN / 12;

		shape_ball(canvas, x + fixed_round(fixed_cos(angle) * 15),
			   y + fixed_round(fixed_sin(angle) * 15), 4,
			   stone % 3 ? RAMP_STEEL : RAMP_YELLOW);
	}
	shape_disc(canvas, x, y, 12, COLOUR_INK);
	for (int32_t dy = -11; dy <= 11; dy++)
		for (int32_t dx = -11; dx <= 11; dx++) {
			const int32_t radius = vector_length(dx * 4, dy * 4);
			const int32_t band =
				(vector_angle(dx, dy) * 18 / ANGLE_TURN + radius / 5) % 6;

			if (radius <= 45)
				canvas_pixel(
					canvas, x + dx, y + dy,
					palette_shade(radius < 26 ? RAMP_TEAL : RAMP_PURPLE,
						      1 + int_abs(band - 3) + (radius < 12) * 2));
		}
}

void
maze_logo(const struct canvas *canvas)
{
	paint_emblem(canvas, 20, 20);
	title_draw(canvas, 92, 5,
		   TITLE(.scale = 3, .align = ALIGN_CENTRE, .top = RAMP_TEAL, .bottom = RAMP_BLUE,
			 .side = RAMP_PURPLE, .depth = 4),
		   "MAZE");
	for (int32_t x = 44; x < 136; x += 8) {
		canvas_fill(canvas, RECT(x - 1, 32, 10, 8), COLOUR_INK);
		canvas_fill(canvas, RECT(x - 1, 38, 9, 1), palette_shade(RAMP_YELLOW, 1));
		canvas_fill(canvas, RECT(x, 33, 1, 6), palette_shade(RAMP_YELLOW, 2));
		canvas_fill(canvas, RECT(x, 33, 6, 1), palette_shade(RAMP_YELLOW, 4));
		canvas_fill(canvas, RECT(x + 5, 34, 1, 3), palette_shade(RAMP_YELLOW, 2));
		canvas_fill(canvas, RECT(x + 2, 36, 3, 1), palette_shade(RAMP_YELLOW, 2));
	}
}
