/* How a program tells count_plugin.c what to count: by a system call that Linux does not have. */
#pragma once

#include <unistd.h>

#define COUNT_SYSCALL 0xf11c

enum count_order {
	COUNT_FROM_HERE,
	COUNT_REPORT,
};

static inline void
count_give_order(enum count_order order)
{
	syscall(COUNT_SYSCALL, (long)order);
}
