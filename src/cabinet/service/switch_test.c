#include <stdio.h>

#include "base/words.h"
#include "cabinet/money/credits.h"
#include "cabinet/service/paint.h"
#include "input/source_name.h"

#define LEAVE_TICKS SECONDS(2)
#define LAMP_HEIGHT 13

static void
run_switch_test(struct service *service)
{
	const bool held = page_held(service, CONTROL_A) || page_held(service, CONTROL_START);

	if (page_count_hold(&VISIT(service)->hold, held) >= LEAVE_TICKS) {
		page_sound(service, CABINET_SOUND_BACK);
		page_close(service);
	} else if (INPUT(service)->any_button || service->context->service_pressed) {
		page_sound(service, CABINET_SOUND_MOVE);
	}
}

static bool
is_lit(const struct switches *switches, enum control control)
{
	return switches->down[control] || switches->lit_ticks[control] > 0;
}

static void
draw_lamp(const struct canvas *canvas, struct rect rect, const char *label, enum ramp ramp,
	  bool lit)
{
	shape_plate(canvas, rect, lit ? ramp : RAMP_STEEL, lit ? 2 : 0);
	text_draw(canvas, rect.x + rect.width / 2, rect.y + 3,
		  STYLE(.font = FONT_THIN, .align = ALIGN_CENTRE,
			.colour = lit ? COLOUR_WHITE : palette_grey(5), .max_width = rect.width),
		  label);
}

static void
draw_seat(const struct switches *switches, const struct canvas *canvas, struct rect line,
	  int32_t seat)
{
	static const struct {
		enum control_button button;
		const char *label;
	} lamps[CONTROL_BUTTONS] = {
		{ CONTROL_UP, "" },
		{ CONTROL_DOWN, "" },
		{ CONTROL_LEFT, "" },
		{ CONTROL_RIGHT, "" },
		{ CONTROL_A, "A" },
		{ CONTROL_B, "B" },
		{ CONTROL_C, "C" },
		{ CONTROL_D, "D" },
		{ CONTROL_E, "E" },
		{ CONTROL_F, "F" },
		{ CONTROL_G, "G" },
		{ CONTROL_H, "H" },
		{ CONTROL_START, WORDS("START") },
		{ CONTROL_BACK, WORDS("BACK") },
	};
	const int32_t narrow_lamps = CONTROL_BUTTONS - 2;
	const int32_t wide = 34, narrow = (line.width - 18 - 2 * wide) / narrow_lamps;
	struct rect lamp = RECT(line.x + line.width - 2 * wide - narrow * narrow_lamps, line.y, 0,
				LAMP_HEIGHT);

	text_print(canvas, line.x, line.y + 3, STYLE(.ramp = palette_seat_ramp(seat)), words("%dP"),
		   seat + 1);
	for (int32_t i = 0; i < CONTROL_BUTTONS; i++) {
		const enum control_button button = lamps[i].button;
		const bool lit = is_lit(switches, control_of(seat, button));

		lamp.x += lamp.width;
		lamp.width = i < narrow_lamps ? narrow : wide;
		draw_lamp(canvas, lamp, words(lamps[i].label), palette_seat_ramp(seat), lit);
		if (button <= CONTROL_RIGHT)
			paint_arrow(canvas, lamp.x + lamp.width / 2, lamp.y + 6, button,
				    lit ? COLOUR_WHITE : palette_grey(5));
	}
}

static void
draw_slot(const struct service *service, const struct canvas *canvas, struct rect line,
	  int32_t slot)
{
	const struct coin_report report = credits_slot(service->context->credits, slot);
	const bool blinked = service->switches.lit_ticks[CONTROL_COIN1 + slot] > 0;
	const struct text_style style =
		STYLE(.font = FONT_THIN,
		      .colour =
			      palette_shade(report.stuck ? RAMP_RED : RAMP_TEAL, 3 + !report.stuck),
		      .max_width = line.width - 48);
	char label[24];

	snprintf(label, sizeof(label), words("COIN %d"), slot + 1);
	draw_lamp(canvas, RECT(line.x, line.y, 44, LAMP_HEIGHT), label, RAMP_ORANGE,
		  report.closed || blinked);
	if (report.stuck)
		text_draw(canvas, line.x + 48, line.y + 3, style, words("Stuck closed"));
	else if (report.pulses + report.rejected == 0)
		text_draw(canvas, line.x + 48, line.y + 3, style, words("No pulse yet"));
	else
		text_print(canvas, line.x + 48, line.y + 3, style,
			   words("%u.%u ms, %u counted, %u ignored"), report.last_width_us / 1000,
			   report.last_width_us / 100 % 10, report.pulses, report.rejected);
}

static void
draw_others(const struct switches *switches, const struct canvas *canvas, struct rect line)
{
	const struct text_style style =
		STYLE(.font = FONT_THIN, .colour = palette_grey(6), .max_width = line.width);
	char source[INPUT_SOURCE_NAME_MAX];

	draw_lamp(canvas, RECT(line.x, line.y, 44, LAMP_HEIGHT), words("SERVICE"), RAMP_PINK,
		  is_lit(switches, CONTROL_SERVICE));
	text_print(canvas, line.x + 48, line.y + 3, style, words("Spinner, ball: %d, %d"),
		   switches->motion.x, switches->motion.y);
	if (!switches->last_edge.device.name[0])
		return;
	input_source_format(switches->last_edge.source, source);
	text_print(canvas, line.x, line.y + line.height + 3, style, words("%s on %s"), source,
		   switches->last_edge.device.name);
}

static void
draw_switch_test(const struct service *service, const struct canvas *canvas, struct rect body)
{
	const struct rect exit = menu_layout(service).exit;
	const struct finger *finger = page_finger(service);
	struct rect line = RECT(body.x, body.y + 2, body.width, int_min(body.height / 10, 28));

	for (int32_t seat = 0; seat < CONTROL_SEATS; seat++, line.y += line.height)
		draw_seat(&service->switches, canvas, line, seat);
	for (int32_t slot = 0; slot < CONTROL_COIN_SLOTS; slot++, line.y += line.height)
		draw_slot(service, canvas, line, slot);
	draw_others(&service->switches, canvas, line);
	if (VISIT(service)->hold > LEAVE_TICKS / 8)
		paint_bar(canvas,
			  RECT(exit.x + exit.width + 6, exit.y + exit.height / 2 - 3, 90, 7),
			  VISIT(service)->hold, LEAVE_TICKS);
	else
		text_draw(canvas, exit.x + exit.width + 6, exit.y + exit.height / 2 - 3,
			  STYLE(.font = FONT_THIN, .colour = palette_grey(6)),
			  words("or hold button A"));
	if (finger)
		shape_ring(canvas, finger->x, finger->y, 12, 2, COLOUR_WHITE, OPAQUE);
}

const struct page switch_test_page = { .name = "switches",
				       .title = WORDS("Switch test"),
				       .run = run_switch_test,
				       .draw = draw_switch_test,
				       .takes_service = true };
