#include <arpa/inet.h>
#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "cli/command.h"
#include "config/settings.h"
#include "link/server.h"

#define GATHER_US 2000 /* under load, packets are handled in batches this far apart */

static volatile sig_atomic_t stopping;

static void
stop([[maybe_unused]] int signal_number)
{
	stopping = 1;
}

/* The cabinets' own config can be used as it is: its `relay` gives the port. */
static enum cli_status
choose_address(struct wire_address *address, const char *listen, const struct link_settings *link)
{
	const char *text = listen ? listen : link->relay;
	const char *cause = wire_resolve(address, text, (uint16_t)link->port);

	if (cause && listen)
		return cli_error(CLI_USAGE, "--listen %s: %s", text, cause);
	/* At boot, this machine's own name may not be known yet. */
	if (cause && (cause = wire_resolve(address, strchrnul(text, ':'), (uint16_t)link->port)))
		return cli_error(CLI_FAILED, "relay = %s: %s", text, cause);
	if (!listen && !wire_is_loopback(*address))
		address->host = 0;
	return CLI_OK;
}

static void
serve(struct server *server)
{
	struct pollfd polled[SERVER_FDS];

	for (int32_t i = 0; i < SERVER_FDS; i++)
		polled[i] = (struct pollfd){ .fd = server->fds[i], .events = POLLIN };
	while (!stopping) {
		poll(polled, SERVER_FDS, server_step(server));
		if (relay_matches_in_play(server->relay) > 1)
			usleep(GATHER_US);
	}
}

static enum cli_status
listen_and_serve(const struct link_settings *link, struct wire_address address)
{
	const struct server_options options = { address, (uint16_t)link->port, RELAY_MAX_MATCHES,
						true };
	const char *host = inet_ntoa((struct in_addr){ address.host });
	struct link_key key;

	link_key_derive(&key, link->key);

	struct server *server = server_open(&key, &options);

	if (!server)
		return cli_error(CLI_FAILED, "cannot listen on %s:%u: %s", host, address.port,
				 strerror(errno));
	signal(SIGINT, stop);
	signal(SIGTERM, stop);
	printf("listening on %s:%u, for up to %d matches and %d cabinets\n", host,
	       wire_port(server->wire), RELAY_MAX_MATCHES, RELAY_MAX_MATCHES * GAME_SEATS);
	fflush(stdout);
	serve(server);
	server_close(server);
	return CLI_OK;
}

static enum cli_status
relay_run(const struct cli_arguments *arguments)
{
	static struct settings settings;
	struct wire_address address;

	cli_read_settings(arguments, &settings);
	if (!settings.link.key[0])
		return cli_error(CLI_FAILED,
				 "the relay needs the cabinets' key: set `key` under [link]");

	const enum cli_status status = choose_address(&address, arguments->listen, &settings.link);

	return status == CLI_OK ? listen_and_serve(&settings.link, address) : status;
}

const struct command relay_command = {
	.name = "relay",
	.summary = "Run the link relay alone",
	.details =
		"It serves the cabinets that share its [link] key. Without --listen it uses the port\n"
		"of [link] relay, or else [link] port, on every address unless relay is a loopback one.",
	.options = CLI_LISTEN,
	.run = relay_run,
};
