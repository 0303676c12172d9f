/*
 * The effects, and five tunes: bright in E minor, mysterious in D Dorian, fierce in C minor,
 * weightless in F Lydian, and the way home in G major.
 */
#include "games/tunnel/tunnel.h"

#include "games/kit/voices.h"

/* clang-format off */
const struct sound tunnel_sounds[TUNNEL_SOUNDS] = {
	[TUNNEL_SOUND_STEP] = { 20, { { PLUCK(WAVE_TRIANGLE, 22, 35, .sweep = -200), "e3:2" } } },
	[TUNNEL_SOUND_JUMP] = { 35, { { PLUCK(WAVE_PULSE_25, 42, 190, .sweep = 110), "e4:5" },
				      { PLUCK(WAVE_NOISE, 18, 160, .sweep = 60), "c6:4" } } },
	[TUNNEL_SOUND_LAND] = { 30, { { PLUCK(WAVE_SINE, 65, 90, .sweep = -110), "g3:3" },
				      { PLUCK(WAVE_NOISE, 22, 50, .echo = 0), "c5:2" } } },
	[TUNNEL_SOUND_CELL] = { 40, { { PLUCK(WAVE_BELL, 42, 200, .echo = 40), "g5 d6:4" } } },
	[TUNNEL_SOUND_CRACK] = { 25, { { PLUCK(WAVE_NOISE, 55, 60, .sweep = -90), "g4 c4 e4:2" } } },
	[TUNNEL_SOUND_BOOST] = { 60, { { HELD(WAVE_SAW, 40, .sweep = 50, .detune_cents = 30), "e3:8" },
				       { PLUCK(WAVE_NOISE, 45, 650, .sweep = 35), "c5:10" } } },
	[TUNNEL_SOUND_SPRING] = { 45, { { HELD(WAVE_TRIANGLE, 75, .vibrato_cents = 190, .echo = 25), "g3 ~d3 ~g4:2 ~d5:3 ~g5:4" } } },
	[TUNNEL_SOUND_FALL] = { 90, { { PLUCK(WAVE_SQUARE, 50, 1100, .sweep = -30, .vibrato_cents = 90, .echo = 40), "b5:11" },
				      { PLUCK(WAVE_NOISE, 55, 260, .sweep = -60), "c5:3" } } },
	[TUNNEL_SOUND_GATE] = { 55, { { HELD(WAVE_BELL, 52, .echo = 50), "d5 g5 a5 d6:5" } } },
	[TUNNEL_SOUND_ARRIVE] = { 80, { { HELD(WAVE_NOISE, 30, .sweep = -28, .attack_ms = 120), "c7:8" },
					{ HELD(WAVE_SINE, 35, .sweep = -14, .echo = 30), "g5:8" } } },
	[TUNNEL_SOUND_CLEAR] = { 75, { { HELD(WAVE_SQUARE, 46, .echo = 40), "g4 d5 g5 a5:2 d5:1 a5 c6 d6:2 g6:7" },
				       { HELD(WAVE_SLAP, 55, .echo = 0), "c3:5 d3 g2:7" },
				       { HELD(WAVE_NOISE, 24, .sweep = 26, .attack_ms = 500), "c4:18" } } },
	[TUNNEL_SOUND_LIFE] = { 60, { { HELD(WAVE_PULSE_25, 48, .echo = 35), "g5 b5 d6 g6 d6 g6 b6:4" } } },
	[TUNNEL_SOUND_WORTH] = { 45, { { HELD(WAVE_TRIANGLE, 60, .echo = 35), "c5 e5 g5 c6:4" } } },
	[TUNNEL_SOUND_FIREWORK] = { 60, { { PLUCK(WAVE_NOISE, 30, 380, .sweep = -30, .echo = 45), "a4:6" } } },
};

#define FOUR "K+H:2 O K+S O K+H O K+S H:1 H | "
#define BREAK "K+H:2 H:1 H S:2 H:1 K H K K+H:2 S O | "
#define ROLL "K:2 S:1 S K+S:2 S:1 S T T T T S S S S | "
#define GALLOP "[ e2:2 e3:1 e2 ]3 d3:2 e3 | "
#define STALK "d2:3 d2 d3:2 r d2 c3 a2 | "
#define POUND "[ c2:1 c2 c3 c2 ]3 bb2 c3 g2 bb2 | "
#define OPEN_FIFTHS "[ e4:1 b4 e5 f#5 b5 f#5 e5 b4 ]2 "
#define RIPPLE "[ d5:1 a4 e5 a4 a5 a4 e5 d5 ]2 "
#define DRIFT "f4:2 c5 g5 c5 a5 g5 c5 g4 "
#define FLOAT "f2:6 f2:2 c3:4 f3:2 c3 | "
#define HALF_TIME "K+H:4 H:2 H S:4 H:2 K | "
#define PEAL "[ g4:1 d5 g5 a5 ]4 "
#define MARCH "g2:3 g2:1 d3:2 g2 g3 d3 g2 d3 | "
#define SPARKS "[ c5:1 g5 c6 g5 ]4 "

const struct sound tunnel_tunes[TUNNEL_TUNES] = {
	/* A theme, its answer and a chorus: 24 bars. */
	{ 107, {
		{ HELD(WAVE_PULSE_25, 42, .echo = 40, .vibrato_cents = 16, .detune_cents = 9),
		  "b4:3 e5 g5:2 f#5:3 e5 b4:2 | c5:3 e5 g5:2 a5:4 g5 | b5:3 a5 g5:2 d5:4 g5 | f#5:10 e5:2 d5 f#5 | "
		  "b4:3 e5 g5:2 f#5:3 g5 b5:2 | c6:3 b5 g5:2 e5:4 g5 | a5:3 g5 e5:2 c5:4 e5 | f#5:6 ~b5:8 r:2 | "
		  "e5:2 e5 r g5 r b5 a5 g5 | e5:6 g5:2 c6:4 b5 | d5:2 d5 r g5 r b5 a5 g5 | a5:6 f#5:2 d5:8 | "
		  "e5:2 e5 r g5 r b5 d6 b5 | c6:6 b5:2 g5:4 e5 | a5:2 b5 c6:4 a5:2 b5 c6:4 | b5:8 d#6:4 f#6 | "
		  "e6:6 d6:2 c6:4 g5 | d6:6 c6:2 a5:4 f#5 | b5:3 d6 f#6:2 d6:4 b5 | e6:3 b5 g5:10 | "
		  "e6:6 d6:2 c6:4 e6 | f#6:6 e6:2 d6:4 a5 | b5:3 e6 f#6:2 g6:4 f#6 | f#6:4 d#6 b5 r |" },
		{ PLUCK(WAVE_SAW, 19, 130, .echo = 45, .pan = 40),
		  "[ >0 " OPEN_FIFTHS ">-4 " OPEN_FIFTHS ">3 " OPEN_FIFTHS ">-2 " OPEN_FIFTHS ">0 " OPEN_FIFTHS
		  ">-4 " OPEN_FIFTHS ">5 " OPEN_FIFTHS ">-5 " OPEN_FIFTHS "]2 | "
		  "[ >-4 " OPEN_FIFTHS ">-2 " OPEN_FIFTHS ">0 [ " OPEN_FIFTHS "]2 ]2 |" },
		{ HELD(WAVE_SAW, 14, .attack_ms = 90, .detune_cents = 14, .pan = -40),
		  "[ g4:16 e4 b4 f#4 g4 e4 c4 d#4 ]2 | e4 f#4 d4 g4 e4 f#4 g4 f#4 |" },
		{ HELD(WAVE_SLAP, 56, .echo = 0),
		  "[ >0 " GALLOP ">-4 " GALLOP ">3 " GALLOP ">-2 " GALLOP ">0 " GALLOP ">-4 " GALLOP
		  ">5 " GALLOP ">-5 " GALLOP "]2 >0 "
		  "[ c2:2 c3 ]4 [ d2 d3 ]4 [ b1 b2 ]4 [ e2 e3 ]4 [ c2 c3 ]4 [ d2 d3 ]4 [ e2 e3 ]4 [ b1 b2 ]4 |" },
		{ DRUMS(50), "K+C:4 K+S:2 O K+H O K+S O | [ " FOUR "]6 " ROLL },
	} },
	/* A slow call over a broken beat, then a dance: 24 bars. */
	{ 112, {
		{ HELD(WAVE_BELL, 46, .echo = 55, .vibrato_cents = 10),
		  "[ d5:6 f5:2 a5:6 g5:2 | f5:3 e5 d5:2 a4:8 | c5:6 e5:2 g5:6 a5:2 | b5:3 a5 g5:2 d5:8 | "
		  "d5:6 f5:2 a5:6 c6:2 | d6:3 c6 a5:2 f5:8 | g5:3 a5 c6:2 e6:4 c6 | b5:12 r:4 | ]2 "
		  "f5:2 a5 c6 a5 f6:4 e6 | d6:2 b5 g5 b5 d6:8 | e6:2 c6 a5 c6 e6:4 g6 | f6:3 e6 d6:10 | "
		  "f5:2 a5 c6 a5 f6:4 a6 | g6:2 d6 b5 d6 g6:8 | e6:3 d6 c#6:2 a5:4 e5 | a5:12 r:4 |" },
		{ PLUCK(WAVE_PULSE_12, 22, 110, .echo = 45, .pan = -40),
		  "[ >0 " RIPPLE RIPPLE ">-2 " RIPPLE ">5 " RIPPLE "]4 | "
		  ">3 " RIPPLE ">5 " RIPPLE ">7 " RIPPLE ">0 " RIPPLE ">3 " RIPPLE ">5 " RIPPLE ">7 " RIPPLE RIPPLE "|" },
		{ HELD(WAVE_TRIANGLE, 26, .attack_ms = 140, .detune_cents = 10, .pan = 35),
		  "[ f4:32 e4:16 b4 ]4 | a4 b4 c5 f4 a4 b4 c#5:32 |" },
		{ HELD(WAVE_SLAP, 60, .echo = 0),
		  "[ >0 " STALK STALK ">-2 " STALK ">5 " STALK "]4 "
		  ">3 " STALK ">5 " STALK ">7 " STALK ">0 " STALK ">3 " STALK ">5 " STALK ">7 " STALK STALK },
		{ DRUMS(50), "[ [ " BREAK "]7 " ROLL "]2 [ " FOUR "]7 " ROLL },
	} },
	/* A riff twice and a soaring close: 24 bars. */
	{ 96, {
		{ HELD(WAVE_SAW, 36, .echo = 35, .vibrato_cents = 20, .detune_cents = 16),
		  "[ c5:2 c5 r eb5 r g5 f5 eb5 | g5:3 f5 eb5:2 d5 eb5 c5:4 | c5:2 c5 r eb5 r ab5 g5 f5 | f5:6 d5:2 bb4:4 d5 | "
		  "c5:2 c5 r eb5 r g5 bb5 c6 | bb5:3 g5 f5:2 g5:8 | ab5:3 g5 f5:2 eb5:4 c5 | d5:6 ~g5 b5:4 | ]2 "
		  "c6:8 eb6:4 c6 | d6:8 bb5:4 f5 | g5:4 bb5 eb6 d6 | c6:12 g5:4 | "
		  "ab5:4 c6 f6:8 | eb6:4 c6 ab5:8 | g5:2 b5 d6 g6 f6 d6 b5 d6 | g6:12 r:4 |" },
		{ PLUCK(WAVE_SQUARE, 17, 90, .echo = 40, .pan = 40),
		  "[ >0 " SPARKS SPARKS ">-4 " SPARKS ">-2 " SPARKS ">0 " SPARKS SPARKS ">-4 " SPARKS ">-5 " SPARKS "]2 | "
		  ">-4 " SPARKS ">-2 " SPARKS ">3 " SPARKS ">0 " SPARKS ">5 " SPARKS ">-4 " SPARKS ">-5 " SPARKS SPARKS "|" },
		{ HELD(WAVE_PULSE_25, 14, .attack_ms = 60, .detune_cents = 12, .pan = -40),
		  "[ eb4:32 c4:16 d4 eb4:32 c4:16 b3 ]2 | eb4 f4 g4 eb4 ab4 eb4 d4:32 |" },
		{ HELD(WAVE_SLAP, 60, .echo = 0),
		  "[ >0 " POUND POUND ">-4 " POUND ">-2 " POUND ">0 " POUND POUND ">-4 " POUND ">-5 " POUND "]2 "
		  ">-4 " POUND ">-2 " POUND ">3 " POUND ">0 " POUND ">5 " POUND ">-4 " POUND ">-5 " POUND POUND },
		{ DRUMS(54), "K+C:4 K+S:2 O K+H O K+S O | [ " FOUR "]2 " BREAK "[ " FOUR "]3 " ROLL },
	} },
	/* Long notes over a slow pulse: 16 bars. */
	{ 122, {
		{ HELD(WAVE_TRIANGLE, 58, .echo = 50, .vibrato_cents = 22),
		  "a5:6 c6:2 e6:8 | d6:6 b5:2 g5:8 | a5:4 c6 e6 g6 | ~d6:12 r:4 | "
		  "c6:6 a5:2 e5:8 | g5:6 b5:2 e6:8 | f6:4 e6 c6 a5 | b5:12 r:4 | "
		  "d6:3 e6 f6:2 a6:8 | g6:3 e6 b5:2 g5:8 | a5:3 c6 e6:2 f6:4 e6 | d6:8 g5:4 b5 | "
		  "c6:6 e6:2 a6:8 | g6:6 e6:2 c6:8 | d6:4 f6 e6 d6 | b5:8 ~g5:4 r |" },
		{ PLUCK(WAVE_BELL, 24, 300, .echo = 55, .pan = 40),
		  "[ >0 " DRIFT ">2 " DRIFT "]2 >-5 " DRIFT ">2 " DRIFT ">0 " DRIFT ">2 " DRIFT
		  ">0 " DRIFT ">-5 " DRIFT ">0 " DRIFT ">2 " DRIFT ">0 " DRIFT ">-5 " DRIFT ">0 " DRIFT ">2 " DRIFT "|" },
		{ HELD(WAVE_SAW, 13, .attack_ms = 300, .detune_cents = 14, .pan = -40),
		  "a4:16 b4 c5 b4 c5 g4 a4 d4 f4 g4 a4 b4 c5 g4 f4 d4 |" },
		{ HELD(WAVE_SLAP, 54, .echo = 0),
		  "[ >0 " FLOAT ">2 " FLOAT "]2 >4 " FLOAT ">-1 " FLOAT ">0 " FLOAT ">2 " FLOAT
		  ">-3 " FLOAT ">-1 " FLOAT ">0 " FLOAT ">2 " FLOAT ">4 " FLOAT ">-5 " FLOAT ">-3 " FLOAT ">2 " FLOAT },
		{ DRUMS(46), "[ " HALF_TIME "]7 " BREAK },
	} },
	/* The first tune's theme in the major, as a march: 16 bars. */
	{ 120, {
		{ HELD(WAVE_PULSE_25, 42, .echo = 40, .vibrato_cents = 16, .detune_cents = 9),
		  "[ d5:3 g5 b5:2 a5:3 g5 d5:2 | e5:3 g5 c6:2 e6:8 | d6:3 c6 a5:2 f#5:4 a5 | b5:10 g5:2 a5 b5 | "
		  "c6:6 e6:2 g6:4 e6 | d6:6 b5:2 g5:4 b5 | a5:2 b5 c6 d6 e6:4 f#6 | g6:12 r:4 | ]2" },
		{ PLUCK(WAVE_BELL, 20, 160, .echo = 45, .pan = 40),
		  ">0 " PEAL ">5 " PEAL ">-5 " PEAL ">0 " PEAL ">5 " PEAL ">0 " PEAL ">-5 " PEAL ">0 " PEAL "|" },
		{ HELD(WAVE_SAW, 14, .attack_ms = 90, .detune_cents = 14, .pan = -40), "b4:16 g4 f#4 g4 e4 b4 a4 b4 |" },
		{ HELD(WAVE_SLAP, 56, .echo = 0),
		  ">0 " MARCH ">5 " MARCH ">-5 " MARCH ">0 " MARCH ">5 " MARCH ">0 " MARCH ">-5 " MARCH ">0 " MARCH },
		{ DRUMS(50), "K+C:4 K+S:2 O K+H O K+S O | [ " FOUR "]2 " ROLL },
	} },
};
/* clang-format on */
