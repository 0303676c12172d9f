#include "games/box/box.h"
#include "gfx/shape.h"
#include "gfx/text.h"

SPRITE(box_life_icon, 8, 8,
       "00000000"
       "07777760"
       "07077060"
       "07077060"
       "07777760"
       "0XXXXWW0"
       "0WWWWVV0"
       "00000000");

static SPRITE(square, 14, 14,
	      ".000000000000."
	      "07777777777760"
	      "07777777777650"
	      "07777777777650"
	      "07777777777650"
	      "07777777777650"
	      "07777777777650"
	      "07777777777650"
	      "07777777777650"
	      "07666666666550"
	      "0YXXXXXXXXXWV0"
	      "0XWWWWWWWWWVV0"
	      "0WVVVVVVVVVVU0"
	      ".000000000000.");

static SPRITE(gem, 13, 13,
	      "...0000000..."
	      "..07YYXXWW0.."
	      ".077YYXXXWW0."
	      "077YYYXXXWWV0"
	      "0YYY777YYXXW0"
	      "0XXXYYXXWWVV0"
	      ".0XXYYXXWVV0."
	      "..0XXYXWWV0.."
	      "...0XYXWV0..."
	      "....0XWV0...."
	      ".....0W0....."
	      "......0......"
	      "............."
	      "...0000000..."
	      "..0XY77YXW0.."
	      ".0XXY77YXXW0."
	      "0XXYY77YYXWV0"
	      "0XYYY77777YX0"
	      "0WXXXYYYXWWV0"
	      ".0WXXYYXXWV0."
	      "..0WXXYXWV0.."
	      "...0WXYWV0..."
	      "....0WXV0...."
	      ".....0X0....."
	      "......0......"
	      "............."
	      "...0000000..."
	      "..0XXXXY770.."
	      ".0XXXXXYY770."
	      "0WXXXXXYYY7Y0"
	      "0XXYYYYY77770"
	      "0VWWXXXYYYXW0"
	      ".0VWWXXYYXW0."
	      "..0VWXXYXW0.."
	      "...0VWYXW0..."
	      "....0VXW0...."
	      ".....0W0....."
	      "......0......"
	      ".............");

static SPRITE(mine, 17, 17,
	      "........0........"
	      ".......070......."
	      "..00...060...00.."
	      "..070.00500.060.."
	      "...060dddcc050..."
	      "....0deeddcb0...."
	      "...0deeddccbb0..."
	      ".000ded000cbb000."
	      "0765ddd0n0cba4540"
	      ".000cdc000bba000."
	      "...0cccccbbaa0..."
	      "....0bbbbbaa0...."
	      "...050baaaa040..."
	      "..060.00400.040.."
	      "..00...050...00.."
	      ".......040......."
	      "........0........");

static SPRITE(dart, 17, 11,
	      "000.............."
	      "0ii000..........."
	      ".0jjii000........"
	      "..0jjjjii000....."
	      "..0077ojjjii000.."
	      ".0no7777oojjjjjj0"
	      "..00hhhhhhhh000.."
	      "..0hhhggg000....."
	      ".0hggg000........"
	      "0gf000..........."
	      "000..............");

static SPRITE(seeker, 15, 15,
	      ".00.........00."
	      "0O0..00000..0N0"
	      "0NM00ONNNM00ML0"
	      ".0MNOONNMMMML0."
	      "..0ON77777ML0.."
	      ".0ON7777777ML0."
	      ".0N777777777L0."
	      ".0N777777776L0."
	      ".0MM7777776LK0."
	      "..0MM66666LK0.."
	      "..0LMMLLLLKK0.."
	      ".0M0L0L0L0K0L0."
	      ".0L00L0L0K00K0."
	      "..0.0L0.0K0.0.."
	      ".....0...0....."
	      "..............."
	      "000..00000..000"
	      "0OM00ONNNM00MN0"
	      "0NMNOONNMMMMLL0"
	      ".00ON77777ML00."
	      ".0ON7777777ML0."
	      ".0N777777777L0."
	      ".0N777777776L0."
	      ".0MM7777776LK0."
	      "..0MM66666LK0.."
	      "..0LMMLLLLKK0.."
	      "..0M0L0L0K0L0.."
	      "...0L00L00K0..."
	      "...0L0.0.0K0..."
	      "....0.....0....");

static void
draw_gem(const struct canvas *canvas, const struct box_gem *it, uint32_t ticks, bool caged)
{
	const int32_t x = fixed_round(it->x), y = fixed_round(it->y),
		      lift = fixed_wave(ticks, 70, caged ? 1 : 2);
	const enum ramp ramp = caged ? RAMP_YELLOW : RAMP_TEAL;

	shape_glow(canvas, x, y + 2, caged ? 21 : 17, palette_shade(ramp, 2), 130);
	sprite_draw_turned(canvas, &gem, x, y + lift, 0, int_min(it->age * 24, 256),
			   LOOK(.frame = (int32_t)(ticks / 9 % 3), .ramp = ramp));
	if (!caged)
		return;
	for (int32_t bar = -3; bar <= 3; bar += 6)
		canvas_fill(canvas, RECT(x + bar, y - 8, 1, 16), palette_grey(5));
	for (int32_t end = -11; end <= 6; end += 17)
		shape_plate(canvas, RECT(x - 11, y + end, 23, 5), RAMP_STEEL, 2);
	for (int32_t side = -9; side <= 8; side += 17)
		canvas_fill(canvas, RECT(x + side, y - 6, 2, 12), palette_grey(4));
}

/* A strip from wall to wall through a point. */
static struct rect
lane(int32_t x, int32_t y, bool level, int32_t half)
{
	const int32_t span = GAME_FIELD - 2 * BOX_WALL;

	return level ? RECT(BOX_WALL, y - half, span, 2 * half + 1)
		     : RECT(x - half, BOX_WALL, 2 * half + 1, span);
}

static void
draw_beam(const struct canvas *canvas, const struct box_hazard *beam, uint32_t ticks)
{
	const int32_t x = fixed_round(beam->x), y = fixed_round(beam->y);
	const bool level = beam->speed_x == 0;

	canvas_blend(canvas, lane(x, y, level, 5 + fixed_wave(ticks, 30, 1)),
		     palette_shade(RAMP_PINK, 2), 110 - beam->warning);
	if (beam->warning == 0) {
		canvas_fill(canvas, lane(x, y, level, 2), palette_shade(RAMP_PINK, 3));
		canvas_fill(canvas, lane(x, y, level, 0), COLOUR_WHITE);
	}
	for (int32_t end = BOX_WALL; end < GAME_FIELD; end += GAME_FIELD - 2 * BOX_WALL)
		shape_ball(canvas, level ? end : x, level ? y : end, 6, RAMP_PINK);
}

/* Its lanes light up as the fuse burns down. */
static void
draw_bomb(const struct canvas *canvas, int32_t x, int32_t y, int32_t age)
{
	for (int32_t level = 0; level < 2; level++)
		canvas_blend(canvas, lane(x, y, level, 3), palette_shade(RAMP_ORANGE, 2),
			     age * 80 / BOX_FUSE_TICKS);
	shape_ball(canvas, x, y, 8, RAMP_ORANGE);
	shape_disc(canvas, x, y, 5, COLOUR_INK);
	shape_disc(canvas, x, y, 1 + age * 4 / BOX_FUSE_TICKS, palette_shade(RAMP_YELLOW, 4));
	shape_line(canvas, x + 3, y - 7, x + 6, y - 11, palette_grey(6));
	shape_glow(canvas, x + 6, y - 11, 5 + age / 4 % 2, palette_shade(RAMP_YELLOW, 4), OPAQUE);
}

static void
draw_warning(const struct canvas *canvas, const struct box_hazard *hazard)
{
	const int32_t x = fixed_round(hazard->x), y = fixed_round(hazard->y);
	const int32_t urgency = BOX_WARNING_TICKS - hazard->warning;
	const enum ramp ramp = hazard->kind == BOX_DART   ? RAMP_ORANGE
			       : hazard->kind == BOX_MINE ? RAMP_RED
							  : RAMP_PINK;

	if (hazard->kind == BOX_DART)
		canvas_blend(canvas, lane(x, y, hazard->speed_x != 0, 4), palette_shade(ramp, 2),
			     20 + urgency);
	shape_ring(canvas, x, y, 8 + hazard->warning / 4, 1, palette_shade(ramp, 3),
		   60 + 3 * urgency);
	shape_ellipse(canvas, x, y, 7, 7, palette_shade(ramp, 1), 100 + 2 * urgency);
	text_draw(canvas, x - 3, y - 3, STYLE(.ramp = RAMP_YELLOW), "!");
}

static void
draw_hazard(const struct canvas *canvas, const struct box_hazard *hazard, uint32_t ticks)
{
	const int32_t x = fixed_round(hazard->x), y = fixed_round(hazard->y);
	const int32_t heading = vector_angle(hazard->speed_x, hazard->speed_y);

	shape_ellipse(canvas, x + 2, y + 7, 6, 2, COLOUR_INK, 140);
	if (hazard->kind == BOX_MINE) {
		sprite_draw(canvas, &mine, x, y, LOOK(.frame = 0));
		shape_glow(canvas, x, y, 5, palette_shade(RAMP_YELLOW, 3),
			   130 + fixed_wave(ticks, 40, 120));
	} else if (hazard->kind == BOX_BOMB) {
		draw_bomb(canvas, x, y, hazard->age);
	} else if (hazard->kind == BOX_DART) {
		for (int32_t i = 5; i > 1; i--)
			shape_ellipse(canvas, x - fixed_round(hazard->speed_x * i * 3 / 2),
				      y - fixed_round(hazard->speed_y * i * 3 / 2), 3 - i / 3,
				      3 - i / 3, palette_shade(RAMP_ORANGE, 6 - i), 220 - 30 * i);
		sprite_draw_turned(canvas, &dart, x, y, heading, 256, LOOK(.frame = 0));
	} else {
		sprite_draw(canvas, &seeker, x, y, LOOK(.frame = (int32_t)(ticks / 10 % 2)));
		shape_disc(canvas, x + fixed_round(fixed_cos(heading) * 2),
			   y - 1 + fixed_round(fixed_sin(heading)), 1, COLOUR_INK);
	}
}

static void
draw_chain(const struct canvas *canvas, const struct box_player *player, int32_t x, int32_t y)
{
	canvas_fill(canvas, RECT(x - 8, y + 9, 16, 4), COLOUR_INK);
	canvas_fill(canvas, RECT(x - 7, y + 10, 1 + 13 * player->chain_time / BOX_CHAIN_TICKS, 2),
		    palette_shade(RAMP_YELLOW, 3));
	text_print(canvas, x + 10, y + 7,
		   STYLE(.font = FONT_THIN, .ramp = RAMP_YELLOW, .outline = true), "x%d",
		   player->chain);
}

static void
draw_player(const struct canvas *canvas, const struct box_state *state, int32_t seat)
{
	const struct box_player *player = &state->players[seat];
	const enum ramp ramp = palette_seat_ramp(seat);
	const int32_t x = fixed_round(player->x), y = fixed_round(player->y);
	const int32_t way_x = fixed_cos(player->facing), way_y = fixed_sin(player->facing);
	const int32_t eye_height = (state->core.ticks + (uint32_t)seat * 40) % 200 < 6 ? 1 : 3;

	shape_glow(canvas, x, y, 21, palette_shade(ramp, 2), player->recharge == 0 ? 140 : 60);
	for (int32_t i = int_min(BOX_DASH_TICKS - player->dash, 5); player->dash > 0 && i > 0; i--)
		canvas_blend(canvas,
			     RECT(x - BOX_HALF - fixed_round(way_x * 6 * i),
				  y - BOX_HALF - fixed_round(way_y * 6 * i), 2 * BOX_HALF,
				  2 * BOX_HALF),
			     palette_shade(ramp, 3), 200 - 32 * i);
	sprite_draw(canvas, &square, x + 2, y + 3, LOOK(.shadow = true));
	sprite_draw(canvas, &square, x, y, LOOK(.ramp = ramp));
	for (int32_t eye = -3; eye <= 1; eye += 4)
		canvas_fill(canvas,
			    RECT(x + eye + fixed_round(way_x), y - eye_height + fixed_round(way_y),
				 2, eye_height),
			    COLOUR_INK);
	if (player->shield > 0 && player->dash == 0)
		shape_ring(canvas, x, y, 12, 2, palette_shade(ramp, 3),
			   int_min(player->shield * 4, 200));
	if (core_player_count(&state->core) > 1) {
		shape_frame(canvas, RECT(x - 8, y - 8, 16, 16), palette_shade(ramp, 3));
		shape_frame(canvas, RECT(x - 7, y - 7, 14, 14), palette_shade(ramp, 2));
		text_print(canvas, x, y - 17,
			   STYLE(.align = ALIGN_CENTRE, .ramp = ramp, .outline = true), "%d",
			   seat + 1);
	}
	if (player->chain > 1)
		draw_chain(canvas, player, x, y);
}

void
box_draw([[maybe_unused]] const struct game_setup *setup, const void *memory,
	 const struct canvas *canvas)
{
	const struct box_state *state = memory;
	const uint32_t ticks = state->core.ticks;

	box_draw_scenery(state, canvas);
	for (int32_t i = 0; i < BOX_GEMS && state->gems_to_go > 0; i++)
		draw_gem(canvas, &state->gems[i], ticks + (uint32_t)i * 20, i == BOX_CAGED_GEM);
	for (int32_t i = 0; i < BOX_HAZARDS; i++) {
		if (state->hazards[i].kind == BOX_BEAM)
			draw_beam(canvas, &state->hazards[i], ticks);
		else if (state->hazards[i].warning > 0)
			draw_warning(canvas, &state->hazards[i]);
		else if (state->hazards[i].kind != BOX_NO_HAZARD)
			draw_hazard(canvas, &state->hazards[i], ticks + (uint32_t)i * 7);
	}
	for (int32_t seat = 0; seat < GAME_SEATS; seat++) {
		if (core_playing(&state->core, seat) && state->players[seat].wrecked == 0)
			draw_player(canvas, state, seat);
	}
}

void
box_logo(const struct canvas *canvas)
{
	for (int32_t i = 0; i < 5; i++)
		canvas_fill(canvas, RECT(i * 7 % 5 * 2, 11 + i * 4, 14, 2),
			    palette_shade(RAMP_TEAL, 1 + i % 3));
	title_draw(canvas, 42, 4,
		   TITLE(.scale = 4, .top = RAMP_STEEL, .bottom = RAMP_TEAL, .side = RAMP_TEAL,
			 .depth = 4, .slant = 1),
		   "BOX");
	sprite_draw_turned(canvas, &square, 25, 20, DEGREES(-10), 512, LOOK(.ramp = RAMP_BLUE));
	canvas_fill(canvas, RECT(22, 13, 3, 7), COLOUR_INK);
	canvas_fill(canvas, RECT(30, 12, 3, 7), COLOUR_INK);
	sprite_draw(canvas, &gem, 89, 18, LOOK(.frame = 1, .ramp = RAMP_PINK));
}
