#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>
#include <unistd.h>

#include "audio/wav.h"
#include "base/clock.h"
#include "base/text.h"
#include "cli/export.h"
#include "cli/offscreen.h"
#include "config/settings.h"
#include "cores/process.h"
#include "library/plan.h"
#include "store/checksum.h"

#define USUAL_TICKS 600
#define FULL_VOLUME 100

struct trial {
	const struct cli_arguments *arguments;
	struct core_channel channel;
	struct core_process *process;
	struct wav *wav;
	int64_t worst_ns, sound_frames;
};

static bool
lies_in(const char *place, const char *file)
{
	char *own = realpath(place, nullptr);
	char *whole = realpath(file, nullptr);
	const bool within = own && whole && strncmp(whole, own, strlen(own)) == 0 &&
			    (whole[strlen(own)] == '/' || whole[strlen(own)] == '\0');

	free(own);
	free(whole);
	return within;
}

static bool
holds(const struct plan *plan, const struct program_settings *program, const char *file)
{
	for (const struct source *each = plan->sources; each < plan->sources + plan->source_count;
	     each++) {
		if (!each->loose && strcmp(each->program, program->name) == 0 &&
		    lies_in(each->folder, file))
			return true;
	}
	return lies_in(program->folder[0] ? program->folder : program->file, file);
}

/* The section or system that would run the file gives its options, unless another core is asked
 * for. */
static void
take_section(struct core_order *order, const struct cli_arguments *arguments)
{
	static struct settings settings;
	static struct plan plan;

	cli_read_settings(arguments, &settings);
	plan_make(&plan, &settings, &(struct plan_trust){}, &(struct scan_options){});
	plan_give_runners(&plan.outline, &settings);
	for (int32_t i = SETTINGS_ALL_PROGRAMS - 1; i >= 0; i--) {
		const struct program_settings *program = &settings.programs[i];

		if (!program->core[0] || !holds(&plan, program, arguments->operand) ||
		    (arguments->core && strcmp(arguments->core, program->core) != 0))
			continue;
		text_copy(order->core, sizeof(order->core), program->core);
		text_copy(order->firmware, sizeof(order->firmware), program->firmware);
		text_copy(order->choices, sizeof(order->choices), program->options);
		order->controller = program->controller;
		order->run_ahead = program->run_ahead;
	}
}

static enum cli_status
make_order(struct core_order *order, const struct cli_arguments *arguments)
{
	struct core_info info;

	if (access(arguments->operand, R_OK) != 0)
		return cli_error(CLI_FAILED, "cannot read %s: %s", arguments->operand,
				 strerror(errno));
	text_copy(order->file, sizeof(order->file), arguments->operand);
	text_copy(order->core, sizeof(order->core), arguments->core ? arguments->core : "");
	take_section(order, arguments);
	if (order->core[0])
		return CLI_OK;
	/* An archive's name does not say what is in it. */
	if (core_extensions_have("zip|7z", order->file) ||
	    !core_info_find_for_file(&info, order->file))
		return cli_error(CLI_FAILED,
				 "cannot tell which installed core runs %s; give --core",
				 arguments->operand);
	text_copy(order->core, sizeof(order->core), info.name);
	return CLI_OK;
}

static void
run_frame(struct trial *trial)
{
	const struct core_report *report = &trial->channel.report;
	const int64_t before_ns = report->work_ns;

	core_channel_add_frame(&trial->channel);
	core_process_clear_sound(trial->process);
	core_process_drain(trial->process);
	trial->worst_ns = MAX(trial->worst_ns, report->work_ns - before_ns);
	trial->sound_frames += report->sound.frames;
	if (trial->wav && report->state == CORE_READY)
		wav_add_tick(trial->wav,
			     &(struct audio_frame){ .volume = FULL_VOLUME, .pcm = report->sound },
			     report->period_ns);
}

static void
print_result(const struct trial *trial)
{
	const struct core_report *report = &trial->channel.report;
	const struct picture_view *picture = &report->picture;
	const double period_ns = (double)MAX(report->period_ns, 1);
	const double frame_ns = (double)report->work_ns / (double)MAX(report->frames, 1);

	fputs("{\"core\": ", stdout);
	export_json_text(trial->channel.order.core);
	fputs(", \"file\": ", stdout);
	export_json_text(trial->arguments->operand);
	printf(", \"ticks\": %" PRId64
	       ", \"width\": %d, \"height\": %d, \"aspect\": %.3f, \"turn\": %d",
	       report->frames, picture->width, picture->height,
	       (double)picture->aspect_width / MAX(picture->aspect_height, 1), picture->turn);
	printf(", \"fps\": %.3f, \"sample_rate\": %d, \"samples\": %" PRId64 ", \"run_ahead\": %d",
	       report->frames ? NS_PER_SECOND / period_ns : 0, report->sound.rate,
	       trial->sound_frames, report->runs_ahead ? trial->channel.order.run_ahead : 0);
	printf(", \"frame_ms\": %.3f, \"worst_frame_ms\": %.3f, \"load_percent\": %.1f",
	       frame_ns / NS_PER_MS, (double)trial->worst_ns / NS_PER_MS,
	       100 * frame_ns / period_ns);
	printf(", \"hash\": \"%016" PRIx64 "\"}\n",
	       checksum_add(CHECKSUM_START, picture->pixels,
			    sizeof(*picture->pixels) * picture->width * picture->height));
}

static enum cli_status
save_shot(const struct picture_view *picture, const char *path)
{
	const char *cause = picture->pixels ? offscreen_save_pixels(picture, path)
					    : "the core has drawn no picture";

	return cause ? cli_error(CLI_FAILED, "cannot write %s: %s", path, cause) : CLI_OK;
}

static enum cli_status
run_trial(struct trial *trial)
{
	const struct cli_arguments *arguments = trial->arguments;
	const struct core_report *report = &trial->channel.report;
	const int32_t ticks = arguments->given & CLI_TICKS ? arguments->ticks : USUAL_TICKS;

	core_process_drain(trial->process);
	if (report->state == CORE_READY && arguments->wav &&
	    !(trial->wav = wav_create(arguments->wav)))
		return cli_error(CLI_FAILED, "cannot write %s: %s", arguments->wav,
				 strerror(errno));
	while (report->state == CORE_READY && report->frames < ticks)
		run_frame(trial);
	if (trial->wav && !wav_close(trial->wav))
		return cli_error(CLI_FAILED, "cannot write %s: %s", arguments->wav,
				 strerror(errno));
	if (report->state == CORE_FAILED)
		return cli_error(CLI_FAILED, "%s: %s", arguments->operand, report->cause);
	if (arguments->shot && save_shot(&report->picture, arguments->shot) != CLI_OK)
		return CLI_FAILED;
	print_result(trial);
	return CLI_OK;
}

static enum cli_status
run(const struct cli_arguments *arguments)
{
	struct trial trial = { .arguments = arguments };
	struct core_order order = {};
	enum cli_status status = make_order(&order, arguments);

	if (status != CLI_OK)
		return status;
	core_channel_open(&trial.channel, &order);
	trial.process = core_process_create(&trial.channel, "");
	if (!trial.process)
		return cli_error(CLI_FAILED, "cannot start a thread: %s", strerror(errno));
	status = run_trial(&trial);
	core_process_destroy(trial.process);
	return status;
}

const struct command try_command = {
	.name = "try",
	.operand = "FILE",
	.summary = "Run one game in its libretro core, and say what a frame costs",
	.details =
		"It uses no devices, runs 600 ticks at full speed unless --ticks is given, and touches no\n"
		"save. A load_percent under 50 leaves time for the rest of the cabinet.",
	.options = CLI_CORE | CLI_TICKS | CLI_SHOT | CLI_WAV,
	.run = run,
};
