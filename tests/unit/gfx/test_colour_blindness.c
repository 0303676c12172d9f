/* The seats' colours stay apart under protanopia, deuteranopia and tritanopia. */
#include <math.h>

#include "base/maths.h"
#include "gfx/palette.h"
#include "tests/unit/testing.h"

constexpr double LEAST_DIFFERENCE = 20; /* CIE76 */

/* From linear RGB: Machado, Oliveira and Fernandes (2009), at full severity. */
static const double visions[][3][3] = {
	{ { 0.152, 1.053, -0.205 }, { 0.115, 0.786, 0.099 }, { -0.004, -0.048, 1.052 } },
	{ { 0.367, 0.861, -0.228 }, { 0.280, 0.673, 0.047 }, { -0.012, 0.043, 0.969 } },
	{ { 1.256, -0.077, -0.179 }, { -0.078, 0.931, 0.148 }, { 0.005, 0.691, 0.304 } },
};
/* Each row is divided by the white point's. */
static const double to_xyz[3][3] = { { 0.4339, 0.3762, 0.1899 },
				     { 0.2126, 0.7152, 0.0722 },
				     { 0.0178, 0.1094, 0.8728 } };

struct triple {
	double of[3];
};

static struct triple
transformed(const double matrix[3][3], struct triple from)
{
	struct triple to = {};

	for (int32_t row = 0; row < 3; row++) {
		for (int32_t column = 0; column < 3; column++)
			to.of[row] += matrix[row][column] * from.of[column];
		to.of[row] = fmin(fmax(to.of[row], 0), 1);
	}
	return to;
}

static struct triple
lab_of_seat(int32_t seat, const double vision[3][3])
{
	const uint32_t colour = palette_shade(palette_seat_ramp(seat), 2);
	struct triple light;

	for (int32_t i = 0; i < 3; i++) {
		const double value = (colour >> (16 - 8 * i) & 0xff) / 255.0;

		light.of[i] = value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4);
	}
	light = transformed(to_xyz, transformed(vision, light));

	const double x = cbrt(light.of[0]), y = cbrt(light.of[1]), z = cbrt(light.of[2]);

	return (struct triple){ { 116 * y - 16, 500 * (x - y), 200 * (y - z) } };
}

TEST(no_two_seats_look_alike)
{
	for (int32_t vision = 0; vision < COUNT_OF(visions); vision++) {
		for (int32_t seat = 1; seat < 4; seat++) {
			for (int32_t other = 0; other < seat; other++) {
				const struct triple a = lab_of_seat(seat, visions[vision]),
						    b = lab_of_seat(other, visions[vision]);

				assert_true(hypot(a.of[0] - b.of[0],
						  hypot(a.of[1] - b.of[1], a.of[2] - b.of[2])) >
					    LEAST_DIFFERENCE);
			}
		}
	}
}

int
main(void)
{
	const struct CMUnitTest tests[] = { cmocka_unit_test(no_two_seats_look_alike) };

	return cmocka_run_group_tests(tests, nullptr, nullptr);
}
