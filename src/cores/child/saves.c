#include "cores/child/saves.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/job.h"
#include "base/maths.h"
#include "cores/child/frontend.h"
#include "store/checksum.h"
#include "store/disk.h"

/* Some games use the memory as a scratch pad, so each change cannot have a write of its own. */
#define CHECK_INTERVAL_NS (3 * NS_PER_SECOND / 2)
#define CHECK_INTERVAL_FRAMES 120
#define MAX_FILE_BYTES (256 << 20)
#define CLAIM_TRIES 500
#define CLAIM_WAIT_US 20000
#define RETROARCH_PACKED "#RZIPv"

struct bytes {
	uint8_t *data;
	size_t size;
};

struct battery {
	unsigned id;
	const char *extension;
	struct bytes kept; /* as last seen */
	bool unwritten;
};

/* It follows the core's own bytes in a state's file. */
struct state_marks {
	uint64_t battery, state;
};

static struct {
	char stem[PATH_MAX], beside[PATH_MAX]; /* paths with no extension */
	struct battery batteries[2];
	struct job writer;
	atomic_bool failing;
	int64_t checked_ns;
	int32_t frames_unchecked;
	bool has_state; /* one saved by hand */
} saves = { .batteries = { { RETRO_MEMORY_SAVE_RAM, "srm" }, { RETRO_MEMORY_RTC, "rtc" } } };

static const char *const slot_extensions[] = { [SAVES_BY_HAND] = "state",
					       [SAVES_ON_LEAVING] = "resume" };

#define PATH_OF(stem, extension) path_of((char[PATH_MAX + 16]){}, stem, extension)

static const char *
path_of(char path[static PATH_MAX + 16], const char *stem, const char *extension)
{
	snprintf(path, PATH_MAX + 16, "%s.%s", stem, extension);
	return path;
}

static void
resize(struct bytes *bytes, size_t size)
{
	*bytes = (struct bytes){ realloc(bytes->data, size + 1), size };
	if (!bytes->data)
		frontend_give_up("it ran out of memory");
}

/* Returns 0, or the error's number. */
static int
read_file(const char *path, struct bytes *bytes)
{
	FILE *file = fopen(path, "rbe");
	struct stat status;

	if (!file)
		return errno;

	int error =
		fstat(fileno(file), &status) == 0 && status.st_size <= MAX_FILE_BYTES ? 0 : EFBIG;

	if (!error) {
		resize(bytes, (size_t)status.st_size);
		error = fread(bytes->data, 1, bytes->size, file) == bytes->size ? 0 : EIO;
	}
	fclose(file);
	return error;
}

static bool
write_file(const char *path, struct bytes bytes)
{
	const char *draft = PATH_OF(path, "new");
	FILE *file = fopen(draft, "wbe");
	const bool filled = file && fwrite(bytes.data, 1, bytes.size, file) == bytes.size;

	if (file && fclose(file) == 0 && filled && disk_put_in_place(draft, path))
		return true;
	if (!saves.failing)
		fprintf(stderr, "flipcade: cannot write %s: %s\n", path, strerror(errno));
	unlink(draft);
	return false;
}

static struct bytes
memory_of(const struct battery *battery)
{
	uint8_t *data = frontend.get_memory_data(battery->id);

	return (struct bytes){ data, data ? frontend.get_memory_size(battery->id) : 0 };
}

static void
put_in_memory(const struct battery *battery, struct bytes bytes)
{
	const struct bytes memory = memory_of(battery);

	if (memory.size > 0 && bytes.size > 0)
		memcpy(memory.data, bytes.data, MIN(memory.size, bytes.size));
}

/* mGBA's memory shrinks once it knows the cartridge, which is no change. */
static void
note_changes(struct battery *battery)
{
	const struct bytes memory = memory_of(battery);

	if (memory.size == 0 || (memory.size <= battery->kept.size &&
				 memcmp(memory.data, battery->kept.data, memory.size) == 0))
		return;
	resize(&battery->kept, memory.size);
	memcpy(battery->kept.data, memory.data, memory.size);
	battery->unwritten = true;
}

static void
write_batteries(struct worker *, void *)
{
	bool failed = false;

	for (int32_t i = 0; i < COUNT_OF(saves.batteries); i++) {
		struct battery *battery = &saves.batteries[i];

		if (battery->unwritten)
			battery->unwritten =
				!write_file(PATH_OF(saves.stem, battery->extension), battery->kept);
		failed |= battery->unwritten;
	}
	saves.failing = failed;
}

/* Playing on past a save that cannot be read would put an empty one in its place. */
static bool
read_battery(const char *path, struct bytes *bytes)
{
	const int error = read_file(path, bytes);

	if (error == ENOENT)
		return false;
	if (error)
		frontend_give_up("cannot read %s: %s", basename(path), strerror(error));
	if (bytes->size > strlen(RETROARCH_PACKED) &&
	    memcmp(bytes->data, RETROARCH_PACKED, strlen(RETROARCH_PACKED)) == 0)
		frontend_give_up(
			"%s is compressed: save it in RetroArch with SaveRAM Compression off",
			basename(path));
	return bytes->size > 0;
}

static void
load_battery(struct battery *battery)
{
	struct bytes bytes = {};

	if (memory_of(battery).size > 0 &&
	    (read_battery(PATH_OF(saves.stem, battery->extension), &bytes) ||
	     (saves.beside[0] && read_battery(PATH_OF(saves.beside, battery->extension), &bytes))))
		put_in_memory(battery, bytes);
	free(bytes.data);
	note_changes(battery);
	battery->unwritten = false;
}

/* The core of a cabinet that has just been restarted may still be saving. */
static void
claim_folder(const char *folder)
{
	for (int32_t tries = 1; disk_claim_folder(folder) < 0; tries++) {
		if (errno != EWOULDBLOCK || tries == CLAIM_TRIES) {
			fprintf(stderr, "flipcade: cannot use %s: %s\n", folder, strerror(errno));
			return;
		}
		usleep(CLAIM_WAIT_US);
	}
}

void
saves_open(const char *folder, const char *game)
{
	const char *name = basename(game), *dot = strrchr(name, '.');

	snprintf(saves.beside, sizeof(saves.beside), "%.*s",
		 (int)(dot ? (size_t)(dot - game) : strlen(game)), game);
	snprintf(saves.stem, sizeof(saves.stem), "%s/%s", folder,
		 game[0] ? basename(saves.beside) : "game");
	claim_folder(folder);
	for (int32_t i = 0; i < COUNT_OF(saves.batteries); i++)
		load_battery(&saves.batteries[i]);
	saves.has_state = access(PATH_OF(saves.stem, slot_extensions[SAVES_BY_HAND]), R_OK) == 0;
	saves.checked_ns = clock_now_ns();
	if (!job_open(&saves.writer, "saves", write_batteries, nullptr))
		frontend_give_up("cannot start a thread: %s", strerror(errno));
}

static bool
has_unwritten_changes(void)
{
	bool unwritten = false;

	for (int32_t i = 0; i < COUNT_OF(saves.batteries); i++) {
		note_changes(&saves.batteries[i]);
		unwritten |= saves.batteries[i].unwritten;
	}
	return unwritten;
}

/* Frames count as well as time, for a script that runs faster than the clock. */
void
saves_tend(int32_t frames_run)
{
	saves.frames_unchecked =
		int_min(saves.frames_unchecked + frames_run, CHECK_INTERVAL_FRAMES);
	job_collect(&saves.writer);
	if (!job_is_idle(&saves.writer) || (saves.frames_unchecked < CHECK_INTERVAL_FRAMES &&
					    clock_now_ns() - saves.checked_ns < CHECK_INTERVAL_NS))
		return;
	saves.frames_unchecked = 0;
	saves.checked_ns = clock_now_ns();
	if (has_unwritten_changes())
		job_begin(&saves.writer);
}

bool
saves_are_failing(void)
{
	return saves.failing;
}

void
saves_flush(void)
{
	job_wait(&saves.writer);
	if (has_unwritten_changes())
		write_batteries(nullptr, nullptr);
}

bool
saves_have_state(void)
{
	return saves.has_state;
}

static uint64_t
battery_mark(void)
{
	const struct bytes kept = saves.batteries[0].kept;
	size_t size = kept.size;

	/* Blank memory at the end counts for nothing, since its length can differ from run to run.
	 */
	while (size > 0 && kept.data[size - 1] == 0xff)
		size--;
	return checksum_add(CHECKSUM_START, kept.data, size);
}

bool
saves_write_state(enum saves_slot slot)
{
	const size_t size = frontend.serialize_size();
	struct bytes bytes = {};

	saves_flush();
	resize(&bytes, size + sizeof(struct state_marks));
	memset(bytes.data, 0, bytes.size);

	bool written = size > 0 && frontend.serialize(bytes.data, size);

	if (written) {
		memcpy(bytes.data + size,
		       &(struct state_marks){ battery_mark(),
					      checksum_add(CHECKSUM_START, bytes.data, size) },
		       sizeof(struct state_marks));
		written = write_file(PATH_OF(saves.stem, slot_extensions[slot]), bytes);
	}
	free(bytes.data);
	saves.has_state |= written && slot == SAVES_BY_HAND;
	return written;
}

static bool
restore(struct bytes bytes, enum saves_slot slot)
{
	const size_t size = bytes.size - sizeof(struct state_marks);
	struct state_marks marks;

	memcpy(&marks, bytes.data + size, sizeof(marks));
	if (marks.state != checksum_add(CHECKSUM_START, bytes.data, size) ||
	    (slot == SAVES_ON_LEAVING && marks.battery != battery_mark()))
		return false;
	/* Some cores finish setting up in their first frame, and take no state before it. */
	if (slot == SAVES_ON_LEAVING) {
		frontend.ahead = true;
		frontend_run_frame();
		frontend.ahead = false;
	}

	const bool restored = frontend.unserialize(bytes.data, size);

	for (int32_t i = 0; i < COUNT_OF(saves.batteries); i++)
		put_in_memory(&saves.batteries[i], saves.batteries[i].kept);
	return restored;
}

bool
saves_load_state(enum saves_slot slot)
{
	const char *path = PATH_OF(saves.stem, slot_extensions[slot]);
	struct bytes bytes = {};
	const bool found = read_file(path, &bytes) == 0 && bytes.size > sizeof(struct state_marks);

	saves_flush();
	/* It is used once, or a state that crashes the core would bar the game for good. */
	if (slot == SAVES_ON_LEAVING)
		unlink(path);

	const bool restored = found && restore(bytes, slot);

	free(bytes.data);
	return restored;
}
