/* The effects, two tunes that take turns every four waves, and one for the ending. */
#include "games/box/box.h"
#include "games/kit/voices.h"

/* clang-format off */
const struct sound box_sounds[BOX_SOUNDS] = {
	[BOX_SOUND_GEM] = { 45, { { PLUCK(WAVE_BELL, 72, 260, .echo = 35), "a3 d4:5" } } },
	[BOX_SOUND_DASH] = { 40, { { PLUCK(WAVE_NOISE, 50, 200, .sweep = 110), "c5:5" },
				   { PLUCK(WAVE_SAW, 35, 160, .sweep = 130), "d3:4" } } },
	[BOX_SOUND_READY] = { 30, { { PLUCK(WAVE_SINE, 35, 70, .echo = 20), "a5 d6:2" } } },
	[BOX_SOUND_WARNING] = { 50, { { PLUCK(WAVE_PULSE_25, 26, 80, .echo = 15), "eb4 r eb4" } } },
	[BOX_SOUND_DART] = { 40, { { PLUCK(WAVE_SAW, 38, 220, .sweep = -110), "a6:5" } } },
	[BOX_SOUND_SMASH] = { 40, { { PLUCK(WAVE_NOISE, 70, 220, .sweep = -90), "a5:5" },
				    { PLUCK(WAVE_SQUARE, 45, 180, .echo = 30), "d4 a4 d5:3" } } },
	[BOX_SOUND_HIT] = { 80, { { PLUCK(WAVE_NOISE, 80, 700, .sweep = -40), "d5:9" },
				  { HELD(WAVE_SAW, 42, .echo = 30), "a4 f4 d4 ~d2:5" } } },
	[BOX_SOUND_WAVE] = { 60, { { HELD(WAVE_PULSE_25, 48, .echo = 40), "d5 f5 a5 d6:2 c6:1 d6:5" },
				   { PLUCK(WAVE_NOISE, 55, 500, .sweep = -45), "c6:8" } } },
	[BOX_SOUND_LIFE] = { 65, { { HELD(WAVE_SQUARE, 48, .echo = 40), "f5 a5 c6 f6 c6 f6 a6:5" },
				   { HELD(WAVE_TRIANGLE, 55, .echo = 0), "f3:2 a3 c4 f4:5" } } },
};

#define PUMP(semitones) ">" #semitones " [ g1:1 r g2 g1 ]4 | "
#define CHASE_BASS PUMP(0) PUMP(0) PUMP(8) PUMP(10) PUMP(0) PUMP(5) PUMP(8) PUMP(7)
#define RIPPLE(notes) "[ " notes " ]4 | "
#define G_MINOR RIPPLE("g4:1 bb4 d5 bb4")
#define E_FLAT RIPPLE("g4:1 bb4 eb5 bb4")
#define F_MAJOR RIPPLE("f4:1 a4 c5 a4")
#define C_MINOR RIPPLE("g4:1 c5 eb5 c5")
#define D_MAJOR RIPPLE("f#4:1 a4 d5 a4")

/* In D minor: verse, verse again, chorus, and a breakdown. */
const struct sound box_tunes[BOX_TUNE_VICTORY] = { { 105, {
	{ HELD(WAVE_PULSE_25, 46, .echo = 35, .vibrato_cents = 14),
	  "[ d5:3 d5:1 r:2 f5 a5:3 g5 f5:2 | d5:3 d5:1 r:2 f5 bb5:3 a5 f5:2 |"
	  "  e5:3 e5:1 r:2 g5 c6:3 bb5 g5:2 | a5:6 g5:1 f5 e5:4 c#5 | ]2"
	  "f5:4 bb5 d6:6 c6:2 | c6:3 g5 e5:2 g5:8 | a5:4 c6 f6:6 e6:2 | d6:3 a5 f5:2 a5:8 |"
	  "g5:3 bb5 d6:2 g6:4 f6:2 d6 | f6:3 d6 bb5:2 d6:8 | e6:3 c#6 a5:2 e6:4 ~g6 | e6:12 r:4 |"
	  "v70 r:4 a4:2 d5 f5 e5 d5:4 | r:4 bb4:2 d5 g5 f5 d5:4 |"
	  "v85 r:4 c5:2 e5 g5 a5 bb5:4 | v100 a5:2 a5:1 a5 r:2 a5 c#6 e6 a6:4 |" },
	{ PLUCK(WAVE_SLAP, 62, 220, .sustain = 30),
	  "[ [ d2:2 d3:1 d2 ]4 | [ bb1:2 bb2:1 bb1 ]4 | [ c2:2 c3:1 c2 ]4 | [ a1:2 a2:1 a1 ]4 | ]2"
	  "[ bb1:2 bb2 ]4 | [ c2 c3 ]4 | [ f2 f3 ]4 | [ d2 d3 ]4 |"
	  "[ g1 g2 ]4 | [ bb1 bb2 ]4 | [ a1 a2 ]4 | a1 a2 g2 g1 f2 f1 e2 c#2 |"
	  "d2:6 d2 d3:4 | bb1:6 bb1 bb2:4 | c2:6 c2 c3:4 | [ a1:2 ]8 |" },
	{ PLUCK(WAVE_PULSE_12, 24, 180, .echo = 45, .pan = 35),
	  "[ [ r:2 d4+f4+a4 ]4 | [ r d4+f4+bb4 ]4 | [ r e4+g4+c5 ]4 | [ r c#4+e4+a4 ]4 | ]2"
	  "[ d4+f4+bb4:4 ]4 | [ e4+g4+c5 ]4 | [ f4+a4+c5 ]4 | [ d4+f4+a4 ]4 |"
	  "[ d4+g4+bb4 ]4 | [ d4+f4+bb4 ]4 | [ c#4+e4+a4 ]8 |"
	  "[ d4:1 a4 f5 a4 ]4 | [ d4 bb4 f5 bb4 ]4 | [ e4 c5 g5 c5 ]4 | [ e4 a4 c#5 a4 ]4 |" },
	{ DRUMS(58),
	  "[ K+C:2 H K+S H K H K+S O | [ K H K+S H K H K+S O | ]6 K H K+S H K S:1 S T T S S | ]2"
	  "[ K:4 H:2 K S:4 H:2 H | ]3 [ S:2 ]4 [ S:1 ]8 |" },
} },
/* In G minor: a clipped theme twice, then a long-breathed one over the same bass. */
{ 95, {
	{ HELD(WAVE_SAW, 38, .echo = 35, .vibrato_cents = 16, .detune_cents = 10),
	  "[ g4:2 r:1 g4 bb4:2 d5 g5:3 f5 d5:2 | f5:1 g5 r:2 d5 bb4 c5:3 d5 r:2 |"
	  "  eb5:2 r:1 eb5 g5:2 bb5 g5:3 eb5 g5:2 | f5:3 a5 c6:2 a5:4 f5 |"
	  "  g5:2 r:1 g5 d5:2 g5 bb5:3 a5 g5:2 | eb5:3 g5 c6:2 g5:4 eb5 |"
	  "  bb4:2 eb5 g5 bb5 a5:3 g5 eb5:2 | d5:6 f#5:2 a5:4 r | ]2"
	  "bb5:12 a5:4 | g5:8 d5 | g5:6 bb5:2 eb6:8 | c6:12 a5:4 |"
	  "d6:8 bb5:4 g5 | c6:8 g5:4 eb5 | g5:4 bb5 g5 eb5 | f#5:4 a5 ~d6:6 r:2 |" },
	{ PLUCK(WAVE_SLAP, 62, 180, .sustain = 25), CHASE_BASS },
	{ PLUCK(WAVE_PULSE_12, 22, 110, .echo = 40, .pan = -35),
	  G_MINOR G_MINOR E_FLAT F_MAJOR G_MINOR C_MINOR E_FLAT D_MAJOR },
	{ DRUMS(56), "[ K:2 H:1 H S:2 H:1 K r:2 K S O | ]7 K:2 H S K S:1 S T T S S S S |" },
} },
/* In B flat major: 6 bars. */
{ 95, {
	{ HELD(WAVE_SQUARE, 42, .echo = 40, .vibrato_cents = 16),
	  "bb4:2 eb5 g5 bb5:6 g5:4 | c5:2 f5 a5 c6:6 a5:4 | d6:12 bb5:4 |"
	  "eb6:6 d6:2 c6:4 bb5 | c6:4 a5 f5 a5 | bb5:14 r:2 |" },
	{ PLUCK(WAVE_SLAP, 62, 180, .sustain = 25), PUMP(8) PUMP(10) PUMP(3) },
	{ PLUCK(WAVE_BELL, 24, 140, .echo = 40, .pan = 35), E_FLAT F_MAJOR RIPPLE("f4:1 bb4 d5 bb4") },
	{ DRUMS(56), "K+C:4 S K S | K:4 S K S | K:4 S S:2 S S:1 S S S |" },
} } };
/* clang-format on */
