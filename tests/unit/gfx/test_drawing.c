#include "tests/unit/testing.h"

#include <string.h>

#include "base/random.h"
#include "gfx/font.h"
#include "gfx/picture.h"
#include "gfx/shape.h"
#include "gfx/sprite.h"
#include "base/maths.h"

#define SIDE 64

static uint32_t pixels[SIDE * SIDE], others[SIDE * SIDE];
static int32_t paintings;

static SPRITE(flag, 3, 2,
	      "c7."
	      "W0r");

static void
paint_noise(const struct canvas *canvas, int32_t variant)
{
	paintings++;
	for (int32_t i = 0; i < 20 * 20; i += 2)
		canvas_pixel(canvas, i % 20, i / 20, picture_hash(i, 0, variant) & 0xffffff);
}

static const struct picture noise = { 20, 20, paint_noise };

static void
scribble(const struct canvas *canvas, uint32_t random)
{
	const int32_t x = random_between(&random, -20, SIDE + 20);
	const int32_t y = random_between(&random, -20, SIDE + 20);
	const int32_t size = random_between(&random, 0, 30);
	const struct rect rect = RECT(x - 9, y - 7, size, size / 2);

	canvas_gradient(canvas, rect, 0x102030, 0xf0e0d0);
	canvas_tile_stamped(canvas, rect, picture_get(&noise, 1), size, -size);
	canvas_stamp_scaled(canvas, picture_get(&noise, 2), rect_inset(rect, 1, 1));
	canvas_copy_shrunk(canvas, picture_get(&noise, 3), RECT(y, x, size / 2, size / 3));
	canvas_blend(canvas, rect, 0x8040c0, size * 8);
	shape_ring(canvas, x, y, size, 2, 0x00ff00, 100);
	shape_glow(canvas, y, x, size, 0xff0000, 200);
	shape_line(canvas, x, y, y, size, 0x0000ff);
	shape_polygon(canvas, (struct point[]){ { x, y }, { y, -size }, { size, x } }, 3, 0xffff00,
		      60);
	sprite_draw(canvas, &flag, x, y, LOOK(.flip_x = size % 2, .outline = true));
	sprite_draw_turned(canvas, &flag, y, x, size * 2000, size * 50, LOOK(.flip_y = true));
	text_draw(canvas, x, y - 9, STYLE(.outline = size % 2), "É\xffg");
	title_draw(canvas, y, x, TITLE(.scale = size % 6, .depth = size % 8, .slant = size % 5),
		   "Жj");
}

TEST(a_clipped_drawing_is_the_same_inside_the_clip_and_absent_outside)
{
	const struct rect clip = RECT(13, 9, 37, 41);
	const struct canvas whole = canvas_wrap(pixels, SIDE, SIDE),
			    second = canvas_wrap(others, SIDE, SIDE);
	const struct canvas clipped = canvas_clipped(&second, clip);

	for (uint32_t seed = 0; seed < 300; seed++) {
		memset(pixels, 0, sizeof(pixels));
		memset(others, 0, sizeof(others));
		scribble(&whole, random_seeded(seed));
		scribble(&clipped, random_seeded(seed));
		for (int32_t i = 0; i < SIDE * SIDE; i++)
			assert_int_equal(others[i],
					 rect_contains(clip, i % SIDE, i / SIDE) ? pixels[i] : 0);
	}
}

TEST(polygons_that_share_edges_cover_each_pixel_once)
{
	const struct canvas canvas = canvas_wrap(pixels, SIDE, SIDE);
	const struct point corners[] = {
		{ -30, -11 }, { 90, -5 }, { 70, 99 }, { -9, 80 }, { -30, -11 }
	};

	for (int32_t middle = 3; middle < SIDE; middle += 5) {
		memset(pixels, 0, sizeof(pixels));
		for (int32_t i = 0; i < 4; i++)
			shape_polygon(
				&canvas,
				(struct point[]){ corners[i], corners[i + 1], { middle, 29 } }, 3,
				0x80, OPAQUE / 2);
		for (int32_t i = 0; i < SIDE * SIDE; i++)
			assert_int_equal(pixels[i], 0x40);
	}
}

TEST(a_sprite_turned_by_nothing_is_the_sprite)
{
	const struct canvas first = canvas_wrap(pixels, SIDE, SIDE),
			    second = canvas_wrap(others, SIDE, SIDE);

	memset(pixels, 0, sizeof(pixels));
	memset(others, 0, sizeof(others));
	sprite_draw(&first, &flag, 5, 5, LOOK(.ramp = RAMP_TEAL));
	sprite_draw_turned(&second, &flag, 5, 5, 0, 256, LOOK(.ramp = RAMP_TEAL));
	assert_int_equal(*canvas_at(&first, 4, 4), palette_shade(RAMP_RED, 2));
	assert_int_equal(*canvas_at(&first, 4, 5), palette_shade(RAMP_TEAL, 2));
	assert_memory_equal(pixels, others, sizeof(pixels));
}

TEST(a_picture_in_use_is_painted_once_however_many_others_come_and_go)
{
	const int32_t frames = 5 * PICTURE_FRAME_COUNT;

	paintings = 0;
	for (int32_t frame = 0; frame < frames; frame++) {
		picture_begin_frame();
		picture_get(&noise, 100 + frame);
		assert_int_equal(*canvas_at(picture_get(&noise, 99), 2, 0),
				 picture_hash(2, 0, 99) & 0xffffff);
	}
	assert_int_equal(paintings, frames + 1);
}

static void
paint_collage(const struct canvas *canvas, int32_t variant)
{
	for (int32_t i = 0; i < 64; i++)
		canvas_stamp(canvas, picture_get(&noise, variant + i), i % 8 * 6, i / 8 * 6);
}

static const struct picture collage = { SIDE, SIDE, paint_collage };

static void
ask_collage(const void *variant)
{
	picture_get(&collage, *(const int32_t *)variant);
}

/* Returns how many of its parts were still to be painted. */
static int32_t
check_collage(int32_t variant)
{
	const struct canvas expected = canvas_wrap(others, SIDE, SIDE);

	paintings = 0;

	const struct canvas *painted = picture_get(&collage, variant);
	const int32_t missing = paintings;

	canvas_fill(&expected, expected.bounds, COLOUR_CLEAR);
	paint_collage(&expected, variant);
	assert_memory_equal(painted->pixels, others, sizeof(others));
	return missing;
}

TEST(a_rehearsal_draws_or_paints_but_not_both_and_leaves_no_blank)
{
	static int32_t variants[8];

	for (int32_t frames = 1; frames < COUNT_OF(variants); frames++) {
		variants[frames] = -1000 * frames;
		for (int32_t i = 0; i < frames; i++) {
			paintings = 0;
			picture_begin_frame();
			picture_begin_rehearsal();
			if (picture_rehearse(&variants[frames])) {
				ask_collage(&variants[frames]);
				assert_int_equal(paintings, 0);
			}
			picture_end_rehearsal();
		}

		const int32_t missing = check_collage(variants[frames]);

		assert_true(frames == 1 ? missing > 0 : frames < 5 || missing == 0);
	}
}

TEST(painting_ahead_keeps_to_its_budget_and_leaves_nothing_to_paint)
{
	static const int32_t variant = -20000;

	for (int32_t frame = 0; frame < 40; frame++) {
		paintings = 0;
		picture_begin_frame();
		picture_paint_ahead(ask_collage, &variant);
		assert_in_range(paintings, 0, 8);
	}
	assert_int_equal(check_collage(variant), 0);
}

TEST(accented_and_cyrillic_letters_have_glyphs_and_text_wraps_at_spaces)
{
	const char *text = "?éЖ\U0010fffd";
	const struct glyph unknown = font_next_glyph(&text, FONT_BOLD);

	for (int32_t i = 0; i < 3; i++) {
		const struct glyph glyph = font_next_glyph(&text, FONT_BOLD);

		assert_int_equal(memcmp(&glyph, &unknown, sizeof(glyph)) == 0, i == 2);
	}
	assert_string_equal(text, "");
	assert_int_equal(
		text_wrap(nullptr, 0, 0, STYLE(.max_width = 63), "ONE TWO THREE FOURFIVESIX"), 4);
}

int
main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_clipped_drawing_is_the_same_inside_the_clip_and_absent_outside),
		cmocka_unit_test(polygons_that_share_edges_cover_each_pixel_once),
		cmocka_unit_test(a_sprite_turned_by_nothing_is_the_sprite),
		cmocka_unit_test(a_picture_in_use_is_painted_once_however_many_others_come_and_go),
		cmocka_unit_test(a_rehearsal_draws_or_paints_but_not_both_and_leaves_no_blank),
		cmocka_unit_test(painting_ahead_keeps_to_its_budget_and_leaves_nothing_to_paint),
		cmocka_unit_test(
			accented_and_cyrillic_letters_have_glyphs_and_text_wraps_at_spaces),
	};

	return cmocka_run_group_tests(tests, nullptr, nullptr);
}
