/*
 * Bricks: one or two paddles keep balls in play against a wall of bricks. This header holds the
 * state and what the rule files ask of each other. Positions in the state are fixed-point field
 * pixels, and mark the centre of a thing.
 */
#pragma once

#include "base/fixed.h"
#include "base/random.h"
#include "games/game.h"
#include "games/kit/core.h"

#define BRICKS_SEATS 2
#define BRICKS_TIERS 4
#define BRICKS_TIER_LEVELS 8
#define BRICKS_LAST_STAGE (BRICKS_TIERS * (BRICKS_TIER_LEVELS + 1)) /* a boss to each tier */
#define BRICKS_MAX_LEVELS 256
#define BRICKS_MAX_BALLS 12
#define BRICKS_MAX_CAPSULES 3
#define BRICKS_MAX_BOLTS 12
#define BRICKS_MAX_DRIFTERS 3
#define BRICKS_MAX_EMBERS 6
#define BRICKS_TRAIL 4

/* The grid lies between the side walls and under the ceiling. These are whole pixels. */
#define BRICKS_COLUMNS 30
#define BRICKS_ROWS 25
#define BRICKS_CELL 7
#define BRICKS_LEFT 15
#define BRICKS_RIGHT (BRICKS_LEFT + BRICKS_COLUMNS * BRICKS_CELL)
#define BRICKS_TOP 15
#define BRICKS_MIDDLE (GAME_FIELD / 2)
#define BRICKS_PADDLE_BOTTOM (GAME_FIELD - 12)
#define BRICKS_PADDLE_TOP (BRICKS_PADDLE_BOTTOM - 9)
#define BRICKS_PADDLE_Y (BRICKS_PADDLE_TOP + 4)
#define BRICKS_HATCH_X(hatch) (BRICKS_MIDDLE - 45 + (hatch) * 90)
#define BRICKS_BOSS_HALF_WIDTH 28
#define BRICKS_BOSS_HALF_HEIGHT 28
#define BRICKS_BOSS_Y 68

#define BRICKS_BALL_RADIUS FIXED_RATIO(5, 2)
#define BRICKS_BALL_REST_Y (FIXED(BRICKS_PADDLE_TOP) - BRICKS_BALL_RADIUS)
#define BRICKS_SERVE_TICKS SECONDS(1)
#define BRICKS_FIRST_SERVE_TICKS SECONDS(6) /* at most, in a credit's first 30 s */
#define BRICKS_ENDING_TICKS SECONDS(12)
#define BRICKS_WIDE_TICKS SECONDS(20) /* the longest of the powers */
#define BRICKS_WRECK_TICKS 70
#define BRICKS_CLEAR_TICKS 110
#define BRICKS_BOSS_DEATH_TICKS 130
#define BRICKS_HATCH_TICKS 70
#define BRICKS_SIGHTS_TICKS SECONDS(2)
#define BRICKS_BOSS_ROAR_TICKS 45

enum bricks_cell_kind {
	CELL_EMPTY,
	CELL_WALL,
	CELL_PLAIN,
	CELL_SILVER,
	CELL_GOLD,
	CELL_BOMB,
	CELL_GIFT,
};

enum bricks_capsule_kind {
	CAPSULE_NONE,
	CAPSULE_WIDE,
	CAPSULE_SLOW,
	CAPSULE_CATCH,
	CAPSULE_MULTIBALL,
	CAPSULE_LASER,
	CAPSULE_LIFE,
	CAPSULE_EXIT,
	CAPSULE_KINDS,
};

enum bricks_ball_phase {
	BALL_NONE,
	BALL_HELD,
	BALL_FLYING,
};

enum bricks_drifter_kind {
	DRIFTER_NONE,
	DRIFTER_SAUCER,
	DRIFTER_PRISM,
	DRIFTER_ATOM,
};

enum bricks_stage_phase {
	STAGE_PLAYING,
	STAGE_BOSS_DYING,
	STAGE_CLEARED,
	STAGE_ENDING,
};

enum bricks_boss_kind {
	BOSS_KING,
	BOSS_QUEEN,
	BOSS_WATCHER,
	BOSS_GRINDER,
	BOSS_KINDS,
};

enum bricks_prompt {
	BRICKS_PROMPT_MOVE,
	BRICKS_PROMPT_SERVE,
	BRICKS_PROMPT_FIRE,
};

enum bricks_phrase {
	BRICKS_SAY_CHAIN = PHRASE_OWN,
	BRICKS_SAY_CAPSULE,
	BRICKS_SAY_EXTRA_LIFE,
	BRICKS_SAY_CLEAR,
	BRICKS_SAY_SHORT_CUT,
	BRICKS_SAY_VICTORY,
	BRICKS_SAY_BONUS,
};

enum bricks_sound {
	BRICKS_SOUND_PADDLE,
	BRICKS_SOUND_WALL,
	BRICKS_SOUND_BREAK,
	BRICKS_SOUND_CLANG,
	BRICKS_SOUND_BLAST,
	BRICKS_SOUND_SERVE,
	BRICKS_SOUND_CATCH,
	BRICKS_SOUND_LASER,
	BRICKS_SOUND_POWER,
	BRICKS_SOUND_SLOW,
	BRICKS_SOUND_LIFE,
	BRICKS_SOUND_EXIT,
	BRICKS_SOUND_HATCH,
	BRICKS_SOUND_POP,
	BRICKS_SOUND_DROP,
	BRICKS_SOUND_WRECK,
	BRICKS_SOUND_SIGHTS,
	BRICKS_SOUND_LIGHTNING,
	BRICKS_SOUND_READY,
	BRICKS_SOUND_CLEAR,
	BRICKS_SOUND_ROAR,
	BRICKS_SOUND_BOSS_HIT,
	BRICKS_SOUND_SCORCH,
	BRICKS_SOUNDS,
};

enum bricks_tune {
	BRICKS_TUNE_SILENCE,
	BRICKS_TUNE_STAGE, /* the first tier's; the others follow */
	BRICKS_TUNE_BOSS = BRICKS_TUNE_STAGE + BRICKS_TIERS,
	BRICKS_TUNE_ENDING,
};

PLAIN_DATA_BEGIN
/* Both cells of a brick have its kind; the left one holds the rest. */
struct bricks_cell {
	uint8_t kind, ramp;
	uint8_t width; /* in cells; 0 in the right half of a brick */
	uint8_t hits;  /* still to take */
	uint8_t fuse;  /* ticks until a blast reaches it */
};

struct bricks_grid {
	struct bricks_cell cells[BRICKS_ROWS][BRICKS_COLUMNS];
	uint16_t bricks;
};

struct bricks_level {
	struct bricks_grid grid;
	char name_start[24];
	int32_t tier; /* from 1; 0 fits any */
	char name[LEVEL_NAME_SIZE];
};

struct bricks_place {
	int16_t column, row;
};

struct bricks_point {
	int32_t x, y;
};

struct bricks_ball {
	int32_t x, y, angle;
	int32_t grip; /* while held, its offset from the paddle's centre */
	struct bricks_point trail[BRICKS_TRAIL];
	uint16_t held_ticks; /* until it leaves the paddle */
	uint16_t idle_ticks; /* since it met a paddle or broke a brick */
	uint8_t phase;
	uint8_t owner;        /* the seat whose life it is */
	uint8_t striker;      /* the seat that touched it last, and scores with it */
	uint8_t chain;        /* bricks broken since then */
	int32_t locked_ticks; /* for which a serve cannot be hurried */
};

struct bricks_paddle {
	int32_t x, target_x, half_width;
	uint32_t lives_earned;
	uint16_t wide_ticks, tool_ticks, scorched_ticks;
	uint8_t tool; /* CAPSULE_CATCH, CAPSULE_LASER or CAPSULE_NONE */
	uint8_t reload_ticks, wreck_ticks, recoil_ticks;
	int8_t run; /* ticks that a direction has been held; negative to the left */
	uint8_t touched;
};

struct bricks_capsule {
	int32_t x, y, kind;
};

struct bricks_bolt {
	int32_t x, y;
	uint16_t live, seat;
};

struct bricks_drifter {
	int32_t x, y, heading;
	uint16_t kind, age;
};

struct bricks_ember {
	int32_t x, y, speed_x, speed_y; /* gone when speed_y is 0 */
};

struct bricks_boss {
	int32_t x, sway;
	int16_t health, full_health; /* both 0 on a stage of bricks */
	uint16_t spit_ticks, hurt_ticks;
	uint16_t kind;
	uint16_t shut_ticks; /* for which the Watcher's lid keeps out harm */
	struct bricks_ember embers[BRICKS_MAX_EMBERS];
};

struct bricks_help {
	struct bricks_place target;
	uint16_t idle_ticks;
	uint8_t sights_ticks, lightning_ticks;
};

struct bricks_state {
	struct game_core core;
	struct bricks_grid grid;
	struct bricks_paddle paddles[BRICKS_SEATS];
	struct bricks_ball balls[BRICKS_MAX_BALLS];
	struct bricks_capsule capsules[BRICKS_MAX_CAPSULES];
	struct bricks_bolt bolts[BRICKS_MAX_BOLTS];
	struct bricks_drifter drifters[BRICKS_MAX_DRIFTERS];
	struct bricks_boss boss;
	struct bricks_help help;
	struct bricks_place struck; /* the cell that rings after a hit */
	int32_t speed;              /* of every ball, in a tick */
	int32_t level_index;
	uint32_t phase_ticks;
	uint32_t sounds_now, sounds_before; /* a bit for each sound of this tick and the last */
	uint8_t played[BRICKS_MAX_LEVELS];
	uint16_t slow_ticks, drifter_ticks, burning;
	uint8_t phase, exit_open, struck_ticks, hatch, hatch_ticks;
	uint8_t breaker; /* the seat that broke a brick last: blasts and lightning score for it */
};

#define BRICKS_REACTION_TICKS 15

struct bricks_bot {
	struct bot_core core;
	int32_t wishes[BRICKS_REACTION_TICKS]; /* where it wanted the paddle on recent ticks */
	int32_t offset;                        /* from the paddle's centre to the ball */
	int32_t hand;                          /* where its spinning has sent the paddle */
	int32_t still_ticks;                   /* since it last spun */
	int32_t planned_for;                   /* the landing for which the offset was chosen */
};
PLAIN_DATA_END

/* What every rule needs during one tick. */
struct bricks_play {
	const struct game_setup *setup;
	struct bricks_state *state;
	struct sound_events *sounds;
};

struct bricks_capsule_style {
	const char *name;
	enum ramp ramp;
};

extern const struct game bricks_game;
extern const struct level_format bricks_level_format;
extern const struct level_text bricks_level_texts[];
extern const struct bricks_capsule_style bricks_capsule_styles[CAPSULE_KINDS];
extern const struct sound bricks_sounds[BRICKS_SOUNDS];
extern const struct sound bricks_tunes[BRICKS_TUNE_ENDING];

static inline bool
bricks_is_brick(const struct bricks_cell *cell)
{
	return cell->kind >= CELL_PLAIN;
}
static inline bool
bricks_paddle_in_play(const struct bricks_state *state, int32_t seat)
{
	return core_playing(&state->core, seat) && state->paddles[seat].wreck_ticks == 0;
}

/* `x` is fixed point. A sound that began under 20 ms ago is left to ring. */
void bricks_sound(const struct bricks_play *play, enum bricks_sound sound, int32_t x,
		  int32_t semitones);
/* At a fixed-point position. */
void bricks_burst(struct bricks_state *state, enum burst_kind kind, int32_t x, int32_t y,
		  enum ramp ramp, int32_t radius);
/* Scores, and shows the points at a fixed-point position. */
void bricks_award(struct bricks_state *state, int32_t seat, int32_t points, int32_t x, int32_t y);

void bricks_grid_put(struct bricks_grid *grid, struct bricks_place place,
		     enum bricks_cell_kind kind, enum ramp ramp, int32_t width);
/* A whole brick, or nothing, by its character in a level. */
void bricks_level_put(struct bricks_grid *grid, struct bricks_place place, char letter);
struct bricks_point bricks_grid_centre(const struct bricks_grid *grid, struct bricks_place anchor);
/*
 * Whether a square of this radius meets the frame or a cell. `place` gets the nearest such cell, or
 * a row of -1 for the frame.
 */
bool bricks_grid_meets(const struct bricks_grid *grid, int32_t x, int32_t y, int32_t radius,
		       struct bricks_place *place);
/* One hit on a cell, as the `chain`th in a row. Returns whether it broke a brick. */
bool bricks_grid_hit(const struct bricks_play *play, struct bricks_place place, int32_t seat,
		     int32_t chain);
void bricks_grid_break(const struct bricks_play *play, struct bricks_place anchor, int32_t seat,
		       int32_t chain);
void bricks_grid_tick(const struct bricks_play *play);

int32_t bricks_ball_speed(const struct game_setup *setup, const struct bricks_state *state);
/* The angle at which a ball leaves a paddle that it meets `offset` from the centre. */
int32_t bricks_ball_aim(const struct bricks_paddle *paddle, int32_t offset);
/* Turns the ball to about `angle`, but never too near an axis. */
void bricks_ball_turn(struct bricks_state *state, struct bricks_ball *ball, int32_t angle);
void bricks_ball_serve(struct bricks_state *state, int32_t seat);
/* Whether the seat holds a ball that it may let go. */
bool bricks_ball_waits(const struct bricks_state *state, int32_t seat);
void bricks_balls_release(struct bricks_state *state, int32_t seat);
void bricks_balls_split(struct bricks_state *state, int32_t seat);
void bricks_balls_remove(struct bricks_state *state, int32_t seat);
void bricks_balls_tick(const struct bricks_play *play);

void bricks_paddle_welcome(const struct bricks_play *play, int32_t seat);
/* A plain paddle, with a ball on it. */
void bricks_paddle_launch(const struct bricks_play *play, int32_t seat);
/* The seat whose paddle a square of this radius touches, the nearer of two, or -1. */
int32_t bricks_paddle_at(const struct bricks_state *state, int32_t x, int32_t y, int32_t radius);
void bricks_paddle_wreck(const struct bricks_play *play, int32_t seat);
void bricks_paddle_tick(const struct bricks_play *play, int32_t seat,
			const struct game_input *input);

void bricks_laser_fire(const struct bricks_play *play, int32_t seat);
void bricks_laser_tick(const struct bricks_play *play);

void bricks_capsule_drop(struct bricks_state *state, struct bricks_point from);
void bricks_capsules_tick(const struct bricks_play *play);

/* Destroys a drifter within `reach` pixels of the point, if there is one. */
bool bricks_drifter_hit(const struct bricks_play *play, int32_t x, int32_t y, int32_t reach,
			int32_t seat);
void bricks_drifters_tick(const struct bricks_play *play);

const char *bricks_boss_name(const struct bricks_boss *boss);
void bricks_boss_start(const struct bricks_play *play, enum bricks_boss_kind kind);
bool bricks_boss_meets(const struct bricks_boss *boss, int32_t x, int32_t y, int32_t radius);
void bricks_boss_hit(const struct bricks_play *play, int32_t seat);
void bricks_boss_tick(const struct bricks_play *play);
void bricks_boss_crumble(const struct bricks_play *play);

void bricks_help_tick(const struct bricks_play *play);

void bricks_ending_start(const struct bricks_play *play);
void bricks_ending_tick(const struct bricks_play *play);

/* How many stages of bricks come before this stage. */
int32_t bricks_levels_before(int32_t stage);
int32_t bricks_stage_tier(int32_t stage);
void bricks_stage_start(const struct bricks_play *play);
/* Stops play and clears away all that moves. */
void bricks_stage_end(struct bricks_state *state, enum bricks_stage_phase phase);
void bricks_stage_win(const struct bricks_play *play, enum bricks_phrase title, int32_t bonus);
void bricks_stage_tick(const struct bricks_play *play);

struct game_input bricks_bot(const struct game_setup *setup, const void *state, int32_t seat,
			     void *memory);
/* Without looking: sweeps from wall to wall, or only shivers in the middle, firing all the while.
 */
game_bot_fn bricks_sweep_bot, bricks_shiver_bot;
/* Follows the lowest ball as it was 250 ms ago, with no thought of where it will land. */
game_bot_fn bricks_chase_bot;
