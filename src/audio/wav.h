/* Writes what a run of audio frames sounds like to a WAV file. */
#pragma once

#include "audio/frame.h"

struct wav;

/* Returns nullptr with errno set. */
struct wav *wav_create(const char *path);
/* `period_ns` is how long the tick lasts. */
void wav_add_tick(struct wav *wav, const struct audio_frame *frame, int64_t period_ns);
/* Frees `wav`. Returns false, with errno set, if any of the file could not be written. */
bool wav_close(struct wav *wav);
