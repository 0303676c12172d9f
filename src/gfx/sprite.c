#include "gfx/sprite.h"

#include <math.h>

#define CLEAR '.'

enum pass {
	PASS_COLOURS,
	PASS_FLAT,
	PASS_SHADOW,
};

/* Maps canvas pixels to sprite pixels, in 16.16 fixed point. */
struct mapping {
	struct rect area;
	int32_t u, v; /* at the area's first pixel */
	int32_t u_per_x, v_per_x, u_per_y, v_per_y;
};

static inline void
put(uint32_t *pixel, char code, const uint32_t *colours, enum pass pass, uint32_t flat)
{
	if (code == CLEAR)
		return;
	if (pass == PASS_COLOURS)
		*pixel = colours[code & 0x7f];
	else if (pass == PASS_FLAT)
		*pixel = flat;
	else
		*pixel = ((*pixel >> 1) & 0x7f7f7f) | (*pixel & COLOUR_CLEAR);
}

static const char *
frame_pixels(const struct sprite *sprite, int32_t frame)
{
	const int32_t rest = frame % sprite->frames;

	return sprite->pixels +
	       (rest < 0 ? rest + sprite->frames : rest) * sprite->width * sprite->height;
}

static inline void
draw_upright(const struct canvas *canvas, const struct sprite *sprite, struct rect place,
	     struct sprite_look look, enum pass pass, uint32_t flat)
{
	const struct canvas to = canvas_clipped(canvas, place);
	const uint32_t *colours = palette_sprite_colours(look.ramp);
	const char *pixels = frame_pixels(sprite, look.frame);
	const int32_t skipped = to.bounds.x - place.x, step = look.flip_x ? -1 : 1;

	for (int32_t y = to.bounds.y; y < to.bounds.y + to.bounds.height; y++) {
		const int32_t line = look.flip_y ? place.y + place.height - 1 - y : y - place.y;
		const char *codes = pixels + line * place.width +
				    (look.flip_x ? place.width - 1 - skipped : skipped);
		uint32_t *row = canvas_at(&to, to.bounds.x, y);

		for (ptrdiff_t x = 0; x < to.bounds.width; x++)
			put(&row[x], codes[x * step], colours, pass, flat);
	}
}

static inline void
draw_mapped(const struct canvas *canvas, const struct sprite *sprite, struct mapping map,
	    struct sprite_look look, enum pass pass, uint32_t flat)
{
	const struct canvas to = canvas_clipped(canvas, map.area);
	const uint32_t *colours = palette_sprite_colours(look.ramp);
	const char *pixels = frame_pixels(sprite, look.frame);
	const uint32_t width = (uint32_t)sprite->width, height = (uint32_t)sprite->height;

	for (int32_t y = to.bounds.y; y < to.bounds.y + to.bounds.height; y++) {
		const int32_t across = to.bounds.x - map.area.x, down = y - map.area.y;
		uint32_t u = (uint32_t)(map.u + across * map.u_per_x + down * map.u_per_y);
		uint32_t v = (uint32_t)(map.v + across * map.v_per_x + down * map.v_per_y);
		uint32_t *row = canvas_at(&to, to.bounds.x, y);

		for (int32_t x = 0; x < to.bounds.width; x++, u += map.u_per_x, v += map.v_per_x) {
			if (u >> 16 < width && v >> 16 < height)
				put(&row[x], pixels[(v >> 16) * width + (u >> 16)], colours, pass,
				    flat);
		}
	}
}

static const int8_t outline_offsets[4][2] = { { -1, 0 }, { 1, 0 }, { 0, -1 }, { 0, 1 } };

static struct rect
beside(struct rect rect, int32_t side)
{
	return RECT(rect.x + outline_offsets[side][0], rect.y + outline_offsets[side][1],
		    rect.width, rect.height);
}

void
sprite_draw(const struct canvas *canvas, const struct sprite *sprite, int32_t x, int32_t y,
	    struct sprite_look look)
{
	const struct rect place =
		RECT(x - sprite->width / 2, y - sprite->height / 2, sprite->width, sprite->height);

	if (look.shadow) {
		draw_upright(canvas, sprite, place, look, PASS_SHADOW, 0);
		return;
	}
	for (int32_t side = 0; look.outline && side < 4; side++)
		draw_upright(canvas, sprite, beside(place, side), look, PASS_FLAT, COLOUR_INK);
	if (look.white)
		draw_upright(canvas, sprite, place, look, PASS_FLAT, COLOUR_WHITE);
	else
		draw_upright(canvas, sprite, place, look, PASS_COLOURS, 0);
}

static struct mapping
map_turned(const struct sprite *sprite, int32_t x, int32_t y, int32_t angle, int32_t scale,
	   struct sprite_look look)
{
	const float radians = (float)(angle & 0xffff) * (float)(2 * M_PI / 65536);
	const float cosine = cosf(radians), sine = sinf(radians), size = (float)scale / 256;
	const float width = (float)sprite->width, height = (float)sprite->height;
	const int32_t reach_x =
		(int32_t)((fabsf(cosine) * width + fabsf(sine) * height) * size / 2) + 1;
	const int32_t reach_y =
		(int32_t)((fabsf(sine) * width + fabsf(cosine) * height) * size / 2) + 1;
	const float u_unit = (look.flip_x ? -65536.0f : 65536.0f) / size,
		    v_unit = (look.flip_y ? -65536.0f : 65536.0f) / size;
	struct mapping map = {
		.area = RECT(x - reach_x, y - reach_y, 2 * reach_x + 1, 2 * reach_y + 1),
		.u_per_x = (int32_t)lrintf(cosine * u_unit),
		.u_per_y = (int32_t)lrintf(sine * u_unit),
		.v_per_x = (int32_t)lrintf(-sine * v_unit),
		.v_per_y = (int32_t)lrintf(cosine * v_unit),
	};
	/* In half pixels; an odd side is centred on a pixel, as in sprite_draw(). */
	const int32_t first_x = 1 - 2 * reach_x - sprite->width % 2,
		      first_y = 1 - 2 * reach_y - sprite->height % 2;

	map.u = (sprite->width << 15) + (first_x * map.u_per_x + first_y * map.u_per_y) / 2;
	map.v = (sprite->height << 15) + (first_x * map.v_per_x + first_y * map.v_per_y) / 2;
	return map;
}

void
sprite_draw_turned(const struct canvas *canvas, const struct sprite *sprite, int32_t x, int32_t y,
		   int32_t angle, int32_t scale, struct sprite_look look)
{
	if (scale < 4)
		return;

	const struct mapping map = map_turned(sprite, x, y, angle, scale, look);

	if (look.shadow) {
		draw_mapped(canvas, sprite, map, look, PASS_SHADOW, 0);
		return;
	}
	for (int32_t side = 0; look.outline && side < 4; side++) {
		struct mapping shifted = map;

		shifted.area = beside(map.area, side);
		draw_mapped(canvas, sprite, shifted, look, PASS_FLAT, COLOUR_INK);
	}
	if (look.white)
		draw_mapped(canvas, sprite, map, look, PASS_FLAT, COLOUR_WHITE);
	else
		draw_mapped(canvas, sprite, map, look, PASS_COLOURS, 0);
}
