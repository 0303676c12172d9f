/*
 * Loads a real `flipcade relay` with four-player matches of Box over loopback, and prints its CPU
 * time, its memory and each cabinet's traffic. Usage: link_load FLIPCADE MATCHES
 */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/random.h"
#include "games/registry.h"
#include "link/client.h"
#include "link/wire.h"
#include "play/level_set.h"

#define KEY "the key for the benchmark"
#define SETTLE_SECONDS 4
#define MEASURED_SECONDS 6
#define HEADER_BYTES (20 + 8 + 14) /* IP, UDP and ENet */

struct cabinet {
	struct link_client client;
	struct wire *wire;
	struct game_input input;
};

static struct cabinet *cabinets;
static int32_t cabinet_count;
static uint64_t bytes_up, bytes_down;
static uint32_t random_state = 1;

static void
send_packet(void *context, uint32_t address, const struct packet *packet)
{
	bytes_up += packet->size + HEADER_BYTES;
	wire_send(context, address, packet);
}

static void
take_packet(void *context, uint32_t address, const struct packet *packet)
{
	(void)address;
	bytes_down += packet->size + HEADER_BYTES;
	link_client_receive(context, packet, (int64_t)clock_now_us());
}

/* Each player moves the stick or a button six times a second. */
static void
play_frame(struct cabinet *cabinet)
{
	struct sound_events sounds;

	wire_receive(cabinet->wire, take_packet, &cabinet->client);
	link_client_step(&cabinet->client, (int64_t)clock_now_us());
	if (random_percent(&random_state, 10))
		cabinet->input.buttons = (uint16_t)random_below(&random_state, 2 * BUTTON_A);

	const struct game_input input = cabinet->input;

	if (cabinet->client.stage == LINK_PLAYING)
		link_client_play(&cabinet->client,
				 (struct game_input[]){ input, input, input, input }, &sounds);
	wire_flush(cabinet->wire);
}

/* The cabinets' frames are spread over the tick, as real ones are. */
static void
run_for(int32_t seconds)
{
	const int64_t began_us = (int64_t)clock_now_us();

	for (int64_t frame = 0; frame < (int64_t)SECONDS(seconds) * cabinet_count; frame++) {
		const int64_t early_us =
			began_us + LINK_TICK_US(frame) / cabinet_count - (int64_t)clock_now_us();

		if (early_us > 0)
			usleep((useconds_t)early_us);
		play_frame(&cabinets[frame % cabinet_count]);
	}
}

static pid_t
start_relay(const char *flipcade, struct wire_address *address)
{
	int config[2], output[2];
	char line[128] = "";

	if (pipe(config) < 0 || pipe(output) < 0)
		exit(1);
	dprintf(config[1], "[link]\nkey = " KEY "\n");
	close(config[1]);

	const pid_t relay = fork();

	if (relay == 0) {
		dup2(config[0], STDIN_FILENO);
		dup2(output[1], STDOUT_FILENO);
		execl(flipcade, flipcade, "relay", "--config", "/dev/stdin", "--listen",
		      "127.0.0.1:0", nullptr);
		_exit(1);
	}
	close(output[1]);
	if (read(output[0], line, sizeof(line) - 1) <= 0 || !strchr(line, ':'))
		exit(1);
	wire_resolve(address, "127.0.0.1", (uint16_t)strtol(strchr(line, ':') + 1, nullptr, 10));
	return relay;
}

static void
join_all(struct wire_address relay)
{
	const struct game *box = registry_game(registry_find("box"));
	struct link_offer offer = { .game = box,
				    .cabinet = "Bench",
				    .players = 1,
				    .least_cabinets = GAME_SEATS,
				    .lead_in_ms = 500 };
	static struct level_set levels;
	struct link_key key;

	level_set_load(&levels, box, nullptr, nullptr, nullptr);
	offer.setup = level_set_setup(&levels, box, 0, 0);
	offer.setup.options[OPTION_LIVES] = box->options[OPTION_LIVES].high;
	link_key_derive(&key, KEY);
	for (struct cabinet *cabinet = cabinets; cabinet < cabinets + cabinet_count; cabinet++) {
		cabinet->wire = wire_dial(&key, relay);
		if (!cabinet->wire)
			exit(1);
		link_client_set_key(&cabinet->client, &key, send_packet, cabinet->wire);
		link_client_join(&cabinet->client, &offer);
	}
}

static double
cpu_seconds(pid_t process)
{
	struct timespec used = {};
	clockid_t clock;

	if (clock_getcpuclockid(process, &clock) == 0)
		clock_gettime(clock, &used);
	return (double)used.tv_sec + (double)used.tv_nsec / 1e9;
}

static long
resident_kb(pid_t process)
{
	char text[128];
	long kb = 0;

	snprintf(text, sizeof(text), "/proc/%d/status", process);

	FILE *status = fopen(text, "re");

	while (status && fgets(text, sizeof(text), status))
		if (strncmp(text, "VmRSS:", 6) == 0)
			kb = strtol(text + 6, nullptr, 10);
	if (status)
		fclose(status);
	return kb;
}

static void
report(pid_t relay, double cpu_before)
{
	const uint64_t cabinet_seconds = (uint64_t)MEASURED_SECONDS * (uint64_t)cabinet_count;
	int32_t in_step = 0, refused = 0;

	for (int32_t i = 0; i < cabinet_count; i++) {
		in_step += link_client_in_step(&cabinets[i].client) &&
			   !cabinets[i].client.lockstep.gone;
		refused += cabinets[i].client.stage == LINK_REFUSED;
	}
	printf("%d cabinets, %d in step, %d refused: relay %.1f%% of a core, %ld kB; "
	       "each cabinet %ju bytes/s up, %ju down\n",
	       cabinet_count, in_step, refused,
	       100 * (cpu_seconds(relay) - cpu_before) / MEASURED_SECONDS, resident_kb(relay),
	       bytes_up / cabinet_seconds, bytes_down / cabinet_seconds);
}

int
main(int argc, char **argv)
{
	struct wire_address address;

	cabinet_count = argc == 3 ? GAME_SEATS * (int32_t)strtol(argv[2], nullptr, 10) : 0;
	if (cabinet_count <= 0 || !(cabinets = calloc((size_t)cabinet_count, sizeof(*cabinets))))
		return 2;

	const pid_t relay = start_relay(argv[1], &address);

	join_all(address);
	run_for(SETTLE_SECONDS);

	const double cpu_before = cpu_seconds(relay);

	bytes_up = bytes_down = 0;
	run_for(MEASURED_SECONDS);
	report(relay, cpu_before);
	kill(relay, SIGTERM);
	waitpid(relay, nullptr, 0);
	return 0;
}
