/* The finish of the race: the cars roll to a stop, and the podium is shown under fireworks. */
#include "games/racer/art.h"

#include "base/fixed.h"
#include "base/random.h"
#include "games/kit/core.h"
#include "gfx/shape.h"
#include "gfx/text.h"

#define WINNER_BONUS 60000
#define PODIUM_FROM SECONDS(2)
#define PODIUM_FOOT 176
#define STEP_WIDTH 56
#define FIREWORK_TICKS 25
#define FLAG_SQUARE 8

int32_t
racer_finish_bonus(int32_t place)
{
	return WINNER_BONUS / place / 100 * 100;
}

void
racer_finish(struct racer *racer, struct sound_events *sounds)
{
	racer->ending_ticks = 1;
	racer->core.tune = RACER_TUNE_PODIUM;
	effects_banner(&racer->core.effects, PODIUM_FROM, PHRASE(RACER_SAY_FINISH), NO_PHRASE);
	sound_play(sounds, RACER_SOUND_CHECKPOINT);
	for (int32_t seat = 0; seat < RACER_SEATS; seat++)
		racer->drivers[seat].shield = SECONDS(1);
}

static void
crown_drivers(struct racer *racer)
{
	for (int32_t seat = 0; seat < RACER_SEATS; seat++) {
		if (!core_playing(&racer->core, seat) || core_in_grace(&racer->core, seat))
			continue;
		racer->core.seats[seat].won = 1;
		core_score(&racer->core, seat, racer_finish_bonus(racer->drivers[seat].place));
	}
}

void
racer_ending_tick(struct racer *racer, struct sound_events *sounds)
{
	for (int32_t seat = 0; seat < RACER_SEATS; seat++) {
		racer->drivers[seat].boosting = racer->drivers[seat].shield = 0;
		racer->drivers[seat].mode = RACER_DRIVING;
	}
	if (++racer->ending_ticks == PODIUM_FROM)
		crown_drivers(racer);
	if (racer->ending_ticks % FIREWORK_TICKS == 0) {
		const int32_t x = random_between(&racer->core.random, 20, GAME_FIELD - 20);
		const int32_t y = random_between(&racer->core.random, 20, 110);

		effects_burst(&racer->core.effects, BURST_STARS, x, y,
			      RAMP_RED + racer->ending_ticks / FIREWORK_TICKS % RAMP_PINK, 36);
		sound_play_at(sounds, RACER_SOUND_FIREWORK, x, 0);
	}
}

static void
draw_flags(const struct canvas *canvas, int32_t y, uint32_t ticks)
{
	for (int32_t x = 0; x < GAME_FIELD; x += 2) {
		const int32_t wave = fixed_wave(ticks + (uint32_t)x, 60, 3);

		for (int32_t row = 0; row < 2; row++)
			canvas_fill(canvas, RECT(x, y + wave + row * FLAG_SQUARE, 2, FLAG_SQUARE),
				    palette_grey((x / FLAG_SQUARE + row) % 2 ? 6 + (wave < 0) : 1));
	}
}

static void
draw_step(const struct racer *racer, const struct canvas *canvas, int32_t place)
{
	static const int32_t sides[] = { 0, -1, 1 };
	static const enum ramp metals[] = { RAMP_YELLOW, RAMP_STEEL, RAMP_ORANGE };
	const int32_t x = GAME_FIELD / 2 + sides[place - 1] * STEP_WIDTH;
	const int32_t height = 62 - 12 * place, top = PODIUM_FOOT - height;
	const struct sprite *car = &racer_rival_sprite;
	struct sprite_look look = { .ramp = RAMP_GREEN, .outline = true };

	for (int32_t seat = 0; seat < RACER_SEATS; seat++) {
		if (racer->core.seats[seat].won && racer->drivers[seat].place == place) {
			car = &racer_driver_sprite;
			look = LOOK(.frame = 2 * seat, .ramp = palette_seat_ramp(seat),
				    .outline = true);
			shape_glow(canvas, x, top - 22, 34, palette_shade(metals[place - 1], 4),
				   200);
		}
	}
	shape_plate(canvas, RECT(x - STEP_WIDTH / 2, top, STEP_WIDTH, height), metals[place - 1],
		    2);
	title_draw(canvas, x, top + 5,
		   TITLE(.scale = 2, .align = ALIGN_CENTRE, .top = RAMP_STEEL, .bottom = RAMP_STEEL,
			 .side = metals[place - 1], .depth = 1),
		   (char[]){ (char)('0' + place), '\0' });
	sprite_draw(canvas, car, x,
		    top - 21 + fixed_wave(racer->core.ticks + 20 * (uint32_t)place, 50, 2), look);
}

void
racer_draw_podium(const struct racer *racer, const struct canvas *canvas)
{
	int32_t y = PODIUM_FOOT + 9;

	if (racer->ending_ticks < PODIUM_FROM)
		return;
	canvas_darken(canvas, canvas->bounds, 2);
	draw_flags(canvas, 14, racer->core.ticks);
	title_draw(canvas, GAME_FIELD / 2, 46,
		   TITLE(.scale = 3, .align = ALIGN_CENTRE, .top = RAMP_YELLOW,
			 .bottom = RAMP_ORANGE, .side = RAMP_RED, .depth = 3, .slant = 1,
			 .max_width = GAME_FIELD - 8),
		   racer->core.gauges[0] == 1 ? words("CHAMPION!") : words("RACE OVER"));
	for (int32_t place = 1; place <= 3; place++)
		draw_step(racer, canvas, place);
	for (int32_t seat = 0; seat < RACER_SEATS; seat++) {
		const int32_t place = racer->drivers[seat].place;

		if (!racer->core.seats[seat].won)
			continue;
		text_print(canvas, GAME_FIELD / 2, y,
			   STYLE(.align = ALIGN_CENTRE, .outline = true, .max_width = GAME_FIELD,
				 .ramp = palette_seat_ramp(seat)),
			   words("%dP  PLACE %d  BONUS %d"), seat + 1, place,
			   racer_finish_bonus(place));
		y += TEXT_LINE + 2;
	}
	draw_flags(canvas, GAME_FIELD - 26, racer->core.ticks);
}
