/*
 * The runner, a fox in a space suit seen from behind. Each pose places his joints, and he is built
 * on them from shaded, outlined limbs, so that he can lean and tumble without jagged edges.
 */
#include <math.h>

#include "games/tunnel/art.h"

#define PIVOT 28.0f /* above his feet */

/* x is to the right and y is up, from between his feet. Pairs are left, then right. */
struct pose {
	float bob, sway;
	struct tunnel_spot knees[2], feet[2], elbows[2], hands[2];
	struct tunnel_spot tail;
	float ears; /* how far they are blown flat */
};

/* clang-format off */
static const struct pose poses[POSES] = {
	{ -1, -1, { { -5, 9 }, { 5, 10 } },  { { -4, 2 }, { 5, 9 } },    { { -11, 24 }, { 11, 23 } }, { { -11, 19 }, { 10, 27 } }, { -6, 17 },  1 },
	{ 1, -1,  { { -4, 10 }, { 5, 12 } }, { { -4, 2 }, { 5, 15 } },   { { -12, 27 }, { 11, 25 } }, { { -14, 21 }, { 9, 32 } },  { -12, 19 }, 2 },
	{ 3, 0,   { { -4, 11 }, { 5, 15 } }, { { -4, 6 }, { 4, 10 } },   { { -12, 28 }, { 12, 27 } }, { { -13, 24 }, { 12, 31 } }, { -9, 24 },  0 },
	{ -1, 1,  { { -5, 10 }, { 5, 9 } },  { { -5, 9 }, { 4, 2 } },    { { -11, 23 }, { 11, 24 } }, { { -10, 27 }, { 11, 19 } }, { 6, 17 },   1 },
	{ 1, 1,   { { -5, 12 }, { 4, 10 } }, { { -5, 15 }, { 4, 2 } },   { { -11, 25 }, { 12, 27 } }, { { -9, 32 }, { 14, 21 } },  { 12, 19 },  2 },
	{ 3, 0,   { { -5, 15 }, { 4, 11 } }, { { -4, 10 }, { 4, 6 } },   { { -12, 27 }, { 12, 28 } }, { { -12, 31 }, { 13, 24 } }, { 9, 24 },   0 },
	[POSE_JUMP] =
	{ 2, 0,   { { -8, 16 }, { 5, 11 } }, { { -7, 11 }, { 7, 4 } },   { { -13, 29 }, { 12, 35 } }, { { -18, 26 }, { 16, 42 } }, { -3, 3 },   3 },
	[POSE_DROP] =
	{ 1, 0,   { { -7, 10 }, { 7, 11 } }, { { -7, 3 }, { 7, 5 } },    { { -13, 31 }, { 13, 31 } }, { { -19, 35 }, { 19, 35 } }, { 9, 28 },   -1 },
	[POSE_FLY] =
	{ 0, 0,   { { -4, 10 }, { 4, 11 } }, { { -4, 4 }, { 4, 7 } },    { { -13, 28 }, { 13, 28 } }, { { -20, 27 }, { 20, 27 } }, { 0, 4 },    4 },
	[POSE_TUMBLE] =
	{ 0, 0,   { { -9, 12 }, { 9, 12 } }, { { -14, 7 }, { 13, 5 } },  { { -13, 32 }, { 13, 32 } }, { { -17, 40 }, { 19, 38 } }, { 2, 2 },    -1 },
};
/* clang-format on */

struct figure {
	const struct canvas *canvas;
	float sine, cosine;
	struct tunnel_spot shift;
};

/* A limb that tapers from one round end to the other. */
struct limb {
	struct tunnel_spot from, to;
	float from_radius, to_radius;
	enum ramp ramp;
	float shade; /* where it faces the eye */
	bool soft;   /* no outline: it is a marking on what lies beneath */
};

#define AT(x, y) ((struct tunnel_spot){ (x), (y) })

static struct tunnel_spot
placed(const struct figure *figure, struct tunnel_spot spot)
{
	const float x = spot.x + figure->shift.x, y = PIVOT - spot.y - figure->shift.y;

	return AT(FOX_SIDE / 2.0f + x * figure->cosine - y * figure->sine,
		  FOX_FEET - PIVOT + x * figure->sine + y * figure->cosine);
}

static void
shade_pixel(const struct canvas *canvas, const struct limb *limb, int32_t x, int32_t y)
{
	const float run = limb->to.x - limb->from.x, rise = limb->to.y - limb->from.y;
	const float right = (float)x + 0.5f - limb->from.x, down = (float)y + 0.5f - limb->from.y;
	const float along = (right * run + down * rise) / (run * run + rise * rise + 0.01f);
	const float part = along < 0 ? 0 : along > 1 ? 1 : along;
	const float radius = limb->from_radius + (limb->to_radius - limb->from_radius) * part;
	const float out_x = right - run * part, out_y = down - rise * part;
	const float square = out_x * out_x + out_y * out_y;

	if (square < radius * radius) {
		const float light =
			(-0.6f * out_x - 0.9f * out_y) / radius - 0.6f * square / (radius * radius);

		*canvas_at(canvas, x, y) = palette_shade(
			limb->ramp, int_max((int32_t)(limb->shade + light + 0.7f), 0));
	} else if (!limb->soft && square < (radius + 1) * (radius + 1)) {
		*canvas_at(canvas, x, y) = *canvas_at(canvas, x, y) == COLOUR_CLEAR ||
							   *canvas_at(canvas, x, y) == COLOUR_INK
						   ? COLOUR_INK
						   : palette_shade(limb->ramp, 0);
	}
}

static void
draw_limb(const struct figure *figure, struct limb limb)
{
	limb.from = placed(figure, limb.from);
	limb.to = placed(figure, limb.to);

	const int32_t reach = (int32_t)fmaxf(limb.from_radius, limb.to_radius) + 3;
	const struct rect ends =
		RECT((int32_t)fminf(limb.from.x, limb.to.x), (int32_t)fminf(limb.from.y, limb.to.y),
		     (int32_t)fabsf(limb.to.x - limb.from.x) + 1,
		     (int32_t)fabsf(limb.to.y - limb.from.y) + 1);
	const struct rect area =
		rect_intersection(rect_inset(ends, -reach, -reach), figure->canvas->bounds);

	for (int32_t y = area.y; y < area.y + area.height; y++) {
		for (int32_t x = area.x; x < area.x + area.width; x++)
			shade_pixel(figure->canvas, &limb, x, y);
	}
}

#define LIMB(...) draw_limb(figure, (struct limb){ __VA_ARGS__, false })
#define MARK(...) draw_limb(figure, (struct limb){ __VA_ARGS__, true })

static void
draw_arm_and_leg(const struct figure *figure, const struct pose *pose, int32_t i)
{
	const float side = i ? 1 : -1;
	const struct tunnel_spot foot = pose->feet[i];

	LIMB(pose->elbows[i], pose->hands[i], 2.2f, 2.2f, RAMP_STEEL, 3.5f);
	LIMB(pose->hands[i], pose->hands[i], 2.8f, 2.8f, RAMP_RED, 2.3f);
	LIMB(AT(side * 6 + pose->sway, 29 + pose->bob), pose->elbows[i], 2.8f, 2.4f, RAMP_STEEL, 4);
	LIMB(pose->knees[i], foot, 2.8f, 2.4f, RAMP_STEEL, 3);
	LIMB(AT(side * 3.5f, 17 + pose->bob), pose->knees[i], 3.5f, 2.9f, RAMP_STEEL, 3.8f);
	LIMB(AT(foot.x, foot.y + 1.5f), foot, 3, 3.3f, RAMP_RED, 2.2f);
	/* A boot that is kicked up shows its sole. */
	if (foot.y > 8)
		MARK(AT(foot.x, foot.y + 1), AT(foot.x, foot.y - 1), 2, 2, RAMP_YELLOW, 2.5f);
}

static void
draw_head(const struct figure *figure, const struct pose *pose)
{
	for (int32_t i = 0; i < 2; i++) {
		const float side = i ? 1 : -1;
		const struct tunnel_spot tip = AT(side * (8 + pose->ears), 53 - pose->ears);

		LIMB(AT(side * 5, 44), tip, 3.8f, 0.8f, RAMP_ORANGE, 2);
		MARK(AT(tip.x - side, tip.y - 2.5f), tip, 1.8f, 0.9f, RAMP_EARTH, 0.3f);
		LIMB(AT(side * 5, 37), AT(side * 11.5f, 35.5f), 3.4f, 0.7f, RAMP_STEEL, 4.6f);
	}
	LIMB(AT(-1, 39), AT(1, 39), 7.6f, 7.6f, RAMP_ORANGE, 2.4f);
	for (int32_t i = -1; i <= 1; i++) {
		const float x = 3.5f * (float)i;

		MARK(AT(x, i ? 39 : 41), AT(x * 0.7f - pose->sway, 34), 0.4f, 1.2f, RAMP_ORANGE,
		     1.2f);
	}
	MARK(AT(0, 45), AT(-2 * pose->sway, 50 - pose->ears / 2), 2.2f, 0.6f, RAMP_ORANGE, 3.2f);
}

static void
draw_jets(const struct figure *figure)
{
	LIMB(AT(-5, 32), AT(5, 32), 1.9f, 1.9f, RAMP_RED, 2.2f);
	for (int32_t i = 0; i < 2; i++) {
		const float x = i ? 3.3f : -3.3f;

		LIMB(AT(x, 22), AT(x, 20), 1.8f, 2.3f, RAMP_STEEL, 1.2f);
		LIMB(AT(x, 28), AT(x, 24), 2.9f, 2.9f, RAMP_BLUE, 2.6f);
		MARK(AT(x - 1.5f, 25), AT(x + 1.5f, 25), 0.8f, 0.8f, RAMP_TEAL, 4);
	}
}

static void
draw_tail(const struct figure *figure, const struct pose *pose)
{
	const struct tunnel_spot root = AT(0, 16 + pose->bob), tail = pose->tail;
	const struct tunnel_spot bulge = AT(tail.x * 0.8f, (root.y + tail.y) / 2 - 3);
	const struct tunnel_spot tip = AT(tail.x * 1.6f, tail.y - 1);
	const struct tunnel_spot white = AT((bulge.x + tip.x) / 2, (bulge.y + tip.y) / 2);

	LIMB(bulge, tip, 4.4f, 1, RAMP_ORANGE, 2.4f);
	LIMB(root, bulge, 2, 4.4f, RAMP_ORANGE, 2.4f);
	MARK(bulge, tip, 4.4f, 1, RAMP_ORANGE, 2.4f);
	MARK(white, tip, 2.8f, 1, RAMP_STEEL, 4.8f);
}

static void
paint(const struct canvas *canvas, int32_t variant)
{
	const struct pose *pose = &poses[variant % POSES];
	const int32_t roll = variant / POSES;
	const float angle = (float)roll * TUNNEL_TAU / FOX_ROLLS;
	const struct figure figure = { canvas, sinf(angle), cosf(angle), AT(0, 0) };
	struct figure upper = figure;

	upper.shift = AT(pose->sway, pose->bob);
	for (int32_t i = 0; i < 2; i++)
		draw_arm_and_leg(&figure, pose, i);
	draw_limb(&upper, (struct limb){ AT(0, 20), AT(0, 27), 6, 7, RAMP_STEEL, 4, false });
	draw_head(&upper, pose);
	draw_jets(&upper);
	draw_tail(&figure, pose);
}

const struct canvas *
tunnel_fox(enum tunnel_pose pose, int32_t roll)
{
	static const struct picture fox = { FOX_SIDE, FOX_SIDE, paint };

	return picture_get(&fox, int_wrap(roll, FOX_ROLLS) * POSES + (int32_t)pose);
}

/* clang-format off */
SPRITE(tunnel_life_icon, 11, 9,
	".f.......f."
	".hh.....hh."
	".hjh...hjh."
	".hiiiiiiih."
	"hh0ihhhi0hh"
	"7h0hhhhh0h7"
	".677hhh776."
	"..6770776.."
	"....666....");
/* clang-format on */
