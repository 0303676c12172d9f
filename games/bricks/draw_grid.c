/* The bricks, the inner walls and their shadows. */
#include "games/bricks/art.h"

#define BRICK_WIDTH (2 * BRICKS_CELL)
#define SHINE_PERIOD 200
#define DROP_TICKS 14

enum face {
	FACE_PLAIN,
	FACE_WHITE,
	FACE_METAL,
	FACE_CRACKED,
	FACE_SHATTERED,
	FACE_BOMB,
	FACE_BOMB_LIT,
	FACE_GIFT,
	FACE_GIFT_LIT,
	FACES,
};

/* clang-format off */
static SPRITE(faces, BRICK_WIDTH, BRICKS_CELL,
	"YYYXXXXXXXXXWU"
	"Y7YXXXWXWWWWVU"
	"XXWWWWWWWWWWVU"
	"XWWWWWWWWWWWVU"
	"XWWWWWWWWWVWVU"
	"WVVVVVVVVVVVVU"
	"UUUUUUUUUUUUU0"

	"77777777777762"
	"77777666666652"
	"77666666666652"
	"76666666666652"
	"76666666666552"
	"65555555555542"
	"22222222222220"

	"77777777777YX0"
	"7UXXX77XYXXUW0"
	"YXXX77XYXXXXW0"
	"YVVYYVWVVVVVV0"
	"XU77WXWWWWWUV0"
	"XWWWWWWWWWWWV0"
	"00000000000000"

	"77777077777YX0"
	"7UXXX07XYXXUW0"
	"YXXX7700XXXXW0"
	"YVVYY0YV0VVVV0"
	"XU770YWWW0YUV0"
	"XWWWWWWWWWWWV0"
	"00000000000000"

	"YYYY0YYYYY0YX0"
	"YUXXX0YXX0YUW0"
	"YXXXX000XXXXW0"
	"X00W0YWW0YWWV0"
	"XUW0YWWWW0YUV0"
	"WVV0VVVVV0VVV0"
	"00000000000000"

	"nm11mcccm11ml0"
	"m11mcbhbcm11l0"
	"11mmbhihbmm110"
	"1mm1bhjhb1mm10"
	"mm11cbhbc11ml0"
	"l00llbbbll00k0"
	"00000000000000"

	"nm11mdhdm11ml0"
	"m11mdiojdm11l0"
	"11mmho7ohmm110"
	"1mm1ho7oh1mm10"
	"mm11diojd11ml0"
	"l00llchcll00k0"
	"00000000000000"

	"yyyxxxxxxxxxwu"
	"yuuuuuouuuuuvu"
	"xuxuuo7ouuxuvu"
	"xuuuo777ouuuvu"
	"xuuuuo7ouuuuvu"
	"wvvvvvovvvvvvu"
	"uuuuuuuuuuuuu0"

	"777yyyyyyyyyxu"
	"7vvvvv7vvvvvwu"
	"yvvvvy7yvvvvwu"
	"yvy7777777yvwu"
	"yvvvvy7yvvvvwu"
	"xwwwww7wwwwwwu"
	"uuuuuuuuuuuuu0");

static SPRITE(wall_block, BRICKS_CELL, BRICKS_CELL,
	"5444430"
	"4111130"
	"4153130"
	"4130130"
	"4111130"
	"3333320"
	"0000000");
/* clang-format on */

static void
paint_brick(const struct canvas *canvas, int32_t variant)
{
	sprite_draw(canvas, &faces, BRICK_WIDTH / 2, BRICKS_CELL / 2,
		    LOOK(.frame = variant % FACES, .ramp = variant / FACES));
}

static const struct picture brick_picture = { BRICK_WIDTH, BRICKS_CELL, paint_brick };

static enum face
face_of(const struct bricks_cell *cell, uint32_t ticks)
{
	const bool lit = ticks / 20 % 2;

	switch (cell->kind) {
	case CELL_SILVER:
		return cell->hits == 2 ? FACE_METAL : FACE_SHATTERED;
	case CELL_GOLD:
		return FACE_METAL + 3 - cell->hits;
	case CELL_BOMB:
		return FACE_BOMB + lit;
	case CELL_GIFT:
		return FACE_GIFT + lit;
	default:
		return cell->ramp == RAMP_STEEL ? FACE_WHITE : FACE_PLAIN;
	}
}

/* A half brick is the two ends of a whole one. */
static void
draw_brick(const struct canvas *canvas, const struct bricks_cell *cell, struct rect rect,
	   uint32_t ticks)
{
	const struct canvas *brick =
		picture_get(&brick_picture, cell->ramp * FACES + (int32_t)face_of(cell, ticks));

	if (cell->width == 2) {
		canvas_copy(canvas, brick, rect.x, rect.y);
		return;
	}

	const struct canvas left = canvas_clipped(brick, RECT(0, 0, 4, BRICKS_CELL));
	const struct canvas right = canvas_clipped(brick, RECT(BRICK_WIDTH - 3, 0, 3, BRICKS_CELL));

	canvas_copy(canvas, &left, rect.x, rect.y);
	canvas_copy(canvas, &right, rect.x + 4, rect.y);
}

/* A new level's bricks fall into place, the lowest first. */
static struct rect
cell_rect(const struct bricks_state *state, int32_t column, int32_t row)
{
	int32_t lift = 0;

	if (state->phase == STAGE_PLAYING && state->phase_ticks < BRICKS_SERVE_TICKS) {
		const int32_t lands = DROP_TICKS + (BRICKS_ROWS - row) + int_abs(column - 14) / 2;
		const int32_t early = int_max(lands - (int32_t)state->phase_ticks, 0);

		lift = early * (early + 8) / 2;
	}
	return RECT(BRICKS_LEFT + column * BRICKS_CELL, BRICKS_TOP + row * BRICKS_CELL - lift,
		    state->grid.cells[row][column].width * BRICKS_CELL, BRICKS_CELL);
}

static void
draw_cell(const struct bricks_state *state, const struct canvas *canvas, int32_t column,
	  int32_t row)
{
	const struct bricks_cell *cell = &state->grid.cells[row][column];
	const struct rect rect = cell_rect(state, column, row);
	const int32_t shine = (int32_t)(state->core.ticks % SHINE_PERIOD) - column - row;

	if (cell->kind == CELL_WALL) {
		sprite_draw(canvas, &wall_block, rect.x + BRICKS_CELL / 2, rect.y + BRICKS_CELL / 2,
			    LOOK(.frame = 0));
		return;
	}
	draw_brick(canvas, cell, rect, state->core.ticks);
	if (cell->fuse > 0)
		canvas_blend(canvas, rect, palette_shade(RAMP_ORANGE, 4), 180);
	else if (shine >= 0 && shine < 6)
		canvas_blend(canvas, RECT(rect.x, rect.y, rect.width - 1, rect.height - 1),
			     COLOUR_WHITE, cell->kind == CELL_PLAIN ? 50 : 130);
}

void
bricks_draw_grid(const struct bricks_state *state, const struct canvas *canvas)
{
	const struct canvas beneath = canvas_moved(canvas, BRICKS_SHADOW, BRICKS_SHADOW);

	/* From the top left, so that each shadow is covered by the bricks that stand in it. */
	for (int32_t row = 0; row < BRICKS_ROWS; row++) {
		for (int32_t column = 0; column < BRICKS_COLUMNS; column++) {
			if (state->grid.cells[row][column].width == 0)
				continue;
			canvas_darken(&beneath, cell_rect(state, column, row), 1);
			draw_cell(state, canvas, column, row);
		}
	}
	if (state->struck_ticks > 0)
		canvas_blend(canvas, cell_rect(state, state->struck.column, state->struck.row),
			     COLOUR_WHITE, state->struck_ticks * 16);
}
