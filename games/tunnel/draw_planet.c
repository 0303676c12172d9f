/* Each stage's planet, painted once, in strips that each take little of a frame. */
#include <math.h>

#include "games/tunnel/art.h"

#define WIDTH 176
#define HEIGHT 128
#define STRIPS 4
#define STRIP_ROWS (HEIGHT / STRIPS)
#define RADIUS 46
#define HALO 16

static uint32_t
shaded(enum ramp ramp, int32_t x, int32_t y, int32_t level)
{
	return palette_shade(ramp, int_clamp(picture_dither(x, y, level), -1, 4));
}

/* `light` is in 256ths of a shade; (u, v) is the place on the globe. */
static uint32_t
surface(const struct tunnel_look *look, struct point at, struct point globe, int32_t light)
{
	const bool banded = look->planet == PLANET_BANDED || look->planet == PLANET_RINGED;
	const int32_t noise = picture_noise(banded ? globe.x / 5 : globe.x,
					    banded ? globe.y + globe.x / 4 : globe.y,
					    look->planet == PLANET_CLOUDED ? 16 : 8, 256, 5);
	const enum ramp ramp = look->planet_ramp;

	switch (look->planet) {
	case PLANET_CLOUDED:
		if ((noise + globe.y * 5 + 1024) % 128 < 22)
			return shaded(RAMP_STEEL, at.x, at.y, light * 3 / 2);
		return shaded(noise > 150 ? RAMP_GREEN : ramp, at.x, at.y, light - 60);
	case PLANET_ROCKY:
		return shaded(ramp, at.x, at.y,
			      light - (noise < 80    ? 260
				       : noise < 100 ? -90
						     : 60));
	case PLANET_SUN:
		return shaded(ramp, at.x, at.y, 480 + light / 3 + noise);
	case PLANET_ECLIPSE:
		return COLOUR_INK;
	default:
		return shaded(ramp, at.x, at.y, light + noise * 3 / 2 - 260);
	}
}

static uint32_t
globe_colour(const struct tunnel_look *look, struct point at, float across, float down)
{
	const float out = sqrtf(1 - across * across - down * down);
	const float sun = 0.55f * out - 0.7f * across * (float)look->planet_side - 0.45f * down;
	const float stretch = RADIUS * 2 / (1 + out);

	return surface(look, at,
		       (struct point){ 128 + (int32_t)(across * stretch),
				       128 + (int32_t)(down * stretch) },
		       (int32_t)(sun * 700));
}

/* COLOUR_CLEAR off the rings. */
static uint32_t
ring_colour(const struct tunnel_look *look, struct point at, float across, float tilted)
{
	const float square = across * across + tilted * tilted * 16;

	if (look->planet != PLANET_RINGED && look->planet != PLANET_ECLIPSE)
		return COLOUR_CLEAR;
	if (square < 1.5f || square > 3.3f || (square > 2.4f && square < 2.6f))
		return COLOUR_CLEAR;
	return shaded(look->planet == PLANET_RINGED ? RAMP_EARTH : look->planet_ramp, at.x, at.y,
		      (int32_t)(1050 - square * 220));
}

static uint32_t
halo_colour(const struct tunnel_look *look, struct point at, float square)
{
	const bool shines = look->planet >= PLANET_SUN;
	const float reach = shines ? (float)HALO / RADIUS : 0.05f;

	if (square > (1 + reach) * (1 + reach))
		return COLOUR_CLEAR;

	const float near = 1 - (sqrtf(square) - 1) / reach;
	const int32_t shade =
		picture_dither(at.x, at.y, (int32_t)(near * near * (shines ? 1200 : 500)));

	return shade > 0 ? palette_shade(look->planet_ramp, shade - 1) : COLOUR_CLEAR;
}

static void
paint(const struct canvas *canvas, int32_t variant)
{
	const struct tunnel_look *look = tunnel_look(variant / STRIPS);
	const int32_t top = variant % STRIPS * STRIP_ROWS;

	for (int32_t y = top; y < top + STRIP_ROWS; y++) {
		for (int32_t x = 0; x < WIDTH; x++) {
			const struct point at = { x, y };
			const float across = ((float)x - WIDTH / 2.0f) / RADIUS,
				    down = ((float)y - HEIGHT / 2.0f) / RADIUS;
			const float square = across * across + down * down,
				    tilted = down + across / 4;
			uint32_t colour = ring_colour(look, at, across, tilted);

			if (square < 1 && (colour == COLOUR_CLEAR || tilted < 0))
				colour = globe_colour(look, at, across, down);
			else if (colour == COLOUR_CLEAR)
				colour = halo_colour(look, at, square);
			*canvas_at(canvas, x, y - top) = colour;
		}
	}
}

static const struct picture strip = { WIDTH, STRIP_ROWS, paint };

void
tunnel_ask_planet(int32_t stage)
{
	picture_ask(&strip, stage * STRIPS, STRIPS);
}

void
tunnel_draw_planet(const struct canvas *canvas, int32_t stage, struct point centre, int32_t percent)
{
	const int32_t width = WIDTH * percent / 100, height = HEIGHT * percent / 100;

	for (int32_t i = 0; i < STRIPS; i++) {
		const struct canvas *picture = picture_get(&strip, stage * STRIPS + i);
		const int32_t top = i * height / STRIPS;
		const struct rect place = RECT(centre.x - width / 2, centre.y - height / 2 + top,
					       width, (i + 1) * height / STRIPS - top);

		if (percent == 100)
			canvas_stamp(canvas, picture, place.x, place.y);
		else
			canvas_stamp_scaled(canvas, picture, place);
	}
}
