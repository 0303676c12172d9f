/* Any gamecontrollerdb.txt gives a layout that the device has, and a taught layout survives saving.
 */
#include "tests/fuzz/fuzz.h"

#include <stdio.h>
#include <string.h>

#include "input/gamepad_database.h"

int
LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	static struct libevdev *evdev;
	struct input_gamepad gamepad = {};
	struct input_model model, again;
	char text[2048], saved[INPUT_TEXT_MAX];
	const int guid = snprintf(text, sizeof(text), "%032d,", 0);

	if (!evdev) {
		evdev = libevdev_new();
		for (uint32_t i = 0; i < 20; i++) {
			libevdev_enable_event_code(evdev, EV_KEY, BTN_JOYSTICK + i, nullptr);
			libevdev_enable_event_code(evdev, EV_ABS, i, &(struct input_absinfo){});
		}
	}
	size = size < sizeof(text) - (size_t)guid ? size : sizeof(text) - (size_t)guid - 1;
	*(char *)mempcpy(text + guid, data, size) = '\0';
	input_gamepad_from_text(&gamepad, evdev, text);
	for (int32_t i = 0; i < gamepad.count; i++) {
		const struct control_source source = gamepad.uses[i].source;

		REQUIRE(libevdev_has_event_code(
			evdev, source.kind == CONTROL_SOURCE_KEY ? EV_KEY : EV_ABS, source.code));
	}
	if (input_model_parse(&model, text + guid))
		return 0;
	input_model_format(&model, saved, sizeof(saved));
	REQUIRE(!input_model_parse(&again, saved) && input_model_is(&again, model.id, model.name));
	return 0;
}
