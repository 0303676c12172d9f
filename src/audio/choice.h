/* Which outputs to try, and in what order, for the `[audio] device` setting. */
#pragma once

#include "audio/alsa.h"
#include "audio/playback.h"

/* Best first. */
enum choice_kind {
	CHOICE_NAMED,
	CHOICE_FITTED, /* USB or I2S: nobody fits one without meaning to use it */
	CHOICE_PICTURE_HDMI,
	CHOICE_BUILT_IN,
	CHOICE_OTHER_HDMI,
	CHOICE_SILENT_HDMI, /* its screen says that it has no sound */
	CHOICE_UNLIKELY,    /* a pad's headset socket, or a virtual card */
};

struct choice {
	enum choice_kind kind;
	char name[AUDIO_NAME_SIZE]; /* a card's id, or an ALSA device name */
	bool is_card;
	struct alsa_card card;
};

struct choices {
	int32_t count;
	struct choice list[AUDIO_MAX_CARDS];
	bool has_silent_screen;
	struct audio_cards cards; /* all that there are, whatever the setting */
};

/* `connector` names the one that shows the picture, or is empty. */
void choices_list(struct choices *choices, const char *device, const char *connector);
int choice_open(const struct choice *choice, struct alsa_pcm *pcm);
/* Opens it and closes it again. Returns 0 or a negative errno. */
int choice_probe(const struct choice *choice);
