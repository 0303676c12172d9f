/* What every unit test includes: cmocka, and the choice between a quick and a full count. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

#include <cmocka.h>

#define TEST(name) static void name([[maybe_unused]] void **fixture)

/* `make test` runs the quick count, `make test-long` the full one. */
static inline int32_t
testing_count(int32_t quick, int32_t full)
{
	return getenv("FLIPCADE_TEST_LONG") ? full : quick;
}
