/*
 * Every setting in force, as plain data that can be copied and compared. docs/config.md says what
 * each means. Text is UTF-8, and empty when not set.
 */
#pragma once

#include <stdint.h>

#include "config/sections/access.h"
#include "config/sections/audio.h"
#include "config/sections/cabinet.h"
#include "config/sections/coins.h"
#include "config/sections/contest.h"
#include "config/sections/controls.h"
#include "config/sections/display.h"
#include "config/sections/game.h"
#include "config/sections/library.h"
#include "config/sections/link.h"
#include "config/sections/mqtt.h"
#include "config/sections/outputs.h"
#include "config/sections/program.h"
#include "config/sections/schedule.h"
#include "config/sections/system.h"
#include "config/sections/venue.h"
#include "config/systems.h"
#include "games/registry.h"

#define SETTINGS_MAX_PROGRAMS 64
#define SETTINGS_ALL_PROGRAMS (SETTINGS_MAX_PROGRAMS + SYSTEM_COUNT)
#define SETTINGS_MAX_ENTRIES (REGISTRY_MAX_GAMES + SETTINGS_ALL_PROGRAMS)

/* The sections that a file has once, in the order of the docs: kind, name and struct. */
/* clang-format off */
#define SETTINGS_SECTIONS(EACH) \
	EACH(SECTION_CABINET, cabinet, cabinet_settings) \
	EACH(SECTION_COINS, coins, coin_settings) \
	EACH(SECTION_SCHEDULE, schedule, schedule_settings) \
	EACH(SECTION_DISPLAY, display, display_settings) \
	EACH(SECTION_AUDIO, audio, audio_settings) \
	EACH(SECTION_OUTPUTS, outputs, output_settings) \
	EACH(SECTION_CONTEST, contest, contest_settings) \
	EACH(SECTION_VENUE, venue, venue_settings) \
	EACH(SECTION_MQTT, mqtt, mqtt_settings) \
	EACH(SECTION_ACCESS, access, access_settings) \
	EACH(SECTION_CONTROLS, controls, control_settings) \
	EACH(SECTION_LIBRARY, library, library_settings) \
	EACH(SECTION_LINK, link, link_settings) \
	EACH(SECTION_SYSTEM, system, system_settings)
/* clang-format on */
#define SETTINGS_MEMBER(kind, name, type) struct type name;

/* A place in the selector. */
struct settings_entry {
	bool is_program;
	int16_t index; /* into the registry and `games`, or into `programs` */
};

struct settings {
	SETTINGS_SECTIONS(SETTINGS_MEMBER)
	struct game_settings games[REGISTRY_MAX_GAMES]; /* in the registry's order */
	/* Those with a section, and then each of the library's systems that has none. */
	struct program_settings programs[SETTINGS_ALL_PROGRAMS];
	int32_t program_count, system_count;
	struct settings_entry entries[SETTINGS_MAX_ENTRIES];
	int32_t entry_count;
};

void settings_defaults(struct settings *settings);
/* In any letter case. Returns the index, or -1. */
int32_t settings_find_program(const struct settings *settings, const char *name);
/* Whether [cabinet] games lets one of `programs` be on offer. */
bool settings_offers(const struct settings *settings, const struct program_settings *program);
/* Reads display.aspect. Gives zeros for "auto", and for anything that is not a ratio. */
struct geometry_aspect settings_aspect(const char *text);
