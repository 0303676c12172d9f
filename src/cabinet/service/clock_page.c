/* Shows the date, the time and the time zone, and has the root helper set them. */
#include <string.h>
#include <time.h>

#include "base/text.h"
#include "base/words.h"
#include "cabinet/service/clock_page.h"
#include "cabinet/service/helper_page.h"

constexpr int FIRST_YEAR = 2025;
constexpr int LAST_YEAR = 2099;

/* Such as "Europe/Warsaw", in order. They keep the names that the system gives them. */
static const char *const zones[] = {
#include "zones.inc"
};

static size_t
region_length(int32_t zone)
{
	return strcspn(zones[zone], "/");
}

static bool
share_region(int32_t zone, int32_t other)
{
	return strncmp(zones[zone], zones[other], region_length(zone) + 1) == 0;
}

/* The subject is the region's first zone. */
static void
run_cities(struct service *service)
{
	const int32_t first = VISIT(service)->subject;

	for (int32_t zone = first; zone < COUNT_OF(zones) && share_region(first, zone); zone++) {
		struct helper_request request = { .task = HELPER_SET_ZONE };

		if (!menu_action(service, zones[zone] + region_length(zone) + 1, ""))
			continue;
		text_copy(request.name, sizeof(request.name), zones[zone]);
		page_close(service);
		page_close(service);
		helper_page_begin(service, &request);
		return;
	}
}

static const struct page cities_page = { .name = "cities",
					 .title = WORDS("Nearest city"),
					 .run = run_cities };

static void
run_regions(struct service *service)
{
	for (int32_t zone = 0; zone < COUNT_OF(zones); zone++) {
		char region[16];

		if (zone > 0 && share_region(zone - 1, zone))
			continue;
		text_copy(region, int_min((int32_t)region_length(zone) + 1, sizeof(region)),
			  zones[zone]);
		menu_link(service, region, "", &cities_page, zone);
	}
}

static const struct page regions_page = { .name = "regions",
					  .title = WORDS("Time zone"),
					  .run = run_regions };

static void
dial(struct service *service, const char *label, int *field, int shown_more)
{
	*field += menu_dial(service, label, "");
	menu_value(service, "%02d", *field + shown_more);
}

/* The visit's step is how many minutes the dials have been turned from now. */
static void
run_clock(struct service *service)
{
	const struct context *context = service->context;
	const int64_t this_minute = context->unix_seconds / 60;
	struct visit *visit = VISIT(service);
	struct tm wanted = {};

	localtime_r(&(time_t){ (time_t)((this_minute + visit->step) * 60) }, &wanted);
	if (context->health.time_unknown)
		menu_intro(
			service, "%s",
			words("The time is not known. Set it here, or give the cabinet a network or a clock chip."));
	menu_link(service, WORDS("Time zone"), WORDS("Set this before the time"), &regions_page, 0);
	menu_value(service, "%s", wanted.tm_zone ? wanted.tm_zone : "");

	const struct tm before = wanted;

	dial(service, WORDS("Year"), &wanted.tm_year, 1900);
	dial(service, WORDS("Month"), &wanted.tm_mon, 1);
	dial(service, WORDS("Day"), &wanted.tm_mday, 0);
	if (wanted.tm_year != before.tm_year || wanted.tm_mon != before.tm_mon ||
	    wanted.tm_mday != before.tm_mday) {
		wanted.tm_year = int_clamp(wanted.tm_year, FIRST_YEAR - 1900, LAST_YEAR - 1900);
		wanted.tm_isdst = -1;
	}
	dial(service, WORDS("Hour"), &wanted.tm_hour, 0);
	dial(service, WORDS("Minute"), &wanted.tm_min, 0);
	/* mktime() may read the zone's file, so it is left until a dial has turned. */
	if (service->menu.steps != 0 || service->menu.chosen)
		visit->step = (int32_t)(mktime(&wanted) / 60 - this_minute);
	if (menu_action(service, WORDS("Set the clock"), WORDS("To the date and time above"))) {
		const int64_t seconds = (this_minute + visit->step) * 60;

		visit->step = 0;
		helper_page_begin(service, &(struct helper_request){ .task = HELPER_SET_CLOCK,
								     .number = seconds });
	}
}

const struct page clock_page = { .name = "clock", .title = WORDS("Clock"), .run = run_clock };
