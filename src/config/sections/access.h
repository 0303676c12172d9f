/* The values of [access]. The keys that set them are in access.c. */
#pragma once

#include <stdint.h>

struct access_settings {
	int32_t speed;                /* percent */
	int32_t turn_time, scan_time; /* seconds */
	bool no_losing, steady, one_switch;
};
