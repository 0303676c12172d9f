#include "cabinet/playable/local_match.h"

#include "cabinet/access/cocktail.h"
#include "cabinet/playable/level_times.h"
#include "cabinet/screen.h"
#include "cabinet/standings.h"
#include "cabinet/ui/coaching.h"
#include "cabinet/ui/hud.h"
#include "games/kit/core.h"
#include "play/match_audio.h"

static void
start(struct context *context)
{
	struct sitting *sitting = &context->sitting;
	uint32_t seats = 0;

	for (int32_t seat = 0; seat < GAME_SEATS; seat++)
		seats |= (uint32_t)sitting->seats[seat].in_play << seat;

	struct game_setup setup =
		context_game_setup(context, sitting->game, sitting->game->takes_turns ? 1 : seats);

	assist_start(context, &setup);
	match_start(&sitting->match, sitting->game, &setup, BOT_EXPERT);
	ghosts_start(context);
	turns_start(context);
}

static bool
seat_is_open(const struct context *context, int32_t seat)
{
	const struct sitting *sitting = &context->sitting;
	const struct game_core *core = turns_core(context, seat);

	if (sitting->game->takes_turns && sitting->seats[seat].player == SITTING_NOBODY)
		return false;
	if (core->phase == GAME_FINISHED || sitting->ending)
		return false;
	if (sitting->seats[seat].player == SITTING_NOBODY)
		return sitting->game->joins_mid_game && core->phase == GAME_PLAYING &&
		       core->seats[seat].phase == SEAT_EMPTY;
	return turns_seat(context, seat)->phase == SEAT_OUT && sitting->game->continues &&
	       context->settings->cabinet.continues;
}

void
local_match_inputs(struct context *context, struct game_input inputs[GAME_SEATS])
{
	struct sitting *sitting = &context->sitting;

	for (int32_t index = 0; index < GAME_SEATS; index++) {
		struct sitting_seat *seat = &sitting->seats[index];

		inputs[index] = seat->player == SITTING_NOBODY
					? (struct game_input){}
					: context->panel.seats[seat->player].input;
		inputs[index].flags = seat->flags;
		seat->flags = 0;
	}
	touch_controls_tick(&sitting->touch, sitting->game, &context->panel, context->bounds,
			    context->safe, &inputs[sitting->touch_seat]);
}

static void
take_turn_inputs(struct context *context, struct game_input inputs[GAME_SEATS])
{
	struct sitting *sitting = &context->sitting;

	inputs[0] = context->panel.seats[turns_controls(context)].input;
	inputs[0].flags = sitting->seats[turns_current(context)].flags;
	sitting->seats[turns_current(context)].flags = 0;
	touch_controls_tick(&sitting->touch, sitting->game, &context->panel, context->bounds,
			    context->safe, inputs);
}

/* Drops the scores that have been pushed out of every table, which leaves room for a new one. */
static void
remember_score(struct context *context, struct sitting_seat *seat, int64_t id)
{
	const char *game = context->sitting.game->name;
	int32_t kept = 0;

	for (int32_t i = 0; i < seat->score_count; i++) {
		bool placed = false;

		for (enum store_table table = STORE_ALL_TIME; table < STORE_TABLES; table++)
			placed |= store_score_place(context->store, game, table,
						    seat->score_ids[i]) >= 0;
		if (placed)
			seat->score_ids[kept++] = seat->score_ids[i];
	}
	seat->score_ids[int_min(kept, SITTING_MAX_SCORES - 1)] = id;
	seat->score_count = int_min(kept + 1, SITTING_MAX_SCORES);
}

void
local_match_keep_score(struct context *context, int32_t index)
{
	struct sitting *sitting = &context->sitting;
	struct sitting_seat *seat = &sitting->seats[index];
	const struct game_core *core = turns_core(context, index);
	const uint32_t points = turns_seat(context, index)->score;
	const int64_t id = points > 0 ? store_add_score(context->store, sitting->game->name, points,
							core->level, sitting->game->rules_version)
				      : 0;

	if (id != 0)
		remember_score(context, seat, id);
	ghosts_finish(context, index, &(struct score){ .id = id, .points = points });
	seat->best = points > seat->best ? points : seat->best;
}

enum play_state
local_match_follow_turns(struct context *context)
{
	struct sitting *sitting = &context->sitting;
	const struct game_core *core = &sitting->match.state.core;
	/* In turns, the match's first seat is the seat whose turn it is. */
	const uint32_t entered = (uint32_t)core->entered << turns_current(context);

	for (int32_t index = 0; index < GAME_SEATS; index++) {
		struct sitting_seat *seat = &sitting->seats[index];

		if (seat->player != SITTING_NOBODY && (entered >> index & 1))
			seat->in_play = true;
		if (seat->in_play && turns_seat(context, index)->phase != SEAT_PLAYING)
			sitting_end_turn(context, index);
	}
	return core->phase == GAME_PLAYING || turns_remain(context) ? PLAY_RUNNING : PLAY_OVER;
}

/* A match that was cut short stands still; one that ran its course plays its closing scene. */
static enum play_state
tick(struct context *context)
{
	struct match *match = &context->sitting.match;
	struct game_input inputs[GAME_SEATS] = {};
	struct sound_events sounds;

	if (context->sitting.ending && match->state.core.phase == GAME_PLAYING)
		return PLAY_OVER;
	if (!turns_tick(context))
		return PLAY_RUNNING;
	(match->game->takes_turns ? take_turn_inputs : local_match_inputs)(context, inputs);
	if (!assist_tick(context, inputs)) {
		match_audio(match, &(struct sound_events){}, &context->output.audio);
		return context->sitting.state == PLAY_OVER ? PLAY_OVER : PLAY_RUNNING;
	}
	match_tick(match, inputs, &sounds);
	ghosts_tick(context, inputs[0]);
	level_times_tick(context);
	match_audio(match, &sounds, &context->output.audio);
	return local_match_follow_turns(context);
}

static enum play_state
end(struct context *)
{
	return PLAY_OVER;
}

/* Nobody can join by touch, since the screen is one player's. */
static bool
invites(const struct context *context, int32_t seat)
{
	return sitting_may_invite(context) && sitting_seat_is_open(context, seat) &&
	       !(context->panel.by_touch && context->sitting.seats[seat].player == SITTING_NOBODY);
}

/* The best score among those who play here now. */
static uint32_t
leading_score(const struct match *shown, uint32_t seats)
{
	uint32_t points = 0;

	for (int32_t seat = 0; seat < GAME_SEATS; seat++) {
		const struct game_seat *played = &shown->state.core.seats[seat];

		if ((seats >> seat & 1) && played->phase == SEAT_PLAYING && played->score > points)
			points = played->score;
	}
	return points;
}

void
local_match_draw(const struct context *context, const struct canvas *canvas)
{
	const struct sitting *sitting = &context->sitting;
	const struct match *shown = sitting->shown ? sitting->shown : &sitting->match;
	const bool free_play = credits_free_play(context->credits);
	struct hud hud = {
		.safe = context->safe,
		.best = standings_best(context->store, sitting->game),
		.own_seats = sitting->linked_seats,
		.can_pay = credits_can_pay(context->credits, sitting->game->name, 1),
		.show_credits = !free_play,
		.credits = credits_shown(context->credits),
		.keep_corner = free_play && context->panel.by_touch,
		.thumb_room =
			context->panel.by_touch ? touch_controls_right_width(sitting->game) : 0,
		.turn = turns_current(context),
		.opposite_seats = cocktail_opposite_seats(context),
		.ticks_left = assist_time_left(context),
	};
	uint32_t here = sitting->game->takes_turns; /* the seats of `shown` that are played here */

	for (int32_t seat = 0; seat < GAME_SEATS; seat++) {
		hud.open_seats |= (uint32_t)invites(context, seat) << seat;
		if (sitting->game->takes_turns)
			hud.turn_seats[seat] = turns_seat(context, seat);
		else
			here |= (uint32_t)(sitting->seats[seat].player != SITTING_NOBODY) << seat;
	}
	if (shown->state.core.phase == GAME_PLAYING)
		hud.to_beat = standings_to_beat(context->store, sitting->game,
						leading_score(shown, here));
	match_draw_with_ghost(shown, ghosts_on_show(context), canvas);
	hud_draw(&hud, shown, canvas);
	if (context->screen == SCREEN_PLAY && !sitting->assist.settings.one_switch)
		coaching_draw(shown, here, context->panel.by_touch, canvas);
	turns_draw(context, canvas);
}

const struct playable local_match = {
	.pauses = true,
	.start = start,
	.tick = tick,
	.draw = local_match_draw,
	.period_ns = playable_cabinet_period,
	.seat_is_open = seat_is_open,
	.end = end,
};
