/* Fat caterpillar letters, one in each colony's colour, between a beetle and a ladybird. */
#include "games/bugs/art.h"

#define LETTER_WIDTH 30
#define LETTER_PITCH 22
#define FIRST_LETTER 24
#define MASCOT_SIDE 40
#define STROKE_END 99

/* Each letter is one stroke through these points, from its middle; the last is its head. */
static const struct point strokes[GAME_SEATS][14] = {
	{ { -1, -1 },
	  { 3, 0 },
	  { 7, 4 },
	  { 7, 9 },
	  { 2, 12 },
	  { -7, 12 },
	  { -7, -12 },
	  { 1, -12 },
	  { 5, -9 },
	  { 5, -5 },
	  { 1, -1 },
	  { STROKE_END, 0 } },
	{ { -7, -11 },
	  { -7, 6 },
	  { -4, 11 },
	  { 0, 12 },
	  { 4, 11 },
	  { 7, 6 },
	  { 7, -11 },
	  { STROKE_END, 0 } },
	{ { 2, 2 },
	  { 7, 2 },
	  { 7, 8 },
	  { 3, 12 },
	  { -3, 12 },
	  { -7, 6 },
	  { -7, -6 },
	  { -3, -12 },
	  { 2, -12 },
	  { 6, -9 },
	  { STROKE_END, 0 } },
	{ { -7, 9 },
	  { -2, 12 },
	  { 3, 12 },
	  { 7, 8 },
	  { 5, 3 },
	  { -4, -2 },
	  { -6, -7 },
	  { -3, -12 },
	  { 2, -12 },
	  { 6, -10 },
	  { STROKE_END, 0 } },
};

static void
paint_letter(const struct canvas *canvas, int32_t seat)
{
	const enum ramp ramp = palette_seat_ramp(seat);
	const struct point *point = strokes[seat];
	struct clay clay;

	clay_begin(&clay, canvas);
	for (; point[1].x != STROKE_END; point++) {
		const int32_t across = point[1].x - point->x, down = point[1].y - point->y;
		const int32_t steps = vector_length(across, down) / 4 + 1;

		for (int32_t i = 0; i < steps; i++)
			clay_add(&clay, LUMP(point->x + across * i / (double)steps,
					     point->y + down * i / (double)steps, 0, 4.2, 4.2,
					     .ramp = ramp, .finish = CLAY_GLOSSY));
	}
	if (seat > 0) {
		clay.x += (float)point->x;
		clay.y += (float)point->y;
		clay.turn = 90;
		clay_add(&clay, LUMP(0, 0, 1, 5, 5, .ramp = ramp));
		bugs_model_eyes(&clay, 0, 2.3f, 5, 2.3f);
	}
	clay_finish(&clay, COLOUR_INK);
}

static void
paint_mascot(const struct canvas *canvas, int32_t seat)
{
	struct clay clay;

	clay_begin(&clay, canvas);
	clay.scale = 1.2f;
	clay.turn = seat ? 100 : 82;
	for (int32_t leg = -1; leg <= 1; leg++)
		clay_add(&clay,
			 LUMP(leg * 4.5 - 2, 6.6, -1, 2.6, 0.9, .turn = (float)(90 - leg * 25),
			      .ramp = RAMP_STEEL, .paired = true));
	bugs_model_bug(&clay, seat, true);
	clay_finish(&clay, COLOUR_INK);
}

void
bugs_draw_logo(const struct canvas *canvas)
{
	static const struct picture letter = { LETTER_WIDTH, GAME_LOGO_HEIGHT, paint_letter },
				    mascot = { MASCOT_SIDE, MASCOT_SIDE, paint_mascot };
	const int32_t middle = GAME_LOGO_HEIGHT / 2;

	picture_draw(canvas, &mascot, 0, 14, middle);
	picture_draw(canvas, &mascot, 1, GAME_LOGO_WIDTH - 14, middle + 2);
	sprite_draw(canvas, &bugs_crown, GAME_LOGO_WIDTH - 11, 6, LOOK(.outline = true));
	for (int32_t seat = 0; seat < GAME_SEATS; seat++)
		picture_draw(canvas, &letter, seat,
			     FIRST_LETTER + LETTER_WIDTH / 2 + seat * LETTER_PITCH, middle);
}
