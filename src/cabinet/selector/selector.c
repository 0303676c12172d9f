#include "cabinet/selector/selector.h"

#include <stdio.h>

#include "launch/command_line.h"

#define DRAG_A_PLACE 40
#define REFUSAL_TICKS 24
#define FLING_LEAST 6 /* pixels a tick */
#define FLING_UNIT 16
#define RAIL_TOUCH_SLACK 6

static void
turn_wheel(struct cabinet *cabinet, struct selector *selector, int32_t places)
{
	if (places == 0 || catalogue_card_count(&cabinet->catalogue) == 1)
		return;
	catalogue_turn(&cabinet->catalogue, places);
	selector->lag =
		int_clamp(selector->lag + places * SELECTOR_PLACE, -SELECTOR_REACH * SELECTOR_PLACE,
			  SELECTOR_REACH * SELECTOR_PLACE);
	selector->settled_ticks = 0;
	selector->hurried = int_abs(places) > 1;
	cabinet_sound(cabinet, CABINET_SOUND_MOVE);
}

static void
change_wheel(struct cabinet *cabinet, struct selector *selector, enum cabinet_sound sound)
{
	*selector = (struct selector){};
	cabinet_sound(cabinet, sound);
}

static void
close_folder(struct cabinet *cabinet, struct selector *selector)
{
	catalogue_move(&cabinet->catalogue, 0);
	change_wheel(cabinet, selector, CABINET_SOUND_BACK);
}

static bool
start_playing(struct cabinet *cabinet, const struct catalogue_entry *card, int32_t player)
{
	if (!card->game)
		return card->kind != ENTRY_FOLDER && program_open(cabinet);
	if (!sitting_open(cabinet, card->game, player))
		return false;
	screen_show(cabinet, SCREEN_HOWTO);
	return true;
}

static void
choose(struct cabinet *cabinet, struct selector *selector, int32_t player)
{
	const struct catalogue_entry card = catalogue_card(&cabinet->catalogue, 0);

	if (card.kind == ENTRY_WAY_OUT) {
		close_folder(cabinet, selector);
	} else if (card.kind == ENTRY_FOLDER && catalogue_open(&cabinet->catalogue)) {
		change_wheel(cabinet, selector, CABINET_SOUND_CHOOSE);
	} else if (start_playing(cabinet, &card, player)) {
		cabinet_sound(cabinet, CABINET_SOUND_START);
	} else {
		cabinet_sound(cabinet, CABINET_SOUND_DENIED);
		selector->refused_ticks = REFUSAL_TICKS;
	}
}

/* A tap on another card turns the wheel to it; one anywhere else plays. */
static void
take_tap(struct cabinet *cabinet, struct selector *selector, const struct selector_layout *layout)
{
	if (catalogue_can_close(&cabinet->catalogue) &&
	    panel_tapped(&cabinet->panel, layout->marquee)) {
		close_folder(cabinet, selector);
		return;
	}
	for (int32_t offset = -SELECTOR_REACH; offset <= SELECTOR_REACH; offset++) {
		const struct rect card = selector_card(layout, offset * SELECTOR_PLACE);

		if (offset != 0 && card.height > 0 && selector_shows(&cabinet->catalogue, offset) &&
		    panel_tapped(&cabinet->panel, rect_inset(card, -4, -2))) {
			turn_wheel(cabinet, selector, offset);
			return;
		}
	}
	choose(cabinet, selector, 0);
}

/* The longer the stick is held, the further each step goes, as far as suits the folder's size. */
static int32_t
stride(const struct catalogue *catalogue, int32_t held_ticks)
{
	const int32_t doublings = int_clamp((held_ticks - GAME_HZ) / (GAME_HZ / 2), 0, 12);

	return int_min(1 << doublings, catalogue_card_count(catalogue) / 64 + 1);
}

static void
take_stick(struct cabinet *cabinet, struct selector *selector, bool portrait)
{
	const struct menu_input *menu = &cabinet->panel.menu;
	const struct catalogue *catalogue = &cabinet->catalogue;
	const int32_t way = menu->y ? menu->y : menu->x;
	/* A spinner has one axis, and must be able to stop on any card. */
	const bool across = cabinet->panel.repeating && (portrait ? menu->y : menu->x);

	if (!catalogue->open || !across) {
		turn_wheel(cabinet, selector, way * stride(catalogue, menu->held_ticks));
		return;
	}
	turn_wheel(cabinet, selector, catalogue_to_next_letter(catalogue, way));
	selector->hurried = true;
}

/* A finger that came down on the rail picks letters until it lifts. */
static void
take_rail(struct cabinet *cabinet, struct selector *selector, struct rect rail)
{
	for (int32_t i = 0; i < CONTROL_FINGERS; i++) {
		const struct finger *finger = &cabinet->panel.fingers[i];

		if (!finger->down || !rect_contains(rect_inset(rail, 0, -RAIL_TOUCH_SLACK),
						    finger->first_x, finger->first_y))
			continue;

		const int32_t letter =
			int_clamp((finger->x - rail.x) * LISTING_LETTER_COUNT / rail.width, 0,
				  LISTING_LETTER_COUNT - 1);

		turn_wheel(cabinet, selector, catalogue_to_letter(&cabinet->catalogue, letter));
		selector->hurried = true;
		selector->fling = 0;
		/* It is neither a tap nor a drag of the wheel. */
		panel_swallow(&cabinet->panel);
	}
}

/* In a folder the wheel spins on after a quick drag, until a finger or a button stops it. */
static int32_t
take_fling(struct cabinet *cabinet, struct selector *selector, int32_t drag)
{
	const struct panel *panel = &cabinet->panel;
	bool touched = false, caught = panel->menu.any_button;

	for (int32_t i = 0; i < CONTROL_FINGERS; i++) {
		touched |= panel->fingers[i].down;
		caught |= panel->fingers[i].began;
	}
	if (caught && int_abs(selector->fling) >= FLING_LEAST * FLING_UNIT) {
		selector->fling = 0;
		panel_swallow(&cabinet->panel);
	}
	if (touched) {
		selector->fling = (selector->fling + 2 * drag * FLING_UNIT) / 2;
		return drag;
	}
	selector->fling =
		int_abs(selector->fling) < FLING_LEAST * FLING_UNIT ? 0 : selector->fling * 31 / 32;
	return selector->fling / FLING_UNIT;
}

static void
take_input(struct cabinet *cabinet, struct selector *selector, const struct selector_layout *layout)
{
	const struct menu_input *menu = &cabinet->panel.menu;
	const bool in_folder = cabinet->catalogue.open;

	if (in_folder)
		take_rail(cabinet, selector, layout->rail);

	const int32_t drag = layout->portrait ? menu->drag_x / 2 : menu->drag_y;

	selector->dragged -= in_folder ? take_fling(cabinet, selector, drag) : drag;
	turn_wheel(cabinet, selector, selector->dragged / DRAG_A_PLACE);
	selector->dragged %= DRAG_A_PLACE;
	take_stick(cabinet, selector, layout->portrait);
	if (menu->confirm)
		choose(cabinet, selector, menu->seat);
	else if (menu->cancel && catalogue_can_close(&cabinet->catalogue))
		close_folder(cabinet, selector);
	else if (menu->tapped)
		take_tap(cabinet, selector, layout);
}

/* A file's picture has its name, and lies beside it unless there is a folder of pictures. */
static void
order_artwork(struct artwork_order *order, const struct catalogue_entry *card)
{
	const struct program_settings *program = card->program;

	if (!card->item)
		snprintf(order->path, sizeof(order->path), "%s", program->picture);
	else
		snprintf(order->path, sizeof(order->path), "%s/%.*s.png",
			 program->pictures[0] ? program->pictures : card->listing->folder,
			 (int)command_line_stem_length(card->item->file), card->item->file);
}

static void
run_preview(struct cabinet *cabinet)
{
	const struct catalogue_entry card = catalogue_card(&cabinet->catalogue, 0);

	if (card.program) {
		cabinet->programs.wanted_artwork.side = selector_lay_out(cabinet).preview.width;
		order_artwork(&cabinet->programs.wanted_artwork, &card);
	} else {
		cabinet_run_demo(cabinet, card.game, false);
	}
}

static void
selector_enter(struct cabinet *cabinet, void *state)
{
	struct selector *selector = state;

	*selector = (struct selector){ .settled_ticks = SELECTOR_TUNING_TICKS };
	run_preview(cabinet);
}

static void
selector_tick(struct cabinet *cabinet, void *state)
{
	struct selector *selector = state;
	const struct selector_layout layout = selector_lay_out(cabinet);
	const int32_t attract_after = cabinet->settings->cabinet.attract_after;

	cabinet->audio.tune = &cabinet_selector_tune;
	selector->lag = int_approach(selector->lag, 0, int_abs(selector->lag) / 4 + 4);
	selector->refused_ticks = int_max(selector->refused_ticks - 1, 0);
	selector->settled_ticks = int_min(selector->settled_ticks + 1, INT16_MAX);
	take_input(cabinet, selector, &layout);
	if (cabinet->screen != SCREEN_SELECTOR)
		return;
	run_preview(cabinet);
	if (cabinet_idle_for(cabinet, attract_after) &&
	    cabinet->screen_ticks / GAME_HZ >= attract_after)
		screen_show(cabinet, SCREEN_ATTRACT);
}

const struct screen selector_screen = {
	.name = "selector",
	.state_size = sizeof(struct selector),
	.enter = selector_enter,
	.tick = selector_tick,
	.draw = selector_draw,
};
