#include "audio/diagnosis.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "audio/choice.h"

#define NO_HDMI_SINK (-524) /* the kernel's own ENOTSUPP, which has no text */
#define SPEAKER_CURE "use a screen that has speakers, or plug in a USB sound card"

static_assert(AUDIO_DIAGNOSIS_LINES >= AUDIO_MAX_CARDS, "a line for each card");

static const char *const kind_names[] = {
	[CHOICE_NAMED] = "named in the config",
	[CHOICE_FITTED] = "fitted card",
	[CHOICE_PICTURE_HDMI] = "HDMI with the picture",
	[CHOICE_BUILT_IN] = "built-in socket",
	[CHOICE_OTHER_HDMI] = "HDMI",
	[CHOICE_SILENT_HDMI] = "HDMI to a screen with no sound",
	[CHOICE_UNLIKELY] = "not a speaker",
};

static const char *
outcome(int error)
{
	switch (error) {
	case 0:
		return "works";
	case -EBUSY:
		return "in use, as it is while the cabinet runs";
	case NO_HDMI_SINK:
		return "nothing that plays sound is plugged in";
	default:
		return strerror(-error);
	}
}

static void
explain_silence(const struct choices *choices, const char *device,
		struct audio_diagnosis *diagnosis)
{
	const char *problem = "no sound output opens, so the cabinet is silent";

	if (access("/dev/snd/timer", R_OK | W_OK) != 0 && errno == EACCES) {
		problem = "this user may not use the sound cards";
		diagnosis->cure = "run `sudo adduser $USER audio`, then log in again";
	} else if (choices->count == 0) {
		problem = "there is no sound card, so the cabinet is silent";
		diagnosis->cure =
			"plug in a USB sound card, or add `dtparam=audio=on` or your I2S "
			"card's overlay to /boot/firmware/config.txt";
	} else if (choices->list[0].kind == CHOICE_NAMED) {
		problem = "that output does not open, so the cabinet is silent";
		diagnosis->cure =
			"set `device = auto` under [audio], or a card's id from "
			"/proc/asound/cards";
	} else {
		diagnosis->cure = SPEAKER_CURE;
	}
	snprintf(diagnosis->problem, sizeof(diagnosis->problem), "device = %s: %s", device,
		 problem);
}

void
audio_diagnose(const char *device, const char *connector, struct audio_diagnosis *diagnosis)
{
	struct choices choices;
	bool found = false;

	choices_list(&choices, device, connector ? connector : "");
	*diagnosis = (struct audio_diagnosis){ .line_count = choices.count };
	for (int32_t i = 0; i < choices.count; i++) {
		const struct choice *choice = &choices.list[i];
		const int error = choice_probe(choice);
		const bool chosen = !found && (error == 0 || error == -EBUSY);

		snprintf(diagnosis->lines[i], sizeof(diagnosis->lines[i]), "%s (%s): %s%s",
			 choice->name, kind_names[choice->kind], chosen ? "chosen; " : "",
			 outcome(error));
		found |= chosen;
		if (chosen && choice->kind == CHOICE_SILENT_HDMI) {
			snprintf(
				diagnosis->problem, sizeof(diagnosis->problem),
				"the screen says that it has no sound, and there is no other speaker");
			diagnosis->cure = SPEAKER_CURE;
		}
	}
	if (!found)
		explain_silence(&choices, device, diagnosis);
}
