#include "audio/speaker.h"

#include <stdio.h>
#include <string.h>

#include "audio/choice.h"

#define LOOK_MS 1000
#define REOPEN_MS 100
/* udev, a waking TV or a program that is ending can each hold a card back for a few seconds. */
#define TRIES 8

static bool
playing(const struct speaker *speaker)
{
	return speaker->status.state == AUDIO_PLAYING;
}

void
speaker_close(struct speaker *speaker)
{
	if (playing(speaker))
		alsa_close(&speaker->stream.pcm);
	speaker->status = (struct audio_status){ .underruns = speaker->status.underruns,
						 .cards = speaker->status.cards };
}

static void
expect_change(struct speaker *speaker)
{
	speaker->tries_left = TRIES;
	speaker->stalled[0] = '\0';
}

void
speaker_wish(struct speaker *speaker, const struct speaker_wishes *wishes)
{
	const bool modeset = wishes->modesets != speaker->wishes.modesets;

	if (wishes->released || speaker->wishes.released || (modeset && speaker->on_hdmi) ||
	    strcmp(wishes->device, speaker->wishes.device) != 0)
		speaker_close(speaker);
	if (wishes->released)
		speaker->status.state = AUDIO_RELEASED;
	speaker->wishes = *wishes;
	speaker->look_ms = 0;
	expect_change(speaker);
}

/* Returns whether the speaker now plays on it. */
static bool
try_choice(struct speaker *speaker, const struct choice *choice, uint64_t now_ms)
{
	struct alsa_pcm pcm;

	if (strcmp(choice->name, speaker->status.device) == 0)
		return true;
	if (choice_open(choice, &pcm) < 0)
		return false;
	if (!playing(speaker))
		audio_feed_skip(speaker->feed);
	speaker_close(speaker);
	if (choice->is_card)
		alsa_unmute(choice->name);
	stream_start(&speaker->stream, &pcm, now_ms);
	/* A device that the config names may be HDMI too. */
	speaker->on_hdmi = choice->kind != CHOICE_FITTED && choice->kind != CHOICE_BUILT_IN;
	speaker->status.state = AUDIO_PLAYING;
	snprintf(speaker->status.device, sizeof(speaker->status.device), "%s", choice->name);
	return true;
}

static void
choose(struct speaker *speaker, uint64_t now_ms)
{
	const struct choice *stalled = nullptr;
	struct choices choices;

	choices_list(&choices, speaker->wishes.device, speaker->wishes.connector);
	speaker->status.cards = choices.cards;
	for (int32_t i = 0; i < choices.count; i++) {
		if (strcmp(choices.list[i].name, speaker->stalled) == 0) {
			stalled = &choices.list[i];
		} else if (try_choice(speaker, &choices.list[i], now_ms)) {
			/* A TV that is still waking may yet say that it has sound. */
			if (i == 0 && !choices.has_silent_screen)
				speaker->tries_left = 0;
			return;
		}
	}
	if (stalled)
		try_choice(speaker, stalled, now_ms);
}

static void
look(struct speaker *speaker, uint64_t now_ms)
{
	const uint64_t stamp = alsa_cards_stamp();

	if (stamp != speaker->cards_stamp)
		expect_change(speaker);
	speaker->cards_stamp = stamp;
	speaker->look_ms = now_ms + LOOK_MS;
	if (playing(speaker) && speaker->tries_left == 0)
		return;
	if (speaker->tries_left > 0)
		speaker->tries_left--;
	choose(speaker, now_ms);
}

/* One stall is met by reopening. A card that stalls again before it has played is passed over. */
static void
note_stall(struct speaker *speaker)
{
	if (!stream_has_played(&speaker->stream))
		memcpy(speaker->stalled, speaker->status.device, sizeof(speaker->stalled));
}

static void
feed(struct speaker *speaker, uint64_t now_ms)
{
	const enum stream_result result = stream_fill(&speaker->stream, speaker->feed, now_ms);

	speaker->status.queued_ms = speaker->stream.target / (AUDIO_RATE / 1000);
	speaker->status.underruns += result == STREAM_UNDERRAN;
	if (result == STREAM_STALLED)
		note_stall(speaker);
	if (result == STREAM_STALLED || result == STREAM_LOST) {
		speaker_close(speaker);
		speaker->tries_left = TRIES;
		speaker->look_ms = now_ms + REOPEN_MS;
	}
}

int
speaker_step(struct speaker *speaker, uint64_t now_ms)
{
	if (speaker->wishes.released)
		return SPEAKER_IDLE;
	if (playing(speaker))
		feed(speaker, now_ms);
	if (now_ms >= speaker->look_ms)
		look(speaker, now_ms);
	return playing(speaker) ? STREAM_FILL_MS : (int)(speaker->look_ms - now_ms);
}
