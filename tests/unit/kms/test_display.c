#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "kms/report.h"
#include "tests/unit/kms/stand_in.h"
#include "tests/unit/testing.h"

#define FRAME_NS 16666667
#define PATIENCE_FRAMES 30000
#define STRIDE GEOMETRY_MAX_CANVAS_SIDE
#define MODE(width, height, hertz, mode_flags)                                                     \
	((drmModeModeInfo){ .clock = ((width) + 80) * ((height) + 20) * (hertz) / 1000,            \
			    .hdisplay = (width),                                                   \
			    .htotal = (width) + 80,                                                \
			    .vdisplay = (height),                                                  \
			    .vtotal = (height) + 20,                                               \
			    .flags = (mode_flags) })
#define TV_MODE(kilohertz, width, line, height, lines, mode_flags)                                 \
	((drmModeModeInfo){ .clock = (kilohertz),                                                  \
			    .hdisplay = (width),                                                   \
			    .htotal = (line),                                                      \
			    .vdisplay = (height),                                                  \
			    .vtotal = (lines),                                                     \
			    .flags = (mode_flags) })
#define NTSC TV_MODE(13500, 720, 858, 480, 525, DRM_MODE_FLAG_INTERLACE)
#define CHANGE(statement)                                                                          \
	do {                                                                                       \
		stand_in_lock();                                                                   \
		statement;                                                                         \
		stand_in_unlock();                                                                 \
	} while (0)
#define HOTPLUG(statement) CHANGE(statement; stand_in_send_hotplug())

static struct stand_in_card *const tv = &stand_in_cards[1], *const panel = &stand_in_cards[2];
static struct display_options options = { .rotation = DISPLAY_ROTATION_AUTO };
static struct display *display;
static struct display_info info;
static uint32_t canvas[STRIDE * STRIDE] = { 0xff8040 };
static struct display_timing timing;
static int64_t now_ns;

static struct picture_view
view_as_canvas(const uint32_t *pixels)
{
	return (struct picture_view){ .pixels = pixels,
				      .width = info.geometry.canvas_width,
				      .height = info.geometry.canvas_height,
				      .stride = STRIDE };
}

static void
present(struct picture_view picture)
{
	do
		info = display_poll(display, now_ns += FRAME_NS)->info;
	while (!display_present(display, &picture).committed_ns);
}

/* A Pi 4: v3d comes first, and the console is on a 1080p TV. */
static void
plug_tv(void)
{
	stand_in_cards[0] = (struct stand_in_card){ .driver = "v3d", .no_outputs = true };
	*tv = (struct stand_in_card){
		.driver = "vc4",
		.connector_type = DRM_MODE_CONNECTOR_HDMIA,
		.connection = DRM_MODE_CONNECTED,
		.modes = { MODE(1920, 1080, 60, 0), MODE(1280, 720, 60, 0),
			   MODE(1280, 720, 50, 0) },
		.scales = true,
		.offers_nearest = true,
		.mode = MODE(1024, 768, 60, 0),
		.values = { [PROPERTY_ACTIVE] = 1,
			    [PROPERTY_FB_ID] = STAND_IN_CONSOLE_FB,
			    [PROPERTY_LEFT_MARGIN] = 48 },
	};
}

static void
fit_panel(uint32_t type, drmModeModeInfo mode)
{
	*panel = (struct stand_in_card){ .driver = "panel",
					 .connector_type = type,
					 .connection = DRM_MODE_CONNECTED,
					 .modes = { mode } };
}

/* Runs frames until the status is reached; for a picture, until it flips after this many modesets.
 */
static void
run_until(enum display_status status, uint32_t modesets)
{
	if (!display)
		display = display_open(&options, nullptr, nullptr);
	display_set_options(display, &options);
	for (int32_t frames = 0, flips = 0; frames < PATIENCE_FRAMES; frames++) {
		const struct display_state *state = display_poll(display, now_ns += FRAME_NS);

		info = state->info;
		timing = state->timing;

		const struct picture_view picture = view_as_canvas(canvas);

		flips = display_present(display, &picture).committed_ns ? flips + 1 : 0;
		if (info.status == status && info.modesets >= modesets &&
		    (status != DISPLAY_SHOWING || flips >= 2))
			return;
		usleep(500);
	}
	fail_msg("status %d after %u modesets: %s", info.status, info.modesets, info.problem);
}

static void
expect_picture(const char *mode, enum display_scaling scaling)
{
	run_until(DISPLAY_SHOWING, info.modesets + 1);
	assert_string_equal(info.mode, mode);
	assert_int_equal(info.scaling, scaling);
}

static void
expect_full_hd(enum display_scaling scaling)
{
	expect_picture("1920x1080 at 60.00 Hz", scaling);
}

static void
close_display(void)
{
	display_close(display);
	display = nullptr;
	info = (struct display_info){};
}

static int
tear_down([[maybe_unused]] void **fixture)
{
	int left_behind = 0;

	close_display();
	for (int32_t i = 0; i < STAND_IN_CARDS; i++)
		left_behind += stand_in_cards[i].open_files + stand_in_cards[i].buffers;
	memset(stand_in_cards, 0, sizeof(stand_in_cards));
	options = DISPLAY_OPTIONS_AUTO;
	return left_behind;
}

TEST(the_plane_scales_by_nearest_neighbour_and_the_console_comes_back)
{
	plug_tv();
	expect_full_hd(DISPLAY_SCALING_PLANE);
	assert_int_equal(tv->probes, 0);
	assert_int_equal(tv->values[PROPERTY_SRC_W] >> 16, 480);
	assert_int_equal(tv->values[PROPERTY_SCALING_FILTER], FILTER_NEAREST);
	assert_int_equal(tv->values[PROPERTY_LEFT_MARGIN], 0);
	assert_int_equal(stand_in_pixel(tv, 0, 0), canvas[0]);
	close_display();
	assert_int_equal(tv->values[PROPERTY_FB_ID], STAND_IN_CONSOLE_FB);
	assert_int_equal(tv->values[PROPERTY_LEFT_MARGIN], 48);
	assert_int_equal(tv->mode.hdisplay, 1024);
}

TEST(a_soft_plane_finishes_what_the_cpu_began)
{
	plug_tv();
	tv->offers_nearest = false;
	expect_full_hd(DISPLAY_SCALING_MIXED);
	assert_int_equal(tv->values[PROPERTY_SRC_W] >> 16, 960);
	assert_int_equal(stand_in_pixel(tv, 1, 1), canvas[0]);
}

/* The display is so slow that the slowest test machine keeps ahead of its scan. */
static bool
flips_early(enum display_scaling scaling, bool card_copies, bool allowed)
{
	static uint32_t white[STRIDE * STRIDE];

	memset(white, 0xff, sizeof(white));
	plug_tv();
	tv->copies = card_copies;
	tv->modes[0] = MODE(1920, 1080, 1, 0);
	tv->modes[1] = (drmModeModeInfo){};
	options.scaling = scaling;
	options.early_flip = allowed;
	run_until(DISPLAY_SHOWING, 1);
	present(view_as_canvas(white));

	const int32_t width = (int32_t)(tv->values[PROPERTY_SRC_W] >> 16);
	const bool early = tv->last_pixel_at_flip != white[0];

	assert_int_equal(stand_in_pixel(tv, width - 1, width * 9 / 16 - 1), white[0]);
	close_display();
	return early;
}

TEST(only_a_large_frame_on_a_card_that_scans_the_buffer_is_flipped_early)
{
	assert_true(flips_early(DISPLAY_SCALING_CPU, false, true));
	assert_true(flips_early(DISPLAY_SCALING_MIXED, false, true));
	assert_false(flips_early(DISPLAY_SCALING_PLANE, false, true));
	assert_false(flips_early(DISPLAY_SCALING_CPU, true, true));
	assert_false(flips_early(DISPLAY_SCALING_CPU, false, false));
}

TEST(each_failed_flip_drops_to_the_next_path)
{
	plug_tv();
	expect_full_hd(DISPLAY_SCALING_PLANE);
	CHANGE(tv->flip_error = ENOSPC; tv->failing_flips = 1);
	expect_full_hd(DISPLAY_SCALING_MIXED);
	CHANGE(tv->failing_flips = 2);
	expect_full_hd(DISPLAY_SCALING_CPU);
}

TEST(a_stall_gets_a_modeset_and_a_second_one_the_next_path)
{
	plug_tv();
	expect_full_hd(DISPLAY_SCALING_PLANE);
	CHANGE(tv->stalling_flips = 1);
	expect_full_hd(DISPLAY_SCALING_PLANE);
	CHANGE(tv->flip_error = EBUSY; tv->failing_flips = 70);
	expect_full_hd(DISPLAY_SCALING_MIXED);
}

TEST(the_picture_follows_a_tv_that_is_switched_on_late_and_swapped_for_a_4k_one)
{
	plug_tv();
	tv->connection = DRM_MODE_DISCONNECTED;
	run_until(DISPLAY_NO_SCREEN, 0);
	HOTPLUG(tv->connection = DRM_MODE_CONNECTED);
	expect_full_hd(DISPLAY_SCALING_PLANE);
	HOTPLUG(tv->values[PROPERTY_LINK_STATUS] = DRM_MODE_LINK_STATUS_BAD);
	expect_full_hd(DISPLAY_SCALING_PLANE);
	assert_int_equal(tv->values[PROPERTY_LINK_STATUS], DRM_MODE_LINK_STATUS_GOOD);
	HOTPLUG(tv->modes[0] = MODE(3840, 2160, 60, 0); tv->modes[1] = MODE(1920, 1080, 120, 0);
		tv->modes[3] = MODE(1920, 1080, 60, 0));
	expect_full_hd(DISPLAY_SCALING_PLANE);
	HOTPLUG(tv->modes[0] = MODE(1024, 600, 66, 0));
	expect_picture("1024x600 at 66.00 Hz", DISPLAY_SCALING_PLANE);
	assert_int_equal(info.geometry.canvas_width, 512);
}

TEST(options_apply_while_running_and_a_refused_mode_gives_way)
{
	plug_tv();
	tv->max_clock = 100000;
	expect_picture("1280x720 at 60.00 Hz", DISPLAY_SCALING_PLANE);
	options = (struct display_options){ .mode = "1280x720@50",
					    .rotation = 90,
					    .scanlines = true };
	expect_picture("1280x720 at 50.00 Hz", DISPLAY_SCALING_PLANE);
	assert_string_equal(info.problem, "");
	assert_int_equal(stand_in_pixel(tv, 425, 2), 0x7f4020);
	options = (struct display_options){ .mode = "800x600" };
	expect_picture("1280x720 at 60.00 Hz", DISPLAY_SCALING_PLANE);
	assert_non_null(strstr(info.problem, "[display] mode"));
}

TEST(a_named_connector_with_a_modeline_is_driven_unseen)
{
	plug_tv();
	tv->connection = DRM_MODE_DISCONNECTED;
	options = (struct display_options){ .connector = "hdmi-1",
					    .mode = "13.5 720 739 801 858 240 244 247 262" };
	expect_picture("720x240 at 60.05 Hz", DISPLAY_SCALING_PLANE);
	assert_int_equal(info.geometry.canvas_width, 360);
}

TEST(a_refused_modeline_for_a_tube_never_gives_way_to_a_faster_scan)
{
	plug_tv();
	tv->max_clock = 148500;
	options = (struct display_options){ .mode = "150 2040 8000 8600 9550 240 244 247 262" };
	run_until(DISPLAY_REFUSED, 0);
	assert_non_null(strstr(info.problem, "modeline"));
	snprintf(options.mode, sizeof(options.mode), "173 1920 2048 2248 2576 1080 1083 1088 1120");
	expect_full_hd(DISPLAY_SCALING_PLANE);
}

TEST(a_panel_on_its_own_card_is_turned_by_its_hint_until_a_tv_comes)
{
	plug_tv();
	tv->connection = DRM_MODE_DISCONNECTED;
	fit_panel(DRM_MODE_CONNECTOR_DSI, MODE(720, 1280, 60, 0));
	panel->values[PROPERTY_PANEL_ORIENTATION] = 3;
	expect_picture("720x1280 at 60.00 Hz", DISPLAY_SCALING_CPU);
	assert_int_equal(stand_in_pixel(panel, 719, 1), canvas[0]);
	HOTPLUG(tv->connection = DRM_MODE_CONNECTED);
	expect_full_hd(DISPLAY_SCALING_PLANE);
	snprintf(options.connector, sizeof(options.connector), "DSI-1");
	expect_picture("720x1280 at 60.00 Hz", DISPLAY_SCALING_CPU);
	HOTPLUG(panel->connection = DRM_MODE_DISCONNECTED);
	run_until(DISPLAY_NO_SCREEN, 0);
	snprintf(options.connector, sizeof(options.connector), "HMDI");
	expect_full_hd(DISPLAY_SCALING_PLANE);
	assert_non_null(strstr(info.problem, "HMDI"));
}

/* The modes of rp1_vec.c, in the kernel's order: the preferred one, and then by size. */
static void
fit_pi_5_composite(void)
{
	fit_panel(DRM_MODE_CONNECTOR_Composite,
		  TV_MODE(15429, 704, 980, 432, 525, DRM_MODE_FLAG_INTERLACE));
	panel->modes[1] = TV_MODE(13500, 720, 864, 576, 625, DRM_MODE_FLAG_INTERLACE);
	panel->modes[2] = TV_MODE(15429, 704, 987, 512, 625, DRM_MODE_FLAG_INTERLACE);
	panel->modes[3] = NTSC;
	panel->modes[4] = TV_MODE(13500, 720, 864, 288, 312, 0);
	panel->modes[5] = TV_MODE(13500, 720, 858, 240, 262, 0);
	panel->modes[6] = TV_MODE(15429, 704, 980, 216, 262, 0);
	panel->connection = DRM_MODE_UNKNOWNCONNECTION;
}

TEST(composite_is_used_though_its_status_is_unknown)
{
	fit_pi_5_composite();
	expect_picture("720x480i at 59.94 Hz", DISPLAY_SCALING_CPU);
	assert_int_equal(info.geometry.canvas_width, 360);
	assert_int_equal(info.geometry.canvas_height, 240);
}

TEST(the_suggested_modeline_suits_every_composite_output)
{
	static const char *const drivers[] = { "vc4", "drm-rp1-vec" };
	const char *suggested = strstr(display_mode_problem("?"), "13.5");

	for (size_t i = 0; i < 2; i++) {
		fit_pi_5_composite();
		panel->driver = drivers[i];
		options = (struct display_options){ .mode = "6.7 320 344 376 426 240 244 247 262" };
		expect_picture("720x480i at 59.94 Hz", DISPLAY_SCALING_CPU);
		snprintf(options.mode, sizeof(options.mode), "%s", suggested);
		expect_picture("720x240 at 60.05 Hz", DISPLAY_SCALING_CPU);
		close_display();
	}
}

TEST(the_deadline_is_the_start_of_the_vblank_on_an_interlaced_mode_too)
{
	const drmModeModeInfo modes[] = { NTSC, TV_MODE(13500, 720, 858, 240, 262, 0) };

	for (size_t i = 0; i < 2; i++) {
		fit_panel(DRM_MODE_CONNECTOR_Composite, modes[i]);
		panel->driver = "vc4";
		run_until(DISPLAY_SHOWING, 1);
		assert_in_range((timing.scan_ns - timing.blanking_ns) / 1000,
				STAND_IN_VBLANK_US - 1, STAND_IN_VBLANK_US + 1);
		close_display();
	}
}

TEST(the_kernels_command_line_sets_the_mode_unless_the_config_does)
{
	plug_tv();
	tv->modes[2].type = DRM_MODE_TYPE_USERDEF;
	expect_picture("1280x720 at 50.00 Hz", DISPLAY_SCALING_PLANE);
	snprintf(options.mode, sizeof(options.mode), "1280x720");
	expect_picture("1280x720 at 60.00 Hz", DISPLAY_SCALING_PLANE);
}

TEST(other_pictures_come_and_go_on_every_path_without_a_modeset)
{
	const struct picture_view console = { canvas, 256, 224, STRIDE, 4, 3, 0 };

	for (enum display_scaling path = DISPLAY_SCALING_PLANE; path <= DISPLAY_SCALING_CPU;
	     path++) {
		const bool cpu = path == DISPLAY_SCALING_CPU;

		plug_tv();
		tv->scales = !cpu;
		options.scaling = path;
		expect_full_hd(path);

		const uint64_t canvas_source = tv->values[PROPERTY_SRC_W];
		struct picture_view turned = view_as_canvas(canvas);

		present(console);
		assert_int_equal(tv->values[PROPERTY_CRTC_X], cpu ? 0 : 240);
		assert_int_equal(tv->values[PROPERTY_CRTC_W], cpu ? 1920 : 1440);
		assert_int_equal(tv->values[PROPERTY_SRC_W] >> 16, cpu ? 1920 : 768);
		assert_int_equal(tv->values[PROPERTY_SCALING_FILTER], FILTER_DEFAULT);
		assert_int_equal(stand_in_pixel(tv, 0, 0), cpu ? 0 : canvas[0]);
		assert_int_equal(stand_in_pixel(tv, 240, 0), cpu ? canvas[0] : 0);

		turned.turn = 180;
		present(turned);
		assert_int_equal(tv->values[PROPERTY_SRC_W], canvas_source);
		assert_int_equal(tv->values[PROPERTY_SCALING_FILTER] == FILTER_NEAREST,
				 path == DISPLAY_SCALING_PLANE);
		assert_int_equal(stand_in_pixel(tv, (int32_t)(canvas_source >> 16) - 1,
						(int32_t)(tv->values[PROPERTY_SRC_H] >> 16) - 1),
				 canvas[0]);
		assert_int_equal(info.modesets, 1);
		close_display();
	}
}

TEST(an_spi_panel_gets_rgb565_unless_it_is_too_small)
{
	fit_panel(DRM_MODE_CONNECTOR_SPI, MODE(240, 240, 60, 0));
	panel->only_rgb565 = true;
	run_until(DISPLAY_REFUSED, 0);
	HOTPLUG(panel->modes[0] = MODE(320, 240, 60, 0));
	expect_picture("320x240 at 60.00 Hz", DISPLAY_SCALING_CPU);
	assert_int_equal(stand_in_pixel(panel, 0, 0), 0xfc08);
}

TEST(the_firmware_framebuffer_gives_way_to_the_real_driver)
{
	run_until(DISPLAY_NO_CARD, 0);
	HOTPLUG(fit_panel(DRM_MODE_CONNECTOR_Unknown, MODE(640, 480, 60, 0));
		panel->driver = "simpledrm");
	expect_picture("640x480 at 60.00 Hz", DISPLAY_SCALING_CPU);
	HOTPLUG(plug_tv());
	expect_full_hd(DISPLAY_SCALING_PLANE);
}

TEST(the_card_sleeps_is_lent_and_is_taken_back_once_free)
{
	plug_tv();
	expect_full_hd(DISPLAY_SCALING_PLANE);
	display_set_wish(display, DISPLAY_WISH_SLEEP);
	run_until(DISPLAY_ASLEEP, 0);
	assert_false(tv->values[PROPERTY_ACTIVE]);
	display_set_wish(display, DISPLAY_WISH_RELEASE);
	run_until(DISPLAY_RELEASED, 0);
	assert_false(tv->we_are_master);
	CHANGE(tv->other_master = true);
	display_set_wish(display, DISPLAY_WISH_SHOW);
	run_until(DISPLAY_BUSY, 0);
	CHANGE(tv->other_master = false);
	expect_full_hd(DISPLAY_SCALING_PLANE);
}

TEST(the_report_changes_nothing_and_works_beside_a_master)
{
	struct display_report report;

	plug_tv();
	tv->denied = true;
	display_report(&report, &options);
	assert_non_null(strstr(report.info.problem, "video group"));
	tv->denied = false;
	display_report(&report, &options);
	assert_int_equal(report.info.status, DISPLAY_SHOWING);
	assert_int_equal(report.info.scaling, DISPLAY_SCALING_PLANE);
	assert_int_equal(tv->values[PROPERTY_FB_ID], STAND_IN_CONSOLE_FB);

	options.scaling = DISPLAY_SCALING_MIXED;
	expect_full_hd(DISPLAY_SCALING_MIXED);
	display_report(&report, &DISPLAY_OPTIONS_AUTO);
	assert_int_equal(report.info.status, DISPLAY_BUSY);
	assert_int_equal(report.info.scaling, DISPLAY_SCALING_MIXED);
	assert_string_equal(report.connectors[0].name, "HDMI-A-1");
}

int
main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test_teardown(
			the_plane_scales_by_nearest_neighbour_and_the_console_comes_back,
			tear_down),
		cmocka_unit_test_teardown(a_soft_plane_finishes_what_the_cpu_began, tear_down),
		cmocka_unit_test_teardown(
			only_a_large_frame_on_a_card_that_scans_the_buffer_is_flipped_early,
			tear_down),
		cmocka_unit_test_teardown(each_failed_flip_drops_to_the_next_path, tear_down),
		cmocka_unit_test_teardown(a_stall_gets_a_modeset_and_a_second_one_the_next_path,
					  tear_down),
		cmocka_unit_test_teardown(
			the_picture_follows_a_tv_that_is_switched_on_late_and_swapped_for_a_4k_one,
			tear_down),
		cmocka_unit_test_teardown(options_apply_while_running_and_a_refused_mode_gives_way,
					  tear_down),
		cmocka_unit_test_teardown(a_named_connector_with_a_modeline_is_driven_unseen,
					  tear_down),
		cmocka_unit_test_teardown(
			a_refused_modeline_for_a_tube_never_gives_way_to_a_faster_scan, tear_down),
		cmocka_unit_test_teardown(
			a_panel_on_its_own_card_is_turned_by_its_hint_until_a_tv_comes, tear_down),
		cmocka_unit_test_teardown(composite_is_used_though_its_status_is_unknown,
					  tear_down),
		cmocka_unit_test_teardown(the_suggested_modeline_suits_every_composite_output,
					  tear_down),
		cmocka_unit_test_teardown(
			the_deadline_is_the_start_of_the_vblank_on_an_interlaced_mode_too,
			tear_down),
		cmocka_unit_test_teardown(
			the_kernels_command_line_sets_the_mode_unless_the_config_does, tear_down),
		cmocka_unit_test_teardown(
			other_pictures_come_and_go_on_every_path_without_a_modeset, tear_down),
		cmocka_unit_test_teardown(an_spi_panel_gets_rgb565_unless_it_is_too_small,
					  tear_down),
		cmocka_unit_test_teardown(the_firmware_framebuffer_gives_way_to_the_real_driver,
					  tear_down),
		cmocka_unit_test_teardown(the_card_sleeps_is_lent_and_is_taken_back_once_free,
					  tear_down),
		cmocka_unit_test_teardown(the_report_changes_nothing_and_works_beside_a_master,
					  tear_down),
	};

	return cmocka_run_group_tests(tests, nullptr, nullptr);
}
