#include "cabinet/playable/ghosts.h"

#include <string.h>

#include "cabinet/screen.h"
#include "play/course.h"

#define HEAD_START_SPEED 3 /* while the demo is rehearsed, and so unseen */

static_assert(TAPE_SIZE == STORE_GHOST_SIZE);

void
ghosts_start(struct context *context)
{
	struct ghosts *ghosts = &context->ghosts;
	const struct match *match = &context->sitting.match;
	const struct game *game = match->game;
	const struct stored_ghost *leader =
		store_ghost(context->store, game->name, course_id(game, &match->setup));
	struct game_setup alone = match->setup;

	alone.seats = 1;
	ghosts->leader.length = leader ? (size_t)leader->length : 0;
	if (leader)
		memcpy(ghosts->leader.bytes, leader->tape, ghosts->leader.length);
	for (int32_t seat = 0; seat < GAME_SEATS; seat++) {
		struct ghost_run *run = &ghosts->runs[seat];
		const bool runs =
			game->draw_with_ghost && !context->sitting.assist.changes_play &&
			(game->takes_turns ? context->sitting.seats[seat].player != SITTING_NOBODY
					   : seat == 0);

		run->taping = runs && match->setup.seats == 1;
		run->haunted = runs && leader;
		run->reader = (struct tape_reader){};
		if (run->taping)
			memset(&run->tape, 0, sizeof(run->tape));
		if (run->haunted)
			match_start(&run->ghost, game, &alone, BOT_NOVICE);
	}
}

void
ghosts_tick(struct context *context, struct game_input input)
{
	struct ghosts *ghosts = &context->ghosts;
	struct ghost_run *run = &ghosts->runs[turns_current(context)];

	if (context->sitting.playable != &local_match)
		return;
	/* With someone else on the road, these inputs alone would give another game. */
	run->taping &= context->sitting.match.state.core.entered == 0;
	input.flags = 0;
	if (run->taping)
		tape_add(&run->tape, input);
	run->haunted = run->haunted && run->ghost.state.core.phase == GAME_PLAYING &&
		       tape_next(&ghosts->leader, &run->reader);
	if (run->haunted)
		match_tick(&run->ghost, (struct game_input[GAME_SEATS]){ run->reader.input },
			   nullptr);
}

void
ghosts_finish(struct context *context, int32_t seat, const struct score *score)
{
	const struct match *match = &context->sitting.match;
	struct ghost_run *run = &context->ghosts.runs[seat];

	if (run->taping && score->id != 0 && context->sitting.playable == &local_match)
		store_offer_ghost(context->store, match->game->name,
				  course_id(match->game, &match->setup), score, run->tape.bytes,
				  run->tape.length);
	run->taping = false;
}

const struct match *
ghosts_on_show(const struct context *context)
{
	const struct ghost_run *run = &context->ghosts.runs[turns_current(context)];

	return context->sitting.playable == &local_match && run->haunted ? &run->ghost : nullptr;
}

static bool
demo_is_haunted(const struct context *context)
{
	return context->demo.game->draw_with_ghost && context->demo.setup.seats == 1;
}

void
ghosts_start_demo(struct context *context)
{
	if (demo_is_haunted(context))
		match_copy(&context->ghosts.in_demo, &context->demo);
}

void
ghosts_tick_demo(struct context *context)
{
	struct match *ghost = &context->ghosts.in_demo;
	const int32_t ticks = match_is_rehearsed(&context->demo) ? 1 : HEAD_START_SPEED;

	if (!demo_is_haunted(context))
		return;
	for (int32_t i = 0; i < ticks && ghost->state.core.phase == GAME_PLAYING; i++)
		match_tick_bots(ghost, nullptr);
}

void
ghosts_draw_demo(const struct context *context, const struct canvas *canvas)
{
	match_draw_with_ghost(&context->demo,
			      demo_is_haunted(context) ? &context->ghosts.in_demo : nullptr,
			      canvas);
}
