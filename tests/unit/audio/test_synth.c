#include "tests/unit/testing.h"

#include <complex.h>
#include <math.h>
#include <string.h>

#include "audio/block.h"
#include "audio/mixer.h"
#include "audio/notes.h"
#include "cabinet/ui/sounds.h"

#define MS BLOCK
#define SOUND(step, notes, ...) (&(const struct sound){ step, { { { __VA_ARGS__ }, notes } } })
#define PLAIN(step, notes) SOUND(step, notes, .wave = WAVE_SINE, .volume = 100)

enum {
	LEFT,
	RIGHT
};

static struct mixer *mixer;
static struct audio_frame frame;
static int16_t heard[2000 * MS][AUDIO_CHANNELS];
static int32_t heard_ms;

static void
reset(void)
{
	mixer_destroy(mixer);
	mixer = mixer_create(nullptr);
	frame = (struct audio_frame){ .volume = 100 };
	heard_ms = 0;
}

static void
listen_for(int32_t ms)
{
	mixer_apply(mixer, &frame);
	frame.effect_count = 0;
	mixer_render(mixer, heard[heard_ms * MS], ms * MS);
	heard_ms += ms;
}

static void
hear(const struct sound *sound, int32_t ms)
{
	audio_frame_add(&frame, sound, 0, 0);
	listen_for(ms);
}

/* The amplitude at one frequency, as a fraction of full scale. */
static double
strength(int32_t side, double hz, int32_t from_ms, int32_t to_ms)
{
	const int32_t count = (to_ms - from_ms) * MS;
	double complex sum = 0;

	for (int32_t i = 0; i < count; i++)
		sum += heard[from_ms * MS + i][side] * (1 - cos(2 * M_PI * i / count)) *
		       cexp(2 * M_PI * I * hz * i / AUDIO_RATE);
	return cabs(sum) * 2 / count / INT16_MAX;
}

static int32_t
peak(int32_t from_ms, int32_t to_ms)
{
	int32_t most = 0;

	for (int32_t i = from_ms * MS; i < to_ms * MS; i++)
		most = abs(heard[i][LEFT]) > most ? abs(heard[i][LEFT]) : most;
	return most;
}

TEST(notes_are_read_with_their_lengths_repeats_and_marks)
{
	const struct note expected[] = {
		{ 1, 100, { 60 }, 1, 0, false },
		{ 3, 100, { 78, 58 }, 2, 0, false },
		{ 3, 60, { 62 }, 1, 0, true },
		{ 3, 60, {}, 0, 0, false },
		{ 3, 60, { 62 }, 1, 0, true },
		{ 3, 60, {}, 0, 0, false },
		{ 2, 60, {}, 0, 1 << DRUM_KICK | 1 << DRUM_CRASH, false },
	};
	struct notes_reader reader;
	struct note note;

	notes_start(&reader, " c4 f#5+bb3:3 v60 >-2 [ ~e4 [r]1 ]2 | K+C:2 ");
	for (size_t i = 0; i < sizeof(expected) / sizeof(*expected); i++) {
		assert_true(notes_next(&reader, &note));
		assert_memory_equal(&note, &expected[i], offsetof(struct note, slides) + 1);
	}
	assert_false(notes_next(&reader, &note));
	assert_null(reader.fault);
}

TEST(a_fault_is_named_with_its_word)
{
	static const char *const cases[][2] = {
		{ "c4:16 d4:3 |", "part 1, bar 2, after step 3: \"|\" is not on a multiple" },
		{ "h4", "\"h4\" is not a note" },
		{ "c#", "\"c#\" needs an octave" },
		{ "c4:0", "needs a length" },
		{ "c4: 4", "needs a length" },
		{ "c44", "stray letters" },
		{ "c4+d4+e4+f4+g4", "more than four notes" },
		{ "[ c4", "ends inside a repeat" },
		{ "c4 ]2", "not opened" },
		{ "[ c4 ]", "needs a count" },
		{ "[ v10 ]256", "repeats nothing" },
		{ "[[[[[ c4", "nests" },
		{ "[[[[ c4 ]256 ]256 ]256 ]256", "ten minutes" },
		{ "v c4", "needs a volume" },
		{ ">99 c4", "needs semitones" },
		{ "", "no notes" },
	};
	struct notes_report report;

	for (size_t i = 0; i < sizeof(cases) / sizeof(*cases); i++) {
		assert_false(notes_check(PLAIN(100, cases[i][0]), &report));
		if (!strstr(report.fault, cases[i][1]))
			fail_msg("%s: %s", cases[i][0], report.fault);
	}
}

TEST(the_cabinets_sounds_are_valid_and_its_tunes_long)
{
	struct notes_report report;

	for (int32_t i = 0; i < CABINET_SOUND_COUNT; i++)
		assert_true(notes_check(&cabinet_sounds[i], &report));
	assert_true(notes_check(&cabinet_selector_tune, &report) && report.length_ms >= 30000);
	assert_true(notes_check(&cabinet_scores_tune, &report) && report.length_ms >= 30000);
}

TEST(every_wave_is_in_tune_and_a_high_note_does_not_alias)
{
	for (enum sound_wave wave = 0; wave < WAVE_NOISE; wave++) {
		reset();
		hear(SOUND(300, "a7", .wave = wave, .volume = 100), 300);
		assert_true(strength(LEFT, 3520, 200, 300) > 0.1);
		/* Where the 11th and 13th harmonics would fold back to. */
		assert_true(strength(LEFT, AUDIO_RATE - 11 * 3520, 200, 300) < 0.0002);
		assert_true(strength(LEFT, AUDIO_RATE - 13 * 3520, 200, 300) < 0.0002);
	}
}

TEST(an_effect_is_transposed_and_panned_and_then_ends)
{
	reset();
	audio_frame_add(&frame, PLAIN(100, "a4"), 12, 100);
	listen_for(300);
	assert_true(strength(RIGHT, 880, 0, 100) > 2 * strength(LEFT, 880, 0, 100));
	assert_true(strength(LEFT, 880, 0, 100) > 0.1);
	assert_int_equal(peak(200, 300), 0);
}

TEST(starts_restarts_and_stops_do_not_click)
{
	const struct sound *effect = SOUND(31, "a3 a3 ~b3 r a3", .wave = WAVE_SINE, .volume = 50);
	const struct sound *tune = PLAIN(37, "c3 e3");

	reset();
	for (int32_t i = 0; i < 12; i++) {
		frame.tune = i % 4 == 3 ? nullptr : tune;
		frame.volume = i % 5 ? 100 : 20;
		hear(effect, 23 + 13 * i);
	}
	/* These notes at these levels move at most 600 from one sample to the next. */
	for (int32_t i = 1; i < heard_ms * MS; i++)
		assert_in_range(abs(heard[i][LEFT] - heard[i - 1][LEFT]), 0, 600);
}

TEST(a_hit_restarts_its_sound_but_not_within_20_ms)
{
	const struct sound *effect = PLAIN(100, "a4");

	reset();
	hear(effect, 19);
	hear(effect, 181);
	assert_true(strength(LEFT, 440, 109, 119) < 0.01);
	hear(effect, 20);
	hear(effect, 180);
	assert_true(strength(LEFT, 440, 309, 319) > 0.4);
	assert_true(strength(LEFT, 440, 240, 290) < 0.55);
}

TEST(each_part_of_a_tune_loops_by_itself)
{
	const struct sound_voice sine = { .wave = WAVE_SINE, .volume = 100 };
	const struct sound tune = { 100, { { sine, "a4 r" }, { sine, "a5 r r" } } };

	reset();
	frame.tune = &tune;
	listen_for(700);
	for (int32_t step = 0; step < 7; step++) {
		assert_int_equal(strength(LEFT, 440, step * 100, step * 100 + 100) > 0.1,
				 step % 2 == 0);
		assert_int_equal(strength(LEFT, 880, step * 100, step * 100 + 100) > 0.1,
				 step % 3 == 0);
	}
}

TEST(music_sits_under_effects_and_makes_way_for_them)
{
	reset();
	frame.tune = PLAIN(1000, "a4");
	listen_for(200);
	hear(SOUND(200, "a6", .wave = WAVE_SINE, .volume = 60), 800);

	const double alone = strength(LEFT, 440, 100, 200);

	assert_true(alone < strength(LEFT, 1760, 250, 350));
	assert_true(strength(LEFT, 440, 250, 350) < 0.7 * alone);
	assert_true(strength(LEFT, 440, 800, 900) > 0.98 * alone);
}

TEST(the_echo_comes_from_the_left_and_then_the_right)
{
	reset();
	hear(SOUND(100, "a4", .wave = WAVE_SINE, .volume = 100, .echo = 50), 500);
	assert_true(strength(LEFT, 440, 165, 265) > 20 * strength(RIGHT, 440, 165, 265));
	assert_true(strength(RIGHT, 440, 330, 430) > 20 * strength(LEFT, 440, 330, 430));
}

TEST(the_engine_follows_its_pitch_and_stops)
{
	reset();
	frame.engine_hz = 200;
	listen_for(300);
	frame.engine_hz = 330;
	listen_for(400);
	frame.engine_hz = 0;
	listen_for(300);
	assert_true(strength(LEFT, 200, 100, 300) > 0.04);
	assert_true(strength(LEFT, 330, 500, 700) > 0.04);
	assert_true(strength(LEFT, 200, 500, 700) < 0.01);
	assert_int_equal(peak(900, 1000), 0);
}

static uint16_t
any(unsigned short *seed)
{
	return (uint16_t)nrand48(seed);
}

TEST(any_pile_of_sounds_stays_below_full_scale_and_volume_0_is_silent)
{
	static const char *const notes[] = { "v200 >48 b9 ~c0", ">-48 c0+c9:9", "K+S+C T O H",
					     "?" };
	struct sound sounds[40] = {};
	unsigned short seed[3] = { 1, 2, 3 };

	for (int32_t round = 0; round < testing_count(2, 100); round++) {
		reset();
		for (int32_t i = 0; i < 40; i++)
			sounds[i] =
				(struct sound){ any(seed) % 60,
						{ { {
							    .wave = any(seed) % (WAVE_NOISE + 1),
							    .volume = 255,
							    .echo = 255,
							    .sustain = (uint8_t)any(seed),
							    .decay_ms = any(seed) % 99,
							    .detune_cents = (uint8_t)any(seed),
							    .sweep = (int16_t)any(seed),
						    },
						    notes[i % 4] } } };
		for (int32_t tick = 0; tick < 30; tick++) {
			frame.tune = &sounds[any(seed) % 40];
			frame.engine_hz = any(seed);
			for (int32_t i = 0; i < 20; i++)
				audio_frame_add(&frame, &sounds[any(seed) % 40], (int8_t)any(seed),
						(int8_t)any(seed));
			listen_for(any(seed) % 30);
		}
		assert_in_range(peak(0, heard_ms), 16000, INT16_MAX * 96 / 100);
		frame.volume = 0;
		listen_for(40);
		assert_int_equal(peak(heard_ms - 15, heard_ms), 0);
	}
}

TEST(samples_do_not_depend_on_how_many_are_asked_for_at_once)
{
	reset();
	frame.tune = &cabinet_selector_tune;
	listen_for(200);
	mixer_hush(mixer);
	mixer_apply(mixer, &frame);
	for (int32_t at = 0; at < 200 * MS; at += 25)
		mixer_render(mixer, heard[200 * MS + at], 25);
	assert_memory_equal(heard[0], heard[200 * MS], sizeof(*heard) * 200 * MS);
}

int
main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(notes_are_read_with_their_lengths_repeats_and_marks),
		cmocka_unit_test(a_fault_is_named_with_its_word),
		cmocka_unit_test(the_cabinets_sounds_are_valid_and_its_tunes_long),
		cmocka_unit_test(every_wave_is_in_tune_and_a_high_note_does_not_alias),
		cmocka_unit_test(an_effect_is_transposed_and_panned_and_then_ends),
		cmocka_unit_test(starts_restarts_and_stops_do_not_click),
		cmocka_unit_test(a_hit_restarts_its_sound_but_not_within_20_ms),
		cmocka_unit_test(each_part_of_a_tune_loops_by_itself),
		cmocka_unit_test(music_sits_under_effects_and_makes_way_for_them),
		cmocka_unit_test(the_echo_comes_from_the_left_and_then_the_right),
		cmocka_unit_test(the_engine_follows_its_pitch_and_stops),
		cmocka_unit_test(any_pile_of_sounds_stays_below_full_scale_and_volume_0_is_silent),
		cmocka_unit_test(samples_do_not_depend_on_how_many_are_asked_for_at_once),
	};

	return cmocka_run_group_tests(tests, nullptr, nullptr);
}
