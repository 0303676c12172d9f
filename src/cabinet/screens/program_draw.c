#include "cabinet/playable/program_run.h"
#include "cabinet/selector/program_art.h"
#include "cabinet/selector/selector.h"
#include "cabinet/ui/ui.h"

void
program_draw(const struct cabinet *cabinet, const void *state, const struct canvas *canvas)
{
	const struct program_run *run = state;
	const struct program_port *port = &cabinet->programs;
	const struct rect window = ui_centred(cabinet->safe, 228, 132);
	const int32_t x = ui_middle_x(window);

	ui_backdrop(canvas, run->ramp, cabinet->ticks);
	ui_window(canvas, window, run->ramp);
	program_art_title(canvas, RECT(window.x + 10, window.y + 10, window.width - 20, 76),
			  port->launch.title, run->ramp);
	text_draw(canvas, x, ui_bottom(window) - 38,
		  STYLE(.align = ALIGN_CENTRE, .ramp = RAMP_TEAL),
		  port->wish != PROGRAM_WISH_RUN         ? "ONE MOMENT"
		  : port->report.state == LAUNCH_RUNNING ? "RUNNING"
							 : "STARTING");
	text_draw(canvas, x, ui_bottom(window) - 21,
		  STYLE(.align = ALIGN_CENTRE, .ramp = RAMP_YELLOW, .max_width = window.width - 16),
		  program_exit_hint(cabinet));
}

void
program_draw_trouble(const struct cabinet *cabinet, const void *state, const struct canvas *canvas)
{
	const struct program_run *run = state;

	if (run->trouble_ticks == 0)
		return;

	const struct launch_report *report = &cabinet->programs.report;
	const struct rect over = selector_lay_out(cabinet).preview;
	const int32_t width = int_min(over.width - 4, 216);
	const struct text_style style =
		STYLE(.font = FONT_THIN, .align = ALIGN_CENTRE, .max_width = width - 20);
	const int32_t lines = text_wrap(nullptr, 0, 0, style, report->cause);
	const struct rect window =
		ui_centred(over, width, (lines + run->refunded) * TEXT_LINE + 58);
	const int32_t x = ui_middle_x(window);

	canvas_darken(canvas, over, 2);
	ui_window(canvas, window, RAMP_RED);
	ui_heading(canvas, x, window.y + 10, 2, width, "SORRY!");
	text_draw(canvas, x, window.y + 32,
		  STYLE(.align = ALIGN_CENTRE, .ramp = RAMP_YELLOW, .max_width = style.max_width),
		  report->state == LAUNCH_FAILED ? "It did not start" : "It has stopped");
	text_wrap(canvas, x, window.y + 45, style, report->cause);
	if (run->refunded)
		text_draw(canvas, x, window.y + 48 + lines * TEXT_LINE,
			  STYLE(.align = ALIGN_CENTRE, .ramp = RAMP_TEAL,
				.max_width = style.max_width),
			  "Credit returned");
}
