#include "cabinet/access/switch_pad.h"

#include "base/words.h"
#include "cabinet/screen.h"
#include "cabinet/ui/ui.h"

constexpr int32_t SHORTEST_PRESS_TICKS = 6;
/* A waiting game runs on for this long after a press, so that a jump lands and a coin is counted.
 */
constexpr int32_t RUN_ON_TICKS = 40;
constexpr int32_t HELPED_TICKS = SECONDS(10);
constexpr int32_t CELL_WIDTH = 10;
constexpr uint16_t SWITCH = PANEL_BIT(CONTROL_A);

enum {
	CELL_SELECT = 9,
	CELL_WAIT,
	CELL_LEAVE,
	CELL_COUNT,
};

/* A cell with no sign is an arrow. Its name takes the sign's place while it is lit. */
static const struct {
	uint16_t button;
	const char *sign, *name;
} cells[CELL_COUNT] = {
	{ .button = PANEL_BIT(CONTROL_RIGHT) },
	{ .button = PANEL_BIT(CONTROL_LEFT) },
	{ .button = PANEL_BIT(CONTROL_UP) },
	{ .button = PANEL_BIT(CONTROL_DOWN) },
	{ .button = PANEL_BIT(CONTROL_A), "A" },
	{ .button = PANEL_BIT(CONTROL_B), "B" },
	{ .button = PANEL_BIT(CONTROL_C), "C" },
	{ .button = PANEL_BIT(CONTROL_D), "D" },
	{ .button = PANEL_BIT(CONTROL_START), "+", WORDS("START") },
	[CELL_SELECT] = { .button = PANEL_BIT(CONTROL_BACK), "-", "SELECT" },
	[CELL_WAIT] = { .sign = "=", WORDS("WAIT") },
	[CELL_LEAVE] = { .sign = "x", WORDS("QUIT") },
};

static bool
is_wanted(const struct context *context)
{
	const struct core_port *port = &context->programs->cores;

	return context->settings->access.one_switch && context->screen == SCREEN_CORE &&
	       port->paid && !port->program.one_switch;
}

bool
switch_pad_is_shown(const struct context *context)
{
	return is_wanted(context) && context->sitting.switch_pad.helped_ticks == 0;
}

bool
switch_pad_holds_game(const struct context *context)
{
	const struct switch_pad *pad = &context->sitting.switch_pad;

	return switch_pad_is_shown(context) && pad->game_waits && !pad->pressing &&
	       pad->press_ticks >= RUN_ON_TICKS;
}

/* In an arcade game select is the coin key, and start sends one when it is needed. */
static bool
is_offered(const struct context *context, int32_t cell)
{
	return cell != CELL_SELECT || !context->sitting.terms.sells_coin_keys;
}

static void
scan(const struct context *context, struct switch_pad *pad)
{
	if (++pad->lit_ticks < SECONDS(context->settings->access.scan_time))
		return;
	pad->cursor = pad->used && pad->cursor > 0 ? 0 : (pad->cursor + 1) % CELL_COUNT;
	pad->cursor += !is_offered(context, pad->cursor);
	pad->lit_ticks = 0;
	pad->used = false;
}

static void
begin_press(struct switch_pad *pad)
{
	pad->used = pad->pressing = true;
	pad->press_ticks = pad->lit_ticks = 0;
	pad->game_waits ^= pad->cursor == CELL_WAIT;
	pad->asks_to_leave = pad->cursor == CELL_LEAVE;
}

static bool
uses_another_control(const struct panel_seat *seat)
{
	return (seat->down & ~SWITCH) || seat->input.motion_x || seat->input.motion_y;
}

void
switch_pad_tick(struct context *context)
{
	struct switch_pad *pad = &context->sitting.switch_pad;
	struct panel_seat *seat = &context->panel.seats[context->sitting.coin_keys.opener];

	pad->asks_to_leave = false;
	pad->helped_ticks = is_wanted(context) && uses_another_control(seat)
				    ? HELPED_TICKS
				    : int_max(pad->helped_ticks - 1, 0);
	if (!switch_pad_is_shown(context)) {
		pad->pressing = pad->used = false;
		pad->cursor = pad->lit_ticks = 0;
		return;
	}
	pad->press_ticks = int_min(pad->press_ticks + 1, RUN_ON_TICKS);
	if (seat->pressed & SWITCH) {
		begin_press(pad);
	} else if (!pad->pressing) {
		scan(context, pad);
	} else if (!(seat->down & SWITCH) && pad->press_ticks >= SHORTEST_PRESS_TICKS) {
		pad->pressing = false;
		pad->press_ticks = 0;
	}
	seat->down = pad->pressing ? cells[pad->cursor].button : 0;
	seat->pressed = seat->pressed ? seat->down : 0;
	seat->input.buttons = seat->down & (uint16_t)(PANEL_BIT(CONTROL_START) - 1);
}

static void
draw_cell(const struct canvas *strip, struct rect cell, int32_t index, enum ramp ramp,
	  const char *label)
{
	canvas_fill(strip, cell, palette_shade(ramp, ramp == RAMP_STEEL ? 0 : 2));
	if (label)
		text_draw(strip, ui_middle_x(cell), cell.y + 3,
			  STYLE(.font = FONT_THIN, .align = ALIGN_CENTRE, .colour = COLOUR_WHITE,
				.max_width = cell.width),
			  label);
	else
		ui_arrow(strip, ui_middle_x(cell), cell.y + cell.height / 2, cells[index].button,
			 RAMP_YELLOW);
}

void
switch_pad_draw(const struct context *context, const struct canvas *strip)
{
	const struct switch_pad *pad = &context->sitting.switch_pad;
	const int32_t count = CELL_COUNT - !is_offered(context, CELL_SELECT);
	const int32_t narrow = int_max(strip->bounds.width * 2 / 3 / count, CELL_WIDTH);
	const char *name = cells[pad->cursor].name ? words(cells[pad->cursor].name) : nullptr;
	const int32_t wide = name ? int_min(text_width(name, FONT_THIN) + 5,
					    strip->bounds.width - narrow * (count - 1))
				  : narrow;
	int32_t x = (strip->bounds.width - narrow * (count - 1) - wide) / 2;

	for (int32_t i = 0; i < CELL_COUNT; i++) {
		const bool lit = i == pad->cursor;
		const struct rect cell =
			RECT(x, 1, (lit ? wide : narrow) - 1, SWITCH_PAD_HEIGHT - 2);

		if (!is_offered(context, i))
			continue;
		canvas_fill(strip, rect_inset(cell, -1, -1), COLOUR_INK);
		draw_cell(strip, cell, i,
			  lit                                 ? RAMP_RED
			  : i == CELL_WAIT && pad->game_waits ? RAMP_BLUE
							      : RAMP_STEEL,
			  lit && name ? name : cells[i].sign);
		if (lit)
			shape_frame(strip, rect_inset(cell, 0, -1), COLOUR_WHITE);
		x += cell.width + 1;
	}
}
