/* The game contract, held against each game in the registry. */
#include "tests/unit/testing.h"

#include <stdio.h>
#include <string.h>

#include "audio/notes.h"
#include "base/fixed.h"
#include "base/random.h"
#include "cabinet/ui/hud.h"
#include "games/kit/core.h"
#include "games/registry.h"
#include "play/level_set.h"

#define GAME_TEST(name) static void name(void **fixture)
#define UNPAINTED 0x55123456u

struct subject {
	const struct game *game;
	struct level_set levels;
};

/* Someone who holds the controls any which way for a while, or lets the bot take over. */
struct masher {
	uint32_t random;
	struct game_input held[GAME_SEATS];
};

static struct match match, other;
static uint32_t pixels[CANVAS_MAX_SIDE * CANVAS_MAX_SIDE];

static void
begin(const struct subject *subject, uint32_t seed, uint32_t seats, enum bot_skill skill)
{
	const struct game_setup setup =
		level_set_setup(&subject->levels, subject->game, seed, seats);

	match_start(&match, subject->game, &setup, skill);
}

static struct masher
begin_any(const struct subject *subject, uint32_t seed)
{
	const struct game *game = subject->game;
	struct masher masher = { .random = random_seeded(seed) };
	struct game_setup setup = level_set_setup(
		&subject->levels, game, seed,
		(uint32_t)random_between(&masher.random, 1, (1 << game->max_players) - 1));

	for (int32_t i = 0; i < GAME_MAX_OPTIONS; i++)
		setup.options[i] =
			random_between(&masher.random, game->options[i].low, game->options[i].high);
	match_start(&match, game, &setup, BOT_EXPERT);
	return masher;
}

static void
mash(struct masher *masher, struct match *played, struct sound_events *sounds)
{
	struct game_input inputs[GAME_SEATS];

	for (int32_t seat = 0; seat < GAME_SEATS; seat++) {
		struct game_input *held = &masher->held[seat];
		const bool bot = held->flags & INPUT_BOT;

		if (random_below(&masher->random, bot ? 600 : 12) == 0) {
			for (size_t i = 0; i < sizeof(*held); i++)
				((uint8_t *)held)[i] = (uint8_t)random_below(&masher->random, 256);
			if (random_percent(&masher->random, 60))
				*held = (struct game_input){ .buttons = held->buttons,
							     .flags = held->flags,
							     .pointer_x = held->pointer_x % 260,
							     .pointer_y = held->pointer_y % 260 };
			if (!random_percent(&masher->random, 2))
				held->flags &= (uint16_t)~(INPUT_BOT | INPUT_LEAVE);
		}
		inputs[seat] = *held;
	}
	match_ask_bots(played, inputs);
	match_tick(played, inputs, sounds);
}

static struct canvas
draw(int32_t width, int32_t height)
{
	const struct canvas canvas = canvas_wrap(pixels, width, height);

	match_draw(&match, &canvas);
	hud_draw(&(struct hud){ .safe = canvas.bounds }, &match, &canvas);
	return canvas;
}

GAME_TEST(its_table_is_whole)
{
	const struct subject *subject = *fixture;
	const struct game *game = subject->game;
	int32_t texts = 0;

	assert_in_range(game->state_size, sizeof(struct game_core), GAME_MAX_STATE);
	assert_in_range(game->bot_memory_size, sizeof(struct bot_core), GAME_MAX_BOT_MEMORY);
	assert_in_range(game->max_players, 1, GAME_SEATS);
	assert_in_range(strlen(game->goal), 10, 70);
	assert_string_equal(game->options[OPTION_DIFFICULTY].name, "difficulty");
	assert_non_null(game->options[OPTION_LIVES].name);
	assert_non_null(game->hints[0].action);
	assert_non_null(game->hints[0].touch);
	assert_int_not_equal(game->touch[0].kind, TOUCH_NONE);
	while (game->levels && game->levels->built_in[texts].name)
		texts++;
	assert_int_equal(subject->levels.count, texts);
}

GAME_TEST(its_sounds_are_well_formed_and_its_tune_lasts_30_seconds)
{
	const struct game *game = ((const struct subject *)*fixture)->game;
	struct notes_report report;

	for (int32_t i = 0; i < game->sound_count; i++) {
		if (!notes_check(&game->sounds[i], &report))
			fail_msg("sound %d: %s", i, report.fault);
	}
	for (int32_t i = game->tune_count - 1; i >= 0; i--) {
		if (!notes_check(&game->tunes[i], &report))
			fail_msg("tune %d: %s", i + 1, report.fault);
	}
	assert_true(game->tune_count > 0 && report.length_ms >= 30000);
}

static uint64_t
hash_after_mashing(const struct subject *subject, uint32_t seed, bool drawn)
{
	struct masher masher = begin_any(subject, seed);

	for (int32_t tick = 0; tick < 1500; tick++) {
		mash(&masher, &match, nullptr);
		if (drawn && tick % 100 == 0)
			draw(320, 240);
	}
	return match_hash(&match);
}

GAME_TEST(the_same_seed_and_inputs_give_the_same_hash_drawn_or_not)
{
	const uint64_t first = hash_after_mashing(*fixture, 1, false);

	assert_true(hash_after_mashing(*fixture, 2, false) != first);
	assert_true(hash_after_mashing(*fixture, 1, true) == first);
}

GAME_TEST(save_advance_rewind_and_advance_agree)
{
	struct masher masher = begin_any(*fixture, 3);

	for (int32_t round = 0; round < testing_count(150, 3000); round++) {
		struct masher again = masher;

		match_copy(&other, &match);
		for (int32_t tick = 0; tick < 8; tick++)
			mash(&masher, &match, nullptr);
		for (int32_t tick = 0; tick < 8; tick++)
			mash(&again, &other, nullptr);
		assert_memory_equal(&match.state, &other.state, match.game->state_size);
	}
}

GAME_TEST(random_input_is_harmless)
{
	const struct game_core *core = &match.state.core;
	int32_t ticks = 0;

	for (uint32_t seed = 10; ticks < testing_count(100000, 1000000); seed++) {
		struct masher masher = begin_any(*fixture, seed);
		struct sound_events sounds;

		for (int32_t after_end = 0; core->ticks < 6000 && after_end < 200; ticks++) {
			mash(&masher, &match, &sounds);
			after_end = core->phase == GAME_PLAYING ? 0 : after_end + 1;
			assert_true(core->level >= 1 && core->tune <= match.game->tune_count);
			for (int32_t i = 0; i < sounds.count; i++)
				assert_true(sounds.events[i].sound < match.game->sound_count);
			if (ticks % 2500 == 0)
				draw(ticks % 5000 ? 240 : 426, ticks % 5000 ? 426 : 240);
		}
	}
}

GAME_TEST(it_paints_every_pixel_at_every_size_and_changes_no_state)
{
	static const int32_t sizes[][2] = { { 480, 270 }, { 426, 240 }, { 341, 256 }, { 320, 256 },
					    { 400, 240 }, { 240, 426 }, { 320, 240 }, { 240, 320 },
					    { 270, 480 }, { 240, 240 }, { 640, 240 }, { 240, 640 },
					    { 640, 640 } };

	begin(*fixture, 4, 1, BOT_EXPERT);
	for (int32_t size = 0; size < COUNT_OF(sizes); size++) {
		const int32_t count = sizes[size][0] * sizes[size][1];
		int32_t unpainted = 0;

		match_copy(&other, &match);
		for (int32_t i = 0; i < count; i++)
			pixels[i] = UNPAINTED;
		draw(sizes[size][0], sizes[size][1]);
		for (int32_t i = 0; i < count; i++)
			unpainted += pixels[i] == UNPAINTED;
		assert_int_equal(unpainted, 0);
		assert_memory_equal(&match.state, &other.state, match.game->state_size);
		for (int32_t tick = 0; tick < 300; tick++)
			match_tick_bots(&match, nullptr);
	}
}

GAME_TEST(with_no_input_a_credit_ends)
{
	for (int32_t seed = 0; seed < testing_count(2, 50); seed++) {
		begin(*fixture, (uint32_t)seed, 1, BOT_NOVICE);
		while (match.state.core.phase == GAME_PLAYING &&
		       match.state.core.ticks < SECONDS(600))
			match_tick(&match, (struct game_input[GAME_SEATS]){}, nullptr);
		assert_int_not_equal(match.state.core.phase, GAME_PLAYING);
	}
}

static int32_t
brightness(const struct canvas *canvas)
{
	const int32_t count = canvas->bounds.width * canvas->bounds.height / 7;
	int32_t sum = 0;

	for (int32_t i = 0; i < count; i++) {
		const uint32_t pixel = canvas->pixels[i * 7];

		sum += (int32_t)(2 * (pixel >> 16 & 255) + 7 * (pixel >> 8 & 255) + (pixel & 255)) /
		       10;
	}
	return sum / count;
}

/* A flash is a swing of a tenth of the screen's full brightness, and back. */
GAME_TEST(the_screen_flashes_at_most_three_times_a_second)
{
	int32_t swings[7] = {
		-GAME_HZ, -GAME_HZ, -GAME_HZ, -GAME_HZ, -GAME_HZ, -GAME_HZ, -GAME_HZ
	};
	int32_t extreme = 0, way = 1, count = 0;

	begin(*fixture, 5, 1, BOT_NOVICE);
	for (int32_t tick = 0; tick < testing_count(90, SECONDS(120)); tick++) {
		match_tick_bots(&match, nullptr);

		const struct canvas canvas = draw(320, 240);
		const int32_t level = brightness(&canvas);

		if ((extreme - level) * way > 25) {
			way = -way;
			swings[count++ % 7] = tick;
			assert_true(tick - swings[count % 7] >= GAME_HZ);
		}
		if ((level - extreme) * way > 0)
			extreme = level;
	}
}

int
main(void)
{
	static struct subject subject;
	const struct CMUnitTest tests[] = {
		cmocka_unit_test_prestate(its_table_is_whole, &subject),
		cmocka_unit_test_prestate(its_sounds_are_well_formed_and_its_tune_lasts_30_seconds,
					  &subject),
		cmocka_unit_test_prestate(the_same_seed_and_inputs_give_the_same_hash_drawn_or_not,
					  &subject),
		cmocka_unit_test_prestate(save_advance_rewind_and_advance_agree, &subject),
		cmocka_unit_test_prestate(random_input_is_harmless, &subject),
		cmocka_unit_test_prestate(it_paints_every_pixel_at_every_size_and_changes_no_state,
					  &subject),
		cmocka_unit_test_prestate(with_no_input_a_credit_ends, &subject),
		cmocka_unit_test_prestate(the_screen_flashes_at_most_three_times_a_second,
					  &subject),
	};
	const char *only = getenv("GAME");
	int failures = 0;

	for (int32_t i = 0; i < registry_count(); i++) {
		subject.game = registry_game(i);
		if (only && strcmp(only, subject.game->name) != 0)
			continue;
		printf("%s\n", subject.game->name);
		level_set_load(&subject.levels, subject.game, nullptr, nullptr, nullptr);
		failures +=
			cmocka_run_group_tests_name(subject.game->name, tests, nullptr, nullptr);
		level_set_free(&subject.levels);
	}
	return failures != 0;
}
