#include "audio/player.h"

#include <sys/param.h>

#define TUNE_SLIDE_MS 80 /* a melody must reach its note; an effect slides all the way */
#define PAN_WIDTH 0.7F   /* a cabinet with one speaker wired still hears everything */

static void
read_ahead(struct track *track, const char *notes, bool loops)
{
	track->has_coming = notes_next(&track->reader, &track->coming);
	if (!track->has_coming && loops) {
		notes_start(&track->reader, notes);
		track->has_coming = notes_next(&track->reader, &track->coming);
	}
}

static void
start_track(struct track *track, const struct sound_part *part, int32_t pan)
{
	const float side = PAN_WIDTH * block_percent(MAX(-100, MIN(100, part->voice.pan + pan)));
	const float volume = block_percent(part->voice.volume);

	track->left = volume * sqrtf(1 - side);
	track->right = volume * sqrtf(1 + side);
	track->echo = volume * block_percent(part->voice.echo);
	notes_start(&track->reader, part->notes);
	read_ahead(track, part->notes, false);
}

void
player_start(struct player *player, const struct audio_effect *effect, bool loops)
{
	*player = (struct player){ .effect = *effect, .loops = loops, .level = 1 };
	for (int32_t i = 0; i < SOUND_MAX_PARTS; i++) {
		start_track(&player->tracks[i], &effect->sound->parts[i], effect->pan);
		player->tracks[i].tone.noise.random = (uint32_t)i;
	}
}

void
player_fade(struct player *player, int32_t length_ms)
{
	player->fade_step = 1 / (float)length_ms;
}

static void
play_coming(const struct player *player, struct track *track, const struct sound_part *part)
{
	const struct note *note = &track->coming;

	track->wait_ms = note->steps * MAX(player->effect.sound->step_ms, 1);
	if (note->key_count > 0)
		tone_play(&track->tone, note,
			  player->loops ? MIN(track->wait_ms, TUNE_SLIDE_MS) : track->wait_ms);
	else
		tone_release(&track->tone, part->voice.release_ms);
	drums_strike(&track->drums, note->drums, block_percent(note->volume));
	read_ahead(track, part->notes, player->loops);
}

static void
advance(const struct player *player, struct track *track, const struct sound_part *part)
{
	const bool attack_comes =
		track->has_coming && track->coming.key_count > 0 && !track->coming.slides;

	if (track->wait_ms == 0 && track->has_coming)
		play_coming(player, track, part);
	else if (track->wait_ms == 0)
		tone_release(&track->tone, part->voice.release_ms);
	else if (track->wait_ms == TONE_CHOKE_MS && attack_comes)
		tone_choke(&track->tone);
	if (track->wait_ms > 0)
		track->wait_ms--;
}

static void
mix(const struct track *track, const float *restrict samples, float from, float to,
    struct bus *restrict bus)
{
	for (int32_t i = 0; i < BLOCK; i++) {
		const float sample = samples[i] * block_ramp(from, to, i);

		bus->left[i] += sample * track->left;
		bus->right[i] += sample * track->right;
		bus->echo[i] += sample * track->echo;
	}
}

/* Returns whether it has more to play. */
static bool
render_track(struct player *player, int32_t index, float level, struct bus *bus)
{
	struct track *track = &player->tracks[index];
	const struct sound_part *part = &player->effect.sound->parts[index];

	advance(player, track, part);
	if (!tone_sounding(&track->tone) && !track->drums.sounding)
		return track->has_coming;

	float samples[BLOCK] = {};

	if (tone_sounding(&track->tone))
		tone_render(&track->tone, &part->voice, player->effect.semitones, samples);
	if (track->drums.sounding)
		drums_render(&track->drums, player->effect.semitones, samples);
	mix(track, samples, player->level, level, bus);
	return true;
}

void
player_render(struct player *player, struct bus *bus)
{
	const float level = fmaxf(player->level - player->fade_step, 0);
	bool more = false;

	if (!player->effect.sound)
		return;
	for (int32_t i = 0; i < SOUND_MAX_PARTS; i++)
		more |= render_track(player, i, level, bus);
	player->level = level;
	if (!player->loops)
		player->age_ms++;
	if (!more || level == 0)
		player->effect.sound = nullptr;
}
