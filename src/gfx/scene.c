#include "gfx/scene_private.h"
#include "gfx/texels.h"
#include "gfx/texture.h"

#include <math.h>

#define MAX_CORNERS                                                                                \
	(4 + 2 * SCENE_PLANES) /* with rounding, each clipping plane can add two corners */
#define EDGE_ON 0.001f         /* a plane this near the eye covers no pixel */
#define LAYER_BIAS 0.002f
/* Faces grow by this much of their distance, so that rounding leaves no crack where they meet. */
#define OVERLAP 0.00003f

static struct scene the_scene;

static struct vec3
cross(struct vec3 a, struct vec3 b)
{
	return (struct vec3){ a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x };
}

static float
length_of(struct vec3 vector)
{
	return sqrtf(vec3_dot(vector, vector));
}

static struct vec3
view_direction(const struct scene *scene, struct vec3 direction)
{
	return (struct vec3){ vec3_dot(direction, scene->right), vec3_dot(direction, scene->down),
			      vec3_dot(direction, scene->forward) };
}

static struct vec3
view_point(const struct scene *scene, struct vec3 point)
{
	return view_direction(scene, vec3_step(point, scene->camera.eye, -1));
}

static struct clip_plane
side_plane(float x, float y, float z)
{
	const struct vec3 normal = { x, y, z };

	return (struct clip_plane){ vec3_scaled(normal, 1 / length_of(normal)), 0 };
}

static void
aim(struct scene *scene)
{
	const struct scene_camera *camera = &scene->camera;
	const float east = cosf(camera->heading), south = sinf(camera->heading);
	const float level = cosf(camera->pitch), up = sinf(camera->pitch);

	scene->right = (struct vec3){ -south, 0, east };
	scene->forward = (struct vec3){ east * level, up, south * level };
	scene->down = (struct vec3){ east * up, -level, south * up };
	scene->planes[0] = (struct clip_plane){ { 0, 0, 1 }, -SCENE_NEAR };
	scene->planes[1] = side_plane(camera->focal, 0, scene->centre_x);
	scene->planes[2] = side_plane(-camera->focal, 0, scene->centre_x);
	scene->planes[3] = side_plane(0, camera->focal, scene->centre_y);
	scene->planes[4] = side_plane(0, -camera->focal, scene->centre_y);
	scene->planes[5] = (struct clip_plane){ { 0, 0, -1 }, camera->far };
}

/* An S-curve: near things stay clear, and far ones are gone before they are cut off. */
static void
lay_fog(struct scene *scene)
{
	for (int32_t i = 0; i < SCENE_FOG_STEPS; i++) {
		const float depth = (float)i / (SCENE_FOG_STEPS - 1);

		scene->fog_rows[i] =
			(uint8_t)(depth * depth * (3 - 2 * depth) * (TEXTURE_FOG_ROWS - 0.5f));
	}
}

struct scene *
scene_begin(const struct canvas *canvas, const struct scene_camera *camera)
{
	struct scene *scene = &the_scene;
	const struct canvas moved = canvas_moved(canvas, canvas->bounds.x, canvas->bounds.y);

	scene->canvas = canvas_clipped(&moved, RECT(0, 0, CANVAS_MAX_SIDE, CANVAS_MAX_SIDE));
	scene->bounds = canvas->bounds;
	scene->camera = *camera;
	scene->centre_x = (float)scene->canvas.bounds.width / 2;
	scene->centre_y = (float)scene->canvas.bounds.height / 2;
	scene->face_count = 0;
	memset(scene->cover, 0, sizeof(scene->cover));
	aim(scene);
	lay_fog(scene);
	memset(scene->depths, 0,
	       sizeof(float) * scene->canvas.bounds.width * scene->canvas.bounds.height);
	return scene;
}

static float
inside_by(const struct clip_plane *plane, struct vec3 point)
{
	return vec3_dot(plane->normal, point) + plane->offset;
}

bool
scene_may_see(const struct scene *scene, struct vec3 centre, float radius)
{
	const struct vec3 point = view_point(scene, centre);

	for (int32_t i = 0; i < SCENE_PLANES; i++)
		if (inside_by(&scene->planes[i], point) < -radius)
			return false;
	return true;
}

bool
scene_project(const struct scene *scene, struct vec3 point, struct scene_spot *spot)
{
	const struct vec3 seen = view_point(scene, point);

	if (seen.z < SCENE_NEAR)
		return false;
	spot->depth = seen.z;
	spot->scale = scene->camera.focal / seen.z;
	spot->x = (float)scene->bounds.x + scene->centre_x + seen.x * spot->scale;
	spot->y = (float)scene->bounds.y + scene->centre_y + seen.y * spot->scale;
	return true;
}

static int32_t
clip(const struct clip_plane *plane, struct vec3 corners[MAX_CORNERS], int32_t count)
{
	struct vec3 kept[MAX_CORNERS], last = corners[count - 1];
	float last_inside = inside_by(plane, last);
	int32_t kept_count = 0;

	for (int32_t i = 0; i < count && kept_count + 2 <= MAX_CORNERS; i++) {
		const float inside = inside_by(plane, corners[i]);

		if ((inside < 0) != (last_inside < 0))
			kept[kept_count++] = vec3_step(last, vec3_step(corners[i], last, -1),
						       last_inside / (last_inside - inside));
		if (inside >= 0)
			kept[kept_count++] = corners[i];
		last = corners[i];
		last_inside = inside;
	}
	memcpy(corners, kept, sizeof(kept[0]) * kept_count);
	return kept_count;
}

/* Gives the corners of the part that is in view, and their count. */
static int32_t
clip_to_view(const struct scene *scene, const struct scene_face *seen,
	     struct vec3 corners[MAX_CORNERS])
{
	int32_t count = 4;

	for (int32_t i = 0; i < count; i++)
		corners[i] = vec3_step(vec3_step(seen->centre, seen->across, i < 2 ? -1 : 1),
				       seen->down, i == 1 || i == 2 ? 1 : -1);
	for (int32_t i = 0; i < SCENE_PLANES && count >= 3; i++) {
		const struct clip_plane *plane = &scene->planes[i];
		const float inside = inside_by(plane, seen->centre);
		const float reach = fabsf(vec3_dot(plane->normal, seen->across)) +
				    fabsf(vec3_dot(plane->normal, seen->down));

		if (inside < -reach)
			return 0;
		if (inside < reach)
			count = clip(plane, corners, count);
	}
	return count;
}

static float
clamped(float value, float high)
{
	return value > 0 ? (value < high ? value : high) : 0;
}

static void
project_corners(const struct scene *scene, struct vec3 *corners, int32_t count)
{
	for (int32_t i = 0; i < count; i++) {
		const float scale = scene->camera.focal / corners[i].z;

		corners[i].x = clamped(scene->centre_x + corners[i].x * scale, 2 * scene->centre_x);
		corners[i].y = clamped(scene->centre_y + corners[i].y * scale, 2 * scene->centre_y);
	}
}

/* The dot product of `vector` with the ray through each pixel's centre. */
static struct slope
slope_of(const struct scene *scene, struct vec3 vector)
{
	const float per_x = vector.x / scene->camera.focal, per_y = vector.y / scene->camera.focal;

	return (struct slope){ vector.z + per_x * (0.5f - scene->centre_x) +
				       per_y * (0.5f - scene->centre_y),
			       per_x, per_y };
}

/* Works out how depth and texels run across the screen. False for a face seen edge on. */
static bool
place(const struct scene *scene, const struct scene_face *seen, struct placed_face *placed)
{
	const struct vec3 normal = cross(seen->across, seen->down);
	const float volume = vec3_dot(normal, seen->centre);
	const float distance = fabsf(volume) / length_of(normal);

	if (!(distance > EDGE_ON))
		return false;
	const struct vec3 nearness = vec3_scaled(normal, 1 / volume);
	const float texels_per_pixel =
		fabsf(seen->u_reach) / (length_of(seen->across) * scene->camera.focal);

	const struct slope u =
		slope_of(scene, vec3_step(vec3_scaled(nearness, seen->u),
					  cross(seen->down, seen->centre), seen->u_reach / volume));
	const struct slope v = slope_of(scene, vec3_step(vec3_scaled(nearness, seen->v),
							 cross(seen->centre, seen->across),
							 seen->v_reach / volume));
	/* A pixel covers more texels with depth, and more again as the face turns away. */
	const float blur_per_depth = 2 * cbrtf(texels_per_pixel * texels_per_pixel / distance);

	placed->nearness = slope_of(scene, nearness);
	placed->start = (float_lanes){ u.start * TEXEL_ONE, v.start * TEXEL_ONE,
				       scene_fog_step(scene, 1), blur_per_depth };
	placed->per_x = (float_lanes){ u.per_x, v.per_x, 0, 0 } * TEXEL_ONE;
	placed->per_y = (float_lanes){ u.per_y, v.per_y, 0, 0 } * TEXEL_ONE;
	placed->texels = (const uint8_t *)canvas_at(seen->texture, 0, 0);
	placed->shades = canvas_at(seen->shades, 0, 0);
	return true;
}

static void
overlap_neighbours(struct scene_face *seen)
{
	const float width = length_of(seen->across), height = length_of(seen->down);
	const float growth = OVERLAP * (length_of(seen->centre) + width + height);

	seen->across = vec3_scaled(seen->across, 1 + growth / width);
	seen->down = vec3_scaled(seen->down, 1 + growth / height);
}

void
scene_add(struct scene *scene, const struct scene_face *face)
{
	struct scene_face seen = *face;
	struct vec3 corners[MAX_CORNERS];

	if (scene->face_count == SCENE_MAX_FACES)
		return;
	seen.centre = view_point(scene, face->centre);
	seen.across = view_direction(scene, face->across);
	seen.down = view_direction(scene, face->down);
	overlap_neighbours(&seen);

	struct placed_face *placed = &scene->faces[scene->face_count + 1];
	const int32_t count = clip_to_view(scene, &seen, corners);

	if (count < 3 || !place(scene, &seen, placed))
		return;
	const float bias = 1 + LAYER_BIAS * (float)face->layer;
	const struct slope nearness = { placed->nearness.start * bias,
					placed->nearness.per_x * bias,
					placed->nearness.per_y * bias };

	project_corners(scene, corners, count);
	scene_fill_depth(scene, corners, count, nearness, (uint32_t)++scene->face_count);
}
