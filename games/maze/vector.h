/* Fixed-point vectors, in metres: x is east, y up and z south. */
#pragma once

#include "base/fixed.h"

#define CENTIMETRES(count) FIXED_RATIO(count, 100)

struct maze_vector {
	int32_t x, y, z;
};

#define VECTOR(x, y, z) ((struct maze_vector){ (x), (y), (z) })

static inline struct maze_vector
maze_add(struct maze_vector a, struct maze_vector b)
{
	return VECTOR(a.x + b.x, a.y + b.y, a.z + b.z);
}
static inline struct maze_vector
maze_subtract(struct maze_vector a, struct maze_vector b)
{
	return VECTOR(a.x - b.x, a.y - b.y, a.z - b.z);
}
static inline struct maze_vector
maze_scale(struct maze_vector a, int32_t scale)
{
	return VECTOR(fixed_mul(a.x, scale), fixed_mul(a.y, scale), fixed_mul(a.z, scale));
}
/* With 32 bits of fraction. */
static inline int64_t
maze_wide_dot(struct maze_vector a, struct maze_vector b)
{
	return (int64_t)a.x * b.x + (int64_t)a.y * b.y + (int64_t)a.z * b.z;
}
static inline int32_t
maze_dot(struct maze_vector a, struct maze_vector b)
{
	return (int32_t)(maze_wide_dot(a, b) / FIXED_ONE);
}
static inline int32_t
maze_length(struct maze_vector a)
{
	return int_sqrt(maze_wide_dot(a, a));
}
static inline int
maze_within(struct maze_vector a, int32_t length)
{
	return maze_wide_dot(a, a) < (int64_t)length * length;
}
static inline struct maze_vector
maze_flat(struct maze_vector a)
{
	return VECTOR(a.x, 0, a.z);
}
