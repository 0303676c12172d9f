#include "base/fault.h"
#include "base/words.h"
#include "cabinet/service/page.h"

#include <inttypes.h>

#include "cabinet/money/credits.h"
#include "config/clashes.h"
#include "config/config.h"

#define HOT_MILLICELSIUS 80000
#define MEBIBYTE (UINT64_C(1) << 20)
#define LOW_DISK (50 * MEBIBYTE)

static void
text_row(struct service *service, const char *label, const char *text)
{
	menu_fact(service, label);
	menu_value(service, "%s", text[0] ? text : words("none"));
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
	menu_value(service, "%s", cure ? words(fault) : words("OK"));
	if (cure) {
		menu_tone(service, TONE_ALARM);
		menu_help(service, "%s", words(cure));
	}
}

static void
problem_row(struct service *service, const char *label, const char *problem)
{
	char text[FAULT_WORDS_SIZE];

	verdict_row(service, label, WORDS("problem"), fault_words(problem, text));
}

static void
config_rows(struct service *service)
{
	const char *problem;

	if (!config_problem(service->context->config, 0))
		verdict_row(service, WORDS("Config file"), "", nullptr);
	for (int32_t i = 0; (problem = config_problem(service->context->config, i)); i++)
		problem_row(service, WORDS("Config file"), problem);
}

static const char *
storage_cure(const struct store *store)
{
	static const char *const cures[] = {
		[STORE_FAILING] = WORDS(
			"The disk is full, read-only or stalled. Saving resumes when it recovers"),
		[STORE_TOO_NEW] =
			WORDS("The data is from a newer release. Install that release again"),
		[STORE_UNREADABLE] = WORDS("The database cannot be opened. The journal says why"),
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
		problem_row(service, WORDS("Prices"), problem);
	if (clash_missing_key(context->settings))
		problem_row(service, WORDS("Settings"), clash_missing_key(context->settings));
	verdict_row(service, WORDS("Storage"),
		    store_status(context->store) == STORE_RESTORED ? WORDS("restored")
								   : WORDS("not saving"),
		    storage_cure(context->store));
	verdict_row(
		service, WORDS("Power supply"), WORDS("too low"),
		context->health.under_voltage
			? WORDS("The voltage has dropped. Use a stronger supply or a shorter cable")
			: nullptr);
	verdict_row(
		service, WORDS("Coin slots"), stuck ? WORDS("stuck") : WORDS("not mapped"),
		stuck ? WORDS("A coin switch is held closed. Clear the jam, or invert a slot that is wired normally closed")
		: unmapped ? WORDS("Map a coin slot under Controls")
			   : nullptr);
}

static void
gauge_rows(struct service *service)
{
	const struct cabinet_health *health = &service->context->health;
	const uint64_t minutes = health->uptime_seconds / 60;

	menu_fact(service, WORDS("Temperature"));
	menu_value(service, health->temperature_millicelsius ? "%d °C" : words("unknown"),
		   health->temperature_millicelsius / 1000);
	menu_tone(service,
		  health->temperature_millicelsius >= HOT_MILLICELSIUS ? TONE_ALARM : TONE_PLAIN);
	menu_fact(service, WORDS("Disk free"));
	menu_value(service, health->free_disk_bytes ? words("%lld MB") : "-",
		   (long long)(health->free_disk_bytes / MEBIBYTE));
	menu_tone(service, health->free_disk_bytes > 0 && health->free_disk_bytes < LOW_DISK
				   ? TONE_ALARM
				   : TONE_PLAIN);
	menu_fact(service, WORDS("Running for"));
	menu_value(service, words("%d d %d h %d min"), (int)(minutes / 1440),
		   (int)(minutes / 60 % 24), (int)(minutes % 60));
}

static void
run_health(struct service *service)
{
	const struct cabinet_health *health = &service->context->health;

	verdict_rows(service);
	gauge_rows(service);
	text_row(service, WORDS("Display"), health->display);
	text_row(service, WORDS("Scaling"), health->scaling);
	text_row(service, WORDS("Sound"), words(health->sound));
	count_row(service, WORDS("Input devices"), (uint64_t)health->input_devices);
	count_row(service, WORDS("Frames"), health->frames);
	count_row(service, WORDS("Missed frames"), health->missed_flips);
	count_row(service, WORDS("Sound dropouts"), health->underruns);
	text_row(service, WORDS("Version"), "Flipcade " FLIPCADE_VERSION);
}

const struct page health_page = { .name = "health",
				  .title = WORDS("System health"),
				  .run = run_health };
