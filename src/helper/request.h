/*
 * All that the cabinet can ask of its root helper, flipcade-helper.service. A request names no
 * path: only a stick by its id, and a file or a backup by a plain name.
 */
#pragma once

#include <stdint.h>

#define HELPER_SOCKET "/run/flipcade-helper.socket"
/* It exists once the helper has set the clock, until the next boot. */
#define HELPER_CLOCK_MARK "/run/flipcade-helper/clock-set"

/* On a stick. A backup is a folder with the settings' file and one of the two databases. */
#define EXPORTS_FOLDER "flipcade-exports"
#define BACKUPS_FOLDER "flipcade-backups"
#define BACKUP_SETTINGS_FILE "settings.ini"
#define BACKUP_BOOKS_FILE "books.db"
#define BACKUP_MENU_FILE "settings.db"
#define BACKUP_GAMES_FOLDER "games"

/* In the data folder: what the cabinet has made for a stick, and a database from one. */
#define OUTGOING_FOLDER "outgoing"
#define OUTGOING_EXPORT_FILE "export"
#define INCOMING_FILE "incoming.db"

constexpr int32_t HELPER_NAME_SIZE = 128;

enum helper_task : int32_t {
	HELPER_EXPORT,    /* stick, and a name that ends in .csv or .txt */
	HELPER_BACK_UP,   /* stick, name, scope */
	HELPER_RESTORE,   /* stick, name, scope: puts each file beside the one it will replace */
	HELPER_ADD_GAMES, /* stick, name: copies those that the cabinet lacks */
	HELPER_FINISH,    /* number, of the restore: swaps those files in; may be repeated */
	HELPER_SET_CLOCK, /* number, in Unix seconds */
	HELPER_SET_ZONE,  /* name, such as Europe/Warsaw */
	HELPER_PREPARE,   /* stick: makes the backups' folder, which is then covered from games */
	HELPER_TASK_COUNT,
};

/* Each holds all that the one before it does. */
enum backup_scope : int32_t {
	BACKUP_SETTINGS, /* without the cabinet's name */
	BACKUP_EVERYTHING,
	BACKUP_WITH_GAMES,
};

struct helper_request {
	enum helper_task task;
	enum backup_scope scope;
	int64_t number;
	char stick[64];
	char name[HELPER_NAME_SIZE];
};

enum helper_result : int32_t {
	HELPER_DONE,
	HELPER_REFUSED, /* the request itself is wrong */
	HELPER_NO_STICK,
	HELPER_READ_ONLY,
	HELPER_FULL,
	HELPER_DAMAGED, /* the backup */
	HELPER_TOO_NEW,
	HELPER_UNREACHABLE,
	HELPER_FAILED,
	HELPER_RESULT_COUNT,
};

struct helper_reply {
	enum helper_result result;
	char cause[252]; /* in English, for the log */
};

[[gnu::format(printf, 2, 3)]] struct helper_reply helper_reply(enum helper_result result,
							       const char *format, ...);
/* Says what errno means for the file or folder `name`. */
struct helper_reply helper_reply_errno(const char *name);

/* Whether it has only what its task takes, in range, with names that lead nowhere else. */
bool helper_request_is_sound(const struct helper_request *request);
/* Whether every file system of a stick takes this byte in a name. */
bool helper_is_portable(char letter);
/* Changes any text, such as the cabinet's name, so that it will do as a request's name. */
void helper_make_name(char name[HELPER_NAME_SIZE], const char *text);
