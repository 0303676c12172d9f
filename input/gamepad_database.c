#include "input/gamepad_database.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "input/gamepad_guess.h"

enum {
	LINE_SIZE = 1024,
	GUID_DIGITS = 32,
	VENDOR_SONY =
		0x054c, /* whose models have lines from before their driver, under any version */
	UNLIKE = INT32_MAX,
	OTHER_BUS = 1 << 16, /* further than any two versions are apart */
};

/* A GUID is eight little-endian words. The last is zero unless another driver than evdev made it.
 */
enum guid_word {
	GUID_BUS = 0,
	GUID_VENDOR = 2,
	GUID_PRODUCT = 4,
	GUID_VERSION = 6,
	GUID_DRIVER = 7,
};

static const char sdl_database[] = {
#include "gamepads.inc"
};

static const char *const button_names[CONTROL_BUTTONS] = {
	"dpup",
	"dpdown",
	"dpleft",
	"dpright",
	"a",
	"b",
	"x",
	"y",
	"start",
	"back",
	"leftshoulder",
	"rightshoulder",
	"lefttrigger",
	"righttrigger",
};

static int32_t
guid_word(const char *guid, enum guid_word word)
{
	const char *at = guid + 4 * (size_t)word;

	return (int32_t)strtol((const char[]){ at[2], at[3], at[0], at[1], '\0' }, nullptr, 16);
}

/* SDL has a second line for Nintendo's layout, where "a" is the button on the right. A line
 * that takes a whole axis for one direction was recorded wrongly. */
static bool
is_usable(const char *line)
{
	return strspn(line, "0123456789abcdefABCDEF") == GUID_DIGITS && line[GUID_DIGITS] == ',' &&
	       (!strstr(line, "platform:") || strstr(line, "platform:Linux")) &&
	       !strstr(line, "hint:SDL_GAMECONTROLLER_USE_BUTTON_LABELS") &&
	       !strstr(line, "dpup:a") && guid_word(line, GUID_DRIVER) == 0;
}

/* Copies the next usable line. Returns the text after it, or nullptr at the end. */
static const char *
next_line(const char *text, char line[LINE_SIZE])
{
	while (*(text += strspn(text, "\r\n \t\xef\xbb\xbf"))) {
		const size_t length = strcspn(text, "\r\n");

		line[0] = '\0';
		if (length < LINE_SIZE)
			*(char *)mempcpy(line, text, length) = '\0';
		text += length;
		if (is_usable(line))
			return text;
	}
	return nullptr;
}

/* Where unrelated devices share their ids, a line also has the CRC-16 of its device's name. */
static bool
fits_name(const char *line, const char *name)
{
	const char *field = strstr(line, ",crc:");
	uint32_t crc = 0;

	for (; field && *name; name++) {
		crc ^= (uint8_t)*name;
		for (int32_t bit = 0; bit < 8; bit++)
			crc = crc >> 1 ^ (crc & 1 ? 0xa001 : 0);
	}
	return !field || strtoul(field + strlen(",crc:"), nullptr, 16) == crc;
}

/* 0 for the device's own GUID. Another version or bus of a model mostly has the same layout. */
static int32_t
distance(const char *guid, const struct libevdev *evdev)
{
	if (guid_word(guid, GUID_VENDOR) != libevdev_get_id_vendor(evdev) ||
	    guid_word(guid, GUID_PRODUCT) != libevdev_get_id_product(evdev) ||
	    !fits_name(guid, libevdev_get_name(evdev)))
		return UNLIKE;
	return abs(guid_word(guid, GUID_VERSION) - libevdev_get_id_version(evdev)) +
	       (guid_word(guid, GUID_BUS) == libevdev_get_id_bustype(evdev) ? 0 : OTHER_BUS);
}

/*
 * The code of the button ('b'), axis ('a') or hat ('h') with SDL's number, or -1. It counts keys
 * from BTN_JOYSTICK and then from 0, and axes without the hats.
 */
static int32_t
code_of(const struct libevdev *evdev, char kind, long number)
{
	for (int32_t i = 0; i < (kind == 'b' ? KEY_MAX : ABS_MAX); i++) {
		const int32_t code = kind == 'b' ? (i + BTN_JOYSTICK) % KEY_MAX : i;
		const bool hat = code >= ABS_HAT0X && code <= ABS_HAT3Y;
		const bool counts = kind == 'b' || (kind == 'a' ? !hat : hat && code % 2 == 0);

		if (counts && libevdev_has_event_code(evdev, kind == 'b' ? EV_KEY : EV_ABS, code) &&
		    number-- == 0)
			return code;
	}
	return -1;
}

/* Reads "b3", "a2", "a2~", "-a1" or "h0.4". False if the device has no such thing. */
static bool
parse_source(struct control_source *source, const struct libevdev *evdev, const char *text)
{
	enum {
		HAT_UP = 1,
		HAT_DOWN = 4,
		HAT_LEFT = 8
	};
	bool minus = *text == '-';
	char *end;

	text += minus || *text == '+';
	if (*text != 'a' && *text != 'b' && *text != 'h')
		return false;

	int32_t code = code_of(evdev, *text, strtol(text + 1, &end, 10) & INT16_MAX);

	if (code < 0 || end == text + 1)
		return false;
	minus ^= *end == '~';
	if (*text == 'h' && *end == '.') {
		const long way = strtol(end + 1, nullptr, 10);

		code += way == HAT_UP || way == HAT_DOWN;
		minus = way == HAT_UP || way == HAT_LEFT;
	}
	source->code = (uint16_t)code;
	source->kind = *text == 'b' ? CONTROL_SOURCE_KEY
		       : minus      ? CONTROL_SOURCE_AXIS_MINUS
				    : CONTROL_SOURCE_AXIS_PLUS;
	return true;
}

static void
add_stick_axis(struct input_gamepad *gamepad, const char *name, struct control_source source)
{
	const bool across = name[strlen(name) - 1] == 'x';

	if (strcmp(name, "rightx") == 0 || strcmp(name, "righty") == 0) {
		gamepad->look[!across] = source.code;
	} else if (strcmp(name, "leftx") == 0 || strcmp(name, "lefty") == 0) {
		input_gamepad_add(gamepad, source, across ? CONTROL_RIGHT : CONTROL_DOWN);
		source.kind = CONTROL_SOURCE_AXIS_MINUS + CONTROL_SOURCE_AXIS_PLUS - source.kind;
		input_gamepad_add(gamepad, source, across ? CONTROL_LEFT : CONTROL_UP);
	}
}

/* Returns false if the device lacks a button that any device with this layout would have. */
static bool
add_field(struct input_gamepad *gamepad, const struct libevdev *evdev, char *field)
{
	const char *name = strsep(&field, ":");
	struct control_source source;
	enum control_button button = 0;

	if (!field || !*name || !*field)
		return true;
	while (button < CONTROL_BUTTONS && strcmp(name, button_names[button]) != 0)
		button++;
	if (!parse_source(&source, evdev, field))
		return button < CONTROL_A || button > CONTROL_START;
	if (button < CONTROL_BUTTONS)
		input_gamepad_add(gamepad, source, button);
	else if (source.kind != CONTROL_SOURCE_KEY)
		add_stick_axis(gamepad, name, source);
	if ((button == CONTROL_G || button == CONTROL_H) && field[0] == 'a' &&
	    source.kind == CONTROL_SOURCE_AXIS_PLUS)
		gamepad->triggers |= 1ULL << source.code;
	return true;
}

/* Cuts up `line`. */
static bool
parse_layout(struct input_gamepad *gamepad, const struct libevdev *evdev, char *line)
{
	char *rest = line + GUID_DIGITS + 1;
	const char *name = strsep(&rest, ",");

	*gamepad = (struct input_gamepad){ .origin = INPUT_GAMEPAD_KNOWN, .look = { -1, -1 } };
	for (char *field; (field = strsep(&rest, ","));) {
		if (!add_field(gamepad, evdev, field))
			return false;
	}
	if (gamepad->count == 0)
		return false;
	/* SDL names only the analogue half of a trigger that also has a switch. */
	if (input_gamepad_has_named_buttons(evdev)) {
		input_gamepad_add(gamepad, (struct control_source){ CONTROL_SOURCE_KEY, BTN_TL2 },
				  CONTROL_G);
		input_gamepad_add(gamepad, (struct control_source){ CONTROL_SOURCE_KEY, BTN_TR2 },
				  CONTROL_H);
	}
	if (input_gamepad_has_rows(name) || input_gamepad_has_rows(libevdev_get_name(evdev)))
		input_gamepad_run_along_rows(gamepad);
	return true;
}

/* Of two lines that are as near as each other, the later wins, as it does in SDL. */
static bool
take_nearest(struct input_gamepad *gamepad, const struct libevdev *evdev, const char *text,
	     int32_t furthest)
{
	char line[LINE_SIZE] = {};
	struct input_gamepad found;
	bool taken = false;

	while ((text = next_line(text, line))) {
		const int32_t away = distance(line, evdev);

		if (away > furthest || !parse_layout(&found, evdev, line))
			continue;
		*gamepad = found;
		furthest = away;
		taken = true;
	}
	return taken;
}

bool
input_gamepad_from_text(struct input_gamepad *gamepad, const struct libevdev *evdev,
			const char *text)
{
	return take_nearest(gamepad, evdev, text, UNLIKE - 1);
}

/* Another version's line may date from before the driver, so only its name is of use. */
static void
look_up_named(struct input_gamepad *gamepad, const struct libevdev *evdev)
{
	struct input_gamepad other;

	if (libevdev_get_id_vendor(evdev) != VENDOR_SONY &&
	    take_nearest(gamepad, evdev, sdl_database, 0))
		return;
	if (!input_gamepad_from_text(&other, evdev, sdl_database))
		return;
	gamepad->origin = INPUT_GAMEPAD_KNOWN;
	if (other.in_rows)
		input_gamepad_run_along_rows(gamepad);
}

void
input_gamepad_from_sdl(struct input_gamepad *gamepad, const struct libevdev *evdev)
{
	if (input_gamepad_has_named_buttons(evdev))
		look_up_named(gamepad, evdev);
	else if (input_gamepad_from_text(gamepad, evdev, sdl_database))
		gamepad->origin = INPUT_GAMEPAD_LISTED;
}

/* Returns text to be freed, or nullptr and a problem. */
static char *
read_file(const char *path, const char **problem)
{
	const int fd = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
	struct stat status;
	char *text = nullptr;
	const bool found = fd >= 0 && fstat(fd, &status) == 0;

	*problem = nullptr;
	if (found && (!S_ISREG(status.st_mode) || status.st_size > INPUT_GAMEPAD_FILE_MAX))
		*problem = "it is not a file of at most 8 MiB";
	else if (!found || !(text = calloc(1, (size_t)status.st_size + 1)) ||
		 read(fd, text, (size_t)status.st_size) < 0)
		*problem = strerror(errno);
	if (fd >= 0)
		close(fd);
	return text;
}

bool
input_gamepad_from_file(struct input_gamepad *gamepad, const struct libevdev *evdev,
			const char *path)
{
	const char *problem;
	char *text = read_file(path, &problem);
	const bool taken = text && input_gamepad_from_text(gamepad, evdev, text);

	free(text);
	return taken;
}

const char *
input_gamepad_file_problem(const char *path)
{
	const char *problem;
	char *text = read_file(path, &problem), line[LINE_SIZE] = {};

	if (text && !problem && !next_line(text, line))
		problem =
			"it has no layout for Linux; it should be SDL's gamecontrollerdb.txt, in UTF-8";
	free(text);
	return problem;
}
