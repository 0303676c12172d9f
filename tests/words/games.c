/* Each built-in game: its card, its first seconds, the start of each level, and a game to the end.
 */
#include <string.h>

#include "games/kit/core.h"
#include "tests/words/gallery.h"

constexpr int32_t LOOK_TICKS = 30;
constexpr int32_t MOST_LEVELS = 80;

static void
watch_bots(int32_t ticks)
{
	struct match *match = &context->sitting.match;

	for (int32_t after_end = 0; ticks > 0 && after_end < SECONDS(6); ticks--) {
		match_tick_bots(match, nullptr);
		after_end += match->state.core.phase != GAME_PLAYING;
		context->ticks++;
		if (ticks % LOOK_TICKS == 0)
			look();
	}
}

static void
restart(int32_t level, int32_t players, enum bot_skill skill)
{
	const struct game *game = context->sitting.game;
	struct game_setup setup = context_game_setup(context, game, (1u << players) - 1);

	setup.first_level = level;
	setup.seed += (uint32_t)level;
	setup.options[OPTION_LIVES] = skill == BOT_EXPERT ? game->options[OPTION_LIVES].high
							  : setup.options[OPTION_LIVES];
	match_start(&context->sitting.match, game, &setup, skill);
}

static void
show_start(const struct game *game, const char *config, bool by_touch)
{
	open_cabinet("[cabinet]\ngames = %s, %s\n%s", game->name,
		     game == registry_game(0) ? "box" : "bricks", config);
	watch(SECONDS(8));
	if (by_touch)
		touch(75, 40);
	else
		tap(CONTROL_P1_A);
	watch_until(SCREEN_PLAY);
	watch(SECONDS(20));
}

static void
show_prompts(const struct game *game)
{
	for (int32_t prompt = 0; prompt < GAME_MAX_PROMPTS && game->prompts[prompt].buttons;
	     prompt++) {
		core_remind(&context->sitting.match.state.core, 0, prompt);
		context->sitting.match.state.core.effects = (struct effects){};
		look();
	}
}

static void
show_game(const struct game *game)
{
	show_start(game, "[access]\none_switch = yes\nscan_time = 10\nno_losing = yes\n", false);
	for (int32_t by_touch = 1; by_touch >= 0; by_touch--) {
		show_start(game, "", by_touch);
		restart(1, 1, BOT_EXPERT);
		show_prompts(game);
	}
	for (int32_t level = 1; level <= MOST_LEVELS; level++) {
		restart(level, 1, BOT_EXPERT);
		watch_bots(SECONDS(3));
	}
	restart(0, 1, BOT_EXPERT);
	watch_bots(SECONDS(900));
	for (int32_t players = 1; players <= game->max_players; players *= 2) {
		restart(0, players, BOT_NOVICE);
		watch_bots(SECONDS(180));
	}
}

void
show_games(void)
{
	for (int32_t i = 0; i < registry_count(); i++)
		show_game(registry_game(i));
}
