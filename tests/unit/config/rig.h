/* A config file, a data folder and a store, started and reloaded as a cabinet does it. */
#pragma once

#include "config/config.h"
#include "config/value.h"
#include "tests/unit/store/scratch.h"

#include <unistd.h>

static struct settings settings;
static struct config *config;
static struct store *store;

static inline void
load_with(const struct config *previous, const char *folder)
{
	char file[128];

	snprintf(file, sizeof(file), "%s", scratch_path("c.ini"));

	struct config *loaded = config_load(
		&(struct config_source){ .file = file, .folder = folder, .remember = true },
		previous);

	config_free(config);
	config = loaded;
	config_resolve(config, store, &settings);
}

static inline void
write_config(const char *text)
{
	scratch_write("c.ini", text, strlen(text));
}

/* As at power-on: last good settings come from the data folder. */
static inline void
boot(const char *text)
{
	write_config(text);
	load_with(nullptr, scratch);
}

/* A cabinet that remembers nothing. */
static inline void
first_boot(const char *text)
{
	if (store)
		store_close(store);
	store = store_open(nullptr, STORE_WRITE, nullptr, 0);
	unlink(scratch_path("last-good-1.txt"));
	write_config(text);
	load_with(nullptr, scratch);
}

static inline void
reload(const char *text)
{
	write_config(text);
	load_with(config, nullptr);
}

static inline const char *
value_of(const char *key)
{
	static char text[SETTINGS_TEXT_SIZE];
	struct setting setting;

	assert_true(setting_find(key, &setting));
	value_format(&settings, &setting, text);
	return text;
}

static inline void
assert_holds(const char *text, const char *part)
{
	if (!text || !strstr(text, part))
		fail_msg("'%s' is not in '%s'", part, text ? text : "");
}

static inline const char *
origin_of(const char *key)
{
	static char text[256];

	config_origin(config, store, key, text, sizeof(text));
	return text;
}

static inline int
set_up_cabinet(void **fixture)
{
	const int result = scratch_make(fixture);

	first_boot("");
	return result;
}

#define CONFIG_TEST(name) cmocka_unit_test_setup_teardown(name, set_up_cabinet, scratch_remove)
