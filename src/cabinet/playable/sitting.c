#include "cabinet/playable/sitting.h"

#include "base/text.h"
#include "cabinet/playable/local_match.h"
#include "cabinet/screen.h"

/* Time played goes to the store only now and then, to spare the card. */
#define AUDIT_TICKS SECONDS(60)
#define PRESENT_SECONDS 20
#define TROUBLE_TICKS SECONDS(8)
#define LONGEST_COUNT (INT32_MAX / 2)

int64_t
playable_cabinet_period(const struct context *)
{
	return CABINET_PERIOD_NS;
}

bool
playable_no_open_seat(const struct context *, int32_t)
{
	return false;
}

int32_t
sitting_player_count(const struct sitting *sitting)
{
	int32_t count = 0;

	for (int32_t seat = 0; seat < GAME_SEATS; seat++)
		count += sitting->seats[seat].player != SITTING_NOBODY;
	return count;
}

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
	/* Those who take turns sit in the order in which they paid. */
	if (!(sitting->game && sitting->game->takes_turns) && player < sitting->terms.seats &&
	    sitting->seats[player].player == SITTING_NOBODY)
		return player;
	return free < sitting->terms.seats ? free : SITTING_NOBODY;
}

static struct sitting_terms
terms_of(const struct context *context, const struct catalogue_entry *entry)
{
	const struct program_settings *program = entry->program;

	if (entry->game)
		return (struct sitting_terms){ .seats = turns_most_players(entry->game),
					       .idle_seconds =
						       context->settings->cabinet.idle_exit };
	return (struct sitting_terms){
		.seats = GAME_SEATS,
		/* On a desktop the program's own window takes the keys, so it always seems idle. */
		.idle_seconds = context->desktop ? 0 : program->idle_exit,
		.seconds_per_credit = program->time_per_credit,
		/* With a second for the news of a failure to arrive. */
		.start_ticks = SECONDS(LAUNCH_START_SECONDS + 1),
		.one_payment = true,
		.sells_coin_keys = program->coins == PROGRAM_COINS_FORWARD,
		.rations_coin_keys = program->coins != PROGRAM_COINS_FORWARD && !program->core[0] &&
				     program->input == PROGRAM_INPUT_KEYBOARD,
	};
}

bool
sitting_rations_coin_keys(const struct context *context)
{
	return context->sitting.terms.rations_coin_keys &&
	       credits_price(context->credits, context->sitting.name) > 0;
}

void
sitting_count_as_payer(struct context *context, int32_t player)
{
	if (credits_price(context->credits, context->sitting.name) > 0)
		context->sitting.payers |= 1u << player;
}

bool
sitting_pay_to_start(struct context *context)
{
	struct sitting *sitting = &context->sitting;

	sitting->ticks_bought = SECONDS(sitting->terms.seconds_per_credit);
	if (sitting->library_id &&
	    (sitting->terms.sells_coin_keys || credits_can_pay(context->credits, sitting->name, 1)))
		store_begin_title(context->store, sitting->name, sitting->library_id,
				  sitting->title);
	if (sitting->terms.sells_coin_keys) {
		store_count(context->store, sitting->name, AUDIT_PLAYS, 1);
		return true;
	}
	if (!credits_pay(context->credits, sitting->seats[sitting->touch_seat].payment,
			 sitting->name, PAY_START))
		return false;
	sitting_count_as_payer(context, sitting->coin_keys.opener);
	return true;
}

bool
sitting_open(struct context *context, const struct catalogue_entry *entry, int32_t player)
{
	struct sitting *sitting = &context->sitting;
	const struct sitting_terms terms = terms_of(context, entry);

	*sitting = (struct sitting){ .game = entry->game, .ramp = entry->ramp, .terms = terms };
	sitting->library_id = entry->item ? entry->item->id : 0;
	text_copy(sitting->name, sizeof(sitting->name), entry->name);
	text_copy(sitting->title, sizeof(sitting->title), entry->title);
	for (int32_t seat = 0; seat < GAME_SEATS; seat++)
		sitting->seats[seat] =
			(struct sitting_seat){ .player = SITTING_NOBODY,
					       .payment = terms.one_payment ? 0 : seat };

	const int32_t seat = seat_for(sitting, player);

	sitting->coin_keys =
		(struct coin_keys){ .opener = player, .owed = sitting_rations_coin_keys(context) };
	sitting->touch_seat = seat;
	if (!(entry->program && entry->program->core[0]) && !sitting_pay_to_start(context))
		return false;
	sitting->active = true;
	sitting->seats[seat].player = player;
	return true;
}

bool
sitting_seat_is_open(const struct context *context, int32_t seat)
{
	const struct sitting *sitting = &context->sitting;

	if (context->hours.tariff.closed || seat >= sitting->terms.seats ||
	    sitting->seats[seat].flags)
		return false;
	return sitting->playable ? sitting->playable->seat_is_open(context, seat)
				 : sitting->seats[seat].player == SITTING_NOBODY;
}

bool
sitting_may_invite(const struct context *context)
{
	return context_takes_coins(context) ||
	       credits_can_pay(context->credits, context->sitting.name, 1);
}

bool
sitting_may_buy_in(const struct context *context, int32_t player)
{
	const int32_t seat = seat_for(&context->sitting, player);

	return seat != SITTING_NOBODY && sitting_seat_is_open(context, seat);
}

bool
sitting_buy_in(struct context *context, int32_t player)
{
	struct sitting *sitting = &context->sitting;
	const int32_t seat = seat_for(sitting, player);

	if (!sitting_may_buy_in(context, player))
		return false;

	const bool joins = sitting->seats[seat].player == SITTING_NOBODY;

	if (!credits_pay(context->credits, seat, sitting->name, joins ? PAY_JOIN : PAY_CONTINUE)) {
		context_sound(context, CABINET_SOUND_DENIED);
		return false;
	}
	sitting_count_as_payer(context, player);
	sitting->seats[seat].player = player;
	if (sitting->playable)
		sitting->seats[seat].flags = joins ? INPUT_JOIN : INPUT_CONTINUE;
	/* The press that bought the seat is not the start of a held start. */
	context->panel.seats[player].start_ticks = 0;
	context_sound(context, CABINET_SOUND_START);
	return true;
}

void
sitting_take_starts(struct context *context)
{
	for (int32_t player = 0; player < CONTROL_SEATS; player++) {
		if (panel_pressed(&context->panel, player, CONTROL_START))
			sitting_buy_in(context, player);
	}
}

bool
sitting_may_buy_time(const struct context *context)
{
	const struct sitting *sitting = &context->sitting;
	const bool has_bought_more =
		sitting->ticks_bought > SECONDS(sitting->terms.seconds_per_credit);

	return credits_price(context->credits, sitting->name) > 0 || sitting->payers ||
	       has_bought_more;
}

bool
sitting_buy_more(struct context *context)
{
	struct sitting *sitting = &context->sitting;
	const int32_t price = credits_price(context->credits, sitting->name);

	if (!credits_pay(context->credits, 0, sitting->name, PAY_CONTINUE))
		return false;
	sitting->fresh_credits = int_max(sitting->fresh_credits - int_max(price, 1), 0);
	if (sitting_may_buy_time(context))
		sitting->ticks_bought =
			int_min(sitting->ticks_bought + SECONDS(sitting->terms.seconds_per_credit),
				LONGEST_COUNT);
	return true;
}

static int32_t
credits_held(const struct context *context)
{
	return credits_shown(context->credits) + credits_in_reserve(context->credits);
}

void
sitting_start(struct context *context, const struct playable *playable)
{
	struct sitting *sitting = &context->sitting;

	for (int32_t seat = 0; seat < GAME_SEATS; seat++)
		sitting->seats[seat].in_play = sitting->seats[seat].player != SITTING_NOBODY;
	sitting->credits_seen = credits_held(context);
	sitting->playable = playable;
	playable->start(context);
}

void
sitting_end_turn(struct context *context, int32_t seat)
{
	struct sitting *sitting = &context->sitting;

	if (sitting->game)
		local_match_keep_score(context, seat);
	sitting->seats[seat].in_play = false;
	credits_settle(context->credits, sitting->seats[seat].payment);
	sitting->scores_ticket = store_ticket(context->store);
}

void
sitting_audit_time(struct context *context)
{
	struct sitting *sitting = &context->sitting;

	if (sitting->ticks_to_audit > 0)
		store_count(context->store, sitting->name, AUDIT_SECONDS,
			    (sitting->ticks_to_audit + GAME_HZ / 2) / GAME_HZ);
	sitting->ticks_to_audit = 0;
}

static void
refund_open_payments(struct context *context)
{
	struct sitting_trouble *trouble = &context->sitting.trouble;

	for (int32_t payment = 0; payment < GAME_SEATS; payment++)
		trouble->refunded |= credits_refund(context->credits, payment);
	trouble->ticks_left = trouble->cause[0] ? TROUBLE_TICKS : 0;
}

/* Every change of state comes through here, so that each kind of game ends by the same rules. */
static enum play_state
take_state(struct context *context, enum play_state state)
{
	struct sitting *sitting = &context->sitting;

	if (state > PLAY_OVER && state != sitting->state)
		refund_open_payments(context);
	for (int32_t seat = 0; seat < GAME_SEATS; seat++) {
		if (!sitting->seats[seat].in_play)
			continue;
		if (state >= PLAY_OVER)
			sitting_end_turn(context, seat);
		else if (state == PLAY_RUNNING && sitting->ticks_run >= sitting->terms.start_ticks)
			credits_turn_started(context->credits, sitting->seats[seat].payment);
	}
	if (state >= PLAY_OVER || sitting->ticks_to_audit >= AUDIT_TICKS)
		sitting_audit_time(context);
	return sitting->state = state;
}

static bool
time_is_up(const struct sitting *sitting)
{
	return sitting->terms.seconds_per_credit > 0 && sitting->ticks_run >= sitting->ticks_bought;
}

/* Credits left from before are spent on time only while somebody is there. */
static void
count_time(struct context *context)
{
	struct sitting *sitting = &context->sitting;

	sitting->ticks_run = int_min(sitting->ticks_run + 1, LONGEST_COUNT);
	sitting->ticks_to_audit++;
	if (time_is_up(sitting) && !sitting->terms.sells_coin_keys &&
	    sitting_may_buy_time(context) &&
	    (sitting->fresh_credits > 0 || !context_idle_for(context, PRESENT_SECONDS)) &&
	    sitting_buy_more(context))
		sitting->coin_keys.owed += sitting->terms.rations_coin_keys;
}

enum play_state
sitting_tick(struct context *context)
{
	struct sitting *sitting = &context->sitting;

	if (context->coin_arrived)
		sitting->fresh_credits += int_max(credits_held(context) - sitting->credits_seen, 0);

	const enum play_state state = sitting->playable->tick(context);

	if (state == PLAY_RUNNING && !sitting->ending)
		sitting->uncounted_ns += sitting->playable->period_ns(context);
	for (; sitting->uncounted_ns >= CABINET_PERIOD_NS;
	     sitting->uncounted_ns -= CABINET_PERIOD_NS)
		count_time(context);
	sitting->credits_seen = credits_held(context);
	return take_state(context, state);
}

enum play_state
sitting_play(struct context *context)
{
	struct sitting *sitting = &context->sitting;
	const struct playable *playable = sitting->playable;
	const bool wants_out = way_out_is_asked_for(context);

	if (wants_out && playable->pauses && credits_free_play(context->credits)) {
		screen_show(context, SCREEN_PAUSE);
		return sitting->state;
	}
	if (wants_out && playable->show_menu && playable->show_menu(context))
		return sitting->state;
	sitting_take_starts(context);
	if (sitting_tick(context) == PLAY_RUNNING && time_is_up(sitting) && playable->offer_time &&
	    playable->offer_time(context))
		return sitting->state;
	sitting->unattended = context_idle_for(context, sitting->terms.idle_seconds);
	if (sitting->unattended || time_is_up(sitting) || (wants_out && playable->keeps_start))
		sitting_end(context);
	return sitting->state;
}

void
sitting_draw(const struct context *context, const struct canvas *canvas)
{
	context->sitting.playable->draw(context, canvas);
}

void
sitting_end(struct context *context)
{
	struct sitting *sitting = &context->sitting;

	if (!sitting->playable || sitting->ending)
		return;
	sitting->ending = true;
	take_state(context, sitting->playable->end(context));
}

void
sitting_close(struct context *context)
{
	sitting_end(context);
	for (int32_t seat = 0; seat < GAME_SEATS; seat++)
		credits_refund(context->credits, seat);
	context->sitting.active = false;
	screen_show(context, SCREEN_SELECTOR);
}
