#include "base/sticks.h"

#include <dirent.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/text.h"

#define MOUNT_FOLDER "/run/flipcade-sticks"
#define WHOLE_FOLDER "/run/flipcade-whole-sticks"

static void
read_label(struct stick *stick, const char *folder)
{
	char path[PATH_MAX];

	snprintf(path, sizeof(path), "%s/%s.label", folder, stick->id);

	FILE *file = fopen(path, "re");

	if (file && fgets(stick->label, sizeof(stick->label), file)) {
		stick->label[strcspn(stick->label, "\r\n")] = '\0';
		text_mend(stick->label);
	}
	if (file)
		fclose(file);
	if (!stick->label[0])
		text_copy(stick->label, sizeof(stick->label), stick->id);
}

/* A stick that has been pulled leaves its empty folder behind. */
static bool
is_present(const char *path, const char *folder)
{
	struct stat inner, outer;

	return stat(path, &inner) == 0 && S_ISDIR(inner.st_mode) && stat(folder, &outer) == 0 &&
	       (inner.st_dev != outer.st_dev || strcmp(folder, MOUNT_FOLDER) != 0);
}

static bool
describe(struct stick *stick, const char *folder, const char *name)
{
	*stick = (struct stick){};
	if (name[0] == '.' || strlen(name) >= sizeof(stick->id) ||
	    snprintf(stick->path, sizeof(stick->path), "%s/%s", folder, name) >=
		    (int)sizeof(stick->path) ||
	    !is_present(stick->path, folder))
		return false;
	text_copy(stick->id, sizeof(stick->id), name);
	if (strcmp(folder, MOUNT_FOLDER) == 0)
		snprintf(stick->whole, sizeof(stick->whole), WHOLE_FOLDER "/%s", stick->id);
	else
		text_copy(stick->whole, sizeof(stick->whole), stick->path);
	read_label(stick, folder);
	return true;
}

int32_t
sticks_list(struct stick *sticks, int32_t room)
{
	const char *given = getenv("FLIPCADE_STICKS");
	const char *folder = given ? given : MOUNT_FOLDER;
	struct dirent **entries = nullptr;
	const int found = scandir(folder, &entries, nullptr, alphasort);
	int32_t count = 0;

	for (int i = 0; i < found; i++) {
		if (count < room && describe(&sticks[count], folder, entries[i]->d_name))
			count++;
		free(entries[i]);
	}
	free(entries);
	return count;
}
