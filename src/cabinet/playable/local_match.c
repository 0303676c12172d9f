#include "cabinet/playable/local_match.h"

#include "cabinet/screen.h"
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

	const struct game_setup setup = context_game_setup(context, sitting->game, seats);

	match_start(&sitting->match, sitting->game, &setup, BOT_NOVICE);
}

static bool
seat_is_open(const struct context *context, int32_t seat)
{
	const struct sitting *sitting = &context->sitting;
	const struct game_core *core = &sitting->match.state.core;

	if (core->phase == GAME_FINISHED || sitting->ending)
		return false;
	if (sitting->seats[seat].player == SITTING_NOBODY)
		return sitting->game->joins_mid_game && core->phase == GAME_PLAYING &&
		       core->seats[seat].phase == SEAT_EMPTY;
	return core->seats[seat].phase == SEAT_OUT && sitting->game->continues &&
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

/* Drops the scores that have been pushed out of both tables, which leaves room for a new one. */
static void
remember_score(struct context *context, struct sitting_seat *seat, int64_t id)
{
	const char *game = context->sitting.game->name;
	int32_t kept = 0;

	for (int32_t i = 0; i < seat->score_count; i++) {
		if (store_score_place(context->store, game, STORE_ALL_TIME, seat->score_ids[i]) >=
			    0 ||
		    store_score_place(context->store, game, STORE_TODAY, seat->score_ids[i]) >= 0)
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
	const struct game_core *core = &sitting->match.state.core;
	const uint32_t points = core->seats[index].score;
	const int64_t id = points > 0 ? store_add_score(context->store, sitting->game->name, points,
							core->level, sitting->game->rules_version)
				      : 0;

	if (id != 0)
		remember_score(context, seat, id);
	seat->best = points > seat->best ? points : seat->best;
}

enum play_state
local_match_follow_turns(struct context *context)
{
	const struct game_core *core = &context->sitting.match.state.core;

	for (int32_t index = 0; index < GAME_SEATS; index++) {
		struct sitting_seat *seat = &context->sitting.seats[index];

		if (seat->player != SITTING_NOBODY && core_entered(core, index))
			seat->in_play = true;
		if (seat->in_play && !core_playing(core, index))
			sitting_end_turn(context, index);
	}
	return core->phase == GAME_PLAYING ? PLAY_RUNNING : PLAY_OVER;
}

/* A match that was cut short stands still; one that ran its course plays its closing scene. */
static enum play_state
tick(struct context *context)
{
	struct match *match = &context->sitting.match;
	struct game_input inputs[GAME_SEATS];
	struct sound_events sounds;

	if (context->sitting.ending && match->state.core.phase == GAME_PLAYING)
		return PLAY_OVER;
	local_match_inputs(context, inputs);
	match_tick(match, inputs, &sounds);
	match_audio(match, &sounds, &context->output.audio);
	return local_match_follow_turns(context);
}

static enum play_state
end(struct context *)
{
	return PLAY_OVER;
}

void
local_match_draw(const struct context *context, const struct canvas *canvas)
{
	const struct sitting *sitting = &context->sitting;
	const struct match *shown = sitting->shown ? sitting->shown : &sitting->match;
	const struct score *best = context_best_score(context, sitting->game->name);
	const bool free_play = credits_free_play(context->credits);
	struct hud hud = {
		.safe = context->safe,
		.best = best ? (uint32_t)best->points : 0,
		.own_seats = sitting->linked_seats,
		.can_pay = credits_can_pay(context->credits, sitting->game->name, 1),
		.show_credits = !free_play,
		.credits = credits_shown(context->credits),
		.keep_corner = free_play && context->panel.by_touch,
	};

	for (int32_t seat = 0; sitting_may_invite(context) && seat < GAME_SEATS; seat++)
		hud.open_seats |= (uint32_t)sitting_seat_is_open(context, seat) << seat;
	match_draw(shown, canvas);
	hud_draw(&hud, shown, canvas);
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
