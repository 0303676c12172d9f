#include "base/words.h"
#include "cabinet/service/page.h"

#include <inttypes.h>

#include "cabinet/money/credits.h"
#include "config/config.h"

#define HOT_MILLICELSIUS 80000
#define MEBIBYTE (UINT64_C(1) << 20)
#define LOW_DISK (50 * MEBIBYTE)

static void
text_row(struct service *service, const char *label, const char *text)
{
	menu_fact(service, label);
	menu_value(service, "%s", text[0] ? text : "none");
	menu_help(service, "%s", text);
}

static void
count_row(struct service *service, const char *label, uint64_t count)
{
	menu_fact(service, label);
	menu_value(service, "%" PRIu64, count);
}

/* `cure` is nullptr when all is well. */
static void
verdict_row(struct service *service, const char *label, const char *fault, const char *cure)
{
	menu_fact(service, label);
	menu_value(service, "%s", cure ? fault : "OK");
	if (cure) {
		menu_tone(service, TONE_ALARM);
		menu_help(service, "%s", cure);
	}
}

static void
config_rows(struct service *service)
{
	const char *problem;

	if (!config_problem(service->context->config, 0))
		verdict_row(service, "Config file", "", nullptr);
	for (int32_t i = 0; (problem = config_problem(service->context->config, i)); i++)
		verdict_row(service, "Config file", "problem", problem);
}

static const char *
storage_cure(const struct store *store)
{
	static const char *const cures[] = {
		[STORE_FAILING] =
			"The disk is full, read-only or stalled. Saving resumes when it recovers",
		[STORE_TOO_NEW] = "The data is from a newer release. Install that release again",
		[STORE_UNREADABLE] = "The database cannot be opened. The journal says why",
	};

	return store_status(store) == STORE_RESTORED ? store_loss_notice(store)
						     : cures[store_status(store)];
}

static void
verdict_rows(struct service *service)
{
	const struct context *context = service->context;
	const bool stuck = credits_stuck_slot(context->credits) >= 0;
	const bool unmapped =
		!credits_free_play(context->credits) && !context->health.has_coin_control;
	char problem[CONFIG_MONEY_PROBLEM_SIZE];

	config_rows(service);
	if (config_money_problem(context->settings, problem, sizeof(problem)))
		verdict_row(service, words("Prices"), words("problem"), problem);
	verdict_row(service, "Storage",
		    store_status(context->store) == STORE_RESTORED ? "restored" : "not saving",
		    storage_cure(context->store));
	verdict_row(service, "Power supply", "too low",
		    context->health.under_voltage
			    ? "The voltage has dropped. Use a stronger supply or a shorter cable"
			    : nullptr);
	verdict_row(
		service, "Coin slots", stuck ? "stuck" : "not mapped",
		stuck ? "A coin switch is held closed. Clear the jam, or invert a slot that is wired normally closed"
		: unmapped ? "Map a coin slot under Controls"
			   : nullptr);
}

static void
gauge_rows(struct service *service)
{
	const struct cabinet_health *health = &service->context->health;
	const uint64_t minutes = health->uptime_seconds / 60;

	menu_fact(service, "Temperature");
	menu_value(service, health->temperature_millicelsius ? "%d C" : "unknown",
		   health->temperature_millicelsius / 1000);
	menu_tone(service,
		  health->temperature_millicelsius >= HOT_MILLICELSIUS ? TONE_ALARM : TONE_PLAIN);
	menu_fact(service, "Disk free");
	menu_value(service, health->free_disk_bytes ? "%" PRIu64 " MB" : "-",
		   health->free_disk_bytes / MEBIBYTE);
	menu_tone(service, health->free_disk_bytes > 0 && health->free_disk_bytes < LOW_DISK
				   ? TONE_ALARM
				   : TONE_PLAIN);
	menu_fact(service, "Running for");
	menu_value(service, "%" PRIu64 " d %d h %d min", minutes / 1440, (int)(minutes / 60 % 24),
		   (int)(minutes % 60));
}

static void
run_health(struct service *service)
{
	const struct cabinet_health *health = &service->context->health;

	verdict_rows(service);
	gauge_rows(service);
	text_row(service, "Display", health->display);
	text_row(service, "Scaling", health->scaling);
	text_row(service, "Sound", health->sound);
	count_row(service, "Input devices", (uint64_t)health->input_devices);
	count_row(service, "Frames", health->frames);
	count_row(service, "Missed frames", health->missed_flips);
	count_row(service, "Sound dropouts", health->underruns);
	text_row(service, "Version", "Flipcade " FLIPCADE_VERSION);
}

const struct page health_page = { .name = "health", .title = "System health", .run = run_health };
