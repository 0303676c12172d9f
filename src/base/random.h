/*
 * The Park-Miller generator. C leaves the order of evaluation open, so never draw twice in one
 * expression, argument list or initialiser.
 */
#pragma once

#include <stdint.h>

/* Scrambles any seed into the generator's range. */
uint32_t random_seeded(uint32_t seed);
/* From 1 to 2^31 - 2. */
uint32_t random_next(uint32_t *random);
/* From 0 to bound - 1. */
int32_t random_below(uint32_t *random, int32_t bound);
/* From low to high, both included. */
int32_t random_between(uint32_t *random, int32_t low, int32_t high);
bool random_percent(uint32_t *random, int32_t percent);
