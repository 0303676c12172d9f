/* Puts the picture together, back to front. */
#include "games/bricks/art.h"

#define CAPTION_TICKS 110
#define CAPTION_Y 158

static SPRITE(bolt_sprite, 3, 10,
	      ".7."
	      "e7e"
	      "e7e"
	      "d7d"
	      "ded"
	      "cec"
	      "cdc"
	      ".c."
	      ".c."
	      ".b.");

static SPRITE(sights_corner, 4, 4,
	      "7777"
	      "7xxx"
	      "7x.."
	      "7x..");

void
bricks_draw_bar(const struct canvas *canvas, int32_t x, int32_t y, int32_t width,
		const char *shades, enum ramp ramp)
{
	const uint32_t *colours = palette_sprite_colours(ramp);

	for (int32_t row = 0; shades[row]; row++)
		canvas_fill(canvas, RECT(x, y + row, width, 1), colours[(uint8_t)shades[row]]);
}

static void
draw_bolts(const struct bricks_state *state, const struct canvas *canvas)
{
	for (int32_t i = 0; i < BRICKS_MAX_BOLTS; i++) {
		const struct bricks_bolt *bolt = &state->bolts[i];

		if (bolt->live)
			sprite_draw(canvas, &bolt_sprite, fixed_round(bolt->x),
				    fixed_round(bolt->y) + 4, LOOK(.frame = 0));
	}
}

static void
draw_sights(const struct canvas *canvas, struct point at, int32_t ticks_left)
{
	const int32_t gap = ticks_left * ticks_left / 500;

	for (int32_t corner = 0; corner < 4; corner++) {
		const bool right = corner & 1, low = corner & 2;

		sprite_draw(canvas, &sights_corner, at.x + (right ? 8 + gap : -8 - gap),
			    at.y + (low ? 4 + gap : -5 - gap),
			    LOOK(.flip_x = right, .flip_y = low, .outline = true));
	}
}

static void
draw_lightning(const struct canvas *canvas, struct point from, struct point to, int32_t ticks_left)
{
	const int32_t joints = 9;
	struct point last = from;

	for (int32_t i = 1; i <= joints; i++) {
		const uint32_t kink = i < joints ? picture_hash(i, from.x, ticks_left / 3) : 0x404;
		const struct point next = {
			from.x + (to.x - from.x) * i / joints + (int32_t)(kink & 7) - 4,
			from.y + (to.y - from.y) * i / joints + (int32_t)(kink >> 8 & 7) - 4,
		};

		shape_line(canvas, last.x + 1, last.y + 1, next.x + 1, next.y + 1,
			   palette_shade(RAMP_TEAL, ticks_left / 5 + 1));
		shape_line(canvas, last.x, last.y, next.x, next.y,
			   palette_shade(RAMP_TEAL, ticks_left / 4 + 3));
		last = next;
	}
}

static void
draw_help(const struct bricks_state *state, const struct canvas *canvas)
{
	const struct bricks_help *help = &state->help;
	const struct point at = { BRICKS_LEFT + (help->target.column + 1) * BRICKS_CELL,
				  BRICKS_TOP + help->target.row * BRICKS_CELL + 4 };

	if (help->sights_ticks > 0)
		draw_sights(canvas, at, help->sights_ticks);
	if (help->lightning_ticks == 0)
		return;
	draw_lightning(canvas, (struct point){ 8, 8 }, at, help->lightning_ticks);
	draw_lightning(canvas, (struct point){ GAME_FIELD - 8, 8 }, at, help->lightning_ticks);
	shape_glow(canvas, at.x, at.y, 20, palette_shade(RAMP_TEAL, 4), help->lightning_ticks * 16);
}

static const char *
stage_name(const struct game_setup *setup, const struct bricks_state *state)
{
	const struct bricks_level *levels = setup->levels;

	if (state->boss.full_health > 0)
		return bricks_boss_name(&state->boss);
	return levels[state->level_index].name[0] ? levels[state->level_index].name
						  : WORDS("Ready");
}

/* Under the bricks rather than over them, so that the picture they make is seen whole. */
static void
draw_caption(const struct game_setup *setup, const struct bricks_state *state,
	     const struct canvas *canvas)
{
	if (state->phase != STAGE_PLAYING || state->phase_ticks >= CAPTION_TICKS)
		return;

	const int32_t age = (int32_t)state->phase_ticks;
	const int32_t slide = int_min(age - 12, 0) + int_max(age - (CAPTION_TICKS - 12), 0);
	const int32_t x = BRICKS_MIDDLE + slide * int_abs(slide);

	text_print(canvas, x, CAPTION_Y,
		   STYLE(.align = ALIGN_CENTRE, .ramp = RAMP_TEAL, .outline = true),
		   words("STAGE %d"), state->core.level);
	title_draw(canvas, 2 * BRICKS_MIDDLE - x, CAPTION_Y + 12,
		   TITLE(.scale = 2, .align = ALIGN_CENTRE, .top = RAMP_YELLOW,
			 .bottom = RAMP_ORANGE, .side = RAMP_RED, .depth = 2, .max_width = 200),
		   words(stage_name(setup, state)));
}

void
bricks_draw(const struct game_setup *setup, const void *game_state, const struct canvas *canvas)
{
	const struct bricks_state *state = game_state;
	const struct canvas arena = canvas_clipped(
		canvas, RECT(BRICKS_LEFT, BRICKS_TOP, BRICKS_RIGHT - BRICKS_LEFT, GAME_FIELD));
	const struct canvas field = canvas_clipped(canvas, RECT(0, 0, GAME_FIELD - 4, GAME_FIELD));

	bricks_draw_space(canvas, state->core.ticks);
	bricks_draw_floor(state, &arena);
	bricks_draw_grid(state, &arena);
	bricks_draw_boss(state, setup->steady, &arena);
	draw_caption(setup, state, &arena);
	bricks_draw_ending(state, &arena);
	bricks_draw_drifters(state, &arena);
	bricks_draw_capsules(state, &arena);
	draw_bolts(state, &arena);
	bricks_draw_frame(state, canvas);
	for (int32_t seat = BRICKS_SEATS - 1; seat >= 0; seat--)
		bricks_draw_paddle(state, &field, seat);
	bricks_draw_balls(state, &field);
	draw_help(state, canvas);
}
