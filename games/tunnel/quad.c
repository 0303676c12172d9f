/* Fills four-sided shapes whose corners lie between pixels, flat or textured in perspective. */
#include "games/tunnel/art.h"
#include "gfx/texels.h"

#define SEGMENT 48 /* pixels between exact texture positions */

/* A row's pixels run between its two crossings, whichever is the lesser. */
struct outline {
	int32_t top, bottom;
	int32_t crossings[2][CANVAS_MAX_SIDE];
};

/* A segment's ends are the u and v of its start, then those of its end. */
typedef float_lanes ends;

struct linear {
	ends per_x, per_y, start;
};

/* Positions in the texture are u / w and v / w, and all three are linear on the screen. */
struct mapping {
	struct linear uv, w;
	ends limit;
};

/* The first pixel whose middle is past `position`. */
static int32_t
first_pixel(float position)
{
	return (int32_t)(position + 16384.5f) - 16384;
}

/* Edges are always walked downwards, so that two shapes which share one agree on it. */
static inline void
trace_edge(int32_t *crossings, struct tunnel_spot from, struct tunnel_spot to, int32_t top,
	   int32_t bottom)
{
	const float slope = (to.x - from.x) / (to.y - from.y > 0.25f ? to.y - from.y : 0.25f);
	const int32_t step = (int32_t)(slope * 4096);
	int32_t x = (int32_t)((from.x + 0.5f + slope * ((float)top + 0.5f - from.y)) * 4096);

	for (int32_t row = 0; row < bottom - top; row++, x += step)
		crossings[row] = x >> 12;
}

static void
trace(struct outline *outline, struct rect bounds, const struct tunnel_spot corners[4])
{
	const float left = (float)bounds.x, right = (float)(bounds.x + bounds.width);
	int32_t outside = 0, rows[4];

	for (int32_t i = 0; i < 4; i++) {
		outside += (corners[i].x > right) - (corners[i].x < left);
		rows[i] = int_clamp(first_pixel(corners[i].y), bounds.y, bounds.y + bounds.height);
	}
	outline->top = outline->bottom =
		int_min(int_min(rows[0], rows[1]), int_min(rows[2], rows[3]));
	if (int_abs(outside) == 4)
		return;
	outline->bottom = int_max(int_max(rows[0], rows[1]), int_max(rows[2], rows[3]));
	for (int32_t i = 0, last = 3; i < 4; last = i++) {
		if (rows[last] < rows[i])
			trace_edge(&outline->crossings[0][rows[last] - bounds.y], corners[last],
				   corners[i], rows[last], rows[i]);
		else if (rows[i] < rows[last])
			trace_edge(&outline->crossings[1][rows[i] - bounds.y], corners[i],
				   corners[last], rows[i], rows[last]);
	}
}

static inline struct rect
span(const struct outline *outline, struct rect bounds, int32_t y)
{
	const int32_t a = outline->crossings[0][y - bounds.y],
		      b = outline->crossings[1][y - bounds.y];
	const int32_t left = int_max(int_min(a, b), bounds.x);

	return RECT(left, y, int_min(int_max(a, b), bounds.x + bounds.width) - left, 1);
}

void
tunnel_fill_quad(const struct canvas *canvas, const struct tunnel_spot corners[4], uint32_t colour)
{
	const struct canvas to = *canvas;
	struct outline outline;

	trace(&outline, to.bounds, corners);
	for (int32_t y = outline.top; y < outline.bottom; y++) {
		const struct rect run = span(&outline, to.bounds, y);

		if (run.width <= 0)
			continue;

		/* Most runs are a pixel or two. */
		uint32_t *pixels = canvas_at(&to, run.x, y);

		pixels[0] = pixels[run.width - 1] = colour;
		for (int32_t x = 1; x < run.width - 1; x++)
			pixels[x] = colour;
	}
}

/* The plane through `a`, `b` and the camera, as a linear function of a pixel's x and y. */
static struct tunnel_vector
plane(const struct tunnel_view *view, struct tunnel_vector a, struct tunnel_vector b, float scale)
{
	const float x = (a.y * b.z - a.z * b.y) * scale, y = (a.z * b.x - a.x * b.z) * scale;

	return (struct tunnel_vector){ x, y,
				       (a.x * b.y - a.y * b.x) * scale * view->distance +
					       x * (0.5f - view->centre.x) +
					       y * (0.5f - view->centre.y) };
}

static struct linear
linear_of(struct tunnel_vector u, struct tunnel_vector v)
{
	return (struct linear){ { u.x, v.x, u.x, v.x },
				{ u.y, v.y, u.y, v.y },
				{ u.z, v.z, u.z, v.z } };
}

static inline int_lanes
place_segment(const struct mapping *map, int32_t from_x, int32_t to_x, float y)
{
	const ends x = __builtin_convertvector(((int_lanes){ from_x, from_x, to_x, to_x }), ends);
	const ends place = (map->uv.per_x * x + (map->uv.per_y * y + map->uv.start)) /
			   (map->w.per_x * x + (map->w.per_y * y + map->w.start));
	/* This also turns the not-a-number of a face seen edge on into 0. */
	const int_lanes low = (int_lanes)place & (place > 0), over = place > map->limit;

	return __builtin_convertvector((ends)((low & ~over) | ((int_lanes)map->limit & over)),
				       int_lanes);
}

static inline void
texture_segment(uint32_t *pixels, int32_t count, int_lanes place, const uint8_t *texels,
		const uint32_t *colours)
{
	const int_lanes reach = __builtin_shufflevector(place, place, 2, 3, 2, 3) - place;
	const int_lanes step = __builtin_convertvector(
		__builtin_convertvector(reach, ends) / (float)count, int_lanes);

	texel_paint(pixels, texel_walk_from(place, step, texels, colours), count);
}

void
tunnel_texture_quad(const struct canvas *canvas, const struct tunnel_view *view,
		    const struct tunnel_spot corners[4], const struct tunnel_face *face,
		    struct tunnel_texture texture, const uint32_t *colours)
{
	const struct canvas to = *canvas;
	const float width = (float)(texture.width * TEXEL_ONE),
		    height = (float)(texture.height * TEXEL_ONE);
	const struct tunnel_vector w = plane(view, face->across, face->along, 1);
	const struct mapping map = { linear_of(plane(view, face->along, face->corner, width),
					       plane(view, face->corner, face->across, height)),
				     linear_of(w, w), (ends){ width, height, width, height } - 1 };
	struct outline outline;

	trace(&outline, to.bounds, corners);
	for (int32_t y = outline.top; y < outline.bottom; y++) {
		const struct rect run = span(&outline, to.bounds, y);
		const int32_t end = run.x + run.width;

		for (int32_t x = run.x; x < end; x += SEGMENT) {
			const int32_t count = int_min(SEGMENT, end - x);

			texture_segment(canvas_at(&to, x, y), count,
					place_segment(&map, x, x + count, (float)y), texture.texels,
					colours);
		}
	}
}
