/* Neon City's towers, whose roofs lean away from the middle of the field as they pass. */
#include "games/racer/art.h"

#include "base/fixed.h"
#include "gfx/shape.h"
#include "gfx/text.h"

#define BLOCK 128
#define ROOF_WIDTH 56
#define ROOF_HEIGHT 88
#define ROOFS 6
#define COLUMNS 4
#define COLUMN_PITCH 66
#define FLOOR_LEAN 9 /* 256ths of the distance from the middle, for each floor */

static const enum ramp neons[ROOFS] = { RAMP_PINK, RAMP_TEAL, RAMP_YELLOW,
					RAMP_BLUE, RAMP_RED,  RAMP_GREEN };

static void
paint_plant(const struct canvas *canvas, int32_t y)
{
	for (int32_t x = 7; x < 40; x += 15) {
		canvas_darken(canvas, RECT(x + 2, y + 3, 13, 13), 1);
		shape_plate(canvas, RECT(x, y, 13, 13), RAMP_STEEL, 1);
		shape_disc(canvas, x + 6, y + 6, 3, COLOUR_INK);
		shape_line(canvas, x + 4, y + 4, x + 8, y + 8, palette_grey(4));
	}
}

static void
paint_roof(const struct canvas *canvas, int32_t variant)
{
	static const char *const signs[ROOFS] = {
		"HOTEL", "SUSHI", "TAXI", "JAZZ", "PIZZA", "DISCO"
	};
	const enum ramp neon = neons[variant];
	const uint32_t felt = colour_mix(
		palette_grey(2), palette_shade(variant % 2 ? RAMP_BLUE : RAMP_PURPLE, 0), 130);

	canvas_fill(canvas, canvas->bounds, colour_mix(felt, COLOUR_INK, 90));
	for (int32_t y = 1; y < ROOF_HEIGHT; y += 14)
		for (int32_t x = 1; x < ROOF_WIDTH; x += 14)
			canvas_fill(canvas, RECT(x, y, 13, 13),
				    colour_mix(felt, palette_grey(3),
					       (int32_t)(picture_hash(x, y, variant) % 48)));
	shape_glow(canvas, ROOF_WIDTH / 2, 18, 30, palette_shade(neon, 2), 170);
	paint_plant(canvas, 68);
	if (variant % 3 == 0) {
		shape_disc(canvas, 28, 48, 16, palette_grey(1));
		shape_ring(canvas, 28, 48, 14, 2, palette_shade(RAMP_YELLOW, 2), OPAQUE);
		text_draw(canvas, 29, 45, STYLE(.align = ALIGN_CENTRE, .colour = COLOUR_WHITE),
			  "H");
	} else if (variant % 3 == 1) {
		shape_plate(canvas, RECT(9, 35, 38, 26), RAMP_STEEL, 2);
		canvas_gradient(canvas, RECT(12, 38, 32, 20), palette_shade(RAMP_TEAL, 1),
				palette_shade(RAMP_TEAL, 3));
		for (int32_t y = 41; y < 57; y += 2)
			canvas_fill(canvas,
				    RECT(13 + (int32_t)(picture_hash(y, variant, 2) % 25), y, 5, 1),
				    palette_shade(RAMP_TEAL, 4));
	} else {
		shape_ellipse(canvas, 23, 52, 11, 10, COLOUR_INK, 130);
		shape_ball(canvas, 19, 48, 10, RAMP_EARTH);
		shape_plate(canvas, RECT(35, 38, 14, 22), RAMP_PURPLE, 1);
	}
	canvas_fill(canvas, RECT(5, 9, 46, 17), COLOUR_INK);
	shape_frame(canvas, RECT(5, 9, 46, 17), palette_shade(neon, 3));
	text_draw(canvas, 28, 14, STYLE(.align = ALIGN_CENTRE, .colour = palette_shade(neon, 4)),
		  signs[variant]);
	shape_frame(canvas, canvas->bounds, palette_shade(neon, 2));
	shape_frame(canvas, rect_inset(canvas->bounds, 1, 1), palette_shade(neon, 0));
	shape_frame(canvas, rect_inset(canvas->bounds, 2, 2), palette_grey(1));
}

static const struct picture roof = { ROOF_WIDTH, ROOF_HEIGHT, paint_roof };

static struct point
lifted(struct point foot, int32_t half_floors)
{
	const int32_t lean = half_floors * FLOOR_LEAN;

	return (struct point){ foot.x + ((foot.x - GAME_FIELD / 2) * lean >> 9),
			       foot.y + ((foot.y - GAME_FIELD / 2) * lean >> 9) };
}

/* A wall stands on the line from `a` to `b`, and rises to the roof's edge, `shift` away. */
static void
draw_wall(const struct canvas *canvas, struct point a, struct point b, struct point shift,
	  int32_t floors, uint32_t hash)
{
	const bool lengthwise = a.x == b.x;
	const struct point corners[] = {
		a, b, { b.x + shift.x, b.y + shift.y }, { a.x + shift.x, a.y + shift.y }
	};
	const int32_t depth = int_abs(lengthwise ? shift.x : shift.y),
		      pane = depth / floors / 2 + 1;

	shape_polygon(canvas, corners, 4, palette_shade(lengthwise ? RAMP_PURPLE : RAMP_BLUE, 0),
		      OPAQUE);
	for (int32_t floor = 0; floor < floors && depth >= floors; floor++) {
		const int32_t x = a.x + shift.x * (2 * floor + 1) / (2 * floors) - pane / 2;
		const int32_t y = a.y + shift.y * (2 * floor + 1) / (2 * floors) - pane / 2;
		uint32_t lit = picture_hash(floor, lengthwise, (int32_t)(hash >> 8));

		for (int32_t along = 5; along < b.x - a.x + b.y - a.y - 6; along += 10, lit >>= 2)
			if (lit % 4 != 0)
				canvas_fill(canvas,
					    lengthwise ? RECT(x, y + along, pane, 6)
						       : RECT(x + along, y, 6, pane),
					    lit % 4 == 1 ? palette_shade(RAMP_BLUE, 2)
							 : palette_shade(RAMP_YELLOW,
									 1 + (int32_t)(lit % 4)));
	}
}

static void
draw_tower(const struct canvas *canvas, struct rect foot, uint32_t hash)
{
	const int32_t floors = 3 + (int32_t)(hash % 3);
	const struct point middle = { foot.x + foot.width / 2, foot.y + foot.height / 2 };
	const struct point top = lifted(middle, 2 * floors),
			   shift = { top.x - middle.x, top.y - middle.y };
	const int32_t x = shift.x > 0 ? foot.x : foot.x + foot.width,
		      y = shift.y > 0 ? foot.y : foot.y + foot.height;

	if (rect_intersection(foot, canvas->bounds).width <= 0 ||
	    rect_intersection(foot, canvas->bounds).height <= 0)
		return;
	draw_wall(canvas, (struct point){ foot.x, y }, (struct point){ foot.x + foot.width, y },
		  shift, floors, hash);
	draw_wall(canvas, (struct point){ x, foot.y }, (struct point){ x, foot.y + foot.height },
		  shift, floors, hash);
	canvas_copy(canvas, picture_get(&roof, (int32_t)((hash >> 4) % ROOFS)), foot.x + shift.x,
		    foot.y + shift.y);
}

static void
draw_lamp(const struct canvas *canvas, int32_t edge, int32_t side, int32_t y)
{
	const struct point head = lifted((struct point){ edge + side * 2, y }, 4);

	shape_line(canvas, edge + side * 16, y, head.x, head.y, palette_grey(5));
	shape_glow(canvas, head.x, head.y, 11, palette_shade(RAMP_YELLOW, 3), 190);
	canvas_fill(canvas, RECT(head.x - 2, head.y - 1, 5, 3), COLOUR_WHITE);
}

static void
draw_block(const struct racer_view *view, int32_t place, int32_t side)
{
	const int32_t y = view->top - place;
	const int32_t outermost =
		int_max(side * racer_edge(place - 32, side), side * racer_edge(place - 120, side)) *
		side;

	for (int32_t column = COLUMNS - 1; column >= 0; column--) {
		const int32_t x = outermost + side * (22 + ROOF_WIDTH / 2 + column * COLUMN_PITCH);

		draw_tower(view->canvas, RECT(x - ROOF_WIDTH / 2, y + 33, ROOF_WIDTH, ROOF_HEIGHT),
			   picture_hash(int_wrap(place, RACER_LAP_LENGTH), column, side));
	}
	draw_lamp(view->canvas, racer_edge(place - 32, side), side, y + 32);
}

void
racer_draw_city(const struct racer_view *view)
{
	const struct rect bounds = view->canvas->bounds;

	for (int32_t place = (view->top - bounds.y + BLOCK) & -BLOCK;
	     place > view->top - bounds.y - bounds.height; place -= BLOCK) {
		if (racer_scene_at(place - BLOCK / 2) != RACER_CITY)
			continue;
		draw_block(view, place, -1);
		draw_block(view, place, 1);
	}
}

void
racer_ask_city(void)
{
	picture_ask(&roof, 0, ROOFS);
}
