#include "helper/helper.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include "base/sticks.h"
#include "base/worker.h"
#include "helper/tasks.h"
#include "helper/tree.h"

constexpr int REQUEST_PATIENCE_MS = 5000;

enum stick_use {
	STICK_UNUSED,
	STICK_READ,
	STICK_WRITTEN,
};

static const struct {
	struct helper_reply (*run)(const struct task *task);
	enum stick_use stick;
} tasks[HELPER_TASK_COUNT] = {
	[HELPER_EXPORT] = { task_export, STICK_WRITTEN },
	[HELPER_BACK_UP] = { task_back_up, STICK_WRITTEN },
	[HELPER_RESTORE] = { task_restore, STICK_READ },
	[HELPER_ADD_GAMES] = { task_add_games, STICK_READ },
	[HELPER_FINISH] = { task_finish, STICK_UNUSED },
	[HELPER_SET_CLOCK] = { task_set_clock, STICK_UNUSED },
	[HELPER_SET_ZONE] = { task_set_zone, STICK_UNUSED },
	[HELPER_PREPARE] = { task_prepare, STICK_WRITTEN },
};

static bool
find_stick(const char *id, struct stick *found)
{
	struct stick sticks[STICKS_MAX];

	for (int32_t i = sticks_list(sticks, STICKS_MAX) - 1; i >= 0; i--) {
		*found = sticks[i];
		if (strcmp(found->id, id) == 0)
			return true;
	}
	return false;
}

static struct helper_reply
run_on_stick(struct task task, const struct stick *stick)
{
	const enum helper_task kind = task.request->task;
	struct writable writable;

	if (tasks[kind].stick == STICK_READ) {
		TREE_CLOSES const int folder = tree_open_folder(AT_FDCWD, stick->whole);

		task.stick = folder;
		return folder < 0 ? helper_reply_errno(stick->whole) : tasks[kind].run(&task);
	}
	if (!writable_begin(&writable, task.places, stick->whole, true))
		return writable_end(&writable, helper_reply_errno(stick->whole));
	task.stick = writable.folder;
	return writable_end(&writable, tasks[kind].run(&task));
}

struct helper_reply
helper_carry_out(const struct helper_places *places, const struct helper_request *request)
{
	if (!helper_request_is_sound(request))
		return helper_reply(HELPER_REFUSED,
				    "no such request, or a bad name or number in it");

	TREE_CLOSES const int data =
		places->data ? open(places->data, O_RDONLY | O_DIRECTORY | O_CLOEXEC) : -1;
	const struct task task = {
		.places = places, .request = request, .data = data, .stick = -1
	};
	struct stick stick;

	if (tasks[request->task].stick == STICK_UNUSED)
		return tasks[request->task].run(&task);
	if (!find_stick(request->stick, &stick))
		return helper_reply(HELPER_NO_STICK, "that stick is not plugged in");

	const struct helper_reply reply = run_on_stick(task, &stick);

	if (reply.result != HELPER_DONE && !find_stick(request->stick, &stick))
		return helper_reply(HELPER_NO_STICK, "the stick was pulled");
	return reply;
}

bool
helper_serve(int listener)
{
	const struct helper_places places = {
		.data = "/var/lib/flipcade",
		.homes = { { "/var/lib/flipcade-program", "programs" },
			   { "/var/lib/flipcade-core", "cores" } },
		.games = "/srv/roms",
		.configs = { config_standard_files[0], config_standard_files[1] },
		.privileged = true,
	};
	TREE_CLOSES const int cabinet = accept4(listener, nullptr, nullptr, SOCK_CLOEXEC);
	struct helper_reply reply = helper_reply(HELPER_REFUSED, "the request is not whole");
	struct helper_request request;

	if (cabinet < 0)
		return false;
	if (poll(&(struct pollfd){ .fd = cabinet, .events = POLLIN }, 1, REQUEST_PATIENCE_MS) > 0 &&
	    recv(cabinet, &request, sizeof(request), MSG_TRUNC) == sizeof(request))
		reply = helper_carry_out(&places, &request);
	send(cabinet, &reply, sizeof(reply), MSG_NOSIGNAL);
	return true;
}

struct helper_reply
helper_ask(const struct helper_request *request, struct worker *worker)
{
	const struct sockaddr_un address = { .sun_family = AF_UNIX, .sun_path = HELPER_SOCKET };
	TREE_CLOSES const int helper = socket(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0);
	struct helper_reply reply;
	ssize_t size;

	if (helper < 0 ||
	    connect(helper, (const struct sockaddr *)&address, sizeof(address)) != 0 ||
	    send(helper, request, sizeof(*request), MSG_NOSIGNAL) < 0)
		return helper_reply(HELPER_UNREACHABLE, HELPER_SOCKET ": %s", strerror(errno));
	do
		size = recv(helper, &reply, sizeof(reply), worker ? MSG_DONTWAIT : 0);
	while (size < 0 && errno == EAGAIN && worker_sleep(worker, &helper, 1, WORKER_FOREVER));
	if (size != sizeof(reply) || reply.result < 0 || reply.result >= HELPER_RESULT_COUNT)
		return helper_reply(HELPER_UNREACHABLE, "flipcade-helper.service did not answer");
	reply.cause[sizeof(reply.cause) - 1] = '\0';
	return reply;
}
