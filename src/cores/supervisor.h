/*
 * `flipcade run-core`. For each connection it takes a brief, runs the core in a process of its own,
 * and sends back that process's wait status, as an int. The cabinet ends the core by shutting its
 * side of the connection, so a cabinet that has died ends it too; it has a few seconds to save. Any
 * further message kills it at once.
 */
#pragma once

#include "cores/channel.h"

#define SUPERVISOR_SOCKET "/run/flipcade-core.socket"
#define SUPERVISOR_USER "flipcade-core"
#define SUPERVISOR_HOME "/var/lib/flipcade-core"
#define SUPERVISOR_GRACE_MS 10000

/* It comes with two descriptors: the shared memory and the doorbell. */
struct core_brief {
	struct core_order order;
	struct core_info info;
	char home[CORE_PATH_SIZE]; /* the saves are under it */
};

/* Standard input is one connection, or a listening socket. False with errno. */
bool supervisor_serve(void);
/* The cabinet's side. False with errno. */
bool supervisor_send(int connection, const struct core_brief *brief, int memory, int doorbell);
/* Makes a temporary folder. False with errno. */
bool supervisor_make_folder(char path[static CORE_PATH_SIZE]);
/* Removes a folder with all that is in it. */
void supervisor_remove_folder(const char *path);
