#include "store/recovery.h"

#include <limits.h>
#include <stdlib.h>
#include <sys/param.h>
#include <unistd.h>

#include "base/maths.h"
#include "store/essentials.h"
#include "store/rows.h"

static bool
has_held_data(const char *folder)
{
	static const char *const traces[] = {
		DATABASE_FILE,        DATABASE_FILE "-wal", DATABASE_FILE ".damaged-1",
		DATABASE_BACKUP_FILE, ESSENTIALS_FILE "1",  ESSENTIALS_FILE "2",
	};
	char path[PATH_MAX];

	for (int32_t i = 0; i < COUNT_OF(traces); i++) {
		snprintf(path, sizeof(path), "%s/%s", folder, traces[i]);
		if (access(path, F_OK) == 0)
			return true;
	}
	return false;
}

/* Release 1.0.0 did not number its saves, but these counts only ever grow. */
static int64_t
activity(const struct store_state *state)
{
	int64_t sum = state->marks[MARK_LAST_SCORE_ID];

	for (int32_t i = 0; i < AUDIT_COUNTERS; i++)
		sum += state->totals[AUDIT_LIFETIME].counts[i];
	return sum;
}

static bool
is_newer(const struct store_state *state, const struct store_state *other)
{
	if (state->stamp.save_number > 0 && other->stamp.save_number > 0)
		return state->stamp.save_number > other->stamp.save_number;
	return activity(state) > activity(other);
}

/* Leaves `newest` empty if no copy is sound. */
static void
read_newest_essentials(const char *folder, struct store_state *newest, struct store_state *spare)
{
	for (int32_t copy = 1; copy <= ESSENTIALS_COPIES; copy++) {
		if (essentials_read(folder, copy, spare) &&
		    spare->stamp.save_number > newest->stamp.save_number)
			*newest = *spare;
	}
}

/* Nothing says whether these credits were spent after the backup was made. */
static void
write_off_credits(struct store_state *state)
{
	for (int32_t span = 0; span < STATE_SPANS; span++)
		state->totals[span].counts[AUDIT_UNITS_CLEARED] += state->ledger.held.units;
	state->ledger = (struct ledger){};
}

/* `state` starts as the database, which is empty if it could not be read. */
static enum store_loss
combine(const struct recovery *recovery, struct store_state *state,
	const struct store_state *backup, const struct store_state *essentials)
{
	const bool has_database = recovery->database_result == DATABASE_OK;
	const bool has_backup = recovery->backup_result == DATABASE_OK;
	const bool from_backup = has_backup && (!has_database || is_newer(backup, state));

	/* On a full disk the essentials' number runs ahead even when nothing has changed. */
	const bool behind =
		is_newer(essentials, state) && essentials->stamp.checksum != state->stamp.checksum;

	if (has_database && !from_backup && !behind)
		return LOSS_NO_DAMAGE;
	if (from_backup)
		*state = *backup;
	if (essentials->stamp.save_number > 0 && !is_newer(state, essentials)) {
		rows_copy_essentials(state, essentials);
		if (rows_checksum(state) == state->stamp.checksum)
			return LOSS_REPAIRED;
		return has_database || has_backup ? LOSS_RECENT_SCORES : LOSS_ALL_SCORES;
	}
	if (from_backup) {
		write_off_credits(state);
		return LOSS_CREDITS;
	}
	state->marks[MARK_SETUP_OFFERED] = 1;
	return LOSS_EVERYTHING;
}

void
recovery_read(struct recovery *recovery, const char *folder, bool exclusive,
	      struct store_state *state)
{
	struct {
		struct store_state backup, essentials;
	} *copies = calloc(1, sizeof(*copies));

	database_init(&recovery->database, folder, DATABASE_FILE);
	database_init(&recovery->backup, folder, DATABASE_BACKUP_FILE);
	recovery->database.exclusive = exclusive;
	recovery->backup.exclusive = true;
	if (!copies)
		abort();

	/* A running cabinet writes the database first, so reading it last never finds it behind. */
	const bool used = has_held_data(folder);

	read_newest_essentials(folder, &copies->essentials, &copies->backup);
	recovery->backup_result = database_read(&recovery->backup, &copies->backup);
	recovery->database_result = database_read(&recovery->database, state);
	recovery->loss = used || recovery->database_result != DATABASE_MISSING
				 ? combine(recovery, state, &copies->backup, &copies->essentials)
				 : LOSS_NO_DAMAGE;
	/* The next save outranks every copy, even when 1.0.0's data has been copied in among them.
	 */
	state->stamp.save_number =
		MAX(state->stamp.save_number,
		    MAX(copies->backup.stamp.save_number, copies->essentials.stamp.save_number));
	free(copies);
}
