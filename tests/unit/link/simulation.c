#include "tests/unit/link/simulation.h"

#include <sodium.h>
#include <string.h>

#include "base/fixed.h"
#include "base/random.h"
#include "games/kit/core.h"

struct sim sim;

struct tally {
	struct game_core core;
	uint32_t digest, delay;
};

static void
tally_start(const struct game_setup *setup, void *state)
{
	((struct tally *)state)->digest = setup->seed;
}

static void
tally_tick(const struct game_setup *setup, void *state, const struct game_input *inputs,
	   struct sound_events *sounds)
{
	struct tally *tally = state;
	struct game_core *core = &tally->core;

	(void)setup;
	tally->digest =
		(uint32_t)match_hash_bytes(tally->digest, inputs, GAME_SEATS * sizeof(*inputs));
	for (int32_t seat = 0; seat < GAME_SEATS; seat++) {
		if (core->seats[seat].pressed & BUTTON_A) {
			core_score(core, seat, 1);
			sound_play(sounds, seat);
		}
		if (core->seats[seat].pressed & BUTTON_B)
			tally->delay = 10;
		if (core->seats[seat].pressed & BUTTON_D)
			core->phase = GAME_FINISHED;
	}
	core->gauges[0] += inputs[0].motion_x;
	if (core->ticks == TALLY_CHIME_TICK + tally->delay)
		sound_play(sounds, TALLY_CHIME);
}

/* Every field changes on every tick, which is the most that a turn can cost. */
static struct game_input
tally_bot(const struct game_setup *setup, const void *state, int32_t seat, void *memory)
{
	struct bot_core *bot = memory;
	const int16_t value = (int16_t)random_next(&bot->random);

	(void)setup, (void)state, (void)seat;
	return (struct game_input){
		value & BUTTON_A, 0, (int8_t)value, 0, (int8_t)value, 0, value, value, value, value
	};
}

const struct game tally_game = {
	.name = "tally",
	.max_players = GAME_SEATS,
	.links = true,
	.options = { GAME_OPTION_DIFFICULTY, GAME_OPTION_LIVES(3) },
	.state_size = sizeof(struct tally),
	.bot_memory_size = sizeof(struct bot_core),
	.start = tally_start,
	.tick = tally_tick,
	.bot = tally_bot,
};

static void
launch(const struct flight *flight, int64_t delay_us)
{
	if (sim.flight_count == SIM_MAX_FLIGHTS)
		return;
	sim.flights[sim.flight_count] = *flight;
	sim.flights[sim.flight_count++].arrives_us = sim.now_us + delay_us;
}

/* Ahead of each real packet go an altered copy, a cut one and an old one, sent any way at all. */
static void
add_noise(const struct flight *real)
{
	struct flight fake = *real;
	const int32_t bit = random_below(&sim.random, (int32_t)real->packet.size * 8);

	fake.packet.bytes[bit / 8] ^= (uint8_t)(1 << bit % 8);
	launch(&fake, 0);
	fake = *real;
	fake.packet.size = (size_t)bit / 8;
	launch(&fake, 0);
	if (sim.kept_count == 0)
		return;
	fake = sim.kept[random_below(&sim.random, sim.kept_count)];
	launch(&fake, 0);
	fake.cabinet = (uint32_t)random_below(&sim.random, SIM_CABINETS);
	fake.to_relay = random_percent(&sim.random, 50);
	launch(&fake, 0);
}

static void
carry(uint32_t cabinet, bool to_relay, const struct packet *packet)
{
	const struct flight flight = { 0, cabinet, to_relay, *packet };

	if (sim.cabinets[cabinet].unplugged || random_percent(&sim.random, sim.loss_percent))
		return;
	if (sim.noisy)
		add_noise(&flight);
	launch(&flight, LINK_MS(sim.round_trip_ms) / 2 +
				random_below(&sim.random, sim.jitter_ms * 1000 + 1));
}

static void
from_relay(void *context, uint32_t address, const struct packet *packet)
{
	(void)context;
	carry(address, false, packet);
}

static void
from_cabinet(void *context, uint32_t address, const struct packet *packet)
{
	(void)address;
	carry((uint32_t)((struct sim_cabinet *)context - sim.cabinets), true, packet);
}

static void
seeded_bytes(void *bytes, size_t size)
{
	for (size_t i = 0; i < size; i++)
		((uint8_t *)bytes)[i] = (uint8_t)random_next(&sim.id_random);
}

/* The relay draws each match's seed from libsodium, so that is seeded too. */
void
sim_start(uint32_t seed, int32_t max_matches)
{
	static randombytes_implementation seeded = { .buf = seeded_bytes };

	relay_destroy(sim.relay);
	memset(&sim, 0, sizeof(sim));
	sim.random = random_seeded(seed);
	link_key_derive(&sim.key, "the key");
	sim.id_random = random_seeded(~seed);
	randombytes_set_implementation(&seeded);
	sim.relay = relay_create(&sim.key, max_matches, from_relay, nullptr);
}

struct sim_cabinet *
sim_power_on(int32_t index, const char *phrase)
{
	struct sim_cabinet *cabinet = &sim.cabinets[index];
	struct link_key key;

	*cabinet = (struct sim_cabinet){ .running = true,
					 .tick_limit = LINK_MAX_TICK,
					 .frame_us = index % 2 ? 16683 : 16667 };
	cabinet->clock_us = (int64_t)random_next(&sim.random) * 1000;
	cabinet->next_frame_us = sim.now_us + random_below(&sim.random, 16000);
	link_key_derive(&key, phrase);
	link_client_set_key(&cabinet->client, &key, from_cabinet, cabinet);
	return cabinet;
}

static void
count_frame(struct sim_cabinet *cabinet, int32_t ticks, const struct sound_events *sounds)
{
	const struct lockstep *lockstep = &cabinet->client.lockstep;

	for (int32_t i = 0; i < sounds->count; i++)
		cabinet->heard[sounds->events[i].sound]++;
	if (lockstep->rollback.shown_ticks == 0 || lockstep_over(lockstep))
		return;
	cabinet->frames++;
	cabinet->still_frames += ticks == 0;
	cabinet->double_frames += ticks > 1;
	cabinet->still_run = ticks == 0 ? cabinet->still_run + 1 : 0;
	cabinet->longest_still = int_max(cabinet->longest_still, cabinet->still_run);
	cabinet->most_ahead = int_max(cabinet->most_ahead, rollback_ahead(&lockstep->rollback));
}

static void
play_frame(struct sim_cabinet *cabinet)
{
	struct link_client *client = &cabinet->client;
	const struct rollback *rollback = &client->lockstep.rollback;
	const int32_t ticks_before = rollback->shown_ticks;
	struct game_input inputs[GAME_SEATS];
	struct sound_events sounds;

	client->lockstep.tick_limit = cabinet->tick_limit;
	if (ticks_before == 0)
		match_start(&cabinet->bots, client->game, &client->setup, BOT_EXPERT);
	memcpy(&cabinet->bots.state, &rollback->shown.state, client->game->state_size);
	for (int32_t seat = 0; seat < GAME_SEATS; seat++) {
		inputs[seat] = cabinet->input;
		if (cabinet->uses_bot && (rollback->own_seats >> seat & 1))
			inputs[seat].flags = INPUT_BOT;
	}
	match_ask_bots(&cabinet->bots, inputs);
	link_client_play(client, inputs, &sounds);
	count_frame(cabinet, rollback->shown_ticks - ticks_before, &sounds);
}

static void
deliver(const struct flight *flight)
{
	struct sim_cabinet *cabinet = &sim.cabinets[flight->cabinet];

	if (!sim.noisy && sim.kept_count < SIM_KEPT_PACKETS)
		sim.kept[sim.kept_count++] = *flight;
	if (flight->to_relay && sim.relay)
		relay_receive(sim.relay, flight->cabinet, &flight->packet, sim.now_us);
	else if (!flight->to_relay && cabinet->running)
		link_client_receive(&cabinet->client, &flight->packet,
				    sim.now_us + cabinet->clock_us);
}

static void
run_one_ms(void)
{
	sim.now_us += LINK_MS(1);
	for (int32_t i = 0; i < sim.flight_count; i++) {
		if (sim.flights[i].arrives_us >= sim.now_us)
			continue;

		const struct flight flight = sim.flights[i];

		sim.flights[i--] = sim.flights[--sim.flight_count];
		deliver(&flight);
	}
	if (sim.relay)
		relay_step(sim.relay, sim.now_us);
	for (struct sim_cabinet *cabinet = sim.cabinets; cabinet < sim.cabinets + SIM_CABINETS;
	     cabinet++) {
		if (!cabinet->running || sim.now_us < cabinet->next_frame_us)
			continue;
		cabinet->next_frame_us += cabinet->frame_us;
		link_client_step(&cabinet->client, sim.now_us + cabinet->clock_us);
		if (cabinet->client.stage == LINK_PLAYING && !cabinet->has_cabinet)
			play_frame(cabinet);
	}
}

void
sim_run(int32_t ms)
{
	for (int32_t i = 0; i < ms; i++)
		run_one_ms();
}
