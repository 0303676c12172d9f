#include "cores/shared.h"

#include <stdatomic.h>
#include <string.h>
#include <sys/param.h>

#include "base/clock.h"
#include "base/maths.h"
#include "base/text.h"

#define MAX_DISCS 99
#define MOST_SQUEEZED 8

/* The fence keeps the compiler from reading the shared memory again in place of the copy. */
static void
snapshot(void *copy, const void *shared, size_t size)
{
	memcpy(copy, shared, size);
	atomic_signal_fence(memory_order_seq_cst);
}

static void
read_text(char *text, const char *shared, size_t size)
{
	snapshot(text, shared, size);
	text[size - 1] = '\0';
	for (char *letter = text; *letter; letter++) {
		if ((uint8_t)*letter < ' ' || *letter == '\x7f')
			*letter = ' ';
	}
	text_mend(text);
}

static bool
is_within(int32_t value, int32_t low, int32_t high)
{
	return value >= low && value <= high;
}

static bool
makes_sense(const struct shared_reply *reply)
{
	return is_within(reply->width, 0, CORE_MAX_SIDE) &&
	       is_within(reply->height, reply->width > 0, CORE_MAX_SIDE) &&
	       reply->width * reply->height <= CORE_MAX_PIXELS &&
	       is_within(reply->sound_frames, 0, SHARED_SOUND_FRAMES);
}

static void
take_picture(const struct shared_reply *reply, const uint32_t *pixels, struct picture_view *picture)
{
	if (reply->width > 0)
		*picture = (struct picture_view){ pixels, reply->width, reply->height,
						  .stride = reply->width };
	picture->aspect_width = int_clamp(reply->aspect, SHARED_ASPECT_UNIT / MOST_SQUEEZED,
					  SHARED_ASPECT_UNIT * MOST_SQUEEZED);
	picture->aspect_height = SHARED_ASPECT_UNIT;
	picture->turn = int_wrap(reply->quarter_turns, 4) * 90;
}

static void
take_sound(const struct shared_reply *reply, const int16_t *samples, struct audio_pcm *pcm,
	   int16_t *sound)
{
	const int32_t frames = int_min(reply->sound_frames, SHARED_SOUND_FRAMES - pcm->frames);

	if (!audio_pcm_rate_is_valid(reply->sound_rate))
		return;
	snapshot(sound + (ptrdiff_t)pcm->frames * AUDIO_CHANNELS, samples,
		 sizeof(*samples) * AUDIO_CHANNELS * frames);
	*pcm = (struct audio_pcm){ sound, pcm->frames + frames, reply->sound_rate };
}

bool
shared_read_reply(const struct shared *shared, int32_t drawn, struct core_report *report,
		  int16_t sound[static SHARED_SOUND_FRAMES * AUDIO_CHANNELS])
{
	struct shared_reply reply;

	snapshot(&reply, &shared->reply, sizeof(reply));
	if (!makes_sense(&reply))
		return false;
	take_picture(&reply, shared->pictures[drawn], &report->picture);
	take_sound(&reply, shared->sound, &report->sound, sound);
	report->period_ns =
		int_clamp(reply.period_ns, SHARED_SHORTEST_PERIOD_NS, SHARED_LONGEST_PERIOD_NS);
	report->work_ns += MIN(MAX(reply.work_ns, 0), 10 * NS_PER_SECOND);
	report->discs = int_clamp(reply.discs, 0, MAX_DISCS);
	report->disc = int_clamp(reply.disc, 0, int_max(report->discs - 1, 0));
	report->can_save = reply.can_save;
	report->has_saved = reply.has_saved;
	report->runs_ahead = reply.runs_ahead;
	report->command_failed = reply.command_failed;
	report->battery_failed = reply.battery_failed;
	if (reply.has_message) {
		read_text(report->message, shared->message, sizeof(report->message));
		report->messages++;
	}
	return true;
}

void
shared_read_options(const struct shared *shared, struct core_options *options)
{
	snapshot(&options->count, &shared->options.count, sizeof(options->count));
	options->count = int_clamp(options->count, 0, CORE_MAX_OPTIONS);
	for (int32_t i = 0; i < options->count; i++) {
		const struct core_option *theirs = &shared->options.list[i];
		struct core_option *ours = &options->list[i];

		read_text(ours->key, theirs->key, sizeof(ours->key));
		read_text(ours->label, theirs->label, sizeof(ours->label));
		read_text(ours->standard, theirs->standard, sizeof(ours->standard));
		read_text(ours->values, theirs->values, sizeof(ours->values));
	}
}

void
shared_read_cause(const struct shared *shared, char cause[static CORE_TEXT_SIZE])
{
	read_text(cause, shared->cause, CORE_TEXT_SIZE);
}
