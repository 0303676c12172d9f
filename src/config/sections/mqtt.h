/* The values of [mqtt]. The keys that set them are in mqtt.c. */
#pragma once

#include "config/sections/sizes.h"

struct mqtt_settings {
	char broker[SETTINGS_LINE_SIZE];
	int32_t port;
	bool tls, home_assistant;
	char ca_file[SETTINGS_PATH_SIZE];
	char username[SETTINGS_LINE_SIZE], password[SETTINGS_LINE_SIZE];
	char topic[SETTINGS_LINE_SIZE];
	int32_t interval;
};
