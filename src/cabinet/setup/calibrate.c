/* Three targets give a calibration, and a fourth must bear it out before it is saved. */
#include <stdlib.h>

#include "base/words.h"
#include "cabinet/service/paint.h"
#include "input/touch.h"

#define ANSWER_TICKS SECONDS(20)
#define SETTLE_TICKS 6
#define PERCENT(n) (CONTROL_TOUCH_MAX * (n) / 100)
#define TOLERANCE PERCENT(6)
#define PROOF 3

static const struct input_point targets[PROOF + 1] = {
	{ PERCENT(15), PERCENT(15) },
	{ PERCENT(85), PERCENT(15) },
	{ PERCENT(15), PERCENT(85) },
	{ PERCENT(80), PERCENT(80) },
};

static int32_t
distance(struct input_point a, struct input_point b)
{
	return abs(a.x - b.x) + abs(a.y - b.y);
}

static bool
prove_and_save(struct service *service)
{
	const struct input_point raw = { service->switches.raw_touch.x,
					 service->switches.raw_touch.y };
	const struct control_view view = service->context->health.view;
	struct input_calibration fitted;
	char text[INPUT_TEXT_MAX];

	return input_calibration_fit(service->learning.touches, view, text) &&
	       !input_calibration_parse(&fitted, text) &&
	       distance(input_touch_place(&fitted, view, raw), targets[PROOF]) <= TOLERANCE &&
	       page_set(service, "controls.touch_calibration", text);
}

/* The visit's subject counts the failed tries. */
static void
take_touch(struct service *service)
{
	const int32_t step = VISIT(service)->step;

	page_sound(service, CABINET_SOUND_CHOOSE);
	if (step < PROOF) {
		service->learning.touches[step] =
			(struct input_touch_sample){ targets[step].x, targets[step].y,
						     service->switches.raw_touch.x,
						     service->switches.raw_touch.y };
		page_step(service, step + 1);
	} else if (prove_and_save(service)) {
		page_close(service);
	} else {
		page_sound(service, CABINET_SOUND_DENIED);
		VISIT(service)->subject++;
		page_step(service, 0);
	}
}

static void
run_calibrate(struct service *service)
{
	if (INPUT(service)->any_button || VISIT(service)->ticks > ANSWER_TICKS)
		page_close(service);
	else if (service->switches.touched && VISIT(service)->ticks > SETTLE_TICKS)
		take_touch(service);
}

static void
draw_calibrate(const struct service *service, const struct canvas *canvas, struct rect all)
{
	const struct visit *visit = VISIT(service);
	const int32_t x = targets[visit->step].x * all.width / CONTROL_TOUCH_MAX;
	const int32_t y = targets[visit->step].y * all.height / CONTROL_TOUCH_MAX;

	canvas_fill(canvas, all, COLOUR_INK);
	paint_prompt(canvas, all,
		     visit->subject > 0 && visit->step == 0 ? words("THOSE DID NOT AGREE. AGAIN:")
							    : words("TOUCH THE CENTRE OF THE"),
		     words("TARGET"), RAMP_TEAL, ANSWER_TICKS - visit->ticks, ANSWER_TICKS);
	paint_words(canvas, all, all.height / 2 + 34, words("To cancel, wait or press a button."));
	shape_ring(canvas, x, y, 9 + (int32_t)(service->context->ticks / 8 % 4), 2,
		   palette_shade(RAMP_RED, 2), OPAQUE);
	canvas_fill(canvas, RECT(x - 15, y, 31, 1), COLOUR_WHITE);
	canvas_fill(canvas, RECT(x, y - 15, 1, 31), COLOUR_WHITE);
}

const struct page calibrate_page = {
	.name = "calibrate", .title = "", .run = run_calibrate, .draw = draw_calibrate, .bare = true
};
