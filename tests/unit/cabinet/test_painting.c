/* No frame that shows a game waits for much of its art: that is painted ahead, or in a rehearsal.
 */
#include <string.h>

#include "cabinet/screen.h"
#include "gfx/picture.h"
#include "host/machine.h"
#include "tests/unit/testing.h"

#define TICKS_ROUND_A_CHANGE SECONDS(2)
#define TICKS_BETWEEN_GLANCES 15
#define LONGEST_PLAY SECONDS(600)

static struct machine *machine;
static struct cabinet *cabinet;
static struct context *context;

static int
open_cabinet([[maybe_unused]] void **fixture)
{
	machine = machine_open(&(struct machine_options){ .isolated = true });
	cabinet = machine_cabinet(machine);
	context = cabinet_context(cabinet);
	return 0;
}

static int
close_cabinet([[maybe_unused]] void **fixture)
{
	machine_close(machine);
	return 0;
}

/* A few sprites; but these two games change a floor that is mostly plain fills and copies. */
static uint32_t
most_late_pixels(const struct game *game)
{
	if (strcmp(game->name, "bricks") == 0)
		return 56000;
	return strcmp(game->name, "box") == 0 ? 76000 : 14000;
}

static void
draw_promptly(const struct match *match)
{
	const uint32_t before = picture_tally().late_pixels;

	cabinet_draw(cabinet);

	const uint32_t late = picture_tally().late_pixels - before;

	if (late > most_late_pixels(match->game))
		fail_msg("%s, level %d, tick %u: %u pixels were painted late", match->game->name,
			 match->state.core.level, match->state.core.ticks, late);
}

/* The screen's own pictures are painted in its first frames, which do not count. */
static void
watch_demo_start(void)
{
	for (int32_t tick = 0; tick < 2 * MATCH_REHEARSAL_TICKS; tick++) {
		machine_tick(machine, context->now_us + 1000000 / GAME_HZ, 0);
		if (tick < MATCH_REHEARSAL_TICKS / 2)
			cabinet_draw(cabinet);
		else
			draw_promptly(&context->demo);
	}
}

TEST(every_demo_is_rehearsed_before_it_shows)
{
	for (int32_t i = 0; i < registry_count(); i++) {
		for (int32_t demo = 0; demo < GAME_MAX_DEMOS; demo++) {
			watch_demo_start();
			context->demo.state.core.phase = GAME_OVER;
		}
		catalogue_turn(&context->catalogue, 1);
	}
}

static void
start_behind_the_card(const struct game *game)
{
	const struct catalogue_entry entry = { .name = game->name,
					       .title = game->title,
					       .game = game };

	assert_true(sitting_open(context, &entry, 0));
	screen_show(context, SCREEN_HOWTO);
	for (; context->screen_ticks < GAME_HZ; context->screen_ticks++)
		cabinet_draw(cabinet);
	sitting_start(context, &local_match);
	screen_show(context, SCREEN_PLAY);
}

/* A scout plays ahead, so that every frame near a change of level is drawn, and few others. */
static void
play_levels(struct match *match, int32_t levels)
{
	static struct match scout;
	int32_t since_change = 0;

	match_copy(&scout, match);
	for (int32_t tick = 0; tick < TICKS_ROUND_A_CHANGE; tick++)
		match_tick_bots(&scout, nullptr);
	for (int32_t tick = 0;
	     tick < LONGEST_PLAY && match->state.core.phase == GAME_PLAYING &&
	     (match->state.core.level <= levels || since_change < TICKS_ROUND_A_CHANGE);
	     tick++) {
		match_tick_bots(&scout, nullptr);
		match_tick_bots(match, nullptr);
		since_change =
			scout.state.core.level == match->state.core.level ? since_change + 1 : 0;
		if (since_change < TICKS_ROUND_A_CHANGE || tick % TICKS_BETWEEN_GLANCES == 0)
			draw_promptly(match);
	}
	assert_true(match->state.core.level > 1);
}

TEST(each_level_is_painted_before_it_comes)
{
	for (int32_t i = 0; i < registry_count(); i++) {
		start_behind_the_card(registry_game(i));
		for (int32_t seat = 0; seat < GAME_SEATS; seat++)
			context->sitting.match.bots[seat].core.skill = BOT_EXPERT;
		play_levels(&context->sitting.match, testing_count(1, 30));
		sitting_close(context);
	}
}

int
main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(every_demo_is_rehearsed_before_it_shows),
		cmocka_unit_test(each_level_is_painted_before_it_comes),
	};

	return cmocka_run_group_tests(tests, open_cabinet, close_cabinet);
}
