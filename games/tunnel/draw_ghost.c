/* The day's leader: a fox of pale light, who stands on his own lane of the tunnel. */
#include "games/tunnel/art.h"

#define NEAREST 3.0f /* rows from the camera */
#define OPACITY 185
#define BODY_HEIGHT (FOX_FEET - FOX_SIDE / 2.0f)

static float
rows_from_camera(const struct tunnel_view *view, const struct tunnel_state *ghost)
{
	return (float)ghost->runner.z / FIXED_ONE - view->z;
}

int32_t
tunnel_ghost_row(const struct tunnel_view *view, const struct tunnel_state *ghost)
{
	if (!ghost || !core_playing(&ghost->core, 0) || ghost->runner.phase == RUNNER_FALLING ||
	    ghost->core.level != view->state->core.level || rows_from_camera(view, ghost) < NEAREST)
		return INT32_MIN;
	return fixed_floor(ghost->runner.z) - 1;
}

/* Turned as it is drawn, since a picture for each pose at each angle would fill the cache. */
static void
blend_turned(const struct canvas *canvas, const struct canvas *fox, struct point at, int32_t side,
	     int32_t angle)
{
	const struct rect seen = rect_intersection(
		canvas->bounds, RECT(at.x - side / 2, at.y - side / 2, side, side));
	const int32_t cosine = fixed_cos(angle) * FOX_SIDE / side,
		      sine = fixed_sin(angle) * FOX_SIDE / side;
	const uint32_t tint = palette_shade(RAMP_TEAL, 4);

	for (int32_t y = seen.y; y < seen.y + seen.height; y++) {
		int32_t u = FIXED(FOX_SIDE / 2) + (seen.x - at.x) * cosine - (y - at.y) * sine;
		int32_t v = FIXED(FOX_SIDE / 2) + (seen.x - at.x) * sine + (y - at.y) * cosine;
		uint32_t *pixels = canvas_at(canvas, seen.x, y);

		for (int32_t x = 0; x < seen.width; x++, u += cosine, v += sine) {
			if ((uint32_t)(u | v) >= FIXED(FOX_SIDE))
				continue;

			const uint32_t colour = *canvas_at(fox, fixed_floor(u), fixed_floor(v));

			if (colour != COLOUR_CLEAR)
				pixels[x] = colour_mix(
					pixels[x], colour_mix(colour, tint, OPAQUE / 2), OPACITY);
		}
	}
}

void
tunnel_draw_ghost(const struct canvas *canvas, const struct tunnel_view *view,
		  const struct tunnel_state *ghost)
{
	const int32_t angle = tunnel_offset(ghost->runner.x, view->state->runner.x) / TUNNEL_LANES;
	const float z = rows_from_camera(view, ghost);
	const float reach =
		(TUNNEL_RADIUS - BODY_HEIGHT - (float)tunnel_runner_height(&ghost->runner)) /
		FIXED_ONE;
	const struct tunnel_spot offset = { reach * (float)fixed_sin(angle),
					    reach * (float)fixed_cos(angle) };
	const struct tunnel_spot at = tunnel_view_project(view, tunnel_view_point(view, offset, z));

	blend_turned(canvas, tunnel_fox(tunnel_runner_pose(ghost), 0),
		     (struct point){ (int32_t)at.x, (int32_t)at.y },
		     (int32_t)(FOX_SIDE * view->distance / z), angle);
}
