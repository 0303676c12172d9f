/* The values of [system], which the card image applies at boot. Their keys are in system.c. */
#pragma once

#include <stddef.h>

#include "config/sections/sizes.h"

#define SYSTEM_ZONE_FOLDER "/usr/share/zoneinfo"
/* A Wi-Fi password of this length is the key itself, in hexadecimal. */
constexpr size_t SYSTEM_WIFI_KEY_LENGTH = 64;

struct system_settings {
	char time_zone[64];
	char wifi_name[33], wifi_password[SYSTEM_WIFI_KEY_LENGTH + 1];
	char wifi_country[SETTINGS_NAME_SIZE];
	char ssh_key[SETTINGS_TEXT_SIZE];
};
