/* Which stick is whose: each player in turn presses a button, and that device takes the seat. */
#include <stdio.h>

#include "base/words.h"
#include "cabinet/service/paint.h"
#include "cabinet/setup/binding.h"

#define ANSWER_TICKS SECONDS(15)

/* One device alone, such as a keyboard encoder, may be every player's, so it is not pinned. */
static void
finish(struct service *service, int32_t players)
{
	for (int32_t seat = 0; players > 1 && seat < CONTROL_SEATS; seat++) {
		char name[24], device[INPUT_TEXT_MAX] = "";

		snprintf(name, sizeof(name), "p%d.device", seat + 1);
		if (seat < players)
			input_device_format(&service->learning.switches[seat].device, device);
		if (seat < players || binding_value(service, name)[0])
			binding_save(service, name, device);
	}
	page_close(service);
}

static const struct switch_edge *
answer(const struct switches *news)
{
	for (const struct switch_edge *edge = news->edges; edge < news->edges + news->edge_count;
	     edge++) {
		if (edge->down && control_seat(edge->control) >= 0)
			return edge;
	}
	return nullptr;
}

static bool
is_seated(const struct learning *learning, int32_t seats, const struct switch_edge *edge)
{
	for (int32_t seat = 0; seat < seats; seat++) {
		if (switch_same_device(&learning->switches[seat], edge))
			return true;
	}
	return false;
}

static void
run_seats(struct service *service)
{
	const int32_t seat = VISIT(service)->step;
	const struct switch_edge *edge = answer(&service->switches);
	/* A switch that bounces must not also answer for the next player. */
	const bool ready = seat == 0 || VISIT(service)->ticks > 6;

	menu_intro(service, seat == 0 ? words("This tells two sticks or pads apart.")
				      : words("No more players? Press player 1's button again."));
	service->menu.exit = seat == 0 ? WORDS("SKIP") : nullptr;
	if (edge && !is_seated(&service->learning, seat, edge)) {
		service->learning.switches[seat] = *edge;
		page_sound(service, CABINET_SOUND_CHOOSE);
		if (seat + 1 < CONTROL_SEATS)
			page_step(service, seat + 1);
		else
			finish(service, CONTROL_SEATS);
	} else if ((ready && (edge || INPUT(service)->confirm)) ||
		   (seat > 0 && INPUT(service)->tapped) || VISIT(service)->ticks > ANSWER_TICKS) {
		finish(service, seat);
	}
}

static void
draw_seats(const struct service *service, const struct canvas *canvas, struct rect body)
{
	const struct visit *visit = VISIT(service);
	char player[48];

	snprintf(player, sizeof(player), words("PLAYER %d"), visit->step + 1);
	paint_prompt(canvas, body, words("PRESS A BUTTON OF"), player,
		     palette_seat_ramp(visit->step), ANSWER_TICKS - visit->ticks, ANSWER_TICKS);
}

const struct page seats_page = {
	.name = "seats", .title = WORDS("Whose stick?"), .run = run_seats, .draw = draw_seats
};
