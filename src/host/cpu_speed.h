/*
 * Holds the processor at its top speed, by raising the lowest speed that the governor may choose.
 * Otherwise a governor slows it between frames, and the first slow frame misses its flip.
 * systemd/flipcade.rules lets the cabinet's user do this; without that right nothing changes.
 */
#pragma once

#define CPU_SPEED_FOLDER "/sys/devices/system/cpu/cpufreq"

struct cpu_speed;

/* `folder` holds the kernel's policies, and must last. Returns nullptr with errno set. */
struct cpu_speed *cpu_speed_start(const char *folder);
/* Lets the speed go. Takes nullptr. */
void cpu_speed_stop(struct cpu_speed *speed);
/* Never waits, and costs nothing while the value stays the same. */
void cpu_speed_hold(struct cpu_speed *speed, bool held);
