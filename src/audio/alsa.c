#include "audio/alsa.h"

#include <alsa/asoundlib.h>
#include <dirent.h>
#include <sys/param.h>
#include <sys/stat.h>

#define ELD_FORMAT_COUNT_AT 5 /* in the high four bits of this byte */

/* ALSA would print each failed try to the journal, every two seconds for months. */
static void
stay_quiet(const char *file, int line, const char *function, int error, const char *format, ...)
{
	(void)file, (void)line, (void)function, (void)error, (void)format;
}

static bool
find_playback(snd_ctl_t *control, struct alsa_card *card)
{
	snd_pcm_info_t *info;

	snd_pcm_info_alloca(&info);
	card->pcm_device = -1;
	while (snd_ctl_pcm_next_device(control, &card->pcm_device) == 0 && card->pcm_device >= 0) {
		snd_pcm_info_set_device(info, (unsigned int)card->pcm_device);
		snd_pcm_info_set_stream(info, SND_PCM_STREAM_PLAYBACK);
		if (snd_ctl_pcm_info(control, info) == 0) {
			snprintf(card->pcm_name, sizeof(card->pcm_name), "%s",
				 snd_pcm_info_get_name(info));
			return true;
		}
	}
	return false;
}

static bool
describe_card(int number, struct alsa_card *card)
{
	snd_ctl_card_info_t *info;
	snd_ctl_t *control;
	char name[16];

	snd_ctl_card_info_alloca(&info);
	snprintf(name, sizeof(name), "hw:%d", number);
	if (snd_ctl_open(&control, name, SND_CTL_NONBLOCK) < 0)
		return false;
	snd_ctl_card_info(control, info);
	snprintf(card->id, sizeof(card->id), "%s", snd_ctl_card_info_get_id(info));
	snprintf(card->driver, sizeof(card->driver), "%s", snd_ctl_card_info_get_driver(info));
	snprintf(card->name, sizeof(card->name), "%s", snd_ctl_card_info_get_name(info));

	const bool plays = find_playback(control, card);

	snd_ctl_close(control);
	return plays;
}

int32_t
alsa_list_cards(struct alsa_card cards[AUDIO_MAX_CARDS])
{
	int32_t count = 0;
	int number = -1;

	snd_lib_error_set_handler(stay_quiet);
	while (count < AUDIO_MAX_CARDS && snd_card_next(&number) == 0 && number >= 0)
		count += describe_card(number, &cards[count]);
	return count;
}

/* A new card cannot be opened until udev gives it its group, which only its nodes' times show. */
uint64_t
alsa_cards_stamp(void)
{
	DIR *folder = opendir("/dev/snd");
	uint64_t stamp = 0;
	struct stat node;

	if (!folder)
		return 0;
	for (const struct dirent *entry; (entry = readdir(folder));) {
		char path[PATH_MAX];

		snprintf(path, sizeof(path), "/dev/snd/%s", entry->d_name);
		if (stat(path, &node) == 0 && S_ISCHR(node.st_mode))
			stamp += (uint64_t)node.st_ctim.tv_sec * 1000000000 +
				 (uint64_t)node.st_ctim.tv_nsec;
	}
	closedir(folder);
	return stamp;
}

bool
alsa_screen_lacks_sound(const struct alsa_card *card)
{
	snd_ctl_elem_value_t *eld;
	snd_ctl_t *control;
	char name[32];

	snd_ctl_elem_value_alloca(&eld);
	snd_ctl_elem_value_set_interface(eld, SND_CTL_ELEM_IFACE_PCM);
	snd_ctl_elem_value_set_name(eld, "ELD");
	snd_ctl_elem_value_set_device(eld, (unsigned int)card->pcm_device);
	snprintf(name, sizeof(name), "hw:CARD=%s", card->id);
	if (snd_ctl_open(&control, name, SND_CTL_NONBLOCK) < 0)
		return false;

	const bool has_eld = snd_ctl_elem_read(control, eld) >= 0;

	snd_ctl_close(control);
	return has_eld && snd_ctl_elem_value_get_byte(eld, ELD_FORMAT_COUNT_AT) >> 4 == 0;
}

/* A level that the operator has set is left alone. */
static void
open_up(snd_mixer_elem_t *element)
{
	long lowest, highest, level;

	snd_mixer_selem_set_playback_switch_all(element, 1);
	if (snd_mixer_selem_get_playback_volume_range(element, &lowest, &highest) == 0 &&
	    snd_mixer_selem_get_playback_volume(element, SND_MIXER_SCHN_MONO, &level) == 0 &&
	    level == lowest && snd_mixer_selem_set_playback_dB_all(element, 0, -1) < 0)
		snd_mixer_selem_set_playback_volume_all(element, highest);
}

static void
open_up_outputs(snd_mixer_t *mixer)
{
	static const char *const outputs[] = { "Master", "PCM", "Speaker", "Headphone" };

	for (snd_mixer_elem_t *element = snd_mixer_first_elem(mixer); element;
	     element = snd_mixer_elem_next(element))
		for (size_t i = 0; i < sizeof(outputs) / sizeof(*outputs); i++)
			if (strcmp(snd_mixer_selem_get_name(element), outputs[i]) == 0)
				open_up(element);
}

void
alsa_unmute(const char *card_id)
{
	snd_mixer_t *mixer;
	char name[32];

	snprintf(name, sizeof(name), "hw:CARD=%s", card_id);
	if (snd_mixer_open(&mixer, 0) < 0)
		return;
	if (snd_mixer_attach(mixer, name) == 0 &&
	    snd_mixer_selem_register(mixer, nullptr, nullptr) == 0 && snd_mixer_load(mixer) == 0)
		open_up_outputs(mixer);
	snd_mixer_close(mixer);
}

static int
set_format(snd_pcm_t *handle, snd_pcm_hw_params_t *params)
{
	int error = snd_pcm_hw_params_any(handle, params);

	if (error >= 0)
		error = snd_pcm_hw_params_set_access(handle, params, SND_PCM_ACCESS_RW_INTERLEAVED);
	if (error >= 0)
		error = snd_pcm_hw_params_set_format(handle, params, SND_PCM_FORMAT_S16);
	if (error >= 0)
		error = snd_pcm_hw_params_set_channels(handle, params, AUDIO_CHANNELS);
	if (error >= 0)
		error = snd_pcm_hw_params_set_rate(handle, params, AUDIO_RATE, 0);
	return error;
}

static int
configure(struct alsa_pcm *pcm)
{
	snd_pcm_uframes_t period = ALSA_PERIOD, buffer = ALSA_BUFFER;
	snd_pcm_hw_params_t *params;

	snd_pcm_hw_params_alloca(&params);

	int error = set_format(pcm->handle, params);

	if (error >= 0)
		error = snd_pcm_hw_params_set_period_size_near(pcm->handle, params, &period,
							       nullptr);
	if (error >= 0)
		error = snd_pcm_hw_params_set_buffer_size_near(pcm->handle, params, &buffer);
	if (error >= 0)
		error = snd_pcm_hw_params(pcm->handle, params);
	pcm->period = (int32_t)period;
	pcm->buffer = (int32_t)buffer;
	return MIN(error, 0);
}

int
alsa_open(struct alsa_pcm *pcm, const char *name)
{
	*pcm = (struct alsa_pcm){};
	snd_lib_error_set_handler(stay_quiet);

	int error = snd_pcm_open(&pcm->handle, name, SND_PCM_STREAM_PLAYBACK, SND_PCM_NONBLOCK);

	if (error < 0)
		return error;
	error = configure(pcm);
	if (error < 0)
		alsa_close(pcm);
	return error;
}

void
alsa_close(struct alsa_pcm *pcm)
{
	snd_pcm_close(pcm->handle);
	pcm->handle = nullptr;
}

int32_t
alsa_queued(struct alsa_pcm *pcm)
{
	const snd_pcm_sframes_t room = snd_pcm_avail(pcm->handle);

	if (room < 0)
		return (int32_t)room;
	return room > pcm->buffer ? -EPIPE : pcm->buffer - (int32_t)room;
}

int32_t
alsa_write(struct alsa_pcm *pcm, const int16_t *samples, int32_t frames)
{
	const snd_pcm_sframes_t written =
		snd_pcm_writei(pcm->handle, samples, (snd_pcm_uframes_t)frames);

	return written == -EAGAIN ? 0 : (int32_t)written;
}

int
alsa_restart(struct alsa_pcm *pcm)
{
	snd_pcm_drop(pcm->handle);
	return snd_pcm_prepare(pcm->handle);
}
