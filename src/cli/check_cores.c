#include "cli/check_cores.h"

#include <stdio.h>

#include "cores/choices.h"

static const char *
option_without_value(const char *options, struct choice *choice)
{
	while (choices_next(&options, choice)) {
		if (!choice->value[0])
			return choice->key;
	}
	return nullptr;
}

static bool
lacks_firmware(const struct core_info *info, const struct program_settings *program,
	       const char *games, char *cause, size_t size)
{
	char game[CORE_PATH_SIZE], folder[CORE_PATH_SIZE];

	snprintf(game, sizeof(game), games[0] ? "%s/" : "%s", games[0] ? games : program->file);
	core_firmware_folder(folder, program->firmware, game);
	return core_info_refuses(info, folder, cause, size);
}

void
check_core(const struct settings *settings, const struct program_settings *program,
	   const char *folder, bool on_cabinet, check_complaint_fn *complain, void *context)
{
	char cause[2 * CORE_PATH_SIZE];
	struct core_info info;
	struct choice choice;

	if (option_without_value(program->options, &choice)) {
		snprintf(cause, sizeof(cause), "'%s' has no value; write KEY=VALUE", choice.key);
		complain(context, "options", cause, true);
	}
	if (!core_info_find(&info, program->core)) {
		snprintf(cause, sizeof(cause), "the core %s is not installed", program->core);
		complain(context, "core", cause, on_cabinet);
		return;
	}
	if (lacks_firmware(&info, program, folder, cause, sizeof(cause)))
		complain(context, "core", cause, on_cabinet || info.needs_opengl);
	if (info.non_commercial && settings->coins.mode == COINS_COIN) {
		snprintf(
			cause, sizeof(cause),
			"the licence of %s (%s) forbids commercial use, and this cabinet takes coins",
			info.name, info.licence);
		complain(context, "core", cause, false);
	}
	if (info.partial_states && program->run_ahead > 0)
		complain(context, "run_ahead",
			 "this core's states are incomplete, so it is ignored", false);
}
