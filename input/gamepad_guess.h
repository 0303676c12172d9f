/* A stick's or pad's likely layout, judged by the codes that it can report. */
#pragma once

#include "input/gamepad.h"

struct input_gamepad input_gamepad_guess(const struct libevdev *evdev);

/* A board that its builder wires, button by button. */
bool input_gamepad_is_encoder(const struct libevdev *evdev);
/* Whether a driver has named its buttons. Plain HID numbers them from BTN_SOUTH, whatever they are.
 */
bool input_gamepad_has_named_buttons(const struct libevdev *evdev);
bool input_is_stick_button(uint32_t code);
