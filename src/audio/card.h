/* The sound cards that an operator can choose between. */
#pragma once

#include <stdint.h>

#define AUDIO_MAX_CARDS 8

enum audio_socket {
	AUDIO_SOCKET_OTHER,
	AUDIO_SOCKET_HDMI,
	AUDIO_SOCKET_SECOND_HDMI,
	AUDIO_SOCKET_JACK,
	AUDIO_SOCKET_USB,
};

struct audio_card {
	char id[16]; /* as `[audio] device` names it */
	char name[32];
	enum audio_socket socket;
};

struct audio_cards {
	int32_t count;
	struct audio_card list[AUDIO_MAX_CARDS];
};
