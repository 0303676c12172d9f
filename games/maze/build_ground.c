/* Turns a map's floors, walls and ramps into as few rectangles as it easily can. */
#include "base/fault.h"
#include "games/maze/world.h"

#define SLAB CENTIMETRES(40)
#define FOOTING (MAZE_SEA - FIXED_ONE)
#define SHADOW_WIDTH CENTIMETRES(110)
#define BEAM_WIDTH CENTIMETRES(60)
#define STEEPEST_RAMP 225 /* centimetres for each cell: 37 degrees */

struct builder {
	struct level_reader *reader;
	struct maze_level *level;
	uint16_t wanted[MAZE_CELLS]; /* the same number for cells that may share a rectangle */
};

struct patch {
	int32_t cell, columns, rows;
};

enum block_kind {
	BLOCK_NONE,
	BLOCK_FLOOR,
	BLOCK_WALL,
	BLOCK_BRIDGE,
	BLOCK_HOT,
	BLOCK_ICE,
	BLOCK_SPRING,
	BLOCK_ANVIL,
	BLOCK_KINDS,
};

static const struct {
	uint8_t look, side_look, surface;
} blocks[BLOCK_KINDS] = {
	[BLOCK_FLOOR] = { LOOK_FLOOR, LOOK_CLIFF, SURFACE_PLAIN },
	[BLOCK_WALL] = { LOOK_WALL, LOOK_WALL, SURFACE_PLAIN },
	[BLOCK_BRIDGE] = { LOOK_BRIDGE, LOOK_TRIM, SURFACE_PLAIN },
	[BLOCK_HOT] = { LOOK_HOT, LOOK_CLIFF, SURFACE_HOT },
	[BLOCK_ANVIL] = { LOOK_WARNING, LOOK_CLIFF, SURFACE_PLAIN },
	[BLOCK_ICE] = { LOOK_ICE, LOOK_CLIFF, SURFACE_ICE },
	[BLOCK_SPRING] = { LOOK_SPRING, LOOK_CLIFF, SURFACE_SPRING },
};

static enum block_kind
block_of(const struct maze_cell *cell)
{
	if (cell->ground == GROUND_WALL || cell->ground == GROUND_TOWER)
		return BLOCK_WALL;
	if (cell->ground != GROUND_FLOOR || maze_cell_is_platform(cell))
		return BLOCK_NONE;
	switch (cell->thing) {
	case THING_BRIDGE:
		return BLOCK_BRIDGE;
	case THING_HOT:
		return BLOCK_HOT;
	case THING_CRUSHER:
		return BLOCK_ANVIL;
	case THING_ICE:
		return BLOCK_ICE;
	case THING_SPRING:
		return BLOCK_SPRING;
	default:
		return BLOCK_FLOOR;
	}
}

static bool
row_matches(const struct builder *builder, struct patch patch, int32_t row)
{
	for (int32_t column = 0; column < patch.columns; column++) {
		const int32_t cell = maze_cell_beside(patch.cell, column, row);

		if (cell == MAZE_NONE || builder->wanted[cell] != builder->wanted[patch.cell])
			return false;
	}
	return true;
}

/* Takes the widest, then deepest, patch of like cells, up to the given size. */
static struct patch
take_patch(struct builder *builder, int32_t cell, int32_t max_columns, int32_t max_rows)
{
	struct patch patch = { cell, 1, 1 };

	while (patch.columns < max_columns &&
	       row_matches(builder, (struct patch){ cell, patch.columns + 1, 1 }, 0))
		patch.columns++;
	while (patch.rows < max_rows && row_matches(builder, patch, patch.rows))
		patch.rows++;
	for (int32_t row = 0; row < patch.rows; row++)
		for (int32_t column = 0; column < patch.columns; column++)
			builder->wanted[cell + row * MAZE_MAP_SIDE + column] = 0;
	return patch;
}

/* With its top at the height of the patch's first cell. */
static struct maze_rect
box_under(const struct maze_level *level, struct patch patch, int32_t thickness)
{
	const struct maze_vector half = { patch.columns * MAZE_CELL / 2, thickness / 2,
					  patch.rows * MAZE_CELL / 2 };
	const struct maze_vector shift = { half.x - MAZE_CELL / 2, -half.y,
					   half.z - MAZE_CELL / 2 };

	return maze_box(maze_add(maze_cell_centre(level, patch.cell), shift), half, LOOK_FLOOR,
			LOOK_TRIM);
}

/* How high the blocks beside one side of a patch stand over their footing, all along it. */
static uint8_t
buried_depth(const struct maze_level *level, struct patch patch, int32_t side)
{
	const bool north_or_south = side >= 2;
	const int32_t out = side % 2 == 0 ? -1 : north_or_south ? patch.rows : patch.columns;
	int32_t metres = UINT8_MAX;

	for (int32_t i = 0; i < (north_or_south ? patch.columns : patch.rows); i++) {
		const struct maze_cell *cell =
			maze_cell(level, maze_cell_beside(patch.cell, north_or_south ? i : out,
							  north_or_south ? out : i));
		const enum block_kind kind = block_of(cell);

		if (kind == BLOCK_NONE || kind == BLOCK_BRIDGE)
			return 0;
		metres = int_min(metres, cell->heights[0] / 100 - fixed_floor(FOOTING) -
						 (kind == BLOCK_HOT));
	}
	return (uint8_t)metres;
}

static bool
add_block(struct builder *builder, int32_t cell)
{
	const struct maze_cell *first = &builder->level->cells[cell];
	const enum block_kind kind = block_of(first);
	const int32_t sunk = kind == BLOCK_HOT ? CENTIMETRES(25) : 0;
	const struct patch patch = take_patch(builder, cell, MAZE_MAP_SIDE, MAZE_MAP_SIDE);
	struct maze_rect rect =
		box_under(builder->level, patch,
			  kind == BLOCK_BRIDGE ? SLAB : CENTIMETRES(first->heights[0]) - FOOTING);

	for (int32_t side = 0; kind != BLOCK_BRIDGE && side < COUNT_OF(rect.buried); side++)
		rect.buried[side] = buried_depth(builder->level, patch, side);
	rect.centre.y -= sunk;
	rect.look = blocks[kind].look;
	rect.side_look = blocks[kind].side_look;
	rect.surface = blocks[kind].surface;
	return maze_add_rect(builder->reader, builder->level, &rect);
}

static bool
add_blocks(struct builder *builder)
{
	for (int32_t i = 0; i < MAZE_CELLS; i++) {
		const struct maze_cell *cell = &builder->level->cells[i];
		const enum block_kind kind = block_of(cell);

		builder->wanted[i] =
			kind ? (uint16_t)(cell->heights[0] * BLOCK_KINDS + (int32_t)kind) : 0;
	}
	for (int32_t cell = 0; cell < MAZE_CELLS; cell++)
		if (builder->wanted[cell] && !add_block(builder, cell))
			return false;
	return true;
}

static struct maze_rect
ramp_slab(const struct maze_level *level, struct patch patch, bool across, int32_t from,
	  int32_t rise)
{
	const enum maze_axis slope = across ? AXIS_WIDTH : AXIS_HEIGHT;
	struct maze_rect rect = box_under(level, patch, SLAB);
	const int32_t run = 2 * rect.half[slope], length = vector_length(run, rise);
	const int32_t cosine = fixed_div(run, length), sine = fixed_div(rise, length);

	rect.axes[slope] = across ? VECTOR(cosine, sine, 0) : VECTOR(0, sine, cosine);
	rect.axes[AXIS_NORMAL] = across ? VECTOR(-sine, cosine, 0) : VECTOR(0, cosine, -sine);
	rect.half[slope] = length / 2 + FIXED_RATIO(1, 500);
	rect.centre.y = from + rise / 2;
	rect.centre = maze_subtract(rect.centre, maze_scale(rect.axes[AXIS_NORMAL], SLAB / 2));
	rect.look = LOOK_BRIDGE;
	if (level->cells[patch.cell].thing == THING_BEAM) {
		rect.half[across ? AXIS_HEIGHT : AXIS_WIDTH] = BEAM_WIDTH / 2;
		rect.look = rect.side_look = LOOK_WARNING;
	}
	return rect;
}

/* A line of ramp cells joins the floors at its two ends. */
static bool
add_ramp(struct builder *builder, int32_t cell)
{
	struct maze_level *level = builder->level;
	const bool across = level->cells[cell].ground == GROUND_RAMP_ACROSS;
	const struct patch patch =
		take_patch(builder, cell, across ? MAZE_MAP_SIDE : 1, across ? 1 : MAZE_MAP_SIDE);
	const int32_t length = patch.columns * patch.rows;
	const struct maze_cell *before =
		maze_cell(level, maze_cell_beside(cell, -across, -!across));
	const struct maze_cell *after =
		maze_cell(level, maze_cell_beside(cell, across * length, !across * length));
	const int32_t from = before->heights[0], rise = after->heights[0] - from;
	const char *fault = before->ground != GROUND_FLOOR || after->ground != GROUND_FLOOR
				    ? FAULT("needs a floor at each end")
			    : int_abs(rise) > STEEPEST_RAMP * length
				    ? FAULT("is too steep to climb")
				    : nullptr;

	if (fault)
		return level_fail(builder->reader, "the ramp in row %d, column %d of the map %s",
				  cell / MAZE_MAP_SIDE + 1, cell % MAZE_MAP_SIDE * 2 + 1, fault);
	for (int32_t i = 0; i < length; i++)
		for (int32_t end = 0; end < 2; end++)
			level->cells[cell + i * (across ? 1 : MAZE_MAP_SIDE)].heights[end] =
				(int16_t)(from + rise * (i + end) / length);

	const struct maze_rect rect =
		ramp_slab(level, patch, across, CENTIMETRES(from), CENTIMETRES(rise));

	return maze_add_rect(builder->reader, level, &rect);
}

static bool
add_ramps(struct builder *builder)
{
	for (int32_t i = 0; i < MAZE_CELLS; i++)
		if (maze_cell_is_ramp(&builder->level->cells[i]))
			builder->wanted[i] =
				(uint16_t)(2 * builder->level->cells[i].ground +
					   (builder->level->cells[i].thing == THING_BEAM));
	for (int32_t cell = 0; cell < MAZE_CELLS; cell++)
		if (builder->wanted[cell] && !add_ramp(builder, cell))
			return false;
	return true;
}

static void
want_shadows(struct builder *builder, bool from_west)
{
	for (int32_t i = 0; i < MAZE_CELLS; i++) {
		const struct maze_cell *cell = &builder->level->cells[i];

		if (block_of(cell) != BLOCK_FLOOR)
			continue;
		const struct maze_cell *caster = maze_cell(
			builder->level, maze_cell_beside(i, -from_west, from_west ? 0 : 1));

		if (block_of(caster) && block_of(caster) != BLOCK_BRIDGE &&
		    caster->heights[0] > cell->heights[0])
			builder->wanted[i] = (uint16_t)(cell->heights[0] + 1);
	}
}

/* The sun is in the south-west. Shadows are left out when there is no room for them. */
static void
add_shadows(struct builder *builder, bool from_west)
{
	const int32_t inset = (MAZE_CELL - SHADOW_WIDTH) / 2;

	want_shadows(builder, from_west);
	for (int32_t cell = 0; cell < MAZE_CELLS && builder->level->rect_count < MAZE_MAX_RECTS / 2;
	     cell++) {
		if (!builder->wanted[cell])
			continue;
		struct maze_rect rect =
			box_under(builder->level,
				  take_patch(builder, cell, from_west ? 1 : MAZE_MAP_SIDE,
					     from_west ? MAZE_MAP_SIDE : 1),
				  0);

		rect.half[from_west ? AXIS_WIDTH : AXIS_HEIGHT] = SHADOW_WIDTH / 2;
		rect.centre = maze_add(rect.centre,
				       from_west ? VECTOR(-inset, 0, 0) : VECTOR(0, 0, inset));
		rect.surface = SURFACE_SHADOW;
		maze_add_rect(builder->reader, builder->level, &rect);
	}
}

bool
maze_build_ground(struct level_reader *reader, struct maze_level *level)
{
	struct builder builder = { .reader = reader, .level = level };

	if (!add_blocks(&builder) || !add_ramps(&builder))
		return false;
	add_shadows(&builder, true);
	add_shadows(&builder, false);
	return true;
}
