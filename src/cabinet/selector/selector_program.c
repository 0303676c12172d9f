/* The parts of the selector's picture that belong to programs and their folders. */
#include <stdio.h>
#include <string.h>

#include "base/words.h"
#include "cabinet/access/one_switch.h"
#include "cabinet/playable/core_preview.h"
#include "cabinet/selector/program_art.h"
#include "cabinet/selector/selector.h"
#include "cabinet/ui/core_picture.h"
#include "cabinet/ui/ui.h"

#define PICTURE_PATIENCE_TICKS 40
#define RAIL_LETTER_WIDTH 6

static bool
artwork_has_come(const struct context *context)
{
	return artwork_answers(context->programs->artwork, &context->programs->wanted_artwork);
}

bool
selector_program_ready(const struct context *context, const struct selector *selector)
{
	return !artwork_is_wanted(&context->programs->wanted_artwork) ||
	       artwork_has_come(context) || selector->settled_ticks > PICTURE_PATIENCE_TICKS;
}

void
selector_draw_program(const struct context *context, const struct canvas *canvas, struct rect area)
{
	const struct catalogue_entry card = catalogue_card(&context->catalogue, 0);
	const struct artwork *artwork = context->programs->artwork;

	if (core_preview_picture(context)) {
		core_picture_draw(canvas, core_preview_picture(context), area);
		return;
	}
	if (!artwork_has_come(context) || artwork->canvas.bounds.width == 0) {
		program_art_placeholder(
			canvas, area,
			card.item ? card.title
				  : catalogue_shown_title(catalogue_entry(&context->catalogue, 0)),
			card.ramp, card.kind != ENTRY_PROGRAM && !card.item, context->ticks);
		return;
	}

	const struct rect place =
		ui_centred(area, artwork->canvas.bounds.width, artwork->canvas.bounds.height);

	canvas_gradient(canvas, area, COLOUR_INK,
			colour_mix(COLOUR_INK, palette_shade(card.ramp, 0), 160));
	canvas_copy(canvas, &artwork->canvas, place.x, place.y);
}

const char *
selector_program_hint(const struct context *context)
{
	static const char *const hints[SHELF_COUNT] = {
		[SHELF_SYSTEM] = WORDS("Open it to choose a game"),
		[SHELF_FAVOURITES] = WORDS("The games with a star"),
		[SHELF_RECENT] = WORDS("The games played last"),
		[SHELF_MOST_PLAYED] = WORDS("The games played most"),
	};
	const struct catalogue_entry card = catalogue_card(&context->catalogue, 0);

	if (card.kind == ENTRY_PROGRAM)
		return one_switch_suits_screen(context) ? one_switch_way_out(&card)
							: way_out_hint(context);
	return card.count == 0 && context->catalogue.offer.library
		       ? words("There are no games in it")
		       : words(hints[card.shelf]);
}

void
selector_caption_program(const struct catalogue *catalogue, char *text, size_t size)
{
	const struct catalogue_entry card = catalogue_card(catalogue, 0);

	if (card.kind == ENTRY_PROGRAM)
		snprintf(text, size, "%s", words("GUEST GAME"));
	else if (card.kind == ENTRY_FILE)
		snprintf(text, size, words("%d OF %d"), catalogue->inside + 1, card.count);
	else if (card.kind == ENTRY_WAY_OUT)
		snprintf(text, size, "%s", words("ALL GAMES"));
	else if (catalogue->offer.library)
		snprintf(text, size, words_plural("%d GAME", "%d GAMES", card.count), card.count);
	else
		snprintf(text, size, "%s", words("LOOKING..."));
}

void
selector_draw_letter(const struct catalogue *catalogue, const struct canvas *canvas,
		     struct rect area)
{
	const struct catalogue_entry card = catalogue_card(catalogue, 0);
	const struct rect plate = ui_centred(area, 60, 56);

	if (!card.item || !catalogue_has_letters(catalogue))
		return;
	ui_window(canvas, plate, card.ramp);
	ui_heading(canvas, ui_middle_x(plate), plate.y + 13, 4, 0,
		   naming_letter((char[NAMING_LETTER_SIZE]){}, card.item->letter));
}

static void
draw_rail_letter(const struct canvas *canvas, int32_t x, int32_t y, int32_t letter, uint32_t colour)
{
	text_draw(canvas, x, y,
		  STYLE(.font = FONT_THIN, .align = ALIGN_CENTRE, .plain = true, .colour = colour),
		  naming_letter((char[NAMING_LETTER_SIZE]){}, letter));
}

static int32_t
rail_x(struct rect rail, int32_t place, int32_t count)
{
	return rail.x + int_clamp((2 * place + 1) * rail.width / (2 * count), 3, rail.width - 3);
}

/* A crowded rail leaves out letters at even steps, but never the selected game's. */
void
selector_draw_rail(const struct catalogue *catalogue, const struct canvas *canvas, struct rect rail)
{
	const struct catalogue_entry card = catalogue_card(catalogue, 0);
	const int32_t *starts = catalogue->letter_starts, y = rail.y + 4;
	uint8_t letters[NAMING_LETTER_COUNT];
	const int32_t count = catalogue_rail(catalogue, letters);
	const int32_t room = int_max(rail.width / RAIL_LETTER_WIDTH, NAMING_LATIN_COUNT);
	const int32_t step = (count + room - 1) / room;
	const uint8_t *here = card.item ? memchr(letters, card.item->letter, count) : nullptr;
	const int32_t here_place = here ? (int32_t)(here - letters) : -step;

	canvas_fill(canvas, rail, COLOUR_INK);
	canvas_fill(canvas, RECT(rail.x, rail.y, rail.width, 1), palette_shade(card.ramp, 1));
	for (int32_t place = 0; place < count; place += step) {
		const int32_t letter = letters[place];

		if (int_abs(place - here_place) >= step)
			draw_rail_letter(canvas, rail_x(rail, place, count), y, letter,
					 palette_grey(starts[letter + 1] > starts[letter] ? 6 : 2));
	}
	if (!here)
		return;

	const int32_t x = rail_x(rail, here_place, count);

	canvas_fill(canvas, RECT(x - 3, y - 2, 7, TEXT_HEIGHT + 4), palette_shade(RAMP_YELLOW, 3));
	draw_rail_letter(canvas, x, y, *here, COLOUR_INK);
}

void
selector_draw_folder_name(const struct catalogue *catalogue, const struct canvas *canvas,
			  struct rect area)
{
	const struct catalogue_entry folder = catalogue_entry(catalogue, 0);
	const struct rect button = RECT(area.x + 5, area.y + (area.height - 20) / 2, 20, 20);

	shape_plate(canvas, button, RAMP_STEEL, 1);
	ui_arrow(canvas, ui_middle_x(button) - 1, button.y + 10, BUTTON_LEFT, RAMP_YELLOW);
	program_art_title(canvas, rect_inset(area, 28, 2), catalogue_shown_title(folder),
			  folder.ramp);
}
