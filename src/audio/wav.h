/* Writes what a run of audio frames sounds like to a WAV file, a sixtieth of a second for each. */
#pragma once

#include "audio/frame.h"

struct wav;

/* Returns nullptr with errno set. */
struct wav *wav_create(const char *path);
void wav_add_tick(struct wav *wav, const struct audio_frame *frame);
/* Frees `wav`. Returns false, with errno set, if any of the file could not be written. */
bool wav_close(struct wav *wav);
