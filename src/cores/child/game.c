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

static void
choose_save_folder(const struct core_brief *brief, const char *scratch)
{
	const struct core_info *info = &brief->info;
	char *folder = frontend.save_folder;

	if (!brief->order.saves) {
		text_copy(folder, sizeof(frontend.save_folder), scratch);
		return;
	}
	snprintf(folder, sizeof(frontend.save_folder), "%.900s/saves/%s", brief->home,
		 basename(info->system[0] ? info->system : info->name));
	/* This makes it. No core keeps it claimed. */
	close(disk_claim_folder(folder));
}

/* Files of one name are common in different folders, as when each game has its own. */
void
game_save_folder(const struct core_brief *brief, char *folder, size_t size)
{
	char *whole = realpath(brief->order.file, nullptr);
	const char *tail = whole ? whole + strlen(whole) : "";

	for (int32_t slashes = 0; whole && tail > whole && slashes < 2;)
		slashes += *--tail == '/';
	snprintf(folder, size, "%s%s", frontend.save_folder, whole ? tail : "/game");
	free(whole);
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

/* A file that the info calls optional is needed by some games, such as those on discs. */
[[noreturn]] static void
explain_refusal(const struct core_info *info)
{
	const char *said = frontend.last_error[0] ? frontend.last_error : frontend.shared->message;
	char path[2 * CORE_PATH_SIZE];

	if (frontend.wants_opengl)
		frontend_give_up("the core %s needs OpenGL", info->name);
	if (said[0])
		frontend_give_up("the core cannot load it: %s", said);
	for (int32_t i = 0; i < info->firmware_count && !info->arcade; i++) {
		snprintf(path, sizeof(path), "%s/%s", frontend.firmware_folder,
			 info->firmware[i].path);
		if (access(path, R_OK) != 0)
			frontend_give_up("the core cannot load it; some games need the firmware %s",
					 info->firmware[i].path);
	}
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
	if (!frontend.load_game(prepare_game(order->file, scratch)))
		explain_refusal(&brief->info);
	options_report_strays();
	frontend.get_system_av_info(&frontend.av);
	for (unsigned port = 0; port < CONTROL_SEATS && frontend.devices[port]; port++)
		frontend.set_controller_port_device(port, frontend.devices[port]);
}
