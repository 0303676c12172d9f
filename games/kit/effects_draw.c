/* Particles keep no state: each one's place follows from its burst's age and its own number. */
#include "base/fixed.h"
#include "games/game.h"
#include "games/kit/effects.h"
#include "gfx/picture.h"
#include "gfx/shape.h"
#include "gfx/text.h"

#define BANNER_MIDDLE 84
#define BANNER_SLIDE_TICKS 10

struct spray {
	const struct burst *burst;
	int32_t seed;
	int32_t age; /* 0 to 255 */
};

static int32_t
eased(int32_t age)
{
	return 256 - (256 - age) * (256 - age) / 256;
}

/* Where particle `index` of `count` is when it has flown `progress` 256ths of its way. */
static struct point
particle(const struct spray *spray, int32_t index, int32_t count, int32_t progress)
{
	const uint32_t chance = picture_hash(index, spray->seed, spray->burst->radius);
	const int32_t angle = (index * ANGLE_TURN + (int32_t)(chance & 0xffff)) / count;
	const int32_t reach =
		spray->burst->radius * progress * (128 + (int32_t)(chance >> 25)) >> 8;

	return (struct point){ spray->burst->x + fixed_mul(fixed_cos(angle), reach) / 256,
			       spray->burst->y + fixed_mul(fixed_sin(angle), reach) / 256 };
}

static uint32_t
cooling(const struct spray *spray)
{
	return palette_shade(spray->burst->ramp, 5 - spray->age / 64);
}

static void
draw_sparks(const struct canvas *canvas, const struct spray *spray)
{
	for (int32_t i = 0; i < 10; i++) {
		const struct point head = particle(spray, i, 10, eased(spray->age));
		const struct point tail =
			particle(spray, i, 10, eased(int_max(0, spray->age - 48)));

		shape_line(canvas, tail.x, tail.y, head.x, head.y, cooling(spray));
		canvas_pixel(canvas, head.x, head.y, COLOUR_WHITE);
	}
}

static void
draw_debris(const struct canvas *canvas, const struct spray *spray)
{
	const int32_t fall = (spray->age * spray->age / 256 * 40 - spray->age * 14) / 256;

	for (int32_t i = 0; i < 9; i++) {
		const struct point at = particle(spray, i, 9, eased(spray->age));
		const int32_t size = 2 + i % 3 - spray->age / 90;

		canvas_fill(canvas, RECT(at.x + 1, at.y + fall + 1, size, size), COLOUR_INK);
		canvas_fill(canvas, RECT(at.x, at.y + fall, size, size),
			    palette_shade(spray->burst->ramp, 2 + i % 2));
		canvas_fill(canvas, RECT(at.x, at.y + fall, size - 1, 1),
			    palette_shade(spray->burst->ramp, 4));
	}
}

static void
draw_ring(const struct canvas *canvas, const struct spray *spray)
{
	shape_ring(canvas, spray->burst->x, spray->burst->y,
		   spray->burst->radius * eased(spray->age) / 256 + 1, 3 - spray->age / 96,
		   cooling(spray), OPAQUE - spray->age * 2 / 3);
}

static void
draw_smoke(const struct canvas *canvas, const struct spray *spray)
{
	const int32_t size = int_min(spray->burst->radius, 30) * (96 + spray->age) / 768 + 1;

	for (int32_t i = 0; i < 4; i++) {
		const struct point at = particle(spray, i, 4, eased(spray->age) * 2 / 3);

		shape_ellipse(canvas, at.x, at.y - spray->age / 40, size, size,
			      palette_shade(spray->burst->ramp, 2 + i % 2),
			      (256 - spray->age) * 2 / 3);
	}
}

/* Puffs swell, cool from the outside in, and shrink away as smoke. */
static void
draw_explosion(const struct canvas *canvas, const struct spray *spray)
{
	const int32_t age = spray->age,
		      swell = age < 48 ? 128 + age * 8 / 3 : (256 - age) * 256 / 208;
	const int32_t size = int_min(spray->burst->radius, 40) * swell / 600 + 1;
	const struct spray shock = { spray->burst, spray->seed, age * 2 };

	if (shock.age < 256) {
		draw_ring(canvas, &shock);
		draw_sparks(canvas, &shock);
	}
	for (int32_t layer = 0; layer < 4; layer++) {
		const int32_t heat = layer + 2 - age / 52;
		const uint32_t colour = heat < 1 ? palette_grey(layer + 1)
						 : palette_shade(spray->burst->ramp, heat);

		for (int32_t i = 0; i < 6; i++) {
			const struct point at =
				particle(spray, i, 6, eased(age) * (5 - layer / 2) / 7);

			shape_disc(canvas, at.x - layer / 2, at.y - layer / 2 - age / 48,
				   (size - i % 2) * (4 - layer) / 4, colour);
		}
	}
}

static void
draw_stars(const struct canvas *canvas, const struct spray *spray)
{
	for (int32_t i = 0; i < 7; i++) {
		const struct point at = particle(spray, i, 7, eased(spray->age));
		const int32_t arm = 3 + i % 2 - spray->age / 64, y = at.y - spray->age / 48;

		canvas_fill(canvas, RECT(at.x - arm, y, 2 * arm + 1, 1),
			    palette_shade(spray->burst->ramp, 3));
		canvas_fill(canvas, RECT(at.x, y - arm, 1, 2 * arm + 1),
			    palette_shade(spray->burst->ramp, 3));
		shape_disc(canvas, at.x, y, arm / 3, COLOUR_WHITE);
	}
}

static void
draw_burst(const struct canvas *canvas, const struct burst *burst, int32_t seed, bool steady)
{
	static void (*const painters[])(const struct canvas *, const struct spray *) = {
		[BURST_SPARKS] = draw_sparks,       [BURST_DEBRIS] = draw_debris,
		[BURST_EXPLOSION] = draw_explosion, [BURST_RING] = draw_ring,
		[BURST_SMOKE] = draw_smoke,         [BURST_STARS] = draw_stars,
	};
	const int32_t lifetime = burst_lifetime(burst->kind);
	const struct spray spray = { burst, seed,
				     (lifetime - burst->ticks_left + 1) * 255 / lifetime };

	painters[steady && burst->kind == BURST_EXPLOSION ? BURST_SMOKE : burst->kind](canvas,
										       &spray);
}

static void
draw_popup(const struct canvas *canvas, const struct popup *popup, const char *text)
{
	const enum text_font font = popup->ticks_left > 10 ? FONT_BOLD : FONT_THIN;
	const int32_t half = text_width(text, font) / 2 + 2;
	const int32_t rise = eased(255 - popup->ticks_left * 255 / POPUP_TICKS) / 18;

	text_draw(canvas, int_clamp(popup->x, half, GAME_FIELD - half),
		  int_max(popup->y - 4 - rise, 2),
		  STYLE(.font = font, .align = ALIGN_CENTRE, .ramp = popup->ramp, .outline = true),
		  text);
}

static void
draw_banner(const struct canvas *canvas, const struct effects *effects, enum ramp ramp,
	    const char *title, const char *detail)
{
	const int32_t arriving = int_max(0, BANNER_SLIDE_TICKS - effects->banner_age);
	const int32_t leaving =
		int_max(0, BANNER_SLIDE_TICKS - (effects->banner_ticks - effects->banner_age));
	const int32_t full = detail[0] ? 20 : 14;
	const int32_t half =
		full * (BANNER_SLIDE_TICKS - int_max(arriving, leaving)) / BANNER_SLIDE_TICKS;
	const int32_t slide = 2 * (arriving * arriving - leaving * leaving);
	const struct rect ribbon = RECT(0, BANNER_MIDDLE - half, GAME_FIELD, 2 * half);
	const struct canvas inside = canvas_clipped(canvas, ribbon);

	/* The ends fade in steps, so that the ribbon suits a field with no visible edge. */
	for (int32_t step = 0; step < 5; step++) {
		for (int32_t side = 0; side < (step < 4 ? 2 : 1); side++) {
			const int32_t x = side ? GAME_FIELD - 8 * (step + 1) : 8 * step;
			const int32_t width = step < 4 ? 8 : GAME_FIELD - 64, strength = step + 1;

			canvas_blend(canvas, RECT(x, ribbon.y, width, ribbon.height), COLOUR_INK,
				     36 * strength);
			canvas_blend(canvas, RECT(x, ribbon.y - 1, width, 1),
				     palette_shade(ramp, 3), 51 * strength);
			canvas_blend(canvas, RECT(x, ribbon.y + ribbon.height, width, 1),
				     palette_shade(ramp, 2), 51 * strength);
		}
	}
	title_draw(&inside, GAME_FIELD / 2 + slide, BANNER_MIDDLE - full + 6,
		   TITLE(.scale = 2, .align = ALIGN_CENTRE, .top = RAMP_YELLOW,
			 .bottom = RAMP_ORANGE, .side = ramp, .depth = 2, .slant = 1,
			 .max_width = GAME_FIELD - 8),
		   title);
	text_draw(&inside, GAME_FIELD / 2 - slide, BANNER_MIDDLE + 8,
		  STYLE(.align = ALIGN_CENTRE, .max_width = GAME_FIELD - 16), detail);
}

void
effects_draw(const struct game *game, const struct game_setup *setup, const struct effects *effects,
	     const struct canvas *canvas)
{
	for (int32_t i = 0; i < EFFECTS_MAX_BURSTS; i++) {
		if (effects->bursts[i].ticks_left > 0)
			draw_burst(canvas, &effects->bursts[i], i, setup->steady);
	}
	for (int32_t i = 0; i < EFFECTS_MAX_POPUPS; i++) {
		if (effects->popups[i].ticks_left > 0)
			draw_popup(canvas, &effects->popups[i],
				   phrase_text(game, setup, effects->popups[i].phrase).letters);
	}
	if (effects->banner_age < effects->banner_ticks)
		draw_banner(canvas, effects, game->ramp,
			    phrase_text(game, setup, effects->banner_title).letters,
			    phrase_text(game, setup, effects->banner_detail).letters);
}
