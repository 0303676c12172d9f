#include "cabinet/access/assist.h"

#include "cabinet/access/one_switch.h"
#include "cabinet/screen.h"
#include "games/kit/core.h"

constexpr int32_t FULL_SPEED = 100;

bool
assist_changes_play(const struct access_settings *settings)
{
	return settings->speed < FULL_SPEED || settings->no_losing || settings->one_switch;
}

/* The service menu names each table in full. */
void
assist_choose_tables(struct context *context)
{
	const struct sitting *sitting = &context->sitting;
	const bool assisted = sitting->active && sitting->playable
				      ? sitting->assist.changes_play
				      : assist_changes_play(&context->settings->access);

	store_use_assisted_tables(context->store, assisted && context->screen != SCREEN_SERVICE);
}

/* A turn that began for nothing is timed from when the game has a price. */
static void
limit_turn_if_paid(struct context *context)
{
	struct assist *assist = &context->sitting.assist;

	if (assist->settings.no_losing &&
	    credits_price(context->credits, context->sitting.name) > 0)
		assist->turn_ticks = SECONDS(assist->settings.turn_time);
}

void
assist_start(struct context *context, struct game_setup *setup)
{
	struct sitting *sitting = &context->sitting;
	const struct access_settings *settings = &context->settings->access;
	const bool others_wait = sitting->game->takes_turns && sitting_player_count(sitting) > 1;

	sitting->assist = (struct assist){
		.settings = *settings,
		.changes_play = assist_changes_play(settings),
		.turn_ticks = settings->no_losing && others_wait ? SECONDS(settings->turn_time) : 0,
	};
	limit_turn_if_paid(context);
	setup->no_losing = settings->no_losing;
	setup->steady = settings->steady;
}

static int16_t
sum_of_counts(int16_t a, int16_t b)
{
	return (int16_t)int_clamp(a + b, -INT16_MAX, INT16_MAX);
}

/* No tap, payment or turn of a spinner is lost between two ticks of a slowed match. */
static void
gather(struct game_input *gathered, struct game_input input)
{
	if ((gathered->buttons & BUTTON_POINTER) && !(input.buttons & BUTTON_POINTER)) {
		input.pointer_x = gathered->pointer_x;
		input.pointer_y = gathered->pointer_y;
	}
	input.buttons |= input.buttons & BUTTON_DIRECTIONS ? gathered->buttons & ~BUTTON_DIRECTIONS
							   : gathered->buttons;
	input.flags |= gathered->flags;
	input.motion_x = sum_of_counts(gathered->motion_x, input.motion_x);
	input.motion_y = sum_of_counts(gathered->motion_y, input.motion_y);
	*gathered = input;
}

/* `seat` is the match's, which in turns is always the first. */
static void
time_turn(struct context *context, int32_t seat, struct game_input *input)
{
	struct assist *assist = &context->sitting.assist;
	int32_t *played = &assist->ticks_played[seat + turns_current(context)];

	if (assist->turn_ticks == 0 || !core_playing(&context->sitting.match.state.core, seat))
		*played = 0;
	else if (++*played >= assist->turn_ticks)
		input->flags |= INPUT_LEAVE;
}

bool
assist_tick(struct context *context, struct game_input inputs[GAME_SEATS])
{
	struct sitting *sitting = &context->sitting;
	struct assist *assist = &sitting->assist;
	const int32_t seats = sitting->game->max_players;

	limit_turn_if_paid(context);
	for (int32_t seat = 0; seat < seats; seat++) {
		time_turn(context, seat, &inputs[seat]);
		gather(&assist->gathered[seat], inputs[seat]);
	}

	/* A payment is acted on at once, so that nobody can buy the same seat twice. */
	bool urgent = false;

	for (int32_t seat = 0; seat < seats; seat++)
		urgent |= inputs[seat].flags != 0;
	assist->progress += assist->settings.speed;
	if (assist->progress < FULL_SPEED && !urgent)
		return false;
	assist->progress = int_max(assist->progress - FULL_SPEED, 0);
	for (int32_t seat = 0; seat < seats; seat++) {
		inputs[seat] = assist->gathered[seat];
		assist->gathered[seat] = (struct game_input){};
		if (assist->settings.one_switch)
			one_switch_play(&sitting->match, seat, &inputs[seat],
					&assist->driven_ticks[seat]);
	}
	return true;
}

int32_t
assist_time_left(const struct context *context)
{
	const struct sitting *sitting = &context->sitting;
	const struct assist *assist = &sitting->assist;
	int32_t longest = -1;

	for (int32_t seat = 0; seat < sitting->game->max_players; seat++) {
		if (core_playing(&sitting->match.state.core, seat))
			longest = int_max(longest,
					  assist->ticks_played[seat + turns_current(context)]);
	}
	return assist->turn_ticks > 0 && longest >= 0 ? assist->turn_ticks - longest : 0;
}
