#include "cores/child/run_ahead.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cores/child/frontend.h"
#include "store/checksum.h"

#define CHECK_EVERY_FRAMES 16
#define MOST_MISSES 3

static struct {
	int32_t frames;
	void *state;
	size_t size;

	/* A picture that was foreseen, which should come if the controls stay as they are. */
	uint64_t foreseen;
	struct core_input foreseen_input;
	int32_t due_in; /* frames; 0 if nothing is foreseen */
	int32_t rest, misses;
} ahead;

void
run_ahead_open(int32_t frames)
{
	ahead.frames = frames;
}

bool
run_ahead_is_on(void)
{
	return ahead.frames > 0;
}

void
run_ahead_forget(void)
{
	ahead.due_in = 0;
}

static void
stop(const char *cause)
{
	fprintf(stderr, "flipcade: run_ahead is off, because the core %s\n", cause);
	ahead.frames = 0;
}

/* Returns whether the frame had a picture of its own. */
static bool
run_and_see(void)
{
	const uint32_t before = frontend.pictures_drawn;

	frontend_run_frame();
	return frontend.pictures_drawn != before;
}

static uint64_t
picture_hash(void)
{
	return checksum_add(CHECKSUM_START, frontend.picture,
			    sizeof(*frontend.picture) * frontend.width * frontend.height);
}

static void
check_foresight(bool drew)
{
	if (memcmp(&frontend.input, &ahead.foreseen_input, sizeof(frontend.input)) != 0)
		run_ahead_forget();
	if (ahead.due_in > 0 && --ahead.due_in == 0 && drew && picture_hash() != ahead.foreseen &&
	    ++ahead.misses == MOST_MISSES)
		stop("does not play the same from a saved state");
}

static void
foresee(bool drew)
{
	if (!drew || ahead.due_in > 0 || ahead.rest-- > 0)
		return;
	ahead.foreseen = picture_hash();
	memcpy(&ahead.foreseen_input, &frontend.input, sizeof(frontend.input));
	ahead.due_in = ahead.frames;
	ahead.rest = CHECK_EVERY_FRAMES;
}

static bool
keep_state(void)
{
	const size_t size = frontend.serialize_size();

	if (size != ahead.size) {
		free(ahead.state);
		ahead.state = calloc(1, size);
		ahead.size = size;
	}
	return size > 0 && ahead.state && frontend.serialize(ahead.state, size);
}

static void
look_ahead(void)
{
	bool drew = false;

	if (frontend.partial_states || !keep_state()) {
		stop("cannot save all of its state");
		return;
	}
	frontend.ahead = true;
	for (int32_t i = 0; i < ahead.frames; i++)
		drew = run_and_see();
	foresee(drew);
	frontend.ahead = false;
	if (!frontend.unserialize(ahead.state, ahead.size))
		stop("cannot load its own state");
}

void
run_ahead_frame(void)
{
	check_foresight(run_and_see());
	if (!run_ahead_is_on() || frontend.wants_to_end)
		return;
	frontend.quick_state = true;
	look_ahead();
	frontend.quick_state = false;
}
