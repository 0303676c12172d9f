#include "store/essentials.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <sys/uio.h>
#include <unistd.h>

#include "store/checksum.h"
#include "store/migrations.h"
#include "store/rows.h"

constexpr size_t MAX_BYTES = 1024 * 1024;

static int
open_copy(const char *folder, int32_t copy, int flags)
{
	char path[PATH_MAX];

	snprintf(path, sizeof(path), "%s/" ESSENTIALS_FILE "%d", folder, copy);
	return open(path, flags | O_CLOEXEC, 0644);
}

/* Returns the database's size, or 0 if the file is missing or its checksum is wrong. */
static size_t
read_image(const char *folder, int32_t copy, uint8_t *image)
{
	uint64_t checksum = 0;
	const struct iovec parts[] = { { &checksum, sizeof(checksum) }, { image, MAX_BYTES } };
	const int fd = open_copy(folder, copy, O_RDONLY);

	if (fd < 0)
		return 0;

	const ssize_t size = readv(fd, parts, 2) - (ssize_t)sizeof(checksum);

	close(fd);
	return size > 0 && checksum == checksum_add(CHECKSUM_START, image, size) ? size : 0;
}

bool
essentials_read(const char *folder, int32_t copy, struct store_state *state)
{
	sqlite3 *connection = nullptr;
	uint8_t *image = sqlite3_malloc64(MAX_BYTES);
	const size_t size = image ? read_image(folder, copy, image) : 0;

	memset(state, 0, sizeof(*state));

	const bool sound = size > 0 && sqlite3_open(":memory:", &connection) == SQLITE_OK &&
			   sqlite3_deserialize(connection, "main", image, (sqlite3_int64)size,
					       MAX_BYTES, 0) == SQLITE_OK &&
			   migrations_apply(connection) == SQLITE_OK &&
			   rows_read(connection, ROWS_ESSENTIAL, state) == SQLITE_OK;

	sqlite3_close(connection);
	sqlite3_free(image);
	return sound;
}

void
essentials_close(struct essentials *essentials)
{
	sqlite3_close(essentials->tables);
	essentials->tables = nullptr;
}

static bool
make_tables(struct essentials *essentials)
{
	return sqlite3_open(":memory:", &essentials->tables) == SQLITE_OK &&
	       sqlite3_exec(essentials->tables, "PRAGMA page_size = 512; PRAGMA secure_delete = ON",
			    nullptr, nullptr, nullptr) == SQLITE_OK &&
	       migrations_apply(essentials->tables) == SQLITE_OK;
}

/* The caller frees it with sqlite3_free(). */
static uint8_t *
make_image(struct essentials *essentials, const struct store_state *state, sqlite3_int64 *size)
{
	if ((essentials->tables || make_tables(essentials)) &&
	    rows_write(essentials->tables, ROWS_ESSENTIAL, state, nullptr) == SQLITE_OK)
		return sqlite3_serialize(essentials->tables, "main", size, 0);
	essentials_close(essentials);
	return nullptr;
}

/* Closes `fd`, and returns 0 or an errno. */
static int
write_image(int fd, uint8_t *image, size_t size)
{
	uint64_t checksum = checksum_add(CHECKSUM_START, image, size);
	const struct iovec parts[] = { { &checksum, sizeof(checksum) }, { image, size } };
	const ssize_t total = (ssize_t)(sizeof(checksum) + size);

	/* A short write sets no errno. */
	errno = ENOSPC;

	const bool written = writev(fd, parts, 2) == total &&
			     (lseek(fd, 0, SEEK_END) == total || ftruncate(fd, total) == 0) &&
			     fdatasync(fd) == 0;
	const int error = written ? 0 : errno;

	close(fd);
	return error;
}

bool
essentials_write(struct essentials *essentials, const char *folder, const struct store_state *state,
		 bool may_create)
{
	sqlite3_int64 size = 0;
	uint8_t *image = make_image(essentials, state, &size);
	int first_error = image ? 0 : ENOMEM;

	for (int32_t copy = 1; image && copy <= ESSENTIALS_COPIES; copy++) {
		const int fd = open_copy(folder, copy, O_WRONLY | (may_create ? O_CREAT : 0));
		const int error = fd < 0 ? errno : write_image(fd, image, (size_t)size);

		first_error = first_error ? first_error : error;
	}
	sqlite3_free(image);
	errno = first_error;
	return first_error == 0;
}
