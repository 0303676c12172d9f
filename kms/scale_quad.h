/* Four pixels in one of the compiler's generic vectors, for the scaler's inner loops. */
#pragma once

#include <stdint.h>

#define LANES 4

typedef uint32_t quad __attribute__((vector_size(LANES * sizeof(uint32_t))));
typedef quad unaligned_quad __attribute__((aligned(sizeof(uint32_t)), may_alias));

static inline quad
load(const uint32_t *pixels)
{
	return *(const unaligned_quad *)pixels;
}

static inline void
store(uint32_t *pixels, quad value)
{
	*(unaligned_quad *)pixels = value;
}
