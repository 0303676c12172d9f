/* The row that chooses the sound output, from `auto` and the cards that the host has found. */
#include <strings.h>

#include "base/words.h"
#include "cabinet/service/page.h"
#include "config/config.h"

#define KEY "audio.device"
#define AUTOMATIC "auto"

static const char *const socket_names[] = {
	[AUDIO_SOCKET_OTHER] = WORDS("CARD"),
	[AUDIO_SOCKET_HDMI] = WORDS("HDMI"),
	[AUDIO_SOCKET_SECOND_HDMI] = WORDS("2ND HDMI"),
	[AUDIO_SOCKET_JACK] = WORDS("JACK"),
	[AUDIO_SOCKET_USB] = WORDS("USB"),
};

/* -1 if the setting names none of them. */
static int32_t
find_card(const struct audio_cards *cards, const char *device)
{
	int32_t index = cards->count - 1;

	while (index >= 0 && strcasecmp(cards->list[index].id, device) != 0)
		index--;
	return index;
}

void
sound_output_row(struct service *service)
{
	const struct audio_cards *cards = &service->context->health.sound_cards;
	const char *device = service->context->settings->audio.device;
	const int32_t index = find_card(cards, device);

	if (cards->count == 0)
		return;

	const int32_t steps =
		menu_dial(service, WORDS("Output"),
			  WORDS("AUTO picks one. If you hear nothing, try each in turn"));

	if (steps != 0) {
		const int32_t place = int_wrap(index + 1 + steps, cards->count + 1);

		page_set(service, KEY, place == 0 ? AUTOMATIC : cards->list[place - 1].id);
	}
	if (index >= 0) {
		menu_value(service, "%s", words(socket_names[cards->list[index].socket]));
		menu_help(service, words("Sound goes only to %s"), cards->list[index].name);
	} else if (strcasecmp(device, AUTOMATIC) != 0) {
		menu_value(service, "%s", words("OTHER"));
		menu_help(service, words("Sound goes only to %s"), device);
	} else {
		menu_value(service, "%s", words("AUTO"));
	}
	if (config_is_overridden(service->context->store, KEY))
		menu_tone(service, TONE_CHANGED);
}
