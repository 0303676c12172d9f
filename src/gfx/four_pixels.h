/* Four pixels as one of GCC's portable vectors, for loops that must not depend on the vectoriser.
 */
#pragma once

#include <stdint.h>

typedef int32_t four_pixels __attribute__((vector_size(16), aligned(4), may_alias));
