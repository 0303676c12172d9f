#include "audio/oscillator.h"

#include <pthread.h>

#define TABLE_BITS 10
#define TABLE_SIZE (1 << TABLE_BITS)
#define FRACTION_BITS (32 - TABLE_BITS)
#define OCTAVES 8        /* table n holds harmonics 1 to 2^n */
#define HIGHEST_HZ 27000 /* what lies above half the rate folds back to above 21 kHz */
#define MAX_PITCH_HZ 16000
#define FILTER_DAMPING 1.1F
#define PI 3.14159265F
#define TURN 4294967296.0F

/* The entry past the end repeats the first, for interpolation. */
static float tables[WAVE_SINE][OCTAVES][TABLE_SIZE + 1];
static float sine[TABLE_SIZE + 1];

static void
add_harmonic(float *table, int32_t harmonic, float level)
{
	for (int32_t i = 0; i <= TABLE_SIZE; i++)
		table[i] += level * sine[(i * harmonic) % TABLE_SIZE];
}

/* A pulse is a saw less the same saw delayed by the pulse's width. */
static void
fill_pulse(float *table, const float *saw, int32_t width, float level)
{
	for (int32_t i = 0; i <= TABLE_SIZE; i++)
		table[i] = level * (saw[i] - saw[(i + TABLE_SIZE - width) % TABLE_SIZE]);
}

/* The levels make the waves about equally loud. */
static void
fill_octave(int32_t octave)
{
	float *saw = tables[WAVE_SAW][octave], *triangle = tables[WAVE_TRIANGLE][octave];

	for (int32_t harmonic = 1; harmonic <= 1 << octave; harmonic++) {
		add_harmonic(saw, harmonic, 0.6F / (float)harmonic);
		if (harmonic % 2 == 1)
			add_harmonic(triangle, harmonic,
				     (harmonic % 4 == 1 ? 1.0F : -1.0F) /
					     (float)(harmonic * harmonic));
	}
	fill_pulse(tables[WAVE_SQUARE][octave], saw, TABLE_SIZE / 2, 0.62F);
	fill_pulse(tables[WAVE_PULSE_25][octave], saw, TABLE_SIZE / 4, 0.68F);
	fill_pulse(tables[WAVE_PULSE_12][octave], saw, TABLE_SIZE / 8, 0.8F);
}

static void
fill_tables(void)
{
	for (int32_t i = 0; i <= TABLE_SIZE; i++)
		sine[i] = sinf(2 * PI * (float)i / TABLE_SIZE);
	for (int32_t octave = 0; octave < OCTAVES; octave++)
		fill_octave(octave);
}

void
oscillator_prepare(void)
{
	static pthread_once_t once = PTHREAD_ONCE_INIT;

	pthread_once(&once, fill_tables);
}

float
oscillator_hz(float key)
{
	return fminf(440 * exp2f((key - 69) / 12), MAX_PITCH_HZ);
}

static uint32_t
phase_step(float hz)
{
	return (uint32_t)(fminf(hz / AUDIO_RATE, 0.49F) * TURN);
}

static float
look_up(const float *table, uint32_t phase)
{
	const float *entry = table + (phase >> FRACTION_BITS);
	const int32_t fraction = (int32_t)(phase & ((1U << FRACTION_BITS) - 1));

	return entry[0] + (entry[1] - entry[0]) * ((float)fraction / (1 << FRACTION_BITS));
}

static const float *
table_for(enum sound_wave wave, float hz)
{
	int32_t octave = OCTAVES - 1;

	if (wave >= WAVE_SINE)
		return sine;
	while (octave > 0 && hz * (float)(1 << octave) > HIGHEST_HZ)
		octave--;
	return tables[wave][octave];
}

void
oscillator_wave(uint32_t *phase, enum sound_wave wave, float hz, float out[BLOCK])
{
	const float *table = table_for(wave, hz);
	const uint32_t step = phase_step(hz);
	uint32_t at = *phase;

	for (int32_t i = 0; i < BLOCK; i++, at += step)
		out[i] = look_up(table, at);
	*phase = at;
}

void
oscillator_fm(uint32_t phases[2], float hz, float ratio, float depth, float out[BLOCK])
{
	/* Sidebands reach about depth + 2 times the modulator's pitch: high notes get fewer. */
	const float room = (HIGHEST_HZ - hz) / (hz * ratio) - 2.5F;
	const float sixteenths = fmaxf(fminf(depth, room), 0) * (TURN / 16 / (2 * PI));
	const uint32_t step = phase_step(hz);
	uint32_t at = phases[0];

	oscillator_wave(&phases[1], WAVE_SINE, hz * ratio, out);
	for (int32_t i = 0; i < BLOCK; i++, at += step)
		out[i] = look_up(sine, at + (uint32_t)(int32_t)(out[i] * sixteenths) * 16);
	phases[0] = at;
}

void
oscillator_noise(struct noise *noise, enum filter_kind kind, float hz, float out[BLOCK])
{
	uint32_t random = noise->random;

	for (int32_t i = 0; i < BLOCK; i++) {
		random = random * 1664525 + 1013904223;
		out[i] = (float)(int32_t)random * (2 / TURN);
	}
	noise->random = random;
	filter_run(&noise->filter, kind, hz, out);
}

/* A state-variable filter with trapezoid integrators, which is stable at any cut-off. */
void
filter_run(struct filter *filter, enum filter_kind kind, float hz, float samples[BLOCK])
{
	const float slope = tanf(PI * fminf(hz, MAX_PITCH_HZ) / AUDIO_RATE);
	const float scale = 1 / (1 + slope * (slope + FILTER_DAMPING));
	struct filter state = *filter;

	for (int32_t i = 0; i < BLOCK; i++) {
		const float high =
			scale * (samples[i] - (FILTER_DAMPING + slope) * state.band - state.low);
		const float band = state.band + slope * high;
		const float low = state.low + slope * band;

		state = (struct filter){ band + slope * high, low + slope * band };
		samples[i] = kind == FILTER_LOW ? low : kind == FILTER_BAND ? band : high;
	}
	*filter = state;
}
