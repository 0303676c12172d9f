#include "gfx/palette.h"

#define STEEL 0x343654, 0x545a7c, 0x7f88a8, 0xaeb8d0, 0xdce4f0
#define RED 0x4a0e2c, 0x941832, 0xe0303a, 0xff7060, 0xffb8a0
#define ORANGE 0x5c2018, 0xb04814, 0xf47c1c, 0xffac44, 0xffdc94
#define YELLOW 0x6c4414, 0xc08818, 0xf8c820, 0xffe860, 0xfffcc0
#define GREEN 0x0e3830, 0x1a7038, 0x38b040, 0x84e058, 0xd4fca0
#define TEAL 0x0a3048, 0x0e6c80, 0x18b4b8, 0x5ce8dc, 0xc0fff0
#define BLUE 0x141858, 0x1e3ca8, 0x2c78f0, 0x60b4ff, 0xb8e4ff
#define PURPLE 0x24104c, 0x4c2090, 0x8440d8, 0xb87cf8, 0xe4c4ff
#define PINK 0x501050, 0xa01c78, 0xf03ca0, 0xff84c4, 0xffcce4
#define EARTH 0x34201e, 0x643c28, 0x9c6838, 0xd0a060, 0xf4dca8

#define SPRITE_COLOURS(chosen)                                                                     \
	{ ['0'] = COLOUR_INK,                                                                      \
	  0x1e1e38,                                                                                \
	  STEEL,                                                                                   \
	  COLOUR_WHITE,                                                                            \
	  ['A'] = BLUE,                                                                            \
	  PURPLE,                                                                                  \
	  PINK,                                                                                    \
	  EARTH,                                                                                   \
	  chosen,                                                                                  \
	  ['a'] = RED,                                                                             \
	  ORANGE,                                                                                  \
	  YELLOW,                                                                                  \
	  GREEN,                                                                                   \
	  TEAL }

const uint32_t palette_colours[RAMP_COUNT][128] = {
	SPRITE_COLOURS(STEEL),  SPRITE_COLOURS(RED),    SPRITE_COLOURS(ORANGE),
	SPRITE_COLOURS(YELLOW), SPRITE_COLOURS(GREEN),  SPRITE_COLOURS(TEAL),
	SPRITE_COLOURS(BLUE),   SPRITE_COLOURS(PURPLE), SPRITE_COLOURS(PINK),
	SPRITE_COLOURS(EARTH),
};

uint32_t
palette_grey(int32_t shade)
{
	if (shade < 0)
		return COLOUR_INK;
	return shade >= GREY_SHADES ? COLOUR_WHITE : palette_colours[RAMP_STEEL]['0' + shade];
}

/* Not green, which the commonest colour blindness cannot tell from red. */
enum ramp
palette_seat_ramp(int32_t seat)
{
	static const enum ramp ramps[] = { RAMP_BLUE, RAMP_RED, RAMP_TEAL, RAMP_YELLOW };

	return ramps[seat & 3];
}
