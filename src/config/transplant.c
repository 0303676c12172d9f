#include "config/transplant.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "config/loaded.h"
#include "config/quoting.h"
#include "config/reader.h"

/* A file that has lost its end would otherwise pass for one that sets less. */
#define LAST_LINE "; The end of the settings."

struct transplant {
	struct layer layer;
	struct problems problems;
};

static struct transplant *
create(void)
{
	struct transplant *transplant = calloc(1, sizeof(*transplant));

	if (!transplant)
		abort();
	return transplant;
}

void
transplant_free(struct transplant *transplant)
{
	if (transplant)
		layer_clear(&transplant->layer);
	free(transplant);
}

static bool
travels(const char *key, bool with_name)
{
	if (strcmp(key, "cabinet.name") == 0)
		return with_name;
	return strncmp(key, "system.", strlen("system.")) != 0 ||
	       strcmp(key, "system.time_zone") == 0;
}

static void
take(struct layer *to, const struct layer *from, bool travelling, bool with_name)
{
	for (const struct entry *entry = from->entries; entry < from->entries + from->count;
	     entry++) {
		if (entry->value && travels(entry->key, with_name) == travelling)
			layer_put(to, entry->key, entry->value, 0, ENTRY_READ);
	}
}

struct transplant *
transplant_of(const struct config *config)
{
	struct transplant *transplant = create();

	for (int32_t i = 0; i < CONFIG_LAYERS; i++)
		take(&transplant->layer, &config->layers[i], true, true);
	return transplant;
}

static bool
has_last_line(const char *path)
{
	FILE *file = fopen(path, "re");
	char line[256];
	bool found = false;

	while (file && !found && fgets(line, sizeof(line), file))
		found = strncmp(line, LAST_LINE, strlen(LAST_LINE)) == 0;
	if (file)
		fclose(file);
	return found;
}

struct transplant *
transplant_read(int fd, char *error, size_t size)
{
	struct transplant *transplant = create();
	char *path = transplant->layer.path;

	snprintf(path, LAYER_PATH_SIZE, "/proc/self/fd/%d", fd);
	reader_read(&transplant->layer, true, &transplant->problems);
	if (transplant->problems.count == 0 && has_last_line(path))
		return transplant;
	snprintf(error, size, "the settings%s",
		 transplant->problems.count ? transplant->problems.lines[0] + strlen(path)
					    : " are cut short");
	transplant_free(transplant);
	return nullptr;
}

/*
 * Uses the first quotes that read back as the value. A command that starts with a quote gets more,
 * since what bare ones mean depends on which files exist.
 */
static bool
write_value(int fd, const struct setting *setting, const char *value)
{
	static const char *const quotes[][2] = {
		{ "", "" },
		{ "\"", "\"" },
		{ "'", "'" },
		{ "\u201c", "\u201d" },
		{ "\u2018", "\u2019" },
	};
	const int32_t first = value[0] == '"' ? 2 : value[0] == '\'' ? 1 : 0;
	char text[SETTINGS_TEXT_SIZE + 8];

	for (int32_t i = 0; i < COUNT_OF(quotes) && !strpbrk(value, "\r\n"); i++) {
		const char *const *quote = quotes[(first + i) % COUNT_OF(quotes)];

		snprintf(text, sizeof(text), "%s%s%s", quote[0], value, quote[1]);
		if (strcmp(quoting_extract(text, setting->type), value) == 0)
			return dprintf(fd, "%s = %s%s%s\n", setting->name, quote[0], value,
				       quote[1]) > 0;
	}
	errno = EILSEQ;
	return false;
}

static bool
write_layer(int fd, const struct layer *layer)
{
	struct section section = {};
	struct setting setting;

	for (const struct entry *entry = layer->entries; entry < layer->entries + layer->count;
	     entry++) {
		if (!setting_find(entry->key, &setting))
			continue;
		if (strcmp(setting.section.name, section.name) != 0 &&
		    dprintf(fd, "\n[%s]\n", setting.section.name) < 0)
			return false;
		section = setting.section;
		if (!write_value(fd, &setting, entry->value))
			return false;
	}
	return true;
}

bool
transplant_write(int fd, const struct transplant *transplant, const char *own_path, bool with_name)
{
	struct transplant *own = create(), *all = create();

	if (own_path) {
		snprintf(own->layer.path, sizeof(own->layer.path), "%s", own_path);
		reader_read(&own->layer, false, &own->problems);
	}
	take(&all->layer, &own->layer, false, with_name);
	if (transplant)
		take(&all->layer, &transplant->layer, true, with_name);

	const bool written = dprintf(fd, "; Flipcade's settings, from a backup.\n") > 0 &&
			     write_layer(fd, &all->layer) && dprintf(fd, "\n" LAST_LINE "\n") > 0;

	transplant_free(own);
	transplant_free(all);
	return written;
}
