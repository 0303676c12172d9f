#include "base/words.h"
#include "cabinet/screen.h"
#include "cabinet/ui/ui.h"

enum pause_choice {
	PAUSE_RESUME,
	PAUSE_QUIT,
};

struct pause {
	enum pause_choice choice;
};

static struct rect
window_of(const struct context *context)
{
	return ui_centred(context->safe, 150, 108);
}

static struct rect
button_of(const struct context *context, enum pause_choice choice)
{
	const struct rect window = window_of(context);

	return RECT(window.x + 16, window.y + 40 + 30 * (int32_t)choice, window.width - 32, 26);
}

static void
pause_enter(struct context *context, void *state)
{
	struct pause *pause = state;

	pause->choice = PAUSE_RESUME;
	context_sound(context, CABINET_SOUND_PAUSE);
}

static void
pause_tick(struct context *context, void *state)
{
	struct pause *pause = state;
	const struct menu_input *menu = &context->panel.menu;

	if ((menu->x || menu->y) && menu->held_ticks == 0) {
		pause->choice = pause->choice == PAUSE_RESUME ? PAUSE_QUIT : PAUSE_RESUME;
		context_sound(context, CABINET_SOUND_MOVE);
	}
	if ((menu->confirm && pause->choice == PAUSE_QUIT) ||
	    panel_tapped(&context->panel, button_of(context, PAUSE_QUIT)) ||
	    context_idle_for(context, context->settings->cabinet.idle_exit)) {
		context_sound(context, CABINET_SOUND_BACK);
		sitting_close(context);
	} else if (menu->confirm || menu->cancel || menu->tapped) {
		context_sound(context, CABINET_SOUND_CHOOSE);
		screen_show(context, SCREEN_PLAY);
	}
}

static void
pause_draw(const struct context *context, const void *state, const struct canvas *canvas)
{
	const struct pause *pause = state;
	const struct rect window = window_of(context);

	sitting_draw(context, canvas);
	canvas_darken(canvas, canvas->bounds, 1);
	ui_window(canvas, window, context->sitting.game->ramp);
	ui_heading(canvas, ui_middle_x(window), window.y + 14, 2, window.width,
		   context->sitting.linked_seats ? words("LEAVE?") : words("PAUSED"));
	ui_button(canvas, button_of(context, PAUSE_RESUME), words("RESUME"),
		  pause->choice == PAUSE_RESUME);
	ui_button(canvas, button_of(context, PAUSE_QUIT), words("QUIT"),
		  pause->choice == PAUSE_QUIT);
}

const struct screen pause_screen = {
	.name = "pause",
	.state_size = sizeof(struct pause),
	.enter = pause_enter,
	.tick = pause_tick,
	.draw = pause_draw,
};
