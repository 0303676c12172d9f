/*
 * Other people's programs, as the cabinet knows them. It writes what it wants in its port, and the
 * machine, which knows Linux, writes back what has come of it.
 */
#pragma once

#include "cabinet/core_port.h"
#include "launch/launch.h"
#include "library/artwork.h"
#include "library/library.h"

enum program_wish {
	PROGRAM_WISH_NONE,
	PROGRAM_WISH_RUN,
	PROGRAM_WISH_END,
};

struct program_port {
	struct core_port cores;

	/* From the cabinet. The wish stands until the report says that the launch is over. */
	enum program_wish wish;
	bool lends; /* the program may have the screen and the sound card */
	struct launch launch;
	struct launch_controls controls;
	struct artwork_order wanted_artwork;
	struct plan_trust trust;

	/* From the machine. */
	struct launch_report report;
	const struct library *library; /* nullptr until the first scan has finished */
	const struct artwork *artwork; /* the last one read, or nullptr */
};
