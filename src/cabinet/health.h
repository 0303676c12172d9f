/* What the host knows of the hardware, for the coin warning, the health page and the self-test. */
#pragma once

#include "audio/card.h"
#include "input/controls.h"

struct cabinet_health {
	bool has_coin_control, has_touch, has_pointer, no_picture;
	int32_t input_devices;
	struct control_view view;
	int32_t display_rotation; /* the view's, less any turn of the picture on show */
	char board[128], display[64], scaling[64], sound[64];
	struct audio_cards sound_cards;
	int32_t temperature_millicelsius; /* 0 if unknown */
	bool under_voltage;
	uint32_t failed_outputs; /* a bit for each enum output_id */
	bool time_unknown; /* it has come from no network, clock chip or operator since the boot */
	uint64_t frames, missed_flips, underruns, free_disk_bytes, uptime_seconds;
};
