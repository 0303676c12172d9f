#include "cabinet/selector.h"

#define DRAG_A_PLACE 40
#define REFUSAL_TICKS 24

static void
turn_wheel(struct cabinet *cabinet, struct selector *selector, int32_t places)
{
	if (places == 0 || cabinet->catalogue.count == 1)
		return;
	catalogue_move(&cabinet->catalogue, places);
	selector->lag =
		int_clamp(selector->lag + places * SELECTOR_PLACE, -SELECTOR_REACH * SELECTOR_PLACE,
			  SELECTOR_REACH * SELECTOR_PLACE);
	selector->settled_ticks = 0;
	cabinet_sound(cabinet, CABINET_SOUND_MOVE);
}

static void
choose(struct cabinet *cabinet, struct selector *selector, int32_t player)
{
	const struct catalogue_entry entry = catalogue_entry(&cabinet->catalogue, 0);

	if (sitting_open(cabinet, entry.game, player)) {
		cabinet_sound(cabinet, CABINET_SOUND_START);
		screen_show(cabinet, SCREEN_HOWTO);
		return;
	}
	cabinet_sound(cabinet, CABINET_SOUND_DENIED);
	selector->refused_ticks = REFUSAL_TICKS;
}

/* A tap on another card turns the wheel to it; one anywhere else plays. */
static void
take_tap(struct cabinet *cabinet, struct selector *selector, const struct selector_layout *layout)
{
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

static void
take_input(struct cabinet *cabinet, struct selector *selector)
{
	const struct menu_input *menu = &cabinet->panel.menu;
	const struct selector_layout layout = selector_lay_out(cabinet);

	selector->dragged -= layout.portrait ? menu->drag_x / 2 : menu->drag_y;
	turn_wheel(cabinet, selector,
		   (menu->y ? menu->y : menu->x) + selector->dragged / DRAG_A_PLACE);
	selector->dragged %= DRAG_A_PLACE;
	if (menu->confirm)
		choose(cabinet, selector, menu->seat);
	else if (menu->tapped)
		take_tap(cabinet, selector, &layout);
}

static void
selector_enter(struct cabinet *cabinet, void *state)
{
	struct selector *selector = state;

	*selector = (struct selector){ .settled_ticks = SELECTOR_TUNING_TICKS };
	cabinet_run_demo(cabinet, catalogue_entry(&cabinet->catalogue, 0).game, false);
}

static void
selector_tick(struct cabinet *cabinet, void *state)
{
	struct selector *selector = state;
	const int32_t attract_after = cabinet->settings->cabinet.attract_after;

	cabinet->audio.tune = &cabinet_selector_tune;
	selector->lag = int_approach(selector->lag, 0, int_abs(selector->lag) / 4 + 4);
	selector->refused_ticks = int_max(selector->refused_ticks - 1, 0);
	selector->settled_ticks = int_min(selector->settled_ticks + 1, INT16_MAX);
	take_input(cabinet, selector);
	if (cabinet->screen != SCREEN_SELECTOR)
		return;
	if (selector->settled_ticks >= SELECTOR_TUNING_TICKS)
		cabinet_run_demo(cabinet, catalogue_entry(&cabinet->catalogue, 0).game, false);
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
