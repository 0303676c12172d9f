#include "audio/choice.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

static bool
is_vc4(const struct alsa_card *card)
{
	return strstr(card->name, "vc4-hdmi") != nullptr;
}

/* A Pi with two ports has vc4-hdmi-0 and vc4-hdmi-1, and a Pi with one has vc4-hdmi. */
static enum audio_socket
socket_of(const struct alsa_card *card)
{
	if (strstr(card->name, "vc4-hdmi-1"))
		return AUDIO_SOCKET_SECOND_HDMI;
	if (strcasestr(card->name, "hdmi") || strcasestr(card->pcm_name, "hdmi"))
		return AUDIO_SOCKET_HDMI;
	if (strstr(card->driver, "bcm2835") || strstr(card->driver, "HDA-Intel"))
		return AUDIO_SOCKET_JACK;
	return strstr(card->driver, "USB") ? AUDIO_SOCKET_USB : AUDIO_SOCKET_OTHER;
}

static enum choice_kind
kind_of(const struct alsa_card *card, const char *connector)
{
	static const char *const unlikely[] = { "Controller", "Loopback", "Dummy", "pcsp" };
	const enum audio_socket socket = socket_of(card);

	for (size_t i = 0; i < sizeof(unlikely) / sizeof(*unlikely); i++)
		if (strstr(card->name, unlikely[i]))
			return CHOICE_UNLIKELY;
	if (is_vc4(card) &&
	    strcmp(connector, socket == AUDIO_SOCKET_HDMI ? "HDMI-A-1" : "HDMI-A-2") == 0)
		return CHOICE_PICTURE_HDMI;
	if (socket == AUDIO_SOCKET_HDMI || socket == AUDIO_SOCKET_SECOND_HDMI)
		return CHOICE_OTHER_HDMI;
	return socket == AUDIO_SOCKET_JACK ? CHOICE_BUILT_IN : CHOICE_FITTED;
}

/* HDMI opens and plays even when the screen has no sound, so the screen has to be asked. */
static bool
is_silent_hdmi(const struct choice *choice)
{
	if (choice->kind != CHOICE_PICTURE_HDMI && choice->kind != CHOICE_OTHER_HDMI)
		return false;

	const int error = choice_probe(choice);

	return (error == 0 || error == -EBUSY) && alsa_screen_lacks_sound(&choice->card);
}

static void
insert(struct choices *choices, const struct alsa_card *card, enum choice_kind kind)
{
	struct choice choice = { .kind = kind, .is_card = true, .card = *card };
	struct choice *place = &choices->list[choices->count++];

	snprintf(choice.name, sizeof(choice.name), "%s", card->id);
	if (is_silent_hdmi(&choice)) {
		choice.kind = CHOICE_SILENT_HDMI;
		choices->has_silent_screen = true;
	}
	for (; place > choices->list && place[-1].kind > choice.kind; place--)
		place[0] = place[-1];
	*place = choice;
}

static struct audio_card
describe(const struct alsa_card *card)
{
	struct audio_card described = { .socket = socket_of(card) };

	memcpy(described.id, card->id, sizeof(described.id));
	memcpy(described.name, card->name, sizeof(described.name));
	return described;
}

void
choices_list(struct choices *choices, const char *device, const char *connector)
{
	const bool automatic = strcasecmp(device, "auto") == 0;
	struct alsa_card cards[AUDIO_MAX_CARDS];
	const int32_t count = alsa_list_cards(cards);

	*choices = (struct choices){ .cards.count = count };
	for (int32_t i = 0; i < count; i++) {
		choices->cards.list[i] = describe(&cards[i]);
		if (automatic)
			insert(choices, &cards[i], kind_of(&cards[i], connector));
		else if (strcasecmp(device, cards[i].id) == 0)
			insert(choices, &cards[i], CHOICE_NAMED);
	}
	if (!automatic && choices->count == 0) {
		choices->list[choices->count++] = (struct choice){ .kind = CHOICE_NAMED };
		snprintf(choices->list[0].name, sizeof(choices->list[0].name), "%s", device);
	}
}

/*
 * Most cards' `sysdefault` goes through dmix, whose period is 21 ms, so `plughw` comes first. A
 * Pi's HDMI takes only IEC958 frames, which its `sysdefault` makes.
 */
int
choice_open(const struct choice *choice, struct alsa_pcm *pcm)
{
	const struct alsa_card *card = &choice->card;
	char name[64];

	if (!choice->is_card)
		return alsa_open(pcm, choice->name);
	snprintf(name, sizeof(name), "plughw:CARD=%s,DEV=%d", card->id, card->pcm_device);
	if (!is_vc4(card)) {
		const int error = alsa_open(pcm, name);

		if (error == 0 || error == -EBUSY)
			return error;
	}
	snprintf(name, sizeof(name), "sysdefault:CARD=%s", card->id);
	return alsa_open(pcm, name);
}

int
choice_probe(const struct choice *choice)
{
	struct alsa_pcm pcm;
	const int error = choice_open(choice, &pcm);

	if (error == 0)
		alsa_close(&pcm);
	return error;
}
