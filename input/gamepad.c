#include "input/gamepad.h"

#include <string.h>

#include "input/gamepad_database.h"
#include "input/gamepad_guess.h"

enum control_button
input_gamepad_button(const struct input_gamepad *gamepad, struct control_source source)
{
	for (int32_t i = 0; i < gamepad->count; i++) {
		if (gamepad->uses[i].source.kind == source.kind &&
		    gamepad->uses[i].source.code == source.code)
			return gamepad->uses[i].button;
	}
	return CONTROL_BUTTONS;
}

void
input_gamepad_add(struct input_gamepad *gamepad, struct control_source source,
		  enum control_button button)
{
	if (gamepad->count == sizeof(gamepad->uses) / sizeof(gamepad->uses[0]) ||
	    input_gamepad_button(gamepad, source) != CONTROL_BUTTONS)
		return;
	gamepad->uses[gamepad->count].source = source;
	gamepad->uses[gamepad->count++].button = button;
}

bool
input_gamepad_has_rows(const char *name)
{
	static const char *const words[] = {
		"arcade",      "fightstick",    "fight stick",   "fighting stick", "fighting board",
		"wired stick", "gp2040",        "hitbox",        "hit box",        "qanba",
		"brook",       "fightingstick", "fighting edge", "brawlstick",     "mvc2",
		"mayflash f",  "panthera",      "atrox",         "leverless",      "snack box",
		"haute42",
	};

	for (size_t i = 0; i < sizeof(words) / sizeof(words[0]); i++) {
		if (strcasestr(name, words[i]))
			return !strcasestr(name, "pad");
	}
	return false;
}

/* The top row is a pad's left, top, R1 and L1; the bottom row is its bottom, right, R2 and L2. */
void
input_gamepad_run_along_rows(struct input_gamepad *gamepad)
{
	static const enum control_button along_rows[CONTROL_BUTTONS] = {
		[CONTROL_C] = CONTROL_A, [CONTROL_D] = CONTROL_B, [CONTROL_F] = CONTROL_C,
		[CONTROL_E] = CONTROL_G, [CONTROL_A] = CONTROL_D, [CONTROL_B] = CONTROL_E,
		[CONTROL_H] = CONTROL_F, [CONTROL_G] = CONTROL_H,
	};

	if (gamepad->in_rows)
		return;
	gamepad->in_rows = true;
	for (int32_t i = 0; i < gamepad->count; i++) {
		if (along_rows[gamepad->uses[i].button])
			gamepad->uses[i].button = along_rows[gamepad->uses[i].button];
	}
}

uint32_t
input_gamepad_model(const struct libevdev *evdev)
{
	return (uint32_t)libevdev_get_id_vendor(evdev) << 16 |
	       (uint32_t)libevdev_get_id_product(evdev);
}

static bool
recall_taught(struct input_gamepad *gamepad, uint32_t model, const char *name,
	      const struct input_options *options)
{
	for (int32_t i = 0; i < options->model_count; i++) {
		const struct input_model *taught = &options->models[i];

		if (!input_model_is(taught, model, name))
			continue;
		gamepad->origin = INPUT_GAMEPAD_TAUGHT;
		gamepad->count = 0;
		for (enum control_button button = 0; button < CONTROL_BUTTONS; button++) {
			if (taught->known[button])
				input_gamepad_add(gamepad, taught->sources[button], button);
		}
		return true;
	}
	return false;
}

/* SDL's entry for an encoder is somebody's own wiring, or a pad that has the same chip. */
struct input_gamepad
input_gamepad_of(const struct libevdev *evdev, const struct control_device *device,
		 const struct input_options *options)
{
	struct input_gamepad gamepad = input_gamepad_guess(evdev);

	if (recall_taught(&gamepad, input_gamepad_model(evdev), device->name, options))
		return gamepad;
	if (!input_gamepad_from_file(&gamepad, evdev, options->gamepad_file) &&
	    !input_gamepad_is_encoder(evdev))
		input_gamepad_from_sdl(&gamepad, evdev);
	if (!libevdev_has_event_code(evdev, EV_KEY, KEY_A))
		input_gamepad_add(&gamepad, (struct control_source){ CONTROL_SOURCE_KEY, KEY_BACK },
				  CONTROL_BACK);
	return gamepad;
}
