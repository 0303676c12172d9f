/* Maze's pictures: each sky's mood, the textures, and the sprites that stand in the world. */
#pragma once

#include "games/maze/level.h"
#include "gfx/picture.h"
#include "gfx/sprite.h"

#define MAZE_FULL_LIGHT 7
#define MAZE_SPIN_FRAMES 12
#define MAZE_GLOW_FRAMES 8
#define MAZE_WRAITH_FRAMES 4 /* and one more, in which it hides its face */
#define MAZE_GEM_FRAMES 4

enum maze_skyline {
	SKYLINE_HILLS,
	SKYLINE_MESAS,
	SKYLINE_PEAKS,
	SKYLINE_SPIRES,
};

enum maze_tree {
	TREE_OAK,
	TREE_PALM,
	TREE_PINE,
	TREE_CRYSTAL,
};

enum maze_glow {
	GLOW_NONE,
	GLOW_ACCENT,  /* the accent ignores the light */
	GLOW_FLOWING, /* all of it does, and its tones move */
};

struct maze_mood {
	uint32_t zenith, sky, fog; /* from overhead down to the horizon */
	uint32_t land, cloud, sun;
	uint32_t light, shade; /* what lit and unlit faces are tinted by */
	enum maze_skyline skyline;
	enum maze_tree tree;
	enum ramp tree_ramp;
	int32_t far; /* metres */
	int32_t sun_radius;
	bool stars;
};

extern const struct maze_mood maze_moods[SKY_COUNT];
extern const struct picture maze_panorama; /* for each sky */

void maze_draw_sky(const struct canvas *canvas, enum maze_sky sky, int32_t horizon,
		   int32_t heading);

const struct canvas *maze_texture(enum maze_pattern pattern);
/* How many metres one repeat covers; 0 if it is stretched over its face. */
float maze_pattern_span(enum maze_pattern pattern);
enum maze_glow maze_pattern_glow(enum maze_pattern pattern);
/* `light` runs to MAZE_FULL_LIGHT; a pattern that glows takes it as its frame instead. */
const struct canvas *maze_shades(struct maze_look look, enum maze_sky sky, int32_t light);

/* Their variants are: a frame of the spin, a ramp, a ramp, a frame, a frame and a sky. */
extern const struct picture maze_coin, maze_key, maze_clock, maze_flame, maze_flag, maze_tree;
/* The variants of the first three are frames, and that of the last a medal. */
extern const struct picture maze_wraith, maze_runner, maze_gem, maze_medal;
extern const struct sprite maze_wraith_icon, maze_medal_icon;
enum ramp maze_medal_ramp(int32_t medal);
