#include "host/cores.h"

#include <stdlib.h>

#include "base/text.h"
#include "cores/process.h"
#include "cores/supervisor.h"

struct cores {
	struct core_port *port;
	struct core_process *preview, *game;
	char home[CORE_PATH_SIZE];
	bool throwaway;
};

struct cores *
cores_create(struct core_port *port, bool in_unit, const char *data)
{
	struct cores *cores = calloc(1, sizeof(*cores));

	if (!cores)
		return nullptr;
	cores->port = port;
	text_copy(cores->home, sizeof(cores->home), data ? data : "");
	cores->preview = core_process_create(&port->preview, in_unit ? nullptr : cores->home);
	cores->game = core_process_create(&port->game, in_unit ? nullptr : cores->home);
	if (cores->preview && cores->game)
		return cores;
	cores_destroy(cores);
	return nullptr;
}

void
cores_destroy(struct cores *cores)
{
	if (!cores)
		return;
	core_process_destroy(cores->preview);
	core_process_destroy(cores->game);
	if (cores->throwaway)
		supervisor_remove_folder(cores->home);
	free(cores);
}

void
cores_deliver(struct cores *cores)
{
	core_process_deliver(cores->preview);
	core_process_deliver(cores->game);
}

/* Only a script has no data folder, and it may wait for the disk. */
void
cores_obey(struct cores *cores)
{
	if (!cores->home[0] && (cores->port->game.wanted || cores->port->preview.wanted))
		cores->throwaway = supervisor_make_folder(cores->home);
	core_process_clear_sound(cores->preview);
	core_process_clear_sound(cores->game);
	if (cores->port->in_play)
		core_process_obey(cores->game);
}

void
cores_tend(struct cores *cores)
{
	core_process_obey(cores->preview);
	core_process_obey(cores->game);
}

enum core_wait
cores_await(struct cores *cores, int64_t deadline_ns)
{
	return core_process_await(cores->game, deadline_ns);
}

void
cores_drain(struct cores *cores)
{
	core_process_drain(cores->preview);
	core_process_drain(cores->game);
}
