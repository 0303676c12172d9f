/*
 * Does what the cabinet asks for in its program_port: lists folders, reads pictures and launches,
 * each on a thread of its own. Only programs_destroy() and programs_keep_time() wait.
 */
#pragma once

#include "cabinet/program_port.h"
#include "launch/launcher.h"

struct programs;

/* The data folder may be nullptr. Returns nullptr with errno set. */
struct programs *programs_create(enum launch_place place, const char *data_folder);
/* Ends any program. Takes nullptr. */
void programs_destroy(struct programs *programs);

/* Call it when the settings have changed. */
void programs_refresh(struct programs *programs);
/*
 * Before each tick. Returns true if the port has a new library: the last one is then gone. It gives
 * each of the library's systems in `settings` its core or its command.
 */
bool programs_deliver(struct programs *programs, struct program_port *port,
		      struct settings *settings, uint64_t now_us);
/* After each tick. `lent` says that a program could have the screen and the sound card now. */
void programs_obey(struct programs *programs, const struct program_port *port, bool lent);
/*
 * For a virtual clock, after each tick: waits for the disk, and for a tick of real time during a
 * program's first two seconds and while it is being ended.
 */
void programs_keep_time(struct programs *programs, const struct program_port *port);
