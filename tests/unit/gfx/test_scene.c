#include "tests/unit/testing.h"

#include "base/random.h"
#include "gfx/scene.h"
#include "gfx/texture.h"

#include <math.h>
#include <string.h>

#define WIDTH 150
#define HEIGHT 90
#define FOCAL 80.0f
#define SKY 0x123456u
#define FOG 0xffffffu

static uint32_t pixels[WIDTH * HEIGHT], texels[TEXTURE_SIDE * TEXTURE_SIDE];
static uint32_t tables[3][TEXTURE_TONES * TEXTURE_FOG_ROWS];
static struct canvas canvas, texture, shades[3];
static uint32_t seed = 1;

static int32_t
quarters(int32_t x, int32_t y)
{
	return x / 32 + y / 32 * 2;
}

/* Table n gives the colour 0x10 * n + tone, so that a pixel tells both. */
static struct scene *
begin(struct scene_camera camera)
{
	canvas = canvas_wrap(pixels, WIDTH, HEIGHT);
	texture = canvas_wrap(texels, TEXTURE_SIDE, TEXTURE_SIDE);
	for (int32_t i = 0; i < 3 && !shades[2].pixels; i++) {
		uint32_t colours[TEXTURE_TONES];

		for (int32_t tone = 0; tone < TEXTURE_TONES; tone++)
			colours[tone] = (uint32_t)(0x10 * i + tone);
		shades[i] = canvas_wrap(tables[i], TEXTURE_TONES, TEXTURE_FOG_ROWS);
		texture_paint_shades(&shades[i], colours, FOG);
		texture_paint(&texture, quarters);
	}
	canvas_fill(&canvas, canvas.bounds, SKY);
	camera.focal = FOCAL;
	camera.far = camera.far > 0 ? camera.far : 2000;
	camera.fog = FOG;
	return scene_begin(&canvas, &camera);
}

static void
add(struct scene *scene, struct vec3 centre, struct vec3 across, struct vec3 down, int32_t table)
{
	scene_add(scene, &(struct scene_face){ centre, across, down, 32, 32, 32, 32, 0, &texture,
					       &shades[table] });
}

static void
add_wall(struct scene *scene, float distance, float half, int32_t table)
{
	add(scene, (struct vec3){ distance, 0, 0 }, (struct vec3){ 0, 0, half },
	    (struct vec3){ 0, -half, 0 }, table);
}

static uint32_t
at(int32_t x, int32_t y)
{
	return pixels[y * WIDTH + x];
}

static int32_t
count_sky(void)
{
	int32_t count = 0;

	for (int32_t i = 0; i < WIDTH * HEIGHT; i++)
		count += pixels[i] == SKY;
	return count;
}

static float
any(float reach)
{
	return (float)random_between(&seed, -10000, 10000) * reach / 10000;
}

static struct vec3
any_vector(float reach)
{
	const float x = any(reach), y = any(reach);

	return (struct vec3){ x, y, any(reach) };
}

static struct scene_camera
any_camera(float reach)
{
	struct scene_camera camera = { .eye = any_vector(reach) };

	camera.heading = any(3.2f);
	camera.pitch = any(1.5f);
	return camera;
}

TEST(a_face_twice_as_far_is_half_as_wide)
{
	for (int32_t distance = 2; distance <= 8; distance *= 2) {
		struct scene *scene = begin((struct scene_camera){});

		add_wall(scene, (float)distance, 1, 0);
		scene_shade(scene);
		assert_int_equal(WIDTH * HEIGHT - count_sky(), (160 / distance) * (160 / distance));
	}
}

/* The floor runs from behind the eye; its texture changes at x = 4, which is 20 rows down. */
TEST(a_floor_is_clipped_at_the_near_plane_and_textured_in_true_perspective)
{
	struct scene *scene = begin((struct scene_camera){ .eye = { 0, 1, 0 } });

	add(scene, (struct vec3){ 4, 0, 0 }, (struct vec3){ 0, 0, 6 }, (struct vec3){ 6, 0, 0 }, 0);
	scene_shade(scene);
	assert_int_equal(at(70, 45 + 7), SKY);
	assert_int_equal(at(70, 45 + 8), 2);
	assert_int_equal(at(70, 45 + 19), 2);
	assert_int_equal(at(70, 45 + 20), 0);
	assert_int_equal(at(80, HEIGHT - 1), 1);
}

/* Stepped evenly from end to end, the change would come at column 100. */
TEST(a_receding_wall_is_textured_in_true_perspective)
{
	struct scene *scene = begin((struct scene_camera){});

	add(scene, (struct vec3){ 5, 0, 1 }, (struct vec3){ 3, 0, 0 }, (struct vec3){ 0, -1, 0 },
	    0);
	scene_shade(scene);
	assert_int_equal(at(75 + 13, 42), 1);
	assert_int_equal(at(75 + 20, 42), 0);
}

TEST(crossing_faces_each_show_where_they_are_nearer)
{
	for (int32_t first = 0; first < 2; first++) {
		struct scene *scene = begin((struct scene_camera){});

		for (int32_t i = first; i < first + 2; i++)
			add(scene, (struct vec3){ 4, 0, 0 }, (struct vec3){ i % 2 ? 1 : -1, 0, 2 },
			    (struct vec3){ 0, -1, 0 }, i % 2);
		scene_shade(scene);
		assert_int_equal(at(74, 45) >> 4, 1);
		assert_int_equal(at(75, 45) >> 4, 0);
	}
}

TEST(fog_thickens_with_distance_until_nothing_is_drawn)
{
	uint32_t last = 0;

	for (int32_t distance = 10; distance <= 60; distance += 10) {
		struct scene *scene = begin((struct scene_camera){ .far = 51 });

		add_wall(scene, (float)distance, 20, 0);
		scene_shade(scene);
		assert_true(distance < 51 ? at(70, 40) > last : at(70, 40) == SKY);
		last = at(70, 40);
	}
}

TEST(a_sprite_shows_only_in_front_of_faces)
{
	uint32_t colours[] = { 0xff0000, COLOUR_CLEAR };
	const struct canvas picture = canvas_wrap(colours, 2, 1);

	for (int32_t distance = 3; distance <= 5; distance += 2) {
		struct scene *scene = begin((struct scene_camera){});

		add_wall(scene, 4, 3, 0);
		scene_shade(scene);
		scene_sprite(scene, &picture, (struct vec3){ (float)distance, 0, 0 }, 1);
		assert_int_equal(at(70, 42), distance < 4 ? 0xff0000 : 0);
		assert_int_equal(at(80, 42), 1);
	}
}

/* Each side of the room is cut into a different number of strips, so corners meet mid-edge. */
TEST(a_closed_room_shows_no_crack_from_anywhere_inside)
{
	static const struct vec3 axes[] = { { 3, 0, 0 }, { 0, 3, 0 }, { 0, 0, 3 } };

	for (int32_t view = 0; view < testing_count(150, 10000); view++) {
		struct scene *scene = begin(any_camera(2.8f));

		for (int32_t side = 0; side < 6; side++) {
			const struct vec3 middle = vec3_scaled(axes[side % 3], side < 3 ? 1 : -1);
			const struct vec3 across =
				vec3_scaled(axes[(side + 1) % 3], 1.0f / (float)(side + 2));

			for (int32_t strip = 0; strip < side + 2; strip++)
				add(scene, vec3_step(middle, across, (float)(2 * strip - side - 1)),
				    across, axes[(side + 2) % 3], 0);
		}
		scene_shade(scene);
		assert_int_equal(count_sky(), 0);
	}
}

static void
draw_jumble(uint32_t from_seed, bool note_cover)
{
	seed = from_seed;

	struct scene *scene = begin(any_camera(1));

	for (int32_t i = 0; i < 24; i++) {
		const struct vec3 centre = any_vector(1 + (float)i), across = any_vector(4);

		add(scene, centre, across, any_vector(4), i % 3);
		if (note_cover && i % 8 == 7)
			scene_note_cover(scene);
	}
	scene_shade(scene);
}

/* Rounding may move the line where two faces cross, and the texels along that row. */
TEST(skipping_covered_tiles_hides_no_face)
{
	static uint32_t plain[WIDTH * HEIGHT];

	for (int32_t view = 1; view <= testing_count(60, 2000); view++) {
		int32_t changed = 0;

		draw_jumble(random_seeded((uint32_t)view), false);
		memcpy(plain, pixels, sizeof(plain));
		draw_jumble(random_seeded((uint32_t)view), true);
		for (int32_t i = 0; i < WIDTH * HEIGHT; i++)
			changed += plain[i] >> 4 != pixels[i] >> 4;
		assert_in_range(changed, 0, 3);
	}
}

TEST(faces_past_the_limit_are_left_out)
{
	struct scene *scene = begin((struct scene_camera){});

	for (int32_t i = 0; i < SCENE_MAX_FACES; i++)
		add_wall(scene, 40, 1, 0);
	add_wall(scene, 2, 1, 1);
	scene_shade(scene);
	assert_int_equal(WIDTH * HEIGHT - count_sky(), 16);
}

int
main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_face_twice_as_far_is_half_as_wide),
		cmocka_unit_test(
			a_floor_is_clipped_at_the_near_plane_and_textured_in_true_perspective),
		cmocka_unit_test(a_receding_wall_is_textured_in_true_perspective),
		cmocka_unit_test(crossing_faces_each_show_where_they_are_nearer),
		cmocka_unit_test(fog_thickens_with_distance_until_nothing_is_drawn),
		cmocka_unit_test(a_sprite_shows_only_in_front_of_faces),
		cmocka_unit_test(a_closed_room_shows_no_crack_from_anywhere_inside),
		cmocka_unit_test(skipping_covered_tiles_hides_no_face),
		cmocka_unit_test(faces_past_the_limit_are_left_out),
	};

	return cmocka_run_group_tests(tests, nullptr, nullptr);
}
