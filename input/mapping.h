/*
 * How devices are mapped to controls: plain data, and the text that sets it. Each option is one
 * key of the config's [controls] section, so the mapping wizard saves ordinary settings.
 *
 *   [controls]
 *   layout = wasd
 *   p1.a = KEY_Z, BTN_THUMB2                    ; on every device
 *   p2.up = ABS_X- on DragonRise* port=1.3      ; on one
 *   coin1 = KEY_5 on Ultimarc*
 *   p2.spin = REL_Y-                            ; reversed
 *   p2.device = Xin-Mo* unit=1                  ; whose stick it is
 *   unused = KEY_F2
 *
 * A binding is `SOURCE [on DEVICE]`. A device is `[NAME] [port=PORT] [unit=N]`, where NAME may
 * hold `*` and PORT may be just the part after a dash. A binding replaces the usual meaning of its
 * source, and the one that names its device most exactly wins.
 */
#pragma once

#include <stddef.h>

#include "input/model.h"

enum {
	INPUT_BINDINGS_MAX = 192,
	INPUT_DEVICE_RULES_MAX = 32,
	INPUT_TEXT_MAX = 192, /* holds one binding, device or calibration as text */
};

enum input_layout {
	INPUT_LAYOUT_AUTO, /* MAME's on a cabinet, WASD in the desktop window */
	INPUT_LAYOUT_MAME,
	INPUT_LAYOUT_WASD,
};

enum input_target {
	INPUT_TARGET_CONTROL,
	INPUT_TARGET_SPIN,
	INPUT_TARGET_MOVE_X,
	INPUT_TARGET_MOVE_Y,
};

/* In `device`, here and below, an empty name or port and a unit of 0 match anything. */
struct input_binding {
	struct control_device device;
	struct control_source source;
	enum input_target target;
	int32_t index; /* the control, which may be CONTROL_NONE; for motion, the seat */
};

enum input_rule {
	INPUT_RULE_SEAT1,
	INPUT_RULE_SEAT2,
	INPUT_RULE_SEAT3,
	INPUT_RULE_SEAT4,
	INPUT_RULE_ENCODER, /* this keyboard is a control panel, not on a desk */
	INPUT_RULE_IGNORE,
};

struct input_device_rule {
	struct control_device device;
	enum input_rule rule;
};

/* As in libinput: x' = m0 x + m1 y + m2 and y' = m3 x + m4 y + m5, on fractions of the display. */
struct input_calibration {
	float matrix[6];
};

struct input_options {
	enum input_layout layout;
	bool coin_keys; /* 5 to 8, and the Picade's I */
	int32_t dead_zone, spinner_sensitivity, trackball_sensitivity; /* percentages */
	bool spinner_invert, trackball_invert_x, trackball_invert_y;
	struct input_calibration calibration;
	char gamepad_file[256]; /* the operator's gamecontrollerdb.txt, or empty */
	int32_t binding_count, rule_count, model_count;
	struct input_model models[INPUT_MODELS_MAX];
	struct input_binding bindings[INPUT_BINDINGS_MAX];
	struct input_device_rule rules[INPUT_DEVICE_RULES_MAX];
};

void input_options_init(struct input_options *options);

/*
 * The keys whose values are text in the forms above, all empty by default: every control's name,
 * pN.spin, pN.move_x, pN.move_y, pN.device, unused, encoders, ignore, touch_calibration, and model1
 * to model8 (see model.h). Returns nullptr past the last.
 */
const char *input_text_key(int32_t index);
/* The index of a modelN key, with slots from 0. */
int32_t input_model_key(int32_t slot);

/* Adds what `key = value` says. On failure nothing changes, and `error` names the cause. */
bool input_options_parse(struct input_options *options, const char *key, const char *value,
			 char *error, size_t error_size);

/* Whether input_options_parse() would take it. */
bool input_text_check(const char *key, const char *value, char *error, size_t error_size);

/* "BTN_BASE3 on DragonRise Inc. port=usb-1.3 unit=1"; with no device, the source alone. */
void input_binding_format(struct control_source source, const struct control_device *device,
			  char text[INPUT_TEXT_MAX]);

/* The value for pN.device. */
void input_device_format(const struct control_device *device, char text[INPUT_TEXT_MAX]);

/* A target drawn at (x, y) of the picture, and the raw position of the touch that answered it. */
struct input_touch_sample {
	int32_t x, y, raw_x, raw_y;
};

/* Writes the value for touch_calibration. Fails if the touches lie nearly on one line. */
bool input_calibration_fit(const struct input_touch_sample samples[3], struct control_view view,
			   char text[INPUT_TEXT_MAX]);
