#include "games/bugs/clay.h"

#include <math.h>
#include <string.h>

#include "base/fixed.h"
#include "gfx/picture.h"

#define RADIANS 0.01745329f
#define TILT 0.55f  /* how far up the screen a unit of height goes */
#define CREASE 1.3f /* a step in depth that casts a line of shadow */
#define SHADE 256

void
clay_begin(struct clay *clay, const struct canvas *canvas)
{
	clay->canvas = canvas;
	clay->x = (float)canvas->bounds.width / 2;
	clay->y = (float)canvas->bounds.height / 2;
	clay->turn = 0;
	clay->scale = 1;
	for (int32_t y = 0; y < canvas->bounds.height; y++)
		memset(clay->pixels[y], 0,
		       sizeof(struct clay_pixel) * (size_t)canvas->bounds.width);
}

/* From the surface's normal. */
static int16_t
light_on(enum clay_finish finish, float x, float y, float z)
{
	const float facing = -0.42f * x - 0.56f * y + 0.71f * z;

	if (finish == CLAY_GLOSSY && facing > 0.965f)
		return 9 * SHADE / 2;
	if (finish == CLAY_FLAT)
		return (int16_t)(SHADE * (1.9f + 1.3f * facing));
	return (int16_t)(SHADE * (1.35f + facing * (1.0f + 1.1f * fabsf(facing))));
}

static void
press(struct clay_pixel *pixel, const struct lump *lump, float depth, int32_t light)
{
	if (lump->finish == CLAY_PAINT ? pixel->ramp == 0 : pixel->ramp && depth < pixel->depth)
		return;
	pixel->ramp = (uint8_t)(lump->ramp + 1);
	pixel->tone = (int8_t)lump->tone;
	if (lump->finish == CLAY_PAINT)
		return;
	pixel->depth = depth;
	pixel->light = (int16_t)light;
}

static void
add_one(struct clay *restrict clay, const struct lump *restrict lump)
{
	const float scale = clay->scale, facing = clay->turn * RADIANS;
	const float centre_x = clay->x + scale * (lump->x * cosf(facing) - lump->y * sinf(facing));
	const float centre_y = clay->y + scale * (lump->x * sinf(facing) + lump->y * cosf(facing) -
						  lump->z * TILT);
	const float c = cosf(facing + lump->turn * RADIANS),
		    s = sinf(facing + lump->turn * RADIANS);
	const float length = lump->length * scale, width = lump->width * scale;
	const float height = lump->finish == CLAY_FLAT ? 0.5f : fminf(length, width);
	const int32_t across = (int32_t)hypotf(length * c, width * s) + 1,
		      down = (int32_t)hypotf(length * s, width * c) + 1;
	const struct rect area =
		rect_intersection(rect_inset(clay->canvas->bounds, 1, 1),
				  RECT((int32_t)centre_x - across, (int32_t)centre_y - down,
				       2 * across + 1, 2 * down + 1));

	for (int32_t y = area.y; y < area.y + area.height; y++) {
		for (int32_t x = area.x; x < area.x + area.width; x++) {
			const float dx = (float)x + 0.5f - centre_x,
				    dy = (float)y + 0.5f - centre_y;
			const float u = (dx * c + dy * s) / length, v = (dy * c - dx * s) / width;
			const float rest = 1 - u * u - v * v;

			if (rest <= 0)
				continue;

			const float rise = sqrtf(rest);
			const int32_t grain =
				lump->finish == CLAY_ROUGH
					? (int32_t)(picture_hash(x / 2, y / 2, 0) % 160) - 80
					: 0;

			press(&clay->pixels[y][x], lump, lump->z * scale + rise * height,
			      light_on(lump->finish, u * c - v * s, u * s + v * c, rise) + grain);
		}
	}
}

void
clay_add(struct clay *clay, struct lump lump)
{
	add_one(clay, &lump);
	if (!lump.paired)
		return;
	lump.y = -lump.y;
	lump.turn = -lump.turn;
	add_one(clay, &lump);
}

void
clay_add_ring(struct clay *clay, struct lump lump, int32_t count)
{
	for (int32_t i = 0; i < count; i++) {
		clay_add(clay, lump);
		clay->turn += 360.0f / (float)count;
	}
}

static bool
overhangs(const struct clay_pixel *neighbour, const struct clay_pixel *pixel)
{
	return neighbour->ramp && neighbour->depth > pixel->depth + CREASE;
}

static uint32_t
colour_at(const struct clay *clay, int32_t x, int32_t y)
{
	const struct clay_pixel *pixel = &clay->pixels[y][x];
	const bool shaded = overhangs(&clay->pixels[y - 1][x], pixel) ||
			    overhangs(pixel - 1, pixel) || overhangs(pixel + 1, pixel);

	return palette_shade((enum ramp)(pixel->ramp - 1),
			     int_max(pixel->light / SHADE - shaded, 0) + pixel->tone);
}

/* Clay never touches the canvas's edge, so every pixel of it has four neighbours. */
void
clay_finish(const struct clay *clay, uint32_t outline)
{
	const struct canvas *canvas = clay->canvas;

	for (int32_t y = 1; y < canvas->bounds.height - 1; y++) {
		for (int32_t x = 1; x < canvas->bounds.width - 1; x++) {
			if (!clay->pixels[y][x].ramp)
				continue;
			*canvas_at(canvas, x, y) = colour_at(clay, x, y);
			for (int32_t side = -1; side <= 1; side += 2) {
				if (!clay->pixels[y][x + side].ramp)
					*canvas_at(canvas, x + side, y) = outline;
				if (!clay->pixels[y + side][x].ramp)
					*canvas_at(canvas, x, y + side) = outline;
			}
		}
	}
}
