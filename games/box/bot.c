/* Tries each way that the stick can point, and takes the safest that also nears a gem. */
#include "games/box/box.h"

#define LOOK_AHEAD_TICKS 24
#define DANGER_PIXELS 17
#define PANIC 600 /* the danger at which a dash is better than a step */

static const struct habit {
	int32_t thinking_ticks, overlook_percent, dash_percent;
} habits[] = {
	[BOT_NOVICE] = { 15, 12, 50 },
	[BOT_EXPERT] = { 2, 0, 100 },
};

static int32_t
danger_from(const struct box_hazard *hazard, const struct box_player *player, int32_t speed_x,
	    int32_t speed_y)
{
	int32_t danger = 0;

	for (int32_t ticks = 3; ticks <= LOOK_AHEAD_TICKS; ticks += 3) {
		const int32_t moving = ticks - hazard->warning;
		const int32_t x = box_confine(player->x + speed_x * ticks) -
				  box_confine(hazard->x + hazard->speed_x * moving);
		const int32_t y = box_confine(player->y + speed_y * ticks) -
				  box_confine(hazard->y + hazard->speed_y * moving);
		const int32_t within = DANGER_PIXELS - fixed_round(int_max(int_abs(x), int_abs(y)));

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
choose_gem(const struct box_state *state, int32_t seat)
{
	const struct box_gem *chosen = state->gems;
	int32_t least = INT32_MAX;

	for (const struct box_gem *gem = state->gems; gem < state->gems + BOX_GEMS; gem++) {
		const int32_t own =
			distance_to(gem, state->players[seat].x, state->players[seat].y);
		int32_t cost = own;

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
		    box_near(player->x, player->y, hazard->x, hazard->y,
			     hazard->kind == BOX_DART ? 150 : 80) &&
		    !random_percent(&bot->core.random, habits[bot->core.skill].overlook_percent))
			noticed |= 1u << i;
	}
	return noticed;
}

static uint16_t
think(const struct box_state *state, int32_t seat, struct box_bot *bot)
{
	const struct box_player *player = &state->players[seat];
	const struct box_gem *gem = choose_gem(state, seat);
	const uint32_t noticed = hazards_noticed(state, player, bot);
	int32_t least = INT32_MAX;
	uint16_t buttons = 0;

	for (int32_t way = 0; way < 9; way++) {
		const int32_t x = way % 3 - 1, y = way / 3 - 1;
		const int32_t speed = x && y ? BOX_SPEED * 7 / 10 : BOX_SPEED;
		int32_t cost =
			3 * distance_to(gem, player->x + x * speed * 6, player->y + y * speed * 6);

		for (int32_t i = 0; noticed >> i; i++)
			cost += noticed >> i & 1 ? danger_from(&state->hazards[i], player,
							       x * speed, y * speed)
						 : 0;
		if (cost < least) {
			least = cost;
			buttons = input_towards(x, y, 0);
		}
	}
	if (least > PANIC &&
	    random_percent(&bot->core.random, habits[bot->core.skill].dash_percent))
		buttons |= BUTTON_A;
	return buttons;
}

struct game_input
box_bot([[maybe_unused]] const struct game_setup *setup, const void *memory, int32_t seat,
	void *bot_memory)
{
	const struct box_state *state = memory;
	struct box_bot *bot = bot_memory;

	bot->buttons &= ~(uint32_t)BUTTON_A;
	if (++bot->thinking >= (uint32_t)habits[bot->core.skill].thinking_ticks) {
		bot->thinking = 0;
		bot->buttons = think(state, seat, bot);
	}
	return (struct game_input){ .buttons = (uint16_t)bot->buttons };
}
