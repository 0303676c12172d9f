#include "host/window/window.h"

#include <err.h>
#include <stdio.h>
#include <stdlib.h>

#include "audio/feed.h"
#include "base/clock.h"
#include "cabinet/cabinet.h"
#include "host/hardware.h"
#include "host/input_options.h"
#include "host/machine.h"
#include "host/pacer.h"
#include "host/signals.h"
#include "host/window/controls.h"
#include "kms/scale.h"

#define SOUND_PERIOD_FRAMES 512

struct window {
	bool quit;
	struct machine *machine;
	struct cabinet *cabinet;
	struct window_controls controls;
	struct audio_feed *feed;
	SDL_Window *frame;
	SDL_Renderer *renderer;
	struct geometry geometry;
	/* These have the window's size. */
	SDL_Texture *texture;
	uint32_t *pixels;
	struct scaler *scaler;
};

static void
render_sound(void *feed, Uint8 *samples, int bytes)
{
	audio_feed_render(feed, (int16_t *)samples,
			  bytes / (AUDIO_CHANNELS * (int)sizeof(int16_t)));
}

static void
start_sound(struct audio_feed *feed)
{
	SDL_AudioSpec wanted = {
		.freq = AUDIO_RATE,
		.format = AUDIO_S16SYS,
		.channels = AUDIO_CHANNELS,
		.samples = SOUND_PERIOD_FRAMES,
		.callback = render_sound,
		.userdata = feed,
	};

	if (SDL_OpenAudio(&wanted, nullptr) == 0)
		SDL_PauseAudio(0);
	else
		fprintf(stderr, "flipcade: running silent: %s\n", SDL_GetError());
}

static void
drop_buffers(struct window *window)
{
	if (window->texture)
		SDL_DestroyTexture(window->texture);
	free(window->pixels);
	scaler_destroy(window->scaler);
}

/* The window is laid out as a display of its size would be. */
static bool
fit_canvas(struct window *window)
{
	struct geometry *geometry = &window->geometry;
	int width, height;

	SDL_GetRendererOutputSize(window->renderer, &width, &height);
	window->controls.width = SDL_max(width, 1);
	window->controls.height = SDL_max(height, 1);
	/* A window that has been made too small shows its last layout, squeezed. */
	if (!geometry_fit(geometry, width, height, 0, (struct geometry_aspect){ width, height }))
		return window->texture || SDL_SetError("a window must be at least 320x240") == 0;
	cabinet_resize(window->cabinet, geometry->canvas_width, geometry->canvas_height);
	drop_buffers(window);
	window->texture = SDL_CreateTexture(window->renderer, SDL_PIXELFORMAT_XRGB8888,
					    SDL_TEXTUREACCESS_STREAMING, width, height);
	window->pixels = calloc((size_t)width * height, sizeof(*window->pixels));
	window->scaler = scaler_create(SCALE_XRGB8888, false);
	return window->texture && window->pixels && window->scaler;
}

static bool
open_window(struct window *window, int32_t width, int32_t height)
{
	SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
	if (SDL_Init(SDL_INIT_VIDEO | SDL_INIT_GAMECONTROLLER) < 0)
		return false;
	window->frame = SDL_CreateWindow("Flipcade", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
					 width, height, SDL_WINDOW_RESIZABLE);
	window->renderer = window->frame ? SDL_CreateRenderer(window->frame, -1, 0) : nullptr;
	if (!window->renderer)
		return false;
	SDL_SetWindowMinimumSize(window->frame, SDL_min(width, GEOMETRY_MIN_LONG_SIDE),
				 SDL_min(height, GEOMETRY_MIN_LONG_SIDE));
	return fit_canvas(window);
}

static void
toggle_full_screen(SDL_Window *frame)
{
	SDL_SetWindowFullscreen(frame, ~SDL_GetWindowFlags(frame) & SDL_WINDOW_FULLSCREEN_DESKTOP);
}

static void
take_events(struct window *window)
{
	for (SDL_Event event; SDL_PollEvent(&event);) {
		if (event.type == SDL_QUIT)
			window->quit = true;
		else if (event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_F11 &&
			 !event.key.repeat)
			toggle_full_screen(window->frame);
		else if (event.type == SDL_WINDOWEVENT &&
			 event.window.event == SDL_WINDOWEVENT_SIZE_CHANGED)
			window->quit |= !fit_canvas(window);
		else
			window_controls_take(&window->controls, &event);
	}
}

static void
tick(struct window *window)
{
	if (machine_tick(window->machine, clock_now_us(), time(nullptr)))
		input_options_from_settings(&window->controls.options,
					    machine_settings(window->machine));
	audio_feed_push(window->feed, &cabinet_output(window->cabinet)->audio);
	window->quit |= cabinet_output(window->cabinet)->request != REQUEST_NONE;
}

static void
show(struct window *window)
{
	const struct picture_view *picture = cabinet_draw(window->cabinet);
	struct placement placement;

	if (window->quit || !placement_fit(&placement, &window->geometry, picture))
		return;
	window->controls.view = hardware_touch_view(&placement);
	scaler_draw(window->scaler, picture, &placement, window->pixels);
	SDL_UpdateTexture(window->texture, nullptr, window->pixels,
			  placement.display_width * (int)sizeof(*window->pixels));
	SDL_RenderCopy(window->renderer, window->texture, nullptr, nullptr);
	SDL_RenderPresent(window->renderer);
}

static void
run_frames(struct window *window, int signals)
{
	static const struct display_timing no_vblank = { .ready = true };
	struct pacer pacer;

	pacer_init(&pacer, clock_now_ns());
	while (!window->quit) {
		const enum signal_wish wish = signals_sleep(signals, pacer.wake_ns);
		const struct pacer_frame frame = pacer_begin(&pacer, &no_vblank, clock_now_ns());

		window->quit = wish == SIGNAL_QUIT;
		if (wish == SIGNAL_RELOAD)
			machine_reload(window->machine);
		take_events(window);
		for (int32_t i = 0; i < frame.ticks; i++)
			tick(window);
		if (frame.draw)
			show(window);
		machine_tend_previews(window->machine);
		pacer.period_ns = cabinet_output(window->cabinet)->period_ns;
		pacer_end(&pacer, (struct display_commit){}, clock_now_ns());
	}
}

static bool
run_machine(struct window *window, const struct window_options *options, int signals)
{
	static const struct cabinet_health health = {
		.has_coin_control = true,
		.input_devices = 2,
		.display = "a window",
		.scaling = "cpu",
		.sound = "SDL",
	};

	window->controls.cabinet = window->cabinet = machine_cabinet(window->machine);
	input_options_from_settings(&window->controls.options, machine_settings(window->machine));
	cabinet_set_health(window->cabinet, &health);
	if (!open_window(window, options->width, options->height)) {
		warnx("cannot open a window: %s", SDL_GetError());
		return false;
	}
	start_sound(window->feed);
	fputs("flipcade: showing in a window; close it, or press Ctrl+C here, to quit\n"
	      "flipcade: WASD moves, Space is A, 1 starts, 5 is a coin, Esc goes back, "
	      "F11 fills the screen\n",
	      stderr);
	run_frames(window, signals);
	return true;
}

bool
window_run(const struct window_options *options)
{
	static struct window window;
	const struct machine_options machine_options = {
		.config = options->config,
		.data = options->data,
		.desktop = true,
		.seed = clock_seed(),
	};
	const int signals = signals_open();
	bool shown = false;

	if (signals < 0 || !(window.feed = audio_feed_create())) {
		warn("cannot start");
		return false;
	}
	window.machine = machine_open(&machine_options);
	if (window.machine) {
		shown = run_machine(&window, options, signals);
		drop_buffers(&window);
		SDL_Quit();
		machine_close(window.machine);
	}
	audio_feed_destroy(window.feed);
	return shown;
}
