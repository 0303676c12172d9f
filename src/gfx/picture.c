#include "gfx/picture.h"

#include <string.h>

#include "base/words.h"

/* Room for what is on show and for what is painted ahead. */
#define KEPT_PIXELS (2 * PICTURE_FRAME_PIXELS)
#define KEPT_PICTURES (2 * PICTURE_FRAME_COUNT)
/* And for one frame more, so that pictures are only ever dropped between frames. */
#define CACHE_PIXELS (KEPT_PIXELS + PICTURE_FRAME_PIXELS)
#define CACHE_PICTURES (KEPT_PICTURES + PICTURE_FRAME_COUNT)
#define CACHE_BUCKETS 512
/* Ages in frames, as powers of two. */
#define OLDEST_KEPT_BITS 12
#define RECENT_BITS 2
/* A frame that has painted anything takes no more from the queue than brings it to this. */
#define AHEAD_PIXELS 2048
#define REHEARSAL_PIXELS 12288
/* Pictures that were painted ahead may be dropped again, so they are asked for this often. */
#define ASK_EVERY_FRAMES 32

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
	enum language language; /* of any words in the pictures */
	int32_t pixels_used, entries_used;
	int32_t pixels_painted; /* in this frame */
	struct picture_tally tally;
	struct entry *buckets[CACHE_BUCKETS];
	struct entry entries[CACHE_PICTURES];
	uint32_t pixels[CACHE_PIXELS];
} cache;

struct request {
	const struct picture *picture;
	int32_t variant;
};

static struct {
	bool open; /* picture_get() queues what is missing, and does not paint it */
	const void *subject;
	uint32_t asked_in_frame;
	int32_t next, count, blanks_given, sizes;
	struct request requests[PICTURE_FRAME_COUNT];
	struct canvas blanks[PICTURE_FRAME_COUNT]; /* one of each size */
} queue;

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
		if (all_pixels > KEPT_PIXELS / 4 * quarters || all > KEPT_PICTURES / 4 * quarters)
			return (1u << bits) / 2;
	}
	return 1u << OLDEST_KEPT_BITS;
}

void
picture_begin_frame(void)
{
	cache.pixels_painted = 0;
	if (cache.language != words_language()) {
		cache.language = words_language();
		keep_recent(0);
	}
	if (cache.pixels_used > KEPT_PIXELS || cache.entries_used > KEPT_PICTURES) {
		keep_recent(frames_to_keep());
		/* Packing is costly too, so the queue waits for the next frame. */
		cache.pixels_painted = REHEARSAL_PIXELS;
	}
	cache.frame++;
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
paint(const struct picture *picture, int32_t variant, struct entry *entry)
{
	const int32_t pixels = picture->width * picture->height, blanks = queue.blanks_given;

	if (!entry) {
		/* A frame over its allowance may show a wrong picture, but stays inside the cache.
		 */
		if (cache.pixels_used + pixels > CACHE_PIXELS ||
		    cache.entries_used == CACHE_PICTURES)
			keep_recent(0);
		entry = add_entry(picture, variant, cache.frame, false);
	}
	canvas_fill(&entry->canvas, entry->canvas.bounds, COLOUR_CLEAR);
	picture->paint(&entry->canvas, variant);
	/* One that was made of blanks cost little, and must be painted again. */
	entry->painted = queue.blanks_given == blanks;
	cache.pixels_painted += entry->painted ? pixels : 0;
	cache.tally.pixels += pixels;
	cache.tally.late_pixels += queue.open ? 0 : pixels;
	return entry;
}

/* A picture that finds the queue full is painted when it is drawn. */
static void
enqueue(const struct picture *picture, int32_t variant)
{
	for (int32_t i = queue.count - 1; i >= queue.next; i--)
		if (queue.requests[i].variant == variant && queue.requests[i].picture == picture)
			return;
	if (queue.count < PICTURE_FRAME_COUNT)
		queue.requests[queue.count++] = (struct request){ picture, variant };
}

/* Its pixels are never written, so they take no memory. */
static const struct canvas *
blank_for(const struct picture *picture)
{
	static uint32_t zeros[PICTURE_FRAME_PIXELS];
	int32_t i = 0;

	while (i < queue.sizes && (queue.blanks[i].bounds.width != picture->width ||
				   queue.blanks[i].bounds.height != picture->height))
		i++;
	if (i == queue.sizes && i < PICTURE_FRAME_COUNT - 1)
		queue.sizes++;
	queue.blanks[i] = canvas_wrap(zeros, picture->width, picture->height);
	queue.blanks_given++;
	return &queue.blanks[i];
}

const struct canvas *
picture_get(const struct picture *picture, int32_t variant)
{
	struct entry *entry = find_entry(picture, variant);

	if (entry)
		entry->used_in_frame = cache.frame;
	if (entry && entry->painted)
		return &entry->canvas;
	if (!queue.open)
		return &paint(picture, variant, entry)->canvas;
	enqueue(picture, variant);
	return blank_for(picture);
}

static void
paint_from_queue(int32_t budget)
{
	while (queue.next < queue.count) {
		const struct request wanted = queue.requests[queue.next];
		struct entry *entry = find_entry(wanted.picture, wanted.variant);

		if (cache.pixels_painted > 0 &&
		    cache.pixels_painted + wanted.picture->width * wanted.picture->height > budget)
			return;
		queue.next++;
		/* One that is made of other pictures goes back into the queue behind them. */
		if ((!entry || !entry->painted) &&
		    !paint(wanted.picture, wanted.variant, entry)->painted)
			enqueue(wanted.picture, wanted.variant);
	}
}

static void
restart_queue(const void *subject)
{
	queue.subject = subject;
	queue.asked_in_frame = cache.frame;
	queue.next = queue.count = queue.sizes = 0;
}

void
picture_paint_ahead(void (*ask)(const void *subject), const void *subject)
{
	if (queue.open) {
		ask(subject);
		return;
	}
	queue.open = true;
	if (subject != queue.subject || cache.frame - queue.asked_in_frame >= ASK_EVERY_FRAMES) {
		restart_queue(subject);
		ask(subject);
	}
	paint_from_queue(AHEAD_PIXELS);
	queue.open = false;
}

void
picture_ask(const struct picture *picture, int32_t first, int32_t count)
{
	for (int32_t i = 0; i < count; i++)
		picture_get(picture, first + i);
}

void
picture_begin_rehearsal(void)
{
	queue.open = true;
}

void
picture_end_rehearsal(void)
{
	queue.open = false;
}

bool
picture_rehearse(const void *subject)
{
	if (!queue.open)
		return true;
	if (subject != queue.subject || queue.next == queue.count) {
		restart_queue(subject);
		return true;
	}
	paint_from_queue(REHEARSAL_PIXELS);
	return false;
}

void
picture_draw(const struct canvas *canvas, const struct picture *picture, int32_t variant, int32_t x,
	     int32_t y)
{
	canvas_stamp(canvas, picture_get(picture, variant), x - picture->width / 2,
		     y - picture->height / 2);
}

struct picture_tally
picture_tally(void)
{
	return cache.tally;
}
