/* Fills four-sided shapes whose corners lie between pixels, flat or textured in perspective. */
#include "games/tunnel/art.h"

#define SEGMENT 48 /* pixels between exact texture positions */
#define TEXEL_ONE 1024

/* A row's pixels run between its two crossings, whichever is the lesser. */
struct outline {
	int32_t top, bottom;
	int32_t crossings[2][CANVAS_MAX_SIDE];
};

/* Positions in the texture are u / w and v / w, and all three are linear on the screen. */
struct mapping {
	struct tunnel_vector u, v, w;
	float u_end, v_end;
};

struct texel_place {
	int32_t u, v;
};

/* The first pixel whose middle is past `position`. */
static int32_t
first_pixel(float position)
{
	return (int32_t)(position + 16384.5f) - 16384;
}

/* Edges are always walked downwards, so that two shapes which share one agree on it. */
static void
trace_edge(struct outline *outline, struct rect bounds, struct tunnel_spot from,
	   struct tunnel_spot to, int32_t *crossings)
{
	const int32_t top = int_max(first_pixel(from.y), bounds.y);
	const int32_t bottom = int_min(first_pixel(to.y), bounds.y + bounds.height);

	if (top >= bottom)
		return;

	const float slope = (to.x - from.x) / (to.y - from.y > 0.25f ? to.y - from.y : 0.25f);
	const int32_t step = (int32_t)(slope * 4096);
	int32_t x = (int32_t)((from.x + 0.5f + slope * ((float)top + 0.5f - from.y)) * 4096);

	for (int32_t y = top; y < bottom; y++, x += step)
		crossings[y - bounds.y] = x >> 12;
	outline->top = int_min(outline->top, top);
	outline->bottom = int_max(outline->bottom, bottom);
}

static void
trace(struct outline *outline, struct rect bounds, const struct tunnel_spot corners[4])
{
	const float left = (float)bounds.x, right = (float)(bounds.x + bounds.width);
	int32_t outside = 0;

	outline->top = bounds.y + bounds.height;
	outline->bottom = bounds.y;
	for (int32_t i = 0; i < 4; i++)
		outside += (corners[i].x > right) - (corners[i].x < left);
	for (int32_t i = 0; i < 4 && int_abs(outside) < 4; i++) {
		const struct tunnel_spot a = corners[i], b = corners[(i + 1) & 3];

		if (a.y < b.y)
			trace_edge(outline, bounds, a, b, outline->crossings[0]);
		else
			trace_edge(outline, bounds, b, a, outline->crossings[1]);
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

		for (int32_t x = 0; x < run.width; x++)
			canvas_at(&to, run.x, y)[x] = colour;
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

/* Also turns the not-a-number of a face seen edge on into 0. */
static inline int32_t
within(float value, float end)
{
	const float low = value > 0 ? value : 0;

	return (int32_t)(low < end ? low : end);
}

static inline struct texel_place
place_at(const struct mapping *map, float x, float y)
{
	const float depth = 1 / (map->w.x * x + (map->w.y * y + map->w.z));

	return (struct texel_place){
		within((map->u.x * x + (map->u.y * y + map->u.z)) * depth, map->u_end),
		within((map->v.x * x + (map->v.y * y + map->v.z)) * depth, map->v_end),
	};
}

/* One word holds v above u, and one multiplication brings their whole parts together. */
static inline uint32_t
texel_index(uint32_t place)
{
	return (place & 0xfc00fc00) * 1025 >> 20;
}

static inline void
texture_segment(uint32_t *restrict pixels, int32_t count, struct texel_place from,
		struct texel_place to, const uint32_t *texels, const uint32_t *colours)
{
	const float each = 1 / (float)count;
	const uint32_t step = (uint32_t)((int32_t)((float)(to.v - from.v) * each) * 65536 +
					 (int32_t)((float)(to.u - from.u) * each));
	uint32_t place = (uint32_t)from.v << 16 | (uint32_t)from.u;

	for (; count >= 4; count -= 4) {
#pragma GCC unroll 4
		for (int32_t i = 0; i < 4; i++, place += step)
			*pixels++ = colours[texels[texel_index(place)]];
	}
	for (; count > 0; count--, place += step)
		*pixels++ = colours[texels[texel_index(place)]];
}

void
tunnel_texture_quad(const struct canvas *canvas, const struct tunnel_view *view,
		    const struct tunnel_spot corners[4], const struct tunnel_face *face,
		    struct tunnel_texture texture, const uint32_t *colours)
{
	const struct canvas to = *canvas;
	const float width = (float)(texture.width * TEXEL_ONE),
		    height = (float)(texture.height * TEXEL_ONE);
	const struct mapping map = { plane(view, face->along, face->corner, width),
				     plane(view, face->corner, face->across, height),
				     plane(view, face->across, face->along, 1), width - 1,
				     height - 1 };
	struct outline outline;

	trace(&outline, to.bounds, corners);
	for (int32_t y = outline.top; y < outline.bottom; y++) {
		const struct rect run = span(&outline, to.bounds, y);
		const int32_t end = run.x + run.width;
		struct texel_place from = place_at(&map, (float)run.x, (float)y);

		for (int32_t x = run.x; x < end; x += SEGMENT) {
			const int32_t count = int_min(SEGMENT, end - x);
			const struct texel_place next =
				place_at(&map, (float)(x + count), (float)y);

			texture_segment(canvas_at(&to, x, y), count, from, next, texture.texels,
					colours);
			from = next;
		}
	}
}
