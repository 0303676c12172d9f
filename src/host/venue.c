#include "host/venue.h"

#include <errno.h>
#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>

#include "base/job.h"
#include "base/text.h"
#include "library/image.h"
#include "library/walk.h"

#define PICTURE_NAMES "*.@(png|jpg|jpeg)"
#define LOGO_NAMES "logo.@(png|jpg|jpeg)"
constexpr int64_t LARGEST_FILE = 64 << 20;
/* After this many bad files in a row, attract mode goes round once without a picture. */
constexpr int32_t MOST_TRIES = 8;

struct venue {
	struct venue_port port;
	struct job job;
	bool logo_read;
	uint32_t logo_pixels[VENUE_LOGO_WIDTH * VENUE_LOGO_HEIGHT];

	/* The job's. */
	struct venue_settings settings;
	bool reads_logo;
	struct image image;
	char last[WALK_PATH_SIZE], next[WALK_PATH_SIZE], first[WALK_PATH_SIZE]; /* in the folder */
	uint32_t pixels[CANVAS_MAX_SIDE * CANVAS_MAX_SIDE];
};

static bool
is_named(const char *path, const char *pattern)
{
	return fnmatch(pattern, path, FNM_EXTMATCH | FNM_CASEFOLD) == 0;
}

static void
keep_earlier(char kept[WALK_PATH_SIZE], const char *path)
{
	if (!kept[0] || strverscmp(path, kept) < 0)
		text_copy(kept, WALK_PATH_SIZE, path);
}

static bool
consider_file(void *context, const char *path)
{
	struct venue *venue = context;

	if (!is_named(path, PICTURE_NAMES) || is_named(path, LOGO_NAMES) != venue->reads_logo)
		return true;
	keep_earlier(venue->first, path);
	if (strverscmp(path, venue->last) > 0)
		keep_earlier(venue->next, path);
	return true;
}

static bool
stay_out(void *, const char *)
{
	return false;
}

static void
pass_over(void *, const char *, const char *)
{
}

static void
list_files(const char *folder, bool (*file)(void *context, const char *name), void *context)
{
	walk_run(&(struct walk){ .root = folder,
				 .follows_links = true,
				 .context = context,
				 .folder = stay_out,
				 .file = file,
				 .left_out = pass_over });
}

/* The folder is listed each time, so pictures can come and go. Returns false if it has none. */
static bool
find_next(struct venue *venue, char *path, size_t size)
{
	venue->next[0] = venue->first[0] = '\0';
	list_files(venue->settings.pictures, consider_file, venue);

	const char *name = venue->next[0] ? venue->next : venue->first;

	snprintf(path, size, "%s/%s", venue->settings.pictures, name);
	if (!venue->reads_logo)
		text_copy(venue->last, sizeof(venue->last), name);
	return name[0] != '\0';
}

/* Returns why it cannot be read, or nullptr. */
static const char *
fault_of(struct image *image, const char *path)
{
	FILE *file = walk_open_file(path, LARGEST_FILE);

	if (!file)
		return strerror(errno);

	const bool read = image_read(image, file);

	fclose(file);
	return read ? nullptr : image->fault;
}

static bool
read_file(struct image *image, const char *path)
{
	const char *fault = fault_of(image, path);

	if (fault) {
		fprintf(stderr, "flipcade: cannot show %s: %s\n", path, fault);
		image->width = 0;
	}
	return !fault;
}

static void
read_next(struct worker *, void *context)
{
	struct venue *venue = context;
	char path[SETTINGS_PATH_SIZE + WALK_PATH_SIZE];

	if (venue->reads_logo && venue->settings.logo[0]) {
		read_file(&venue->image, venue->settings.logo);
		return;
	}
	for (int32_t tries = venue->reads_logo ? 1 : MOST_TRIES; tries > 0; tries--) {
		if (!venue->settings.pictures[0] || !find_next(venue, path, sizeof(path)) ||
		    read_file(&venue->image, path))
			return;
	}
}

struct venue *
venue_create(void)
{
	struct venue *venue = calloc(1, sizeof(*venue));

	if (!venue || !job_open(&venue->job, "venue", read_next, venue))
		abort();
	return venue;
}

void
venue_destroy(struct venue *venue)
{
	job_close(&venue->job);
	free(venue);
}

struct venue_port *
venue_port(struct venue *venue)
{
	return &venue->port;
}

static void
deliver(struct venue *venue)
{
	const struct image *image = &venue->image;
	struct canvas canvas = image->width > 0
				       ? canvas_wrap(venue->pixels, image->width, image->height)
				       : (struct canvas){};

	if (!venue->reads_logo) {
		venue->port.picture = canvas;
		return;
	}
	if (canvas.pixels)
		canvas.pixels =
			memcpy(venue->logo_pixels, venue->pixels, sizeof(venue->logo_pixels));
	venue->port.logo = canvas;
	venue->port.logo_revision++;
}

void
venue_tick(struct venue *venue, const struct venue_settings *settings, bool refresh)
{
	struct venue_port *port = &venue->port;

	venue->logo_read &= !refresh;
	if (job_collect(&venue->job))
		deliver(venue);
	if (!job_is_idle(&venue->job) || (venue->logo_read && !port->wants_picture))
		return;
	venue->settings = *settings;
	venue->reads_logo = !venue->logo_read;
	venue->image =
		(struct image){ .pixels = venue->pixels,
				.keeps_clear = venue->reads_logo,
				.most_width = venue->reads_logo ? VENUE_LOGO_WIDTH : port->width,
				.most_height =
					venue->reads_logo ? VENUE_LOGO_HEIGHT : port->height };
	venue->logo_read = true;
	port->wants_picture &= venue->reads_logo;
	port->picture = (struct canvas){};
	job_begin(&venue->job);
}

void
venue_wait(struct venue *venue)
{
	job_wait(&venue->job);
}

struct inspection {
	const char *folder;
	bool sound;
};

static void
inspect(struct inspection *inspection, const char *path)
{
	static uint32_t pixels[VENUE_LOGO_WIDTH * VENUE_LOGO_HEIGHT];
	struct image image = { .pixels = pixels,
			       .most_width = VENUE_LOGO_WIDTH,
			       .most_height = VENUE_LOGO_HEIGHT };
	const char *fault = fault_of(&image, path);

	if (fault)
		fprintf(stderr, "%s: cannot be shown: %s\n", path, fault);
	inspection->sound &= !fault;
}

static bool
inspect_if_picture(void *context, const char *name)
{
	struct inspection *inspection = context;
	char path[SETTINGS_PATH_SIZE + WALK_PATH_SIZE];

	snprintf(path, sizeof(path), "%s/%s", inspection->folder, name);
	if (is_named(name, PICTURE_NAMES))
		inspect(inspection, path);
	return true;
}

bool
venue_check(const struct venue_settings *settings)
{
	struct inspection inspection = { .folder = settings->pictures, .sound = true };

	if (settings->logo[0])
		inspect(&inspection, settings->logo);
	if (settings->pictures[0])
		list_files(settings->pictures, inspect_if_picture, &inspection);
	return inspection.sound;
}
