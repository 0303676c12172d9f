#include "games/maze/view.h"
#include "gfx/texture.h"

#include <math.h>

#define TRIM_HEIGHT 0.4f
#define SHADOW_LIGHT 2
#define PORTAL_HALF 1.5f

enum layer {
	LAYER_SIDE,
	LAYER_TOP, /* hides the edges of the sides that meet in a seam beneath it */
	LAYER_SHADOW = 3,
};

static const int32_t ring_radii[] = { FIXED(3), FIXED(10) };
static const struct vec3 sun = { -0.50f, 0.80f, 0.33f };

/* A face before it has a texture. `anchor` is the centre in the space that the texture is fixed to.
 */
struct panel {
	struct vec3 centre, across, down, anchor;
	float half_width, half_height;
	int32_t light, layer;
};

static void
add_panel(const struct maze_view *view, const struct panel *panel, struct maze_look look)
{
	const float span = maze_pattern_span(look.pattern);
	const float stretched = TEXTURE_SIDE / 2.0f - 0.25f;
	struct scene_face face = {
		panel->centre,
		vec3_scaled(panel->across, panel->half_width),
		vec3_scaled(panel->down, panel->half_height),
		TEXTURE_SIDE / 2.0f,
		TEXTURE_SIDE / 2.0f,
		stretched,
		stretched,
		panel->layer,
		maze_texture(look.pattern),
		maze_shades(look, view->level->sky, panel->light),
	};

	if (span > 0) {
		const float density = TEXTURE_SIDE / span;

		face.u = vec3_dot(panel->anchor, panel->across) * density;
		face.v = vec3_dot(panel->anchor, panel->down) * density;
		face.u_reach = panel->half_width * density;
		face.v_reach = panel->half_height * density;
	}
	scene_add(view->scene, &face);
}

/* The part from `top` to `bottom`, measured down from the panel's top edge. */
static struct panel
band_of(struct panel panel, float top, float bottom)
{
	const float shift = (top + bottom) / 2 - panel.half_height;

	panel.centre = vec3_step(panel.centre, panel.down, shift);
	panel.anchor = vec3_step(panel.anchor, panel.down, shift);
	panel.half_height = (bottom - top) / 2;
	return panel;
}

/* Walls and cliffs get a band along the top, so that their edges read from afar. */
static void
add_side(const struct maze_view *view, const struct panel *side, int32_t look, float buried)
{
	const struct maze_look *looks = view->level->looks;
	const float height = 2 * side->half_height - buried;
	const bool trimmed = (look == LOOK_WALL || look == LOOK_CLIFF) && side->half_width > 1;

	if (height <= 0)
		return;
	if (!trimmed && look != LOOK_TRIM) {
		add_panel(view, side, looks[look]);
		return;
	}
	struct panel trim = band_of(*side, 0, trimmed ? TRIM_HEIGHT : height);
	const struct panel rest = band_of(*side, TRIM_HEIGHT, height);

	trim.anchor = vec3_step(trim.anchor, trim.down,
				trim.half_height - vec3_dot(trim.anchor, trim.down));
	add_panel(view, &trim, looks[LOOK_TRIM]);
	if (trimmed)
		add_panel(view, &rest, looks[look]);
}

static int32_t
light_on(struct vec3 normal)
{
	return int_clamp((int32_t)(3.9f + 4.4f * vec3_dot(normal, sun)), 0, MAZE_FULL_LIGHT);
}

/* Of the two faces at the ends of an axis, the one that is turned to the eye, if either is. */
static void
add_face(const struct maze_view *view, const struct maze_rect *rect, struct vec3 centre,
	 enum maze_axis axis)
{
	const enum maze_axis across = axis == AXIS_WIDTH ? AXIS_HEIGHT : AXIS_WIDTH;
	const enum maze_axis down = axis == AXIS_NORMAL ? AXIS_HEIGHT : AXIS_NORMAL;
	const float half = maze_metres(rect->half[axis]);
	const float eye =
		vec3_dot(vec3_step(view->camera.eye, centre, -1), maze_vec3(rect->axes[axis]));

	if (fabsf(eye) <= half || rect->half[down] == 0)
		return;
	const struct vec3 normal = vec3_scaled(maze_vec3(rect->axes[axis]), eye < 0 ? -1 : 1);
	const bool shadow = rect->surface == SURFACE_SHADOW;
	const struct panel panel = {
		vec3_step(centre, normal, half),
		maze_vec3(rect->axes[across]),
		vec3_scaled(maze_vec3(rect->axes[down]), axis == AXIS_NORMAL ? 1 : -1),
		vec3_step(maze_vec3(rect->centre), normal, half),
		maze_metres(rect->half[across]),
		maze_metres(rect->half[down]),
		shadow ? SHADOW_LIGHT : light_on(normal),
		shadow                ? LAYER_SHADOW
		: axis == AXIS_NORMAL ? LAYER_TOP
				      : LAYER_SIDE,
	};

	if (axis == AXIS_NORMAL)
		add_panel(view, &panel, view->level->looks[rect->look]);
	else
		add_side(view, &panel, rect->side_look,
			 rect->buried[(axis == AXIS_HEIGHT ? 2 : 0) + (eye > 0)]);
}

/* Rectangles are drawn in rings, from the eye outwards, so that each ring hides some of the next.
 */
static int32_t
ring_of(const struct maze_view *view, const struct maze_rect *rect)
{
	const struct maze_vector centre = maze_rect_centre(rect, view->state->moment);
	const struct vec3 half = maze_vec3(VECTOR(rect->half[0], rect->half[1], rect->half[2]));
	int32_t ring = 0;

	if (!scene_may_see(view->scene, maze_vec3(centre), sqrtf(vec3_dot(half, half))))
		return MAZE_NONE;
	const struct maze_vector gap =
		maze_rect_gap(rect, centre, view->state->player.body.position);

	while (ring < COUNT_OF(ring_radii) && !maze_within(gap, ring_radii[ring]))
		ring++;
	return ring;
}

static void
add_rect(const struct maze_view *view, const struct maze_rect *rect)
{
	const struct vec3 centre = maze_vec3(maze_rect_centre(rect, view->state->moment));

	for (int32_t axis = 0; axis < AXIS_COUNT; axis++)
		add_face(view, rect, centre, (enum maze_axis)axis);
}

static void
add_sea(const struct maze_view *view)
{
	const struct maze_look look = view->level->looks[LOOK_SEA];
	const struct vec3 centre = { view->camera.eye.x, maze_metres(MAZE_SEA),
				     view->camera.eye.z };
	const uint32_t ticks = view->state->core.ticks;
	const struct vec3 drift = { (float)(ticks % 4800) / 100, 0,
				    maze_metres(fixed_wave(ticks, 300, FIXED_ONE / 3)) };
	const struct panel sea = { centre,
				   { 1, 0, 0 },
				   { 0, 0, 1 },
				   vec3_step(centre, drift, 1),
				   2 * view->camera.far,
				   2 * view->camera.far,
				   MAZE_FULL_LIGHT,
				   LAYER_SIDE };

	add_panel(view, &sea, look);
}

static void
add_portal(const struct maze_view *view)
{
	const bool open = maze_goal(view->level, view->state) == MAZE_PORTAL_GOAL;
	const float heading = (float)view->level->portal_heading * MAZE_RADIANS;
	const struct vec3 floor =
		maze_vec3(maze_cell_centre(view->level, view->level->goals[MAZE_PORTAL_GOAL]));
	const struct panel portal = {
		.centre = { floor.x, floor.y + PORTAL_HALF, floor.z },
		.across = { -sinf(heading), 0, cosf(heading) },
		.down = { 0, -1, 0 },
		.half_width = PORTAL_HALF,
		.half_height = PORTAL_HALF,
		.light = (int32_t)(view->state->core.ticks / (open ? 4 : 16) % MAZE_GLOW_FRAMES),
	};

	add_panel(view, &portal,
		  (struct maze_look){ PATTERN_SWIRL, open ? RAMP_PURPLE : RAMP_STEEL,
				      open ? RAMP_TEAL : RAMP_STEEL });
}

void
maze_draw_world(const struct maze_view *view)
{
	const struct maze_level *level = view->level;
	int8_t rings[MAZE_MAX_RECTS];

	for (int32_t i = 0; i < level->rect_count; i++)
		rings[i] = (int8_t)ring_of(view, &level->rects[i]);
	add_portal(view);
	for (int32_t ring = 0; ring <= COUNT_OF(ring_radii); ring++) {
		if (ring > 0)
			scene_note_cover(view->scene);
		for (int32_t i = 0; i < level->rect_count; i++)
			if (rings[i] == ring)
				add_rect(view, &level->rects[i]);
	}
	add_sea(view);
}
