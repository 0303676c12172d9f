/*
 * For tables that are sized for the worst case and mostly empty. These leave alone what is already
 * right, so a page that only ever holds zeros never takes memory. `to` must be initialised.
 */
#pragma once

#include <stddef.h>

void sparse_copy(void *to, const void *from, size_t size);
void sparse_clear(void *to, size_t size);
