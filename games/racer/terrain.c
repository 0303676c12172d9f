/* The colour of the ground beside the road, pixel by pixel, for each stage. */
#include "games/racer/art.h"

#include "games/kit/fixed.h"

#define KERB_WIDTH 4
#define RAIL_END 8

struct spot {
	int32_t side, out, row;
};

/* From -128 to 127. */
static int32_t
noise(struct spot at, int32_t cell)
{
	return picture_noise(at.out, at.row, cell, RACER_GROUND_PERIOD, cell + at.side) - 128;
}

static int32_t
wobble(struct spot at, int32_t cell, int32_t seed)
{
	return picture_noise(0, at.row, cell, RACER_GROUND_PERIOD, seed + at.side) - 128;
}

static bool
speck(struct spot at, int32_t seed, uint32_t one_in)
{
	return picture_hash(at.out, at.row, seed) % one_in == 0;
}

static uint32_t
tone(struct spot at, enum ramp ramp, int32_t level)
{
	return racer_tone(ramp, level, at.out, at.row);
}

static uint32_t
grass(struct spot at)
{
	const bool tuft = picture_hash(at.out, at.row / 2, 1) % 19 == 0;

	if (noise(at, 16) > 50 && speck(at, 2, 14))
		return palette_shade(speck(at, 3, 2) ? RAMP_YELLOW : RAMP_PINK, 4);
	return tone(at, RAMP_GREEN,
		    500 + noise(at, 32) + (tuft ? 130 : 0) - speck(at, 4, 23) * 130);
}

static uint32_t
sand(struct spot at, int32_t level)
{
	return colour_mix(tone(at, RAMP_EARTH, level + noise(at, 8) / 3 - speck(at, 5, 30) * 140),
			  palette_shade(RAMP_YELLOW, 4), 70);
}

int32_t
racer_shore(int32_t row)
{
	const int32_t angle =
		int_wrap(row, RACER_GROUND_PERIOD) * (ANGLE_TURN / RACER_GROUND_PERIOD);

	return 58 + fixed_round(8 * fixed_sin(angle) + 3 * fixed_sin(3 * angle + DEGREES(50)));
}

static uint32_t
coast(struct spot at)
{
	const int32_t depth = at.out - racer_shore(at.row);

	if (at.side > 0) {
		if (at.out < 19)
			return sand(at,
				    at.row % 8 == 0 || at.out == 18 || at.out == 13 ? 720 : 900);
		return grass(at);
	}
	if (depth < 0)
		return sand(at, depth > -9 ? 760 : 980);

	const int32_t glimmer = int_abs(noise(at, 8)) < 7 && noise(at, 16) > -20 ? 140 : 0;
	const int32_t deep = depth + noise(at, 16) / 10;
	return colour_mix(tone(at, RAMP_TEAL, int_max(512, 860 - deep * 12) + glimmer),
			  tone(at, RAMP_BLUE, int_max(380, 700 - deep * 4) + glimmer),
			  int_clamp((deep - 14) / 8 * 64, 0, OPAQUE));
}

static uint32_t
crop(struct spot at, int32_t kind)
{
	const int32_t grain = noise(at, 2) / 2 + noise(at, 32) / 2;

	switch (kind) {
	case 0: /* wheat */
		return tone(at, RAMP_YELLOW, 520 + grain - (at.out % 4 == 0) * 200);
	case 1: /* ploughed */
		return tone(at, RAMP_EARTH, 250 + grain / 2 + at.row % 5 * 60);
	case 2: /* lavender */
		return at.out % 8 < 2 ? tone(at, RAMP_GREEN, 200)
				      : tone(at, RAMP_PURPLE, 900 + 2 * grain - at.out % 8 * 70);
	case 3: { /* pumpkins */
		const int32_t u = at.out % 9 - 4, v = at.row % 8 - 4;

		if (u * u + v * v < 7)
			return tone(at,
				    picture_hash(at.out / 9, at.row / 8, 1) % 3 ? RAMP_GREEN
										: RAMP_ORANGE,
				    560 - (u * at.side + v) * 70);
		return tone(at, RAMP_EARTH, u * u + v * v < 13 && v > 0 ? 100 : 330 + grain);
	}
	default:
		return grass(at);
	}
}

static uint32_t
vale(struct spot at)
{
	const int32_t column = (at.out - 36) / 76, inside = (at.out - 36) % 76;
	const int32_t row = (at.row + column * 40 + at.side * 24 + 24) % RACER_GROUND_PERIOD;
	const int32_t border = int_min(inside, row % 128) + noise(at, 4) / 70;

	if (at.out < 36)
		return colour_mix(grass(at), palette_shade(RAMP_YELLOW, 2), 60);
	if (border < 6)
		return tone(at, RAMP_GREEN, 460 - border * 60 + noise(at, 2) * 3 / 2);
	return colour_mix(
		crop(at, (column * 2 + row / 128 * (at.side + 2) + (at.side > 0) * 2) % 5),
		palette_shade(RAMP_EARTH, border < 9 ? 0 : 2), border < 9 ? 130 : 70);
}

/* A band of rock face `width` across, `into` it, with strata and cracks. */
static uint32_t
cliff(struct spot at, int32_t into, int32_t level)
{
	const int32_t crack = picture_noise(at.out / 6, at.row, 2, RACER_GROUND_PERIOD, 9);

	return colour_mix(tone(at, RAMP_ORANGE, level + crack - (into % 6 == 0) * 150),
			  palette_shade(RAMP_RED, 0), 60);
}

static uint32_t
desert(struct spot at, int32_t level)
{
	const bool ripple =
		(at.row + at.out / 3 + noise(at, 32) / 10 + 64) % 8 == 0 && noise(at, 16) > -10;

	return colour_mix(sand(at, level - ripple * 170), palette_shade(RAMP_ORANGE, 2), 100);
}

static uint32_t
canyon(struct spot at)
{
	const int32_t into = at.out - 62 - wobble(at, 64, 1) / 8 - wobble(at, 8, 2) / 24;

	if (into < 0)
		return desert(at, at.side < 0 && into > -12 ? 250 : 780);
	if (at.side < 0)
		return into < 24 ? cliff(at, into, into * 14) : desert(at, into < 26 ? 1100 : 620);

	const int32_t river = at.out - 118 - wobble(at, 64, 1) / 7;
	const int32_t far = at.out - 176 - wobble(at, 32, 3) / 10 - wobble(at, 8, 4) / 24;
	if (far > 0)
		return desert(at, far < 3 ? 1100 : 700);
	if (int_abs(river) < 14)
		return tone(at, RAMP_TEAL, 420 + river * 9 + (noise(at, 4) > 70) * 330);
	if (int_abs(river) < 19)
		return tone(at, RAMP_GREEN, 180 + noise(at, 2) * 2 + river * 5);
	return river < 0 ? cliff(at, into, 200 - into * 10) : cliff(at, -far, 560 + far * 10);
}

static uint32_t
deck(struct spot at)
{
	const int32_t truss = int_abs(at.row % 16 - 8) + 12;

	if (at.out < 12)
		return tone(at, RAMP_STEEL, at.row % 16 == 0 ? 300 : 560);
	if (at.out == 12 || at.out >= RACER_DECK_WIDTH - 2 || int_abs(truss - at.out) < 2)
		return palette_shade(RAMP_RED,
				     at.out == RACER_DECK_WIDTH - 1 ? 0 : 1 + (truss != at.out));
	return palette_shade(RAMP_PURPLE, 0);
}

static uint32_t
pass(struct spot at)
{
	const struct spot lit = { at.side, at.out + 3 * at.side, at.row + 4 };
	const int32_t lake = at.out - 84 - wobble(at, 64, 1) / 7 - wobble(at, 16, 2) / 30;
	const int32_t slope = (noise(lit, 32) - noise(at, 32)) * 5;

	if (at.side > 0 && lake > 0 && lake < 84 + wobble(at, 32, 5) / 8) {
		const bool crack = int_abs(noise(at, 32)) < 2;
		const bool sheen = (at.out + at.row) % 64 < 9 || (at.out + at.row) % 64 == 13;

		return colour_mix(
			tone(at, RAMP_TEAL, lake < 4 ? 400 : 740 + crack * 400 + sheen * 130),
			palette_shade(RAMP_BLUE, 3), 130);
	}
	const int32_t bank = at.out < 18 ? int_abs(at.out - 11) * -34 + noise(at, 4) : 0;
	return tone(at, RAMP_BLUE, 1150 + slope + bank + speck(at, 6, 60) * 200);
}

static uint32_t
city(struct spot at)
{
	const int32_t street = at.row % 128;
	int32_t level = 60 + noise(at, 2) / 4;

	if (at.out < 26)
		level = at.row % 8 == 0 || at.out % 8 == 1 ? 130 : 270;
	else if (street < 26 && (at.out < 40 ? street % 4 > 1 : street == 13 && at.out % 16 < 8))
		level = 600;
	else if (street >= 26)
		level = street == 26 || street == 127 ? 400 : 200;

	const int32_t lamp = vector_length(at.out - 10, (at.row + 32) % 128 - 64);
	return colour_mix(
		colour_mix(tone(at, RAMP_STEEL, level), palette_shade(RAMP_PURPLE, 0), 140),
		palette_shade(RAMP_YELLOW, 3),
		picture_dither(at.out, at.row, int_max(0, 30 - lamp) * 40) * 26);
}

static uint32_t
kerb(enum racer_scene scene, struct spot at)
{
	static const enum ramp stripes[] = { RAMP_RED,    RAMP_GREEN, RAMP_YELLOW,
					     RAMP_ORANGE, RAMP_BLUE,  RAMP_PINK };
	static const int32_t rail[] = { -1, 4, 2, 0 };
	const enum ramp ramp = scene == RACER_CITY   ? RAMP_TEAL
			       : scene == RACER_VALE ? RAMP_EARTH
						     : RAMP_STEEL;
	const int32_t shade = (at.out == 0) * -1 + (at.row % 16 == 15) * -1;

	if (at.out >= KERB_WIDTH)
		return palette_shade(ramp, rail[at.out - KERB_WIDTH] - (at.row % 32 < 3) * 2);
	if (at.row % 32 < 16)
		return palette_shade(stripes[scene], 2 + shade);
	return palette_grey((scene == RACER_CITY || scene == RACER_CANYON ? 2 : 6) + shade);
}

uint32_t
racer_terrain(enum racer_scene scene, int32_t side, int32_t out, int32_t row)
{
	static uint32_t (*const grounds[])(struct spot) = { coast, vale, canyon, deck, pass, city };
	const struct spot at = { side, out, row };

	if (out < RAIL_END)
		return kerb(scene, at);
	return colour_mix(grounds[scene](at), COLOUR_INK, side > 0 && out < RAIL_END + 2 ? 80 : 0);
}
