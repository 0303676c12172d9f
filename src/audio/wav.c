#include "audio/wav.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

#include "audio/feed.h"
#include "base/maths.h"

#define FRAME_SIZE (AUDIO_CHANNELS * sizeof(int16_t))
#define FORMAT_PCM 1
#define FRAMES_PER_WRITE 1024
#define SECOND_NS INT64_C(1000000000)

static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "a WAV file is little-endian");

struct wav_header {
	[[gnu::nonstring]] char riff[4];
	uint32_t riff_size;
	[[gnu::nonstring]] char wave_format[8];
	uint32_t format_size;
	uint16_t format, channels;
	uint32_t rate, bytes_per_second;
	uint16_t frame_size, bits;
	[[gnu::nonstring]] char data[4];
	uint32_t data_size;
};

#define MAX_DATA_SIZE ((uint32_t)(UINT32_MAX - sizeof(struct wav_header)))

struct wav {
	FILE *file;
	struct audio_feed *feed;
	uint32_t data_size;
	int error;
};

static void
write_bytes(struct wav *wav, const void *bytes, size_t size)
{
	if (!wav->error && fwrite(bytes, size, 1, wav->file) != 1)
		wav->error = errno;
}

static void
write_header(struct wav *wav, uint32_t data_size)
{
	const struct wav_header header = {
		.riff = "RIFF",
		.riff_size = data_size + (uint32_t)sizeof(header) - 8,
		.wave_format = "WAVEfmt ",
		.format_size = 16,
		.format = FORMAT_PCM,
		.channels = AUDIO_CHANNELS,
		.rate = AUDIO_RATE,
		.bytes_per_second = AUDIO_RATE * FRAME_SIZE,
		.frame_size = FRAME_SIZE,
		.bits = 16,
		.data = "data",
		.data_size = data_size,
	};

	write_bytes(wav, &header, sizeof(header));
}

struct wav *
wav_create(const char *path)
{
	struct wav *wav = calloc(1, sizeof(*wav));

	if (!wav)
		return nullptr;
	wav->feed = audio_feed_create();
	wav->file = wav->feed ? fopen(path, "wbe") : nullptr;
	if (!wav->file) {
		audio_feed_destroy(wav->feed);
		free(wav);
		return nullptr;
	}
	/* A pipe cannot be rewound, and keeps this length, which players take as unknown. */
	write_header(wav, MAX_DATA_SIZE);
	return wav;
}

static void
write_frames(struct wav *wav, int32_t frames)
{
	int16_t samples[FRAMES_PER_WRITE * AUDIO_CHANNELS];
	const uint32_t size = (uint32_t)(frames * FRAME_SIZE);

	if (wav->data_size > MAX_DATA_SIZE - size)
		wav->error = EFBIG;
	if (wav->error)
		return;
	audio_feed_render(wav->feed, samples, frames);
	write_bytes(wav, samples, size);
	wav->data_size += size;
}

void
wav_add_tick(struct wav *wav, const struct audio_frame *frame, int64_t period_ns)
{
	audio_feed_push(wav->feed, frame);
	for (int32_t left = (int32_t)((period_ns * AUDIO_RATE + SECOND_NS / 2) / SECOND_NS);
	     left > 0; left -= FRAMES_PER_WRITE)
		write_frames(wav, int_min(left, FRAMES_PER_WRITE));
}

bool
wav_close(struct wav *wav)
{
	if (fseek(wav->file, 0, SEEK_SET) == 0)
		write_header(wav, wav->data_size);
	if (fclose(wav->file) != 0 && !wav->error)
		wav->error = errno;

	const int error = wav->error;

	audio_feed_destroy(wav->feed);
	free(wav);
	errno = error;
	return error == 0;
}
