/* Usage: gallery WIDTH HEIGHT FOLDER CORE [LANGUAGE...], which are the ones to save pictures in. */
#include "tests/words/gallery.h"

#include <ctype.h>
#include <err.h>
#include <limits.h>
#include <linux/input-event-codes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/words.h"
#include "cabinet/ui/ui.h"
#include "cli/export.h"
#include "cli/offscreen.h"
#include "host/machine.h"
#include "link/client.h"

constexpr int32_t LOOK_TICKS = 20;
constexpr int32_t SLIDE_TICKS = 12;
constexpr int64_t NOON_ON_A_FRIDAY = 1799409600;

struct context *context;
const char *gallery_folder, *gallery_core;

static struct machine *machine;
static int32_t width, height, frame_number;
static char **pictured_languages;
static bool reporting, has_news;
static const char *sought_fault;
static uint8_t lines_met[1 << 22]; /* by hash */

void
pass(int32_t ticks)
{
	while (ticks-- > 0) {
		machine_tick(machine, context->now_us + 1000000 / GAME_HZ,
			     NOON_ON_A_FRIDAY + context->ticks / GAME_HZ);
		machine_drain(machine);
	}
}

void
open_cabinet(const char *config, ...)
{
	static struct helper_port helper;
	static struct link_client link;
	char path[PATH_MAX];
	va_list values;

	snprintf(path, sizeof(path), "%s/gallery.ini", gallery_folder);

	FILE *file = fopen(path, "we");

	if (!file)
		err(EXIT_FAILURE, "%s", path);
	va_start(values, config);
	vfprintf(file, config, values);
	va_end(values);
	fclose(file);
	if (machine)
		machine_close(machine);
	machine = machine_open(&(struct machine_options){ .config = path, .isolated = true });
	context = cabinet_context(machine_cabinet(machine));
	context->helper = memset(&helper, 0, sizeof(helper));
	context->link = memset(&link, 0, sizeof(link));
	cabinet_resize(machine_cabinet(machine), width, height);
	cabinet_fix_course(machine_cabinet(machine), 1);
	pass(3);
}

static void
send(struct control_event event)
{
	event.time_us = context->now_us;
	cabinet_control(machine_cabinet(machine), &event);
}

void
hold(enum control control, bool down)
{
	send((struct control_event){ .kind = CONTROL_EVENT_BUTTON, .button = { control, down } });
}

void
tap(enum control control)
{
	hold(control, true);
	pass(3);
	hold(control, false);
	pass(3);
}

void
hold_key(int32_t key, bool teachable, bool down)
{
	send((struct control_event){
		.kind = CONTROL_EVENT_SOURCE,
		.source = {
			.device = { "Pad", "1", 1 },
			.source = { CONTROL_SOURCE_KEY, (uint16_t)(BTN_TRIGGER_HAPPY1 + key % 40) },
			.down = down,
			.teachable = teachable,
			.guessed = teachable } });
}

void
strike_key(int32_t key, bool teachable)
{
	hold_key(key, teachable, true);
	pass(3);
	hold_key(key, teachable, false);
	pass(3);
}

void
touch(int32_t x, int32_t y)
{
	struct control_event event = { .kind = CONTROL_EVENT_TOUCH_DOWN };

	event.touch.x = event.touch.raw_x = x * CONTROL_TOUCH_MAX / 100;
	event.touch.y = event.touch.raw_y = y * CONTROL_TOUCH_MAX / 100;
	send(event);
	pass(3);
	event.kind = CONTROL_EVENT_TOUCH_UP;
	send(event);
	pass(3);
}

struct cabinet_status
status(void)
{
	return cabinet_status(machine_cabinet(machine));
}

static void
report(const char *kind, const char *text, struct rect place)
{
	if (!reporting)
		return;
	printf(",[\"%s\",", kind);
	export_json_text(text);
	printf(",%d,%d,%d,%d]", place.x, place.y, place.width, place.height);
}

/* The linker sends the cabinet's calls to these, to learn what it asks for and where it draws. */
/* NOLINTBEGIN(bugprone-reserved-identifier) */
typeof(words) __real_words, __wrap_words;
typeof(words_plural) __real_words_plural, __wrap_words_plural;
typeof(words_in) __real_words_in, __wrap_words_in;
typeof(shape_plate) __real_shape_plate, __wrap_shape_plate;

const char *
__wrap_words(const char *english)
{
	report("asked", english, (struct rect){});
	return __real_words(english);
}

const char *
__wrap_words_plural(const char *one, const char *many, int64_t count)
{
	report("asked", one, (struct rect){});
	return __real_words_plural(one, many, count);
}

const char *
__wrap_words_in(const char *where, const char *english)
{
	report("asked", english, (struct rect){});
	return __real_words_in(where, english);
}

void
__wrap_shape_plate(const struct canvas *canvas, struct rect rect, enum ramp ramp, int32_t shade)
{
	report("plate", "", rect);
	__real_shape_plate(canvas, rect, ramp, shade);
}
/* NOLINTEND(bugprone-reserved-identifier) */

static void
take_line(const struct text_line *line)
{
	char text[FAULT_WORDS_SIZE];
	const bool in_rows = context->screen == SCREEN_SERVICE && !strchr(line->text, '/') &&
			     !isdigit((unsigned char)line->text[0]);
	uint32_t hash = context->screen;

	snprintf(text, sizeof(text), "%.*s", line->length, line->text);
	report(line->cut ? "cut" : "text", text, line->place);
	for (const char *letter = text; *letter; letter++)
		hash = isdigit((unsigned char)*letter) && !in_rows ? hash
								   : hash * 131 + (uint8_t)*letter;
	/* Text that is sliding in gets its turn when it has arrived. */
	has_news |= !reporting && !(lines_met[hash % sizeof(lines_met)] & 1 << line->cut);
	lines_met[hash % sizeof(lines_met)] |= (uint8_t)(!reporting << line->cut);
}

static const struct picture_view *
draw(void)
{
	text_watch(take_line);

	const struct picture_view *picture = cabinet_draw(machine_cabinet(machine));

	text_watch(nullptr);
	return picture;
}

static void
report_frame(const char *code, void (*prepare)(void), bool still)
{
	char path[PATH_MAX];

	printf("[%d,\"%s\",\"%s\"", frame_number, code, status().screen);
	reporting = true;
	if (prepare)
		prepare();
	/* A menu's rows and the notices about coins are worded as the cabinet ticks. */
	if (!still && (context->screen == SCREEN_SERVICE || context->screen == SCREEN_SETUP ||
		       context->notices[NOTICE_COINS][0]))
		pass(1);
	if (sought_fault)
		report("fault", fault_words(sought_fault, (char[FAULT_WORDS_SIZE]){}),
		       (struct rect){});

	const struct picture_view *picture = draw();

	reporting = false;
	puts("]");
	snprintf(path, sizeof(path), "%s/%s-%04d-%s.png", gallery_folder, code, frame_number,
		 status().screen);
	for (char **wanted = pictured_languages; *wanted; wanted++) {
		if (strcmp(*wanted, code) == 0 && offscreen_save_pixels(picture, path))
			errx(EXIT_FAILURE, "cannot write %s", path);
	}
}

static bool
banner_is_sliding(const struct match *match)
{
	const struct effects *effects = &match->state.core.effects;

	return effects->banner_age < effects->banner_ticks &&
	       int_min(effects->banner_age, effects->banner_ticks - effects->banner_age) <
		       SLIDE_TICKS;
}

/* The how-to card hides a rehearsal at first, and the self-test runs its games as it ticks. */
static bool
is_passing(void)
{
	return (context->screen == SCREEN_HOWTO && context->screen_ticks < SECONDS(1)) ||
	       (context->screen == SCREEN_PLAY && banner_is_sliding(&context->sitting.match)) ||
	       (context_is_at_rest(context) && context->screen_ticks > SECONDS(1) &&
		banner_is_sliding(&context->demo)) ||
	       strcmp(status().page, "self_test") == 0;
}

/* English comes last, and so stays. */
static void
report_languages(void (*prepare)(void), bool still)
{
	static const char *const codes[] = { LANGUAGE_CODES };

	frame_number++;
	for (int32_t language = LANGUAGE_COUNT - 1; language >= 0; language--) {
		words_set_language((enum language)language);
		report_frame(codes[language], prepare, still);
	}
}

void
look_still(void (*prepare)(void))
{
	report_languages(prepare, true);
}

void
look_for_fault(const char *english, void (*prepare)(void))
{
	sought_fault = english;
	look_still(prepare);
	sought_fault = nullptr;
}

void
look_with(void (*prepare)(void))
{
	if (is_passing())
		return;
	has_news = false;
	words_set_language(LANGUAGE_ENGLISH);
	if (prepare)
		prepare();
	draw();
	if (has_news)
		report_languages(prepare, false);
}

void
look(void)
{
	look_with(nullptr);
}

void
watch(int32_t ticks)
{
	for (; ticks > 0; ticks -= LOOK_TICKS) {
		pass(int_min(ticks, LOOK_TICKS));
		look();
	}
}

void
watch_until(enum screen_id screen)
{
	for (int32_t ticks = 0; context->screen != screen; ticks += LOOK_TICKS) {
		if (ticks > SECONDS(300))
			errx(EXIT_FAILURE, "stuck on %s, on the way to screen %d", status().screen,
			     screen);
		watch(LOOK_TICKS);
	}
}

int
main(int count, char **arguments)
{
	/* A core runs in a copy of this program. */
	if (count == 2 && strcmp(arguments[1], run_core_command.name) == 0)
		return (int)run_core_command.run(&(struct cli_arguments){});
	if (count < 5)
		errx(EXIT_FAILURE, "usage: gallery WIDTH HEIGHT FOLDER CORE [LANGUAGE...]");
	width = (int32_t)strtol(arguments[1], nullptr, 10);
	height = (int32_t)strtol(arguments[2], nullptr, 10);
	gallery_folder = arguments[3];
	gallery_core = arguments[4];
	pictured_languages = &arguments[5];
	show_faults();
	show_menu_moments();
	show_game_moments();
	show_menus();
	show_screens();
	show_games();
	machine_close(machine);
	return 0;
}
