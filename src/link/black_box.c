#include "link/black_box.h"

#include <errno.h>
#include <limits.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "base/worker.h"
#include "play/recording.h"

/* Half an hour in which some input changes on every tick. Only what is written takes memory. */
#define CAPACITY (SECONDS(30 * 60) * (GAME_SEATS * sizeof(struct game_input) + 2))

struct black_box {
	char path[PATH_MAX];
	char *bytes;
	FILE *memory;
	struct recording recording;
	bool records;
	atomic_long unsaved; /* while not 0, the bytes are the thread's */
	struct worker *worker;
};

static void
save(struct black_box *box)
{
	FILE *file = fopen(box->path, "wbe");
	const bool written = file && fwrite(box->bytes, (size_t)box->unsaved, 1, file) == 1;

	if (file && fclose(file) == 0 && written)
		fprintf(stderr, "flipcade: link: the match is recorded in %s\n", box->path);
	else
		fprintf(stderr, "flipcade: link: cannot write %s: %s\n", box->path,
			strerror(errno));
	box->unsaved = 0;
}

static void
run(struct worker *worker, void *context)
{
	struct black_box *box = context;

	for (bool running = true; running;) {
		running = worker_sleep(worker, NULL, 0, WORKER_FOREVER);
		if (box->unsaved)
			save(box);
	}
}

struct black_box *
black_box_create(const char *folder)
{
	struct black_box *box = calloc(1, sizeof(*box));

	if (!box)
		return NULL;
	if (folder)
		snprintf(box->path, sizeof(box->path), "%s/" BLACK_BOX_FILE, folder);
	box->bytes = calloc(1, CAPACITY);
	box->memory = box->bytes ? fmemopen(box->bytes, CAPACITY, "r+b") : NULL;
	if (box->memory && setvbuf(box->memory, NULL, _IONBF, 0) == 0)
		box->worker = worker_start("black-box", run, box);
	if (!box->worker) {
		black_box_destroy(box);
		return NULL;
	}
	return box;
}

void
black_box_destroy(struct black_box *box)
{
	if (!box)
		return;
	worker_stop(box->worker);
	if (box->memory)
		fclose(box->memory);
	free(box->bytes);
	free(box);
}

static void
on_start(void *context, const struct match *match)
{
	struct black_box *box = context;

	box->records = box->path[0] && !box->unsaved;
	if (!box->records)
		return;
	rewind(box->memory);
	recording_begin(&box->recording, box->memory, match);
}

static void
on_tick(void *context, const struct match *match, const struct game_input inputs[GAME_SEATS],
	const struct sound_events *sounds)
{
	struct black_box *box = context;

	(void)match, (void)sounds;
	if (box->records)
		recording_add(&box->recording, inputs);
}

static void
on_divergence(void *context, const struct match *match)
{
	struct black_box *box = context;

	if (!box->records)
		return;
	box->records = false;
	recording_finish(&box->recording, match);
	box->unsaved = ftell(box->memory);
	worker_wake(box->worker);
}

struct link_watcher
black_box_watcher(struct black_box *box)
{
	return (struct link_watcher){ on_start, on_tick, on_divergence, box };
}
