/* Box: collect gems in chains while a swarm of hazards grows. Positions are fixed-point pixels. */
#pragma once

#include "base/fixed.h"
#include "base/random.h"
#include "games/kit/core.h"

#define BOX_WALL 12 /* the arena lies this far inside the field */
#define BOX_HALF 6  /* of a square's side */
#define BOX_SPEED FIXED_RATIO(7, 4)
#define BOX_DASH_SPEED FIXED(5)
#define BOX_DASH_TICKS 12
#define BOX_RECHARGE_TICKS 100
#define BOX_CHAIN_TICKS 110
#define BOX_MAX_CHAIN 9
#define BOX_WARNING_TICKS 60
#define BOX_CALM_TICKS 90           /* at the start of a wave */
#define BOX_HURRY_TICKS SECONDS(25) /* into a wave */
#define BOX_FUSE_TICKS SECONDS(2)
#define BOX_WAVES 40
#define BOX_GEMS 3
#define BOX_CAGED_GEM 0 /* only a dash frees this one */
#define BOX_HAZARDS 28

enum box_hazard_kind {
	BOX_NO_HAZARD,
	BOX_MINE,   /* bounces round the arena */
	BOX_DART,   /* crosses it once, fast */
	BOX_BEAM,   /* sweeps it from wall to wall: only a dash gets through */
	BOX_SEEKER, /* follows the nearest square */
	BOX_BOMB,   /* bursts into four darts */
	BOX_HAZARD_KINDS,
};

enum box_phrase {
	BOX_SAY_WAVE = PHRASE_OWN,
	BOX_SAY_HURRY,
	BOX_SAY_ALL_CLEAR,
	BOX_SAY_LIFE_BONUS,
	BOX_SAY_MINE, /* and one for each other hazard, in order */
	BOX_SAY_DART,
	BOX_SAY_BEAM,
	BOX_SAY_SEEKER,
	BOX_SAY_BOMB,
};

enum box_tune {
	BOX_TUNE_NIGHT = 1,
	BOX_TUNE_CHASE,
	BOX_TUNE_VICTORY,
};

enum box_sound {
	BOX_SOUND_GEM,
	BOX_SOUND_DASH,
	BOX_SOUND_READY,
	BOX_SOUND_WARNING,
	BOX_SOUND_DART,
	BOX_SOUND_SMASH,
	BOX_SOUND_HIT,
	BOX_SOUND_WAVE,
	BOX_SOUND_LIFE,
	BOX_SOUNDS,
};

PLAIN_DATA_BEGIN
struct box_player {
	int32_t x, y;
	int32_t facing; /* an angle */
	int32_t chain;
	/* Ticks left of each. */
	int32_t dash, recharge, chain_time, shield, wrecked;
};

struct box_gem {
	int32_t x, y, age;
};

struct box_hazard {
	int32_t kind, x, y, speed_x, speed_y;
	int32_t warning; /* ticks until it is real */
	int32_t age;
};

struct box_state {
	struct game_core core;
	struct box_player players[GAME_SEATS];
	struct box_gem gems[BOX_GEMS];
	struct box_hazard hazards[BOX_HAZARDS];
	int32_t gems_to_go, wave_ticks, next_hazard;
	int32_t ending; /* ticks left of it */
	uint32_t gem_random;
};

struct box_bot {
	struct bot_core core;
	uint32_t buttons, thinking;
};
PLAIN_DATA_END

extern const struct game box_game;
extern const struct sound box_sounds[BOX_SOUNDS], box_tunes[BOX_TUNE_VICTORY];
extern const struct sprite box_life_icon;

/* Whether two things are within `pixels` of each other on both axes. */
static inline bool
box_near(int32_t x, int32_t y, int32_t other_x, int32_t other_y, int32_t pixels)
{
	return int_abs(x - other_x) < FIXED(pixels) && int_abs(y - other_y) < FIXED(pixels);
}

static inline bool
box_is_real(const struct box_hazard *hazard)
{
	return hazard->kind != BOX_NO_HAZARD && hazard->warning == 0;
}

/* Keeps a square's centre where all of the square is in the arena. */
static inline int32_t
box_confine(int32_t position)
{
	return int_clamp(position, FIXED(BOX_WALL + BOX_HALF),
			 FIXED(GAME_FIELD - BOX_WALL - BOX_HALF));
}

static inline int32_t
box_random_place(uint32_t *random)
{
	return FIXED(random_between(random, BOX_WALL + 14, GAME_FIELD - BOX_WALL - 14));
}

/* From a point to the hazard as it will be in so many ticks, along the axis where that is more. */
int32_t box_hazard_gap(const struct box_hazard *hazard, int32_t ticks, int32_t x, int32_t y);
/* The kind that first appears in this wave, or BOX_NO_HAZARD. */
enum box_hazard_kind box_new_hazard(int32_t wave);
void box_hazards_tick(const struct game_setup *setup, struct box_state *state,
		      struct sound_events *sounds);
void box_hazard_burst(struct box_state *state, struct box_hazard *hazard);
struct game_input box_bot(const struct game_setup *setup, const void *memory, int32_t seat,
			  void *bot_memory);
game_bot_fn box_trick_corner, box_trick_no_dash;
void box_draw(const struct game_setup *setup, const void *memory, const struct canvas *canvas);
void box_draw_scenery(const struct box_state *state, const struct canvas *canvas);
void box_logo(const struct canvas *canvas);
