/* What the parts of Maze's drawing share for one frame. */
#pragma once

#include "games/maze/art.h"
#include "games/maze/maze.h"
#include "gfx/scene.h"

#define MAZE_RADIANS (6.2831853f / ANGLE_TURN)

struct maze_view {
	const struct canvas *canvas;
	const struct game_setup *setup;
	const struct maze_level *level;
	const struct maze_state *state;
	const struct maze_state *ghost; /* or nullptr */
	struct scene_camera camera;
	struct scene *scene;
};

static inline float
maze_metres(int32_t fixed)
{
	return (float)fixed / FIXED_ONE;
}

static inline struct vec3
maze_vec3(struct maze_vector vector)
{
	return (struct vec3){ maze_metres(vector.x), maze_metres(vector.y), maze_metres(vector.z) };
}

/* Adds the rectangles, the portal and the sea to the scene. */
void maze_draw_world(const struct maze_view *view);
/* The pointer, the mark over the goal, the keys, the medal in reach and the wraith's warning. */
void maze_draw_guides(const struct maze_view *view);
/* The level's time and medal, between levels. */
void maze_draw_result(const struct maze_view *view);
/* The credit's medals, in the ending. */
void maze_draw_medals(const struct maze_view *view);
