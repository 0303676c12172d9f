#include "base/random.h"
#include "tests/unit/host/simulated_loop.h"
#include "tests/unit/testing.h"

#define MS INT64_C(1000000)

static struct simulated_loop loop;

static void
settle(double hertz, enum simulated_card card)
{
	simulated_loop_init(&loop, hertz);
	loop.card = card;
	simulated_loop_run(&loop, 10);
}

TEST(a_display_near_60_hz_gets_one_tick_a_refresh)
{
	static const double rates[] = { 59.5, 59.94, 60, 60.5 };

	for (size_t i = 0; i < sizeof(rates) / sizeof(rates[0]); i++) {
		settle(rates[i], SIMULATED_VBLANK);
		simulated_loop_run(&loop, 20);
		assert_int_equal(loop.uneven_frames, 0);
		assert_int_equal(loop.repeated_scans, 0);
		assert_int_equal(loop.flips, loop.wakes);
	}
}

TEST(other_rates_get_60_ticks_a_second)
{
	static const double rates[] = { 24, 30, 50, 58, 75, 120, 144 };

	for (size_t i = 0; i < sizeof(rates) / sizeof(rates[0]); i++) {
		settle(rates[i], SIMULATED_VBLANK);
		simulated_loop_run(&loop, 20);
		assert_in_range(loop.ticks, 1198, 1203);
		assert_int_equal(loop.pacer.missed_flips, 0);
	}
}

TEST(without_a_vblank_there_are_60_ticks_and_60_wakes_a_second)
{
	for (enum simulated_card card = SIMULATED_NO_VBLANK; card <= SIMULATED_NO_PICTURE; card++) {
		settle(60, card);
		simulated_loop_run(&loop, 20);
		assert_in_range(loop.ticks, 1199, 1201);
		assert_int_equal(loop.wakes, loop.ticks);
		assert_int_equal(loop.flips, card == SIMULATED_NO_PICTURE ? 0 : loop.ticks);
	}
}

TEST(dozing_wakes_ten_times_a_second_and_loses_no_tick)
{
	settle(60, SIMULATED_NO_PICTURE);
	loop.pacer.dozing = true;
	simulated_loop_run(&loop, 20);
	assert_in_range(loop.wakes, 199, 202);
	assert_in_range(loop.ticks, 1199, 1207);
}

TEST(a_core_adds_its_own_time_to_the_lag_and_only_while_it_plays)
{
	settle(60, SIMULATED_VBLANK);
	simulated_loop_run(&loop, 10);

	const double alone_ms = simulated_loop_mean_lag_ms(&loop);

	loop.core_ns = 3 * MS;
	loop.core_jitter_ns = 2 * MS;
	simulated_loop_run(&loop, 2);
	assert_int_equal(loop.repeated_scans, 0);
	simulated_loop_run(&loop, 20);
	assert_int_equal(loop.late_pictures + loop.repeated_scans, 0);
	assert_true(simulated_loop_mean_lag_ms(&loop) < alone_ms + 5 + 1);
	loop.core_ns = 0;
	simulated_loop_run(&loop, 2);
	assert_true(simulated_loop_mean_lag_ms(&loop) < alone_ms + 0.5);
}

TEST(a_core_that_slows_or_hangs_costs_no_flip_and_no_tick)
{
	uint32_t random = random_seeded(1);

	settle(60, SIMULATED_VBLANK);
	for (int32_t i = 0; i < 60; i++) {
		loop.core_ns = i % 10 == 9 ? 5000 * MS : random_below(&random, 30) * MS;
		loop.core_jitter_ns = random_below(&random, 10) * MS;
		simulated_loop_run(&loop, 1);
		assert_int_equal(loop.repeated_scans + loop.uneven_frames, 0);
	}
	assert_int_equal(loop.pacer.missed_flips, 0);
}

TEST(slow_frames_keep_the_speed_of_the_game)
{
	for (int64_t work = 14; work < 100; work += 7) {
		settle(60, SIMULATED_VBLANK);
		loop.work_ns = work * MS;
		simulated_loop_run(&loop, 20);
		assert_in_range(loop.ticks, 1192, 1208);
	}
}

TEST(a_long_hold_up_is_not_caught_up)
{
	const struct display_timing none = {};

	settle(60, SIMULATED_NO_PICTURE);
	assert_int_equal(pacer_begin(&loop.pacer, &none, loop.now_ns + 60000 * MS).ticks,
			 PACER_MAX_TICKS);
	pacer_end(&loop.pacer, (struct display_commit){}, loop.now_ns + 60000 * MS);
	assert_int_equal(pacer_begin(&loop.pacer, &none, loop.pacer.wake_ns).ticks, 1);
}

TEST(heavier_frames_miss_once_and_lighter_ones_win_the_lag_back)
{
	settle(60, SIMULATED_VBLANK);
	loop.work_ns = 9 * MS;
	simulated_loop_run(&loop, 10);
	assert_int_equal(loop.repeated_scans, 1);
	assert_int_equal(loop.pacer.missed_flips, 1);

	loop.work_ns = 1 * MS;
	simulated_loop_run(&loop, 14);
	simulated_loop_run(&loop, 5);
	assert_true(simulated_loop_mean_lag_ms(&loop) < 11);
}

TEST(a_driver_that_needs_notice_is_learnt)
{
	settle(60, SIMULATED_VBLANK);
	loop.notice_ns = 2 * MS;
	simulated_loop_run(&loop, 60);
	simulated_loop_run(&loop, 3600);
	assert_in_range(loop.repeated_scans, 0, 2);
}

TEST(notice_that_was_needed_once_is_forgotten)
{
	settle(60, SIMULATED_VBLANK);
	while (loop.pacer.missed_flips == 0) {
		loop.notice_ns += MS / 10;
		simulated_loop_run(&loop, 1);
	}
	assert_true(loop.pacer.least_margin_ns > MS * 6 / 10);
	loop.notice_ns = 0;
	simulated_loop_run(&loop, 300);
	assert_true(loop.pacer.least_margin_ns < MS * 55 / 100);
}

TEST(a_clock_that_drops_every_five_seconds_is_allowed_for)
{
	settle(60, SIMULATED_VBLANK);
	loop.slow_work_ns = 2 * MS;
	simulated_loop_run(&loop, 20);
	simulated_loop_run(&loop, 300);
	assert_int_equal(loop.repeated_scans, 0);
}

TEST(the_display_is_followed_again_after_a_spell_of_stray_flips)
{
	for (int32_t seconds = 1; seconds < 20; seconds++) {
		settle(59.94, SIMULATED_VBLANK);
		loop.stamp_jitter_ns = 5 * MS;
		simulated_loop_run(&loop, seconds);
		assert_true(loop.pacer.off_beat);
		loop.stamp_jitter_ns = 0;
		simulated_loop_run(&loop, 5);
		simulated_loop_run(&loop, 60);
		assert_int_equal(loop.uneven_frames, 0);
		assert_int_equal(loop.repeated_scans, 0);
		assert_true(simulated_loop_mean_lag_ms(&loop) < 12);
	}
}

TEST(frames_dropped_while_off_the_beat_count_as_missed)
{
	settle(59.5, SIMULATED_VBLANK);
	loop.stamp_jitter_ns = 5 * MS;
	simulated_loop_run(&loop, 5);

	const uint64_t before = loop.pacer.missed_flips;

	simulated_loop_run(&loop, 60);
	assert_true(loop.ticks > loop.flips);
	assert_int_equal(loop.pacer.missed_flips - before, loop.ticks - loop.flips);
}

TEST(a_picture_keeps_its_own_rate_unless_the_display_is_near_it)
{
	static const struct {
		double display_hertz, picture_hertz, ticks_a_second;
	} cases[] = { { 60, 50, 50 },     { 60, 54.7, 54.7 },      { 60, 75, 75 },
		      { 60, 30, 30 },     { 60, 60.0988, 60 },     { 60, 59.7275, 60 },
		      { 50, 50.007, 50 }, { 50, 60.0988, 60.0988 } };

	for (size_t i = 0; i < sizeof(cases) / sizeof(cases[0]); i++) {
		const double rate = cases[i].ticks_a_second;

		settle(cases[i].display_hertz, SIMULATED_VBLANK);
		loop.pacer.period_ns = (int64_t)(1e9 / cases[i].picture_hertz);
		simulated_loop_run(&loop, 100);
		assert_in_range(loop.ticks, (int64_t)(rate * 100) - 2, (int64_t)(rate * 100) + 2);
		assert_int_equal(pacer_tick_ns(&loop.pacer), (int64_t)(1e9 / rate));
		assert_int_equal(loop.pacer.missed_flips, 0);
		if (rate == cases[i].display_hertz)
			assert_int_equal(loop.uneven_frames, 0);
	}
}

TEST(the_beat_is_found_again_when_the_picture_returns)
{
	settle(60, SIMULATED_NO_PICTURE);
	loop.card = SIMULATED_VBLANK;
	simulated_loop_run(&loop, 10);
	assert_in_range(loop.ticks, 599, 603);
	assert_int_equal(loop.pacer.missed_flips, 0);
}

static void
settle_at_full_hd(double bytes_per_ns)
{
	static struct placement placement;
	struct geometry geometry;

	geometry_fit(&geometry, 1920, 1080, 0, GEOMETRY_ASPECT_AUTO);
	simulated_loop_init(&loop, 60);
	placement = placement_of_canvas(&geometry);
	loop.on_display = loop.in_buffer = &placement;
	loop.bytes_per_ns = bytes_per_ns;
	simulated_loop_run(&loop, 20);
}

TEST(racing_the_scan_hides_the_time_that_a_large_buffer_takes)
{
	settle_at_full_hd(0.7);
	simulated_loop_run(&loop, 10);
	assert_true(simulated_loop_mean_lag_ms(&loop) < 12);
	assert_int_equal(loop.repeated_scans, 0);
	assert_int_equal(loop.uneven_frames, 0);
}

TEST(memory_of_any_speed_keeps_ahead_of_the_scan_and_the_game_keeps_time)
{
	for (int32_t tenths = 1; tenths < 12; tenths++) {
		settle_at_full_hd(tenths / 10.0);
		assert_int_equal(loop.torn_scans, 0);
		assert_in_range(loop.ticks, 1192, 1208);
	}
}

TEST(a_frame_that_the_scan_overtook_counts_as_missed)
{
	settle_at_full_hd(0.7);
	loop.hiccup_ns = 5 * MS;
	simulated_loop_run(&loop, 600);
	assert_true(loop.torn_scans > 0);
	assert_int_equal(loop.pacer.missed_flips, loop.repeated_scans + loop.torn_scans);
}

int
main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_display_near_60_hz_gets_one_tick_a_refresh),
		cmocka_unit_test(other_rates_get_60_ticks_a_second),
		cmocka_unit_test(without_a_vblank_there_are_60_ticks_and_60_wakes_a_second),
		cmocka_unit_test(dozing_wakes_ten_times_a_second_and_loses_no_tick),
		cmocka_unit_test(a_core_adds_its_own_time_to_the_lag_and_only_while_it_plays),
		cmocka_unit_test(a_core_that_slows_or_hangs_costs_no_flip_and_no_tick),
		cmocka_unit_test(slow_frames_keep_the_speed_of_the_game),
		cmocka_unit_test(a_long_hold_up_is_not_caught_up),
		cmocka_unit_test(heavier_frames_miss_once_and_lighter_ones_win_the_lag_back),
		cmocka_unit_test(a_driver_that_needs_notice_is_learnt),
		cmocka_unit_test(notice_that_was_needed_once_is_forgotten),
		cmocka_unit_test(a_clock_that_drops_every_five_seconds_is_allowed_for),
		cmocka_unit_test(the_display_is_followed_again_after_a_spell_of_stray_flips),
		cmocka_unit_test(frames_dropped_while_off_the_beat_count_as_missed),
		cmocka_unit_test(a_picture_keeps_its_own_rate_unless_the_display_is_near_it),
		cmocka_unit_test(the_beat_is_found_again_when_the_picture_returns),
		cmocka_unit_test(racing_the_scan_hides_the_time_that_a_large_buffer_takes),
		cmocka_unit_test(
			memory_of_any_speed_keeps_ahead_of_the_scan_and_the_game_keeps_time),
		cmocka_unit_test(a_frame_that_the_scan_overtook_counts_as_missed),
	};

	return cmocka_run_group_tests(tests, nullptr, nullptr);
}
