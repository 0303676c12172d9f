/*
 * Takes the place of audio/alsa.c with cards that no virtual machine has. A Pi's HDMI opens only
 * as `sysdefault` and only with a sink, and stands still after a modeset. It opens for a screen
 * with no sound too, and its ELD is empty until it is opened. Every card is exclusive, and
 * tells its place once a period.
 */
#pragma once

#include "audio/alsa.h"

struct fake_card {
	struct alsa_card card;
	int32_t period;
	bool absent, no_sink, no_clock, silent_screen;

	bool open, frozen, unmuted, underran, eld_has_formats;
	int32_t opens, queued, most_queued, elapsed, loudest;
	int64_t played;
};

extern struct fake_card fake_cards[AUDIO_MAX_CARDS];
extern int32_t fake_card_count, fake_listings;

void fake_cards_play_ms(void);
