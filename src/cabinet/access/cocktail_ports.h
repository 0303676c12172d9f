/*
 * A core or a launched program on a cocktail table. The side that starts it has its first port, and
 * [program] cocktail says what happens to the controls of the side that sees it upside down.
 */
#pragma once

#include <stdint.h>

struct context;
struct launch_controls;
struct program_settings;

struct cocktail_ports {
	int32_t style;       /* enum program_cocktail, and never auto */
	bool first_is_far;   /* so players 1 and 2 change places, as do 3 and 4 */
	bool faces_far;      /* the game's own picture */
	int32_t still_ticks; /* since anybody held a control */
};

/* Call it once a core has loaded. */
void cocktail_ports_start_core(struct context *context);
/* Returns the turn to give the program: 0 or 180 degrees. */
int32_t cocktail_ports_start_program(struct context *context,
				     const struct program_settings *program);
/* Takes each player's controls, and leaves each port's. It may turn the picture. */
void cocktail_ports_arrange(struct context *context, struct launch_controls *controls);
