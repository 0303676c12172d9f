/* The processes behind the cabinet's core_port. Each call is that of cores/process.h, for both. */
#pragma once

#include "cabinet/core_port.h"
#include "cores/process.h"

struct cores;

/* Outside the unit they save under `data`, or with nullptr under a folder that is then removed. */
struct cores *cores_create(struct core_port *port, bool in_unit, const char *data);
void cores_destroy(struct cores *cores);

void cores_deliver(struct cores *cores);
/* After each tick, for a game that is being played; and after the frame, for all the rest. */
void cores_obey(struct cores *cores);
void cores_tend(struct cores *cores);
/* Only a game that is being played is worth waiting for. */
enum core_wait cores_await(struct cores *cores, int64_t deadline_ns);
void cores_drain(struct cores *cores);
