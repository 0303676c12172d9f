/* Space: nebulae, a planet, the light at the tunnel's end, and stars that stream past. */
#include <math.h>

#include "games/tunnel/art.h"

#define CLOUD_SIDE 64
#define CLOUD_CELL 5 /* pixels of sky for each sample of cloud */
#define SKY_SIDE (CLOUD_SIDE * CLOUD_CELL)
#define STRIPS 4 /* so that each takes little of a frame to paint */
#define STRIP_CELLS (CLOUD_SIDE / STRIPS)
#define STRIP_ROWS (SKY_SIDE / STRIPS)
#define DENSITIES 12
#define FIXED_STARS 260
#define MOVING_STARS 110
#define STAR_ROWS 48
/* The sky fades out between these parts of the warp, and changes unseen. */
#define DUSK 0.66f
#define NIGHT 0.92f

static void
paint_clouds(const struct canvas *canvas, int32_t seed)
{
	for (int32_t y = 0; y < CLOUD_SIDE; y++) {
		for (int32_t x = 0; x < CLOUD_SIDE; x++) {
			const int32_t swirl = picture_noise(x, y, 8, CLOUD_SIDE, seed + 7);
			const int32_t broad =
				picture_noise(x + y + swirl / 24, y, 16, CLOUD_SIDE, seed);

			*canvas_at(canvas, x, y) =
				(uint32_t)(9 * broad + 5 * swirl +
					   2 * (picture_hash(x, y, seed) & 255)) /
				16;
		}
	}
}

static const struct picture cloud_picture = { CLOUD_SIDE, CLOUD_SIDE, paint_clouds };

/* Two layers of cloud, in the two halves of a word. */
static inline uint32_t
clouds_at(const struct canvas *clouds, int32_t x, int32_t y, int32_t stage)
{
	const int32_t last = CLOUD_SIDE - 1;

	return *canvas_at(clouds, (x + stage * 11) & last, (y + stage * 23) & last) |
	       *canvas_at(clouds, (y + stage * 7) & last, (20 - x) & last) << 16;
}

static void
mix_nebula(uint32_t colours[DENSITIES][DENSITIES], const struct tunnel_look *look)
{
	for (int32_t thick = 0; thick < DENSITIES; thick++) {
		const uint32_t cloud = colour_mix(
			colour_mix(0x04030c, palette_shade(look->nebula, 0),
				   int_clamp((thick - 2) * 48, 0, OPAQUE)),
			palette_shade(look->nebula, 1), int_clamp((thick - 6) * 44, 0, OPAQUE));

		for (int32_t wisp = 0; wisp < DENSITIES; wisp++)
			colours[thick][wisp] = colour_mix(cloud, palette_shade(look->wisps, 2),
							  int_max(wisp - 5, 0) * (thick + 1) * 3);
	}
}

static void
paint_cloud_cell(const struct canvas *canvas, struct point cell, const uint32_t corners[4],
		 uint32_t colours[DENSITIES][DENSITIES])
{
	static const uint32_t dither[2][2] = { { 0, 0x1240124 }, { 0x1b601b6, 0x920092 } };

	for (int32_t down = 0; down < CLOUD_CELL; down++) {
		const int32_t y = cell.y * CLOUD_CELL + down;
		const uint32_t left = corners[0] * (CLOUD_CELL - down) + corners[2] * down;
		const uint32_t right = corners[1] * (CLOUD_CELL - down) + corners[3] * down;
		uint32_t *pixels = canvas_at(canvas, cell.x * CLOUD_CELL, y);
		uint32_t sum = left * CLOUD_CELL;

		/* A sum reaches 25 * 255, and 7 / 4096 of that is just under DENSITIES. */
		for (int32_t x = 0; x < CLOUD_CELL; x++, sum += right - left) {
			const uint32_t both = (sum + dither[y & 1][(cell.x + x) & 1]) * 7 >> 12;

			pixels[x] = colours[both & 15][both >> 16];
		}
	}
}

static void
paint_stars(const struct canvas *canvas, int32_t stage)
{
	static const enum ramp tints[] = { RAMP_BLUE, RAMP_STEEL, RAMP_ORANGE, RAMP_STEEL };

	for (int32_t i = 0; i < FIXED_STARS; i++) {
		const int32_t x = 6 + (int32_t)(picture_hash(i, 0, stage) % (SKY_SIDE - 12));
		const int32_t y = 6 + (int32_t)(picture_hash(i, 1, stage) % (SKY_SIDE - 12));
		const uint32_t tint = palette_shade(tints[i % COUNT_OF(tints)], 4);
		const int32_t rays = i < 6 ? 4 : i < 26 ? 1 : 0;

		if (rays) {
			shape_glow(canvas, x, y, rays + 2, tint, 110);
			canvas_blend(canvas, RECT(x - rays, y, 2 * rays + 1, 1), tint, 120);
			canvas_blend(canvas, RECT(x, y - rays, 1, 2 * rays + 1), tint, 120);
		}
		canvas_blend(canvas, RECT(x, y, 1, 1), tint, OPAQUE - i * 180 / FIXED_STARS);
	}
}

static void
paint_strip(const struct canvas *canvas, int32_t variant)
{
	const int32_t stage = variant / STRIPS, top = variant % STRIPS * STRIP_CELLS;
	const struct canvas *clouds = picture_get(&cloud_picture, 0),
			    to = canvas_moved(canvas, 0, -top * CLOUD_CELL);
	uint32_t colours[DENSITIES][DENSITIES];

	mix_nebula(colours, tunnel_look(stage));
	for (int32_t y = top; y < top + STRIP_CELLS; y++) {
		for (int32_t x = 0; x < CLOUD_SIDE; x++) {
			const uint32_t corners[4] = { clouds_at(clouds, x, y, stage),
						      clouds_at(clouds, x + 1, y, stage),
						      clouds_at(clouds, x, y + 1, stage),
						      clouds_at(clouds, x + 1, y + 1, stage) };

			paint_cloud_cell(&to, (struct point){ x, y }, corners, colours);
		}
	}
	paint_stars(&to, stage);
}

static const struct picture strip = { SKY_SIDE, STRIP_ROWS, paint_strip };

void
tunnel_ask_sky(int32_t stage)
{
	picture_get(&cloud_picture, 0);
	picture_ask(&strip, stage * STRIPS, STRIPS);
	tunnel_ask_planet(stage);
}

/* They turn with the tunnel, and stretch into streaks with the speed. */
static void
draw_moving_stars(const struct canvas *canvas, const struct tunnel_view *view)
{
	const struct tunnel_runner *runner = &view->state->runner;
	const float streak = (runner->phase == RUNNER_FALLING ? 0 : 0.2f) +
			     (float)runner->rush / 255 + 9 * view->warp * view->warp;

	for (int32_t i = 0; i < MOVING_STARS * (view->warp > 0.4f ? 2 : 1); i++) {
		const uint32_t hash = picture_hash(i, 2, 0);
		const int32_t angle = (int32_t)(hash >> 16) - runner->x / TUNNEL_LANES;
		const float reach = (170 + (float)(hash & 511)) / FIXED_ONE;
		const float turns = ((float)i * STAR_ROWS / MOVING_STARS - view->z) / STAR_ROWS;
		const float z = 2 + (turns - floorf(turns)) * STAR_ROWS;
		struct tunnel_vector place = { reach * (float)fixed_sin(angle),
					       reach * (float)fixed_cos(angle), z };
		const struct tunnel_spot head = tunnel_view_project(view, place);

		if (!rect_contains(rect_inset(canvas->bounds, -60, -60), (int32_t)head.x,
				   (int32_t)head.y))
			continue;
		place.z += streak;

		const struct tunnel_spot tail = tunnel_view_project(view, place);

		shape_line(canvas, (int32_t)head.x, (int32_t)head.y, (int32_t)tail.x,
			   (int32_t)tail.y,
			   colour_mix(COLOUR_WHITE, palette_shade(view->look->haze, 1),
				      int_min((int32_t)(z * (6 - 3 * view->warp)), OPAQUE)));
	}
}

static struct point
far_end(const struct tunnel_view *view)
{
	const struct tunnel_spot end = tunnel_view_project(
		view, tunnel_view_point(view, (struct tunnel_spot){ 0, 0 }, TUNNEL_FAR));

	return (struct point){ (int32_t)end.x, (int32_t)end.y };
}

/* The far light's rays lie over the tunnel, and join it to the haze. */
void
tunnel_draw_flare(const struct canvas *canvas, const struct tunnel_view *view)
{
	const struct point end = far_end(view);
	const int32_t swell = (int32_t)(6 * tunnel_view_pulse(view, view->distance));
	const uint32_t tint = palette_shade(view->look->haze, 4);

	shape_glow(canvas, end.x, end.y, 26, tint, 160);
	for (int32_t i = 1; i <= 4; i++) {
		shape_ellipse(canvas, end.x, end.y, (9 + swell / 2) * i, i < 3, COLOUR_WHITE, 50);
		shape_ellipse(canvas, end.x, end.y, i < 3, (4 + swell / 4) * i, COLOUR_WHITE, 50);
	}
	shape_glow(canvas, end.x, end.y, 8 + swell / 2, COLOUR_WHITE, OPAQUE);
}

/* The sky repeats, and one repeat has its top left corner at `corner`. */
static void
draw_nebula(const struct canvas *canvas, int32_t stage, struct point corner)
{
	const struct rect bounds = canvas->bounds;

	/* A rehearsal must queue the clouds before the strips that are made of them. */
	picture_get(&cloud_picture, 0);
	for (int32_t y = bounds.y - int_wrap(bounds.y - corner.y, STRIP_ROWS);
	     y < bounds.y + bounds.height; y += STRIP_ROWS)
		canvas_tile(canvas, RECT(bounds.x, y, bounds.width, STRIP_ROWS),
			    picture_get(&strip, stage * STRIPS + int_wrap(y - corner.y, SKY_SIDE) /
									 STRIP_ROWS),
			    corner.x, y);
}

static void
draw_backdrop(const struct canvas *canvas, const struct tunnel_view *view)
{
	const struct rect bounds = canvas->bounds;
	const struct point sway = { (int32_t)(view->bend.x * 60), (int32_t)(view->bend.y * 60) };
	const float progress = view->z / (float)view->state->course.length;
	const int32_t outwards = (int32_t)(progress * 30) + 40 + bounds.width / 6;
	const int32_t upwards = int_max(bounds.height - 270, 0) / 2 - 10;

	draw_nebula(canvas, view->stage, (struct point){ sway.x / 2, sway.y / 2 });
	/* Home grows ahead of the fox. */
	if (view->state->runner.phase == RUNNER_HOME)
		tunnel_draw_planet(canvas, view->stage,
				   (struct point){ TUNNEL_RUNNER_X, GAME_FIELD / 2 },
				   20 + view->state->ending_ticks * 180 / TUNNEL_ENDING_TICKS);
	else
		tunnel_draw_planet(canvas, view->stage,
				   (struct point){ TUNNEL_RUNNER_X + sway.x +
							   view->look->planet_side * outwards,
						   (int32_t)view->centre.y + sway.y - upwards },
				   100);
}

void
tunnel_draw_sky(const struct canvas *canvas, const struct tunnel_view *view)
{
	const struct point end = far_end(view);
	const int32_t dark = (int32_t)((view->warp - DUSK) / (NIGHT - DUSK) * OPAQUE);

	if (dark >= OPAQUE) {
		canvas_fill(canvas, canvas->bounds, COLOUR_INK);
	} else {
		draw_backdrop(canvas, view);
		if (dark > 0)
			canvas_blend(canvas, canvas->bounds, COLOUR_INK, dark);
	}
	draw_moving_stars(canvas, view);
	if (view->state->runner.phase != RUNNER_HOME)
		shape_glow(canvas, end.x, end.y, 36 + (int32_t)(view->warp * view->warp * 40),
			   view->haze, OPAQUE);
}
