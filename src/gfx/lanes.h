/* Portable vectors, for inner loops that must be as good under Clang as under GCC. */
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef float float_lanes __attribute__((vector_size(4 * sizeof(float))));
typedef int32_t int_lanes __attribute__((vector_size(4 * sizeof(int32_t))));

/* Clang has a call for this, and only GCC makes one instruction of the loop. */
static inline float_lanes
lanes_max(float_lanes a, float_lanes b)
{
#if __has_builtin(__builtin_elementwise_max)
	return __builtin_elementwise_max(a, b);
#else
#pragma GCC unroll 1
	for (int32_t lane = 0; lane < 4; lane++)
		a[lane] = a[lane] > b[lane] ? a[lane] : b[lane];
	return a;
#endif
}

static inline float_lanes
lanes_min(float_lanes a, float_lanes b)
{
#if __has_builtin(__builtin_elementwise_min)
	return __builtin_elementwise_min(a, b);
#else
#pragma GCC unroll 1
	for (int32_t lane = 0; lane < 4; lane++)
		a[lane] = a[lane] < b[lane] ? a[lane] : b[lane];
	return a;
#endif
}
