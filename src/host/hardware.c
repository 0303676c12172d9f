#include "host/hardware.h"

#include <stdio.h>
#include <string.h>
#include <sys/sysinfo.h>

#include "cabinet/cabinet.h"
#include "config/settings.h"
#include "host/cpu_speed.h"
#include "host/input_options.h"

struct display_options
hardware_display_options(const struct settings *settings)
{
	const struct display_settings *display = &settings->display;
	struct display_options options = {
		.rotation = display->rotate == SETTINGS_ROTATE_AUTO ? DISPLAY_ROTATION_AUTO
								    : display->rotate,
		.aspect = settings_aspect(display->aspect),
		.scanlines = display->scanlines,
		.early_flip = display->early_flip && get_nprocs() > 1,
		.scaling = (enum display_scaling)display->scaling,
	};

	snprintf(options.connector, sizeof(options.connector), "%s", display->connector);
	snprintf(options.mode, sizeof(options.mode), "%s", display->mode);
	return options;
}

static void
log_display(void *context, const struct display_info *info)
{
	struct display_info *logged = context;
	const bool modeset = info->modesets != logged->modesets || info->scaling != logged->scaling;

	if (info->status == DISPLAY_CHANGING)
		return;
	if (info->status == DISPLAY_SHOWING && (modeset || logged->status != DISPLAY_SHOWING))
		fprintf(stderr, "flipcade: showing on %s of %s (%s), %s, %s scaling\n",
			info->connector, info->card, info->driver, info->mode,
			display_scaling_name(info->scaling));
	if (info->problem[0] && strcmp(info->problem, logged->problem) != 0)
		fprintf(stderr, "flipcade: %s%s\n",
			info->status == DISPLAY_SHOWING ? "" : "waiting for a screen: ",
			info->problem);
	*logged = *info;
}

bool
hardware_open(struct hardware *hardware, const struct settings *settings)
{
	const struct display_options options = hardware_display_options(settings);

	hardware->display = display_open(&options, log_display, &hardware->logged);
	if (!hardware->display)
		return false;
	input_options_from_settings(&hardware->input_options, settings);
	hardware->input = input_start(&hardware->input_options);
	hardware->cpu_speed = hardware->input ? cpu_speed_start(CPU_SPEED_FOLDER) : nullptr;
	if (!hardware->cpu_speed)
		return false;
	hardware->audio = audio_playback_create(settings->audio.device);
	return hardware->audio != nullptr;
}

void
hardware_close(struct hardware *hardware)
{
	if (hardware->audio)
		audio_playback_destroy(hardware->audio);
	cpu_speed_stop(hardware->cpu_speed);
	if (hardware->input)
		input_stop(hardware->input);
	if (hardware->display)
		display_close(hardware->display);
}

void
hardware_configure(struct hardware *hardware, const struct settings *settings)
{
	const struct display_options options = hardware_display_options(settings);

	display_set_options(hardware->display, &options);
	input_options_from_settings(&hardware->input_options, settings);
	input_set_options(hardware->input, &hardware->input_options);
	audio_playback_set_device(hardware->audio, settings->audio.device);
}

void
hardware_poll(struct hardware *hardware, int64_t now_ns)
{
	hardware->display_state = display_poll(hardware->display, now_ns);
	if (hardware->modesets != hardware->display_state->info.modesets) {
		hardware->modesets = hardware->display_state->info.modesets;
		audio_playback_display_changed(hardware->audio,
					       hardware->display_state->info.connector);
	}
}

static int32_t
touch_border(int32_t offset, int32_t side)
{
	return offset > 0 ? offset * CONTROL_TOUCH_MAX / side : 0;
}

struct control_view
hardware_touch_view(const struct placement *placement)
{
	return (struct control_view){
		.rotation = placement->rotation,
		.border_x = touch_border(placement->x, placement->display_width),
		.border_y = touch_border(placement->y, placement->display_height),
	};
}

void
hardware_wish(struct hardware *hardware, struct hardware_wishes wishes)
{
	static const enum display_wish display_wishes[] = {
		[HARDWARE_PLAYING] = DISPLAY_WISH_SHOW,
		[HARDWARE_ASLEEP] = DISPLAY_WISH_SLEEP,
		[HARDWARE_LENT] = DISPLAY_WISH_RELEASE,
	};
	struct placement placement;

	if (placement_fit(&placement, &hardware->display_state->info.geometry, wishes.picture))
		hardware->touch_view = hardware_touch_view(&placement);
	cpu_speed_hold(hardware->cpu_speed, wishes.use != HARDWARE_ASLEEP);
	display_set_wish(hardware->display, display_wishes[wishes.use]);
	audio_playback_set_released(hardware->audio, wishes.use != HARDWARE_PLAYING);
	input_set_mode(hardware->input, (struct input_mode){
						.view = hardware->touch_view,
						.raw = wishes.sources,
						.desk_keys = wishes.desk_keys,
						.suspended = wishes.ungrabbed,
						.sells_coin_keys = wishes.sells_coin_keys,
					});
}

bool
hardware_is_lent(struct hardware *hardware)
{
	return hardware->display_state->info.status == DISPLAY_RELEASED &&
	       audio_playback_status(hardware->audio)->state == AUDIO_RELEASED;
}

const char *
hardware_display_name(const struct hardware *hardware)
{
	switch (hardware->display_state->info.status) {
	case DISPLAY_SHOWING:
		return hardware->display_state->info.connector;
	case DISPLAY_ASLEEP:
		return "asleep";
	case DISPLAY_RELEASED:
		return "lent";
	case DISPLAY_BUSY:
		return "busy";
	default:
		return "none";
	}
}

const char *
hardware_sound_name(struct hardware *hardware)
{
	const struct audio_status *audio = audio_playback_status(hardware->audio);

	return audio->state == AUDIO_PLAYING ? audio->device : "none";
}

void
hardware_describe(struct hardware *hardware, struct cabinet_health *health)
{
	const struct display_info *info = &hardware->display_state->info;
	const struct input_presence presence = input_presence(hardware->input);

	/* Until the devices are open there is no reason to warn of a missing coin slot. */
	health->has_coin_control = presence.coin || !presence.scanned;
	health->no_picture = info->status != DISPLAY_SHOWING;
	health->has_touch = presence.touch;
	health->has_pointer = presence.spinner || presence.trackball;
	health->view = hardware->touch_view;
	health->display_rotation = info->geometry.rotation;
	health->input_devices = presence.devices - presence.remotes;
	snprintf(health->display, sizeof(health->display), "%s %s", info->connector, info->mode);
	snprintf(health->scaling, sizeof(health->scaling), "%s",
		 display_scaling_name(info->scaling));
	snprintf(health->sound, sizeof(health->sound), "%.*s", (int)sizeof(health->sound) - 1,
		 hardware_sound_name(hardware));
	health->underruns = audio_playback_status(hardware->audio)->underruns;
	health->sound_cards = audio_playback_status(hardware->audio)->cards;
}
