/* What stands inside a ring of tiles: the gates' hoops and the cells. */
#include <math.h>

#include "games/tunnel/art.h"

#define NEAREST 1.0f
#define CELL_SIZE 10.0f
#define CELL_LOW 16.0f
#define CELL_HIGH 46.0f
#define CELL_FACETS 4

static struct tunnel_spot
inside(const struct tunnel_view *view, struct tunnel_spot offset, float height, float z)
{
	const float scale = 1 - height / TUNNEL_RADIUS;

	return tunnel_view_project(
		view, tunnel_view_point(
			      view, (struct tunnel_spot){ offset.x * scale, offset.y * scale }, z));
}

static void
draw_band(const struct canvas *canvas, const struct tunnel_view *view, int32_t lane, float z,
	  struct tunnel_spot heights, uint32_t colour)
{
	const struct tunnel_spot left = view->edges[lane],
				 right = view->edges[tunnel_lane(lane + 1)];
	const struct tunnel_spot corners[4] = { inside(view, left, heights.x, z),
						inside(view, right, heights.x, z),
						inside(view, right, heights.y, z),
						inside(view, left, heights.y, z) };

	tunnel_fill_quad(canvas, corners,
			 colour_mix(colour, view->haze, tunnel_view_haze(view, z) * 3 / 4));
}

/* A hoop of lamps that chase round, low enough for the runner to step over. */
static void
draw_gate(const struct canvas *canvas, const struct tunnel_view *view, float z, enum ramp ramp)
{
	for (int32_t lane = 0; lane < TUNNEL_LANES; lane++) {
		const float chase = sinf(((float)lane / 4 + view->beats / 2) * TUNNEL_TAU);

		draw_band(canvas, view, lane, z, (struct tunnel_spot){ -3, 5 },
			  palette_shade(ramp, 1));
		draw_band(canvas, view, lane, z, (struct tunnel_spot){ -0.5f, 3 },
			  colour_mix(palette_shade(ramp, 3), COLOUR_WHITE,
				     (int32_t)(128 + 127 * chase)));
	}
}

/* A crystal's upper or lower facet between two angles, or with a wide span its outline. */
static void
draw_facet(const struct canvas *canvas, struct tunnel_spot at, struct tunnel_spot up, float from,
	   float to, const uint32_t colours[2])
{
	for (int32_t half = 0; half < 2; half++) {
		const float tip = half ? -1.0f : 1.0f;
		const struct tunnel_spot point = { at.x + up.x * tip, at.y + up.y * tip };
		const struct tunnel_spot corners[4] = { point,
							{ at.x - up.y * from, at.y + up.x * from },
							{ at.x - up.y * to, at.y + up.x * to },
							point };

		tunnel_fill_quad(canvas, corners, colours[half]);
	}
}

static void
draw_crystal(const struct canvas *canvas, struct tunnel_spot at, struct tunnel_spot up, float spin)
{
	const float size = hypotf(up.x, up.y), grown = (size + 2) / size;

	shape_glow(canvas, (int32_t)at.x, (int32_t)at.y, (int32_t)(size * 1.7f) + 1,
		   palette_shade(RAMP_YELLOW, 3), 150);
	draw_facet(
		canvas, at, (struct tunnel_spot){ up.x * grown, up.y * grown }, -0.66f, 0.66f,
		(const uint32_t[]){ palette_shade(RAMP_ORANGE, 0), palette_shade(RAMP_ORANGE, 0) });
	for (int32_t i = 0; i < CELL_FACETS; i++) {
		const float angle = (spin - floorf(spin) + (float)i - 2.5f) * TUNNEL_TAU / 6;
		const float from = 0.66f * sinf(angle), to = 0.66f * sinf(angle + TUNNEL_TAU / 6);
		const int32_t shade = from + to < -0.5f ? 5 : from + to < 0.5f ? 3 : 2;

		if (from < to)
			draw_facet(canvas, at, up, from, to,
				   (const uint32_t[]){ palette_shade(RAMP_YELLOW, shade),
						       palette_shade(RAMP_ORANGE, shade - 1) });
	}
}

static void
draw_cell(const struct canvas *canvas, const struct tunnel_view *view, int32_t lane, float z,
	  bool aloft)
{
	const struct tunnel_spot left = view->edges[lane],
				 right = view->edges[tunnel_lane(lane + 1)];
	const struct tunnel_spot middle = { (left.x + right.x) / 2, (left.y + right.y) / 2 };
	const float height = (aloft ? CELL_HIGH : CELL_LOW) + 3 * tunnel_view_pulse(view, z);
	const struct tunnel_spot at = inside(view, middle, height, z);
	/* A cell that was missed shrinks away rather than fill the screen. */
	const float passed = z < view->distance ? z / view->distance : 1;
	const struct tunnel_spot tip =
		inside(view, middle, height + CELL_SIZE * passed * passed, z);

	draw_crystal(canvas, at, (struct tunnel_spot){ tip.x - at.x, tip.y - at.y },
		     view->beats * 2);
}

void
tunnel_draw_fittings(const struct canvas *canvas, const struct tunnel_view *view, int32_t number)
{
	const struct tunnel_course *course = &view->state->course;
	const struct tunnel_row *row = tunnel_row(course, number);
	const bool finish =
		number >= course->length - 2 * TUNNEL_SOLID_ROWS && number < course->length;
	const float z = (float)number - view->z;

	if (z < NEAREST)
		return;
	if (row->gate || (finish && (course->length - number) % 2 == 0))
		draw_gate(canvas, view, z, finish ? RAMP_YELLOW : RAMP_TEAL);
	for (int32_t lane = 0; row->cells >> lane && z < TUNNEL_FAR - 8; lane++) {
		if (row->cells >> lane & 1)
			draw_cell(canvas, view, lane, z + 0.5f, row->cells_aloft);
	}
}
