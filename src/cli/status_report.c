#include "cli/status_report.h"

#include <ifaddrs.h>
#include <inttypes.h>
#include <net/if.h>
#include <netdb.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "base/amount.h"
#include "cabinet/money/meter.h"
#include "cli/export.h"
#include "config/config.h"

struct printer {
	FILE *out;
	enum cli_format format;
	int32_t count;
};

static void
read_books(struct status_report *report, const struct store *store)
{
	const struct audit *day = store_day_audit(store, 0);
	char now[CSV_TIME_SIZE];

	report->lifetime = *store_audit(store, AUDIT_LIFETIME);
	report->period = *store_audit(store, AUDIT_PERIOD);
	report->meter_owed = meter_pulses_owed(store, &report->settings.outputs);
	if (day && strncmp(day->name, csv_time(time(nullptr), now), strlen(day->name)) == 0)
		report->today = *day;
}

void
status_report_gather(struct status_report *report, const struct cli_arguments *arguments)
{
	memset(report, 0, sizeof(*report));
	store_folder(report->folder, arguments->data, STORE_READ);
	config_free(config_peek(arguments->config, arguments->data, &report->settings));
	report->running = live_status_ask(report->folder, &report->live);

	struct store *store =
		store_open(report->folder, STORE_READ, report->error, sizeof(report->error));

	report->has_books = store != nullptr;
	if (!store)
		return;
	read_books(report, store);
	store_close(store);
}

static void
print_raw(struct printer *printer, const char *key, const char *value)
{
	if (printer->format == CLI_FORMAT_JSON)
		fprintf(printer->out, "%s\"%s\": %s", printer->count++ ? ", " : "{", key, value);
	else if (printer->format == CLI_FORMAT_CSV)
		fprintf(printer->out, "%s%s,%s", printer->count++ ? "\n" : "key,value\n", key,
			value);
	else
		fprintf(printer->out, "%s%-18s %s", printer->count++ ? "\n" : "", key, value);
}

static void
print_text(struct printer *printer, const char *key, const char *text)
{
	print_raw(printer, key, printer->format == CLI_FORMAT_TABLE ? text : "");
	if (printer->format == CLI_FORMAT_JSON)
		export_json_write(printer->out, text);
	else if (printer->format == CLI_FORMAT_CSV)
		csv_text(printer->out, text);
}

static void
print_number(struct printer *printer, const char *key, int64_t number)
{
	char text[24];

	snprintf(text, sizeof(text), "%" PRId64, number);
	print_raw(printer, key, text);
}

static void
print_switch(struct printer *printer, const char *key, bool value)
{
	print_raw(printer, key, value ? "true" : "false");
}

/* The first that another computer could reach, IPv4 for choice. */
static void
print_address(struct printer *printer)
{
	char host[NI_MAXHOST] = "", address[NI_MAXHOST] = "";
	struct ifaddrs *all = nullptr;

	gethostname(host, sizeof(host) - 1);
	getifaddrs(&all);
	for (const struct ifaddrs *each = all; each; each = each->ifa_next) {
		if (each->ifa_addr && !(each->ifa_flags & IFF_LOOPBACK) &&
		    each->ifa_flags & IFF_RUNNING &&
		    getnameinfo(each->ifa_addr, sizeof(struct sockaddr_in6), address,
				sizeof(address), nullptr, 0, NI_NUMERICHOST) == 0 &&
		    each->ifa_addr->sa_family == AF_INET)
			break;
	}
	freeifaddrs(all);
	print_text(printer, "host", host);
	print_text(printer, "address", address);
}

static void
print_live(struct printer *printer, const struct live_status *live)
{
	const struct cabinet_health *health = &live->health;

	print_text(printer, "screen", live->screen);
	print_text(printer, "game", live->game);
	print_text(printer, "title", live->title);
	print_number(printer, "credits", live->credits);
	print_text(printer, "notice", live->notice);
	print_switch(printer, "problem",
		     live->notice[0] || health->no_picture || health->input_devices == 0 ||
			     health->failed_outputs);
	print_text(printer, "display", health->display);
	print_text(printer, "sound", health->sound);
	print_number(printer, "controls", health->input_devices);
	if (health->temperature_millicelsius != 0)
		print_number(printer, "celsius", health->temperature_millicelsius / 1000);
	print_switch(printer, "under_voltage", health->under_voltage);
	print_switch(printer, "knows_time", !health->time_unknown);
	print_number(printer, "free_megabytes", (int64_t)(health->free_disk_bytes / 1000000));
	print_number(printer, "missed_flips", (int64_t)health->missed_flips);
	print_number(printer, "sound_underruns", (int64_t)health->underruns);
	print_number(printer, "uptime_seconds", (int64_t)health->uptime_seconds);
}

static void
print_books(struct printer *printer, const struct status_report *report)
{
	char text[AMOUNT_TEXT_SIZE];
	struct amount unit;

	if (!amount_parse(&unit, report->settings.coins.unit_value))
		amount_parse(&unit, "1 units");
	print_text(printer, "mode", report->settings.coins.mode == COINS_FREE ? "free" : "coin");
	print_text(printer, "currency", unit.sign);
	print_raw(printer, "takings",
		  amount_number(&unit, audit_takings(&report->lifetime, false), text));
	print_raw(printer, "takings_in_box",
		  amount_number(&unit, audit_takings(&report->period, false), text));
	print_raw(printer, "takings_today",
		  amount_number(&unit, audit_takings(&report->today, false), text));
	print_number(printer, "units_paid", report->lifetime.counts[AUDIT_UNITS_PAID]);
	print_number(printer, "plays", report->lifetime.counts[AUDIT_PLAYS]);
	print_number(printer, "meter_owed", report->meter_owed);
}

void
status_report_print(const struct status_report *report, enum cli_format format, FILE *out)
{
	struct printer printer = { out, format, 0 };

	print_text(&printer, "cabinet", report->settings.cabinet.name);
	print_text(&printer, "version", FLIPCADE_VERSION);
	print_switch(&printer, "running", report->running);
	print_address(&printer);
	if (report->running)
		print_live(&printer, &report->live);
	if (report->has_books)
		print_books(&printer, report);
	fputs(format == CLI_FORMAT_JSON ? "}\n" : "\n", out);
}
