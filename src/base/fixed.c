#include "base/fixed.h"

#define QUARTER_TURN (ANGLE_TURN / 4)

int32_t
int_sqrt(int64_t value)
{
	if (value <= 0)
		return 0;

	uint64_t rest = (uint64_t)value, root = 0;

	for (uint64_t bit = 1ull << ((63 - __builtin_clzll(rest)) & ~1); bit; bit >>= 2) {
		const uint64_t trial = root + bit;

		root >>= 1;
		if (rest >= trial) {
			rest -= trial;
			root += bit;
		}
	}
	return root > INT32_MAX ? INT32_MAX : (int32_t)root;
}

int32_t
vector_length(int32_t x, int32_t y)
{
	return int_sqrt((int64_t)x * x + (int64_t)y * y);
}

/* The arctangent of a ratio from 0 to 1, by a polynomial that is good to 0.01 degrees. */
static int32_t
octant_angle(int64_t small, int64_t large)
{
	const int64_t ratio = small * FIXED_ONE / large, square = ratio * ratio >> 16;
	const int64_t sum =
		166752 -
		((53616 - ((24433 - (6497 * square >> 16)) * square >> 16)) * square >> 16);

	return (int32_t)((sum * ratio + (1 << 19)) >> 20);
}

int32_t
vector_angle(int32_t x, int32_t y)
{
	const int64_t across = x < 0 ? -(int64_t)x : x, down = y < 0 ? -(int64_t)y : y;

	if (across <= 0 && down <= 0)
		return 0;

	int32_t angle = down <= across ? octant_angle(down, across)
				       : QUARTER_TURN - octant_angle(across, down);

	if (x < 0)
		angle = ANGLE_TURN / 2 - angle;
	return (y < 0 ? ANGLE_TURN - angle : angle) % ANGLE_TURN;
}

/* A polynomial for the first quarter that is exact at both ends and within 2/65536 between. */
static int32_t
quarter_sine(int64_t angle)
{
	const int64_t square = angle * angle >> 12;
	const int64_t sum =
		1647094 -
		((677271 - ((83307 - (4554 * square >> 16)) * square >> 16)) * square >> 16);

	return (int32_t)((sum * angle + (1 << 17)) >> 18);
}

int32_t
fixed_sin(int32_t angle)
{
	const int32_t half = angle & (ANGLE_TURN / 2 - 1);
	const int32_t size = int_min(FIXED_ONE, quarter_sine(int_min(half, ANGLE_TURN / 2 - half)));

	return angle & (ANGLE_TURN / 2) ? -size : size;
}

int32_t
fixed_cos(int32_t angle)
{
	return fixed_sin((angle & (ANGLE_TURN - 1)) + QUARTER_TURN);
}

int32_t
fixed_wave(uint32_t ticks, int32_t period, int32_t reach)
{
	const int32_t angle = (int32_t)((int64_t)(ticks % (uint32_t)period) * ANGLE_TURN / period);

	return (int32_t)(((int64_t)fixed_sin(angle) * reach + FIXED_ONE / 2) >> 16);
}
