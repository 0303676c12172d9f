/* Keys on the screen, for the stick or a finger: to type a setting's text, and to give the PIN. */
#include <stdio.h>
#include <string.h>

#include "base/fault.h"
#include "base/text.h"
#include "base/words.h"
#include "cabinet/service/entrance.h"
#include "cabinet/service/paint.h"
#include "config/clashes.h"
#include "config/value.h"

#define FIELD_HEIGHT 22
#define PIN_DIGITS 8
#define PIN_IDLE_SECONDS 20
#define COLUMNS 10
#define LATIN "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define SPARE_MARKS "_@*;\"<>[]~"

enum key_role {
	KEY_SHIFT = 1,
	KEY_SPACE,
	KEY_ERASE,
	KEY_DONE,
	KEY_QUIT,
	KEY_ROLES,
};

#define SHIFT "\1"
#define SPACE "\2"
#define ERASE "\3"
#define DONE "\4"
#define QUIT "\5"

static const char *const role_labels[KEY_ROLES] = {
	[KEY_SPACE] = WORDS("SPACE"), WORDS("DEL"), WORDS("OK"), WORDS("BACK")
};

/* A key is a character, or a role that is repeated across the cells which it covers. */
struct keys {
	int32_t columns, rows;
	char cells[192];
};

#define MARKS                                                                                      \
	"1234567890\u00a3$\u20ac:/#&+()" SHIFT SHIFT SPACE SPACE ERASE ERASE QUIT QUIT DONE DONE

static const struct keys digits = { 3, 5, "123456789" ERASE "0" DONE QUIT QUIT QUIT };

static const char *
cell_at(const struct keys *keys, int32_t index)
{
	return text_letter_at(keys->cells, index);
}

static int
cell_length(const char *cell)
{
	return (int)(text_letter_at(cell, 1) - cell);
}

static bool
same_key(const struct keys *keys, int32_t a, int32_t b)
{
	return a == b || (*cell_at(keys, a) < KEY_ROLES && *cell_at(keys, a) > 0 &&
			  *cell_at(keys, a) == *cell_at(keys, b));
}

static bool
is_pin(const struct setting *setting)
{
	return strstr(setting->key, "_pin") != nullptr;
}

/* Capitals, then small letters; and the same in Latin, for a language with another script. */
static int32_t
next_layer(int32_t layer)
{
	return (layer + 1) % (strchr(words_alphabet(), 'A') ? 2 : 4);
}

/* Every layer has as many rows, so that the cursor stays on its key. */
static struct keys
letter_keys(int32_t layer)
{
	const int32_t rows = (text_letter_count(words_alphabet()) + 4 + COLUMNS - 1) / COLUMNS;
	struct keys keys = { .columns = COLUMNS, .rows = rows + 3 };

	snprintf(keys.cells, sizeof(keys.cells), "%s%s" SPARE_MARKS,
		 layer < 2 ? words_alphabet() : LATIN, layer % 2 ? "'-=%" : ".,!?");
	if (layer % 2)
		text_lower(keys.cells);

	const size_t used = (size_t)(cell_at(&keys, rows * COLUMNS) - keys.cells);

	text_copy(keys.cells + used, sizeof(keys.cells) - used, MARKS);
	return keys;
}

static struct keys
keys_on_show(const struct service *service)
{
	return VISIT(service)->page == &pin_page || is_pin(&service->edited)
		       ? digits
		       : letter_keys(VISIT(service)->step);
}

static struct rect
cell_rect(const struct keys *keys, struct rect body, int32_t index)
{
	const int32_t width = int_min(body.width / keys->columns, 56);
	const int32_t height = int_min((body.height - FIELD_HEIGHT) / keys->rows, 40);

	return RECT(body.x + (body.width - width * keys->columns) / 2 +
			    index % keys->columns * width,
		    body.y + FIELD_HEIGHT + 4 + index / keys->columns * height, width, height);
}

static void
move_cursor(struct service *service, const struct keys *keys)
{
	const int32_t across = INPUT(service)->x, down = INPUT(service)->y;
	int32_t *cursor = &VISIT(service)->cursor;
	const int32_t before = *cursor,
		      row = (before / keys->columns + down + keys->rows) % keys->rows;

	for (int32_t moves = 1; moves <= keys->columns && same_key(keys, *cursor, before); moves++)
		*cursor = row * keys->columns +
			  (before + moves * across + keys->columns) % keys->columns;
	if (*cursor != before)
		page_sound(service, CABINET_SOUND_MOVE);
}

/* The key that has just been struck, or "". */
static const char *
struck_key(struct service *service, const struct keys *keys)
{
	const struct rect body = menu_layout(service).body;

	move_cursor(service, keys);
	for (int32_t i = 0; i < keys->columns * keys->rows; i++) {
		if (panel_tapped(&service->context->panel, cell_rect(keys, body, i))) {
			VISIT(service)->cursor = i;
			return cell_at(keys, i);
		}
	}
	if (INPUT(service)->cancel)
		return service->typed[0] ? ERASE : QUIT;
	return INPUT(service)->confirm ? cell_at(keys, VISIT(service)->cursor) : "";
}

static void
erase_character(char *text)
{
	text[text_letter_at(text, int_max(text_letter_count(text) - 1, 0)) - text] = '\0';
}

/* Returns true when the operator has struck OK. */
static bool
type(struct service *service, size_t most)
{
	const struct keys keys = keys_on_show(service);
	const char *key = struck_key(service, &keys);
	const size_t length = strlen(service->typed);

	if (*key != '\0')
		page_sound(service, CABINET_SOUND_LETTER);
	if (*key == KEY_QUIT)
		page_close(service);
	else if (*key == KEY_SHIFT)
		VISIT(service)->step = next_layer(VISIT(service)->step);
	else if (*key == KEY_ERASE)
		erase_character(service->typed);
	else if (*key != '\0' && *key != KEY_DONE && length + cell_length(key) <= most)
		snprintf(service->typed + length, sizeof(service->typed) - length, "%.*s",
			 cell_length(key), *key == KEY_SPACE ? " " : key);
	return *key == KEY_DONE;
}

static void
draw_field(const struct service *service, const struct canvas *canvas, struct rect field)
{
	const char *shown = service->typed;
	static const char stars[PIN_DIGITS + 1] = "********";

	if (VISIT(service)->page == &pin_page)
		shown = stars + PIN_DIGITS - strlen(service->typed);
	while (text_width(shown, FONT_BOLD) > field.width - 20)
		shown += cell_length(shown);
	canvas_fill(canvas, field, COLOUR_INK);
	shape_frame(canvas, field, palette_grey(3));
	text_draw(canvas, field.x + 5, field.y + 6, STYLE(.ramp = RAMP_YELLOW), shown);
	if (service->context->ticks & 16)
		canvas_fill(canvas,
			    RECT(field.x + 7 + text_width(shown, FONT_BOLD), field.y + 12, 7, 2),
			    COLOUR_WHITE);
}

/* The shift key shows the first letters of the layer that it leads to. */
static const char *
key_label(const struct service *service, const char *cell, char label[static 16])
{
	if (*cell == KEY_SHIFT) {
		const struct keys next = letter_keys(next_layer(VISIT(service)->step));

		text_copy(label, (size_t)(cell_at(&next, 3) - next.cells) + 1, next.cells);
	} else if (*cell > 0 && *cell < KEY_ROLES) {
		return words(role_labels[(int)*cell]);
	} else {
		text_copy(label, (size_t)cell_length(cell) + 1, cell);
	}
	return label;
}

static void
draw_keys(const struct service *service, const struct canvas *canvas, struct rect body)
{
	const struct keys shown = keys_on_show(service), *keys = &shown;
	const int32_t count = keys->columns * keys->rows;
	const struct rect first = cell_rect(keys, body, 0);

	draw_field(service, canvas,
		   RECT(first.x, body.y + 2, first.width * keys->columns, FIELD_HEIGHT - 3));
	for (int32_t i = 0; i < count; i++) {
		const char *cell = cell_at(keys, i);
		struct rect rect = cell_rect(keys, body, i);
		char label[16];

		for (; i + 1 < count && same_key(keys, i, i + 1); i++)
			rect.width += first.width;
		ui_button(canvas, rect, key_label(service, cell, label),
			  same_key(keys, i, VISIT(service)->cursor));
	}
}

void
typing_begin(struct service *service, const struct setting *setting)
{
	char text[SETTINGS_TEXT_SIZE];

	service->edited = *setting;
	service->refusal[0] = '\0';
	value_format(service->context->settings, setting, text);
	*stpncpy(service->typed, setting->secret ? "" : text, sizeof(service->typed) - 1) = '\0';
}

static bool
take_typed(struct service *service)
{
	const struct setting *setting = &service->edited;
	char normal[SETTINGS_TEXT_SIZE];

	if (value_normalise(setting, service->typed, normal, service->refusal)) {
		const char *clash = clash_of(service->context->settings, setting->key, normal);

		text_copy(service->refusal, sizeof(service->refusal), clash ? clash : "");
		if (!clash)
			return page_set(service, setting->key, service->typed);
	}
	page_sound(service, CABINET_SOUND_DENIED);
	return false;
}

static void
run_typing(struct service *service)
{
	const struct setting *setting = &service->edited;

	service->menu.exit = nullptr;
	menu_title(service, "%s", words(setting->label));
	if (service->refusal[0])
		menu_intro(service, "%s: %s", words(setting->label),
			   fault_words(service->refusal, (char[FAULT_WORDS_SIZE]){}));
	else if (is_pin(setting))
		menu_intro(service, words("Choose 4 to 8 digits. OK alone means no PIN."));
	if (type(service, is_pin(setting)
				  ? PIN_DIGITS
				  : int_min((int32_t)setting->size, STORE_VALUE_SIZE) - 1) &&
	    take_typed(service)) {
		page_sound(service, CABINET_SOUND_CHOOSE);
		page_close(service);
	}
}

static void
try_pin(struct service *service)
{
	const struct cabinet_settings *cabinet = &service->context->settings->cabinet;
	const bool collects = strcmp(service->typed, cabinet->collector_pin) == 0;
	const bool right = !collects && strcmp(service->typed, cabinet->service_pin) == 0;

	/* A collector's PIN must not end the wait between guesses at the operator's. */
	if (!collects)
		entrance_judge(service, right);
	page_sound(service, right || collects ? CABINET_SOUND_CHOOSE : CABINET_SOUND_DENIED);
	service->typed[0] = '\0';
	if (collects) {
		page_close(service);
		page_open(service, &takings_page, 0);
	} else if (right) {
		const bool to_setup = VISIT(service)->subject == ENTRANCE_TO_SETUP;

		page_close(service);
		page_open(service, to_setup ? &setup_page : &home_page, 0);
		if (to_setup)
			service->context->screen = SCREEN_SETUP;
	}
}

static void
run_pin(struct service *service)
{
	const int32_t wait = (service->entrance.lock_ticks + GAME_HZ - 1) / GAME_HZ;

	service->menu.exit = nullptr;
	menu_intro(service,
		   wait > 0 ? words("Wrong PIN. Try again in %d s.")
			    : words("Enter the service PIN."),
		   wait);
	if (context_idle_for(service->context, PIN_IDLE_SECONDS))
		page_close(service);
	else if (type(service, wait > 0 ? 0 : PIN_DIGITS) && service->typed[0])
		try_pin(service);
}

const struct page typing_page = {
	.name = "typing", .title = "", .run = run_typing, .draw = draw_keys
};
const struct page pin_page = {
	.name = "pin", .title = WORDS("Operator only"), .run = run_pin, .draw = draw_keys
};
