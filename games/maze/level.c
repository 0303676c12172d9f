#include "base/fault.h"
#include "games/maze/world.h"
#include "base/words.h"

#include <string.h>

#define STANDARD_SECONDS 40
#define MAX_PLACE 200 /* metres */

extern const struct level_text maze_level_texts[];

static const char *const sky_names[] = { "morning", "desert", "jungle", "sunset", "snow",
					 "volcano", "night",  "space",  nullptr };
static const char *const pattern_names[] = { "colour", "gradient", "tiles",  "cobbles", "bricks",
					     "glyphs", "rock",     "planks", "plates",  "circuit",
					     "ice",    "stripes",  "water",  "clouds",  "lava",
					     "frieze", "drifts",   nullptr };
static const char *const ramp_names[] = { "steel", "red",    "orange", "yellow", "green", "teal",
					  "blue",  "purple", "pink",   "earth",  nullptr };
static const char *const role_names[] = { "floor", "wall", "cliff", "trim", "bridge", "sea" };

static const struct maze_look standard_looks[LOOK_GATE] = {
	[LOOK_FLOOR] = { PATTERN_TILES, RAMP_STEEL, RAMP_TEAL },
	[LOOK_WALL] = { PATTERN_BRICKS, RAMP_EARTH, RAMP_GREEN },
	[LOOK_CLIFF] = { PATTERN_ROCK, RAMP_EARTH, RAMP_GREEN },
	[LOOK_TRIM] = { PATTERN_FRIEZE, RAMP_STEEL, RAMP_YELLOW },
	[LOOK_BRIDGE] = { PATTERN_PLANKS, RAMP_EARTH, RAMP_STEEL },
	[LOOK_SEA] = { PATTERN_WATER, RAMP_BLUE, RAMP_TEAL },
	[LOOK_PLATFORM] = { PATTERN_PLATES, RAMP_STEEL, RAMP_YELLOW },
	[LOOK_WARNING] = { PATTERN_STRIPES, RAMP_STEEL, RAMP_YELLOW },
	[LOOK_HOT] = { PATTERN_LAVA, RAMP_RED, RAMP_YELLOW },
	[LOOK_ICE] = { PATTERN_ICE, RAMP_BLUE, RAMP_TEAL },
	[LOOK_SPRING] = { PATTERN_TARGET, RAMP_STEEL, RAMP_GREEN },
	[LOOK_CRUSHER] = { PATTERN_FURNACE, RAMP_STEEL, RAMP_ORANGE },
};

enum ramp
maze_key_ramp(int32_t key)
{
	static const enum ramp ramps[MAZE_KEYS] = { RAMP_RED, RAMP_BLUE, RAMP_GREEN };

	return ramps[key];
}

static void
set_standards(struct maze_level *level)
{
	strcpy(level->name, WORDS("UNCHARTED"));
	strcpy(level->name_start, "UNCHARTED");
	level->seconds = STANDARD_SECONDS;
	level->start = MAZE_NONE;
	level->look_count = LOOK_ROLES;
	memcpy(level->looks, standard_looks, sizeof(standard_looks));
	for (int32_t key = 0; key < MAZE_KEYS; key++)
		level->looks[LOOK_GATE + key] =
			(struct maze_look){ PATTERN_GATE, RAMP_STEEL, (uint8_t)maze_key_ramp(key) };
	for (int32_t goal = 0; goal < MAZE_GOALS; goal++)
		level->goals[goal] = MAZE_NONE;
}

static bool
read_look(struct level_reader *reader, struct maze_look *look)
{
	int32_t pattern = 0, main = 0, accent = 0;

	if (!level_choice(reader, "pattern", pattern_names, &pattern) ||
	    !level_choice(reader, "colour", ramp_names, &main))
		return false;
	if (pattern != PATTERN_COLOUR &&
	    !level_choice(reader, FAULT("second colour"), ramp_names, &accent))
		return false;
	*look = (struct maze_look){ (uint8_t)pattern, (uint8_t)main, (uint8_t)accent };
	return true;
}

static bool
read_own_look(struct level_reader *reader, struct maze_level *level, struct maze_rect *rect)
{
	struct maze_look look;
	int32_t index = LOOK_ROLES;

	if (!read_look(reader, &look))
		return false;
	while (index < level->look_count && memcmp(&level->looks[index], &look, sizeof(look)) != 0)
		index++;
	if (index == MAZE_MAX_LOOKS)
		return level_fail(reader, "rectangles may have at most %d different looks",
				  MAZE_MAX_LOOKS - LOOK_ROLES);
	level->looks[index] = look;
	level->look_count = int_max(level->look_count, index + 1);
	rect->look = rect->side_look = (uint8_t)index;
	return true;
}

static bool
read_vector(struct level_reader *reader, const char *what, int32_t limit,
	    struct maze_vector *vector)
{
	return level_fixed(reader, what, -limit, limit, &vector->x) &&
	       level_fixed(reader, what, -limit, limit, &vector->y) &&
	       level_fixed(reader, what, -limit, limit, &vector->z);
}

static bool
read_half(struct level_reader *reader, const char *what, int32_t *half)
{
	if (!level_fixed(reader, what, 0, MAX_PLACE, half))
		return false;
	*half /= 2;
	return *half >= CENTIMETRES(1) || level_fail(reader, "the %s is too small", what);
}

static bool
read_movement(struct level_reader *reader, struct maze_rect *rect)
{
	int32_t seconds = 0;

	if (!read_vector(reader, "travel", MAX_PLACE, &rect->travel) ||
	    !level_int(reader, "seconds", 1, 60, &seconds))
		return false;
	/* Easing makes its top speed half as much again as its mean. */
	if (maze_length(rect->travel) * 3 / 2 > MAZE_MAX_MOVER_SPEED * seconds * 60)
		return level_fail(reader, "a rectangle may move at most 10 metres a second");
	rect->movement = MOVES_TO_AND_FRO;
	rect->period = (uint16_t)(2 * (seconds * 60 + MAZE_DOCK_TICKS));
	return true;
}

static bool
read_extra(struct level_reader *reader, struct maze_rect *rect)
{
	static const char *const names[] = { "solid", "hot", "slippery", "springy", nullptr };
	int32_t surface = 0;

	if (level_keyword(reader, "thick"))
		return read_half(reader, "thickness", &rect->half[AXIS_NORMAL]);
	if (level_keyword(reader, "moves"))
		return read_movement(reader, rect);
	if (!level_choice(reader, "surface", names, &surface))
		return false;
	rect->surface = (uint8_t)surface;
	return true;
}

static bool
read_rect(struct level_reader *reader, struct maze_level *level)
{
	struct maze_rect rect = maze_box(VECTOR(0, 0, 0), VECTOR(0, 0, 0), 0, 0);
	struct maze_vector degrees;

	if (!read_vector(reader, "centre", MAX_PLACE, &rect.centre) ||
	    !read_vector(reader, "angle", 360, &degrees) ||
	    !read_half(reader, "width", &rect.half[AXIS_WIDTH]) ||
	    !read_half(reader, "height", &rect.half[AXIS_HEIGHT]) ||
	    !read_own_look(reader, level, &rect))
		return false;
	while (!level_line_done(reader))
		if (!read_extra(reader, &rect))
			return false;
	maze_rect_turn(&rect, degrees.x / 360, degrees.y / 360, degrees.z / 360);
	return maze_add_rect(reader, level, &rect);
}

static bool
read_and_build_map(struct level_reader *reader, struct maze_level *level)
{
	if (level->start != MAZE_NONE)
		return level_fail(reader, "a level has only one map");
	return level_expect_end(reader) && maze_read_map(reader, level) &&
	       maze_build_ground(reader, level) && maze_build_things(reader, level) &&
	       maze_find_ways(reader, level);
}

static bool
read_line(struct level_reader *reader, struct maze_level *level)
{
	if (level_keyword(reader, "name"))
		return level_read_name(reader, level->name, level->name_start,
				       sizeof(level->name_start));
	if (level_keyword(reader, "sky"))
		return level_choice(reader, "sky", sky_names, &level->sky);
	if (level_keyword(reader, "time"))
		return level_int(reader, "time", 5, 300, &level->seconds);
	if (level_keyword(reader, "gold"))
		return level_int(reader, "gold", 1, 300, &level->gold_seconds);
	if (level_keyword(reader, "rect"))
		return read_rect(reader, level);
	if (level_keyword(reader, "map"))
		return read_and_build_map(reader, level);
	for (int32_t role = 0; role < COUNT_OF(role_names); role++)
		if (level_keyword(reader, role_names[role]))
			return read_look(reader, &level->looks[role]);
	return level_fail(reader, "unknown word '%.20s'", level_word(reader));
}

static bool
parse(struct level_reader *reader, void *memory)
{
	struct maze_level *level = memory;

	set_standards(level);
	while (level_next_line(reader))
		if (!read_line(reader, level) || !level_expect_end(reader))
			return false;
	if (level->start == MAZE_NONE)
		return level_fail(reader, "the level has no map");
	if (!level->gold_seconds)
		level->gold_seconds = level->seconds * 3 / 4;
	return maze_room_at(level, maze_standing_in(level, level->start), (struct maze_moment){}) ||
	       level_fail(reader, "a rectangle stands where the player starts");
}

const struct level_format maze_level_format = { maze_level_texts, sizeof(struct maze_level), parse,
						LEVEL_NAME_SIZE };
