/* Draws the touch controls that a game declares, and turns fingers on them into a seat's input. */
#pragma once

#include "cabinet/ui/panel.h"

#define TOUCH_MAX_CONTROLS 4

struct touch_controls {
	/* The control that each finger is on, from 1; a stick or a pointer keeps its finger. */
	uint8_t holding[CONTROL_FINGERS];
	/* The stick's centre is where its finger came down, and follows a finger that overshoots.
	 */
	int32_t stick_x, stick_y;
	int32_t pointer_finger;
};

/* How far the buttons reach in from the bottom right corner. */
int32_t touch_controls_right_width(const struct game *game);
/* Adds what the fingers do to `input`. */
void touch_controls_tick(struct touch_controls *controls, const struct game *game,
			 const struct panel *panel, struct rect bounds, struct rect safe,
			 struct game_input *input);
void touch_controls_draw(const struct touch_controls *controls, const struct game *game,
			 const struct panel *panel, struct rect safe, const struct canvas *canvas);
