/*
 * The cabinet's side of backups and exports. It makes and checks their contents without
 * privileges, and leaves only the copying to the helper. All of it waits for disks.
 */
#pragma once

#include "cabinet/helper_port.h"
#include "helper/helper.h"

struct store_state;

struct backup_site {
	struct config_source source;
	bool has_unit;         /* else the helper's work is done in this process, with its rights */
	struct worker *worker; /* that is asking, or nullptr */
};

struct helper_reply backups_ask(const struct backup_site *site,
				const struct helper_request *request);
void backups_survey(struct stick_survey *survey);
struct helper_reply backups_export(const struct backup_site *site,
				   const struct helper_request *request, const char *text,
				   size_t size);
/* `state` is a snapshot of the store, which these two use up. */
struct helper_reply backups_make(const struct backup_site *site,
				 const struct helper_request *request, struct store_state *state);
/* Once this has succeeded, the next start restores the backup, even after a power cut. */
struct helper_reply backups_begin_restore(const struct backup_site *site,
					  const struct helper_request *request,
					  struct store_state *state);
/* Call it before the config is read. Returns false if a restore is left for the next start. */
bool backups_finish_restore(const struct backup_site *site, struct store *store);
