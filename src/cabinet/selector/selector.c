#include "cabinet/selector/selector.h"

#include "base/text.h"
#include "cabinet/access/one_switch.h"
#include "cabinet/playable/core_game.h"
#include "cabinet/playable/core_preview.h"

#define DRAG_A_PLACE 40
#define REFUSAL_TICKS 24
#define FLING_LEAST 6 /* pixels a tick */
#define FLING_UNIT 16
#define RAIL_TOUCH_SLACK 6

void
selector_relist(struct context *context)
{
	catalogue_build(&context->catalogue, context->settings, context->programs->library,
			context->store);
	context->programs->trust = context->catalogue.offer.trust;
}

bool
selector_takes_favourites(const struct context *context)
{
	return credits_free_play(context->credits);
}

static void
toggle_favourite(struct context *context)
{
	const struct offer *offer = &context->catalogue.offer;
	const struct library_game *game = catalogue_card(&context->catalogue, 0).item;

	if (!game || !selector_takes_favourites(context))
		return;
	context_sound(context,
		      offer_toggle(offer, context->store, (int32_t)(game - offer->library->games),
				   TITLE_FAVOURITE)
			      ? CABINET_SOUND_CHOOSE
			      : CABINET_SOUND_DENIED);
	selector_relist(context);
}

static bool
favourite_is_pressed(const struct panel *panel)
{
	bool pressed = false;

	for (int32_t seat = 0; seat < CONTROL_SEATS; seat++)
		pressed |= panel_pressed(panel, seat, CONTROL_C);
	return pressed;
}

static void
turn_wheel(struct context *context, struct selector *selector, int32_t places)
{
	if (places == 0 || catalogue_card_count(&context->catalogue) == 1)
		return;
	catalogue_turn(&context->catalogue, places);
	selector->lag =
		int_clamp(selector->lag + places * SELECTOR_PLACE, -SELECTOR_REACH * SELECTOR_PLACE,
			  SELECTOR_REACH * SELECTOR_PLACE);
	selector->settled_ticks = 0;
	selector->hurried = int_abs(places) > 1;
	context_sound(context, CABINET_SOUND_MOVE);
}

static void
change_wheel(struct context *context, struct selector *selector, enum cabinet_sound sound)
{
	*selector = (struct selector){};
	context_sound(context, sound);
}

static void
close_folder(struct context *context, struct selector *selector)
{
	catalogue_move(&context->catalogue, 0);
	change_wheel(context, selector, CABINET_SOUND_BACK);
}

static bool
start_playing(struct context *context, const struct catalogue_entry *card, int32_t player)
{
	if (card->kind != ENTRY_FOLDER && core_is_behind(card))
		return core_game_open(context, card, player);
	if (card->kind == ENTRY_FOLDER || !sitting_open(context, card, player))
		return false;
	if (!card->game)
		sitting_start(context, &launched_program);
	screen_show(context, card->game ? SCREEN_HOWTO : SCREEN_PROGRAM);
	return true;
}

void
selector_wake(struct context *context)
{
	const struct menu_input menu = context->panel.menu;

	screen_show(context, SCREEN_SELECTOR);

	const struct catalogue_entry card = catalogue_card(&context->catalogue, 0);

	if (menu.confirm && selector_has_one_game(&context->catalogue) &&
	    start_playing(context, &card, menu.seat))
		context_sound(context, CABINET_SOUND_START);
}

static void
choose(struct context *context, struct selector *selector, int32_t player)
{
	const struct catalogue_entry card = catalogue_card(&context->catalogue, 0);

	if (card.kind == ENTRY_WAY_OUT) {
		close_folder(context, selector);
	} else if (card.kind == ENTRY_FOLDER && catalogue_open(&context->catalogue)) {
		change_wheel(context, selector, CABINET_SOUND_CHOOSE);
	} else if (start_playing(context, &card, player)) {
		context_sound(context, CABINET_SOUND_START);
	} else {
		context_sound(context, CABINET_SOUND_DENIED);
		selector->refused_ticks = REFUSAL_TICKS;
	}
}

/* A tap on another card turns the wheel to it; one anywhere else plays. */
static void
take_tap(struct context *context, struct selector *selector, const struct selector_layout *layout)
{
	if (catalogue_can_close(&context->catalogue) &&
	    panel_tapped(&context->panel, layout->marquee)) {
		close_folder(context, selector);
		return;
	}
	if (context->catalogue.open && panel_tapped(&context->panel, selector_star(layout))) {
		toggle_favourite(context);
		return;
	}
	for (int32_t offset = -SELECTOR_REACH; offset <= SELECTOR_REACH; offset++) {
		const struct rect card = selector_card(layout, offset * SELECTOR_PLACE);

		if (offset != 0 && card.height > 0 && selector_shows(&context->catalogue, offset) &&
		    panel_tapped(&context->panel, rect_inset(card, -4, -2))) {
			turn_wheel(context, selector, offset);
			return;
		}
	}
	choose(context, selector, 0);
}

/* The longer the stick is held, the further each step goes, as far as suits the folder's size. */
static int32_t
stride(const struct catalogue *catalogue, int32_t held_ticks)
{
	const int32_t doublings = int_clamp((held_ticks - GAME_HZ) / (GAME_HZ / 2), 0, 12);

	return int_min(1 << doublings, catalogue_card_count(catalogue) / 64 + 1);
}

static void
take_stick(struct context *context, struct selector *selector, bool portrait)
{
	const struct menu_input *menu = &context->panel.menu;
	const struct catalogue *catalogue = &context->catalogue;
	const int32_t way = menu->y ? menu->y : menu->x;
	/* A spinner has one axis, and must be able to stop on any card. */
	const bool across = context->panel.repeating && (portrait ? menu->y : menu->x);

	if (!catalogue_has_letters(catalogue) || !across) {
		turn_wheel(context, selector, way * stride(catalogue, menu->held_ticks));
		return;
	}
	turn_wheel(context, selector, catalogue_to_next_letter(catalogue, way));
	selector->hurried = true;
}

/* A finger that came down on the rail picks letters until it lifts. */
static void
take_rail(struct context *context, struct selector *selector, struct rect rail)
{
	for (int32_t i = 0; i < CONTROL_FINGERS; i++) {
		const struct finger *finger = &context->panel.fingers[i];

		if (!finger->down || !rect_contains(rect_inset(rail, 0, -RAIL_TOUCH_SLACK),
						    finger->first_x, finger->first_y))
			continue;

		uint8_t letters[NAMING_LETTER_COUNT];
		const int32_t count = catalogue_rail(&context->catalogue, letters);
		const int32_t place =
			int_clamp((finger->x - rail.x) * count / rail.width, 0, count - 1);

		turn_wheel(context, selector,
			   catalogue_to_letter(&context->catalogue, letters[place]));
		selector->hurried = true;
		selector->fling = 0;
		/* It is neither a tap nor a drag of the wheel. */
		panel_swallow(&context->panel);
	}
}

/* In a folder the wheel spins on after a quick drag, until a finger or a button stops it. */
static int32_t
take_fling(struct context *context, struct selector *selector, int32_t drag)
{
	const struct panel *panel = &context->panel;
	bool touched = false, caught = panel->menu.any_button;

	for (int32_t i = 0; i < CONTROL_FINGERS; i++) {
		touched |= panel->fingers[i].down;
		caught |= panel->fingers[i].began;
	}
	if (caught && int_abs(selector->fling) >= FLING_LEAST * FLING_UNIT) {
		selector->fling = 0;
		panel_swallow(&context->panel);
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
take_input(struct context *context, struct selector *selector, const struct selector_layout *layout)
{
	const struct menu_input *menu = &context->panel.menu;
	const bool in_folder = context->catalogue.open;

	if (catalogue_has_letters(&context->catalogue))
		take_rail(context, selector, layout->rail);

	const int32_t drag = layout->portrait ? menu->drag_x / 2 : menu->drag_y;

	selector->dragged -= in_folder ? take_fling(context, selector, drag) : drag;
	turn_wheel(context, selector, selector->dragged / DRAG_A_PLACE);
	selector->dragged %= DRAG_A_PLACE;
	take_stick(context, selector, layout->portrait);
	if (menu->confirm)
		choose(context, selector, menu->seat);
	else if (menu->cancel && catalogue_can_close(&context->catalogue))
		close_folder(context, selector);
	else if (favourite_is_pressed(&context->panel))
		toggle_favourite(context);
	else if (menu->tapped)
		take_tap(context, selector, layout);
}

static void
order_artwork(struct context *context, const struct catalogue_entry *card)
{
	struct artwork_order *order = &context->programs->wanted_artwork;
	const struct rect picture = selector_lay_out(context).picture;

	*order = (struct artwork_order){ .width = picture.width, .height = picture.height };
	if (card->item) {
		const struct listing *listing =
			context->catalogue.offer.library->listings[card->item->listing];

		for (enum item_picture which = 0; which < ITEM_PICTURES; which++)
			listing_picture(listing, card->item->item, which, order->pictures[which]);
		text_copy(order->gamelist, sizeof(order->gamelist), listing->gamelist);
		order->description = card->item->item->description;
	} else if (card->program) {
		text_copy(order->pictures[0], sizeof(order->pictures[0]), card->program->picture);
	}
}

static void
run_preview(struct context *context)
{
	const struct catalogue_entry card = catalogue_card(&context->catalogue, 0);

	if (card.game)
		context_run_demo(context, card.game, false);
	else
		order_artwork(context, &card);
	core_preview_run(context, &card, CORE_PREVIEW_SELECTED);
}

static void
selector_enter(struct context *context, void *state)
{
	struct selector *selector = state;

	*selector = (struct selector){ .settled_ticks = SELECTOR_TUNING_TICKS };
	selector_relist(context);
	/* An old demo's pictures may have been dropped since. */
	context->demo.game = nullptr;
	run_preview(context);
}

static void
selector_tick(struct context *context, void *state)
{
	struct selector *selector = state;
	const struct selector_layout layout = selector_lay_out(context);
	const int32_t attract_after = context->settings->cabinet.attract_after;

	context->output.audio.tune = &cabinet_selector_tune;
	selector->lag = int_approach(selector->lag, 0, int_abs(selector->lag) / 4 + 4);
	selector->refused_ticks = int_max(selector->refused_ticks - 1, 0);
	selector->settled_ticks = int_min(selector->settled_ticks + 1, INT16_MAX);
	take_input(context, selector, &layout);
	if (context->screen != SCREEN_SELECTOR)
		return;
	run_preview(context);
	if (context_idle_for(context, attract_after) &&
	    int_min(context->screen_ticks, context->idle_ticks) / GAME_HZ >=
		    int_max(attract_after, one_switch_round_seconds(context)))
		screen_show(context, SCREEN_ATTRACT);
}

static void
draw(const struct context *context, const void *state, const struct canvas *canvas)
{
	selector_draw(context, state, canvas);
	one_switch_draw(context, canvas);
}

const struct screen selector_screen = {
	.name = "selector",
	.state_size = sizeof(struct selector),
	.enter = selector_enter,
	.tick = selector_tick,
	.draw = draw,
};
