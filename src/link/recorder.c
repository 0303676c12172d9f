#include "link/recorder.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/job.h"
#include "play/recording.h"

/* Half an hour in which some input changes on every tick. Only what is written takes memory. */
#define CAPACITY (SECONDS(30 * 60) * (GAME_SEATS * sizeof(struct game_input) + 2))

struct recorder {
	char path[PATH_MAX];
	char *bytes;
	FILE *memory;
	struct recording recording;
	bool records;
	long size;
	struct job saving;
};

static void
save([[maybe_unused]] struct worker *worker, void *context)
{
	const struct recorder *recorder = context;
	FILE *file = fopen(recorder->path, "wbe");
	const bool written = file && fwrite(recorder->bytes, (size_t)recorder->size, 1, file) == 1;

	if (file && fclose(file) == 0 && written)
		fprintf(stderr, "flipcade: link: the match is recorded in %s\n", recorder->path);
	else
		fprintf(stderr, "flipcade: link: cannot write %s: %s\n", recorder->path,
			strerror(errno));
}

struct recorder *
recorder_create(const char *folder)
{
	struct recorder *recorder = calloc(1, sizeof(*recorder));

	if (!recorder)
		return nullptr;
	if (folder)
		snprintf(recorder->path, sizeof(recorder->path), "%s/" RECORDER_FILE, folder);
	recorder->bytes = calloc(1, CAPACITY);
	recorder->memory = recorder->bytes ? fmemopen(recorder->bytes, CAPACITY, "r+b") : nullptr;
	if (recorder->memory && setvbuf(recorder->memory, nullptr, _IONBF, 0) == 0 &&
	    job_open(&recorder->saving, "link-recorder", save, recorder))
		return recorder;
	recorder_destroy(recorder);
	return nullptr;
}

void
recorder_destroy(struct recorder *recorder)
{
	if (!recorder)
		return;
	job_wait(&recorder->saving);
	job_close(&recorder->saving);
	if (recorder->memory)
		fclose(recorder->memory);
	free(recorder->bytes);
	free(recorder);
}

static void
on_start(void *context, const struct match *match)
{
	struct recorder *recorder = context;

	job_collect(&recorder->saving);
	recorder->records = recorder->path[0] && job_is_idle(&recorder->saving);
	if (!recorder->records)
		return;
	rewind(recorder->memory);
	recording_begin(&recorder->recording, recorder->memory, match);
}

static void
on_tick(void *context, [[maybe_unused]] const struct match *match,
	const struct game_input inputs[GAME_SEATS],
	[[maybe_unused]] const struct sound_events *sounds)
{
	struct recorder *recorder = context;

	if (recorder->records)
		recording_add(&recorder->recording, inputs);
}

static void
on_divergence(void *context, const struct match *match)
{
	struct recorder *recorder = context;

	if (!recorder->records)
		return;
	recorder->records = false;
	recording_finish(&recorder->recording, match);
	recorder->size = ftell(recorder->memory);
	job_begin(&recorder->saving);
}

struct link_watcher
recorder_watcher(struct recorder *recorder)
{
	return (struct link_watcher){ on_start, on_tick, on_divergence, recorder };
}
