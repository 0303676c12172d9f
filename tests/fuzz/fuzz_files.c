/* The first byte says which kind of file the rest is, as `kinds` lists them. */
#include "tests/fuzz/scratch.h"

#include <fcntl.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/maths.h"
#include "base/sticks.h"
#include "base/text.h"
#include "cabinet/venue_port.h"
#include "cli/command.h"
#include "config/loaded.h"
#include "config/transplant.h"
#include "library/image.h"
#include "library/index.h"
#include "store/checksum.h"
#include "store/essentials.h"

static void
read_core_info(const uint8_t *data, size_t size)
{
	static struct core_info info;
	char cause[CORE_PATH_SIZE];

	scratch_put("x_libretro.info", data, size);
	REQUIRE(core_info_find(&info, scratch_put("x_libretro.so", "", 0)));
	REQUIRE(info.firmware_count <= CORE_MAX_FIRMWARE && text_is_utf8(info.licence));
	core_extensions_have(info.extensions, "a.nes");
	core_info_refuses(&info, scratch, cause, sizeof(cause));
}

/* What the root helper accepts from a backup, it writes so that the cabinet can read it. */
static void
read_backup_settings(const uint8_t *data, size_t size)
{
	const int source = open(scratch_put("settings.ini", data, size), O_RDONLY);
	const int staged = memfd_create("staged", 0);
	char error[256];
	struct transplant *settings = transplant_read(source, error, sizeof(error));

	if (settings && transplant_write(staged, settings, nullptr, true)) {
		struct transplant *again = transplant_read(staged, error, sizeof(error));

		REQUIRE(again);
		transplant_free(again);
	}
	transplant_free(settings);
	close(staged);
	close(source);
}

static void
read_last_good(const uint8_t *data, size_t size)
{
	static struct settings settings;

	scratch_put("last-good-1.txt", data, size);
	config_free(config_peek(scratch_put("flipcade.ini", "?", 1), scratch, &settings));
	REQUIRE(settings.coins.units_per_credit >= 1 && settings.outputs.meter_units >= 1);
}

static int32_t
count_lines(const char *name)
{
	FILE *file = fopen(scratch_path(name), "r");
	int32_t lines = 0;

	for (int letter; file && (letter = getc(file)) != EOF;)
		lines += letter == '\n';
	if (file)
		fclose(file);
	return lines;
}

/* No value may add a line of its own to a file that root reads. */
static void
write_system_files(const uint8_t *data, size_t size)
{
	const struct cli_arguments arguments = { .config = scratch_put("flipcade.ini", data, size),
						 .operand = scratch };

	REQUIRE(system_files_command.run(&arguments) == CLI_OK);
	REQUIRE(count_lines("time-zone") <= 1 && count_lines("authorized_keys") <= 1);
	REQUIRE(count_lines("wpa_supplicant.conf") <= 8);
}

static void
read_venue_picture(const uint8_t *data, size_t size)
{
	static uint32_t pixels[VENUE_LOGO_WIDTH * VENUE_LOGO_HEIGHT];
	struct image image = { pixels, VENUE_LOGO_WIDTH, VENUE_LOGO_HEIGHT,
			       .keeps_clear = size % 2 };
	FILE *file = fopen(scratch_put("logo", data, size), "r");

	if (image_read(&image, file))
		REQUIRE(image.width <= VENUE_LOGO_WIDTH && image.height <= VENUE_LOGO_HEIGHT);
	else
		REQUIRE(image.fault[0]);
	fclose(file);
}

/* The checksum is made to fit, or nothing behind it would be reached. */
static void
read_essentials(const uint8_t *data, size_t size)
{
	static struct store_state state;
	const uint64_t checksum = checksum_add(CHECKSUM_START, data, size);
	FILE *file = fopen(scratch_put(ESSENTIALS_FILE "1", &checksum, sizeof(checksum)), "a");

	fwrite(data, 1, size, file);
	fclose(file);
	if (essentials_read(scratch, 1, &state))
		REQUIRE(state.ledger.held.units >= 0);
}

/* Each three bytes spoil one near the end of a page, where the rows are. */
static void
read_library_index(const uint8_t *data, size_t size)
{
	constexpr off_t PAGE_SIZE = 4096;
	struct listing *listing = listing_create(&(struct source){ .program = "x", .system = -1 });

	listing_add(listing, "a.nes")->title = listing_keep(listing, "A");
	listing_add(listing, "b/c.nes")->pictures[0] = listing_keep(listing, "images/\1.png");
	listing_finish(listing);
	index_save(scratch, listing);

	const int file = open(scratch_path("library.db"), O_WRONLY);

	for (const uint8_t *edit = data; edit + 3 <= data + size; edit += 3)
		REQUIRE(pwrite(file, edit + 2, 1, (2 + edit[0] % 2) * PAGE_SIZE - 1 - edit[1]) ==
			1);
	close(file);

	struct listing *loaded = index_load(scratch, &listing->source);

	REQUIRE(!loaded || (loaded->count == 2 && strcmp(loaded->items[1].file, "b/c.nes") == 0));
	listing_free(loaded);
	listing_free(listing);
	index_save(scratch, listing = listing_create(&(struct source){ .system = -1 }));
	listing_free(listing);
}

static void
read_stick_label(const uint8_t *data, size_t size)
{
	struct stick stick;

	mkdir(scratch_path("12AB"), 0700);
	scratch_put("12AB.label", data, size);
	setenv("FLIPCADE_STICKS", scratch, true);
	REQUIRE(sticks_list(&stick, 1) == 1 && stick.label[0] && text_is_utf8(stick.label));
}

static const struct {
	char letter;
	void (*read)(const uint8_t *data, size_t size);
} kinds[] = {
	{ 'i', read_core_info },     { 'b', read_backup_settings }, { 'g', read_last_good },
	{ 's', write_system_files }, { 'p', read_venue_picture },   { 'e', read_essentials },
	{ 'l', read_library_index }, { 'u', read_stick_label },
};

int
LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	for (int32_t i = 0; size > 0 && i < COUNT_OF(kinds); i++) {
		if (data[0] != kinds[i].letter)
			continue;
		scratch_make();
		kinds[i].read(data + 1, size - 1);
		scratch_remove();
	}
	return 0;
}
