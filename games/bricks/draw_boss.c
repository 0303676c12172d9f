/* What all bosses show, and the Kiln King: a crowned head of firebrick with an iron jaw. */
#include "games/bricks/art.h"

#define HEAD_WIDTH (2 * BRICKS_BOSS_HALF_WIDTH)
#define HEAD_HEIGHT 44
#define FLASH_TICKS 20 /* of those for which he is hurt, the ones without a flash */

/* Each is the left half; the right is its mirror image. */
/* clang-format off */
static SPRITE(crown, 28, 17,
	"...........................o"
	"..........................on"
	"on...........on...........om"
	"onm..........om..........onm"
	"onm.........onml.........omm"
	"onmm........ommml.......onmm"
	"onmml......onmmml......onmDE"
	"onmmml....onmmmmml....onmCD7"
	"onmmmml..onmmmmmmml..onmmBCD"
	"onmmmmmlonmmmmmmmmmlonmmmmBC"
	"ommmmmmmmmmmmmmmmmmmmmmmmmmB"
	"llllllllllllllllllllllllllll"
	"o7oooooooooooooooooooooooooo"
	"nmmdemmmmmmstmmmmmmdemmmmmmn"
	"nmmbcmmmmmmqrmmmmmmbcmmmmmmn"
	"mlllllllllllllllllllllllllll"
	"kkkkkkkkkkkkkkkkkkkkkkkkkkkk");

static SPRITE(mask, 26, 25,
	"5665......................"
	"45667665.................."
	"2344556676655............."
	".02233445566766555.......6"
	"..000022334455667665....66"
	"..00ag00002233445566655665"
	"..00ghiihg0000223344556654"
	"..00gijoojihg0000022334654"
	"...0ghjo77oojihhg000022654"
	"...00ghijooojjihhga0003654"
	"....00aghhiihhgga000.03654"
	".....0000000000000...03654"
	".......ddddddddd.....36654"
	"....................366544"
	"...................3665443"
	"...................3500433"
	"...................2300322"
	"....................000000"
	".........................."
	"......55666666666666666666"
	".....433333333333333333333"
	".....407760776507765077650"
	".....307650765407654076540"
	"......0650..54...54...54.."
	".......5..................");

static SPRITE(jaw, 25, 14,
	"....7...................."
	"...776..................."
	"...765...76...76...76...7"
	"56.7654.7654.7654.7654.76"
	"5676666666666666666666666"
	"4655555555555555555555555"
	"4544444444444444444444444"
	"3447434440h0440h0440h0444"
	"3443244440g0440g0440g0444"
	"2344444440f0440f0440f0444"
	".233333333333333333333333"
	"..22333333333333333333333"
	"....222222222222222222222"
	".......111111111111111111");

static SPRITE(horn, 12, 22,
	"..T........."
	".TT........."
	".TS........."
	"TTS........."
	"TTS........."
	"TTSR........"
	"TTSR........"
	"TSSR........"
	"RRRQQ......."
	"TTSSR......."
	"TTSSRR......"
	"STSSSRQ....."
	"SRRRRQSR...."
	".STTSSSRRQ54"
	".STSSSQSSR65"
	".RSSSQSTSR65"
	"..RRQSSSSR54"
	"..QRSSSSRR54"
	"...QRRRRRQ43"
	"....QQRRQQ43"
	"......QQPP32"
	"..........21");

static SPRITE(ember_sprite, 7, 7,
	"..chc.." ".hijih." "cio7oic" "hj777jh" "cio7oic" ".hijih." "..chc.."
	".c.h.c." "chijihc" ".io7oi." "hj777jh" ".io7oi." "chijihc" ".c.h.c.");

static SPRITE(icicle, 7, 14,
	".y777x." "yy77yxw" "xy77yxw" "xy7yxwv" ".y7yxw." ".x7yxv." ".xy7wv."
	"..y7w.." "..yyw.." "..xyv.." "...y..." "...7..." "...y..." "...x...");
/* clang-format on */

static void
draw_mirrored(const struct canvas *canvas, const struct sprite *half, int32_t gap, int32_t y,
	      bool outline)
{
	const int32_t left = half->width / 2 - half->width - gap, right = half->width / 2 + gap;

	for (int32_t pass = outline; pass >= 0; pass--) {
		sprite_draw(canvas, half, left, y, LOOK(.outline = pass));
		sprite_draw(canvas, half, right, y, LOOK(.outline = pass, .flip_x = true));
	}
}

/* Courses of brick on a rounded block. More of the mortar glows as `damage` goes from 0 to 3. */
static uint32_t
masonry(int32_t x, int32_t y, int32_t damage)
{
	const int32_t course = y / 5, along = x + course % 2 * 5;
	const uint32_t grain = picture_hash(along / 10, course, 3);
	const int32_t light = 560 - int_abs(x - 20) * 9 - y * 3 + (int32_t)(grain % 90);

	if (y % 5 == 4 || along % 10 == 9)
		return (int32_t)(grain >> 8 & 3) < damage ? palette_shade(RAMP_ORANGE, 3)
							  : palette_shade(RAMP_RED, 0);
	return palette_shade(RAMP_RED,
			     int_max(picture_dither(x, y, light - 100), 0) + (y % 5 == 0));
}

static void
paint_head(const struct canvas *canvas, int32_t damage)
{
	const struct canvas centred = canvas_moved(canvas, canvas->bounds.width / 2, 15);

	draw_mirrored(&centred, &horn, BRICKS_BOSS_HALF_WIDTH - 1, 8, true);
	for (int32_t y = 0; y < HEAD_HEIGHT; y++) {
		const int32_t inset = int_max(y - 32, 0) / 3;

		canvas_fill(&centred,
			    RECT(inset - HEAD_WIDTH / 2 - 1, y, HEAD_WIDTH + 2 - 2 * inset, 1),
			    COLOUR_INK);
		for (int32_t x = inset; x < HEAD_WIDTH - inset; x++)
			canvas_pixel(&centred, x - HEAD_WIDTH / 2, y, masonry(x, y, damage));
	}
	canvas_gradient(&centred, RECT(-20, 33, 40, 11), palette_shade(RAMP_RED, 0),
			palette_shade(RAMP_ORANGE, 1));
	draw_mirrored(&centred, &mask, 0, 23, false);
	draw_mirrored(&centred, &crown, 0, -2, true);
}

static const struct picture head_picture = { HEAD_WIDTH + 28, HEAD_HEIGHT + 16, paint_head };

static void
draw_king(const struct bricks_state *state, const struct canvas *canvas, int32_t roar)
{
	const struct bricks_boss *boss = &state->boss;
	const int32_t gape = int_min(roar / 3, 8) + fixed_wave(state->core.ticks, 70, 1);
	const int32_t damage = 3 * (boss->full_health - boss->health + 1) / boss->full_health;

	canvas_gradient(canvas, RECT(-21, 15, 42, 6 + gape), palette_shade(RAMP_ORANGE, 1),
			palette_shade(RAMP_YELLOW, 4));
	picture_draw(canvas, &head_picture, damage, 0, -13);
	draw_mirrored(canvas, &jaw, 0, 21 + gape, true);
	for (int32_t side = -1; side <= 1; side += 2)
		shape_glow(canvas, side * 15, -9, 11, palette_shade(RAMP_ORANGE, 3),
			   70 + roar * 3 + fixed_wave(state->core.ticks, 50, 30));
	if (roar > 0)
		shape_glow(canvas, 0, 17, 8 + roar / 3, palette_shade(RAMP_YELLOW, 4), 200);
}

static void
draw_body(const struct bricks_state *state, bool steady, const struct canvas *canvas)
{
	static void (*const bodies[BOSS_KINDS])(const struct bricks_state *, const struct canvas *,
						int32_t) = { draw_king, bricks_draw_queen,
							     bricks_draw_watcher,
							     bricks_draw_grinder };
	const struct bricks_boss *boss = &state->boss;
	const bool dying = state->phase == STAGE_BOSS_DYING;
	const int32_t roar = dying ? 20 : int_max(BRICKS_BOSS_ROAR_TICKS - boss->spit_ticks, 0);
	const int32_t flinch = steady  ? 0
			       : dying ? fixed_wave(state->core.ticks, 7, 2)
				       : boss->hurt_ticks / 7;
	const struct canvas centred =
		canvas_moved(canvas, fixed_round(boss->x), BRICKS_BOSS_Y - flinch);

	shape_ellipse(&centred, 8, 8, 31, 32, COLOUR_INK, 130);
	bodies[boss->kind](state, &centred, roar);
	if (boss->hurt_ticks > FLASH_TICKS && !dying && !steady)
		shape_glow(&centred, 0, 0, 40, COLOUR_WHITE, 230);
}

static void
draw_health(const struct bricks_boss *boss, const struct canvas *canvas)
{
	const int32_t pip = 6, left = BRICKS_MIDDLE - boss->full_health * pip / 2;

	shape_plate(canvas, RECT(left - 3, BRICKS_TOP - 2, boss->full_health * pip + 5, 12),
		    RAMP_STEEL, 0);
	for (int32_t i = 0; i < boss->full_health; i++)
		bricks_draw_bar(canvas, left + i * pip, BRICKS_TOP + 2, pip - 1,
				i < boss->health ? "edccb" : "00011", RAMP_RED);
}

static void
draw_ember(const struct canvas *canvas, const struct bricks_ember *ember, uint32_t ticks)
{
	const int32_t x = fixed_round(ember->x), y = fixed_round(ember->y);

	for (int32_t i = 3; i > 0; i--)
		shape_disc(canvas, fixed_round(ember->x - ember->speed_x * i * 2),
			   fixed_round(ember->y - ember->speed_y * i * 2), 4 - i,
			   palette_shade(RAMP_RED, 3 - (i + 1) / 2));
	shape_glow(canvas, x, y, 10, palette_shade(RAMP_ORANGE, 2), 150);
	sprite_draw(canvas, &ember_sprite, x, y, LOOK(.frame = (int32_t)(ticks / 4 % 2)));
}

void
bricks_draw_boss(const struct bricks_state *state, bool steady, const struct canvas *canvas)
{
	const struct bricks_boss *boss = &state->boss;

	if (boss->full_health == 0 || state->phase >= STAGE_CLEARED)
		return;
	draw_body(state, steady, canvas);
	draw_health(boss, canvas);
	for (int32_t i = 0; i < BRICKS_MAX_EMBERS; i++) {
		const struct bricks_ember *ember = &boss->embers[i];

		if (ember->speed_y == 0)
			continue;
		if (boss->kind == BOSS_QUEEN)
			sprite_draw(canvas, &icicle, fixed_round(ember->x),
				    fixed_round(ember->y) - 4, LOOK(.outline = true));
		else
			draw_ember(canvas, ember, state->core.ticks);
	}
}
