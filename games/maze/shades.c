/* The shade tables: the colours that a look's tones take under one sky and one light. */
#include "games/maze/art.h"
#include "gfx/texture.h"

#define WEATHERING 56

/* Sixteen steps through a ramp's five shades. */
static uint32_t
ramp_step(enum ramp ramp, int32_t step)
{
	return colour_mix(palette_shade(ramp, step / 4), palette_shade(ramp, step / 4 + 1),
			  step % 4 * OPAQUE / 4);
}

static uint32_t
tinted(uint32_t base, uint32_t tint)
{
	uint32_t result = 0;

	for (int32_t shift = 0; shift < 24; shift += 8)
		result |= (base >> shift & 0xff) * (tint >> shift & 0xff) / 0xff << shift;
	return result;
}

/* Greys the scenery a little, so that what can be picked up stands out. */
static uint32_t
weathered(uint32_t colour)
{
	const uint32_t grey =
		((colour >> 16) * 5 + (colour >> 8 & 0xff) * 8 + (colour & 0xff) * 3) / 16;

	return colour_mix(colour, grey * 0x010101, WEATHERING);
}

static uint32_t
tone_colour(struct maze_look look, const struct maze_mood *mood, int32_t light, int32_t tone)
{
	const bool is_accent = tone >= TEXTURE_STEPS;
	const enum ramp ramp = is_accent ? look.accent : look.main;
	const enum maze_glow glow = maze_pattern_glow(look.pattern);
	const uint32_t base =
		look.pattern == PATTERN_GRADIENT
			? colour_mix(palette_shade(look.main, 2), palette_shade(look.accent, 2),
				     tone * OPAQUE / (TEXTURE_TONES - 1))
			: ramp_step(ramp, tone % TEXTURE_STEPS);

	if (glow == GLOW_FLOWING)
		return ramp_step(ramp, int_abs((tone + light * TEXTURE_STEPS / MAZE_GLOW_FRAMES) %
						       TEXTURE_STEPS -
					       8) +
					       (is_accent ? 8 : 4));
	if (glow == GLOW_ACCENT && is_accent)
		return base;
	const bool pure = look.pattern == PATTERN_COLOUR || look.pattern == PATTERN_GRADIENT;

	return tinted(pure ? base : weathered(base),
		      colour_mix(mood->shade, mood->light, light * OPAQUE / MAZE_FULL_LIGHT));
}

/* The variant is the look, the sky and the light, packed. */
static void
paint_shades(const struct canvas *canvas, int32_t variant)
{
	const struct maze_look look = { (uint8_t)(variant >> 16), variant >> 12 & 15,
					variant >> 8 & 15 };
	const struct maze_mood *mood = &maze_moods[variant >> 4 & 15];
	uint32_t colours[TEXTURE_TONES];

	for (int32_t tone = 0; tone < TEXTURE_TONES; tone++)
		colours[tone] = tone_colour(look, mood, variant & 15, tone);
	texture_paint_shades(canvas, colours, mood->fog);
}

const struct canvas *
maze_shades(struct maze_look look, enum maze_sky sky, int32_t light)
{
	static const struct picture picture = { TEXTURE_TONES, TEXTURE_FOG_ROWS, paint_shades };

	return picture_get(&picture, look.pattern << 16 | look.main << 12 | look.accent << 8 |
					     (int32_t)sky << 4 | light);
}
