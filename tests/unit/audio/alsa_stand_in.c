#include "tests/unit/audio/alsa_stand_in.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

#define KERNEL_ENOTSUPP 524

struct fake_card fake_cards[AUDIO_MAX_CARDS];
int32_t fake_card_count, fake_listings;

void
fake_cards_play_ms(void)
{
	for (struct fake_card *fake = fake_cards; fake < fake_cards + fake_card_count; fake++) {
		if (!fake->open || fake->frozen || fake->no_clock || fake->queued == 0)
			continue;
		fake->elapsed += AUDIO_RATE / 1000;
		fake->underran |= fake->elapsed >= fake->queued;
		if (fake->elapsed >= fake->period && !fake->underran) {
			fake->elapsed -= fake->period;
			fake->queued -= fake->period;
			fake->played += fake->period;
		}
	}
}

int32_t
alsa_list_cards(struct alsa_card cards[AUDIO_MAX_CARDS])
{
	int32_t count = 0;

	fake_listings++;
	for (int32_t i = 0; i < fake_card_count; i++)
		if (!fake_cards[i].absent)
			cards[count++] = fake_cards[i].card;
	return count;
}

uint64_t
alsa_cards_stamp(void)
{
	uint64_t stamp = 0;

	for (int32_t i = 0; i < fake_card_count; i++)
		stamp = 2 * stamp + !fake_cards[i].absent;
	return stamp;
}

static struct fake_card *
find(const char *name)
{
	for (int32_t i = 0; i < fake_card_count; i++)
		if (!fake_cards[i].absent && strstr(name, fake_cards[i].card.id))
			return &fake_cards[i];
	return nullptr;
}

bool
alsa_screen_lacks_sound(const struct alsa_card *card)
{
	return strstr(card->id, "vc4") && !find(card->id)->eld_has_formats;
}

void
alsa_unmute(const char *card_id)
{
	find(card_id)->unmuted = true;
}

int
alsa_open(struct alsa_pcm *pcm, const char *name)
{
	struct fake_card *fake = find(name);

	if (!fake)
		return -ENOENT;
	if (fake->no_sink)
		return -KERNEL_ENOTSUPP;
	if (fake->open)
		return -EBUSY;
	if (strstr(name, "vc4") && !strstr(name, "sysdefault:"))
		return -EINVAL;
	fake->open = true;
	fake->frozen = false;
	fake->eld_has_formats = !fake->silent_screen;
	fake->opens++;
	*pcm = (struct alsa_pcm){ (struct _snd_pcm *)fake, fake->period, ALSA_BUFFER };
	return alsa_restart(pcm);
}

static struct fake_card *
card_of(const struct alsa_pcm *pcm)
{
	return (struct fake_card *)pcm->handle;
}

void
alsa_close(struct alsa_pcm *pcm)
{
	card_of(pcm)->open = false;
	pcm->handle = nullptr;
}

int32_t
alsa_queued(struct alsa_pcm *pcm)
{
	const struct fake_card *fake = card_of(pcm);

	if (fake->absent)
		return -ENODEV;
	return fake->underran ? -EPIPE : fake->queued;
}

int32_t
alsa_write(struct alsa_pcm *pcm, const int16_t *samples, int32_t frames)
{
	struct fake_card *fake = card_of(pcm);

	fake->queued += frames;
	fake->most_queued = MAX(fake->most_queued, fake->queued);
	for (int32_t i = 0; i < frames * AUDIO_CHANNELS; i += 7)
		fake->loudest = MAX(fake->loudest, abs(samples[i]));
	return frames;
}

int
alsa_restart(struct alsa_pcm *pcm)
{
	struct fake_card *fake = card_of(pcm);

	fake->underran = false;
	fake->queued = fake->elapsed = 0;
	return 0;
}
