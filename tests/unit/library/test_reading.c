#include "tests/unit/testing.h"

#include <png.h>
#include <string.h>

#include "base/random.h"
#include "library/image.h"
#include "library/naming.h"

enum {
	WIDTH = 37,
	HEIGHT = 23,
};

static void
read_back(struct image *image, uint8_t bytes[HEIGHT][3 * WIDTH], int interlace)
{
	FILE *file = tmpfile();
	png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
	png_infop info = png_create_info_struct(png);
	png_bytep rows[HEIGHT];

	for (int32_t y = 0; y < HEIGHT; y++)
		rows[y] = bytes[y];
	png_init_io(png, file);
	png_set_IHDR(png, info, WIDTH, HEIGHT, 8, PNG_COLOR_TYPE_RGB, interlace, 0, 0);
	png_set_rows(png, info, rows);
	png_write_png(png, info, 0, nullptr);
	png_destroy_write_struct(&png, &info);
	assert_int_equal(fseek(file, 0, SEEK_SET), 0);
	assert_true(image_read(image, file));
	fclose(file);
}

TEST(an_interlaced_picture_reads_as_a_plain_one_does_at_any_size)
{
	static uint32_t plain[100 * 100], interlaced[100 * 100];
	uint8_t bytes[HEIGHT][3 * WIDTH];
	uint32_t random = random_seeded(1);

	for (int32_t i = 0; i < HEIGHT * 3 * WIDTH; i++)
		bytes[i / (3 * WIDTH)][i % (3 * WIDTH)] = (uint8_t)random_next(&random);
	for (int32_t side = 1; side <= 100; side += 9) {
		struct image first = { .pixels = plain, .most_width = side, .most_height = side };
		struct image second = first;

		second.pixels = interlaced;
		read_back(&first, bytes, PNG_INTERLACE_NONE);
		read_back(&second, bytes, PNG_INTERLACE_ADAM7);
		assert_int_equal(first.width, side < WIDTH ? side : side / WIDTH * WIDTH);
		assert_memory_equal(plain, interlaced, sizeof(plain));
	}
	assert_int_equal(plain[0], bytes[0][0] << 16 | bytes[0][1] << 8 | bytes[0][2]);
}

TEST(numbers_in_titles_sort_by_value)
{
	uint32_t random = random_seeded(2);

	for (int32_t round = 0; round < 2000; round++) {
		char title[32], keys[2][NAMING_KEY_SIZE];
		uint32_t numbers[2];

		for (int32_t i = 0; i < 2; i++) {
			numbers[i] = random_next(&random) % (2u << random_next(&random) % 28);
			snprintf(title, sizeof(title), i ? "MÖÖN %03u" : "Moon-%u", numbers[i]);
			naming_sort_key(keys[i], title, strlen(title));
		}
		assert_int_equal(strcmp(keys[0], keys[1]) < 0, numbers[0] < numbers[1]);
	}
}

int
main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(an_interlaced_picture_reads_as_a_plain_one_does_at_any_size),
		cmocka_unit_test(numbers_in_titles_sort_by_value),
	};

	return cmocka_run_group_tests(tests, nullptr, nullptr);
}
