#include "cores/child/unpack.h"

#include <archive.h>
#include <archive_entry.h>
#include <dlfcn.h>
#include <errno.h>
#include <locale.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/fault.h"
#include "cores/child/frontend.h"

#define MAX_FILES 1000
#define MAX_BYTES (INT64_C(1) << 30)
#define BLOCK_BYTES 65536

/* Linking libarchive would load XML and ICU at every start of the cabinet. */
#define CALL(name) ((typeof(archive_##name) *)dlsym(unpacking->library, "archive_" #name))

struct unpacking {
	void *library;
	struct archive *archive;
	const char *name, *extensions, *folder;
	int64_t bytes;
	char best[CORE_PATH_SIZE];
	int32_t best_rank;
};

[[noreturn]] static void
refuse(const struct unpacking *unpacking, const char *cause)
{
	frontend_give_up("cannot unpack %s: %s", unpacking->name,
			 cause ? cause : FAULT("it is damaged"));
}

static void
write_file(struct unpacking *unpacking, const char *path)
{
	static char block[BLOCK_BYTES];
	FILE *file = fopen(path, "wbe");

	if (!file)
		refuse(unpacking, strerror(errno));
	for (la_ssize_t size; (size = CALL(read_data)(unpacking->archive, block, sizeof(block)));) {
		if (size < 0)
			refuse(unpacking, CALL(error_string)(unpacking->archive));
		unpacking->bytes += size;
		if (unpacking->bytes > MAX_BYTES)
			refuse(unpacking, FAULT("it holds more than 1 GB"));
		if (fwrite(block, size, 1, file) != 1)
			refuse(unpacking, strerror(errno));
	}
	if (fclose(file) != 0)
		refuse(unpacking, strerror(errno));
}

/* A list of discs comes before a disc's sheet, and that before its tracks. */
static int32_t
rank(const char *extensions, const char *name)
{
	if (extensions[0] && !core_extensions_have(extensions, name))
		return 0;
	return core_extensions_have("m3u", name) ? 3
						 : 1 + core_extensions_have("cue|ccd|toc", name);
}

/* Folders in the archive are ignored, so no name can lead out of ours. */
static void
take_entry(struct unpacking *unpacking, struct archive_entry *entry)
{
	const char *whole = CALL(entry_pathname)(entry), *name = whole ? basename(whole) : "";
	char path[CORE_PATH_SIZE];

	if (CALL(entry_filetype)(entry) != AE_IFREG || !name[0] || name[0] == '.')
		return;
	if (CALL(entry_size)(entry) > MAX_BYTES)
		refuse(unpacking, FAULT("it holds more than 1 GB"));
	snprintf(path, sizeof(path), "%s/%s", unpacking->folder, name);
	write_file(unpacking, path);
	if (rank(unpacking->extensions, name) > unpacking->best_rank) {
		unpacking->best_rank = rank(unpacking->extensions, name);
		memcpy(unpacking->best, path, sizeof(path));
	}
}

static void
take_entries(struct unpacking *unpacking)
{
	struct archive_entry *entry;

	for (int32_t count = 0; count <= MAX_FILES; count++) {
		const int result = CALL(read_next_header)(unpacking->archive, &entry);

		if (result == ARCHIVE_EOF)
			return;
		if (result < ARCHIVE_WARN)
			refuse(unpacking, CALL(error_string)(unpacking->archive));
		take_entry(unpacking, entry);
	}
	refuse(unpacking, FAULT("it holds more than 1000 files"));
}

/* A core names its own saves after the file, and two archives may each hold a "game.nds". */
static void
name_after_archive(struct unpacking *unpacking)
{
	const char *extension = strrchr(basename(unpacking->best), '.');
	char path[CORE_PATH_SIZE];

	snprintf(path, sizeof(path), "%s/%.*s%s", unpacking->folder,
		 (int)(strrchr(unpacking->name, '.') - unpacking->name), unpacking->name,
		 extension ? extension : "");
	if (link(unpacking->best, path) == 0)
		memcpy(unpacking->best, path, sizeof(path));
}

void
unpack_game(char path[static CORE_PATH_SIZE], const char *extensions, const char *folder)
{
	struct unpacking *unpacking =
		&(struct unpacking){ dlopen("libarchive.so.13", RTLD_LAZY), .name = basename(path),
				     .extensions = extensions, .folder = folder };

	if (!unpacking->library)
		refuse(unpacking, dlerror());
	/* libarchive gives names in the locale's encoding, or not at all. */
	setlocale(LC_CTYPE, "C.UTF-8");
	unpacking->archive = CALL(read_new)();
	CALL(read_support_format_zip)(unpacking->archive);
	CALL(read_support_format_7zip)(unpacking->archive);
	if (CALL(read_open_filename)(unpacking->archive, path, BLOCK_BYTES) != ARCHIVE_OK)
		refuse(unpacking, CALL(error_string)(unpacking->archive));
	take_entries(unpacking);
	CALL(read_free)(unpacking->archive);
	dlclose(unpacking->library);
	if (unpacking->best_rank == 0)
		frontend_give_up("%s holds no file of the kinds %s", unpacking->name, extensions);
	/* A disc's sheet may find its tracks by its own name. */
	if (unpacking->best_rank == 1)
		name_after_archive(unpacking);
	memcpy(path, unpacking->best, CORE_PATH_SIZE);
}
