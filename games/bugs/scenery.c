/* Each map's theme: its floor, walls and blocks, the rim, and the growth and weather beyond. */
#include "games/bugs/art.h"

#define THEME_PROPS 5
#define PROP_PITCH 46
#define RIM 7
#define RIM_STONE 14
#define MOTES 28
#define PIECE_SIDE 26

struct theme {
	enum bugs_texture floor, beyond;
	enum ramp stone, block, mote;
	int32_t fall; /* of the motes, in eighths of a pixel a tick */
	struct bugs_prop_look props[THEME_PROPS];
};

/* clang-format off */
static const struct theme themes[BUGS_THEMES] = {
	[THEME_GARDEN] = { TEXTURE_SOIL, TEXTURE_LAWN, RAMP_STEEL, RAMP_EARTH, RAMP_YELLOW, -1,
		{ { PROP_CABBAGE, RAMP_GREEN }, { PROP_FLOWER, RAMP_STEEL }, { PROP_LEAVES, RAMP_GREEN }, { PROP_CABBAGE, RAMP_PURPLE }, { PROP_GRASS, RAMP_GREEN } } },
	[THEME_PICNIC] = { TEXTURE_GINGHAM, TEXTURE_LAWN, RAMP_PURPLE, RAMP_EARTH, RAMP_PINK, 2,
		{ { PROP_MELON, RAMP_RED }, { PROP_GRASS, RAMP_GREEN }, { PROP_MELON, RAMP_ORANGE }, { PROP_BERRIES, RAMP_BLUE }, { PROP_FLOWER, RAMP_YELLOW } } },
	[THEME_POND] = { TEXTURE_PLANKS, TEXTURE_WATER, RAMP_STEEL, RAMP_EARTH, RAMP_TEAL, -1,
		{ { PROP_LILY, RAMP_PINK }, { PROP_LILY, RAMP_GREEN }, { PROP_GRASS, RAMP_GREEN }, { PROP_LILY, RAMP_STEEL }, { PROP_STONES, RAMP_STEEL } } },
	[THEME_BEACH] = { TEXTURE_SAND, TEXTURE_WATER, RAMP_EARTH, RAMP_EARTH, RAMP_TEAL, 0,
		{ { PROP_STAR, RAMP_ORANGE }, { PROP_SHELL, RAMP_PINK }, { PROP_STONES, RAMP_EARTH }, { PROP_SHELL, RAMP_EARTH }, { PROP_STAR, RAMP_PURPLE } } },
	[THEME_AUTUMN] = { TEXTURE_BARK, TEXTURE_LITTER, RAMP_EARTH, RAMP_EARTH, RAMP_ORANGE, 3,
		{ { PROP_MAPLE, RAMP_ORANGE }, { PROP_MAPLE, RAMP_RED }, { PROP_MUSHROOM, RAMP_RED }, { PROP_MAPLE, RAMP_YELLOW }, { PROP_LEAVES, RAMP_ORANGE } } },
	[THEME_PATIO] = { TEXTURE_FLAGS, TEXTURE_LAWN, RAMP_ORANGE, RAMP_EARTH, RAMP_PINK, 1,
		{ { PROP_POT, RAMP_GREEN }, { PROP_FLOWER, RAMP_PINK }, { PROP_POT, RAMP_TEAL }, { PROP_FLOWER, RAMP_PURPLE }, { PROP_LEAVES, RAMP_GREEN } } },
	[THEME_FROST] = { TEXTURE_SNOW, TEXTURE_MOSS, RAMP_STEEL, RAMP_TEAL, RAMP_STEEL, 4,
		{ { PROP_FIR, RAMP_TEAL }, { PROP_BERRIES, RAMP_RED }, { PROP_CRYSTAL, RAMP_BLUE }, { PROP_FIR, RAMP_GREEN }, { PROP_CRYSTAL, RAMP_STEEL } } },
	[THEME_NIGHT] = { TEXTURE_MOSS, TEXTURE_THICKET, RAMP_PURPLE, RAMP_EARTH, RAMP_YELLOW, -1,
		{ { PROP_MUSHROOM, RAMP_TEAL }, { PROP_LEAVES, RAMP_BLUE }, { PROP_MUSHROOM, RAMP_PINK }, { PROP_GRASS, RAMP_TEAL }, { PROP_LEAVES, RAMP_PURPLE } } },
};
/* clang-format on */

static void
paint_boulder(const struct canvas *canvas, int32_t variant)
{
	const enum ramp ramp = (enum ramp)(variant % RAMP_COUNT);
	struct clay clay;

	clay_begin(&clay, canvas);
	clay.turn = (float)(40 + variant / RAMP_COUNT * 35);
	clay.scale = (float)canvas->bounds.width / PIECE_SIDE;
	clay_add_ring(&clay, LUMP(4, 0, 0, 6, 6, .ramp = ramp, .tone = -1, .finish = CLAY_ROUGH),
		      4);
	clay_add(&clay, LUMP(0, 0, 4, 8.4, 7.4, .ramp = ramp, .finish = CLAY_ROUGH));
	clay_finish(&clay, COLOUR_INK);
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

static void
paint_nest(const struct canvas *canvas, int32_t seat)
{
	struct clay clay;

	clay_begin(&clay, canvas);
	clay_add(&clay,
		 LUMP(0, 0, -2, 10, 10, .ramp = RAMP_EARTH, .tone = -2, .finish = CLAY_FLAT));
	clay_add_ring(
		&clay,
		LUMP(9.5, 0, 0, 2.6, 5.5, .turn = 18, .ramp = palette_seat_ramp(seat), .tone = -1),
		9);
	clay_finish(&clay, palette_shade(palette_seat_ramp(seat), 0));
}

static const struct picture boulder = { PIECE_SIDE, PIECE_SIDE, paint_boulder },
			    rim_stone = { 20, 20, paint_boulder },
			    block = { BUGS_CELL, BUGS_CELL + 3, paint_block },
			    nest = { 30, 30, paint_nest };

/* Props stand on a ragged grid that is fixed to the field, so that it suits any canvas. */
static void
draw_growth(const struct canvas *canvas, const struct theme *theme, uint32_t ticks)
{
	const struct rect near = rect_inset(canvas->bounds, -PROP_PITCH / 2, -PROP_PITCH / 2);
	const int32_t reach = CANVAS_MAX_SIDE / PROP_PITCH / 2 + 1;

	for (int32_t row = -reach; row <= reach; row++) {
		for (int32_t column = -reach; column <= reach; column++) {
			const uint32_t chance = picture_hash(column, row, (int32_t)theme->floor);
			struct point at = {
				BUGS_MIDDLE_X + column * PROP_PITCH + (int32_t)(chance % 17) - 8,
				BUGS_MIDDLE_Y + row * PROP_PITCH + (column & 1) * PROP_PITCH / 2 +
					(int32_t)(chance / 17 % 13) - 18
			};

			if (!rect_contains(near, at.x, at.y) ||
			    rect_contains(BUGS_ARENA, at.x, at.y))
				continue;
			at.x += fixed_wave(ticks + (chance >> 20), 200, 1);
			bugs_draw_prop(canvas,
				       theme->props[int_wrap(column + 2 * row, THEME_PROPS)],
				       (chance >> 12) % 3 > 0, at);
		}
	}
}

/* Pollen, petals, snow or fireflies. They pass behind the arena. */
static void
draw_motes(const struct canvas *canvas, const struct theme *theme, uint32_t ticks)
{
	const struct rect bounds = canvas->bounds;

	for (int32_t i = 0; i < MOTES; i++) {
		const uint32_t chance = picture_hash(i, 0, 4);
		const int32_t x = bounds.x + (int32_t)(chance % (uint32_t)bounds.width) +
				  fixed_wave(ticks + (chance >> 22), 240, 9);
		const int32_t y =
			bounds.y + int_wrap((int32_t)(chance >> 12) +
						    (int32_t)(ticks & 0xffffff) * theme->fall / 8,
					    bounds.height);

		if (rect_contains(BUGS_ARENA, x, y))
			continue;
		shape_ellipse(canvas, x, y, 3, 3, palette_shade(theme->mote, 3), 70);
		shape_disc(canvas, x, y, 1, palette_shade(theme->mote, 4));
	}
}

static void
draw_rim(const struct canvas *canvas, const struct theme *theme)
{
	for (int32_t along = -RIM; along <= BUGS_SPAN + RIM; along += RIM_STONE) {
		for (int32_t side = 0; side < 4; side++) {
			const uint32_t chance = picture_hash(along, side, 0);
			const int32_t edge = (side & 1 ? BUGS_SPAN + RIM - 1 : 1 - RIM) +
					     (int32_t)(chance >> 8 & 1);

			picture_draw(canvas, &rim_stone,
				     (int32_t)(chance % 3 * RAMP_COUNT + theme->stone),
				     BUGS_LEFT + (side & 2 ? edge : along),
				     BUGS_TOP + (side & 2 ? along : edge));
		}
	}
}

static void
draw_floor(const struct canvas *canvas, const struct theme *theme)
{
	canvas_darken(canvas, RECT(BUGS_LEFT + BUGS_SPAN, BUGS_TOP, 2 * RIM + 3, BUGS_SPAN), 1);
	canvas_darken(canvas,
		      RECT(BUGS_LEFT, BUGS_TOP + BUGS_SPAN, BUGS_SPAN + 2 * RIM, 2 * RIM + 3), 1);
	canvas_tile(canvas, rect_inset(BUGS_ARENA, -RIM, -RIM),
		    picture_get(&bugs_texture_picture, theme->floor), BUGS_LEFT, BUGS_TOP);
	canvas_blend(canvas, RECT(BUGS_LEFT - RIM, BUGS_TOP - RIM, BUGS_SPAN + 2 * RIM, RIM + 5),
		     COLOUR_INK, 70);
	canvas_blend(canvas, RECT(BUGS_LEFT - RIM, BUGS_TOP + 5, RIM + 4, BUGS_SPAN), COLOUR_INK,
		     70);
}

static void
draw_cells(const struct canvas *canvas, const struct bugs_state *state, const struct theme *theme)
{
	for (int32_t row = 0; row < BUGS_SIDE; row++) {
		for (int32_t column = 0; column < BUGS_SIDE; column++) {
			const int32_t cell = state->cells[row][column];

			if (cell == 0)
				continue;

			const struct point at = bugs_pixel(bugs_cell_centre(column, row));

			shape_ellipse(canvas, at.x + 2, at.y + 5, 9, 6, COLOUR_INK, 70);
			if (cell == BUGS_WALL)
				picture_draw(canvas, &boulder,
					     (row + column) % 3 * RAMP_COUNT +
						     (int32_t)theme->stone,
					     at.x, at.y);
			else
				picture_draw(canvas, &block,
					     cell * RAMP_COUNT + (int32_t)theme->block, at.x,
					     at.y - 1);
		}
	}
}

void
bugs_draw_scenery(const struct canvas *canvas, const struct bugs_state *state,
		  const struct bugs_level *level)
{
	const struct theme *theme = &themes[level->theme];
	const uint32_t ticks = state->core.ticks;
	const int32_t drift = theme->beyond == TEXTURE_WATER
				      ? (int32_t)(ticks / 8 % (uint32_t)bugs_texture_picture.width)
				      : 0;

	canvas_tile(canvas, canvas->bounds, picture_get(&bugs_texture_picture, theme->beyond),
		    drift, 0);
	draw_growth(canvas, theme, ticks);
	draw_motes(canvas, theme, ticks);
	draw_floor(canvas, theme);
	draw_rim(canvas, theme);
	for (int32_t seat = 0; seat < GAME_SEATS; seat++)
		picture_draw(canvas, &nest, seat, fixed_round(level->nests[seat].x),
			     fixed_round(level->nests[seat].y));
	draw_cells(canvas, state, theme);
}
