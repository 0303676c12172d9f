#include "cabinet/playable/sitting.h"

#include "cabinet/screen.h"
#include "cabinet/ui/hud.h"
#include "cabinet/ui/ui.h"
#include "games/kit/core.h"
#include "play/match_audio.h"

int32_t
sitting_seat_of(const struct sitting *sitting, int32_t player)
{
	for (int32_t seat = 0; seat < GAME_SEATS; seat++) {
		if (sitting->seats[seat].player == player)
			return seat;
	}
	return SITTING_NOBODY;
}

static int32_t
seat_for(const struct sitting *sitting, int32_t player)
{
	const int32_t own = sitting_seat_of(sitting, player),
		      free = sitting_seat_of(sitting, SITTING_NOBODY);

	if (own != SITTING_NOBODY)
		return own;
	if (player < sitting->game->max_players && sitting->seats[player].player == SITTING_NOBODY)
		return player;
	return free < sitting->game->max_players ? free : SITTING_NOBODY;
}

bool
sitting_open(struct cabinet *cabinet, const struct game *game, int32_t player)
{
	struct sitting *sitting = &cabinet->sitting;

	*sitting = (struct sitting){ .game = game };
	for (int32_t seat = 0; seat < GAME_SEATS; seat++)
		sitting->seats[seat] =
			(struct sitting_seat){ .player = SITTING_NOBODY, .payment = seat };

	const int32_t seat = seat_for(sitting, player);

	if (!credits_pay(cabinet->credits, seat, game->name, PAY_START))
		return false;
	sitting->active = true;
	sitting->seats[seat].player = player;
	sitting->touch_seat = seat;
	return true;
}

bool
sitting_seat_is_open(const struct cabinet *cabinet, int32_t seat)
{
	const struct sitting *sitting = &cabinet->sitting;
	const struct game_core *core = &sitting->match.state.core;
	const bool empty = sitting->seats[seat].player == SITTING_NOBODY;

	if (!sitting->started)
		return empty && seat < sitting->game->max_players;
	if (sitting->linked_seats || seat >= sitting->game->max_players ||
	    sitting->seats[seat].flags || core->phase == GAME_FINISHED)
		return false;
	if (empty)
		return sitting->game->joins_mid_game && core->phase == GAME_PLAYING &&
		       core->seats[seat].phase == SEAT_EMPTY;
	return core->seats[seat].phase == SEAT_OUT && sitting->game->continues &&
	       cabinet->settings->cabinet.continues;
}

bool
sitting_may_invite(const struct cabinet *cabinet)
{
	return cabinet->health.has_coin_control ||
	       credits_can_pay(cabinet->credits, cabinet->sitting.game->name, 1);
}

bool
sitting_buy_in(struct cabinet *cabinet, int32_t player)
{
	struct sitting *sitting = &cabinet->sitting;
	const int32_t seat = seat_for(sitting, player);

	if (seat == SITTING_NOBODY || !sitting_seat_is_open(cabinet, seat))
		return false;

	const bool joins = sitting->seats[seat].player == SITTING_NOBODY;

	if (!credits_pay(cabinet->credits, seat, sitting->game->name,
			 joins ? PAY_JOIN : PAY_CONTINUE)) {
		cabinet_sound(cabinet, CABINET_SOUND_DENIED);
		return false;
	}
	sitting->seats[seat].player = player;
	if (sitting->started)
		sitting->seats[seat].flags = joins ? INPUT_JOIN : INPUT_CONTINUE;
	/* The press that bought the seat is not the start of a held start. */
	cabinet->panel.seats[player].start_ticks = 0;
	cabinet_sound(cabinet, CABINET_SOUND_START);
	return true;
}

void
sitting_start(struct cabinet *cabinet)
{
	struct sitting *sitting = &cabinet->sitting;
	uint32_t seats = 0;

	for (int32_t seat = 0; seat < GAME_SEATS; seat++) {
		sitting->seats[seat].in_play = sitting->seats[seat].player != SITTING_NOBODY;
		seats |= (uint32_t)sitting->seats[seat].in_play << seat;
	}

	const struct game_setup setup = cabinet_game_setup(cabinet, sitting->game, seats);

	match_start(&sitting->match, sitting->game, &setup, BOT_NOVICE);
	sitting->started = true;
}

void
sitting_inputs(struct cabinet *cabinet, struct game_input inputs[GAME_SEATS])
{
	struct sitting *sitting = &cabinet->sitting;

	for (int32_t index = 0; index < GAME_SEATS; index++) {
		struct sitting_seat *seat = &sitting->seats[index];

		inputs[index] = seat->player == SITTING_NOBODY
					? (struct game_input){}
					: cabinet->panel.seats[seat->player].input;
		inputs[index].flags = seat->flags;
		seat->flags = 0;
	}
	touch_controls_tick(&sitting->touch, sitting->game, &cabinet->panel, cabinet->bounds,
			    cabinet->safe, &inputs[sitting->touch_seat]);
}

/* Drops the scores that have been pushed out of both tables, which leaves room for a new one. */
static void
remember_score(struct cabinet *cabinet, struct sitting_seat *seat, int64_t id)
{
	const char *game = cabinet->sitting.game->name;
	int32_t kept = 0;

	for (int32_t i = 0; i < seat->score_count; i++) {
		if (store_score_place(cabinet->store, game, STORE_ALL_TIME, seat->score_ids[i]) >=
			    0 ||
		    store_score_place(cabinet->store, game, STORE_TODAY, seat->score_ids[i]) >= 0)
			seat->score_ids[kept++] = seat->score_ids[i];
	}
	seat->score_ids[int_min(kept, SITTING_MAX_SCORES - 1)] = id;
	seat->score_count = int_min(kept + 1, SITTING_MAX_SCORES);
}

static void
end_turn(struct cabinet *cabinet, const struct game_core *core, int32_t index)
{
	struct sitting *sitting = &cabinet->sitting;
	struct sitting_seat *seat = &sitting->seats[index];
	const uint32_t points = core->seats[index].score;
	const int64_t id = points > 0 ? store_add_score(cabinet->store, sitting->game->name, points,
							core->level, sitting->game->rules_version)
				      : 0;

	if (id != 0)
		remember_score(cabinet, seat, id);
	seat->best = points > seat->best ? points : seat->best;
	seat->in_play = false;
	credits_settle(cabinet->credits, seat->payment);
	sitting->scores_ticket = store_ticket(cabinet->store);
}

void
sitting_account(struct cabinet *cabinet, const struct match *match)
{
	const struct game_core *core = &match->state.core;

	for (int32_t index = 0; index < GAME_SEATS; index++) {
		struct sitting_seat *seat = &cabinet->sitting.seats[index];

		if (seat->player != SITTING_NOBODY && core_entered(core, index))
			seat->in_play = true;
		if (seat->in_play && (!core_playing(core, index) || core->phase == GAME_FINISHED))
			end_turn(cabinet, core, index);
	}
	cabinet->sitting.played_ticks += core->phase == GAME_PLAYING;
}

/* Time played goes to the store in whole seconds, now and then, to spare the card. */
static void
count_time(struct cabinet *cabinet, int32_t at_least_ticks)
{
	struct sitting *sitting = &cabinet->sitting;

	if (sitting->played_ticks < at_least_ticks)
		return;
	store_count(cabinet->store, sitting->game->name, AUDIT_SECONDS,
		    (sitting->played_ticks + GAME_HZ / 2) / GAME_HZ);
	sitting->played_ticks = 0;
}

void
sitting_count_time(struct cabinet *cabinet)
{
	count_time(cabinet, 1);
}

void
sitting_tick(struct cabinet *cabinet)
{
	struct match *match = &cabinet->sitting.match;
	struct game_input inputs[GAME_SEATS];
	struct sound_events sounds;

	sitting_inputs(cabinet, inputs);
	match_tick(match, inputs, &sounds);
	match_audio(match, &sounds, &cabinet->audio);
	sitting_account(cabinet, match);
	count_time(cabinet, match->state.core.phase == GAME_PLAYING ? SECONDS(60) : 1);
}

void
sitting_end_turns(struct cabinet *cabinet)
{
	for (int32_t seat = 0; seat < GAME_SEATS; seat++) {
		if (cabinet->sitting.seats[seat].in_play)
			end_turn(cabinet, &cabinet->sitting.match.state.core, seat);
	}
	sitting_count_time(cabinet);
}

void
sitting_close(struct cabinet *cabinet)
{
	sitting_end_turns(cabinet);
	for (int32_t seat = 0; seat < GAME_SEATS; seat++)
		credits_refund(cabinet->credits, seat);
	cabinet->sitting.active = false;
	screen_show(cabinet, SCREEN_SELECTOR);
}

void
sitting_draw(const struct cabinet *cabinet, const struct canvas *canvas)
{
	const struct sitting *sitting = &cabinet->sitting;
	const struct match *shown = sitting->shown ? sitting->shown : &sitting->match;
	const struct score *best = cabinet_best_score(cabinet, sitting->game->name);
	const bool free_play = credits_free_play(cabinet->credits);
	struct hud hud = {
		.safe = cabinet->safe,
		.best = best ? (uint32_t)best->points : 0,
		.own_seats = sitting->linked_seats,
		.can_pay = credits_can_pay(cabinet->credits, sitting->game->name, 1),
		.show_credits = !free_play,
		.credits = credits_shown(cabinet->credits),
		.keep_corner = free_play && cabinet->panel.by_touch,
	};

	for (int32_t seat = 0; sitting_may_invite(cabinet) && seat < GAME_SEATS; seat++)
		hud.open_seats |= (uint32_t)(cabinet->screen != SCREEN_GAMEOVER &&
					     sitting_seat_is_open(cabinet, seat))
				  << seat;
	match_draw(shown, canvas);
	hud_draw(&hud, shown, canvas);
}
