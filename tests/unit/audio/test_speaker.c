#include "tests/unit/testing.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "audio/diagnosis.h"
#include "audio/speaker.h"
#include "cabinet/ui/sounds.h"
#include "tests/unit/audio/alsa_stand_in.h"

#define MS (AUDIO_RATE / 1000)

enum {
	PAD,
	JACK,
	HDMI_0,
	HDMI_1,
	USB,
	I2S,
	CARD_COUNT
};

static const struct fake_card pi_4[CARD_COUNT] = {
	{ { "Controller", "USB-Audio", "Wireless Controller", "USB Audio", 0 }, .period = 5 * MS },
	{ { "Headphones", "bcm2835_headpho", "bcm2835 Headphones", "bcm2835 Headphones", 0 },
	  .period = 10 * MS },
	{ { "vc4hdmi0", "vc4-hdmi", "vc4-hdmi-0", "MAI PCM i2s-hifi-0", 0 }, .period = 5 * MS },
	{ { "vc4hdmi1", "vc4-hdmi", "vc4-hdmi-1", "MAI PCM i2s-hifi-0", 0 }, .period = 5 * MS },
	{ { "Device", "USB-Audio", "USB Audio Device", "USB Audio", 0 },
	  .period = 5 * MS,
	  .absent = true },
	{ { "sndrpihifiberry", "RPi-simple", "snd_rpi_hifiberry_dac", "HifiBerry DAC HiFi", 0 },
	  .period = 5 * MS,
	  .absent = true },
};

static struct speaker speaker;
static struct speaker_wishes wishes;
static uint64_t now_ms, due_ms;

static void
wish(void)
{
	speaker_wish(&speaker, &wishes);
	due_ms = now_ms;
}

static void
boot(const char *device, const char *connector)
{
	audio_feed_destroy(speaker.feed);
	speaker = (struct speaker){ .feed = audio_feed_create() };
	memcpy(fake_cards, pi_4, sizeof(pi_4));
	fake_card_count = CARD_COUNT;
	wishes = (struct speaker_wishes){};
	snprintf(wishes.device, sizeof(wishes.device), "%s", device);
	snprintf(wishes.connector, sizeof(wishes.connector), "%s", connector);
	wish();
}

static void
starve(int32_t ms)
{
	for (int32_t i = 0; i < ms; i++, now_ms++)
		fake_cards_play_ms();
}

static void
run(int32_t ms)
{
	for (int32_t i = 0; i < ms; i++, starve(1)) {
		if (now_ms < due_ms)
			continue;

		const int wait_ms = speaker_step(&speaker, now_ms);

		due_ms = wait_ms == SPEAKER_IDLE ? UINT64_MAX : now_ms + (uint64_t)wait_ms;
	}
}

static void
assert_plays_on(int32_t card)
{
	const int64_t before = fake_cards[card].played;

	run(50);
	assert_string_equal(speaker.status.device, pi_4[card].card.id);
	assert_true(fake_cards[card].played > before);
	for (int32_t i = 0; i < CARD_COUNT; i++)
		assert_int_equal(fake_cards[i].open, i == card);
}

static void
push_coin(void)
{
	struct audio_frame frame = { .volume = 100 };

	audio_frame_add(&frame, &cabinet_sounds[CABINET_SOUND_COIN], 0, 0);
	audio_feed_push(speaker.feed, &frame);
}

TEST(auto_takes_a_fitted_card_then_the_pictures_port_then_the_jack)
{
	boot("auto", "HDMI-A-1");
	assert_plays_on(HDMI_0);
	boot("auto", "HDMI-A-2");
	assert_plays_on(HDMI_1);
	boot("auto", "DSI-1");
	assert_plays_on(JACK);
	boot("auto", "HDMI-A-1");
	fake_cards[HDMI_0].no_sink = true;
	assert_plays_on(JACK);
	boot("auto", "HDMI-A-1");
	fake_cards[I2S].absent = false;
	assert_plays_on(I2S);
	assert_true(fake_cards[I2S].unmuted);
}

TEST(a_screen_with_no_sound_is_passed_over_unless_it_is_named_or_all_there_is)
{
	struct audio_diagnosis diagnosis;

	boot("auto", "HDMI-A-1");
	fake_cards[HDMI_0].silent_screen = fake_cards[HDMI_1].no_sink = true;
	assert_plays_on(JACK);
	audio_diagnose("auto", "HDMI-A-1", &diagnosis);
	assert_non_null(strstr(diagnosis.lines[2], "vc4hdmi0 (HDMI to a screen with no sound)"));
	assert_string_equal(diagnosis.problem, "");

	fake_cards[JACK].absent = true;
	run(200);
	assert_plays_on(HDMI_0);
	audio_diagnose("auto", "HDMI-A-1", &diagnosis);
	assert_non_null(strstr(diagnosis.problem, "the screen says that it has no sound"));

	boot("vc4hdmi0", "HDMI-A-1");
	fake_cards[HDMI_0].silent_screen = true;
	assert_plays_on(HDMI_0);
}

TEST(sound_follows_a_screen_that_gains_or_loses_it)
{
	boot("auto", "HDMI-A-1");
	fake_cards[HDMI_0].silent_screen = true;
	run(3000);
	fake_cards[HDMI_0].silent_screen = false;
	run(1000);
	assert_plays_on(HDMI_0);

	fake_cards[HDMI_0].silent_screen = true;
	wishes.modesets++;
	wish();
	assert_plays_on(JACK);
	run(10000);
	fake_listings = 0;
	run(3000);
	assert_int_equal(fake_listings, 0);
}

TEST(every_card_is_listed_with_its_socket_whichever_is_named)
{
	const struct audio_cards *cards = &speaker.status.cards;

	boot("Headphones", "HDMI-A-1");
	run(2000);
	assert_int_equal(cards->count, 4);
	fake_cards[USB].absent = false;
	run(1100);
	assert_int_equal(cards->count, 5);
	assert_int_equal(cards->list[JACK].socket, AUDIO_SOCKET_JACK);
	assert_int_equal(cards->list[HDMI_0].socket, AUDIO_SOCKET_HDMI);
	assert_int_equal(cards->list[HDMI_1].socket, AUDIO_SOCKET_SECOND_HDMI);
	assert_int_equal(cards->list[USB].socket, AUDIO_SOCKET_USB);
	assert_string_equal(cards->list[USB].id, "Device");
}

TEST(a_named_device_is_the_only_one_used)
{
	boot("headphones", "HDMI-A-1");
	assert_plays_on(JACK);
	boot("plughw:CARD=Device", "HDMI-A-1");
	run(3000);
	assert_int_equal(speaker.status.state, AUDIO_SEARCHING);
	fake_cards[USB].absent = false;
	run(1100);
	assert_true(fake_cards[USB].played > 0);
}

TEST(sound_follows_a_usb_card_in_and_out)
{
	boot("auto", "HDMI-A-1");
	run(2000);
	fake_cards[USB].absent = false;
	run(1000);
	assert_plays_on(USB);
	fake_cards[USB].absent = true;
	run(200);
	assert_plays_on(HDMI_0);
}

TEST(fifteen_ms_are_queued_or_two_periods_and_the_cards_are_left_in_peace)
{
	boot("auto", "HDMI-A-1");
	fake_listings = 0;
	run(3000);
	assert_int_equal(fake_cards[HDMI_0].most_queued, 15 * MS);
	assert_int_equal(speaker.status.underruns, 0);
	assert_int_equal(fake_listings, 1);
	boot("auto", "DSI-1");
	run(3000);
	assert_int_equal(fake_cards[JACK].most_queued, 20 * MS);
	assert_int_equal(speaker.status.underruns, 0);
}

TEST(the_queue_grows_until_underruns_stop_and_shrinks_after_a_calm)
{
	boot("auto", "HDMI-A-1");
	for (int32_t i = 0; i < 20; i++) {
		run(100);
		starve(24);
	}
	assert_int_equal(speaker.status.underruns, 2);
	assert_int_equal(speaker.status.queued_ms, 33);
	for (int32_t i = 0; i < 3; i++) {
		run(100);
		now_ms += 11 * 60 * 1000;
		starve(5);
	}
	assert_int_equal(speaker.status.queued_ms, 15);
	assert_int_equal(fake_cards[HDMI_0].opens, 2); /* for its ELD, and to play */
}

TEST(a_modeset_reopens_hdmi_and_may_move_the_sound)
{
	boot("auto", "HDMI-A-1");
	run(100);
	fake_cards[HDMI_0].frozen = true;
	wishes.modesets++;
	wish();
	assert_plays_on(HDMI_0);

	strcpy(wishes.connector, "HDMI-A-2");
	fake_cards[HDMI_1].no_sink = true;
	wishes.modesets++;
	wish();
	run(3000);
	assert_plays_on(JACK);
	fake_cards[HDMI_1].no_sink = false;
	run(1000);
	assert_plays_on(HDMI_1);
}

TEST(a_stalled_card_is_reopened_and_a_dead_one_passed_over)
{
	boot("auto", "HDMI-A-1");
	run(2000);
	fake_cards[HDMI_0].frozen = true;
	run(900);
	assert_plays_on(HDMI_0);

	fake_cards[I2S].absent = false;
	fake_cards[I2S].no_clock = true;
	run(6000);
	assert_plays_on(HDMI_0);
	assert_int_equal(fake_cards[I2S].opens, 1);
}

TEST(a_released_card_is_retaken_once_free_and_stale_effects_are_dropped)
{
	boot("vc4hdmi0", "HDMI-A-1");
	run(100);
	wishes.released = true;
	wish();
	assert_false(fake_cards[HDMI_0].open);
	assert_int_equal(speaker_step(&speaker, now_ms), SPEAKER_IDLE);

	fake_cards[HDMI_0].open = true;
	push_coin();
	wishes.released = false;
	wish();
	run(1500);
	fake_cards[HDMI_0].open = false;
	run(1000);
	assert_plays_on(HDMI_0);
	assert_int_equal(fake_cards[HDMI_0].loudest, 0);
	push_coin();
	run(30);
	assert_true(fake_cards[HDMI_0].loudest > 3000);
}

static void
await_state(struct audio_playback *output, enum audio_state state)
{
	for (int32_t tries = 0; audio_playback_status(output)->state != state; tries++) {
		assert_true(tries < 30000);
		usleep(1000);
	}
}

TEST(the_thread_reports_a_release_only_when_the_card_is_free)
{
	boot("auto", "");

	struct audio_playback *output = audio_playback_create("Headphones");

	await_state(output, AUDIO_PLAYING);
	for (int32_t i = 0; i < 101; i++)
		audio_playback_set_released(output, i % 2 == 0);
	await_state(output, AUDIO_RELEASED);
	assert_false(fake_cards[JACK].open);
	audio_playback_destroy(output);
}

TEST(the_doctor_names_the_choice_or_a_cure)
{
	struct audio_diagnosis diagnosis;

	boot("auto", "HDMI-A-2");
	fake_cards[HDMI_1].no_sink = true;
	run(10);
	audio_diagnose("auto", "HDMI-A-2", &diagnosis);
	assert_non_null(strstr(diagnosis.lines[0], "vc4hdmi1 (HDMI with the picture): nothing"));
	assert_non_null(strstr(diagnosis.lines[1], "Headphones (built-in socket): chosen; in use"));
	assert_string_equal(diagnosis.problem, "");

	audio_diagnose("hw:9", nullptr, &diagnosis);
	assert_non_null(strstr(diagnosis.problem, "device = hw:9"));
	assert_non_null(diagnosis.cure);
}

int
main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(auto_takes_a_fitted_card_then_the_pictures_port_then_the_jack),
		cmocka_unit_test(
			a_screen_with_no_sound_is_passed_over_unless_it_is_named_or_all_there_is),
		cmocka_unit_test(sound_follows_a_screen_that_gains_or_loses_it),
		cmocka_unit_test(every_card_is_listed_with_its_socket_whichever_is_named),
		cmocka_unit_test(a_named_device_is_the_only_one_used),
		cmocka_unit_test(sound_follows_a_usb_card_in_and_out),
		cmocka_unit_test(
			fifteen_ms_are_queued_or_two_periods_and_the_cards_are_left_in_peace),
		cmocka_unit_test(the_queue_grows_until_underruns_stop_and_shrinks_after_a_calm),
		cmocka_unit_test(a_modeset_reopens_hdmi_and_may_move_the_sound),
		cmocka_unit_test(a_stalled_card_is_reopened_and_a_dead_one_passed_over),
		cmocka_unit_test(
			a_released_card_is_retaken_once_free_and_stale_effects_are_dropped),
		cmocka_unit_test(the_thread_reports_a_release_only_when_the_card_is_free),
		cmocka_unit_test(the_doctor_names_the_choice_or_a_cure),
	};

	return cmocka_run_group_tests(tests, nullptr, nullptr);
}
