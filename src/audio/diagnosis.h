/* What `flipcade doctor` says about sound. It plays nothing, and works while the cabinet runs. */
#pragma once

#define AUDIO_DIAGNOSIS_LINES 10

struct audio_diagnosis {
	int line_count;
	char lines[AUDIO_DIAGNOSIS_LINES][200]; /* each output, best first; one says "chosen" */
	char problem[256];                      /* empty if there is none */
	const char *cure;
};

/* `device` and `connector` are as for playback; `connector` may be nullptr. */
void audio_diagnose(const char *device, const char *connector, struct audio_diagnosis *diagnosis);
