/* Plays the parts of one sound: once for an effect, round and round for a tune. */
#pragma once

#include "audio/drums.h"
#include "audio/tone.h"

struct track {
	struct notes_reader reader;
	struct note coming;
	bool has_coming;
	int32_t wait_ms; /* until the coming note */
	struct tone tone;
	struct drums drums;
	float left, right, echo; /* gains */
};

struct player {
	struct audio_effect effect; /* its sound is nullptr once it has ended */
	bool loops;
	int32_t age_ms; /* of an effect */
	float level, fade_step;
	struct track tracks[SOUND_MAX_PARTS];
};

void player_start(struct player *player, const struct audio_effect *effect, bool loops);
void player_fade(struct player *player, int32_t length_ms);
/* Adds a block to the bus. */
void player_render(struct player *player, struct bus *bus);

/* Playing, and not fading out. */
static inline bool
player_live(const struct player *player)
{
	return player->effect.sound && player->fade_step == 0;
}
