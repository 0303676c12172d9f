/*
 * Does what needs root: one request each time that flipcade-helper.service starts. It trusts
 * nothing in a request, on a stick, or in a folder of the cabinet's or a launched program's. It
 * opens no database: the cabinet makes and checks those itself.
 */
#pragma once

#include "config/config.h"
#include "helper/request.h"

struct worker;

constexpr int32_t HELPER_HOMES = 2;

/* The folder where a confined user keeps its saves, and its name in a backup. */
struct helper_home {
	const char *path, *name;
};

/* Where a cabinet's things are. nullptr for what it does not have. */
struct helper_places {
	const char *data, *games;
	struct helper_home homes[HELPER_HOMES];
	const char *configs[CONFIG_LAYERS];
	bool privileged; /* it remounts what is read-only, and sets the system's clock and zone */
};

struct helper_reply helper_carry_out(const struct helper_places *places,
				     const struct helper_request *request);
/* For the unit: answers one connection. Returns false with errno set if there was none. */
bool helper_serve(int listener);
/* For the cabinet: waits for the unit's reply, or until `worker`, if there is one, is stopped. */
struct helper_reply helper_ask(const struct helper_request *request, struct worker *worker);
