/*
 * A relay and some cabinets on a seeded network that delays, reorders and loses packets, and may
 * also carry altered, copied and made-up ones. Time is virtual.
 */
#pragma once

#include "link/client.h"
#include "link/relay.h"

#define SIM_CABINETS 6
#define SIM_MAX_FLIGHTS 1024
#define SIM_KEPT_PACKETS 512

struct sim_cabinet {
	struct link_client client;
	bool running, unplugged, uses_bot;
	bool has_cabinet;                          /* a real one, which plays its matches */
	int64_t frame_us, next_frame_us, clock_us; /* its clock is this far ahead */
	struct game_input input;
	struct match bots;
	int32_t tick_limit;

	int32_t frames, still_frames, double_frames, longest_still, still_run, most_ahead;
	int32_t heard[UINT8_MAX + 1];
};

struct flight {
	int64_t arrives_us;
	uint32_t cabinet;
	bool to_relay;
	struct packet packet;
};

struct sim {
	struct relay *relay; /* nullptr while it is down */
	struct link_key key;
	struct sim_cabinet cabinets[SIM_CABINETS];
	int64_t now_us;
	uint32_t random, id_random;
	int32_t round_trip_ms, jitter_ms, loss_percent;
	bool noisy;
	struct flight flights[SIM_MAX_FLIGHTS], kept[SIM_KEPT_PACKETS];
	int32_t flight_count, kept_count;
};

extern struct sim sim;

/*
 * Each press of A scores a point and makes the seat's sound; with B held by anybody, the game's
 * chime comes later. It ends when a seat presses D.
 */
extern const struct game tally_game;
#define TALLY_CHIME GAME_SEATS
#define TALLY_CHIME_TICK 200

void sim_start(uint32_t seed, int32_t max_matches);
struct sim_cabinet *sim_power_on(int32_t index, const char *phrase);
void sim_run(int32_t ms);
