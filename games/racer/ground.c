/* Lays the road and each stage's ribbons of ground, a band of rows at a time. */
#include "games/racer/ground.h"

#include <string.h>

#include "base/fixed.h"

#define MOST_RIBBONS 12
#define FIELD_LENGTH 128
#define CROPS (RACER_PASTURE - RACER_WHEAT + 1)
#define FAR_OFF CANVAS_MAX_SIDE

/* A ribbon runs outwards until the next begins. */
struct ribbon {
	uint8_t surface;
	bool natural; /* `out` counts from the natural line, not from the road's edge */
	int16_t out, ragged;
};

struct land {
	int16_t nearest, farthest; /* where the natural line wanders */
	struct ribbon ribbons[MOST_RIBBONS];
};

/* clang-format off */
#define BY_ROAD(surface, out) { RACER_##surface, false, (out), 0 }
#define BY_LINE(surface, out, ragged) { RACER_##surface, true, (out), (ragged) }
#define KERB BY_ROAD(KERB, 0)
/* A ribbon of wheat is drawn as whichever crop its field has. */
#define FIELD(out) BY_LINE(HEDGE, (out), 2), BY_LINE(WHEAT, (out) + 7, 0)
#define FARMLAND { 10, 58, { KERB, BY_ROAD(MEADOW, 8), FIELD(0), FIELD(80), FIELD(160) } }
#define BRIDGE { 0, 0, { KERB, BY_ROAD(DECK, 8), BY_ROAD(NO_SURFACE, RACER_DECK_WIDTH) } }
#define CITY { 0, 0, { KERB, BY_ROAD(PAVEMENT, 8), BY_ROAD(STREETS, 40) } }

static const struct land lands[RACER_STAGES][2] = {
	[RACER_COAST] = {
		{ 10, 84, { KERB, BY_ROAD(SAND, 8), BY_LINE(SHALLOWS, 0, 0), BY_LINE(SEA, 64, 0) } },
		{ 0, 0, { KERB, BY_ROAD(PROMENADE, 8), BY_ROAD(LAWN, 20) } } },
	[RACER_VALE] = { FARMLAND, FARMLAND },
	[RACER_CANYON] = {
		{ 22, 96, { KERB, BY_ROAD(DESERT, 8), BY_LINE(CLIFF_FOOT, -13, 4), BY_LINE(CLIFF, 0, 4),
			    BY_LINE(PLATEAU, 27, 3), BY_LINE(CLIFF_FOOT, 110, 6), BY_LINE(CLIFF, 124, 4),
			    BY_LINE(PLATEAU, 151, 3) } },
		{ 10, 84, { KERB, BY_ROAD(DESERT, 8), BY_LINE(GORGE, 0, 4), BY_LINE(RAPIDS, 24, 2),
			    BY_LINE(CLIFF, 60, 4), BY_LINE(PLATEAU, 87, 3) } } },
	[RACER_BRIDGE] = { BRIDGE, BRIDGE },
	[RACER_PASS] = {
		{ 0, 0, { KERB, BY_ROAD(SNOWBANK, 8), BY_ROAD(SNOW, 18) } },
		{ 20, 110, { KERB, BY_ROAD(SNOWBANK, 8), BY_ROAD(SNOW, 18), BY_LINE(LAKESIDE, 0, 3),
			     BY_LINE(ICE, 7, 0), BY_LINE(SNOWBANK, 84, 6), BY_LINE(SNOW, 94, 0) } } },
	[RACER_CITY] = { CITY, CITY },
};
/* clang-format on */

/* An x, in 256ths, on a band's first row and on the row after its last. */
struct course {
	int32_t first, last;
};

struct band {
	const struct racer_view *view;
	enum racer_scene scene;
	int32_t row;       /* its first */
	int32_t y;         /* of that row */
	int32_t from, end; /* those of its rows that are on the canvas */
	struct racer_road first, last;
};

enum racer_scene
racer_scene_at(int32_t place)
{
	return (enum racer_scene)racer_stage_at(int_max(place, 0));
}

int32_t
racer_edge(int32_t place, int32_t side)
{
	const struct racer_road road = racer_road_at(place);

	return (road.centre + side * road.half_width) / SUB;
}

static const struct land *
land_of(struct racer_verge verge)
{
	return &lands[verge.scene][verge.side > 0];
}

/* In 256ths. */
static int32_t
natural_line(struct racer_verge verge, int32_t place)
{
	const struct land *land = land_of(verge);

	if (land->farthest == 0)
		return 0;

	const int32_t bays = picture_noise(0, place, 512, RACER_LAP_LENGTH, verge.side);
	const int32_t coves = picture_noise(0, place, 64, RACER_LAP_LENGTH, verge.side);
	return land->nearest * SUB + (land->farthest - land->nearest) * bays +
	       (verge.scene == RACER_VALE ? 0 : 12 * coves);
}

int32_t
racer_natural_line(struct racer_verge verge, int32_t place)
{
	return natural_line(verge, place) / SUB;
}

void
racer_copy_span(const struct canvas *canvas, int32_t x, int32_t y, const uint32_t *pixels,
		int32_t count)
{
	const int32_t from = int_max(x, canvas->bounds.x);
	const int32_t to = int_min(x + count, canvas->bounds.x + canvas->bounds.width);

	if (from < to)
		memcpy(canvas_at(canvas, from, y), pixels + from - x,
		       (size_t)(to - from) * sizeof(*pixels));
}

static int32_t
x_on(struct course course, int32_t row)
{
	return (course.first * RACER_BAND + (course.last - course.first) * row) >> 11;
}

static struct course
across_road(const struct band *band, int32_t across)
{
	return (struct course){ racer_road_x(band->first, across),
				racer_road_x(band->last, across) };
}

static inline void
repeat_span(uint32_t *pixels, int32_t count, const uint32_t *pattern, int32_t width, int32_t column)
{
	for (int32_t run = width - column; count > run; run = width, column = 0) {
		memcpy(pixels, pattern + column, (size_t)run * sizeof(*pixels));
		pixels += run;
		count -= run;
	}
	memcpy(pixels, pattern + column, (size_t)count * sizeof(*pixels));
}

/* Repeats a texture between two courses, with a repeat starting on `origin`. */
static void
lay(const struct band *band, const struct canvas *texture, struct course left, struct course right,
    struct course origin)
{
	const struct canvas canvas = *band->view->canvas;
	const int32_t width = texture->bounds.width, limit = canvas.bounds.x + canvas.bounds.width;
	const uint32_t *pattern = canvas_at(texture, 0, band->from);
	uint32_t *pixels = canvas_at(&canvas, canvas.bounds.x, band->y + band->from);

	for (int32_t row = band->from, last = band->end; row < last; row++) {
		const int32_t x = int_max(x_on(left, row), canvas.bounds.x);
		const int32_t count = int_min(x_on(right, row), limit) - x;

		if (count > 0)
			repeat_span(pixels + (x - canvas.bounds.x), count, pattern, width,
				    int_wrap(x - x_on(origin, row), width));
		pattern += width;
		pixels += canvas.stride;
	}
}

/* Like every row of a band, `y` is on the canvas. */
static void
fill_span(const struct canvas *canvas, int32_t x, int32_t y, int32_t count, uint32_t colour)
{
	const int32_t end = int_min(x + count, canvas->bounds.x + canvas->bounds.width);

	for (x = int_max(x, canvas->bounds.x); x < end; x++)
		*canvas_at(canvas, x, y) = colour;
}

static void
draw_surf(const struct band *band, struct course beach)
{
	const struct canvas canvas = *band->view->canvas;
	const int32_t tide = fixed_wave(band->view->ticks + (uint32_t)band->row / 2, 128, 4) + 3;
	const uint32_t shallows = palette_shade(RAMP_TEAL, 4);

	for (int32_t row = band->from; row < band->end; row++) {
		const int32_t shore = x_on(beach, row) - RACER_WET_SAND, y = band->y + row;
		const int32_t froth =
			(int32_t)(picture_hash((band->row + row) / 2 & 255, 0, 3) % 3);

		fill_span(&canvas, shore - 1, y, tide + 1, shallows);
		fill_span(&canvas, shore + tide - froth, y, 2 + froth, COLOUR_WHITE);
		fill_span(&canvas, shore - 11 + tide / 2, y, froth, COLOUR_WHITE);
	}
}

static enum racer_surface
crop_of(int32_t row, int32_t column)
{
	const int32_t along = int_wrap(row + column * 5 * RACER_BAND, RACER_LAP_LENGTH);

	if (along % FIELD_LENGTH == 0)
		return RACER_HEADLAND;
	return RACER_WHEAT + picture_hash(along / FIELD_LENGTH, column, 0) % CROPS;
}

static int32_t
ribbon_out(const struct ribbon *ribbon, int32_t line, int32_t row)
{
	const int32_t out = ribbon->out * SUB + (ribbon->natural ? line : 0);

	if (ribbon->ragged == 0)
		return out;
	return out + ribbon->ragged * (int32_t)(picture_hash(int_wrap(row, RACER_LAP_LENGTH),
							     ribbon->out, 1) %
						SUB);
}

static void
lay_verge(const struct band *band, int32_t side)
{
	const struct racer_verge verge = { band->scene, side };
	const struct rect bounds = band->view->canvas->bounds;
	const struct course edge = across_road(band, side * RACER_EDGE_UNITS);
	const struct course line = { natural_line(verge, -band->row),
				     natural_line(verge, -band->row - RACER_BAND) };
	const int32_t limit = (side < 0 ? bounds.x : bounds.x + bounds.width) * SUB;
	struct course inner = edge;

	for (const struct ribbon *ribbon = land_of(verge)->ribbons; ribbon->surface; ribbon++) {
		const struct ribbon next = ribbon[1].out || ribbon[1].natural
						   ? ribbon[1]
						   : (struct ribbon){ .out = FAR_OFF };
		const struct course outer = {
			edge.first + side * ribbon_out(&next, line.first, band->row),
			edge.last + side * ribbon_out(&next, line.last, band->row + RACER_BAND)
		};
		const enum racer_surface surface = ribbon->surface == RACER_WHEAT
							   ? crop_of(band->row, side * ribbon->out)
							   : ribbon->surface;

		if ((inner.first - limit) * side > 16 * SUB)
			return;
		lay(band, racer_surface_band(surface, verge, band->row), side < 0 ? outer : inner,
		    side < 0 ? inner : outer,
		    racer_surface_is_open(surface) ? (struct course){} : inner);
		if (surface == RACER_SHALLOWS)
			draw_surf(band, inner);
		inner = outer;
	}
}

static void
lay_road(const struct band *band)
{
	const struct canvas canvas = *band->view->canvas;
	const int32_t shift = RACER_TARMAC_WIDTH / 2 * SUB;

	lay(band,
	    racer_surface_band(RACER_TARMAC, (struct racer_verge){ band->scene, 1 }, band->row),
	    across_road(band, -RACER_EDGE_UNITS), across_road(band, RACER_EDGE_UNITS),
	    (struct course){ band->first.centre - shift, band->last.centre - shift });
	for (int32_t line = -1; line <= 1 && int_wrap(band->row, 64) < 24; line++) {
		const struct course course = across_road(band, line * RACER_LANE_UNITS);
		const uint32_t paint = line == 0 ? palette_shade(RAMP_YELLOW, 2) : palette_grey(5);

		for (int32_t row = band->from; row < band->end; row++)
			fill_span(&canvas, x_on(course, row) - 1, band->y + row, 2, paint);
	}
}

void
racer_draw_ground(const struct racer_view *view)
{
	const struct rect bounds = view->canvas->bounds;
	struct band band = { view, .row = (bounds.y - view->top) & -RACER_BAND };

	band.last = racer_road_at(-band.row);
	for (; band.row + view->top < bounds.y + bounds.height; band.row += RACER_BAND) {
		band.scene = racer_scene_at(-band.row - 1);
		band.y = band.row + view->top;
		band.from = int_max(0, bounds.y - band.y);
		band.end = int_min(RACER_BAND, bounds.y + bounds.height - band.y);
		band.first = band.last;
		band.last = racer_road_at(-band.row - RACER_BAND);
		lay_verge(&band, -1);
		lay_verge(&band, 1);
		lay_road(&band);
	}
}

static void
ask_surface(enum racer_surface surface, struct racer_verge verge)
{
	for (int32_t row = 0; row < racer_surface_rows(surface); row += RACER_BAND)
		racer_surface_band(surface, verge, row);
}

void
racer_ask_ground(enum racer_scene scene)
{
	ask_surface(RACER_TARMAC, (struct racer_verge){ scene, 1 });
	for (struct racer_verge verge = { scene, -1 }; verge.side <= 1; verge.side += 2) {
		for (const struct ribbon *ribbon = land_of(verge)->ribbons; ribbon->surface;
		     ribbon++)
			ask_surface(ribbon->surface, verge);
		for (int32_t crop = RACER_HEADLAND; scene == RACER_VALE && crop <= RACER_PASTURE;
		     crop++)
			ask_surface((enum racer_surface)crop, verge);
	}
}
