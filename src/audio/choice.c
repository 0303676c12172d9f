#include "audio/choice.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

static bool
is_vc4(const struct alsa_card *card)
{
	return strstr(card->name, "vc4-hdmi") != nullptr;
}

/* A Pi with two ports has vc4-hdmi-0 and -1 for HDMI-A-1 and -2; one with a single port, vc4-hdmi.
 */
static bool
carries_picture(const struct alsa_card *card, const char *connector)
{
	if (!is_vc4(card))
		return false;
	return strcmp(connector, strstr(card->name, "hdmi-1") ? "HDMI-A-2" : "HDMI-A-1") == 0;
}

static enum choice_kind
kind_of(const struct alsa_card *card, const char *connector)
{
	static const char *const unlikely[] = { "Controller", "Loopback", "Dummy", "pcsp" };

	for (size_t i = 0; i < sizeof(unlikely) / sizeof(*unlikely); i++)
		if (strstr(card->name, unlikely[i]))
			return CHOICE_UNLIKELY;
	if (carries_picture(card, connector))
		return CHOICE_PICTURE_HDMI;
	if (strcasestr(card->name, "hdmi") || strcasestr(card->pcm_name, "hdmi"))
		return CHOICE_OTHER_HDMI;
	if (strstr(card->driver, "bcm2835") || strstr(card->driver, "HDA-Intel"))
		return CHOICE_BUILT_IN;
	return CHOICE_FITTED;
}

static void
insert(struct choices *choices, const struct alsa_card *card, enum choice_kind kind)
{
	struct choice *place = &choices->list[choices->count++];

	for (; place > choices->list && place[-1].kind > kind; place--)
		place[0] = place[-1];
	*place = (struct choice){ .kind = kind, .is_card = true, .card = *card };
	snprintf(place->name, sizeof(place->name), "%s", card->id);
}

void
choices_list(struct choices *choices, const char *device, const char *connector)
{
	const bool automatic = strcasecmp(device, "auto") == 0;
	struct alsa_card cards[ALSA_MAX_CARDS];
	const int32_t count = alsa_list_cards(cards);

	choices->count = 0;
	for (int32_t i = 0; i < count; i++) {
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
