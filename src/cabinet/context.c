/* Small services for the screens. */
#include <stdio.h>

#include "base/random.h"
#include "base/text.h"
#include "cabinet/screen.h"
#include "play/course.h"
#include "play/match_audio.h"

#define DEMO_TICKS SECONDS(40)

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
context_game_setup(const struct context *context, const struct game *game, uint32_t seats)
{
	const int32_t index = registry_find(game->name);
	const uint32_t seed =
		context->fixed_course ? context->seed : course_seed_of_day(context->unix_seconds);
	struct game_setup setup = level_set_setup(&context->levels[index], game, seed, seats);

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

/* Each of the game's scenes in turn, on any course but the day's. */
static void
start_demo(struct context *context, const struct game *game)
{
	uint8_t *next = &context->next_demos[registry_find(game->name)];

	if (*next == GAME_MAX_DEMOS || game->demos[*next].players == 0)
		*next = 0;

	const struct game_demo *scene = &game->demos[(*next)++];
	struct game_setup setup =
		context_game_setup(context, game, (1u << int_max(scene->players, 1)) - 1);

	setup.seed = random_next(&context->random);
	setup.first_level = scene->level;
	setup.steady = context->settings->access.steady;
	match_start(&context->demo, game, &setup, BOT_EXPERT);
	ghosts_start_demo(context);
}

void
context_run_demo(struct context *context, const struct game *game, bool heard)
{
	struct match *demo = &context->demo;
	struct sound_events sounds;

	if (demo->game != game || demo->state.core.phase != GAME_PLAYING ||
	    demo->state.core.ticks >= DEMO_TICKS)
		start_demo(context, game);
	match_tick_bots(demo, &sounds);
	ghosts_tick_demo(context);
	if (heard)
		match_audio(demo, &sounds, &context->output.audio);
}

void
context_translate_notice(struct context *context, enum cabinet_notice notice, const char *text)
{
	if (text)
		text_copy(context->translated_notices[notice],
			  sizeof(context->translated_notices[notice]), text);
}

void
context_set_notice(struct context *context, enum cabinet_notice notice, const char *text)
{
	context->translated_notices[notice][0] = '\0';
	if (text)
		snprintf(context->notices[notice], sizeof(context->notices[notice]), "%s", text);
	else
		context->notices[notice][0] = '\0';
}
