/* Any config file gives settings that a cabinet can run on. */
#include "tests/fuzz/fuzz.h"

#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "config/config.h"
#include "host/input_options.h"
#include "store/store.h"

int
LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	static struct settings settings;
	static struct input_options options;
	static struct store *store;
	static struct config *previous;
	const int file = memfd_create("config", 0);
	char path[64];

	if (!store)
		store = store_open(nullptr, STORE_READ, path, sizeof(path));
	REQUIRE(write(file, data, size) == (ssize_t)size);
	snprintf(path, sizeof(path), "/proc/self/fd/%d", file);

	struct config *config = config_load(&(struct config_source){ .file = path }, previous);

	close(file);
	config_resolve(config, store, &settings);
	input_options_from_settings(&options, &settings);
	REQUIRE(settings.coins.units_per_credit >= 1 && settings.entry_count >= 1);
	REQUIRE(memchr(settings.cabinet.name, '\0', sizeof(settings.cabinet.name)));
	if (previous)
		config_free(previous);
	previous = config;
	return 0;
}
