#include "audio/mixer.h"

#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

#include "audio/engine.h"
#include "audio/master.h"
#include "audio/pcm.h"
#include "audio/player.h"

#define MAX_LIVE_EFFECTS 10
#define EFFECT_PLAYERS (2 * MAX_LIVE_EFFECTS) /* the rest are fading out */
#define TUNE_PLAYERS 2
#define RESTART_GAP_MS 20
#define EFFECT_FADE_MS 4
#define TUNE_FADE_MS 120
#define MUSIC_LEVEL 0.42F
#define DEEPEST_DUCK 0.4F
#define DUCK_PER_MS 0.05F
#define UNDUCK_PER_MS 0.0015F

struct mixer {
	struct pcm_player *pcm;
	const struct sound *tune;
	int32_t engine_hz, volume, music_cut;
	struct player tunes[TUNE_PLAYERS], effects[EFFECT_PLAYERS];
	float duck; /* how far the music has made way for the effects, from 0 to 1 */
	struct engine engine;
	struct master master;
	int16_t block[BLOCK * AUDIO_CHANNELS];
	int32_t frames_left; /* at the end of the block */
};

struct mixer *
mixer_create(struct pcm_player *pcm)
{
	struct mixer *mixer = calloc(1, sizeof(*mixer));

	oscillator_prepare();
	if (mixer)
		mixer->pcm = pcm;
	return mixer;
}

void
mixer_destroy(struct mixer *mixer)
{
	free(mixer);
}

void
mixer_hush(struct mixer *mixer)
{
	*mixer = (struct mixer){ .pcm = mixer->pcm };
	if (mixer->pcm)
		pcm_hush(mixer->pcm);
}

/* An idle player, or else the one that has faded furthest. */
static struct player *
spare_player(struct player *players, int32_t count)
{
	struct player *spare = nullptr;

	for (struct player *player = players; player < players + count; player++) {
		if (!player->effect.sound)
			return player;
		if (!player_live(player) && (!spare || player->level < spare->level))
			spare = player;
	}
	return spare;
}

static void
change_tune(struct mixer *mixer, const struct sound *tune)
{
	mixer->tune = tune;
	for (int32_t i = 0; i < TUNE_PLAYERS; i++)
		player_fade(&mixer->tunes[i], TUNE_FADE_MS);
	if (tune)
		player_start(spare_player(mixer->tunes, TUNE_PLAYERS),
			     &(struct audio_effect){ .sound = tune }, true);
}

/* The same sound if it is playing, or else the oldest if there are too many. */
static struct player *
displaced_by(struct mixer *mixer, const struct sound *sound)
{
	struct player *oldest = nullptr;
	int32_t live = 0;

	for (int32_t i = 0; i < EFFECT_PLAYERS; i++) {
		struct player *player = &mixer->effects[i];

		if (!player_live(player))
			continue;
		if (player->effect.sound == sound)
			return player;
		if (!oldest || player->age_ms > oldest->age_ms)
			oldest = player;
		live++;
	}
	return live == MAX_LIVE_EFFECTS ? oldest : nullptr;
}

static void
strike(struct mixer *mixer, const struct audio_effect *effect)
{
	struct player *displaced = displaced_by(mixer, effect->sound);

	if (displaced && displaced->age_ms < RESTART_GAP_MS)
		return;
	if (displaced)
		player_fade(displaced, EFFECT_FADE_MS);
	player_start(spare_player(mixer->effects, EFFECT_PLAYERS), effect, false);
}

void
mixer_apply(struct mixer *mixer, const struct audio_frame *frame)
{
	if (frame->tune != mixer->tune)
		change_tune(mixer, frame->tune);
	mixer->engine_hz = frame->engine_hz;
	mixer->volume = frame->volume;
	mixer->music_cut = MIN(frame->music_cut, 100);
	for (int32_t i = 0; i < MIN(frame->effect_count, AUDIO_MAX_EFFECTS); i++)
		if (frame->effects[i].sound)
			strike(mixer, &frame->effects[i]);
}

static void
add_music_under(struct mixer *mixer, struct bus *bus)
{
	const float wanted = fminf(master_peak(bus), DEEPEST_DUCK);
	const float duck =
		fminf(fmaxf(wanted, mixer->duck - UNDUCK_PER_MS), mixer->duck + DUCK_PER_MS);
	const float setting = block_percent(100 - mixer->music_cut);
	const float loudness = MUSIC_LEVEL * setting * setting;
	struct bus music = {};

	for (int32_t i = 0; i < TUNE_PLAYERS; i++)
		player_render(&mixer->tunes[i], &music);
	for (int32_t i = 0; i < BLOCK; i++) {
		const float level = loudness * (1 - block_ramp(mixer->duck, duck, i));

		bus->left[i] += level * music.left[i];
		bus->right[i] += level * music.right[i];
		bus->echo[i] += level * music.echo[i];
	}
	mixer->duck = duck;
}

static void
render_block(struct mixer *mixer)
{
	struct bus bus = {};

	for (int32_t i = 0; i < EFFECT_PLAYERS; i++)
		if (mixer->effects[i].effect.sound)
			player_render(&mixer->effects[i], &bus);
	add_music_under(mixer, &bus);
	engine_render(&mixer->engine, mixer->engine_hz, &bus);
	if (mixer->pcm)
		pcm_render(mixer->pcm, &bus);
	master_render(&mixer->master, &bus, mixer->volume, mixer->block);
	mixer->frames_left = BLOCK;
}

void
mixer_render(struct mixer *mixer, int16_t *samples, int32_t frames)
{
	while (frames > 0) {
		if (mixer->frames_left == 0)
			render_block(mixer);

		const int32_t count = MIN(frames, mixer->frames_left);

		memcpy(samples, mixer->block + (BLOCK - mixer->frames_left) * AUDIO_CHANNELS,
		       (size_t)count * AUDIO_CHANNELS * sizeof(*samples));
		mixer->frames_left -= count;
		samples += count * AUDIO_CHANNELS;
		frames -= count;
	}
}
