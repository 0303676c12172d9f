#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "audio/wav.h"
#include "cabinet/cabinet.h"
#include "cli/export.h"
#include "cli/offscreen.h"
#include "cli/script_line.h"
#include "config/settings.h"
#include "gfx/text.h"
#include "host/machine.h"

#define TAP_TICKS 4
#define RELOAD_TICKS 3 /* to read the config, to scan its folders, and to show them */
#define STICK_AS_BUTTON (CONTROL_AXIS_MAX / 2)

struct script {
	const struct cli_arguments *arguments;
	struct machine *machine;
	struct cabinet *cabinet;
	struct geometry geometry;
	struct wav *wav; /* nullptr unless the sound is being saved */
	uint64_t ticks;
	int64_t started;
	bool touching[CONTROL_FINGERS];
	int32_t pushed[CONTROL_SEATS][2]; /* the first stick as a digital one: -1, 0 or 1 */
};

static uint64_t
now_us(const struct script *script)
{
	return (script->ticks + GAME_HZ) * 1000000 / GAME_HZ;
}

static enum cli_status
fit_canvas(struct script *script)
{
	const enum cli_status status =
		offscreen_fit(&script->geometry, script->arguments,
			      machine_settings(script->machine)->display.rotate);

	if (status == CLI_OK)
		cabinet_resize(script->cabinet, script->geometry.canvas_width,
			       script->geometry.canvas_height);
	return status;
}

static void
run_ticks(struct script *script, int32_t ticks)
{
	const struct cabinet_output *output = cabinet_output(script->cabinet);

	for (int32_t i = 0; i < ticks; i++) {
		script->ticks++;
		if (machine_tick(script->machine, now_us(script),
				 script->started + (int64_t)(script->ticks / GAME_HZ)))
			fit_canvas(script);
		machine_drain(script->machine);
		cabinet_set_meter(script->cabinet, output->meter_pulses);
		if (script->wav)
			wav_add_tick(script->wav, &output->audio, output->period_ns);
	}
}

static void
send(struct script *script, struct control_event event)
{
	event.time_us = now_us(script);
	cabinet_control(script->cabinet, &event);
	/* So that a coin is on disk, and on show, by the next tick. */
	if (event.kind == CONTROL_EVENT_BUTTON && control_is_coin(event.button.control))
		machine_drain(script->machine);
}

static void
send_button(struct script *script, enum control control, bool down)
{
	send(script, (struct control_event){ .kind = CONTROL_EVENT_BUTTON,
					     .button = { control, down, false } });
}

/* As with a real pad, the first stick also works the direction buttons. */
static void
push_stick(struct script *script, const struct control_event *event)
{
	const int32_t way =
		(event->axis.value > STICK_AS_BUTTON) - (event->axis.value < -STICK_AS_BUTTON);
	const enum control less = control_of(
		event->axis.seat, event->axis.axis == CONTROL_AXIS_X ? CONTROL_LEFT : CONTROL_UP);
	int32_t *pushed = &script->pushed[event->axis.seat][event->axis.axis];

	if (*pushed != 0 && *pushed != way)
		send_button(script, less + (*pushed > 0), false);
	if (way != 0 && *pushed != way)
		send_button(script, less + (way > 0), true);
	*pushed = way;
}

static void
send_event(struct script *script, struct control_event event)
{
	if (event.kind == CONTROL_EVENT_TOUCH_MOVE || event.kind == CONTROL_EVENT_TOUCH_UP) {
		const bool was_down = script->touching[event.touch.finger];

		script->touching[event.touch.finger] = event.kind == CONTROL_EVENT_TOUCH_MOVE;
		if (!was_down && event.kind == CONTROL_EVENT_TOUCH_UP)
			return;
		if (!was_down)
			event.kind = CONTROL_EVENT_TOUCH_DOWN;
	}
	send(script, event);
	if (event.kind == CONTROL_EVENT_AXIS && event.axis.axis <= CONTROL_AXIS_Y)
		push_stick(script, &event);
}

static void
print_json_text(const char *key, const char *text)
{
	printf("\"%s\": ", key);
	export_json_text(text);
	fputs(", ", stdout);
}

static void
print_outputs(const struct cabinet_output *output)
{
	printf("\"meter\": %u, \"lockout\": %s, \"lamps\": [", output->meter_pulses,
	       output->lines >> OUTPUT_LOCKOUT & 1 ? "true" : "false");
	for (int32_t id = OUTPUT_START1; id < OUTPUT_COUNT; id++)
		printf("%u%s", output->lines >> id & 1, id + 1 < OUTPUT_COUNT ? ", " : "], ");
}

static void
print_status(const struct script *script)
{
	const struct cabinet_status status = cabinet_status(script->cabinet);

	putchar('{');
	print_json_text("screen", status.screen);
	print_json_text("game", status.game);
	print_json_text("title", status.title);
	print_json_text("notice", status.notice);
	print_json_text("page", status.page);
	print_json_text("row", status.row);
	print_outputs(cabinet_output(script->cabinet));
	printf("\"credits\": %d, \"score\": [%u, %u, %u, %u], \"lives\": [%u, %u, %u, %u], \"level\": %d, \"asleep\": %s, \"tick\": %llu}\n",
	       status.credits, status.scores[0], status.scores[1], status.scores[2],
	       status.scores[3], status.lives[0], status.lives[1], status.lives[2], status.lives[3],
	       status.level, cabinet_output(script->cabinet)->asleep ? "true" : "false",
	       (unsigned long long)script->ticks);
	fflush(stdout);
}

static bool is_first_text;

static void
print_text(const struct text_line *line)
{
	char text[SCRIPT_MAX_LINE];

	snprintf(text, sizeof(text), "%.*s", line->length, line->text);
	fputs(is_first_text ? "{" : ", {", stdout);
	is_first_text = false;
	print_json_text("text", text);
	printf("\"x\": %d, \"y\": %d, \"width\": %d, \"cut\": %s}", line->place.x, line->place.y,
	       line->place.width, line->cut ? "true" : "false");
}

static void
print_texts(struct script *script)
{
	putchar('[');
	is_first_text = true;
	text_watch(print_text);
	cabinet_draw(script->cabinet);
	text_watch(nullptr);
	puts("]");
	fflush(stdout);
}

static bool
save_shot(struct script *script, struct script_line *line)
{
	const char *cause = offscreen_save_picture(&script->geometry, cabinet_draw(script->cabinet),
						   line->path);

	if (cause)
		snprintf(line->error, sizeof(line->error), "cannot write %.120s: %s", line->path,
			 cause);
	return !cause;
}

static bool
obey(struct script *script, struct script_line *line)
{
	switch (line->action) {
	case SCRIPT_NOTHING:
		break;
	case SCRIPT_EVENT:
		send_event(script, line->event);
		break;
	case SCRIPT_TAP:
		send_button(script, line->event.button.control, true);
		run_ticks(script, TAP_TICKS);
		send_button(script, line->event.button.control, false);
		run_ticks(script, TAP_TICKS);
		break;
	case SCRIPT_LIFT_ALL:
		for (line->event.touch.finger = 0; line->event.touch.finger < CONTROL_FINGERS;
		     line->event.touch.finger++)
			send_event(script, line->event);
		break;
	case SCRIPT_WAIT:
		run_ticks(script, line->ticks);
		break;
	case SCRIPT_SHOT:
		return save_shot(script, line);
	case SCRIPT_STATUS:
		print_status(script);
		break;
	case SCRIPT_TEXTS:
		print_texts(script);
		break;
	case SCRIPT_CLOCK:
		script->started = line->unix_seconds - (int64_t)((script->ticks + 1) / GAME_HZ);
		run_ticks(script, 1);
		break;
	case SCRIPT_RELOAD:
		machine_reload(script->machine);
		run_ticks(script, RELOAD_TICKS);
		break;
	}
	return true;
}

/* Returns nullptr, or what is wrong with the line. */
static const char *
read_line(FILE *file, char text[SCRIPT_MAX_LINE + 1])
{
	size_t length = 0;

	for (int letter; (letter = getc(file)) != EOF && letter != '\n'; length++) {
		if (letter == '\0')
			return "the script is not UTF-8 text; save it as UTF-8";
		if (length == SCRIPT_MAX_LINE)
			return "the line is longer than 4096 bytes";
		text[length] = (char)letter;
	}
	text[length] = '\0';
	return ferror(file) ? strerror(errno) : nullptr;
}

static enum cli_status
run_lines(struct script *script, FILE *file, const char *name)
{
	char text[SCRIPT_MAX_LINE + 1];
	struct script_line line;

	for (uint64_t number = 1; !feof(file); number++) {
		const char *fault = read_line(file, text);

		if (!fault && !(script_line_parse(&line, text) && obey(script, &line)))
			fault = line.error;
		if (fault) {
			fprintf(stderr, "%s:%llu: %s\n", name, (unsigned long long)number, fault);
			return CLI_FAILED;
		}
	}
	return CLI_OK;
}

static enum cli_status
cannot_write_wav(const struct cli_arguments *arguments)
{
	return cli_error(CLI_FAILED, "cannot write %s: %s", arguments->wav, strerror(errno));
}

static enum cli_status
run_file(const struct cli_arguments *arguments, FILE *file, const char *name)
{
	struct script script = { .arguments = arguments, .started = time(nullptr) };

	script.machine = machine_open(&(struct machine_options){ .config = arguments->config,
								 .data = arguments->data,
								 .isolated = true,
								 .seed = arguments->seed });
	if (!script.machine)
		return CLI_FAILED;
	script.cabinet = machine_cabinet(script.machine);
	cabinet_fix_course(script.cabinet, arguments->seed);

	enum cli_status status = fit_canvas(&script);

	if (status == CLI_OK && arguments->wav && !(script.wav = wav_create(arguments->wav)))
		status = cannot_write_wav(arguments);
	/* One tick first, so that a refund from the last run is on show at the first line. */
	machine_drain(script.machine);
	run_ticks(&script, 1);
	if (status == CLI_OK)
		status = run_lines(&script, file, name);
	if (script.wav && !wav_close(script.wav))
		status = cannot_write_wav(arguments);
	machine_close(script.machine);
	return status;
}

static enum cli_status
script_run(const struct cli_arguments *arguments)
{
	if (strcmp(arguments->operand, "-") == 0)
		return run_file(arguments, stdin, "<stdin>");

	FILE *file = fopen(arguments->operand, "re");

	if (!file)
		return cli_error(CLI_FAILED, "cannot read %s: %s", arguments->operand,
				 strerror(errno));

	const enum cli_status status = run_file(arguments, file, arguments->operand);

	fclose(file);
	return status;
}

const struct command script_command = {
	.name = "script",
	.operand = "FILE",
	.summary = "Run the whole cabinet from a script, with no devices",
	.details =
		"FILE may be - for standard input. Its lines:\n"
		"  press CONTROL, release CONTROL   p1.left, p2.a, p1.start, coin1, service...\n"
		"  tap CONTROL                      held 4 ticks, then 4 released\n"
		"  touch X Y [FINGER]               fractions of the picture\n"
		"  untouch [FINGER]                 all fingers, unless one is named\n"
		"  spin p1 COUNTS, move p1 DX DY    a spinner; a mouse or trackball\n"
		"  axis p1 NAME VALUE               x, y, look_x or look_y, from -1 to 1\n"
		"  wait TICKS                       60 to the second\n"
		"  shot FILE.png                    saves the picture\n"
		"  status                           prints one line of JSON\n"
		"  texts                            prints the text on the screen as JSON\n"
		"  clock 2027-03-05 18:30           sets the local date and time\n"
		"  reload                           rereads the config\n"
		"  # comment",
	.options = CLI_SIZE | CLI_SEED | CLI_WAV,
	.run = script_run,
};
