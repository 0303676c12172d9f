#include "cabinet/selector/program_art.h"

#include "base/fixed.h"
#include "cabinet/ui/ui.h"

#define RAYS 12
#define RAY_TURN_TICKS 2400

static void
draw_rays(const struct canvas *canvas, struct rect area, enum ramp ramp, uint32_t ticks)
{
	const struct point middle = { ui_middle_x(area), area.y + area.height / 2 };
	const uint32_t step = RAY_TURN_TICKS / (2 * RAYS), turned = ticks % RAY_TURN_TICKS;

	canvas_fill(canvas, area, colour_mix(palette_shade(ramp, 0), COLOUR_INK, 96));
	for (uint32_t ray = 0; ray < RAYS; ray++) {
		struct point corners[3] = { middle, middle, middle };

		for (uint32_t edge = 0; edge < 2; edge++) {
			const uint32_t phase = turned + (2 * ray + edge) * step;

			corners[1 + edge].x +=
				fixed_wave(phase, RAY_TURN_TICKS, area.width + area.height / 2);
			corners[1 + edge].y -=
				fixed_wave(phase + RAY_TURN_TICKS / 4, RAY_TURN_TICKS,
					   area.width + area.height / 2);
		}
		shape_polygon(canvas, corners, COUNT_OF(corners),
			      colour_mix(palette_shade(ramp, 0), palette_shade(ramp, 1), 64),
			      OPAQUE);
	}
}

static void
draw_connector(const struct canvas *canvas, struct rect body)
{
	const struct rect board = RECT(body.x + 14, ui_bottom(body) - 2, body.width - 28, 14);

	shape_plate(canvas, board, RAMP_GREEN, 0);
	for (int32_t x = board.x + 4 + (board.width - 5) % 6 / 2; x + 7 <= board.x + board.width;
	     x += 6) {
		canvas_fill(canvas, RECT(x, board.y + 4, 3, 8), palette_shade(RAMP_YELLOW, 1));
		canvas_fill(canvas, RECT(x, board.y + 4, 2, 7), palette_shade(RAMP_YELLOW, 3));
	}
}

static void
draw_cartridge(const struct canvas *canvas, struct rect body, const char *title, enum ramp ramp)
{
	const struct rect label = RECT(body.x + 7, body.y + 20, body.width - 14, body.height - 36);

	draw_connector(canvas, body);
	shape_plate(canvas, body, RAMP_STEEL, 1);
	for (int32_t y = body.y + 6; y < label.y - 3; y += 4) {
		canvas_fill(canvas, RECT(label.x, y, label.width, 1), palette_shade(RAMP_STEEL, 0));
		canvas_fill(canvas, RECT(label.x, y + 1, label.width, 1),
			    palette_shade(RAMP_STEEL, 2));
	}
	shape_frame(canvas, rect_inset(label, -1, -1), COLOUR_INK);
	canvas_gradient(canvas, label, COLOUR_INK, palette_shade(ramp, 1));
	for (int32_t stripe = 0; stripe < 3; stripe++)
		canvas_fill(canvas,
			    RECT(label.x, ui_bottom(label) - 12 + 4 * stripe, label.width, 3),
			    palette_shade(ramp, 2 + stripe));
	program_art_title(canvas,
			  RECT(label.x + 2, label.y + 2, label.width - 4, label.height - 16), title,
			  ramp);
	ui_arrow(canvas, ui_middle_x(body), ui_bottom(body) - 8, BUTTON_DOWN, RAMP_STEEL);
	shape_ball(canvas, body.x + 9, ui_bottom(body) - 8, 2, RAMP_STEEL);
	shape_ball(canvas, body.x + body.width - 10, ui_bottom(body) - 8, 2, RAMP_STEEL);
}

void
program_art_placeholder(const struct canvas *canvas, struct rect area, const char *title,
			enum ramp ramp, bool stacked, uint32_t ticks)
{
	const struct canvas inside = canvas_clipped(canvas, area);
	struct rect body =
		ui_centred(area, int_max(area.width * 3 / 4, int_min(area.width - 16, 128)),
			   int_clamp(area.height - 28, area.height * 9 / 16,
				     int_max(area.height * 9 / 16, 104)));

	body.y += (stacked ? 2 : -6) + fixed_wave(ticks, 180, 2);
	draw_rays(&inside, area, ramp, ticks);
	for (int32_t behind = stacked ? 2 : 0; behind > 0; behind--)
		shape_plate(&inside,
			    RECT(body.x + 8 * behind, body.y - 7 * behind, body.width - 16 * behind,
				 12),
			    behind == 1 ? RAMP_STEEL : ramp, 1);
	draw_cartridge(&inside, body, title, ramp);
}
