#include "games/maze/maze.h"

#include "games/kit/voices.h"

#define THUD(loudness, ms) PLUCK(WAVE_NOISE, loudness, ms, .pan = 0)
#define CHIME(loudness) PLUCK(WAVE_BELL, loudness, 420, .echo = 35)
#define SLIDE(wave, loudness, ms, semitones) PLUCK(wave, loudness, ms, .sweep = (semitones))

const struct sound maze_sounds[MAZE_SOUND_COUNT] = {
	[MAZE_SOUND_STEP] = { 40,
			      { { THUD(22, 45), "g3" },
				{ SLIDE(WAVE_SINE, 24, 50, -120), "a2" } } },
	[MAZE_SOUND_JUMP] = { 50, { { SLIDE(WAVE_PULSE_25, 42, 190, 85), "d4:3" } } },
	[MAZE_SOUND_LAND] = { 50,
			      { { THUD(40, 90), "d3:2" },
				{ SLIDE(WAVE_SINE, 60, 110, -110), "c3:2" } } },
	[MAZE_SOUND_SPRING] = { 45,
				{ { HELD(WAVE_TRIANGLE, 70, .vibrato_cents = 120),
				    "g3 ~d3 ~g4:2 ~d5:5" } } },
	[MAZE_SOUND_COIN] = { 45, { { CHIME(50), "a5 d6:3" } } },
	[MAZE_SOUND_CLOCK] = { 55, { { CHIME(55), "d5 a5 f#5 d6 a5 f#6:3" } } },
	[MAZE_SOUND_KEY] = { 70,
			     { { CHIME(60), "d5 f#5 a5 d6:2 a5:1 e6:5" },
			       { HELD(WAVE_PULSE_25, 28, .echo = 30),
				 "a4 d5 f#5 a5:2 f#5:1 a5:5" } } },
	[MAZE_SOUND_GATE] = { 80, { { THUD(38, 110), "r:3 [ e2:1 g2 ]4 c2:2" } } },
	[MAZE_SOUND_LOCKED] = { 80, { { SLIDE(WAVE_SQUARE, 40, 200, 0), "eb3 r a2:3" } } },
	[MAZE_SOUND_CRUSHER] = { 70,
				 { { THUD(60, 260), "e2:4" },
				   { SLIDE(WAVE_SINE, 70, 240, -60), "g2:4" } } },
	[MAZE_SOUND_SPLASH] = { 70,
				{ { SLIDE(WAVE_NOISE, 60, 600, -40), "c6:8" },
				  { SLIDE(WAVE_SINE, 45, 70, 160), "r:2 e4:1 c4 g4 d4 a3" } } },
	[MAZE_SOUND_HURT] = { 60,
			      { { THUD(65, 420), "a4:7" },
				{ SLIDE(WAVE_SAW, 50, 400, -55), "e4:7" } } },
	[MAZE_SOUND_ARRIVE] = { 40,
				{ { PLUCK(WAVE_TRIANGLE, 50, 220, .echo = 40),
				    "d4 a4 d5 e5 a5:3" } } },
	[MAZE_SOUND_PORTAL] = { 85,
				{ { CHIME(55), "d5 f#5 a5 e5 g#5 b5 f#5 a#5 c#6 f#6:8" },
				  { HELD(WAVE_SAW, 28, .echo = 30, .detune_cents = 12),
				    "d4:3 e4 f#4:11" },
				  { PLUCK(WAVE_NOISE, 22, 900, .attack_ms = 500, .sweep = 24),
				    "c4:16" } } },
	[MAZE_SOUND_HURRY] = { 50, { { SLIDE(WAVE_SQUARE, 36, 90, 0), "a5 r a5" } } },
	[MAZE_SOUND_TIME_UP] = { 130,
				 { { HELD(WAVE_PULSE_25, 48, .echo = 30, .vibrato_cents = 30),
				     "a4 f4 d4 c#4:2 d4:5" },
				   { SLIDE(WAVE_TRIANGLE, 60, 900, 0), "bb2:3 a2:2 d2:5" } } },
	[MAZE_SOUND_GEM] = { 45, { { CHIME(55), "f#5 a5 c#6 e6:4" } } },
	[MAZE_SOUND_WRAITH] = { 110,
				{ { HELD(WAVE_SINE, 44, .echo = 55, .attack_ms = 150,
					 .vibrato_cents = 70),
				    "a4:2 ~eb5:3 ~d5:2 ~ab4:4" } } },
	[MAZE_SOUND_HEARTBEAT] = { 65, { { SLIDE(WAVE_TRIANGLE, 80, 110, -70), "a3:2 f3" } } },
	[MAZE_SOUND_CAUGHT] = { 70,
				{ { HELD(WAVE_SAW, 42, .echo = 45, .vibrato_cents = 150,
					 .detune_cents = 40),
				    "eb5:2 ~a5 ~d4:5" },
				  { THUD(55, 300), "c4:5" } } },
	[MAZE_SOUND_BANISHED] = { 60,
				  { { PLUCK(WAVE_SINE, 40, 420, .sweep = 40, .echo = 50,
					    .vibrato_cents = 90),
				      "d5:7" } } },
	[MAZE_SOUND_MEDAL] = { 70,
			       { { HELD(WAVE_PULSE_25, 40, .echo = 35), "f#5 f#5 f#5 b5:6" },
				 { CHIME(45), "r:3 d#6:6" } } },
};

#define LEAD(wave, loudness)                                                                       \
	HELD(wave, loudness, .echo = 32, .pan = -12, .vibrato_cents = 16, .detune_cents = 6)
#define BASS PLUCK(WAVE_SLAP, 52, 170, .sustain = 45)
#define HARP(wave) PLUCK(wave, 17, 170, .echo = 40, .pan = 45)
#define PAD HELD(WAVE_SAW, 12, .echo = 25, .pan = -45, .attack_ms = 120, .detune_cents = 11)

/* A bar of each accompaniment, written on D and moved to its chord. */
#define STRIDE "d2:3 d2:1 r:2 d3:2 a2:3 d2:1 r:2 a2:2 | "
#define MAJOR "d4:1 a4 d5 f#5 a5 f#5 d5 a4 d4 a4 e5 f#5 a5 f#5 e5 a4 | "
#define MINOR "d4:1 a4 d5 f5 a5 f5 d5 a4 d4 a4 e5 f5 a5 f5 e5 a4 | "
#define PULSE "[ d2:2 d2:1 d3:1 ]3 c3:2 a2:2 | "
#define CREEP "[ d2:2 d3:1 d2 ]2 a2:2 d2 d3 a2 | "

const struct sound maze_tunes[MAZE_TUNE_COUNT] = {
	/* D mixolydian: a call, its answer, and a bridge that climbs home. */
	{ 108,
	  {
		  { LEAD(WAVE_PULSE_25, 36),
		    "a4:3 d5:3 e5:2 f#5:6 e5:1 d5:1 | e5:3 g5:3 e5:2 c5:8 | b4:3 d5:3 g5:2 b5:4 a5:2 g5:2 | a5:10 f#5:2 e5:2 d5:2 | "
		    "a4:3 d5:3 e5:2 f#5:4 g5:2 a5:2 | c6:3 b5:3 a5:2 g5:4 e5:4 | d5:3 g5:3 b5:2 a5:2 g5:2 f#5:2 g5:2 | e5:12 r:4 | "
		    "f#5:6 d5:2 b4:4 d5:2 f#5:2 | g5:6 d5:2 b4:4 g5:4 | a5:4 f#5:2 d5:4 e5:2 f#5:4 | e5:6 c#5:2 a4:8 | "
		    "f#5:6 b5:2 d6:4 c#6:2 b5:2 | b5:6 g5:2 d5:4 g5:2 a5:2 | bb5:6 f5:2 d5:2 f5:2 bb5:4 | c6:6 g5:2 e5:2 g5:2 c6:2 e6:2 | "
		    "d6:12 a5:2 f#5:2 | g5:3 e5:3 c5:2 r:2 c5:2 e5:2 g5:2 | b5:3 g5:3 d5:2 r:2 d5:2 g5:2 b5:2 | a5:8 ~e5:4 r:4 |" },
		  { BASS, ">0 " STRIDE ">-2 " STRIDE ">5 " STRIDE ">0 " STRIDE STRIDE ">-2 " STRIDE
			  ">5 " STRIDE ">7 " STRIDE ">-3 " STRIDE ">5 " STRIDE ">0 " STRIDE
			  ">7 " STRIDE ">-3 " STRIDE ">5 " STRIDE ">-4 " STRIDE ">-2 " STRIDE
			  ">0 " STRIDE ">-2 " STRIDE ">5 " STRIDE ">7 " STRIDE },
		  { HARP(WAVE_BELL),
		    ">0 " MAJOR ">-2 " MAJOR ">-7 " MAJOR ">0 " MAJOR MAJOR ">-2 " MAJOR
		    ">-7 " MAJOR ">-5 " MAJOR ">-3 " MINOR ">-7 " MAJOR ">0 " MAJOR ">-5 " MAJOR
		    ">-3 " MINOR ">-7 " MAJOR ">-4 " MAJOR ">-2 " MAJOR ">0 " MAJOR ">-2 " MAJOR
		    ">-7 " MAJOR ">-5 " MAJOR },
		  { PAD, "f#4:16 e4 d4 f#4 f#4 g4 g4 c#4 d4 d4 f#4 e4 f#4 g4 f4 g4 a4 g4 d4 c#4" },
		  { DRUMS(46),
		    "[ K+H:2 H:1 K:1 S:2 H:2 K+H:2 K:2 S:2 O:2 | ]3 K+H:2 H:1 K:1 S:2 H:2 K:1 S S r T T S S |" },
	  } },
	/* D minor, over a driving bass. */
	{ 100,
	  {
		  { LEAD(WAVE_SAW, 30),
		    "d5:4 r:2 a4:2 d5:2 e5:2 f5:4 | e5:2 f5:1 e5:1 d5:2 a4:10 | bb4:4 r:2 d5:2 f5:2 g5:2 a5:4 | g5:6 e5:2 c5:8 | "
		    "d5:4 r:2 f5:2 a5:2 g5:2 a5:4 | d6:6 c6:2 a5:8 | bb5:4 a5:2 g5:4 f5:2 d5:4 | e5:6 c#5:2 a4:4 r:4 | "
		    "g5:3 bb5:3 d6:6 c6:2 bb5:2 | a5:3 f5:3 d5:10 | g5:3 bb5:3 d6:6 e6:2 d6:2 | c#6:6 a5:2 e5:8 | "
		    "f5:2 bb5:2 d6:4 f6:4 d6:4 | e6:2 c6:2 g5:4 c6:4 e6:4 | f6:4 e6:2 d6:4 a5:2 f5:4 | e5:4 a5:4 c#6:4 e6:4 | "
		    "d6:12 r:4 | r:4 f5:2 d5:2 bb4:2 d5:2 f5:4 | r:4 g5:2 d5:2 bb4:2 d5:2 g5:4 | a5:8 ~a4:4 r:4 |" },
		  { BASS, ">0 " PULSE PULSE ">-4 " STRIDE ">-2 " PULSE ">0 " PULSE PULSE ">5 " PULSE
			  ">-5 " PULSE ">5 " PULSE ">0 " PULSE ">5 " PULSE ">-5 " PULSE
			  ">-4 " STRIDE ">-2 " STRIDE ">0 " PULSE ">-5 " PULSE ">0 " PULSE
			  ">-4 " STRIDE ">5 " PULSE ">-5 " PULSE },
		  { HARP(WAVE_PULSE_12),
		    ">0 " MINOR MINOR ">-4 " MAJOR ">-2 " MAJOR ">0 " MINOR MINOR ">-7 " MINOR
		    ">-5 " MAJOR ">-7 " MINOR ">0 " MINOR ">-7 " MINOR ">-5 " MAJOR ">-4 " MAJOR
		    ">-2 " MAJOR ">0 " MINOR ">-5 " MAJOR ">0 " MINOR ">-4 " MAJOR ">-7 " MINOR
		    ">-5 " MAJOR },
		  { PAD, "f4:16 f4 f4 e4 f4 a4 g4 e4 d4 f4 g4 e4 f4 g4 a4 e4 f4 d4 d4 c#4" },
		  { DRUMS(46),
		    "[ K:2 H:1 H S:2 H:1 K K:2 H:1 H S:2 H:1 O | ]3 K:2 H:1 H S:2 K:2 T:1 T r T S S S+C:2 |" },
	  } },
	/* G minor, with something on its heels: a tiptoe theme twice, and a dash. */
	{ 104,
	  {
		  { LEAD(WAVE_SQUARE, 30),
		    "[ g5:1 r g5 r bb5:2 g5 d6:3 c#6:1 d6:4 | g5:1 r g5 r bb5:2 g5 eb6:3 d6:1 bb5:4 | c6:2 eb6 c6 g5 eb5:4 g5:2 c6 | a5:3 f#5 d5:2 a5:6 r:2 | ]2 "
		    "bb5:6 g5:2 eb5:4 g5 | a5:6 f5:2 c5:4 f5 | d5:2 f5 bb5 d6 f6:4 d6 | d6:6 a5:2 f#5:8 | "
		    "eb6:6 c6:2 g5:4 c6 | d6:6 bb5:2 g5:4 bb5 | g5:2 bb5 eb6 g6 eb6:4 bb5 | a5:4 d6 f#6 r | "
		    "g6:8 d6:4 bb5 | g5:2 r g5 r eb5 r bb4 r | c5:2 eb5 g5 c6 eb6:4 c6 | d6:8 ~d5:4 r |" },
		  { BASS,
		    "[ >5 " CREEP ">1 " CREEP ">-2 " CREEP ">0 " CREEP "]2 >1 " STRIDE ">3 " STRIDE
		    ">-4 " STRIDE ">0 " STRIDE ">-2 " CREEP ">5 " CREEP ">1 " CREEP ">0 " CREEP
		    ">5 " CREEP ">1 " CREEP ">-2 " CREEP ">0 " CREEP },
		  { HARP(WAVE_TRIANGLE),
		    "[ >-7 " MINOR ">1 " MAJOR ">-2 " MINOR ">0 " MAJOR "]2 >1 " MAJOR ">3 " MAJOR
		    ">-4 " MAJOR ">0 " MAJOR ">-2 " MINOR ">-7 " MINOR ">1 " MAJOR ">0 " MAJOR
		    ">-7 " MINOR ">1 " MAJOR ">-2 " MINOR ">0 " MAJOR },
		  { PAD, "[ bb4:16 g4 g4 f#4 ]2 g4 a4 f4 f#4 g4 bb4 g4 f#4 bb4 g4 eb4 f#4" },
		  { DRUMS(46),
		    "[ K:2 H S:1 H K:2 K H:1 H S:2 O | ]3 K:2 H S K S:1 S T T S T S:2 |" },
	  } },
	/* The first tune's call, slow and in the clear. */
	{ 125,
	  {
		  { LEAD(WAVE_PULSE_25, 36),
		    "[ a4:3 d5 e5:2 f#5:4 a5 | b5:6 a5:2 g5:4 b5 | a5:3 f#5 d5:2 f#5:4 a5 | e5:12 r:4 | "
		    "f#5:3 b5 c#6:2 d6:8 | d6:3 b5 g5:2 b5:4 d6 | e6:6 c#6:2 a5:4 c#6 | d6:12 r:4 | ]2" },
		  { BASS, ">0 " STRIDE ">5 " STRIDE ">0 " STRIDE ">7 " STRIDE ">-3 " STRIDE
			  ">5 " STRIDE ">7 " STRIDE ">0 " STRIDE },
		  { HARP(WAVE_BELL), ">0 " MAJOR ">-7 " MAJOR ">0 " MAJOR ">-5 " MAJOR ">-3 " MINOR
				     ">-7 " MAJOR ">-5 " MAJOR ">0 " MAJOR },
		  { PAD, "f#4:16 g4 f#4 e4 f#4 g4 e4 f#4" },
		  { DRUMS(42), "K+C:4 S:2 H K K S:4 | [ K+H:4 S:2 H K K S O | ]3" },
	  } },
};
