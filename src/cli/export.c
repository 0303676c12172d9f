#include "cli/export.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "base/text.h"

enum cli_status
export_run(const struct cli_arguments *arguments,
	   void (*print)(const struct store *store, enum cli_format format))
{
	char folder[STORE_PATH_SIZE], error[STORE_PATH_SIZE + 256];

	store_folder(folder, arguments->data, STORE_READ);

	struct store *store = store_open(folder, STORE_READ, error, sizeof(error));

	if (!store)
		return cli_error(CLI_FAILED, "%s", error);
	if (access(folder, F_OK) != 0 && errno == ENOENT)
		cli_error(CLI_OK, "there is no folder %s: no cabinet has run with it", folder);
	print(store, arguments->format);
	store_close(store);
	return CLI_OK;
}

/* An apostrophe stops a spreadsheet from reading =A1 as a formula, or 007 and 1E5 as numbers. */
void
export_csv_text(const char *text)
{
	const bool quoted = strpbrk(text, ",;\"\r\n") != nullptr;

	fputs(quoted ? "\"" : "", stdout);
	if (text[0] && !isalpha((unsigned char)text[0]))
		putchar('\'');
	for (; *text; text++) {
		if (*text == '"')
			putchar('"');
		putchar(*text);
	}
	fputs(quoted ? "\"" : "", stdout);
}

void
export_json_text(const char *raw)
{
	char whole_letters[1024];

	snprintf(whole_letters, sizeof(whole_letters), "%s", raw);
	text_mend(whole_letters);
	putchar('"');
	for (const char *text = whole_letters; *text; text++) {
		if (*text == '"' || *text == '\\' || iscntrl((unsigned char)*text))
			printf("\\u%04x", *text);
		else
			putchar(*text);
	}
	putchar('"');
}

const char *
export_time(int64_t unix_seconds, char text[32])
{
	const time_t moment = (time_t)unix_seconds;
	struct tm local;

	if (!localtime_r(&moment, &local) || strftime(text, 32, "%Y-%m-%d %H:%M:%S", &local) == 0)
		text[0] = '\0';
	return text;
}
