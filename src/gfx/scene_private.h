/* What the passes of the 3D renderer share. */
#pragma once

#include "gfx/lanes.h"
#include "gfx/scene.h"

#include <string.h>

#define SCENE_PLANES 6
#define SCENE_TILE 16
#define SCENE_TILES (CANVAS_MAX_SIDE / SCENE_TILE)
#define SCENE_OVERHANG 16 /* pixels that are taken at once, and so may lie past the last */
#define SCENE_FOG_STEPS 256
#define SCENE_FACE_MASK ((uint32_t)SCENE_MAX_FACES)

typedef uint32_t bit_lanes __attribute__((vector_size(4 * sizeof(uint32_t))));

/* A value that changes evenly across the screen. */
struct slope {
	float start, per_x, per_y;
};

/* Nearness is one over the depth; it and the texel times it are even on screen. */
struct placed_face {
	struct slope nearness;
	/* Divided by the nearness, the lanes are u, v, the step of fog and the step of blur. */
	float_lanes start, per_x, per_y;
	const uint8_t *texels;
	const uint32_t *shades;
};

struct clip_plane {
	struct vec3 normal;
	float offset;
};

struct scene {
	struct canvas canvas; /* with its bounds starting at (0, 0) */
	struct rect bounds;   /* as given */
	struct scene_camera camera;
	struct vec3 right, down, forward;
	float centre_x, centre_y;
	struct clip_plane planes[SCENE_PLANES];
	uint8_t fog_rows[SCENE_FOG_STEPS];
	int32_t face_count;
	struct placed_face faces[SCENE_MAX_FACES + 1]; /* from 1 */
	/* For each square of pixels, a nearness that all of them are known to have reached. */
	float cover[SCENE_TILES][SCENE_TILES];
	int32_t row_ends[2][CANVAS_MAX_SIDE];
	/*
	 * Each pixel's nearness, with its face's number in the lowest bits, so that keeping the
	 * greater of two floats is the whole depth test. Zero where there is no face.
	 */
	float depths[CANVAS_MAX_SIDE * CANVAS_MAX_SIDE + SCENE_OVERHANG];
};

static inline float
slope_at(struct slope slope, float x, float y)
{
	return slope.start + slope.per_y * y + slope.per_x * x;
}

static inline float *
scene_depth_row(struct scene *scene, int32_t y)
{
	return scene->depths + (ptrdiff_t)y * scene->canvas.bounds.width;
}

/* `depth` must not pass the far distance. */
static inline float
scene_fog_step(const struct scene *scene, float depth)
{
	return depth * (SCENE_FOG_STEPS - 0.5f) / scene->camera.far;
}

/* The first pixel whose centre is past `edge`, which must be above -1. */
static inline int32_t
scene_pixel_after(float edge)
{
	return (int32_t)(edge + 1.5f) - 1;
}

/* Writes a convex polygon, whose x and y lie on the canvas, into the depth buffer. */
void scene_fill_depth(struct scene *scene, const struct vec3 *corners, int32_t count,
		      struct slope nearness, uint32_t face);
