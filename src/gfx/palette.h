/*
 * The one palette that every game and screen shares: eight greys and ramps of five shades, dark
 * to light. Shadows lean to violet and lights to yellow. In sprite text each colour is a character:
 *
 *   .  clear          0-7  ink (outlines) to white
 *   a-e red      f-j orange   k-o yellow   p-t green    u-y teal
 *   A-E blue     F-J purple   K-O pink     P-T earth    U-Y the ramp chosen when drawing
 */
#pragma once

#include <stdint.h>

#define RAMP_SHADES 5
#define GREY_SHADES 8

#define COLOUR_INK 0x0b0a1au
#define COLOUR_WHITE 0xffffffu

enum ramp {
	RAMP_STEEL, /* greys 2 to 6 */
	RAMP_RED,
	RAMP_ORANGE,
	RAMP_YELLOW,
	RAMP_GREEN,
	RAMP_TEAL,
	RAMP_BLUE,
	RAMP_PURPLE,
	RAMP_PINK,
	RAMP_EARTH,
	RAMP_COUNT,
};

extern const uint32_t palette_colours[RAMP_COUNT][128];

/* The colour of each ASCII character of sprite text, with `ramp` as U-Y. */
static inline const uint32_t *
palette_sprite_colours(enum ramp ramp)
{
	return palette_colours[(uint32_t)ramp % RAMP_COUNT];
}

/* Shade 2 is the ramp's own colour. Below 0 is ink and above 4 is white. */
static inline uint32_t
palette_shade(enum ramp ramp, int32_t shade)
{
	if (shade < 0)
		return COLOUR_INK;
	return shade >= RAMP_SHADES ? COLOUR_WHITE : palette_sprite_colours(ramp)['U' + shade];
}

uint32_t palette_grey(int32_t shade);
/* Blue, red, teal, yellow: the same for a seat in every game. */
enum ramp palette_seat_ramp(int32_t seat);
