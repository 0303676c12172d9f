/*
 * The contract between a game and the cabinet. A game is one constant table. Its state is plain
 * data that starts with a struct game_core and changes only in `tick`, by the seats' inputs, so
 * that a seed and the inputs give the same game on any machine.
 *
 * The cabinet does credits, joining, the how-to card, continues, initials, touch controls and the
 * HUD, from the table and the core. The table's texts are English marked with WORDS(), and whoever
 * shows one passes it through words().
 */
#pragma once

#include "audio/sound.h"
#include "games/kit/effects.h"
#include "games/kit/level.h"
#include "games/kit/plain.h"
#include "gfx/canvas.h"
#include "gfx/palette.h"
#include "gfx/sprite.h"

#define GAME_HZ 60
#define SECONDS(seconds) ((seconds) * GAME_HZ)
#define GAME_FIELD 240 /* the side of the square in which play happens */
#define GAME_SEATS 4
#define GAME_MAX_OPTIONS 6
#define GAME_MAX_GAUGES 3
#define GAME_MAX_PROMPTS 3
#define GAME_MAX_DEMOS 3
#define GAME_MAX_TRICKS 3
#define GAME_MAX_FIRST_LEVEL 250
#define GAME_MARKS 5
#define GAME_GRACE_TICKS SECONDS(30) /* no credit ends before this */
#define GAME_MAX_SOUNDS 8            /* in one tick */
#define GAME_MAX_STATE 16384
#define GAME_MAX_BOT_MEMORY 4096
#define GAME_MAX_SCORE 99999999
#define GAME_LOGO_WIDTH 144
#define GAME_LOGO_HEIGHT 40
#define STICK_MAX 127

enum game_button {
	BUTTON_UP = 1 << 0,
	BUTTON_DOWN = 1 << 1,
	BUTTON_LEFT = 1 << 2,
	BUTTON_RIGHT = 1 << 3,
	BUTTON_A = 1 << 4,
	BUTTON_B = 1 << 5,
	BUTTON_C = 1 << 6,
	BUTTON_D = 1 << 7,
	BUTTON_POINTER = 1 << 8, /* a finger is down at the pointer */
	BUTTON_DIRECTIONS = BUTTON_UP | BUTTON_DOWN | BUTTON_LEFT | BUTTON_RIGHT,
};

enum game_input_flag {
	INPUT_JOIN = 1 << 0,
	INPUT_CONTINUE = 1 << 1,
	INPUT_LEAVE = 1 << 2,
	INPUT_BOT = 1 << 3, /* the bot plays this seat for this tick */
};

enum seat_phase {
	SEAT_EMPTY,
	SEAT_PLAYING,
	SEAT_OUT, /* its score is final; it may continue, from zero */
};

enum game_phase {
	GAME_PLAYING,
	GAME_OVER,     /* every seat is out; ticks go on, and a continue revives the game */
	GAME_FINISHED, /* won or played to its end: there is nothing to continue */
};

enum bot_skill {
	BOT_NOVICE, /* reacts in about 250 ms and aims loosely */
	BOT_EXPERT,
};

enum game_difficulty {
	DIFFICULTY_EASY,
	DIFFICULTY_NORMAL,
	DIFFICULTY_HARD,
};

/* Every game's first two options. */
enum {
	OPTION_DIFFICULTY,
	OPTION_LIVES, /* `lives`, or `time` in a game that has none */
};

PLAIN_DATA_BEGIN
/* A game must bear any values here, since they may come from a file or the network. */
struct game_input {
	uint16_t buttons; /* held; a short tap lasts a tick, and the later of two opposites wins */
	uint16_t flags;
	int8_t stick_x, stick_y; /* analogue, right and down positive; 0 from a digital stick */
	int8_t look_x, look_y;   /* the second stick */
	int16_t motion_x,
		motion_y; /* counts from a mouse, trackball or spinner: about a pixel each */
	int16_t pointer_x, pointer_y; /* field pixels; may lie outside the field */
};

struct game_seat {
	uint32_t score;
	uint16_t held;    /* buttons */
	uint16_t pressed; /* buttons that went down since the game last ticked */
	uint16_t used; /* buttons tried in this credit; a stick or spinner counts as directions */
	uint16_t age;  /* ticks since this credit began; it stops rising */
	uint8_t forgiven; /* ticks for which the HUD still says that a mistake was free */
	uint8_t reminder, reminder_ticks; /* see core_remind() */
	uint8_t won; /* 1 if it beat the game, or is on the winning side; else the scores decide */
	uint8_t phase;
	uint8_t lives; /* the one in play included */
	uint8_t bar;   /* 0 to 255, shown if the game has a bar_label */
	uint8_t cpu;   /* 1 on an empty seat that the game plays itself, so that the HUD shows it */
};

struct game_core {
	uint32_t random;
	uint32_t ticks; /* counts through hit-stop and game over too */
	struct game_seat seats[GAME_SEATS];
	int32_t gauges[GAME_MAX_GAUGES];
	uint16_t level;     /* from 1 */
	uint16_t engine_hz; /* a drone at this pitch; 0 is silence */
	uint8_t phase;
	uint8_t tune;    /* from 1; 0 is silence */
	uint8_t entered; /* a bit for each seat that joined or continued on this tick */
	uint8_t left;    /* a bit for each seat that left on this tick, and is now out */
	uint32_t turns;  /* in a game that takes turns, how many have ended: see core_end_turn() */
	struct effects effects;
};

/* The start of a bot's memory; the rest starts as zero. */
struct bot_core {
	uint32_t random;
	uint32_t skill;
};
PLAIN_DATA_END

struct game_setup {
	uint32_t seed;
	uint32_t seats; /* a bit for each seat that plays from the start: any one or more */
	int32_t options[GAME_MAX_OPTIONS];
	int32_t first_level; /* for a demo or a level's author; 0 is the usual start */
	const void *levels;  /* parsed: the built-in levels, then the operator's */
	int32_t level_count;
	int32_t built_in_level_count; /* 0 if only the operator's are offered */
	uint64_t levels_hash;
	bool no_losing; /* the grace never ends */
	bool steady;    /* draw no flashes; it must not change play */
	/* Only to be drawn, with `finished_level`: the best time before this one; 0 if none is
	 * kept. */
	int32_t best_time;
};

struct level_time {
	const void *level; /* one of the setup's */
	int32_t ticks;
};

struct sound_event {
	uint8_t sound;    /* an index into the game's sounds */
	int8_t semitones; /* transposes it */
	int8_t pan;       /* -100 to 100 */
};

struct sound_events {
	int32_t count;
	struct sound_event events[GAME_MAX_SOUNDS];
};

struct game_option {
	const char *name; /* its key under [game.NAME] */
	const char *help;
	int32_t low, high, standard;
	const char *const *choices; /* if any, the names of the values from 0, then nullptr */
};

extern const char *const game_difficulty_names[];

#define GAME_OPTION_DIFFICULTY                                                                     \
	{ "difficulty",      WORDS("How hard the game is"), DIFFICULTY_EASY, DIFFICULTY_HARD,      \
	  DIFFICULTY_NORMAL, game_difficulty_names }
#define GAME_OPTION_LIVES(standard)                                                                \
	{ "lives", WORDS("Lives for each credit"), 1, 9, (standard), nullptr }

enum gauge_kind {
	GAUGE_NUMBER,
	GAUGE_CLOCK, /* ticks left, shown as minutes and seconds */
	GAUGE_BAR,   /* 0 to 255 */
};

struct game_gauge {
	const char *label; /* at most 6 letters */
	enum gauge_kind kind;
};

enum touch_kind {
	TOUCH_NONE,
	TOUCH_POINTER,     /* a finger that is on no other control sets the pointer */
	TOUCH_STICK,       /* bottom left; gives the analogue stick and the direction buttons */
	TOUCH_LOOK,        /* a finger that is on no other control gives motion as it drags */
	TOUCH_BUTTON_LEFT, /* buttons line up inwards from their bottom corner, in the order given
			    */
	TOUCH_BUTTON_RIGHT,
};

struct game_touch {
	enum touch_kind kind;
	uint16_t button;
	const char *label; /* at most 5 letters; a direction button shows an arrow instead */
};

/* A line of the how-to card: the buttons are drawn, followed by the action. */
struct game_hint {
	uint16_t buttons;
	const char *action; /* at most 20 letters */
	const char *touch;  /* the whole line for a touch player, at most 30 letters */
};

/* Shown in play, after the buttons, to a player who has tried none of them. */
struct game_prompt {
	uint16_t buttons;
	uint16_t after_seconds; /* into the credit; 0 leaves it to core_remind() */
	const char *action;     /* at most 20 letters */
	const char *touch;      /* the whole line for a touch player, at most 30 letters */
};

/* A scene for attract mode and the selector, played by experts. */
struct game_demo {
	int32_t level, players;
};

typedef struct game_input game_bot_fn(const struct game_setup *setup, const void *state,
				      int32_t seat, void *memory);

/* A cheap way to play, such as hiding in a corner, which must not beat playing well. */
struct game_trick {
	const char *name; /* one word, for `autoplay --skill` */
	game_bot_fn *bot; /* its memory is a novice's */
};

struct game {
	const char *name; /* in the config and on the command line */
	const char *title;
	const char *goal;         /* one sentence of at most 70 letters */
	uint32_t rules_version;   /* raise it when the same inputs would give another game */
	uint32_t scoring_version; /* scores made under rules before this version are kept apart */
	int32_t max_players;
	bool joins_mid_game, continues, links;
	bool takes_turns;  /* a game for one, of which the cabinet runs a copy for each player */
	bool looks_ahead;  /* what comes is seen above the field, so in portrait the HUD is below */
	bool fills_canvas; /* a 3D game: the HUD lies over it, and is kept small */
	bool desk_keys;    /* W, A, S, D and space work the first stick and button A */
	enum ramp ramp;    /* its colour mood, for the HUD and the selector */

	struct game_option options[GAME_MAX_OPTIONS];
	const struct level_format *levels;
	struct game_hint hints[3];
	/*
	 * With one switch the bot steers, and the switch is button A. Where that leaves the player
	 * too little to do, name the steering here: the bot then steers only just after a press.
	 */
	const char *switch_drives;
	struct game_prompt prompts[GAME_MAX_PROMPTS];
	struct game_touch touch[4];
	/* The CPU's scores, rising. Reaching each earns a grade: D, C, B, A and S. */
	uint32_t marks[GAME_MARKS];
	struct game_demo demos[GAME_MAX_DEMOS]; /* shown in turn */
	int32_t busiest_level; /* the costliest with every seat taken, which the self-test plays */
	struct game_trick tricks[GAME_MAX_TRICKS];

	const char *level_label; /* such as "STAGE"; at most 6 letters */
	const char *bar_label;   /* names each seat's bar, or nullptr */
	const struct sprite
		*life_icon; /* at most 12x10, drawn in the seat's ramp; nullptr hides lives */
	struct game_gauge gauges[GAME_MAX_GAUGES];
	const struct phrase_wording *phrases; /* for pop-ups and banners, by number */

	const struct sound *sounds;
	int32_t sound_count;
	const struct sound *tunes;
	int32_t tune_count;

	uint32_t state_size, bot_memory_size;

	/* The state is zero but for its core: generator, first level, tune 1 and playing seats. */
	void (*start)(const struct game_setup *setup, void *state);
	/*
	 * The core is brought up to date first: see core_tick(). Not called during hit-stop.
	 * `inputs` has GAME_SEATS records.
	 */
	void (*tick)(const struct game_setup *setup, void *state, const struct game_input *inputs,
		     struct sound_events *sounds);
	/*
	 * Paints all of canvas->bounds, which holds the field with its top left corner at (0, 0),
	 * give or take shake. The bounds are as small as the field in the selector's preview.
	 */
	void (*draw)(const struct game_setup *setup, const void *state,
		     const struct canvas *canvas);
	/*
	 * Optional: in place of `draw`, while the day's leader has a ghost. `ghost` is the state of
	 * the leader's game for one, in seat 0, after as many ticks with the same setup.
	 */
	void (*draw_with_ghost)(const struct game_setup *setup, const void *state,
				const void *ghost, const struct canvas *canvas);
	/* Optional: the level whose time is on show, if any. The cabinet keeps the best times. */
	struct level_time (*finished_level)(const struct game_setup *setup, const void *state);
	game_bot_fn *bot;
	/* Paints the logo, once, on a clear canvas of GAME_LOGO_WIDTH by GAME_LOGO_HEIGHT. */
	void (*logo)(const struct canvas *canvas);
};
