/* Small integer helpers that every folder uses. */
#pragma once

#include <stdint.h>

#define COUNT_OF(array) ((int32_t)(sizeof(array) / sizeof((array)[0])))

static inline int32_t
int_min(int32_t a, int32_t b)
{
	return a < b ? a : b;
}
static inline int32_t
int_max(int32_t a, int32_t b)
{
	return a > b ? a : b;
}
static inline int32_t
int_abs(int32_t value)
{
	return value < 0 ? -value : value;
}
static inline int32_t
int_sign(int32_t value)
{
	return (value > 0) - (value < 0);
}
static inline int32_t
int_clamp(int32_t value, int32_t low, int32_t high)
{
	return int_max(low, int_min(value, high));
}
/* Moves `value` towards `target` by at most `step`. */
static inline int32_t
int_approach(int32_t value, int32_t target, int32_t step)
{
	return value + int_clamp(target - value, -step, step);
}
/* The remainder from 0 to period - 1, for negative values too. */
static inline int32_t
int_wrap(int32_t value, int32_t period)
{
	const int32_t rest = value % period;
	return rest < 0 ? rest + period : rest;
}
