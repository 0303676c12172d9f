#include "base/random.h"

#define MODULUS 0x7fffffffu
#define MULTIPLIER 48271u

uint32_t
random_seeded(uint32_t seed)
{
	uint32_t mixed = seed * 0x9e3779b1u + 0x7f4a7c15u;

	mixed = (mixed ^ (mixed >> 16)) * 0x6d2b79f5u;
	mixed = (mixed ^ (mixed >> 15)) * 0xa54ff53bu;
	return (mixed ^ (mixed >> 16)) % (MODULUS - 1) + 1;
}

uint32_t
random_next(uint32_t *random)
{
	const uint64_t product = (uint64_t)*random * MULTIPLIER;
	const uint32_t folded = (uint32_t)(product & MODULUS) + (uint32_t)(product >> 31);

	*random = folded >= MODULUS ? folded - MODULUS : folded;
	return *random;
}

int32_t
random_below(uint32_t *random, int32_t bound)
{
	return (int32_t)((int64_t)(random_next(random) - 1) * (bound > 0 ? bound : 0) >> 31);
}

int32_t
random_between(uint32_t *random, int32_t low, int32_t high)
{
	return low + random_below(random, high - low + 1);
}

bool
random_percent(uint32_t *random, int32_t percent)
{
	return random_below(random, 100) < percent;
}
