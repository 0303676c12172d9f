/* The berry is the largest and brightest thing in the arena, and shows where it is going. */
#include "games/bugs/art.h"

#define SIDE 30
#define TROPHY_SIDE 68
#define FALL_TICKS 24
#define TRAIL_GAP 9
#define TRAIL_STEPS 30
#define RAYS 8

/* clang-format off */
SPRITE(bugs_small_berry, 7, 8,
	".s.r.r."
	"..srq.."
	"ddcrccb"
	"dodccob"
	"cccoccb"
	".occcb."
	".cbcob."
	"..bba..");
/* clang-format on */

static void
paint_berry(const struct canvas *canvas, [[maybe_unused]] int32_t variant)
{
	const bool golden = canvas->bounds.width == TROPHY_SIDE;
	const enum ramp flesh = golden ? RAMP_YELLOW : RAMP_RED;
	struct clay clay;

	clay_begin(&clay, canvas);
	clay.scale = golden ? 2.2f : 1;
	clay_add(&clay, LUMP(0, -1.5, 1, 9.5, 7.5, .ramp = flesh, .finish = CLAY_GLOSSY));
	clay_add(&clay, LUMP(0, 2.5, 1.5, 7.4, 7.6, .ramp = flesh));
	clay_add(&clay, LUMP(0, 6.5, 1.5, 4.4, 5.5, .ramp = flesh));
	for (int32_t row = 0; row < 4; row++) {
		for (int32_t seed = 0; seed < 4 - row; seed++)
			clay_add(&clay, LUMP(4.4 * seed - 2.2 * (3 - row), 3.5 * row - 2, 1, 0.7,
					     0.95, .ramp = golden ? RAMP_ORANGE : RAMP_YELLOW,
					     .tone = 1, .finish = CLAY_PAINT));
	}
	for (int32_t leaf = -2; leaf <= 2; leaf++)
		clay_add(&clay, LUMP(2.7 * leaf, -6.5 - 0.5 * leaf * leaf, 9, 3.6, 1.6,
				     .turn = (float)(90 - 42 * leaf), .ramp = RAMP_GREEN));
	clay_add(&clay, LUMP(0.5, -10.5, 10, 1.1, 2.4, .ramp = RAMP_GREEN, .tone = -1));
	clay_finish(&clay, COLOUR_INK);
}

static const struct picture berry_picture = { SIDE, SIDE, paint_berry };

void
bugs_draw_berry_at(const struct canvas *canvas, struct point at)
{
	picture_draw(canvas, &berry_picture, 0, at.x, at.y);
}

static void
draw_rays(const struct canvas *canvas, struct point at, int32_t length, int32_t ticks,
	  uint32_t colour, int32_t opacity)
{
	for (int32_t ray = 0; ray < RAYS; ray++) {
		const int32_t angle = ray * ANGLE_TURN / RAYS + ticks % 360 * DEGREES(1);
		const struct point corners[] = { at, bugs_offset(at, angle, length),
						 bugs_offset(at, angle + DEGREES(22), length) };

		shape_polygon(canvas, corners, COUNT_OF(corners), colour, opacity);
	}
}

/* The way that the carrier will take, in dots that run towards its nest. */
static void
draw_trail(const struct canvas *canvas, const struct bugs_state *state,
	   const struct bugs_level *level)
{
	const int32_t seat = bugs_seat_of(state->berry.carrier), ticks = state->phase_ticks;
	const struct bugs_point nest = level->nests[seat];
	const struct point door = bugs_pixel(nest);
	const enum ramp ramp = palette_seat_ramp(seat);
	struct bugs_point at = state->berry.at;

	for (int32_t step = 0; step < TRAIL_STEPS && !bugs_within(at, nest, FIXED(18)); step++) {
		const int32_t radius = int_wrap(step - ticks / 6, 4) == 0 ? 3 : 2;

		at = bugs_ahead(at, bugs_bearing(at, bugs_waypoint(level, at, nest)),
				FIXED(TRAIL_GAP));
		shape_disc(canvas, fixed_round(at.x), fixed_round(at.y), radius + 1, COLOUR_INK);
		shape_disc(canvas, fixed_round(at.x), fixed_round(at.y), radius,
			   palette_shade(ramp, radius));
	}
	shape_ring(canvas, door.x, door.y, 17 + fixed_wave((uint32_t)ticks, 40, 2), 3,
		   palette_shade(ramp, 3), OPAQUE);
	draw_rays(canvas, bugs_pixel(state->berry.at), 27, ticks, palette_shade(ramp, 3), 190);
}

/* A ring closes on the place where something is about to appear, round the seconds left. */
static void
draw_countdown(const struct canvas *canvas, struct point at, int32_t ticks, enum ramp ramp)
{
	shape_ellipse(canvas, at.x, at.y, 10, 10, COLOUR_INK, 170);
	shape_ring(canvas, at.x, at.y, 12 + ticks % GAME_HZ / 6, 2, palette_shade(ramp, 3), OPAQUE);
	text_print(canvas, at.x, at.y - 3,
		   STYLE(.align = ALIGN_CENTRE, .colour = COLOUR_WHITE, .outline = true), "%d",
		   (ticks + GAME_HZ - 1) / GAME_HZ);
}

void
bugs_draw_berry_marks(const struct canvas *canvas, const struct bugs_state *state,
		      const struct bugs_level *level)
{
	for (int32_t seat = 0; seat < GAME_SEATS; seat++) {
		const struct point nest = bugs_pixel(level->nests[seat]);
		const int32_t berries = state->berries[bugs_side(state, seat)];

		for (int32_t i = 0; i < berries; i++)
			sprite_draw(canvas, &bugs_small_berry, nest.x + 4 - 4 * berries + 8 * i,
				    nest.y, LOOK(.outline = true));
		if (state->colonies[seat].rehatch_ticks > 0 && state->phase == ROUND_FIGHT)
			draw_countdown(canvas, nest, state->colonies[seat].rehatch_ticks,
				       palette_seat_ramp(seat));
	}
	if (state->berry.carrier != BUGS_NOBODY)
		draw_trail(canvas, state, level);
	else if (bugs_berry_lies_free(state))
		draw_rays(canvas, bugs_pixel(state->berry.at), 27, state->phase_ticks, COLOUR_WHITE,
			  150);
}

void
bugs_draw_berry(const struct canvas *canvas, const struct bugs_state *state)
{
	const struct bugs_berry *berry = &state->berry;
	struct point at = bugs_pixel(berry->at);

	if (berry->wait > BUGS_BERRY_WARNING_TICKS)
		return;
	if (berry->wait > 0)
		draw_countdown(canvas, at, berry->wait, RAMP_PINK);
	if (berry->wait > FALL_TICKS)
		return;
	at.y -= berry->wait * (2 * FALL_TICKS - berry->wait) / 5 +
		fixed_wave(state->core.ticks, 40, 1);
	if (berry->carrier != BUGS_NOBODY) {
		const struct bugs_bug *carrier = &state->bugs[berry->carrier];

		/* Behind it, where it hides neither the carrier nor whom that fights. */
		at = bugs_offset(at, carrier->angle, -fixed_round(bugs_radius(carrier)) - 7);
	}
	bugs_draw_berry_at(canvas, at);
}

static const struct picture trophy = { TROPHY_SIDE, TROPHY_SIDE, paint_berry };

void
bugs_draw_trophy(const struct canvas *canvas, int32_t ticks)
{
	const struct point at = { BUGS_MIDDLE_X,
				  BUGS_MIDDLE_Y + fixed_wave((uint32_t)ticks, 90, 3) };

	draw_rays(canvas, at, int_min(ticks * 2, 104), ticks, palette_shade(RAMP_YELLOW, 4), 90);
	picture_draw(canvas, &trophy, 0, at.x, at.y);
	sprite_draw_turned(canvas, &bugs_crown, at.x, at.y - 34, 0, 768, LOOK(.outline = true));
	text_draw(canvas, BUGS_MIDDLE_X, BUGS_TOP + BUGS_SPAN - 18,
		  STYLE(.align = ALIGN_CENTRE, .ramp = RAMP_YELLOW, .outline = true,
			.max_width = BUGS_SPAN),
		  words("The whole garden is yours"));
}
