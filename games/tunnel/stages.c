/* The ten stages, their lengths and the speed. */
#include "games/tunnel/tunnel.h"

#define FIRST_ROWS 150
#define MORE_ROWS 16
#define FASTEST_LEVEL 16
#define ROWS_A_SECOND(tenths) FIXED_RATIO(tenths, 10 * GAME_HZ)

/* clang-format off */
static const struct tunnel_stage stages[TUNNEL_STAGES] = {
	{ WORDS("LAUNCH BAY"),  WORDS("Follow the cells, jump the gaps"), "vvvj",    GROUND_PITTED,    5, 1, 36,  4, 1 },
	{ WORDS("HOOPLA"),      WORDS("Jump from hoop to hoop"),          "oolv",    GROUND_HOOPS,     4, 1, 36,  4, 1 },
	{ WORDS("LOST TEMPLE"), WORDS("Cracked tiles give way"),          "cccvl",   GROUND_RUINS,     3, 2, 36,  4, 2 },
	{ WORDS("CORKSCREW"),   WORDS("Keep turning"),                    "wwwj",    GROUND_RIBBONS,   3, 2, 36,  4, 2 },
	{ WORDS("SUN CHASER"),  WORDS("Boost, then jump far"),            "bbbvl",   GROUND_RAILS,     3, 2, 36,  4, 3 },
	{ WORDS("POGO PARK"),   WORDS("Springs throw you high"),          "ssslv",   GROUND_ISLANDS,   3, 2, 36,  4, 1 },
	{ WORDS("GLACIER"),     WORDS("Ice: turn early"),                 "vvvvjl",  GROUND_CREVASSES, 3, 2, 36, 14, 4 },
	{ WORDS("MOON WALK"),   WORDS("Low gravity"),                     "llljv",   GROUND_CHEQUERS,  2, 2, 56,  5, 4 },
	{ WORDS("FURNACE"),     WORDS("Narrow, hot and falling apart"),   "ccbvvl",  GROUND_ZIGZAG,    2, 4, 36,  4, 3 },
	{ WORDS("STAR'S END"),  WORDS("Everything at once"),              "vwlocbs", GROUND_SHARDS,    2, 4, 36,  4, 3 },
};
/* clang-format on */

int32_t
tunnel_stage_index(int32_t level)
{
	return (level - 1) % TUNNEL_STAGES;
}

const struct tunnel_stage *
tunnel_stage(int32_t level)
{
	return &stages[tunnel_stage_index(level)];
}

int32_t
tunnel_stage_rows(int32_t level)
{
	return FIRST_ROWS + MORE_ROWS * (int_min(level, TUNNEL_STAGES) - 1);
}

int32_t
tunnel_speed(const struct game_setup *setup, int32_t level, int32_t row)
{
	static const struct {
		int32_t first, gain; /* the gain is over one stage */
	} speeds[] = {
		[DIFFICULTY_EASY] = { ROWS_A_SECOND(46), ROWS_A_SECOND(4) },
		[DIFFICULTY_NORMAL] = { ROWS_A_SECOND(52), ROWS_A_SECOND(5) },
		[DIFFICULTY_HARD] = { ROWS_A_SECOND(62), ROWS_A_SECOND(5) },
	};
	const int32_t difficulty = setup->options[OPTION_DIFFICULTY];
	const int32_t rows = tunnel_stage_rows(level), gain = speeds[difficulty].gain;
	const int32_t gained = gain * (level - 1) + gain * int_clamp(row, 0, rows) / rows;

	return speeds[difficulty].first + int_min(gained, gain * (FASTEST_LEVEL - 1));
}

int32_t
tunnel_boosted(int32_t speed)
{
	return speed * 3 / 2;
}
