/*
 * Tunnel's state and rules. The course is a flat grid, 16 lanes wide, whose sides meet; only the
 * drawing rolls it up. Places are fixed point: `x` in lanes, wrapping round, and `z` in rows.
 */
#pragma once

#include "base/fixed.h"
#include "base/random.h"
#include "games/kit/core.h"

#define TUNNEL_LANES 16
#define TUNNEL_ROUND FIXED(TUNNEL_LANES)
#define TUNNEL_MAX_ROWS 384
#define TUNNEL_SOLID_ROWS 4 /* from each gate */
#define TUNNEL_STAGES 10
#define TUNNEL_LAST_LEVEL (3 * TUNNEL_STAGES)

#define TUNNEL_TURN_SPEED FIXED_RATIO(1, 9) /* lanes a tick */
#define TUNNEL_REACTION_TICKS 16            /* allowed for a person to act on what he sees */
#define TUNNEL_SPRING_TICKS 62
#define TUNNEL_BOOST_TICKS 44 /* on the ground */
#define TUNNEL_CRUMBLE_TICKS 32
#define TUNNEL_LATE_TICKS 6  /* past an edge, in which a jump or a turn back still saves him */
#define TUNNEL_SHORT_TICKS 1 /* by which a jump may fall short, and still reach the far side */
#define TUNNEL_FALL_TICKS 42
#define TUNNEL_LEAVE_TICKS 90
#define TUNNEL_ARRIVE_TICKS 100
#define TUNNEL_RETURN_TICKS 40
#define TUNNEL_ENDING_TICKS SECONDS(12)
#define TUNNEL_SPIN_COUNTS 32 /* of a spinner, for each lane */
#define TUNNEL_JUMP_BUTTONS (BUTTON_UP | BUTTON_A | BUTTON_B)

/* The runner stands if any corner of this footprint is on a tile. */
#define TUNNEL_FOOT_SIDE FIXED_RATIO(1, 5)
#define TUNNEL_FOOT_HEEL FIXED_RATIO(3, 10)
#define TUNNEL_FOOT_TOE FIXED_RATIO(3, 20)

#define TUNNEL_ROW_POINTS 10
#define TUNNEL_CELL_POINTS 50
#define TUNNEL_STAGE_POINTS 1000
#define TUNNEL_LIFE_POINTS 20000 /* for each that is left at the end */
#define TUNNEL_CELLS_FOR_LIFE 200
#define TUNNEL_STREAK_STEP 20 /* cells without a fall that raise their worth */
#define TUNNEL_MAX_WORTH 5

/* Where the runner stands in the field. */
#define TUNNEL_RUNNER_X 120
#define TUNNEL_RUNNER_Y 218

#define TUNNEL_RUN_FRAMES 6

/* When the runner stands on several kinds of tile, the one that is last in this list acts. */
enum tunnel_tile {
	TILE_HOLE,
	TILE_CRUMBLING,
	TILE_PLAIN,
	TILE_BOOST,
	TILE_SPRING,
	TILE_KINDS,
};

enum tunnel_phase {
	RUNNER_ARRIVING, /* flies in to a gate */
	RUNNER_RUNNING,
	RUNNER_FALLING,
	RUNNER_LEAVING, /* flies on from the last row */
	RUNNER_HOME,    /* the ending */
};

/* The running frames come first. */
enum tunnel_pose {
	POSE_JUMP = TUNNEL_RUN_FRAMES,
	POSE_DROP,
	POSE_FLY,
	POSE_TUMBLE,
	POSES,
};

/* What lies beside the route. */
enum tunnel_ground {
	GROUND_PITTED,
	GROUND_HOOPS,
	GROUND_RUINS,
	GROUND_RIBBONS,
	GROUND_RAILS,
	GROUND_ISLANDS,
	GROUND_CREVASSES,
	GROUND_CHEQUERS,
	GROUND_ZIGZAG,
	GROUND_SHARDS,
};

enum tunnel_phrase {
	TUNNEL_SAY_STAGE = PHRASE_OWN,
	TUNNEL_SAY_ADVICE,
	TUNNEL_SAY_LAP,
	TUNNEL_SAY_WORTH,
	TUNNEL_SAY_CHECKPOINT,
	TUNNEL_SAY_EXTRA_LIFE,
	TUNNEL_SAY_STAGE_CLEAR,
	TUNNEL_SAY_LAP_CLEAR,
	TUNNEL_SAY_HOME,
	TUNNEL_SAY_LIVES_BONUS,
	TUNNEL_SAY_NO_FALLS,
	TUNNEL_SAY_BONUS,
};

enum tunnel_sound {
	TUNNEL_SOUND_STEP,
	TUNNEL_SOUND_JUMP,
	TUNNEL_SOUND_LAND,
	TUNNEL_SOUND_CELL,
	TUNNEL_SOUND_CRACK,
	TUNNEL_SOUND_BOOST,
	TUNNEL_SOUND_SPRING,
	TUNNEL_SOUND_FALL,
	TUNNEL_SOUND_GATE,
	TUNNEL_SOUND_ARRIVE,
	TUNNEL_SOUND_CLEAR,
	TUNNEL_SOUND_LIFE,
	TUNNEL_SOUND_WORTH,
	TUNNEL_SOUND_FIREWORK,
	TUNNEL_SOUNDS,
};

#define TUNNEL_TUNES 5
#define TUNNEL_HOME_TUNE 5

enum tunnel_prompt {
	TUNNEL_PROMPT_JUMP,
	TUNNEL_PROMPT_TURN,
};

struct tunnel_stage {
	const char *name, *advice;
	/* The route's moves are drawn from these letters: see course.c. */
	const char *moves;
	enum tunnel_ground ground;
	int32_t width;  /* of the route, in lanes */
	int32_t copies; /* of the route, evenly round the tunnel */
	int32_t jump_ticks;
	int32_t grip_ticks; /* to reach full turning speed */
	int32_t tune;
};

PLAIN_DATA_BEGIN
struct tunnel_row {
	uint8_t tiles[TUNNEL_LANES];
	uint16_t cells, trodden; /* a bit for each lane */
	uint8_t route;           /* the middle of the route, in half lanes */
	uint8_t takeoff;         /* if not 0, the route jumps this many 256ths into the row */
	uint8_t gate;            /* 1 where a run starts again after a fall */
	uint8_t cells_aloft;     /* 1 if the cells hang at the height of a jump */
};

struct tunnel_course {
	int32_t length;
	struct tunnel_row rows[TUNNEL_MAX_ROWS];
};

/* This and the course are all that decide whether the runner falls. */
struct tunnel_runner {
	int32_t x, z, turning;
	int32_t spin;      /* lanes that a spinner has asked for, and that are still to turn */
	int32_t past_edge; /* ticks for which he has run on over a hole */
	uint8_t phase;
	uint8_t phase_ticks;         /* left, in any phase but running */
	uint8_t air_ticks, air_left; /* the whole of this jump, and what is left of it */
	uint8_t boost_left;
	uint8_t strain;    /* ticks on nothing but crumbling tiles */
	uint8_t jump_wish; /* ticks for which a press just before landing still counts */
	uint8_t rush;      /* follows the boost smoothly, from 0 to 255, for the camera */
};

struct tunnel_state {
	struct game_core core;
	struct tunnel_runner runner;
	int32_t gate_row, furthest_row;
	uint32_t tune_began, landed_at, cell_taken_at; /* ticks */
	int32_t cells, cell_chain;
	int32_t streak; /* cells since the last fall */
	int32_t ending_ticks;
	int32_t falls; /* in this stage */
	struct tunnel_course course;
};

struct tunnel_bot {
	struct bot_core core;
	int32_t jump_error; /* ticks late for the next jump */
	int32_t aim_error;
	int32_t jumped_row;
};
PLAIN_DATA_END

struct tunnel_play {
	const struct game_setup *setup;
	struct tunnel_state *state;
	struct sound_events *sounds;
};

extern const struct game tunnel_game;
extern const struct sound tunnel_sounds[TUNNEL_SOUNDS];
extern const struct sound tunnel_tunes[TUNNEL_TUNES];

static inline int32_t
tunnel_lane(int32_t lane)
{
	return lane & (TUNNEL_LANES - 1);
}

/* The shorter way round. */
static inline int32_t
tunnel_offset(int32_t to_x, int32_t from_x)
{
	return ((to_x - from_x + TUNNEL_ROUND / 2) & (TUNNEL_ROUND - 1)) - TUNNEL_ROUND / 2;
}

/* Before and after the course there are only holes. */
static inline const struct tunnel_row *
tunnel_row(const struct tunnel_course *course, int32_t row)
{
	static const struct tunnel_row space;

	return row >= 0 && row < course->length ? &course->rows[row] : &space;
}

static inline int32_t
tunnel_route_x(const struct tunnel_row *row)
{
	return row->route * (FIXED_ONE / 2);
}

/* Where the route jumps, in a row that has a takeoff. */
static inline int32_t
tunnel_takeoff_z(const struct tunnel_course *course, int32_t row)
{
	return FIXED(row) + (tunnel_row(course, row)->takeoff << 8);
}

/* How many times its points a cell scores now. */
static inline int32_t
tunnel_cell_worth(const struct tunnel_state *state)
{
	return int_min(1 + state->streak / TUNNEL_STREAK_STEP, TUNNEL_MAX_WORTH);
}

/* From 0: after the last stage they come round again. */
int32_t tunnel_stage_index(int32_t level);
const struct tunnel_stage *tunnel_stage(int32_t level);
/* A course ends with the first move past this many rows. */
int32_t tunnel_stage_rows(int32_t level);
/* Rows a tick, without a boost. */
int32_t tunnel_speed(const struct game_setup *setup, int32_t level, int32_t row);
int32_t tunnel_boosted(int32_t speed);

void tunnel_ground_lay(struct tunnel_course *course, enum tunnel_ground kind, uint32_t *random);
/* The same setup and level always give the same course. */
void tunnel_course_build(struct tunnel_course *course, const struct game_setup *setup,
			 int32_t level);

int32_t tunnel_runner_speed(const struct game_setup *setup, const struct tunnel_state *state);
/* Above the floor, in pixels. */
int32_t tunnel_runner_height(const struct tunnel_runner *runner);
enum tunnel_pose tunnel_runner_pose(const struct tunnel_state *state);
void tunnel_runner_tick(const struct tunnel_play *play, const struct game_input *input);

void tunnel_run_begin_stage(const struct tunnel_play *play);
void tunnel_run_tick(const struct tunnel_play *play, const struct game_input *input);
void tunnel_ending_begin(const struct tunnel_play *play);
void tunnel_ending_tick(const struct tunnel_play *play);

struct game_input tunnel_bot(const struct game_setup *setup, const void *memory, int32_t seat,
			     void *bot_memory);
game_bot_fn tunnel_trick_hop, tunnel_trick_spiral;
