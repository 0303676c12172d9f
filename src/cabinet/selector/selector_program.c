/* The parts of the selector's picture that belong to programs and their folders. */
#include <stdio.h>

#include "base/words.h"
#include "cabinet/playable/core_preview.h"
#include "cabinet/selector/program_art.h"
#include "cabinet/selector/selector.h"
#include "cabinet/ui/core_picture.h"
#include "cabinet/ui/ui.h"

#define PICTURE_PATIENCE_TICKS 40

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
		return way_out_hint(context);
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
		   (const char[]){ NAMING_LETTERS[card.item->letter], '\0' });
}

void
selector_draw_rail(const struct catalogue *catalogue, const struct canvas *canvas, struct rect rail)
{
	const struct catalogue_entry card = catalogue_card(catalogue, 0);
	const int32_t *starts = catalogue->letter_starts, y = rail.y + 4;

	canvas_fill(canvas, rail, COLOUR_INK);
	canvas_fill(canvas, RECT(rail.x, rail.y, rail.width, 1), palette_shade(card.ramp, 1));
	for (int32_t letter = 0; letter < NAMING_LETTER_COUNT; letter++) {
		const bool here = card.item && card.item->letter == letter;
		const int32_t x =
			rail.x + (2 * letter + 1) * rail.width / (2 * NAMING_LETTER_COUNT);
		const int32_t grey = starts[letter + 1] > starts[letter] ? 6 : 2;

		if (here)
			canvas_fill(canvas, RECT(x - 3, y - 2, 7, TEXT_HEIGHT + 4),
				    palette_shade(RAMP_YELLOW, 3));
		text_draw(canvas, x, y,
			  STYLE(.font = FONT_THIN, .align = ALIGN_CENTRE, .plain = true,
				.colour = here ? COLOUR_INK : palette_grey(grey)),
			  (const char[]){ NAMING_LETTERS[letter], '\0' });
	}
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
