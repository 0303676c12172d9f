/* The cabinet's own effects and tunes. */
#pragma once

#include "audio/sound.h"

enum cabinet_sound {
	CABINET_SOUND_MOVE,
	CABINET_SOUND_CHOOSE,
	CABINET_SOUND_BACK,
	CABINET_SOUND_DENIED,
	CABINET_SOUND_COIN,
	CABINET_SOUND_CREDIT,
	CABINET_SOUND_START,
	CABINET_SOUND_COUNTDOWN,
	CABINET_SOUND_LETTER,
	CABINET_SOUND_PAUSE,
	CABINET_SOUND_GAME_OVER,
	CABINET_SOUND_HIGH_SCORE,
	CABINET_SOUND_COUNT,
};

extern const struct sound cabinet_sounds[CABINET_SOUND_COUNT];
extern const struct sound cabinet_selector_tune, cabinet_scores_tune;
