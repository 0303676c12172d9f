#include "games/racer/racer.h"

#include "games/kit/voices.h"

#define VOICE(shape, level, ...) { .wave = (shape), .volume = (level), __VA_ARGS__ }

const struct sound racer_sounds[RACER_SOUND_COUNT] = {
	[RACER_SOUND_READY] = { 60, { { VOICE(WAVE_SQUARE, 45, .release_ms = 40), "a4:3" } } },
	[RACER_SOUND_GO] = { 60,
			     { { VOICE(WAVE_SQUARE, 45, .release_ms = 200, .echo = 25),
				 "a5:8" } } },
	[RACER_SOUND_BOOST] = { 50,
				{ { VOICE(WAVE_NOISE, 45, .attack_ms = 30, .decay_ms = 450,
					  .sweep = 60),
				    "c4:8" },
				  { VOICE(WAVE_SAW, 30, .decay_ms = 400, .sweep = 48), "e2:8" } } },
	[RACER_SOUND_NEAR_MISS] = { 40,
				    { { VOICE(WAVE_NOISE, 30, .attack_ms = 30, .decay_ms = 160,
					      .sweep = -90),
					"c7:4" },
				      { PLUCK(WAVE_BELL, 45, 200), "e5 b5:3" } } },
	[RACER_SOUND_BUMP] = { 40,
			       { { PLUCK(WAVE_NOISE, 60, 100), "g3:3" },
				 { VOICE(WAVE_TRIANGLE, 70, .decay_ms = 130, .sweep = -120),
				   "d3:3" } } },
	[RACER_SOUND_SCRAPE] = { 35, { { PLUCK(WAVE_NOISE, 30, 130), "e6 g6 d6" } } },
	[RACER_SOUND_SKID] = { 45,
			       { { VOICE(WAVE_PULSE_12, 32, .detune_cents = 45, .release_ms = 80),
				   "[b5 ~d6]3 ~a5:3" },
				 { PLUCK(WAVE_NOISE, 25, 450), "a6:9" } } },
	[RACER_SOUND_SAVE] = { 45, { { PLUCK(WAVE_PULSE_25, 45, 220), "g5 d6 g6:3" } } },
	[RACER_SOUND_CRASH] = { 60,
				{ { VOICE(WAVE_NOISE, 85, .decay_ms = 800, .sweep = -36,
					  .echo = 20),
				    "c5:14" },
				  { VOICE(WAVE_SINE, 80, .decay_ms = 400, .sweep = -50), "a2:7" },
				  { PLUCK(WAVE_BELL, 25, 120), "r:3 f#6:1 r c7 r:2 g#6:1" } } },
	[RACER_SOUND_FUEL] = { 45,
			       { { VOICE(WAVE_BELL, 55, .decay_ms = 300, .echo = 30),
				   "a4 c#5 e5 a5 c#6 e6:4" } } },
	[RACER_SOUND_LOW_FUEL] = { 70,
				   { { VOICE(WAVE_SQUARE, 35, .release_ms = 20), "e6 r e6" } } },
	[RACER_SOUND_EMPTY] = { 80,
				{ { VOICE(WAVE_SAW, 50, .decay_ms = 300, .sweep = -14),
				    "e3:2 r:1 d3:2 r:1 b2 r g2:5" } } },
	[RACER_SOUND_HORN] = { 55,
			       { { VOICE(WAVE_SAW, 24, .release_ms = 20), "f4 r f4:3" },
				 { VOICE(WAVE_SAW, 24, .release_ms = 20), "a4 r a4:3" } } },
	[RACER_SOUND_CHECKPOINT] = { 70,
				     { { VOICE(WAVE_PULSE_25, 45, .release_ms = 200, .echo = 35),
					 "e5 a5 c#6 e6:2 c#6:1 e6:2 a6:6" },
				       { VOICE(WAVE_SQUARE, 28, .release_ms = 200),
					 "c#5 e5 a5 c#6:2 a5:1 c#6:2 e6:6" },
				       { VOICE(WAVE_NOISE, 18, .attack_ms = 250, .release_ms = 600),
					 "g5:12" } } },
	[RACER_SOUND_OVERTAKE] = { 50,
				   { { VOICE(WAVE_SAW, 30, .attack_ms = 40, .release_ms = 120,
					     .sweep = -22, .detune_cents = 25),
				       "a3:7" },
				     { PLUCK(WAVE_PULSE_25, 42, 240, .echo = 30),
				       "a4 e5 a5:4" } } },
	[RACER_SOUND_FIREWORK] = { 50,
				   { { PLUCK(WAVE_NOISE, 40, 500, .sweep = -40, .echo = 35),
				       "g5:9" },
				     { PLUCK(WAVE_SINE, 50, 180, .sweep = -70), "e3:4" } } },
};

#define LEAD(shape, level)                                                                         \
	VOICE(shape, level, .sustain = 65, .decay_ms = 250, .release_ms = 70, .echo = 28,          \
	      .vibrato_cents = 14, .detune_cents = 7)
#define CHORDS(shape, level)                                                                       \
	VOICE(shape, level, .sustain = 30, .decay_ms = 160, .release_ms = 50, .echo = 15,          \
	      .pan = -40)
#define BASS VOICE(WAVE_SLAP, 50, .sustain = 45, .decay_ms = 150, .release_ms = 25)

#define DAY_BASS "a1:2 a2:1 a1 r a1 e2:2 a1:2 a2:1 a1 e2:2 a2 "
#define DAY_MAJOR "r:2 a3+c#4+e4:2 r:1 a3+c#4+e4:3 r:2 a3+c#4+e4 r a3+c#4+e4 "
#define DAY_MINOR "r:2 a3+c4+e4:2 r:1 a3+c4+e4:3 r:2 a3+c4+e4 r a3+c4+e4 "
#define DUSK_BASS "[e2:1 e2 e3 e2]3 e2 b2 e3 b2 "
#define DUSK_MINOR "[e4:1 b4 g4 b4 e5 b4 g4 b4]2 "
#define DUSK_MAJOR "[e4:1 b4 g#4 b4 e5 b4 g#4 b4]2 "

#define NIGHT_BASS "d2:2 d2:1 d3 r d2 d3:2 d2 a2:1 d3 d2:2 a2 "
#define NIGHT_MINOR "[d4:1 a4 d5 f4 a4 d5 f5 a4]2 "
#define NIGHT_MAJOR "[d4:1 a4 d5 f#4 a4 d5 f#5 a4]2 "

/* Each stage's tune is a verse played twice with two endings, and a chorus: 24 bars. */
const struct sound racer_tunes[RACER_TUNE_COUNT] = {
	{ 96,
	  { { LEAD(WAVE_PULSE_25, 36),
	      "e5:3 c#5 a4:2 b4 c#5 e5:4 | d5:3 b4 g4:2 b4 d5 g5:4 | f#5:3 e5 d5:2 a4 d5 f#5 e5 | e5:10 r:2 c#5 d5 | "
	      "e5:3 c#5 a4:2 b4 c#5 a5:4 | g5:3 f#5 d5:2 b4 d5 g5:4 | f#5:3 g5 a5:2 f#5:4 d5 | e5:8 ~g#5:4 r | "
	      "a5:3 e5 c#5:2 e5 a5 b5:4 | b5:3 g5 d5:2 g5 a5 b5:4 | a5:3 f#5 d5:2 f#5 a5 b5 a5 | c#6:10 r:2 b5 a5 | "
	      "a5:3 e5 c#5:2 e5 a5 c#6:4 | d6:3 b5 g5:2 d5 g5 b5:4 | a5:3 f#5 a5:2 b5:4 a5 | g#5:6 e5:2 f#5 g#5 a5 b5 | "
	      "a5:6 f#5 a5:4 | b5:6 g#5 e5:4 | g#5:3 a5 b5:2 c#6:4 e6 | c#6:6 ~a5 f#5:4 | "
	      "d6:3 c#6 b5:2 f#5:4 b5 | a5:3 b5 d6:2 f#6:4 d6 | e6:6 b5 g#5:4 | b5:2 r b5 r e5:1 f#5 g#5 b5 e6:2 r |" },
	    { CHORDS(WAVE_SQUARE, 20),
	      "[>0 " DAY_MAJOR ">-2 " DAY_MAJOR ">5 " DAY_MAJOR ">0 " DAY_MAJOR DAY_MAJOR
	      ">-2 " DAY_MAJOR ">5 " DAY_MAJOR ">7 " DAY_MAJOR "]2 | "
	      ">5 " DAY_MAJOR ">7 " DAY_MAJOR ">4 " DAY_MINOR ">9 " DAY_MINOR ">2 " DAY_MINOR
	      ">5 " DAY_MAJOR ">7 " DAY_MAJOR DAY_MAJOR "|" },
	    { BASS, "[>0 " DAY_BASS ">-2 " DAY_BASS ">5 " DAY_BASS ">0 " DAY_BASS DAY_BASS
		    ">-2 " DAY_BASS ">5 " DAY_BASS ">7 " DAY_BASS "]2 | "
		    ">5 " DAY_BASS ">7 " DAY_BASS ">4 " DAY_BASS ">9 " DAY_BASS ">2 " DAY_BASS
		    ">5 " DAY_BASS ">7 " DAY_BASS DAY_BASS "|" },
	    { DRUMS(50),
	      "K+C:2 H S+H H:1 K H:2 K+H S+H O | [K+H:2 H S+H H:1 K H:2 K+H S+H H:1 H]6 | K+H:2 H S+H K S:1 S T T S T S S |" } } },
	{ 90,
	  { { LEAD(WAVE_SAW, 30),
	      "b4:4 e5:2 f#5 g5:6 f#5:2 | e5:6 c5:2 g4:4 c5 | d5:4 f#5:2 g5 a5:6 g5:2 | f#5:8 d5:4 b4 | "
	      "b4:4 e5:2 f#5 g5:4 b5 | c6:6 b5:2 g5:4 e5 | a5:3 g5 e5:2 c5:4 e5 | d#5:8 ~f#5:4 r | "
	      "e5:2 g5 b5 e6:6 d6:2 b5 | c6:6 g5:2 e5:4 g5 | f#5:2 a5 d6:6 c6:2 b5 a5 | b5:8 f#5:4 d5 | "
	      "e5:2 g5 b5 e6:6 f#6:2 g6 | e6:6 c6:2 g5:4 c6 | c6:3 b5 a5:2 e5:4 a5 | b5:8 f#5:2 a5 b5 d#6 | "
	      "e6:6 c6 g5:4 | d6:6 a5 f#5:4 | g5:3 a5 b5:2 d6:4 b5 | b5:6 ~g5 e5:4 | "
	      "a5:3 b5 c6:2 e6:4 c6 | g5:3 c6 e6:2 g6:4 e6 | f#6:6 d#6 b5:4 | b5:2 r a5 r f#5 r d#5 r |" },
	    { CHORDS(WAVE_BELL, 20),
	      "[>0 " DUSK_MINOR ">-4 " DUSK_MAJOR ">-2 " DUSK_MAJOR ">-5 " DUSK_MINOR
	      ">0 " DUSK_MINOR ">-4 " DUSK_MAJOR ">-7 " DUSK_MINOR ">-5 " DUSK_MAJOR "]2 | "
	      ">-4 " DUSK_MAJOR ">-2 " DUSK_MAJOR ">3 " DUSK_MAJOR ">0 " DUSK_MINOR
	      ">-7 " DUSK_MINOR ">-4 " DUSK_MAJOR ">-5 " DUSK_MAJOR DUSK_MAJOR "|" },
	    { BASS, "[>0 " DUSK_BASS ">-4 " DUSK_BASS ">-2 " DUSK_BASS ">-5 " DUSK_BASS
		    ">0 " DUSK_BASS ">-4 " DUSK_BASS ">-7 " DUSK_BASS ">-5 " DUSK_BASS "]2 | "
		    ">-4 " DUSK_BASS ">-2 " DUSK_BASS ">3 " DUSK_BASS ">0 " DUSK_BASS
		    ">-7 " DUSK_BASS ">-4 " DUSK_BASS ">-5 " DUSK_BASS DUSK_BASS "|" },
	    { DRUMS(50),
	      "K+C:2 O K+S O K O K+S O | [K:2 H:1 H K+S:2 O K H:1 H K+S:2 O]6 | K:2 O K+S O T:1 T S T S S S S |" } } },
	{ 86,
	  { { LEAD(WAVE_SQUARE, 32),
	      "d5:3 f5 a5:4 g5:2 f5 e5 | f5:3 e5 d5:6 a4:4 | bb4:3 d5 f5:4 g5:2 f5 d5 | e5:6 ~g5 c5:4 | "
	      "d5:3 f5 a5:4 c6:2 a5 g5 | a5:3 g5 f5:6 c5:4 | bb5:3 a5 g5:2 d5:4 g5 | e5:6 c#5 a4:4 | "
	      "a5:2 a5 r d6:4 c6:2 a5 g5 | a5:6 f5 d5:4 | f5:2 f5 r bb5:4 a5:2 f5 d5 | g5:6 ~e5 g5:4 | "
	      "a5:2 a5 r d6:4 e6:2 d6 c6 | c6:6 a5 f5:4 | g5:3 a5 bb5:2 d6:4 bb5 | a5:8 e5:2 g5 a5 c#6 | "
	      "d6:8 bb5:4 f5 | e6:8 c6:4 g5 | a5:3 c6 f6:2 e6:4 c6 | d6:6 ~a5 f5:4 | "
	      "g5:3 bb5 d6:2 c6:4 bb5 | f5:3 bb5 d6:2 f6:4 d6 | e6:6 c#6 a5:4 | a5:2 r g5 r e5 r c#5 r |" },
	    { CHORDS(WAVE_PULSE_12, 18),
	      "["
	      ">0 " NIGHT_MINOR ">0 " NIGHT_MINOR ">-4 " NIGHT_MAJOR ">-2 " NIGHT_MAJOR
	      ">0 " NIGHT_MINOR ">3 " NIGHT_MAJOR ">5 " NIGHT_MINOR ">-5 " NIGHT_MAJOR "]2 | "
	      ">-4 " NIGHT_MAJOR ">-2 " NIGHT_MAJOR ">3 " NIGHT_MAJOR ">0 " NIGHT_MINOR
	      ">5 " NIGHT_MINOR ">-4 " NIGHT_MAJOR ">-5 " NIGHT_MAJOR ">-5 " NIGHT_MAJOR "|" },
	    { BASS,
	      "["
	      ">0 " NIGHT_BASS ">0 " NIGHT_BASS ">-4 " NIGHT_BASS ">-2 " NIGHT_BASS ">0 " NIGHT_BASS
	      ">3 " NIGHT_BASS ">5 " NIGHT_BASS ">-5 " NIGHT_BASS "]2 | "
	      ">-4 " NIGHT_BASS ">-2 " NIGHT_BASS ">3 " NIGHT_BASS ">0 " NIGHT_BASS ">5 " NIGHT_BASS
	      ">-4 " NIGHT_BASS ">-5 " NIGHT_BASS ">-5 " NIGHT_BASS "|" },
	    { DRUMS(52),
	      "K+C:2 H S+H H K+H K S+H O | [K+H:2 H S+H H:1 K K+H:2 H S+H O]6 | K:2 S:1 S K:2 S:1 S T T T T S S S S |" } } },
	/* The podium's anthem: 16 bars. */
	{ 120,
	  { { LEAD(WAVE_PULSE_25, 38),
	      "e5:2 e5:1 e5 a5:6 e5:2 a5 c#6 | d6:6 a5:2 f#5:4 a5 | b5:3 a5:1 g#5:4 e5 b5 | c#6:12 r:4 | "
	      "c#6:3 b5:1 a5:4 f#5 a5 | d6:3 c#6:1 b5:4 a5 f#5 | g#5:4 b5 e6:8 | d6:4 c#6 b5 g#5 | "
	      "a5:2 a5:1 a5 c#6:6 a5:2 c#6 e6 | f#6:6 d6:2 a5:4 d6 | e6:3 d6:1 b5:4 g#5 b5 | a5:12 r:4 | "
	      "f#5:4 a5 c#6:8 | a5:4 d6 f#6:8 | e6:6 d6:2 b5:4 g#5 | b5:12 r:4 |" },
	    { CHORDS(WAVE_SQUARE, 20),
	      ">0 " DAY_MAJOR ">5 " DAY_MAJOR ">7 " DAY_MAJOR ">0 " DAY_MAJOR ">9 " DAY_MINOR
	      ">5 " DAY_MAJOR ">7 " DAY_MAJOR ">7 " DAY_MAJOR "|" },
	    { BASS, ">0 " DAY_BASS ">5 " DAY_BASS ">7 " DAY_BASS ">0 " DAY_BASS ">9 " DAY_BASS
		    ">5 " DAY_BASS ">7 " DAY_BASS ">7 " DAY_BASS "|" },
	    { DRUMS(50),
	      "K+C:4 S:2 S:1 S K:4 S | [K:4 S:2 S:1 S K:2 K S:4]2 | K:4 S S:1 S S S T T T T |" } } },
};
