/*
 * The systems that the library knows, by the folder names of RetroPie, Batocera and ES-DE. Each is
 * a program that needs no section, and that a section of its name adjusts.
 */
#pragma once

#include <stdint.h>

constexpr int32_t SYSTEM_COUNT = 38;

/* Lists have spaces between their words. */
struct system {
	const char *name, *title;
	const char *other_names;
	const char *extensions; /* but for archives, which every system takes */
	const char *cores;      /* the best first; none for arcade sets, which MAME runs */
	const char *package;    /* Debian's, or nullptr if it has none */
	const char *pack;       /* what libretro's thumbnail packs call it */
};

const struct system *system_at(int32_t index);
/* By any of its names, whatever their letter case, spaces, hyphens and underscores; or nullptr. */
const struct system *system_find(const char *name);
/* The system that a file's extension, such as ".nes", proves it to be for; or nullptr. */
const struct system *system_for_extension(const char *extension);

static inline bool
system_is_arcade(const struct system *system)
{
	return system && !system->cores;
}
