/*
 * Libretro cores, as the cabinet knows them. While one process shows a preview and has no saves,
 * another has loaded the same game and waits, so that starting is instant and from power-on.
 */
#pragma once

#include "config/sections/program.h"
#include "cores/channel.h"

struct core_port {
	struct core_channel preview, game;

	/* The preview's, for as long as a screen asks for it on every tick. */
	bool asked;
	struct core_order previewed;
	int32_t previewed_ticks;
	int64_t owed_ns;

	/* The game's, from its start to its end. */
	bool in_play, paid, resumes;
	struct program_settings program;
	uint32_t settings_revision, messages_seen;
	int32_t message_ticks;
	struct core_input missed; /* presses and motion that found the core busy */
};
