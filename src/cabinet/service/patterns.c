
#include "base/words.h"
#include "cabinet/service/paint.h"

#define CELL 16
#define RAMP_STEPS 16
#define CAPTION_TICKS SECONDS(3)

static void
draw_grid(const struct canvas *canvas, struct rect all)
{
	const int32_t x = all.width / 2, y = all.height / 2;

	for (int32_t column = x % CELL; column < all.width; column += CELL)
		canvas_fill(canvas, RECT(column, 0, 1, all.height), 0xc0c0c0);
	for (int32_t row = y % CELL; row < all.height; row += CELL)
		canvas_fill(canvas, RECT(0, row, all.width, 1), 0xc0c0c0);
	shape_ring(canvas, x, y, int_min(x, y) / CELL * CELL - CELL, 2, COLOUR_WHITE, OPAQUE);
	shape_frame(canvas, all, 0xff0000);
}

static void
draw_bars(const struct canvas *canvas, struct rect all)
{
	static const uint32_t bars[] = { 0xffffff, 0xffff00, 0x00ffff, 0x00ff00,
					 0xff00ff, 0xff0000, 0x0000ff, 0 };

	for (int32_t i = 0; i < COUNT_OF(bars); i++)
		canvas_fill(canvas, RECT(i * all.width / COUNT_OF(bars), 0, all.width, all.height),
			    bars[i]);
}

static void
draw_ramps(const struct canvas *canvas, struct rect all)
{
	static const uint32_t tops[] = { 0x111111, 0x110000, 0x001100, 0x000011 };

	for (int32_t row = 0; row < COUNT_OF(tops); row++) {
		for (int32_t step = 0; step < RAMP_STEPS; step++)
			canvas_fill(canvas,
				    RECT(step * all.width / RAMP_STEPS,
					 row * all.height / COUNT_OF(tops),
					 all.width / RAMP_STEPS + 1,
					 all.height / COUNT_OF(tops) + 1),
				    tops[row] * step);
	}
}

static void
draw_chequer(const struct canvas *canvas, struct rect all)
{
	for (int32_t y = 0; y < all.height; y++) {
		for (int32_t x = y % 2; x < all.width; x += 2)
			*canvas_at(canvas, x, y) = COLOUR_WHITE;
	}
}

static const struct pattern {
	const char *caption;
	uint32_t ground;
	void (*draw)(const struct canvas *canvas, struct rect all);
} patterns[] = {
	{ WORDS("Geometry: red is the edge, green the overscan margin"), 0, draw_grid },
	{ WORDS("Colour bars"), 0, draw_bars },
	{ WORDS("Levels: all 16 steps should differ"), 0, draw_ramps },
	{ WORDS("Sharpness: every dot should be alike"), 0, draw_chequer },
	{ WORDS("White"), 0xffffff, nullptr },
	{ WORDS("Red"), 0xff0000, nullptr },
	{ WORDS("Green"), 0x00ff00, nullptr },
	{ WORDS("Blue"), 0x0000ff, nullptr },
};

static void
run_patterns(struct service *service)
{
	const struct menu_input *input = INPUT(service);
	const int32_t step = VISIT(service)->step;
	const int32_t next = step + (input->confirm || input->tapped ? 1 : input->x);

	if (input->cancel || next < 0 || next == COUNT_OF(patterns))
		page_close(service);
	else if (next != step)
		page_step(service, next);
}

static void
draw_patterns(const struct service *service, const struct canvas *canvas, struct rect all)
{
	const struct visit *visit = VISIT(service);
	const struct pattern *pattern = &patterns[visit->step];

	const struct rect plate = RECT(all.width / 2 - 96, all.height / 2 - 21, 192, 42);

	canvas_fill(canvas, all, pattern->ground);
	if (pattern->draw)
		pattern->draw(canvas, all);
	if (pattern->draw == draw_grid)
		shape_frame(canvas,
			    rect_intersection(service->context->safe, rect_inset(all, 1, 1)),
			    0x00ff00);
	if (visit->ticks > CAPTION_TICKS)
		return;
	shape_plate(canvas, plate, RAMP_BLUE, 0);
	text_print(canvas, all.width / 2, plate.y + 6,
		   STYLE(.align = ALIGN_CENTRE, .ramp = RAMP_YELLOW, .max_width = plate.width - 8),
		   words("%d/%d  PRESS FOR NEXT"), visit->step + 1, COUNT_OF(patterns));
	paint_words(canvas, plate, plate.y + 18, words(pattern->caption));
}

const struct page patterns_page = {
	.name = "patterns", .title = "", .run = run_patterns, .draw = draw_patterns, .bare = true
};
