/* Which outputs to try, and in what order, for the `[audio] device` setting. */
#pragma once

#include "audio/alsa.h"
#include "audio/output.h"

/* Best first. */
enum choice_kind {
	CHOICE_NAMED,
	CHOICE_FITTED, /* USB or I2S: nobody fits one without meaning to use it */
	CHOICE_PICTURE_HDMI,
	CHOICE_BUILT_IN,
	CHOICE_OTHER_HDMI,
	CHOICE_UNLIKELY, /* a pad's headset socket, or a virtual card */
};

struct choice {
	enum choice_kind kind;
	char name[AUDIO_NAME_SIZE]; /* a card's id, or an ALSA device name */
	bool is_card;
	struct alsa_card card;
};

struct choices {
	int32_t count;
	struct choice list[ALSA_MAX_CARDS];
};

/* `connector` names the one that shows the picture, or is empty. */
void choices_list(struct choices *choices, const char *device, const char *connector);
int choice_open(const struct choice *choice, struct alsa_pcm *pcm);
