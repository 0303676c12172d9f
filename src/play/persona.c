#include "play/persona.h"

#include "base/random.h"
#include "games/kit/core.h"

static const struct habit {
	const char *name;
	enum bot_skill skill;
	int32_t delay_ticks;
} habits[PERSONA_KINDS] = {
	[PERSONA_NOVICE] = { "novice", BOT_NOVICE, 0 },
	[PERSONA_EXPERT] = { "expert", BOT_EXPERT, 0 },
	[PERSONA_IDLE] = { "idle", BOT_NOVICE, 0 },
	[PERSONA_MASHER] = { "masher", BOT_NOVICE, 0 },
	[PERSONA_LATE] = { "late", BOT_EXPERT, PERSONA_MAX_DELAY },
	[PERSONA_LAG_50] = { "lag50", BOT_NOVICE, 3 },
	[PERSONA_LAG_100] = { "lag100", BOT_NOVICE, 6 },
};

const char *
persona_name(const struct game *game, enum persona_kind kind)
{
	return kind >= PERSONA_TRICK ? game->tricks[kind - PERSONA_TRICK].name : habits[kind].name;
}

void
persona_sit(struct persona *persona, struct match *match, int32_t seat, enum persona_kind kind)
{
	*persona = (struct persona){ .kind = kind,
				     .random = random_seeded(~match->bots[seat].core.random) };
	match->bots[seat].core.skill = habits[kind].skill;
}

/* Throws the stick about three times a second, and slaps each button a little more often. */
static struct game_input
mash(struct persona *persona)
{
	uint16_t *buttons = &persona->held.buttons;

	if (random_below(&persona->random, 20) == 0) {
		const int32_t way = random_below(&persona->random, 9);

		*buttons = (uint16_t)((*buttons & ~BUTTON_DIRECTIONS) |
				      input_towards(way % 3 - 1, way / 3 - 1, 0));
	}
	if (random_below(&persona->random, 7) == 0)
		*buttons ^= BUTTON_A;
	if (random_below(&persona->random, 9) == 0)
		*buttons ^= BUTTON_B;
	return persona->held;
}

static struct game_input
decide(struct persona *persona, struct match *match, int32_t seat)
{
	const struct game *game = match->game;

	if (persona->kind == PERSONA_IDLE || !core_playing(&match->state.core, seat))
		return (struct game_input){};
	if (persona->kind == PERSONA_MASHER)
		return mash(persona);

	game_bot_fn *const bot = persona->kind >= PERSONA_TRICK
					 ? game->tricks[persona->kind - PERSONA_TRICK].bot
					 : game->bot;

	return bot(&match->setup, &match->state, seat, &match->bots[seat]);
}

struct game_input
persona_input(struct persona *persona, struct match *match, int32_t seat)
{
	const int32_t delay = habits[persona->kind].delay_ticks;
	const struct game_input decided = decide(persona, match, seat);

	if (delay == 0)
		return decided;

	const struct game_input arrived = persona->on_the_way[persona->next];

	persona->on_the_way[persona->next] = decided;
	persona->next = (persona->next + 1) % delay;
	return arrived;
}

void
persona_play(struct match *match, enum persona_kind kind, int32_t ticks)
{
	struct persona personas[GAME_SEATS];

	for (int32_t seat = 0; seat < GAME_SEATS; seat++)
		persona_sit(&personas[seat], match, seat, kind);
	while (ticks-- > 0 && match->state.core.phase == GAME_PLAYING) {
		struct game_input inputs[GAME_SEATS];

		for (int32_t seat = 0; seat < GAME_SEATS; seat++)
			inputs[seat] = persona_input(&personas[seat], match, seat);
		match_tick(match, inputs, nullptr);
	}
}
