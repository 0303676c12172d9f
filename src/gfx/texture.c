#include "gfx/texture.h"

static uint8_t *
blurs_at(const struct canvas *canvas, int32_t x, int32_t y)
{
	return (uint8_t *)canvas_at(canvas, x, y);
}

/* Tones of different colours have no mean, so the commoner colour takes the block. */
static uint8_t
mean_tone(const struct canvas *canvas, int32_t x, int32_t y, int32_t blur)
{
	const int32_t half = 1 << (blur - 1);
	int32_t sums[2] = { 0 }, counts[2] = { 0 };

	for (int32_t i = 0; i < 4; i++) {
		const int32_t tone = blurs_at(canvas, x + i % 2 * half, y + i / 2 * half)[blur - 1];

		sums[tone / TEXTURE_STEPS] += tone;
		counts[tone / TEXTURE_STEPS]++;
	}
	const int32_t common = counts[1] + blur % 2 > counts[0];

	return (uint8_t)((sums[common] + counts[common] / 2) / counts[common]);
}

static void
blur_block(const struct canvas *canvas, int32_t x, int32_t y, int32_t blur)
{
	const uint8_t tone = mean_tone(canvas, x, y, blur);

	for (int32_t row = 0; row < 1 << blur; row++)
		for (int32_t column = 0; column < 1 << blur; column++)
			blurs_at(canvas, x + column, y + row)[blur] = tone;
}

void
texture_paint(const struct canvas *canvas, int32_t (*tone)(int32_t x, int32_t y))
{
	for (int32_t y = 0; y < TEXTURE_SIDE; y++)
		for (int32_t x = 0; x < TEXTURE_SIDE; x++)
			blurs_at(canvas, x, y)[0] = (uint8_t)(tone(x, y) & (TEXTURE_TONES - 1));

	for (int32_t blur = 1; blur < TEXTURE_BLURS; blur++)
		for (int32_t y = 0; y < TEXTURE_SIDE; y += 1 << blur)
			for (int32_t x = 0; x < TEXTURE_SIDE; x += 1 << blur)
				blur_block(canvas, x, y, blur);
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
