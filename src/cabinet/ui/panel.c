#include "cabinet/ui/panel.h"

#include "base/maths.h"

#define VERTICAL (PANEL_BIT(CONTROL_UP) | PANEL_BIT(CONTROL_DOWN))
#define HORIZONTAL (PANEL_BIT(CONTROL_LEFT) | PANEL_BIT(CONTROL_RIGHT))
#define DIRECTIONS (VERTICAL | HORIZONTAL)
#define GAME_BUTTONS (PANEL_BIT(CONTROL_START) - 1)

#define REPEAT_DELAY_TICKS 24
#define REPEAT_TICKS 6
#define COUNTS_A_MENU_STEP 60
#define TAP_SLACK 10

static_assert(PANEL_BIT(CONTROL_LEFT) == BUTTON_LEFT && PANEL_BIT(CONTROL_D) == BUTTON_D,
	      "a seat's buttons go to the game as they are");

static void
take_button(struct panel_seat *seat, enum control_button button, bool down, bool synthetic)
{
	const uint16_t bit = (uint16_t)PANEL_BIT(button);

	if (!down) {
		seat->closed &= (uint16_t)~bit;
		return;
	}
	if (!(seat->closed & bit) && !synthetic)
		seat->unreported |= bit;
	seat->closed |= bit;
	if (bit & DIRECTIONS)
		seat->later_directions = (uint16_t)((seat->later_directions &
						     ~(bit & VERTICAL ? VERTICAL : HORIZONTAL)) |
						    bit);
}

static void
take_touch(struct finger *finger, const struct control_event *event, struct rect bounds)
{
	if (event->kind == CONTROL_EVENT_TOUCH_UP) {
		finger->touching = false;
		return;
	}
	finger->next_x = bounds.x + event->touch.x * bounds.width / (CONTROL_TOUCH_MAX + 1);
	finger->next_y = bounds.y + event->touch.y * bounds.height / (CONTROL_TOUCH_MAX + 1);
	if (event->kind == CONTROL_EVENT_TOUCH_DOWN)
		finger->touching = finger->unreported = true;
}

static int32_t
add_counts(int32_t sum, int32_t counts)
{
	return int_clamp(sum + int_clamp(counts, -INT16_MAX, INT16_MAX), -INT16_MAX, INT16_MAX);
}

void
panel_take(struct panel *panel, const struct control_event *event, struct rect bounds)
{
	switch (event->kind) {
	case CONTROL_EVENT_BUTTON:
		if (control_seat(event->button.control) < 0)
			break;
		take_button(&panel->seats[control_seat(event->button.control)],
			    control_button(event->button.control), event->button.down,
			    event->button.synthetic);
		panel->by_touch &= !control_event_is_activity(event);
		break;
	case CONTROL_EVENT_AXIS:
		panel->seats[event->axis.seat].axes[event->axis.axis] = event->axis.value;
		break;
	case CONTROL_EVENT_SPIN:
	case CONTROL_EVENT_MOVE: {
		struct panel_seat *seat = &panel->seats[event->motion.seat];

		seat->motion_x = add_counts(seat->motion_x, event->motion.dx);
		seat->motion_y = add_counts(seat->motion_y, event->motion.dy);
		break;
	}
	case CONTROL_EVENT_TOUCH_DOWN:
	case CONTROL_EVENT_TOUCH_MOVE:
	case CONTROL_EVENT_TOUCH_UP:
		take_touch(&panel->fingers[event->touch.finger], event, bounds);
		panel->by_touch = true;
		break;
	default:
		break;
	}
}

static uint16_t
without_opposites(uint16_t buttons, uint16_t later)
{
	if ((buttons & VERTICAL) == VERTICAL)
		buttons &= (uint16_t)(later | ~VERTICAL);
	if ((buttons & HORIZONTAL) == HORIZONTAL)
		buttons &= (uint16_t)(later | ~HORIZONTAL);
	return buttons;
}

static int8_t
stick_value(int32_t axis)
{
	return (int8_t)(axis * STICK_MAX / CONTROL_AXIS_MAX);
}

static void
tick_seat(struct panel_seat *seat)
{
	/* A second press needs a tick with the button up first, or a game would see one long press.
	 */
	const uint16_t waiting = seat->unreported & seat->down;

	seat->pressed = seat->unreported & (uint16_t)~waiting;
	seat->down = (seat->closed | seat->pressed) & (uint16_t)~waiting;
	seat->unreported = waiting;
	if (seat->pressed & PANEL_BIT(CONTROL_START))
		seat->start_ticks = 1;
	else if (seat->start_ticks > 0)
		seat->start_ticks = seat->down & PANEL_BIT(CONTROL_START)
					    ? int_min(seat->start_ticks + 1, INT16_MAX)
					    : 0;
	seat->input = (struct game_input){
		.buttons = without_opposites(seat->down, seat->later_directions) & GAME_BUTTONS,
		.stick_x = stick_value(seat->axes[CONTROL_AXIS_X]),
		.stick_y = stick_value(seat->axes[CONTROL_AXIS_Y]),
		.look_x = stick_value(seat->axes[CONTROL_AXIS_LOOK_X]),
		.look_y = stick_value(seat->axes[CONTROL_AXIS_LOOK_Y]),
		.motion_x = (int16_t)seat->motion_x,
		.motion_y = (int16_t)seat->motion_y,
	};
	seat->motion_x = seat->motion_y = 0;
}

static void
tick_finger(struct finger *finger, struct menu_input *menu)
{
	const bool lifts = finger->down && (!finger->touching || finger->unreported);

	if (lifts && !finger->dragged) {
		menu->tapped = true;
		menu->tap_x = finger->x;
		menu->tap_y = finger->y;
	}
	finger->began = finger->unreported && !lifts;
	finger->down = !lifts && (finger->down || finger->began);
	if (finger->began) {
		finger->unreported = finger->dragged = false;
		finger->first_x = finger->x = finger->next_x;
		finger->first_y = finger->y = finger->next_y;
	}
	if (!finger->down)
		return;
	finger->moved_x = finger->next_x - finger->x;
	finger->moved_y = finger->next_y - finger->y;
	finger->x = finger->next_x;
	finger->y = finger->next_y;
	finger->dragged |= int_max(int_abs(finger->x - finger->first_x),
				   int_abs(finger->y - finger->first_y)) > TAP_SLACK;
	if (finger->dragged) {
		menu->drag_x += finger->moved_x;
		menu->drag_y += finger->moved_y;
	}
}

static int32_t
take_roll(int32_t *rolled)
{
	const int32_t step = int_sign(*rolled / COUNTS_A_MENU_STEP);

	*rolled %= COUNTS_A_MENU_STEP;
	return step;
}

static void
read_seat_for_menu(struct panel *panel, int32_t index)
{
	const struct panel_seat *seat = &panel->seats[index];
	struct menu_input *menu = &panel->menu;

	if (seat->pressed & DIRECTIONS) {
		panel->repeating = seat->pressed & DIRECTIONS;
		panel->repeating_seat = index;
		panel->repeat_ticks = 0;
	}
	if (seat->pressed & ~DIRECTIONS) {
		menu->any_button = true;
		menu->confirm |=
			(seat->pressed & (PANEL_BIT(CONTROL_A) | PANEL_BIT(CONTROL_START))) != 0;
		menu->cancel |=
			(seat->pressed & (PANEL_BIT(CONTROL_B) | PANEL_BIT(CONTROL_BACK))) != 0;
		menu->seat = index;
	}
	if (seat->input.motion_x == 0 && seat->input.motion_y == 0)
		return;
	panel->rolled_x += seat->input.motion_x;
	panel->rolled_y += seat->input.motion_y;
	menu->x = take_roll(&panel->rolled_x);
	menu->y = take_roll(&panel->rolled_y);
	if (!menu->any_button)
		menu->seat = index;
}

static void
repeat_direction(struct panel *panel)
{
	struct menu_input *menu = &panel->menu;
	const int32_t ticks = panel->repeat_ticks;

	panel->repeating &= panel->seats[panel->repeating_seat].down;
	if (!panel->repeating)
		return;
	panel->repeat_ticks = ticks < INT16_MAX ? ticks + 1 : ticks + 1 - REPEAT_TICKS;
	menu->held_ticks = ticks;
	if (ticks > 0 && (ticks < REPEAT_DELAY_TICKS || ticks % REPEAT_TICKS != 0))
		return;
	if (panel->repeating & VERTICAL)
		menu->y = panel->repeating & PANEL_BIT(CONTROL_UP) ? -1 : 1;
	else
		menu->x = panel->repeating & PANEL_BIT(CONTROL_LEFT) ? -1 : 1;
	if (!menu->any_button)
		menu->seat = panel->repeating_seat;
}

void
panel_tick(struct panel *panel)
{
	panel->menu = (struct menu_input){};
	for (int32_t seat = 0; seat < CONTROL_SEATS; seat++) {
		tick_seat(&panel->seats[seat]);
		read_seat_for_menu(panel, seat);
	}
	repeat_direction(panel);
	for (int32_t finger = 0; finger < CONTROL_FINGERS; finger++)
		tick_finger(&panel->fingers[finger], &panel->menu);
}

void
panel_swallow(struct panel *panel)
{
	panel->menu = (struct menu_input){};
	panel->repeating = 0;
	panel->rolled_x = panel->rolled_y = 0;
	for (int32_t seat = 0; seat < CONTROL_SEATS; seat++) {
		panel->seats[seat].pressed = 0;
		panel->seats[seat].start_ticks = 0;
	}
	for (int32_t finger = 0; finger < CONTROL_FINGERS; finger++)
		panel->fingers[finger].dragged = true;
}
