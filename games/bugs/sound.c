/* The effects and the tunes: two for rounds, a gallop for sudden death and the champion's anthem.
 */
#include "games/bugs/bugs.h"

#include "games/kit/voices.h"

/* clang-format off */
const struct sound bugs_sounds[BUGS_SOUNDS] = {
	[BUGS_SOUND_ORDER] = { 35, { { PLUCK(WAVE_PULSE_25, 40, 90, .sweep = 50), "c5 f5:2" } } },
	[BUGS_SOUND_REFUSE] = { 45, { { HELD(WAVE_SQUARE, 32, .echo = 0), "d3 r c#3:2" } } },
	[BUGS_SOUND_SNAP] = { 20, { { PLUCK(WAVE_TRIANGLE, 30, 35, .echo = 0), "c7:2" } } },
	[BUGS_SOUND_DROP] = { 40, { { PLUCK(WAVE_SINE, 9, 120, .sweep = -70), "f6:4" } } },
	[BUGS_SOUND_CAKE] = { 35, { { PLUCK(WAVE_BELL, 44, 160, .echo = 25), "f5:2 c6:4" },
				    { PLUCK(WAVE_NOISE, 26, 45, .sweep = -90), "c6:2 g5" } } },
	[BUGS_SOUND_APPLE] = { 40, { { HELD(WAVE_SINE, 48, .echo = 35), "r:1 f5 a5 c6 f6:3" },
				     { PLUCK(WAVE_NOISE, 45, 70, .sweep = -60), "c7:2" } } },
	[BUGS_SOUND_PEPPER] = { 40, { { HELD(WAVE_SAW, 36, .vibrato_cents = 90), "f4 ~c5:2 ~f5:4" },
				      { PLUCK(WAVE_NOISE, 32, 300, .sweep = 50), "c5:7" } } },
	[BUGS_SOUND_THROW] = { 45, { { HELD(WAVE_SINE, 48, .echo = 20), "c5 ~c6:3 ~g6:2" } } },
	[BUGS_SOUND_BONK] = { 40, { { PLUCK(WAVE_SLAP, 80, 200, .sweep = -60), "c4:5" },
				    { PLUCK(WAVE_NOISE, 55, 140, .sweep = -110), "g5:4" } } },
	[BUGS_SOUND_POISON] = { 55, { { HELD(WAVE_PULSE_12, 40, .vibrato_cents = 160, .echo = 30), "b4:2 ~f4 ~b3:3" } } },
	[BUGS_SOUND_CLASH] = { 25, { { PLUCK(WAVE_PULSE_12, 30, 50, .echo = 10), "a5 eb5 a5 eb5" } } },
	[BUGS_SOUND_BITE] = { 30, { { PLUCK(WAVE_NOISE, 48, 70, .sweep = -160), "e6:3" },
				    { PLUCK(WAVE_SQUARE, 32, 70, .sweep = -180), "a4:2" } } },
	[BUGS_SOUND_SQUASH] = { 45, { { PLUCK(WAVE_NOISE, 60, 220, .sweep = -90), "a5:5" },
				      { PLUCK(WAVE_PULSE_25, 42, 320, .sweep = -80, .vibrato_cents = 200), "c6:7" } } },
	[BUGS_SOUND_HATCH] = { 45, { { HELD(WAVE_SQUARE, 40, .echo = 35), "f5 c5 a5 f5 c6:3" } } },
	[BUGS_SOUND_GIANT] = { 55, { { HELD(WAVE_SAW, 48, .detune_cents = 20, .echo = 25), "f3 c4 f4 g3 d4 g4 a3 e4 a4 c4+f4+a4:7" },
				     { PLUCK(WAVE_SINE, 80, 500, .sweep = -20), "r:9 f2:7" } } },
	[BUGS_SOUND_CHIP] = { 25, { { PLUCK(WAVE_NOISE, 26, 40, .sweep = -100), "g5:2" } } },
	[BUGS_SOUND_CRUMBLE] = { 40, { { PLUCK(WAVE_NOISE, 48, 120, .sweep = -60), "e5:2 c5 g4:4" } } },
	[BUGS_SOUND_WIPED_OUT] = { 110, { { HELD(WAVE_SAW, 44, .vibrato_cents = 50, .echo = 30), "c4:2 b3 bb3 ~f3:5" },
					  { PLUCK(WAVE_NOISE, 75, 600, .sweep = -40), "c5:6" } } },
	[BUGS_SOUND_READY] = { 100, { { HELD(WAVE_PULSE_25, 40, .echo = 30), "c5:2 c5:1 f5:3 c5:2 f5:1 a5:3" } } },
	[BUGS_SOUND_GO] = { 50, { { HELD(WAVE_SINE, 52, .vibrato_cents = 120, .echo = 30), "c6:2 ~f6:7" } } },
	[BUGS_SOUND_CLOCK] = { 40, { { PLUCK(WAVE_BELL, 52, 130, .echo = 15), "a6:3" } } },
	[BUGS_SOUND_SPRAY] = { 120, { { HELD(WAVE_NOISE, 50, .attack_ms = 40), "c7:2 r:1 c7:9" },
				      { HELD(WAVE_SAW, 36, .echo = 30), "[ d5:2 ~ab5 ]3" } } },
	[BUGS_SOUND_BERRY_LANDS] = { 55, { { PLUCK(WAVE_SINE, 80, 350, .sweep = -30), "c3:6" },
					   { HELD(WAVE_SQUARE, 40, .echo = 35), "r:2 c5:1 c5 c5 g5:5" } } },
	[BUGS_SOUND_BERRY_TAKEN] = { 45, { { HELD(WAVE_PULSE_25, 46, .echo = 30), "f4 ~c5:2 f5:1 a5:3" } } },
	[BUGS_SOUND_BERRY_HOME] = { 70, { { HELD(WAVE_SQUARE, 46, .echo = 35), "c5 f5 a5 c6:2 a5:1 c6:6" },
					  { DRUMS(52), "K S S K+C:6" } } },
	[BUGS_SOUND_WIN] = { 95, { { HELD(WAVE_SQUARE, 46, .echo = 35), "c5:2 f5:1 a5:2 c6:1 d6:3 bb5 c6:2 bb5:1 g5:2 e5:1 f5:3 f6:6" },
				   { HELD(WAVE_PULSE_25, 28, .echo = 20), "f4+a4+c5:6 f4+bb4+d5 e4+g4+c5 f4+a4+c5:9" },
				   { HELD(WAVE_SLAP, 58, .echo = 0), "f2:3 a2 bb2 d3 c3 c2 f2:9" },
				   { DRUMS(52), "[ K:3 S:2 S:1 ]3 K:3 K+C:6" } } },
};

#define STAB(chord) "r:2 " chord ":1 r "
#define BAR_F "[ " STAB("a4+c5+f5") "]4 "
#define BAR_BB "[ " STAB("bb4+d5+f5") "]4 "
#define BAR_C "[ " STAB("g4+bb4+e5") "]4 "
#define BAR_DM "[ " STAB("a4+d5+f5") "]4 "
#define BAR_G "[ " STAB("g4+b4+d5") "]4 "
#define BAR_A "[ " STAB("a4+c#5+e5") "]4 "
#define OOMPAH(semitones) ">" #semitones " f2:3 r:1 c3:3 r:1 f2:3 r:1 c3:2 a2 | "
#define MINOR_OOMPAH "d2:3 r:1 a2:3 r:1 d2:3 r:1 a2:2 f2 | "
#define SWARM "[ d5:1 c#5 d5 eb5 d5 c#5 d5 eb5 d5:2 f5 ab5:4 | a5:1 ab5 g5 f#5 f5 e5 eb5 e5 d5:4 a4 | ]2 " \
	"[ d6:6 a5:2 bb5:4 a5 | f5:2 g5 a5 f5 e5:4 a5 | ]2 "
#define CREEP "d2:3 d2:1 f2:2 r a2:3 g#2:1 a2:2 c3 | "
#define STRIDE(semitones) ">" #semitones " d2:3 d2:1 f#2:2 r a2:3 d3:1 a2:2 f#2 | "
#define MARCH "K:2 H S H:1 H K:2 H S H | "
#define ROLL "K:2 H S S:1 S K:2 S:1 S T T S S | "

const struct sound bugs_tunes[BUGS_TUNE_ANTHEM] = {
	/* A strain twice, a creeping one in the minor, and a broad one to finish: 32 bars. */
	{ 105, {
		{ HELD(WAVE_SQUARE, 38, .echo = 25, .vibrato_cents = 12),
		  "[ c5:2 f5:1 r f5:2 g#5:1 a5 r:2 f5 c5:4 | d5:1 e5 f5:2 a5 g5:1 f5 c5:6 r:2 | "
		  "d5:2 f5:1 r f5:2 a5:1 bb5 r:2 f5 d5:4 | c5:1 d5 f5:2 a5 c6 a5:6 r:2 | "
		  "c6:1 b5 bb5:2 g5 e5 c5 e5 g5 bb5 | a5:1 g#5 a5:2 f5 c5 a4 c5 f5 a5 | "
		  "g5:2 b4 d5 g5 f5:1 e5 d5:2 g5:4 | e5:2 c5:1 r g5:2 e5:1 r c6:4 r | ]2 "
		  "[ d5:1 r d5 e5 f5 r d5 r a5:2 g#5 a5:4 | bb5:1 a5 g#5 a5 f5:2 d5 a4:4 r | "
		  "bb4:1 r bb4 c5 d5 r f5 r bb5:2 a5 g5 f5 | e5:1 f5 e5 d5 c#5:2 e5 a5:4 r | ]2 "
		  "d6:6 c6:2 bb5:4 f5 | a5:6 bb5:2 c6:8 | bb5:6 a5:2 g5:4 e5 | f5:4 g5:2 a5:6 c6:4 | "
		  "d6:6 e6:2 f6:4 d6 | c6:4 a5 f5 a5 | g5:2 a5 bb5 c6 e6:4 g5 | f5:4 c6:2 a5 f5:4 r |" },
		{ PLUCK(WAVE_PULSE_25, 26, 130, .echo = 20, .pan = -35),
		  "[ " BAR_F BAR_F BAR_BB BAR_F BAR_C BAR_F BAR_G BAR_C "]2 [ " BAR_DM BAR_DM BAR_BB BAR_A "]2 "
		  "[ " BAR_BB BAR_F BAR_C BAR_F "]2 |" },
		{ PLUCK(WAVE_BELL, 20, 150, .echo = 40, .pan = 40),
		  "[ r:16 r:12 c6:1 d6 f6 a6 r:16 r:12 f6:1 d6 c6 a5 r:16 r r r:12 g6:1 e6 c6 bb5 ]2 | "
		  "[ [ d6:2 a5 ]8 [ d6 bb5 ]4 [ c#6 a5 ]4 ]2 | "
		  "[ [ bb5:1 d6 f6 d6 ]4 [ a5 c6 f6 c6 ]4 [ g5 c6 e6 c6 ]4 [ a5 c6 f6 c6 ]4 ]2 |" },
		{ HELD(WAVE_SLAP, 58, .echo = 0),
		  "[ " OOMPAH(0) OOMPAH(0) OOMPAH(5) OOMPAH(0) OOMPAH(-5) OOMPAH(0) OOMPAH(2) OOMPAH(-5) "]2 "
		  "[ >0 " MINOR_OOMPAH MINOR_OOMPAH OOMPAH(5) OOMPAH(4) "]2 "
		  "[ " OOMPAH(5) OOMPAH(0) OOMPAH(-5) OOMPAH(0) "]2" },
		{ DRUMS(48), "K+C:4 S:2 H K H S O | [ " MARCH "]6 " ROLL },
	} },
	/* A tiptoeing strain in D minor twice, and a bolder answer: 24 bars. */
	{ 112, {
		{ HELD(WAVE_PULSE_25, 42, .echo = 30, .vibrato_cents = 18),
		  "[ a4:1 r d5 r f5:3 e5:1 d5:2 r a5:3 g#5:1 | a5:2 f5 d5 f5:1 e5 d5:4 r | "
		  "bb4:1 r d5 r f5:3 e5:1 d5:2 r bb5:3 a5:1 | g5:2 e5 c#5 e5:1 g5 a5:4 r | "
		  "d6:3 a5:1 f5:2 a5 d6:1 r c6 r a5:4 | bb5:3 f5:1 d5:2 f5 bb5:1 r a5 r f5:4 | "
		  "e5:2 g5 a5:1 bb5 a5 g5 e5:2 c#5 a4 c#5 | d5:4 f5:1 e5 d5:2 r:8 | ]2 "
		  "f5:6 g5:2 a5:4 c6 | g5:6 e5:2 c5:8 | d5:4 f5 bb5:6 a5:2 | a5:4 g5:2 f5 c5:8 | "
		  "d5:2 f5 bb5 d6 c6:4 bb5 | g5:2 e5 g5 c6 bb5:4 g5 | a5:6 g5:2 e5:4 c#5 | a4:2 r a5 r a4:1 bb4 b4 c5 c#5:4 |" },
		{ PLUCK(WAVE_BELL, 22, 160, .echo = 35, .pan = 35),
		  "[ " BAR_DM BAR_DM BAR_BB BAR_A BAR_DM BAR_BB BAR_A BAR_DM "]2 "
		  BAR_F BAR_C BAR_BB BAR_F BAR_BB BAR_C BAR_A BAR_A "|" },
		{ PLUCK(WAVE_SLAP, 62, 260, .sustain = 25),
		  "[ >0 " CREEP CREEP STRIDE(-4) STRIDE(-5) ">0 " CREEP STRIDE(-4) STRIDE(-5) ">0 " CREEP "]2 "
		  STRIDE(3) STRIDE(-2) STRIDE(-4) STRIDE(3) STRIDE(-4) STRIDE(-2) STRIDE(-5) STRIDE(-5) },
		{ DRUMS(48), "[ K:3 H:1 S:2 H:1 K r:2 K S O | ]7 " ROLL },
	} },
	/* One figure that climbs by semitones: 24 bars. */
	{ 82, {
		{ HELD(WAVE_SAW, 36, .echo = 25, .vibrato_cents = 30, .detune_cents = 12),
		  ">0 " SWARM ">1 " SWARM ">2 " SWARM },
		{ PLUCK(WAVE_PULSE_12, 22, 90, .echo = 25, .pan = 30),
		  ">0 [ d5:1 a4 f4 a4 ]32 >1 [ d5 a4 f4 a4 ]32 >2 [ d5 a4 f4 a4 ]32 |" },
		{ HELD(WAVE_SLAP, 60, .echo = 0),
		  ">0 [ d2:2 d3:1 d2 ]32 >1 [ d2:2 d3:1 d2 ]32 >2 [ d2:2 d3:1 d2 ]32 |" },
		{ DRUMS(54), "[ [ K:2 H:1 K S+H:2 H ]2 | ]3 " ROLL },
	} },
	/* A fanfare in F major: 8 bars. */
	{ 90, {
		{ HELD(WAVE_SAW, 40, .echo = 35, .vibrato_cents = 16, .detune_cents = 10),
		  "c5:3 c5:1 f5:4 a5:3 f5:1 c6:4 | d6:6 c6:2 bb5:4 d6 | c6:3 a5:1 f5:4 a5 c6 | g5:12 c5:4 | "
		  "a5:3 bb5:1 c6:4 f6:6 e6:2 | d6:4 bb5 f6 d6 | c6:4 g5:2 a5 bb5:4 e6 | f6:12 r:4 |" },
		{ PLUCK(WAVE_PULSE_25, 26, 130, .echo = 20, .pan = -35), BAR_F BAR_BB BAR_F BAR_C BAR_F BAR_BB BAR_C BAR_F "|" },
		{ HELD(WAVE_SLAP, 58, .echo = 0), OOMPAH(0) OOMPAH(5) OOMPAH(0) OOMPAH(-5) OOMPAH(0) OOMPAH(5) OOMPAH(-5) OOMPAH(0) },
		{ DRUMS(52), "K+C:4 S:2 H K H S O | [ " MARCH "]2 " ROLL },
	} },
};
/* clang-format on */
