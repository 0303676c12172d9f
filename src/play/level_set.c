#include "play/level_set.h"

#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/maths.h"
#include "base/text.h"
#include "base/words.h"
#include "play/match.h"

#define TRIAL_SEEDS 3
#define TRIAL_TICKS SECONDS(600)

struct loader {
	struct level_set *set;
	const struct level_format *format;
	level_problem_fn *report;
	void *context;
	void *parsed;             /* the level being read */
	const struct game *tried; /* if not nullptr, its expert plays each file's level */
};

[[gnu::format(printf, 2, 3)]] static void
complain(const struct loader *loader, const char *format, ...)
{
	char message[PATH_MAX + 256];
	va_list values;

	va_start(values, format);
	vsnprintf(message, sizeof(message), format, values);
	va_end(values);
	if (loader->report)
		loader->report(loader->context, message);
}

/* With all the lives or time that an operator could give it. */
static bool
expert_finishes(const struct game *game, void *level)
{
	static struct match match;
	const struct game_core *core = &match.state.core;
	const struct level_set alone = { .levels = level, .count = 1 };

	for (uint32_t seed = 1; seed <= TRIAL_SEEDS; seed++) {
		struct game_setup setup = level_set_setup(&alone, game, seed, 1);

		setup.options[OPTION_DIFFICULTY] = DIFFICULTY_EASY;
		setup.options[OPTION_LIVES] = game->options[OPTION_LIVES].high;
		match_start(&match, game, &setup, BOT_EXPERT);
		while (core->phase == GAME_PLAYING && core->level == 1 && core->ticks < TRIAL_TICKS)
			match_tick_bots(&match, nullptr);
		if (core->level > 1 || core->seats[0].won)
			return true;
	}
	return false;
}

static bool
add_text(const struct loader *loader, const char *name, const char *text, size_t length)
{
	struct level_set *set = loader->set;
	const size_t size = loader->format->level_size;
	struct level_reader reader;

	if (!level_parse(loader->format, text, length, &reader, loader->parsed)) {
		text_mend(reader.error);
		complain(loader, "%s:%d: %s; the level is skipped", name, reader.error_line,
			 reader.error);
		return false;
	}
	memcpy((uint8_t *)set->levels + (size_t)set->count * size, loader->parsed, size);
	set->hash = match_hash_bytes(set->hash, loader->parsed, size - loader->format->shown_size);
	set->count++;
	return true;
}

static void
add_file(const struct loader *loader, const char *path)
{
	struct stat status;

	if (stat(path, &status) == 0 && !S_ISREG(status.st_mode)) {
		if (!S_ISDIR(status.st_mode))
			complain(loader, "%s:1: this is not a file; the level is skipped", path);
		return;
	}

	/* One byte past the limit is enough for the parser to refuse the file. */
	char *text = malloc(LEVEL_MAX_BYTES + 1);
	FILE *file = text ? fopen(path, "re") : nullptr;
	const size_t length = file ? fread(text, 1, LEVEL_MAX_BYTES + 1, file) : 0;

	if (!file || ferror(file))
		complain(loader, "%s:1: %s; the level is skipped", path, strerror(errno));
	else if (add_text(loader, path, text, length) && loader->tried &&
		 !expert_finishes(loader->tried, loader->parsed))
		complain(
			loader,
			UNTRANSLATED(
				"%s:1: the expert bot cannot finish this level, though it is still offered; "
				"`flipcade autoplay %s --skill expert --level FILE --shot end.png` shows how far it gets"),
			path, loader->tried->name);
	if (file)
		fclose(file);
	free(text);
}

/* Leaves out what editors and file managers put beside a level. */
static int
is_level_name(const struct dirent *entry)
{
	const char *name = entry->d_name, *extension = strrchr(name, '.');

	if (name[0] == '.' || name[strlen(name) - 1] == '~')
		return false;
	return !extension ||
	       (strcasecmp(extension, ".bak") != 0 && strcasecmp(extension, ".db") != 0 &&
		strcasecmp(extension, ".ini") != 0);
}

static void
add_folder(const struct loader *loader, const char *folder, struct dirent **entries, int count)
{
	for (int i = 0; i < count; i++) {
		char path[PATH_MAX];

		snprintf(path, sizeof(path), "%s/%s", folder, entries[i]->d_name);
		if (i == LEVEL_SET_MAX_ADDED) {
			complain(
				loader,
				"%s:1: the folder has more than %d files; this one and the rest are skipped",
				path, LEVEL_SET_MAX_ADDED);
			return;
		}
		add_file(loader, path);
	}
}

static void
make_room(struct loader *loader, int32_t count)
{
	loader->set->levels = calloc((size_t)count + 1, loader->format->level_size);
	loader->parsed = malloc(loader->format->level_size);
	if (!loader->set->levels || !loader->parsed)
		abort();
}

void
level_set_load_file(struct level_set *set, const struct game *game, const char *path,
		    level_problem_fn *report, void *context)
{
	struct loader loader = { set, game->levels, report, context, nullptr, nullptr };

	*set = (struct level_set){};
	make_room(&loader, 1);
	add_file(&loader, path);
	free(loader.parsed);
}

static void
load(struct loader loader, const struct game *game, const char *folder)
{
	struct level_set *set = loader.set;
	struct dirent **entries = nullptr;
	int built_in = 0, added = 0;

	*set = (struct level_set){};
	if (!game->levels)
		return;
	if (folder && *folder &&
	    (added = scandir(folder, &entries, is_level_name, versionsort)) < 0) {
		complain(&loader, "%s: cannot read the levels folder: %s", folder, strerror(errno));
		added = 0;
	}
	while (game->levels->built_in[built_in].name)
		built_in++;
	make_room(&loader, built_in + int_min(added, LEVEL_SET_MAX_ADDED));
	for (const struct level_text *text = game->levels->built_in; text->name; text++)
		add_text(&loader, text->name, text->text, strlen(text->text));
	set->built_in_count = set->count;
	add_folder(&loader, folder, entries, added);
	for (int i = 0; i < added; i++)
		free(entries[i]);
	free(entries);
	free(loader.parsed);
}

void
level_set_load(struct level_set *set, const struct game *game, const char *folder,
	       level_problem_fn *report, void *context)
{
	load((struct loader){ set, game->levels, report, context, nullptr, nullptr }, game, folder);
}

void
level_set_check(const struct game *game, const char *folder, level_problem_fn *report,
		void *context)
{
	struct level_set set;

	load((struct loader){ &set, game->levels, report, context, nullptr, game }, game, folder);
	level_set_free(&set);
}

void
level_set_drop_built_in(struct level_set *set, const struct game *game)
{
	if (set->count == set->built_in_count)
		return;

	const size_t size = game->levels->level_size;

	set->count -= set->built_in_count;
	memmove(set->levels, (uint8_t *)set->levels + (size_t)set->built_in_count * size,
		(size_t)set->count * size);
	set->built_in_count = 0;
	set->hash = 0;
	for (int32_t i = 0; i < set->count; i++)
		set->hash = match_hash_bytes(set->hash, (uint8_t *)set->levels + (size_t)i * size,
					     size - game->levels->shown_size);
}

void
level_set_free(struct level_set *set)
{
	free(set->levels);
	*set = (struct level_set){};
}

struct game_setup
level_set_setup(const struct level_set *set, const struct game *game, uint32_t seed, uint32_t seats)
{
	struct game_setup setup = { .seed = seed,
				    .seats = seats,
				    .levels = set->levels,
				    .level_count = set->count,
				    .built_in_level_count = set->built_in_count,
				    .levels_hash = set->hash };

	for (int32_t i = 0; i < GAME_MAX_OPTIONS; i++)
		setup.options[i] = game->options[i].standard;
	return setup;
}
