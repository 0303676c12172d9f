/* What the player's screens promise, read from their pixels. */
#include <string.h>

#include "cabinet/screen.h"
#include "cabinet/ui/hud.h"
#include "config/config.h"
#include "host/machine.h"
#include "tests/unit/testing.h"

#define WIDTH 320
#define HEIGHT 240

static uint32_t pictures[2][WIDTH * HEIGHT];
static struct machine *machine;
static struct cabinet *cabinet;
static struct context *context;

static int
open_bricks([[maybe_unused]] void **fixture)
{
	machine = machine_open(&(struct machine_options){ .isolated = true });
	cabinet = machine_cabinet(machine);
	cabinet_resize(cabinet, WIDTH, HEIGHT);
	context = cabinet_context(cabinet);

	const struct catalogue_entry bricks = { .name = "bricks",
						.title = "Bricks",
						.game = registry_game(registry_find("bricks")) };

	assert_true(sitting_open(context, &bricks, 0));
	sitting_start(context, &local_match);
	screen_show(context, SCREEN_PLAY);
	return 0;
}

static int
close_bricks([[maybe_unused]] void **fixture)
{
	machine_close(machine);
	return 0;
}

static void
draw(int32_t picture)
{
	memcpy(pictures[picture], cabinet_draw(cabinet)->pixels, sizeof(pictures[picture]));
}

static bool
pictures_differ(void)
{
	return memcmp(pictures[0], pictures[1], sizeof(pictures[0])) != 0;
}

TEST(nobody_is_asked_for_a_coin_that_no_slot_would_count)
{
	assert_true(config_override(context->config, context->store, "coins.mode", "coin"));
	machine_tick(machine, 0, 0);
	context->health.has_coin_control = false;
	draw(0);
	context->sitting.seats[1].flags = INPUT_JOIN; /* a seat that invites nobody */
	draw(1);
	assert_false(pictures_differ());
	context->sitting.seats[1].flags = 0;
	context->health.has_coin_control = true;
	draw(1);
	assert_true(pictures_differ());
}

TEST(a_long_score_stays_inside_the_overscan_margin)
{
	const struct hud hud = { .safe = RECT(16, 12, WIDTH - 32, HEIGHT - 24) };
	const struct canvas canvas = canvas_wrap(pictures[0], WIDTH, HEIGHT);

	canvas_fill(&canvas, canvas.bounds, 0);
	context->sitting.match.state.core.seats[0].score = 98765432;
	hud_draw(&hud, &context->sitting.match, &canvas);
	for (int32_t i = 0; i < WIDTH * HEIGHT; i++)
		assert_true(pictures[0][i] == 0 || rect_contains(hud.safe, i % WIDTH, i / WIDTH));
}

TEST(with_overscan_the_hud_stays_off_the_field)
{
	const struct canvas shapes[] = { canvas_wrap(pictures[0], WIDTH, HEIGHT),
					 canvas_wrap(pictures[0], HEIGHT, WIDTH) };

	for (const struct canvas *canvas = shapes; canvas < shapes + COUNT_OF(shapes); canvas++) {
		const struct rect bounds = canvas->bounds,
				  arena = rect_inset(match_field(bounds), 6, 6);

		canvas_fill(canvas, bounds, 0);
		hud_draw(&(struct hud){ .safe = rect_inset(bounds, bounds.width / 20,
							   bounds.height / 20) },
			 &context->sitting.match, canvas);
		for (int32_t i = 0; i < WIDTH * HEIGHT; i++)
			assert_true(pictures[0][i] == 0 ||
				    !rect_contains(arena, i % bounds.width, i / bounds.width));
	}
}

TEST(a_touch_player_sees_no_invitation_to_a_seat_that_touch_cannot_fill)
{
	context->panel.by_touch = true;
	draw(0);
	context->sitting.seats[1].flags = INPUT_JOIN; /* a seat that invites nobody */
	draw(1);
	assert_false(pictures_differ());
}

int
main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test_setup_teardown(with_overscan_the_hud_stays_off_the_field,
						open_bricks, close_bricks),
		cmocka_unit_test_setup_teardown(
			a_touch_player_sees_no_invitation_to_a_seat_that_touch_cannot_fill,
			open_bricks, close_bricks),
		cmocka_unit_test_setup_teardown(nobody_is_asked_for_a_coin_that_no_slot_would_count,
						open_bricks, close_bricks),
		cmocka_unit_test_setup_teardown(a_long_score_stays_inside_the_overscan_margin,
						open_bricks, close_bricks),
	};

	return cmocka_run_group_tests(tests, nullptr, nullptr);
}
