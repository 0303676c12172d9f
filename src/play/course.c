#include "play/course.h"

#include <time.h>

#include "play/match.h"

uint32_t
course_seed_of_day(int64_t unix_seconds)
{
	const time_t moment = (time_t)unix_seconds;
	struct tm local = {};

	localtime_r(&moment, &local);
	return (uint32_t)(local.tm_year + 1900) * 10000 +
	       (uint32_t)((local.tm_mon + 1) * 100 + local.tm_mday);
}

int64_t
course_id(const struct game *game, const struct game_setup *setup)
{
	const uint32_t terms[] = { setup->seed, game->rules_version, (uint32_t)setup->first_level };
	const uint64_t hash = match_hash_bytes(setup->levels_hash, terms, sizeof(terms));

	return (int64_t)(match_hash_bytes(hash, setup->options, sizeof(setup->options)) >> 16);
}
