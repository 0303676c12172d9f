#include "cabinet/service/library_pages.h"

#include "base/words.h"
#include "cabinet/selector/selector.h"

#define FEWEST_A_PAGE 50

/* What choosing a game on the list does. */
static const struct marking {
	uint8_t flag;
	const char *label, *help, *on;
} markings[] = {
	{ TITLE_HIDDEN, WORDS("Hide games"), WORDS("Players never see a hidden game"),
	  WORDS("HIDDEN") },
	{ TITLE_CHOSEN, WORDS("Choose games"),
	  WORDS("While Offer is CHOSEN, players see only these"), WORDS("CHOSEN") },
	{ TITLE_FAVOURITE, WORDS("Favourites"), WORDS("These get a folder of their own"),
	  WORDS("FAVOURITE") },
};

/* The pages of one system lie on the stack in this order. */
enum level {
	LEVEL_SYSTEM,
	LEVEL_RANGES,
	LEVEL_GAMES,
};

static struct offer *
offer_of(const struct service *service)
{
	return &service->context->catalogue.offer;
}

/* A page knows its system by its program, since a stick may come or go. -1 closes the page. */
static int32_t
system_of(struct service *service, enum level level)
{
	const struct settings *settings = service->context->settings;
	const struct offer *offer = offer_of(service);
	const int32_t system =
		plan_find_system(&offer->library->outline,
				 settings->programs[VISIT(service)[-(int32_t)level].subject].name);

	if (system >= 0 && offer->systems[system].program)
		return system;
	page_close(service);
	return -1;
}

static void
after_marking(struct service *service, bool stored)
{
	if (!stored)
		page_sound(service, CABINET_SOUND_DENIED);
	VISIT(service)->step = !stored;
	selector_relist(service->context);
}

static void
say_if_full(struct service *service)
{
	if (VISIT(service)->step)
		menu_intro(service, "%s",
			   words("No more marks can be kept. To offer few games, choose them "
				 "instead of hiding the rest."));
}

static int32_t
games_a_page(const struct offer_system *system)
{
	return int_max(FEWEST_A_PAGE, system->found / (MENU_MAX_ROWS - 1) + 1);
}

static void
game_rows(struct service *service, int32_t system, const struct marking *marking, int32_t first)
{
	const struct offer *offer = offer_of(service);
	const int32_t end = first + games_a_page(&offer->systems[system]);

	say_if_full(service);
	for (int32_t i = 0, place = 0; i < offer->library->count && place < end; i++) {
		const struct library_game *game = &offer->library->games[i];

		if (game->system != system || place++ < first)
			continue;
		if (menu_action(service, game->title, game->title))
			after_marking(service, offer_toggle(offer, service->context->store, i,
							    marking->flag));
		if (offer->flags[i] & marking->flag) {
			menu_value(service, "%s", words(marking->on));
			menu_tone(service, TONE_CHANGED);
		}
	}
}

static void
run_games(struct service *service)
{
	const int32_t system = system_of(service, LEVEL_GAMES);

	if (system < 0)
		return;

	const struct marking *marking = &markings[VISIT(service)[-1].subject];

	menu_title(service, "%s", words(marking->label));
	game_rows(service, system, marking, VISIT(service)->subject);
}

static const struct page games_page = { .name = "library_games", .title = "", .run = run_games };

/* A long list is split into pages, each called after its first game. */
static void
run_ranges(struct service *service)
{
	const int32_t system = system_of(service, LEVEL_RANGES);

	if (system < 0)
		return;

	const struct offer *offer = offer_of(service);
	const struct marking *marking = &markings[VISIT(service)->subject];
	const int32_t size = games_a_page(&offer->systems[system]),
		      found = offer->systems[system].found;

	menu_title(service, "%s", words(marking->label));
	if (found <= size) {
		game_rows(service, system, marking, 0);
		return;
	}
	menu_intro(service, "%s", words("Each page starts at the game named."));
	for (int32_t i = 0, place = 0, next = 0; i < offer->library->count; i++) {
		if (offer->library->games[i].system != system || place++ != next)
			continue;
		menu_link(service, offer->library->games[i].title, "", &games_page, next);
		next += size;
	}
}

static const struct page ranges_page = { .name = "library_list", .title = "", .run = run_ranges };

static const char *
standing(const struct offer_system *system)
{
	return system->waiting ? words("NEW") : system->hidden ? words("NO") : words("YES");
}

static void
run_system(struct service *service)
{
	static const char *const keys[] = { "price", "time_per_credit", "idle_exit" };
	const int32_t index = system_of(service, LEVEL_SYSTEM);
	char key[SETTING_KEY_SIZE];

	if (index < 0)
		return;

	const struct offer_system *system = &offer_of(service)->systems[index];

	menu_title(service, "%s", system->program->title);
	say_if_full(service);
	if (menu_dial(service, WORDS("On offer"), words("Whether players see this system")) != 0)
		after_marking(service, store_set_title_flags(service->context->store, system->id,
							     system->waiting || system->hidden
								     ? TITLE_ACCEPTED
								     : TITLE_HIDDEN));
	menu_value(service, "%s", standing(system));
	for (int32_t i = 0; i < COUNT_OF(keys); i++) {
		snprintf(key, sizeof(key), "program.%s.%s", system->program->name, keys[i]);
		setting_row(service, key);
	}
	for (int32_t i = 0; i < COUNT_OF(markings); i++)
		menu_link(service, markings[i].label, words(markings[i].help), &ranges_page, i);
}

static const struct page system_page = { .name = "library_system", .title = "", .run = run_system };

static void
stick_row(struct service *service, const struct plan_stick *stick)
{
	struct store *store = service->context->store;
	const struct plan_trust *trust = &offer_of(service)->trust;
	const bool accepted = store_title_flags(store, stick->id) & TITLE_ACCEPTED;

	if (menu_action(
		    service, stick->label,
		    words("A USB stick. In coin mode, or with a PIN, its games wait until you accept it")))
		after_marking(service, store_set_title_flags(store, stick->id,
							     accepted ? 0 : TITLE_ACCEPTED));
	menu_value(service, "%s",
		   accepted     ? words("stick accepted")
		   : trust->all ? words("stick in use")
				: words("accept stick?"));
	if (!plan_trusts(trust, stick->id))
		menu_tone(service, TONE_ALARM);
}

static void
missing_row(struct service *service, const struct program_settings *program)
{
	const struct system *system = system_find(program->name);

	menu_fact(service, program->title);
	menu_value(service, "%s", words("cannot be run"));
	if (system->package)
		menu_help(service, words("Install the package %s"), system->package);
	else
		menu_help(service, "%s", words("No core for this system is installed"));
}

static void
system_row(struct service *service, int32_t index)
{
	const struct offer *offer = offer_of(service);
	const struct offer_system *system = &offer->systems[index];

	if (system->program && system->found == 0 && library_lacks_runner(offer->library, index) &&
	    system->program->automatic)
		missing_row(service, system->program);
	if (!system->program || system->found == 0)
		return;
	menu_link(service, system->program->title, words("Offer it, price it, or hide its games"),
		  &system_page, (int32_t)(system->program - service->context->settings->programs));
	menu_value(service, words("%d of %d"), system->offered, system->found);
	if (system->waiting) {
		menu_value(service, "%s", words("new"));
		menu_tone(service, TONE_ALARM);
	}
}

static void
run_library(struct service *service)
{
	const struct library *library = offer_of(service)->library;

	if (!library || library->count == 0)
		menu_intro(
			service, "%s",
			library ? words("No games have been found. Copy them to a folder for each "
					"system, or plug in a USB stick.")
				: words("Looking for games..."));
	say_if_full(service);
	for (int32_t i = 0; library && i < library->outline.stick_count; i++)
		stick_row(service, &library->outline.sticks[i]);
	for (int32_t i = 0; library && i < library->outline.system_count; i++)
		system_row(service, i);
	setting_row(service, "library.offer");
	setting_row(service, "library.sticks");
}

static const struct page library_page = { .name = "library",
					  .title = WORDS("Library"),
					  .run = run_library };

void
library_row(struct service *service)
{
	menu_link(service, WORDS("Library"),
		  words("Your collection: systems, sticks and hidden games"), &library_page, 0);
	if (offer_awaits_operator(offer_of(service))) {
		menu_value(service, "%s", words("new games"));
		menu_tone(service, TONE_ALARM);
	}
}
