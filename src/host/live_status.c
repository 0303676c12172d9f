#include "host/live_status.h"

#include <fcntl.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/mailbox.h"
#include "base/text.h"
#include "base/worker.h"

/* flipcade-publish.path watches for it, in the service's RuntimeDirectory. */
#define PUBLISH_MARK "publish"
/* As long as the service's watchdog. */
constexpr int64_t STALE_SECONDS = 10;

struct status_server {
	struct worker *worker;
	struct mailbox *statuses;
	int listener;
	atomic_bool publishes;
};

/* An abstract name, since the folder itself may be read-only. Returns the folder's owner. */
static uid_t
name_socket(const char *folder, struct sockaddr_un *address)
{
	struct stat about = {};

	stat(folder, &about);
	*address = (struct sockaddr_un){ .sun_family = AF_UNIX };
	snprintf(address->sun_path + 1, sizeof(address->sun_path) - 1, "flipcade-status-%jx-%jx",
		 (uintmax_t)about.st_dev, (uintmax_t)about.st_ino);
	return about.st_uid;
}

static bool
peer_is_root_or(int connection, uid_t user)
{
	struct ucred peer;

	return getsockopt(connection, SOL_SOCKET, SO_PEERCRED, &peer,
			  &(socklen_t){ sizeof(peer) }) == 0 &&
	       (peer.uid == 0 || peer.uid == user);
}

static void
mark_publishing(bool publishes)
{
	const char *runtime = getenv("RUNTIME_DIRECTORY");
	const int folder = runtime ? open(runtime, O_PATH | O_CLOEXEC) : -1;

	if (folder < 0)
		return;
	if (publishes)
		mknodat(folder, PUBLISH_MARK, S_IFREG | 0644, 0);
	else
		unlinkat(folder, PUBLISH_MARK, 0);
	close(folder);
}

static void
serve(struct worker *worker, void *context)
{
	struct status_server *server = context;

	while (worker_sleep(worker, &server->listener, 1, WORKER_FOREVER)) {
		const int asker = accept4(server->listener, nullptr, nullptr, SOCK_CLOEXEC);

		if (asker >= 0 && peer_is_root_or(asker, geteuid()))
			send(asker, mailbox_latest(server->statuses), sizeof(struct live_status),
			     MSG_NOSIGNAL | MSG_DONTWAIT);
		if (asker >= 0)
			close(asker);
		mark_publishing(server->publishes);
	}
}

struct status_server *
status_server_start(const char *folder)
{
	struct status_server *server = calloc(1, sizeof(*server));
	struct sockaddr_un address;

	if (!server)
		return nullptr;
	name_socket(folder, &address);
	server->listener = socket(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
	/* The games matter more than their status, so a name that is taken stops nothing. */
	if (server->listener < 0 ||
	    bind(server->listener, (const struct sockaddr *)&address, sizeof(address)) != 0 ||
	    listen(server->listener, 8) != 0) {
		perror("flipcade: cannot answer `flipcade status`");
		if (server->listener >= 0)
			close(server->listener);
		server->listener = -1;
	}
	server->statuses = mailbox_create(sizeof(struct live_status));
	if (server->statuses && (server->worker = worker_start("status", serve, server)))
		return server;
	status_server_stop(server);
	return nullptr;
}

void
status_server_stop(struct status_server *server)
{
	if (!server)
		return;
	worker_stop(server->worker);
	mailbox_destroy(server->statuses);
	if (server->listener >= 0)
		close(server->listener);
	free(server);
}

void
status_server_set(struct status_server *server, const struct cabinet_status *status,
		  const struct cabinet_health *health, const struct self_test *self_test,
		  bool publishes)
{
	struct live_status *live = mailbox_draft(server->statuses);

	*live = (struct live_status){ .credits = status->credits,
				      .health = *health,
				      .self_test = *self_test,
				      .process = getpid(),
				      .made_ns = clock_now_ns() };
	text_copy(live->screen, sizeof(live->screen), status->screen);
	text_copy(live->game, sizeof(live->game), status->game);
	text_copy(live->title, sizeof(live->title), status->title);
	text_copy(live->notice, sizeof(live->notice), status->notice);
	mailbox_post(server->statuses);
	if (atomic_exchange(&server->publishes, publishes) != publishes)
		worker_wake(server->worker);
}

bool
live_status_ask(const char *folder, struct live_status *status)
{
	const struct timeval patience = { .tv_sec = STALE_SECONDS };
	struct sockaddr_un address;
	const uid_t owner = name_socket(folder, &address);
	const int cabinet = socket(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0);

	if (cabinet < 0)
		return false;
	setsockopt(cabinet, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof(patience));
	setsockopt(cabinet, SOL_SOCKET, SO_SNDTIMEO, &patience, sizeof(patience));

	const bool answered =
		connect(cabinet, (const struct sockaddr *)&address, sizeof(address)) == 0 &&
		peer_is_root_or(cabinet, owner) &&
		recv(cabinet, status, sizeof(*status), MSG_TRUNC) == sizeof(*status) &&
		status->made_ns > 0 &&
		clock_now_ns() - status->made_ns < STALE_SECONDS * NS_PER_SECOND;

	close(cabinet);
	if (!answered)
		*status = (struct live_status){};
	return answered;
}
