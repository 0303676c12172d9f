#include "cli/status_report.h"

static enum cli_status
status(const struct cli_arguments *arguments)
{
	static struct status_report report;

	status_report_gather(&report, arguments);
	status_report_print(&report, arguments->format, stdout);
	if (!report.has_books)
		return cli_error(CLI_FAILED, "%s", report.error);
	return report.running
		       ? CLI_OK
		       : cli_error(CLI_FAILED, "no cabinet is running with %s", report.folder);
}

const struct command status_command = {
	.name = "status",
	.summary = "Print the running cabinet's state, health, address and takings",
	.details = "If no cabinet is running, it prints the rest and exits with 1.",
	.options = CLI_FORMAT,
	.run = status,
};
