/*
 * In free play, a player teaches the cabinet a stick or pad whose layout may be wrong: hold any
 * of its buttons in the selector, and follow the prompts. The layout is saved for the model.
 */
#include <stdio.h>
#include <string.h>

#include "base/words.h"
#include "cabinet/service/paint.h"
#include "cabinet/setup/questions.h"
#include "config/config.h"

/* Longer than the holds that start the set-up and that leave a program. */
#define HOLD_TICKS SECONDS(4)
#define HINT_TICKS SECONDS(4)
#define BAR_AFTER_TICKS SECONDS(1)
#define FAREWELL_TICKS SECONDS(2)

static const char *const places[CONTROL_BUTTONS] = {
	[CONTROL_A] = WORDS("On a pad, the bottom button"),
	[CONTROL_B] = WORDS("On a pad, the right button"),
	[CONTROL_C] = WORDS("On a pad, the left button"),
	[CONTROL_D] = WORDS("On a pad, the top button"),
	[CONTROL_BACK] = WORDS("On a pad, Select"),
	[CONTROL_E] = WORDS("On a pad, the left shoulder"),
	[CONTROL_F] = WORDS("On a pad, the right shoulder"),
	[CONTROL_G] = WORDS("On a pad, the left trigger"),
	[CONTROL_H] = WORDS("On a pad, the right trigger"),
};

enum teaching_phase {
	TEACHING_NONE,
	TEACHING_HOLDING,
	TEACHING_WAITING, /* for the game that the held button started to end */
	TEACHING_ASKING,
	TEACHING_SAVED,
	TEACHING_UNSAVED,
};

struct teaching {
	enum teaching_phase phase;
	struct switch_edge held;
	uint32_t model;
	int32_t hint_ticks; /* left */
	struct visit visit; /* the question, and the ticks spent on it or on the phase */
	struct switches switches;
	struct learning learning;
};

static struct switch_edge
edge_of(const struct control_event *event)
{
	return (struct switch_edge){ .device = event->source.device,
				     .source = event->source.source };
}

static void
set_phase(struct teaching *teaching, enum teaching_phase phase)
{
	teaching->phase = phase;
	teaching->visit = (struct visit){};
}

static bool
is_at_rest(const struct context *context)
{
	return context->screen == SCREEN_SELECTOR || context->screen == SCREEN_ATTRACT;
}

/* Anything else from the same device shows that somebody is playing, not asking. */
static void
overhear(struct context *context, void *state, const struct control_event *event)
{
	struct teaching *teaching = state;

	if (event->kind != CONTROL_EVENT_SOURCE || !event->source.teachable)
		return;

	const struct switch_edge edge = edge_of(event);
	const bool same_device = switch_same_device(&edge, &teaching->held);

	if (teaching->phase == TEACHING_HOLDING && same_device) {
		set_phase(teaching, TEACHING_NONE);
	} else if (teaching->phase == TEACHING_NONE && event->source.down && is_at_rest(context)) {
		if (!same_device && event->source.guessed)
			teaching->hint_ticks = HINT_TICKS;
		teaching->held = edge;
		teaching->model = event->source.model;
		if (edge.source.kind == CONTROL_SOURCE_KEY)
			set_phase(teaching, TEACHING_HOLDING);
	}
}

/* The held button may have started a game, which may be ended unless others are in it. */
static bool
may_interrupt(const struct context *context)
{
	const struct sitting *sitting = &context->sitting;
	int32_t players = 0;

	if (is_at_rest(context))
		return true;
	for (int32_t seat = 0; seat < GAME_SEATS; seat++)
		players += sitting->seats[seat].player != SITTING_NOBODY;
	return players == 1 && !sitting->linked_seats &&
	       (context->screen == SCREEN_HOWTO || context->screen == SCREEN_PLAY ||
		context->screen == SCREEN_PAUSE || context->screen == SCREEN_PROGRAM ||
		context->screen == SCREEN_CORE || context->screen == SCREEN_CORE_PAUSE);
}

static void
watch(struct context *context, void *state)
{
	struct teaching *teaching = state;
	const bool allowed = credits_free_play(context->credits) && may_interrupt(context);

	if (!allowed || teaching->phase > TEACHING_WAITING)
		set_phase(teaching, TEACHING_NONE);
	if (context->screen != SCREEN_SERVICE && context->screen != SCREEN_SETUP)
		context->output.wants_sources =
			allowed && (is_at_rest(context) || teaching->phase != TEACHING_NONE);
	if (context->screen == SCREEN_SELECTOR)
		teaching->hint_ticks = int_max(teaching->hint_ticks - 1, 0);
	if (teaching->phase == TEACHING_HOLDING && ++teaching->visit.ticks >= HOLD_TICKS)
		set_phase(teaching, TEACHING_WAITING);
	if (teaching->phase != TEACHING_WAITING)
		return;
	if (context->screen == SCREEN_PROGRAM) {
		sitting_end(context);
		return;
	}
	if (context->sitting.active)
		sitting_close(context);
	screen_show(context, SCREEN_TEACH);
}

static void
enter(struct context *context, void *state)
{
	struct teaching *teaching = state;

	*teaching = (struct teaching){ TEACHING_ASKING, teaching->held, .model = teaching->model };
	context_sound(context, CABINET_SOUND_START);
}

/* Other devices give no answers. */
static void
take_event(struct context *, void *state, const struct control_event *event)
{
	struct teaching *teaching = state;

	if (event->kind == CONTROL_EVENT_SOURCE) {
		const struct switch_edge edge = edge_of(event);

		if (!switch_same_device(&edge, &teaching->held))
			return;
	}
	switches_take(&teaching->switches, event);
}

static bool
save_slot(struct context *context, int32_t slot, const char *value)
{
	char key[SETTING_KEY_SIZE];

	snprintf(key, sizeof(key), "controls.%s", input_text_key(input_model_key(slot)));
	return config_override(context->config, context->store, key, value);
}

/* The newest comes first, so that the oldest is the one forgotten when there is no more room. */
static bool
save(struct context *context, const struct teaching *teaching)
{
	const struct control_settings *controls = &context->settings->controls;
	struct input_model model = { .id = teaching->model }, other;
	char text[INPUT_TEXT_MAX];
	int32_t slot = 0;

	memcpy(model.name, teaching->held.device.name, sizeof(model.name));
	for (int32_t button = 0; button < CONTROL_BUTTONS; button++) {
		model.known[button] = teaching->learning.known[button];
		model.sources[button] = teaching->learning.switches[button].source;
	}
	while (slot < INPUT_MODELS_MAX - 1 &&
	       !input_model_parse(&other, controls->texts[input_model_key(slot)]) &&
	       !input_model_is(&other, model.id, model.name))
		slot++;
	for (; slot > 0; slot--) {
		if (!save_slot(context, slot, controls->texts[input_model_key(slot - 1)]))
			return false;
	}
	input_model_format(&model, text, sizeof(text));
	return save_slot(context, 0, text);
}

/* With no directions or no A, the device would be worse off than it was. */
static void
ask(struct context *context, struct teaching *teaching)
{
	struct visit *visit = &teaching->visit;
	struct learning *learning = &teaching->learning;

	if (question_listen(learning, &teaching->switches, visit->step))
		context_sound(context, learning->known[visit->step] ? CABINET_SOUND_CHOOSE
								    : CABINET_SOUND_BACK);
	if (!question_is_over(learning, &teaching->switches, visit->step, visit->ticks))
		return;
	if (visit->step <= CONTROL_A && !learning->known[visit->step])
		set_phase(teaching, TEACHING_UNSAVED);
	else if (visit->step + 1 < CONTROL_BUTTONS)
		*visit = (struct visit){ .step = visit->step + 1 };
	else
		set_phase(teaching, save(context, teaching) ? TEACHING_SAVED : TEACHING_UNSAVED);
}

static void
tick(struct context *context, void *state)
{
	struct teaching *teaching = state;

	teaching->visit.ticks++;
	if (teaching->phase == TEACHING_ASKING)
		ask(context, teaching);
	else if (teaching->visit.ticks >= FAREWELL_TICKS)
		screen_resume(context);
	switches_end_tick(&teaching->switches);
}

static void
draw(const struct context *context, const void *state, const struct canvas *canvas)
{
	const struct teaching *teaching = state;
	const struct rect window = ui_centred(context->safe, 252, 196);
	const struct rect body = rect_inset(window, 10, 10);
	const int32_t x = ui_middle_x(window);

	ui_backdrop(canvas, RAMP_TEAL, context->ticks);
	ui_window(canvas, window, RAMP_TEAL);
	ui_heading(canvas, x, body.y + 2, 2, body.width, words("YOUR CONTROLLER"));
	text_draw(canvas, x, body.y + 26,
		  STYLE(.font = FONT_THIN, .align = ALIGN_CENTRE, .max_width = body.width),
		  teaching->held.device.name);
	if (teaching->phase != TEACHING_ASKING) {
		ui_heading(canvas, x, body.y + body.height / 2, 2, body.width,
			   teaching->phase == TEACHING_SAVED ? words("READY TO PLAY")
							     : words("NOTHING CHANGED"));
		return;
	}
	question_draw(&teaching->learning, canvas, body, words("PRESS"), RAMP_TEAL,
		      &teaching->visit, CONTROL_BUTTONS);
	if (places[teaching->visit.step])
		paint_words(canvas, body, ui_bottom(body) - 7 * TEXT_LINE / 2,
			    words(places[teaching->visit.step]));
	paint_words(canvas, body, ui_bottom(body) - 2 * TEXT_LINE,
		    teaching->visit.step <= CONTROL_A
			    ? words("To leave it as it was, wait.")
			    : words("No such button? Press one that you have pressed already."));
}

static void
overlay(const struct context *context, const void *state, const struct canvas *canvas)
{
	const struct teaching *teaching = state;
	const bool holding =
		teaching->phase == TEACHING_HOLDING && teaching->visit.ticks >= BAR_AFTER_TICKS;
	const struct rect window = ui_centred(
		RECT(context->safe.x, ui_bottom(context->safe) - 64, context->safe.width, 32), 252,
		32);

	if (!holding && (teaching->hint_ticks == 0 || context->screen != SCREEN_SELECTOR))
		return;
	ui_window(canvas, window, RAMP_TEAL);
	if (!holding) {
		paint_words(
			canvas, rect_inset(window, 6, 0), window.y + 7,
			words("New controller? If its buttons are wrong, hold one down to set them."));
		return;
	}
	paint_words(canvas, window, window.y + 7, words("Keep holding to set the buttons"));
	paint_bar(canvas, RECT(ui_middle_x(window) - 60, window.y + 19, 120, 6),
		  teaching->visit.ticks, HOLD_TICKS);
}

const struct screen teach_screen = {
	.name = "teach",
	.state_size = sizeof(struct teaching),
	.enter = enter,
	.event = take_event,
	.tick = tick,
	.draw = draw,
	.overhear = overhear,
	.watch = watch,
	.overlay = overlay,
};
