#include "cores/child/game.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/text.h"
#include "cores/child/options.h"
#include "cores/child/unpack.h"
#include "store/disk.h"

/* These need firmware that the same core's cartridges do without. */
#define DISC_EXTENSIONS "fds|cue|chd|ccd|m3u|toc|iso|img|pbp|gdi|dsk|adf|d64"

/* A game with no system's folder goes by its whole path, since its name alone may be another's. */
void
game_save_folder(const struct core_brief *brief, char *folder, size_t size)
{
	const struct core_order *order = &brief->order;
	char *whole = order->folder_length ? nullptr : realpath(order->file, nullptr);
	const char *path = whole ? whole : order->file + order->folder_length;

	/* A section may be called "..". */
	snprintf(folder, size, "%s/saves/%s%s%s", brief->home, order->section[0] == '.' ? "=" : "",
		 order->section, path[0] == '/' ? path : "/game");
	free(whole);
}

/*
 * A core calls its own files after the game's, so games from different folders must be kept apart.
 * The game's own folder would not do: one would be made for each card that is browsed.
 */
static void
choose_save_folder(const struct core_brief *brief, const char *scratch)
{
	char *folder = frontend.save_folder;

	if (!brief->order.saves) {
		text_copy(folder, sizeof(frontend.save_folder), scratch);
		return;
	}
	game_save_folder(brief, folder, sizeof(frontend.save_folder));
	*strrchr(folder, '/') = '\0';
	/* This makes it. No core keeps it claimed. */
	close(disk_claim_folder(folder));
}

static void
open_file(struct retro_game_info *game, bool in_memory)
{
	const int file = open(game->path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
	struct stat status;

	if (file < 0 || fstat(file, &status) < 0)
		frontend_give_up("cannot read %s: %s", basename(game->path), strerror(errno));
	if (in_memory && (!S_ISREG(status.st_mode) || status.st_size == 0))
		frontend_give_up("%s is empty, or is not a file", basename(game->path));
	if (in_memory) {
		game->size = (size_t)status.st_size;
		/* Writable and read at once: some cores patch it, and play from it. */
		game->data = mmap(nullptr, game->size, PROT_READ | PROT_WRITE,
				  MAP_PRIVATE | MAP_POPULATE, file, 0);
	}
	if (game->data == MAP_FAILED)
		frontend_give_up("cannot read %s: %s", basename(game->path), strerror(errno));
	close(file);
}

static const struct retro_game_info *
prepare_game(const char *file, const char *scratch)
{
	static char path[CORE_PATH_SIZE];
	static struct retro_game_info game = { .path = path };
	struct retro_system_info system = {};

	if (!file[0] && !frontend.needs_no_game)
		frontend_give_up("the core needs a game: set folder or file");
	if (!file[0])
		return nullptr;
	frontend.get_system_info(&system);

	const char *extensions = system.valid_extensions ? system.valid_extensions : "";

	text_copy(path, sizeof(path), file);
	if (core_extensions_have(UNPACK_EXTENSIONS, path) && !system.block_extract &&
	    !core_extensions_have(extensions, path))
		unpack_game(path, extensions, scratch);
	open_file(&game, !system.need_fullpath);
	return &game;
}

[[noreturn]] static void
explain_refusal(const struct core_info *info, const struct retro_game_info *game)
{
	const bool is_disc = game && core_extensions_have(DISC_EXTENSIONS, game->path);
	const char *said = frontend.last_error[0] ? frontend.last_error : frontend.shared->message;
	char path[2 * CORE_PATH_SIZE];

	if (frontend.wants_opengl)
		frontend_give_up("the core %s needs OpenGL", info->name);
	if (said[0])
		frontend_give_up("the core cannot load it: %s", said);
	for (int32_t i = 0; is_disc && i < info->firmware_count; i++) {
		snprintf(path, sizeof(path), "%s/%s", frontend.firmware_folder,
			 info->firmware[i].path);
		if (access(path, R_OK) != 0)
			frontend_give_up("the core cannot load it; some games need the firmware %s",
					 info->firmware[i].path);
	}
	if (game)
		frontend_give_up("the core cannot load it; the file may be damaged");
	frontend_give_up("the core cannot load it");
}

void
game_load(const struct core_brief *brief, const char *scratch)
{
	const struct core_order *order = &brief->order;
	char cause[CORE_TEXT_SIZE];

	frontend.order = order;
	frontend.core_path = brief->info.path;
	frontend.partial_states = brief->info.partial_states;
	core_firmware_folder(frontend.firmware_folder, order->firmware, order->file);
	if (core_info_refuses(&brief->info, frontend.firmware_folder, cause, sizeof(cause)))
		frontend_give_up("%s", cause);
	choose_save_folder(brief, scratch);
	options_choose(order->choices);
	frontend_open();

	const struct retro_game_info *game = prepare_game(order->file, scratch);

	if (!frontend.load_game(game))
		explain_refusal(&brief->info, game);
	options_report_strays();
	frontend.get_system_av_info(&frontend.av);
	for (unsigned port = 0; port < CONTROL_SEATS && frontend.devices[port]; port++)
		frontend.set_controller_port_device(port, frontend.devices[port]);
}
