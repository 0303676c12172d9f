/* What a match wants heard, in the mixer's terms. */
#pragma once

#include "audio/frame.h"
#include "play/match.h"

/* Sets the frame's tune and engine from the state, and adds the tick's sounds. */
void match_audio(const struct match *match, const struct sound_events *sounds,
		 struct audio_frame *frame);
