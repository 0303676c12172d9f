/* The values of [schedule]. The keys that set them are in schedule.c. */
#pragma once

#include "config/sections/sizes.h"

/* Each text is for config/week.h. */
struct schedule_settings {
	char open[SETTINGS_PATH_SIZE];
	char quiet[SETTINGS_PATH_SIZE];
	int32_t quiet_volume;
	char free[SETTINGS_PATH_SIZE];
	char special[SETTINGS_PATH_SIZE];
	int32_t special_units_per_credit;
};
