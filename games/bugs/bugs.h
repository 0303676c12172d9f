/*
 * Bugs: up to four colonies eat, multiply and fight over a berry, and each player's only order is
 * to point at a place. A side is one colony, or two in a team match, and has the number of its
 * first seat. This header holds the state and what the rules' files call in each other.
 * Positions are fixed-point field pixels.
 */
#pragma once

#include "base/fixed.h"
#include "base/random.h"
#include "games/game.h"
#include "games/kit/core.h"

#define BUGS_SIDE 14 /* cells */
#define BUGS_CELL 16
#define BUGS_LEFT 8
#define BUGS_TOP 10
#define BUGS_SPAN (BUGS_SIDE * BUGS_CELL)
#define BUGS_MIDDLE_X (BUGS_LEFT + BUGS_SPAN / 2)
#define BUGS_MIDDLE_Y (BUGS_TOP + BUGS_SPAN / 2)

#define BUGS_CAP 6 /* in one colony */
#define BUGS_MAX (GAME_SEATS * BUGS_CAP)
#define BUGS_MAX_FOODS 20
#define BUGS_MAX_SHOTS BUGS_MAX_FOODS
#define BUGS_NOBODY (-1)
#define BUGS_LADDER 12 /* rounds, unless there are more maps */

#define BUGS_HP 100
#define BUGS_GIANT_HP 250
#define BUGS_RADIUS FIXED(8)
#define BUGS_GIANT_RADIUS FIXED(12)
#define BUGS_CLEARANCE FIXED(7) /* from walls: even a giant squeezes through a gap of one cell */
#define BUGS_MULTIPLY_XP 15
#define BUGS_GIANT_XP 150
#define BUGS_BLOCK_BUMPS 6

#define BUGS_BRIEFING_TICKS SECONDS(7)
#define BUGS_READY_TICKS 150
#define BUGS_REHATCH_TICKS SECONDS(3)
#define BUGS_BERRY_WARNING_TICKS SECONDS(3)
#define BUGS_PATIENCE SECONDS(8) /* with an order that it cannot carry out */
#define BUGS_HATCH_TICKS 40
#define BUGS_HURT_TICKS 8
#define BUGS_BITE_TICKS 12
#define BUGS_DEATH_TICKS 70
#define BUGS_DROP_TICKS 20
#define BUGS_FOOD_TICKS SECONDS(20)
#define BUGS_PING_TICKS 14
#define BUGS_SPRAY_TICKS SECONDS(20)

enum {
	BUGS_OPTION_TIME = OPTION_LIVES,
	BUGS_OPTION_COLONIES,
	BUGS_OPTION_TEAMS,
};

enum bugs_teams {
	TEAMS_CHOOSE,
	TEAMS_NEVER,
	TEAMS_ALWAYS,
};

enum bugs_phase {
	ROUND_BRIEFING,
	ROUND_READY,
	ROUND_FIGHT,
	ROUND_SUDDEN_DEATH,
	ROUND_WON,
	ROUND_PARADE,
};

enum bugs_mode {
	BUG_NONE,
	BUG_DYING,
	BUG_WANDERING,
	BUG_RUNNING,
	BUG_FIGHTING,
};

enum bugs_food_kind {
	FOOD_NONE,
	FOOD_CAKE,
	FOOD_APPLE,
	FOOD_PEPPER,
	FOOD_ACORN,
	FOOD_TOADSTOOL,
	FOOD_KINDS,
};

enum bugs_theme {
	THEME_GARDEN,
	THEME_PICNIC,
	THEME_POND,
	THEME_BEACH,
	THEME_AUTUMN,
	THEME_PATIO,
	THEME_FROST,
	THEME_NIGHT,
	BUGS_THEMES,
};

enum bugs_phrase {
	BUGS_SAY_ROUND = PHRASE_OWN,
	BUGS_SAY_MAP,
	BUGS_SAY_GO,
	BUGS_SAY_EXTRA_LIFE,
	BUGS_SAY_HEAL,
	BUGS_SAY_TOUGH,
	BUGS_SAY_POWER,
	BUGS_SAY_NEW_BUG,
	BUGS_SAY_GIANT,
	BUGS_SAY_WIPED_OUT,
	BUGS_SAY_NEXT_ROUND,
	BUGS_SAY_SUDDEN_DEATH,
	BUGS_SAY_SPRAY,
	BUGS_SAY_WINNER,
	BUGS_SAY_TEAM_WINS,
	BUGS_SAY_BONUS,
	BUGS_SAY_GRAB_IT,
	BUGS_SAY_BERRY_HOME,
	BUGS_SAY_MATCH_POINT,
	BUGS_SAY_CHAMPION,
};

enum bugs_sound {
	BUGS_SOUND_ORDER,
	BUGS_SOUND_REFUSE,
	BUGS_SOUND_SNAP,
	BUGS_SOUND_DROP,
	BUGS_SOUND_CAKE,
	BUGS_SOUND_APPLE,
	BUGS_SOUND_PEPPER,
	BUGS_SOUND_THROW,
	BUGS_SOUND_BONK,
	BUGS_SOUND_POISON,
	BUGS_SOUND_CLASH,
	BUGS_SOUND_BITE,
	BUGS_SOUND_SQUASH,
	BUGS_SOUND_HATCH,
	BUGS_SOUND_GIANT,
	BUGS_SOUND_CHIP,
	BUGS_SOUND_CRUMBLE,
	BUGS_SOUND_WIPED_OUT,
	BUGS_SOUND_READY,
	BUGS_SOUND_GO,
	BUGS_SOUND_CLOCK,
	BUGS_SOUND_SPRAY,
	BUGS_SOUND_WIN,
	BUGS_SOUND_BERRY_LANDS,
	BUGS_SOUND_BERRY_TAKEN,
	BUGS_SOUND_BERRY_HOME,
	BUGS_SOUNDS,
};

enum bugs_tune {
	BUGS_TUNE_NONE,
	BUGS_TUNE_MARCH,
	BUGS_TUNE_PROWL,
	BUGS_TUNE_SUDDEN_DEATH,
	BUGS_TUNE_ANTHEM,
};

PLAIN_DATA_BEGIN
struct bugs_point {
	int32_t x, y;
};

/* A cell holds 0 if it is open, the bumps left if it is a block, and this if it is a wall. */
#define BUGS_WALL 255

struct bugs_level {
	char name_start[24];
	int32_t theme, cake_count;
	struct bugs_point nests[GAME_SEATS], cakes[BUGS_MAX_FOODS];
	uint8_t cells[BUGS_SIDE][BUGS_SIDE];
	uint16_t open[BUGS_SIDE]; /* a bit for each column with no wall */
	char name[LEVEL_NAME_SIZE];
};

struct bugs_bug {
	struct bugs_point at, goal;
	uint16_t angle, heading; /* where it faces, and where it is turning to */
	int16_t hp, bonus;       /* the bonus is damage, from peppers */
	uint16_t xp;             /* in all */
	int16_t timer;           /* to its next turn or strike, or until it gives up or is gone */
	uint16_t slow_ticks;
	uint16_t stride; /* 256ths of a pixel walked, for its legs */
	uint8_t mode;
	int8_t foe; /* whom it fights or chases */
	uint8_t giant, resting;
	uint8_t hatch_ticks, hurt_ticks, bite_ticks, bump_ticks;
};

struct bugs_food {
	struct bugs_point at;
	int16_t kind, age;
};

struct bugs_shot {
	struct bugs_point at;
	int16_t damage;
	int8_t thrower, target;
	uint8_t kind, seat, age, unused;
};

/* What a bot has in mind. */
struct bugs_plan {
	struct bugs_point aim;
	int16_t wait;
	int8_t quarry;
	uint8_t aiming; /* 0 if not; close to the aim, it counts the ticks of a nudge */
};

struct bugs_colony {
	struct bugs_point cursor;
	struct bugs_plan plan;  /* used while the CPU has the seat */
	int16_t strength;       /* its bugs' hp together */
	uint16_t idle_ticks;    /* since its last order */
	uint16_t rehatch_ticks; /* until a colony that was wiped out is back */
	uint8_t rehatchings;
	uint8_t way; /* the direction buttons for the last push of the stick */
	uint8_t count, in_round;
	uint8_t push_ticks, repeat_ticks, ping_ticks, rest_ticks, snapped, orders;
};

struct bugs_berry {
	struct bugs_point at;
	int32_t carrier; /* or BUGS_NOBODY */
	int32_t wait;    /* ticks until it lands */
};

/* What lasts from round to round. */
struct bugs_match {
	uint32_t fidgets; /* stirred by the players' hands, so that a rematch draws another map */
	int32_t map_shift, next_map_shift;
	uint16_t teams;             /* the left nests against the right ones */
	uint16_t versus;            /* rivals began it together, so it ends for all at once */
	uint8_t tasted[GAME_SEATS]; /* a bit for each kind of food */
};

struct bugs_state {
	struct game_core core;
	struct bugs_match match;
	struct bugs_berry berry;
	uint8_t berries[GAME_SEATS]; /* that each side has brought home */
	struct bugs_colony colonies[GAME_SEATS];
	struct bugs_bug bugs[BUGS_MAX]; /* BUGS_CAP for each seat in turn */
	struct bugs_food foods[BUGS_MAX_FOODS];
	struct bugs_shot shots[BUGS_MAX_SHOTS];
	uint8_t cells[BUGS_SIDE][BUGS_SIDE];
	int32_t phase, phase_ticks, food_wait;
	int32_t first_seat; /* who acts first on this tick: drawn by lot, so that none has an edge
			     */
	int32_t winner;     /* a side, once the round is won */
	uint32_t food_random;
	uint32_t sounds_now;
};

struct bugs_bot {
	struct bot_core core;
	struct bugs_plan plan;
};
PLAIN_DATA_END

struct bugs_play {
	const struct game_setup *setup;
	struct bugs_state *state;
	struct sound_events *sounds;
};

/* What a cursor snaps to. */
struct bugs_mark {
	struct bugs_point at;
	int32_t enemy; /* or BUGS_NOBODY */
	bool found;
};

extern const struct game bugs_game;
extern const struct level_text bugs_level_texts[];
extern const struct level_format bugs_level_format;
extern const struct sound bugs_sounds[BUGS_SOUNDS], bugs_tunes[BUGS_TUNE_ANTHEM];

static inline int32_t
bugs_rounds(const struct game_setup *setup)
{
	return int_max(BUGS_LADDER, setup->level_count);
}
static inline int32_t
bugs_side(const struct bugs_state *state, int32_t seat)
{
	return state->match.teams ? seat % 2 : seat;
}
static inline bool
bugs_rivals(const struct bugs_state *state, int32_t seat, int32_t other)
{
	return bugs_side(state, seat) != bugs_side(state, other);
}
static inline int32_t
bugs_berries_to_win(const struct bugs_state *state)
{
	return state->match.teams ? 5 : 3;
}
static inline bool
bugs_berry_lies_free(const struct bugs_state *state)
{
	return state->phase == ROUND_FIGHT && state->berry.wait == 0 &&
	       state->berry.carrier == BUGS_NOBODY;
}
static inline bool
bugs_several(uint32_t bits)
{
	return (bits & (bits - 1)) != 0;
}
static inline bool
bugs_alive(const struct bugs_bug *bug)
{
	return bug->mode >= BUG_WANDERING;
}
static inline int32_t
bugs_seat_of(int32_t index)
{
	return index / BUGS_CAP;
}
/* The bug whose turn is `turn` on this tick. */
static inline int32_t
bugs_in_turn(const struct bugs_state *state, int32_t turn)
{
	return (state->first_seat * BUGS_CAP + turn) % BUGS_MAX;
}
static inline int32_t
bugs_radius(const struct bugs_bug *bug)
{
	return bug->giant ? BUGS_GIANT_RADIUS : BUGS_RADIUS;
}
static inline int32_t
bugs_full_hp(const struct bugs_bug *bug)
{
	return bug->giant ? BUGS_GIANT_HP : BUGS_HP;
}
static inline int64_t
bugs_square_distance(struct bugs_point a, struct bugs_point b)
{
	return (int64_t)(a.x - b.x) * (a.x - b.x) + (int64_t)(a.y - b.y) * (a.y - b.y);
}
static inline bool
bugs_within(struct bugs_point a, struct bugs_point b, int32_t reach)
{
	return int_abs(a.x - b.x) < reach && bugs_square_distance(a, b) < (int64_t)reach * reach;
}
static inline int32_t
bugs_distance(struct bugs_point a, struct bugs_point b)
{
	return int_sqrt(bugs_square_distance(a, b));
}
static inline uint16_t
bugs_bearing(struct bugs_point from, struct bugs_point to)
{
	return (uint16_t)vector_angle(to.x - from.x, to.y - from.y);
}
static inline struct bugs_point
bugs_ahead(struct bugs_point from, int32_t angle, int32_t distance)
{
	return (struct bugs_point){ from.x + fixed_mul(fixed_cos(angle), distance),
				    from.y + fixed_mul(fixed_sin(angle), distance) };
}
static inline struct bugs_point
bugs_cell_centre(int32_t column, int32_t row)
{
	return (struct bugs_point){ FIXED(BUGS_LEFT + column * BUGS_CELL + BUGS_CELL / 2),
				    FIXED(BUGS_TOP + row * BUGS_CELL + BUGS_CELL / 2) };
}
static inline int32_t
bugs_column(int32_t x)
{
	return int_clamp((fixed_floor(x) - BUGS_LEFT) / BUGS_CELL, 0, BUGS_SIDE - 1);
}
static inline int32_t
bugs_row(int32_t y)
{
	return int_clamp((fixed_floor(y) - BUGS_TOP) / BUGS_CELL, 0, BUGS_SIDE - 1);
}
/* The nearest point that is `margin` inside the arena. */
static inline struct bugs_point
bugs_inside(struct bugs_point at, int32_t margin)
{
	return (struct bugs_point){
		int_clamp(at.x, FIXED(BUGS_LEFT) + margin, FIXED(BUGS_LEFT + BUGS_SPAN) - margin),
		int_clamp(at.y, FIXED(BUGS_TOP) + margin, FIXED(BUGS_TOP + BUGS_SPAN) - margin)
	};
}
#define BUGS_MIDDLE ((struct bugs_point){ FIXED(BUGS_MIDDLE_X), FIXED(BUGS_MIDDLE_Y) })

/* Each sound plays at most once a tick. */
void bugs_sound(const struct bugs_play *play, enum bugs_sound sound, struct bugs_point at,
		int32_t semitones);
void bugs_burst(struct bugs_state *state, enum burst_kind kind, struct bugs_point at,
		enum ramp ramp, int32_t radius);
/* A pop-up, shown only for a seat that a person plays. */
void bugs_popup(struct bugs_state *state, int32_t seat, struct bugs_point at, struct phrase phrase);

const struct bugs_level *bugs_level_numbered(const struct game_setup *setup, int32_t number);
const struct bugs_level *bugs_level(const struct game_setup *setup, const struct bugs_state *state);
void bugs_match_start(const struct bugs_play *play);
/* Whether the briefing asks the players if they want teams. */
bool bugs_offers_teams(const struct game_setup *setup, const struct bugs_state *state);
void bugs_briefing_tick(const struct bugs_play *play, const struct game_input *inputs);
/* After a round: who is out, and whether another follows. */
void bugs_match_go_on(const struct bugs_play *play);
void bugs_parade_tick(const struct bugs_play *play);

void bugs_round_start(const struct bugs_play *play);
void bugs_round_welcome(const struct bugs_play *play, int32_t seat);
void bugs_round_tick(const struct bugs_play *play);
void bugs_round_wipe_out(struct bugs_state *state, int32_t seat);
/* A bit for each side that has bugs, or will have again. */
uint32_t bugs_sides_left(const struct bugs_state *state);
/* A bit for each side on which a person plays. */
uint32_t bugs_sides_played(const struct bugs_state *state);

/* Chooses where the next berry will land, in so many ticks. */
void bugs_berry_announce(const struct bugs_play *play, int32_t ticks);
void bugs_berry_tick(const struct bugs_play *play);
/* In sudden death, the radius of the clean air. */
int32_t bugs_spray_radius(const struct bugs_state *state);

/* The seat's nearest bug that is not fighting, or BUGS_NOBODY. The berry's carrier comes last. */
int32_t bugs_nearest_free(const struct bugs_state *state, int32_t seat, struct bugs_point at);
void bugs_cursor_tick(const struct bugs_play *play, int32_t seat, const struct game_input *input,
		      uint16_t pressed);

/* Returns the new bug, or nullptr if the colony is full. */
struct bugs_bug *bugs_hatch(struct bugs_state *state, int32_t seat, struct bugs_point at);
void bugs_wander(struct bugs_bug *bug);
void bugs_gain_xp(const struct bugs_play *play, int32_t index, int32_t xp);
void bugs_bug_tick(const struct bugs_play *play, int32_t index);

void bugs_collide(const struct bugs_play *play);

/* Adds to `reached` the open cells next to it. Returns whether there were any. */
bool bugs_spread(const struct bugs_level *level, uint16_t reached[BUGS_SIDE]);
/* Where to head for now, to get round the walls to `goal`. */
struct bugs_point bugs_waypoint(const struct bugs_level *level, struct bugs_point from,
				struct bugs_point goal);

int32_t bugs_roll_damage(struct bugs_state *state, const struct bugs_bug *bug);
void bugs_engage(const struct bugs_play *play, int32_t index, int32_t foe);
void bugs_fight_tick(const struct bugs_play *play, int32_t index);
/* `seat` and `attacker` get the credit for a kill; either may be BUGS_NOBODY. */
void bugs_hurt(const struct bugs_play *play, int32_t victim, int32_t damage, int32_t seat,
	       int32_t attacker);

void bugs_food_put(struct bugs_state *state, enum bugs_food_kind kind, struct bugs_point at);
void bugs_food_tick(const struct bugs_play *play);

void bugs_throw(const struct bugs_play *play, int32_t thrower, enum bugs_food_kind kind);
void bugs_shots_tick(const struct bugs_play *play);

struct game_input bugs_bot(const struct game_setup *setup, const void *state, int32_t seat,
			   void *memory);
game_bot_fn bugs_trick_berry, bugs_trick_middle;
struct game_input bugs_cpu(const struct bugs_play *play, int32_t seat);
