/* A course is all that decides a game before anyone moves: its seed, rules, options and levels. */
#pragma once

#include "games/game.h"

/* The local date as a number, such as 20311224, so that cabinets agree without talking. */
uint32_t course_seed_of_day(int64_t unix_seconds);
/* 48 bits that stand for the course. */
int64_t course_id(const struct game *game, const struct game_setup *setup);
