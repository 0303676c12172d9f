/* The paddles and their balls. The first seat's paddle is round-ended and the second's pointed. */
#include "games/bricks/art.h"

#define CAP_WIDTH 10
#define BREAK_UP_TICKS 45

/* clang-format off */
SPRITE(bricks_life_icon, 12, 5,
	".XY677776YX."
	"XYX566665XXW"
	"WWW455554WWV"
	"VWV344443VVU"
	".UU222222UU.");

static SPRITE(caps, CAP_WIDTH, 9,
	"...XXXXX06"
	".XY77YYX07"
	".Y7YXXXW07"
	"yXYXWWWW06"
	"7WXWWWWV05"
	"xWWWWWVV04"
	".VWVVVVV03"
	".UVVVVUU04"
	"...UUUUU02"

	"......XX06"
	"....XY7Y07"
	"..XY7YXW07"
	"nY7YXWWW06"
	"7XXWWWWV05"
	"mVWWWWVV04"
	"..UVVVVV03"
	"....UVUU04"
	"......UU02");

static SPRITE(badges, 9, 7,
	"000000000"
	"0UUYYUUU0"
	"0UUUYUUU0"
	"0UUUYUUU0"
	"0UUUYUUU0"
	"0UUYYYUU0"
	"000000000"

	"000000000"
	"0UUYYYUU0"
	"0UUUUYUU0"
	"0UUYYYUU0"
	"0UUYUUUU0"
	"0UUYYYUU0"
	"000000000");

static SPRITE(cannon, 5, 8,
	".ded."
	".573."
	".573."
	".462."
	"cdecb"
	"57643"
	"46532"
	"bcbba");

static SPRITE(flames, 5, 6,
	"xy7yx" ".y7y." ".xyx." ".wxw." "..w.." "..v.."
	"xy7yx" "wy7yw" ".xyx." "..x.." "..v.." "....."
	"xy7yx" ".x7x." ".wyw." "..w.." "....." ".....");

static SPRITE(ball_sprite, 6, 6,
	".Y77Y."
	"Y7777Y"
	"77777Y"
	"7777YX"
	"Y77YXX"
	".YYXX.");
/* clang-format on */

static void
draw_magnet(const struct canvas *canvas, int32_t half_width, uint32_t ticks)
{
	for (int32_t x = 5 - half_width; x < half_width - 5; x++) {
		const int32_t wave = fixed_wave(ticks + (uint32_t)(x + GAME_FIELD) * 3, 30, 2);

		canvas_pixel(canvas, x, -7 + wave / 2, palette_shade(RAMP_GREEN, 4));
		canvas_pixel(canvas, x, -7 - wave / 2, palette_shade(RAMP_GREEN, 2));
	}
	bricks_draw_bar(canvas, CAP_WIDTH - half_width, -4, 2 * (half_width - CAP_WIDTH), "ts",
			RAMP_GREEN);
}

void
bricks_draw_hull(const struct canvas *canvas, int32_t half_width, int32_t seat, enum ramp ramp)
{
	const int32_t body = half_width - CAP_WIDTH;

	bricks_draw_bar(canvas, -body, -5, 2 * body, "05776543420", RAMP_STEEL);
	bricks_draw_bar(canvas, 3 - body, -1, 2 * body - 6, "0XW", ramp);
	for (int32_t side = -1; side <= 1; side += 2)
		sprite_draw(canvas, &caps, side * (half_width - CAP_WIDTH / 2), 0,
			    LOOK(.frame = seat, .ramp = ramp, .flip_x = side > 0, .outline = true));
}

static void
draw_fittings(const struct bricks_state *state, const struct canvas *canvas, int32_t seat,
	      int32_t side)
{
	const struct bricks_paddle *paddle = &state->paddles[seat];
	const int32_t half_width = fixed_round(paddle->half_width);

	sprite_draw(canvas, &flames, side * (half_width - 7) - (side > 0), 8,
		    LOOK(.frame = (int32_t)(state->core.ticks / 3 % 3)));
	if (paddle->tool == CAPSULE_LASER)
		sprite_draw(canvas, &cannon, side * (half_width - 5) - (side > 0),
			    -4 + paddle->reload_ticks / 8, LOOK(.outline = true));
}

/* The ends fly apart and fall. */
static void
draw_wreck(const struct bricks_paddle *paddle, const struct canvas *canvas, int32_t seat)
{
	const int32_t age = BRICKS_WRECK_TICKS - paddle->wreck_ticks;

	for (int32_t side = -1; side <= 1 && age < BREAK_UP_TICKS; side += 2)
		sprite_draw_turned(canvas, &caps, fixed_round(paddle->x) + side * (12 + age),
				   BRICKS_PADDLE_Y + age * (age - 30) / 9, side * age * DEGREES(17),
				   256, LOOK(.frame = seat, .ramp = palette_seat_ramp(seat)));
}

void
bricks_draw_paddle(const struct bricks_state *state, const struct canvas *canvas, int32_t seat)
{
	const struct bricks_paddle *paddle = &state->paddles[seat];

	if (!core_playing(&state->core, seat))
		return;
	if (paddle->wreck_ticks > 0) {
		draw_wreck(paddle, canvas, seat);
		return;
	}

	const int32_t half_width = fixed_round(paddle->half_width);
	const struct canvas centred = canvas_moved(canvas, fixed_round(paddle->x),
						   BRICKS_PADDLE_Y + paddle->recoil_ticks / 3);

	canvas_darken(&centred, RECT(BRICKS_SHADOW + 2 - half_width, 1, 2 * half_width - 4, 8), 1);
	bricks_draw_hull(&centred, half_width, seat,
			 paddle->scorched_ticks ? RAMP_EARTH : palette_seat_ramp(seat));
	draw_fittings(state, &centred, seat, -1);
	draw_fittings(state, &centred, seat, 1);
	if (core_player_count(&state->core) > 1)
		sprite_draw(&centred, &badges, 0, 0,
			    LOOK(.frame = seat, .ramp = palette_seat_ramp(seat)));
	if (paddle->tool == CAPSULE_CATCH)
		draw_magnet(&centred, half_width, state->core.ticks);
}

static void
draw_ball(const struct bricks_state *state, const struct canvas *canvas,
	  const struct bricks_ball *ball)
{
	const int32_t x = fixed_round(ball->x), y = fixed_round(ball->y);
	const enum ramp ramp = palette_seat_ramp(ball->owner);
	const enum ramp trail = ball->chain >= 4 ? RAMP_ORANGE : ramp;

	for (int32_t i = BRICKS_TRAIL - 1; i >= 0; i--)
		shape_ellipse(canvas, fixed_round(ball->trail[i].x), fixed_round(ball->trail[i].y),
			      2 - i / 3, 2 - i / 3, palette_shade(trail, 4 - (i + 1) / 2),
			      220 - i * 40);
	shape_glow(canvas, x, y, 9, palette_shade(trail, 3), 130);
	sprite_draw(canvas, &ball_sprite, x, y, LOOK(.ramp = ramp, .outline = true));
	if (ball->phase != BALL_HELD)
		return;

	const int32_t angle = bricks_ball_aim(&state->paddles[ball->striker], ball->grip);

	for (int32_t reach = 8 + (int32_t)(state->core.ticks / 3 % 6); reach < 34; reach += 6)
		canvas_fill(canvas,
			    RECT(x - 1 + fixed_round(fixed_cos(angle) * reach),
				 y - 1 + fixed_round(fixed_sin(angle) * reach), 2, 2),
			    palette_shade(ramp, 5 - reach / 10));
}

void
bricks_draw_balls(const struct bricks_state *state, const struct canvas *canvas)
{
	for (int32_t i = 0; i < BRICKS_MAX_BALLS; i++) {
		if (state->balls[i].phase != BALL_NONE)
			draw_ball(state, canvas, &state->balls[i]);
	}
}
