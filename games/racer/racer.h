/*
 * Racer: one or two drivers race a field of rivals through traffic, with fuel as the clock.
 *
 * Positions and speeds are in 256ths of a pixel. Everything on the road keeps its y in the field,
 * so only `distance` knows where on the lap we are. Traffic keeps its place across the road in
 * road units, which follow bends and narrows, and all of it drives at one speed. It lives well
 * above and below the field, so that the tallest canvas never sees it come or go.
 */
#pragma once

#include "games/game.h"

#define SUB 256

#define RACER_SEATS 2
#define RACER_STAGES 6
#define RACER_LAPS 3
#define RACER_LAST_STAGE (RACER_LAPS * RACER_STAGES)
#define RACER_STAGE_LENGTH 12288
#define RACER_LAP_LENGTH (RACER_STAGES * RACER_STAGE_LENGTH)
#define RACER_LANES 4
#define RACER_LANE_UNITS 512
#define RACER_EDGE_UNITS (RACER_LANES * RACER_LANE_UNITS / 2)
#define RACER_MAX_CARS 24
#define RACER_MAX_SLICKS 2
#define RACER_TRAIL 32
#define RACER_RIVALS 19
#define RACER_LINE_POINTS 128

#define RACER_OVERHANG ((CANVAS_MAX_SIDE - GAME_FIELD) / 2 + 16)
#define RACER_TOP_Y 40
#define RACER_BOTTOM_Y 208
#define RACER_CAR_WIDTH 16 /* for contact: a little less than is drawn */
#define RACER_CAR_LENGTH 30
#define RACER_LORRY_LENGTH 60
#define RACER_SLICK_REACH 12

#define RACER_TRAFFIC_SPEED (SUB * 5 / 2)
#define RACER_CRUISE_SPEED (SUB * 4)
#define RACER_THROTTLE_SPEED (SUB * 5)
#define RACER_BOOST_SPEED (SUB * 13 / 2)

#define RACER_FUEL_SECOND (GAME_HZ * 16)
#define RACER_CAN_SECONDS 6
#define RACER_CRASH_SECONDS 7
#define RACER_CHECKPOINT_SECONDS 18
#define RACER_LOW_FUEL (10 * RACER_FUEL_SECOND)
#define RACER_SKID_TICKS 48
#define RACER_WRECK_TICKS 70
#define RACER_LIGHTS 3
#define RACER_LIGHT_TICKS 36
#define RACER_ENDING_TICKS SECONDS(10)

enum racer_kind {
	RACER_NONE,
	RACER_STEADY,
	RACER_BLOCKER,
	RACER_WEAVER,
	RACER_LORRY,
	RACER_RIVAL, /* only a look: rivals are not traffic */
	RACER_CAN,   /* fuel, which travels with the traffic */
};

enum racer_mode {
	RACER_DRIVING,
	RACER_SKIDDING,
	RACER_WRECKED,
};

enum racer_phrase {
	RACER_SAY_GO = PHRASE_OWN,
	RACER_SAY_STAGE,
	RACER_SAY_STAGE_NAME,
	RACER_SAY_LAP,
	RACER_SAY_FASTER,
	RACER_SAY_FUEL_LOST,
	RACER_SAY_FUEL_GAINED,
	RACER_SAY_NO_FUEL,
	RACER_SAY_NEAR_MISS,
	RACER_SAY_SAVED,
	RACER_SAY_PLACE,
	RACER_SAY_PLACE_OF,
	RACER_SAY_LAST_LAP,
	RACER_SAY_FINISH,
};

enum racer_prompt {
	RACER_PROMPT_STEER,
	RACER_PROMPT_THROTTLE,
	RACER_PROMPT_BOOST,
};

enum racer_sound {
	RACER_SOUND_READY,
	RACER_SOUND_GO,
	RACER_SOUND_BOOST,
	RACER_SOUND_NEAR_MISS,
	RACER_SOUND_BUMP,
	RACER_SOUND_SCRAPE,
	RACER_SOUND_SKID,
	RACER_SOUND_SAVE,
	RACER_SOUND_CRASH,
	RACER_SOUND_FUEL,
	RACER_SOUND_LOW_FUEL,
	RACER_SOUND_EMPTY,
	RACER_SOUND_HORN,
	RACER_SOUND_CHECKPOINT,
	RACER_SOUND_OVERTAKE,
	RACER_SOUND_FIREWORK,
	RACER_SOUND_COUNT,
};

enum {
	RACER_TUNE_DAY = 1,
	RACER_TUNE_DUSK,
	RACER_TUNE_NIGHT,
	RACER_TUNE_PODIUM,
	RACER_TUNE_COUNT = RACER_TUNE_PODIUM
};

PLAIN_DATA_BEGIN
struct racer_car {
	int32_t y;
	int16_t across, drift; /* where it is, and how far it moved in the last tick */
	int16_t home, away;    /* it never leaves the stretch between these */
	uint8_t kind, paint;
	uint8_t clock;   /* a weaver's phase; for a blocker, ticks since it saw a driver */
	uint8_t settled; /* a bit for each seat that has touched it or scored a near miss */
};

struct racer_slick {
	int32_t y;
	int16_t across, active;
};

struct racer_mark {
	int32_t y;
	int16_t x, active;
};

struct racer_driver {
	int32_t x, y, speed, sideways, fuel;
	int32_t unscored;       /* distance that has not yet made a point */
	int32_t spin_x, spin_y; /* how far a spinner or trackball has yet to move it */
	int32_t settled_across; /* where its last swerve ended */
	struct racer_mark trail[RACER_TRAIL];
	uint8_t mode, mode_ticks;
	int8_t skid_side;
	uint8_t grip;   /* ticks of counter-steering in this skid */
	uint8_t shield; /* ticks for which traffic passes through */
	uint8_t chain, chain_ticks;
	uint8_t boosting, throttling;
	uint8_t place, best_place;
	uint8_t swerve_ticks;  /* for which a close pass still counts as a near miss */
	uint8_t parked_ticks;  /* since it rolled to a stop with no fuel */
	uint8_t bump_ticks;    /* until touching a rival is heard again */
	uint16_t dawdle_ticks; /* off the throttle with fuel to spare */
};

struct racer {
	struct game_core core;
	struct racer_driver drivers[RACER_SEATS];
	struct racer_car cars[RACER_MAX_CARS];
	struct racer_slick slicks[RACER_MAX_SLICKS];
	int32_t distance;  /* round the lap, at the top of the field */
	int32_t speed;     /* of the scroll */
	int32_t travelled; /* since the start */
	int32_t countdown;
	int32_t ending_ticks;            /* since the finish */
	int32_t rivals[RACER_RIVALS];    /* the y of each, from the last to the leader */
	uint32_t course;                 /* the traffic's own generator */
	int32_t passed;                  /* how much traffic has gone by */
	int32_t line_across;             /* the racing line, which follows the open lane */
	int16_t line[RACER_LINE_POINTS]; /* the same for the traffic already sent */
	int32_t way;                     /* the lane that new traffic leaves open */
	int32_t taken[RACER_LANES];      /* how much traffic must pass before each lane has room */
	int32_t next_car, next_turn;     /* likewise, until these are due */
	int32_t next_can, next_slick;
};

struct racer_bot {
	struct bot_core core;
	uint8_t lanes[16]; /* its latest choices, which a novice acts on late */
	int32_t lane, aim_error, daydream;
};
PLAIN_DATA_END

struct racer_stage {
	const char *name;
	const char *bends, *widths;         /* a digit for every 512 pixels */
	uint8_t blockers, weavers, lorries; /* percent of the traffic */
	uint8_t slicks;                     /* percent of the chances taken */
};

struct racer_road {
	int32_t centre, half_width;
};

extern const struct game racer_game;
extern const struct racer_stage racer_stages[RACER_STAGES];
extern const struct sound racer_sounds[RACER_SOUND_COUNT], racer_tunes[RACER_TUNE_COUNT];

/* A place is a whole number of pixels round the lap, and wraps. */
int32_t racer_place(const struct racer *racer, int32_t y);
int32_t racer_stage_at(int32_t place);
struct racer_road racer_road_at(int32_t place);
struct racer_road racer_road_beside(const struct racer *racer, int32_t y);
int32_t racer_road_x(struct racer_road road, int32_t across);
int32_t racer_road_across(struct racer_road road, int32_t x);
int32_t racer_lane_centre(int32_t lane);
int32_t racer_lane_of(int32_t across);
int32_t racer_lap(const struct racer *racer);
/* `speed`, made faster for later laps. */
int32_t racer_paced(const struct racer *racer, int32_t speed);

int32_t racer_car_length(const struct racer_car *car);
void racer_traffic_start(const struct game_setup *setup, struct racer *racer);
/* Where the racing line lies across the road, for a y at which traffic lives. */
int32_t racer_line_at(const struct racer *racer, int32_t y);
void racer_traffic_tick(const struct game_setup *setup, struct racer *racer,
			struct sound_events *sounds);

int32_t racer_rival_speed(const struct racer *racer, int32_t rival);
void racer_rivals_start(struct racer *racer);
void racer_rivals_tick(struct racer *racer, struct sound_events *sounds);
/* The number of cars in the race. */
int32_t racer_field_size(const struct racer *racer);
int32_t racer_rival_place(const struct racer *racer, int32_t rival);
int32_t racer_place_in_race(const struct racer *racer, int32_t seat);

int32_t racer_finish_bonus(int32_t place);
void racer_finish(struct racer *racer, struct sound_events *sounds);
void racer_ending_tick(struct racer *racer, struct sound_events *sounds);

int32_t racer_tank(const struct game_setup *setup);
void racer_driver_enter(const struct game_setup *setup, struct racer *racer, int32_t seat);
void racer_driver_tick(const struct game_setup *setup, struct racer *racer, int32_t seat,
		       const struct game_input *input, struct sound_events *sounds);
void racer_driver_refuel(const struct game_setup *setup, struct racer_driver *driver,
			 int32_t seconds);

void racer_crash(struct racer *racer, int32_t seat, struct sound_events *sounds);
void racer_contact_tick(const struct game_setup *setup, struct racer *racer,
			struct sound_events *sounds);

struct game_input racer_bot(const struct game_setup *setup, const void *state, int32_t seat,
			    void *memory);
/* Holds the centre line without looking, on the throttle or on boost. */
game_bot_fn racer_centre_bot, racer_boost_bot;
/* Scrapes along the barrier. */
game_bot_fn racer_barrier_bot;
