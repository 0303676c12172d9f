/* "Press player 1 up", and so on round the panel. Nothing is saved until the end. */
#include <stdio.h>

#include "base/words.h"
#include "cabinet/setup/binding.h"
#include "cabinet/setup/questions.h"

#define SPINNER QUESTION_SPINNER
#define FINISHED (SPINNER + 1)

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
	struct learning *learning = &service->learning;

	menu_title(service, words("Map player %d"), visit->subject + 1);
	menu_intro(service,
		   words("To skip one, wait, or press something that you have pressed already."));
	service->menu.exit = WORDS("CANCEL");
	if (question_listen(learning, &service->switches, visit->step))
		page_sound(service, learning->known[visit->step] ? CABINET_SOUND_CHOOSE
								 : CABINET_SOUND_BACK);
	if (!question_is_over(learning, &service->switches, visit->step, visit->ticks))
		return;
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
	char above[96];

	snprintf(above, sizeof(above),
		 visit->step == SPINNER ? words("TURN PLAYER %d'S, CLOCKWISE")
					: words("PRESS PLAYER %d"),
		 visit->subject + 1);
	question_draw(&service->learning, canvas, body, above, ramp, visit, FINISHED);
}

const struct page wizard_page = {
	.name = "wizard", .title = "", .run = run_wizard, .draw = draw_wizard
};
