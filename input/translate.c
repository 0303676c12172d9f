#include "input/translate.h"

#include <stdlib.h>

#include "input/device_name.h"
#include "input/keymap.h"

static bool
is_between(int32_t value, int32_t first, int32_t last)
{
	return value >= first && value <= last;
}

static bool
is_listed_encoder(const struct input_context *context)
{
	return input_device_rule(context->options, context->device, INPUT_RULE_ENCODER,
				 INPUT_RULE_ENCODER);
}

bool
input_is_desk_keyboard(const struct input_context *context)
{
	return context->profile->desk && !is_listed_encoder(context);
}

bool
input_source_is_wired(const struct input_context *context, struct control_source source)
{
	return context->profile->wired || is_listed_encoder(context) ||
	       input_binding_find(context->options, context->device, source);
}

/* The kernel's names mean nothing on a stick whose layout has passed a button over. */
static enum control
button_default(const struct input_profile *profile, uint16_t code)
{
	if (input_kind_has_stick(profile->kind) && is_between(code, BTN_JOYSTICK, BTN_THUMBR))
		return CONTROL_NONE;
	return input_keymap_lookup(INPUT_KEYMAP_BUTTONS, code);
}

/* An encoder is wired to MAME's keys whichever layout the desk keyboard has. */
static enum input_keymap
layout_of(const struct input_context *context)
{
	if (context->profile->kind == INPUT_KIND_PICADE)
		return INPUT_KEYMAP_PICADE;
	if (context->options->layout == INPUT_LAYOUT_WASD && input_is_desk_keyboard(context))
		return INPUT_KEYMAP_WASD;
	return INPUT_KEYMAP_MAME;
}

/* Encoders let a player type the coin keys, and an unknown one looks like any keyboard. */
static enum control
key_default(const struct input_context *context, uint16_t code)
{
	bool desk_keys = context->desk_keys && input_is_desk_keyboard(context);
	enum control control = input_keymap_lookup(INPUT_KEYMAP_TWO_PLAYERS, code);

	if (!context->profile->two_players || control == CONTROL_NONE)
		control = input_layout_key(layout_of(context), desk_keys, code);
	if (control_is_coin(control) && !context->options->coin_keys)
		return CONTROL_NONE;
	return control;
}

static enum control
axis_default(const struct input_profile *profile, struct control_source source)
{
	bool minus = source.kind == CONTROL_SOURCE_AXIS_MINUS;

	if (!input_kind_has_stick(profile->kind))
		return CONTROL_NONE;
	if (source.code == ABS_X || source.code == ABS_HAT0X)
		return minus ? CONTROL_P1_LEFT : CONTROL_P1_RIGHT;
	if (source.code == ABS_Y || source.code == ABS_HAT0Y)
		return minus ? CONTROL_P1_UP : CONTROL_P1_DOWN;
	return CONTROL_NONE;
}

/* As if the device had the first seat. */
static enum control
default_control(const struct input_context *context, struct control_source source)
{
	const enum control_button button = input_gamepad_button(&context->profile->gamepad, source);

	if (button != CONTROL_BUTTONS)
		return control_of(0, button);
	if (source.kind != CONTROL_SOURCE_KEY)
		return axis_default(context->profile, source);
	if (context->profile->kind == INPUT_KIND_REMOTE)
		return input_keymap_lookup(INPUT_KEYMAP_REMOTE, source.code);
	if (source.code >= BTN_MISC)
		return button_default(context->profile, source.code);
	return key_default(context, source.code);
}

enum control
input_translate_control(const struct input_context *context, struct control_source source)
{
	const struct input_binding *binding =
		input_binding_find(context->options, context->device, source);
	enum control control;
	bool typed = source.kind == CONTROL_SOURCE_KEY && source.code < BTN_MISC;

	if (binding)
		return (enum control)binding->index;
	control = default_control(context, source);
	/* A hybrid's stick takes a seat in turn, but its keys say for themselves whose they are. */
	if (control_seat(control) < 0 || (typed && context->profile->kind == INPUT_KIND_HYBRID))
		return control;
	return control_of((control_seat(control) + context->seat) % CONTROL_SEATS,
			  control_button(control));
}

static int32_t
motion_percent(const struct input_options *options, enum input_target target)
{
	bool inverted = target == INPUT_TARGET_MOVE_X ? options->trackball_invert_x
						      : options->trackball_invert_y;

	if (target == INPUT_TARGET_CONTROL)
		return 0;
	if (target == INPUT_TARGET_SPIN)
		return options->spinner_sensitivity * (options->spinner_invert ? -1 : 1);
	return options->trackball_sensitivity * (inverted ? -1 : 1);
}

struct input_motion
input_translate_motion(const struct input_context *context, uint16_t code)
{
	struct control_source source = { CONTROL_SOURCE_MOTION, code };
	const struct input_binding *binding =
		input_binding_find(context->options, context->device, source);
	struct input_motion motion = { INPUT_TARGET_CONTROL, context->seat, 0 };

	if (binding)
		motion = (struct input_motion){ binding->target, binding->index, 0 };
	else if (code == context->profile->spin)
		motion.target = INPUT_TARGET_SPIN;
	else if (code == REL_X || code == REL_Y)
		motion.target = code == REL_X ? INPUT_TARGET_MOVE_X : INPUT_TARGET_MOVE_Y;
	motion.percent = motion_percent(context->options, motion.target);
	if (binding && binding->source.kind == CONTROL_SOURCE_MOTION_REVERSED)
		motion.percent = -motion.percent;
	return motion;
}

/* The tilt follows the direction that its half of the axis is bound to, so a stick can be turned.
 */
struct input_tilt
input_translate_tilt(const struct input_context *context, uint16_t code, int32_t tilt)
{
	struct control_source half = input_axis_half(code, tilt);
	enum control control = input_translate_control(context, half);

	if (control_seat(control) >= 0 && control_button(control) <= CONTROL_RIGHT) {
		enum control_button way = control_button(control);

		return (struct input_tilt){
			control_seat(control),
			way >= CONTROL_LEFT ? CONTROL_AXIS_X : CONTROL_AXIS_Y,
			way == CONTROL_UP || way == CONTROL_LEFT ? -abs(tilt) : abs(tilt),
		};
	}
	for (int32_t i = 0; i < 2; i++) {
		if (code == context->profile->gamepad.look[i] && control == CONTROL_NONE &&
		    !input_binding_find(context->options, context->device, half))
			return (struct input_tilt){ context->seat,
						    (enum control_axis)(CONTROL_AXIS_LOOK_X + i),
						    tilt };
	}
	return (struct input_tilt){ .seat = -1 };
}

bool
input_has_control(const struct input_context *context, const struct libevdev *evdev,
		  enum control first, enum control last)
{
	for (int32_t kind = CONTROL_SOURCE_KEY; kind <= CONTROL_SOURCE_AXIS_PLUS; kind++) {
		uint32_t type = kind == CONTROL_SOURCE_KEY ? EV_KEY : EV_ABS;

		for (uint16_t code = 0; code < KEY_CNT; code++) {
			struct control_source source = { (uint16_t)kind, code };

			if (libevdev_has_event_code(evdev, type, code) &&
			    is_between(input_translate_control(context, source), first, last))
				return true;
		}
	}
	return false;
}
