#include "cabinet/access/cocktail.h"

#include "cabinet/screen.h"

bool
cocktail_sits_far(int32_t player)
{
	return player % 2 == 1;
}

/* The service menu and the set-up always face the near side. */
int32_t
cocktail_turn(const struct context *context)
{
	const bool serviced = context->screen == SCREEN_SERVICE || context->screen == SCREEN_SETUP;

	return context->faces_far && !serviced ? 180 : 0;
}

/* Whoever starts by touch counts as player 1, on either side. */
void
cocktail_face(struct context *context, int32_t player)
{
	if (player != SITTING_NOBODY && sitting_player_count(&context->sitting) > 1)
		context->faces_far =
			context->settings->cabinet.cocktail && cocktail_sits_far(player);
}

static bool
sits_opposite(const struct context *context, int32_t player)
{
	const struct sitting *sitting = &context->sitting;
	const bool alone =
		sitting_player_count(sitting) == 1 && sitting_seat_of(sitting, player) >= 0;

	return context->settings->cabinet.cocktail && sitting->active && sitting->game &&
	       !sitting->game->takes_turns && !alone &&
	       cocktail_sits_far(player) != context->faces_far;
}

uint32_t
cocktail_opposite_seats(const struct context *context)
{
	uint32_t seats = 0;

	for (int32_t seat = 0; seat < GAME_SEATS; seat++) {
		const int32_t player = context->sitting.seats[seat].player;

		/* In a linked match, a seat with no player here is on another cabinet. */
		if (player != SITTING_NOBODY || !context->sitting.linked_seats)
			seats |= (uint32_t)sits_opposite(context,
							 player == SITTING_NOBODY ? seat : player)
				 << seat;
	}
	return seats;
}

static uint16_t
swapped(uint16_t buttons, uint16_t one, uint16_t other)
{
	return !(buttons & one) == !(buttons & other) ? buttons : buttons ^ (one | other);
}

uint16_t
cocktail_turn_buttons(uint16_t buttons)
{
	return swapped(swapped(buttons, BUTTON_UP, BUTTON_DOWN), BUTTON_LEFT, BUTTON_RIGHT);
}

static void
turn_input(struct game_input *input)
{
	input->buttons = cocktail_turn_buttons(input->buttons);
	input->stick_x = (int8_t)-input->stick_x;
	input->stick_y = (int8_t)-input->stick_y;
	input->motion_x = (int16_t)-input->motion_x;
	input->motion_y = (int16_t)-input->motion_y;
}

/* One side's held stick does not take the picture back from the other. */
static void
face_whoever_chooses(struct context *context)
{
	const struct menu_input *menu = &context->panel.menu;

	if (menu->any_button || ((menu->x || menu->y) && menu->held_ticks == 0))
		context->faces_far = cocktail_sits_far(menu->seat);
}

void
cocktail_tick(struct context *context)
{
	if (!context->settings->cabinet.cocktail) {
		context->faces_far = false;
		return;
	}
	if (context_is_at_rest(context) ||
	    (context->screen == SCREEN_REMATCH && !context->sitting.active))
		face_whoever_chooses(context);
	else if (context->screen == SCREEN_PLAY)
		cocktail_face(context, turns_facing_player(context));
	for (int32_t player = 0; player < CONTROL_SEATS; player++) {
		if (sits_opposite(context, player))
			turn_input(&context->panel.seats[player].input);
	}
}

struct rect
cocktail_turn_rows(const struct canvas *canvas, struct rect rect)
{
	const struct rect bounds = canvas->bounds;
	const struct rect rows =
		rect_intersection(RECT(bounds.x, rect.y, bounds.width, rect.height), bounds);

	for (int32_t top = 0, bottom = rows.height - 1; top <= bottom; top++, bottom--) {
		uint32_t *from = canvas_at(canvas, rows.x, rows.y + top);
		uint32_t *to = canvas_at(canvas, rows.x + rows.width - 1, rows.y + bottom);

		for (int32_t x = 0; x < (top == bottom ? rows.width / 2 : rows.width); x++) {
			const uint32_t pixel = from[x];

			from[x] = to[-x];
			to[-x] = pixel;
		}
	}
	rect.x = 2 * bounds.x + bounds.width - rect.x - rect.width;
	return rect;
}
