/* A wheel of cards beside the preview in landscape, and a row of them under it in portrait. */
#include "cabinet/selector/selector.h"
#include "cabinet/ui/ui.h"

#define BEZEL 5
#define CARD_WIDTH 152
#define CHOSEN_HEIGHT 60
#define NEAR_HEIGHT 44
#define FAR_HEIGHT 16
#define CARD_GAP 2
#define DETAILS_HEIGHT 34
#define RAIL_HEIGHT 14
#define GOAL_HEIGHT 20
#define TALLEST_STORY 84

static struct selector_layout
lay_out_landscape(struct rect safe)
{
	const int32_t room = int_min(safe.width - CARD_WIDTH - 8, safe.height);
	const int32_t side = room >= GAME_FIELD
				     ? GAME_FIELD
				     : int_min(room - 2 * BEZEL - 2,
					       safe.height - DETAILS_HEIGHT - 2 * BEZEL - 4) /
					       8 * 8;
	const int32_t spare = safe.width - side - CARD_WIDTH,
		      right_margin = int_clamp(spare / 5, side < GAME_FIELD ? BEZEL + 2 : 2, 16);
	const int32_t details =
		side < GAME_FIELD || safe.height >= GAME_FIELD + DETAILS_HEIGHT + 4 * BEZEL
			? DETAILS_HEIGHT
		: safe.height >= GAME_FIELD + GOAL_HEIGHT + 2 * BEZEL ? GOAL_HEIGHT
								      : 0;
	const struct rect preview = RECT(safe.x + safe.width - side - right_margin,
					 safe.y + (safe.height - side - details) / 2, side, side);
	const struct rect column = RECT(safe.x, safe.y, preview.x - safe.x - BEZEL, safe.height);
	const int32_t marquee_height = column.width >= 200 && safe.height >= 256 ? 36 : 26;

	return (struct selector_layout){
		.marquee = RECT(column.x, column.y + 2, column.width, marquee_height),
		.wheel = RECT(column.x, column.y + marquee_height, column.width,
			      column.height - marquee_height - UI_FOOTER_HEIGHT),
		.preview = preview,
		.details = RECT(preview.x, ui_bottom(preview) + BEZEL + 1, side, details),
		.footer = column,
	};
}

static struct selector_layout
lay_out_portrait(struct rect safe)
{
	const int32_t marquee_height = safe.height >= 400 ? 38 : 26;
	const int32_t fixed = marquee_height + 2 * BEZEL + CHOSEN_HEIGHT + 12 + UI_FOOTER_HEIGHT;
	const int32_t side = int_min(int_min(safe.width, safe.height - fixed) / 8 * 8, GAME_FIELD);
	const int32_t details = safe.height - fixed - side >= DETAILS_HEIGHT ? DETAILS_HEIGHT : 0;
	const int32_t gap = (safe.height - fixed - side - details) / 4;
	const struct rect preview = RECT(ui_middle_x(safe) - side / 2,
					 safe.y + marquee_height + gap + BEZEL, side, side);
	const struct rect wheel =
		RECT(safe.x, ui_bottom(preview) + BEZEL + gap + 3, safe.width, CHOSEN_HEIGHT + 9);

	return (struct selector_layout){
		.portrait = true,
		.marquee = RECT(safe.x, safe.y + gap / 2, safe.width, marquee_height),
		.wheel = wheel,
		.preview = preview,
		.details = RECT(safe.x + 8, ui_bottom(wheel) + gap, safe.width - 16, details),
		.footer = safe,
	};
}

/* An open folder's preview takes the room of the details too, and holds the game's story. */
static void
make_room_for_story(struct selector_layout *layout, struct rect safe)
{
	struct rect *preview = &layout->preview;

	if (layout->portrait) {
		const int32_t more = int_max(
			ui_bottom(safe) - UI_FOOTER_HEIGHT - ui_bottom(layout->wheel) - 8, 0);

		preview->width = int_clamp(safe.width - 2 * BEZEL - 4, preview->width, GAME_FIELD);
		preview->x = ui_middle_x(safe) - preview->width / 2;
		preview->height += more;
		layout->wheel.y += more;
	} else {
		preview->height = int_min(safe.height - 2 * BEZEL - 6,
					  preview->width + TALLEST_STORY + RAIL_HEIGHT);
		preview->y = safe.y + (safe.height - preview->height) / 2;
	}
	layout->details.height = 0;
}

struct selector_layout
selector_lay_out(const struct context *context)
{
	const struct catalogue *catalogue = &context->catalogue;
	struct selector_layout layout = context->bounds.height > context->bounds.width
						? lay_out_portrait(context->safe)
						: lay_out_landscape(context->safe);

	if (catalogue->open)
		make_room_for_story(&layout, context->safe);

	const struct rect preview = layout.preview;
	const struct library_game *game = catalogue_card(catalogue, 0).item;
	const int32_t rail = catalogue_has_letters(catalogue) ? RAIL_HEIGHT : 0;
	/* The facts take 14 pixels, and each line under them 10. */
	const int32_t lines =
		game && game->item->description
			? int_clamp((preview.height - rail - 14 -
				     int_min(preview.width * 2 / 3, preview.height * 3 / 5)) /
					    10,
				    3, 7)
			: 1 + (preview.width < 180);
	const int32_t story = catalogue->open ? 16 + 10 * lines : 0;

	layout.picture = RECT(preview.x, preview.y, preview.width, preview.height - story - rail);
	layout.story = RECT(preview.x, ui_bottom(layout.picture), preview.width, story);
	layout.rail = RECT(preview.x, ui_bottom(layout.story), preview.width, rail);
	return layout;
}

/* Reads a table that has a value for each whole place, between places too. */
static int32_t
at_distance(const int32_t *table, int32_t distance)
{
	const int32_t place = distance / SELECTOR_PLACE;

	return table[place] +
	       (table[place + 1] - table[place]) * (distance % SELECTOR_PLACE) / SELECTOR_PLACE;
}

struct rect
selector_card(const struct selector_layout *layout, int32_t place)
{
	enum {
		NEAR = (CHOSEN_HEIGHT + NEAR_HEIGHT) / 2 + CARD_GAP,
		FAR = NEAR + (NEAR_HEIGHT + FAR_HEIGHT) / 2 + CARD_GAP,
	};
	static const int32_t heights[] = { CHOSEN_HEIGHT, NEAR_HEIGHT, FAR_HEIGHT, 0 };
	static const int32_t middles[] = { 0, NEAR, FAR, FAR + FAR_HEIGHT / 2 };
	const struct rect wheel = layout->wheel;
	const int32_t distance = int_abs(place),
		      roomy = int_clamp(wheel.width - CARD_WIDTH - 16, 0, 24);
	const int32_t widths[] = { CARD_WIDTH + roomy, CARD_WIDTH, CARD_WIDTH - 40,
				   CARD_WIDTH - 80 };

	if (distance >= (SELECTOR_REACH + 1) * SELECTOR_PLACE)
		return RECT(0, 0, 0, 0);

	const int32_t height = at_distance(heights, distance),
		      width = at_distance(widths, distance);

	if (layout->portrait)
		return RECT(ui_middle_x(wheel) - CARD_WIDTH / 2 +
				    place * (CARD_WIDTH + 6) / SELECTOR_PLACE,
			    wheel.y + (CHOSEN_HEIGHT - height) / 2, CARD_WIDTH, height);

	const int32_t top = wheel.y + wheel.height / 2 +
			    int_sign(place) * at_distance(middles, distance) - height / 2;

	if (top < wheel.y || top + height > ui_bottom(wheel))
		return RECT(0, 0, 0, 0);
	return RECT(ui_middle_x(wheel) - width / 2, top, width, height);
}

bool
selector_shows(const struct catalogue *catalogue, int32_t offset)
{
	const int32_t count = catalogue_card_count(catalogue);

	return offset >= -(count - 1) / 2 && offset <= count / 2;
}
