/* The order of the layers, the marks of a fight, and the spray of sudden death. */
#include "games/bugs/art.h"
#include "gfx/picture.h"

#define PUFFS 56
#define SCUFFLE_SIDE 18
#define SCUFFLE_SPIKES 6

/* clang-format off */
SPRITE(bugs_crown, 9, 6,
	"o...o...n"
	"on.non.nm"
	"onnnonnnm"
	"nncnDncml"
	"nmmmmmmml"
	"lllllllll");
/* clang-format on */

/* From the back of the arena to the front, with the squashed underneath. */
static int32_t
sort_bugs(const struct bugs_state *state, int32_t order[BUGS_MAX])
{
	int32_t depths[BUGS_MAX], count = 0;

	for (int32_t i = 0; i < BUGS_MAX; i++) {
		const int32_t depth = bugs_alive(&state->bugs[i]) ? state->bugs[i].at.y : 0;
		int32_t place = count;

		if (state->bugs[i].mode == BUG_NONE)
			continue;
		for (count++; place > 0 && depths[place - 1] > depth; place--) {
			depths[place] = depths[place - 1];
			order[place] = order[place - 1];
		}
		depths[place] = depth;
		order[place] = i;
	}
	return count;
}

static void
paint_scuffle(const struct canvas *canvas, int32_t frame)
{
	static const struct point middle = { SCUFFLE_SIDE / 2, SCUFFLE_SIDE / 2 };

	for (int32_t layer = 0; layer < 2; layer++) {
		for (int32_t spike = 0; spike < SCUFFLE_SPIKES; spike++) {
			const int32_t angle =
				(3 * spike + frame) * ANGLE_TURN / (3 * SCUFFLE_SPIKES);
			const struct point corners[] = {
				bugs_offset(middle, angle, 9 - spike % 2 * 2 - layer * 3),
				bugs_offset(middle, angle + DEGREES(90), 3 - layer),
				bugs_offset(middle, angle - DEGREES(90), 3 - layer)
			};

			shape_polygon(canvas, corners, COUNT_OF(corners),
				      palette_shade(RAMP_ORANGE, layer ? 5 : 3), OPAQUE);
		}
	}
}

/* Each fighter stands on a disc of its side's colour, so that a fight shows who is on which side.
 */
static void
draw_stands(const struct canvas *canvas, const struct bugs_state *state)
{
	for (int32_t i = 0; i < BUGS_MAX; i++) {
		const struct bugs_bug *bug = &state->bugs[i];
		const struct point at = bugs_pixel(bug->at);
		const enum ramp ramp = palette_seat_ramp(bugs_side(state, bugs_seat_of(i)));
		const int32_t radius = fixed_round(bugs_radius(bug)) + 3;

		if (bug->mode != BUG_FIGHTING)
			continue;
		shape_ellipse(canvas, at.x, at.y, radius, radius, palette_shade(ramp, 4), 150);
		shape_ring(canvas, at.x, at.y, radius, 1, palette_shade(ramp, 2), OPAQUE);
	}
}

/* A spark between each pair. */
static void
draw_scuffles(const struct canvas *canvas, const struct bugs_state *state)
{
	static const struct picture scuffle = { SCUFFLE_SIDE, SCUFFLE_SIDE, paint_scuffle };

	for (int32_t i = 0; i < BUGS_MAX; i++) {
		const struct bugs_bug *bug = &state->bugs[i];

		if (bug->mode != BUG_FIGHTING || bug->foe < i || state->bugs[bug->foe].foe != i)
			continue;

		const struct bugs_point foe = state->bugs[bug->foe].at;

		picture_draw(canvas, &scuffle, (int32_t)(state->core.ticks / 8 % 3),
			     fixed_round((bug->at.x + foe.x) / 2),
			     fixed_round((bug->at.y + foe.y) / 2));
	}
}

static void
draw_bugs(const struct canvas *canvas, const struct bugs_state *state)
{
	int32_t order[BUGS_MAX];
	const int32_t count = sort_bugs(state, order);

	for (int32_t i = 0; i < count; i++)
		bugs_draw_bug(canvas, state, order[i]);
	draw_scuffles(canvas, state);
	for (int32_t i = 0; i < count; i++) {
		if (bugs_alive(&state->bugs[order[i]]))
			bugs_draw_health(canvas, state, order[i]);
	}
}

static void
draw_spray(const struct canvas *canvas, const struct bugs_state *state)
{
	const struct canvas arena = canvas_clipped(canvas, BUGS_ARENA);
	const int32_t radius = fixed_round(bugs_spray_radius(state)),
		      count = 4 + radius * PUFFS / 120;

	shape_ring(&arena, BUGS_MIDDLE_X, BUGS_MIDDLE_Y, GAME_FIELD, GAME_FIELD - radius,
		   palette_shade(RAMP_PURPLE, 2), OPAQUE / 2);
	for (int32_t i = 0; i < count && radius > 0; i++) {
		const uint32_t ticks = (uint32_t)(state->phase_ticks + i * 17);
		const struct point at =
			bugs_pixel(bugs_ahead(BUGS_MIDDLE, i * ANGLE_TURN / count,
					      FIXED(radius + 5 + fixed_wave(ticks, 60, 2))));
		const int32_t size = 6 + i % 3 + fixed_wave(ticks, 90, 1);

		shape_ellipse(&arena, at.x, at.y, size + 2, size, palette_shade(RAMP_PURPLE, 3),
			      150);
		shape_ellipse(&arena, at.x - 1, at.y - 2, size - 2, size - 3,
			      palette_shade(RAMP_PURPLE, 4), 130);
	}
}

static bool
has_cursor(const struct bugs_state *state, int32_t seat)
{
	return core_playing(&state->core, seat) &&
	       (state->colonies[seat].count > 0 || state->colonies[seat].rehatch_ticks > 0) &&
	       state->phase < ROUND_WON;
}

static void
paint_ahead(const struct game_setup *setup, const struct bugs_state *state)
{
	const int32_t number = state->core.level + state->match.next_map_shift;

	if (state->phase != ROUND_BRIEFING && state->phase != ROUND_WON)
		return;
	picture_paint_ahead(bugs_ask_scenery,
			    bugs_level_numbered(setup, number + (state->phase == ROUND_WON)));
}

static void
draw_round(const struct canvas *canvas, const struct game_setup *setup,
	   const struct bugs_state *state)
{
	if (state->phase == ROUND_SUDDEN_DEATH)
		draw_spray(canvas, state);
	bugs_draw_berry_marks(canvas, state, bugs_level(setup, state));
	draw_stands(canvas, state);
	bugs_draw_scoreboard(canvas, state);
	for (int32_t seat = 0; seat < GAME_SEATS; seat++) {
		if (has_cursor(state, seat))
			bugs_draw_route(canvas, state, seat);
	}
	for (int32_t i = 0; i < BUGS_MAX_FOODS; i++) {
		if (state->foods[i].kind != FOOD_NONE)
			bugs_draw_food(canvas, &state->foods[i]);
	}
	draw_bugs(canvas, state);
	if (state->phase == ROUND_FIGHT)
		bugs_draw_berry(canvas, state);
	for (int32_t i = 0; i < BUGS_MAX_SHOTS; i++) {
		if (state->shots[i].kind != FOOD_NONE)
			bugs_draw_shot(canvas, state, &state->shots[i]);
	}
	for (int32_t seat = 0; seat < GAME_SEATS; seat++) {
		if (has_cursor(state, seat))
			bugs_draw_cursor(canvas, state, seat);
	}
}

void
bugs_draw(const struct game_setup *setup, const void *memory, const struct canvas *canvas)
{
	const struct bugs_state *state = memory;

	bugs_draw_scenery(canvas, state, bugs_level(setup, state));
	if (state->phase == ROUND_BRIEFING) {
		bugs_draw_briefing(canvas, setup, state);
	} else if (state->phase == ROUND_PARADE) {
		bugs_draw_trophy(canvas, state->phase_ticks);
		draw_bugs(canvas, state);
	} else {
		draw_round(canvas, setup, state);
	}
	/* Last, so that it gives way in a frame that has had to paint something. */
	paint_ahead(setup, state);
}
