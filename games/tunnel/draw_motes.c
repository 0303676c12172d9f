/* Each stage's weather: specks that drift inside the tunnel and rush past the camera. */
#include <math.h>

#include "games/tunnel/art.h"

#define MOTE_ROWS 12
#define NEAREST 1.2f

struct weather {
	int32_t count;
	enum ramp ramp;
	float sink, swirl; /* heights of the tunnel, and turns, for each beat */
	bool hollow;
};

static const struct weather weathers[TUNNEL_STAGES] = {
	{ 10, RAMP_TEAL, 0, 0, false },
	{ 16, RAMP_YELLOW, -0.02f, 0.01f, false },
	{ 30, RAMP_EARTH, 0.08f, 0, false },
	{ 30, RAMP_PINK, 0, 0.09f, false },
	{ 24, RAMP_YELLOW, 0, 0, false },
	{ 18, RAMP_TEAL, -0.05f, 0.01f, true },
	{ 70, RAMP_STEEL, 0.07f, 0.01f, false },
	{ 14, RAMP_STEEL, -0.01f, 0, false },
	{ 50, RAMP_ORANGE, -0.14f, 0.02f, false },
	{ 40, RAMP_YELLOW, 0, -0.06f, false },
};

static float
fraction(float value)
{
	return value - floorf(value);
}

void
tunnel_draw_motes(const struct canvas *canvas, const struct tunnel_view *view)
{
	const struct weather *weather = &weathers[view->stage];

	for (int32_t i = 0; i < weather->count; i++) {
		const uint32_t hash = picture_hash(i, 3, 0);
		const float depth =
			fraction((float)i / (float)weather->count - view->z / MOTE_ROWS);
		const float fall =
			fraction((float)(hash & 255) / 256 + view->beats * weather->sink);
		const int32_t angle =
			(int32_t)(hash >> 16) - view->state->runner.x / TUNNEL_LANES +
			(int32_t)(fraction(view->beats * weather->swirl) * ANGLE_TURN);
		const float reach = (50 + (float)(hash >> 8 & 63)) / FIXED_ONE;
		const float z = NEAREST + depth * MOTE_ROWS;
		const struct tunnel_spot offset = { reach * (float)fixed_sin(angle),
						    reach * (float)fixed_cos(angle) +
							    (fall - 0.5f) * 150 };
		const struct tunnel_spot at =
			tunnel_view_project(view, tunnel_view_point(view, offset, z));
		/* It fades in from the distance, and out at each end of its fall. */
		const int32_t opacity = int_min(
			(int32_t)(2000 * fall * (1 - fall) * (1 - depth) * (1 - view->warp)), 220);
		const int32_t radius = (int32_t)(5 / z);

		if (weather->hollow)
			shape_ring(canvas, (int32_t)at.x, (int32_t)at.y, (int32_t)(22 / z), 1,
				   palette_shade(weather->ramp, 4), opacity);
		else
			shape_ellipse(canvas, (int32_t)at.x, (int32_t)at.y, radius, radius,
				      palette_shade(weather->ramp, 4), opacity);
	}
}
