#include "cabinet/ui/sounds.h"

#define BLIP(shape, loudness)                                                                      \
	{ .wave = (shape),                                                                         \
	  .volume = (loudness),                                                                    \
	  .sustain = 30,                                                                           \
	  .decay_ms = 90,                                                                          \
	  .release_ms = 40,                                                                        \
	  .echo = 15 }
#define CHIME(loudness)                                                                            \
	{ .wave = WAVE_BELL, .volume = (loudness), .decay_ms = 700, .release_ms = 300, .echo = 35 }
#define BRASS(loudness, side)                                                                      \
	{ .wave = WAVE_SAW,                                                                        \
	  .volume = (loudness),                                                                    \
	  .sustain = 65,                                                                           \
	  .attack_ms = 8,                                                                          \
	  .decay_ms = 220,                                                                         \
	  .release_ms = 200,                                                                       \
	  .vibrato_cents = 16,                                                                     \
	  .detune_cents = 9,                                                                       \
	  .echo = 30,                                                                              \
	  .pan = (side) }
#define BASS(loudness)                                                                             \
	{ .wave = WAVE_SLAP,                                                                       \
	  .volume = (loudness),                                                                    \
	  .sustain = 55,                                                                           \
	  .decay_ms = 200,                                                                         \
	  .release_ms = 40 }
#define KIT(loudness) { .volume = (loudness), .echo = 6 }

const struct sound cabinet_sounds[CABINET_SOUND_COUNT] = {
	[CABINET_SOUND_MOVE] = { 24,
				 {
					 { BLIP(WAVE_PULSE_25, 55), "e5 b5:2" },
					 { BLIP(WAVE_TRIANGLE, 35), "e4:2" },
				 } },
	[CABINET_SOUND_CHOOSE] = { 42,
				   {
					   { BLIP(WAVE_SQUARE, 55), "a4 e5 a5:3" },
					   { CHIME(35), "r:2 e6:4" },
				   } },
	[CABINET_SOUND_BACK] = { 45,
				 {
					 { BLIP(WAVE_PULSE_25, 55), "e5 b4 e4:2" },
				 } },
	[CABINET_SOUND_DENIED] = { 45,
				   {
					   { { .wave = WAVE_SAW,
					       .volume = 55,
					       .detune_cents = 70,
					       .release_ms = 25 },
					     "d#3:2 r:1 a2:4" },
				   } },
	[CABINET_SOUND_COIN] = { 38,
				 {
					 { CHIME(55), "a5 e6 c#7:6" },
					 { BLIP(WAVE_SQUARE, 35), "a5 e6 a6:4" },
					 { KIT(45), "H" },
				 } },
	[CABINET_SOUND_CREDIT] = { 55,
				   {
					   { BLIP(WAVE_PULSE_25, 50),
					     "a4 c#5 e5 a5 r e5 a5+c#6+e6:5" },
					   { CHIME(40), "r:6 a6:6" },
					   { BASS(45), "a2:3 r a2:2 a3:4" },
				   } },
	[CABINET_SOUND_START] = { 60,
				  {
					  { BRASS(50, -20), "e4 a4 b4 e5:2 b4:1 e5 ~a5 ~a5:6" },
					  { BRASS(32, 30), "r:3 b4:2 r e5:7" },
					  { BASS(50), "e2:3 e2:2 r a2:6" },
					  { KIT(45), "K:3 S:2 S:1 S K+C:7" },
				  } },
	[CABINET_SOUND_COUNTDOWN] = { 110,
				      {
					      { { .wave = WAVE_SQUARE,
						  .volume = 42,
						  .release_ms = 50,
						  .echo = 15 },
						"a5" },
					      { BLIP(WAVE_SINE, 35), "a4" },
				      } },
	[CABINET_SOUND_LETTER] = { 22,
				   {
					   { BLIP(WAVE_TRIANGLE, 50), "e6 a6:2" },
					   { KIT(35), "H" },
				   } },
	[CABINET_SOUND_PAUSE] = { 70,
				  {
					  { CHIME(50), "a5 d6 e5 a5:3" },
				  } },
	[CABINET_SOUND_GAME_OVER] = { 105,
				      {
					      { BRASS(48, -15),
						"e5:2 c5:1 a4:3 d5:2 bb4:1 f4:3 b4:2 g#4 a4:8" },
					      { BRASS(28, 35), "c4:6 d4 e4:4 c4:8" },
					      { BASS(50), "a2:6 bb2 e2:4 a1:8" },
					      { KIT(40), "K:6 K T:2 T K+C:8" },
				      } },
	[CABINET_SOUND_HIGH_SCORE] = { 80,
				       {
					       { BRASS(48, -20),
						 "g4:1 c5 e5 g5:3 e5:1 g5:3 ab4:1 c5 eb5 ab5:3 bb4:1 d5 f5 bb5:3 c6:12" },
					       { BRASS(28, 35), "r:3 e5:7 r:3 eb5 r f5 g5:12" },
					       { CHIME(24), "r:22 c6:1 e6 g6 c7 g6 e7:6" },
					       { BASS(48), "c3:3 c2:4 c3:3 ab2 ab2 bb2 bb2 c2:12" },
					       { KIT(42), "K:3 S:4 S:3 K S K S:1 S S K+C:12" },
				       } },
};

/*
 * A minor at 139 beats a minute, 24 bars. The hook goes twice over Am F C G, a longer line climbs
 * over F G Em Am and Dm G E, and the hook returns an octave up to turn round on F G E.
 */
#define HOOK_OPENING                                                                               \
	"a4:2 r:1 a4 c5:2 e5:3 d5:1 c5:2 d5 e5 | c5:3 a4 f4:2 a4:4 r:2 g4:1 a4 | "                 \
	"g4:2 r:1 g4 c5:2 e5:3 g5:1 e5:2 c5 e5 | "
#define HOOK_QUESTION HOOK_OPENING "d5:3 b4 g4:2 d5:1 ~e5 ~d5:4 r:2 | "
#define HOOK_ANSWER HOOK_OPENING "d5:3 e5 g5:2 b4 c5 d5 b4 | "
#define CLIMB                                                                                      \
	"g5:1 ~a5:5 g5:2 f5:4 c5 | d5:6 e5:2 d5:4 b4 | g5:6 e5:2 b4:4 g5 | e5:10 r:2 c5 e5 | "     \
	"f5:6 e5:2 d5:4 a5 | g5:6 f5:2 g5:4 b5 | a5:3 b5 a5:2 e5:4 a5 | g#5:3 e5 g#5:2 b5:6 r:2 | "
#define TURN_ROUND                                                                                 \
	"a5:3 f5 c5:2 a5:3 c6 a5:2 | b5:3 g5 d5:2 b5:3 d6 b5:2 | "                                 \
	"e6:6 d6:2 c6 b5 a5 b5 | g#5:8 r:2 e5:1 d5 c5:2 b4 | "

#define GROOVE(shift) ">" #shift " a1:2 a2:1 a1 r a1 a2:2 a1 a2:1 a1 r e2 a2:2 | "
#define GROOVE_HOOK GROOVE(0) GROOVE(-4) GROOVE(3) GROOVE(-2)
#define STABS(chord) "r:2 " chord " r " chord ":1 r:2 " chord ":3 r:2 " chord " | "
#define STABS_HOOK STABS("a3+c4+e4") STABS("a3+c4+f4") STABS("g3+c4+e4") STABS("g3+b3+d4")
#define RIPPLE(low, middle, high) "[ " low ":1 " middle " " high " " middle " ]4 | "
#define BEAT "K+H:2 H:1 H S+H:2 H:1 K K+H:2 O S+H H:1 H | "
#define FILL "K+H:2 H:1 H S+H:2 H:1 K S:1 S T T S T S S | "
#define CRASH_BEAT "K+C:4 S+H:2 H:1 K K+H:2 O S+H H:1 H | "

const struct sound cabinet_selector_tune = {
	108,
	{
		{ { .wave = WAVE_PULSE_25,
		    .volume = 62,
		    .sustain = 65,
		    .decay_ms = 200,
		    .release_ms = 90,
		    .vibrato_cents = 18,
		    .detune_cents = 7,
		    .echo = 38,
		    .pan = -10 },
		  HOOK_QUESTION HOOK_ANSWER CLIMB ">12 v80 " HOOK_ANSWER ">0 v100 " TURN_ROUND },
		{ BASS(58), GROOVE_HOOK GROOVE_HOOK GROOVE(-4) GROOVE(-2) GROOVE(-5) GROOVE(0)
				    GROOVE(5) GROOVE(-2) GROOVE(7) GROOVE(7) GROOVE_HOOK GROOVE(-4)
					    GROOVE(-2) GROOVE(7) GROOVE(-5) },
		{ { .wave = WAVE_SAW,
		    .volume = 34,
		    .sustain = 45,
		    .decay_ms = 160,
		    .release_ms = 60,
		    .detune_cents = 12,
		    .echo = 25,
		    .pan = 45 },
		  STABS_HOOK STABS_HOOK
		  "a3+c4+f4:16 | b3+d4+g4 | b3+e4+g4 | c4+e4+a4 | d4+f4+a4 | d4+g4+b4 | e4+a4+b4 | e4+g#4+b4 | " STABS_HOOK
			  STABS("a3+c4+f4") STABS("b3+d4+g4") STABS("a3+b3+e4")
				  STABS("g#3+b3+e4") },
		{ { .wave = WAVE_BELL,
		    .volume = 20,
		    .decay_ms = 220,
		    .release_ms = 100,
		    .echo = 45,
		    .pan = -55 },
		  "r:64 | " RIPPLE("a5", "c6", "e6") RIPPLE("a5", "c6", "f6") RIPPLE("g5", "c6",
										     "e6")
			  RIPPLE("g5", "b5", "d6") "r:128 | v160 " HOOK_ANSWER "v100 " RIPPLE(
				  "a5", "c6", "f6") RIPPLE("b5", "d6", "g6")
				  RIPPLE("a5", "b5", "e6") RIPPLE("g#5", "b5", "e6") },
		{ KIT(55), CRASH_BEAT "[ " BEAT "]6 " FILL },
	}
};

/* C major at 94 beats a minute, 16 bars: bells over slow broken chords. */
#define BROKEN(root, fifth, top) "[ " root ":2 " fifth " " top " " fifth " ]2 | "

const struct sound cabinet_scores_tune = {
	160,
	{
		{ { .wave = WAVE_BELL,
		    .volume = 55,
		    .sustain = 15,
		    .decay_ms = 1100,
		    .release_ms = 400,
		    .echo = 45,
		    .pan = 15 },
		  "e5:6 g5:2 b5:4 g5 | a5:6 e5:2 c5:8 | a5:6 c6:2 e6:4 c6 | d6:6 b5:2 g5:8 | "
		  "e5:6 g5:2 b5:4 d6 | c6:6 b5:2 a5:4 e5 | f5:4 a5 c6 e6 | d6:12 r:4 | "
		  "c6:6 a5:2 e6:8 | d6:6 b5:2 g5:8 | b5:6 g5:2 d6:4 b5 | c6:4 b5 a5:8 | "
		  "f5:6 a5:2 c6:4 a5 | g5:6 b5:2 d6:4 b5 | c6:16 | r:8 g5:4 d5 |" },
		{ { .wave = WAVE_TRIANGLE,
		    .volume = 34,
		    .sustain = 35,
		    .decay_ms = 300,
		    .release_ms = 150,
		    .echo = 35,
		    .pan = -40 },
		  BROKEN("c4", "g4", "e5") BROKEN("a3", "e4", "c5") BROKEN("f3", "c4", "a4") BROKEN(
			  "g3", "d4", "b4") BROKEN("c4", "g4", "e5") BROKEN("a3", "e4", "c5")
			  BROKEN("d4", "a4", "f5") BROKEN("g3", "d4", "b4") BROKEN("f3", "c4", "a4")
				  BROKEN("g3", "d4", "b4") BROKEN("e3", "b3", "g4")
					  BROKEN("a3", "e4", "c5") BROKEN("d4", "a4", "f5")
						  BROKEN("g3", "d4", "b4") BROKEN("c4", "g4", "e5")
							  BROKEN("g3", "d4", "c5") },
		{ { .wave = WAVE_SAW,
		    .volume = 15,
		    .attack_ms = 500,
		    .release_ms = 400,
		    .detune_cents = 10,
		    .echo = 30,
		    .pan = 50 },
		  "e4:32 | ~f4:16 | ~d4 | e4:32 | ~f4:16 | ~g4 | a4 | ~b4 | ~g4 | ~e4 | f4 | ~d4 | ~e4 | ~d4 |" },
		{ { .wave = WAVE_SLAP,
		    .volume = 36,
		    .sustain = 40,
		    .decay_ms = 900,
		    .release_ms = 200 },
		  "c2:16 | a1 | f2 | g2 | c2 | a1 | d2 | g2 | f2 | g2 | e2 | a1 | d2 | g2 | c2 | g2 |" },
		{ KIT(28), "K:4 H:2 H v60 S:4 v100 H:2 K |" },
	}
};
