/*
 * "Press player 1 up", and so on round the panel. Every switch is an answer here, so a question is
 * skipped by waiting, or by a switch that has answered already. Nothing is saved until the end.
 */
#include <stdio.h>

#include "cabinet/service/paint.h"
#include "cabinet/setup/binding.h"
#include "input/source_name.h"

#define ANSWER_TICKS SECONDS(8)
#define SETTLE_TICKS 15
#define SPINNER CONTROL_BASIC_BUTTONS
#define FINISHED (SPINNER + 1)

static const char *const asks[FINISHED] = { "UP",       "DOWN",     "LEFT",     "RIGHT",
					    "BUTTON A", "BUTTON B", "BUTTON C", "BUTTON D",
					    "START",    "BACK",     "SPINNER" };

static bool
answered_before(const struct learning *learning, const struct switch_edge *edge)
{
	for (int32_t i = 0; i < FINISHED; i++) {
		if (learning->known[i] && switch_same(&learning->switches[i], edge))
			return true;
	}
	return false;
}

/* A coin that drops meanwhile must stay a coin. */
static bool
may_answer(const struct switch_edge *edge)
{
	return edge->down && (edge->control == CONTROL_NONE || control_seat(edge->control) >= 0);
}

static void
listen(struct service *service, int32_t step)
{
	struct learning *learning = &service->learning;
	const struct switches *news = &service->switches;

	for (int32_t i = 0; i < news->edge_count && !learning->settling; i++) {
		const struct switch_edge *edge = &news->edges[i];
		const bool skips = answered_before(learning, edge);

		if (!may_answer(edge) ||
		    (!skips && input_source_is_motion(edge->source) != (step == SPINNER)))
			continue;
		learning->switches[step] = *edge;
		learning->known[step] = !skips;
		learning->settling = true;
		page_sound(service, skips ? CABINET_SOUND_BACK : CABINET_SOUND_CHOOSE);
	}
}

/* A stick on its way back may brush another direction, which must not answer the next question. */
static bool
has_settled(struct service *service, int32_t step)
{
	struct learning *learning = &service->learning;
	const struct switches *news = &service->switches;
	struct switch_edge *answer = &learning->switches[step];

	for (int32_t i = 0; i < news->edge_count; i++) {
		if (switch_same(&news->edges[i], answer))
			answer->down = news->edges[i].down;
	}
	learning->quiet_ticks =
		news->edge_count > 0 || answer->down ? 0 : learning->quiet_ticks + 1;
	return learning->quiet_ticks >= SETTLE_TICKS;
}

static void
save(struct service *service, int32_t seat)
{
	char spin[24];

	snprintf(spin, sizeof(spin), "p%d.spin", seat + 1);
	for (int32_t i = 0; i < FINISHED; i++) {
		if (service->learning.known[i])
			binding_save_switch(service,
					    i == SPINNER ? spin
							 : control_name(control_of(
								   seat, (enum control_button)i)),
					    &service->learning.switches[i]);
	}
}

static void
run_wizard(struct service *service)
{
	const struct visit *visit = VISIT(service);

	menu_title(service, "Map player %d", visit->subject + 1);
	menu_intro(service, "To skip one, wait, or press something that you have pressed already.");
	service->menu.exit = "CANCEL";
	listen(service, visit->step);
	if (visit->ticks < ANSWER_TICKS &&
	    !(service->learning.settling && has_settled(service, visit->step)))
		return;
	service->learning.settling = false;
	if (visit->step + 1 < FINISHED) {
		page_step(service, visit->step + 1);
		return;
	}
	save(service, visit->subject);
	page_close(service);
	page_open(service, &switch_test_page, 0);
}

static void
draw_wizard(const struct service *service, const struct canvas *canvas, struct rect body)
{
	const struct visit *visit = VISIT(service);
	const enum ramp ramp = palette_seat_ramp(visit->subject);
	char above[40];

	snprintf(above, sizeof(above),
		 visit->step == SPINNER ? "TURN PLAYER %d'S, CLOCKWISE" : "PRESS PLAYER %d",
		 visit->subject + 1);
	paint_prompt(canvas, body, above, asks[visit->step],
		     service->learning.settling ? RAMP_GREEN : ramp, ANSWER_TICKS - visit->ticks,
		     ANSWER_TICKS);
	for (int32_t i = 0; i < FINISHED; i++)
		shape_ball(canvas, body.x + body.width / 2 + (i - FINISHED / 2) * 12,
			   body.y + body.height / 2 + 40, i == visit->step ? 5 : 3,
			   service->learning.known[i] ? RAMP_GREEN
			   : i == visit->step         ? ramp
						      : RAMP_STEEL);
}

const struct page wizard_page = {
	.name = "wizard", .title = "", .run = run_wizard, .draw = draw_wizard
};
