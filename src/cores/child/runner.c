#include "cores/child/runner.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <malloc.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/clock.h"
#include "cores/child/game.h"
#include "cores/child/options.h"
#include "cores/child/run_ahead.h"
#include "cores/child/saves.h"

/* A game must see the lid open before it looks for another disc. */
#define LID_OPEN_FRAMES 60
#define IDLE_WAKE_US 500000

static struct {
	const struct core_brief *brief;
	int doorbell;
	bool begun, resumes;
	int32_t lid_frames;
} runner;

static void
stop_listening(int)
{
	shutdown(runner.doorbell, SHUT_RD);
}

static bool
keeps_saves(void)
{
	return runner.begun && runner.brief->order.saves;
}

/* The game may have stood loaded for a long time, so its saves are read only now. */
static void
begin(void)
{
	char folder[PATH_MAX];

	runner.begun = true;
	run_ahead_open(runner.brief->order.run_ahead);
	if (!keeps_saves())
		return;
	game_save_folder(runner.brief, folder, sizeof(folder));
	saves_open(folder, runner.brief->order.file);
	if (runner.resumes)
		saves_load_state(SAVES_ON_LEAVING);
}

static unsigned
count_discs(void)
{
	return frontend.discs.get_num_images ? frontend.discs.get_num_images() : 0;
}

static bool
change_disc(void)
{
	const struct retro_disk_control_callback *discs = &frontend.discs;

	if (count_discs() < 2)
		return false;
	discs->set_eject_state(true);
	runner.lid_frames = LID_OPEN_FRAMES;
	return discs->set_image_index((discs->get_image_index() + 1) % count_discs());
}

static bool
obey(enum core_command command)
{
	switch (command) {
	case CORE_SAVE:
		return keeps_saves() && saves_write_state(SAVES_BY_HAND);
	case CORE_LOAD:
		return keeps_saves() && saves_load_state(SAVES_BY_HAND);
	case CORE_RESTART:
		frontend.reset();
		return true;
	case CORE_NEXT_DISC:
		return change_disc();
	default:
		return false;
	}
}

static void
run_frames(const struct core_request *request)
{
	const int64_t start_ns = clock_thread_ns();

	frontend.own_work_ns = 0;
	for (int32_t i = 0; i < request->frame_count && !frontend.wants_to_end; i++) {
		if (runner.lid_frames > 0 && --runner.lid_frames == 0)
			frontend.discs.set_eject_state(false);
		frontend.input = request->frames[i];
		run_ahead_frame();
	}
	frontend.shared->reply.work_ns = clock_thread_ns() - start_ns - frontend.own_work_ns;
}

static void
describe(struct shared_reply *reply)
{
	frontend_describe();
	reply->discs = (int32_t)count_discs();
	reply->disc = reply->discs > 0 ? (int32_t)frontend.discs.get_image_index() : 0;
	reply->runs_ahead = run_ahead_is_on();
	reply->has_saved = saves_have_state();
	reply->battery_failed = saves_are_failing();
}

static void
answer(const struct core_request *request)
{
	struct shared *shared = frontend.shared;
	struct shared_reply *reply = &shared->reply;
	const bool first = !runner.begun;

	reply->width = reply->height = reply->sound_frames = 0;
	reply->has_message &= first;
	frontend.picture = shared->pictures[shared->picture_to_draw];
	runner.resumes = request->resumes;
	if (shared->has_choices)
		options_choose(shared->choices);
	if (first)
		begin();
	if (request->command)
		reply->command_failed = !obey(request->command);
	if (request->command || shared->has_choices)
		run_ahead_forget();
	run_frames(request);
	/* Some cores find the size by making a whole state, so it is asked only once. */
	if (first && keeps_saves()) {
		reply->can_save = frontend.serialize_size() > 0;
		fprintf(stderr, "flipcade: playing %s\n", runner.brief->order.file);
	}
	describe(reply);
}

static void
serve(void)
{
	char ring;

	while (!frontend.wants_to_end) {
		const ssize_t size = recv(runner.doorbell, &ring, 1, 0);
		struct core_request request = {};

		if (size == 0 || (size < 0 && errno != EAGAIN && errno != EINTR))
			return;
		if (size > 0) {
			request = frontend.shared->request;
			answer(&request);
		}
		if (size > 0 && !frontend.wants_to_end)
			send(runner.doorbell, "", 1, MSG_NOSIGNAL);
		if (keeps_saves())
			saves_tend(request.frame_count);
	}
}

static void
finish(void)
{
	saves_flush();
	if (runner.resumes && !frontend.wants_to_end)
		saves_write_state(SAVES_ON_LEAVING);
	frontend.unload_game();
	frontend.deinit();
	/* For the files that a core writes by itself. */
	fflush(nullptr);
	syncfs(open(frontend.save_folder, O_RDONLY | O_CLOEXEC));
}

void
runner_run(const struct core_brief *brief, int memory, int doorbell, const char *scratch)
{
	frontend.shared =
		mmap(nullptr, sizeof(struct shared), PROT_READ | PROT_WRITE, MAP_SHARED, memory, 0);
	if (frontend.shared == MAP_FAILED)
		_exit(EXIT_FAILURE);
	close(memory);
	runner.brief = brief;
	runner.doorbell = doorbell;
	signal(SIGTERM, stop_listening);
	setsockopt(doorbell, SOL_SOCKET, SO_RCVTIMEO, &(struct timeval){ .tv_usec = IDLE_WAKE_US },
		   sizeof(struct timeval));
	game_load(brief, scratch);
	/* Loading can free megabytes, as when a core parses its list of games. */
	malloc_trim(0);
	send(doorbell, "", 1, MSG_NOSIGNAL);
	serve();
	if (keeps_saves())
		finish();
	_exit(EXIT_SUCCESS);
}
