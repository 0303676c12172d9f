#include "play/match.h"

#include <string.h>

#include "base/random.h"
#include "games/kit/core.h"
#include "gfx/picture.h"

#define HASH_START 0xcbf29ce484222325u
#define HASH_PRIME 0x100000001b3u

void
match_start(struct match *match, const struct game *game, const struct game_setup *setup,
	    enum bot_skill skill)
{
	match->game = game;
	match->setup = *setup;
	for (int32_t seat = 0; seat < GAME_SEATS; seat++) {
		memset(&match->bots[seat], 0, game->bot_memory_size);
		match->bots[seat].core = (struct bot_core){
			random_seeded(~setup->seed * GAME_SEATS + (uint32_t)seat), skill
		};
	}
	core_start(game, &match->setup, &match->state);
}

void
match_copy(struct match *to, const struct match *from)
{
	to->game = from->game;
	to->setup = from->setup;
	memcpy(&to->state, &from->state, from->game->state_size);
	for (int32_t seat = 0; seat < GAME_SEATS; seat++)
		memcpy(&to->bots[seat], &from->bots[seat], from->game->bot_memory_size);
}

void
match_ask_bots(struct match *match, struct game_input inputs[GAME_SEATS])
{
	for (int32_t seat = 0; seat < GAME_SEATS; seat++) {
		const uint16_t flags = inputs[seat].flags;

		if (!(flags & INPUT_BOT))
			continue;
		inputs[seat] = core_playing(&match->state.core, seat)
				       ? match->game->bot(&match->setup, &match->state, seat,
							  &match->bots[seat])
				       : (struct game_input){};
		inputs[seat].flags = flags;
	}
}

void
match_tick(struct match *match, const struct game_input inputs[GAME_SEATS],
	   struct sound_events *sounds)
{
	struct sound_events unheard;

	core_tick(match->game, &match->setup, &match->state, inputs, sounds ? sounds : &unheard);
}

void
match_tick_bots(struct match *match, struct sound_events *sounds)
{
	struct game_input inputs[GAME_SEATS];

	for (int32_t seat = 0; seat < GAME_SEATS; seat++)
		inputs[seat] = (struct game_input){ .flags = INPUT_BOT };
	match_ask_bots(match, inputs);
	match_tick(match, inputs, sounds);
}

struct rect
match_field(struct rect bounds)
{
	return RECT(bounds.x + (bounds.width - GAME_FIELD) / 2,
		    bounds.y + (bounds.height - GAME_FIELD) / 2, GAME_FIELD, GAME_FIELD);
}

void
match_draw_with_ghost(const struct match *match, const struct match *ghost,
		      const struct canvas *canvas)
{
	const struct effects *effects = &match->state.core.effects;
	const struct rect field = match_field(canvas->bounds);
	int32_t shake_x = 0, shake_y = 0;

	if (!match->setup.steady)
		effects_shake_offset(effects, &shake_x, &shake_y);

	const struct canvas moved = canvas_moved(canvas, field.x + shake_x, field.y + shake_y);

	picture_begin_frame();
	if (!picture_rehearse(match->game))
		return;
	if (ghost && match->game->draw_with_ghost)
		match->game->draw_with_ghost(&match->setup, &match->state, &ghost->state, &moved);
	else
		match->game->draw(&match->setup, &match->state, &moved);
	effects_draw(match->game, &match->setup, effects, &moved);
}

void
match_draw(const struct match *match, const struct canvas *canvas)
{
	match_draw_with_ghost(match, nullptr, canvas);
}

void
match_rehearse(const struct match *match, const struct canvas *canvas)
{
	picture_begin_rehearsal();
	match_draw(match, canvas);
	picture_end_rehearsal();
}

/* FNV-1a on 64-bit words, with a shift that carries the high bits back down. */
uint64_t
match_hash_bytes(uint64_t hash, const void *bytes, size_t size)
{
	for (size_t done = 0; done < size; done += sizeof(uint64_t)) {
		uint64_t word = 0;

		if (size - done >= sizeof(word))
			memcpy(&word, (const uint8_t *)bytes + done, sizeof(word));
		else
			memcpy(&word, (const uint8_t *)bytes + done, size - done);
		hash = (hash ^ word) * HASH_PRIME + 1;
		hash ^= hash >> 29;
	}
	return hash;
}

uint64_t
match_hash(const struct match *match)
{
	return match_hash_bytes(HASH_START, &match->state, match->game->state_size);
}
