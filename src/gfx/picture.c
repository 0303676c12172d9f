#include "gfx/picture.h"

#include <string.h>

/* Twice what a frame may use, so that pictures are only ever dropped between frames. */
#define CACHE_PIXELS (2 * PICTURE_FRAME_PIXELS)
#define CACHE_PICTURES (2 * PICTURE_FRAME_COUNT)
#define CACHE_BUCKETS 512
/* Ages in frames, as powers of two. */
#define OLDEST_KEPT_BITS 12
#define RECENT_BITS 2
#define REHEARSAL_PIXELS 8192

struct entry {
	const struct picture *picture;
	int32_t variant;
	uint32_t used_in_frame;
	bool painted;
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

static struct {
	bool on;
	int32_t pixels_painted, blanks_given, sizes;
	struct canvas blanks[PICTURE_FRAME_COUNT]; /* one of each size */
} rehearsal;

static struct entry **
bucket_of(const struct picture *picture, int32_t variant)
{
	return &cache.buckets[picture_hash((int32_t)((uintptr_t)picture & 0xffffff), variant, 0) %
			      CACHE_BUCKETS];
}

static struct entry *
add_entry(const struct picture *picture, int32_t variant, uint32_t frame, bool painted)
{
	struct entry *entry = &cache.entries[cache.entries_used++],
		     **bucket = bucket_of(picture, variant);

	*entry = (struct entry){
		picture,
		variant,
		frame,
		painted,
		*bucket,
		canvas_wrap(cache.pixels + cache.pixels_used, picture->width, picture->height)
	};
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
			add_entry(old.picture, old.variant, old.used_in_frame, old.painted)
				->canvas.pixels;

		if (pixels != old.canvas.pixels)
			memmove(pixels, old.canvas.pixels,
				sizeof(*pixels) * (size_t)old.picture->width *
					(size_t)old.picture->height);
	}
}

/* The most frames, as a power of two, whose pictures fit the allowance. */
static uint32_t
frames_to_keep(void)
{
	int32_t pixels[OLDEST_KEPT_BITS + 1] = {}, counts[OLDEST_KEPT_BITS + 1] = {};

	for (const struct entry *entry = cache.entries; entry < cache.entries + cache.entries_used;
	     entry++) {
		const uint32_t age = cache.frame - entry->used_in_frame;
		const int32_t bits = age ? 32 - __builtin_clz(age) : 0;

		if (bits <= OLDEST_KEPT_BITS) {
			pixels[bits] += entry->picture->width * entry->picture->height;
			counts[bits]++;
		}
	}
	for (int32_t bits = 0, all_pixels = 0, all = 0; bits <= OLDEST_KEPT_BITS; bits++) {
		/* Room is left over, or each new picture would have the cache packed again. */
		const int32_t quarters = bits > RECENT_BITS ? 3 : 4;

		all_pixels += pixels[bits];
		all += counts[bits];
		if (all_pixels > PICTURE_FRAME_PIXELS / 4 * quarters ||
		    all > PICTURE_FRAME_COUNT / 4 * quarters)
			return (1u << bits) / 2;
	}
	return 1u << OLDEST_KEPT_BITS;
}

void
picture_begin_frame(void)
{
	if (cache.pixels_used > PICTURE_FRAME_PIXELS || cache.entries_used > PICTURE_FRAME_COUNT)
		keep_recent(frames_to_keep());
	cache.frame++;
}

void
picture_begin_rehearsal(void)
{
	rehearsal.on = true;
	rehearsal.pixels_painted = rehearsal.blanks_given = rehearsal.sizes = 0;
}

void
picture_end_rehearsal(void)
{
	rehearsal.on = false;
}

static struct entry *
find_entry(const struct picture *picture, int32_t variant)
{
	struct entry *entry = *bucket_of(picture, variant);

	while (entry && (entry->picture != picture || entry->variant != variant))
		entry = entry->next;
	return entry;
}

static struct entry *
new_entry(const struct picture *picture, int32_t variant)
{
	/* A frame over its allowance may show a wrong picture, but stays inside the cache. */
	if (cache.pixels_used + picture->width * picture->height > CACHE_PIXELS ||
	    cache.entries_used == CACHE_PICTURES)
		keep_recent(0);
	return add_entry(picture, variant, cache.frame, false);
}

static void
paint_entry(struct entry *entry)
{
	const struct picture *picture = entry->picture;
	const int32_t blanks = rehearsal.blanks_given;

	canvas_fill(&entry->canvas, entry->canvas.bounds, COLOUR_CLEAR);
	picture->paint(&entry->canvas, entry->variant);
	/* One that was made of blanks must be painted again. */
	entry->painted = rehearsal.blanks_given == blanks;
	rehearsal.pixels_painted += rehearsal.on * picture->width * picture->height;
}

/* Its pixels are never written, so they take no memory. */
static const struct canvas *
blank_for(const struct picture *picture)
{
	static uint32_t zeros[PICTURE_FRAME_PIXELS];
	int32_t i = 0;

	while (i < rehearsal.sizes && (rehearsal.blanks[i].bounds.width != picture->width ||
				       rehearsal.blanks[i].bounds.height != picture->height))
		i++;
	if (i == rehearsal.sizes && i < PICTURE_FRAME_COUNT - 1)
		rehearsal.sizes++;
	rehearsal.blanks[i] = canvas_wrap(zeros, picture->width, picture->height);
	rehearsal.blanks_given++;
	return &rehearsal.blanks[i];
}

const struct canvas *
picture_get(const struct picture *picture, int32_t variant)
{
	struct entry *entry = find_entry(picture, variant);

	if (entry)
		entry->used_in_frame = cache.frame;
	if (entry && entry->painted)
		return &entry->canvas;
	if (rehearsal.on && rehearsal.pixels_painted >= REHEARSAL_PIXELS)
		return blank_for(picture);
	if (!entry)
		entry = new_entry(picture, variant);
	paint_entry(entry);
	return &entry->canvas;
}

void
picture_draw(const struct canvas *canvas, const struct picture *picture, int32_t variant, int32_t x,
	     int32_t y)
{
	canvas_stamp(canvas, picture_get(picture, variant), x - picture->width / 2,
		     y - picture->height / 2);
}
