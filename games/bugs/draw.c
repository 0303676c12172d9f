/* The order of the layers, the spray of sudden death, and the bar that shows who is winning. */
#include "games/bugs/art.h"
#include "gfx/picture.h"

#define SHARE_HEIGHT 11
#define LEAST_SHARE 14
#define PUFFS 56
#define SCUFFLE_SIDE 44
#define SCUFFLE_SPIKES 10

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
				bugs_offset(middle, angle, 21 - spike % 2 * 3 - layer * 4),
				bugs_offset(middle, angle + DEGREES(90), 7 - layer),
				bugs_offset(middle, angle - DEGREES(90), 7 - layer)
			};

			shape_polygon(canvas, corners, COUNT_OF(corners),
				      palette_shade(RAMP_ORANGE, layer ? 4 : 2), OPAQUE);
		}
	}
}

/* A star lies under each fight, once for a pair. */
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
	for (int32_t i = 0; i < count; i++) {
		if (bugs_alive(&state->bugs[order[i]]))
			bugs_draw_health(canvas, state, order[i]);
	}
}

/* The leading colony's most seasoned bug wears the crown. */
static void
draw_crown(const struct canvas *canvas, const struct bugs_state *state)
{
	const struct bugs_bug *queen = nullptr;

	for (int32_t i = state->leader * BUGS_CAP; i < (state->leader + 1) * BUGS_CAP; i++) {
		if (bugs_alive(&state->bugs[i]) && (!queen || state->bugs[i].xp > queen->xp))
			queen = &state->bugs[i];
	}
	if (queen)
		sprite_draw(
			canvas, &bugs_crown, fixed_round(queen->at.x),
			int_max(fixed_round(queen->at.y - bugs_radius(queen)) - 11, BUGS_TOP + 4),
			LOOK(.outline = true));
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

static void
draw_share(const struct canvas *canvas, const struct bugs_state *state, int32_t seat,
	   struct rect rect)
{
	const enum ramp ramp = palette_seat_ramp(seat);
	const bool leads = state->leader == seat && rect.width > 24;
	const int32_t middle = rect.x + rect.width / 2;

	shape_plate(canvas, rect, ramp, 2);
	canvas_fill(canvas, RECT(rect.x + 2, rect.y + 2, rect.width - 4, 2),
		    palette_shade(ramp, 3));
	text_print(canvas, middle + (leads ? 6 : 0), rect.y + 2,
		   STYLE(.align = ALIGN_CENTRE, .colour = COLOUR_WHITE, .outline = true), "%d",
		   state->colonies[seat].count);
	if (leads)
		sprite_draw(canvas, &bugs_crown, middle - 5, rect.y + 5, LOOK(.outline = true));
}

/* A tug of war along the top: each colony's share of all the hp, and its number of bugs. */
static void
draw_shares(const struct canvas *canvas, const struct bugs_state *state)
{
	int32_t total = 0, spare = BUGS_SPAN - LEAST_SHARE * bugs_colonies_alive(state),
		x = BUGS_LEFT;

	for (int32_t seat = 0; seat < GAME_SEATS; seat++)
		total += state->colonies[seat].strength;
	for (int32_t seat = 0; seat < GAME_SEATS && total > 0; seat++) {
		const int32_t strength = state->colonies[seat].strength,
			      share = spare * strength / total;

		if (strength == 0)
			continue;
		draw_share(
			canvas, state, seat,
			RECT(x, int_max(canvas->bounds.y, -3), LEAST_SHARE + share, SHARE_HEIGHT));
		x += LEAST_SHARE + share;
		spare -= share;
		total -= strength;
	}
}

static bool
has_cursor(const struct bugs_state *state, int32_t seat)
{
	return core_playing(&state->core, seat) && state->colonies[seat].count > 0 &&
	       state->phase != ROUND_WON;
}

void
bugs_draw(const struct game_setup *setup, const void *memory, const struct canvas *canvas)
{
	const struct bugs_state *state = memory;

	bugs_draw_scenery(canvas, state, bugs_level(setup, state));
	if (state->phase == ROUND_WON)
		picture_paint_ahead(bugs_ask_scenery,
				    bugs_level_numbered(setup, state->core.level + 1));
	if (state->phase == ROUND_SUDDEN_DEATH)
		draw_spray(canvas, state);
	draw_scuffles(canvas, state);
	draw_shares(canvas, state);
	for (int32_t seat = 0; seat < GAME_SEATS; seat++) {
		if (has_cursor(state, seat))
			bugs_draw_route(canvas, state, seat);
	}
	for (int32_t i = 0; i < BUGS_MAX_FOODS; i++) {
		if (state->foods[i].kind != FOOD_NONE)
			bugs_draw_food(canvas, &state->foods[i]);
	}
	draw_bugs(canvas, state);
	if (state->leader != BUGS_NOBODY)
		draw_crown(canvas, state);
	for (int32_t i = 0; i < BUGS_MAX_SHOTS; i++) {
		if (state->shots[i].kind != FOOD_NONE)
			bugs_draw_shot(canvas, state, &state->shots[i]);
	}
	for (int32_t seat = 0; seat < GAME_SEATS; seat++) {
		if (has_cursor(state, seat))
			bugs_draw_cursor(canvas, state, seat);
	}
}
