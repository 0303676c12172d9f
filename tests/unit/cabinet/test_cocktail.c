/* Which way a cocktail table's picture faces, and what the far side's players get. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"
#include "cabinet/access/cocktail.h"
#include "cabinet/ui/hud.h"
#include "tests/unit/cabinet/table_rig.h"

static int32_t
turn(void)
{
	return cabinet_draw(cabinet)->turn;
}

static void
an_upright_cabinet_never_turns(void **)
{
	begin("box", 1, 0);
	assert_int_equal(turn(), 0);
	assert_int_equal(cocktail_opposite_seats(context), 0);
}

static void
the_selector_faces_whoever_uses_it_and_the_service_menu_the_near_side(void **)
{
	set("cabinet.cocktail", "yes");
	for (int32_t player = 0; player < CONTROL_SEATS; player++) {
		tap(player, CONTROL_DOWN);
		assert_int_equal(turn(), player % 2 * 180);
		assert_int_equal(context->catalogue.selected, player + 1);
		assert_non_null(context->output.audio.tune);
	}
	screen_interrupt(context, SCREEN_SERVICE);
	assert_int_equal(turn(), 0);
}

static void
the_side_that_did_not_start_has_its_stick_turned(void **)
{
	set("cabinet.cocktail", "yes");
	begin("box", 1, 0);
	assert_int_equal(turn(), 180);
	assert_int_equal(cocktail_opposite_seats(context), 0b0101);
	for (int32_t player = 0; player < 2; player++) {
		hold(player, CONTROL_LEFT, true);
		hold(player, CONTROL_UP, true);
	}
	pass(1);
	assert_int_equal(core->seats[0].held, BUTTON_RIGHT | BUTTON_DOWN);
	assert_int_equal(core->seats[1].held, BUTTON_LEFT | BUTTON_UP);
}

static void
the_picture_turns_between_turns_and_to_whoever_signs(void **)
{
	set("cabinet.cocktail", "yes");
	begin("tunnel", 0, 1);
	pass(SECONDS(5));
	assert_int_equal(turn(), 0);
	core_score(core, 0, 800000);
	core_end_turn(core);
	pass(SECONDS(5));
	assert_int_equal(turn(), 180);
	hold(1, CONTROL_LEFT, true);
	pass(2);
	assert_int_equal(core->seats[0].held, BUTTON_LEFT);
	core_score(core, 0, 900000);
	sitting_end(context);
	wait_for(SCREEN_INITIALS);
	assert_int_equal(turn(), 0);
	tap(0, CONTROL_START);
	assert_int_equal(turn(), 180);
}

static void
a_far_plate_is_the_near_one_upside_down(void **)
{
	enum {
		WIDTH = 320,
		HEIGHT = 240
	};
	static uint32_t pixels[2][WIDTH * HEIGHT];
	struct rect plate = {};

	begin("box", 0, 1);
	for (uint32_t far = 0; far < 2; far++) {
		const struct canvas canvas = canvas_wrap(pixels[far], WIDTH, HEIGHT);

		hud_draw(&(struct hud){ .safe = canvas.bounds, .opposite_seats = far << 1 },
			 &context->sitting.match, &canvas);
	}
	assert_true(memcmp(pixels[0], pixels[1], sizeof(pixels[0])) != 0);

	/* The second seat's plate is the first thing on the right. */
	int32_t first = 0;

	while (!pixels[0][first] || first % WIDTH < WIDTH / 2)
		first++;
	plate = RECT(first % WIDTH, first / WIDTH, 0, 0);
	while (pixels[0][first + plate.width])
		plate.width++;
	while (pixels[0][first + plate.height * WIDTH])
		plate.height++;

	const int32_t last = first + (plate.height - 1) * WIDTH + plate.width - 1;

	for (int32_t y = 0; y < plate.height; y++) {
		for (int32_t x = 0; x < plate.width; x++)
			assert_int_equal(pixels[0][first + y * WIDTH + x],
					 pixels[1][last - y * WIDTH - x]);
	}
}

static int
open_cabinet_with_a_program(void **)
{
	static char path[] = "/tmp/flipcade-cocktail-XXXXXX";
	FILE *file = fdopen(mkstemp(path), "w");

	fputs("[cabinet]\ncocktail = yes\ngames = x\n[program.x]\ncommand = sleep 60 {rotate}\n",
	      file);
	fclose(file);
	machine = machine_open(&(struct machine_options){ .config = path, .isolated = true });
	cabinet = machine_cabinet(machine);
	context = cabinet_context(cabinet);
	return unlink(path);
}

static void
a_program_faces_whoever_launched_it_and_takes_their_controls_first(void **)
{
	const struct program_port *port = context->programs;

	cabinet_set_health(cabinet, &(struct cabinet_health){ .display_rotation = 90 });
	tap(1, CONTROL_A);
	assert_int_equal(port->launch.cabinet.rotation, 270);
	for (int32_t ticks = 0; port->report.state != LAUNCH_RUNNING; ticks++) {
		assert_true(ticks < SECONDS(60));
		pass(1);
		machine_drain(machine);
	}
	hold(1, CONTROL_LEFT, true);
	hold(0, CONTROL_UP, true);
	pass(2);
	assert_int_equal(port->controls.buttons[0], BUTTON_LEFT);
	assert_int_equal(port->controls.buttons[1], BUTTON_DOWN);
}

/* Player 2 starts it, and then both push left. */
static void
expect_program(const char *command, int32_t style, int32_t turn, uint16_t first, uint16_t second)
{
	struct program_settings program = { .cocktail = style };
	struct launch_controls controls = { .buttons = { BUTTON_LEFT, BUTTON_LEFT | BUTTON_A } };

	text_copy(program.command, sizeof(program.command), command);
	tap(1, CONTROL_DOWN);
	assert_int_equal(cocktail_ports_start_program(context, &program), turn);
	cocktail_ports_arrange(context, &controls);
	assert_int_equal(controls.buttons[0], first);
	assert_int_equal(controls.buttons[1], second);
}

TEST(a_program_has_its_sticks_turned_on_the_side_that_its_picture_does_not_face)
{
	set("cabinet.cocktail", "yes");
	expect_program("a {rotate}", PROGRAM_COCKTAIL_AUTO, 180, BUTTON_LEFT | BUTTON_A,
		       BUTTON_RIGHT);
	expect_program("a", PROGRAM_COCKTAIL_AUTO, 0, BUTTON_RIGHT | BUTTON_A, BUTTON_LEFT);
	expect_program("a {mame_rotate}", PROGRAM_COCKTAIL_OWN, 180, BUTTON_LEFT | BUTTON_A,
		       BUTTON_LEFT);
	expect_program("a", PROGRAM_COCKTAIL_OWN, 0, BUTTON_LEFT, BUTTON_LEFT | BUTTON_A);
}

int
main(void)
{
	const struct CMUnitTest tests[] = {
		TABLE_TEST(
			a_program_has_its_sticks_turned_on_the_side_that_its_picture_does_not_face),
		TABLE_TEST(an_upright_cabinet_never_turns),
		TABLE_TEST(the_selector_faces_whoever_uses_it_and_the_service_menu_the_near_side),
		TABLE_TEST(the_side_that_did_not_start_has_its_stick_turned),
		TABLE_TEST(the_picture_turns_between_turns_and_to_whoever_signs),
		TABLE_TEST(a_far_plate_is_the_near_one_upside_down),
		cmocka_unit_test_setup_teardown(
			a_program_faces_whoever_launched_it_and_takes_their_controls_first,
			open_cabinet_with_a_program, close_cabinet),
	};

	return cmocka_run_group_tests(tests, nullptr, nullptr);
}
