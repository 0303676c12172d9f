#include "games/maze/level.h"

#include <ctype.h>
#include <string.h>

#define TOWER_EXTRA 600 /* centimetres */

static const char floor_things[] = "SPo$abcABC!~*=-|Lxnti";
static const struct maze_cell empty_cell = {
	.mover = MAZE_NONE,
	.next = { MAZE_NONE, MAZE_NONE, MAZE_NONE, MAZE_NONE },
	.quick = { MAZE_NONE, MAZE_NONE, MAZE_NONE, MAZE_NONE },
};

int32_t
maze_cell_beside(int32_t cell, int32_t columns, int32_t rows)
{
	const int32_t column = cell % MAZE_MAP_SIDE + columns, row = cell / MAZE_MAP_SIDE + rows;

	if (cell < 0 || column < 0 || column >= MAZE_MAP_SIDE || row < 0 || row >= MAZE_MAP_SIDE)
		return MAZE_NONE;
	return row * MAZE_MAP_SIDE + column;
}

int32_t
maze_cell_under(struct maze_vector position)
{
	if (position.x < 0 || position.z < 0)
		return MAZE_NONE;
	return maze_cell_beside(0, position.x / MAZE_CELL, position.z / MAZE_CELL);
}

const struct maze_cell *
maze_cell(const struct maze_level *level, int32_t cell)
{
	return cell == MAZE_NONE ? &empty_cell : &level->cells[cell];
}

struct maze_vector
maze_cell_centre(const struct maze_level *level, int32_t cell)
{
	const int16_t *heights = level->cells[cell].heights;

	return VECTOR(cell % MAZE_MAP_SIDE * MAZE_CELL + MAZE_CELL / 2,
		      CENTIMETRES(heights[0] + heights[1]) / 2,
		      cell / MAZE_MAP_SIDE * MAZE_CELL + MAZE_CELL / 2);
}

bool
maze_cell_is_ramp(const struct maze_cell *cell)
{
	return cell->ground == GROUND_RAMP_ACROSS || cell->ground == GROUND_RAMP_ALONG;
}

bool
maze_cell_is_platform(const struct maze_cell *cell)
{
	return cell->thing == THING_FERRY_ACROSS || cell->thing == THING_FERRY_ALONG ||
	       cell->thing == THING_LIFT;
}

int32_t
maze_key_of(int32_t thing, enum maze_thing first)
{
	const int32_t key = thing - (int32_t)first;

	return key >= 0 && key < MAZE_KEYS ? key : MAZE_NONE;
}

/* `text` is the cell's two characters. */
static bool
decode_cell(struct maze_cell *cell, const char *text)
{
	const char first = text[0], second = text[1];
	int32_t height = 0;

	if (isdigit((unsigned char)first) && (second == '.' || strchr(floor_things, second))) {
		cell->ground = GROUND_FLOOR;
		cell->thing = second == '.' ? THING_NONE : (uint8_t)second;
		height = (first - '0') * 100;
	} else if ((first == GROUND_WALL || first == GROUND_TOWER) &&
		   isdigit((unsigned char)second)) {
		cell->ground = (uint8_t)first;
		height = (second - '0') * 100 + (first == GROUND_TOWER ? TOWER_EXTRA : 0);
	} else if (strchr("<>^v", first) &&
		   (second == first || second == THING_COIN || second == THING_BEAM)) {
		cell->ground = strchr("<>", first) ? GROUND_RAMP_ACROSS : GROUND_RAMP_ALONG;
		cell->thing = second == first ? THING_NONE : (uint8_t)second;
	} else if (first != '.' || second != '.') {
		return false;
	}
	cell->heights[0] = cell->heights[1] = (int16_t)height;
	return true;
}

static bool
note_landmark(struct level_reader *reader, struct maze_level *level, int32_t cell)
{
	const int32_t thing = level->cells[cell].thing, key = maze_key_of(thing, THING_KEY);
	int32_t *place = thing == THING_START    ? &level->start
			 : thing == THING_PORTAL ? &level->goals[MAZE_PORTAL_GOAL]
			 : key != MAZE_NONE      ? &level->goals[key]
						 : nullptr;

	if (place && *place != MAZE_NONE)
		return level_fail(reader, "the map has a second '%c'", thing);
	if (place)
		*place = cell;
	return true;
}

static bool
read_row(struct level_reader *reader, struct maze_level *level, int32_t row)
{
	const int32_t length = (int32_t)strlen(reader->line);

	if (row == MAZE_MAP_SIDE || length > 2 * MAZE_MAP_SIDE)
		return level_fail(reader, "a map is at most %d cells each way", MAZE_MAP_SIDE);
	if (length % 2)
		return level_fail(reader, "each cell of the map takes two characters");
	for (int32_t column = 0; column < length / 2; column++) {
		const int32_t cell = row * MAZE_MAP_SIDE + column;

		if (!decode_cell(&level->cells[cell], reader->line + 2 * column))
			return level_fail(reader, "unknown cell '%.2s' in column %d",
					  reader->line + 2 * column, 2 * column + 1);
		if (!note_landmark(reader, level, cell))
			return false;
	}
	return true;
}

bool
maze_read_map(struct level_reader *reader, struct maze_level *level)
{
	for (int32_t cell = 0; cell < MAZE_CELLS; cell++)
		level->cells[cell] = empty_cell;
	for (int32_t row = 0; level_next_line(reader) && !level_keyword(reader, "end"); row++)
		if (!read_row(reader, level, row))
			return false;
	if (level->start == MAZE_NONE)
		return level_fail(reader, "the map has no start, 'S'");
	if (level->goals[MAZE_PORTAL_GOAL] == MAZE_NONE)
		return level_fail(reader, "the map has no portal, 'P'");
	return true;
}
