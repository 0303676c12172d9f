/*
 * Draws rectangles and sprites in perspective. x is east, y up and z south.
 *
 * Adding a face clips it to the view and writes only its depth and its number. scene_shade() then
 * textures each pixel once, however many faces lay over it, and leaves the rest of the canvas as
 * it was, for the sky. Sprites come last. There is one scene at a time, in static memory.
 */
#pragma once

#include "gfx/canvas.h"

#define SCENE_MAX_FACES 2047 /* in view; any more are left out */
#define SCENE_NEAR 0.05f

struct scene;

struct vec3 {
	float x, y, z;
};

struct scene_camera {
	struct vec3 eye;
	float heading; /* radians: 0 is east, and it grows to the right */
	float pitch;   /* radians, upwards */
	float focal;   /* the pixels that one unit covers at a distance of one */
	float far;     /* where the fog is complete and drawing stops */
	uint32_t fog;
};

/* Seen from both sides. */
struct scene_face {
	struct vec3 centre;
	struct vec3 across, down; /* from the centre to the middles of two edges */
	float u, v;               /* the texel at the centre */
	float u_reach, v_reach;   /* texels from there to those edges */
	int32_t layer;            /* of faces at almost the same depth, the highest layer shows */
	const struct canvas *texture, *shades; /* see texture.h */
};

struct scene_spot {
	float x, y;  /* on the canvas */
	float depth; /* along the view */
	float scale; /* pixels to a unit */
};

static inline struct vec3
vec3_step(struct vec3 from, struct vec3 direction, float amount)
{
	return (struct vec3){ from.x + direction.x * amount, from.y + direction.y * amount,
			      from.z + direction.z * amount };
}
static inline struct vec3
vec3_scaled(struct vec3 vector, float scale)
{
	return (struct vec3){ vector.x * scale, vector.y * scale, vector.z * scale };
}
static inline float
vec3_dot(struct vec3 a, struct vec3 b)
{
	return a.x * b.x + a.y * b.y + a.z * b.z;
}

/* The view is centred on the canvas's bounds. */
struct scene *scene_begin(const struct canvas *canvas, const struct scene_camera *camera);
/* False only if nothing within `radius` of `centre` can be in view. */
bool scene_may_see(const struct scene *scene, struct vec3 centre, float radius);
void scene_add(struct scene *scene, const struct scene_face *face);
/* Makes later faces cheap where those so far hide them. Call it after adding the nearest. */
void scene_note_cover(struct scene *scene);
void scene_shade(struct scene *scene);

/* False for a point behind the near plane. */
bool scene_project(const struct scene *scene, struct vec3 point, struct scene_spot *spot);
/* Stamps a picture `height` units high, facing the eye, fogged and hidden by what is nearer. */
void scene_sprite(struct scene *scene, const struct canvas *picture, struct vec3 centre,
		  float height);
/* The same, see-through. It hides nothing that is stamped after it. */
void scene_sprite_faint(struct scene *scene, const struct canvas *picture, struct vec3 centre,
			float height, int32_t opacity);
