#include "cabinet/service/offer_page.h"

#include <string.h>

#include "base/words.h"
#include "cabinet/selector/selector.h"
#include "config/game_list.h"

static bool
is_in_selector(const struct catalogue *catalogue, const char *name)
{
	bool found = false;

	for (int32_t i = 0; i < catalogue->count; i++)
		found |= strcmp(catalogue->entries[i].name, name) == 0;
	return found;
}

static void
add_row(struct service *service, struct settings_entry entry, const char *title)
{
	struct context *context = service->context;
	const struct settings *settings = context->settings;
	const bool offered = offer_has_entry(settings, context->store, entry);
	const bool last = context->catalogue.count == 1 &&
			  is_in_selector(&context->catalogue, game_list_name(settings, entry));

	if (menu_dial(service, title,
		      last ? words("The last game stays on offer")
			   : words("Whether players can choose it")) != 0) {
		if ((offered && last) ||
		    !offer_set_entry(settings, context->store, entry, !offered))
			page_sound(service, CABINET_SOUND_DENIED);
		selector_relist(context);
	}
	menu_value(service, "%s",
		   offer_has_entry(settings, context->store, entry) ? words("YES") : words("NO"));
}

static void
run_offer(struct service *service)
{
	const struct settings *settings = service->context->settings;

	for (int32_t i = 0; i < registry_count(); i++)
		add_row(service, (struct settings_entry){ false, (int16_t)i },
			registry_game(i)->title);
	for (int32_t i = 0; i < settings->program_count; i++)
		add_row(service, (struct settings_entry){ true, (int16_t)i },
			settings->programs[i].title);
}

const struct page offer_page = { .name = "offer",
				 .title = WORDS("Games on offer"),
				 .run = run_offer };
