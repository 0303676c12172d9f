#include "launch/environment.h"

#include <alsa/asoundlib.h>
#include <sys/mman.h>

#define FULL_GAIN 10000

/* The default is about to be replaced, so what it stands for now is written out in its place. */
static void
print_default_output(int file)
{
	snd_config_t *config = nullptr, *output;
	snd_output_t *saved;
	const char *alias;
	char *text;

	if (snd_config_update_ref(&config) < 0 ||
	    snd_config_search(config, "pcm.default", &output) < 0) {
		dprintf(file, "sysdefault");
	} else if (snd_config_get_string(output, &alias) == 0) {
		dprintf(file, "\"%s\"", alias);
	} else if (snd_output_buffer_open(&saved) == 0) {
		snd_config_save(output, saved);

		const int length = (int)snd_output_buffer_string(saved, &text);

		dprintf(file, "{ %.*s }", length, text);
		snd_output_close(saved);
	}
	if (config)
		snd_config_unref(config);
}

/*
 * The gain is the square of the setting, as it is for the cabinet's own sound. The rate is fixed,
 * since ALSA aborts the program when several of its converters in a row are free to choose one.
 */
static bool
write_output(int file, const struct command_line *line)
{
	const int32_t gain = line->volume * line->volume;

	dprintf(file,
		"pcm.!default { type plug slave.channels 2 slave.format S16 slave.rate 48000\n"
		"slave.pcm { type route slave.channels 2 slave.format S16\n");
	for (int32_t side = 0; side < 2; side++)
		dprintf(file, "ttable.%d.%d %d.%04d\n", side, side, gain / FULL_GAIN,
			gain % FULL_GAIN);
	dprintf(file, "slave.pcm { type plug slave.pcm ");
	if (!line->sound[0] || strcmp(line->sound, "default") == 0)
		print_default_output(file);
	else
		dprintf(file, strchr(line->sound, '"') ? "'%s'" : "\"%s\"", line->sound);
	return dprintf(file, " } } }\n") > 0;
}

/* ALSA's own hook loads asound.conf after every file on its path, so ours must be a later hook. */
static bool
write_alsa_config(struct environment *environment, const struct command_line *line)
{
	const char *path = getenv("ALSA_CONFIG_PATH");

	snprintf(environment->alsa, sizeof(environment->alsa),
		 "ALSA_CONFIG_PATH=%s%s:/proc/%d/fd/%d", path ? path : snd_config_topdir(),
		 path ? "" : "/alsa.conf", getpid(), environment->alsa_hook);
	return write_output(environment->alsa_output, line) &&
	       dprintf(environment->alsa_hook,
		       "@hooks [ { func load files [ \"/proc/%d/fd/%d\" ] } ]\n", getpid(),
		       environment->alsa_output) > 0;
}

static bool
is_ours(const char *variable, char *const *ours, size_t count)
{
	for (size_t i = 0; i < count; i++) {
		if (strncmp(variable, ours[i], strcspn(ours[i], "=") + 1) == 0)
			return true;
	}
	return false;
}

bool
environment_open(struct environment *environment, const struct command_line *line)
{
	char *const ours[] = { environment->volume, environment->rotation, environment->alsa };
	size_t inherited = 0, count = COUNT_OF(ours);

	while (environ[inherited])
		inherited++;
	environment->alsa_hook = memfd_create("alsa-hook", MFD_CLOEXEC);
	environment->alsa_output = memfd_create("alsa-output", MFD_CLOEXEC);
	environment->variables = (char **)calloc(inherited + count + 1, sizeof(char *));
	if (!environment->variables || environment->alsa_hook < 0 || environment->alsa_output < 0 ||
	    !write_alsa_config(environment, line))
		return false;
	snprintf(environment->volume, sizeof(environment->volume), "FLIPCADE_VOLUME=%d",
		 line->volume);
	snprintf(environment->rotation, sizeof(environment->rotation), "FLIPCADE_ROTATE=%d",
		 line->rotation);
	for (size_t i = 0; i < count; i++)
		environment->variables[i] = ours[i];
	for (size_t i = 0; i < inherited; i++) {
		if (!is_ours(environ[i], ours, COUNT_OF(ours)))
			environment->variables[count++] = environ[i];
	}
	return true;
}

void
environment_close(struct environment *environment)
{
	free((void *)environment->variables);
	close(environment->alsa_hook);
	close(environment->alsa_output);
}
