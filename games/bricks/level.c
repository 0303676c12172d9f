/* Reads a level's text into a grid, and refuses one that cannot be cleared. */
#include "base/fault.h"
#include "games/bricks/bricks.h"

#include <ctype.h>
#include <string.h>

#define TEXT_COLUMNS (BRICKS_COLUMNS + 2)
#define MIN_TEXT_ROWS 18

struct symbol {
	char letter;
	enum bricks_cell_kind kind;
	enum ramp ramp;
};

static const struct symbol symbols[] = {
	{ '.', CELL_EMPTY, RAMP_STEEL },  { ' ', CELL_EMPTY, RAMP_STEEL },
	{ '#', CELL_WALL, RAMP_STEEL },   { '*', CELL_PLAIN, RAMP_COUNT },
	{ 'r', CELL_PLAIN, RAMP_RED },    { 'o', CELL_PLAIN, RAMP_ORANGE },
	{ 'y', CELL_PLAIN, RAMP_YELLOW }, { 'g', CELL_PLAIN, RAMP_GREEN },
	{ 't', CELL_PLAIN, RAMP_TEAL },   { 'b', CELL_PLAIN, RAMP_BLUE },
	{ 'p', CELL_PLAIN, RAMP_PURPLE }, { 'k', CELL_PLAIN, RAMP_PINK },
	{ 'e', CELL_PLAIN, RAMP_EARTH },  { 'w', CELL_PLAIN, RAMP_STEEL },
	{ '2', CELL_SILVER, RAMP_STEEL }, { '3', CELL_GOLD, RAMP_YELLOW },
	{ 'x', CELL_BOMB, RAMP_RED },     { '?', CELL_GIFT, RAMP_TEAL },
};

/* The colours of `*`, row by row. */
static const enum ramp rainbow[] = { RAMP_RED,  RAMP_ORANGE, RAMP_YELLOW, RAMP_GREEN,
				     RAMP_TEAL, RAMP_BLUE,   RAMP_PURPLE, RAMP_PINK };

struct parser {
	struct level_reader *reader;
	struct bricks_level *level;
	int32_t text_rows, row;
	int32_t line_numbers[BRICKS_ROWS];
};

static const struct symbol *
find_symbol(char letter)
{
	for (int32_t i = 0; i < COUNT_OF(symbols); i++) {
		if (symbols[i].letter == tolower((unsigned char)letter))
			return &symbols[i];
	}
	return nullptr;
}

void
bricks_level_put(struct bricks_grid *grid, struct bricks_place place, char letter)
{
	const struct symbol *symbol = find_symbol(letter);

	if (symbol)
		bricks_grid_put(grid, place, symbol->kind, symbol->ramp, 2);
}

static bool
read_symbols(struct level_reader *reader, const struct symbol *row[TEXT_COLUMNS])
{
	const int32_t length = (int32_t)strlen(reader->line);

	for (int32_t i = 0; i < int_min(length, TEXT_COLUMNS); i++) {
		row[i] = find_symbol(reader->line[i]);
		if (!row[i]) {
			level_fail(reader,
				   "column %d is none of the cells # . * r o y g t b p k e w "
				   "2 3 x ?, and the line is not a name or a tier",
				   i + 1);
			return false;
		}
	}
	if (length != TEXT_COLUMNS) {
		level_fail(reader, "the row has %d columns; it needs %d, the side walls included",
			   length, TEXT_COLUMNS);
		return false;
	}
	if (row[0]->kind > CELL_WALL || row[TEXT_COLUMNS - 1]->kind > CELL_WALL)
		return level_fail(reader, "columns 1 and %d are the side walls: write # there",
				  TEXT_COLUMNS);
	return true;
}

static bool
all_are(const struct symbol *const *inner, enum bricks_cell_kind kind)
{
	for (int32_t column = 0; column < BRICKS_COLUMNS; column++) {
		if (inner[column]->kind != kind)
			return false;
	}
	return true;
}

static void
lay_row(struct bricks_grid *grid, int32_t row, const struct symbol *const *inner)
{
	for (int32_t column = 0, width = 1; column < BRICKS_COLUMNS; column += width) {
		const struct symbol *symbol = inner[column], *next = inner[column + 1];
		const bool has_room =
			column + 1 < BRICKS_COLUMNS && (next == symbol || next->kind == CELL_EMPTY);
		const enum ramp ramp = symbol->ramp == RAMP_COUNT ? rainbow[row % COUNT_OF(rainbow)]
								  : symbol->ramp;

		width = symbol->kind >= CELL_PLAIN && has_room ? 2 : 1;
		bricks_grid_put(grid, (struct bricks_place){ (int16_t)column, (int16_t)row },
				symbol->kind, ramp, width);
	}
}

static bool
parse_row(struct parser *parser)
{
	const struct symbol *row[TEXT_COLUMNS];

	if (!read_symbols(parser->reader, row))
		return false;
	if (parser->text_rows++ == 0 && all_are(row + 1, CELL_WALL))
		return true; /* the ceiling, which every level has anyway */
	if (parser->row == BRICKS_ROWS)
		return all_are(row + 1, CELL_EMPTY) ||
		       level_fail(parser->reader,
				  "only %d rows fit above the paddle; leave later ones empty",
				  BRICKS_ROWS);
	parser->line_numbers[parser->row] = parser->reader->line_number;
	lay_row(&parser->level->grid, parser->row++, row + 1);
	return true;
}

static bool
parse_line(struct parser *parser)
{
	struct level_reader *reader = parser->reader;
	struct bricks_level *level = parser->level;

	if (level_keyword(reader, "name"))
		return level_read_name(reader, level->name, level->name_start,
				       sizeof(level->name_start));
	if (level_keyword(reader, "tier"))
		return level_int(reader, FAULT("the tier"), 1, BRICKS_TIERS, &level->tier) &&
		       level_expect_end(reader);
	return parse_row(parser);
}

static bool
is_open(const struct bricks_grid *grid, bool reached[BRICKS_ROWS][BRICKS_COLUMNS], int32_t column,
	int32_t row)
{
	return column >= 0 && column < BRICKS_COLUMNS && row >= 0 && row < BRICKS_ROWS &&
	       !reached[row][column] && grid->cells[row][column].kind != CELL_WALL;
}

/* Spreads from the open floor through everything but walls, a stretch of a row at a time. */
static void
flood(const struct bricks_grid *grid, bool reached[BRICKS_ROWS][BRICKS_COLUMNS], int32_t column,
      int32_t row)
{
	int32_t left = column, right = column;

	while (is_open(grid, reached, left - 1, row))
		reached[row][--left] = true;
	while (is_open(grid, reached, right, row))
		reached[row][right++] = true;
	for (int32_t next = row - 1; next <= row + 1; next += 2)
		for (int32_t along = left; along < right; along++)
			if (is_open(grid, reached, along, next))
				flood(grid, reached, along, next);
}

static bool
check_reach(const struct parser *parser)
{
	const struct bricks_grid *grid = &parser->level->grid;
	bool reached[BRICKS_ROWS][BRICKS_COLUMNS] = {};

	for (int32_t column = 0; column < BRICKS_COLUMNS; column++)
		if (is_open(grid, reached, column, BRICKS_ROWS - 1))
			flood(grid, reached, column, BRICKS_ROWS - 1);
	for (int32_t row = 0; row < BRICKS_ROWS; row++) {
		for (int32_t column = 0; column < BRICKS_COLUMNS; column++) {
			if (reached[row][column] || !bricks_is_brick(&grid->cells[row][column]))
				continue;
			parser->reader->line_number = parser->line_numbers[row];
			return level_fail(parser->reader,
					  "walls shut the ball out from the brick in column %d",
					  column + 2);
		}
	}
	return true;
}

static bool
parse(struct level_reader *reader, void *level)
{
	struct parser parser = { .reader = reader, .level = level };

	while (level_next_line(reader)) {
		if (!parse_line(&parser))
			return false;
	}
	if (reader->failed)
		return false;
	if (parser.text_rows < MIN_TEXT_ROWS)
		return level_fail(reader, "the grid has %d rows; it needs %d or more",
				  parser.text_rows, MIN_TEXT_ROWS);
	if (parser.level->grid.bricks == 0)
		return level_fail(reader, "the level has no bricks");
	return check_reach(&parser);
}

const struct level_format bricks_level_format = {
	.built_in = bricks_level_texts,
	.level_size = sizeof(struct bricks_level),
	.parse = parse,
	.shown_size = LEVEL_NAME_SIZE,
};
