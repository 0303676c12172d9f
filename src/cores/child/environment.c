/* Answers what a core asks of its environment. Whatever is not here is refused, as the API allows.
 */
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "config/sections/program.h"
#include "cores/child/options.h"

#define MAX_LOGGED_LINES 200
#define DEVICE_BIT(name) (1 << RETRO_DEVICE_##name)
#define ANSWER(type, value) (data ? *(type *)data = (value), true : true)

/* The bits of RETRO_ENVIRONMENT_GET_AUDIO_VIDEO_ENABLE. */
enum {
	ENABLE_VIDEO = 1 << 0,
	ENABLE_AUDIO = 1 << 1,
	ENABLE_QUICK_STATES = 1 << 2,
};

[[gnu::format(printf, 2, 3)]] static void
log_line(enum retro_log_level level, const char *format, ...)
{
	static int32_t logged;
	char line[CORE_TEXT_SIZE];
	va_list values;

	if (level < RETRO_LOG_WARN)
		return;
	va_start(values, format);
	vsnprintf(line, sizeof(line), format, values);
	va_end(values);
	line[strcspn(line, "\n")] = '\0';
	if (level == RETRO_LOG_ERROR && line[0])
		memcpy(frontend.last_error, line, sizeof(line));
	if (logged < MAX_LOGGED_LINES && line[0]) {
		fprintf(stderr, "core: %s\n", line);
		logged++;
	}
}

static bool
show_message(const char *text)
{
	text_copy(frontend.shared->message, sizeof(frontend.shared->message), text ? text : "");
	frontend.shared->reply.has_message = true;
	return true;
}

static void
choose_devices(const struct retro_controller_info *ports)
{
	static const unsigned kinds[] = {
		[PROGRAM_CONTROLLER_PAD] = RETRO_DEVICE_JOYPAD,
		[PROGRAM_CONTROLLER_ANALOGUE] = RETRO_DEVICE_ANALOG,
		[PROGRAM_CONTROLLER_MOUSE] = RETRO_DEVICE_MOUSE,
		[PROGRAM_CONTROLLER_POINTER] = RETRO_DEVICE_POINTER,
	};
	const unsigned wanted = kinds[frontend.order->controller];

	for (int32_t port = 0; port < CONTROL_SEATS && ports[port].types; port++) {
		frontend.devices[port] = RETRO_DEVICE_JOYPAD;
		for (unsigned i = ports[port].num_types;
		     wanted != RETRO_DEVICE_JOYPAD && i-- > 0;) {
			if ((ports[port].types[i].id & RETRO_DEVICE_MASK) == wanted)
				frontend.devices[port] = ports[port].types[i].id;
		}
	}
}

static bool
answer_question(unsigned command, void *data)
{
	switch (command) {
	case RETRO_ENVIRONMENT_GET_CAN_DUPE:
	case RETRO_ENVIRONMENT_GET_INPUT_BITMASKS:
		return ANSWER(bool, true);
	case RETRO_ENVIRONMENT_GET_OVERSCAN:
	case RETRO_ENVIRONMENT_GET_FASTFORWARDING:
		return ANSWER(bool, false);
	case RETRO_ENVIRONMENT_GET_SYSTEM_DIRECTORY:
	case RETRO_ENVIRONMENT_GET_CORE_ASSETS_DIRECTORY:
		return ANSWER(const char *, frontend.firmware_folder);
	case RETRO_ENVIRONMENT_GET_SAVE_DIRECTORY:
		return ANSWER(const char *, frontend.save_folder);
	case RETRO_ENVIRONMENT_GET_LIBRETRO_PATH:
		return ANSWER(const char *, frontend.core_path);
	case RETRO_ENVIRONMENT_GET_LOG_INTERFACE:
		return ANSWER(struct retro_log_callback, (struct retro_log_callback){ log_line });
	case RETRO_ENVIRONMENT_GET_LANGUAGE:
		return ANSWER(unsigned, RETRO_LANGUAGE_ENGLISH);
	case RETRO_ENVIRONMENT_GET_INPUT_MAX_USERS:
		return ANSWER(unsigned, CONTROL_SEATS);
	case RETRO_ENVIRONMENT_GET_INPUT_DEVICE_CAPABILITIES:
		return ANSWER(uint64_t, DEVICE_BIT(JOYPAD) | DEVICE_BIT(ANALOG) |
						DEVICE_BIT(MOUSE) | DEVICE_BIT(POINTER));
	case RETRO_ENVIRONMENT_GET_CORE_OPTIONS_VERSION:
		return ANSWER(unsigned, 2);
	case RETRO_ENVIRONMENT_GET_DISK_CONTROL_INTERFACE_VERSION:
	case RETRO_ENVIRONMENT_GET_MESSAGE_INTERFACE_VERSION:
		return ANSWER(unsigned, 1);
	case RETRO_ENVIRONMENT_GET_VARIABLE_UPDATE:
		return ANSWER(bool, options_take_change());
	case RETRO_ENVIRONMENT_GET_AUDIO_VIDEO_ENABLE:
		return ANSWER(int, ENABLE_VIDEO | (frontend.ahead ? 0 : ENABLE_AUDIO) |
					   (frontend.quick_state ? ENABLE_QUICK_STATES : 0));
	case RETRO_ENVIRONMENT_GET_SAVESTATE_CONTEXT:
		return ANSWER(int, frontend.quick_state
					   ? RETRO_SAVESTATE_CONTEXT_RUNAHEAD_SAME_INSTANCE
					   : RETRO_SAVESTATE_CONTEXT_NORMAL);
	default:
		return false;
	}
}

static bool
take_options(unsigned command, void *data)
{
	struct retro_variable *variable = data;

	switch (command) {
	case RETRO_ENVIRONMENT_GET_VARIABLE:
		variable->value = options_value(variable->key);
		return variable->value != nullptr;
	case RETRO_ENVIRONMENT_SET_VARIABLE:
		return options_set(variable->key, variable->value);
	case RETRO_ENVIRONMENT_SET_VARIABLES:
		options_declare_v0(data);
		return true;
	case RETRO_ENVIRONMENT_SET_CORE_OPTIONS:
		options_declare_v1(data);
		return true;
	case RETRO_ENVIRONMENT_SET_CORE_OPTIONS_INTL:
		options_declare_v1(((const struct retro_core_options_intl *)data)->us);
		return true;
	/* For these two, false says only that options are not shown by category. */
	case RETRO_ENVIRONMENT_SET_CORE_OPTIONS_V2:
		options_declare_v2(data);
		return false;
	case RETRO_ENVIRONMENT_SET_CORE_OPTIONS_V2_INTL:
		options_declare_v2(((const struct retro_core_options_v2_intl *)data)->us);
		return false;
	default:
		return false;
	}
}

static bool
take_news(unsigned command, void *data)
{
	switch (command) {
	case RETRO_ENVIRONMENT_SET_PIXEL_FORMAT:
		if (*(const unsigned *)data > RETRO_PIXEL_FORMAT_RGB565)
			return false;
		frontend.format = *(const enum retro_pixel_format *)data;
		return true;
	case RETRO_ENVIRONMENT_SET_ROTATION:
		frontend.rotation = *(const unsigned *)data;
		return true;
	case RETRO_ENVIRONMENT_SET_GEOMETRY:
		frontend.av.geometry = *(const struct retro_game_geometry *)data;
		return true;
	case RETRO_ENVIRONMENT_SET_SYSTEM_AV_INFO:
		frontend.av = *(const struct retro_system_av_info *)data;
		return true;
	case RETRO_ENVIRONMENT_SET_HW_RENDER:
		frontend.wants_opengl = true;
		return false;
	/* The longer table starts with the shorter. */
	case RETRO_ENVIRONMENT_SET_DISK_CONTROL_INTERFACE:
	case RETRO_ENVIRONMENT_SET_DISK_CONTROL_EXT_INTERFACE:
		memcpy(&frontend.discs, data, sizeof(frontend.discs));
		return true;
	case RETRO_ENVIRONMENT_SET_FRAME_TIME_CALLBACK:
		frontend.frame_time = *(const struct retro_frame_time_callback *)data;
		return true;
	case RETRO_ENVIRONMENT_SET_SUPPORT_NO_GAME:
		frontend.needs_no_game = *(const bool *)data;
		return true;
	case RETRO_ENVIRONMENT_SET_CONTROLLER_INFO:
		choose_devices(data);
		return true;
	case RETRO_ENVIRONMENT_SET_SERIALIZATION_QUIRKS:
		frontend.partial_states |= *(uint64_t *)data & RETRO_SERIALIZATION_QUIRK_INCOMPLETE;
		*(uint64_t *)data |= RETRO_SERIALIZATION_QUIRK_FRONT_VARIABLE_SIZE;
		return true;
	case RETRO_ENVIRONMENT_SET_MESSAGE:
		return show_message(((const struct retro_message *)data)->msg);
	case RETRO_ENVIRONMENT_SET_MESSAGE_EXT:
		return ((const struct retro_message_ext *)data)->target ==
			       RETRO_MESSAGE_TARGET_LOG ||
		       show_message(((const struct retro_message_ext *)data)->msg);
	case RETRO_ENVIRONMENT_SET_INPUT_DESCRIPTORS:
	case RETRO_ENVIRONMENT_SET_PERFORMANCE_LEVEL:
		return true;
	default:
		return take_options(command, data);
	}
}

bool
environment_answer(unsigned command, void *data)
{
	if (command == RETRO_ENVIRONMENT_SHUTDOWN) {
		frontend.wants_to_end = true;
		return true;
	}
	return answer_question(command, data) || (data && take_news(command, data));
}
