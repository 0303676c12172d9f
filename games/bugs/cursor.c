/* The cursor, moved by stick, trackball or finger, and the one order that it gives. */
#include "games/bugs/bugs.h"

#define SLOWEST FIXED_RATIO(3, 2)
#define FASTEST FIXED(4)
#define SPEED_UP_TICKS 16
#define DIAGONAL FIXED_RATIO(181, 256)
#define SNAP_REACH FIXED(20)
#define LONE_ENEMY_REACH FIXED(14)
#define SNAP_SPEED FIXED(3)
#define REST_TICKS 4
#define MARGIN FIXED(4)
#define REPEAT_TICKS 20
#define ORDER_BUTTONS (BUTTON_A | BUTTON_B | BUTTON_POINTER)

static void
consider(struct bugs_mark *mark, struct bugs_point cursor, struct bugs_point at, int32_t reach,
	 int32_t enemy)
{
	if (bugs_within(cursor, at, reach) &&
	    (!mark->found ||
	     bugs_square_distance(cursor, at) < bugs_square_distance(cursor, mark->at)))
		*mark = (struct bugs_mark){ at, enemy, true };
}

static struct bugs_mark
mark_near(const struct bugs_state *state, int32_t seat, struct bugs_point at)
{
	struct bugs_mark mark = { at, BUGS_NOBODY, false };

	for (int32_t i = 0; i < BUGS_MAX_FOODS; i++) {
		if (state->foods[i].kind != FOOD_NONE)
			consider(&mark, at, state->foods[i].at, SNAP_REACH, BUGS_NOBODY);
	}
	for (int32_t i = 0; i < BUGS_MAX; i++) {
		const struct bugs_bug *bug = &state->bugs[i];

		if (bugs_alive(bug) && bugs_rivals(state, bugs_seat_of(i), seat))
			consider(&mark, at, bug->at,
				 bug->mode == BUG_FIGHTING || i == state->berry.carrier
					 ? SNAP_REACH
					 : LONE_ENEMY_REACH,
				 i);
	}
	if (bugs_berry_lies_free(state))
		consider(&mark, at, state->berry.at, SNAP_REACH, BUGS_NOBODY);
	return mark;
}

int32_t
bugs_nearest_free(const struct bugs_state *state, int32_t seat, struct bugs_point at)
{
	int32_t nearest = BUGS_NOBODY;
	int64_t least = INT64_MAX;

	for (int32_t i = seat * BUGS_CAP; i < (seat + 1) * BUGS_CAP; i++) {
		const struct bugs_bug *bug = &state->bugs[i];
		const int64_t distance = i == state->berry.carrier
						 ? INT64_MAX - 1
						 : bugs_square_distance(bug->at, at);

		if (bugs_alive(bug) && bug->mode != BUG_FIGHTING && distance < least) {
			least = distance;
			nearest = i;
		}
	}
	return nearest;
}

static void
give_order(const struct bugs_play *play, int32_t seat)
{
	struct bugs_state *state = play->state;
	struct bugs_colony *colony = &state->colonies[seat];
	const struct bugs_mark mark = mark_near(state, seat, colony->cursor);
	const int32_t index = bugs_nearest_free(state, seat, mark.at);

	colony->repeat_ticks = REPEAT_TICKS;
	if (core_playing(&state->core, seat))
		bugs_sound(play, index == BUGS_NOBODY ? BUGS_SOUND_REFUSE : BUGS_SOUND_ORDER,
			   mark.at, seat * 2);
	if (index == BUGS_NOBODY)
		return;

	struct bugs_bug *bug = &state->bugs[index];

	bug->mode = BUG_RUNNING;
	bug->goal = mark.at;
	bug->foe = (int8_t)mark.enemy;
	bug->timer = BUGS_PATIENCE;
	colony->ping_ticks = BUGS_PING_TICKS;
	colony->idle_ticks = 0;
	colony->orders = (uint8_t)int_min(colony->orders + 1, UINT8_MAX);
}

static int32_t
within_field(int32_t pixels)
{
	return FIXED(int_clamp(pixels, -GAME_FIELD, GAME_FIELD));
}

/* Returns whether the player is moving it. */
static bool
steer(struct bugs_colony *colony, const struct game_input *input)
{
	const int32_t x = input_x(input), y = input_y(input);
	const uint16_t way = input_towards(x, y, 0);

	/* Turning back starts slowly again, so that an overshoot is easy to mend. */
	if (colony->way & input_towards(-x, -y, 0))
		colony->push_ticks = 0;
	colony->way = (uint8_t)way;

	int32_t speed = SLOWEST + (FASTEST - SLOWEST) * colony->push_ticks / SPEED_UP_TICKS;

	if (input->buttons & BUTTON_POINTER) {
		colony->cursor = (struct bugs_point){ within_field(input->pointer_x),
						      within_field(input->pointer_y) };
		return true;
	}
	if (int_abs(x) == STICK_MAX && int_abs(y) == STICK_MAX)
		speed = fixed_mul(speed, DIAGONAL);
	colony->push_ticks =
		(uint8_t)(x || y ? int_min(colony->push_ticks + 1, SPEED_UP_TICKS) : 0);
	colony->cursor.x += speed * x / STICK_MAX + within_field(input->motion_x);
	colony->cursor.y += speed * y / STICK_MAX + within_field(input->motion_y);
	return x || y || input->motion_x || input->motion_y;
}

static void
snap(const struct bugs_play *play, int32_t seat)
{
	struct bugs_colony *colony = &play->state->colonies[seat];
	const struct bugs_mark mark = mark_near(play->state, seat, colony->cursor);

	if (mark.found && !colony->snapped)
		bugs_sound(play, BUGS_SOUND_SNAP, mark.at, seat * 2);
	colony->snapped = mark.found;
	colony->cursor.x = int_approach(colony->cursor.x, mark.at.x, SNAP_SPEED);
	colony->cursor.y = int_approach(colony->cursor.y, mark.at.y, SNAP_SPEED);
}

void
bugs_cursor_tick(const struct bugs_play *play, int32_t seat, const struct game_input *input,
		 uint16_t pressed)
{
	struct bugs_state *state = play->state;
	struct bugs_colony *colony = &state->colonies[seat];

	COUNT_DOWN(colony->ping_ticks);
	COUNT_DOWN(colony->repeat_ticks);
	colony->idle_ticks = (uint16_t)int_min(colony->idle_ticks + 1, UINT16_MAX);
	/* A trackball reports in fits, so the cursor must rest a moment before it is drawn away. */
	colony->rest_ticks =
		(uint8_t)(steer(colony, input) ? 0 : int_min(colony->rest_ticks + 1, REST_TICKS));
	colony->cursor = bugs_inside(colony->cursor, MARGIN);
	if (colony->rest_ticks < REST_TICKS)
		colony->snapped = 0;
	else if (core_playing(&state->core, seat))
		snap(play, seat);
	if (state->phase != ROUND_WON &&
	    ((pressed & ORDER_BUTTONS) ||
	     ((input->buttons & ORDER_BUTTONS) && colony->repeat_ticks == 0)))
		give_order(play, seat);
}
