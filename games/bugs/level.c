/* Reads a map's text, and refuses one in which walls part the colonies. */
#include "base/fault.h"
#include "games/bugs/bugs.h"

#include <ctype.h>
#include <string.h>

static const char *const theme_names[BUGS_THEMES + 1] = { "garden", "picnic", "pond",
							  "beach",  "autumn", "patio",
							  "frost",  "night",  nullptr };

struct parser {
	struct level_reader *reader;
	struct bugs_level *level;
	int32_t rows;
	int32_t line_numbers[BUGS_SIDE];
};

static bool
parse_cell(struct parser *parser, int32_t column, int32_t letter)
{
	struct bugs_level *level = parser->level;
	const int32_t row = parser->rows;

	if (letter == '#') {
		level->cells[row][column] = BUGS_WALL;
		return true;
	}
	level->open[row] |= (uint16_t)(1 << column);
	if (letter == '*') {
		level->cells[row][column] = BUGS_BLOCK_BUMPS;
	} else if (letter == 'c') {
		if (level->cake_count == BUGS_MAX_FOODS)
			return level_fail(parser->reader, "a map holds at most %d cakes",
					  BUGS_MAX_FOODS);
		level->cakes[level->cake_count++] = bugs_cell_centre(column, row);
	} else if (letter >= '1' && letter < '1' + GAME_SEATS) {
		if (level->nests[letter - '1'].x != 0)
			return level_fail(parser->reader, "nest %c is on the map twice", letter);
		level->nests[letter - '1'] = bugs_cell_centre(column, row);
	}
	return true;
}

static bool
parse_row(struct parser *parser)
{
	struct level_reader *reader = parser->reader;
	const int32_t length = (int32_t)strlen(reader->line),
		      known = (int32_t)strspn(reader->line, ". #*cC1234");

	if (known < length)
		return level_fail(
			reader,
			"column %d is none of the cells . # * c 1 2 3 4, and the line is not a name or a theme",
			known + 1);
	if (length != BUGS_SIDE)
		return level_fail(reader, "the row has %d columns; it needs %d", length, BUGS_SIDE);
	if (parser->rows == BUGS_SIDE)
		return level_fail(reader, "the map has more than %d rows", BUGS_SIDE);
	for (int32_t column = 0; column < BUGS_SIDE; column++) {
		if (!parse_cell(parser, column, tolower((unsigned char)reader->line[column])))
			return false;
	}
	parser->line_numbers[parser->rows++] = reader->line_number;
	return true;
}

static bool
parse_line(struct parser *parser)
{
	struct level_reader *reader = parser->reader;
	struct bugs_level *level = parser->level;

	if (level_keyword(reader, "name"))
		return level_read_name(reader, level->name, level->name_start,
				       sizeof(level->name_start));
	if (level_keyword(reader, "theme"))
		return level_choice(reader, FAULT("the theme"), theme_names, &level->theme) &&
		       level_expect_end(reader);
	return parse_row(parser);
}

static bool
check_reach(const struct parser *parser)
{
	const struct bugs_level *level = parser->level;
	uint16_t reached[BUGS_SIDE] = {};

	reached[bugs_row(level->nests[0].y)] = (uint16_t)(1 << bugs_column(level->nests[0].x));
	while (bugs_spread(level, reached))
		continue;
	for (int32_t row = 0; row < BUGS_SIDE; row++) {
		if (reached[row] == level->open[row])
			continue;
		parser->reader->line_number = parser->line_numbers[row];
		return level_fail(parser->reader, "walls cut column %d off from nest 1",
				  __builtin_ffs(reached[row] ^ level->open[row]));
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
	if (parser.rows < BUGS_SIDE)
		return level_fail(reader, "the map has %d rows; it needs %d", parser.rows,
				  BUGS_SIDE);
	for (int32_t seat = 0; seat < GAME_SEATS; seat++) {
		if (parser.level->nests[seat].x == 0)
			return level_fail(reader, "the map has no nest %d", seat + 1);
	}
	return check_reach(&parser);
}

const struct level_format bugs_level_format = {
	.built_in = bugs_level_texts,
	.level_size = sizeof(struct bugs_level),
	.parse = parse,
	.shown_size = LEVEL_NAME_SIZE,
};
