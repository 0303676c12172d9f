/* Any zip or 7z file is refused with a cause, or is unpacked into its own folder and nowhere else.
 */
#include "tests/fuzz/scratch.h"

#include <dlfcn.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/text.h"
#include "cores/child/frontend.h"
#include "cores/child/unpack.h"

/* A refusal ends the process, as it does a core's. */
[[noreturn]] static void
unpack(const char *archive)
{
	char path[CORE_PATH_SIZE];

	text_copy(path, sizeof(path), archive);

	const char *folder = scratch_path("above/own");

	unpack_game(path, "nes|cue|m3u", folder);
	REQUIRE(strncmp(path, folder, strlen(folder)) == 0 &&
		!strchr(path + strlen(folder) + 1, '/'));
	_exit(access(path, R_OK));
}

int
LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	int status;

	/* With the library loaded already, each run is quicker. */
	if (!frontend.shared && dlopen("libarchive.so.13", RTLD_NOW))
		frontend.shared = mmap(nullptr, sizeof(struct shared), PROT_READ | PROT_WRITE,
				       MAP_SHARED | MAP_ANONYMOUS, -1, 0);
	REQUIRE(frontend.shared);
	frontend.shared->cause[0] = '\0';
	scratch_make();
	mkdir(scratch_path("above"), 0700);
	mkdir(scratch_path("above/own"), 0700);
	if (fork() == 0)
		unpack(scratch_put("game.zip", data, size));
	REQUIRE(wait(&status) > 0 && WIFEXITED(status));
	REQUIRE((status != 0) == (frontend.shared->cause[0] != '\0'));
	supervisor_remove_folder(scratch_path("above/own"));
	REQUIRE(rmdir(scratch_path("above")) == 0);
	scratch_remove();
	return 0;
}
