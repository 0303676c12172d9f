#include "cli/export.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <unistd.h>

#include "base/text.h"
#include "config/config.h"

enum cli_status
export_run(const struct cli_arguments *arguments,
	   void (*print)(const struct store *store, const struct settings *settings,
			 enum cli_format format))
{
	static struct settings settings;
	char folder[STORE_PATH_SIZE], error[STORE_PATH_SIZE + 256];

	store_folder(folder, arguments->data, STORE_READ);

	struct store *store = store_open(folder, STORE_READ, error, sizeof(error));

	if (!store)
		return cli_error(CLI_FAILED, "%s", error);
	if (access(folder, F_OK) != 0 && errno == ENOENT)
		cli_error(CLI_OK, "there is no folder %s: no cabinet has run with it", folder);
	config_free(config_peek(arguments->config, arguments->data, &settings));
	contest_apply(&settings.contest, store);
	print(store, &settings, arguments->format);
	store_close(store);
	return CLI_OK;
}

void
export_json_write(FILE *out, const char *raw)
{
	char whole_letters[1024];

	snprintf(whole_letters, sizeof(whole_letters), "%s", raw);
	text_mend(whole_letters);
	putc('"', out);
	for (const char *text = whole_letters; *text; text++) {
		if (*text == '"' || *text == '\\' || iscntrl((unsigned char)*text))
			fprintf(out, "\\u%04x", *text);
		else
			putc(*text, out);
	}
	putc('"', out);
}

void
export_json_text(const char *raw)
{
	export_json_write(stdout, raw);
}
