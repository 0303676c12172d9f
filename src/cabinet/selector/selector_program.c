/* The parts of the selector's picture that belong to programs and their folders. */
#include <stdio.h>

#include "cabinet/selector/program_art.h"
#include "cabinet/selector/selector.h"
#include "cabinet/ui/ui.h"

#define PICTURE_PATIENCE_TICKS 40
#define HINT_TICKS SECONDS(4)

static bool
artwork_has_come(const struct context *context)
{
	return artwork_answers(context->programs->artwork, &context->programs->wanted_artwork);
}

bool
selector_program_ready(const struct context *context, const struct selector *selector)
{
	return !context->programs->wanted_artwork.path[0] || artwork_has_come(context) ||
	       selector->settled_ticks > PICTURE_PATIENCE_TICKS;
}

void
selector_draw_program(const struct context *context, const struct canvas *canvas, struct rect area)
{
	const struct catalogue_entry card = catalogue_card(&context->catalogue, 0);
	const struct artwork *artwork = context->programs->artwork;

	if (!artwork_has_come(context) || artwork->canvas.bounds.width == 0) {
		program_art_placeholder(canvas, area, card.item ? card.title : card.program->title,
					card.ramp, card.kind != ENTRY_PROGRAM && !card.item,
					context->ticks);
		return;
	}

	const struct rect place =
		ui_centred(area, artwork->canvas.bounds.width, artwork->canvas.bounds.height);

	canvas_gradient(canvas, area, COLOUR_INK,
			colour_mix(COLOUR_INK, palette_shade(card.ramp, 0), 160));
	canvas_copy(canvas, &artwork->canvas, place.x, place.y);
}

const char *
selector_program_hint(const struct context *context, bool portrait)
{
	const struct catalogue_entry card = catalogue_card(&context->catalogue, 0);

	if (card.kind == ENTRY_WAY_OUT)
		return "Back to the other games";
	if (card.kind == ENTRY_FOLDER)
		return card.listing && card.listing->count == 0 ? "There are no games in it"
								: "Open it to choose a game";
	if (card.kind == ENTRY_PROGRAM || context->ticks / HINT_TICKS % 2 == 1)
		return way_out_hint(context);
	if (context->panel.by_touch)
		return "Touch a letter to jump to it";
	return portrait ? "Up and down jump by letter" : "Left and right jump by letter";
}

void
selector_caption_program(const struct catalogue *catalogue, char *text, size_t size)
{
	const struct catalogue_entry card = catalogue_card(catalogue, 0);

	if (card.kind == ENTRY_PROGRAM)
		snprintf(text, size, "GUEST GAME");
	else if (card.kind == ENTRY_FILE)
		snprintf(text, size, "%d OF %d", catalogue->inside + 1, card.listing->count);
	else if (card.kind == ENTRY_WAY_OUT)
		snprintf(text, size, "ALL GAMES");
	else if (card.listing)
		snprintf(text, size, card.listing->count == 1 ? "%d GAME" : "%d GAMES",
			 card.listing->count);
	else
		snprintf(text, size, "LOOKING...");
}

void
selector_draw_letter(const struct catalogue *catalogue, const struct canvas *canvas,
		     struct rect area)
{
	const struct catalogue_entry card = catalogue_card(catalogue, 0);
	const struct rect plate = ui_centred(area, 60, 56);

	if (!card.item)
		return;
	ui_window(canvas, plate, card.ramp);
	ui_heading(canvas, ui_middle_x(plate), plate.y + 13, 4, 0,
		   (const char[]){ LISTING_LETTERS[card.item->letter], '\0' });
}

void
selector_draw_rail(const struct catalogue *catalogue, const struct canvas *canvas, struct rect rail)
{
	const struct catalogue_entry card = catalogue_card(catalogue, 0);
	const int32_t *starts = card.listing->letter_starts, y = rail.y + 4;

	canvas_darken(canvas, rail, 2);
	canvas_fill(canvas, RECT(rail.x, rail.y, rail.width, 1), palette_shade(card.ramp, 1));
	for (int32_t letter = 0; letter < LISTING_LETTER_COUNT; letter++) {
		const bool here = card.item && card.item->letter == letter;
		const int32_t x =
			rail.x + (2 * letter + 1) * rail.width / (2 * LISTING_LETTER_COUNT);
		const int32_t grey = starts[letter + 1] > starts[letter] ? 6 : 2;

		if (here)
			canvas_fill(canvas, RECT(x - 3, y - 2, 7, TEXT_HEIGHT + 4),
				    palette_shade(RAMP_YELLOW, 3));
		text_draw(canvas, x, y,
			  STYLE(.font = FONT_THIN, .align = ALIGN_CENTRE, .plain = true,
				.colour = here ? COLOUR_INK : palette_grey(grey)),
			  (const char[]){ LISTING_LETTERS[letter], '\0' });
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
	program_art_title(canvas, rect_inset(area, 28, 2), folder.title, folder.ramp);
}
