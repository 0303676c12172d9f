/* Maze: a first-person race against the clock, and a wraith, for keys and then the portal. */
#pragma once

#include "games/kit/core.h"
#include "games/maze/world.h"

#define MAZE_FALL_COST SECONDS(3)
#define MAZE_CLOCK_GAIN SECONDS(5)
#define MAZE_MAX_CLOCK SECONDS(599)
#define MAZE_HURRY SECONDS(10)
#define MAZE_COIN_POINTS 50
#define MAZE_KEY_POINTS 1000
#define MAZE_PORTAL_POINTS 2000
#define MAZE_SECOND_POINTS 20
#define MAZE_ALL_COINS_POINTS 5000
#define MAZE_GEM_POINTS 1000
#define MAZE_MEDAL_POINTS 2000 /* for bronze; twice that for silver, three times for gold */
#define MAZE_GEMS 3
#define MAZE_LAPS 3
#define MAZE_TIMES_KEPT 24                   /* levels */
#define MAZE_LONGEST_CREDIT SECONDS(30 * 60) /* the next portal is then the last */

#define MAZE_WRAITH_REST SECONDS(6)
#define MAZE_WRAITH_RANGE FIXED(14) /* where it appears, and from where it can be faced */
#define MAZE_WRAITH_NEAR FIXED(7)

#define MAZE_ARRIVE_TICKS 24
#define MAZE_FALL_TICKS 45
#define MAZE_WARP_TICKS 180
#define MAZE_LEAD_IN_TICKS 36 /* more of the warp, in which a new level's pictures are painted */
#define MAZE_MEDAL_TICKS 70   /* into the warp, when the medal lands */
#define MAZE_ENDING_TICKS SECONDS(12)
#define MAZE_TIME_UP_TICKS 100

#define MAZE_REST_PITCH DEGREES(-11)
#define MAZE_MAX_PITCH DEGREES(80)
#define MAZE_TURN_SPEED (DEGREES(165) / GAME_HZ)
#define MAZE_MOUSE_TURN 64 /* for each count */

enum maze_phase {
	MAZE_ARRIVING,
	MAZE_RUNNING,
	MAZE_FALLING,
	MAZE_WARPING,
	MAZE_TIME_UP,
	MAZE_ENDING,
};

enum maze_medal {
	MEDAL_NONE,
	MEDAL_BRONZE,
	MEDAL_SILVER,
	MEDAL_GOLD,
	MEDAL_KINDS,
};

enum maze_prompt {
	MAZE_PROMPT_WALK,
	MAZE_PROMPT_TURN,
	MAZE_PROMPT_JUMP,
};

enum maze_gauge {
	MAZE_GAUGE_TIME,
	MAZE_GAUGE_COINS,
};

enum maze_phrase {
	MAZE_SAY_LEVEL = PHRASE_OWN,
	MAZE_SAY_ALLOWANCE,
	MAZE_SAY_TIME_GAINED,
	MAZE_SAY_TIME_LOST,
	MAZE_SAY_RED_KEY,
	MAZE_SAY_BLUE_KEY,
	MAZE_SAY_GREEN_KEY,
	MAZE_SAY_FIND_KEYS,
	MAZE_SAY_PORTAL_OPEN,
	MAZE_SAY_ESCAPED,
	MAZE_SAY_PERFECT,
	MAZE_SAY_COINS,
	MAZE_SAY_TIME_UP,
	MAZE_SAY_WRAITH,
	MAZE_SAY_FACE_IT,
	MAZE_SAY_FREE,
	MAZE_SAY_LEVELS_RUN,
};

enum maze_sound {
	MAZE_SOUND_STEP,
	MAZE_SOUND_JUMP,
	MAZE_SOUND_LAND,
	MAZE_SOUND_SPRING,
	MAZE_SOUND_COIN,
	MAZE_SOUND_CLOCK,
	MAZE_SOUND_KEY,
	MAZE_SOUND_GATE,
	MAZE_SOUND_LOCKED,
	MAZE_SOUND_CRUSHER,
	MAZE_SOUND_SPLASH,
	MAZE_SOUND_HURT,
	MAZE_SOUND_ARRIVE,
	MAZE_SOUND_PORTAL,
	MAZE_SOUND_HURRY,
	MAZE_SOUND_TIME_UP,
	MAZE_SOUND_GEM,
	MAZE_SOUND_WRAITH,
	MAZE_SOUND_HEARTBEAT,
	MAZE_SOUND_CAUGHT,
	MAZE_SOUND_BANISHED,
	MAZE_SOUND_MEDAL,
	MAZE_SOUND_COUNT,
};

enum maze_tune {
	MAZE_TUNE_OPEN_AIR = 1,
	MAZE_TUNE_DEEP,
	MAZE_TUNE_CHASE,
	MAZE_TUNE_FREE, /* the ending; the levels take the others in turn */
	MAZE_TUNE_COUNT = MAZE_TUNE_FREE,
};

PLAIN_DATA_BEGIN
struct maze_player {
	struct maze_body body;
	int32_t heading, pitch; /* heading 0 is east, and it grows to the right */
	int32_t turn_speed;
	uint16_t stride;     /* an angle: a step for each turn */
	uint16_t free_look;  /* ticks until the view is steered for the player again */
	uint16_t swept;      /* recent counts from a mouse or a drag */
	uint16_t two_sticks; /* 1 if the second stick was the last to look */
	uint8_t jump_grace;  /* ticks for which a jump still works after leaving the ground */
	uint8_t jump_wish;   /* ticks for which a jump asked for in the air is remembered */
	uint8_t crouch;      /* after a landing */
	uint8_t lean;        /* how far the view has dipped */
};

struct maze_wraith {
	struct maze_vector position;
	int32_t rest;  /* ticks until it appears; 0 while it hunts */
	int32_t age;   /* ticks since it appeared */
	int32_t faced; /* 1 while the player's gaze holds it */
	int32_t pulse; /* ticks since the last heartbeat */
	int32_t sting; /* ticks for which its touch still shows */
	int32_t met;   /* 1 once it has been introduced in this credit */
};

/* Shown high up, since a banner would hide the way ahead. */
struct maze_notice {
	struct phrase title, detail;
	int32_t ticks; /* left */
};

struct maze_state {
	struct game_core core;
	struct maze_player player;
	struct maze_wraith wraith;
	struct maze_notice notice;
	struct maze_moment moment;
	uint32_t taken[MAZE_MAX_ITEMS / 32];
	int32_t clock;              /* ticks left */
	int32_t phase, phase_ticks; /* the ticks are below 0 in the lead-in */
	int32_t safe_cell;          /* where a fall returns to */
	int32_t way_cell;           /* the last cell passed over that has a way to the goal */
	int32_t keys;               /* a bit for each one held */
	int32_t coins, chain, chain_ticks;
	int32_t locked_ticks;    /* since the closed portal was last tried */
	int32_t gems[MAZE_GEMS]; /* cells; MAZE_NONE once taken */
	int32_t level_ticks;     /* with what falls and the wraith have cost */
	int32_t credit_ticks;
	int32_t medals[MEDAL_KINDS];
	int32_t times[MAZE_TIMES_KEPT]; /* of the last levels finished: see maze_time_slot() */
};

struct maze_bot_memory {
	struct bot_core core;
	int32_t cell, next; /* the step it is making */
	int32_t pause, aim_error, jump_mark, committed;
};
PLAIN_DATA_END

/* What a tick works with. */
struct maze_play {
	const struct game_setup *setup;
	const struct maze_level *level;
	struct maze_state *state;
	struct sound_events *sounds;
};

extern const struct game maze_game;
extern const struct sound maze_sounds[MAZE_SOUND_COUNT];
extern const struct sound maze_tunes[MAZE_TUNE_COUNT];

static inline const struct maze_level *
maze_level_numbered(const struct game_setup *setup, int32_t number)
{
	return (const struct maze_level *)setup->levels + (number - 1) % setup->level_count;
}

static inline const struct maze_level *
maze_level_of(const struct game_setup *setup, const struct maze_state *state)
{
	return maze_level_numbered(setup, state->core.level);
}

/* The first key still missing, or MAZE_PORTAL_GOAL. */
int32_t maze_goal(const struct maze_level *level, const struct maze_state *state);
/* The heading of the way to the goal from where the player is. */
int32_t maze_way_heading(const struct maze_level *level, const struct maze_state *state);
bool maze_jump_is_next(const struct maze_level *level, const struct maze_state *state);

static inline bool
maze_item_taken(const struct maze_state *state, int32_t item)
{
	return state->taken[item / 32] >> item % 32 & 1;
}

static inline int32_t
maze_time_slot(int32_t level_number)
{
	return level_number % MAZE_TIMES_KEPT;
}

/* The most ticks in which a level earns a medal. */
int32_t maze_medal_ticks(const struct maze_level *level, enum maze_medal medal);
enum maze_medal maze_medal_for(const struct maze_level *level, int32_t ticks);
/* What a fall or the wraith costs, unless the credit is too young to be charged. */
void maze_charge_mistake(const struct maze_play *play);

/* Hides the gems a step off the trail of coins. */
void maze_hide_gems(const struct maze_level *level, struct maze_state *state, uint32_t *random);
bool maze_gem_in(const struct maze_state *state, int32_t cell);

void maze_wraith_tick(const struct maze_play *play);
/* Sends it away for a while. */
void maze_wraith_banish(const struct maze_play *play);
/* The heading from the player to it. */
int32_t maze_wraith_bearing(const struct maze_state *state);
int32_t maze_wraith_distance(const struct maze_state *state);

void maze_ending_tick(const struct maze_play *play);

void maze_player_tick(const struct maze_play *play, const struct game_input *input);
void maze_pick_up(const struct maze_play *play);
void maze_start(const struct game_setup *setup, void *state);
void maze_tick(const struct game_setup *setup, void *state, const struct game_input *inputs,
	       struct sound_events *sounds);
struct game_input maze_bot(const struct game_setup *setup, const void *state, int32_t seat,
			   void *memory);
game_bot_fn maze_trick_charge, maze_trick_wall;
void maze_draw_with_ghost(const struct game_setup *setup, const void *state, const void *ghost,
			  const struct canvas *canvas);
void maze_draw(const struct game_setup *setup, const void *state, const struct canvas *canvas);
void maze_logo(const struct canvas *canvas);
