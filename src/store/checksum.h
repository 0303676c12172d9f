/* FNV-1a, which finds damage in what was saved. Its results are stored, so it must never change. */
#pragma once

#include <stddef.h>
#include <stdint.h>

constexpr uint64_t CHECKSUM_START = UINT64_C(14695981039346656037);

static inline uint64_t
checksum_add(uint64_t checksum, const void *bytes, size_t size)
{
	for (size_t i = 0; i < size; i++)
		checksum = (checksum ^ ((const uint8_t *)bytes)[i]) * UINT64_C(1099511628211);
	return checksum;
}
