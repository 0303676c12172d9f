/*
 * A folder whose cue sheet, playlist, gamelist and picture all hold the input, and whose files are
 * named by its first lines, goes the whole way to the selector's titles and artwork.
 */
#include "tests/fuzz/fuzz.h"

#include <ftw.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/maths.h"
#include "base/text.h"
#include "library/artwork.h"
#include "library/library.h"

#define NAMED_FILES 4

static void
put(const char *folder, const char *name, const uint8_t *data, size_t size)
{
	char path[WALK_PATH_SIZE];

	snprintf(path, sizeof(path), "%s/%s", folder, name);

	FILE *file = fopen(path, "w");

	if (!file)
		return;
	fwrite(data, 1, size, file);
	fclose(file);
}

static void
fill(const char *folder, const uint8_t *data, size_t size)
{
	static const char *const files[] = { "a.cue", "b.m3u", "c.gdi",
					     "d.bin", "a.png", "gamelist.xml" };
	char names[600] = {}, *rest = names;

	for (int32_t i = 0; i < COUNT_OF(files); i++)
		put(folder, files[i], data, size);
	memcpy(names, data, size < sizeof(names) ? size : sizeof(names) - 1);
	for (int32_t i = 0; i < NAMED_FILES && rest; i++)
		put(folder, naming_base(strsep(&rest, "\n")), data, size);
}

static void
show(const struct listing *listing, const struct library_game *game)
{
	static struct artwork artwork;

	REQUIRE(text_is_utf8(game->title) && game->letter < NAMING_LETTER_COUNT);
	artwork.order = (struct artwork_order){ .width = 40, .height = 30 };
	artwork.order.description = game->item->description;
	memcpy(artwork.order.gamelist, listing->gamelist, sizeof(listing->gamelist));
	for (enum item_picture which = 0; which < ITEM_PICTURES; which++)
		listing_picture(listing, game->item, which, artwork.order.pictures[which]);
	artwork_load(&artwork);
	REQUIRE(artwork.canvas.bounds.width <= 40 && artwork.canvas.bounds.height <= 30);
	REQUIRE(text_is_utf8(artwork.description));
}

static int
remove_one(const char *path, const struct stat *, int, struct FTW *)
{
	return remove(path);
}

int
LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	static const struct plan_outline outline = { .systems = { { .name = "x" } },
						     .system_count = 1 };
	/* As on a stick, where a list can name no picture outside its own folder. */
	struct source source = {
		.program = "x", .folder = "/tmp/flipcade-fuzz-XXXXXX", .stick = 1, .system = -1
	};
	const struct scan_options options = {};

	REQUIRE(mkdtemp(source.folder));
	memcpy(source.top, source.folder, sizeof(source.top));
	fill(source.folder, data, size);

	struct listing *listing = listing_scan(&source, &options);
	struct library *library = library_create(&outline, &listing, 1, &options);

	REQUIRE(library->count > 0 && library->count == listing->count);
	for (int32_t i = 0; i < library->count; i++) {
		REQUIRE(library_find(library, library->games[i].id) == i);
		show(listing, &library->games[i]);
	}
	library_free(library);
	listing_free(listing);
	return nftw(source.folder, remove_one, 4, FTW_DEPTH | FTW_PHYS);
}
