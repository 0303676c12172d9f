/* Each map's theme: its floor and rim, and the growth and weather beyond. */
#include "games/bugs/art.h"

#define THEME_PROPS 5
#define GROWTH_SIDE 224 /* two repeats of a texture */
#define RIM 7
#define RIM_STONE 14
#define RIM_WIDTH 20
#define RIM_LENGTH (BUGS_SPAN + 2 * RIM + RIM_WIDTH)
#define MOTES 20

struct theme {
	enum bugs_texture floor, beyond;
	enum ramp mote;
	int32_t fall; /* of the motes, in eighths of a pixel a tick */
	struct bugs_prop_look props[THEME_PROPS];
};

/* clang-format off */
static const struct theme themes[BUGS_THEMES] = {
	[THEME_GARDEN] = { TEXTURE_SOIL, TEXTURE_LAWN, RAMP_YELLOW, -1,
		{ { PROP_CABBAGE, RAMP_GREEN }, { PROP_FLOWER, RAMP_STEEL }, { PROP_LEAVES, RAMP_GREEN }, { PROP_CABBAGE, RAMP_PURPLE }, { PROP_GRASS, RAMP_GREEN } } },
	[THEME_PICNIC] = { TEXTURE_GINGHAM, TEXTURE_LAWN, RAMP_PINK, 2,
		{ { PROP_MELON, RAMP_RED }, { PROP_GRASS, RAMP_GREEN }, { PROP_MELON, RAMP_ORANGE }, { PROP_BERRIES, RAMP_BLUE }, { PROP_FLOWER, RAMP_YELLOW } } },
	[THEME_POND] = { TEXTURE_PLANKS, TEXTURE_WATER, RAMP_TEAL, -1,
		{ { PROP_LILY, RAMP_PINK }, { PROP_LILY, RAMP_GREEN }, { PROP_GRASS, RAMP_GREEN }, { PROP_LILY, RAMP_STEEL }, { PROP_STONES, RAMP_STEEL } } },
	[THEME_BEACH] = { TEXTURE_SAND, TEXTURE_WATER, RAMP_TEAL, 0,
		{ { PROP_STAR, RAMP_ORANGE }, { PROP_SHELL, RAMP_PINK }, { PROP_STONES, RAMP_EARTH }, { PROP_SHELL, RAMP_EARTH }, { PROP_STAR, RAMP_PURPLE } } },
	[THEME_AUTUMN] = { TEXTURE_BARK, TEXTURE_LITTER, RAMP_ORANGE, 3,
		{ { PROP_MAPLE, RAMP_ORANGE }, { PROP_MAPLE, RAMP_RED }, { PROP_MUSHROOM, RAMP_RED }, { PROP_MAPLE, RAMP_YELLOW }, { PROP_LEAVES, RAMP_ORANGE } } },
	[THEME_PATIO] = { TEXTURE_FLAGS, TEXTURE_LAWN, RAMP_PINK, 1,
		{ { PROP_POT, RAMP_GREEN }, { PROP_FLOWER, RAMP_PINK }, { PROP_POT, RAMP_TEAL }, { PROP_FLOWER, RAMP_PURPLE }, { PROP_LEAVES, RAMP_GREEN } } },
	[THEME_FROST] = { TEXTURE_SNOW, TEXTURE_MOSS, RAMP_STEEL, 4,
		{ { PROP_FIR, RAMP_TEAL }, { PROP_BERRIES, RAMP_RED }, { PROP_CRYSTAL, RAMP_BLUE }, { PROP_FIR, RAMP_GREEN }, { PROP_CRYSTAL, RAMP_STEEL } } },
	[THEME_NIGHT] = { TEXTURE_MOSS, TEXTURE_THICKET, RAMP_YELLOW, -1,
		{ { PROP_MUSHROOM, RAMP_TEAL }, { PROP_LEAVES, RAMP_BLUE }, { PROP_MUSHROOM, RAMP_PINK }, { PROP_GRASS, RAMP_TEAL }, { PROP_LEAVES, RAMP_PURPLE } } },
};
/* clang-format on */

/* A bed of props on a ragged grid, which repeats without a seam. */
static void
paint_growth(const struct canvas *canvas, int32_t theme)
{
	canvas_tile(canvas, canvas->bounds,
		    picture_get(&bugs_texture_picture, themes[theme].beyond), 0, 0);
	for (int32_t row = -1; row <= THEME_PROPS; row++) {
		for (int32_t column = -1; column <= THEME_PROPS; column++) {
			const int32_t across = int_wrap(column, THEME_PROPS);
			const uint32_t chance =
				picture_hash(across, int_wrap(row, THEME_PROPS), theme);
			const struct point at = {
				(column + THEME_PROPS) * GROWTH_SIDE / THEME_PROPS - GROWTH_SIDE +
					(int32_t)(chance % 17) + 12,
				(row + THEME_PROPS) * GROWTH_SIDE / THEME_PROPS - GROWTH_SIDE +
					across * 2 % THEME_PROPS * GROWTH_SIDE /
						(THEME_PROPS * THEME_PROPS) +
					(int32_t)(chance / 17 % 9),
			};

			bugs_draw_prop(canvas,
				       themes[theme].props[int_wrap(column + 2 * row, THEME_PROPS)],
				       (chance >> 12) % 4 > 0, at);
		}
	}
}

static const struct picture growth = { GROWTH_SIDE, GROWTH_SIDE, paint_growth };

/* Only the four sides that the floor does not cover. Water sways, with what floats on it. */
static void
draw_beyond(const struct canvas *canvas, enum bugs_theme theme, uint32_t ticks)
{
	const struct rect floor = rect_inset(BUGS_ARENA, -RIM, -RIM);
	const int32_t far = CANVAS_MAX_SIDE, wet = themes[theme].beyond == TEXTURE_WATER;
	const struct rect sides[] = {
		{ -far, floor.y - far, 3 * far, far },
		{ -far, floor.y + floor.height, 3 * far, far },
		{ floor.x - far, floor.y, far, floor.height },
		{ floor.x + floor.width, floor.y, far, floor.height },
	};

	for (int32_t i = 0; i < COUNT_OF(sides); i++)
		canvas_tile(canvas, sides[i], picture_get(&growth, theme),
			    wet * fixed_wave(ticks, 330, 4), wet * fixed_wave(ticks, 200, 2));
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

/* A row or a column of small walls, as its canvas lies. */
static void
paint_rim(const struct canvas *canvas, int32_t theme)
{
	const bool upright = canvas->bounds.width == RIM_WIDTH;

	for (int32_t along = RIM_WIDTH / 2; along < RIM_LENGTH; along += RIM_STONE)
		bugs_draw_wall(canvas, (enum bugs_theme)theme, true,
			       (struct point){ upright ? RIM_WIDTH / 2 : along,
					       upright ? along : RIM_WIDTH / 2 });
}

static void
draw_rim(const struct canvas *canvas, enum bugs_theme theme)
{
	static const struct picture row = { RIM_LENGTH, RIM_WIDTH, paint_rim },
				    column = { RIM_WIDTH, RIM_LENGTH, paint_rim };
	const int32_t reach = BUGS_SPAN / 2 + RIM;

	picture_draw(canvas, &row, theme, BUGS_MIDDLE_X, BUGS_MIDDLE_Y - reach);
	picture_draw(canvas, &column, theme, BUGS_MIDDLE_X - reach, BUGS_MIDDLE_Y);
	picture_draw(canvas, &column, theme, BUGS_MIDDLE_X + reach, BUGS_MIDDLE_Y);
	picture_draw(canvas, &row, theme, BUGS_MIDDLE_X, BUGS_MIDDLE_Y + reach);
}

/* A stain on the floor, too flat to be taken for a bug. */
static void
draw_nest(const struct canvas *canvas, struct point at, enum ramp ramp)
{
	shape_ellipse(canvas, at.x, at.y, 15, 15, palette_shade(ramp, 2), 56);
	shape_ring(canvas, at.x, at.y, 15, 1, palette_shade(ramp, 3), 150);
	shape_ring(canvas, at.x, at.y, 11, 1, palette_shade(ramp, 1), 90);
}

static void
draw_floor(const struct canvas *canvas, const struct theme *theme)
{
	canvas_darken(canvas, RECT(BUGS_LEFT + BUGS_SPAN + RIM, BUGS_TOP, RIM + 4, BUGS_SPAN), 1);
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
draw_cells(const struct canvas *canvas, const struct bugs_state *state, enum bugs_theme theme)
{
	for (int32_t row = 0; row < BUGS_SIDE; row++) {
		for (int32_t column = 0; column < BUGS_SIDE; column++) {
			const int32_t cell = state->cells[row][column];

			if (cell == 0)
				continue;

			const struct point at = bugs_pixel(bugs_cell_centre(column, row));

			shape_ellipse(canvas, at.x + 2, at.y + 5, 9, 6, COLOUR_INK, 70);
			if (cell == BUGS_WALL)
				bugs_draw_wall(canvas, theme, false, at);
			else
				bugs_draw_block(canvas, theme, cell, at);
		}
	}
}

void
bugs_draw_scenery(const struct canvas *canvas, const struct bugs_state *state,
		  const struct bugs_level *level)
{
	const struct theme *theme = &themes[level->theme];
	const uint32_t ticks = state->core.ticks;

	draw_beyond(canvas, level->theme, ticks);
	draw_motes(canvas, theme, ticks);
	draw_floor(canvas, theme);
	draw_rim(canvas, level->theme);
	for (int32_t seat = 0; seat < GAME_SEATS; seat++)
		draw_nest(canvas, bugs_pixel(level->nests[seat]), palette_seat_ramp(seat));
	draw_cells(canvas, state, level->theme);
}

void
bugs_ask_scenery(const void *level)
{
	const enum bugs_theme theme = ((const struct bugs_level *)level)->theme;
	uint32_t pixel;
	const struct canvas nowhere = canvas_wrap(&pixel, 0, 0);

	for (int32_t i = 0; i < 2 * THEME_PROPS; i++)
		bugs_draw_prop(&nowhere, themes[theme].props[i / 2], i % 2, (struct point){});
	bugs_draw_wall(&nowhere, theme, false, (struct point){});
	bugs_draw_wall(&nowhere, theme, true, (struct point){});
	picture_get(&bugs_texture_picture, themes[theme].beyond);
	picture_get(&growth, theme);
	draw_rim(&nowhere, theme);
	picture_get(&bugs_texture_picture, themes[theme].floor);
}
