/* Each seat whose score made a table signs it in turn, on a keyboard for stick or finger. */
#include <string.h>

#include "base/text.h"
#include "base/words.h"
#include "cabinet/access/cocktail.h"
#include "cabinet/screen.h"
#include "cabinet/screens/banned_initials.h"
#include "cabinet/standings.h"
#include "cabinet/ui/ui.h"

#define LETTERS 3
#define ROWS 4
/* The language's letters and the digits, marks to fill the last row, and two keys that act. */
#define COLUMNS ((text_letter_count(words_alphabet()) + DIGITS + 2 + ROWS - 1) / ROWS)
#define DIGITS 10
#define KEY_RUB_OUT (COLUMNS * ROWS - 2)
#define KEY_END (COLUMNS * ROWS - 1)
#define KEY_HEIGHT 22
#define WINDOW_HEIGHT 208

struct letter {
	char text[5];
};

struct initials {
	int32_t seat, key, ticks_left;
	char text[STORE_INITIALS_SIZE];
};

/* Empty past the end of the text. */
static struct letter
letter_of(const char *text, int32_t index)
{
	const char *start = text_letter_at(text, index);
	struct letter letter = {};

	memcpy(letter.text, start, (size_t)(text_letter_at(start, 1) - start));
	return letter;
}

static struct letter
letter_on(int32_t key)
{
	const int32_t letters = text_letter_count(words_alphabet());

	return key < letters ? letter_of(words_alphabet(), key)
			     : letter_of("0123456789.!?", key - letters);
}

/* The best place among the seat's scores, from 0, or -1. */
static int32_t
best_place(const struct context *context, int32_t index, enum store_table table)
{
	const struct sitting_seat *seat = &context->sitting.seats[index];
	const struct standings standings =
		standings_of(context->store, context->sitting.game, table);
	int32_t best = -1;

	for (int32_t i = 0; i < seat->score_count; i++) {
		const int32_t place = standings_place(&standings, seat->score_ids[i]);

		if (place >= 0 && (best < 0 || place < best))
			best = place;
	}
	return best;
}

/* The table to name a place in: the contest's if the seat is in it. STORE_TABLES if it is in none.
 */
static enum store_table
best_table(const struct context *context, int32_t seat)
{
	static const enum store_table order[] = { STORE_CONTEST, STORE_ALL_TIME, STORE_TODAY,
						  STORE_MONTH, STORE_WEEK };

	for (int32_t i = 0; i < COUNT_OF(order); i++) {
		if (best_place(context, seat, order[i]) >= 0)
			return order[i];
	}
	return STORE_TABLES;
}

static void
ask_from(struct context *context, struct initials *initials, int32_t first)
{
	const struct cabinet_settings *settings = &context->settings->cabinet;
	const bool asks =
		settings->initials != INITIALS_OFF && !context->settings->access.one_switch;

	for (int32_t seat = first; asks && seat < GAME_SEATS; seat++) {
		if (best_table(context, seat) < STORE_TABLES) {
			*initials =
				(struct initials){ .seat = seat,
						   .ticks_left = SECONDS(settings->initials_time) };
			cocktail_face(context, context->sitting.seats[seat].player);
			context_sound(context, CABINET_SOUND_HIGH_SCORE);
			return;
		}
	}
	screen_show(context, SCREEN_SCORES);
}

static void
initials_enter(struct context *context, void *state)
{
	ask_from(context, state, 0);
}

static bool
is_refused(const struct context *context, const char *text)
{
	return context->settings->cabinet.initials == INITIALS_FILTERED &&
	       initials_are_banned(text);
}

static void
sign(struct context *context, struct initials *initials)
{
	const struct sitting_seat *seat = &context->sitting.seats[initials->seat];

	for (int32_t i = 0; initials->text[0] && i < seat->score_count; i++)
		store_name_score(context->store, seat->score_ids[i], initials->text);
	context_sound(context, CABINET_SOUND_CHOOSE);
	ask_from(context, initials, initials->seat + 1);
}

static void
strike(struct context *context, struct initials *initials, int32_t key)
{
	const int32_t length = text_letter_count(initials->text);

	if (key == KEY_END) {
		sign(context, initials);
	} else if (key == KEY_RUB_OUT) {
		initials->text[text_letter_at(initials->text, length - 1) - initials->text] = '\0';
		context_sound(context, CABINET_SOUND_BACK);
	} else if (length < LETTERS) {
		const size_t used = strlen(initials->text);

		text_copy(initials->text + used, sizeof(initials->text) - used,
			  letter_on(key).text);

		const bool refused = is_refused(context, initials->text);

		if (refused)
			memset(initials->text, 0, sizeof(initials->text));
		else if (length + 1 == LETTERS)
			initials->key = KEY_END;
		context_sound(context, refused ? CABINET_SOUND_DENIED : CABINET_SOUND_LETTER);
	}
}

static struct rect
window_of(const struct context *context)
{
	return ui_centred(context->safe, 264, WINDOW_HEIGHT);
}

static struct rect
key_rect(const struct context *context, int32_t key)
{
	const struct rect window = window_of(context);
	const int32_t pitch = (window.width - 14) / COLUMNS;
	/* Where overscan squeezes the window, the keys give way. */
	const int32_t height = KEY_HEIGHT - (WINDOW_HEIGHT - window.height) / ROWS;

	return RECT(ui_middle_x(window) + key % COLUMNS * pitch - COLUMNS * pitch / 2,
		    ui_bottom(window) - 8 - (ROWS - key / COLUMNS) * height, pitch, height);
}

static void
take_stick(struct context *context, struct initials *initials)
{
	const struct menu_input *menu = &context->panel.menu;

	if (menu->x || menu->y) {
		initials->key =
			int_wrap(initials->key + menu->x + menu->y * COLUMNS, COLUMNS * ROWS);
		context_sound(context, CABINET_SOUND_MOVE);
	}
	if (panel_pressed(&context->panel, menu->seat, CONTROL_START))
		strike(context, initials, KEY_END);
	else if (menu->confirm || menu->cancel)
		strike(context, initials, menu->confirm ? initials->key : KEY_RUB_OUT);
}

static void
initials_tick(struct context *context, void *state)
{
	struct initials *initials = state;

	context->output.audio.tune = &cabinet_scores_tune;
	if (--initials->ticks_left == 0) {
		sign(context, initials);
		return;
	}
	for (int32_t key = 0; key < COLUMNS * ROWS; key++) {
		if (panel_tapped(&context->panel, key_rect(context, key))) {
			initials->key = key;
			strike(context, initials, key);
			return;
		}
	}
	if (context->panel.menu.seat == context->sitting.seats[initials->seat].player)
		take_stick(context, initials);
}

static void
draw_keys(const struct context *context, const struct initials *initials,
	  const struct canvas *canvas)
{
	for (int32_t key = 0; key < COLUMNS * ROWS; key++) {
		const struct rect rect = key_rect(context, key);
		const struct letter label = key < KEY_RUB_OUT ? letter_on(key) : (struct letter){};

		ui_button(canvas, rect, key == KEY_END ? words("OK") : label.text,
			  key == initials->key);
		if (key == KEY_RUB_OUT)
			ui_arrow(canvas, ui_middle_x(rect), rect.y + rect.height / 2, BUTTON_LEFT,
				 RAMP_RED);
	}
}

static const char *
praise(const struct context *context, int32_t seat)
{
	const struct sitting *sitting = &context->sitting;

	if (best_place(context, seat, STORE_ALL_TIME) == 0)
		return words("NEW RECORD!");
	if (best_place(context, seat, STORE_TODAY) == 0)
		return words("BEST TODAY!");
	return standings_grade(sitting->game, sitting->seats[seat].best) > 1 ? words("GREAT SCORE!")
									     : words("YOUR SCORE");
}

static void
draw_place(const struct context *context, int32_t seat, const struct canvas *canvas, int32_t x,
	   int32_t y)
{
	const enum store_table table = best_table(context, seat);

	if (table < STORE_TABLES)
		text_print(canvas, x, y,
			   STYLE(.font = FONT_THIN, .align = ALIGN_CENTRE,
				 .max_width = window_of(context).width - 12),
			   table == STORE_ALL_TIME
				   ? words("Number %d of all time. Enter your initials")
			   : table == STORE_TODAY ? words("Number %d today. Enter your initials")
			   : table == STORE_WEEK ? words("Number %d this week. Enter your initials")
			   : table == STORE_MONTH
				   ? words("Number %d this month. Enter your initials")
				   : words("Number %d in the contest. Enter your initials"),
			   1 + best_place(context, seat, table));
}

static void
initials_draw(const struct context *context, const void *state, const struct canvas *canvas)
{
	const struct initials *initials = state;
	const struct rect window = window_of(context);
	const enum ramp ramp = palette_seat_ramp(initials->seat);
	const int32_t x = ui_middle_x(window);
	const int32_t slots = key_rect(context, 0).y - 45;

	ui_backdrop(canvas, context->sitting.game->ramp, context->ticks);
	ui_window(canvas, window, context->sitting.game->ramp);
	ui_heading(canvas, x, window.y + 11, 2, window.width - 12, praise(context, initials->seat));
	text_print(canvas, x, window.y + 35, STYLE(.align = ALIGN_CENTRE, .ramp = ramp),
		   words("%dP  %u"), initials->seat + 1,
		   context->sitting.seats[initials->seat].best);
	draw_place(context, initials->seat, canvas, x, window.y + 48);
	for (int32_t i = 0; i < LETTERS; i++) {
		const struct rect slot = RECT(x - 55 + i * 38, slots, 34, 36);
		const bool next = i == text_letter_count(initials->text);

		shape_plate(canvas, slot, ramp, next ? 1 : 0);
		title_draw(canvas, ui_middle_x(slot), slot.y + 6,
			   TITLE(.scale = 3, .align = ALIGN_CENTRE, .top = RAMP_STEEL,
				 .bottom = ramp, .side = ramp, .depth = 2),
			   letter_of(initials->text, i).text);
		if (next && ui_blink(context->ticks))
			canvas_fill(canvas, RECT(slot.x + 7, slot.y + 28, 20, 3),
				    palette_shade(RAMP_YELLOW, 3));
	}
	if (initials->ticks_left > 0) {
		text_draw(canvas, x + 82, slots + 8,
			  STYLE(.font = FONT_THIN, .align = ALIGN_CENTRE), words("TIME"));
		text_print(canvas, x + 82, slots + 19,
			   STYLE(.align = ALIGN_CENTRE, .ramp = RAMP_YELLOW), "%d",
			   (initials->ticks_left + GAME_HZ - 1) / GAME_HZ);
	}
	draw_keys(context, initials, canvas);
}

const struct screen initials_screen = {
	.name = "initials",
	.state_size = sizeof(struct initials),
	.enter = initials_enter,
	.tick = initials_tick,
	.draw = initials_draw,
};
