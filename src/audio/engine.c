#include "audio/engine.h"

#define LOUDNESS 0.2F
#define FADE_PER_MS (1.0F / 80)
#define GLIDE_PER_MS 0.04F
#define EXHAUST_HZ 900

/* Two saws an octave apart beat slowly, and the lower one chops the exhaust's noise. */
static void
growl(struct engine *engine, float out[BLOCK])
{
	float low[BLOCK], buzz[BLOCK], exhaust[BLOCK];

	oscillator_wave(&engine->phases[0], WAVE_SAW, engine->hz, out);
	oscillator_wave(&engine->phases[1], WAVE_SAW, engine->hz * 0.503F, low);
	oscillator_wave(&engine->phases[2], WAVE_PULSE_25, engine->hz * 1.495F, buzz);
	oscillator_noise(&engine->noise, FILTER_BAND, EXHAUST_HZ, exhaust);
	for (int32_t i = 0; i < BLOCK; i++)
		out[i] += 0.6F * low[i] + 0.3F * buzz[i] + 2 * exhaust[i] * low[i];
	filter_run(&engine->filter, FILTER_LOW, 500 + 6 * engine->hz, out);
}

void
engine_render(struct engine *engine, int32_t hz, struct bus *bus)
{
	const float level = hz > 0 ? fminf(engine->level + FADE_PER_MS, 1)
				   : fmaxf(engine->level - FADE_PER_MS, 0);
	float samples[BLOCK];

	if (level == 0 && engine->level == 0)
		return;
	if (hz > 0)
		engine->hz += ((float)hz - engine->hz) * (engine->level > 0 ? GLIDE_PER_MS : 1);
	growl(engine, samples);
	for (int32_t i = 0; i < BLOCK; i++) {
		const float sample = LOUDNESS * samples[i] * block_ramp(engine->level, level, i);

		bus->left[i] += sample;
		bus->right[i] += sample;
	}
	engine->level = level;
}
