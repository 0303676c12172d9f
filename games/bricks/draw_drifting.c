/* What drifts down the field: capsules and enemies. */
#include "games/bricks/art.h"

#define ROLL_PERIOD 48

/* clang-format off */
static SPRITE(capsule_shell, 19, 9,
	"..XX5XXXXXXXXX5XW.."
	".Y777YYYYYYYYY7YXW."
	"XY7Y6XXXXXXXXX6XXWV"
	"XYXX5WWWWWWWWW5WWWV"
	"WXWW5WWWWWWWWW5WWVV"
	"WWWW4WWWWWWWWW4WVVU"
	"VWVV3VVVVVVVVV3VVVU"
	".VVV3VVVVVVVVV3VVU."
	"..UU2UUUUUUUUU2UU..");

/* In the order of the capsule kinds: W, S, C, M, L, a heart and an arrow. */
static SPRITE(capsule_signs, 7, 5,
	"77...77" "77.7.77" "7777777" "777.777" "77...77"
	".777777" "77....." ".77777." ".....77" "777777."
	".777777" "77....." "77....." "77....." ".777777"
	"77...77" "777.777" "7777777" "77.7.77" "77...77"
	".77...." ".77...." ".77...." ".77...." ".777777"
	".77.77." "7777777" "7777777" "..777.." "...7..."
	"...77.." "....77." "7777777" "....77." "...77..");

static SPRITE(saucer, 17, 13,
	"......xyyxw......"
	".....x7yxxww....."
	"....xy7777xwv...."
	"....xx7007wwv...."
	"....wx7007wvv...."
	"..KMMwwwwwvvMLK.."
	".MNOONNNNNNMMMLK."
	"MNNMMMMMMMMMMLLLK"
	"LoMMLoMMLoMLLoLKK"
	".KLLLLLLLLLLKKKK."
	"...23445443322..."
	".....m..m..m....."
	"................."

	"......xyyxw......"
	".....x7yxxww....."
	"....xy7777xwv...."
	"....xx0077wwv...."
	"....wx0077wvv...."
	"..KMMwwwwwvvMLK.."
	".MNOONNNNNNMMMLK."
	"MNNMMMMMMMMMMLLLK"
	"LMMoMMLoMMLoLLLoK"
	".KLLLLLLLLLLKKKK."
	"...23445443322..."
	".....o..o..o....."
	".....h..h..h.....");
/* clang-format on */

/* The sign stays readable for most of each turn, then rolls under and round. */
static void
draw_capsule(const struct canvas *canvas, const struct bricks_capsule *capsule)
{
	const int32_t x = fixed_round(capsule->x), y = fixed_round(capsule->y);
	const enum ramp ramp = bricks_capsule_styles[capsule->kind].ramp;
	const struct canvas face = canvas_clipped(canvas, RECT(x - 5, y - 4, 11, 9));
	const int32_t roll = int_max(y % ROLL_PERIOD - (ROLL_PERIOD - 12), 0);

	sprite_draw(canvas, &capsule_shell, x + BRICKS_SHADOW, y + BRICKS_SHADOW,
		    LOOK(.shadow = true));
	sprite_draw(canvas, &capsule_shell, x, y, LOOK(.ramp = ramp, .outline = true));
	sprite_draw(&face, &capsule_signs, x, y + (roll > 6 ? roll - 12 : roll),
		    LOOK(.frame = capsule->kind - CAPSULE_WIDE, .outline = true));
}

void
bricks_draw_capsules(const struct bricks_state *state, const struct canvas *canvas)
{
	for (int32_t i = 0; i < BRICKS_MAX_CAPSULES; i++) {
		if (state->capsules[i].kind != CAPSULE_NONE)
			draw_capsule(canvas, &state->capsules[i]);
	}
}

/* A spinning octahedron, each face lit by the way it points. */
static void
draw_prism(const struct canvas *canvas, int32_t spin)
{
	static const struct point outline[] = { { 0, -11 }, { 9, 0 }, { 0, 11 }, { -9, 0 } };

	shape_polygon(canvas, outline, COUNT_OF(outline), COLOUR_INK, OPAQUE);
	for (int32_t face = 0; face < 4; face++) {
		const int32_t from = spin + face * DEGREES(90), to = from + DEGREES(90);
		const struct point a = { fixed_round(fixed_cos(from) * 8),
					 fixed_round(fixed_sin(from) * 2) };
		const struct point b = { fixed_round(fixed_cos(to) * 8),
					 fixed_round(fixed_sin(to) * 2) };
		const int32_t light = 3 - (a.x + b.x) / 5;

		if (b.x >= a.x)
			continue;
		shape_polygon(canvas, (struct point[]){ { 0, -9 }, a, b }, 3,
			      palette_shade(RAMP_GREEN, int_min(light, 4)), OPAQUE);
		shape_polygon(canvas, (struct point[]){ { 0, 9 }, a, b }, 3,
			      palette_shade(RAMP_GREEN, int_max(light - 2, 0)), OPAQUE);
		shape_line(canvas, a.x, a.y, b.x, b.y, palette_shade(RAMP_GREEN, 4));
	}
}

static void
draw_electrons(const struct canvas *canvas, int32_t spin, bool in_front)
{
	static const enum ramp ramps[] = { RAMP_RED, RAMP_YELLOW, RAMP_GREEN };

	for (int32_t i = 0; i < COUNT_OF(ramps); i++) {
		const int32_t angle = spin + i * DEGREES(120), across = fixed_cos(angle);

		if ((fixed_sin(angle) > 0) == in_front)
			shape_ball(canvas, fixed_round(across * 7),
				   fixed_round(fixed_sin(angle) * 4 - across * 3), 3, ramps[i]);
	}
}

static void
draw_drifter(const struct canvas *canvas, const struct bricks_drifter *drifter)
{
	const struct canvas centred =
		canvas_moved(canvas, fixed_round(drifter->x),
			     fixed_round(drifter->y) - int_max(14 - drifter->age, 0));
	const int32_t spin = drifter->age * DEGREES(4);

	shape_ellipse(&centred, BRICKS_SHADOW, BRICKS_SHADOW + 2, 7, 6, COLOUR_INK, 120);
	if (drifter->kind == DRIFTER_SAUCER) {
		sprite_draw(&centred, &saucer, 0, 0,
			    LOOK(.frame = drifter->age / 12, .outline = true));
	} else if (drifter->kind == DRIFTER_PRISM) {
		draw_prism(&centred, spin);
	} else {
		draw_electrons(&centred, spin, false);
		shape_ball(&centred, 0, 0, 5, RAMP_PURPLE);
		draw_electrons(&centred, spin, true);
	}
}

void
bricks_draw_drifters(const struct bricks_state *state, const struct canvas *canvas)
{
	for (int32_t i = 0; i < BRICKS_MAX_DRIFTERS; i++) {
		if (state->drifters[i].kind != DRIFTER_NONE)
			draw_drifter(canvas, &state->drifters[i]);
	}
}
