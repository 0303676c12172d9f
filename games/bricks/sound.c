/* The effects, and a tune for each tier, the bosses and the ending. */
#include "games/bricks/bricks.h"
#include "games/kit/voices.h"

/* clang-format off */
const struct sound bricks_sounds[BRICKS_SOUNDS] = {
	[BRICKS_SOUND_PADDLE] = { 40, { { PLUCK(WAVE_SQUARE, 50, 130, .echo = 20), "a4:3" },
					{ PLUCK(WAVE_SINE, 70, 90, .sweep = -60), "a3:2" } } },
	[BRICKS_SOUND_WALL] = { 30, { { PLUCK(WAVE_TRIANGLE, 60, 60, .echo = 10), "e5:2" } } },
	[BRICKS_SOUND_BREAK] = { 35, { { PLUCK(WAVE_BELL, 60, 220, .echo = 30), "a4:6" },
				       { PLUCK(WAVE_NOISE, 35, 70, .sweep = -120), "c6:2" } } },
	[BRICKS_SOUND_CLANG] = { 40, { { PLUCK(WAVE_BELL, 55, 300, .echo = 35), "e7:6" },
				       { PLUCK(WAVE_BELL, 35, 160, .echo = 10), "bb6:4" } } },
	[BRICKS_SOUND_BLAST] = { 50, { { PLUCK(WAVE_NOISE, 80, 420, .sweep = -50), "c5:8" },
				       { PLUCK(WAVE_SINE, 85, 260, .sweep = -70), "c3:5" } } },
	[BRICKS_SOUND_SERVE] = { 35, { { PLUCK(WAVE_PULSE_25, 45, 160, .sweep = 90), "a4:4" } } },
	[BRICKS_SOUND_CATCH] = { 35, { { HELD(WAVE_SQUARE, 40, .vibrato_cents = 80), "e4 a3:3" } } },
	[BRICKS_SOUND_LASER] = { 30, { { PLUCK(WAVE_SAW, 42, 140, .sweep = -220), "e7:4" } } },
	[BRICKS_SOUND_POWER] = { 42, { { HELD(WAVE_PULSE_25, 48, .echo = 35), "a4 c5 e5 a5 c6 e6:3" } } },
	[BRICKS_SOUND_SLOW] = { 70, { { HELD(WAVE_SQUARE, 42, .echo = 40), "e6 ~c6 ~a5:2 ~e5:3" } } },
	[BRICKS_SOUND_LIFE] = { 70, { { HELD(WAVE_SQUARE, 48, .echo = 35), "c5 g5 e5 c6 g5 e6 g6:4" },
				      { HELD(WAVE_TRIANGLE, 55, .echo = 0), "c4:2 e4 g4 c5:4" } } },
	[BRICKS_SOUND_EXIT] = { 45, { { HELD(WAVE_BELL, 55, .echo = 50), "c5 d5 e5 f#5 g#5 bb5 c6 d6 e6:5" } } },
	[BRICKS_SOUND_HATCH] = { 60, { { HELD(WAVE_NOISE, 20, .sweep = 40), "c5:4" },
				       { HELD(WAVE_PULSE_12, 22, .sweep = 20), "a2:4" } } },
	[BRICKS_SOUND_POP] = { 35, { { PLUCK(WAVE_SQUARE, 45, 200, .sweep = -130), "e6:2 a6:3" },
				     { PLUCK(WAVE_NOISE, 50, 170, .sweep = -80), "g5:5" } } },
	[BRICKS_SOUND_DROP] = { 50, { { PLUCK(WAVE_TRIANGLE, 60, 300, .sweep = -70), "a4:5" },
				      { PLUCK(WAVE_NOISE, 25, 260, .echo = 10), "c7:5" } } },
	[BRICKS_SOUND_WRECK] = { 90, { { PLUCK(WAVE_NOISE, 80, 800, .sweep = -35), "e5:9" },
				       { HELD(WAVE_SAW, 42, .echo = 30), "e4 eb4 d4 ~a2:6" } } },
	[BRICKS_SOUND_SIGHTS] = { 30, { { PLUCK(WAVE_SINE, 45, 90, .echo = 25), "a6:2" } } },
	[BRICKS_SOUND_LIGHTNING] = { 30, { { PLUCK(WAVE_NOISE, 65, 350, .sweep = -60), "c7 c6 c7:8" },
					   { PLUCK(WAVE_SAW, 40, 260, .sweep = -160), "a6:8" } } },
	[BRICKS_SOUND_READY] = { 80, { { HELD(WAVE_PULSE_25, 42, .echo = 35), "a4 r a4 e5:2 d5:1 a5:4" } } },
	[BRICKS_SOUND_CLEAR] = { 85, { { HELD(WAVE_SQUARE, 48, .echo = 35), "c5:1 f5 a5 c6:2 d5:1 g5 b5 d6:2 c#6:1 d6 e6:6" },
				       { HELD(WAVE_PULSE_25, 32, .echo = 20), "f4+a4+c5:5 g4+b4+d5:7 a4+c#5+e5:6" },
				       { HELD(WAVE_SLAP, 60, .echo = 0), "f2:5 g2:7 a2:6" },
				       { DRUMS(55), "K:3 S:2 K:3 S:2 S:1 S K+C:6" } } },
	[BRICKS_SOUND_ROAR] = { 90, { { HELD(WAVE_SAW, 55, .vibrato_cents = 150, .detune_cents = 45), "e2:2 ~bb2:3 ~e2:3" },
				      { HELD(WAVE_NOISE, 40, .sweep = 14), "c3:8" } } },
	[BRICKS_SOUND_BOSS_HIT] = { 45, { { PLUCK(WAVE_SLAP, 75, 280, .sweep = -40), "e3:6" },
					  { PLUCK(WAVE_NOISE, 60, 200, .sweep = -70), "g5:4" } } },
	[BRICKS_SOUND_SCORCH] = { 55, { { HELD(WAVE_PULSE_12, 45, .echo = 10), "e5 c5 g#4 e4:2" },
					{ PLUCK(WAVE_NOISE, 45, 320, .echo = 0), "a6:6" } } },
};

#define GROOVE "K+H:2 H S+H H:1 K K+H:2 K S+H O | "
#define FILL "K+H:2 H S+H K S:1 S T T S T S S | "
#define DRIVE "a2:2 a2:1 a3 r a2 a3:2 a2 g3:1 a3 e3:2 g2 | "
#define CRAWL "e2:1 e2 e3 e2 f2:2 e2:1 e3 e2 e2 e3 e2 g2:2 f2 | "
#define BOUNCE "c2:3 c3:1 r:2 g2 c2:3 c3:1 g2:2 c3 | "
#define GALLOP "[ c2:2 c2:1 c3 ]3 g2:2 c3 | "
#define SKIP_MAJOR "r:2 c4+e4+g4 r c4+e4+g4:1 c4+e4+g4 r:2 c4+e4+g4 r c4+e4+g4 | "
#define SKIP_MINOR "r:2 c4+eb4+g4 r c4+eb4+g4:1 c4+eb4+g4 r:2 c4+eb4+g4 r c4+eb4+g4 | "
#define RIPPLE_MAJOR "[ c4:1 g4 c5 e5 g5 e5 c5 g4 ]2 | "
#define RIPPLE_MINOR "[ c4:1 g4 c5 eb5 g5 eb5 c5 g4 ]2 | "

const struct sound bricks_tunes[BRICKS_TUNE_ENDING] = {
	/* A verse twice, a chorus and a quiet bridge: 32 bars. */
	{ 108, {
		{ HELD(WAVE_PULSE_25, 44, .echo = 35, .vibrato_cents = 14, .detune_cents = 7),
		  "a4:3 e5 a5:2 g5 e5 d5 e5 | c5:3 a4 c5:2 f5:4 e5:2 c5 | "
		  "e5:3 g5 e5:2 c5 d5 e5 g5 | d5:10 r:2 b4 g4 | "
		  "a4:3 e5 a5:2 b5 c6 b5 a5 | f5:3 a5 c6:2 a5:4 g5:2 f5 | "
		  "d5:3 f5 a5:2 g5 f5 e5 d5 | e5:8 g#5:4 b4 | "
		  "a4:3 e5 a5:2 g5 e5 d5 e5 | c5:3 a4 c5:2 f5:4 g5:2 a5 | "
		  "g5:3 e5 g5:2 c6 b5 a5 g5 | b5:6 ~d6 b5:2 g5 | "
		  "c6:3 b5 a5:2 e5 a5 b5 c6 | a5:3 g5 f5:2 c5 f5 g5 a5 | "
		  "f5:3 e5 d5:2 a5:4 f5 | e5:6 g#5:2 b5:4 r | "
		  "c6:6 a5:2 f5:4 a5:2 c6 | d6:6 b5:2 g5:4 b5:2 d6 | "
		  "e6:4 d6:2 b5:4 g5:2 b5:4 | c6:3 b5 a5:6 e5:2 a5 | "
		  "c6:6 a5:2 f5:4 a5:2 c6 | d6:3 c6 b5:2 g5:4 d6 | "
		  "e6:3 d6 c6:2 g5:4 c6 | b5:12 r:4 | "
		  "v70 d5:4 f5 a5:8 | e5:4 c5 a4:8 | d5:4 f5 bb5:6 a5:2 | a5:12 r:4 | "
		  "f5:4 a5 c6:8 | g5:4 b5 d6:8 | v100 e5:2 e5 r g#5 g#5 r b5 b5 | e6:8 d6:2 b5 g#5 e5 |" },
		{ PLUCK(WAVE_BELL, 24, 200, .echo = 40, .pan = 35),
		  "[ [ a4:2 c5 e5 c5 ]2 [ a4 c5 f5 c5 ]2 [ g4 c5 e5 c5 ]2 [ g4 b4 d5 b4 ]2 "
		  "[ a4 c5 e5 c5 ]2 [ a4 c5 f5 c5 ]2 [ a4 d5 f5 d5 ]2 [ g#4 b4 e5 b4 ]2 ]2 | "
		  "[ f4:1 a4 c5 f5 ]4 [ g4 b4 d5 g5 ]4 [ e4 g4 b4 e5 ]4 [ a4 c5 e5 a5 ]4 "
		  "[ f4 a4 c5 f5 ]4 [ g4 b4 d5 g5 ]4 [ g4 c5 e5 g5 ]4 [ g#4 b4 e5 g#5 ]4 | "
		  "[ d4:2 a4 d5 a4 ]2 [ e4 a4 c5 a4 ]2 [ f4 bb4 d5 bb4 ]2 [ e4 a4 c5 a4 ]2 "
		  "[ f4 a4 c5 a4 ]2 [ g4 b4 d5 b4 ]2 [ e4 g#4 b4 g#4 ]4 |" },
		{ HELD(WAVE_SAW, 15, .attack_ms = 60, .detune_cents = 12, .pan = -35),
		  "[ e4:16 f4 e4 d4 e4 f4 f4 g#4 ]2 | a4 b4 g4 e4 a4 b4 g4 g#4 | f4 e4 f4 e4 a4 b4 g#4 b4 |" },
		{ HELD(WAVE_SLAP, 58, .echo = 0),
		  "[ >0 " DRIVE ">-4 " DRIVE ">3 " DRIVE ">-2 " DRIVE ">0 " DRIVE ">-4 " DRIVE
		  ">-7 " DRIVE ">-5 " DRIVE "]2 >0 "
		  "[ f2:2 f3 ]4 [ g2 g3 ]4 [ e2 e3 ]4 [ a2 a3 ]4 [ f2 f3 ]4 [ g2 g3 ]4 [ c3 c2 ]4 [ e2 e3 ]4 | "
		  "d2:14 d3:2 a2:14 e2:2 bb2:14 f2:2 a2:14 g2:2 f2:14 f3:2 g2:14 g3:2 [ e2:2 e3 ]8 |" },
		{ DRUMS(52),
		  "[ K+C:4 S+H:2 H K+H K S+H O | [ " GROOVE "]6 " FILL "]3 "
		  "[ K:4 H H:2 K S:4 | ]6 " GROOVE FILL },
	} },
	/* Bright and skipping, in C major: 16 bars. */
	{ 120, {
		{ HELD(WAVE_SQUARE, 38, .echo = 30, .vibrato_cents = 12),
		  "g4:2 c5 e5:3 g5 e5:2 c5 d5 | e5:3 c5 a4:6 c5:2 e5 | "
		  "f5:3 a5 f5:2 c5 d5 e5 f5 | d5:6 b4:2 g4:4 r | "
		  "g4:2 c5 e5:3 g5 a5:2 g5 e5 | b5:3 g5 e5:6 g5:2 b5 | "
		  "a5:3 f5 c5:2 f5 a5 c6 a5 | g5:10 r:2 g5 a5 | "
		  "c6:6 g5:2 e5:4 g5 | a5:3 c6 e6:2 c6:4 a5 | "
		  "a5:2 a5 r f5 a5 c6:4 a5:2 | b5:6 ~d6 b5:2 g5 | "
		  "e6:3 d6 c6:2 g5:4 c6 | b5:3 g5 e5:2 g5:4 b5 | "
		  "c6:2 a5 f5 a5 c6:4 a5 | b5:2 g5 d5 f5 d5 b4 g4 r | " },
		{ PLUCK(WAVE_PULSE_25, 24, 140, .echo = 20, .pan = -35),
		  ">0 " SKIP_MAJOR ">9 " SKIP_MINOR ">5 " SKIP_MAJOR ">7 " SKIP_MAJOR
		  ">0 " SKIP_MAJOR ">4 " SKIP_MINOR ">5 " SKIP_MAJOR ">7 " SKIP_MAJOR },
		{ HELD(WAVE_SLAP, 58, .echo = 0),
		  ">0 " BOUNCE ">9 " BOUNCE ">5 " BOUNCE ">7 " BOUNCE
		  ">0 " BOUNCE ">4 " BOUNCE ">5 " BOUNCE ">7 " BOUNCE },
		{ DRUMS(52), "[ " GROOVE "]7 " FILL },
	} },
	/* Drifting, in D Dorian: 16 bars. */
	{ 122, {
		{ HELD(WAVE_TRIANGLE, 62, .echo = 45, .vibrato_cents = 22),
		  "a4:6 d5:2 f5:4 e5:2 d5 | b4:6 d5:2 g5:8 | "
		  "a5:4 g5:2 f5:4 e5:2 c5:4 | e5:10 ~g5:4 r:2 | "
		  "f5:6 a5:2 d6:4 c6:2 a5 | b5:6 g5:2 d5:8 | "
		  "f5:3 bb5 a5:2 f5:4 d5 | e5:8 c#5:4 a4 | "
		  "d5:2 f5 a5 d6:6 c6:2 d6 | b5:4 d6 g5:6 a5:2 | "
		  "c6:3 a5 f5:2 a5:4 c6 | e6:8 ~c6:4 g5 | "
		  "a5:2 d6 e6 f6:6 e6:2 d6 | d6:6 b5:2 g5:4 b5 | "
		  "bb5:4 d6 f5 bb5 | a5:8 e5:4 c#5 | " },
		{ PLUCK(WAVE_BELL, 22, 220, .echo = 45, .pan = 35),
		  ">2 " RIPPLE_MINOR ">7 " RIPPLE_MAJOR ">5 " RIPPLE_MAJOR ">0 " RIPPLE_MAJOR
		  ">2 " RIPPLE_MINOR ">7 " RIPPLE_MAJOR ">-2 " RIPPLE_MAJOR ">-3 " RIPPLE_MAJOR },
		{ HELD(WAVE_SLAP, 58, .echo = 0),
		  ">2 " BOUNCE ">7 " BOUNCE ">5 " BOUNCE ">0 " BOUNCE
		  ">2 " BOUNCE ">7 " BOUNCE ">-2 " BOUNCE ">-3 " BOUNCE },
		{ DRUMS(52), "[ K+H:4 H:2 K S+H:4 H:2 O | ]3 " GROOVE },
	} },
	/* At a gallop, in C minor: 24 bars. */
	{ 90, {
		{ HELD(WAVE_SAW, 34, .echo = 30, .vibrato_cents = 18, .detune_cents = 10),
		  "c5:2 c5:1 c5 g5:4 f5:2 eb5 d5 eb5 | c5:6 ab4:2 c5:4 eb5 | "
		  "d5:2 d5:1 d5 bb5:4 ab5:2 g5 f5 d5 | g5:10 r:2 eb5 f5 | "
		  "ab5:3 g5 f5:2 c5:4 f5 | g5:3 f5 eb5:2 c5:4 eb5 | "
		  "eb5:4 ab5 c6 ab5 | b5:8 g5:4 d5 | "
		  "c6:2 c6:1 c6 g5:4 c6:2 d6 eb6 d6 | c6:6 ab5:2 eb5:4 ab5 | "
		  "bb5:2 bb5:1 bb5 f5:4 bb5:2 c6 d6 bb5 | eb6:6 ~bb5 g5:4 | "
		  "c6:3 ab5 f5:2 ab5:4 c6 | eb6:3 c6 g5:2 c6:4 eb6 | "
		  "eb6:4 c6 ab5 c6 | d6:8 b5:2 g5 b5 d6 | "
		  "eb6:12 d6:2 c6 | c6:12 bb5:2 ab5 | "
		  "bb5:8 d6:4 f6 | eb6:8 bb5:4 g5 | "
		  "f5:2 ab5 c6 f6:6 c6:4 | g5:2 c6 eb6 g6:6 eb6:4 | "
		  "c6:4 ab5 eb5 c5 | b4:2 d5 g5 b5 g5 f5 d5 b4 | " },
		{ PLUCK(WAVE_PULSE_12, 22, 120, .echo = 30, .pan = 30),
		  ">0 " RIPPLE_MINOR ">-4 " RIPPLE_MAJOR ">-2 " RIPPLE_MAJOR ">3 " RIPPLE_MAJOR
		  ">5 " RIPPLE_MINOR ">0 " RIPPLE_MINOR ">-4 " RIPPLE_MAJOR ">-5 " RIPPLE_MAJOR },
		{ HELD(WAVE_SLAP, 58, .echo = 0),
		  ">0 " GALLOP ">-4 " GALLOP ">-2 " GALLOP ">3 " GALLOP
		  ">5 " GALLOP ">0 " GALLOP ">-4 " GALLOP ">-5 " GALLOP },
		{ DRUMS(52), "K+C:2 H:1 H S+H:2 K K+H H:1 H S+H:2 O | [ " GROOVE "]6 " FILL },
	} },
	/* Two themes and their return a fourth higher: 24 bars. */
	{ 92, {
		{ HELD(WAVE_SAW, 38, .echo = 30, .vibrato_cents = 25, .detune_cents = 14),
		  "[ e4:6 f4:2 g4:4 f4 | e4:3 b4 bb4:10 | e4:6 f4:2 g4:4 b4 | c5:3 b4 f4:10 | ]2 "
		  "[ e5:2 e5 r f5 e5 r c5 b4 | c5:3 b4 g4:2 f4:8 | e5:2 e5 r g5 f5 r e5 d5 | f5:4 e5:12 | ]2 "
		  "[ a4:6 bb4:2 c5:4 bb4 | a4:3 e5 eb5:10 | ]2 "
		  "b4:4 c5 d5 f5 | e5:8 c5 | b4:2 c5 b4 c5 d5 e5 f5 g5 | f5:8 ~b4 |" },
		{ PLUCK(WAVE_PULSE_12, 24, 120, .echo = 30, .pan = 30),
		  "[ e5:1 b4 g4 b4 f5 b4 g4 b4 ]32 [ a5 e5 c5 e5 bb5 e5 c5 e5 ]8 [ b5 f5 d5 f5 ]16 |" },
		{ HELD(WAVE_SLAP, 62, .echo = 0),
		  ">0 [ " CRAWL "]16 >5 [ " CRAWL "]4 >7 [ " CRAWL "]4" },
		{ DRUMS(58), "[ K+H:2 K S+H K:1 K K+H:2 K S+H T | ]3 " FILL },
	} },
	/* A slow march for the ending: 16 bars. */
	{ 125, {
		{ HELD(WAVE_SQUARE, 42, .echo = 40, .vibrato_cents = 16, .detune_cents = 6),
		  "c5:3 c5:1 e5:4 g5 c6 | b5:6 a5:2 g5:8 | "
		  "a5:3 a5:1 c6:4 e6 c6 | a5:12 r:4 | "
		  "g5:3 g5:1 c6:4 e6 d6:2 c6 | c6:6 a5:2 f5:8 | "
		  "g5:4 b5 d6 b5 | c6:12 r:4 | "
		  "e6:6 d6:2 c6:4 g5 | d6:6 c6:2 b5:4 g5 | "
		  "c6:6 b5:2 a5:4 e5 | f5:4 a5 c6:8 | "
		  "e5:4 g5 c6 e6 | f6:8 c6:4 a5 | "
		  "b5:4 d6 g5 b5 | c6:14 r:2 | " },
		{ PLUCK(WAVE_BELL, 24, 240, .echo = 45, .pan = 35),
		  ">0 " RIPPLE_MAJOR ">-5 " RIPPLE_MAJOR ">-3 " RIPPLE_MINOR ">-7 " RIPPLE_MAJOR
		  ">0 " RIPPLE_MAJOR ">5 " RIPPLE_MAJOR ">-5 " RIPPLE_MAJOR ">0 " RIPPLE_MAJOR },
		{ HELD(WAVE_SLAP, 58, .echo = 0),
		  ">0 " BOUNCE ">-5 " BOUNCE ">-3 " BOUNCE ">-7 " BOUNCE
		  ">0 " BOUNCE ">5 " BOUNCE ">-5 " BOUNCE ">0 " BOUNCE },
		{ DRUMS(52), "K+C:4 S:2 S:1 S K:4 S | [ K:4 S:2 S:1 S K:2 K S:4 | ]2 " FILL },
	} },
};
/* clang-format on */
