/* Small services for the screens. */
#include <stdio.h>

#include "base/random.h"
#include "cabinet/screen.h"
#include "play/match_audio.h"

#define DEMO_TICKS SECONDS(90)

void
context_sound(struct context *context, enum cabinet_sound sound)
{
	audio_frame_add(&context->output.audio, &cabinet_sounds[sound], 0, 0);
}

bool
context_idle_for(const struct context *context, int32_t seconds)
{
	return seconds > 0 && context->idle_ticks / GAME_HZ >= seconds;
}

struct game_setup
context_game_setup(struct context *context, const struct game *game, uint32_t seats)
{
	const int32_t index = registry_find(game->name);
	struct game_setup setup = level_set_setup(&context->levels[index], game,
						  random_next(&context->random), seats);

	for (int32_t option = 0; option < GAME_MAX_OPTIONS; option++)
		setup.options[option] = context->settings->games[index].options[option];
	return setup;
}

const struct score *
context_best_score(const struct context *context, const char *game)
{
	const struct score *scores;

	return store_scores(context->store, game, STORE_ALL_TIME, &scores) > 0 ? scores : nullptr;
}

void
context_run_demo(struct context *context, const struct game *game, bool heard)
{
	struct match *demo = &context->demo;
	struct sound_events sounds;

	if (demo->game != game || demo->state.core.phase != GAME_PLAYING ||
	    demo->state.core.ticks >= DEMO_TICKS) {
		const struct game_setup setup = context_game_setup(context, game, 1);

		match_start(demo, game, &setup, BOT_EXPERT);
	}
	match_tick_bots(demo, &sounds);
	if (heard)
		match_audio(demo, &sounds, &context->output.audio);
}

void
context_set_notice(struct context *context, enum cabinet_notice notice, const char *text)
{
	if (text)
		snprintf(context->notices[notice], sizeof(context->notices[notice]), "%s", text);
	else
		context->notices[notice][0] = '\0';
}
