/* The arena's walls: chrome pipes with lamps, the drifters' hatches, the exit and the pit. */
#include "games/bricks/art.h"

#define WALL BRICKS_LEFT
#define SEGMENT 45
#define LAMP_MIDDLE 25 /* along a segment */
#define HATCH_WIDTH 24
#define EXIT_TOP (BRICKS_PADDLE_TOP - 12)
#define EXIT_HEIGHT 28
#define PIT_WIDTH 70
#define PIT_HEIGHT 24

/* clang-format off */
/* A length of wall, seen across: a collar, a pipe, a collar and a lamp's housing. */
static const char *const sections[] = {
	"034677665443210", "023566554332110", "000000000000000", "01BDE7DCCBBAA10",
	"012356654332110", "000122221111000", "023455443322110", "023400000002110",
};
static const char segment_sections[SEGMENT + 1] = "533352444444201126777777777777777621102444444";

static SPRITE(corner, 19, 19,
	"..566666666666654.."
	".56555555555555543."
	"5657444444444447432"
	"6544443222223444432"
	"6544320000000234432"
	"654420uvvvvvu024432"
	"65430uvwxxwwvu03432"
	"65420vwy7yxwwv05432"
	"65420vx777yxwv05432"
	"65420vxy7yxxwv05432"
	"65420vwxyxxwwv05432"
	"65420vwwxxwwvv05432"
	"65430uvwwwwvvu06432"
	"654420uvvvvvu064432"
	"6544440000000644432"
	"6544444555556444432"
	"5447444444444447322"
	".33333333333333322."
	"..222222222222222..");
/* clang-format on */

/* Variant 0 stands upright and variant 1 lies along the ceiling. */
static void
paint_segment(const struct canvas *canvas, int32_t lying)
{
	const uint32_t *colours = palette_sprite_colours(RAMP_STEEL);

	for (int32_t along = 0; along < SEGMENT; along++) {
		const char *section = sections[segment_sections[along] - '0'];

		for (int32_t across = 0; across < WALL; across++)
			canvas_pixel(canvas, lying ? along : across, lying ? across : along,
				     colours[(uint8_t)section[across]]);
	}
}

static const struct picture upright_picture = { WALL, SEGMENT, paint_segment };
static const struct picture lying_picture = { SEGMENT, WALL, paint_segment };

/* Light climbs the lamps. They turn red for the boss and gold for a win. */
static void
draw_pillar(const struct bricks_state *state, const struct canvas *canvas, int32_t x)
{
	const int32_t bottom = canvas->bounds.y + canvas->bounds.height;
	const enum ramp ramp = state->phase == STAGE_CLEARED ? RAMP_YELLOW
			       : state->boss.full_health > 0 ? RAMP_RED
							     : RAMP_TEAL;

	canvas_tile(canvas, RECT(x, 0, WALL, bottom), picture_get(&upright_picture, 0), x, 0);
	for (int32_t top = LAMP_MIDDLE - 7; top < bottom; top += SEGMENT) {
		for (int32_t y = top + 1; y < top + 14; y += 3) {
			const uint32_t phase = (state->core.ticks * 2 + (uint32_t)y) % 180;
			const int32_t shade = int_max(4 - (int32_t)phase / 18, 1);

			canvas_fill(canvas, RECT(x + 5, y, 5, 2), palette_shade(ramp, shade));
			canvas_fill(canvas, RECT(x + 6, y, 2, 1), palette_shade(ramp, shade + 1));
		}
	}
}

static void
draw_ceiling(const struct canvas *canvas)
{
	const int32_t first = BRICKS_MIDDLE - LAMP_MIDDLE - 2 * SEGMENT;

	canvas_tile(canvas, RECT(0, 0, GAME_FIELD, WALL), picture_get(&lying_picture, 1), first, 0);
	for (int32_t x = first + LAMP_MIDDLE; x < GAME_FIELD; x += 2 * SEGMENT)
		bricks_draw_bar(canvas, x - 6, 5, 13, "vxywv", RAMP_TEAL);
}

/* The variant is how many pixels each door has slid back. */
static void
paint_hatch(const struct canvas *canvas, int32_t open)
{
	const int32_t half = HATCH_WIDTH / 2;
	const struct canvas centred = canvas_moved(canvas, canvas->bounds.width / 2, 1);
	const struct canvas doorway =
		canvas_clipped(&centred, RECT(-half, 3, HATCH_WIDTH, WALL - 3));

	shape_plate(&centred, RECT(-half - 4, -1, HATCH_WIDTH + 8, WALL + 1), RAMP_STEEL, 2);
	bricks_draw_bar(&doorway, -half, 3, HATCH_WIDTH, "000KKKLLMMNO", RAMP_PINK);
	for (int32_t x = 0; x < half - open; x++) {
		static const char *const stripes[] = { "0onn111mm110", "0on211mmm1k0",
						       "0o22mmm111k0", "032nmm111mk0",
						       "03nnm111mmk0" };
		const char *shades = x == 0 ? "055444433320" : stripes[x % COUNT_OF(stripes)];

		bricks_draw_bar(&doorway, open + x, 3, 1, shades, RAMP_YELLOW);
		bricks_draw_bar(&doorway, -open - x - 1, 3, 1, shades, RAMP_YELLOW);
	}
}

static const struct picture hatch_picture = { HATCH_WIDTH + 8, WALL + 1, paint_hatch };

static void
draw_hatch(const struct bricks_state *state, const struct canvas *canvas, int32_t hatch)
{
	const int32_t ticks = state->hatch == hatch ? state->hatch_ticks : 0;
	const int32_t open =
		int_min(int_min(ticks, BRICKS_HATCH_TICKS - ticks), HATCH_WIDTH / 2 - 1);

	picture_draw(canvas, &hatch_picture, open, BRICKS_HATCH_X(hatch), WALL / 2);
}

static void
draw_exit(const struct canvas *canvas, uint32_t ticks)
{
	const struct rect gate = RECT(BRICKS_RIGHT, EXIT_TOP, WALL, EXIT_HEIGHT);

	shape_glow(canvas, BRICKS_RIGHT + 2, BRICKS_PADDLE_Y - 2, 26, palette_shade(RAMP_PURPLE, 3),
		   170);
	for (int32_t x = 0; x < WALL; x++)
		canvas_fill(
			canvas, RECT(gate.x + x, gate.y, 1, gate.height),
			palette_shade(RAMP_PURPLE, 1 + (int32_t)((ticks / 4 + WALL - x) % 8 / 2)));
	shape_plate(canvas, RECT(gate.x - 2, gate.y - 5, WALL + 2, 6), RAMP_YELLOW, 2);
	shape_plate(canvas, RECT(gate.x - 2, gate.y + gate.height - 1, WALL + 2, 6), RAMP_YELLOW,
		    2);
	text_draw(canvas, BRICKS_RIGHT - 6 + fixed_wave(ticks, 40, 2), EXIT_TOP - 4,
		  STYLE(.align = ALIGN_RIGHT, .ramp = RAMP_PURPLE, .outline = true),
		  words("EXIT>"));
}

static void
paint_plasma(const struct canvas *canvas, int32_t variant)
{
	for (int32_t y = 0; y < PIT_HEIGHT; y++) {
		for (int32_t x = 0; x < PIT_WIDTH; x++) {
			const int32_t swirl = picture_noise(x, y * 2, 7, PIT_WIDTH, variant);
			const int32_t heat =
				820 - int_abs(y - 5) * (y < 5 ? 230 : 52) + swirl * 2 - 200;
			const int32_t shade = picture_dither(x, y, int_max(heat, 0));

			if (shade > 0)
				canvas_pixel(canvas, x, y,
					     palette_shade(shade > 2 ? RAMP_ORANGE : RAMP_RED,
							   shade - 1));
		}
	}
}

static const struct picture plasma_picture = { PIT_WIDTH, PIT_HEIGHT, paint_plasma };

static void
draw_pit(const struct canvas *canvas, uint32_t ticks)
{
	const struct rect pit =
		RECT(BRICKS_LEFT, GAME_FIELD - 7, BRICKS_RIGHT - BRICKS_LEFT, PIT_HEIGHT);
	const int32_t flow = (int32_t)(ticks / 3 % PIT_WIDTH);

	canvas_tile_stamped(canvas, pit, picture_get(&plasma_picture, 0), flow, pit.y);
}

void
bricks_draw_frame(const struct bricks_state *state, const struct canvas *canvas)
{
	draw_pit(canvas, state->core.ticks);
	draw_ceiling(canvas);
	for (int32_t side = 0; side < 2; side++) {
		draw_pillar(state, canvas, side * BRICKS_RIGHT);
		draw_hatch(state, canvas, side);
		sprite_draw(canvas, &corner, side ? GAME_FIELD - 8 : 7, 6, LOOK(.outline = true));
	}
	if (state->exit_open)
		draw_exit(canvas, state->core.ticks);
}
