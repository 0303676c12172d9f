/*
 * Integer arithmetic that gives the same result on every processor. Fixed-point numbers have 16
 * bits of fraction. Angles are 65536 to the turn and wrap; on screen 0 is right and they grow
 * clockwise.
 */
#pragma once

#include <stdint.h>

#include "base/maths.h"

#define FIXED_ONE 65536
#define FIXED(whole) ((whole) * FIXED_ONE)
#define FIXED_RATIO(numerator, denominator)                                                        \
	((int32_t)((int64_t)(numerator) * FIXED_ONE / (denominator)))

#define ANGLE_TURN 65536
#define DEGREES(degrees) ((degrees) * ANGLE_TURN / 360)

static inline int32_t
fixed_floor(int32_t value)
{
	return value >> 16;
}
static inline int32_t
fixed_round(int32_t value)
{
	return (value + FIXED_ONE / 2) >> 16;
}
/* Rounds towards zero, so that mirrored play gives mirrored results. */
static inline int32_t
fixed_mul(int32_t a, int32_t b)
{
	return (int32_t)((int64_t)a * b / FIXED_ONE);
}
static inline int32_t
fixed_div(int32_t a, int32_t b)
{
	return (int32_t)((int64_t)a * FIXED_ONE / b);
}

/* The shorter way round, from -32768 to 32767. */
static inline int32_t
angle_difference(int32_t to, int32_t from)
{
	return (int16_t)(uint16_t)((uint32_t)to - (uint32_t)from);
}

int32_t int_sqrt(int64_t value);
/* In the units of x and y. */
int32_t vector_length(int32_t x, int32_t y);
/* From 0 to 65535; 0 for the zero vector. */
int32_t vector_angle(int32_t x, int32_t y);
int32_t fixed_sin(int32_t angle);
int32_t fixed_cos(int32_t angle);
/* Swings between -reach and reach once every `period` ticks. */
int32_t fixed_wave(uint32_t ticks, int32_t period, int32_t reach);
