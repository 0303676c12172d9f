/* Food has a white halo, which no bug or wall has, so that it stands out on every floor. */
#include "games/bugs/art.h"

#define FOOD_SIDE 16
#define WITHER_TICKS 30

/* clang-format off */
static SPRITE(foods, 12, 12,
	".....cd....."
	".....bc....."
	"...NOOONN..."
	"..NO7OONNN.."
	".NOOOONNNMM."
	".NONNNNNMNM."
	".MNMMNMMLML."
	"..TSTSTSRR.."
	"..TSTSTSRQ.."
	"..SSTSSRRQ.."
	"...RSRSRQ..."
	"...RRRRQQ..."

	"......Q.ss.."
	".....Qrsr..."
	"..ccdQqccb.."
	".cdeddccccb."
	"cde7dcccccbb"
	"cdedccccccbb"
	"ccdcccccccbb"
	"ccccccccccbb"
	"bccccccccbba"
	".bcccccbbba."
	"..bbbbbbba.."
	"...bb..aa..."

	".........sr."
	"........sr.."
	"......rsrq.."
	".....ijrqrq."
	"....ijihhqg."
	"....ijhhhg.."
	"....iihhhg.."
	"...iihhhg..."
	"...ihhhgg..."
	"h.ihhhgg...."
	"ghhhggf....."
	".gggf......."

	"......R....."
	".....RQ....."
	"..RRSRRRQQ.."
	".RSRRQRQRQP."
	"RSRQRQRQQPQP"
	"QQQQQQQPPPPP"
	".SjTiiihhgg."
	".SjTiiihhgg."
	".SiTiihhhgg."
	"..Siiihhgg.."
	"...Sihhgg..."
	".....gg....."

	"....IIIH...."
	"..IIJ77HHH.."
	".I7IIJ7HHHG."
	"I77IHHHH77GG"
	"IIHHH7HH76GG"
	"HHHHHHHGGGGF"
	".GGFFFFFFFF."
	"....T6SS...."
	"....7TTS...."
	"....7TTS...."
	"...T7TTSR..."
	"...TTTSSR...");
/* clang-format on */

static void
paint_food(const struct canvas *canvas, int32_t kind)
{
	const int32_t middle = FOOD_SIDE / 2, frame = kind - FOOD_CAKE;

	for (int32_t y = -2; y <= 2; y++) {
		for (int32_t x = int_abs(y) - 2; x <= 2 - int_abs(y); x++)
			sprite_draw(canvas, &foods, middle + x, middle + y,
				    LOOK(.frame = frame, .white = true));
	}
	sprite_draw(canvas, &foods, middle, middle, LOOK(.frame = frame, .outline = true));
}

static const struct picture food_picture = { FOOD_SIDE, FOOD_SIDE, paint_food };

const char *
bugs_food_lesson(enum bugs_food_kind kind)
{
	static const char *const lessons[FOOD_KINDS] = {
		[FOOD_CAKE] = WORDS("3 CAKES: A NEW BUG"),
		[FOOD_APPLE] = WORDS("APPLE: HEALS"),
		[FOOD_PEPPER] = WORDS("PEPPER: HARDER BITE"),
		[FOOD_ACORN] = WORDS("ACORN: BIG SHOT"),
		[FOOD_TOADSTOOL] = WORDS("TOADSTOOL: SLOWS A FOE"),
	};

	return words(lessons[kind]);
}

void
bugs_draw_food_at(const struct canvas *canvas, enum bugs_food_kind kind, struct point at)
{
	picture_draw(canvas, &food_picture, kind, at.x, at.y);
}

void
bugs_draw_food(const struct canvas *canvas, const struct bugs_food *food)
{
	const struct point at = bugs_pixel(food->at);
	const int32_t falling = int_max(BUGS_DROP_TICKS - food->age, 0),
		      bounce = int_clamp(food->age - BUGS_DROP_TICKS, 0, 12);
	const int32_t height = (BUGS_DROP_TICKS * BUGS_DROP_TICKS -
				int_min(food->age * food->age, BUGS_DROP_TICKS * BUGS_DROP_TICKS)) /
				       14 +
			       bounce * (12 - bounce) / 9 + food->age / 24 % 2;
	const int32_t side =
		FOOD_SIDE *
		int_min(int_min(BUGS_FOOD_TICKS - food->age, 4 * food->age), WITHER_TICKS) /
		WITHER_TICKS;

	shape_ellipse(canvas, at.x + 1, at.y + 6, side * 3 / 8 - falling / 6, 2, COLOUR_INK, 80);
	if (side == FOOD_SIDE)
		picture_draw(canvas, &food_picture, food->kind, at.x, at.y - height);
	else if (side > 0)
		canvas_stamp_scaled(canvas, picture_get(&food_picture, food->kind),
				    RECT(at.x - side / 2, at.y - height - side / 2, side, side));
}

void
bugs_draw_shot(const struct canvas *canvas, const struct bugs_state *state,
	       const struct bugs_shot *shot)
{
	if (shot->target == BUGS_NOBODY)
		return;

	const struct bugs_point target = state->bugs[shot->target].at;
	const struct point at = bugs_pixel(shot->at);
	const int32_t left = fixed_round(bugs_distance(shot->at, target)), flown = shot->age * 3;
	const int32_t height = flown * left / (flown + left + 1);

	shape_ellipse(canvas, at.x, at.y + 4, 4, 2, COLOUR_INK, 80);
	for (int32_t i = 3; i > 0; i--) {
		const struct point puff = bugs_pixel(
			bugs_ahead(shot->at, bugs_bearing(target, shot->at), FIXED(3 + 4 * i)));

		shape_ellipse(canvas, puff.x, puff.y - height, 4 - i, 4 - i,
			      palette_shade(palette_seat_ramp(shot->seat), 3), 240 - 40 * i);
	}
	sprite_draw_turned(canvas, &foods, at.x, at.y - height, shot->age * DEGREES(24), 256,
			   LOOK(.frame = shot->kind - FOOD_CAKE, .outline = true));
}
