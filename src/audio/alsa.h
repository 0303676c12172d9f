/* All that we ask of ALSA, so that the tests can stand in for it. Errors are negative errnos. */
#pragma once

#include "audio/card.h"
#include "audio/frame.h"

#define ALSA_PERIOD (AUDIO_RATE / 200)
#define ALSA_BUFFER (AUDIO_RATE / 1000 * 120)

struct alsa_card {
	char id[16], driver[16], name[32];
	char pcm_name[80]; /* of its first playback device */
	int pcm_device;
};

/* Sizes are in frames. */
struct alsa_pcm {
	struct _snd_pcm *handle;
	int32_t period, buffer;
};

/* Lists the cards that can play. */
int32_t alsa_list_cards(struct alsa_card cards[AUDIO_MAX_CARDS]);
/* Changes when a card comes or goes, or its permissions do. */
uint64_t alsa_cards_stamp(void);
/*
 * Whether the card's ELD, which is what an HDMI screen says of its sound, lists no formats. False
 * for a card with no ELD. A Pi's driver brings it up to date when the card is opened.
 */
bool alsa_screen_lacks_sound(const struct alsa_card *card);
/* Many cards start muted, and a cabinet has nobody to run alsamixer. */
void alsa_unmute(const char *card_id);

/* Asks for ALSA_PERIOD and ALSA_BUFFER, and takes the nearest. Never waits for a busy device. */
int alsa_open(struct alsa_pcm *pcm, const char *name);
void alsa_close(struct alsa_pcm *pcm);
/* The frames not yet played, or -EPIPE after an underrun. */
int32_t alsa_queued(struct alsa_pcm *pcm);
/* The first write starts the device. */
int32_t alsa_write(struct alsa_pcm *pcm, const int16_t *samples, int32_t frames);
int alsa_restart(struct alsa_pcm *pcm);
