#include "play/match_audio.h"

void
match_audio(const struct match *match, const struct sound_events *sounds, struct audio_frame *frame)
{
	const struct game *game = match->game;
	const struct game_core *core = &match->state.core;
	const bool playing = core->phase == GAME_PLAYING;

	frame->tune = playing && core->tune >= 1 && core->tune <= game->tune_count
			      ? &game->tunes[core->tune - 1]
			      : nullptr;
	frame->engine_hz = playing ? core->engine_hz : 0;
	for (int32_t i = 0; i < sounds->count; i++) {
		const struct sound_event *event = &sounds->events[i];

		if (event->sound < game->sound_count)
			audio_frame_add(frame, &game->sounds[event->sound], event->semitones,
					event->pan);
	}
}
