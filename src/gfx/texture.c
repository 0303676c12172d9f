#include "gfx/texture.h"

#include <string.h>

/* Tones of different colours have no mean, so the commoner colour takes the block. */
static uint8_t
mean_tone(const uint8_t *top, const uint8_t *bottom, int32_t accent_wins_ties)
{
	const uint32_t tones[] = { top[0], top[1], bottom[0], bottom[1] };
	uint32_t sum = 0, accent_sum = 0, accents = 0;

	for (int32_t i = 0; i < 4; i++) {
		sum += tones[i];
		accent_sum += tones[i] / TEXTURE_STEPS * tones[i];
		accents += tones[i] / TEXTURE_STEPS;
	}
	if (2 * accents + accent_wins_ties > 4)
		return (uint8_t)((accent_sum + accents / 2) / accents);
	return (uint8_t)((sum - accent_sum + (4 - accents) / 2) / (4 - accents));
}

static void
enlarge(uint8_t *restrict texels, const uint8_t *restrict small, int32_t doublings)
{
	for (int32_t y = 0; y < TEXTURE_SIDE; y++, texels += TEXTURE_SIDE) {
		if (y & ((1 << doublings) - 1)) {
			memcpy(texels, texels - TEXTURE_SIDE, TEXTURE_SIDE);
			continue;
		}
		for (int32_t x = 0; x < TEXTURE_SIDE; x++)
			texels[x] = small[(y >> doublings) * TEXTURE_SIDE + (x >> doublings)];
	}
}

void
texture_paint(const struct canvas *canvas, int32_t (*tone)(int32_t x, int32_t y))
{
	uint8_t blurs[TEXTURE_BLURS][TEXTURE_SIDE][TEXTURE_SIDE];

	for (int32_t y = 0; y < TEXTURE_SIDE; y++)
		for (int32_t x = 0; x < TEXTURE_SIDE; x++)
			blurs[0][y][x] = (uint8_t)(tone(x, y) & (TEXTURE_TONES - 1));
	for (int32_t blur = 1; blur < TEXTURE_BLURS; blur++)
		for (int32_t y = 0; y < TEXTURE_SIDE >> blur; y++)
			for (int32_t x = 0; x < TEXTURE_SIDE >> blur; x++)
				blurs[blur][y][x] =
					mean_tone(&blurs[blur - 1][2 * y][2 * x],
						  &blurs[blur - 1][2 * y + 1][2 * x], blur % 2);
	for (int32_t blur = 0; blur < TEXTURE_BLURS; blur++)
		enlarge((uint8_t *)canvas->pixels + blur * TEXTURE_TEXELS, blurs[blur][0], blur);
}

void
texture_paint_shades(const struct canvas *canvas, const uint32_t colours[TEXTURE_TONES],
		     uint32_t fog)
{
	for (int32_t row = 0; row < TEXTURE_FOG_ROWS; row++) {
		uint32_t *shades = canvas_at(canvas, 0, row);
		const int32_t amount = row * OPAQUE / (TEXTURE_FOG_ROWS - 1);

		for (int32_t tone = 0; tone < TEXTURE_TONES; tone++)
			shades[tone] = colour_mix(colours[tone], fog, amount);
	}
}
