/* The later bosses: the Frost Queen, the Watcher and the Grinder. */
#include "games/bricks/art.h"

#define SIDE 64
#define RADIUS 29
#define FACETS 8
#define TENTACLES 7
#define TEETH 12

static struct point
on_circle(int32_t angle, int32_t radius)
{
	return (struct point){ fixed_round(fixed_cos(angle) * radius),
			       fixed_round(fixed_sin(angle) * radius) };
}

static void
draw_triangle(const struct canvas *canvas, struct point a, struct point b, struct point c,
	      uint32_t colour)
{
	shape_polygon(canvas, (struct point[]){ a, b, c }, 3, colour, OPAQUE);
}

/* Outlined, and lit on one side of its spine. */
static void
draw_spike(const struct canvas *canvas, struct point left, struct point right, struct point tip,
	   enum ramp ramp)
{
	const struct point root = { (left.x + right.x) / 2, (left.y + right.y) / 2 };

	draw_triangle(canvas, left, root, tip, palette_shade(ramp, 4));
	draw_triangle(canvas, root, right, tip, palette_shade(ramp, 2));
	shape_line(canvas, left.x, left.y, tip.x, tip.y, COLOUR_INK);
	shape_line(canvas, right.x, right.y, tip.x, tip.y, COLOUR_INK);
}

/* A sphere lit from the top left; `grain` mottles it. */
static void
paint_globe(const struct canvas *canvas, int32_t radius, enum ramp ramp, int32_t grain)
{
	shape_disc(canvas, 0, 0, radius + 1, COLOUR_INK);
	for (int32_t y = -radius; y <= radius; y++) {
		for (int32_t x = -radius; x <= radius; x++) {
			const int32_t reach = (x * x + y * y) * 256 / (radius * radius);
			const int32_t mottle =
				(int32_t)(picture_hash((x + SIDE) / 3, (y + SIDE) / 2, 5) >> 24);
			const int32_t light =
				640 - reach - (x + y) * 200 / radius + mottle * grain / 256;

			if (reach <= 256)
				canvas_pixel(canvas, x, y,
					     palette_shade(ramp, int_clamp(picture_dither(x + SIDE,
											  y + SIDE,
											  light),
									   0, 4)));
		}
	}
}

/* A pair of slanted eyes under heavy brows. */
static void
draw_glare(const struct canvas *canvas, int32_t y, enum ramp ramp, int32_t roar)
{
	for (int32_t side = -1; side <= 1; side += 2) {
		const struct point socket[] = { { side * 2, y },
						{ side * 18, y - 8 },
						{ side * 16, y + 3 },
						{ side * 5, y + 5 } };

		shape_polygon(canvas, socket, COUNT_OF(socket), COLOUR_INK, OPAQUE);
		draw_triangle(canvas, (struct point){ side * 5, y + 2 },
			      (struct point){ side * 16, y - 5 },
			      (struct point){ side * 14, y + 2 }, palette_shade(ramp, 3));
		shape_glow(canvas, side * 12, y - 1, 9, palette_shade(ramp, 3), 90 + 3 * roar);
		canvas_fill(canvas, RECT(side * 12 - 1, y - 1, 2, 2), COLOUR_WHITE);
	}
}

static void
draw_maw(const struct canvas *canvas, int32_t y, int32_t half_width, int32_t gape, enum ramp ramp)
{
	canvas_fill(canvas, RECT(-half_width - 1, y - 1, 2 * half_width + 2, gape + 2), COLOUR_INK);
	canvas_gradient(canvas, RECT(-half_width, y, 2 * half_width, gape), palette_shade(ramp, 0),
			palette_shade(ramp, gape / 3));
	for (int32_t x = -half_width; x < half_width; x += 4)
		draw_triangle(canvas, (struct point){ x, y }, (struct point){ x + 4, y },
			      (struct point){ x + 2, y + 5 }, COLOUR_WHITE);
}

/* A cut gem: a ring of facets round a flat table. */
static void
paint_gem(const struct canvas *whole, int32_t)
{
	static const int8_t shades[FACETS] = { 1, 0, 1, 2, 3, 4, 3, 2 };
	const struct canvas canvas = canvas_moved(whole, SIDE / 2, SIDE / 2);
	const int32_t step = ANGLE_TURN / FACETS;
	struct point table[FACETS];

	for (int32_t i = 0; i < FACETS; i++)
		table[i] = on_circle(i * step - step / 2, 22);
	for (int32_t i = 0; i < FACETS; i++) {
		const struct point from = on_circle(i * step - step / 2, RADIUS + 3);
		const struct point to = on_circle(i * step + step / 2, RADIUS + 3);
		const struct point next = table[(i + 1) % FACETS];

		draw_triangle(&canvas, from, to, table[i], palette_shade(RAMP_BLUE, shades[i]));
		draw_triangle(&canvas, to, next, table[i], palette_shade(RAMP_TEAL, shades[i]));
		shape_line(&canvas, from.x, from.y, to.x, to.y, COLOUR_INK);
	}
	for (int32_t i = 0; i < FACETS; i++) {
		const struct point next = table[(i + 1) % FACETS];

		draw_triangle(&canvas, table[i], next, (struct point){},
			      colour_mix(palette_shade(RAMP_TEAL, 4), palette_shade(RAMP_BLUE, 3),
					 (4 - shades[i]) * 56));
		shape_line(&canvas, table[i].x, table[i].y, next.x, next.y,
			   palette_shade(RAMP_TEAL, shades[i] + 2));
	}
}

void
bricks_draw_queen(const struct bricks_state *state, const struct canvas *canvas, int32_t roar)
{
	static const struct picture gem = { SIDE, SIDE, paint_gem };

	for (int32_t i = -4; i <= 4; i++) {
		const int32_t angle = DEGREES(270) + i * DEGREES(24);
		const int32_t length =
			(i % 2 ? 37 : 43) + roar / 10 +
			fixed_wave(state->core.ticks + (uint32_t)int_abs(i) * 9, 80, 1);

		draw_spike(canvas, on_circle(angle - DEGREES(13), 26),
			   on_circle(angle + DEGREES(13), 26), on_circle(angle, length), RAMP_TEAL);
	}
	picture_draw(canvas, &gem, 0, 0, 0);
	shape_ball(canvas, 0, -19, 4, RAMP_PINK);
	draw_glare(canvas, -3, RAMP_PINK, roar);
	draw_maw(canvas, 9, 6, 4 + int_min(roar / 5, 6), RAMP_BLUE);
}

static void
paint_flesh(const struct canvas *whole, int32_t)
{
	const struct canvas canvas = canvas_moved(whole, SIDE / 2, SIDE / 2);

	paint_globe(&canvas, RADIUS, RAMP_GREEN, 170);
	shape_ellipse(&canvas, 0, 1, 24, 18, palette_shade(RAMP_GREEN, 0), OPAQUE);
	shape_ellipse(&canvas, 0, 0, 22, 16, COLOUR_INK, OPAQUE);
	shape_ellipse(&canvas, 0, 0, 21, 15, palette_shade(RAMP_PINK, 3), OPAQUE);
	shape_ellipse(&canvas, -1, -1, 19, 13, COLOUR_WHITE, OPAQUE);
	for (int32_t i = 0; i < 10; i++) {
		const struct point from = on_circle(i * DEGREES(36), 20);
		const struct point to = on_circle(i * DEGREES(36) + DEGREES(12), 14);

		shape_line(&canvas, from.x, from.y * 7 / 10, to.x, to.y * 7 / 10,
			   palette_shade(RAMP_RED, 3));
	}
}

static void
draw_tentacles(const struct canvas *canvas, uint32_t ticks)
{
	for (int32_t i = 0; i < TENTACLES; i++) {
		for (int32_t joint = 3; joint >= 0; joint--) {
			const int32_t curl =
				fixed_wave(ticks + (uint32_t)(i * 17 + 30 - joint * 10), 90,
					   joint * DEGREES(3));
			const struct point at = on_circle(DEGREES(165) + i * DEGREES(35) + curl,
							  RADIUS + 1 + joint * 4);

			shape_ball(canvas, at.x, at.y, joint == 3 ? 3 : 5 - joint,
				   joint == 3 ? RAMP_PINK : RAMP_GREEN);
		}
	}
}

/* The eye follows the first ball. */
void
bricks_draw_watcher(const struct bricks_state *state, const struct canvas *canvas, int32_t roar)
{
	static const struct picture flesh = { SIDE, SIDE, paint_flesh };
	const struct bricks_ball *ball = &state->balls[0];
	const struct point gaze =
		on_circle(vector_angle(ball->x - state->boss.x, ball->y - FIXED(BRICKS_BOSS_Y)), 8);
	const int32_t lid = int_min(state->boss.shut_ticks * 2, 16);

	draw_tentacles(canvas, state->core.ticks);
	picture_draw(canvas, &flesh, 0, 0, 0);
	shape_ball(canvas, gaze.x, gaze.y / 2, 10, roar > 0 ? RAMP_RED : RAMP_ORANGE);
	shape_ellipse(canvas, gaze.x, gaze.y / 2, 2 + roar / 12, 7, COLOUR_INK, OPAQUE);
	for (int32_t side = -1; side <= 1 && lid > 0; side += 2) {
		const struct canvas half = canvas_clipped(
			canvas, RECT(-RADIUS, side < 0 ? -16 : 17 - lid, 2 * RADIUS, lid));

		shape_ellipse(&half, 0, 0, 21, 15, palette_grey(3 - side), OPAQUE);
		shape_ellipse(&half, -2, -2, 16, 10, palette_grey(4 - side), OPAQUE);
	}
	if (lid > 0)
		canvas_fill(canvas, RECT(-21, 0, 43, 1), COLOUR_INK);
}

static void
paint_hub(const struct canvas *whole, int32_t)
{
	const struct canvas canvas = canvas_moved(whole, SIDE / 2, SIDE / 2);

	paint_globe(&canvas, RADIUS, RAMP_YELLOW, 0);
	paint_globe(&canvas, RADIUS - 6, RAMP_STEEL, 60);
}

void
bricks_draw_grinder(const struct bricks_state *state, const struct canvas *canvas, int32_t roar)
{
	static const struct picture hub = { SIDE, SIDE, paint_hub };
	const int32_t step = ANGLE_TURN / TEETH;
	const int32_t turn = (int32_t)(state->core.ticks % 24) * step / 24;

	for (int32_t i = 0; i < TEETH; i++)
		draw_spike(canvas, on_circle(turn + i * step, RADIUS - 2),
			   on_circle(turn + (i + 1) * step, RADIUS - 2),
			   on_circle(turn + (i + 1) * step, RADIUS + 9 + roar / 12), RAMP_STEEL);
	picture_draw(canvas, &hub, 0, 0, 0);
	for (int32_t i = 0; i < TEETH; i++) {
		const struct point rivet = on_circle(i * step - turn, RADIUS - 3);

		shape_disc(canvas, rivet.x, rivet.y, 1, palette_shade(RAMP_RED, 0));
	}
	draw_glare(canvas, -4, RAMP_RED, roar);
	draw_maw(canvas, 7, 12, 6 + int_min(roar / 6, 5), RAMP_ORANGE);
}
