/* Tries each way that the stick can point, walking and dashing, and takes the best. */
#include "games/box/box.h"

#define LOOK_AHEAD_TICKS 24
#define DANGER_PIXELS 17
#define DASH_PERCENT (100 * BOX_DASH_SPEED / BOX_SPEED)
#define DASH_COST 130 /* of being without it for a while */
#define SMASH_WORTH 170

static const struct habit {
	int32_t thinking_ticks, overlook_percent, dash_percent;
} habits[] = {
	[BOT_NOVICE] = { 15, 12, 45 },
	[BOT_EXPERT] = { 2, 0, 100 },
};

static int32_t
danger_from(const struct box_hazard *hazard, const struct box_player *player, int32_t speed_x,
	    int32_t speed_y)
{
	int32_t danger = 0;

	for (int32_t ticks = 3; ticks <= LOOK_AHEAD_TICKS; ticks += 3) {
		const int32_t moving = ticks - hazard->warning;
		const int32_t within =
			DANGER_PIXELS - box_hazard_gap(hazard, moving,
						       box_confine(player->x + speed_x * ticks),
						       box_confine(player->y + speed_y * ticks));

		if (moving >= 0 && within > 0)
			danger += within * within * (LOOK_AHEAD_TICKS + 3 - ticks) / 12;
	}
	return danger;
}

static int32_t
distance_to(const struct box_gem *gem, int32_t x, int32_t y)
{
	return vector_length(fixed_round(gem->x - x), fixed_round(gem->y - y));
}

/* The nearest, unless somebody else will get there first. */
static const struct box_gem *
choose_gem(const struct box_state *state, int32_t seat, bool dashes)
{
	const struct box_gem *chosen = state->gems;
	int32_t least = INT32_MAX;

	for (const struct box_gem *gem = state->gems; gem < state->gems + BOX_GEMS; gem++) {
		const int32_t own =
			distance_to(gem, state->players[seat].x, state->players[seat].y);
		int32_t cost =
			own + (gem == &state->gems[BOX_CAGED_GEM]
				       ? 3 * state->players[seat].recharge + (dashes ? -30 : 1000)
				       : 0);

		for (int32_t rival = 0; rival < GAME_SEATS; rival++) {
			if (core_playing(&state->core, rival) &&
			    distance_to(gem, state->players[rival].x, state->players[rival].y) <
				    own + (rival < seat))
				cost += GAME_FIELD;
		}
		if (cost < least) {
			least = cost;
			chosen = gem;
		}
	}
	return chosen;
}

static uint32_t
hazards_noticed(const struct box_state *state, const struct box_player *player, struct box_bot *bot)
{
	uint32_t noticed = 0;

	for (int32_t i = 0; i < BOX_HAZARDS; i++) {
		const struct box_hazard *hazard = &state->hazards[i];

		if (hazard->kind != BOX_NO_HAZARD &&
		    box_hazard_gap(hazard, 0, player->x, player->y) <
			    (hazard->kind == BOX_DART ? 150 : 80) &&
		    !random_percent(&bot->core.random, habits[bot->core.skill].overlook_percent))
			noticed |= 1u << i;
	}
	return noticed;
}

static int32_t
walk_cost(const struct box_state *state, const struct box_player *player, uint32_t noticed,
	  int32_t x, int32_t y)
{
	int32_t cost = 0;

	for (int32_t i = 0; noticed >> i; i++)
		cost += noticed >> i & 1 ? danger_from(&state->hazards[i], player, x, y) : 0;
	return cost;
}

/* Less for what it would smash or free on the way, and more for what waits at its end. */
static int32_t
dash_cost(const struct box_state *state, const struct box_player *player, uint32_t noticed,
	  int32_t x, int32_t y)
{
	const struct box_gem *caged = &state->gems[BOX_CAGED_GEM];
	struct box_player end = *player;
	bool frees = false, smashes = false;

	for (int32_t ticks = 2; ticks < BOX_DASH_TICKS; ticks += 2) {
		end.x = box_confine(player->x + x * ticks * DASH_PERCENT / 100);
		end.y = box_confine(player->y + y * ticks * DASH_PERCENT / 100);
		frees |= box_near(end.x, end.y, caged->x, caged->y, 12);
		for (int32_t i = 0; noticed >> i; i++) {
			if ((noticed >> i & 1) && box_is_real(&state->hazards[i]) &&
			    box_hazard_gap(&state->hazards[i], ticks, end.x, end.y) < 11) {
				noticed &= ~(1u << i);
				smashes = true;
			}
		}
	}
	return DASH_COST - SMASH_WORTH * (smashes + 2 * frees) +
	       walk_cost(state, &end, noticed, 0, 0);
}

static uint16_t
think(const struct box_state *state, int32_t seat, struct box_bot *bot, bool dashes)
{
	const struct box_player *player = &state->players[seat];
	const struct box_gem *gem = choose_gem(state, seat, dashes);
	const uint32_t noticed = hazards_noticed(state, player, bot);
	const bool may_dash =
		dashes && player->recharge == 0 &&
		random_percent(&bot->core.random, habits[bot->core.skill].dash_percent);
	int32_t least = INT32_MAX;
	uint16_t buttons = 0;

	for (int32_t way = 0; way < (may_dash ? 18 : 9); way++) {
		const int32_t across = way % 3 - 1, down = way / 3 % 3 - 1;
		const int32_t speed = across && down ? BOX_SPEED * 7 / 10 : BOX_SPEED,
			      x = across * speed, y = down * speed;
		const bool dash = way >= 9 && (x || y);
		const int32_t cost = 3 * distance_to(gem, player->x + x * 6, player->y + y * 6) +
				     (dash ? dash_cost : walk_cost)(state, player, noticed, x, y);

		if (cost < least) {
			least = cost;
			buttons = input_towards(x, y, 0) | (dash ? BUTTON_A : 0);
		}
	}
	return buttons;
}

static struct game_input
play(const struct box_state *state, int32_t seat, struct box_bot *bot, bool dashes)
{
	bot->buttons &= ~(uint32_t)BUTTON_A;
	if (++bot->thinking >= (uint32_t)habits[bot->core.skill].thinking_ticks &&
	    state->players[seat].dash == 0) {
		bot->thinking = 0;
		bot->buttons = think(state, seat, bot, dashes);
	}
	return (struct game_input){ .buttons = (uint16_t)bot->buttons };
}

struct game_input
box_bot([[maybe_unused]] const struct game_setup *setup, const void *memory, int32_t seat,
	void *bot_memory)
{
	return play(memory, seat, bot_memory, true);
}

struct game_input
box_trick_no_dash([[maybe_unused]] const struct game_setup *setup, const void *memory, int32_t seat,
		  void *bot_memory)
{
	return play(memory, seat, bot_memory, false);
}

/* Sits in a corner and dashes into it whenever something comes near. */
struct game_input
box_trick_corner([[maybe_unused]] const struct game_setup *setup, const void *memory, int32_t seat,
		 [[maybe_unused]] void *bot_memory)
{
	const struct box_state *state = memory;
	const struct box_player *player = &state->players[seat];
	uint16_t buttons = BUTTON_UP | BUTTON_LEFT;

	for (int32_t i = 0; i < BOX_HAZARDS; i++) {
		if (box_is_real(&state->hazards[i]) &&
		    box_hazard_gap(&state->hazards[i], 0, player->x, player->y) < 14)
			buttons |= BUTTON_A;
	}
	return (struct game_input){ .buttons = buttons };
}
