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

	"7YYYYYYYYYYYX0"
	"Y0WWW7YWXWW0V0"
	"YWWW7YWXWWWWV0"
	"XUUXXUVUUUUUU0"
	"X0YYVWVVVVV0V0"
	"WVVVVVVVVVVVU0"
	"00000000000000"

	"7YYYY0YYYYYYX0"
	"Y0WWW0YWXWW0V0"
	"YWWW7Y00XWWWV0"
	"XUUXX0XU0UUUU0"
	"X0YY0XVVV0X0V0"
	"WVVVVVVVVVVVU0"
	"00000000000000"

	"YYX0X0XXXX0XW0"
	"XUW0X0WVW0WUV0"
	"X00WWW000XVVU0"
	"WVV0W0XV0V00U0"
	"WUWW0XVVV0XUV0"
	"VUU0UUUUU0UUU0"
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
	"6555540"
	"5333320"
	"5375220"
	"5351220"
	"5322220"
	"4222210"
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
