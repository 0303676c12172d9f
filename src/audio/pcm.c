#include "audio/pcm.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "audio/resampler.h"
#include "base/maths.h"
#include "base/ring.h"

#define CHUNK_FRAMES RESAMPLER_MOST_GIVEN
#define QUEUED_CHUNKS 256    /* 170 ms at the highest rate */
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
	bool has_chunk, playing;
	struct resampler resampler;
	int32_t rate, waited_ms; /* the rate is the one that the resampler was started with */
	float push_ms;           /* the longest of late */
	float excess_ms;         /* how far the queue is over its target, smoothed */
	float drift; /* how much faster than its stated rate the source has proved to be */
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
	player->playing = false;
	player->waited_ms = 0;
	for (int32_t side = 0; side < AUDIO_CHANNELS; side++) {
		player->tail[side] += player->last[side];
		player->last[side] = 0;
	}
}

void
pcm_destroy(struct pcm_player *player)
{
	if (!player)
		return;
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

	if (player->has_chunk)
		return true;
	if (!ring_pop(player->chunks, chunk))
		return false;
	player->queued_us -= length_us(chunk->frames, chunk->rate);
	player->has_chunk = true;
	player->push_ms = fmaxf(player->push_ms, fminf(chunk->push_ms, LONGEST_PUSH_MS));
	return true;
}

static float
excess_now_ms(const struct pcm_player *player)
{
	const int32_t frames = (player->has_chunk ? player->chunk.frames : 0) +
			       (player->playing ? resampler_backlog(&player->resampler) : 0);
	const int32_t queued_us = player->queued_us + length_us(frames, player->chunk.rate);

	return (float)queued_us / 1000 - (player->push_ms + SPARE_MS);
}

static float
limit_correction(float correction)
{
	return fminf(fmaxf(correction, -MOST_CORRECTION), MOST_CORRECTION);
}

static void
start(struct pcm_player *player)
{
	if (player->rate != player->chunk.rate)
		player->drift = 0;
	player->rate = player->chunk.rate;
	player->excess_ms = player->fade = 0;
	player->playing = true;
	resampler_start(&player->resampler, (double)player->rate / AUDIO_RATE);
}

/* Returns how much faster than its stated rate the sound should be played. */
static float
steer(struct pcm_player *player)
{
	player->push_ms = fmaxf(player->push_ms - PUSH_DECAY_PER_MS, 0);
	player->excess_ms += (excess_now_ms(player) - player->excess_ms) / SMOOTHING_MS;
	player->drift = limit_correction(player->drift + DRIFT_PER_EXCESS_MS * player->excess_ms);
	return 1 + limit_correction(player->drift + SPEED_PER_EXCESS_MS * player->excess_ms);
}

/* A small change of rate is followed without a break; a large one needs a new filter. */
static bool
rate_has_jumped(const struct pcm_player *player)
{
	return int_abs(player->chunk.rate - player->rate) > player->rate / 16;
}

/* Returns the frames made, which are fewer than a block if the sound breaks off. */
static int32_t
resample(struct pcm_player *player, float out[AUDIO_CHANNELS][BLOCK])
{
	const double speed = steer(player);
	int32_t made = 0;

	while (!rate_has_jumped(player)) {
		made = resampler_make(&player->resampler, speed * player->chunk.rate / AUDIO_RATE,
				      out, made);
		if (made == BLOCK || !has_samples(player) || rate_has_jumped(player))
			break;
		resampler_give(&player->resampler, player->chunk.samples, player->chunk.frames);
		player->has_chunk = false;
	}
	return made;
}

static void
drop_excess(struct pcm_player *player)
{
	stop(player);
	while (has_samples(player) && excess_now_ms(player) > 0)
		player->has_chunk = false;
	start(player);
}

/* Starts late enough that the queue swings evenly about its target from one push to the next. */
static void
start_when_due(struct pcm_player *player)
{
	if (has_samples(player) && (float)++player->waited_ms >= SPARE_MS + player->push_ms / 2)
		start(player);
}

static void
add_sound(struct pcm_player *player, float out[AUDIO_CHANNELS][BLOCK], int32_t made,
	  struct bus *bus)
{
	const float fade = player->fade;

	player->fade = fminf(fade + BLOCK * FADE_IN_PER_FRAME, 1);
	for (int32_t i = 0; i < made; i++) {
		const float level = LEVEL * block_ramp(fade, player->fade, i);

		bus->left[i] += level * out[0][i];
		bus->right[i] += level * out[1][i];
	}
	for (int32_t side = 0; made > 0 && side < AUDIO_CHANNELS; side++)
		player->last[side] = block_ramp(fade, player->fade, made - 1) * out[side][made - 1];
}

static void
add_tail(struct pcm_player *player, struct bus *bus, int32_t from, int32_t to)
{
	float *tail = player->tail;

	for (int32_t i = from; i < to && (tail[0] != 0 || tail[1] != 0); i++) {
		for (int32_t side = 0; side < AUDIO_CHANNELS; side++)
			tail[side] = fabsf(tail[side]) > INAUDIBLE ? tail[side] * TAIL_DECAY : 0;
		bus->left[i] += LEVEL * tail[0];
		bus->right[i] += LEVEL * tail[1];
	}
}

void
pcm_render(struct pcm_player *player, struct bus *bus)
{
	float out[AUDIO_CHANNELS][BLOCK];
	int32_t made = 0;

	if (!player->playing)
		start_when_due(player);
	else if (excess_now_ms(player) > MOST_EXCESS_MS)
		drop_excess(player);
	if (player->playing) {
		made = resample(player, out);
		add_sound(player, out, made, bus);
		add_tail(player, bus, 0, made);
		if (made < BLOCK)
			stop(player);
	}
	add_tail(player, bus, made, BLOCK);
}

void
pcm_hush(struct pcm_player *player)
{
	while (has_samples(player))
		player->has_chunk = false;
	stop(player);
	memset(player->tail, 0, sizeof(player->tail));
}
