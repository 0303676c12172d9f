#include "cabinet/playable/turns.h"

#include <stdio.h>
#include <string.h>

#include "base/words.h"
#include "cabinet/screen.h"
#include "cabinet/ui/ui.h"

#define READY_TICKS SECONDS(4)
#define DEAF_TICKS SECONDS(1) /* to the last player, who may still be pressing things */
#define LINGER_TICKS SECONDS(2)

int32_t
turns_most_players(const struct game *game)
{
	return game->takes_turns ? GAME_SEATS : game->max_players;
}

int32_t
turns_current(const struct context *context)
{
	return context->sitting.game->takes_turns ? context->turns.current : 0;
}

int32_t
turns_facing_player(const struct context *context)
{
	const struct sitting *sitting = &context->sitting;

	return sitting->active && sitting->playable && sitting->game && sitting->game->takes_turns
		       ? sitting->seats[context->turns.current].player
		       : SITTING_NOBODY;
}

const struct game_core *
turns_core(const struct context *context, int32_t seat)
{
	const struct sitting *sitting = &context->sitting;

	return sitting->game->takes_turns && seat != context->turns.current
		       ? &context->turns.waiting[seat].state.core
		       : &sitting->match.state.core;
}

const struct game_seat *
turns_seat(const struct context *context, int32_t seat)
{
	static const struct game_seat empty;
	const struct sitting *sitting = &context->sitting;

	if (!sitting->game->takes_turns)
		return &sitting->match.state.core.seats[seat];
	return sitting->seats[seat].player == SITTING_NOBODY ? &empty
							     : turns_core(context, seat)->seats;
}

/* A payment is not spent until its player's first turn, so one that never comes is refunded. */
void
turns_start(struct context *context)
{
	struct sitting *sitting = &context->sitting;
	struct turns *turns = &context->turns;

	turns->ended = 0;
	turns->current = turns->ready_ticks = turns->over_ticks = 0;
	memset(turns->has_controls, 0, sizeof(turns->has_controls));
	for (int32_t seat = 1; sitting->game->takes_turns && seat < GAME_SEATS; seat++) {
		if (!sitting->seats[seat].in_play)
			continue;
		match_copy(&turns->waiting[seat], &sitting->match);
		sitting->seats[seat].in_play = false;
		sitting->seats[seat].flags = INPUT_JOIN;
		turns->ready_ticks = READY_TICKS;
	}
}

static bool
has_turn_to_come(const struct sitting *sitting, int32_t seat)
{
	return sitting->seats[seat].in_play || sitting->seats[seat].flags;
}

bool
turns_remain(const struct context *context)
{
	const struct sitting *sitting = &context->sitting;
	bool remain = false;

	for (int32_t seat = 0; seat < GAME_SEATS; seat++)
		remain |= has_turn_to_come(sitting, seat);
	return remain && sitting->game->takes_turns && !sitting->ending;
}

static void
pass_turn(struct context *context)
{
	struct sitting *sitting = &context->sitting;
	struct turns *turns = &context->turns;
	int32_t next = (turns->current + 1) % GAME_SEATS;

	while (next != turns->current && !has_turn_to_come(sitting, next))
		next = (next + 1) % GAME_SEATS;
	if (next != turns->current) {
		match_copy(&turns->waiting[turns->current], &sitting->match);
		match_copy(&sitting->match, &turns->waiting[next]);
		turns->current = next;
		turns->ready_ticks = READY_TICKS;
		turns->over_ticks = 0;
		context_sound(context, CABINET_SOUND_START);
	}
	turns->ended = sitting->match.state.core.turns;
}

/* Where one stick serves everybody, the others have only a start button. */
int32_t
turns_controls(const struct context *context)
{
	const struct sitting *sitting = &context->sitting;
	const struct turns *turns = &context->turns;

	for (int32_t other = 0; !turns->has_controls[turns->current] && other < GAME_SEATS;
	     other++) {
		if (turns->has_controls[other])
			return sitting->seats[other].player;
	}
	return sitting->seats[turns->current].player;
}

static void
notice_controls(struct context *context)
{
	for (int32_t index = 0; index < GAME_SEATS; index++) {
		const struct sitting_seat *seat = &context->sitting.seats[index];

		if (seat->player == SITTING_NOBODY)
			continue;

		const struct game_input *input = &context->panel.seats[seat->player].input;

		context->turns.has_controls[index] |=
			input->buttons || input->motion_x || input->stick_x || input->stick_y;
	}
}

static void
get_ready(struct context *context)
{
	struct turns *turns = &context->turns;
	const struct panel *panel = &context->panel;
	const bool eager =
		panel->menu.tapped || panel_pressed(panel, turns_controls(context), CONTROL_A);

	turns->ready_ticks =
		eager && turns->ready_ticks < READY_TICKS - DEAF_TICKS ? 0 : turns->ready_ticks - 1;
}

bool
turns_tick(struct context *context)
{
	struct sitting *sitting = &context->sitting;
	struct turns *turns = &context->turns;
	const struct game_core *core = &sitting->match.state.core;

	if (!turns_remain(context))
		return true;
	notice_controls(context);
	turns->over_ticks = has_turn_to_come(sitting, turns->current) ? 0 : turns->over_ticks + 1;
	if (turns->over_ticks > LINGER_TICKS ||
	    (core->phase == GAME_PLAYING && core->turns != turns->ended))
		pass_turn(context);
	if (turns->ready_ticks > 0) {
		get_ready(context);
		return false;
	}
	if (sitting->seats[turns->current].flags == INPUT_JOIN) {
		sitting->seats[turns->current].flags = 0;
		sitting->seats[turns->current].in_play = true;
	}
	return true;
}

void
turns_draw(const struct context *context, const struct canvas *canvas)
{
	const int32_t left = context->turns.ready_ticks;
	const enum ramp ramp = palette_seat_ramp(context->turns.current);
	const struct rect window = ui_centred(context->safe, 176, 66);
	char name[48];

	if (left == 0 || !turns_remain(context))
		return;
	snprintf(name, sizeof(name), words("PLAYER %d"), context->turns.current + 1);
	canvas_darken(canvas, canvas->bounds, 1);
	ui_window(canvas, window, ramp);
	title_draw(canvas, ui_middle_x(window), window.y + 12,
		   TITLE(.scale = 2, .align = ALIGN_CENTRE, .top = RAMP_STEEL, .bottom = ramp,
			 .side = ramp, .depth = 2, .slant = 1, .max_width = window.width - 16),
		   name);
	text_draw(canvas, ui_middle_x(window), window.y + 37,
		  STYLE(.align = ALIGN_CENTRE, .ramp = RAMP_YELLOW, .max_width = window.width - 16),
		  words("GET READY"));
	canvas_gradient(canvas,
			RECT(window.x + 12, ui_bottom(window) - 14,
			     (window.width - 24) * left / READY_TICKS, 3),
			palette_shade(ramp, 3), palette_shade(ramp, 1));
}
