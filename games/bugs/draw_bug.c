/* A bug is a clay body, kept for each of 16 directions, on legs that are drawn as they walk. */
#include "games/bugs/art.h"

#define DIRECTIONS 16
#define SMALL_SIDE 32
#define GIANT_SIDE 48
#define WIND_UP_TICKS 18
#define GHOST_TICKS 40
#define BAR_WIDTH 12
#define GIANT_BAR_WIDTH 20

/* clang-format off */
static SPRITE(egg, 10, 12,
	"...7777..." "..777776.." ".77XX7766." ".77XX7766." "7777777W65" "777777WW65"
	"7X77777665" "7WW7776655" "6WW7766655" ".66666W55." ".6665WW54." "..555544.."
	"...7777..." "..777776.." ".77XX7766." ".77XX7766." "0777077W05" "7070707060"
	"7X07770665" "7WW7776655" "6WW7766655" ".66666W55." ".6665WW54." "..555544..");
static SPRITE(ghost, 11, 10,
	"...YYYYY..." "..Y77777Y.." "X.7077707.X" "XY7077707YX" ".Y7777777Y." "..7770777.."
	"..Y77777Y.." "..YY777YY.." "..XY.Y.YX.." "..X..X..X.."
	"...YYYYY..." "..Y77777Y.." "..7077707.." ".Y7077707Y." "XY7777777YX" "X.7770777.X"
	"..Y77777Y.." "..YY777YY.." "..YX.Y.XY.." "...X.X.X...");
SPRITE(bugs_life_icon, 8, 9,
	"...00..." "..0770.." ".077X70." ".07XX70." "07777760" "0X777W60" "0WW77650" ".066550." "..0000..");
static SPRITE(crumb, 3, 2, "ONN" "NMM");
static SPRITE(flame, 4, 6,
	".h.." ".hh." "hii." "hioh" "gooh" ".hh."
	"..h." ".hh." ".iih" "hoih" "hoog" ".hh.");
/* clang-format on */

/* A giant always gapes, which halves the pictures to keep. */
static void
paint_body(const struct canvas *canvas, int32_t variant)
{
	struct clay clay;

	clay_begin(&clay, canvas);
	clay.turn = (float)(variant % DIRECTIONS) * 360 / DIRECTIONS;
	clay.scale = canvas->bounds.width == GIANT_SIDE ? 1.55f : 1;
	bugs_model_bug(&clay, variant / DIRECTIONS % GAME_SEATS,
		       variant >= DIRECTIONS * GAME_SEATS || canvas->bounds.width == GIANT_SIDE);
	clay_finish(&clay, COLOUR_INK);
}

static const struct picture bodies[2] = { { SMALL_SIDE, SMALL_SIDE, paint_body },
					  { GIANT_SIDE, GIANT_SIDE, paint_body } };

/* Three legs step together, as an insect's do. */
static void
draw_legs(const struct canvas *canvas, const struct bugs_bug *bug, struct point at, int32_t angle,
	  uint32_t gait)
{
	const int32_t knee_reach = bug->giant ? 13 : 8, swing = fixed_wave(gait, 2048, DEGREES(15));

	for (int32_t leg = 0; leg < 6; leg++) {
		const int32_t side = leg < 3 ? 1 : -1, splay = (leg % 3 - 1) * side;
		const int32_t hip = angle + side * (DEGREES(100) + (leg % 2 ? swing : -swing)) +
				    splay * DEGREES(36);
		const struct point root = bugs_offset(at, hip, 4),
				   knee = bugs_offset(at, hip, knee_reach);
		const struct point foot =
			bugs_offset(knee, hip + splay * DEGREES(35), knee_reach * 3 / 8);

		shape_line(canvas, root.x, root.y, knee.x, knee.y, COLOUR_INK);
		shape_line(canvas, knee.x, knee.y, foot.x, foot.y + 1, COLOUR_INK);
		canvas_fill(canvas, RECT(knee.x - 1, knee.y, 2 + bug->giant, 1 + bug->giant),
			    COLOUR_INK);
	}
}

static void
stamp_tinted(const struct canvas *canvas, const struct canvas *body, struct point at,
	     uint32_t colour, int32_t opacity)
{
	const int32_t side = body->bounds.width;
	const struct canvas to = canvas_moved(canvas, at.x - side / 2, at.y - side / 2);
	const struct rect area = rect_intersection(to.bounds, body->bounds);

	for (int32_t y = area.y; y < area.y + area.height; y++) {
		for (int32_t x = area.x; x < area.x + area.width; x++) {
			const uint32_t pixel = *canvas_at(body, x, y);

			if (pixel != COLOUR_CLEAR)
				*canvas_at(&to, x, y) =
					pixel == COLOUR_INK ? pixel
							    : colour_mix(pixel, colour, opacity);
		}
	}
}

static const struct canvas *
body_of(const struct bugs_bug *bug, int32_t seat, int32_t angle, bool biting)
{
	const int32_t direction =
		(angle + ANGLE_TURN / DIRECTIONS / 2) * DIRECTIONS / ANGLE_TURN % DIRECTIONS;

	return picture_get(&bodies[bug->giant],
			   ((biting && !bug->giant) * GAME_SEATS + seat) * DIRECTIONS + direction);
}

/* It is squashed flat, and its ghost floats off. */
static void
draw_dying(const struct canvas *canvas, const struct bugs_bug *bug, int32_t seat)
{
	const struct point at = bugs_pixel(bug->at);
	const struct canvas *body = body_of(bug, seat, bug->angle, true);
	const int32_t age = BUGS_DEATH_TICKS - bug->timer, width = body->bounds.width + age / 2,
		      height = body->bounds.height * (12 - age) / 12;
	const enum ramp ramp = palette_seat_ramp(seat);

	for (int32_t i = 0; i < 6; i++) {
		const struct point drop =
			bugs_offset(at, bug->angle + i * DEGREES(73), i ? int_min(age, 6 + i) : 0);

		shape_ellipse(canvas, drop.x, drop.y, i ? 2 : 7, i ? 1 + i % 2 : 5,
			      palette_shade(ramp, 1), int_min(bug->timer * 6, 190));
	}
	if (height > 0)
		canvas_stamp_scaled(canvas, body,
				    RECT(at.x - width / 2, at.y - height / 2, width, height));
	else if (age < 12 + GHOST_TICKS)
		sprite_draw(canvas, &ghost, at.x + fixed_wave((uint32_t)age, 30, 2),
			    at.y - (age - 12) / 2, LOOK(.frame = age / 6, .ramp = ramp));
}

/* How far it leans forwards: back as it winds up, and then the lunge. */
static int32_t
lean(const struct bugs_bug *bug)
{
	if (bug->bite_ticks > 0)
		return bug->bite_ticks * 2 / 3;
	if (bug->mode != BUG_FIGHTING)
		return 0;
	return -int_max(WIND_UP_TICKS - bug->timer, 0) / 6;
}

void
bugs_draw_bug(const struct canvas *canvas, const struct bugs_state *state, int32_t index)
{
	const struct bugs_bug *bug = &state->bugs[index];
	const int32_t seat = bugs_seat_of(index), radius = fixed_round(bugs_radius(bug));
	const uint32_t ticks = state->core.ticks + (uint32_t)index * 7;
	const bool dances = state->phase == ROUND_WON && !bugs_rivals(state, seat, state->winner),
		   excited = dances || bug->mode == BUG_FIGHTING;
	const int32_t angle = bug->angle;
	struct point at = bugs_offset(bugs_pixel(bug->at), angle, lean(bug));

	if (bug->mode == BUG_DYING) {
		draw_dying(canvas, bug, seat);
		return;
	}
	if (bug->mode != BUG_FIGHTING)
		shape_ellipse(canvas, at.x + 1, at.y + 3, radius, radius - 2, COLOUR_INK, 70);
	if (bug->hatch_ticks > 0 && bug->mode != BUG_FIGHTING) {
		sprite_draw(canvas, &egg, at.x + fixed_wave(ticks, 10, 1), at.y,
			    LOOK(.frame = bug->hatch_ticks < BUGS_HATCH_TICKS / 2,
				 .ramp = palette_seat_ramp(seat), .outline = true));
		return;
	}
	at.y -= dances ? int_abs(fixed_wave(ticks, 40, 7)) : 0;
	draw_legs(canvas, bug, at, angle, bug->stride + (excited ? ticks * 160 : 0));
	at.y -= bug->stride / 1024 % 2;

	const struct canvas *body =
		body_of(bug, seat, angle,
			excited ? ticks / 10 % 2 : bug->bite_ticks > 0 || ticks % 128 < 10);

	if (bug->hurt_ticks > 0)
		stamp_tinted(canvas, body, at, COLOUR_WHITE, bug->hurt_ticks * 24);
	else if (bug->slow_ticks > 0)
		stamp_tinted(canvas, body, at, palette_shade(RAMP_PURPLE, 2), 60);
	else
		canvas_stamp(canvas, body, at.x - body->bounds.width / 2,
			     at.y - body->bounds.height / 2);
	for (int32_t i = 0; bug->slow_ticks > 0 && i < 2; i++)
		shape_ring(canvas, at.x - 5 + i * 10,
			   at.y - (int32_t)((ticks / 3 + (uint32_t)i * 7) % 14), 2, 1,
			   palette_shade(RAMP_PURPLE, 4), OPAQUE);
}

/* In the colony's colour, with a white end for extra hp. */
static void
draw_bar(const struct canvas *canvas, const struct bugs_bug *bug, enum ramp ramp, struct point at)
{
	const int32_t full = bug->giant ? GIANT_BAR_WIDTH : BAR_WIDTH,
		      filled = int_min((bug->hp * full - 1) / bugs_full_hp(bug) + 1, full + 10);
	const int32_t width = int_max(full, filled), x = at.x - width / 2;

	canvas_fill(canvas, RECT(x - 1, at.y - 1, width + 2, 4), COLOUR_INK);
	canvas_fill(canvas, RECT(x, at.y, width, 2),
		    filled > full ? COLOUR_WHITE : palette_grey(2));
	canvas_fill(canvas, RECT(x, at.y, int_min(filled, full), 2), palette_shade(ramp, 2));
	canvas_fill(canvas, RECT(x, at.y, int_min(filled, full), 1), palette_shade(ramp, 4));
}

/* An untouched bug has no bar, which keeps a crowd readable. A player's bugs also show the cakes
 * that they have eaten. */
void
bugs_draw_health(const struct canvas *canvas, const struct bugs_state *state, int32_t index)
{
	const struct bugs_bug *bug = &state->bugs[index];
	const int32_t seat = bugs_seat_of(index),
		      cakes = core_playing(&state->core, seat) ? bug->xp % BUGS_MULTIPLY_XP / 5 : 0;
	struct point at = { fixed_round(bug->at.x), fixed_round(bug->at.y - bugs_radius(bug)) - 5 };

	if (bug->hatch_ticks > 0 || state->phase >= ROUND_WON)
		return;
	if (bug->bonus > 0)
		sprite_draw(canvas, &flame, at.x + 10, at.y + 1,
			    LOOK(.frame = (int32_t)(state->core.ticks / 8 % 2), .outline = true));
	if (bug->hp != bugs_full_hp(bug)) {
		draw_bar(canvas, bug, palette_seat_ramp(seat), at);
		at.y -= 4;
	}
	for (int32_t i = 0; i < cakes && bug->mode != BUG_FIGHTING; i++)
		sprite_draw(canvas, &crumb, at.x + 2 - 2 * cakes + 4 * i, at.y + 1,
			    LOOK(.outline = true));
}
