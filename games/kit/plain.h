/*
 * State, bot memory and parsed levels are copied, hashed and compared as bytes. Declaring them
 * between these two macros makes hidden padding a compile error.
 */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "base/maths.h"

#define PLAIN_DATA_BEGIN _Pragma("GCC diagnostic push") _Pragma("GCC diagnostic error \"-Wpadded\"")
#define PLAIN_DATA_END _Pragma("GCC diagnostic pop")

/* Takes a tick off a timer of any integer type, which stops at 0. */
#define COUNT_DOWN(timer) ((timer) > 0 ? (void)(timer)-- : (void)0)
