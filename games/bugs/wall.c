/* What stands in a bug's way: walls and the rim in each theme's material, and blocks. */
#include "games/bugs/art.h"

#define SHAPES 4
#define WALL_SIDE 26

static void
model_stone(struct clay *clay, enum ramp ramp, int32_t shape)
{
	clay->turn = (float)(40 + shape * 55);
	clay_add_ring(clay, LUMP(4, 0, 0, 5.6, 5.6, .ramp = ramp, .tone = -1, .finish = CLAY_ROUGH),
		      4);
	clay_add(clay, LUMP(shape % 2 * -2, 0, 4, 8.6 - shape % 2 * 2, 7, .ramp = ramp,
			    .finish = CLAY_ROUGH));
	if (shape % 2)
		clay_add(clay, LUMP(5, 2, 6, 4, 4.6, .ramp = shape == 1 ? ramp : RAMP_STEEL,
				    .tone = 1, .finish = CLAY_ROUGH));
}

/* Moss or snow lies on some of them. */
static void
add_cap(struct clay *clay, enum ramp ramp, int32_t tone, int32_t shape)
{
	clay->turn = 0;
	clay_add(clay,
		 LUMP(shape - 3, -7, 0, 7, 4, .ramp = ramp, .tone = tone, .finish = CLAY_PAINT));
	clay_add(clay, LUMP(2 * shape - 4, -4, 0, 3, 3, .ramp = ramp, .tone = tone,
			    .finish = CLAY_PAINT));
}

static void
model_grape(struct clay *clay, int32_t shape)
{
	clay_add(clay, LUMP(0, 0, 1, 9, 8.4, .turn = (float)(shape * 50), .ramp = RAMP_PURPLE,
			    .tone = -1, .finish = CLAY_GLOSSY));
	clay_add(clay, LUMP(shape * 2 - 3, 2 - shape % 2 * 3, 0, 3, 2.4, .ramp = RAMP_PURPLE,
			    .tone = -2, .finish = CLAY_PAINT));
}

static void
model_stump(struct clay *clay, int32_t shape)
{
	const int32_t top = 3 + shape % 2 * 2;

	clay_add(clay,
		 LUMP(0, 0, -4, 8.6, 7.4, .ramp = RAMP_EARTH, .tone = -1, .finish = CLAY_ROUGH));
	clay_add(clay, LUMP(0, 0, top + 4, 8.4, 6.6, .ramp = RAMP_EARTH, .tone = -1,
			    .finish = CLAY_FLAT));
	for (int32_t ring = 0; ring < 4; ring++)
		clay_add(clay,
			 LUMP(0, 0, top + 4, 7 - ring * 1.8, 5.4 - ring * 1.4, .ramp = RAMP_EARTH,
			      .tone = 1 - ring % 2, .finish = CLAY_PAINT));
}

static void
paint_brick(const struct canvas *canvas, enum ramp ramp, int32_t shape)
{
	const int32_t side = canvas->bounds.width * (BUGS_CELL + 1) / WALL_SIDE + 1,
		      corner = (canvas->bounds.width - side) / 2;

	shape_plate(canvas, RECT(corner, corner + 1, side, side + 1), ramp, 0);
	shape_plate(canvas, RECT(corner, corner - 2, side, side), ramp, 1);
	for (int32_t i = 0; i < 9; i++) {
		const uint32_t chance = picture_hash(i, shape, 0);

		canvas_fill(canvas,
			    RECT(corner + 2 + (int32_t)(chance % (uint32_t)(side - 5)),
				 corner + (int32_t)((chance >> 8) % (uint32_t)(side - 4)), 2, 1),
			    palette_shade(ramp, i % 2 * 2));
	}
}

static void
paint_wall(const struct canvas *canvas, int32_t variant)
{
	const enum bugs_theme theme = (enum bugs_theme)(variant / SHAPES);
	const int32_t shape = variant % SHAPES;
	struct clay clay;

	if (theme == THEME_PATIO) {
		paint_brick(canvas, RAMP_ORANGE, shape);
		return;
	}
	clay_begin(&clay, canvas);
	clay.scale = (float)canvas->bounds.width / WALL_SIDE;
	if (theme == THEME_PICNIC)
		model_grape(&clay, shape);
	else if (theme == THEME_AUTUMN)
		model_stump(&clay, shape);
	else
		model_stone(&clay, theme == THEME_BEACH ? RAMP_EARTH : RAMP_STEEL, shape);
	if (theme == THEME_FROST)
		add_cap(&clay, RAMP_STEEL, 3, shape);
	else if (theme == THEME_NIGHT || (theme == THEME_GARDEN && shape == 2))
		add_cap(&clay, theme == THEME_NIGHT ? RAMP_TEAL : RAMP_GREEN, -1, shape);
	clay_finish(&clay, COLOUR_INK);
}

void
bugs_draw_wall(const struct canvas *canvas, enum bugs_theme theme, bool small, struct point at)
{
	static const struct picture walls[] = { { WALL_SIDE, WALL_SIDE, paint_wall },
						{ 21, 21, paint_wall } };

	picture_draw(canvas, &walls[small],
		     (int32_t)(theme * SHAPES + picture_hash(at.x, at.y, 0) % SHAPES), at.x, at.y);
}

/* A biscuit, or a cube of ice, that cracks and is nibbled away from its edges. */
static void
paint_block(const struct canvas *canvas, int32_t variant)
{
	static const struct point bites[BUGS_BLOCK_BUMPS - 1] = {
		{ 15, 1 }, { 0, 14 }, { 1, 1 }, { 15, 13 }, { 8, 0 }
	};
	const enum ramp ramp = (enum ramp)(variant % RAMP_COUNT);
	const int32_t worn = BUGS_BLOCK_BUMPS - variant / RAMP_COUNT;

	shape_plate(canvas, RECT(0, 3, BUGS_CELL, BUGS_CELL), ramp, 1);
	shape_plate(canvas, RECT(0, 0, BUGS_CELL, BUGS_CELL), ramp, 3);
	canvas_fill(canvas, RECT(1, BUGS_CELL - 1, BUGS_CELL - 2, 1), palette_shade(ramp, 1));
	for (int32_t i = 0; i < 9; i += 2) {
		canvas_fill(canvas, RECT(4 + i % 3 * 3, 4 + i / 3 * 3, 2, 2),
			    palette_shade(ramp, 4));
		canvas_fill(canvas, RECT(4 + i % 3 * 3, 4 + i / 3 * 3, 2, 1),
			    palette_shade(ramp, 1));
	}
	for (int32_t i = 0; i < worn; i++) {
		shape_line(canvas, bites[i].x, bites[i].y, 6 + i, 9 - i % 2 * 2,
			   palette_shade(ramp, 0));
		shape_disc(canvas, bites[i].x, bites[i].y, 4, COLOUR_INK);
	}
	for (int32_t i = 0; i < worn; i++)
		shape_disc(canvas, bites[i].x + int_sign(bites[i].x - 8),
			   bites[i].y + int_sign(bites[i].y - 8), 4, COLOUR_CLEAR);
}

void
bugs_draw_block(const struct canvas *canvas, enum bugs_theme theme, int32_t bumps_left,
		struct point at)
{
	static const struct picture block = { BUGS_CELL, BUGS_CELL + 3, paint_block };

	picture_draw(canvas, &block,
		     bumps_left * RAMP_COUNT + (theme == THEME_FROST ? RAMP_TEAL : RAMP_EARTH),
		     at.x, at.y - 1);
}
