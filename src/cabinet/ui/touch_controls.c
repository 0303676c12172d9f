#include "cabinet/ui/touch_controls.h"

#include "base/fixed.h"
#include "cabinet/ui/ui.h"
#include "games/kit/core.h"
#include "gfx/shape.h"
#include "play/match.h"
#include "base/words.h"

#define BUTTON_RADIUS 20
#define BUTTON_PITCH 46
#define BUTTON_REACH 34 /* a finger is wider than the button that it aims at */
#define STICK_RADIUS 26
#define STICK_TRAVEL 18
#define STICK_DEAD_ZONE 4
#define SMALLEST_RADIUS 16
#define EDGE 6

static_assert(COUNT_OF(((struct game *)nullptr)->touch) == TOUCH_MAX_CONTROLS, "one for each");

static bool
is_button(enum touch_kind kind)
{
	return kind == TOUCH_BUTTON_LEFT || kind == TOUCH_BUTTON_RIGHT;
}

static int32_t
find_kind(const struct game *game, enum touch_kind kind)
{
	for (int32_t i = 0; i < TOUCH_MAX_CONTROLS; i++) {
		if (game->touch[i].kind == kind)
			return i;
	}
	return -1;
}

/* Beside a square field, the outermost controls shrink and move out to stay clear of it. */
static int32_t
room_beside(const struct game *game, struct rect safe)
{
	return game->fills_canvas || safe.width < safe.height ? safe.width
							      : (safe.width - GAME_FIELD) / 2;
}

static int32_t
radius_of(const struct game *game, int32_t index, struct rect safe)
{
	return int_clamp(room_beside(game, safe) / 2 - 2, SMALLEST_RADIUS,
			 game->touch[index].kind == TOUCH_STICK ? STICK_RADIUS : BUTTON_RADIUS);
}

static struct point
home_of(const struct game *game, int32_t index, struct rect safe)
{
	const enum touch_kind kind = game->touch[index].kind;
	const int32_t radius = radius_of(game, index, safe);
	int32_t inwards = int_clamp(room_beside(game, safe) - 2 * radius - 2, 1, EDGE) + radius;

	for (int32_t i = 0; i < index; i++)
		inwards += game->touch[i].kind == kind ? BUTTON_PITCH : 0;
	return (struct point){ kind == TOUCH_BUTTON_RIGHT ? safe.x + safe.width - inwards
							  : safe.x + inwards,
			       safe.y + safe.height - EDGE - radius };
}

static int32_t
nearest_button(const struct game *game, const struct finger *finger, struct rect safe,
	       int32_t reach)
{
	int32_t nearest = -1;

	for (int32_t i = 0; i < TOUCH_MAX_CONTROLS; i++) {
		const struct point home = home_of(game, i, safe);
		const int32_t distance = vector_length(finger->x - home.x, finger->y - home.y);

		if (is_button(game->touch[i].kind) && distance <= reach) {
			reach = distance;
			nearest = i;
		}
	}
	return nearest;
}

static bool
is_held(const struct touch_controls *controls, int32_t index)
{
	for (int32_t finger = 0; finger < CONTROL_FINGERS; finger++) {
		if (controls->holding[finger] == index + 1)
			return true;
	}
	return false;
}

/* Every part of the screen does something: what is on no control goes to the likeliest. */
static int32_t
control_under(const struct touch_controls *controls, const struct game *game,
	      const struct finger *finger, struct rect safe)
{
	const int32_t stick = find_kind(game, TOUCH_STICK);
	const int32_t pointer = find_kind(game, TOUCH_POINTER);
	const int32_t anywhere = int_max(pointer, find_kind(game, TOUCH_LOOK));
	const int32_t button =
		nearest_button(game, finger, safe, pointer >= 0 ? BUTTON_RADIUS + 4 : BUTTON_REACH);

	if (button >= 0)
		return button;
	if (stick >= 0 && !is_held(controls, stick) && finger->x < safe.x + safe.width / 2)
		return stick;
	return anywhere >= 0 ? anywhere : nearest_button(game, finger, safe, 2 * CANVAS_MAX_SIDE);
}

static void
push_stick(struct touch_controls *controls, const struct finger *finger, struct game_input *input)
{
	controls->stick_x =
		int_clamp(controls->stick_x, finger->x - STICK_TRAVEL, finger->x + STICK_TRAVEL);
	controls->stick_y =
		int_clamp(controls->stick_y, finger->y - STICK_TRAVEL, finger->y + STICK_TRAVEL);

	const int32_t x = finger->x - controls->stick_x, y = finger->y - controls->stick_y;

	input->stick_x = (int8_t)(int_abs(x) > STICK_DEAD_ZONE ? x * STICK_MAX / STICK_TRAVEL : 0);
	input->stick_y = (int8_t)(int_abs(y) > STICK_DEAD_ZONE ? y * STICK_MAX / STICK_TRAVEL : 0);
	input->buttons |= input_towards(x, y, STICK_TRAVEL / 3);
}

static void
grab(struct touch_controls *controls, const struct game *game, const struct finger *finger,
     int32_t number, struct rect safe)
{
	const int32_t index = control_under(controls, game, finger, safe);

	controls->holding[number] = (uint8_t)(index + 1);
	if (index >= 0 && game->touch[index].kind == TOUCH_POINTER)
		controls->pointer_finger = number;
	if (index >= 0 && game->touch[index].kind == TOUCH_STICK) {
		const struct point home = home_of(game, index, safe);
		const bool on_base = vector_length(finger->x - home.x, finger->y - home.y) <=
				     STICK_RADIUS + EDGE;

		controls->stick_x = on_base ? home.x : finger->x;
		controls->stick_y = on_base ? home.y : finger->y;
	}
}

static void
use(struct touch_controls *controls, const struct game *game, const struct finger *finger,
    int32_t number, struct rect field, struct game_input *input)
{
	const struct game_touch *control = &game->touch[controls->holding[number] - 1];

	if (control->kind == TOUCH_STICK) {
		push_stick(controls, finger, input);
	} else if (control->kind == TOUCH_LOOK) {
		input->motion_x = (int16_t)int_clamp(input->motion_x + finger->moved_x, -INT16_MAX,
						     INT16_MAX);
		input->motion_y = (int16_t)int_clamp(input->motion_y + finger->moved_y, -INT16_MAX,
						     INT16_MAX);
	} else if (control->kind != TOUCH_POINTER) {
		input->buttons |= control->button;
	} else if (number == controls->pointer_finger || !(input->buttons & BUTTON_POINTER)) {
		input->buttons |= BUTTON_POINTER;
		input->pointer_x = (int16_t)(finger->x - field.x);
		input->pointer_y = (int16_t)(finger->y - field.y);
	}
}

int32_t
touch_controls_right_width(const struct game *game)
{
	int32_t width = 0;

	for (int32_t i = 0; i < TOUCH_MAX_CONTROLS; i++)
		width += game->touch[i].kind == TOUCH_BUTTON_RIGHT ? BUTTON_PITCH : 0;
	return width;
}

void
touch_controls_tick(struct touch_controls *controls, const struct game *game,
		    const struct panel *panel, struct rect bounds, struct rect safe,
		    struct game_input *input)
{
	for (int32_t number = 0; number < CONTROL_FINGERS; number++) {
		const struct finger *finger = &panel->fingers[number];
		const int32_t held = controls->holding[number] - 1;

		if (!finger->down || finger->began)
			controls->holding[number] = 0;
		if (!finger->down)
			continue;
		if (!controls->holding[number])
			grab(controls, game, finger, number, safe);
		else if (is_button(
				 game->touch[held].kind)) /* a thumb may roll to the next button */
			controls->holding[number] =
				(uint8_t)(nearest_button(game, finger, safe, 2 * CANVAS_MAX_SIDE) +
					  1);
		if (controls->holding[number])
			use(controls, game, finger, number, match_field(bounds), input);
	}
}

static void
draw_pad(const struct canvas *canvas, struct point at, int32_t radius, enum ramp ramp, bool lit)
{
	shape_ellipse(canvas, at.x, at.y, radius, radius, lit ? palette_shade(ramp, 2) : COLOUR_INK,
		      lit ? 170 : 110);
	shape_ring(canvas, at.x, at.y, radius + 1, 1, COLOUR_INK, 180);
	shape_ring(canvas, at.x, at.y, radius, 2, palette_shade(ramp, lit ? 4 : 3), 210);
}

static void
draw_stick(const struct touch_controls *controls, const struct panel *panel, int32_t index,
	   struct point base, int32_t radius, const struct canvas *canvas)
{
	const int32_t arrow = radius * 7 / 10;
	struct point knob = base;

	for (int32_t number = 0; number < CONTROL_FINGERS; number++) {
		if (controls->holding[number] == index + 1) {
			base = (struct point){ controls->stick_x, controls->stick_y };
			knob = (struct point){ panel->fingers[number].x, panel->fingers[number].y };
		}
	}
	draw_pad(canvas, base, radius, RAMP_STEEL, false);
	ui_arrow(canvas, base.x - arrow, base.y, BUTTON_LEFT, RAMP_STEEL);
	ui_arrow(canvas, base.x + arrow, base.y, BUTTON_RIGHT, RAMP_STEEL);
	ui_arrow(canvas, base.x, base.y - arrow, BUTTON_UP, RAMP_STEEL);
	ui_arrow(canvas, base.x, base.y + arrow, BUTTON_DOWN, RAMP_STEEL);
	shape_ball(canvas, knob.x, knob.y, radius * 2 / 5, RAMP_RED);
}

void
touch_controls_draw(const struct touch_controls *controls, const struct game *game,
		    const struct panel *panel, struct rect safe, const struct canvas *canvas)
{
	for (int32_t i = 0; i < TOUCH_MAX_CONTROLS; i++) {
		const struct game_touch *control = &game->touch[i];
		const struct point home = home_of(game, i, safe);
		const int32_t radius = radius_of(game, i, safe);

		if (control->kind == TOUCH_STICK)
			draw_stick(controls, panel, i, home, radius, canvas);
		if (!is_button(control->kind))
			continue;
		draw_pad(canvas, home, radius, ui_button_ramp(control->button),
			 is_held(controls, i));
		if (control->button < BUTTON_A)
			ui_arrow(canvas, home.x, home.y, control->button, RAMP_YELLOW);
		else if (control->label)
			text_draw(canvas, home.x + 1, home.y - TEXT_HEIGHT / 2,
				  STYLE(.align = ALIGN_CENTRE, .outline = true,
					.max_width = 2 * radius - 4),
				  words(control->label));
	}
}
