/*
 * Learns the switch of a coin slot or the service button, which is the visit's subject. The switch
 * may now be a player's button and may give fifty pulses, so it must fall quiet before the
 * operator is asked to keep it.
 */
#include <stdio.h>

#include "base/text.h"
#include "base/words.h"
#include "cabinet/service/paint.h"
#include "cabinet/setup/binding.h"
#include "input/source_name.h"

#define ANSWER_TICKS SECONDS(30)
#define QUIET_TICKS 45

static const struct page found_page;

static bool
is_coin(const struct service *service)
{
	return VISIT(service)->subject != CONTROL_SERVICE;
}

static bool
could_be_it(const struct service *service, const struct switch_edge *edge)
{
	const bool steers =
		control_seat(edge->control) >= 0 && control_button(edge->control) <= CONTROL_RIGHT;

	return !steers && !input_source_is_motion(edge->source) && edge->control != CONTROL_POWER &&
	       !switch_same(edge, &service->learning.switches[1]) &&
	       (edge->down || is_coin(service));
}

/* switches[0] is the first edge heard, and switches[1] the button that works the menu. */
static void
listen(struct service *service)
{
	struct learning *learning = &service->learning;
	const struct switches *news = &service->switches;

	learning->quiet_ticks++;
	/* A switch that opens and stays open was only a button being let go. */
	if (learning->edges % 2 == 1 && !learning->switches[0].down &&
	    learning->quiet_ticks > QUIET_TICKS)
		learning->edges = 0;
	for (const struct switch_edge *edge = news->edges; edge < news->edges + news->edge_count;
	     edge++) {
		const bool lone_release = learning->edges == 1 && !learning->switches[0].down;

		if (!switch_same(edge, &learning->switches[0]) || learning->edges == 0) {
			if (!could_be_it(service, edge) || (learning->edges > 0 && !lone_release))
				continue;
			learning->switches[0] = *edge;
			learning->edges = 0;
		} else if (edge->down != learning->switches[0].down) {
			learning->width_us = int_max(learning->width_us,
						     (int32_t)(edge->time_us - learning->last_us));
		}
		learning->last_us = edge->time_us;
		learning->edges++;
		learning->quiet_ticks = 0;
	}
}

static void
show_found(struct service *service)
{
	const struct learning learning = service->learning;
	const int32_t subject = VISIT(service)->subject;

	page_close(service);
	page_open(service, &found_page, subject);
	page_sound(service, CABINET_SOUND_COIN);
	service->learning = learning;
	/* Someone who meant to skip must not give away the button that works the menu. */
	if (switch_chooses(learning.switches[0].control))
		VISIT(service)->cursor = INT16_MAX;
}

static void
run_learn(struct service *service)
{
	struct learning *learning = &service->learning;

	if (VISIT(service)->ticks == 0)
		learning->switches[1] = service->switches.chooser;
	menu_title(service, "%s", is_coin(service) ? words("Coin slot") : words("Service button"));
	menu_intro(
		service, "%s",
		is_coin(service)
			? words("No coin slot? To skip, press button A.")
			: words("It must be out of the players' reach. To skip, press button A."));
	service->menu.exit = WORDS("SKIP");
	listen(service);
	if (learning->edges >= 2 && learning->edges % 2 == 0 && learning->quiet_ticks > QUIET_TICKS)
		show_found(service);
	else if (VISIT(service)->ticks > ANSWER_TICKS ||
		 (INPUT(service)->confirm &&
		  switch_same(&service->switches.chooser, &learning->switches[1])))
		page_close(service);
}

static void
draw_learn(const struct service *service, const struct canvas *canvas, struct rect body)
{
	char above[96];

	text_copy(above, sizeof(above), words("PRESS THE NEW"));

	if (is_coin(service))
		snprintf(above, sizeof(above), words("IN SLOT %d, PLEASE"),
			 VISIT(service)->subject - CONTROL_COIN1 + 1);
	paint_prompt(canvas, body, above,
		     is_coin(service) ? words("DROP A COIN") : words_in("PRESS THE NEW", "BUTTON"),
		     service->learning.edges > 1 ? RAMP_GREEN : RAMP_YELLOW,
		     ANSWER_TICKS - VISIT(service)->ticks, ANSWER_TICKS);
}

static void
keep(struct service *service)
{
	const struct switch_edge *edge = &service->learning.switches[0];
	const char *name = control_name((enum control)VISIT(service)->subject);
	char key[SETTING_KEY_SIZE];

	binding_save_switch(service, name, edge);
	snprintf(key, sizeof(key), "coins.%s_invert", name);
	if (is_coin(service))
		page_set(service, key, edge->down ? "no" : "yes");
}

static void
run_found(struct service *service)
{
	const struct learning *learning = &service->learning;
	const struct switch_edge *edge = &learning->switches[0];
	const int32_t subject = VISIT(service)->subject;
	char source[INPUT_SOURCE_NAME_MAX], found[160], pulses[128] = "", before[128] = "";

	input_source_format(edge->source, source);
	if (is_coin(service))
		snprintf(pulses, sizeof(pulses),
			 edge->down ? words("Pulses: %d, of %d ms.")
				    : words("Pulses: %d, of %d ms, normally closed."),
			 learning->edges / 2, learning->width_us / 1000);
	if (edge->control != CONTROL_NONE && (int32_t)edge->control != subject)
		snprintf(before, sizeof(before), words("Until now it was %s."),
			 control_name(edge->control));
	menu_title(service, "%s", is_coin(service) ? words("Coin found") : words("Button found"));
	snprintf(found, sizeof(found), words("%s on %.40s."), source, edge->device.name);
	menu_intro(service, "%s%s%s%s%s", found, pulses[0] ? "\n" : "", pulses,
		   before[0] ? "\n" : "", before);
	service->menu.exit = WORDS("SKIP");
	if (menu_action(service, WORDS("Keep it"),
			WORDS("Only if players cannot press this switch themselves"))) {
		keep(service);
		page_close(service);
	} else if (menu_action(service, WORDS("Try again"), "")) {
		page_close(service);
		page_open(service, &learn_page, subject);
	}
}

static const struct page found_page = {
	.name = "found", .title = "", .run = run_found, .takes_service = true
};
const struct page learn_page = {
	.name = "learn", .title = "", .run = run_learn, .draw = draw_learn, .takes_service = true
};
