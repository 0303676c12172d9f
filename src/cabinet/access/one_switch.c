#include "cabinet/access/one_switch.h"

#include "base/words.h"
#include "cabinet/playable/core_order.h"
#include "cabinet/screen.h"
#include "cabinet/ui/ui.h"
#include "games/kit/core.h"

/* A player who is still pressing when the game ends must not pay for another by accident. */
constexpr int32_t DEAF_TICKS = SECONDS(3);
constexpr int32_t DRIVE_TICKS = SECONDS(1);
/* A long folder that is left open must not keep attract mode away for hours. */
constexpr int32_t MOST_CARDS_SCANNED = 100;
/* A folder's own way out is its last card, which may be an hour away. */
constexpr int32_t CARDS_BETWEEN_WAYS_BACK = 10;

/* How many choices have been offered since the last press, if the next is due now; otherwise 0. */
static int32_t
step_due(const struct context *context)
{
	const int32_t waited = int_min(context->screen_ticks, context->idle_ticks);
	const int32_t step = SECONDS(context->settings->access.scan_time);

	return waited % step == 0 && !context->panel.repeating ? waited / step : 0;
}

/* The cabinet cannot draw over a launched program, so it has no row of controls to offer there. */
static bool
suits_switch(const struct catalogue_entry *card)
{
	return card->kind == ENTRY_WAY_OUT || !card->program || core_is_behind(card) ||
	       (card->program->one_switch && card->program->input != PROGRAM_INPUT_RAW);
}

bool
one_switch_suits_screen(const struct context *context)
{
	if (!context->settings->access.one_switch || context->panel.by_touch)
		return false;

	const struct catalogue_entry card = catalogue_card(&context->catalogue, 0);

	return context->screen != SCREEN_SELECTOR || context->panel.one_switch.offers_way_back ||
	       suits_switch(&card);
}

const char *
one_switch_way_out(const struct catalogue_entry *card)
{
	return card->program->one_switch ? words("Hold the switch to leave")
					 : words("Choose QUIT to end a game");
}

/* 0 if none is near. */
static int32_t
places_to_next_card(const struct catalogue *catalogue)
{
	for (int32_t places = 1; places <= MOST_CARDS_SCANNED; places++) {
		const struct catalogue_entry card = catalogue_card(catalogue, places);

		if (suits_switch(&card))
			return places;
	}
	return 0;
}

static void
scan_cards(struct context *context)
{
	const struct catalogue *catalogue = &context->catalogue;
	const int32_t step = step_due(context);
	const int32_t places = step > 0 ? places_to_next_card(catalogue) : 0;

	if (step == 0)
		return;
	context->panel.one_switch.offers_way_back =
		catalogue_can_close(catalogue) &&
		(places == 0 || (catalogue_card_count(catalogue) > CARDS_BETWEEN_WAYS_BACK &&
				 step % (CARDS_BETWEEN_WAYS_BACK + 1) == 0));
	if (!context->panel.one_switch.offers_way_back)
		context->panel.menu.x = places;
}

static void
choose_card(struct context *context)
{
	const struct catalogue_entry card = catalogue_card(&context->catalogue, 0);

	if (context->panel.one_switch.offers_way_back) {
		context->panel.menu = (struct menu_input){ .cancel = true };
	} else if (!suits_switch(&card)) {
		panel_swallow(&context->panel);
		context_sound(context, CABINET_SOUND_DENIED);
		context_announce(context, WORDS("This needs all the controls. START chooses it"));
	}
}

void
one_switch_draw(const struct context *context, const struct canvas *canvas)
{
	if (!context->panel.one_switch.offers_way_back)
		return;
	canvas_darken(canvas, canvas->bounds, 1);
	ui_button(canvas, ui_centred(context->safe, 120, 36), words("BACK"), true);
}

bool
one_switch_plays_as_it_is(const struct context *context)
{
	const struct program_port *port = context->programs;

	return context->settings->access.one_switch && context->sitting.active &&
	       (context->sitting.playable == &core_game ? port->cores.program.one_switch
							: port->launch.program.one_switch);
}

int32_t
one_switch_round_seconds(const struct context *context)
{
	const int32_t cards =
		int_min(catalogue_card_count(&context->catalogue), MOST_CARDS_SCANNED);
	const int32_t steps = cards + context->catalogue.open * cards / CARDS_BETWEEN_WAYS_BACK;

	return context->settings->access.one_switch ? steps * context->settings->access.scan_time
						    : 0;
}

static void
press_start(struct context *context, int32_t player)
{
	context->panel.seats[player].pressed = PANEL_BIT(CONTROL_START);
	context->panel.menu.seat = player;
}

static void
take_switch(struct context *context, int32_t player)
{
	context->panel.one_switch.started_game = true;
	switch (context->screen) {
	case SCREEN_SELECTOR:
		choose_card(context);
		break;
	case SCREEN_HOWTO:
		press_start(context, player);
		break;
	case SCREEN_CONTINUE:
	case SCREEN_CORE_CONTINUE:
	case SCREEN_REMATCH:
		if (context->screen_ticks > DEAF_TICKS)
			press_start(context, player);
		else
			panel_swallow(&context->panel);
		break;
	default:
		break;
	}
}

void
one_switch_work_menus(struct context *context)
{
	struct one_switch *one_switch = &context->panel.one_switch;

	switch_pad_tick(context);
	if (!context->settings->access.one_switch) {
		*one_switch = (struct one_switch){};
		return;
	}
	/* A real start or a touch comes from somebody who can use the other controls. */
	if (!context->sitting.active && (context->panel.menu.confirm || context->panel.menu.tapped))
		one_switch->started_game = false;
	if (context->screen == SCREEN_SELECTOR)
		scan_cards(context);
	else if ((context->screen == SCREEN_PAUSE || context->screen == SCREEN_CORE_PAUSE) &&
		 step_due(context))
		context->panel.menu.x = 1;
	for (int32_t player = 0; player < CONTROL_SEATS; player++) {
		if (panel_pressed(&context->panel, player, CONTROL_A))
			take_switch(context, player);
	}
	one_switch->offers_way_back &=
		context->screen == SCREEN_SELECTOR && context->idle_ticks > 0;
}

static bool
steers(const struct game_input *input)
{
	return (input->buttons & (BUTTON_DIRECTIONS | BUTTON_POINTER)) || input->stick_x ||
	       input->stick_y || input->motion_x || input->motion_y;
}

void
one_switch_play(struct match *match, int32_t seat, struct game_input *input, int32_t *driven_ticks)
{
	const uint16_t action = input->buttons & BUTTON_A, flags = input->flags;

	if (!core_playing(&match->state.core, seat))
		return;

	const struct game_input advice =
		match->game->bot(&match->setup, &match->state, seat, &match->bots[seat]);

	*driven_ticks = action ? DRIVE_TICKS : int_max(*driven_ticks - 1, 0);
	if (steers(input) || (match->game->switch_drives && *driven_ticks == 0))
		return;
	*input = advice;
	input->buttons = (uint16_t)((advice.buttons & ~BUTTON_A) | action);
	input->flags = flags;
}

struct game_hint
one_switch_hint(const struct game *game)
{
	struct game_hint hint = { BUTTON_A, game->switch_drives, nullptr };

	for (int32_t i = 0; !hint.action && i < COUNT_OF(game->hints); i++) {
		if (game->hints[i].buttons == BUTTON_A)
			hint.action = game->hints[i].action;
	}
	return hint;
}
