/*
 * Which libretro cores are installed, and what their info files say. Nothing here loads a core,
 * but all of it reads the disk, so it is not for the frame thread.
 */
#pragma once

#include <stddef.h>
#include <stdint.h>

#define CORE_PATH_SIZE 1024
#define CORE_NAME_SIZE 64
#define CORE_MAX_FIRMWARE 32

struct core_firmware {
	char path[128]; /* within the firmware folder */
	bool optional;
	bool regional; /* any one of the core's regional files will do */
};

struct core_info {
	char name[CORE_NAME_SIZE]; /* such as "nestopia" */
	char path[CORE_PATH_SIZE];

	/* Without an info file, the rest is empty. */
	char extensions[512]; /* such as "nes|fds" */
	char licence[128];
	bool arcade, needs_opengl, non_commercial, needs_no_game;
	bool partial_states; /* too little is in them to run ahead with */
	struct core_firmware firmware[CORE_MAX_FIRMWARE];
	int32_t firmware_count;
};

/* Takes a short name or a path. Returns false if no such core is installed. */
bool core_info_find(struct core_info *info, const char *core);
/* The first installed core that lists the file's extension and draws without OpenGL. */
bool core_info_find_for_file(struct core_info *info, const char *file);
/* Whether a list such as "nes|fds" has the file's extension, in any letter case. */
bool core_extensions_have(const char *extensions, const char *file);
/* Whether the core cannot run with what is in the firmware folder. If so, `cause` says why. */
bool core_info_refuses(const struct core_info *info, const char *firmware, char *cause,
		       size_t size);
/*
 * The folder that is `given`; or else "bios" beside the game's folder or the one above. Failing
 * those it is the game's own, and the result is false.
 */
bool core_firmware_folder(char folder[static CORE_PATH_SIZE], const char *given, const char *game);
