#include "tests/unit/testing.h"

#include <math.h>

#include "audio/resampler.h"
#include "base/maths.h"

#define AMPLITUDE 30000
#define SETTLING_BLOCKS 10
#define BLOCKS 100

/* In decibels, against what went in. */
struct levels {
	double tone, rest;
};

static double
decibels(double power)
{
	return 10 * log10(power / (AMPLITUDE * AMPLITUDE / 2.0) + 1e-20);
}

/* The tone is on the right, and has a whole number of cycles in the time that is measured. */
static struct levels
measure(int32_t rate, double hertz)
{
	static struct resampler resampler;
	const double ratio = (double)rate / AUDIO_RATE, count = BLOCKS * BLOCK;
	double sine = 0, cosine = 0, power = 0;
	int64_t given = 0;

	resampler_start(&resampler, ratio);
	for (int32_t block = -SETTLING_BLOCKS; block < BLOCKS; block++) {
		int16_t samples[RESAMPLER_MOST_GIVEN * AUDIO_CHANNELS] = {};
		float out[AUDIO_CHANNELS][BLOCK];

		for (int32_t made = 0;
		     (made = resampler_make(&resampler, ratio, out, made)) < BLOCK;) {
			const int32_t frames = given % 3 ? RESAMPLER_MOST_GIVEN : 1;

			for (int32_t i = 0; i < frames; i++, given++)
				samples[2 * i + 1] = (int16_t)lrint(
					AMPLITUDE * sin(2 * M_PI * hertz * (double)given / rate));
			resampler_give(&resampler, samples, frames);
		}
		for (int32_t i = 0; block >= 0 && i < BLOCK; i++) {
			const double angle = 2 * M_PI * hertz * (block * BLOCK + i) / AUDIO_RATE;

			assert_true(out[0][i] == 0);
			sine += out[1][i] * sin(angle) / count;
			cosine += out[1][i] * cos(angle) / count;
			power += (double)out[1][i] * out[1][i] / count;
		}
	}

	const double tone = 2 * (sine * sine + cosine * cosine);

	return (struct levels){ decibels(tone), decibels(fabs(power - tone)) };
}

TEST(a_tone_keeps_its_level_and_gains_no_other)
{
	static const int32_t rates[] = { 8000, 32041, 44100, 48043, 65536, 131072, 384000 };

	for (int32_t i = 0; i < COUNT_OF(rates); i++) {
		for (int32_t hertz = 100; hertz < int_min(rates[i], AUDIO_RATE) / 3;
		     hertz += 1230) {
			const struct levels levels = measure(rates[i], hertz);

			assert_true(fabs(levels.tone) < 0.5);
			assert_true(levels.rest < -65);
		}
	}
}

TEST(a_tone_that_the_card_cannot_play_is_not_folded_into_one_that_is_heard)
{
	for (int32_t hertz = 31010; hertz < 131072 / 2; hertz += 3000) {
		const struct levels levels = measure(131072, hertz);

		assert_true(fmax(levels.tone, levels.rest) < -65);
	}
}

int
main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_tone_keeps_its_level_and_gains_no_other),
		cmocka_unit_test(
			a_tone_that_the_card_cannot_play_is_not_folded_into_one_that_is_heard),
	};

	return cmocka_run_group_tests(tests, nullptr, nullptr);
}
