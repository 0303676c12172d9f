#include "host/window/controls.h"

#include "base/clock.h"
#include "base/maths.h"
#include "cabinet/cabinet.h"
#include "host/window/keys.h"
#include "input/keymap.h"
#include "input/touch.h"

/* A stick presses a direction past the first, and lets go below the second. */
#define STICK_PRESS (CONTROL_AXIS_MAX / 2)
#define STICK_RELEASE (CONTROL_AXIS_MAX / 3)
#define COIN_EDGE_GAP_US 20000

static const struct {
	SDL_GameControllerButton button;
	enum control_button control;
} pad_buttons[] = {
	{ SDL_CONTROLLER_BUTTON_DPAD_UP, CONTROL_UP },
	{ SDL_CONTROLLER_BUTTON_DPAD_DOWN, CONTROL_DOWN },
	{ SDL_CONTROLLER_BUTTON_DPAD_LEFT, CONTROL_LEFT },
	{ SDL_CONTROLLER_BUTTON_DPAD_RIGHT, CONTROL_RIGHT },
	{ SDL_CONTROLLER_BUTTON_A, CONTROL_A },
	{ SDL_CONTROLLER_BUTTON_B, CONTROL_B },
	{ SDL_CONTROLLER_BUTTON_X, CONTROL_C },
	{ SDL_CONTROLLER_BUTTON_Y, CONTROL_D },
	{ SDL_CONTROLLER_BUTTON_START, CONTROL_START },
	{ SDL_CONTROLLER_BUTTON_BACK, CONTROL_BACK },
};

static void
send(struct window_controls *controls, struct control_event event)
{
	event.time_us = clock_now_us();
	/* SDL does not say when a key moved, and a pulse with no length would be taken for noise.
	 */
	if (event.kind == CONTROL_EVENT_BUTTON && control_is_coin(event.button.control))
		event.time_us = controls->coin_edge_us =
			SDL_max(event.time_us, controls->coin_edge_us + COIN_EDGE_GAP_US);
	cabinet_control(controls->cabinet, &event);
}

/* A control is down while any key or button holds it. */
static void
take_edge(struct window_controls *controls, struct control_edge edge)
{
	uint8_t *holders = &controls->holders[edge.control];

	if (edge.down ? (*holders)++ == 0 : *holders > 0 && --*holders == 0)
		send(controls,
		     (struct control_event){ .kind = CONTROL_EVENT_BUTTON, .button = edge });
}

static void
hold(struct window_controls *controls, enum control control, bool down)
{
	take_edge(controls, (struct control_edge){ control, .down = down });
}

static void
take_key(struct window_controls *controls, const SDL_KeyboardEvent *key)
{
	uint8_t *held = &controls->held_keys[key->keysym.scancode];

	if (key->state == SDL_PRESSED && !*held) {
		const struct control_edge press = input_window_key(
			&controls->options, cabinet_output(controls->cabinet)->wants_desk_keys,
			window_key_code(key->keysym.scancode));

		*held = (uint8_t)(press.control + 1);
		if (*held)
			take_edge(controls, press);
	} else if (key->state == SDL_RELEASED && *held) {
		hold(controls, (enum control)(*held - 1), false);
		*held = 0;
	}
}

static int32_t
fraction(int32_t position, int32_t size)
{
	return SDL_clamp(position, 0, size) * CONTROL_TOUCH_MAX / size;
}

static void
touch(struct window_controls *controls, enum control_event_kind kind, int32_t x, int32_t y)
{
	static const struct input_calibration exact = { { 1, 0, 0, 0, 1, 0 } };
	const struct input_point in_window = { fraction(x, controls->width),
					       fraction(y, controls->height) };
	const struct input_point point = input_touch_place(&exact, controls->view, in_window);

	send(controls,
	     (struct control_event){ .kind = kind,
				     .touch = { 0, point.x, point.y, in_window.x, in_window.y } });
}

/* nullptr finds a free seat. Returns -1 if there is none. */
static int32_t
seat_of(const struct window_controls *controls, const SDL_GameController *controller)
{
	for (int32_t seat = 0; seat < CONTROL_SEATS; seat++) {
		if (controls->pads[seat].controller == controller)
			return seat;
	}
	return -1;
}

static void
take_pad_button(struct window_controls *controls, int32_t seat,
		const SDL_ControllerButtonEvent *event)
{
	for (int32_t i = 0; i < COUNT_OF(pad_buttons); i++) {
		if (pad_buttons[i].button == event->button)
			hold(controls, control_of(seat, pad_buttons[i].control),
			     event->state == SDL_PRESSED);
	}
}

static void
point_stick(struct window_controls *controls, int32_t seat, enum control_axis axis, int32_t value)
{
	static const enum control_button ends[2][2] = { { CONTROL_LEFT, CONTROL_RIGHT },
							{ CONTROL_UP, CONTROL_DOWN } };
	int32_t *direction = &controls->pads[seat].directions[axis];

	if (*direction && value * *direction < STICK_RELEASE) {
		hold(controls, control_of(seat, ends[axis][*direction > 0]), false);
		*direction = 0;
	}
	if (!*direction && abs(value) > STICK_PRESS) {
		*direction = value > 0 ? 1 : -1;
		hold(controls, control_of(seat, ends[axis][value > 0]), true);
	}
}

/* SDL's first four axes are the cabinet's, in the same order. */
static void
take_pad_axis(struct window_controls *controls, int32_t seat, const SDL_ControllerAxisEvent *event)
{
	const enum control_axis axis = (enum control_axis)event->axis;
	const int32_t dead = CONTROL_AXIS_MAX * controls->options.dead_zone / 100;
	const int32_t beyond = SDL_clamp(abs(event->value), dead, CONTROL_AXIS_MAX) - dead;
	const int32_t size = beyond * CONTROL_AXIS_MAX / SDL_max(CONTROL_AXIS_MAX - dead, 1);

	if (axis >= CONTROL_AXES)
		return;
	send(controls, (struct control_event){
			       .kind = CONTROL_EVENT_AXIS,
			       .axis = { seat, axis, event->value < 0 ? -size : size },
		       });
	if (axis <= CONTROL_AXIS_Y)
		point_stick(controls, seat, axis, event->value);
}

static void
take_pad(struct window_controls *controls, const SDL_Event *event)
{
	const bool added = event->type == SDL_CONTROLLERDEVICEADDED;
	SDL_GameController *controller =
		added ? nullptr : SDL_GameControllerFromInstanceID(event->cdevice.which);
	const int32_t seat = added || controller ? seat_of(controls, controller) : -1;

	if (seat < 0)
		return;
	if (added) {
		controls->pads[seat].controller = SDL_GameControllerOpen(event->cdevice.which);
	} else if (event->type == SDL_CONTROLLERDEVICEREMOVED) {
		/* SDL has released its buttons and centred its sticks. */
		SDL_GameControllerClose(controller);
		controls->pads[seat].controller = nullptr;
	} else if (event->type == SDL_CONTROLLERAXISMOTION) {
		take_pad_axis(controls, seat, &event->caxis);
	} else {
		take_pad_button(controls, seat, &event->cbutton);
	}
}

void
window_controls_take(struct window_controls *controls, const SDL_Event *event)
{
	switch (event->type) {
	case SDL_KEYDOWN:
	case SDL_KEYUP:
		take_key(controls, &event->key);
		break;
	case SDL_MOUSEBUTTONDOWN:
	case SDL_MOUSEBUTTONUP:
		if (event->button.button == SDL_BUTTON_LEFT)
			touch(controls,
			      event->button.state == SDL_PRESSED ? CONTROL_EVENT_TOUCH_DOWN
								 : CONTROL_EVENT_TOUCH_UP,
			      event->button.x, event->button.y);
		break;
	case SDL_MOUSEMOTION:
		if (event->motion.state & SDL_BUTTON_LMASK)
			touch(controls, CONTROL_EVENT_TOUCH_MOVE, event->motion.x, event->motion.y);
		break;
	case SDL_CONTROLLERDEVICEADDED:
	case SDL_CONTROLLERDEVICEREMOVED:
	case SDL_CONTROLLERAXISMOTION:
	case SDL_CONTROLLERBUTTONDOWN:
	case SDL_CONTROLLERBUTTONUP:
		take_pad(controls, event);
		break;
	default:
		break;
	}
}
