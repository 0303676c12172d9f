#include "gfx/picture.h"

#include <string.h>

/* Twice what a frame may use, so that pictures are only ever dropped between frames. */
#define CACHE_PIXELS (2 * PICTURE_FRAME_PIXELS)
#define CACHE_PICTURES (2 * PICTURE_FRAME_COUNT)
#define CACHE_BUCKETS 512
#define OLDEST_KEPT_FRAMES 4096

struct entry {
	const struct picture *picture;
	int32_t variant;
	uint32_t used_in_frame;
	struct entry *next;
	struct canvas canvas;
};

static struct {
	uint32_t frame;
	int32_t pixels_used, entries_used;
	struct entry *buckets[CACHE_BUCKETS];
	struct entry entries[CACHE_PICTURES];
	uint32_t pixels[CACHE_PIXELS];
} cache;

static struct entry **
bucket_of(const struct picture *picture, int32_t variant)
{
	return &cache.buckets[picture_hash((int32_t)((uintptr_t)picture & 0xffffff), variant, 0) %
			      CACHE_BUCKETS];
}

static struct entry *
add_entry(const struct picture *picture, int32_t variant, uint32_t frame)
{
	struct entry *entry = &cache.entries[cache.entries_used++],
		     **bucket = bucket_of(picture, variant);

	*entry = (struct entry){ picture, variant, frame, *bucket,
				 canvas_wrap(cache.pixels + cache.pixels_used, picture->width,
					     picture->height) };
	*bucket = entry;
	cache.pixels_used += picture->width * picture->height;
	return entry;
}

/* Packs the pictures used in the last `frames` frames at the start, and drops the rest. */
static void
keep_recent(uint32_t frames)
{
	const int32_t count = cache.entries_used;

	cache.pixels_used = cache.entries_used = 0;
	memset(cache.buckets, 0, sizeof(cache.buckets));
	for (int32_t i = 0; i < count; i++) {
		const struct entry old = cache.entries[i];

		if (cache.frame - old.used_in_frame >= frames)
			continue;

		uint32_t *pixels =
			add_entry(old.picture, old.variant, old.used_in_frame)->canvas.pixels;

		if (pixels != old.canvas.pixels)
			memmove(pixels, old.canvas.pixels,
				sizeof(*pixels) * (size_t)old.picture->width *
					(size_t)old.picture->height);
	}
}

void
picture_begin_frame(void)
{
	for (uint32_t frames = OLDEST_KEPT_FRAMES;
	     cache.pixels_used > PICTURE_FRAME_PIXELS || cache.entries_used > PICTURE_FRAME_COUNT;
	     frames /= 4)
		keep_recent(frames);
	cache.frame++;
}

const struct canvas *
picture_get(const struct picture *picture, int32_t variant)
{
	struct entry *entry = *bucket_of(picture, variant);

	while (entry && (entry->picture != picture || entry->variant != variant))
		entry = entry->next;
	if (entry) {
		entry->used_in_frame = cache.frame;
		return &entry->canvas;
	}
	/* A frame over its allowance may show a wrong picture, but stays inside the cache. */
	if (cache.pixels_used + picture->width * picture->height > CACHE_PIXELS ||
	    cache.entries_used == CACHE_PICTURES)
		keep_recent(0);
	entry = add_entry(picture, variant, cache.frame);
	canvas_fill(&entry->canvas, entry->canvas.bounds, COLOUR_CLEAR);
	picture->paint(&entry->canvas, variant);
	return &entry->canvas;
}

void
picture_draw(const struct canvas *canvas, const struct picture *picture, int32_t variant, int32_t x,
	     int32_t y)
{
	canvas_stamp(canvas, picture_get(picture, variant), x - picture->width / 2,
		     y - picture->height / 2);
}

uint32_t
picture_hash(int32_t x, int32_t y, int32_t seed)
{
	uint32_t hash = (uint32_t)x * 0x9e3779b1u + (uint32_t)y * 0x7fb5d329u +
			(uint32_t)seed * 0x3c6ef372u + 0x51ed270bu;

	hash = (hash ^ (hash >> 15)) * 0x6d2b79f5u;
	hash = (hash ^ (hash >> 13)) * 0xa54ff53bu;
	return hash ^ (hash >> 16);
}

struct noise_axis {
	int32_t before, after, weight;
};

static struct noise_axis
noise_axis(int32_t position, int32_t cell, int32_t period)
{
	const int32_t rest = position % period, place = rest < 0 ? rest + period : rest;
	const int32_t scaled = place * 256 / cell, part = scaled & 255, before = scaled >> 8;

	return (struct noise_axis){ before, (before + 1) * cell >= period ? 0 : before + 1,
				    part * part * (768 - 2 * part) >> 16 };
}

static int32_t
noise_row(struct noise_axis x, int32_t y, int32_t seed)
{
	return (int32_t)(picture_hash(x.before, y, seed) & 255) * (256 - x.weight) +
	       (int32_t)(picture_hash(x.after, y, seed) & 255) * x.weight;
}

int32_t
picture_noise(int32_t x, int32_t y, int32_t cell, int32_t period, int32_t seed)
{
	const struct noise_axis across = noise_axis(x, cell, period),
				down = noise_axis(y, cell, period);

	return (noise_row(across, down.before, seed) * (256 - down.weight) +
		noise_row(across, down.after, seed) * down.weight) >>
	       16;
}

int32_t
picture_dither(int32_t x, int32_t y, int32_t level)
{
	static const uint8_t order[4][4] = {
		{ 0, 8, 2, 10 }, { 12, 4, 14, 6 }, { 3, 11, 1, 9 }, { 15, 7, 13, 5 }
	};

	return (level + order[y & 3][x & 3] * 16 + 8) >> 8;
}
