#include "audio/resampler.h"

#include <stddef.h>
#include <string.h>

#include "base/maths.h"

#define LANES 4
/* The filter's length in samples, and where it halves the level, both at the lower of the rates. */
#define LENGTH 16
#define CUTOFF 0.45
#define ONE_FRAME 0x1p32

typedef float lanes __attribute__((vector_size(LANES * sizeof(float))));
typedef lanes unaligned_lanes __attribute__((aligned(sizeof(float)), may_alias));

static double
blackman(double place)
{
	return 0.42 + 0.5 * cos(2 * M_PI * place) + 0.08 * cos(4 * M_PI * place);
}

static double
sinc(double angle)
{
	return angle == 0 ? 1 : sin(angle) / angle;
}

/* The weights add up to one, or a steady level would hum as the phase moves. */
static void
weigh_taps(float *weights, int32_t taps, double phase, double cutoff)
{
	float sum = 0;

	for (int32_t i = 0; i < taps; i++) {
		const double distance = i + 1 - taps / 2.0 - phase;

		weights[i] =
			(float)(sinc(2 * M_PI * cutoff * distance) * blackman(distance / taps));
		sum += weights[i];
	}
	for (int32_t i = 0; i < taps; i++)
		weights[i] /= sum;
}

void
resampler_start(struct resampler *resampler, double ratio)
{
	const double stretch = fmax(ratio, 1);

	resampler->taps =
		int_min((int32_t)lround(stretch * LENGTH / LANES) * LANES, RESAMPLER_MOST_TAPS);
	resampler->held = resampler->taps - 1;
	resampler->place = 0;
	memset(resampler->samples, 0, sizeof(resampler->samples));
	for (int32_t phase = 0; phase <= RESAMPLER_PHASES; phase++)
		weigh_taps(resampler->weights[phase], resampler->taps,
			   (double)phase / RESAMPLER_PHASES, CUTOFF / stretch);
}

static inline lanes
load(const float *values)
{
	return *(const unaligned_lanes *)values;
}

[[gnu::always_inline]] static inline int32_t
make_with(struct resampler *resampler, uint64_t step, float out[AUDIO_CHANNELS][BLOCK],
	  ptrdiff_t done, ptrdiff_t taps)
{
	const uint64_t end = (uint64_t)int_max(resampler->held - (int32_t)taps + 1, 0) << 32;
	uint64_t place = resampler->place;

	for (; done < BLOCK && place < end; done++, place += step) {
		const uint64_t phase = (place & UINT32_MAX) * RESAMPLER_PHASES;
		const float between = (float)(uint32_t)phase / (float)ONE_FRAME;
		const float *before = resampler->weights[phase >> 32];
		const float *after = resampler->weights[(phase >> 32) + 1];
		lanes left = {}, right = {};

		for (ptrdiff_t i = 0; i < taps; i += LANES) {
			const lanes weight =
				load(before + i) + between * (load(after + i) - load(before + i));

			left += weight * load(resampler->samples[0] + (place >> 32) + i);
			right += weight * load(resampler->samples[1] + (place >> 32) + i);
		}

		const lanes sums = __builtin_shufflevector(left, right, 0, 4, 1, 5) +
				   __builtin_shufflevector(left, right, 2, 6, 3, 7);

		out[0][done] = sums[0] + sums[2];
		out[1][done] = sums[1] + sums[3];
	}
	resampler->place = place;
	return (int32_t)done;
}

int32_t
resampler_make(struct resampler *resampler, double ratio, float out[AUDIO_CHANNELS][BLOCK],
	       int32_t done)
{
	const uint64_t step = (uint64_t)(ratio * ONE_FRAME);

	/* Most sources are no faster than the card, and a constant length is unrolled. */
	if (resampler->taps == LENGTH)
		return make_with(resampler, step, out, done, LENGTH);
	return make_with(resampler, step, out, done, resampler->taps);
}

void
resampler_give(struct resampler *resampler, const int16_t *samples, int32_t frames)
{
	const int32_t used = (int32_t)(resampler->place >> 32), kept = resampler->held - used;

	for (int32_t side = 0; side < AUDIO_CHANNELS; side++) {
		float *held = resampler->samples[side];

		memmove(held, held + used, kept * sizeof(*held));
		for (int32_t i = 0; i < frames; i++)
			held[kept + i] = samples[i * AUDIO_CHANNELS + side];
	}
	resampler->held = kept + frames;
	resampler->place &= UINT32_MAX;
}

int32_t
resampler_backlog(const struct resampler *resampler)
{
	return int_max(resampler->held - resampler->taps - (int32_t)(resampler->place >> 32), 0);
}
