#include "audio/pcm.h"

#include <speex/speex_resampler.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/ring.h"

#define CHUNK_FRAMES 256
#define QUEUED_CHUNKS 256 /* 170 ms at the highest rate */
#define QUALITY 3
#define LEVEL (1.4F / 32768) /* full scale stays just below where the limiter starts */

/* Queued on top of one push, so that a missed refresh leaves no gap. */
#define SPARE_MS 18.0F
#define LONGEST_PUSH_MS 100.0F
#define PUSH_DECAY_PER_MS 0.0005F
/* A queue this far over its target is cut back at once, since catching up would take too long. */
#define MOST_EXCESS_MS 80.0F

/* A critically damped controller, slow enough that its changes of pitch are not heard. */
#define SMOOTHING_MS 250.0F
#define SPEED_PER_EXCESS_MS 3e-4F
#define DRIFT_PER_EXCESS_MS 2.25e-8F
#define MOST_CORRECTION 0.02F
#define RETUNE_MS 50

/*
 * speexdsp reduces a ratio to its lowest terms and rounds its place between two samples to the new
 * denominator, which clicks if that is small. A prime never reduces. It overflows above 16 bits.
 */
#define RATIO_DENOMINATOR 65521

#define FADE_IN_PER_FRAME (1.0F / (2 * BLOCK))
#define TAIL_DECAY 0.98F
#define INAUDIBLE 0.01F

struct chunk {
	int32_t rate, frames;
	float push_ms; /* the length of the push that it was cut from */
	int16_t samples[CHUNK_FRAMES * AUDIO_CHANNELS];
};

struct pcm_player {
	struct ring *chunks;
	_Atomic int32_t queued_us; /* in the ring */

	/* The rest belongs to the rendering thread. */
	struct chunk chunk;
	int32_t frames_left;            /* at the end of the chunk */
	SpeexResamplerState *resampler; /* nullptr while nothing plays */
	int32_t rate, waited_ms, retune_in_ms;
	float push_ms;   /* the longest of late */
	float excess_ms; /* how far the queue is over its target, smoothed */
	float drift;     /* how much faster than its stated rate the source has proved to be */
	float fade;
	/* When the sound breaks off, its last value dies away as the tail, so that it does not
	 * click. */
	float last[AUDIO_CHANNELS], tail[AUDIO_CHANNELS];
};

struct pcm_player *
pcm_create(void)
{
	struct pcm_player *player = calloc(1, sizeof(*player));

	if (player && (player->chunks = ring_create(QUEUED_CHUNKS, sizeof(struct chunk))))
		return player;
	free(player);
	return nullptr;
}

static void
stop(struct pcm_player *player)
{
	if (player->resampler)
		speex_resampler_destroy(player->resampler);
	player->resampler = nullptr;
	player->waited_ms = 0;
	memcpy(player->tail, player->last, sizeof(player->tail));
}

void
pcm_destroy(struct pcm_player *player)
{
	if (!player)
		return;
	stop(player);
	ring_destroy(player->chunks);
	free(player);
}

static int32_t
length_us(int32_t frames, int32_t rate)
{
	return frames * 1'000'000 / rate;
}

void
pcm_push(struct pcm_player *player, const struct audio_pcm *pcm)
{
	if (pcm->frames <= 0 || !audio_pcm_rate_is_valid(pcm->rate))
		return;

	struct chunk chunk = { pcm->rate, .push_ms = 1000 * (float)pcm->frames / (float)pcm->rate };

	for (int32_t done = 0; done < pcm->frames; done += chunk.frames) {
		chunk.frames = int_min(pcm->frames - done, CHUNK_FRAMES);
		memcpy(chunk.samples, pcm->samples + done * AUDIO_CHANNELS,
		       (size_t)chunk.frames * AUDIO_CHANNELS * sizeof(int16_t));
		if (!ring_push(player->chunks, &chunk))
			return;
		player->queued_us += length_us(chunk.frames, chunk.rate);
	}
}

/* Moves on to the next chunk if this one is used up. Returns false if there is none. */
static bool
has_samples(struct pcm_player *player)
{
	struct chunk *chunk = &player->chunk;

	if (player->frames_left > 0)
		return true;
	if (!ring_pop(player->chunks, chunk))
		return false;
	player->queued_us -= length_us(chunk->frames, chunk->rate);
	player->frames_left = chunk->frames;
	player->push_ms = fmaxf(player->push_ms, fminf(chunk->push_ms, LONGEST_PUSH_MS));
	return true;
}

static float
excess_now_ms(const struct pcm_player *player)
{
	const int32_t queued_us =
		player->queued_us + length_us(player->frames_left, player->chunk.rate);

	return (float)queued_us / 1000 - (player->push_ms + SPARE_MS);
}

static float
limit_correction(float correction)
{
	return fminf(fmaxf(correction, -MOST_CORRECTION), MOST_CORRECTION);
}

/* Source frames for each frame played, over RATIO_DENOMINATOR. */
static uint32_t
ratio_numerator(const struct pcm_player *player)
{
	const float speed =
		1 + limit_correction(player->drift + SPEED_PER_EXCESS_MS * player->excess_ms);
	const uint32_t numerator =
		(uint32_t)lrintf(speed * (float)player->rate * RATIO_DENOMINATOR / AUDIO_RATE);

	return numerator + (numerator % RATIO_DENOMINATOR == 0);
}

static void
start(struct pcm_player *player)
{
	if (player->rate != player->chunk.rate)
		player->drift = 0;
	player->rate = player->chunk.rate;
	player->excess_ms = player->fade = 0;
	player->resampler = speex_resampler_init_frac(AUDIO_CHANNELS, ratio_numerator(player),
						      RATIO_DENOMINATOR, (uint32_t)player->rate,
						      AUDIO_RATE, QUALITY, nullptr);
}

static void
steer(struct pcm_player *player)
{
	player->push_ms = fmaxf(player->push_ms - PUSH_DECAY_PER_MS, 0);
	player->excess_ms += (excess_now_ms(player) - player->excess_ms) / SMOOTHING_MS;
	player->drift = limit_correction(player->drift + DRIFT_PER_EXCESS_MS * player->excess_ms);
	if (--player->retune_in_ms > 0)
		return;
	player->retune_in_ms = RETUNE_MS;
	player->rate = player->chunk.rate;
	speex_resampler_set_rate_frac(player->resampler, ratio_numerator(player), RATIO_DENOMINATOR,
				      (uint32_t)player->rate, AUDIO_RATE);
}

/* A small change of rate is followed without a break; a large one needs a new resampler. */
static bool
rate_has_jumped(const struct pcm_player *player)
{
	return int_abs(player->chunk.rate - player->rate) > player->rate / 16;
}

/* Returns the frames made, which are fewer than a block if the sound breaks off. */
static int32_t
resample(struct pcm_player *player, float out[BLOCK * AUDIO_CHANNELS])
{
	const struct chunk *chunk = &player->chunk;
	int32_t done = 0;

	while (done < BLOCK && has_samples(player) && !rate_has_jumped(player)) {
		const int16_t *samples =
			chunk->samples + (chunk->frames - player->frames_left) * AUDIO_CHANNELS;
		uint32_t taken = (uint32_t)int_min(player->frames_left, BLOCK), made = BLOCK - done;
		float in[BLOCK * AUDIO_CHANNELS];

		/* As floats, since a loud square wave overshoots 16 bits when it is filtered. */
		for (uint32_t i = 0; i < taken * AUDIO_CHANNELS; i++)
			in[i] = samples[i];
		speex_resampler_process_interleaved_float(player->resampler, in, &taken,
							  out + done * AUDIO_CHANNELS, &made);
		player->frames_left -= (int32_t)taken;
		done += (int32_t)made;
	}
	return done;
}

static void
drop_excess(struct pcm_player *player)
{
	while (has_samples(player) && excess_now_ms(player) > 0)
		player->frames_left = 0;
	stop(player);
	start(player);
}

/* Starts late enough that the queue swings evenly about its target from one push to the next. */
static void
start_when_due(struct pcm_player *player)
{
	if (has_samples(player) && (float)++player->waited_ms >= SPARE_MS + player->push_ms / 2)
		start(player);
}

/* `frame` is nullptr where there is only the tail. */
static void
add_frame(struct pcm_player *player, const float *frame, struct bus *bus, int32_t at)
{
	player->fade = fminf(player->fade + FADE_IN_PER_FRAME, 1);
	for (int32_t side = 0; side < AUDIO_CHANNELS; side++) {
		const float tail = player->tail[side];

		player->tail[side] = fabsf(tail) > INAUDIBLE ? tail * TAIL_DECAY : 0;
		player->last[side] = player->tail[side] + (frame ? player->fade * frame[side] : 0);
	}
	bus->left[at] += LEVEL * player->last[0];
	bus->right[at] += LEVEL * player->last[1];
}

void
pcm_render(struct pcm_player *player, struct bus *bus)
{
	float frames[BLOCK * AUDIO_CHANNELS];
	int32_t made = 0;

	if (!player->resampler)
		start_when_due(player);
	else if (excess_now_ms(player) > MOST_EXCESS_MS)
		drop_excess(player);
	if (player->resampler) {
		steer(player);
		made = resample(player, frames);
		for (int32_t i = 0; i < made; i++)
			add_frame(player, frames + i * AUDIO_CHANNELS, bus, i);
		if (made < BLOCK)
			stop(player);
	}
	for (int32_t i = made; i < BLOCK && (player->tail[0] != 0 || player->tail[1] != 0); i++)
		add_frame(player, nullptr, bus, i);
}

void
pcm_hush(struct pcm_player *player)
{
	while (has_samples(player))
		player->frames_left = 0;
	memset(player->last, 0, sizeof(player->last));
	stop(player);
}
