#include "cli/autoplay_linked.h"

#include "base/clock.h"
#include "base/maths.h"
#include "link/link.h"

#define RELAY_WAIT_SECONDS 8
#define CABINETS_WAIT_SECONDS 30
#define LEAD_IN_MS 500

struct linked_run {
	struct headless *headless;
	const struct game *game;
	struct link *link;
	struct link_client *client;
	struct link_watcher recorder; /* the link's own, to which ours passes everything on */
	enum cli_status status;       /* of opening the output files */
	struct match bots;            /* only their memories are used */
};

static void
next_frame(struct linked_run *run)
{
	link_keep_time(run->link);
	link_tick(run->link, &run->headless->settings.link);
}

/* Turns may follow in the same frame as the start, so all that they need is set up here. */
static void
on_start(void *context, const struct match *match)
{
	struct linked_run *run = context;

	run->client->lockstep.tick_limit =
		int_min(run->headless->arguments->ticks, RECORDING_MAX_TICKS);
	run->status = headless_begin(run->headless, match);
	run->recorder.on_start(run->recorder.context, match);
}

static void
on_tick(void *context, const struct match *match, const struct game_input inputs[GAME_SEATS],
	const struct sound_events *sounds)
{
	const struct linked_run *run = context;

	headless_add_tick(run->headless, match, inputs, sounds);
	run->recorder.on_tick(run->recorder.context, match, inputs, sounds);
}

static void
on_divergence(void *context, const struct match *match)
{
	const struct linked_run *run = context;

	run->recorder.on_divergence(run->recorder.context, match);
}

static void
join(struct linked_run *run)
{
	const struct headless *headless = run->headless;
	const struct link_offer offer = {
		.game = run->game,
		.setup = headless->setup,
		.cabinet = headless->settings.cabinet.name,
		.players = headless->arguments->players,
		.least_cabinets = headless->arguments->linked,
		.lead_in_ms = LEAD_IN_MS,
		.ready = true,
	};

	link_tick(run->link, &headless->settings.link);
	run->recorder = run->client->watcher;
	run->client->watcher = (struct link_watcher){ on_start, on_tick, on_divergence, run };
	link_client_join(run->client, &offer);
}

static enum cli_status
await_start(struct linked_run *run)
{
	const char *relay = run->headless->settings.link.relay;
	const struct link_client *client = run->client;
	const uint64_t began_us = clock_now_us();
	uint64_t answered_us = began_us;

	for (join(run); client->stage != LINK_PLAYING; next_frame(run)) {
		const uint64_t now_us = clock_now_us();

		if (client->stage == LINK_WAITING)
			answered_us = now_us;
		if (client->stage == LINK_REFUSED)
			return cli_error(CLI_FAILED, "cannot join: %s", client->refusal);
		if (now_us - answered_us > LINK_MS(1000 * RELAY_WAIT_SECONDS))
			return cli_error(
				CLI_FAILED,
				"no relay answers at %s: check that it runs, and has the same key",
				relay[0] ? relay : "any address on the LAN");
		if (now_us - began_us > LINK_MS(1000 * CABINETS_WAIT_SECONDS) ||
		    client->stage == LINK_UNJOINED)
			return cli_error(CLI_FAILED,
					 "only %d of %d cabinets with this key came to play %s",
					 client->lobby.party_count,
					 run->headless->arguments->linked, run->game->name);
	}
	return run->status;
}

/* Our bots see what a player would: the match as it is shown. */
static void
play_frame(struct linked_run *run)
{
	const struct rollback *rollback = &run->client->lockstep.rollback;
	struct game_input inputs[GAME_SEATS] = {};
	struct sound_events sounds;

	run->bots.state = rollback->shown.state;
	for (int32_t seat = 0; seat < GAME_SEATS; seat++)
		inputs[seat].flags = rollback->own_seats >> seat & 1 ? INPUT_BOT : 0;
	match_ask_bots(&run->bots, inputs);
	link_client_play(run->client, inputs, &sounds);
}

static void
report_losses(const struct lockstep *lockstep, uint32_t *reported)
{
	const uint32_t lost = lockstep->gone & ~*reported;
	const char *cause =
		lockstep->state == LOCKSTEP_ALONE ? "the relay is lost" : "a cabinet has left";

	for (int32_t seat = 0; seat < GAME_SEATS; seat++)
		if (lost >> seat & 1)
			cli_error(CLI_OK, "%s, so a bot plays seat %d", cause, seat + 1);
	*reported |= lost;
}

static enum cli_status
play(struct linked_run *run, enum bot_skill skill)
{
	struct lockstep *lockstep = &run->client->lockstep;
	uint32_t reported = 0;

	match_start(&run->bots, run->game, &run->client->setup, skill);
	for (; !lockstep_over(lockstep); next_frame(run)) {
		play_frame(run);
		report_losses(lockstep, &reported);
	}
	if (lockstep->state == LOCKSTEP_DIVERGED)
		return cli_error(CLI_FAILED,
				 "the cabinets' games no longer agree, at or before tick %d",
				 lockstep->rollback.confirmed_ticks);
	return CLI_OK;
}

static enum cli_status
check_request(const struct headless *headless, const struct game *game)
{
	const struct cli_arguments *arguments = headless->arguments;

	if (!game->links)
		return cli_error(CLI_USAGE, "%s cannot be played linked", game->name);
	if (arguments->players + arguments->linked - 1 > game->max_players)
		return cli_error(CLI_USAGE, "%s has only %d seats", game->name, game->max_players);
	if (!headless->settings.link.key[0])
		return cli_error(CLI_FAILED,
				 "--linked needs a --config that sets `key` under [link]");
	return CLI_OK;
}

enum cli_status
autoplay_linked(struct headless *headless, const struct game *game, enum bot_skill skill)
{
	static struct linked_run run;
	const char *data = headless->arguments->data;
	enum cli_status status = check_request(headless, game);

	if (status == CLI_OK && !(run.link = link_create(data ? data : ".")))
		status = cli_error(CLI_FAILED, "out of memory");
	if (status != CLI_OK)
		return headless_close(headless, &run.bots, status);
	run.headless = headless;
	run.game = game;
	run.client = link_client(run.link);

	const struct match *match = &run.client->lockstep.rollback.confirmed;

	status = await_start(&run);
	if (status == CLI_OK)
		status = play(&run, skill);
	status = headless_close(headless, match, status);
	link_destroy(run.link);
	return status;
}
