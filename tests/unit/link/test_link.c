#include "tests/unit/testing.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/random.h"
#include "games/registry.h"
#include "link/recorder.h"
#include "play/level_set.h"
#include "play/recording.h"
#include "tests/unit/link/simulation.h"

#define KEY "the key"

static struct level_set levels;

static struct link_client *
client(int32_t index)
{
	return &sim.cabinets[index].client;
}

static struct rollback *
rollback(int32_t index)
{
	return &client(index)->lockstep.rollback;
}

static struct link_offer
offer_of(const struct game *game)
{
	level_set_free(&levels);
	level_set_load(&levels, game, nullptr, nullptr, nullptr);
	return (struct link_offer){ .game = game,
				    .setup = level_set_setup(&levels, game, 0, 0),
				    .cabinet = "Corner",
				    .players = 1,
				    .lead_in_ms = 500 };
}

static void
begin(uint32_t seed, int32_t round_trip_ms, int32_t jitter_ms, int32_t loss_percent)
{
	sim_start(seed, 4);
	sim.round_trip_ms = round_trip_ms;
	sim.jitter_ms = jitter_ms;
	sim.loss_percent = loss_percent;
}

static void
run_to_tick(int32_t tick)
{
	for (int32_t ms = 0; rollback(0)->shown_ticks < tick; ms++) {
		assert_true(ms < 5000 + 40 * tick);
		sim_run(1);
	}
}

/* On a network with no jitter or loss, cabinets take seats in their order. */
static void
start_match(const struct game *game, int32_t cabinets, int32_t ticks, bool bots)
{
	struct link_offer offer = offer_of(game);

	offer.least_cabinets = cabinets;
	offer.ready = true;
	for (int32_t i = 0; i < cabinets; i++) {
		sim_power_on(i, KEY)->tick_limit = ticks;
		sim.cabinets[i].uses_bot = bots;
		link_client_join(client(i), &offer);
		sim_run(40);
	}
	run_to_tick(1);
}

static void
assert_same_ending(int32_t cabinets)
{
	for (int32_t i = 0; i < cabinets; i++) {
		for (int32_t ms = 0; !lockstep_over(&client(i)->lockstep); ms += 10) {
			assert_true(ms < 20 * sim.cabinets[i].tick_limit + 2000);
			sim_run(10);
		}
		assert_int_equal(client(i)->lockstep.state, LOCKSTEP_LINKED);
		assert_int_equal(match_hash(&rollback(i)->confirmed),
				 match_hash(&rollback(0)->confirmed));
		assert_int_equal(match_hash(&rollback(i)->shown),
				 match_hash(&rollback(0)->confirmed));
	}
}

static void
tap(int32_t index, uint16_t button)
{
	const int32_t frames = sim.cabinets[index].frames;

	sim.cabinets[index].input.buttons = button;
	while (sim.cabinets[index].frames == frames)
		sim_run(1);
	sim.cabinets[index].input.buttons = 0;
}

static void
check_agreement(const struct game *game, uint32_t seed, int32_t round_trip_ms, int32_t ticks)
{
	begin(seed, round_trip_ms, 25, 5);
	start_match(game, game->max_players, ticks, true);
	assert_same_ending(game->max_players);
	for (int32_t i = 0; i < game->max_players; i++) {
		assert_int_equal(client(i)->lockstep.gone, 0);
		assert_in_range(sim.cabinets[i].longest_still, 0, 1);
		assert_in_range(sim.cabinets[i].most_ahead, 1, 24);
	}
}

TEST(every_game_ends_on_one_hash_at_0_50_and_150_ms_with_jitter_and_loss)
{
	static const int32_t round_trips[] = { 0, 50, 150 };

	for (int32_t i = 0; i < testing_count(3, 12); i++) {
		check_agreement(&tally_game, (uint32_t)i, round_trips[i % 3],
				testing_count(300, 6000));
		for (int32_t game = 0; game < registry_count(); game++)
			if (registry_game(game)->links)
				check_agreement(registry_game(game), (uint32_t)i,
						round_trips[i % 3], testing_count(150, 2000));
	}
}

TEST(no_cabinet_is_dropped_at_20_percent_loss)
{
	for (int32_t i = 0; i < testing_count(3, 12); i++) {
		begin((uint32_t)i, 75 * (i % 3), 25, 20);
		start_match(&tally_game, 4, testing_count(SECONDS(20), SECONDS(600)), true);
		assert_same_ending(4);
		assert_int_equal(client(0)->lockstep.gone, 0);
	}
}

TEST(at_100_ms_a_press_shows_in_one_frame_counts_once_and_is_heard_once)
{
	begin(1, 100, 0, 0);
	start_match(&tally_game, 4, 600, false);
	sim.jitter_ms = 10;
	sim.loss_percent = 5;
	sim.cabinets[3].uses_bot = true;
	for (uint32_t press = 1; press <= 40; press++) {
		sim_run(90);
		tap(1, BUTTON_A);
		tap(0, BUTTON_A);
		assert_int_equal(rollback(0)->shown.state.core.seats[0].score, press);
		assert_true(rollback(0)->confirmed.state.core.seats[0].score < press);
	}
	assert_same_ending(4);
	assert_int_equal(sim.cabinets[0].still_frames, 0);
	for (int32_t i = 0; i < 4; i++)
		for (int32_t seat = 0; seat < 2; seat++)
			assert_int_equal(sim.cabinets[i].heard[seat], 40);
}

TEST(a_sound_that_a_correction_moves_to_a_later_tick_is_not_repeated)
{
	begin(1, 100, 0, 0);
	start_match(&tally_game, 2, 300, false);
	run_to_tick(TALLY_CHIME_TICK - 3);
	tap(1, BUTTON_B);
	run_to_tick(TALLY_CHIME_TICK + 1);
	assert_int_equal(sim.cabinets[0].heard[TALLY_CHIME], 1);
	assert_int_equal(sim.cabinets[1].heard[TALLY_CHIME], 0);
	assert_same_ending(2);
	assert_int_equal(sim.cabinets[0].heard[TALLY_CHIME], 1);
	assert_int_equal(sim.cabinets[1].heard[TALLY_CHIME], 1);
}

TEST(displays_at_59_94_and_60_4_hz_keep_the_relays_pace_and_lose_no_input)
{
	const int32_t ticks = testing_count(1500, 60000);

	begin(1, 30, 0, 0);
	start_match(&tally_game, 2, ticks, false);
	sim.cabinets[0].frame_us = 16556;
	sim.cabinets[0].input.motion_x = 1;

	const int32_t first_frame = sim.cabinets[0].frames;

	run_to_tick(ticks - 20);
	assert_in_range(rollback(1)->shown_ticks, ticks - 22, ticks - 18);
	assert_int_equal(rollback(0)->shown.state.core.gauges[0],
			 sim.cabinets[0].frames - first_frame);
	assert_in_range(sim.cabinets[0].still_frames, ticks / 170, ticks / 130);
	assert_in_range(sim.cabinets[1].double_frames, 1, ticks / 900 + 2);
	assert_int_equal(sim.cabinets[0].double_frames + sim.cabinets[1].still_frames, 0);
}

TEST(a_bot_takes_a_killed_cabinets_seat_on_the_same_tick_everywhere)
{
	begin(2, 50, 0, 0);
	start_match(&tally_game, 4, 400, true);
	sim.loss_percent = 5;
	run_to_tick(60);
	sim.cabinets[3].running = false;
	assert_same_ending(3);
	for (int32_t i = 0; i < 3; i++) {
		assert_int_equal(client(i)->lockstep.gone, 1 << 3);
		assert_int_equal(sim.cabinets[i].still_frames, 0);
	}
	assert_true(rollback(0)->confirmed.state.core.seats[3].score > 30);
}

TEST(a_goodbye_frees_the_seat_at_once)
{
	begin(2, 20, 0, 0);
	start_match(&tally_game, 3, 400, false);
	link_client_leave(client(1));
	link_client_say_goodbye(client(2));
	sim.cabinets[2].running = false;
	sim_run(100);
	assert_int_equal(client(0)->lockstep.gone, 6);
}

TEST(when_the_relay_goes_each_cabinet_finishes_against_bots_and_never_freezes)
{
	begin(3, 50, 0, 0);
	start_match(&tally_game, 2, 400, false);
	run_to_tick(60);
	relay_destroy(sim.relay);
	sim.relay = nullptr;
	sim_run(8000);
	for (int32_t i = 0; i < 2; i++) {
		assert_int_equal(client(i)->lockstep.state, LOCKSTEP_ALONE);
		assert_int_equal(rollback(i)->confirmed_ticks, 400);
		assert_true(rollback(i)->confirmed.state.core.seats[1 - i].score > 30);
		assert_int_equal(rollback(i)->confirmed.state.core.seats[i].score, 0);
		assert_in_range(sim.cabinets[i].longest_still, 0, 1);
	}
}

TEST(a_match_outlasts_a_second_without_the_network)
{
	begin(4, 20, 0, 0);
	start_match(&tally_game, 2, 400, true);
	run_to_tick(60);
	sim.cabinets[1].unplugged = true;
	sim_run(1000);
	sim.cabinets[1].unplugged = false;
	assert_same_ending(2);
	assert_int_equal(client(0)->lockstep.gone, 0);
	assert_int_equal(sim.cabinets[0].still_frames, 0);
}

TEST(altered_cut_and_replayed_packets_change_nothing)
{
	begin(5, 20, 0, 0);
	start_match(&tally_game, 2, 60, true);
	assert_same_ending(2);
	link_client_say_goodbye(client(0));
	link_client_leave(client(1));
	sim_run(100);

	sim.noisy = true;
	start_match(&tally_game, 2, 200, false);
	for (int32_t i = 0; i < 10; i++) {
		tap(0, BUTTON_A);
		sim_run(100);
	}
	assert_same_ending(2);
	assert_int_equal(client(0)->lobby.party_count, 2);
	assert_int_equal(client(0)->lockstep.gone, 0);
	assert_int_equal(rollback(1)->confirmed.state.core.seats[0].score, 10);
	assert_int_equal(rollback(1)->confirmed.state.core.seats[1].score, 0);
}

TEST(a_cabinet_with_another_key_is_neither_answered_nor_seen)
{
	const struct link_offer offer = offer_of(&tally_game);

	begin(6, 10, 0, 0);
	link_client_join(&sim_power_on(0, KEY)->client, &offer);
	link_client_join(&sim_power_on(1, "the Key")->client, &offer);
	sim_run(3300);
	assert_int_equal(client(0)->stage, LINK_UNJOINED);
	assert_false(session_open(&client(1)->session));
}

TEST(a_lobby_does_not_wait_long_for_a_cabinet_that_is_in_use)
{
	const struct link_offer offer = offer_of(&tally_game);

	begin(6, 10, 0, 0);
	sim_power_on(1, KEY)->client.occupied = true;
	link_client_join(&sim_power_on(0, KEY)->client, &offer);
	sim_run(3300);
	assert_int_equal(client(0)->stage, LINK_UNJOINED);
}

TEST(a_waiting_game_is_announced_and_starts_when_its_countdown_ends)
{
	struct link_offer offer = offer_of(&tally_game);

	begin(7, 10, 0, 0);
	for (int32_t i = 0; i < 3; i++)
		sim_power_on(i, KEY);
	sim_run(500);
	link_client_join(client(0), &offer);
	sim_run(5000);
	assert_string_equal(client(1)->notice.game, "tally");
	assert_string_equal(client(1)->notice.cabinet, "Corner");
	assert_in_range(client(1)->notice.ms_left, 10000, 10500);

	offer.players = 2;
	link_client_join(client(1), &offer);
	sim_run(9800);
	assert_int_equal(client(0)->stage, LINK_WAITING);
	sim_run(700);
	assert_int_equal(rollback(0)->own_seats, 1);
	assert_int_equal(rollback(1)->own_seats, 6);
	assert_int_equal(client(0)->setup.seed, client(1)->setup.seed);
	assert_string_equal(client(2)->notice.game, "");
}

TEST(a_lobby_outlives_its_opener_and_a_party_grows_only_into_free_seats)
{
	const struct link_offer offer = offer_of(&tally_game);

	begin(8, 10, 0, 0);
	for (int32_t i = 0; i < 3; i++) {
		link_client_join(&sim_power_on(i, KEY)->client, &offer);
		sim_run(200);
	}
	link_client_leave(client(0));
	link_client_change_party(client(1), 4, false);
	sim_run(300);
	assert_int_equal(link_lobby_players(&client(2)->lobby), 2);
	link_client_change_party(client(1), 3, false);
	sim_run(300);
	assert_int_equal(rollback(1)->own_seats, 7);
	assert_int_equal(rollback(2)->own_seats, 8);
}

static void
assert_refused(const struct link_offer *offer, const char *why)
{
	link_client_join(client(1), offer);
	sim_run(200);
	assert_int_equal(client(1)->stage, LINK_REFUSED);
	assert_string_equal(client(1)->refusal, why);
}

TEST(a_difference_in_the_terms_is_named)
{
	struct link_offer offer = offer_of(&tally_game);
	struct game newer = tally_game;

	begin(9, 10, 0, 0);
	sim_power_on(1, KEY);
	link_client_join(&sim_power_on(0, KEY)->client, &offer);
	sim_run(200);
	offer.setup.levels_hash++;
	assert_refused(&offer, "The levels here differ from those on Corner");
	offer.setup.options[OPTION_LIVES] = 5;
	assert_refused(&offer, "The lives setting is 5 here and 3 on Corner");
	offer.setup.options[OPTION_DIFFICULTY] = DIFFICULTY_HARD;
	assert_refused(&offer, "The difficulty setting is hard here and normal on Corner");
	newer.rules_version = 2;
	offer.game = &newer;
	assert_refused(&offer, "The rules version is 2 here and 0 on Corner");
}

TEST(a_cabinet_of_release_1_0_0_is_not_matched)
{
	const struct link_offer offer = offer_of(&tally_game);

	begin(9, 10, 0, 0);
	sim_power_on(1, KEY);
	link_client_join(&sim_power_on(0, KEY)->client, &offer);
	client(0)->join.terms.rules_version = tally_game.rules_version;
	sim_run(200);
	assert_refused(&offer, "The software version here differs from that on Corner");
}

TEST(past_its_limits_the_relay_says_that_it_is_full)
{
	sim_start(10, 1);
	start_match(&tally_game, 2, 600, false);

	const struct link_offer offer = offer_of(&tally_game);

	for (int32_t i = 2; i < 5; i++) {
		link_client_join(&sim_power_on(i, KEY)->client, &offer);
		sim_run(200);
		assert_string_equal(client(i)->refusal, "The relay is full");
		assert_int_equal(session_open(&client(i)->session), i < 4);
	}
	assert_same_ending(2);
}

static void
assert_recording_ends_on(const char *path, uint64_t hash)
{
	FILE *file = fopen(path, "rb");
	struct recording recording;
	struct game_input inputs[GAME_SEATS];
	static struct match match;

	assert_non_null(file);
	assert_true(recording_open(&recording, file));
	match_start(&match, recording.game, &client(0)->setup, BOT_NOVICE);
	while (recording_next(&recording, inputs))
		match_tick(&match, inputs, nullptr);
	fclose(file);
	assert_string_equal(recording.error, "");
	assert_int_equal(recording.final_hash, hash);
	assert_int_equal(match_hash(&match), hash);
}

TEST(a_hash_mismatch_ends_the_match_everywhere_with_a_recording)
{
	struct link_offer offer = offer_of(registry_game(registry_find("bricks")));
	char folder[] = "/tmp/flipcade-link-XXXXXX", path[64];
	struct recorder *recorder = recorder_create(mkdtemp(folder));

	begin(11, 50, 10, 5);
	for (int32_t i = 0; i < 2; i++) {
		sim_power_on(i, KEY)->uses_bot = true;
		link_client_join(client(i), &offer);
	}
	client(0)->watcher = recorder_watcher(recorder);
	run_to_tick(100);
	rollback(1)->confirmed.state.core.seats[0].score++;
	sim_run(1000);
	for (int32_t i = 0; i < 2; i++)
		assert_int_equal(client(i)->lockstep.state, LOCKSTEP_DIVERGED);
	recorder_destroy(recorder);
	snprintf(path, sizeof(path), "%s/" RECORDER_FILE, folder);
	assert_recording_ends_on(path, match_hash(&rollback(0)->confirmed));
	unlink(path);
	rmdir(folder);
}

/* Stands for a cabinet or a relay that has the key and a fault. */
static void
reseal_with_changes(struct flight *flight)
{
	const enum seal_sender sender = flight->to_relay ? SEAL_CABINET : SEAL_RELAY;
	uint8_t bytes[MESSAGE_MAX_SIZE];
	struct seal_label label;
	struct message message;

	assert_true(seal_open(&flight->packet, &sim.key, sender, &label, &message));

	const size_t size = message_encode(&message, bytes);
	const int32_t place = random_below(&sim.random, (int32_t)size);

	bytes[place] = (uint8_t)random_next(&sim.random);
	if (message_decode(&message, bytes, size))
		seal(&flight->packet, &sim.key, &label, &message);
}

TEST(the_relay_and_the_cabinets_bear_any_message_that_parses)
{
	struct link_offer offer = offer_of(&tally_game);

	offer.ready = true;
	offer.least_cabinets = 2;
	begin(12, 4, 0, 0);
	for (int32_t i = 0; i < SIM_CABINETS; i++)
		sim_power_on(i, KEY)->uses_bot = true;
	for (int32_t ms = 0; ms < testing_count(8000, 600000); ms++) {
		if (ms % 250 == 0)
			link_client_join(client(random_below(&sim.random, SIM_CABINETS)), &offer);
		if (sim.flight_count > 0 && random_percent(&sim.random, 20))
			reseal_with_changes(&sim.flights[0]);
		sim_run(1);
	}
	for (int32_t i = 0; i < SIM_CABINETS; i++)
		sim.cabinets[i].running = false;
	sim_run(5000);
	assert_int_equal(relay_matches_in_play(sim.relay), 0);
	start_match(&tally_game, 2, 60, true);
	assert_same_ending(2);
}

int
main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(
			every_game_ends_on_one_hash_at_0_50_and_150_ms_with_jitter_and_loss),
		cmocka_unit_test(no_cabinet_is_dropped_at_20_percent_loss),
		cmocka_unit_test(
			at_100_ms_a_press_shows_in_one_frame_counts_once_and_is_heard_once),
		cmocka_unit_test(a_sound_that_a_correction_moves_to_a_later_tick_is_not_repeated),
		cmocka_unit_test(
			displays_at_59_94_and_60_4_hz_keep_the_relays_pace_and_lose_no_input),
		cmocka_unit_test(a_bot_takes_a_killed_cabinets_seat_on_the_same_tick_everywhere),
		cmocka_unit_test(a_goodbye_frees_the_seat_at_once),
		cmocka_unit_test(
			when_the_relay_goes_each_cabinet_finishes_against_bots_and_never_freezes),
		cmocka_unit_test(a_match_outlasts_a_second_without_the_network),
		cmocka_unit_test(altered_cut_and_replayed_packets_change_nothing),
		cmocka_unit_test(a_cabinet_with_another_key_is_neither_answered_nor_seen),
		cmocka_unit_test(a_lobby_does_not_wait_long_for_a_cabinet_that_is_in_use),
		cmocka_unit_test(a_waiting_game_is_announced_and_starts_when_its_countdown_ends),
		cmocka_unit_test(
			a_lobby_outlives_its_opener_and_a_party_grows_only_into_free_seats),
		cmocka_unit_test(a_difference_in_the_terms_is_named),
		cmocka_unit_test(a_cabinet_of_release_1_0_0_is_not_matched),
		cmocka_unit_test(past_its_limits_the_relay_says_that_it_is_full),
		cmocka_unit_test(a_hash_mismatch_ends_the_match_everywhere_with_a_recording),
		cmocka_unit_test(the_relay_and_the_cabinets_bear_any_message_that_parses),
	};

	return cmocka_run_group_tests(tests, nullptr, nullptr);
}
