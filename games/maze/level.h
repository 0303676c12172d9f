/*
 * A parsed level. The world is its list of rectangles, each of which may have a thickness and so
 * be a box. The map that most of them were built from is kept too, with the way from each cell to
 * each goal, which the pointer and the bot follow.
 */
#pragma once

#include "games/kit/level.h"
#include "games/maze/vector.h"
#include "gfx/palette.h"

#define MAZE_MAX_RECTS 384
#define MAZE_MAX_ITEMS 192
#define MAZE_MAX_LOOKS 24
#define MAZE_MAP_SIDE 32
#define MAZE_CELLS (MAZE_MAP_SIDE * MAZE_MAP_SIDE)
#define MAZE_KEYS 3
#define MAZE_PORTAL_GOAL MAZE_KEYS
#define MAZE_GOALS (MAZE_KEYS + 1)
#define MAZE_NONE (-1)

#define MAZE_CELL FIXED(3)
#define MAZE_SEA FIXED(-3)
#define MAZE_STRIPS 32
#define MAZE_RECT_WORDS (MAZE_MAX_RECTS / 32)
#define MAZE_DOCK_TICKS 70 /* a platform rests this long at each end */
#define MAZE_GATE_TICKS 60
#define MAZE_CRUSHER_TICKS 180
#define MAZE_CRUSHER_SLAM 146 /* the tick of its round on which it lands */

enum maze_sky {
	SKY_MORNING,
	SKY_DESERT,
	SKY_JUNGLE,
	SKY_SUNSET,
	SKY_SNOW,
	SKY_VOLCANO,
	SKY_NIGHT,
	SKY_SPACE,
	SKY_COUNT,
};

enum maze_pattern {
	PATTERN_COLOUR,
	PATTERN_GRADIENT,
	PATTERN_TILES,
	PATTERN_COBBLES,
	PATTERN_BRICKS,
	PATTERN_GLYPHS,
	PATTERN_ROCK,
	PATTERN_PLANKS,
	PATTERN_PLATES,
	PATTERN_CIRCUIT,
	PATTERN_ICE,
	PATTERN_STRIPES,
	PATTERN_WATER,
	PATTERN_CLOUDS,
	PATTERN_LAVA,
	PATTERN_FRIEZE,
	PATTERN_DRIFTS,
	PATTERN_TARGET,
	PATTERN_GATE,
	PATTERN_FURNACE,
	PATTERN_SWIRL,
	PATTERN_COUNT,
};

/* A level chooses the looks up to LOOK_SEA; its own rectangles add more after the last. */
enum maze_look_role {
	LOOK_FLOOR,
	LOOK_WALL,
	LOOK_CLIFF,
	LOOK_TRIM,
	LOOK_BRIDGE,
	LOOK_SEA,
	LOOK_PLATFORM,
	LOOK_WARNING,
	LOOK_HOT,
	LOOK_ICE,
	LOOK_SPRING,
	LOOK_CRUSHER,
	LOOK_GATE,
	LOOK_ROLES = LOOK_GATE + MAZE_KEYS,
};

enum maze_surface {
	SURFACE_PLAIN,
	SURFACE_HOT,
	SURFACE_ICE,
	SURFACE_SPRING,
	SURFACE_SHADOW, /* drawn, but not solid */
};

enum maze_movement {
	MOVES_NEVER,
	MOVES_TO_AND_FRO,
	MOVES_CRUSHING,
	MOVES_WITH_KEY, /* its phase is the key */
};

/* Both of these are the characters of the map. */
enum maze_ground {
	GROUND_NONE = 0,
	GROUND_FLOOR = '0',
	GROUND_WALL = '#',
	GROUND_TOWER = 'T',
	GROUND_RAMP_ACROSS = '>',
	GROUND_RAMP_ALONG = '^',
};

enum maze_thing {
	THING_NONE = 0,
	THING_START = 'S',
	THING_PORTAL = 'P',
	THING_COIN = 'o',
	THING_CLOCK = '$',
	THING_KEY = 'a',
	THING_GATE = 'A',
	THING_HOT = '!',
	THING_ICE = '~',
	THING_SPRING = '*',
	THING_BRIDGE = '=',
	THING_FERRY_ACROSS = '-',
	THING_FERRY_ALONG = '|',
	THING_LIFT = 'L',
	THING_CRUSHER = 'x',
	THING_ARCH = 'n',
	THING_TREE = 't',
	THING_TORCH = 'i',
	THING_BEAM = '_', /* a ramp that is barely wide enough to stand on */
};

enum maze_step {
	STEP_WALK,
	STEP_CLIMB, /* up a ledge */
	STEP_LEAP,  /* over a cell */
};

enum maze_axis {
	AXIS_WIDTH,
	AXIS_NORMAL,
	AXIS_HEIGHT,
	AXIS_COUNT,
};

PLAIN_DATA_BEGIN
struct maze_look {
	uint8_t pattern, main, accent; /* the last two are ramps */
};

struct maze_rect {
	struct maze_vector centre;
	struct maze_vector axes[AXIS_COUNT]; /* its own frame, from its three angles */
	int32_t half[AXIS_COUNT];
	struct maze_vector travel;
	uint16_t period, phase; /* ticks */
	uint8_t look, side_look, surface, movement;
	/* Metres at the foot of the west, east, north and south sides that other blocks hide. */
	uint8_t buried[4];
};

struct maze_item {
	struct maze_vector position;
	int32_t thing;
};

struct maze_cell {
	uint8_t ground, thing;
	int16_t mover;             /* the rectangle that moves in it, or MAZE_NONE */
	int16_t heights[2];        /* centimetres: of a ramp's two ends or a lift's two stops */
	int16_t next[MAZE_GOALS];  /* the next cell on the safe way, or MAZE_NONE */
	int16_t quick[MAZE_GOALS]; /* the same on the way that takes the beams */
};

struct maze_level {
	char name_start[20];
	int32_t sky, seconds;
	int32_t gold_seconds;
	int32_t start, goals[MAZE_GOALS]; /* cells; MAZE_NONE for a key that it lacks */
	int32_t portal_heading;
	int32_t rect_count, item_count, look_count, coin_count;
	struct maze_look looks[MAZE_MAX_LOOKS];
	struct maze_rect rects[MAZE_MAX_RECTS];
	struct maze_item items[MAZE_MAX_ITEMS];
	struct maze_cell cells[MAZE_CELLS];
	/* A bit for each rectangle that comes near each north-south and each east-west strip. */
	uint32_t near_x[MAZE_STRIPS][MAZE_RECT_WORDS], near_z[MAZE_STRIPS][MAZE_RECT_WORDS];
	char name[LEVEL_NAME_SIZE];
};
PLAIN_DATA_END

extern const struct level_format maze_level_format;

/* The cell so many columns east and rows south of `cell`; MAZE_NONE off the map. */
int32_t maze_cell_beside(int32_t cell, int32_t columns, int32_t rows);
int32_t maze_cell_under(struct maze_vector position);
/* An empty cell for MAZE_NONE. */
const struct maze_cell *maze_cell(const struct maze_level *level, int32_t cell);
/* The middle of its top. */
struct maze_vector maze_cell_centre(const struct maze_level *level, int32_t cell);
bool maze_cell_is_ramp(const struct maze_cell *cell);
bool maze_cell_is_platform(const struct maze_cell *cell);
/* What it takes to get from a cell to the next on its way. */
enum maze_step maze_step_between(const struct maze_level *level, int32_t from, int32_t to);
/* Whether the post of a gate, arch or portal in `cell` stands in the way of someone going through.
 */
bool maze_post_blocks(struct maze_level *level, int32_t cell, bool east_west);
/* Which key `thing` is or needs, counting from `first`, THING_KEY or THING_GATE; or MAZE_NONE. */
int32_t maze_key_of(int32_t thing, enum maze_thing first);
enum ramp maze_key_ramp(int32_t key);

/* The steps of parsing. Each returns false after level_fail(). */
bool maze_read_map(struct level_reader *reader, struct maze_level *level);
bool maze_add_rect(struct level_reader *reader, struct maze_level *level,
		   const struct maze_rect *rect);
bool maze_build_ground(struct level_reader *reader, struct maze_level *level);
bool maze_build_things(struct level_reader *reader, struct maze_level *level);
bool maze_find_ways(struct level_reader *reader, struct maze_level *level);
