#include "launch/line_ends.h"

#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/fault.h"
#include "launch/permissions.h"

static bool
is_windows_script(const char *path)
{
	char start[256] = "";
	const char *extension = strrchr(path, '.');
	const int fd = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK | O_NOCTTY);

	if (fd < 0)
		return false;

	const ssize_t length = pread(fd, start, sizeof(start) - 1, 0);

	close(fd);
	return length > 0 && start[strcspn(start, "\r\n")] == '\r' &&
	       (strncmp(start + strspn(start, "\xef\xbb\xbf"), "#!", 2) == 0 ||
		(extension && strcmp(extension, ".sh") == 0));
}

/* Python and Perl read such files well, so only a shell's argument is looked at. */
bool
line_ends_are_wrong(const struct command_line *line, char *text, size_t size)
{
	const char *program = command_line_program(line), *script = strchr(program, '\0') + 1;
	char path[PATH_MAX];

	while (script[0] == '-')
		script = strchr(script, '\0') + 1;
	if (strcmp(basename(program), "sh") == 0 || strcmp(basename(program), "bash") == 0) {
		const bool relative = script[0] != '/' && line->directory[0];

		snprintf(path, sizeof(path), "%s%s%.*s", relative ? line->directory : "",
			 relative ? "/" : "", LAUNCH_PATH_SIZE, script);
	} else if (!permissions_find_command(nullptr, program, line->directory, path,
					     sizeof(path))) {
		return false;
	}
	if (!is_windows_script(path))
		return false;
	snprintf(text, size, FAULT("the script has Windows line ends; run: sed -i 's/\\r$//' '%s'"),
		 path);
	return true;
}
