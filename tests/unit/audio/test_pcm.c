#include "tests/unit/testing.h"

#include <math.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "audio/feed.h"
#include "audio/wav.h"
#include "base/maths.h"
#include "base/random.h"

#define TONE_HZ 440.0
#define AMPLITUDE 20000.0
#define PLAYED_AMPLITUDE (0.7 * AMPLITUDE)
#define CARD_PERIOD (AUDIO_RATE / 100) /* a Pi's headphone jack, the coarsest */
#define MOST_FRAMES (AUDIO_PCM_HIGHEST_RATE / 20)

/* An emulator that plays a tone on the left, and a card whose clock is the true one. */
struct rig {
	int32_t rate;
	double source_hz, tick_hz; /* the source runs a frame on each tick that it is due */
	double speed;              /* of the source's clock */
	uint8_t volume;
	bool muted;

	struct audio_feed *feed;
	int64_t ticks, source_frames, sent, played;
	double phase;
	int16_t before[2];
	double worst_click, loudest, loudest_right;
	int64_t cycles;
};

static struct rig
rig_open(int32_t rate, double source_hz, double speed)
{
	return (struct rig){ rate, source_hz, 60, speed, 100, .feed = audio_feed_create() };
}

static struct audio_frame
next_frame(struct rig *rig)
{
	static int16_t samples[MOST_FRAMES * AUDIO_CHANNELS];

	rig->source_frames = (int64_t)((double)++rig->ticks * rig->source_hz / rig->tick_hz);

	const int64_t due = (int64_t)((double)rig->source_frames * rig->rate / rig->source_hz);
	const int32_t frames = (int32_t)(due - rig->sent);

	for (int32_t i = 0; i < frames; i++) {
		samples[2 * i] = rig->muted ? 0 : (int16_t)lrint(AMPLITUDE * sin(rig->phase));
		rig->phase = fmod(rig->phase + 2 * M_PI * TONE_HZ / rig->rate, 2 * M_PI);
	}
	rig->sent = due;
	return (struct audio_frame){ .volume = rig->volume, .pcm = { samples, frames, rig->rate } };
}

/* Two samples of a pure tone foretell the third, so what differs from that is a click. */
static void
listen(struct rig *rig)
{
	const double twice_cosine = 2 * cos(2 * M_PI * TONE_HZ / AUDIO_RATE);
	int16_t samples[CARD_PERIOD * AUDIO_CHANNELS];

	audio_feed_render(rig->feed, samples, CARD_PERIOD);
	for (int32_t i = 0; i < CARD_PERIOD; i++) {
		const int16_t left = samples[2 * i];

		rig->worst_click =
			fmax(rig->worst_click,
			     fabs(left - twice_cosine * rig->before[0] + rig->before[1]));
		rig->loudest = fmax(rig->loudest, abs(left));
		rig->loudest_right = fmax(rig->loudest_right, abs(samples[2 * i + 1]));
		rig->cycles += left >= 0 && rig->before[0] < 0;
		rig->before[1] = rig->before[0];
		rig->before[0] = left;
	}
	rig->played += CARD_PERIOD;
}

static void
run(struct rig *rig, double seconds)
{
	const int64_t end = rig->played + llrint(seconds * AUDIO_RATE);

	rig->worst_click = rig->loudest = 0;
	rig->cycles = 0;
	while (rig->played < end) {
		while ((double)rig->ticks / (rig->tick_hz * rig->speed) <=
		       (double)rig->played / AUDIO_RATE) {
			const struct audio_frame frame = next_frame(rig);

			audio_feed_push(rig->feed, &frame);
		}
		listen(rig);
	}
}

/* From the source falling silent to the card getting silence, in the card's periods. */
static int32_t
measure_delay_ms(struct rig *rig)
{
	int32_t delay_ms = 0;

	rig->muted = true;
	for (run(rig, 0.01); rig->loudest > PLAYED_AMPLITUDE / 2; run(rig, 0.01))
		delay_ms += 10;
	return delay_ms;
}

static void
assert_steady(struct rig rig, double seconds)
{
	run(&rig, 0.2);
	run(&rig, seconds);
	print_message("%d Hz, %.2f frames a second, speed %.4f, %.0f s: worst click %.0f\n",
		      rig.rate, rig.source_hz, rig.speed, seconds, rig.worst_click);
	assert_true(rig.worst_click < 20);
	assert_true(fabs(rig.loudest / PLAYED_AMPLITUDE - 1) < 0.02);
	assert_true(rig.loudest_right == 0);
	assert_true(fabs((double)rig.cycles / seconds / TONE_HZ / rig.speed - 1) < 0.006);
	assert_in_range(measure_delay_ms(&rig), 20, 70);
	audio_feed_destroy(rig.feed);
}

TEST(every_rate_plays_at_its_own_pitch_without_a_click)
{
	static const int32_t rates[] = { 8000, 22050, 32040, 44100, 48000, 96000, 384000 };

	for (int32_t i = 0; i < COUNT_OF(rates); i++)
		assert_steady(rig_open(rates[i], 60, 1), 2);
}

TEST(a_source_slower_or_faster_than_the_ticks_is_smooth)
{
	assert_steady(rig_open(44100, 50, 1), 5);
	assert_steady(rig_open(44100, 30, 1), 5);
	assert_steady(rig_open(44100, 75.47, 1), 5);
}

/* Left uncorrected, the first two would be 75 ms out after the short run, and the last a second out
 * after the hour. */
TEST(a_source_on_another_clock_neither_crackles_nor_drifts)
{
	const double seconds = testing_count(15, 3600);

	assert_steady(rig_open(48000, 60, 0.995), seconds);
	assert_steady(rig_open(32040, 60, 1.005), seconds);
	assert_steady(rig_open(44100, 50, 1.0003), seconds);
}

TEST(a_missed_refresh_leaves_no_gap)
{
	struct rig rig = rig_open(44100, 60, 1);

	run(&rig, 2);
	rig.ticks++;
	rig.sent += 735;
	run(&rig, 3);
	assert_true(rig.worst_click < 20);
	audio_feed_destroy(rig.feed);
}

TEST(the_cabinets_volume_applies)
{
	struct rig rig = rig_open(44100, 60, 1);

	rig.volume = 50;
	run(&rig, 0.2);
	run(&rig, 0.2);
	assert_true(fabs(rig.loudest / (PLAYED_AMPLITUDE / 4) - 1) < 0.02);
	audio_feed_destroy(rig.feed);
}

TEST(a_pause_fades_out_and_a_backlog_is_dropped)
{
	struct rig rig = rig_open(44100, 60, 1);

	run(&rig, 0.5);
	rig.worst_click = 0;
	for (int32_t i = 0; i < 50; i++)
		listen(&rig);
	assert_true(rig.worst_click < PLAYED_AMPLITUDE / 10);
	assert_int_equal(rig.before[0], 0);
	run(&rig, 0.2);
	assert_true(rig.loudest > 0.9 * PLAYED_AMPLITUDE);
	assert_in_range(measure_delay_ms(&rig), 10, 70);
	audio_feed_destroy(rig.feed);
}

TEST(what_was_queued_while_the_card_was_away_is_not_played)
{
	struct rig rig = rig_open(44100, 60, 1);

	for (int32_t i = 0; i < 200; i++) {
		const struct audio_frame frame = next_frame(&rig);

		audio_feed_push(rig.feed, &frame);
	}
	audio_feed_skip(rig.feed);
	audio_feed_push(rig.feed, &(struct audio_frame){ .volume = 100 });
	for (int32_t i = 0; i < 10; i++)
		listen(&rig);
	assert_true(rig.loudest == 0);
	audio_feed_destroy(rig.feed);
}

TEST(a_tone_plays_cleanly_after_any_rates_and_lengths)
{
	static const int16_t silence[MOST_FRAMES * AUDIO_CHANNELS];
	static const int32_t rates[] = { -1, 0, 999, 1000, 47000, 48000, 384000, INT32_MAX };
	struct rig rig = rig_open(44100, 60, 1);
	uint32_t random = random_seeded(1);

	for (int32_t i = 0; i < 300; i++) {
		const int32_t frames = random_between(&random, -9, i % 9 ? 900 : MOST_FRAMES);
		const struct audio_pcm pcm = { silence, frames,
					       rates[random_below(&random, COUNT_OF(rates))] };

		audio_feed_push(rig.feed, &(struct audio_frame){ .pcm = pcm });
		listen(&rig);
	}
	rig.played = 0;
	run(&rig, 1);
	run(&rig, 1);
	assert_true(rig.loudest > 0.9 * PLAYED_AMPLITUDE);
	assert_true(rig.worst_click < 20);
	audio_feed_destroy(rig.feed);
}

TEST(a_wav_file_has_the_pcm_whatever_a_tick_lasts)
{
	struct rig rig = { 32768, 25, 25, .volume = 100 };
	char path[] = "/tmp/flipcade-pcm-XXXXXX";
	static int16_t last_second[AUDIO_RATE][AUDIO_CHANNELS];
	const int fd = mkstemp(path);
	struct wav *wav = wav_create(path);
	FILE *file = fopen(path, "rb");

	close(fd);
	unlink(path);
	for (int32_t i = 0; i < 50; i++) {
		const struct audio_frame frame = next_frame(&rig);

		wav_add_tick(wav, &frame, 40'000'000);
	}
	assert_true(wav_close(wav));
	assert_int_equal(fseek(file, -(long)sizeof(last_second), SEEK_END), 0);
	assert_int_equal(fread(last_second, sizeof(last_second), 1, file), 1);
	fclose(file);
	for (int32_t i = 1; i < AUDIO_RATE; i++)
		rig.cycles += last_second[i][0] >= 0 && last_second[i - 1][0] < 0;
	assert_in_range(rig.cycles, 439, 441);
}

int
main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(every_rate_plays_at_its_own_pitch_without_a_click),
		cmocka_unit_test(a_source_slower_or_faster_than_the_ticks_is_smooth),
		cmocka_unit_test(a_source_on_another_clock_neither_crackles_nor_drifts),
		cmocka_unit_test(a_missed_refresh_leaves_no_gap),
		cmocka_unit_test(the_cabinets_volume_applies),
		cmocka_unit_test(a_pause_fades_out_and_a_backlog_is_dropped),
		cmocka_unit_test(what_was_queued_while_the_card_was_away_is_not_played),
		cmocka_unit_test(a_tone_plays_cleanly_after_any_rates_and_lengths),
		cmocka_unit_test(a_wav_file_has_the_pcm_whatever_a_tick_lasts),
	};

	return cmocka_run_group_tests(tests, nullptr, nullptr);
}
