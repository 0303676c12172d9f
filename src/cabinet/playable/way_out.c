#include "cabinet/playable/way_out.h"

#include "base/words.h"
#include "cabinet/access/one_switch.h"
#include "cabinet/screen.h"
#include "cabinet/ui/hud.h"
#include "cabinet/ui/ui.h"

#define SHORT_HOLD_TICKS SECONDS(1)
#define LONG_HOLD_TICKS SECONDS(3)
#define SWITCH_HOLD_TICKS SECONDS(5)
#define CORNER_SLACK 6
#define CORNER_SIDE 40

struct rect
way_out_corner(const struct context *context)
{
	return RECT(context->safe.x + context->safe.width - HUD_CORNER, context->safe.y, HUD_CORNER,
		    HUD_CORNER);
}

/* Either top corner will do, out to the edge of the glass. */
static bool
corner_is_touched(const struct context *context)
{
	const struct rect corner =
		rect_inset(way_out_corner(context), -CORNER_SLACK, -CORNER_SLACK);

	for (int32_t i = 0; i < CONTROL_FINGERS; i++) {
		const struct finger *finger = &context->panel.fingers[i];

		if (finger->began && finger->y < ui_bottom(corner) &&
		    int_max(finger->x, context->bounds.width - 1 - finger->x) >= corner.x)
			return true;
	}
	return false;
}

static bool
is_pressed_for(const struct context *context)
{
	for (int32_t seat = 0; seat < GAME_SEATS; seat++) {
		const int32_t player = context->sitting.seats[seat].player;

		if (player != SITTING_NOBODY &&
		    (panel_pressed(&context->panel, player, CONTROL_BACK) ||
		     context->panel.seats[player].start_ticks >= SHORT_HOLD_TICKS))
			return true;
	}
	return corner_is_touched(context);
}

static bool
holds_corner(const struct context *context)
{
	const struct rect bounds = context->bounds;

	for (int32_t i = 0; i < CONTROL_FINGERS; i++) {
		const struct finger *finger = &context->panel.fingers[i];

		if (finger->down && !finger->dragged &&
		    int_min(finger->x, bounds.width - finger->x) < CORNER_SIDE &&
		    int_min(finger->y, bounds.height - finger->y) < CORNER_SIDE)
			return true;
	}
	return false;
}

/* The touch screen counts as the first player's. */
static bool
may_leave(const struct context *context, int32_t player)
{
	return !context->sitting.payers || context->sitting.payers >> player & 1;
}

static bool
is_held_for(const struct context *context, struct way_out *way_out)
{
	bool combination = false, start_alone = false;

	for (int32_t i = 0; i < CONTROL_SEATS; i++) {
		const struct panel_seat *seat = &context->panel.seats[i];

		if (!may_leave(context, i))
			continue;
		combination |= seat->start_ticks > 0 && seat->down & PANEL_BIT(CONTROL_BACK);
		start_alone |= seat->start_ticks >= LONG_HOLD_TICKS;
	}
	way_out->combination_ticks = combination ? way_out->combination_ticks + 1 : 0;
	way_out->corner_ticks =
		may_leave(context, 0) && holds_corner(context) ? way_out->corner_ticks + 1 : 0;
	return start_alone || way_out->combination_ticks >= SHORT_HOLD_TICKS ||
	       way_out->corner_ticks >= LONG_HOLD_TICKS || context->service_pressed;
}

static bool
is_switched_for(const struct context *context, struct way_out *way_out)
{
	const int32_t player = context->sitting.coin_keys.opener;
	const bool held = one_switch_plays_as_it_is(context) &&
			  context->panel.seats[player].down & PANEL_BIT(CONTROL_A);

	way_out->switch_ticks = held ? way_out->switch_ticks + 1 : 0;
	return may_leave(context, player) && (context->sitting.switch_pad.asks_to_leave ||
					      way_out->switch_ticks == SWITCH_HOLD_TICKS);
}

bool
way_out_is_asked_for(struct context *context)
{
	struct sitting *sitting = &context->sitting;

	if (!sitting->playable->keeps_start)
		return is_pressed_for(context);
	return is_switched_for(context, &sitting->way_out) ||
	       is_held_for(context, &sitting->way_out);
}

const char *
way_out_hint(const struct context *context)
{
	if (one_switch_plays_as_it_is(context))
		return words("Hold the switch to leave");
	return context->panel.by_touch ? words("Hold a corner to end a game")
				       : words("Hold START to end a game");
}
